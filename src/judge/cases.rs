//! An assignment's cases: inputs, with or without the output that is expected of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::c::LARGEST_FILE;
use crate::input::{self, Entry, Obstacle, in_counting_order, stem_and_ending};

pub(crate) const MOST_CASES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Case {
    pub name: String,
    pub input: String,
    /// With none, the run is judged as a Sudoku.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
}

pub(crate) enum BadCases {
    None,
    TooMany,
    /// This `.out` has no `.in`, which is likely a misspelt name.
    NoInput(String),
    /// Two files differ only in the case of their endings.
    Twice(String),
    Unreadable(String, Obstacle),
}

impl Case {
    pub fn is_file_of_one(name: &str) -> bool {
        !name.starts_with('.') && matches!(&*stem_and_ending(name).1, "in" | "out")
    }

    /// From each `NAME.in` and `NAME.out` among these.
    pub fn read_all(files: &[Entry]) -> Result<Vec<Self>, BadCases> {
        let (mut inputs, mut outputs) = (BTreeMap::new(), BTreeMap::new());
        for file in files {
            if file.is_folder() || !Self::is_file_of_one(file.name()) {
                continue;
            }
            let (stem, ending) = stem_and_ending(file.name());
            let same_kind = if ending == "in" {
                &mut inputs
            } else {
                &mut outputs
            };
            if same_kind.insert(stem, file).is_some() {
                return Err(BadCases::Twice(file.whole_path()));
            }
        }
        if let Some((_, file)) = outputs.iter().find(|(stem, _)| !inputs.contains_key(*stem)) {
            return Err(BadCases::NoInput(file.whole_path()));
        } else if inputs.is_empty() {
            return Err(BadCases::None);
        } else if inputs.len() > MOST_CASES {
            return Err(BadCases::TooMany);
        }
        let mut cases = Vec::new();
        for (stem, input) in inputs {
            cases.push(Self {
                name: stem.into(),
                input: text_of(input)?,
                output: outputs.get(stem).copied().map(text_of).transpose()?,
            });
        }
        cases.sort_by_cached_key(|case| in_counting_order(&case.name));
        Ok(cases)
    }
}

fn text_of(file: &Entry) -> Result<String, BadCases> {
    let unreadable = |obstacle| BadCases::Unreadable(file.whole_path(), obstacle);
    let bytes = file.read(LARGEST_FILE).map_err(unreadable)?;
    input::read_text(&bytes[..], LARGEST_FILE).map_err(|error| unreadable(error.into()))
}
