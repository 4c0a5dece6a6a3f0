//! The only files that a lesson may read.

use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::source::{LARGEST_LESSON, Mistake};
use crate::input::{self, InputError};

pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

pub(crate) enum Folder {
    /// lessons/, inside the binary.
    BuiltIn,
    Of(PathBuf),
}

impl Folder {
    pub fn of_file(file: &Path) -> Self {
        Self::Of(input::folder_of(file).into())
    }

    pub(super) fn read(&self, name: &str) -> Result<String, Mistake> {
        let unreadable = |cause: InputError| Mistake::Unreadable { name: name.into(), cause };
        let outside = || Mistake::OutsideFolder { name: name.into() };
        // Either slash will do on every system, so that a lesson can be handed on.
        let relative = PathBuf::from(name.replace('\\', "/"));
        if !relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Err(outside());
        }
        match self {
            Self::BuiltIn => BUILT_IN
                .get_file(&relative)
                .and_then(|file| file.contents_utf8())
                .map(String::from)
                .ok_or_else(|| unreadable(std::io::Error::from(std::io::ErrorKind::NotFound).into())),
            Self::Of(folder) => {
                // Links are followed first: one inside the folder may point out of it.
                let real = |path: &Path| path.canonicalize().map_err(|error| unreadable(error.into()));
                let path = real(&folder.join(relative))?;
                if !path.starts_with(real(folder)?) || !path.is_file() {
                    return Err(outside());
                }
                input::read_text(&path, LARGEST_LESSON).map_err(unreadable)
            }
        }
    }
}
