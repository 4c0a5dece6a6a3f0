//! A verdict's cause in a few words, for a teacher's table. Equal words are counted as one mistake.

use super::findings::unit_name;
use super::{Lang, Say};
use crate::c::Slip;
use crate::c::vm::FaultKind;
use crate::input::printable;
use crate::judge::{Cause, Counterexample, Doubt, Flaw, Made, Mend, Problem};
use crate::search::trace;

phrases! {
    brief_leftover() => "a number of 9×9 is left", "9×9 用の数が残っている";
    brief_endless() => "a loop never ends", "ループが終わらない";
    brief_too_slow() => "does not end within the step limit", "ステップの上限までに終わらない";
    brief_limit() => "uses too much memory, or prints too much", "メモリの使いすぎか、出力のしすぎ";
    brief_compilers() => "depends on the compiler", "コンパイラによって結果が違う";
    brief_differs() => "the output differs", "出力が違う";
    brief_differs_at(line) => "line {line} of the output differs", "出力の{line}行目が違う";
    brief_only_check() => "block check only", "ブロック判定のみ合格";
    brief_cannot_run() => "cannot be run", "実行できない";
    brief_no_main() => "there is no main", "main がない";
    brief_no_code() => "the file is empty", "ファイルが空";
    brief_index() => "an index is outside its array", "添字が配列の外";
    brief_unset() => "reads a variable that has no value", "値の入っていない変数を読む";
    brief_by_zero() => "divides by zero", "0 で割る";
    brief_overflow() => "a number overflows", "オーバーフロー";
    brief_no_return() => "a function returns no value", "関数が値を返さない";
    brief_fault() => "stops with a fault", "実行時エラーで止まる";
    brief_refuses() => "gives up a value that fits", "置ける値をあきらめる";
    brief_assigns() => "= where == was meant", "== のつもりで =";
    brief_passes_by() => "but passes by a value that fits", "ただし、置ける値を飛ばすことがある";
    brief_goes_on() => "but goes on printing boards", "ただし、盤面を表示し続ける";
    brief_slow_seed() => "but is slow with some seeds", "ただし、シードによっては遅い";
    brief_one_line() => "but prints the board on one line", "ただし、盤面を1行で表示する";
    brief_misses(unit) => "misses a duplicate in the {unit}", "{unit}の重複を見逃す";
    BriefAt { cause, line } => "{cause}, on line {line}", "{cause}（{line}行目）";
    BriefWhy { what, why } => "{what}: {why}", "{what}: {why}";
}

impl Lang {
    pub fn brief_problem(self, problem: &Problem) -> String {
        match problem {
            Problem::Fault(kind) => self.brief_fault_of(kind),
            Problem::Endless => self.brief_endless(),
            Problem::Duplicate { unit, .. } => self.brief_misses(unit_name(*unit, self)),
            Problem::GivesUp { .. } => self.brief_refuses(),
            Problem::OtherSize { made } => {
                say!(self, "makes a {made} board", "{made} の盤面を作る")
            }
            Problem::TooLarge { .. }
            | Problem::CountsFromZero
            | Problem::Invalid {
                too_large: Some(_), ..
            } => {
                say!(self, "a value is out of range", "値が範囲の外")
            }
            Problem::ChangesGiven { .. } | Problem::LosesGiven { .. } => {
                say!(self, "changes a given", "問題の数字を書き換える")
            }
            Problem::Unfinished { .. } => {
                say!(self, "ends with no finished board", "盤面が完成しない")
            }
            Problem::NotPrinted { .. }
            | Problem::Invalid {
                had_a_valid_one: true,
                ..
            } => {
                say!(
                    self,
                    "does not print the board that it made",
                    "できた盤面を正しく表示しない"
                )
            }
            Problem::Invalid { .. } => say!(
                self,
                "prints a board with duplicates",
                "重複のある盤面を表示する"
            ),
        }
    }

