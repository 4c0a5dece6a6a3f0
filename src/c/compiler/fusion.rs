//! Runs of instructions that searches spend their time in, each as one. It saves their dispatch, and nothing else.
//!
//! A fused instruction stands in the place of the first of its run. The others stay where they are, so jumps,
//! faults and pauses need not know of it.

use super::instructions::{Instruction, Op, Register};
use super::operands::{
    ConstantTest, EqualityTest, Field, Global, GlobalElement, Item, Known, Operation, Sum,
};
use super::patterns::Load;
use super::sweep::Fused;
use super::{Program, sweep_finder};

/// The most jumps that one `SetAndJump` takes. They may go round.
const MOST_JUMPS: usize = 8;

pub(super) fn fused(program: &Program) -> Fused {
    let (with_sweeps, sweeps) = sweep_finder::find(program);
    Fused {
        code: fuse(&program.code),
        with_sweeps: fuse(&with_sweeps),
        sweeps,
    }
}

fn fuse(code: &[Instruction]) -> Vec<Instruction> {
    let mut fused = code.to_vec();
    for (at, instruction) in fused.iter_mut().enumerate() {
        let run = &code[at..];
        instruction.op = counting(run)
            .or_else(|| set_and_jump(code, at))
            .or_else(|| within_a_step(run))
            .unwrap_or(instruction.op);
    }
    fused
}

/// The `j = 0` that enters a loop, or `ok = 0; break;` and each `if (ok)` that it comes to.
fn set_and_jump(code: &[Instruction], at: usize) -> Option<Op> {
    let Op::Constant { to, halves } = code[at].op else {
        return None;
    };
    let value = Op::joined(halves);
    let (mut next, mut steps) = (at + 1, 0);
    for _ in 0..MOST_JUMPS {
        let instruction = code.get(next)?;
        next = match (instruction.op, ConstantTest::of(instruction.op, to)) {
            (Op::Jump { target }, _) => target as usize,
            (_, Some(test)) if test.jumps_for(value) => test.target as usize,
            (_, Some(_)) => next + 1,
            _ => break,
        };
        steps += instruction.steps;
    }
    (next != at + 1).then_some(Op::SetAndJump {
        to,
        value: value.try_into().ok()?,
        steps,
        target: next as u32,
    })
}

/// The `j++` and the test of a `for`, which are two steps.
fn counting(code: &[Instruction]) -> Option<Op> {
    let [count, test @ Instruction { steps: 1, .. }, next, ..] = code else {
        return None;
    };
    let Op::AddConstant {
        to: counter,
        left,
        right: 1,
    } = count.op
    else {
        return None;
    };
    let (tested, op) = match (test.op, next.op) {
        (
            Op::IfLessConstant {
                left,
                right,
                target,
            },
            _,
        ) => (
            left,
            Op::CountToConstant {
                counter,
                end: right,
                target,
            },
        ),
        (
            Op::IfLessOrEqualConstant {
                left,
                right,
                target,
            },
            _,
        ) => (
            left,
            Op::CountToConstant {
                counter,
                end: right.checked_add(1)?,
                target,
            },
        ),
        (
            Op::IfLess {
                left,
                right,
                target,
            },
            _,
        ) => (
            left,
            Op::CountTo {
                counter,
                end: right,
                target,
            },
        ),
        (
            Op::LoadGlobalAt { to, slot, index },
            Op::IfLess {
                left,
                right,
                target,
            },
        ) if right == to && to != counter && next.steps == 0 => (
            left,
            Op::CountToElement {
                counter,
                end: GlobalElement { to, slot, index },
                target,
            },
        ),
        _ => return None,
    };
    (left == counter && tested == counter).then_some(op)
}

