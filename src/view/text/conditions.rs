//! What is wrong with a condition, or with a name that is to be shown.

use super::{Lang, Say};
use crate::input::printable;
use crate::search::timeline::BadCondition;
use crate::search::timeline::expression::BadExpression;

/// Of a program's names, a message lists those most like the one that was typed.
const MOST_NAMES: usize = 12;

impl Say for BadCondition {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::UnknownTerm { term } => say!(
                lang,
                "'{term}' is not a condition. Join terms like these with commas: g=43, cell=33, j=1, value=5, row, column, block, try, compare, skip, break, place, backtrack, solved, duplicate, taken. For a whole program: line=26, if=v==9, changed=count, call=f, return=f, depth=3.",
                "「{term}」は条件として読めません。次のようなものをコンマでつないでください: g=43, cell=33, j=1, value=5, row, column, block, try, compare, skip, break, place, backtrack, solved, duplicate, taken。プログラム全体では line=26, if=v==9, changed=count, call=f, return=f, depth=3"
            ),
            Self::NotForPrograms => lang.condition_not_for_programs(),
            Self::OnlyForPrograms => say!(
                lang,
                "only a whole program has variables and calls of its own. Open one with --program, or in the lab's homework.",
                "変数や呼び出しを指定できるのは、プログラム全体を実行するときだけです。--program か、実験室の「宿題」で開いてください。"
            ),
            Self::NoBoard => say!(
                lang,
                "this program has no Sudoku board, and so no cells or tries. Use line=, if=, changed=, call=, return=, depth=, loop, break or taken.",
                "このプログラムには数独の盤面がないので、セルや試行は指定できません。line=、if=、changed=、call=、return=、depth=、loop、break、taken が使えます。"
            ),
            Self::NoData => say!(
                lang,
                "this trace is of version 2, which does not hold the program's data. Record the program again.",
                "このトレースはバージョン 2 なので、プログラムのデータが入っていません。もう一度記録してください。"
            ),
            Self::OffBoard { cell, size } => {
                let last = size.cells() - 1;
                say!(
                    lang,
                    "there is no cell {cell}: a {size} board has cells 0 to {last}.",
                    "セル{cell}はありません。{size} の盤面のセルは 0 から {last} までです。"
                )
            }
            Self::StepZero => say!(lang, "steps count from 1.", "ステップは 1 から数えます。"),
            Self::Expression { text, problem } => {
                let (text, problem) = (quoted(text), problem.say(lang));
                say!(
                    lang,
                    "'{text}' cannot be worked out: {problem}",
                    "「{text}」は計算できません。{problem}"
                )
            }
            Self::NotAPlace { text } => {
                let text = quoted(text);
                say!(
                    lang,
                    "'{text}' is not a variable or an element, as count and a[0][1] are.",
                    "「{text}」は、count や a[0][1] のような変数や要素ではありません。"
                )
            }
            Self::UnknownName { name, known } => {
                let (known, name) = (nearest(name, known, lang), quoted(name));
                say!(
                    lang,
                    "the program has no variable '{name}'. It has: {known}",
                    "このプログラムに「{name}」という変数はありません。あるのは {known} です。"
                )
            }
            Self::UnknownFunction { name, known } => {
                let (known, name) = (nearest(name, known, lang), quoted(name));
                say!(
                    lang,
                    "the program has no function '{name}'. It has: {known}",
                    "このプログラムに「{name}」という関数はありません。あるのは {known} です。"
                )
            }
        }
    }
}

fn quoted(text: &str) -> String {
    printable(&text.chars().take(60).collect::<String>()).into()
}

fn nearest(name: &str, known: &[String], lang: Lang) -> String {
    let name = quoted(name).to_lowercase();
    let mut names: Vec<String> = known.iter().map(|name| quoted(name)).collect();
    names.sort_by_cached_key(|known| strsim::levenshtein(&known.to_lowercase(), &name));
    if names.len() > MOST_NAMES {
        names.truncate(MOST_NAMES);
        names.push("…".into());
    } else if names.is_empty() {
        names.push("-".into());
    }
    lang.list(names)
}

impl Say for BadExpression {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Unexpected { token } => {
                let token = quoted(token);
                say!(
                    lang,
                    "'{token}' is out of place.",
                    "「{token}」は、その位置には書けません。"
                )
            }
            Self::Unfinished => say!(lang, "it is not finished.", "式が途中で終わっています。"),
            Self::TooLong => say!(lang, "it is too long.", "式が長すぎます。"),
            Self::Changes { operator } if operator == "=" => {
                say!(
                    lang,
                    "= would change a value. Compare with ==.",
                    "= は代入です。比べるには == を使ってください。"
                )
            }
            Self::Changes { operator } => say!(
                lang,
                "{operator} would change a value, which a condition may not.",
                "{operator} は値を変えるので、条件には書けません。"
            ),
            Self::Calls => say!(
                lang,
                "a condition calls no function, but for size(), empty() and count(key).",
                "条件の中では、size()、empty()、count(キー) のほかの関数は呼び出せません。"
            ),
        }
    }
}
