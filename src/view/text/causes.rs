//! The hint under a whole program's mistake: the likely slip, or else a question to think about.

use super::findings::unit_name;
use super::{Lang, Say};
use crate::c::vm::FaultKind;
use crate::judge::{Cause, Mistake, Problem};

impl Say for Cause {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Leftover { found } => say!(
                lang,
                "the {found} on this line looks left over from 9×9. What does it stand for?",
                "この行の {found} は、9×9 のときの数のままのようです。何を表す数でしょう。"
            ),
            Self::WrongNumber { found } => say!(
                lang,
                "is the {found} on this line the right number? The side of a block, the side of the board and the number of cells are easily mixed up.",
                "この行の {found} は正しい数でしょうか。ブロックの1辺、盤面の1辺、セルの個数は、取り違えやすい数です。"
            ),
            Self::Mended { found } => say!(
                lang,
                "is the {found} on this line what you meant? With one small change there, the mistake did not come back.",
                "この行の {found} は、書きたかったとおりでしょうか。そこを1か所変えて試すと、この間違いは起きませんでした。"
            ),
            Self::AssignsInCondition => say!(
                lang,
                "this condition has = where == was meant. In C, = stores and == compares.",
                "この条件は、== のつもりで = と書いています。C では、= は代入、== は比較です。"
            ),
            Self::OffByOne => say!(
                lang,
                "is this line off by one? Which is the first value that it lets through, and which the last?",
                "コードのこの行で、範囲が1つずれていませんか。最初の値と最後の値は、それぞれいくつになるでしょう。"
            ),
            Self::SmallChar { name, wanted, held } => say!(
                lang,
                "{name} is a char, which holds at most 127, so {wanted} becomes {held}. Make it an int.",
                "{name} は char なので127までしか入らず、{wanted} が {held} になります。int にしてください。"
            ),
            Self::NeverReset { name } => say!(
                lang,
                "{name} is set here, and is never reset for the next value. It still remembers an earlier duplicate.",
                "ここで {name} を変えたあと、次の値を試す前に元に戻していません。前の値の重複を覚えたままです。"
            ),
            Self::OddFlag { name, value } => say!(
                lang,
                "this line leaves {name} at {value}, which is neither 0 nor 1, and the search goes on only when it is 1.",
                "この行で {name} が、0 でも 1 でもない {value} になります。先へ進むのは 1 のときだけです。"
            ),
            Self::SetBack { name } => say!(
                lang,
                "the duplicate was found, but this line sets {name} back afterwards.",
                "重複は見つけていますが、そのあと、この行が {name} を元に戻しています。"
            ),
            Self::Shadowed { name } => say!(
                lang,
                "this line declares a second {name}. The check clears that one, and the search looks at the other.",
                "この行で、もう1つの {name} を宣言しています。判定が変えるのはこちらで、探索が見るのは別の {name} です。"
            ),
            Self::EmptyBody => say!(
                lang,
                "a ; straight after if (...) or for (...) ends it, so what follows is not inside it.",
                "if (...) や for (...) の直後に ; があると、そこで文が終わり、続く部分は中に入りません。"
            ),
            Self::NeverCleared { cell } => say!(
                lang,
                "a value that failed is never cleared: cell {cell} still holds one, and the search takes it for a real one. Empty the cell when a value is given up.",
                "だめだった値を消していません。セル{cell}に残った値を、置いた値だと思って探索しています。あきらめるときは、セルを空に戻してください。"
            ),
            Self::NeedsClearing => say!(
                lang,
                "a value that failed is never cleared, and the search takes it for a real one. Empty the cell when this call comes back without a board.",
                "だめだった値を消していないので、探索がそれを置いた値だと思ってしまいます。この呼び出しで盤面ができなかったら、セルを空に戻してください。"
            ),
            Self::WrongBlank => say!(
                lang,
                "this line should empty the cell, but the search does not take what it writes for empty. What do the empty cells hold at the start?",
                "この行はセルを空に戻すところですが、入れている値は、探索から見ると空ではありません。最初、空のセルには何が入っていたでしょう。"
            ),
            Self::ComparesInStatement => say!(
                lang,
                "this line has == where = was meant, so it stores nothing. In C, = stores and == compares.",
                "この行は、= のつもりで == と書いているので、何も代入しません。C では、= は代入、== は比較です。"
            ),
            Self::SwappedIndices => say!(
                lang,
                "are the row and the column the right way round on this line? With the two exchanged, the mistake did not come back.",
                "この行の添字は、行と列が逆になっていませんか。入れ替えて試すと、この間違いは起きませんでした。"
            ),
            Self::NoCheck(unit) => {
                let unit = unit_name(*unit, lang);
                say!(
                    lang,
                    "nothing before this line compares the value with the other cells of its {unit}.",
                    "コードのここまでに、同じ{unit}のほかのセルと値を比べているところがありません。"
                )
            }
            Self::LooksElsewhere => say!(
                lang,
                "this comparison looks at other cells than the block's. Which row and which column do its indices give?",
                "この比較は、現在のセルのブロックの外を見ています。添字は、どの行・どの列を指しているでしょう。"
            ),
            Self::StopsShort { twin } => say!(
                lang,
                "cell {twin} is never compared. Which values must the variables take to point at it, and what keeps them from it?",
                "セル{twin}を比べていません。そのセルを指すには変数がいくつになればよいでしょう。なぜそこまで行かないのでしょう。"
            ),
            Self::Ignored { twin } => say!(
                lang,
                "cell {twin} is compared and is equal, but that does not stop the search. What should happen after an equal pair?",
                "セル{twin}と比べて同じ値なのに、探索が止まりません。同じ値が見つかったら、何をするはずでしょう。"
            ),
            Self::ComparesItself => say!(
                lang,
                "this compares the cell with itself, which is always equal.",
                "ここでセルを自分自身と比べているので、必ず同じ値になります。"
            ),
            Self::NotAPeer { cell } => say!(
                lang,
                "this takes the equal value in cell {cell} for a duplicate, but that cell is in another row, column and block.",
                "ここでセル{cell}の同じ値を重複とみなしていますが、そのセルは行も列もブロックも違います。"
            ),
        }
    }
}

