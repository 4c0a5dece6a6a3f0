//! A lesson's text, cut into Markdown and directives.

use pulldown_cmark::{Event, Parser, Tag};

use super::budget::Budget;
use super::{Lesson, Part, compute, markdown};
use crate::input::half_width;
use crate::render::Block;
use crate::script::{Directive, Folder, Mistake, Value};
use crate::text::Lang;

pub(crate) const LARGEST_LESSON: usize = 1 << 20;

/// Far more than anyone reads; it bounds the memory that figures take.
const MOST_DIRECTIVES: usize = 500;

#[derive(Debug)]
pub(crate) struct LessonError {
    pub line: usize,
    pub mistake: Mistake,
}

/// Parses a lesson and computes its figures, or gives every mistake in it.
pub(crate) fn parse(text: &str, folder: &dyn Folder, lang: Lang) -> Result<Lesson, Vec<LessonError>> {
    let mut builder =
        Builder { folder, lang, budget: Budget::new(), parts: Vec::new(), errors: Vec::new(), computed: 0 };
    let is_fence = |event: &Event| matches!(event, Event::Start(Tag::CodeBlock(_)));
    let mut fences =
        Parser::new(text).into_offset_iter().filter(|(event, _)| is_fence(event)).map(|(_, at)| at).peekable();
    let (mut offset, mut prose_from, mut prose_line) = (0, 0, 1);
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let end = offset + line.len();
        while fences.next_if(|fence| fence.end <= offset).is_some() {}
        let is_directive = line.trim_start().chars().take(2).map(half_width).eq("::".chars());
        if is_directive && fences.peek().is_none_or(|fence| fence.start >= end) {
            builder.prose(&text[prose_from..offset], prose_line);
            (prose_from, prose_line) = (end, index + 2);
            match builder
                .compute(|| index + 1, |budget| compute::part(Directive::parse(line.trim(), folder)?, budget, lang))
            {
                Some(Part::Text(blocks)) => blocks.into_iter().for_each(|block| builder.push(block)),
                part => builder.parts.extend(part),
            }
        }
        offset = end;
    }
    builder.prose(&text[prose_from..], prose_line);

    let Builder { parts, errors, .. } = builder;
    let title = match parts.first() {
        _ if !errors.is_empty() => return Err(errors),
        None => return Err(vec![LessonError { line: 1, mistake: Mistake::Empty }]),
        Some(Part::Text(blocks)) if let Some(Block::Heading { text, .. }) = blocks.first() => text.text(),
        Some(_) => lang.untitled(),
    };
    Ok(Lesson { title, lang, parts })
}

struct Builder<'a> {
    folder: &'a dyn Folder,
    lang: Lang,
    budget: Budget,
    parts: Vec<Part>,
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
            Some(0) => Err(Mistake::TooManyDirectives { limit: MOST_DIRECTIVES }),
            Some(_) => return None,
        };
        result.map_err(|mistake| self.errors.push(LessonError { line: line(), mistake })).ok()
    }

    fn prose(&mut self, text: &str, first_line: usize) {
        let (folder, lang) = (self.folder, self.lang);
        let blocks = markdown::blocks(text, lang, &mut |value, offset| {
            let line = || first_line + text[..offset].matches('\n').count();
            self.compute(line, |budget| compute::value(Value::parse(value, folder)?, budget, lang)).unwrap_or_default()
        });
        blocks.into_iter().for_each(|block| self.push(block));
    }

    fn push(&mut self, block: Block) {
        let starts_page = matches!(block, Block::Heading { level: ..=2, .. });
        match self.parts.last_mut() {
            // A title alone would make a poor first page.
            Some(Part::Text(blocks)) if !starts_page || matches!(blocks[..], [Block::Heading { .. }]) => {
                blocks.push(block)
            }
            _ => self.parts.push(Part::Text(vec![block])),
        }
    }
}
