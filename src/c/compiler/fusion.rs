//! Runs of instructions that searches spend their time in, each as one. It saves their dispatch, and nothing else.
//!
//! A fused instruction stands in the place of the first of its run. The others stay where they are, so jumps,
//! faults and pauses need not know of it.

use super::instructions::{CellTest, GlobalElement, Instruction, Op};

pub(super) fn fuse(code: &[Instruction]) -> Vec<Instruction> {
    let fused = |at: usize| counting(&code[at..]).or_else(|| within_a_step(&code[at..]));
    code.iter()
        .enumerate()
        .map(|(at, &plain)| Instruction {
            op: fused(at).unwrap_or(plain.op),
            ..plain
        })
        .collect()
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
    let rest = code[1..]
        .iter()
        .take(2)
        .take_while(|instruction| instruction.steps == 0);
    let ops: Vec<Op> = code[..1]
        .iter()
        .chain(rest)
        .map(|instruction| instruction.op)
        .collect();
    Some(match ops[..] {
        [
            Op::MultiplyConstant {
                to: product,
                left,
                right: factor,
            },
            Op::Add {
                to,
                left: first,
                right,
            },
            ..,
        ] if first == product => Op::MultiplyAdd {
            product,
            left,
            factor,
            to,
            right,
        },
        [Op::LoadGlobalAt { to, slot, index }, load, test] => Op::LoadIfGlobalCell {
            first: GlobalElement { to, slot, index },
            test: global_cell_test(load, test)?,
        },
        [load @ Op::LoadGlobalCell { .. }, test, ..] => {
            Op::IfGlobalCell(global_cell_test(load, test)?)
        }
        [
            Op::LoadCell {
                to,
                pointer,
                row,
                column,
                columns,
            },
            test,
            ..,
        ] => Op::IfCell(cell_test(pointer, [to, row, column, columns], test)?),
        _ => return None,
    })
}

fn global_cell_test(load: Op, test: Op) -> Option<CellTest> {
    let Op::LoadGlobalCell {
        to,
        slot,
        row,
        column,
        columns,
    } = load
    else {
        return None;
    };
    cell_test(slot, [to, row, column, columns], test)
}

fn cell_test(array: u16, [to, row, column, columns]: [u16; 4], test: Op) -> Option<CellTest> {
    let (Op::IfEqual {
        left,
        right,
        target,
    }
    | Op::IfNotEqual {
        left,
        right,
        target,
    }) = test
    else {
        return None;
    };
    let other = if left == to {
        right
    } else {
        Some(left).filter(|_| right == to)?
    };
    Some(CellTest {
        to,
        array,
        row,
        column,
        columns,
        other,
        when_equal: matches!(test, Op::IfEqual { .. }),
        target,
    })
}
