//! Why a learner's code could not be read. Each message names the fix.

use super::{Lang, Say};
use crate::c::{Feature, Slip};

impl Say for Slip {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::MissingSemicolon => say!(
                lang,
                "a ; is missing at the end of this line. Add it.",
                "行の終わりに ; がありません。書き足してください。"
            ),
            Self::Expected { what } => say!(
                lang,
                "a {what} is missing here. Add it, or look for a missing operator.",
                "ここに {what} が必要です。書き足すか、演算子が抜けていないか確かめてください。"
            ),
            Self::ForNeedsSemicolons => say!(
                lang,
                "the three parts of a for are divided by ; as in for (k = 0; k < 3; k++).",
                "for の3つの部分は、for (k = 0; k < 3; k++) のように ; で区切ります。"
            ),
            Self::Backwards { meant } => {
                say!(lang, "this is the wrong way round. Write {meant}.", "記号の順番が逆です。{meant} と書きます。")
            }
            Self::SemicolonInDefine => say!(
                lang,
                "this ; would be copied to wherever the name is used. Remove it.",
                "この ; は、名前を使ったすべての場所にコピーされてしまいます。消してください。"
            ),
            Self::ExpectedValue => {
                say!(lang, "a number or a variable is missing here.", "ここには、数か変数が必要です。")
            }
            Self::ExpectedName => say!(lang, "a name is missing here.", "ここには、名前が必要です。"),
            Self::Unclosed { bracket } => say!(
                lang,
                "this {bracket} is never closed. Add its partner.",
                "この {bracket} が閉じられていません。対になる括弧を書き足してください。"
            ),
            Self::Unopened { bracket } => say!(
                lang,
                "this {bracket} closes nothing. Remove it, or add its partner.",
                "この {bracket} に対応する開き括弧がありません。消すか、開き括弧を書き足してください。"
            ),
            Self::UnclosedComment => say!(
                lang,
                "this comment is never closed. End it with */.",
                "このコメントが閉じられていません。*/ で閉じてください。"
            ),
            Self::FullWidth { meant: ' ', .. } => say!(
                lang,
                "this is a full-width space. Turn off Japanese input, and type an ordinary space.",
                "全角の空白があります。日本語入力をオフにして、半角の空白に直してください。"
            ),
            Self::FullWidth { found, meant } => say!(
                lang,
                "{found} is a full-width character. Turn off Japanese input, and type {meant} instead.",
                "「{found}」は全角の文字です。日本語入力をオフにして、半角の {meant} に直してください。"
            ),
            Self::StrayCharacter { found } => say!(
                lang,
                "'{found}' cannot stand in C. Remove it, or put it in a comment after //.",
                "「{found}」は C のコードには書けません。消すか、// の後ろのコメントにしてください。"
            ),
            Self::BadNumber => say!(
                lang,
                "this is not an int. To multiply, write * as in 4*ys.",
                "int の数として読めません。かけ算は、4*ys のように * を書きます。"
            ),
            Self::UnknownName { name, similar: Some(similar) } => say!(
                lang,
                "{name} is not declared. Did you mean {similar}?",
                "{name} は宣言されていません。{similar} の間違いではありませんか。"
            ),
            Self::UnknownName { name, similar: None } => say!(
                lang,
                "{name} is not declared. Check its spelling, or declare it: int {name};",
                "{name} は宣言されていません。つづりを確かめるか、int {name}; と宣言してください。"
            ),
            Self::DeclaredTwice { name } => say!(
                lang,
                "{name} is declared twice. Remove or rename one.",
                "{name} が2回宣言されています。片方を消すか、名前を変えてください。"
            ),
            Self::NeedsIndex { name } => say!(
                lang,
                "{name} has the wrong number of [ ]. Write a[row][column], x[g] and y[g]; other variables take none.",
                "{name} の [ ] の数が合いません。a[行][列]、x[g]、y[g] と書きます。ほかの変数には付けません。"
            ),
            Self::NotAssignable => say!(
                lang,
                "only a variable can be given a value. To compare, write ==.",
                "値を入れられるのは変数だけです。比べるときは == と書きます。"
            ),
            Self::Constant { name } => say!(
                lang,
                "{name} is const and cannot be changed. Use another variable.",
                "{name} は const なので変更できません。別の変数を使ってください。"
            ),
            Self::OutsideLoop { keyword } => say!(
                lang,
                "this {keyword} is not inside a loop of the check. Look at the braces, and at any ; straight after for (...).",
                "この {keyword} は、判定のループの中にありません。中括弧の位置と、for (...) の直後の ; を確かめてください。"
            ),
            Self::ElseWithoutIf => say!(
                lang,
                "this else has no if. Put braces around the statements of the if.",
                "この else に対応する if がありません。if の中の文を中括弧で囲んでください。"
            ),
            Self::NoSuchLabel { name } => say!(
                lang,
                "there is no label {name}: in the check. Add it after the loops.",
                "判定の中にラベル {name}: がありません。ループの後ろに書き足してください。"
            ),
            Self::ChangedTwice { name } => say!(
                lang,
                "{name} is changed and used in one expression, and C does not say in which order. Split it into two statements.",
                "1つの式の中で {name} を変更しながら使っていて、C では順番が決まりません。2つの文に分けてください。"
            ),
            Self::Unsupported { text, feature } => {
                let advice = feature.say(lang);
                say!(
                    lang,
                    "'{text}' is not supported here. {advice}",
                    "「{text}」は、ここでは対応していない書き方です。{advice}"
                )
            }
            Self::TooDeep { limit } => say!(
                lang,
                "this is nested or chained more than {limit} deep. Split it up.",
                "入れ子や式のつながりが、上限の {limit} 段を超えています。分けて書いてください。"
            ),
            Self::TooLong { limit } => say!(
                lang,
                "the block check is longer than the limit of {limit} bytes. Name its lines with --lines A-B.",
                "ブロック重複判定が、上限の {limit} バイトより長くなっています。--lines A-B で行を指定してください。"
            ),
            Self::TooManyVariables { limit } => say!(
                lang,
                "the limit is {limit} variables. Use fewer.",
                "変数は {limit} 個までです。減らしてください。"
            ),
            Self::NoCode => say!(
                lang,
                "there is no code to judge. For a file to begin from: sudoku-trace starter mine.c",
                "調べるコードがありません。ひな形は sudoku-trace starter mine.c で作れます。"
            ),
            Self::NotFound => say!(
                lang,
                "no block check was found. Name its lines with --lines A-B.",
                "ブロック重複判定が見つかりません。--lines A-B で行を指定してください。"
            ),
        }
    }
}

