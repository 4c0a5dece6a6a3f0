//! Judging all of one pupil's programs, in slices.

use std::task::Poll;

use super::work::{Piece, Work};
use crate::c::compiler::Dialect;
use crate::input::Obstacle;
use crate::judge::{Checked, Judging, Request};

/// What the whole class is judged with.
#[derive(Clone, Default)]
pub(crate) struct Terms {
    /// But for its dialect, which is each program's own.
    pub request: Request,
    /// `None`: by each file's encoding.
    pub compiler: Option<Dialect>,
    /// Only programs that have this in their paths.
    pub only: Option<String>,
}

#[derive(Default)]
pub(crate) struct Marks {
    pub programs: Vec<Marked>,
    /// If there is no program, the files that there are.
    pub found: Vec<String>,
    /// The programs that were not asked for.
    pub left_out: Vec<String>,
    /// Even a single program is to be named.
    pub tells_paths: bool,
}

pub(crate) struct Marked {
    /// As the pupil knows it.
    pub path: String,
    /// As the teacher finds it.
    pub file: String,
    pub checked: Result<Checked, Obstacle>,
}

pub(crate) struct Marking {
    terms: Terms,
    waiting: std::vec::IntoIter<Piece>,
    /// With its path and its file.
    judging: Option<(Judging, String, String)>,
    marks: Marks,
}

impl Marking {
    pub fn new(work: Work, terms: &Terms) -> Self {
        let mut found = Vec::new();
        if work.pieces.is_empty() {
            found.extend(work.files.into_iter().map(|file| file.path));
            found.sort();
        }
        Self {
            terms: terms.clone(),
            waiting: work.pieces.into_iter(),
            judging: None,
            marks: Marks {
                programs: Vec::new(),
                found,
                left_out: work.left_out,
                tells_paths: work.tells_paths,
            },
        }
    }

    /// Runs one slice.
    pub fn advance(&mut self) -> Poll<Marks> {
        if let Some((mut judging, path, file)) = self.judging.take() {
            match judging.advance() {
                Poll::Ready(checked) => self.add(path, file, Ok(checked)),
                Poll::Pending => self.judging = Some((judging, path, file)),
            }
        } else if let Some(piece) = self.waiting.next() {
            self.start(piece);
        } else {
            return Poll::Ready(std::mem::take(&mut self.marks));
        }
        Poll::Pending
    }

    fn start(
        &mut self,
        Piece {
            path,
            file,
            project,
        }: Piece,
    ) {
        match project {
            Ok(project) => {
                let dialect = self.terms.compiler.unwrap_or(project.dialect);
                let request = Request {
                    dialect,
                    ..self.terms.request.clone()
                };
                self.judging = Some((Judging::new(project.source, request), path, file));
            }
            Err(obstacle) => self.add(path, file, Err(obstacle)),
        }
    }

    fn add(&mut self, path: String, file: String, checked: Result<Checked, Obstacle>) {
        self.marks.programs.push(Marked {
            path,
            file,
            checked,
        });
    }
}
