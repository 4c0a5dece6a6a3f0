//! Output: `printf` and its kin, and `cout`.

use super::Call;
use super::disk::error_text;
use crate::c::compiler::builtins::{ERRORS, OUTPUT, Printer, STYLES};
use crate::c::compiler::{Scalar, Type};
use crate::c::vm::MOST_OUTPUT;
use crate::c::vm::stop::Ran;

/// Making one piece of output takes about as long as copying this many elements.
const COST_OF_PRINTING: u64 = 64;

impl Call<'_> {
    pub(super) fn print(&mut self, printer: Printer) -> Ran<i64> {
        let (first, second) = (self.argument(0), self.argument(1));
        self.machine.bulk += COST_OF_PRINTING;
        let mut result = first;
        let (text, stream) = match printer {
            Printer::Printf => (self.format(0)?, OUTPUT),
            Printer::Fprintf => (self.format(1)?, first),
            Printer::Puts => ([self.text(0)?, vec![b'\n']].concat(), OUTPUT),
            Printer::Perror => (self.error_line()?, ERRORS),
            Printer::Fputs => (self.text(0)?, second),
            Printer::Putchar => (vec![first as u8], OUTPUT),
            Printer::Fputc => (vec![first as u8], second),
            Printer::Insert => (self.inserted()?, first),
            Printer::Sprintf => return self.print_into(1, usize::MAX),
            Printer::Snprintf => return self.print_into(2, self.count(1)),
            Printer::Style if second as usize == STYLES.len() => (vec![b'\n'], first),
            Printer::Style
            | Printer::Width
            | Printer::Fill
            | Printer::Precision
            | Printer::Base => {
                let style = &mut self.stream(first)?.style;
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
        if self.kinds[0] == Type::Stream {
            return self.insert(stream, &text).map(|()| stream);
        }
        Ok(if self.send(stream, &text)? {
            result
        } else {
            -1
        })
    }

    /// What `perror` prints.
    fn error_line(&mut self) -> Ran<Vec<u8>> {
        let mut line = if self.argument(0) == 0 {
            Vec::new()
        } else {
            self.text(0)?
        };
        if !line.is_empty() {
            line.extend(b": ");
        }
        line.extend(error_text(self.machine.world.last_error).bytes());
        line.push(b'\n');
        Ok(line)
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
        let style = self.stream(stream)?.style;
        let text = match &self.kinds[1] {
            Type::Scalar(kind) => style.number(value, *kind),
            Type::Pointer(pointee) if pointee.scalar().is_some_and(Scalar::is_character) => {
                self.text(1)?
            }
            kind if kind.is_text() => self.text(1)?,
            _ if value == 0 => vec![b'0'],
            _ => format!("{value:#x}").into(),
        };
        self.stream(stream)?.style.width = 0;
        let padding = vec![style.fill; style.width.saturating_sub(text.len())];
        Ok(if style.is_left {
            [text, padding]
        } else {
            [padding, text]
        }
        .concat())
    }
}
