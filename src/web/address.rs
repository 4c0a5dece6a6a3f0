//! What follows `#`: the view, in the command line's words. Links and forms both arrive as one.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::input::half_width;
use crate::search::sudoku::Size;
use crate::search::timeline::{BadCondition, Target};
use crate::view::player::Zoom;
use crate::view::render::Lens;
use crate::view::text::{self, Lang, Say, grouped};

/// In bytes. Room for any homework, and well under what browsers take.
pub(super) const LONGEST_ADDRESS: usize = 200_000;

/// Of a link's value, a message shows no more than this.
const MOST_QUOTED: usize = 40;

/// Of a list of names or lines. No window has room for more.
const MOST_ITEMS: usize = 200;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b',')
    .remove(b'=');

/// Its words are taken as they are read, so that those left over can be named.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Address(Vec<(String, String)>);

#[derive(Debug)]
pub(super) enum BadAddress {
    TooLong,
    Unknown {
        word: String,
    },
    NotANumber {
        name: &'static str,
        value: String,
        allowed: RangeInclusive<u64>,
    },
    NotAChoice {
        name: &'static str,
        value: String,
        choices: Vec<&'static str>,
    },
    NotAStep(BadCondition),
    NotLines,
    NotSteps,
    Damaged,
    /// What the link carries is larger than a file may be.
    Swollen,
}

fn quoted(text: &str) -> String {
    crate::input::printable(&text.chars().take(MOST_QUOTED).collect::<String>()).into()
}

impl Address {
    pub fn of(view: &str) -> Self {
        Self::default().with(view, Some(""))
    }

    pub fn parse(text: &str) -> Result<Self, BadAddress> {
        if text.len() > LONGEST_ADDRESS {
            return Err(BadAddress::TooLong);
        }
        let decoded = |part: &str| percent_decode_str(part).decode_utf8_lossy().into_owned();
        let mut words = Vec::new();
        for word in text.split('&').filter(|word| !word.is_empty()) {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            words.push((decoded(name), decoded(value)));
        }
        Ok(Self(words))
    }

    pub fn with(mut self, name: &str, value: Option<impl Display>) -> Self {
        self.0
            .extend(value.map(|value| (name.to_owned(), value.to_string())));
        self
    }

    pub fn with_flag(self, name: &str, is_set: bool) -> Self {
        self.with(name, is_set.then_some(""))
    }

