//! Lines of C, and how they are set in columns of text.

use super::wrap::{slice, wrap};
use super::{Line, Role, Span, markup};
use crate::c::{Place, Places};

#[derive(Clone, Debug, Hash)]
pub(crate) struct CodeLine {
    /// Shown for a learner's code, whose lines the messages refer to.
    pub number: Option<usize>,
    pub text: Line,
    pub running: bool,
    /// Whether a breakpoint is set on it. `None` where there can be none.
    pub breakpoint: Option<bool>,
}

impl CodeLine {
    pub fn unnumbered(self) -> Self {
        Self {
            number: None,
            ..self
        }
    }

    /// The lines numbered as in their own files, each file's under its name.
    pub fn in_files(lines: Vec<Self>, places: &Places) -> Vec<Self> {
        let (mut named, mut last_file) = (Vec::new(), None);
        for mut line in lines {
            if let Some(Place { file, line: own }) = line.number.map(|number| places.of(number)) {
                if let Some(name) = file.as_ref().filter(|_| file != last_file) {
                    named.push(Self {
                        breakpoint: None,
                        number: None,
                        text: Line::faint(format!("// {name}")),
                        running: false,
                    });
                }
                (line.number, last_file) = (Some(own), file);
            }
            named.push(line);
        }
        named
    }

    /// With no number and no mark.
    pub fn alone(text: Line) -> Self {
        Self {
            breakpoint: None,
            number: None,
            text,
            running: false,
        }
    }

    /// In a frame only the running line has the variables' colours, so that the eye finds it.
    pub(super) fn quiet(self) -> Self {
        if self.running {
            self
        } else {
            Self {
                text: Span::new(self.text.text(), Role::Code).into(),
                ..self
            }
        }
    }

    /// The lines without the indentation that they share.
    pub(super) fn outdented(lines: &[Self]) -> Vec<Self> {
        let indent = |line: &Self| line.text.text().find(|c| c != ' ');
        let shared = lines.iter().filter_map(indent).min().unwrap_or(0);
        lines
            .iter()
            .map(|line| Self {
                text: slice(&line.text, shared, usize::MAX),
                ..*line
            })
            .collect()
    }

    /// Lines of C without the indentation that they share. `running` gets each line's index.
    pub fn cut(
        lines: &[impl AsRef<str>],
        first_number: Option<usize>,
        running: impl Fn(usize) -> bool,
    ) -> Vec<Self> {
        let lines: Vec<String> = lines
            .iter()
            .map(|line| line.as_ref().trim_end().replace('\t', "    "))
            .collect();
        let indents = || {
            lines
                .iter()
                .filter(|line| !line.is_empty())
                .map(|line| line.len() - line.trim_start_matches(' ').len())
        };
        let shared = indents().min().unwrap_or(0);
        // The panel is narrow, so levels of four spaces are drawn as two.
        let squeeze = if indents().all(|indent| (indent - shared).is_multiple_of(4)) {
            2
        } else {
            1
        };
        let cut = |(index, line): (usize, &String)| {
            let text = line.trim_start_matches(' ');
            let indent = (line.len() - text.len()).saturating_sub(shared) / squeeze;
            let text = markup::code(&format!("{}{text}", " ".repeat(indent)));
            Self {
                number: first_number.map(|first| first + index),
                text,
                running: running(index),
                breakpoint: None,
            }
        };
        lines.iter().enumerate().map(cut).collect()
    }
}

/// Code with its running line marked, scrolled to keep that line in `height`.
pub(crate) fn lay_out(lines: &[CodeLine], width: usize, height: usize) -> Vec<Line> {
    let digits = lines
        .last()
        .and_then(|line| line.number)
        .map_or(0, |number| number.to_string().len());
    let mut rows = Vec::new();
    let mut running = None;
    for line in lines {
        let first_row = rows.len();
        let mut gutter = match (line.running, line.breakpoint) {
            (true, Some(true)) => Line::plain(">").strong().then(Span::new("*", Role::Bad)),
            (false, Some(true)) => Line::plain(" ").then(Span::new("*", Role::Bad)),
            (true, _) => Line::plain("> ").strong(),
            (false, _) => Line::plain("  "),
        };
        if let Some(number) = line.number {
            gutter.push(Span::new(format!("{number:>digits$} "), Role::Faint));
        }
        let text = if line.running {
            line.text.clone().strong()
        } else {
            line.text.clone()
        };
        if gutter.width() + text.width() <= width {
            rows.push(gutter.then(text));
        } else {
            let whole = text.text();
            let indent = whole.len() - whole.trim_start_matches(' ').len();
            // What runs over is indented further, so that it does not read as a new statement.
            let gutter = gutter.then(Span::spaces(indent.min(width / 4)));
            let (mut prefix, hanging) = (Some(gutter.clone()), gutter.width() + 2);
            let text = slice(&text, indent, whole.len());
            let fits_now = gutter.width() + text.width() <= width;
            let parts = if fits_now {
                vec![text]
            } else {
                wrap(&text, width.saturating_sub(hanging))
            };
            rows.extend(parts.into_iter().map(|part| {
                prefix
                    .take()
                    .unwrap_or_else(|| Span::spaces(hanging).into())
                    .then(part)
            }));
        }
        if line.running {
            running = Some((running.map_or(first_row, |(first, _)| first), rows.len()));
        }
    }
    // It moves by half a panel and only when it must, so that most steps leave it still.
    let (running_from, running_to) = running.unwrap_or_default();
    let first = running_to
        .saturating_sub(height)
        .next_multiple_of(height.div_ceil(2).max(1));
    let first = first
        .min(running_from)
        .min(rows.len().saturating_sub(height));
    rows.into_iter().skip(first).take(height).collect()
}
