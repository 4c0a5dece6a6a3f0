//! Input: `scanf` and its kin, and `cin`. A call that runs out of input is made again from its start when more comes.

use std::sync::Arc;

use super::Call;
use super::format::{bad_directive, digits, size_modifier};
use super::numbers::{is_space, leading_integer, leading_real};
use super::streams::{Medium, Reader};
use crate::c::compiler::builtins::{INPUT, Scanner, mode};
use crate::c::compiler::instructions::UNSET;
use crate::c::compiler::{Dialect, Program, Scalar, Type, arithmetic};
use crate::c::vm::Limit;
use crate::c::vm::memory::Origin;
use crate::c::vm::stop::{Ran, Trap};

const EOF: i64 = -1;
/// No number is longer, and a line of digits read one at a time must not be searched to its end for each.
const LONGEST_NUMBER: usize = 128;
/// More than the cells of any board.
const MOST_UNREAD: usize = 1000;

/// What a stream reads, or the string of `sscanf`.
struct Source {
    bytes: Arc<Vec<u8>>,
    may_grow: bool,
    reader: Reader,
}

impl Source {
    fn peek(&mut self) -> Ran<Option<u8>> {
        let next = self.bytes.get(self.reader.position).copied();
        let next = self.reader.put_back.or(next);
        if next.is_none() && self.may_grow {
            return Err(Trap::NeedsInput);
        }
        self.reader.has_met_end |= next.is_none();
        Ok(next)
    }

    fn take_while(&mut self, most: usize, is_wanted: impl Fn(u8) -> bool) -> Ran<Vec<u8>> {
        let mut taken = Vec::new();
        while taken.len() < most
            && let Some(byte) = self.peek()?.filter(|&byte| is_wanted(byte))
        {
            taken.push(byte);
            self.reader.position += 1;
            self.reader.put_back = None;
        }
        Ok(taken)
    }

    fn next(&mut self) -> Ran<Option<u8>> {
        Ok(self.take_while(1, |_| true)?.pop())
    }

    fn skip_spaces(&mut self) -> Ran<()> {
        self.take_while(usize::MAX, is_space).map(drop)
    }

    /// The number that `read` finds in the next word, of which only that much is taken.
    fn number<T>(
        &mut self,
        most: usize,
        read: impl Fn(&[u8]) -> Option<(T, usize)>,
    ) -> Ran<Option<T>> {
        self.skip_spaces()?;
        let before = self.reader;
        let word = self.take_while(most.min(LONGEST_NUMBER), |byte| !is_space(byte))?;
        let (number, length) = read(&word).unzip();
        // A sign is gone even if no digit follows it.
        let length = length.unwrap_or(usize::from(matches!(word.first(), Some(b'+' | b'-'))));
        if length < word.len() {
            self.reader = Reader {
                position: before.position + length,
                put_back: before.put_back.filter(|_| length == 0),
                ..before
            };
        }
        Ok(number)
    }

    /// Up to `most` bytes of a line, with its `\n`.
    fn line(&mut self, most: usize) -> Ran<Vec<u8>> {
        let mut line = self.take_while(most, |byte| byte != b'\n')?;
        if line.len() < most {
            line.extend(self.next()?);
        }
        Ok(line)
    }
}

