//! A lesson's text, cut into Markdown and directives.

use std::ops::Range;
use std::sync::LazyLock;

use pulldown_cmark::{Event, Parser, Tag};
use regex_lite::Regex;

use super::budget::Budget;
use super::tables::TableCount;
use super::{Lesson, Part, compute, markdown};
use crate::course::script::{Directive, Folder, Medium, Mistake, Section, Value};
use crate::input::half_width;
use crate::view::render::{Block, Line};
use crate::view::text::Lang;

pub(crate) const LARGEST_LESSON: usize = 1 << 20;

/// Far more than anyone reads; it bounds the memory that figures take.
const MOST_DIRECTIVES: usize = 500;

#[derive(Debug)]
pub(crate) struct LessonError {
    pub line: usize,
    pub mistake: Mistake,
}

/// Parses a lesson and computes its figures, or gives every mistake in it, whichever medium they are for.
pub(crate) fn parse(
    text: &str,
    folder: &dyn Folder,
    lang: Lang,
    medium: Medium,
) -> Result<Lesson, Vec<LessonError>> {
    let text = &with_plain_markers(text);
    let (mut tables, mut directives) = (TableCount::default(), Vec::new());
    for Row {
        number,
        place,
        is_directive,
    } in rows_outside_code(text)
    {
        let prose = if is_directive {
            ""
        } else {
            &text[place.clone()]
        };
        tables.add(prose).map_err(|mistake| {
            vec![LessonError {
                line: number,
                mistake,
            }]
        })?;
        directives.extend(is_directive.then_some((number, place)));
    }
    let mut builder = Builder {
        folder,
        lang,
        medium,
        budget: Budget::new(),
        parts: Vec::new(),
        sections: Vec::new(),
        errors: Vec::new(),
        computed: 0,
    };
    let (mut prose_from, mut prose_line) = (0, 1);
    for (number, place) in directives {
        builder.prose(&text[prose_from..place.start], prose_line);
        (prose_from, prose_line) = (place.end, number + 1);
        builder.directive(text[place].trim(), number);
    }
    builder.prose(&text[prose_from..], prose_line);

    let Builder {
        parts,
        mut errors,
        sections,
        computed,
        ..
    } = builder;
    if computed <= MOST_DIRECTIVES {
        errors.extend(sections.iter().map(|open| LessonError {
            line: open.line,
            mistake: Mistake::NeverEnded,
        }));
    }
    errors.sort_by_key(|error| error.line);
    let title = match parts.first() {
        _ if !errors.is_empty() => return Err(errors),
        None => {
            return Err(vec![LessonError {
                line: 1,
                mistake: Mistake::Empty,
            }]);
        }
        Some(Part::Text(blocks)) if let Some(Block::Heading { text, .. }) = blocks.first() => {
            text.text()
        }
        Some(_) => lang.untitled(),
    };
    Ok(Lesson { title, lang, parts })
}

/// Markdown knows a heading or an item only by an ASCII marker and space. A Japanese keyboard types
/// `＃　`, and a web page that is pasted brings no-break spaces.
fn with_plain_markers(text: &str) -> String {
    static MARKER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new("^ *([#＃]{1,6}|[-*>]|[0-9]{1,9}[.])[ \u{A0}\u{3000}]").unwrap()
    });
    let (mut plain, mut copied) = (String::new(), 0);
    for Row { place, .. } in rows_outside_code(text) {
        let Some(marker) = MARKER.find(&text[place.clone()]) else {
            continue;
        };
        plain += &text[copied..place.start];
        plain.extend(marker.as_str().chars().map(half_width));
        copied = place.start + marker.end();
    }
    plain + &text[copied..]
}

/// A line of the file.
struct Row {
    number: usize,
    place: Range<usize>,
    is_directive: bool,
}

fn rows_outside_code(text: &str) -> impl Iterator<Item = Row> {
    let is_fence = |event: &Event| matches!(event, Event::Start(Tag::CodeBlock(_)));
    let mut fences = Parser::new(text)
        .into_offset_iter()
        .filter(move |(event, _)| is_fence(event))
        .map(|(_, at)| at)
        .peekable();
    let mut offset = 0;
    text.split_inclusive('\n')
        .enumerate()
        .filter_map(move |(index, line)| {
            let place = offset..offset + line.len();
            offset = place.end;
            while fences.next_if(|fence| fence.end <= place.start).is_some() {}
            let is_directive = line
                .trim_start()
                .chars()
                .take(2)
                .map(half_width)
                .eq("::".chars());
            let is_outside = fences.peek().is_none_or(|fence| fence.start >= place.end);
            is_outside.then_some(Row {
                number: index + 1,
                place,
                is_directive,
            })
        })
}

