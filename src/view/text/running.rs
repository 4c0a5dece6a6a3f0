//! Why a whole program stopped, and what is said while it is stepped through.

use super::{Lang, Say, grouped};
use crate::c::half_width;
use crate::c::vm::{DEEPEST_CALL, FaultKind, Limit, MOST_ELEMENTS, MOST_OUTPUT, PointerProblem};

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
            Self::Item {
                name,
                index,
                length,
                dimension,
                is_text,
            } => {
                let whole = format!("{name}{}", "[…]".repeat(*dimension));
                outside_container(&whole, *index, *length, *is_text, lang)
            }
            Self::Empty { call } => say!(
                lang,
                "{call} needs an item, but there is none. Test for that first, as with empty().",
                "{call} には要素が必要ですが、1つもありません。先に empty() などで確かめてください。"
            ),
            Self::MissingKey { call } => say!(
                lang,
                "the map has no such key as {call} asks for. Ask count() first, or use [ ], which adds the key.",
                "{call} のキーは、この map にありません。先に count() で確かめるか、キーを追加してくれる [ ] を使ってください。"
            ),
            Self::NoNumber { text } => say!(
                lang,
                "\"{text}\" does not begin with a number, so it cannot be turned into one. Its digits must be half-width.",
                "「{text}」は数で始まっていないので、数に変換できません。数字は半角で書いてください。"
            ),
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
            Self::Unread { name, found } if found.starts_with(|c| half_width(c) != c) => say!(
                lang,
                "{name} has no value, because scanf could not read the full-width \"{found}\" as a number. Turn off Japanese input, and type it again.",
                "scanf が全角の「{found}」を数として読めなかったので、{name} に値が入っていません。日本語入力をオフにして、半角で入力してください。"
            ),
            Self::Unread { name, found } => say!(
                lang,
                "{name} has no value, because scanf met \"{found}\" in the input where it wanted a number.",
                "scanf が入力の「{found}」を数として読めなかったので、{name} に値が入っていません。"
            ),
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
            Self::NullHandle { name } => say!(
                lang,
                "{name} uses a handle that holds nothing (nullptr). Make its object with gcnew, or give it a value, before this line.",
                "{name} で、何も入っていないハンドル（nullptr）を使っています。この行より前に、gcnew で作るか、値を入れてください。"
            ),
            Self::NoSuchRow { index, count } => say!(
                lang,
                "the grid has no row {index}: it has {count}, counted from 0. Add rows first, with Rows->Add or RowCount. In [x, y] the column comes first.",
                "表に {index} 番の行はありません（行は {count} 個で、0 から数えます）。先に Rows->Add か RowCount で行を増やしてください。[x, y] は、列、行の順です。"
            ),
            Self::NoSuchColumn { index, count } => say!(
                lang,
                "the grid has no column {index}: it has {count}, counted from 0. Add columns in the designer, or with ColumnCount. In [x, y] the column comes first.",
                "表に {index} 番の列はありません（列は {count} 個で、0 から数えます）。デザイナーか ColumnCount で列を増やしてください。[x, y] は、列、行の順です。"
            ),
            Self::NotANumber { text } => say!(
                lang,
                "\"{text}\" cannot be read as a number of this type. It must not be empty, and its digits must be half-width.",
                "「{text}」は、この型の数として読めません。空にせず、半角の数字で書いてください。"
            ),
            Self::BadPlaceholder { format } => say!(
                lang,
                "the braces in \"{format}\" do not fit the values after it. The first value is {{0}}, and the next {{1}}.",
                "「{format}」の中括弧が、後ろに並べた値と合っていません。最初の値が {{0}}、次の値が {{1}} です。"
            ),
            Self::BadArgument { call } => say!(
                lang,
                "{call} is given a value outside what it takes. Look for a position past the end, or a count that is too small.",
                "{call} に、使える範囲の外の値を渡しています。位置が末尾を越えていないか、個数が小さすぎないか確かめてください。"
            ),
            Self::BadCast { wanted } => say!(
                lang,
                "what is held here is not of type {wanted}, so it cannot be cast to that. Use Convert::ToInt32 or ToString().",
                "ここに入っている値は {wanted} 型ではないので、キャストできません。Convert::ToInt32 や ToString() を使ってください。"
            ),
            Self::NullFile => say!(
                lang,
                "this uses a FILE pointer that is NULL, as it is after fopen has failed. Test what fopen gives before you use it.",
                "NULL のファイルポインタを使っています。fopen は、失敗すると NULL を返します。使う前に、fopen の結果を確かめてください。"
            ),
            Self::ClosedFile => say!(
                lang,
                "this uses a file that has been closed. Close it only once, after its last use.",
                "もう閉じたファイルを使っています。閉じるのは、使い終わったあとに1回だけにしてください。"
            ),
            Self::FileMode { mode } => say!(
                lang,
                "\"{mode}\" is no way to open a file. After the file's name, write \"r\" to read, \"w\" to write or \"a\" to add.",
                "「{mode}」というモードでは、ファイルを開けません。ファイル名のあとに、読むなら \"r\"、書くなら \"w\"、追加するなら \"a\" と書きます。"
            ),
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

