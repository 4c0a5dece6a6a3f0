//! The C library and the streams of C++, on a world of their own: no real file, process or clock is ever reached.

mod binary;
mod chance;
mod clock;
mod console;
mod copies;
mod descriptors;
mod disk;
mod dot_net;
mod files;
mod format;
mod harness;
mod heap;
mod items;
mod numbers;
mod print;
mod scan;
mod streams;
mod style;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) use items::is_blank;

use super::elements::Elements;
use super::memory::if_set;
use super::observer::Listener;
use super::stop::{Ran, Trap};
use super::{Element, FaultKind, Limit, Machine, PointerProblem, Setting, Write};
use crate::c::compiler::builtins::{Builtin, ERRORS, Files, INPUT, OUTPUT, RAND_MAX};
use crate::c::compiler::instructions::{Op, UNSET, pointer};
use crate::c::compiler::{Dialect, Program, Scalar, Type, arithmetic};

/// A call takes about as long as copying this many elements. Printing and work on memory count their own.
const COST_OF_A_CALL: u64 = 24;

/// All that the library remembers between calls.
#[derive(Clone, Debug)]
pub(super) struct World {
    pub random: u32,
    pub form: Arc<dot_net::Form>,
    pub display_version: u64,
    pub uses_chance: bool,
    pub output_length: u64,
    pub wanted_input: bool,
    /// The places that `scanf` has left unset, and the word of the input that stopped it.
    pub unread: Arc<BTreeMap<i64, Arc<str>>>,
    pub has_read_the_seed: bool,
    seed: u32,
    /// How many numbers `random_device` has given.
    device_draws: u32,
    clock: clock::Clock,
    input: Arc<Vec<u8>>,
    more_input: bool,
    /// How much of that has been read.
    typed_read: usize,
    streams: streams::Streams,
    /// The stream of each of POSIX's descriptors, or 0.
    descriptors: Vec<i64>,
    pub disk: disk::Disk,
    pub may_use_files: bool,
    /// The board that a harness has read.
    givens: Arc<[u8]>,
    /// `errno`.
    last_error: i64,
    /// Where `strtok` goes on.
    next_token: i64,
    dialect: Dialect,
    keyboard: console::Keyboard,
    /// Of standard output and standard error.
    screens: [console::Screen; 2],
    /// The first bytes of a character that `feed` has not been given all of.
    unfinished: Vec<u8>,
}

impl World {
    pub fn new(setting: &Setting, program: &Program) -> Self {
        let opens_file = |op| matches!(op, Op::Library { function, .. } if function.opens_file());
        let mut world = Self {
            random: 1,
            form: Arc::default(),
            display_version: 0,
            uses_chance: false,
            output_length: 0,
            wanted_input: false,
            unread: Arc::default(),
            has_read_the_seed: false,
            seed: setting.seed,
            device_draws: 0,
            clock: clock::Clock::default(),
            input: Arc::default(),
            more_input: setting.more_input,
            typed_read: 0,
            streams: streams::Streams::default(),
            descriptors: vec![INPUT, OUTPUT, ERRORS],
            disk: disk::Disk::default(),
            may_use_files: program.code.iter().any(|one| opens_file(one.op)),
            givens: Arc::default(),
            last_error: 0,
            next_token: 0,
            dialect: program.dialect,
            keyboard: console::Keyboard::default(),
            screens: Default::default(),
            unfinished: Vec::new(),
        };
        world.add_input(&setting.input);
        world
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.more_input = !bytes.is_empty();
        self.add_input(bytes);
    }

    fn add_input(&mut self, bytes: &[u8]) {
        let input = Arc::make_mut(&mut self.input);
        if self.dialect == Dialect::Gcc {
            return input.extend(bytes);
        }
        let bytes = [&std::mem::take(&mut self.unfinished), bytes].concat();
        for chunk in bytes.utf8_chunks() {
            input.append(&mut self.unfinished);
            input.extend(self.dialect.encode(chunk.valid()));
            self.unfinished = chunk.invalid().into();
        }
    }

    pub fn input_read(&self) -> usize {
        self.typed_read
    }

    pub fn repeats(&self, earlier: &Self) -> bool {
        let state = |world: &Self| {
            (
                (world.random, world.device_draws),
                world.clock.last_read,
                world.last_error,
                world.next_token,
                world.keyboard,
            )
        };
        state(self) == state(earlier)
            && self.form == earlier.form
            && self.streams == earlier.streams
            && self.disk == earlier.disk
    }
}