/// A section whose `::end` is still to come.
struct Open {
    line: usize,
    /// It is for another medium, or inside a section that is.
    is_left_out: bool,
    /// The label and the content so far, if it hides them.
    hidden: Option<(Line, Vec<Block>)>,
}

struct Builder<'a> {
    folder: &'a dyn Folder,
    lang: Lang,
    medium: Medium,
    budget: Budget,
    parts: Vec<Part>,
    /// The outermost first.
    sections: Vec<Open>,
    errors: Vec<LessonError>,
    /// Directives and values so far.
    computed: usize,
}

impl Builder<'_> {
    /// Computes a directive or a value, or notes its mistake and its `line`.
    fn compute<T>(
        &mut self,
        line: impl FnOnce() -> usize,
        work: impl FnOnce(&mut Budget) -> Result<T, Mistake>,
    ) -> Option<T> {
        self.computed += 1;
        let result = match self.computed.checked_sub(MOST_DIRECTIVES + 1) {
            None => work(&mut self.budget),
            Some(0) => Err(Mistake::TooManyDirectives {
                limit: MOST_DIRECTIVES,
            }),
            Some(_) => return None,
        };
        result
            .map_err(|mistake| {
                self.errors.push(LessonError {
                    line: line(),
                    mistake,
                })
            })
            .ok()
    }

    fn directive(&mut self, text: &str, line: usize) {
        let (folder, lang) = (self.folder, self.lang);
        if let Some((section, mistake)) = Section::parse(text, folder) {
            let misplaced = if self.computed < MOST_DIRECTIVES {
                self.section(section, line).err()
            } else {
                None
            };
            self.compute(|| line, |_| mistake.or(misplaced).map_or(Ok(()), Err));
            return;
        }
        match self.compute(
            || line,
            |budget| compute::part(Directive::parse(text, folder)?, budget, lang),
        ) {
            Some(Part::Text(blocks)) => blocks.into_iter().for_each(|block| self.push(block)),
            Some(_) if self.is_hiding() => self.errors.push(LessonError {
                line,
                mistake: Mistake::CannotBeHidden,
            }),
            Some(part) if !self.is_left_out() => self.parts.push(part),
            _ => {}
        }
    }

    fn section(&mut self, section: Section, line: usize) -> Result<(), Mistake> {
        let open = Open {
            line,
            is_left_out: self.is_left_out(),
            hidden: None,
        };
        match section {
            Section::Hidden { .. } if self.is_hiding() => {
                self.sections.push(open);
                return Err(Mistake::CannotBeHidden);
            }
            Section::Hidden { title } => {
                let label = Line::plain(
                    title
                        .filter(|title| !title.is_empty())
                        .unwrap_or_else(|| self.lang.hidden_label()),
                );
                self.sections.push(Open {
                    hidden: Some((label, Vec::new())),
                    ..open
                });
            }
            Section::Only(media) => {
                self.sections.push(Open {
                    is_left_out: open.is_left_out || !media.contains(&self.medium),
                    ..open
                });
            }
            Section::End => {
                if let Some((label, blocks)) =
                    self.sections.pop().ok_or(Mistake::NothingToEnd)?.hidden
                {
                    self.push(Block::Hidden { label, blocks });
                }
            }
        }
        Ok(())
    }

    fn is_left_out(&self) -> bool {
        self.sections.last().is_some_and(|open| open.is_left_out)
    }

    fn is_hiding(&self) -> bool {
        self.sections.iter().any(|open| open.hidden.is_some())
    }

    fn prose(&mut self, text: &str, first_line: usize) {
        let (folder, lang) = (self.folder, self.lang);
        let blocks = markdown::blocks(text, lang, self.medium, &mut |value, offset| {
            let line = || first_line + text[..offset].matches('\n').count();
            self.compute(line, |budget| {
                compute::value(Value::parse(value, folder)?, budget, lang)
            })
            .unwrap_or_default()
        });
        blocks.into_iter().for_each(|block| self.push(block));
    }

    fn push(&mut self, block: Block) {
        if self.is_left_out() {
            return;
        }
        if let Some((_, blocks)) = self
            .sections
            .iter_mut()
            .find_map(|open| open.hidden.as_mut())
        {
            return blocks.push(block);
        }
        let starts_page = matches!(block, Block::Heading { level: ..=2, .. });
        match self.parts.last_mut() {
            // A title alone would make a poor first page.
            Some(Part::Text(blocks))
                if !starts_page || matches!(blocks[..], [Block::Heading { .. }]) =>
            {
                blocks.push(block)
            }
            _ => self.parts.push(Part::Text(vec![block])),
        }
    }
}