impl Lang {
    pub fn hint_for_program(self, mistake: &Mistake) -> Option<String> {
        if let Some(cause) = &mistake.blame.cause {
            return Some(cause.say(self));
        }
        Some(match mistake.problem {
            Problem::Fault(FaultKind::Index { .. }) | Problem::PrintsBeside => say!(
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
            Problem::TooLarge { .. }
            | Problem::GivesUp {
                was_tried: Some(false),
                ..
            }
            | Problem::CountsFromZero => {
                say!(
                    self,
                    "which is the first value that is tried, and which the last?",
                    "最初に試す値と最後に試す値は、それぞれいくつでしょう。"
                )
            }
            Problem::GivesUp { .. } => say!(
                self,
                "no other cell of its row, column or block holds this value. What keeps the search from going on?",
                "この値は、同じ行にも列にもブロックにもありません。先へ進まないのはなぜでしょう。"
            ),
            Problem::Unfinished { .. } => say!(
                self,
                "which test tells the search that the board is finished?",
                "盤面が完成したと判断しているのは、どの条件でしょう。"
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
            Problem::LeavesPuzzle { .. } => say!(
                self,
                "is everything that the search remembers reset before the next puzzle?",
                "次の問題に進む前に、探索で使う変数や表をすべて最初の状態に戻していますか。"
            ),
            Problem::RaggedRows => {
                say!(
                    self,
                    "after which cells does it begin a new line?",
                    "どのセルのあとで改行しているでしょう。"
                )
            }
            Problem::BadBoard | Problem::Misprints => say!(
                self,
                "is every cell printed, and is it printed while the finished board still stands?",
                "すべてのセルを表示していますか。表示するとき、完成した盤面はまだ残っていますか。"
            ),
            Problem::Fault(_) | Problem::Duplicate { .. } | Problem::OtherSize { .. } => {
                return None;
            }
        })
    }
}