    /// What a correct program is warned of.
    pub fn brief_warnings(self, made: &Made) -> String {
        let mut warnings = Vec::new();
        warnings.extend(made.lost_board.as_ref().map(|_| self.brief_passes_by()));
        warnings.extend(made.running_after.map(|_| self.brief_goes_on()));
        warnings.extend(made.slow_seed.map(|_| self.brief_slow_seed()));
        warnings.extend(made.is_on_one_line.then(|| self.brief_one_line()));
        self.list(warnings)
    }

    pub fn brief_fault_of(self, kind: &FaultKind) -> String {
        match kind {
            FaultKind::Index { .. } => self.brief_index(),
            FaultKind::Unset { .. } | FaultKind::Unread { .. } => self.brief_unset(),
            FaultKind::DivideByZero => self.brief_by_zero(),
            FaultKind::Overflow => self.brief_overflow(),
            FaultKind::NoReturn { .. } => self.brief_no_return(),
            FaultKind::Pointer { .. } => {
                say!(self, "uses a bad pointer", "無効なポインタを使う")
            }
            FaultKind::Recursion { .. } => {
                say!(self, "the recursion never ends", "再帰が終わらない")
            }
            _ => self.brief_fault(),
        }
    }

    /// `None` where the change that mends it has no name of its own.
    pub fn brief_mend(self, mend: &Mend) -> Option<String> {
        let cause = match mend {
            Mend::One { cause, .. } => cause,
            Mend::Resizing(_) => return Some(self.brief_leftover()),
            Mend::AnyOf(_) => return None,
        };
        Some(match cause {
            Cause::Leftover { .. } => self.brief_leftover(),
            Cause::AssignsInCondition => self.brief_assigns(),
            Cause::ComparesInStatement => say!(self, "== where = was meant", "= のつもりで =="),
            Cause::EmptyBody => say!(self, "a ; straight after if or for", "if や for の直後に ;"),
            Cause::SmallChar { .. } => say!(self, "a char is too small", "char に入りきらない"),
            Cause::MissingReturn => say!(self, "a return is missing", "return がない"),
            Cause::MissingNot => say!(self, "a condition is reversed", "条件が逆"),
            Cause::NeedsClearing => say!(
                self,
                "a failed value is not cleared",
                "だめだった値を消していない"
            ),
            Cause::NeverReset { .. } => {
                say!(self, "a variable is not reset", "変数を元に戻していない")
            }
            Cause::Shadowed { .. } => say!(
                self,
                "a variable is declared again",
                "同じ名前の変数を宣言し直している"
            ),
            Cause::PassedByValue { .. } => {
                say!(self, "a copy is passed", "値渡しでコピーを変えている")
            }
            Cause::OffByOne => say!(self, "off by one", "範囲が1つずれている"),
            Cause::Exchanged => say!(self, "indices or arguments are exchanged", "添字や引数が逆"),
            Cause::Length { .. } => say!(self, "an array has the wrong length", "配列の長さが違う"),
            _ => return None,
        })
    }

    pub fn brief_flaw(self, example: &Counterexample) -> String {
        match &example.flaw {
            _ if example.right_for.is_some() => self.brief_leftover(),
            Flaw::Fault(fault) => match fault.kind {
                trace::FaultKind::OutOfBounds { .. } => self.brief_index(),
                trace::FaultKind::Unset { .. } => self.brief_unset(),
                trace::FaultKind::DivideByZero => self.brief_by_zero(),
                trace::FaultKind::Overflow => self.brief_overflow(),
                trace::FaultKind::NoReturn => self.brief_no_return(),
                trace::FaultKind::Endless => self.brief_endless(),
                trace::FaultKind::ReadOnly { .. } => say!(
                    self,
                    "writes where it should compare",
                    "比べるところで代入している"
                ),
                _ => self.brief_fault(),
            },
            Flaw::Missed { .. } | Flaw::Ignored { .. } => {
                self.brief_misses(unit_name(crate::search::sudoku::Unit::Block, self))
            }
            Flaw::OutsideBlock { .. } => say!(
                self,
                "reaches into another block",
                "ほかのブロックにはみ出す"
            ),
            Flaw::ComparesItself => say!(
                self,
                "compares a cell with itself",
                "セルを自分自身と比べる"
            ),
            Flaw::RefusesUnequal { .. } | Flaw::RefusesNew => self.brief_refuses(),
        }
    }

