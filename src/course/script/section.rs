//! The directives that enclose a stretch of a lesson, up to its `::end`.

use super::arguments::{self, Arguments, Form, words};
use super::folder::Folder;
use super::mistake::{Allowed, Mistake};

/// Where a lesson is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    /// Page by page, with keys.
    Terminal,
    Web,
    /// Piped or printed: commands can be typed, but nothing can be pressed.
    Paper,
}

pub(crate) enum Section {
    /// Hidden until the reader asks for it.
    Hidden {
        title: Option<String>,
    },
    Only(Vec<Medium>),
    End,
}

const MEDIA: [(&str, Medium); 3] = [
    ("terminal", Medium::Terminal),
    ("web", Medium::Web),
    ("paper", Medium::Paper),
];

pub(super) const SECTIONS: &[Form<Section>] = &[
    ("hidden", |args| {
        Ok(Section::Hidden {
            title: args.text("title"),
        })
    }),
    ("only", only),
    ("end", |_| Ok(Section::End)),
];

impl Section {
    /// `None` if the line is another kind of directive. A section with a mistake is given all the same,
    /// so that its `::end` is not reported too.
    pub fn parse(line: &str, folder: &dyn Folder) -> Option<(Self, Option<Mistake>)> {
        let mut words = words(line);
        let name = words.first_mut()?;
        *name = name.trim_start_matches(':').into();
        let bare = match name.as_str() {
            "hidden" => Self::Hidden { title: None },
            "only" => Self::Only(Vec::new()),
            "end" => Self::End,
            _ => return None,
        };
        Some(
            arguments::read(SECTIONS, &words, folder)
                .map_or_else(|mistake| (bare, Some(mistake)), |read| (read, None)),
        )
    }
}

fn only(args: &mut Arguments) -> Result<Section, Mistake> {
    let names = args.text("in").ok_or(Mistake::Missing { name: "in" })?;
    let medium = |name: &str| {
        let allowed = Allowed::OneOf(MEDIA.iter().map(|medium| medium.0).collect());
        let known = MEDIA.iter().find(|(known, _)| *known == name);
        known.map(|medium| medium.1).ok_or(Mistake::BadValue {
            name: "in",
            value: name.into(),
            allowed,
        })
    };
    names
        .split(',')
        .map(medium)
        .collect::<Result<_, _>>()
        .map(Section::Only)
}
