//! Why a whole program stopped, and what is said while it is stepped through.

use super::{Lang, Say, grouped};
use crate::c::vm::{DEEPEST_CALL, FaultKind, Limit, MOST_ELEMENTS, MOST_OUTPUT, PointerProblem};
use crate::c::{Feature, Slip};

impl Say for FaultKind {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Index {
                name,
                length: 0,
                index,
                ..
            } => say!(
                lang,
                "the index {index} is outside {name}, which has no elements from there on.",
                "添字 {index} は {name} の範囲の外です。そこから先には要素がありません。"
            ),
            Self::Index {
                name,
                index,
                length,
                dimension,
            } => {
                let (place, last) = (
                    format!("{name}{}[{index}]", "[…]".repeat(*dimension)),
                    length - 1,
                );
                say!(
                    lang,
                    "{place} is outside the array: that index runs from 0 to {last}.",
                    "{place} は配列の外です。この添字に使えるのは 0 から {last} までです。"
                )
            }
            Self::Pointer { name, problem } => problem.about(name, lang),
            Self::Recursion { function } => {
                let limit = grouped(DEEPEST_CALL as u64);
                say!(
                    lang,
                    "the calls of {function} go deeper than there is room for ({limit} at most). Check the condition that ends the recursion.",
                    "{function} の呼び出しが深くなりすぎました（最大 {limit} 段）。再帰を終える条件を確かめてください。"
                )
            }
            Self::Unset { name } => {
                say!(
                    lang,
                    "{name} is used before it is given a value.",
                    "{name} を、値を入れる前に使っています。"
                )
            }
            Self::NoReturn { function } => say!(
                lang,
                "the result of {function} is used, but it ended with no return of a value.",
                "{function} の戻り値を使っていますが、{function} は値を return せずに終わりました。"
            ),
            Self::DivideByZero => say!(lang, "this divides by 0.", "0 で割っています。"),
            Self::Overflow => {
                say!(
                    lang,
                    "the result is too large for its type.",
                    "計算の結果が、型で表せる範囲を超えました。"
                )
            }
            Self::Format { directive }
                if !directive.ends_with(|letter| "diuxXofFeEgGcsp]".contains(letter)) =>
            {
                say!(
                    lang,
                    "{directive} is not a format that is known here. To print a percent sign, write %%.",
                    "{directive} という書式は使えません。% の文字を表示するには、%% と書きます。"
                )
            }
            Self::Format { directive } => say!(
                lang,
                "{directive} has no argument of the type that it needs. An int takes %d, a char %c, a string %s and a real number %f. In scanf, a double takes %lf, and a variable needs an &.",
                "{directive} に合う型の引数がありません。int は %d、char は %c、文字列は %s、小数は %f です。scanf では double を %lf にして、変数の前に & を付けます。"
            ),
            Self::BadLength { length } => {
                say!(
                    lang,
                    "an array cannot have the size {length}.",
                    "配列の大きさを {length} にはできません。"
                )
            }
            Self::Assertion => {
                say!(
                    lang,
                    "the condition of this assert does not hold.",
                    "この assert の条件が成り立ちません。"
                )
            }
        }
    }
}

impl PointerProblem {
    fn about(self, name: &str, lang: Lang) -> String {
        match self {
            Self::Null => say!(
                lang,
                "{name} uses a null pointer, which points at nothing.",
                "{name} で、どこも指していないポインタ（NULL）を使っています。"
            ),
            Self::Dangling => say!(
                lang,
                "{name} uses memory that is gone: it was freed, or its function has returned.",
                "{name} で、もう使えないメモリを使っています。解放済みか、終わった関数の変数です。"
            ),
            Self::Outside => say!(
                lang,
                "this goes outside the memory of {name}. Check its size.",
                "{name} のメモリの外にはみ出しています。大きさを確かめてください。"
            ),
            Self::Literal => say!(
                lang,
                "{name} writes to a string in quotes, which cannot be changed. Use an array of char.",
                "{name} で、引用符で囲んだ文字列を書き換えようとしています。char の配列を使ってください。"
            ),
            Self::NotAllocated => say!(
                lang,
                "{name} is freed, but is not what malloc or new gave.",
                "{name} を解放しようとしていますが、malloc や new で確保したものではありません。"
            ),
        }
    }
}

impl Say for Limit {
    fn say(&self, lang: Lang) -> String {
        let (elements, mebibytes) = (grouped(MOST_ELEMENTS as u64), MOST_OUTPUT >> 20);
        match self {
            Self::Memory => say!(
                lang,
                "the program needs more memory than the limit of {elements} values. Make its arrays smaller, or free what it allocates.",
                "メモリが上限（値 {elements} 個分）を超えました。配列を小さくするか、確保したメモリを解放してください。"
            ),
            Self::Output => say!(
                lang,
                "the output has reached the limit of {mebibytes} MiB. Make the program stop after a few boards.",
                "出力が上限の {mebibytes} MiB に達しました。盤面をいくつか表示したら止まるようにしてください。"
            ),
            Self::File => Slip::Unsupported {
                text: "fopen".into(),
                feature: Feature::File,
            }
            .say(lang),
            Self::Reinterpreted => say!(
                lang,
                "memory is used here as another type than it was given, which cannot be run.",
                "メモリを、もとの型とは別の型として使っています。この書き方は実行できません。"
            ),
        }
    }
}

phrases! {
    about_run() => "Run your own C or C++ program, with no compiler", "自分で書いた C や C++ のプログラムを、コンパイラーなしで実行します";
    help_run_program() => "A C or C++ file, or Form1.h", "C か C++ のファイル、または Form1.h";
    help_run_arguments() => "What the program finds in argv", "プログラムの argv に渡す引数";
    help_run_seed() => "What time() returns (default: 1)", "time() が返す値。省くと1です";

    no_main() => "there is no main, and no button's handler, to start from.", "実行を始める main も、ボタンのイベントハンドラーもありません。";
    goes_in_a_circle() =>
        "the program goes round here with nothing changing, so it would never end. Check what should end the loop.",
        "何も変わらないまま同じ所を回り続けているので、このプログラムは終わりません。ループを終える条件を確かめてください。";
    has_no_way_out() =>
        "nothing in this loop can make its condition false, so it would never end. Check the condition, and what should change it.",
        "このループの条件はいつまでも成り立つので、プログラムは終わりません。条件と、その変数を変える式を確かめてください。";
    still_running(steps) =>
        "stopped here after {steps} steps. Look for a loop that never ends.",
        "{steps} ステップ実行したところで打ち切りました。終わらないループがないか確かめてください。";
    VariablesOfCall { function, values } => "In {function}: {values}", "{function} の変数: {values}";
    input_ran_out() => "It had tried to read more input than it was given.", "このプログラムは、与えられた入力より多くを読もうとしていました。";
    too_much_input(limit) => "the input is longer than the limit of {limit} MiB.", "入力が、上限の {limit} MiB を超えています。";
    lines_not_run(lines) =>
        "These lines need .NET, and are passed over: {lines}",
        "次の行は .NET が必要なので、実行せずに飛ばします: {lines}行目";
    needs_dot_net(through) =>
        "this needs .NET, so it cannot be run, but the rest depends on it through {through}. Use a plain value here to run the program.",
        "この文は .NET が必要なので実行できませんが、{through} を通じてほかの部分に影響します。実行するには、ここをふつうの値に書き換えてください。";
}
