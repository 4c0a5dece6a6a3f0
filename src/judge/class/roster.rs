//! Who is in a class: through the wrapping folders and zips, to the level that has the pupils.

use std::collections::{BTreeSet, HashMap};

use super::clutter::{
    MARKS_SEAL, is_build_folder, is_code, is_litter, is_source, may_hold_a_program,
};
use super::folder_names::make_safe_and_distinct;
use super::layouts::{self, Level, MoodleName, SUBMITTED, WORKING, is_file, is_usual_stem};
use super::pupil::{Handed, Pupil};
use super::work::{DEEPEST_ZIP, Work};
use crate::input::{Content, Entry, Obstacle, in_counting_order, stem_and_ending};

/// In a whole class, folders included.
pub(crate) const MOST_FILES: usize = 1_000_000;
/// With more sources and headers than this, a folder is not tried as one pupil's project.
const LARGEST_PROJECT: usize = 40;
const PROJECT_FILES: [&str; 3] = ["sln", "slnx", "vcxproj"];

#[derive(Clone, Default)]
pub(crate) struct Roster {
    pub pupils: Vec<Pupil>,
    /// Files and folders that are no pupil's.
    pub passed_over: Vec<String>,
    /// A course system has named the pupils, so that even one of them is a class.
    pub is_from_a_system: bool,
    /// Some files have names such as `main(1).c`, which do not tell whose they are.
    pub has_nameless: bool,
    pub has_older_versions: bool,
    /// Those of Teams for which someone may have turned in a program.
    pub assignments: BTreeSet<String>,
}

/// The class's own zip.
pub(crate) struct Unopened {
    pub path: String,
    pub obstacle: Obstacle,
}

impl Roster {
    /// The first name of each path is what the teacher gave: one folder or zip, or several pupils' work.
    pub fn of(mut entries: Vec<Entry>) -> Result<Self, Unopened> {
        let mut roster = Self::default();
        let (mut depth, mut zips) = (0, 0);
        let mut wrappers = Vec::new();
        leave_out_earlier_marks(&mut entries);
        let level = loop {
            let mut level = roster.tidy_level(entries, depth);
            if is_of_moodle_groups(&level, depth) {
                entries = level.into_values().flatten().collect();
            } else if let Some((name, inside)) = take_wrapper(&mut level, depth) {
                roster.pass_over(level);
                wrappers.push(name);
                entries = inside;
                if is_file(&entries, depth) {
                    zips += 1;
                    entries = unzip(&entries[0], zips)?;
                }
            } else {
                break level;
            }
            depth += 1;
        };
        if let Some(submitted) = submitted_folder(&level, depth) {
            roster.add_teams(level, &submitted, depth);
        } else if layouts::are_of_teams(level.values().flatten(), depth) {
            roster.add_turned_in(level, depth);
        } else if level.keys().any(|name| MoodleName::of(name).is_some()) {
            roster.add_moodle(level, depth);
        } else if let Some(pupil) = only_pupil(&level, depth, &wrappers) {
            roster.pupils.push(pupil);
        } else {
            roster.add_by_name(level, depth);
        }
        roster
            .pupils
            .sort_by_cached_key(|pupil| in_counting_order(&pupil.name));
        make_safe_and_distinct(&mut roster.pupils);
        Ok(roster)
    }

    pub fn of_one(pupil: Pupil) -> Self {
        Self {
            pupils: vec![pupil],
            ..Self::default()
        }
    }

    /// With no source anywhere, it is more likely the wrong folder than a class.
    pub fn is_no_class(&self) -> bool {
        let mut files = self.pupils.iter().flat_map(|pupil| &pupil.files);
        let has_source = files.any(|file| is_code(&file.entry) || file.entry.is_zip());
        self.pupils.is_empty() || !has_source && !self.is_from_a_system
    }

    /// Has every path begin as the teacher typed it.
    pub fn call_the_top(&mut self, name: &str) {
        for pupil in &mut self.pupils {
            pupil.place[0] = name.into();
            for file in &mut pupil.files {
                file.entry.path[0] = name.into();
            }
        }
    }

