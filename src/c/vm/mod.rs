//! Runs a compiled program. The machine is a value: a clone is a checkpoint, or a copy to try something on.

mod calls;
mod datum;
mod directive;
mod display;
mod elements;
mod endless;
mod execute;
mod fault_kind;
mod faults;
mod files;
mod library;
mod managed;
mod memory;
mod names;
mod observer;
mod origins;
mod rows;
mod runner;
mod step_code;
mod stop;
mod sweeps;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_dialects;
#[cfg(test)]
mod tests_of_sharing;
#[cfg(test)]
mod tests_of_shortcuts;
mod view;

use std::sync::Arc;

pub(crate) use directive::real_as_text;
pub(crate) use fault_kind::{FaultKind, Limit, PointerProblem};
pub(crate) use files::Written;
pub(crate) use memory::{Element, ObjectId};
pub(crate) use observer::{Observer, Operand, Write};
pub(crate) use runner::{Halt, Runner};
pub(crate) use step_code::StepCode;
pub(crate) use stop::{DEEPEST_CALL, Fault, MOST_ELEMENTS, MOST_OUTPUT, Stop};
pub(crate) use view::{NAMELESS, Object, Value, View};

use super::compiler::instructions::{REGISTERS, UNSET, pointer};
use super::compiler::{FunctionId, Program};
use library::World;
use memory::{Memory, Origin};
use stop::Ran;

/// What a program finds around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setting {
    /// What `time()` returns.
    pub seed: u32,
    /// `argv[1]` and on.
    pub arguments: Vec<String>,
    pub input: Vec<u8>,
    /// At the end of `input` the machine asks for more, instead of giving `EOF`.
    pub more_input: bool,
}

