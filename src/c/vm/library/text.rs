//! `string.h`, and numbers from strings.

use super::Call;
use super::format::bad_directive;
use super::numbers::{is_space, leading_integer, leading_real};
use crate::c::compiler::builtins::Text;
use crate::c::compiler::{Dialect, Scalar, arithmetic};
use crate::c::vm::memory::Origin;
use crate::c::vm::stop::Ran;

impl Call<'_> {
    pub(super) fn text_function(&mut self, function: Text) -> Ran<i64> {
        let (first, second) = (self.argument(0), self.argument(1));
        let most = if self.optional(2).is_some() {
            self.count(2)
        } else {
            usize::MAX
        };
        let found =
            |position: Option<usize>| position.map_or(0, |position| first + position as i64);
        Ok(match function {
            Text::Length => self.text(0)?.len() as i64,
            Text::Compare => self
                .text_up_to(first, most)?
                .cmp(&self.text_up_to(second, most)?) as i64,
            Text::CompareWithoutCase => {
                self.text(0)?
                    .to_ascii_lowercase()
                    .cmp(&self.text(1)?.to_ascii_lowercase()) as i64
            }
            Text::Duplicate => {
                let text = self.text(0)?;
                self.machine.add_text(&text, Origin::Heap)?
            }
            Text::Copy if self.optional(2).is_some() => {
                let mut text = self.text_up_to(second, most)?;
                text.resize(most.min(self.elements_from(first)?.len() + 1), 0);
                self.write_bytes(first, &text).map(|()| first)?
            }
            Text::Copy | Text::Append => self
                .join(function == Text::Append, second, most)
                .map(|()| first)?,
            Text::CopyChecked | Text::AppendChecked => {
                let last = self.kinds.len() - 1;
                if last == 0 || self.kinds[last].pointee().is_none() {
                    return Err(bad_directive(b"%s"));
                }
                self.join(
                    function == Text::AppendChecked,
                    self.argument(last),
                    usize::MAX,
                )
                .map(|()| 0)?
            }
            Text::Find | Text::FindLast => {
                let mut bytes = [self.text(0)?, vec![0]].concat().into_iter();
                let is_it = |byte| byte == second as u8;
                found(if function == Text::Find {
                    bytes.position(is_it)
                } else {
                    bytes.rposition(is_it)
                })
            }
            Text::FindPart => found(memchr::memmem::find(&self.text(0)?, &self.text(1)?)),
            Text::FindAny => {
                let text = self.text(0)?;
                found(
                    Some(span(&text, &self.text(1)?, false))
                        .filter(|&position| position < text.len()),
                )
            }
            Text::Span | Text::SpanWithout => {
                span(&self.text(0)?, &self.text(1)?, function == Text::Span) as i64
            }
            Text::Token => self.token()?,
            Text::ToInteger => self.integer_in_text()?,
            Text::ToReal => arithmetic::bits(self.number_in_text(leading_real)?.unwrap_or(0.0)),
        })
    }

    /// Writes `source` over the first argument, or after it.
    fn join(&mut self, appends: bool, source: i64, most: usize) -> Ran<()> {
        let (kept, text) = (
            if appends { self.text(0)?.len() } else { 0 },
            self.text_up_to(source, most)?,
        );
        self.write_text(self.argument(0) + kept as i64, text)
    }

    fn token(&mut self) -> Ran<i64> {
        let start = Some(self.argument(0))
            .filter(|&start| start != 0)
            .unwrap_or(self.machine.world.next_token);
        if start == 0 {
            return Ok(0);
        }
        let (text, dividers) = (self.text_up_to(start, usize::MAX)?, self.text(1)?);
        let first = span(&text, &dividers, true);
        let end = first + span(&text[first..], &dividers, false);
        self.machine.world.next_token = 0;
        if end < text.len() {
            self.write_bytes(start + end as i64, &[0])?;
            self.machine.world.next_token = start + end as i64 + 1;
        }
        Ok(if first == end {
            0
        } else {
            start + first as i64
        })
    }

    /// What `read` finds in the first argument. The second, if it is given, is told where that ends.
    fn number_in_text<T>(&mut self, read: impl Fn(&[u8]) -> Option<(T, usize)>) -> Ran<Option<T>> {
        let text = self.text(0)?;
        let spaces = text.iter().take_while(|&&byte| is_space(byte)).count();
        let (number, length) = read(&text[spaces..]).unzip();
        let end = length.map_or(0, |length| spaces + length);
        let end_goes_to = self.argument(1);
        if end_goes_to != 0 {
            if self.kind_at(end_goes_to)?.0.pointee().is_none() {
                return Err(self.outside(end_goes_to));
            }
            self.write_all(end_goes_to, [self.argument(0) + end as i64].into_iter())?;
        }
        Ok(number)
    }

    fn integer_in_text(&mut self) -> Ran<i64> {
        let radix = self.optional(2).unwrap_or(10) as u32;
        let number = self
            .number_in_text(|text| leading_integer(text, radix))?
            .unwrap_or(0);
        let kind = self.result.scalar().unwrap_or(Scalar::Long);
        // `atoi` is `strtol` cut down to an `int`.
        let bits = if self.program.dialect == Dialect::Gcc {
            64
        } else {
            8 * kind.bytes()
        };
        let largest = (1i128 << (bits - usize::from(!kind.is_unsigned()))) - 1;
        Ok(arithmetic::wrap(
            number.clamp(-1 << (bits - 1), largest) as i64,
            kind,
        ))
    }
}

/// How many bytes at the start of `text` are in `set`, or are not.
fn span(text: &[u8], set: &[u8], are_in: bool) -> usize {
    let mut is_in = [false; 256];
    set.iter().for_each(|&byte| is_in[usize::from(byte)] = true);
    text.iter()
        .take_while(|&&byte| is_in[usize::from(byte)] == are_in)
        .count()
}
