//! The one loop that runs instructions.

use super::faults::Failure;
use super::memory::{cell, if_set, position};
use super::stop::{Ran, Trap};
use super::{
    ELEMENTS_IN_A_STEP, Element, Fault, Frame, Machine, ObjectId, Observer, Stop, View, Write,
    origins, sweeps,
};
use crate::c::compiler::instructions::{Op, REGISTERS, UNSET, pointer};
use crate::c::compiler::{Program, Scalar, StepKind, arithmetic};

/// Why the inner loop gave up its registers.
enum Exit {
    OutOfFuel,
    Paused,
    /// A call, a return, or the library.
    Leaves,
    /// The instruction cannot be carried out. `faults` works out why.
    Fails,
}

impl Machine {
    /// Begins at most `fuel` more steps, and stops just before the next. Much work in bulk ends the slice early.
    pub fn run<O: Observer>(&mut self, fuel: u64, observer: &mut O) -> Stop {
        let had_ended = self.end.is_some();
        let stop = self.run_slice(fuel, observer);
        if !had_ended
            && matches!(stop, Stop::Exited(_))
            && let Some(display) = self.display()
        {
            observer.display(&display);
        }
        let shared = self.memory.share();
        if shared > 0 {
            self.last_shared = (self.steps, shared);
        }
        stop
    }

    fn run_slice<O: Observer>(&mut self, fuel: u64, observer: &mut O) -> Stop {
        if let Some(end) = &self.end {
            return end.clone();
        }
        let program = self.program.clone();
        let mut until = self.steps + fuel.min(i64::MAX as u64 - self.steps);
        let most_bulk = self
            .bulk
            .saturating_add(fuel.saturating_mul(ELEMENTS_IN_A_STEP).max(1 << 16));
        let mut is_retry = false;
        loop {
            let exit = self.run_in_frame(&program, until, is_retry, observer);
            is_retry = false;
            let outcome = match exit {
                Exit::OutOfFuel => return Stop::OutOfFuel,
                Exit::Paused => return Stop::Paused,
                Exit::Fails if self.at >= program.code.len() => {
                    self.at = program.fused.loop_of_prelude(self.at);
                    continue;
                }
                Exit::Fails => match self.explain_failure() {
                    Failure::Trap(trap) => Err(trap),
                    Failure::Far(element) => {
                        self.bring_near(element);
                        is_retry = true;
                        continue;
                    }
                },
                Exit::Leaves => self.cross(&program.code[self.at].op, &program, observer),
            };
            match outcome {
                Ok(None) if self.bulk > most_bulk => until = self.steps,
                Ok(None) => {}
                Ok(Some(stop)) => return stop,
                Err(trap) => return self.stop_for(trap),
            }
        }
    }

    /// Readies the instruction that failed for a second try.
    fn bring_near(&mut self, element: Element) {
        let elements = &mut self.memory.slots[pointer::slot(element.object.0)].elements;
        let made = elements.made();
        elements.bring_near(element.index);
        self.bulk += (elements.made() - made) as u64;
        self.steps -= u64::from(self.program.code[self.at].steps);
    }

    #[inline]
    fn cross<O: Observer>(
        &mut self,
        op: &Op,
        program: &Program,
        observer: &mut O,
    ) -> Ran<Option<Stop>> {
        let base = self.frames[self.frames.len() - 1].base;
        match *op {
            Op::Call { function, first } => {
                self.enter(function as usize, base + usize::from(first))?;
                observer.call(self.view(), function as usize);
                if O::MEMORY && !program.functions[function as usize].objects.is_empty() {
                    self.announce_copied_structs(observer);
                }
            }
            Op::Library {
                function,
                first,
                signature,
            } => {
                self.call_library(
                    function,
                    base + usize::from(first),
                    &program.signatures[signature as usize],
                    observer,
                )?;
                observer.library();
                self.at += 1;
            }
            Op::Return { from } => {
                return self.leave(self.stack[base + usize::from(from)], observer);
            }
            _ => return self.leave(UNSET, observer),
        }
        Ok(None)
    }

