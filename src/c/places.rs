//! Which file a line is in. Inside the code, lines are counted through all of a program's files, laid end to end.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The files in order. It is empty for a program in one file, whose messages need no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Places(Vec<Beginning>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Beginning {
    name: Arc<str>,
    first_line: usize,
}

/// A line as an editor shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub file: Option<Arc<str>>,
    pub line: usize,
}

impl Places {
    pub(super) fn push(&mut self, name: Arc<str>, first_line: usize) {
        self.0.push(Beginning { name, first_line });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, line: usize) -> Place {
        match self.0.iter().rfind(|file| file.first_line <= line) {
            Some(file) => Place {
                file: Some(file.name.clone()),
                line: (line - file.first_line).saturating_add(1),
            },
            None => Place { file: None, line },
        }
    }

    /// How many lines come before this file's, and the last of its own among `all`. `None` if there is no such file.
    pub fn extent(&self, file: Option<&str>, all: usize) -> Option<(usize, usize)> {
        let Some(name) = file else {
            return self.is_empty().then_some((0, all));
        };
        let index = self.0.iter().position(|file| *file.name == *name)?;
        let before = |file: &Beginning| file.first_line.saturating_sub(1).min(all);
        Some((
            before(&self.0[index]),
            self.0.get(index + 1).map_or(all, before),
        ))
    }
}