/// One call of the library.
struct Call<'a> {
    machine: &'a mut Machine,
    program: &'a Program,
    listener: &'a mut dyn Listener,
    /// Where the arguments start in the stack.
    first: usize,
    kinds: &'a [Type],
    result: &'a Type,
}

impl Machine {
    /// `signature` has the types of the arguments, and then that of the result.
    pub(super) fn call_library(
        &mut self,
        function: Builtin,
        first: usize,
        signature: &[Type],
        listener: &mut dyn Listener,
    ) -> Ran<()> {
        let (program, reader) = (self.program.clone(), self.world.streams.input().reader);
        let (kinds, result) = (
            &signature[..signature.len() - 1],
            &signature[signature.len() - 1],
        );
        match (Call {
            machine: self,
            program: &program,
            listener,
            first,
            kinds,
            result,
        })
        .carry_out(function)
        {
            Ok(value) => self.stack[first] = value,
            Err(trap) => {
                if matches!(trap, Trap::NeedsInput) {
                    self.world.streams.input().reader = reader;
                }
                return Err(trap);
            }
        }
        Ok(())
    }
}

impl<'a> Call<'a> {
    fn carry_out(&mut self, function: Builtin) -> Ran<i64> {
        if self.kinds.first() == Some(&Type::Stream) && function != Builtin::File(Files::Redirect) {
            self.machine.stack[self.first] = self.machine.world.streams.target(self.argument(0));
        }
        let first = self.argument(0);
        if !matches!(function, Builtin::Print(_) | Builtin::Memory(_)) {
            self.machine.bulk += COST_OF_A_CALL;
        }
        let (effort, world) = (self.machine.effort(), &mut self.machine.world);
        Ok(match function {
            Builtin::Print(printer) => self.print(printer)?,
            Builtin::Scan(scanner) => self.scan(scanner)?,
            Builtin::Text(function) => self.text_function(function)?,
            Builtin::Memory(function) => self.memory_function(function)?,
            Builtin::Items(function) => self.items(function)?,
            Builtin::Chance(function) => self.chance(function)?,
            Builtin::Maths(function) => match (
                numbers::maths(function, first, self.argument(1)),
                self.result,
            ) {
                (result, Type::Scalar(Scalar::Float)) => {
                    arithmetic::convert(result, Scalar::Double, Scalar::Float)?
                }
                (result, _) => result,
            },
            Builtin::Character(function) => numbers::character(function, first),
            Builtin::Rand => {
                (world.random, world.uses_chance) = (
                    world.random.wrapping_mul(214_013).wrapping_add(2_531_011),
                    true,
                );
                i64::from(world.random >> 16) & RAND_MAX
            }
            Builtin::Srand => {
                world.random = first as u32;
                0
            }
            Builtin::Time => {
                world.has_read_the_seed = true;
                let now = i64::from(world.seed) + world.clock.seconds(effort);
                if first != 0 {
                    self.write_number(first, now, Scalar::Long)?;
                }
                now
            }
            Builtin::Clock => world.clock.milliseconds(effort),
            Builtin::Sleep(unit) => {
                world.clock.sleep(first, unit);
                0
            }
            Builtin::Console(function) => self.console(function)?,
            Builtin::Net(function) => self.dot_net(function)?,
            Builtin::Ticks => self.tick_count().into(),
            Builtin::Exit => return Err(Trap::Exit(first as i32)),
            Builtin::ReadBoard => self.read_board()?,
            Builtin::Given => world
                .givens
                .get(first as usize)
                .map_or(0, |&value| value.into()),
            Builtin::File(function) => self.file_function(function)?,
            Builtin::Assert if first == 0 => return Err(FaultKind::Assertion.into()),
            Builtin::Assert | Builtin::Nothing => 0,
        })
    }

    fn argument(&self, position: usize) -> i64 {
        self.optional(position).unwrap_or(0)
    }

    fn optional(&self, position: usize) -> Option<i64> {
        (position < self.kinds.len()).then(|| self.machine.stack[self.first + position])
    }

    /// An argument that counts something. One too large to be true stays too large.
    fn count(&self, position: usize) -> usize {
        self.argument(position).try_into().unwrap_or(usize::MAX)
    }

    /// The elements of the object that `start` is in, and its index among them. It may stand at the end.
    fn elements_at(&self, start: i64) -> Ran<(&Elements, usize)> {
        let slot = self
            .machine
            .memory
            .object(start)
            .map_err(|problem| self.machine.pointer_fault(start, problem))?;
        match usize::try_from(pointer::offset(start)) {
            Ok(index) if index <= slot.elements.len() => Ok((&slot.elements, index)),
            _ => Err(self.outside(start)),
        }
    }

