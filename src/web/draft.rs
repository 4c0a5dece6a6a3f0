//! One program in the editor: a file, or a project with its other sources, its headers and its data.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::c::compiler::Dialect;
use crate::c::{LARGEST_FILE, Source};
use crate::input::{InputError, read_text, stem_and_ending};
use crate::judge::class::Work;
use crate::program::project::{FileKind, Folder, Project, SOLUTION};

const LONGEST_NAME: usize = 60;
/// A program may be told the name of such a file only when it runs.
const DATA_ENDINGS: [&str; 5] = ["txt", "csv", "tsv", "dat", "in"];
const MOST_DATA_FILES: usize = 200;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Draft {
    pub name: String,
    /// Of the main file.
    pub text: String,
    /// What the program reads.
    #[serde(default)]
    pub input: String,
    /// Only these are judged, as a block check.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lines: Option<RangeInclusive<usize>>,
    /// Its file was saved as Visual Studio saves one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_shift_jis: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub project: Option<Companions>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Companions {
    /// The path of the draft's own text.
    pub main: String,
    /// The other texts, by their paths.
    pub files: BTreeMap<String, String>,
}

impl Companions {
    /// From a link, which may say anything. Its paths may end up in a zip.
    pub fn read(json: &str) -> Option<Self> {
        let read: Self = serde_json::from_str(json).ok()?;
        let is_plain =
            |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
        let paths = read.files.keys().chain([&read.main]);
        let stays_inside = paths.flat_map(|path| path.split('/')).all(is_plain);
        stays_inside.then_some(read)
    }
}

impl Draft {
    pub fn new(name: String, text: String) -> Self {
        Self {
            name,
            text,
            ..Self::default()
        }
    }

    /// `project` is one of the programs of `work`.
    pub fn of_program(name: String, project: &Project, work: &Work) -> Self {
        let source = &project.source;
        let mut files = data_files(source, work);
        for file in &source.files()[1..] {
            files.insert(file.name.to_string(), source.text_of(file).into());
        }
        let main = source.files()[0].name.to_string();
        Self {
            is_shift_jis: project.dialect == Dialect::VisualCpp,
            project: (!files.is_empty()).then_some(Companions { main, files }),
            ..Self::new(name, source.main_text().into())
        }
    }

    /// Each path with its text, the main file first. Empty unless it is a project.
    pub fn files(&self) -> Vec<(&str, &str)> {
        let Some(Companions { main, files }) = &self.project else {
            return Vec::new();
        };
        let others = files.iter().map(|(path, text)| (&**path, &**text));
        std::iter::once((&**main, &*self.text))
            .chain(others)
            .collect()
    }

    /// The text at that path, if it is not the main file's.
    pub fn companion(&self, path: &str) -> Option<&String> {
        self.project.as_ref()?.files.get(path)
    }

    /// `None` is the main file.
    pub fn write(&mut self, path: Option<&str>, text: String) {
        let kept = match (path, &mut self.project) {
            (None, _) => Some(&mut self.text),
            (Some(path), Some(project)) => project.files.get_mut(path),
            (Some(_), None) => None,
        };
        if let Some(kept) = kept {
            *kept = text;
        }
    }

    pub fn source(&self) -> Result<Source, InputError> {
        if self.text.len() > LARGEST_FILE {
            let limit = LARGEST_FILE;
            return Err(InputError::TooLarge { limit });
        }
        let Some(project) = &self.project else {
            let mut source = Source::from(self.text.as_str());
            source.harness = Some(&SOLUTION);
            return Ok(source);
        };
        let as_file = |(path, text): (&str, &str)| (path.into(), text.into());
        let folder = Folder::in_memory(self.files().into_iter().map(as_file));
        Ok(folder.project(&project.main)?.source)
    }

    /// The compiler that it is taken to be for.
    pub fn dialect(&self) -> Dialect {
        match self.is_shift_jis {
            true => Dialect::VisualCpp,
            false => Dialect::Gcc,
        }
    }

    pub fn lines_as_typed(&self) -> Option<String> {
        let lines = self.lines.as_ref()?;
        Some(format!("{}-{}", lines.start(), lines.end()))
    }

    pub fn holds_the_same_as(&self, other: &Self) -> bool {
        let name = other.name.clone();
        *other
            == Self {
                name,
                ..self.clone()
            }
    }

    /// A link may give any name, and a tab has only so much room.
    pub fn fitting_name(name: &str) -> String {
        name.chars().take(LONGEST_NAME).collect()
    }
}

/// The text files that it may open, those that it names first, as far as a draft has room.
fn data_files(source: &Source, work: &Work) -> BTreeMap<String, String> {
    let mut wanted = Vec::new();
    for file in &work.files {
        let name = file.entry.name();
        let is_named = source.contains(&format!("{name}\""));
        let is_data = is_named || DATA_ENDINGS.contains(&&*stem_and_ending(name).1);
        if is_data && FileKind::of(name) == FileKind::Other {
            wanted.push((is_named, file));
        }
    }
    wanted.sort_by_key(|&(is_named, _)| !is_named);
    let (mut files, mut room) = (BTreeMap::new(), LARGEST_FILE);
    for (_, file) in wanted.into_iter().take(MOST_DATA_FILES) {
        if let Ok(bytes) = file.entry.read(room)
            && let Ok(text) = read_text(&bytes[..], room)
        {
            room = room.saturating_sub(text.len());
            files.insert(file.path.clone(), text);
        }
    }
    files
}
