//! How a search or a trace ended.

use super::{Lang, Say, grouped};
use crate::search::trace::program::ProgramEnd;
use crate::search::trace::{Ending, Fault, FaultKind, Outcome, State, StopReason};

pub(crate) struct Ended<'a> {
    /// `None` is a trace that was cut.
    pub ending: Option<&'a Ending>,
    /// The last one taken.
    pub step: u64,
    pub solutions: u64,
}

impl<'a> Ended<'a> {
    pub fn at(state: &State, ending: Option<&'a Ending>) -> Self {
        Self {
            ending,
            step: state.step(),
            solutions: state.solutions,
        }
    }
}

impl Say for Ended<'_> {
    fn say(&self, lang: Lang) -> String {
        let (step, solutions) = (grouped(self.step), self.solutions);
        let Some(ending) = self.ending else {
            return say!(
                lang,
                "The trace is cut off after step {step}. Record it again to see the rest.",
                "トレースはステップ {step} の後で途切れています。続きを見るには、記録し直してください。"
            );
        };
        if let Some(end) = &ending.program {
            return end.say_after(self.step, lang);
        }
        if let Some(fault) = &ending.fault {
            return fault.say(lang);
        }
        if let Some(cell) = ending.impossible_cell {
            return say!(
                lang,
                "No solution: no value fits cell {cell}, as its row, column and block already hold them all.",
                "解はありません。セル{cell}の行・列・ブロックにすべての値がそろっていて、入る値がありません。"
            );
        }
        match ending.outcome {
            Outcome::Solved if solutions == 1 => say!(lang, "Solved.", "解けました。"),
            Outcome::Solved => {
                let solutions = grouped(solutions);
                say!(
                    lang,
                    "Found {solutions} solutions.",
                    "解が {solutions} 個見つかりました。"
                )
            }
            Outcome::Ended => ProgramEnd::Exit { status: 0 }.say_after(self.step, lang),
            Outcome::NoSolution => say!(
                lang,
                "No solution: the search ruled out every possibility.",
                "解はありません。すべての可能性を調べ終えました。"
            ),
            Outcome::Invalid => say!(
                lang,
                "The board is full but has duplicates: the block check let them through.",
                "盤面は埋まりましたが、重複があります。ブロック重複判定が見逃しています。"
            ),
            Outcome::Stopped {
                reason: StopReason::Limit,
            } => say!(
                lang,
                "Stopped at the limit, after step {step}. The search was not finished.",
                "上限に達したため、ステップ {step} で止めました。探索は終わっていません。"
            ),
            Outcome::Stopped {
                reason: StopReason::Interrupted,
            } => say!(
                lang,
                "Stopped by Ctrl-C, after step {step}. The search was not finished.",
                "Ctrl-C により、ステップ {step} で止めました。探索は終わっていません。"
            ),
            Outcome::Stopped {
                reason: StopReason::To,
            } => {
                say!(
                    lang,
                    "Stopped after step {step}, as asked.",
                    "指定どおり、ステップ {step} で止めました。"
                )
            }
        }
    }
}

impl Say for Fault {
    fn say(&self, lang: Lang) -> String {
        let line = self.line;
        match &self.kind {
            FaultKind::OutOfBounds {
                name,
                index,
                length,
            } => {
                let last = length.saturating_sub(1);
                say!(
                    lang,
                    "Line {line} goes outside the array {name}: the index is {index}, and only 0 to {last} exist.",
                    "{line}行目で、配列 {name} の範囲の外を使っています。添字は {index} ですが、使えるのは 0 から {last} までです。"
                )
            }
            FaultKind::Unset { name } => say!(
                lang,
                "Line {line} reads {name} before it has a value.",
                "{line}行目で、まだ値を入れていない {name} を読んでいます。"
            ),
            FaultKind::DivideByZero => say!(
                lang,
                "Line {line} divides by zero.",
                "{line}行目で、0 で割っています。"
            ),
            FaultKind::Overflow => say!(
                lang,
                "Line {line} overflows: the result is too large for its type.",
                "{line}行目でオーバーフローが起きます。計算の結果が、型に入りきりません。"
            ),
            FaultKind::ReadOnly { name } if name == "a" => say!(
                lang,
                "Line {line} writes to the board a, which a check must only read. Is it = where == was meant?",
                "{line}行目で、盤面 a に書き込んでいます。判定では読むだけのはずです。== のつもりで = と書いていませんか。"
            ),
            FaultKind::ReadOnly { name } => say!(
                lang,
                "Line {line} writes to {name}, which a check must only read. Is it = where == was meant?",
                "{line}行目で、{name} に書き込んでいます。判定では読むだけのはずです。== のつもりで = と書いていませんか。"
            ),
            FaultKind::ChangesCounter { name } => say!(
                lang,
                "Line {line} changes {name}, which the loop around the check needs for trying values.",
                "{line}行目で {name} を変更しています。{name} は、判定の外側のループが値を試すのに使っています。"
            ),
            FaultKind::LeavesSearch => say!(
                lang,
                "The return on line {line} leaves the whole search function, so the cell's other values are never tried.",
                "{line}行目の return で探索の関数ごと抜けてしまうので、このセルの残りの値が試されません。"
            ),
            FaultKind::Endless => {
                say!(
                    lang,
                    "The loop on line {line} does not end.",
                    "{line}行目のループが終わりません。"
                )
            }
            FaultKind::Other => say!(
                lang,
                "Line {line} does something that C does not allow, such as following a pointer to nowhere.",
                "{line}行目で、C では許されないこと（どこも指していないポインタを使うなど）をしています。"
            ),
            FaultKind::NoReturn => say!(
                lang,
                "The function reaches its end on line {line} without returning a value.",
                "関数が、値を返さないまま {line}行目で終わっています。"
            ),
        }
    }
}