    /// For several folders or zips in one table. Namesakes are told apart by where they are.
    pub fn join(rosters: Vec<Self>) -> Self {
        let mut all = Self::default();
        for roster in rosters {
            all.pupils.extend(roster.pupils);
            all.passed_over.extend(roster.passed_over);
            all.assignments.extend(roster.assignments);
            all.has_nameless |= roster.has_nameless;
            all.has_older_versions |= roster.has_older_versions;
        }
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        for pupil in &all.pupils {
            *namesakes.entry(pupil.name.clone()).or_default() += 1;
        }
        for pupil in &mut all.pupils {
            if namesakes[&pupil.name] > 1 && pupil.place[0] != pupil.name {
                pupil.name = format!("{} ({})", pupil.name, pupil.place[0]);
            }
        }
        make_safe_and_distinct(&mut all.pupils);
        all
    }

    fn tidy_level(&mut self, mut entries: Vec<Entry>, depth: usize) -> Level {
        entries.retain(|entry| !is_litter(entry, depth.max(1)));
        let mut level = layouts::level(entries, depth);
        level.retain(|name, entries| {
            let leads_out = matches!(entries[0].content, Content::Refused(Obstacle::LeadsOut));
            if leads_out && is_file(entries, depth) {
                self.passed_over.push(name.clone());
                return false;
            }
            !is_build_folder(name) || entries.iter().any(may_hold_a_program)
        });
        level
    }

    fn pass_over(&mut self, level: Level) {
        self.passed_over.extend(level.into_keys());
    }

    fn add_by_name(&mut self, level: Level, depth: usize) {
        let (pupils, has_nameless) = layouts::pupils_by_name(level, depth);
        self.pupils.extend(pupils);
        self.has_nameless = has_nameless;
    }

    /// What the teacher has put beside Moodle's folders is a pupil only if it may hold a program.
    fn add_moodle(&mut self, mut level: Level, depth: usize) {
        self.is_from_a_system = true;
        self.pupils = layouts::take_moodle_pupils(&mut level, depth);
        let is_stray =
            |_: &String, entries: &mut Vec<Entry>| !entries.iter().any(may_hold_a_program);
        let strays = level.extract_if(.., is_stray).collect();
        self.pass_over(strays);
        self.add_by_name(level, depth);
    }

    /// A pupil who has only working files has turned nothing in, and still has a row.
    fn add_teams(&mut self, mut level: Level, submitted: &str, depth: usize) {
        let mut inside =
            |name: &str| layouts::level(level.remove(name).unwrap_or_default(), depth + 1);
        let (turned_in, mut working) = (inside(submitted), inside(WORKING));
        working.retain(|name, _| !turned_in.contains_key(name));
        self.pass_over(level);
        self.add_turned_in(turned_in, depth + 1);
        for (name, entries) in working {
            let place = &entries[0].path[..depth + 2];
            self.pupils.push(Pupil::named(&name, place));
        }
    }

    /// The pupils' folders of Teams, which hold all of the year's assignments.
    fn add_turned_in(&mut self, level: Level, depth: usize) {
        self.is_from_a_system = true;
        self.add_by_name(level, depth);
        for pupil in &mut self.pupils {
            self.has_older_versions |= layouts::keep_latest_versions(pupil);
            let assignments = pupil.possible_programs().filter_map(layouts::assignment_of);
            self.assignments.extend(assignments.map(String::from));
        }
        for pupil in &mut self.pupils {
            pupil.tells_paths |= self.assignments.len() > 1;
        }
    }
}

/// The folder of Teams that holds what was turned in. In another language it is known by what is in it.
fn submitted_folder(level: &Level, depth: usize) -> Option<String> {
    if level.contains_key(SUBMITTED) {
        return Some(SUBMITTED.into());
    }
    let mut folders = level
        .iter()
        .filter(|(_, entries)| layouts::are_of_teams(entries.iter(), depth + 1));
    let (name, _) = folders.next()?;
    (level.len() <= 2 && folders.next().is_none()).then(|| name.clone())
}

