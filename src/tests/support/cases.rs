//! Snapshots, and cases that are files in a folder.
//!
//! `INSTA_UPDATE=always cargo test NAME` writes the snapshots; read them with `git diff`.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use super::{Ran, command, finish, project, sample};

/// A file under `samples`. Beside `NAME.c`, `NAME.in` is its input and `NAME.args` its options.
pub struct Case {
    pub path: PathBuf,
}

impl Case {
    pub fn name(&self) -> &str {
        file_name(&self.path)
    }

    fn beside(&self, ending: &str) -> Option<Vec<u8>> {
        let path = self.path.with_extension(ending);
        path.exists().then(|| fs::read(path).unwrap())
    }

    pub fn input(&self) -> Vec<u8> {
        self.beside("in").unwrap_or_default()
    }

    pub fn arguments(&self, subcommand: &str) -> String {
        let options = String::from_utf8(self.beside("args").unwrap_or_default()).unwrap();
        let arguments = format!("{subcommand} {} {options}", self.name());
        arguments.trim_end().to_owned()
    }

    /// Runs in the case's folder, so that no message holds a path of this system.
    pub fn run(&self, subcommand: &str) -> Ran {
        let mut command = command(&self.arguments(subcommand));
        command.current_dir(self.path.parent().unwrap());
        finish(&mut command, &self.input())
    }

    /// The English run, and a transcript of it and of the Japanese one, if that differs.
    pub fn in_both_languages(&self, subcommand: &str) -> (Ran, String) {
        let in_japanese = format!("{subcommand} --lang ja");
        let english = self.run(subcommand);
        let japanese = self.run(&in_japanese);
        assert_eq!(english.status, japanese.status, "{}", japanese.err);
        let mut text = transcript(&self.arguments(subcommand), &english);
        if japanese != english {
            text += "\n";
            text += &transcript(&self.arguments(&in_japanese), &japanese);
        }
        (english, text)
    }
}

pub fn file_name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// The files of a folder and of the folders in it, in order.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings.iter().any(|wanted| ending == *wanted)
}

/// Tests every C or C++ file under a folder of `samples`, then names all that failed.
pub fn for_each_case(folder: &str, test: impl Fn(&Case)) {
    let mut paths = files_under(&sample(folder));
    paths.retain(|path| has_ending(path, &["c", "cpp", "h"]));
    assert!(!paths.is_empty(), "{folder} has no cases");
    let mut failed = Vec::new();
    for path in paths {
        let case = Case { path };
        if catch_unwind(AssertUnwindSafe(|| test(&case))).is_err() {
            failed.push(case.name().to_owned());
        }
    }
    assert!(failed.is_empty(), "failed in {folder}: {failed:?}");
}

/// Holds the text for `samples/FOLDER/NAME.c` equal to `snapshots/FOLDER/NAME.c.snap`.
pub fn snapshot_cases(folder: &str, text_for: impl Fn(&Case) -> String) {
    let samples = sample(folder);
    let snapshots = project("snapshots").join(folder);
    for_each_case(folder, |case| {
        let path = snapshots.join(case.path.strip_prefix(&samples).unwrap());
        snapshot_in(path.parent().unwrap(), case.name(), &text_for(case));
    });
    for path in files_under(&snapshots) {
        let case = samples.join(path.strip_prefix(&snapshots).unwrap());
        if has_ending(&path, &["snap"]) {
            assert!(case.with_extension("").exists(), "{path:?} has no case");
        }
    }
}

pub fn snapshot(name: &str, text: &str) {
    snapshot_in(&project("snapshots"), name, text);
}

pub fn snapshot_in(folder: &Path, name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// A command line, all that it wrote, and its status.
pub fn transcript(arguments: &str, ran: &Ran) -> String {
    let mut text = format!("$ sudoku-trace {arguments}\n");
    for (name, stream) in [("stdout", &ran.out), ("stderr", &ran.err)] {
        if !stream.is_empty() {
            text += &format!("--- {name}\n{}", legible(stream));
        }
    }
    text + &format!("--- status {}\n", ran.status)
}

/// Spells out what a diff would hide, and leaves out the middle of a flood.
fn legible(stream: &str) -> String {
    const FLOOD: usize = 12_000;
    const KEPT: usize = 60;
    let mut text = stream.to_owned();
    if stream.len() > FLOOD {
        let start = stream.floor_char_boundary(KEPT);
        let end = stream.floor_char_boundary(stream.len() - KEPT);
        text.replace_range(start..end, &format!("[… {} bytes in all …]", stream.len()));
    }
    if !text.ends_with('\n') {
        text += "[no newline]\n";
    }
    text.replace('\u{1b}', "␛")
        .replace('\r', "␍")
        .replace('\0', "␀")
}
