//! Text tagged by what it means, not by how it looks.

use std::borrow::Cow;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use crate::input::printable;
use crate::search::trace::program::data::Spot;

/// The four variables that the lecture colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Var {
    Xs,
    Ys,
    J,
    K,
}

/// What a cell is to the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shade {
    Current,
    Comparing,
    Compared,
    /// Compared by the row or column check, in the block that a learner's code is checking.
    Covered,
    Skipped,
    Duplicate,
    Given,
    Empty,
    /// A program's own value that stands for nothing yet, such as 0.
    Blank,
    /// Before the current cell, in the lecture's tables.
    Earlier,
    /// After it.
    Later,
    /// Should have been compared.
    Missed,
    /// A heat map's level, from 0 to 3.
    Heat(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    #[default]
    Plain,
    Faint,
    Code,
    /// Underlined, as a link is.
    Link,
    Good,
    Bad,
    /// The variable that has just changed, or the stage that is running.
    Focus,
    /// A value that has had its try.
    Spent,
    /// The bars of a plot.
    Curve,
    Var(Var),
    Shade(Shade),
}

/// Where a span leads, on a page that can follow it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Link {
    /// An `http` or `https` address.
    Web(String),
    /// A built-in lesson, by its name.
    Lesson(&'static str),
    /// The step that last wrote this value.
    Value(Spot),
}

/// Its text is always safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    text: Cow<'static, str>,
    pub role: Role,
    pub strong: bool,
    /// Without colour these replace its first and last character, so colour never moves anything.
    pub marks: Option<(char, char)>,
    pub link: Option<Arc<Link>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Line(pub Vec<Span>);

impl Var {
    pub const ALL: [Self; 4] = [Self::Xs, Self::Ys, Self::J, Self::K];

    pub fn name(self) -> &'static str {
        match self {
            Self::Xs => "xs",
            Self::Ys => "ys",
            Self::J => "j",
            Self::K => "k",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|var| var.name() == name)
    }
}

impl Span {
    pub fn new(text: impl Into<Cow<'static, str>>, role: Role) -> Self {
        let text = text.into();
        let text = match printable(&text) {
            Cow::Borrowed(_) => text,
            Cow::Owned(safe) => safe.into(),
        };
        Self {
            text,
            role,
            strong: false,
            marks: None,
            link: None,
        }
    }

    pub fn plain(text: impl Into<Cow<'static, str>>) -> Self {
        Self::new(text, Role::Plain)
    }

    pub fn spaces(count: usize) -> Self {
        Self::plain(" ".repeat(count))
    }

    pub fn strong(self, strong: bool) -> Self {
        Self { strong, ..self }
    }

    /// The text must start and end with a space or a bracket, for the marks to replace.
    pub fn marked(self, before: char, after: char) -> Self {
        Self {
            marks: Some((before, after)),
            ..self
        }
    }

    /// The text for where there is no colour.
    pub fn uncoloured(&self) -> Cow<'_, str> {
        let Some((before, after)) = self.marks else {
            return self.text().into();
        };
        match self.text.get(1..self.text.len().saturating_sub(1)) {
            Some(inside) => format!("{before}{inside}{after}").into(),
            // A lone space has room for one mark.
            None => after.to_string().into(),
        }
    }

    pub fn leading_to(self, link: Link) -> Self {
        Self {
            link: Some(Arc::new(link)),
            ..self
        }
    }

    /// It is the value that is kept there, if anywhere.
    pub fn showing(self, spot: Option<Spot>) -> Self {
        match spot {
            Some(spot) => self.leading_to(Link::Value(spot)),
            None => self,
        }
    }

    pub fn spot(&self) -> Option<Spot> {
        match self.link.as_deref() {
            Some(Link::Value(spot)) => Some(*spot),
            _ => None,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn with_text(&self, text: &str) -> Self {
        let marks = self.marks.filter(|_| text == self.text);
        Self {
            marks,
            link: self.link.clone(),
            ..Self::new(text.to_owned(), self.role).strong(self.strong)
        }
    }

    pub fn width(&self) -> usize {
        if self.text.is_ascii() {
            self.text.len()
        } else {
            self.text.width()
        }
    }
}

impl Line {
    pub fn plain(text: impl Into<Cow<'static, str>>) -> Self {
        Span::plain(text).into()
    }

    pub fn faint(text: String) -> Self {
        Span::new(text, Role::Faint).into()
    }

    pub fn push(&mut self, span: Span) {
        if !span.text.is_empty() {
            self.0.push(span);
        }
    }

    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    pub fn join(lines: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        lines
            .into_iter()
            .reduce(|joined, line| joined.then(Span::plain(separator)).then(line))
            .unwrap_or_default()
    }

    pub fn strong(self) -> Self {
        Self(self.0.into_iter().map(|span| span.strong(true)).collect())
    }

    pub fn padded(mut self, width: usize) -> Self {
        self.push(Span::spaces(width.saturating_sub(self.width())));
        self
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(Span::width).sum()
    }

    pub fn text(&self) -> String {
        self.0.iter().map(Span::text).collect()
    }
}

impl From<Span> for Line {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}