impl Say for Feature {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Keyword => {
                say!(lang, "Use if, for, while and C's operators.", "if、for、while と C の演算子で書いてください。")
            }
            Self::Type => say!(lang, "Use int, char or bool.", "型は int、char、bool を使ってください。"),
            Self::Call => say!(
                lang,
                "The check cannot call or define other functions: put // before a line that only prints, and write other work in place.",
                "判定の中では、ほかの関数は使えません。表示するだけの行は // でコメントにし、計算はその場に書いてください。"
            ),
            Self::Pointer => say!(
                lang,
                "Use plain variables, not pointers or members.",
                "ポインタやメンバーではなく、ふつうの変数を使ってください。"
            ),
            Self::Array => say!(lang, "The only arrays are a, x and y.", "使える配列は a、x、y だけです。"),
            Self::Text => {
                say!(lang, "Use numbers, not text in quotes.", "引用符で囲んだ文字ではなく、数を使ってください。")
            }
            Self::Preprocessor => say!(
                lang,
                "Only a #define with no parameters and one meaning is understood.",
                "使えるのは、引数がなく、意味が1つに決まる #define だけです。"
            ),
            Self::Goto => say!(
                lang,
                "A goto may only jump forwards, and not into braces.",
                "goto で飛べるのは先にあるラベルだけで、中括弧の中へは入れません。"
            ),
            Self::Parameters => say!(
                lang,
                "The function must have one parameter, int g.",
                "関数の引数は、int g の1つだけにしてください。"
            ),
        }
    }
}