fn outside_container(whole: &str, index: i64, length: usize, is_text: bool, lang: Lang) -> String {
    let last = length.saturating_sub(1);
    match (length, is_text) {
        (0, true) => say!(
            lang,
            "{whole}[{index}] does not exist: the string is empty. [ ] does not make it longer. Add characters with +=.",
            "{whole}[{index}] はありません。この文字列は空です。[ ] では長くならないので、+= で文字を足してください。"
        ),
        (0, false) => say!(
            lang,
            "{whole}[{index}] does not exist: {whole} is empty. [ ] does not add items. Give it a size where it is declared, or use push_back or resize.",
            "{whole}[{index}] はありません。{whole} は空です。[ ] では要素が増えないので、宣言で大きさを決めるか、push_back か resize を使ってください。"
        ),
        (_, true) => say!(
            lang,
            "{whole}[{index}] is outside the string: its length is {length}, so that index runs from 0 to {last}.",
            "{whole}[{index}] は文字列の外です。長さは {length} なので、この添字に使えるのは 0 から {last} までです。"
        ),
        (_, false) => say!(
            lang,
            "{whole}[{index}] is outside {whole}: its size is {length}, so that index runs from 0 to {last}.",
            "{whole}[{index}] は {whole} の外です。要素の数は {length} なので、この添字に使えるのは 0 から {last} までです。"
        ),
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
                "{name} uses memory that is gone: it was freed or erased, or its function has returned.",
                "{name} で、もう使えないメモリを使っています。解放や削除が済んだメモリか、すでに終わった関数の変数です。"
            ),
            Self::Outside => say!(
                lang,
                "this goes outside the memory of {name}. Check its size.",
                "{name} のメモリの外にはみ出しています。大きさを確かめてください。"
            ),
            Self::NoEnd => say!(
                lang,
                "the string in {name} has no room for the \\0 that must end it. Make the array at least one longer than its text.",
                "{name} には、文字列の終わりを示す \\0 を入れる場所がありません。配列を、文字数より1つ以上大きくしてください。"
            ),
            Self::Moved => say!(
                lang,
                "{name} refers to where an item was before its vector or string grew. Growing moves the items, so references, pointers and iterators to them go stale. Keep an index instead.",
                "{name} は、vector や string が大きくなる前の要素の場所を指しています。大きくなると要素が引っ越すので、前に取った参照、ポインタ、イテレータは使えません。代わりに添字を覚えておいてください。"
            ),
            Self::End => say!(
                lang,
                "{name} goes past the items of its container. end() is no item, and find() gives it when it finds nothing: compare with end() first.",
                "{name} で、コンテナの要素がない所を使っています。end() は要素ではなく、find() は見つからないときに end() を返します。先に end() と比べてください。"
            ),
            Self::NoRange => say!(
                lang,
                "the iterators used with {name} belong to different containers, or stand the wrong way round. Take begin() and end() from the same one.",
                "{name} に使ったイテレータは、別々のコンテナのものか、順番が逆です。begin() と end() は同じコンテナから取ってください。"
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
            Self::Work => say!(
                lang,
                "this one call of the library has more work than is allowed in a step. Give it fewer items.",
                "このライブラリの呼び出しは、1ステップでできる処理の量を超えました。要素の数を減らしてください。"
            ),
            Self::File => say!(
                lang,
                "the program opens a file here, which the version that recorded it could not do.",
                "ここでファイルを開こうとしています。記録したときの版では、ファイルは使えませんでした。"
            ),
            Self::Format => say!(
                lang,
                "this format is not supported here. Use a plainer one: %d, %f or %s in C, and D2, F3 or 0.00 in .NET.",
                "この書式には対応していません。C では %d、%f、%s、.NET では D2、F3、0.00 などの書式を使ってください。"
            ),
            Self::NoBoard => say!(
                lang,
                "the input holds no puzzle of a size that this function takes. Give it one, or no input for a built-in 9×9 puzzle.",
                "入力に、この関数に渡せる大きさの問題がありません。問題を入力してください。入力がなければ、組み込みの 9×9 の問題を使います。"
            ),
            Self::Reinterpreted => say!(
                lang,
                "memory is used here as another type than it was given, which cannot be run.",
                "メモリを、もとの型とは別の型として使っています。この書き方は実行できません。"
            ),
        }
    }
}

phrases! {
    about_run() => "Run your own C or C++ program, with no compiler", "自分で書いた C や C++ のプログラムを、コンパイラなしで実行します";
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
    HandlersNotRun { run, others } =>
"The form was run with {run}. These handlers were not called: {others}",
"フォームは {run} で実行しました。次のイベントハンドラーは呼び出していません: {others}";
type_into_text_box() => "The form reads a text box. Type its text, and press Enter.", "フォームがテキストボックスを読みます。内容を入力して、Enter を押してください。";
    our_main(function) =>
        "It has no main, so ours is used. That gives {function} the puzzle in the input, or a built-in one if there is no input, and then prints the board.",
        "main がないので、こちらで用意した main を使います。入力の問題（入力がなければ組み込みの問題）を {function} に渡し、そのあとで盤面を表示します。";
    type_a_puzzle() =>
        "Type a puzzle and then an empty line, or just press Enter for the built-in one.",
        "問題を入力して、最後に空の行を入れてください。Enter だけを押すと、組み込みの問題を使います。";
    form_shows_nothing() => "The form displays nothing.", "フォームには何も表示されていません。";
}
