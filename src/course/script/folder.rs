//! The only files that a lesson may read.

use std::path::{Component, Path, PathBuf};

use super::mistake::Mistake;
use crate::input::InputError;

pub(crate) trait Folder {
    /// The text of a file; `None` if the path leads to anything but a file inside the folder.
    fn text_of(&self, relative: &Path) -> Result<Option<String>, InputError>;
}

pub(super) fn read(folder: &dyn Folder, name: &str) -> Result<String, Mistake> {
    // Either slash will do on every system, so that a lesson can be handed on.
    let relative = PathBuf::from(name.replace('\\', "/"));
    let stays_inside = relative
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let text = if stays_inside {
        folder.text_of(&relative)
    } else {
        Ok(None)
    };
    text.map_err(|cause| Mistake::Unreadable {
        name: name.into(),
        cause,
    })?
    .ok_or_else(|| Mistake::OutsideFolder { name: name.into() })
}
