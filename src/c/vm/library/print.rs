//! Output: `printf` and its kin, and `cout`.

use super::Call;
use crate::c::compiler::builtins::{ERRORS, Printer, STYLES};
use crate::c::compiler::{Dialect, Scalar, Type, arithmetic};
use crate::c::vm::directive::Directive;
use crate::c::vm::stop::{Ran, Trap};
use crate::c::vm::{Limit, MOST_OUTPUT};

/// Making one piece of output takes about as long as copying this many elements.
const COST_OF_PRINTING: u64 = 64;

/// How a stream writes or reads its next value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub width: usize,
    fill: u8,
    precision: usize,
    /// The letters of the `printf` directives that write as it does.
    integers: u8,
    reals: u8,
    is_left: bool,
    is_uppercase: bool,
    spells_truth: bool,
    shows_point: bool,
    shows_plus: bool,
}

impl Default for Style {
    fn default() -> Self {
        let (integers, reals) = (b'd', b'g');
        Self {
            width: 0,
            fill: b' ',
            precision: 6,
            integers,
            reals,
            is_left: false,
            is_uppercase: false,
            spells_truth: false,
            shows_point: false,
            shows_plus: false,
        }
    }
}

impl Style {
    pub fn radix(&self) -> u32 {
        match self.integers {
            b'x' => 16,
            b'o' => 8,
            _ => 10,
        }
    }

    fn set(&mut self, name: &str) {
        match name {
            "left" | "right" => self.is_left = name == "left",
            "fixed" => self.reals = b'f',
            "scientific" => self.reals = b'e',
            "defaultfloat" => self.reals = b'g',
            "showpoint" | "noshowpoint" => self.shows_point = name == "showpoint",
            "showpos" | "noshowpos" => self.shows_plus = name == "showpos",
            "dec" => self.integers = b'd',
            "hex" => self.integers = b'x',
            "oct" => self.integers = b'o',
            "uppercase" | "nouppercase" => self.is_uppercase = name == "uppercase",
            "boolalpha" | "noboolalpha" => self.spells_truth = name == "boolalpha",
            _ => {}
        }
    }

    fn number(&self, value: i64, kind: Scalar) -> Vec<u8> {
        let flags = [
            (b'#', self.shows_point && !kind.is_integer()),
            (b'+', self.shows_plus),
        ];
        let directive = |letter: u8, precision| Directive {
            flags: flags
                .iter()
                .filter(|(_, is_set)| *is_set)
                .map(|(flag, _)| *flag)
                .collect(),
            letter: if self.is_uppercase && letter != b'o' {
                letter.to_ascii_uppercase()
            } else {
                letter
            },
            precision,
            ..Directive::default()
        };
        match kind {
            Scalar::Bool if self.spells_truth => (value != 0).to_string().into(),
            _ if kind.is_character() => vec![value as u8],
            Scalar::Float | Scalar::Double => {
                directive(self.reals, Some(self.precision)).real(arithmetic::real(value))
            }
            _ if self.integers == b'd' => directive(b'd', None).integer(value, kind),
            Scalar::Short => directive(self.integers, None).integer(value, Scalar::UnsignedShort),
            Scalar::Int => directive(self.integers, None).integer(value, Scalar::Unsigned),
            _ => directive(self.integers, None).integer(value, Scalar::UnsignedLong),
        }
    }
}

impl Call<'_> {
    pub(super) fn print(&mut self, printer: Printer) -> Ran<i64> {
        let (first, second) = (self.argument(0), self.argument(1));
        self.machine.bulk += COST_OF_PRINTING;
        let style = self.machine.world.style(first);
        let mut result = first;
        let (text, stream) = match printer {
            Printer::Printf => (self.format(0)?, 0),
            Printer::Fprintf => (self.format(1)?, first),
            Printer::Puts => ([self.text(0)?, vec![b'\n']].concat(), 0),
            Printer::Perror => ([self.text(0)?, vec![b'\n']].concat(), ERRORS),
            Printer::Fputs => (self.text(0)?, second),
            Printer::Putchar | Printer::Fputc => (vec![first as u8], second),
            Printer::Insert => (self.inserted()?, first),
            Printer::Sprintf => return self.print_into(1, usize::MAX),
            Printer::Snprintf => return self.print_into(2, self.count(1)),
            Printer::Style if second as usize == STYLES.len() => (vec![b'\n'], first),
            Printer::Style
            | Printer::Width
            | Printer::Fill
            | Printer::Precision
            | Printer::Base => {
                match printer {
                    Printer::Style => style.set(STYLES[second as usize]),
                    Printer::Width => {
                        style.width = second.clamp(0, MOST_OUTPUT as i64 + 1) as usize
                    }
                    Printer::Fill => style.fill = second as u8,
                    Printer::Base if second == 16 => style.set("hex"),
                    Printer::Base => style.set(if second == 8 { "oct" } else { "dec" }),
                    _ => style.precision = second.try_into().unwrap_or(6),
                }
                return Ok(first);
            }
        };
        if matches!(
            printer,
            Printer::Printf | Printer::Fprintf | Printer::Puts | Printer::Fputs
        ) {
            result = text.len() as i64;
        }
        self.output(&text, stream == ERRORS).map(|()| result)
    }

    pub(super) fn output(&mut self, text: &[u8], is_error: bool) -> Ran<()> {
        let world = &mut self.machine.world;
        let kept = &text[..text.len().min((MOST_OUTPUT - world.output_length) as usize)];
        world.output_length += kept.len() as u64;
        match world.dialect {
            Dialect::Gcc => self.listener.hear_output(kept, is_error),
            Dialect::VisualCpp => {
                let shown = world.screens[usize::from(is_error)].show(kept);
                self.listener.hear_output(&shown, is_error);
            }
        }
        if kept.len() < text.len() {
            Err(Trap::Limit(Limit::Output))
        } else {
            Ok(())
        }
    }

    /// `room` counts the closing `\0`.
    fn print_into(&mut self, format: usize, room: usize) -> Ran<i64> {
        let mut text = self.format(format)?;
        let length = text.len();
        self.machine.bulk += length as u64;
        if room > 0 {
            text.truncate(room - 1);
            self.write_text(self.argument(0), text)?;
        }
        Ok(length as i64)
    }

    fn inserted(&mut self) -> Ran<Vec<u8>> {
        let (stream, value) = (self.argument(0), self.argument(1));
        let style = *self.machine.world.style(stream);
        let text = match &self.kinds[1] {
            Type::Scalar(kind) => style.number(value, *kind),
            Type::Pointer(pointee) if pointee.scalar().is_some_and(Scalar::is_character) => {
                self.text(1)?
            }
            _ if value == 0 => vec![b'0'],
            _ => format!("{value:#x}").into(),
        };
        self.machine.world.style(stream).width = 0;
        let padding = vec![style.fill; style.width.saturating_sub(text.len())];
        Ok(if style.is_left {
            [text, padding]
        } else {
            [padding, text]
        }
        .concat())
    }
}
