//! `check -o`: the results and every pupil's page, written all or not at all, and never among the pupils' files.

use std::fs;
use std::path::{Path, PathBuf};

use super::gather::Gathered;
use crate::cli::output::{Output, spare};
use crate::cli::seal::{self, is_unedited, sealed};
use crate::cli::{Console, Failure, files};
use crate::judge::class::{MARKS_SEAL, Marks, Pupil};
use crate::view::export::marks::{self, FEEDBACK_FOLDER, FEEDBACK_PAGE, RESULTS};
use crate::view::render::report::{ClassTable, Row};

pub(super) struct HandBack {
    folder: PathBuf,
    /// Before `made`, so that they are gone when that is dropped.
    pages: Vec<Output>,
    made: NewFolders,
}

/// Those that are still empty are taken away again.
struct NewFolders(Vec<PathBuf>);

impl Drop for NewFolders {
    fn drop(&mut self) {
        for folder in self.0.iter().rev() {
            _ = fs::remove_dir(folder);
        }
    }
}

impl HandBack {
    /// Refuses now whatever would be refused after the judging.
    pub fn new(folder: &Path, gathered: &Gathered, console: &Console) -> Result<Self, Failure> {
        if files::is_stdin(folder) {
            return Err(Failure::unusable(console.lang.marks_need_a_folder()));
        }
        let mut hand_back = Self {
            folder: folder.into(),
            pages: Vec::new(),
            made: NewFolders(Vec::new()),
        };
        let pages: Vec<PathBuf> = gathered
            .roster
            .pupils
            .iter()
            .map(|pupil| hand_back.page_of(pupil))
            .collect();
        let sheets = [folder.join(RESULTS), folder.join(MARKS_SEAL)];
        for target in sheets.iter().chain(&pages) {
            if is_among_pupils(target, folder, &gathered.classes) {
                let message = console.lang.marks_among_pupils(console.name(target));
                return Err(Failure::unusable(message));
            }
        }
        spare(&sheets[0], are_unedited_results, console)?;
        for page in &pages {
            spare(page, is_unedited, console)?;
        }
        hand_back.refuse_another_class(&pages, console)?;
        hand_back.make(folder, console)?;
        Ok(hand_back)
    }

    fn page_of(&self, pupil: &Pupil) -> PathBuf {
        self.folder
            .join(FEEDBACK_FOLDER)
            .join(&pupil.folder)
            .join(FEEDBACK_PAGE)
    }

    /// Their pages would be handed back with these, and their results would be lost.
    fn refuse_another_class(&self, pages: &[PathBuf], console: &Console) -> Result<(), Failure> {
        let ours: Vec<PathBuf> = pages.iter().flat_map(|page| page.canonicalize()).collect();
        let listed = self.folder.join(FEEDBACK_FOLDER).read_dir();
        for found in listed.into_iter().flatten().flatten() {
            let page = found.path().join(FEEDBACK_PAGE);
            if page.canonicalize().is_ok_and(|real| !ours.contains(&real)) {
                return Err(Failure::unusable(
                    console.lang.marks_of_others(console.name(&page)),
                ));
            }
        }
        Ok(())
    }

    fn make(&mut self, folder: &Path, console: &Console) -> Result<(), Failure> {
        let missing = folder.ancestors().take_while(|folder| !folder.exists());
        let missing: Vec<PathBuf> = missing.map(PathBuf::from).collect();
        self.made.0.extend(missing.into_iter().rev());
        fs::create_dir_all(folder)
            .map_err(|error| Failure::writing(&console.name(folder), &error, console.lang))
    }

    pub fn add(
        &mut self,
        pupil: &Pupil,
        marks: &Marks,
        table: ClassTable,
        console: &Console,
    ) -> Result<(), Failure> {
        let path = self.page_of(pupil);
        self.make(files::folder_of(&path), console)?;
        let page = sealed(&marks::feedback(&pupil.name, marks, table));
        let output = Output::create(Some(&path), &[], is_unedited, console)?;
        self.pages.push(output.fill(&page, console)?.closed());
        Ok(())
    }

    pub fn commit(mut self, rows: &[Row], console: &mut Console) -> Result<(), Failure> {
        let (path, lang) = (self.folder.join(RESULTS), console.lang);
        let results = marks::results(rows)
            .map_err(|error| Failure::writing(&console.name(&path), &error.into(), lang))?;
        let sheet = Output::create(Some(&path), &[], are_unedited_results, console)?;
        self.pages.push(sheet.fill(&results, console)?);
        let checksum =
            Output::create(Some(&self.folder.join(MARKS_SEAL)), &[], is_a_seal, console)?;
        self.pages
            .push(checksum.fill(&seal::of(&results), console)?);
        Output::commit_all(std::mem::take(&mut self.pages), console)?;
        console.note(lang.marks_written(console.name(&self.folder)));
        Ok(())
    }

    pub fn give_up(self, console: &mut Console) {
        console.note(console.lang.marks_not_written(console.name(&self.folder)));
    }
}

/// A spreadsheet has no room for a checksum, so that lies beside it.
fn are_unedited_results(path: &Path) -> bool {
    match (
        fs::read_to_string(path),
        fs::read_to_string(path.with_file_name(MARKS_SEAL)),
    ) {
        (Ok(results), Ok(kept)) => kept.trim_end() == seal::of(&results).trim_end(),
        _ => false,
    }
}

fn is_a_seal(path: &Path) -> bool {
    fs::read_to_string(path).is_ok_and(|text| seal::is_one(&text))
}

/// A folder of our own directly in the class's is no pupil's, as after `check . -o marks`.
fn is_among_pupils(target: &Path, folder: &Path, classes: &[PathBuf]) -> bool {
    let (target, folder) = (real_place(target), real_place(folder));
    let is_ours = !folder.exists() || folder.join(MARKS_SEAL).exists();
    for class in classes {
        let is_in_our_folder =
            is_ours && folder.parent() == Some(class) && target.starts_with(&folder);
        if target.starts_with(class) && !is_in_our_folder {
            return true;
        }
    }
    false
}

/// Where a path leads, through links and `..`, even if its end is not yet there.
fn real_place(path: &Path) -> PathBuf {
    let mut place = PathBuf::new();
    for part in std::path::absolute(path)
        .unwrap_or(path.into())
        .components()
    {
        if part == std::path::Component::ParentDir {
            place.pop();
            continue;
        }
        place.push(part);
        // A link to a file that is not there is written through all the same.
        let pointed_at = fs::read_link(&place).map(|link| place.with_file_name(link));
        place = place.canonicalize().or(pointed_at).unwrap_or(place);
    }
    place
}
