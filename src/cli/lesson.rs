//! `lesson`, and the program run with no command.

use std::path::Path;

use super::files;
use super::{Console, Failure, Status, args};
use crate::course::lesson::{self, Handout, LARGEST_LESSON, Lesson, LessonError, course};
use crate::course::screens::{Course, Pager};
use crate::course::script::{Folder, Medium};
use crate::input::InputError;
use crate::view::render::{Block, Line};
use crate::view::text::{self, Lang, Say};

/// A built-in lesson, by its place in the course, or a teacher's own.
pub(super) enum Chosen<'a> {
    BuiltIn(usize),
    File { path: &'a Path, text: String },
}

/// The folder of a teacher's lesson.
struct OnDisk<'a>(&'a Path);

impl Folder for OnDisk<'_> {
    fn text_of(&self, relative: &Path) -> Result<Option<String>, InputError> {
        // Links are followed first: one inside the folder may point out of it.
        let path = self.0.join(relative).canonicalize()?;
        let is_inside = path.starts_with(self.0.canonicalize()?) && path.is_file();
        is_inside
            .then(|| files::read_text(&path, LARGEST_LESSON))
            .transpose()
    }
}

pub(super) fn run(args: &args::Lesson, console: &mut Console) -> Result<Status, Failure> {
    let chosen = args
        .lesson
        .as_deref()
        .map(|name| Chosen::find(name, console))
        .transpose()?;
    match chosen {
        None if args.list || !console.is_interactive() => list(!args.list, console),
        None => Ok(console.drive(&mut Course::new(None, console.lang))?.into()),
        Some(chosen) if args.check => {
            chosen.load(console.lang, Medium::Paper, console)?;
            console
                .lines(&[Line::plain(
                    console.lang.lesson_is_sound(chosen.name(console)),
                )])
                .map(|()| Status::Done)
        }
        Some(chosen) if args.part.is_some() || !console.is_interactive() => {
            let lesson = chosen.load(console.lang, Medium::Paper, console)?;
            let mut blocks = lesson.printed(args.part.unwrap_or_default());
            if args.part.unwrap_or_default() == Handout::Both && lesson.hides_anything() {
                blocks.push(Block::sentence(&console.lang.how_to_see_the_key()));
            }
            console.blocks(&blocks).map(|()| Status::Done)
        }
        Some(Chosen::BuiltIn(index)) => Ok(console
            .drive(&mut Course::new(Some(index), console.lang))?
            .into()),
        Some(file) => {
            let load = |lang| file.load(lang, Medium::Terminal, console);
            let lessons = [load(console.lang)?, load(console.lang.other())?];
            Ok(console
                .drive(&mut Pager::new(lessons, console.lang))?
                .into())
        }
    }
}

fn list(with_advice: bool, console: &mut Console) -> Result<Status, Failure> {
    let lang = console.lang;
    let entries = course::entries(lang);
    let width = entries
        .iter()
        .map(|entry| entry.name.len())
        .max()
        .unwrap_or(0);
    console.lines(
        &entries
            .iter()
            .map(|entry| Line::plain(format!("{:width$}  {}", entry.name, entry.title)))
            .collect::<Vec<_>>(),
    )?;
    if with_advice {
        console.lines(&[Line::default()])?;
        console.blocks(&[
            Block::sentence(&lang.course_how_to_start()),
            Block::sentence(&lang.course_other_commands()),
        ])?;
    }
    Ok(Status::Done)
}

impl<'a> Chosen<'a> {
    pub fn find(name: &'a Path, console: &Console) -> Result<Self, Failure> {
        let lang = console.lang;
        if let Some(index) = name.to_str().and_then(course::position) {
            Ok(Self::BuiltIn(index))
        } else if name.exists() || files::is_stdin(name) {
            let text = files::read_text(name, LARGEST_LESSON)
                .map_err(|error| Failure::at(&console.name(name), &error, lang))?;
            Ok(Self::File { path: name, text })
        } else {
            let names = lang.list(course::entries(lang).iter().map(|entry| entry.name));
            Err(Failure::unusable(
                text::NoSuchLesson {
                    name: name.display(),
                    names,
                }
                .say(lang),
            ))
        }
    }

    fn name(&self, console: &Console) -> String {
        match self {
            Self::BuiltIn(index) => course::entries(console.lang)[*index].name.into(),
            Self::File { path, .. } => console.name(path),
        }
    }

    pub fn load(&self, lang: Lang, medium: Medium, console: &Console) -> Result<Lesson, Failure> {
        let lesson = match self {
            Self::BuiltIn(index) => Ok(course::entries(lang)[*index].load(lang, medium)),
            Self::File { path, text } => {
                lesson::parse(text, &OnDisk(files::folder_of(path)), lang, medium)
            }
        };
        lesson.map_err(|errors| {
            let name = self.name(console);
            let describe = |error: &LessonError| {
                format!(
                    "{}: {}",
                    text::AtLine {
                        file: &name,
                        line: error.line
                    }
                    .say(lang),
                    error.mistake.say(lang)
                )
            };
            let mut messages = errors.iter().map(describe);
            let first = Failure::unusable(messages.next().unwrap_or_default());
            first.with_details(
                messages
                    .map(|message| console.error_line(&message))
                    .collect(),
            )
        })
    }
}
