//! The hint under a whole program's mistake: a slip that is known, what was seen, or a question to think about.

use super::findings::unit_name;
use super::{Lang, Say};
use crate::c::vm::FaultKind;
use crate::judge::{Cause, Mend, Noticed, Problem};

impl Say for Mend {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::One { cause, .. } => lang.sentences([
                cause.say(lang),
                say!(
                    lang,
                    "With one small change there, the program was correct.",
                    "そこを1か所直して試すと、正解になりました。"
                ),
            ]),
            Self::AnyOf(_) => say!(
                lang,
                "these lines do not agree with each other. With one small change on any one of them, the program was correct.",
                "これらの行のつじつまが合っていません。どれか1行を少し直して試すと、正解になりました。"
            ),
            Self::Resizing(_) => say!(
                lang,
                "these lines have numbers that belong to 9×9. What does each stand for? With those changed, the program was correct.",
                "これらの行に、9×9 用の数が残っています。それぞれ何を表す数でしょう。それらを直して試すと、正解になりました。"
            ),
        }
    }
}

impl Say for Cause {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Leftover { found } => say!(
                lang,
                "the {found} on this line belongs to 9×9. What does it stand for?",
                "この行の {found} は、9×9 用の数です。何を表す数でしょう。"
            ),
            Self::Token { found } => say!(
                lang,
                "is the {found} on this line what you meant?",
                "この行の {found} は、書きたかったとおりでしょうか。"
            ),
            Self::Length { found } => say!(
                lang,
                "is {found} the right length for this array?",
                "この配列の長さは {found} でよいでしょうか。"
            ),
            Self::AssignsInCondition => say!(
                lang,
                "this line has = where == was meant. In C, = stores and == compares.",
                "この行は、== のつもりで = と書いています。C では、= は代入、== は比較です。"
            ),
            Self::ComparesInStatement => say!(
                lang,
                "this line has == where = was meant, so it stores nothing. In C, = stores and == compares.",
                "この行は、= のつもりで == と書いているので、何も代入しません。C では、= は代入、== は比較です。"
            ),
            Self::OffByOne => say!(
                lang,
                "is this line off by one? Which is the first value that it gives or lets through, and which the last?",
                "この行で、範囲が1つずれていませんか。最初の値と最後の値は、それぞれいくつになるでしょう。"
            ),
            Self::SmallChar { name } => say!(
                lang,
                "{name} is a char, which holds at most 127. Make it an int.",
                "{name} は char なので、127までしか入りません。int にしてください。"
            ),
            Self::NeverReset { name } => say!(
                lang,
                "{name} is set here, and is never reset for the next round of the loop.",
                "ここで {name} を変えたあと、ループの次の回の前に元に戻していません。"
            ),
            Self::OddFlag { name } => say!(
                lang,
                "this asks whether {name} is exactly 1, but it can be left at a number that is neither 0 nor 1.",
                "ここでは {name} がちょうど 1 かどうかを調べていますが、0 でも 1 でもない値になることがあります。"
            ),
            Self::Shadowed { name } => say!(
                lang,
                "this line declares a second {name}. What is stored in this one never reaches the other.",
                "この行で、もう1つの {name} を宣言しています。こちらに入れた値は、元の {name} には届きません。"
            ),
            Self::PassedByValue { name } => say!(
                lang,
                "{name} is a copy, so what the function does to it never reaches the caller. A & before the name makes it the caller's own.",
                "{name} はコピーなので、関数の中で変えても呼び出し元には届きません。名前の前に & を付けると、呼び出し元のものをそのまま使えます。"
            ),
            Self::EmptyBody => say!(
                lang,
                "a ; straight after if (...) or for (...) ends it, so what follows is not inside it.",
                "if (...) や for (...) の直後に ; があると、そこで文が終わり、続く部分は中に入りません。"
            ),
            Self::NeedsClearing => say!(
                lang,
                "a value that failed is never cleared, and the search takes it for a real one. Empty the cell when this call comes back without a board.",
                "だめだった値を消していないので、探索がそれを置いた値だと思ってしまいます。この呼び出しで盤面ができなかったら、セルを空に戻してください。"
            ),
            Self::MissingReturn => say!(
                lang,
                "when this call comes back, the function carries on with its next line. Should it return here?",
                "この呼び出しから戻ったあと、関数はそのまま次の行へ進みます。ここで return するはずではありませんか。"
            ),
            Self::DoesNothing => say!(
                lang,
                "a statement on this line does nothing. Is a word missing before its ;?",
                "この行に、何もしない文があります。; の前に、書き忘れた語はありませんか。"
            ),
            Self::MissingNot => say!(
                lang,
                "is this condition the right way round?",
                "この条件は、成り立つ場合と成り立たない場合が逆になっていませんか。"
            ),
            Self::Exchanged => say!(
                lang,
                "are the indices or the arguments on this line in the right order?",
                "この行の添字や引数は、順番が逆になっていませんか。"
            ),
            Self::Needless => say!(
                lang,
                "is every statement on this line needed? What is each for?",
                "この行に、ないほうがよい文がありませんか。それぞれ何のための文でしょう。"
            ),
        }
    }
}

