//! Whose each file is, by the names that the course systems give.
//!
//! ```text
//! Moodle     Sato Hana_1234_assignsubmission_file/main.c, or …_assignsubmission_file_main.c
//! Teams      Submitted files/Sato Hana/Homework 3/Version 2/main.c
//! Classroom  sato.c, main(1).c, Sato Hana - main.c; from a form, main - Sato Hana.c
//! ```

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::pupil::{Handed, Pupil};
use crate::input::{Entry, stem_and_ending};

pub(super) const SUBMITTED: &str = "Submitted files";
pub(super) const WORKING: &str = "Working files";

/// What editors and our starters call a file, so that it is nobody's name.
const USUAL_STEMS: [&str; 7] = [
    "main",
    "source",
    "ソース",
    "mine",
    "sudoku",
    "form1",
    "myform",
];

/// The files and folders at one depth by their names, each with all that is under it.
pub(super) type Level = BTreeMap<String, Vec<Entry>>;

pub(super) fn level(entries: Vec<Entry>, depth: usize) -> Level {
    let mut level = Level::new();
    for entry in entries {
        if let Some(name) = entry.path.get(depth) {
            level.entry(name.clone()).or_default().push(entry);
        }
    }
    level
}

pub(super) fn is_file(entries: &[Entry], depth: usize) -> bool {
    matches!(entries, [entry] if entry.path.len() == depth + 1 && !entry.is_folder())
}

pub(super) fn is_usual_stem(stem: &str) -> bool {
    USUAL_STEMS.contains(&&*stem.to_lowercase())
}

pub(super) struct MoodleName<'a> {
    /// The pupil's name and number.
    participant: &'a str,
    is_of_files: bool,
    /// In a download without folders, the file's own name.
    rest: &'a str,
}

impl<'a> MoodleName<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        let (participant, after) = name.split_once("_assignsubmission_")?;
        let (plugin, rest) = after.split_once('_').unwrap_or((after, ""));
        Some(Self {
            participant,
            is_of_files: plugin == "file",
            rest,
        })
    }

    fn pupil(&self) -> &'a str {
        match self.participant.rsplit_once('_') {
            Some((name, number)) if !name.is_empty() && number.parse::<u64>().is_ok() => name,
            _ => self.participant,
        }
    }
}

/// Takes from `level` what Moodle has named. A pupil's files and online text are in two folders.
pub(super) fn take_moodle_pupils(level: &mut Level, depth: usize) -> Vec<Pupil> {
    let mut pupils: BTreeMap<String, Pupil> = BTreeMap::new();
    for (name, entries) in level.extract_if(.., |name, _| MoodleName::of(name).is_some()) {
        let Some(moodle) = MoodleName::of(&name) else {
            continue;
        };
        let place = &entries[0].path[..=depth];
        let pupil = pupils
            .entry(moodle.participant.into())
            .or_insert_with(|| Pupil::named(moodle.pupil(), place));
        if moodle.is_of_files || pupil.files.is_empty() {
            pupil.folder = name[..name.len() - moodle.rest.len()].into();
        }
        for entry in entries {
            let mut file = Handed::under(entry, depth);
            if file.path == name && !moodle.rest.is_empty() {
                file.path = moodle.rest.into();
            }
            pupil.files.push(file);
        }
    }
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    for pupil in pupils.values() {
        *namesakes.entry(pupil.name.clone()).or_default() += 1;
    }
    for (participant, pupil) in &mut pupils {
        if namesakes[&pupil.name] > 1 {
            pupil.name.clone_from(participant);
        }
    }
    pupils.into_values().collect()
}

/// Of the folder that Teams makes each time that an assignment is turned in.
fn version_number(folder: &str) -> Option<u32> {
    let number = folder
        .strip_prefix("Version")
        .or(folder.strip_prefix("バージョン"))?;
    number.trim_start().parse().ok()
}

/// Whether these are pupils' folders of Teams, whatever it has called the folder around them.
pub(super) fn are_of_teams<'a>(
    entries: impl Iterator<Item = &'a Entry>,
    pupil_depth: usize,
) -> bool {
    let (mut with_versions, mut all) = (BTreeSet::new(), BTreeSet::new());
    for entry in entries.filter(|entry| !entry.is_folder()) {
        let pupil = entry.path.get(pupil_depth);
        let version = entry
            .path
            .get(pupil_depth + 2)
            .and_then(|folder| version_number(folder));
        with_versions.extend(version.map(|_| pupil));
        all.insert(pupil);
    }
    with_versions.len() > 1 && 2 * with_versions.len() > all.len()
}