    /// The elements from `start` to the end of its object.
    fn elements_from(&self, start: i64) -> Ran<impl ExactSizeIterator<Item = i64>> {
        let (elements, first) = self.elements_at(start)?;
        Ok((first..elements.len()).map(|index| elements.get(index).unwrap_or(UNSET)))
    }

    fn outside(&self, start: i64) -> Trap {
        self.machine.pointer_fault(start, PointerProblem::Outside)
    }

    /// The type of the element at `start`, and how many bytes of its object come before it.
    fn kind_at(&self, start: i64) -> Ran<(&'a Type, usize)> {
        self.elements_at(start)?;
        let unit = self.machine.memory.slots[pointer::slot(pointer::tag(start))].unit;
        Ok(self
            .program
            .structures
            .element(self.program.unit(unit), pointer::offset(start) as usize))
    }

    /// The string at `start`, or its first `most` bytes.
    fn text_up_to(&mut self, start: i64, most: usize) -> Ran<Vec<u8>> {
        let ((elements, first), mut text) = (self.elements_at(start)?, Vec::new());
        while text.len() < most {
            match elements.get(first + text.len()) {
                Some(0) => break,
                Some(UNSET) => return Err(self.machine.unset_fault(start + text.len() as i64)),
                Some(character) => text.push(character as u8),
                None if text.is_empty() => return Err(self.outside(start)),
                None => return Err(self.machine.pointer_fault(start, PointerProblem::NoEnd)),
            }
        }
        self.machine.bulk += text.len() as u64;
        Ok(text)
    }

    fn text(&mut self, position: usize) -> Ran<Vec<u8>> {
        if self.kinds.get(position).is_some_and(Type::is_text) {
            return self.string_at(position);
        }
        self.text_up_to(self.argument(position), usize::MAX)
    }

    /// Writes all of `values` from `start` on, or else nothing.
    fn write_all(&mut self, start: i64, values: impl ExactSizeIterator<Item = i64>) -> Ran<()> {
        if self.elements_from(start)?.len() < values.len() {
            return Err(self.outside(start));
        }
        let first = Element::at(start).ok_or_else(|| self.outside(start))?;
        let is_heard = self.listener.hears_memory();
        self.machine.bulk += values.len() as u64;
        let owns = self.machine.memory.slots[pointer::slot(first.object.0)].owns;
        for (index, new) in (first.index..).zip(values) {
            let memory = &mut self.machine.memory;
            if owns
                && let Some(held) = memory.owned_at(Element { index, ..first }.pointer())
                && memory.handle_of(held) != new
            {
                memory.release(held);
            }
            let Some(elements) = self.machine.memory.writable(first.object.0) else {
                return Err(self.machine.pointer_fault(start, PointerProblem::Literal));
            };
            let made = elements.made();
            let old = if_set(elements.replace(index, new));
            self.machine.bulk += (elements.made() - made) as u64;
            if is_heard {
                let write = Write {
                    element: Element { index, ..first },
                    old,
                    new: if_set(new),
                    in_bulk: true,
                    is_move: false,
                };
                self.listener.hear_write(self.machine.view(), write);
            }
        }
        Ok(())
    }

    fn scalar_at(&self, start: i64) -> Ran<Scalar> {
        self.kind_at(start)?
            .0
            .scalar()
            .ok_or(Trap::Limit(Limit::Reinterpreted))
    }

    fn write_bytes(&mut self, start: i64, bytes: &[u8]) -> Ran<()> {
        let kind = Some(self.scalar_at(start)?)
            .filter(|kind| kind.is_character())
            .ok_or(Trap::Limit(Limit::Reinterpreted))?;
        self.write_all(
            start,
            bytes
                .iter()
                .map(|&byte| arithmetic::wrap(byte.into(), kind)),
        )
    }

    /// With its closing `\0`.
    fn write_text(&mut self, start: i64, mut text: Vec<u8>) -> Ran<()> {
        if !text.is_empty() && self.elements_from(start)?.len() == text.len() {
            return Err(self.machine.pointer_fault(start, PointerProblem::NoEnd));
        }
        text.push(0);
        self.write_bytes(start, &text)
    }

    fn write_number(&mut self, start: i64, value: i64, kind: Scalar) -> Ran<()> {
        let converted = arithmetic::convert(value, kind, self.scalar_at(start)?)?;
        self.write_all(start, [converted].into_iter())
    }
}