    pub fn brief_doubt(self, doubt: &Doubt) -> String {
        match doubt {
            Doubt::NeedsFile(wanted) => {
                let name = printable(&wanted.name);
                match wanted.absence {
                    Some(_) => say!(self, "could not open {name}", "{name} を開けない"),
                    None => say!(
                        self,
                        "no puzzle in {name}",
                        "{name} に数独の問題が入っていない"
                    ),
                }
            }
            Doubt::NeedsInput => say!(self, "needs more input", "入力が足りない"),
            Doubt::NeedsArguments => {
                say!(self, "was given no arguments", "コマンドライン引数がない")
            }
            Doubt::NoSolution => say!(self, "its puzzle has no solution", "問題に解がない"),
            Doubt::NoSudoku => say!(self, "no Sudoku was seen", "数独のプログラムに見えない"),
            Doubt::Slow { .. } | Doubt::NeverEnds { .. } => self.brief_too_slow(),
            Doubt::Limit { .. } => self.brief_limit(),
            Doubt::CompilersDiffer { .. } => self.brief_compilers(),
            Doubt::Copied => say!(
                self,
                "prints a board that it was given",
                "最初から書いてある盤面を表示する"
            ),
            Doubt::Mixed | Doubt::Ragged | Doubt::Unreadable => {
                say!(
                    self,
                    "its output cannot be read as one board",
                    "出力を1つの盤面として読めない"
                )
            }
            Doubt::OtherAnswer { .. } => {
                say!(
                    self,
                    "its answer lacks a given",
                    "答えが問題の数字と食い違う"
                )
            }
            Doubt::NoKnownSolution
            | Doubt::OtherInput
            | Doubt::OtherButtons
            | Doubt::LeavesPuzzle { .. }
            | Doubt::OnlyAPuzzle
            | Doubt::OnlyACount { .. } => say!(self, "prints no answer", "答えを表示しない"),
        }
    }

    /// `None` for the rarer ones, which their own first sentence tells best.
    pub fn brief_slip(self, slip: &Slip) -> Option<String> {
        Some(match slip {
            Slip::MissingSemicolon | Slip::Expected { what: ";" } => {
                say!(self, "a ; is missing", "; がない")
            }
            Slip::Unclosed { .. } | Slip::Unopened { .. } | Slip::MissingBrace { .. } => {
                say!(self, "brackets do not pair", "括弧が対応していない")
            }
            Slip::FullWidth { .. } | Slip::Lookalike { .. } => {
                say!(
                    self,
                    "a full-width character in the code",
                    "コードに全角の文字がある"
                )
            }
            _ if slip.is_missing_name() => {
                say!(self, "a name is not declared", "宣言していない名前がある")
            }
            _ => return None,
        })
    }

    /// What such slips are counted as.
    pub fn kind_of_slip(self, slip: &Slip) -> String {
        match slip {
            Slip::Unsupported { .. } => say!(
                self,
                "uses C or C++ that is not run here",
                "このツールでは実行できない機能を使っている"
            ),
            _ => say!(
                self,
                "other errors of compiling",
                "その他のコンパイルエラー"
            ),
        }
    }
}

pub(crate) fn first_sentence(text: &str) -> String {
    let end = text.find(". ").or(text.find('。')).unwrap_or(text.len());
    text[..end].trim_end_matches('.').into()
}

/// The first sentence of what would be said in full.
pub(crate) fn briefly(what: &impl Say, lang: Lang) -> String {
    first_sentence(&what.say(lang))
}