/// The first of its folders.
pub(super) fn assignment_of(file: &Handed) -> Option<&str> {
    Some(file.path.split_once('/')?.0)
}

/// Drops the versions before the last that may hold a program. Gives whether there were any.
pub(super) fn keep_latest_versions(pupil: &mut Pupil) -> bool {
    let version = |file: &Handed| {
        let number = version_number(file.path.split('/').nth(1)?)?;
        Some((assignment_of(file)?.to_owned(), number))
    };
    let mut latest: HashMap<String, u32> = HashMap::new();
    for (assignment, number) in pupil.possible_programs().filter_map(version) {
        let highest = latest.entry(assignment).or_default();
        *highest = number.max(*highest);
    }
    let order = |file: &Handed| {
        let (assignment, number) = version(file)?;
        Some(number.cmp(latest.get(&assignment)?))
    };
    let before = pupil.files.len();
    pupil
        .files
        .retain(|file| order(file) != Some(Ordering::Less));
    pupil.tells_paths |= pupil
        .files
        .iter()
        .any(|file| order(file) == Some(Ordering::Greater));
    pupil.files.len() < before
}

/// A folder is a pupil, and so are files that differ only in their endings.
/// Also gives whether some files have names that do not tell whose they are.
pub(super) fn pupils_by_name(level: Level, depth: usize) -> (Vec<Pupil>, bool) {
    let mut stems = Vec::new();
    for (name, entries) in &level {
        stems.extend(is_file(entries, depth).then(|| stem_and_ending(name).0.to_owned()));
    }
    let copied: BTreeSet<&str> = stems.iter().filter_map(|stem| original_of(stem)).collect();
    let named_side = Side::with_the_names(&stems);

    let mut has_nameless = false;
    let mut pupils: BTreeMap<String, Pupil> = BTreeMap::new();
    for (name, entries) in level {
        let stem = stem_and_ending(&name).0;
        let original = original_of(stem).unwrap_or(stem);
        let mut own_name = None;
        let owner = if !is_file(&entries, depth) {
            &name
        } else if let Some(side) = named_side
            && let Some(owner) = side.of(original)
        {
            own_name = Some(side.without(owner, &name));
            owner
        } else if copied.contains(original) || is_usual_stem(stem) {
            // They may be several pupils', and one must never be shown another's work.
            has_nameless = true;
            &name
        } else {
            stem
        };
        let place = &entries[0].path[..=depth];
        let pupil = pupils
            .entry(owner.into())
            .or_insert_with(|| Pupil::named(owner, place));
        for entry in entries {
            let mut file = Handed::under(entry, depth);
            file.path = own_name.take().unwrap_or(file.path);
            pupil.files.push(file);
        }
    }
    (pupils.into_values().collect(), has_nameless)
}

/// `main` for `main(1)` and `main (1)`.
fn original_of(stem: &str) -> Option<&str> {
    let (original, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u8>().ok()?;
    Some(original.trim_end())
}

/// Of the ` - ` in a file's name.
#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

impl Side {
    fn of(self, stem: &str) -> Option<&str> {
        match self {
            Self::Left => Some(stem.split_once(" - ")?.0),
            Self::Right => Some(stem.rsplit_once(" - ")?.1),
        }
    }

    /// The name that the pupil gave the file, by which their other files know it.
    fn without(self, pupil: &str, name: &str) -> String {
        let added = match self {
            Self::Left => format!("{pupil} - "),
            Self::Right => format!(" - {pupil}"),
        };
        name.replacen(&added, "", 1)
    }

    /// The other side is a title: the same words in most of the class's files, or a usual one such as `main`.
    fn with_the_names(stems: &[String]) -> Option<Self> {
        const FEWEST_TITLES: usize = 3;
        let stems: BTreeSet<&String> = stems.iter().collect();
        let is_title = |side: Self| {
            let mut counts: HashMap<&str, usize> = HashMap::new();
            for words in stems.iter().filter_map(|stem| side.of(stem)) {
                *counts.entry(words).or_default() += 1;
            }
            let is_most = |count: usize| count >= FEWEST_TITLES && 2 * count > stems.len();
            let has_usual = counts.keys().any(|words| is_usual_stem(words));
            let commonest = counts.values().copied().max().unwrap_or(0);
            is_most(commonest) || has_usual && is_most(counts.values().sum())
        };
        match (is_title(Self::Left), is_title(Self::Right)) {
            (true, false) => Some(Self::Right),
            (false, true) => Some(Self::Left),
            _ => None,
        }
    }
}
