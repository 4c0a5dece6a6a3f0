//! The built-in lessons: every `NN-name.md` under lessons/en and lessons/ja, in order.

use include_dir::{Dir, include_dir};

use crate::view::text::Lang;

pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// The site of the lecture that the course accompanies.
pub(crate) const LECTURE: &str = "https://suugaku.biz/";

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub name: &'static str,
    pub title: &'static str,
    pub(super) text: &'static str,
}

pub(crate) fn entries(lang: Lang) -> Vec<Entry> {
    let mut files: Vec<_> = BUILT_IN
        .get_dir(lang.code())
        .into_iter()
        .flat_map(|folder| folder.files())
        .collect();
    files.sort_by_key(|file| file.path());
    let entry = |file: &'static include_dir::File| {
        let (_, name) = file
            .path()
            .file_name()?
            .to_str()?
            .strip_suffix(".md")?
            .split_once('-')?;
        let text = file.contents_utf8()?;
        Some(Entry {
            name,
            title: text.lines().next()?.trim_start_matches(['#', ' ']),
            text,
        })
    };
    files.into_iter().filter_map(entry).collect()
}

/// A lesson's place in the course, from its name or its number.
pub(crate) fn position(name: &str) -> Option<usize> {
    let entries = entries(Lang::En);
    let by_number = || {
        name.parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&index| index < entries.len())
    };
    entries
        .iter()
        .position(|entry| entry.name == name)
        .or_else(by_number)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The directives, computed values and page breaks of each lesson, without their captions.
    fn outline(lang: Lang) -> Vec<(&'static str, Vec<String>)> {
        let skeleton = |line: &str| {
            let mut values: Vec<&str> = line
                .split('`')
                .skip(1)
                .step_by(2)
                .filter(|code| code.starts_with('='))
                .collect();
            values.retain(|code| !code.starts_with("=="));
            match line {
                _ if line.starts_with("::") => vec![line.split('"').step_by(2).collect()],
                _ if line.starts_with("## ") => vec!["##".into()],
                _ => values.into_iter().map(String::from).collect(),
            }
        };
        let sorted_within_pages = |text: &str| {
            let mut items: Vec<String> = text.lines().flat_map(skeleton).collect();
            // The two languages may name the values of a paragraph in another order.
            items
                .chunk_by_mut(|left, right| left.starts_with('=') && right.starts_with('='))
                .for_each(<[String]>::sort);
            items
        };
        entries(lang)
            .iter()
            .map(|entry| (entry.name, sorted_within_pages(entry.text)))
            .collect()
    }

    #[test]
    fn both_languages_have_the_same_lessons_and_directives() {
        assert_eq!(outline(Lang::En), outline(Lang::Ja));
    }

    #[test]
    fn every_file_in_a_language_folder_is_a_lesson() {
        for lang in Lang::ALL {
            assert_eq!(
                entries(lang).len(),
                BUILT_IN.get_dir(lang.code()).unwrap().entries().len()
            );
        }
    }
}
