//! `String`, `StringBuilder` and `Console`.

use super::formats::{composite, padded};
use super::{Call, numbers};
use crate::c::compiler::builtins::OUTPUT;
use crate::c::compiler::dot_net::Strings;
use crate::c::compiler::instructions::pointer;
use crate::c::compiler::{Program, Scalar, Type};
use crate::c::vm::datum::Datum;
use crate::c::vm::stop::{Ran, Trap};
use crate::c::vm::{FaultKind, Limit, MOST_ELEMENTS};

/// Refuses a string before it is made, if it could never be kept.
fn check_length(bytes: usize) -> Ran<()> {
    if bytes > 8 * MOST_ELEMENTS {
        Err(Trap::Limit(Limit::Memory))
    } else {
        Ok(())
    }
}

fn joined(data: &[Datum], divider: &str) -> Ran<String> {
    check_length(
        data.iter()
            .map(|datum| 8 * datum.size() + divider.len())
            .fold(0, usize::saturating_add),
    )?;
    Ok(data
        .iter()
        .map(Datum::as_text)
        .collect::<Vec<_>>()
        .join(divider))
}

impl Call<'_> {
    pub(super) fn new_string(&mut self, text: &str) -> Ran<i64> {
        self.machine.memory.add_datum(Datum::Text(text.into()))
    }

    /// A string that must not be null.
    fn string(&mut self, position: usize) -> Ran<String> {
        match self.datum(position)? {
            Datum::Null => Err(self.null_handle()),
            datum => Ok(datum.as_text()),
        }
    }

    /// A string or a character. In .NET a `char` is a number, but where only these two are taken it is converted.
    fn piece(&mut self, position: usize) -> Ran<String> {
        match self.datum(position)? {
            Datum::Number(unit, _) => Ok(Datum::Number(unit, Scalar::WideChar).as_text()),
            datum => Ok(datum.as_text()),
        }
    }

    fn format_from(&mut self, position: usize) -> Ran<String> {
        composite(&self.string(position)?, &self.data_from(position + 1)?)
    }

    pub(super) fn string_function(&mut self, function: Strings) -> Ran<i64> {
        let text = match function {
            Strings::Parse => {
                return numbers::parse(
                    &self.datum(0)?.as_text(),
                    self.result.scalar().unwrap_or(Scalar::Int),
                    10,
                );
            }
            Strings::TryParse => return self.try_parse(),
            Strings::Convert => return self.convert_datum(),
            Strings::Equal => return Ok((self.datum(0)? == self.datum(1)?).into()),
            Strings::IsEmpty => return Ok(self.datum(0)?.as_text().is_empty().into()),
            Strings::Length => return Ok(self.string(0)?.encode_utf16().count() as i64),
            Strings::At => return self.character_at(),
            Strings::Contains => return Ok(self.string(0)?.contains(&self.string(1)?).into()),
            Strings::IndexOf => {
                let text = self.string(0)?;
                return Ok(text
                    .find(&self.piece(1)?)
                    .map_or(-1, |at| text[..at].encode_utf16().count() as i64));
            }
            Strings::Split => return self.split(),
            Strings::Append | Strings::AppendLine | Strings::AppendFormat | Strings::Clear => {
                return self.build(function);
            }
            Strings::Write | Strings::WriteLine => {
                return self.write_to_console(function == Strings::WriteLine);
            }
            Strings::ReadLine => match self.typed_line()? {
                Some(line) => self.program.dialect.decode(&line),
                None => {
                    self.machine.world.wanted_input = true;
                    return Ok(0);
                }
            },
            Strings::Of => match self.datum(0)? {
                Datum::Null => return Err(self.null_handle()),
                datum => datum.formatted(&self.datum(1)?.as_text())?,
            },
            Strings::InRadix => match (self.datum(0)?, self.radix(1)?) {
                (Datum::Number(value, _), 2) => format!("{:b}", value as i32),
                (Datum::Number(value, _), 8) => format!("{:o}", value as i32),
                (Datum::Number(value, _), 16) => format!("{:x}", value as i32),
                (datum, _) => datum.as_text(),
            },
            Strings::Concat => joined(&self.data_from(0)?, "")?,
            Strings::Join => joined(&self.elements_as_data(1)?, &self.datum(0)?.as_text())?,
            Strings::Format => self.format_from(0)?,
            // A number is only the room to start with.
            Strings::NewBuilder if self.kinds.first().and_then(Type::scalar).is_some() => {
                String::new()
            }
            Strings::NewBuilder => self.datum(0)?.as_text(),
            Strings::Substring => {
                let units: Vec<u16> = self.string(0)?.encode_utf16().collect();
                let rest = &units[self.within(1, 0..=units.len())?..];
                let length = if self.optional(2).is_some() {
                    self.within(2, 0..=rest.len())?
                } else {
                    rest.len()
                };
                String::from_utf16_lossy(&rest[..length])
            }
            Strings::Trim => self.string(0)?.trim().into(),
            Strings::ToUpper => self.string(0)?.to_uppercase(),
            Strings::ToLower => self.string(0)?.to_lowercase(),
            Strings::PadLeft | Strings::PadRight => {
                let width = self.within(1, 0..=i32::MAX as usize)? as i64;
                let fill = if self.optional(2).is_some() {
                    self.piece(2)?
                } else {
                    " ".into()
                };
                padded(
                    &self.string(0)?,
                    if function == Strings::PadLeft {
                        width
                    } else {
                        -width
                    },
                    &fill,
                )?
            }
            Strings::Replace => {
                let (text, old, new) = (self.string(0)?, self.piece(1)?, self.piece(2)?);
                if old.is_empty() {
                    return Err(self.bad_argument());
                }
                check_length(text.matches(&old).count().saturating_mul(new.len()))?;
                text.replace(&old, &new)
            }
        };
        self.machine.bulk += text.len() as u64 / 8;
        self.new_string(&text)
    }

    fn character_at(&mut self) -> Ran<i64> {
        let text = self.string(0)?;
        match text.encode_utf16().nth(self.count(1)) {
            Some(unit) => Ok(unit.into()),
            None => {
                let name = self
                    .machine
                    .subject()
                    .rsplit_once('[')
                    .map_or(String::new(), |(name, _)| name.into());
                Err(FaultKind::Index {
                    name,
                    index: self.argument(1),
                    length: text.encode_utf16().count(),
                    dimension: 0,
                }
                .into())
            }
        }
    }

    fn split(&mut self) -> Ran<i64> {
        let text = self.string(0)?;
        let dividers = (1..self.kinds.len())
            .map(|position| self.piece(position))
            .collect::<Ran<String>>()?;
        let parts: Vec<&str> = text.split(|c| dividers.contains(c)).collect();
        let array = self.new_array(Program::STRINGS, &[parts.len() as i64])?;
        for (index, part) in parts.into_iter().enumerate() {
            let part = self.new_string(part)?;
            self.machine.memory.slots[pointer::slot(pointer::tag(array))]
                .elements
                .replace(index, part);
        }
        Ok(array)
    }

    fn build(&mut self, function: Strings) -> Ran<i64> {
        let old = self.string(0)?;
        let text = match function {
            Strings::Clear => String::new(),
            Strings::AppendFormat => old + &self.format_from(1)?,
            Strings::AppendLine => old + &self.datum(1)?.as_text() + "\r\n",
            _ => old + &self.datum(1)?.as_text(),
        };
        let builder = self.argument(0);
        self.machine
            .memory
            .set_datum(builder, Datum::Text(text.into()))
            .map(|()| builder)
    }

    fn write_to_console(&mut self, ends_line: bool) -> Ran<i64> {
        let mut text = if self.kinds.len() > 1 {
            self.format_from(0)?
        } else {
            self.datum(0)?.as_text()
        };
        text.extend(ends_line.then_some('\n'));
        let bytes = self.program.dialect.encode(&text.replace("\r\n", "\n"));
        self.send(OUTPUT, &bytes).map(|_| 0)
    }
}
