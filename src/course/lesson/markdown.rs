//! Markdown to blocks. Raw HTML is only ever text.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::contents::LECTURE;
use crate::course::script::Medium;
use crate::view::render::{Block, CodeLine, Line, Link, Role, Span, WordTable, markup};
use crate::view::text::Lang;

/// `compute` gets each `=name …` code span, without its `=`, and its offset.
pub(super) fn blocks(
    text: &str,
    lang: Lang,
    medium: Medium,
    compute: &mut dyn FnMut(&str, usize) -> Line,
) -> Vec<Block> {
    let mut reader = Reader {
        follows_links: medium == Medium::Web,
        ..Reader::default()
    };
    for (event, place) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Start(tag) => reader.start(tag),
            Event::End(tag) => reader.end(tag),
            Event::Text(text) if let Some(code) = &mut reader.code => code.push_str(&text),
            Event::Text(text) | Event::InlineHtml(text) => {
                reader.add(Line::plain(text.replace('\n', " ")))
            }
            Event::Html(text) => {
                reader.add(Line::plain(text.trim_end().to_owned()));
                reader.soft_break = true;
            }
            Event::Code(code) => match value_in(&code) {
                Some(value) => reader.add(compute(value, place.start)),
                None => reader.add(markup::backticked(&code, lang)),
            },
            Event::SoftBreak => reader.soft_break = true,
            Event::HardBreak => reader.end_paragraph(),
            _ => {}
        }
    }
    reader.blocks
}

/// What follows the `=` of a code span that asks for a value.
fn value_in(code: &str) -> Option<&str> {
    let value = code.strip_prefix('=')?;
    value
        .starts_with(|c: char| c.is_ascii_lowercase())
        .then_some(value)
}

/// Japanese has no spaces, so a line end between two Japanese characters is nothing.
fn needs_space_between(left: &Line, right: &Line) -> bool {
    let Some(before) = left.0.last().and_then(|span| span.text().chars().last()) else {
        return false;
    };
    let after = right.0.first().and_then(|span| span.text().chars().next());
    let is_japanese = |c: char| c >= '\u{3000}';
    let is_inside_japanese = is_japanese(before) && after.is_some_and(is_japanese);
    !is_inside_japanese && !matches!(before, '。' | '、')
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    line: Line,
    soft_break: bool,
    emphasis: usize,
    quotes: usize,
    /// The next number of each open list; `None` for bullets.
    lists: Vec<Option<u64>>,
    marker: Option<String>,
    /// The address of each open link, and how many spans stand before its text.
    links: Vec<(String, usize)>,
    follows_links: bool,
    code: Option<String>,
    rows: Vec<Vec<Line>>,
}

impl Reader {
    fn add(&mut self, more: Line) {
        let follows_line_end = std::mem::take(&mut self.soft_break);
        if follows_line_end && needs_space_between(&self.line, &more) {
            self.line.push(Span::plain(" "));
        }
        let Line(spans) = if self.emphasis > 0 {
            more.strong()
        } else {
            more
        };
        self.line.0.extend(spans);
    }

    /// The bullet or the number of the innermost list's next item.
    fn next_marker(&mut self) -> String {
        let Some(Some(next)) = self.lists.last_mut() else {
            return "-".into();
        };
        let number = *next;
        *next += 1;
        format!("{number}.")
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Emphasis | Tag::Strong => self.emphasis += 1,
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.links.push((dest_url.into_string(), self.line.0.len()))
            }
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            Tag::TableCell => {}
            block => {
                self.end_paragraph();
                match block {
                    Tag::BlockQuote(_) => self.quotes += 1,
                    Tag::CodeBlock(_) => self.code = Some(String::new()),
                    Tag::List(first) => self.lists.push(first),
                    Tag::Item => self.marker = Some(self.next_marker()),
                    _ => {}
                }
            }
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis | TagEnd::Strong => self.emphasis -= 1,
            TagEnd::Link | TagEnd::Image => self.end_link(),
            TagEnd::Heading(level) => self.blocks.push(Block::Heading {
                level: level as usize,
                text: std::mem::take(&mut self.line),
            }),
            TagEnd::CodeBlock => {
                let code = self.code.take().unwrap_or_default();
                self.blocks.push(Block::Code(CodeLine::cut(
                    &code.lines().collect::<Vec<_>>(),
                    None,
                    |_| false,
                )));
            }
            TagEnd::TableCell => {
                if let Some(row) = self.rows.last_mut() {
                    row.push(std::mem::take(&mut self.line));
                }
            }
            TagEnd::Table => {
                let mut rows = std::mem::take(&mut self.rows).into_iter();
                self.blocks.push(Block::WordTable(WordTable {
                    head: rows.next().unwrap_or_default(),
                    rows: rows.collect(),
                }));
            }
            block => {
                self.end_paragraph();
                match block {
                    TagEnd::BlockQuote(_) => self.quotes -= 1,
                    TagEnd::List(_) => _ = self.lists.pop(),
                    _ => {}
                }
            }
        }
    }

    /// Any address but the lecture's is always shown, so a link cannot pretend to lead elsewhere.
    fn end_link(&mut self) {
        let (address, before) = self.links.pop().unwrap_or_default();
        let is_web = ["https://", "http://"]
            .iter()
            .any(|scheme| address.starts_with(scheme));
        let link = |span: Span| {
            if is_web {
                span.leading_to(Link::Web(address.clone()))
            } else {
                span
            }
        };
        let shown = link(Span::new(address.clone(), Role::Link));
        let text = self.line.0.get_mut(before..).unwrap_or_default();
        match text {
            [.., last] if last.text() == address => *last = shown,
            [.., last] if self.follows_links && address == LECTURE && last.link.is_none() => {
                let words = text.iter_mut().filter(|span| span.text() != " ");
                words.for_each(|span| *span = link(span.clone()));
            }
            _ => self
                .line
                .0
                .extend([Span::plain(" ("), shown, Span::plain(")")]),
        }
    }

    fn end_paragraph(&mut self) {
        let text = std::mem::take(&mut self.line);
        if text.0.is_empty() {
            return;
        }
        self.blocks.push(match (self.lists.len(), self.quotes) {
            (0, 0) => Block::Paragraph(text),
            (0, _) => Block::Item {
                depth: 0,
                marker: ">".into(),
                text,
            },
            (lists, _) => Block::Item {
                depth: lists - 1,
                marker: self.marker.take().unwrap_or(" ".into()),
                text,
            },
        });
    }
}