impl Call<'_> {
    pub(super) fn scan(&mut self, scanner: Scanner) -> Ran<i64> {
        if scanner == Scanner::Sscanf {
            let mut source = Source {
                bytes: Arc::new(self.text(0)?),
                may_grow: false,
                reader: Reader::default(),
            };
            return self.scan_by_format(&mut source, 1);
        }
        let (first, second) = (self.argument(0), self.argument(1));
        let stream = match scanner {
            Scanner::Poll | Scanner::PollToLeave => {
                return Ok(self.poll(scanner == Scanner::PollToLeave).into());
            }
            Scanner::Discard if first == 0 => return Ok(0),
            Scanner::Discard => return self.discard_typed(first).map(|()| 0),
            Scanner::Ungetc => return self.put_back(second, first),
            Scanner::Putback => return self.put_back(first, second & 0xFF).map(|_| first),
            Scanner::Unget => {
                let reader = &mut self.stream(first)?.reader;
                reader.has_failed |= reader.position == 0;
                reader.position -= usize::from(!reader.has_failed);
                reader.has_met_end = false;
                return Ok(first);
            }
            Scanner::Scanf | Scanner::Gets | Scanner::Key => INPUT,
            Scanner::Fgets | Scanner::GrowingLine => self.argument(2),
            _ => self.optional(0).unwrap_or(INPUT),
        };
        let mut source = self.source(stream)?;
        let only_asks = matches!(
            scanner,
            Scanner::IsAtEnd | Scanner::HasFailed | Scanner::Clear
        );
        // A stream of C++ that has met its end reads no more, even if it has been given a new text.
        if !only_asks && self.kinds.first() == Some(&Type::Stream) && stream != INPUT {
            source.reader.has_failed |= source.reader.has_met_end;
        }
        let result = self.scan_input(scanner, &mut source)?;
        let takes_any_key = matches!(scanner, Scanner::AwaitKey | Scanner::SkipKey);
        let needed_more = source.reader.has_met_end
            && !takes_any_key
            && !matches!(scanner, Scanner::Scanf | Scanner::Fscanf if result > 0);
        if !matches!(scanner, Scanner::IsAtEnd | Scanner::HasFailed) {
            let counted = self.stream(stream)?.last_read;
            self.keep_reader(stream, source.reader, needed_more)?;
            if scanner == Scanner::Clear {
                self.stream(stream)?.last_read = counted;
            }
        }
        Ok(result)
    }

    fn source(&mut self, number: i64) -> Ran<Source> {
        let world = &mut self.machine.world;
        let stream = world.streams.get(number, &self.machine.memory)?;
        let bytes = match &stream.medium {
            _ if stream.mode & mode::READ == 0 => Arc::default(),
            Medium::Keyboard => world.input.clone(),
            Medium::File(key) => world.disk.file(key).bytes().clone(),
            Medium::Text { buffer, .. } => buffer.bytes.clone(),
            Medium::Closed | Medium::Screen { .. } => Arc::default(),
        };
        Ok(Source {
            bytes,
            may_grow: world.more_input && matches!(stream.medium, Medium::Keyboard),
            reader: stream.reader,
        })
    }

    fn keep_reader(&mut self, number: i64, reader: Reader, needed_more: bool) -> Ran<()> {
        let world = &mut self.machine.world;
        let stream = world.streams.get(number, &self.machine.memory)?;
        let taken = reader.position.saturating_sub(stream.reader.position);
        stream.reader = reader;
        stream.last_read = taken;
        match &stream.medium {
            Medium::Keyboard => {
                world.typed_read = reader.position;
                world.wanted_input |= needed_more;
                return Ok(());
            }
            Medium::File(key) => world.disk.file(key).note_read(reader.position, needed_more),
            _ => {}
        }
        // Unlike the keyboard, it can be read again and again.
        self.machine.bulk += taken as u64;
        Ok(())
    }

    pub(super) fn take_bytes(&mut self, stream: i64, most: usize) -> Ran<Vec<u8>> {
        let mut source = self.source(stream)?;
        let bytes = source.take_while(most, |_| true)?;
        self.keep_reader(stream, source.reader, bytes.is_empty() && most > 0)?;
        Ok(bytes)
    }

    /// The next line of the input, without its end. `None` if there is no more.
    pub(super) fn typed_line(&mut self) -> Ran<Option<Vec<u8>>> {
        let mut source = self.source(INPUT)?;
        let before = source.reader;
        let mut line = source.line(usize::MAX)?;
        let position = source.reader.position;
        self.keep_reader(INPUT, Reader { position, ..before }, false)?;
        let is_there = !line.is_empty();
        line.pop_if(|last| *last == b'\n');
        Ok(is_there.then_some(line))
    }

    /// What Visual C++ does for `fflush(stdin)`. A line that nothing has been read of has not been typed yet.
    pub(super) fn discard_typed(&mut self, stream: i64) -> Ran<()> {
        if self.stream(stream)?.medium != Medium::Keyboard || self.program.dialect == Dialect::Gcc {
            return Ok(());
        }
        let Source {
            bytes, mut reader, ..
        } = self.source(stream)?;
        let (read, rest) = bytes.split_at(reader.position);
        if read.last().is_some_and(|&last| last != b'\n') {
            reader.position += memchr::memchr(b'\n', rest).map_or(rest.len(), |end| end + 1);
            reader.put_back = None;
        }
        self.keep_reader(stream, reader, false)
    }

    fn put_back(&mut self, stream: i64, character: i64) -> Ran<i64> {
        let Source {
            bytes, mut reader, ..
        } = self.source(stream)?;
        let (byte, is_typed) = (
            character as u8,
            self.stream(stream)?.medium == Medium::Keyboard,
        );
        match reader.position.checked_sub(1) {
            _ if character == EOF || reader.put_back.is_some() => return Ok(EOF),
            Some(last) => {
                reader.position = last;
                reader.put_back = (bytes.get(last) != Some(&byte)).then_some(byte);
            }
            None if !is_typed || bytes.first() == Some(&byte) && bytes.len() > 1 => return Ok(EOF),
            None => Arc::make_mut(&mut self.machine.world.input).insert(0, byte),
        }
        reader.has_met_end = false;
        self.keep_reader(stream, reader, false).map(|()| character)
    }

    fn scan_input(&mut self, scanner: Scanner, source: &mut Source) -> Ran<i64> {
        let first = self.argument(0);
        Ok(match scanner {
            Scanner::Scanf => self.scan_by_format(source, 0)?,
            Scanner::Fscanf => self.scan_by_format(source, 1)?,
            Scanner::Getchar | Scanner::AwaitKey | Scanner::Key => match source.next()? {
                Some(b'\n')
                    if scanner == Scanner::Key && self.program.dialect == Dialect::VisualCpp =>
                {
                    b'\r'.into()
                }
                key => key.map_or(EOF, i64::from),
            },
            Scanner::Fgets | Scanner::Gets => {
                let mut line = source.line(if scanner == Scanner::Fgets {
                    self.count(1).saturating_sub(1)
                } else {
                    usize::MAX
                })?;
                if line.is_empty() {
                    return Ok(0);
                }
                line.pop_if(|last| *last == b'\n' && scanner == Scanner::Gets);
                self.write_text(first, line).map(|()| first)?
            }
            Scanner::GrowingLine => self.growing_line(source)?,
            Scanner::SkipSpaces => source.skip_spaces().map(|()| first)?,
            Scanner::IsAtEnd => source.reader.has_met_end.into(),
            Scanner::HasFailed => source.reader.has_failed.into(),
            Scanner::Clear => {
                self.stream(first)?.is_bad = false;
                source.reader = Reader {
                    position: source.reader.position,
                    ..Reader::default()
                };
                0
            }
            Scanner::Extract | Scanner::GetInto if source.reader.has_failed => UNSET,
            Scanner::Get | Scanner::Peek if source.reader.has_failed => EOF,
            _ if source.reader.has_failed => first,
            _ => self.scan_stream(scanner, source)?,
        })
    }

    /// `getline(&line, &room, file)`.
    fn growing_line(&mut self, source: &mut Source) -> Ran<i64> {
        let (line, holder) = (source.line(usize::MAX)?, self.argument(0));
        let length = line.len();
        if length == 0 {
            return Ok(EOF);
        }
        let held = self.elements_from(holder)?.next();
        let mut text = held
            .filter(|&text| text != UNSET)
            .ok_or_else(|| self.machine.unset_fault(holder))?;
        if text == 0 || self.elements_from(text)?.len() <= length {
            self.free(text)?;
            let room = (length + 1).max(120);
            text = self
                .machine
                .memory
                .allocate(room, UNSET, Program::CHARACTERS, Origin::Heap)?;
            self.write_all(holder, [text].into_iter())?;
            self.write_number(self.argument(1), room as i64, Scalar::Long)?;
        }
        self.write_text(text, line).map(|()| length as i64)
    }

    /// What a stream of C++ does while it has not failed.
    fn scan_stream(&mut self, scanner: Scanner, source: &mut Source) -> Ran<i64> {
        let (stream, second) = (self.argument(0), self.argument(1));
        let style = self.stream(stream)?.style;
        if matches!(scanner, Scanner::Extract | Scanner::ExtractWord) && style.skips_spaces {
            source.skip_spaces()?;
        }
        let next = source.peek()?;
        source.reader.has_failed = next.is_none()
            && !matches!(scanner, Scanner::Peek | Scanner::Ignore | Scanner::SkipKey);
        match (scanner, self.result.scalar()) {
            (Scanner::Peek, _) => return Ok(next.map_or(EOF, i64::from)),
            (Scanner::Get | Scanner::SkipKey, _) => {
                return Ok(source.next()?.map_or(EOF, i64::from));
            }
            (Scanner::Extract | Scanner::GetInto, _) if next.is_none() => return Ok(UNSET),
            (Scanner::Extract | Scanner::GetInto, Some(kind))
                if kind.is_character() || scanner == Scanner::GetInto =>
            {
                return Ok(arithmetic::convert(
                    source.next()?.unwrap_or(0).into(),
                    Scalar::Int,
                    kind,
                )?);
            }
            (Scanner::Extract, Some(kind)) if kind.is_integer() => {
                let number =
                    source.number(usize::MAX, |word| leading_integer(word, style.radix()))?;
                let (value, fits) = number.map_or((0, false), |number| nearest_in(kind, number));
                source.reader.has_failed = !fits;
                return Ok(value);
            }
            (Scanner::Extract, Some(kind)) => {
                let number = number_of(source, usize::MAX, kind, 10)?;
                source.reader.has_failed = number.is_none();
                return Ok(number.unwrap_or(0));
            }
            (Scanner::ExtractWord, _) if next.is_some() => {
                let most = match style.width {
                    0 => usize::MAX,
                    width => width - usize::from(!self.kinds[1].is_text()),
                };
                let word = source.take_while(most, |byte| !is_space(byte))?;
                match self.kinds[1].is_text() {
                    true => self.set_string(1, &word)?,
                    false => self.write_text(second, word)?,
                }
                self.stream(stream)?.style.width = 0;
            }
            (Scanner::Getline | Scanner::GetText, _) => {
                let last = self.optional(3).map_or(b'\n', |last| last as u8);
                let line =
                    source.take_while(self.count(2).saturating_sub(1), |byte| byte != last)?;
                source.reader.has_failed |= match scanner {
                    Scanner::GetText => line.is_empty(),
                    _ => {
                        source.take_while(1, |byte| byte == last)?.is_empty()
                            && source.peek()?.is_some()
                    }
                };
                self.write_text(second, line)?;
            }
            (Scanner::Line, _) => {
                let last = self.argument(2) as u8;
                let line = source.take_while(usize::MAX, |byte| byte != last)?;
                source.next()?;
                self.set_string(1, &line)?;
            }
            (Scanner::Ignore, _) => {
                let (most, last) = (
                    if self.optional(1).is_some() {
                        self.count(1)
                    } else {
                        1
                    },
                    self.optional(2),
                );
                if source
                    .take_while(most, |byte| Some(byte.into()) != last)?
                    .len()
                    < most
                {
                    source.next()?;
                }
            }
            _ => {}
        }
        Ok(stream)
    }

    fn scan_by_format(&mut self, source: &mut Source, position: usize) -> Ran<i64> {
        let format = self.text(position)?;
        // `scanf_s` is told the room after each string, which the bounds of the array make needless.
        let mut targets = (position + 1..self.kinds.len()).peekable();
        let (mut at, mut stored, start) = (0, 0, source.reader.position);
        while let Some(&byte) = format.get(at) {
            at += 1;
            let matches = match byte {
                _ if is_space(byte) => source.skip_spaces().map(|()| true)?,
                b'%' if format.get(at) == Some(&b'n') => {
                    let target = targets
                        .next()
                        .filter(|&target| self.kinds[target].pointee().is_some())
                        .ok_or_else(|| bad_directive(b"%d"))?;
                    self.write_number(
                        self.argument(target),
                        (source.reader.position - start) as i64,
                        Scalar::Int,
                    )?;
                    at += 1;
                    true
                }
                b'%' if format.get(at) != Some(&b'%') => {
                    let is_kept = format.get(at) != Some(&b'*');
                    let target = if is_kept {
                        Some(targets.next().unwrap_or(usize::MAX))
                    } else {
                        None
                    };
                    let matches = self.convert(source, &format, &mut at, target)?;
                    if matches!(format[at - 1], b's' | b'c' | b']') {
                        targets.next_if(|&next| self.kinds[next].scalar().is_some());
                    }
                    if !matches && !matches!(format[at - 1], b's' | b'c' | b']') {
                        self.note_unread(source, target.into_iter().chain(targets.clone()));
                    }
                    stored += i64::from(matches && is_kept);
                    matches
                }
                _ => {
                    at += usize::from(byte == b'%');
                    !source.take_while(1, |next| next == byte)?.is_empty()
                }
            };
            if !matches {
                return Ok(if stored == 0 && source.peek()?.is_none() {
                    EOF
                } else {
                    stored
                });
            }
        }
        Ok(stored)
    }

    /// Remembers the word at which a number was wanted, for when one of the `targets` is found to be unset.
    fn note_unread(&mut self, source: &Source, targets: impl Iterator<Item = usize>) {
        let rest = source.bytes.iter().skip(source.reader.position).copied();
        let word: Vec<u8> = rest
            .take_while(|&byte| !is_space(byte))
            .take(LONGEST_NUMBER)
            .collect();
        if word.is_empty() || self.machine.world.unread.len() > MOST_UNREAD {
            return;
        }
        let word: Arc<str> = self
            .program
            .dialect
            .decode(&word)
            .chars()
            .take(20)
            .collect::<String>()
            .into();
        for target in targets {
            let place = self.argument(target);
            Arc::make_mut(&mut self.machine.world.unread).insert(place, word.clone());
        }
    }

    /// Carries out the directive after the `%` before `*at`, and says whether the input fitted it.
    fn convert(
        &mut self,
        source: &mut Source,
        format: &[u8],
        at: &mut usize,
        target: Option<usize>,
    ) -> Ran<bool> {
        let start = *at - 1;
        *at += usize::from(target.is_none());
        let width = digits(format, at);
        let (most, (size, _)) = (
            width.unwrap_or(usize::MAX),
            size_modifier(format, at, self.program.dialect),
        );
        let letter = *format
            .get(*at)
            .ok_or_else(|| bad_directive(&format[start..]))?;
        *at += 1;
        let set = if letter == b'[' {
            character_set(format, at).ok_or_else(|| bad_directive(&format[start..]))?
        } else {
            Vec::new()
        };
        let pointee = |target: usize| self.kinds.get(target)?.pointee()?.leaf().scalar();
        let kind = target
            .map(|target| pointee(target).ok_or_else(|| bad_directive(&format[start..*at])))
            .transpose()?;
        if matches!(letter, b'a' | b'A' | b'n' | b'p' | b'm' | b'$') {
            return Err(Trap::Limit(Limit::Format));
        }
        let is_real = b"fegFEG".contains(&letter);
        let suits = |kind: Scalar| match letter {
            _ if is_real => {
                kind == if size == Scalar::Long {
                    Scalar::Double
                } else {
                    Scalar::Float
                }
            }
            b's' | b'[' => kind.is_character(),
            _ => kind.is_integer(),
        };
        if !b"diuxXofegFEGcs[".contains(&letter) || !kind.is_none_or(suits) {
            return Err(bad_directive(&format[start..*at]));
        }
        let pointer = target.map(|target| self.argument(target));
        let text = match letter {
            b'c' => source.take_while(width.unwrap_or(1), |_| true)?,
            b's' => source
                .skip_spaces()
                .and_then(|()| source.take_while(most, |byte| !is_space(byte)))?,
            b'[' => source.take_while(most, |byte| set[usize::from(byte)])?,
            _ => {
                let radix = [(b'i', 0), (b'o', 8), (b'x', 16), (b'X', 16)]
                    .into_iter()
                    .find(|(known, _)| *known == letter);
                let kind = kind.unwrap_or(if is_real {
                    Scalar::Double
                } else {
                    Scalar::Long
                });
                let number = number_of(source, most, kind, radix.map_or(10, |(_, radix)| radix))?;
                pointer.zip(number).map_or(Ok(()), |(pointer, number)| {
                    self.write_number(pointer, number, kind)
                })?;
                return Ok(number.is_some());
            }
        };
        match (pointer, &text[..]) {
            (_, []) => return Ok(false),
            (None, _) => {}
            (Some(pointer), &[only]) if letter == b'c' => {
                self.write_number(pointer, only.into(), Scalar::Int)?
            }
            (Some(pointer), _) if letter == b'c' => self.write_bytes(pointer, &text)?,
            (Some(pointer), _) => self.write_text(pointer, text)?,
        }
        Ok(true)
    }
}