impl Say for Noticed {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NeverCompared { twin } => say!(
                lang,
                "Cell {twin} was not compared with this value.",
                "この値を、セル{twin}とは比べていません。"
            ),
            Self::Ignored { twin } => say!(
                lang,
                "Cell {twin} was compared with this value, but that did not stop the search.",
                "この値をセル{twin}と比べていますが、同じ値なのに、そのまま先へ進んでいます。"
            ),
            Self::ReadsStale { cell } => say!(
                lang,
                "It reads cell {cell}, which still holds a value that failed and was never cleared.",
                "セル{cell}を読んでいますが、そこには、だめだった値が消されずに残っています。"
            ),
            Self::ComparesItself => say!(
                lang,
                "The cell was compared with itself, which is always equal.",
                "セルを自分自身と比べています。これは必ず同じ値になります。"
            ),
            Self::NotAPeer { cell } => say!(
                lang,
                "It found the same value in cell {cell}, which is in another row, column and block.",
                "セル{cell}に同じ値を見つけていますが、そのセルは行も列もブロックも違います。"
            ),
        }
    }
}

impl Lang {
    /// For when no slip is known.
    pub fn question_about(self, problem: &Problem) -> Option<String> {
        Some(match problem {
            Problem::Fault(FaultKind::Index { .. } | FaultKind::Item { .. }) => say!(
                self,
                "work out the smallest and the largest value that each index can take.",
                "それぞれの添字がとる、いちばん小さい値と大きい値を計算してみましょう。"
            ),
            Problem::Fault(FaultKind::Recursion { .. }) => say!(
                self,
                "does each call go on to another cell, and which test ends the calls?",
                "呼び出すたびに次のセルへ進んでいますか。呼び出しを終わらせるのは、どの条件でしょう。"
            ),
            Problem::Endless => say!(
                self,
                "what does the loop's condition test, and does anything change it?",
                "ループの条件は何を調べていますか。それは、どこかで変わりますか。"
            ),
            Problem::Duplicate { unit, .. } => {
                let unit = unit_name(*unit, self);
                say!(
                    self,
                    "which lines compare the value with the other cells of its {unit}, and what happens after an equal pair?",
                    "同じ{unit}のほかのセルと値を比べているのは、どの行でしょう。同じ値が見つかったあと、どうなりますか。"
                )
            }
            Problem::TooLarge { .. }
            | Problem::GivesUp {
                was_tried: Some(false),
                ..
            }
            | Problem::Invalid {
                too_large: Some(_), ..
            }
            | Problem::CountsFromZero => say!(
                self,
                "which is the first value that is tried, and which the last?",
                "最初に試す値と最後に試す値は、それぞれいくつでしょう。"
            ),
            Problem::GivesUp { .. } => say!(
                self,
                "no other cell of its row, column or block holds this value. What keeps the search from going on?",
                "この値は、同じ行にも列にもブロックにもありません。先へ進まないのはなぜでしょう。"
            ),
            Problem::Unfinished { .. } => say!(
                self,
                "is the search called, and which test tells it that the board is finished?",
                "探索は呼び出されていますか。盤面が完成したと判断しているのは、どの条件でしょう。"
            ),
            Problem::ChangesGiven { .. } => say!(
                self,
                "the search must pass over the cells that were filled from the start.",
                "最初から埋まっているセルは、探索で飛ばさなければなりません。"
            ),
            Problem::LosesGiven { .. } => say!(
                self,
                "does every given get to its own row and column, on the board and in what is printed?",
                "問題の数は、盤面でも表示でも、すべて元と同じ行・同じ列に入っていますか。"
            ),
            Problem::Invalid {
                had_a_valid_one: false,
                ..
            } => say!(
                self,
                "which lines keep a value from standing twice in a row, in a column and in a block?",
                "行、列、ブロックに同じ値が2つ入らないようにしているのは、それぞれどの行でしょう。"
            ),
            Problem::Invalid { .. } | Problem::NotPrinted { .. } => say!(
                self,
                "is every cell printed, and is it printed while the finished board still stands?",
                "すべてのセルを表示していますか。表示するとき、完成した盤面はまだ残っていますか。"
            ),
            Problem::OtherSize { .. } => say!(
                self,
                "which numbers stand for the side of a block, the side of the board and the number of cells?",
                "ブロックの1辺、盤面の1辺、セルの個数を表しているのは、どの数でしょう。"
            ),
            Problem::Fault(_) => return None,
        })
    }
}