    /// Deflated, with a checksum, so that a link that was cut short is noticed.
    pub fn with_packed(self, name: &str, text: Option<&str>) -> Self {
        let Some(text) = text else {
            return self;
        };
        let deflated = compress_to_vec_zlib(text.as_bytes(), 9);
        self.with(name, Some(URL_SAFE_NO_PAD.encode(deflated)))
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|(key, _)| key != name);
        self
    }

    /// As a field changes it: a blank value takes the word away.
    pub fn replacing(self, name: &str, value: &str) -> Self {
        let value = Some(value.trim()).filter(|value| !value.is_empty());
        self.without(name).with(name, value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(key, _)| key == name)
    }

    pub fn text(&mut self, name: &str) -> Option<String> {
        let at = self.0.iter().position(|(key, _)| key == name)?;
        Some(self.0.remove(at).1)
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.text(name).is_some()
    }

    pub fn number(
        &mut self,
        name: &'static str,
        allowed: RangeInclusive<u64>,
    ) -> Result<Option<u64>, BadAddress> {
        let Some(value) = self.text(name).filter(|value| !value.is_empty()) else {
            return Ok(None);
        };
        let number = Target::number(&value).filter(|number| allowed.contains(number));
        number.map(Some).ok_or(BadAddress::NotANumber {
            name,
            value,
            allowed,
        })
    }

    pub fn cell(&mut self, name: &'static str, size: Size) -> Result<Option<usize>, BadAddress> {
        Ok(self
            .number(name, 0..=size.cells() as u64 - 1)?
            .map(|cell| cell as usize))
    }

    pub fn seed(&mut self) -> Result<Option<u32>, BadAddress> {
        Ok(self
            .number("seed", 0..=u32::MAX.into())?
            .map(|seed| seed as u32))
    }

    pub fn choice<T: Copy>(
        &mut self,
        name: &'static str,
        named: &[(&'static str, T)],
    ) -> Result<Option<T>, BadAddress> {
        let Some(value) = self.text(name) else {
            return Ok(None);
        };
        let plain: String = value.chars().map(half_width).collect();
        let chosen = named
            .iter()
            .find(|choice| choice.0 == plain)
            .map(|choice| Some(choice.1));
        chosen.ok_or_else(|| BadAddress::NotAChoice {
            name,
            value,
            choices: named.iter().map(|choice| choice.0).collect(),
        })
    }

    /// One of the course's lessons.
    pub fn lesson(&mut self) -> Result<Option<String>, BadAddress> {
        let Some(name) = self.text("lesson") else {
            return Ok(None);
        };
        // It becomes part of a link, which must stay inside the site.
        if name.is_empty() || !name.chars().all(|c| c.is_ascii_lowercase() || c == '-') {
            return Err(BadAddress::Unknown {
                word: format!("lesson={name}"),
            });
        }
        Ok(Some(name))
    }

    pub fn size(&mut self) -> Result<Option<Size>, BadAddress> {
        self.choice("size", &Size::NAMED)
    }

    pub fn lines(&mut self) -> Result<Option<RangeInclusive<usize>>, BadAddress> {
        self.text("lines")
            .map(|text| Target::lines(&text).ok_or(BadAddress::NotLines))
            .transpose()
    }

    pub fn at(&mut self) -> Result<Option<String>, BadAddress> {
        let Some(at) = self.text("at") else {
            return Ok(None);
        };
        at.parse::<Target>()
            .map(|_| Some(at))
            .map_err(BadAddress::NotAStep)
    }

    /// `tree` for the whole tree of calls, and `tree=A-B` for that of some steps.
    pub fn tree(&mut self) -> Result<Option<Zoom>, BadAddress> {
        Ok(match self.text("tree").as_deref() {
            None => None,
            Some("") => Some(Zoom::All),
            Some(steps) => Some(Zoom::To(Target::steps(steps).ok_or(BadAddress::NotSteps)?)),
        })
    }

    pub fn with_tree(self, zoom: Option<&Zoom>) -> Self {
        match zoom {
            Some(Zoom::To(steps)) => {
                self.with("tree", Some(format!("{}-{}", steps.start(), steps.end())))
            }
            _ => self.with_flag("tree", zoom.is_some()),
        }
    }

    pub fn with_lens(mut self, lens: &Lens) -> Self {
        for (word, names) in [("show", &lens.pinned), ("hide", &lens.hidden)] {
            for name in names {
                self = self.with(word, Some(name));
            }
        }
        let lines: Vec<String> = lens.breakpoints.iter().map(usize::to_string).collect();
        self.with(
            "break",
            Some(lines.join(",")).filter(|lines| !lines.is_empty()),
        )
    }

    pub fn lens(&mut self) -> Result<Lens, BadAddress> {
        let mut lens = Lens {
            pinned: self.list("show"),
            hidden: self.list("hide"),
            ..Lens::default()
        };
        for line in self.list("break") {
            let line = Self::default()
                .with("break", Some(line))
                .number("break", 1..=u32::MAX.into())?;
            lens.breakpoints.extend(line.map(|line| line as usize));
        }
        Ok(lens)
    }

    /// The word may be repeated, and may hold several items with commas between them.
    fn list(&mut self, name: &str) -> Vec<String> {
        let mut items = Vec::new();
        while let Some(text) = self.text(name) {
            items.extend(
                text.split(',')
                    .filter(|item| !item.is_empty())
                    .map(String::from),
            );
        }
        items.truncate(MOST_ITEMS);
        items
    }

    pub fn packed(&mut self, name: &str, limit: usize) -> Result<Option<String>, BadAddress> {
        let Some(packed) = self.text(name) else {
            return Ok(None);
        };
        let bytes = URL_SAFE_NO_PAD
            .decode(packed)
            .map_err(|_| BadAddress::Damaged)?;
        match decompress_to_vec_zlib_with_limit(&bytes, limit) {
            Ok(bytes) => String::from_utf8(bytes)
                .map(Some)
                .map_err(|_| BadAddress::Damaged),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(BadAddress::Swollen),
            Err(_) => Err(BadAddress::Damaged),
        }
    }

    /// A misspelt word must not be ignored.
    pub fn finish(self) -> Result<(), BadAddress> {
        self.0
            .into_iter()
            .next()
            .map_or(Ok(()), |(word, _)| Err(BadAddress::Unknown { word }))
    }
}

impl Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            if index > 0 {
                formatter.write_str("&")?;
            }
            formatter.write_str(name)?;
            if !value.is_empty() {
                write!(formatter, "={}", utf8_percent_encode(value, ESCAPED))?;
            }
        }
        Ok(())
    }
}

impl Say for BadAddress {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::TooLong | Self::Swollen => lang.link_too_large(),
            Self::Unknown { word } => lang.link_word_unknown(quoted(word)),
            Self::NotANumber {
                name,
                value,
                allowed,
            } => {
                let (least, most) = (grouped(*allowed.start()), grouped(*allowed.end()));
                text::NeedsNumber {
                    name,
                    value: quoted(value),
                    least,
                    most,
                }
                .say(lang)
            }
            Self::NotAChoice {
                name,
                value,
                choices,
            } => text::NeedsChoice {
                name,
                value: quoted(value),
                choices: lang.list(choices),
            }
            .say(lang),
            Self::NotAStep(error) => error.say(lang),
            Self::NotSteps => lang.tree_needs_steps(),
            Self::NotLines => format!("{}: {}", lang.field_lines(), lang.use_line_range()),
            Self::Damaged => lang.link_damaged(),
        }
    }
}
