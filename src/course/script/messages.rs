//! What is said about a mistake in a lesson file, in both languages.

use super::mistake::{Allowed, Mistake};
use crate::view::text::{AtLine, Lang, Say, grouped};

impl Say for Mistake {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Empty => say!(
                lang,
                "the lesson is empty. Start it with: # Title",
                "レッスンが空です。「# 題名」から書き始めてください。"
            ),
            Self::TooManyDirectives { limit } => say!(
                lang,
                "a lesson may have {limit} directives and values. Split it in two.",
                "1つのレッスンに書ける指示（:: の行と = の値）は {limit} 個までです。レッスンを分けてください。"
            ),
            Self::TooManyColumns { limit } => {
                let limit = grouped(*limit as u64);
                say!(
                    lang,
                    "a table may have {limit} columns. Split it into several.",
                    "表の列は {limit} 列までです。いくつかの表に分けてください。"
                )
            }
            Self::TooManyTableCells { limit } => {
                let limit = grouped(*limit as u64);
                say!(
                    lang,
                    "a lesson's tables may have {limit} cells in all, the empty ones included. Split the lesson in two.",
                    "1つのレッスンの表のマスは、空のマスも含めて合計 {limit} 個までです。レッスンを分けてください。"
                )
            }
            Self::Unknown { name, known } => {
                let known = lang.list(known);
                say!(
                    lang,
                    "there is no '{name}'. Use one of {known}.",
                    "「{name}」はありません。使えるのは {known} です。"
                )
            }
            Self::UnknownArgument { name } => say!(
                lang,
                "'{name}' is not an argument here, or is given twice. Remove it, or check its spelling.",
                "「{name}」は、ここでは使えないか、2回書かれています。消すか、つづりを確かめてください。"
            ),
            Self::NotAnArgument { word } => say!(
                lang,
                "'{word}' is not an argument. Write name=value with no spaces, as in cell=43.",
                "「{word}」の書き方が違います。cell=43 のように、空白を入れずに書いてください。"
            ),
            Self::Missing { name } => {
                say!(
                    lang,
                    "{name}= is missing. Add it.",
                    "{name}= がありません。書き足してください。"
                )
            }
            Self::BadValue {
                name,
                value,
                allowed,
            } => {
                let allowed = match allowed {
                    Allowed::Between(range) => format!("{}..{}", range.start(), range.end()),
                    Allowed::OneOf(names) => lang.list(names),
                    Allowed::AnyBut(cell) => format!("!= {cell}"),
                };
                say!(
                    lang,
                    "{name}={value} will not do. Allowed: {allowed}.",
                    "{name}={value} は使えません。使える値: {allowed}"
                )
            }
            Self::Unreadable { name, cause } => format!("{name}: {}", cause.say(lang)),
            Self::OutsideFolder { name } => say!(
                lang,
                "{name} is not a file in the lesson's folder. Copy it there, and name it from there.",
                "{name} は、レッスンのフォルダーの中のファイルではありません。フォルダーにコピーして、そこからの名前で書いてください。"
            ),
            Self::NotBeside => say!(
                lang,
                "only figures can stand side by side, and at most three. Give this a line of its own.",
                "横に並べられるのは図だけで、3つまでです。別の行に書いてください。"
            ),
            Self::NeverEnded => say!(
                lang,
                "this has no ::end. Add a line ::end after what it encloses.",
                "対応する ::end がありません。囲む範囲の終わりに、::end の行を書いてください。"
            ),
            Self::NothingToEnd => say!(
                lang,
                "this ::end has no ::hidden or ::only before it. Remove it.",
                "この ::end の前に、::hidden も ::only もありません。この行を消してください。"
            ),
            Self::CannotBeHidden => say!(
                lang,
                "only text and figures can stand inside ::hidden. Put its ::end before this line.",
                "::hidden の中に書けるのは、文章と図だけです。この行の前に ::end を書いてください。"
            ),
            Self::NoSuchStep => say!(
                lang,
                "this search has no such step. Find one with: sudoku-trace play --brief",
                "この探索には、そのステップがありません。sudoku-trace play --brief で確かめてください。"
            ),
            Self::TooManySteps { limit } => {
                let limit = grouped(*limit);
                say!(
                    lang,
                    "a run may have {limit} steps. Narrow it with from= and to=.",
                    "run に入るのは {limit} ステップまでです。from= と to= で範囲をしぼってください。"
                )
            }
            Self::TooMuchSearching => say!(
                lang,
                "this takes more searching than a lesson may do. Choose a shorter search, or an earlier step.",
                "レッスンの中で行える探索の量を超えています。もっと短い探索か、もっと前のステップを選んでください。"
            ),
            Self::NothingToAsk => say!(
                lang,
                "the search never gets to what this asks about. Choose another cell or pair; flag needs duplicate=.",
                "この質問の場面は、探索の中に出てきません。別のセルや組を選んでください（flag には duplicate= が必要です）。"
            ),
            Self::NoSuchWrite => say!(
                lang,
                "the program makes no such write. of= must be one element or global variable, such as a[2], that is written after at= for next-write, with a whole number from 0 up, or by at= for writer.",
                "この質問に合う書き込みがありません。of= には、a[2] のような1つの要素かグローバル変数を指定してください。next-write では at= の後で0以上の整数が、writer では at= までに値が、書き込まれている必要があります。"
            ),
            Self::BadCondition(error) => error.say(lang),
            Self::BadPuzzle { name, error } => {
                format!(
                    "{}: {}",
                    AtLine {
                        file: name,
                        line: error.line.max(1)
                    }
                    .say(lang),
                    error.problem.say(lang)
                )
            }
            Self::BadCode { name, error } => {
                format!(
                    "{}: {}",
                    AtLine {
                        file: name,
                        line: error.line()
                    }
                    .say(lang),
                    error.say(lang)
                )
            }
            Self::BadProgram(why) => why.clone(),
            Self::CodeNeedsEmptyBoard => lang.code_needs_empty_board(),
        }
    }
}