/// What `cin` stores for `number`, and whether it fitted. An unsigned type takes a negative number by wrapping it.
fn nearest_in(kind: Scalar, number: i128) -> (i64, bool) {
    let bits = if kind == Scalar::Bool {
        1
    } else {
        8 * kind.bytes() - usize::from(!kind.is_unsigned())
    };
    let largest = (1i128 << bits) - 1;
    let kept = match kind.is_unsigned() {
        true if number.unsigned_abs() > largest as u128 => largest,
        true => number,
        false => number.clamp(-largest - 1, largest),
    };
    (arithmetic::wrap(kept as i64, kind), kept == number)
}

fn number_of(source: &mut Source, most: usize, kind: Scalar, radix: u32) -> Ran<Option<i64>> {
    if kind.is_integer() {
        let number = source.number(most, |word| leading_integer(word, radix))?;
        return Ok(number.map(|number| arithmetic::wrap(number as i64, kind)));
    }
    let number = source.number(most, leading_real)?;
    Ok(number
        .map(|number| arithmetic::convert(arithmetic::bits(number), Scalar::Double, kind))
        .transpose()?)
}

/// For each byte, whether the `%[…]` whose inside starts at `*at` takes it.
fn character_set(format: &[u8], at: &mut usize) -> Option<Vec<bool>> {
    let is_inverted = format.get(*at) == Some(&b'^');
    let start = *at + usize::from(is_inverted);
    let end = start
        + 1
        + format
            .get(start + 1..)?
            .iter()
            .position(|&byte| byte == b']')?;
    let (mut set, mut rest) = (vec![is_inverted; 256], &format[start..end]);
    while let [first, after @ ..] = rest {
        let (last, after) = if let [b'-', last, after @ ..] = after {
            (last, after)
        } else {
            (first, after)
        };
        (*first..=*last).for_each(|byte| set[usize::from(byte)] = !is_inverted);
        rest = after;
    }
    *at = end + 1;
    Some(set)
}
