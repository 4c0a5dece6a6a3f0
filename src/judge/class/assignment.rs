//! What a teacher sets. One JSON text is its file, what its link carries, and what the browser stores.

use serde::{Deserialize, Serialize};

use crate::c::compiler::Dialect;
use crate::judge::cases::{Case, MOST_CASES};
use crate::search::sudoku::Size;

const FORMAT: &str = "sudoku-trace assignment";
const VERSION: u32 = 1;

/// In bytes.
pub(crate) const LARGEST_ASSIGNMENT: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Assignment {
    pub title: String,
    pub task: String,
    pub size: Option<Size>,
    pub seed: Option<u32>,
    /// 0 is no limit.
    pub max_steps: Option<u64>,
    pub compiler: Option<Dialect>,
    /// With none, ours.
    pub starter: Option<Starter>,
    pub cases: Vec<Case>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Starter {
    pub name: String,
    pub text: String,
}

#[derive(Debug)]
pub(crate) enum BadAssignment {
    NotOne,
    Newer { version: u32 },
    Damaged { detail: String },
}

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    format: String,
    version: u32,
    title: String,
    task: String,
    size: Option<usize>,
    seed: Option<u32>,
    max_steps: Option<u64>,
    compiler: Option<String>,
    starter: Option<Starter>,
    cases: Vec<Case>,
}

impl Assignment {
    /// Whether a text is meant as one, although it may be damaged or cut short.
    pub fn is_meant(text: &[u8]) -> bool {
        memchr::memmem::find(&text[..text.len().min(200)], FORMAT.as_bytes()).is_some()
    }

    pub fn read(text: &str) -> Result<Self, BadAssignment> {
        let damaged = |detail: String| BadAssignment::Damaged { detail };
        match serde_json::from_str(text) {
            Ok(Heading { format, version }) if format == FORMAT && version > VERSION => {
                return Err(BadAssignment::Newer { version });
            }
            Ok(Heading { format, .. }) if format == FORMAT => {}
            Err(error) if Self::is_meant(text.as_bytes()) => {
                return Err(damaged(error.to_string()));
            }
            _ => return Err(BadAssignment::NotOne),
        }
        let written: Written =
            serde_json::from_str(text).map_err(|error| damaged(error.to_string()))?;
        if written.cases.len() > MOST_CASES {
            return Err(damaged(format!("cases > {MOST_CASES}")));
        }
        let size = written
            .size
            .map(|n| named("size", &n.to_string(), &Size::NAMED));
        let compiler = written
            .compiler
            .map(|name| named("compiler", &name, &Dialect::NAMED));
        Ok(Self {
            title: written.title,
            task: written.task,
            size: size.transpose()?,
            seed: written.seed,
            max_steps: written.max_steps,
            compiler: compiler.transpose()?,
            starter: written.starter,
            cases: written.cases,
        })
    }

    #[cfg(any(feature = "web", test))]
    pub fn to_json(&self) -> String {
        let written = Written {
            format: FORMAT.into(),
            version: VERSION,
            title: self.title.clone(),
            task: self.task.clone(),
            size: self.size.map(Size::n),
            seed: self.seed,
            max_steps: self.max_steps,
            compiler: self.compiler.map(|compiler| compiler.name().into()),
            starter: self.starter.clone(),
            cases: self.cases.clone(),
        };
        serde_json::to_string_pretty(&written).unwrap_or_default()
    }
}

fn named<T: Copy>(field: &str, name: &str, choices: &[(&str, T)]) -> Result<T, BadAssignment> {
    match choices.iter().find(|choice| choice.0 == name) {
        Some(choice) => Ok(choice.1),
        None => Err(BadAssignment::Damaged {
            detail: format!("{field}: {name}"),
        }),
    }
}