impl Default for Setting {
    fn default() -> Self {
        Self {
            seed: 1,
            arguments: Vec::new(),
            input: Vec::new(),
            more_input: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Frame {
    function: FunctionId,
    /// Its first register in the stack.
    base: usize,
    /// The instruction that called it.
    called_at: usize,
    /// Its first object in `owned`.
    first_owned: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Machine {
    program: Arc<Program>,
    /// The next instruction.
    at: usize,
    /// The registers of all calls. A callee's first are its caller's arguments.
    stack: Vec<i64>,
    /// Never empty: the first is the start-up code.
    frames: Vec<Frame>,
    /// The slots of the calls' objects.
    owned: Vec<usize>,
    memory: Memory,
    world: World,
    /// For each register of the stack, a pointer to the element that its value came from, or 0.
    origins: Vec<i64>,
    steps: u64,
    /// Work that no step accounts for, in elements.
    bulk: u64,
    /// The last step after which large objects had to be shared anew, and their elements.
    last_shared: (u64, usize),
    /// The last step that worked on a container, and `bulk` when it first did.
    bulk_before: (u64, u64),
    end: Option<Stop>,
    /// For each open `call`: how many frames there were, and how the machine had ended.
    interruptions: Vec<(usize, Option<Stop>)>,
}

/// This many elements are filled or copied in the time of one step.
const ELEMENTS_IN_A_STEP: u64 = 4;
/// A large object that was touched within this many steps is taken to be in use.
const RECENT_STEPS: u64 = 100_000;

impl Machine {
    pub fn new(program: Arc<Program>, setting: &Setting) -> Self {
        let world = World::new(setting, &program);
        let mut machine = Self {
            program,
            at: 0,
            stack: vec![0; REGISTERS],
            frames: vec![Frame {
                function: 0,
                base: 0,
                called_at: 0,
                first_owned: 0,
            }],
            owned: Vec::new(),
            memory: Memory::default(),
            world,
            origins: Vec::new(),
            steps: 0,
            bulk: 0,
            last_shared: (0, 0),
            bulk_before: (0, 0),
            end: None,
            interruptions: Vec::new(),
        };
        if machine.load(setting).is_err() {
            let largest = machine
                .program
                .statics
                .iter()
                .max_by_key(|object| object.elements);
            let span = largest
                .and_then(|object| object.variable)
                .map(|id| machine.program.variables[id].span);
            machine.end = Some(Stop::Limit(
                Limit::Memory,
                span.unwrap_or(machine.view().span()),
            ));
        }
        machine
    }

    fn load(&mut self, setting: &Setting) -> Ran<()> {
        let program = self.program.clone();
        for (slot, object) in (0..).zip(&program.statics) {
            let used = self.memory.used;
            match (&object.text, object.variable) {
                (Some(text), _) => self.add_text(text, Origin::Literal)?,
                (None, variable) => self.memory.allocate(
                    object.elements,
                    0,
                    object.unit,
                    variable.map_or(Origin::Literal, Origin::Variable),
                )?,
            };
            // What empty containers share is none of the program's memory.
            if matches!(slot, Program::NO_ITEMS | Program::NO_TEXT) {
                self.memory.used = used;
            }
        }
        let words = ["program"]
            .into_iter()
            .chain(setting.arguments.iter().map(String::as_str));
        let words = words
            .map(|word| self.add_text(word.as_bytes(), Origin::Argument))
            .collect::<Ran<Vec<_>>>()?;
        let list = self
            .memory
            .allocate(words.len() + 1, 0, Program::TEXTS, Origin::Argument)?;
        let elements = &mut self.memory.slots[pointer::slot(pointer::tag(list))].elements;
        for (index, &word) in words.iter().enumerate() {
            elements.replace(index, word);
        }
        self.make_objects(0, 0)?;
        self.stack[..2].copy_from_slice(&[words.len() as i64, list]);
        Ok(())
    }

    fn add_text(&mut self, text: &[u8], origin: Origin) -> Ran<i64> {
        let start = self
            .memory
            .allocate(text.len() + 1, 0, Program::CHARACTERS, origin)?;
        let elements = &mut self.memory.slots[pointer::slot(pointer::tag(start))].elements;
        for (index, &byte) in text.iter().enumerate() {
            elements.replace(index, (byte as i8).into());
        }
        Ok(start)
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// How many steps have begun.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Steps, and work in bulk as so many steps. Unlike steps alone, it bounds the time taken.
    pub fn effort(&self) -> u64 {
        self.steps + self.bulk / ELEMENTS_IN_A_STEP
    }

    /// About how many elements a clone copies, at once or as it runs. Large objects count only while they are in use.
    pub fn weight(&self) -> usize {
        let (step, shared) = self.last_shared;
        let in_use = if self.steps <= step + RECENT_STEPS {
            shared
        } else {
            0
        };
        self.memory.used_by(|large| large.near.len()) + in_use + self.weight_of_calls()
    }

    /// How many elements a clone holds once it shares none.
    pub fn footprint(&self) -> usize {
        self.memory.used_by(elements::Elements::made) + self.weight_of_calls()
    }

    fn weight_of_calls(&self) -> usize {
        self.stack.len() + self.origins.len() + 4 * self.frames.len()
    }

    /// Whether it has tried to read past the end of its input.
    pub fn wanted_input(&self) -> bool {
        self.world.wanted_input
    }

    /// How many bytes of its input it has read.
    pub fn input_read(&self) -> usize {
        self.world.input_read()
    }

    /// Whether another seed could have made it run otherwise.
    pub fn has_read_the_seed(&self) -> bool {
        self.world.has_read_the_seed
    }

    /// Whether it has called `rand`, or drawn from a `Random`.
    pub fn uses_chance(&self) -> bool {
        self.world.uses_chance
    }

    /// The open call at `depth`, where it called the next.
    pub fn view_of(&self, depth: usize) -> View<'_> {
        let Frame { function, base, .. } = self.frames[depth];
        let at = self
            .frames
            .get(depth + 1)
            .map_or(self.at, |callee| callee.called_at);
        View {
            program: &self.program,
            steps: self.steps,
            depth,
            function,
            at,
            registers: &self.stack[base..],
            memory: &self.memory,
        }
    }

    /// At the step that begins next, or at the fault.
    pub fn view(&self) -> View<'_> {
        self.view_of(self.frames.len() - 1)
    }

    /// Outermost first, each where it called the next.
    pub fn calls(&self) -> Vec<View<'_>> {
        (1..self.frames.len())
            .map(|depth| self.view_of(depth))
            .collect()
    }

    /// Whether there is such an element.
    pub fn poke(&mut self, element: Element, value: Option<i64>) -> bool {
        match self.memory.writable(element.object.0) {
            Some(elements) if element.index < elements.len() => {
                elements.replace(element.index, value.unwrap_or(UNSET));
                true
            }
            _ => false,
        }
    }

    /// Adds to its input. No bytes mean that the input has ended.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.world.feed(bytes);
    }
}