fn within_a_step(code: &[Instruction]) -> Option<Op> {
    let continues = |at: usize| code.get(at).filter(|next| next.steps == 0);
    let (mut first, second) = (code[0].op, continues(1)?.op);
    if let Some(load) = Load::of(first) {
        let loaded = *first.destination()?;
        let three = continues(2).and_then(|third| load_and_two(load, loaded, [second, third.op]));
        return three.or_else(|| load_and_one(load, loaded, second));
    }
    if let Op::Constant { to, halves } = first {
        let value = Op::joined(halves).try_into().ok()?;
        return constant_and_one(Known { to, value }, second);
    }
    Some(match (first, second) {
        (
            Op::MultiplyConstant {
                to: product,
                left,
                right: factor,
            },
            Op::Add {
                to,
                left: added,
                right,
            },
        ) if added == product => Op::MultiplyAdd {
            product,
            left,
            factor,
            to,
            right,
        },
        (
            Op::Move { to, from },
            Op::Move {
                to: next_to,
                from: next_from,
            },
        ) => Op::MoveTwo {
            to: [to, next_to],
            from: [from, next_from],
        },
        (Op::RequireResult { register }, test) => {
            Op::TestResult(register, ConstantTest::of(test, register)?)
        }
        _ => return None,
    })
}

fn constant_and_one(known: Known, next: Op) -> Option<Op> {
    Some(match next {
        Op::Operate {
            to,
            left,
            right,
            operator,
            kind,
        } if right == known.to => Op::OperateOnConstant(
            known,
            Operation {
                to,
                left,
                operator,
                kind,
            },
        ),
        Op::StoreGlobalAt {
            from: to,
            slot,
            index,
        } => Op::StoreConstant(known, GlobalElement { to, slot, index }),
        Op::Advance {
            to,
            pointer,
            index,
            stride,
        } => Op::AdvanceByConstant(known, Item { to, pointer, index }, stride),
        _ => return None,
    })
}

fn load_and_one(load: Load, loaded: Register, next: Op) -> Option<Op> {
    if let Some(test) = ConstantTest::of(next, loaded) {
        return Some(match load {
            Load::Global(global) => Op::TestGlobal(global, test),
            Load::GlobalElement(element) => Op::TestGlobalElement(element, test),
            Load::GlobalCell(cell) => Op::TestGlobalCell(cell, test),
            Load::Field(field) => Op::TestField(field, test),
            Load::Item(item) => Op::TestItem(item, test),
            Load::Cell(cell) => Op::TestCell(cell, test),
        });
    }
    if let Some(test) = EqualityTest::of(next, loaded) {
        return match load {
            Load::GlobalCell(cell) => Some(Op::IfGlobalCell(cell, test)),
            Load::Item(item) => Some(Op::IfItem(item, test)),
            Load::Cell(cell) => Some(Op::IfCell(cell, test)),
            _ => None,
        };
    }
    Some(match (load, Load::of(next)?) {
        (Load::GlobalElement(first), Load::GlobalElement(second)) => Op::LoadTwo(first, second),
        (_, Load::Item(item)) if item.pointer != loaded => return None,
        (Load::Global(global), Load::Item(item)) => Op::LoadThroughGlobal(global, item),
        (Load::Field(field), Load::Item(item)) => Op::LoadThroughField(field, item),
        (Load::Item(first), Load::Item(item)) => Op::LoadThroughItem(first, item),
        _ => return None,
    })
}

fn load_and_two(load: Load, loaded: Register, [second, third]: [Op; 2]) -> Option<Op> {
    if let (Load::GlobalElement(first), Some(Load::GlobalCell(cell))) = (load, Load::of(second)) {
        return Some(Op::LoadIfGlobalCell(
            first,
            cell,
            EqualityTest::of(third, cell.to)?,
        ));
    }
    let Op::AddConstant {
        to: from,
        left,
        right,
    } = second
    else {
        return None;
    };
    let sum = Sum { to: from, right };
    let (store, op) = match load {
        Load::Global(global @ Global { slot, .. }) => {
            (Op::StoreGlobal { from, slot }, Op::AddToGlobal(global, sum))
        }
        Load::Field(
            field @ Field {
                pointer, offset, ..
            },
        ) => (
            Op::Store {
                from,
                pointer,
                offset,
            },
            Op::AddToField(field, sum),
        ),
        _ => return None,
    };
    (left == loaded && third == store).then_some(op)
}
