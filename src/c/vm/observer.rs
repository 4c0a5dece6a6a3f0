//! Whoever watches a program run. The machine is compiled for each, so a hook that is not wanted costs nothing.

use super::memory::Element;
use super::view::View;
use crate::c::compiler::syntax::Binary;
use crate::c::compiler::{FunctionId, Scalar, StepId};

pub(crate) trait Observer {
    /// Whether `write` is called.
    const MEMORY: bool = false;
    /// Whether `read` is.
    const READS: bool = Self::MEMORY;
    /// Whether it must hear every read. If not, the machine passes quickly over loops that only look.
    const EVERY_READ: bool = Self::READS;
    /// Whether `step` and `branch` are.
    const STEPS: bool = false;
    /// Whether `operate` is. Without `STEPS`, a fused run is one operation.
    const OPERATIONS: bool = false;
    /// Whether `compare` is, for which the origin of every value must be followed.
    const COMPARISONS: bool = false;

    fn read(&mut self, _view: View, _element: Element, _value: i64) {}

    /// After the write.
    fn write(&mut self, _view: View, _write: Write) {}

    /// The view is the callee's, with its arguments.
    fn call(&mut self, _view: View, _function: FunctionId) {}

    /// The view is still the callee's.
    fn leave(&mut self, _view: View, _function: FunctionId, _value: Option<i64>) {}

    fn step(&mut self, _view: View, _step: StepId) {}

    /// Before each instruction.
    fn operate(&mut self, _view: View) {}

    /// How many rounds the machine may pass over, of a loop that counts in this register.
    fn quiet_rounds(&self, _view: View, _counter: usize) -> i64 {
        i64::MAX
    }

    /// After a call of the library, which may have freed or resized an object without writing to it.
    fn library(&mut self) {}

    /// What the whole condition of an `if` or a loop came to.
    fn branch(&mut self, _view: View, _step: StepId, _holds: bool) {}

    /// Before integers are compared, subtracted or XORed. In a condition, the operator may be the opposite of the
    /// written one, and the sides swapped.
    fn compare(&mut self, _view: View, _operator: Binary, _left: Operand, _right: Operand) {}

    /// A conversion to a signed type changed a value, as in `char g = 128`.
    fn narrowed(&mut self, _view: View, _from: i64, _to: i64, _kind: Scalar) {}

    fn output(&mut self, _bytes: &[u8], _is_error: bool) {}

    /// The machine keeps what was written.
    fn file_written(&mut self) {}

    /// All that a form displays, once, as its run ends.
    fn display(&mut self, text: &str) {
        self.output(text.as_bytes(), false);
    }

    /// Asked before each step begins.
    fn wants_pause(&mut self) -> bool {
        false
    }
}

impl Observer for () {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Write {
    pub element: Element,
    pub old: Option<i64>,
    pub new: Option<i64>,
    /// By an array's initialiser, the library, or the copying of a struct.
    pub in_bulk: bool,
    /// Only its container has moved to a larger row. To the program, nothing was written.
    pub is_move: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Operand {
    pub value: i64,
    /// The element that it was read from. That lasts through locals, arguments and results, and through adding or
    /// subtracting a value that has no origin.
    pub origin: Option<Element>,
}

/// The part of an observer that the library needs, so that the library is compiled only once.
pub(super) trait Listener {
    fn hears_memory(&self) -> bool;
    fn hear_write(&mut self, view: View, write: Write);
    fn hear_output(&mut self, bytes: &[u8], is_error: bool);
    fn hear_file_written(&mut self);
}

impl<O: Observer> Listener for O {
    fn hears_memory(&self) -> bool {
        O::MEMORY
    }

    fn hear_write(&mut self, view: View, write: Write) {
        self.write(view, write);
    }

    fn hear_output(&mut self, bytes: &[u8], is_error: bool) {
        self.output(bytes, is_error);
    }

    fn hear_file_written(&mut self) {
        self.file_written();
    }
}