    pub(super) fn stop_for(&mut self, trap: Trap) -> Stop {
        let span = self.view().span();
        let end = match trap {
            Trap::NeedsInput => {
                // The instruction will be run again.
                self.steps -= u64::from(self.program.code[self.at].steps);
                return Stop::NeedsInput;
            }
            Trap::Fault(kind) => Stop::Fault(Box::new(Fault { span, kind: *kind })),
            Trap::Limit(limit) => Stop::Limit(limit, span),
            Trap::Exit(status) => Stop::Exited(status),
        };
        self.end.insert(end).clone()
    }

    /// If it `is_retry`, the observer has heard already that the first instruction begins a step.
    #[inline(never)]
    fn run_in_frame<O: Observer>(
        &mut self,
        program: &Program,
        until: u64,
        mut is_retry: bool,
        observer: &mut O,
    ) -> Exit {
        let depth = self.frames.len() - 1;
        let Frame { function, base, .. } = self.frames[depth];
        if O::COMPARISONS {
            self.origins.resize(self.stack.len(), 0);
        }
        let registers: &mut [i64; REGISTERS] = self.stack[base..]
            .first_chunk_mut()
            .expect("`enter` made room");
        let is_fused = !O::STEPS && !O::COMPARISONS;
        let code = match (is_fused, O::EVERY_READ) {
            (false, _) => &program.code[..],
            (true, true) => &program.fused.code[..],
            (true, false) => &program.fused.with_sweeps[..],
        };
        let memory = &mut self.memory;
        // A signed count is charged and tested in one go.
        let (mut at, mut fuel) = (self.at, (until - self.steps) as i64);

        macro_rules! r {
            ($register:expr) => {
                registers[usize::from($register) % REGISTERS]
            };
        }
        macro_rules! view {
            () => {
                View {
                    program,
                    steps: until - fuel as u64,
                    depth,
                    function,
                    at,
                    registers: &registers[..],
                    memory,
                }
            };
        }
        macro_rules! or_fail {
            ($result:expr) => {
                match $result {
                    Some(result) => result,
                    None => break Exit::Fails,
                }
            };
        }
        macro_rules! int {
            ($to:expr, $left:expr, $operation:ident, $right:expr) => {
                r![$to] = or_fail!(($left as i32).$operation($right as i32)).into()
            };
        }
        macro_rules! jump {
            ($is_taken:expr, $target:expr) => {{
                let is_taken = $is_taken;
                if O::STEPS
                    && let Some(holds) = program.sites[at].outcomes[usize::from(is_taken)]
                {
                    observer.branch(view!(), program.sites[at].step, holds);
                }
                if is_taken {
                    at = $target as usize;
                    continue;
                }
                // Keeps this a branch, which the processor can guess. A conditional move would make it wait.
                std::hint::cold_path();
            }};
        }
        macro_rules! load {
            ($to:expr, $found:expr, $tag:expr, $index:expr) => {{
                let (value, element) = (
                    or_fail!($found.copied().and_then(if_set)),
                    Element {
                        object: ObjectId($tag),
                        index: $index,
                    },
                );
                if O::READS {
                    observer.read(view!(), element, value);
                }
                if O::COMPARISONS {
                    self.origins[base + usize::from($to)] = element.pointer();
                }
                r![$to] = value;
                value
            }};
        }
        macro_rules! store {
            ($from:expr, $found:expr, $tag:expr, $index:expr) => {{
                let old = std::mem::replace(or_fail!($found), r![$from]);
                if O::MEMORY {
                    let in_bulk =
                        program.steps[program.sites[at].step].kind == StepKind::Declaration;
                    let element = Element {
                        object: ObjectId($tag),
                        index: $index,
                    };
                    observer.write(
                        view!(),
                        Write {
                            element,
                            old: if_set(old),
                            new: Some(r![$from]),
                            in_bulk,
                            is_move: false,
                        },
                    );
                }
            }};
        }
        macro_rules! global {
            ($access:ident, $register:expr, $slot:expr, $index:expr) => {{
                let index = $index;
                $access!(
                    $register,
                    memory.slots[usize::from($slot)]
                        .elements
                        .near
                        .get_mut(index),
                    $slot.into(),
                    index
                )
            }};
        }
        macro_rules! load_through {
            ($to:expr, $pointer:expr, $index:expr) => {{
                let (tag, index) = (pointer::tag(r![$pointer]), $index);
                load!($to, memory.near(tag, index).as_ref(), tag, index)
            }};
        }
        macro_rules! store_through {
            ($from:expr, $pointer:expr, $index:expr) => {{
                let (tag, index) = (pointer::tag(r![$pointer]), $index);
                store!($from, memory.near_mut(tag, index), tag, index)
            }};
        }
        macro_rules! advance {
            ($to:expr, $pointer:expr, $count:expr, $stride:expr) => {{
                let by = or_fail!(r![$count].checked_mul($stride.into()));
                r![$to] = or_fail!(pointer::advance(r![$pointer], by));
            }};
        }
        // Gives the counter's new value, and stands on the test. If that step may not begin, the plain one says so.
        macro_rules! count {
            ($counter:expr) => {{
                let counted = i64::from(or_fail!((r![$counter] as i32).checked_add(1)));
                r![$counter] = counted;
                at += 1;
                if fuel == 0 || observer.wants_pause() {
                    continue;
                }
                fuel -= 1;
                counted
            }};
        }
        // One load of a fused run, by the type of its operands.
        macro_rules! fetch {
            (Global $it:expr) => {
                global!(load, $it.to, $it.slot, 0)
            };
            (GlobalElement $it:expr) => {
                global!(load, $it.to, $it.slot, position(0, r![$it.index]))
            };
            (GlobalCell $it:expr) => {{
                let index = cell(0, r![$it.row], r![$it.column], $it.columns);
                global!(load, $it.to, $it.array, or_fail!(index))
            }};
            (Field $it:expr) => {{
                let start = pointer::offset(r![$it.pointer]);
                load_through!($it.to, $it.pointer, position(start, $it.offset.into()))
            }};
            (Item $it:expr) => {{
                let start = pointer::offset(r![$it.pointer]);
                load_through!($it.to, $it.pointer, position(start, r![$it.index]))
            }};
            (Cell $it:expr) => {{
                let start = pointer::offset(r![$it.array]);
                let index = cell(start, r![$it.row], r![$it.column], $it.columns);
                load_through!($it.to, $it.array, or_fail!(index))
            }};
        }
        // Gives the value of one instruction of a fused run, and stands on the next.
        macro_rules! done {
            ($value:expr) => {{
                let value = $value;
                at += 1;
                value
            }};
        }
        macro_rules! jump_on_equality {
            ($value:expr, $test:expr) => {
                jump!(
                    (done!($value) == r![$test.other]) == $test.when_equal,
                    $test.target
                )
            };
        }
        macro_rules! jump_on_constant {
            ($value:expr, $test:expr) => {
                jump!($test.jumps_for(done!($value)), $test.target)
            };
        }
        let offset = pointer::offset;

        let exit = loop {
            let instruction = &code[at];
            fuel -= i64::from(instruction.steps);
            if fuel < 0 {
                break if observer.wants_pause() {
                    Exit::Paused
                } else {
                    Exit::OutOfFuel
                };
            }
            let begins_step = !std::mem::take(&mut is_retry) && instruction.steps != 0;
            if begins_step && observer.wants_pause() {
                fuel += 1;
                break Exit::Paused;
            }
            if O::STEPS && begins_step {
                observer.step(view!(), program.sites[at].step);
            }
            if O::OPERATIONS {
                observer.operate(view!());
            }
            if O::COMPARISONS
                && let Some((operator, left, right)) =
                    origins::follow(instruction.op, registers, &mut self.origins[base..])
            {
                observer.compare(view!(), operator, left, right);
            }
            match instruction.op {
                Op::Nothing => jump!(false, 0),
                Op::Move { to, from } => r![to] = r![from],
                Op::Constant { to, halves } => r![to] = Op::joined(halves),
                Op::Unset { register } => r![register] = UNSET,
                Op::Require { register } | Op::RequireResult { register } => {
                    _ = or_fail!(if_set(r![register]))
                }

                Op::Add { to, left, right } => int!(to, r![left], checked_add, r![right]),
                Op::Subtract { to, left, right } => int!(to, r![left], checked_sub, r![right]),
                Op::Multiply { to, left, right } => int!(to, r![left], checked_mul, r![right]),
                Op::AddConstant { to, left, right } => int!(to, r![left], checked_add, right),
                Op::MultiplyConstant { to, left, right } => int!(to, r![left], checked_mul, right),
                Op::DivideConstant { to, left, right } => int!(to, r![left], checked_div, right),
                Op::RemainderConstant { to, left, right } => int!(to, r![left], checked_rem, right),
                Op::Operate {
                    to,
                    left,
                    right,
                    operator,
                    kind,
                } => {
                    r![to] = or_fail!(arithmetic::result(operator, kind, r![left], r![right]));
                }
                Op::Convert {
                    to,
                    from,
                    source,
                    target,
                } => {
                    let converted = or_fail!(arithmetic::convert(r![from], source, target).ok());
                    if converted != r![from]
                        && source.is_integer()
                        && matches!(
                            target,
                            Scalar::Char | Scalar::SignedChar | Scalar::Short | Scalar::Int
                        )
                    {
                        // A prelude leaves this to the loop's own instruction, which has a place and a step.
                        if at >= program.code.len() {
                            break Exit::Fails;
                        }
                        observer.narrowed(view!(), r![from], converted, target);
                    }
                    r![to] = converted;
                }

                Op::Jump { target } => jump!(true, target),
                Op::IfEqual {
                    left,
                    right,
                    target,
                } => jump!(r![left] == r![right], target),
                Op::IfNotEqual {
                    left,
                    right,
                    target,
                } => jump!(r![left] != r![right], target),
                Op::IfLess {
                    left,
                    right,
                    target,
                } => jump!(r![left] < r![right], target),
                Op::IfLessOrEqual {
                    left,
                    right,
                    target,
                } => jump!(r![left] <= r![right], target),
                Op::IfEqualConstant {
                    left,
                    right,
                    target,
                } => jump!(r![left] == i64::from(right), target),
                Op::IfNotEqualConstant {
                    left,
                    right,
                    target,
                } => jump!(r![left] != i64::from(right), target),
                Op::IfLessConstant {
                    left,
                    right,
                    target,
                } => jump!(r![left] < right.into(), target),
                Op::IfLessOrEqualConstant {
                    left,
                    right,
                    target,
                } => jump!(r![left] <= right.into(), target),
                Op::IfGreaterConstant {
                    left,
                    right,
                    target,
                } => jump!(r![left] > right.into(), target),
                Op::IfGreaterOrEqualConstant {
                    left,
                    right,
                    target,
                } => jump!(r![left] >= right.into(), target),

                Op::LoadGlobal { to, slot } => _ = global!(load, to, slot, 0),
                Op::LoadGlobalAt { to, slot, index } => {
                    _ = global!(load, to, slot, position(0, r![index]))
                }
                Op::LoadGlobalCell {
                    to,
                    slot,
                    row,
                    column,
                    columns,
                } => {
                    global!(
                        load,
                        to,
                        slot,
                        or_fail!(cell(0, r![row], r![column], columns))
                    );
                }
                Op::Load {
                    to,
                    pointer,
                    offset: inside,
                } => {
                    load_through!(to, pointer, position(offset(r![pointer]), inside.into()));
                }
                Op::LoadAt { to, pointer, index } => {
                    load_through!(to, pointer, position(offset(r![pointer]), r![index]));
                }
                Op::LoadCell {
                    to,
                    pointer,
                    row,
                    column,
                    columns,
                } => {
                    load_through!(
                        to,
                        pointer,
                        or_fail!(cell(offset(r![pointer]), r![row], r![column], columns))
                    );
                }
                Op::StoreGlobal { from, slot } => global!(store, from, slot, 0),
                Op::StoreGlobalAt { from, slot, index } => {
                    global!(store, from, slot, position(0, r![index]))
                }
                Op::StoreGlobalCell {
                    from,
                    slot,
                    row,
                    column,
                    columns,
                } => {
                    global!(
                        store,
                        from,
                        slot,
                        or_fail!(cell(0, r![row], r![column], columns))
                    )
                }
                Op::Store {
                    from,
                    pointer,
                    offset: inside,
                } => {
                    store_through!(from, pointer, position(offset(r![pointer]), inside.into()))
                }
                Op::StoreAt {
                    from,
                    pointer,
                    index,
                } => {
                    store_through!(from, pointer, position(offset(r![pointer]), r![index]))
                }
                Op::StoreCell {
                    from,
                    pointer,
                    row,
                    column,
                    columns,
                } => {
                    store_through!(
                        from,
                        pointer,
                        or_fail!(cell(offset(r![pointer]), r![row], r![column], columns))
                    );
                }

                Op::CheckIndex { index, length } => {
                    or_fail!((0..length.into()).contains(&r![index]).then_some(()))
                }
                Op::CheckIndexAgainst { index, length } => {
                    or_fail!((0..r![length]).contains(&r![index]).then_some(()))
                }
                Op::Length {
                    to,
                    handle,
                    dimension,
                } => {
                    r![to] = or_fail!(memory.length(r![handle], dimension)) as i64;
                }
                Op::Size {
                    to,
                    handle,
                    stride,
                    spare,
                } => {
                    let length = or_fail!(memory.slot(pointer::tag(r![handle])))
                        .elements
                        .len() as u32;
                    let size = if stride == 1 { length } else { length / stride };
                    r![to] = size.saturating_sub(spare.into()).into();
                }
                Op::Address {
                    to,
                    pointer,
                    index,
                    stride,
                } => {
                    let by = or_fail!(r![index].checked_mul(stride.into()));
                    or_fail!(
                        memory.near(pointer::tag(r![pointer]), position(offset(r![pointer]), by))
                    );
                    r![to] = r![pointer] + by;
                }
                Op::Advance {
                    to,
                    pointer,
                    index,
                    stride,
                } => advance!(to, pointer, index, stride),

                Op::Call { .. } | Op::Library { .. } | Op::Return { .. } | Op::ReturnNothing => {
                    break Exit::Leaves;
                }

                _ if !is_fused => unreachable!("the plain code has no other operation"),
                Op::CountToConstant {
                    counter,
                    end,
                    target,
                } => jump!(count!(counter) < end.into(), target),
                Op::CountTo {
                    counter,
                    end,
                    target,
                } => jump!(count!(counter) < r![end], target),
                Op::CountToElement {
                    counter,
                    end,
                    target,
                } => {
                    let counted = count!(counter);
                    jump!(counted < done!(fetch!(GlobalElement end)), target);
                }
                Op::MultiplyAdd {
                    product,
                    left,
                    factor,
                    to,
                    right,
                } => {
                    let multiplied = or_fail!((r![left] as i32).checked_mul(factor));
                    r![product] = multiplied.into();
                    at += 1;
                    int!(to, multiplied, checked_add, r![right]);
                }
                Op::SetAndJump {
                    to,
                    value,
                    steps,
                    target,
                } => {
                    r![to] = value.into();
                    let may_go_on = fuel >= steps.into() && !observer.wants_pause();
                    if may_go_on {
                        (at, fuel) = (target as usize, fuel - i64::from(steps));
                        continue;
                    }
                    std::hint::cold_path();
                }
                Op::OperateOnConstant(known, it) => {
                    r![known.to] = done!(known.value.into());
                    r![it.to] = or_fail!(arithmetic::result(
                        it.operator,
                        it.kind,
                        r![it.left],
                        known.value.into()
                    ));
                }
                Op::StoreConstant(known, it) => {
                    r![known.to] = done!(known.value.into());
                    global!(store, it.to, it.slot, position(0, r![it.index]))
                }
                Op::AdvanceByConstant(known, it, stride) => {
                    r![known.to] = done!(known.value.into());
                    advance!(it.to, it.pointer, it.index, stride)
                }
                Op::MoveTwo { to, from } => {
                    r![to[0]] = done!(r![from[0]]);
                    r![to[1]] = r![from[1]];
                }
                Op::LoadTwo(ref first, ref second) => {
                    done!(fetch!(GlobalElement first));
                    fetch!(GlobalElement second);
                }
                Op::LoadThroughGlobal(ref first, ref item) => {
                    done!(fetch!(Global first));
                    fetch!(Item item);
                }
                Op::LoadThroughField(ref first, ref item) => {
                    done!(fetch!(Field first));
                    fetch!(Item item);
                }
                Op::LoadThroughItem(ref first, ref item) => {
                    done!(fetch!(Item first));
                    fetch!(Item item);
                }
                Op::AddToGlobal(ref it, ref sum) => {
                    int!(sum.to, done!(fetch!(Global it)), checked_add, sum.right);
                    at += 1;
                    global!(store, sum.to, it.slot, 0);
                }
                Op::AddToField(ref it, ref sum) => {
                    int!(sum.to, done!(fetch!(Field it)), checked_add, sum.right);
                    at += 1;
                    let index = position(offset(r![it.pointer]), it.offset.into());
                    store_through!(sum.to, it.pointer, index);
                }
                Op::IfItem(ref it, ref test) => jump_on_equality!(fetch!(Item it), test),
                Op::IfCell(ref it, ref test) => jump_on_equality!(fetch!(Cell it), test),
                Op::IfGlobalCell(ref it, ref test) => {
                    jump_on_equality!(fetch!(GlobalCell it), test)
                }
                Op::LoadIfGlobalCell(ref first, ref it, ref test) => {
                    done!(fetch!(GlobalElement first));
                    jump_on_equality!(fetch!(GlobalCell it), test);
                }
                Op::TestGlobal(ref it, ref test) => jump_on_constant!(fetch!(Global it), test),
                Op::TestGlobalElement(ref it, ref test) => {
                    jump_on_constant!(fetch!(GlobalElement it), test)
                }
                Op::TestGlobalCell(ref it, ref test) => {
                    jump_on_constant!(fetch!(GlobalCell it), test)
                }
                Op::TestField(ref it, ref test) => jump_on_constant!(fetch!(Field it), test),
                Op::TestItem(ref it, ref test) => jump_on_constant!(fetch!(Item it), test),
                Op::TestCell(ref it, ref test) => jump_on_constant!(fetch!(Cell it), test),
                Op::TestResult(register, ref test) => {
                    jump_on_constant!(or_fail!(if_set(r![register])), test)
                }
                Op::Sweep { .. } if O::EVERY_READ => unreachable!("a sweep would hide its reads"),
                Op::Sweep { index } => {
                    let sweep = &program.fused.sweeps[index as usize];
                    let mut allowed = if observer.wants_pause() { 0 } else { fuel };
                    if O::OPERATIONS {
                        let rounds = observer.quiet_rounds(view!(), sweep.counter.into());
                        allowed = allowed.min(rounds.saturating_mul(sweep.steps_in_a_round));
                    }
                    let exit = sweeps::pass(sweep, registers, memory, allowed);
                    (at, fuel) = (exit.at, fuel - exit.steps);
                    continue;
                }
            }
            at += 1;
        };
        (self.at, self.steps) = (at, until - fuel.max(0) as u64);
        exit
    }
}