/// What `check . -o marks` has written is no pupil.
fn leave_out_earlier_marks(entries: &mut Vec<Entry>) {
    let mut folders = Vec::new();
    for entry in entries.iter() {
        if entry.path.len() == 3 && entry.name() == MARKS_SEAL {
            folders.push(entry.path[..2].to_vec());
        }
    }
    for folder in folders {
        let is_inside = |entry: &Entry| entry.path.starts_with(&folder);
        if !entries
            .iter()
            .any(|entry| is_inside(entry) && is_source(entry))
        {
            entries.retain(|entry| !is_inside(entry));
        }
    }
}

fn unzip(zip: &Entry, nesting: usize) -> Result<Vec<Entry>, Unopened> {
    let entries = match nesting > DEEPEST_ZIP {
        true => Err(Obstacle::TooDeep { limit: DEEPEST_ZIP }),
        false => zip.unzip(MOST_FILES),
    };
    entries.map_err(|obstacle| Unopened {
        path: zip.whole_path(),
        obstacle,
    })
}

/// Several downloads, each in a folder of its own.
fn is_of_moodle_groups(level: &Level, depth: usize) -> bool {
    let is_moodle = |entry: &Entry| {
        let name = entry.path.get(depth + 1);
        name.is_some_and(|name| MoodleName::of(name).is_some())
    };
    level.len() > 1 && level.values().all(|entries| entries.iter().any(is_moodle))
}

/// The folder or zip that holds the whole class. Beside a course system's there may be stray files.
fn take_wrapper(level: &mut Level, depth: usize) -> Option<(String, Vec<Entry>)> {
    let is_given = |name: &String| name == SUBMITTED || MoodleName::of(name).is_some();
    let mut holders = level
        .iter()
        .filter(|(_, entries)| !is_file(entries, depth) || may_hold_a_program(&entries[0]));
    let (name, entries) = holders.next().filter(|_| holders.next().is_none())?;
    if is_given(name) || is_file(entries, depth) && !entries[0].is_zip() {
        return None;
    }
    let is_system_inside = entries.iter().any(|entry| entry.path.iter().any(is_given));
    if level.len() > 1 && !is_system_inside {
        return None;
    }
    level.remove_entry(&name.clone())
}

/// `Some` if the level is not a class, but the inside of one pupil's folder.
fn only_pupil(level: &Level, depth: usize, wrappers: &[String]) -> Option<Pupil> {
    let entries = || level.values().flatten();
    if depth == 0 && level.is_empty()
        || entries().any(Entry::is_zip)
        || entries().filter(|entry| is_code(entry)).count() > LARGEST_PROJECT
    {
        return None;
    }
    let first = entries().next();
    let place = match first {
        Some(entry) => entry.path[..wrappers.len().clamp(1, 2)].to_vec(),
        None => wrappers.get(..2)?.to_vec(),
    };
    let name = place.last()?;
    let name = name.strip_suffix(".zip").unwrap_or(name);
    let mut pupil = Pupil::named(name, &place);
    pupil.files.extend(entries().map(|entry| Handed {
        path: entry.path[depth..].join("/"),
        entry: entry.clone(),
    }));
    if level.len() <= 1 && wrappers.len() > 1 {
        return Some(pupil);
    }
    let work = Work::of(&pupil, None);
    let [program] = &work.pieces[..] else {
        return None;
    };
    let has_ending = |name: &String| PROJECT_FILES.contains(&&*stem_and_ending(name).1);
    let top = |path: &str| {
        stem_and_ending(path.split('/').next().unwrap_or(path))
            .0
            .to_owned()
    };
    let main = top(&program.path);
    let source = &program.project.as_ref().ok()?.source;
    let is_its_data =
        |entry: &Entry| !is_code(entry) && source.contains(&format!("{}\"", entry.name()));
    let spans_several =
        source.files().iter().any(|file| top(&file.name) != main) || entries().any(is_its_data);
    (spans_several || is_usual_stem(&main) || level.keys().any(has_ending)).then_some(pupil)
}
