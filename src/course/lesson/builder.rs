//! Putting a lesson together, from its prose and its directives in turn.

use super::budget::Budget;
use super::{Lesson, Part, compute, markdown};
use crate::course::script::{Directive, Folder, Medium, Mistake, Section, Value};
use crate::view::render::{Block, Line};
use crate::view::text::Lang;

/// Far more than anyone reads; it bounds the memory that figures take.
const MOST_DIRECTIVES: usize = 500;

#[derive(Debug)]
pub(crate) struct LessonError {
    pub line: usize,
    pub mistake: Mistake,
}

/// A section whose `::end` is still to come.
struct Open {
    line: usize,
    /// It is for another medium, or inside a section that is.
    is_left_out: bool,
    /// The label and the content so far, if it hides them.
    hidden: Option<(Line, Vec<Block>)>,
}

pub(super) struct Builder<'a> {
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

impl<'a> Builder<'a> {
    pub fn new(folder: &'a dyn Folder, lang: Lang, medium: Medium) -> Self {
        Self {
            folder,
            lang,
            medium,
            budget: Budget::new(lang),
            parts: Vec::new(),
            sections: Vec::new(),
            errors: Vec::new(),
            computed: 0,
        }
    }

    pub fn finish(mut self) -> Result<Lesson, Vec<LessonError>> {
        // Past the limit, an `::end` is no longer read.
        if self.computed <= MOST_DIRECTIVES {
            for open in std::mem::take(&mut self.sections) {
                self.note(open.line, Mistake::NeverEnded);
            }
        }
        if self.errors.is_empty() && self.parts.is_empty() {
            self.note(1, Mistake::Empty);
        }
        if !self.errors.is_empty() {
            self.errors.sort_by_key(|error| error.line);
            return Err(self.errors);
        }
        Ok(Lesson {
            title: self.title(),
            lang: self.lang,
            parts: self.parts,
        })
    }

    fn title(&self) -> String {
        if let Some(Part::Text(blocks)) = self.parts.first()
            && let Some(Block::Heading { text, .. }) = blocks.first()
        {
            return text.text();
        }
        self.lang.untitled()
    }

    fn note(&mut self, line: usize, mistake: Mistake) {
        self.errors.push(LessonError { line, mistake });
    }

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
        result.map_err(|mistake| self.note(line(), mistake)).ok()
    }

    pub fn directive(&mut self, text: &str, line: usize) {
        let (folder, lang) = (self.folder, self.lang);
        if let Some((section, mut mistake)) = Section::parse(text, folder) {
            if self.computed < MOST_DIRECTIVES {
                let misplaced = self.section(section, line).err();
                mistake = mistake.or(misplaced);
            }
            self.compute(|| line, |_| mistake.map_or(Ok(()), Err));
            return;
        }
        let work =
            |budget: &mut Budget| compute::part(Directive::parse(text, folder)?, budget, lang);
        let Some(part) = self.compute(|| line, work) else {
            return;
        };
        match part {
            Part::Text(blocks) => blocks.into_iter().for_each(|block| self.push(block)),
            _ if self.is_hiding() => self.note(line, Mistake::CannotBeHidden),
            _ if self.is_left_out() => {}
            part => self.parts.push(part),
        }
    }

    fn section(&mut self, section: Section, line: usize) -> Result<(), Mistake> {
        let mut open = Open {
            line,
            is_left_out: self.is_left_out(),
            hidden: None,
        };
        match section {
            Section::End => return self.end_section(),
            Section::Hidden { .. } if self.is_hiding() => {
                self.sections.push(open);
                return Err(Mistake::CannotBeHidden);
            }
            Section::Hidden { title } => {
                let title = title.filter(|title| !title.is_empty());
                let label = title.unwrap_or_else(|| self.lang.hidden_label());
                open.hidden = Some((Line::plain(label), Vec::new()));
            }
            Section::Only(media) => open.is_left_out |= !media.contains(&self.medium),
        }
        self.sections.push(open);
        Ok(())
    }

    fn end_section(&mut self) -> Result<(), Mistake> {
        let ended = self.sections.pop().ok_or(Mistake::NothingToEnd)?;
        if let Some((label, blocks)) = ended.hidden {
            self.push(Block::Hidden { label, blocks });
        }
        Ok(())
    }

    fn is_left_out(&self) -> bool {
        self.sections.last().is_some_and(|open| open.is_left_out)
    }

    fn is_hiding(&self) -> bool {
        self.sections.iter().any(|open| open.hidden.is_some())
    }

    pub fn prose(&mut self, text: &str, first_line: usize) {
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
