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
            Event::Code(code) => reader.add(
                match code
                    .strip_prefix('=')
                    .filter(|name| name.starts_with(|c: char| c.is_ascii_lowercase()))
                {
                    Some(value) => compute(value, place.start),
                    None => markup::backticked(&code, lang),
                },
            ),
            Event::SoftBreak => reader.soft_break = true,
            Event::HardBreak => reader.end_paragraph(),
            _ => {}
        }
    }
    reader.blocks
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
        // Japanese has no spaces, so a line end between two Japanese characters is nothing.
        let before = self
            .line
            .0
            .last()
            .and_then(|span| span.text().chars().last());
        let is_japanese = |c: Option<char>| c.is_some_and(|c| c >= '\u{3000}');
        let after = more.0.first().and_then(|span| span.text().chars().next());
        let joins =
            is_japanese(before) && (is_japanese(after) || matches!(before, Some('。' | '、')));
        if std::mem::take(&mut self.soft_break) && before.is_some() && !joins {
            self.line.push(Span::plain(" "));
        }
        self.line.0.extend(
            if self.emphasis > 0 {
                more.strong()
            } else {
                more
            }
            .0,
        );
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
                    Tag::Item => {
                        let number = self
                            .lists
                            .last_mut()
                            .and_then(Option::as_mut)
                            .map(|next| std::mem::replace(next, *next + 1));
                        self.marker =
                            Some(number.map_or("-".into(), |number| format!("{number}.")));
                    }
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
            TagEnd::TableCell => self
                .rows
                .last_mut()
                .into_iter()
                .for_each(|row| row.push(std::mem::take(&mut self.line))),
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
