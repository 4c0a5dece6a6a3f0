//! The verdict on a block check, with its hints and warnings, and the words that all verdicts share.

use super::{Control, Face, Lang, Say, SayOn};
use crate::judge::{Counterexample, Flaw};
use crate::program::block_check::{LeftoverKind, Reason, Refusal};
use crate::search::solver::Probe;
use crate::search::trace::FaultKind;

phrases! {
    verdict_correct() => "correct", "正解";
    verdict_wrong() => "wrong", "不正解";
    verdict_unusable() => "unusable", "エラー";
    verdict_undecided() => "undecided", "判定できません";
    verdict_only_check() => "correct (block check only)", "正解（ブロック判定のみ合格）";
    verdict_rest_not_run() => "correct (block check only)", "ブロック判定のみ合格";
    VerdictLine { file, size } => "{file}, as the block check of a {size} board: ", "{file}（{size} のブロック重複判定として）: ";
    JudgedLines { first, last } =>
        "Lines {first} to {last} were judged as the block check. The rest of the file was not run.",
        "{first}行目から{last}行目までを、ブロック重複判定として調べました。ほかの部分は実行していません。";
    WhatWasChecked { cells, cases } =>
        "It was run for all {cells} cells, in {cases} cases. It keeps a new value, finds a duplicate in every earlier cell of the block, and ignores equal values in other blocks.",
        "{cells}個のセルすべてについて、{cases}通りの場合を確かめました。重複のない値は通し、同じブロックの前のセルとの重複はすべて見つけ、ほかのブロックの同じ値には反応しません。";
    ComparisonsBeside { own, lecture } =>
        "Checking every cell once, it makes {own} comparisons; the lecture's check makes {lecture}.",
        "すべてのセルを1回ずつ判定したときの比較は{own}回です（講義の判定では{lecture}回）。";
    right_for_size(size) =>
        "It is right for {size}: some of its numbers still belong to that size.",
        "{size} の判定としては正しいコードです。{size} 用の数（ブロックの1辺など）が、どこかに残っています。";
    AlsoStrays { g, cell } =>
        "It also looks at other cells than the block's: for cell {g}, it compares with cell {cell}.",
        "ブロックの外のセルも調べています。たとえば、セル{g}をセル{cell}と比べます。";
    should_compare() => "Should compare at least", "少なくとも比べるべきセル";
    did_compare() => "Your code compared", "あなたのコードが比べたセル";
    CellsOrNone { label, cells } => "{label}: {cells}", "{label}: {cells}";
    no_cells() => "none", "なし";
    CheckAlone { first, last, option } =>
        "To judge only its block check: {option} {first}-{last}",
        "ブロック重複判定だけを調べるには: {option} {first}-{last}";
    look_at_line(line) => "Look at line {line}:", "{line}行目を見てみましょう。";
    hint(hint) => "Hint: {hint}", "ヒント: {hint}";
    walk_through() => "To walk through this case:", "この場合の動きを順に見るには:";
    column_file() => "file", "ファイル";
    column_verdict() => "verdict", "結果";
    correct_remark(comparisons) => "{comparisons} comparisons", "比較 {comparisons} 回";
    warnings_remark(count) => "warnings: {count}", "注意 {count} 件";
    Summary { correct, files } => "{correct} of {files} correct.", "{files}件中{correct}件が正解です。";
    only_block_checks(count) => "For {count} of those, only the block check was judged.", "そのうち{count}件は、ブロック判定のみ合格です。";
    judging(file) => "Checking {file}", "{file} を調べています";
    check_stopped() => "Stopped before the verdict.", "結果が出る前に中断しました。";
    no_file_matches(pattern) =>
        "no file matches {pattern}. Check the folder and the ending of the names, or give the folder itself.",
        "{pattern} に当てはまるファイルがありません。フォルダーと拡張子を確かめるか、フォルダーそのものを指定してください。";
    no_sources(folder) =>
        "{folder} holds no .c or .cpp file and no Form1.h. Check that this is the right folder.",
        "{folder} には .c や .cpp のファイルも Form1.h もありません。フォルダーが合っているか確かめてください。";
    will_retry(file) =>
        "{file} cannot be read now. If an editor has locked it, finish saving or close it there: it will be judged as soon as it can be read.",
        "{file} は今は読めません。エディターが使用中なら、保存を終えるか、そこで閉じてください。読めるようになりしだい調べます。";
    input_twice() =>
        "the program and --input cannot both come from standard input. Save one of them in a file.",
        "プログラムと --input の両方を標準入力から読むことはできません。どちらかをファイルに保存してください。";
    checks_were_ours(file) =>
        "Only the block check came from this file; the search and the row and column checks were ours. To judge all of it: sudoku-trace check {file}",
        "このファイルから使ったのはブロック重複判定だけで、探索と行・列の判定はこちらで用意したものです。全体を調べるには: sudoku-trace check {file}";
    whole_starter_written(file) =>
        "Wrote a whole 9×9 program to {file}. Change it for 16×16, then run: sudoku-trace check {file}",
        "9×9 のプログラム全体を {file} に書き出しました。16×16 用に直してから、次を実行してください: sudoku-trace check {file}";
    help_starter_whole() => "Write a whole 9×9 program, not only its block check", "ブロック重複判定だけでなく、9×9 のプログラム全体を書き出します";
    help_check_input() => "A file that the program reads as its standard input", "プログラムに標準入力として渡すファイル";
    help_compiler() =>
        "Whose rules the program follows where compilers differ (default: visual-cpp for a Shift_JIS file, and otherwise gcc)",
        "コンパイラによって動きが違うところで、どちらに合わせるか。省くと、Shift_JIS のファイルは visual-cpp、ほかは gcc です";
    help_check_seed() => "What time() returns in the program (default: 1)", "プログラムの中で time() が返す値。省くと1です";
    watching() => "Watching for changes. Ctrl-C ends.", "保存するたびに調べ直します。Ctrl-C で終了します。";
    cannot_watch_input() => "--watch needs a file, not standard input.", "--watch には、標準入力ではなくファイルを指定してください。";
    starter_written(file) =>
        "Wrote the 9×9 check to {file}. Change it for 16×16, then run: sudoku-trace check {file}",
        "9×9 の判定を {file} に書き出しました。16×16 用に直してから、次を実行してください: sudoku-trace check {file}";
    code_needs_empty_board() =>
        "--code runs only on an empty board in the lecture's order: your check expects later cells to be empty. Leave out the puzzle and --order fewest.",
        "--code は、空の盤面を講義の順番で埋めるときにだけ使えます。後のセルは空だという前提の判定だからです。問題と --order fewest を外してください。";
    use_line_range() => "write the first and the last line, as in 13-26.", "13-26 のように、最初の行と最後の行を書いてください。";
    to_find_out(file) => "To find out why: sudoku-trace check {file}", "原因を調べるには: sudoku-trace check {file}";
}

impl Say for Counterexample {
    fn say(&self, lang: Lang) -> String {
        let Probe { size, g, value, .. } = self.check.probe;
        match self.flaw {
            Flaw::Fault(ref fault) => {
                let fault = fault.say(lang);
                say!(lang, "At cell {g}: {fault}", "セル{g}の判定のとき、{fault}")
            }
            Flaw::Missed { cell } => {
                let place = match size.place_in_block(cell) {
                    (_, k) if k + 1 == size.b() => say!(
                        lang,
                        "in the block's last column",
                        "ブロックの右端の列にある"
                    ),
                    (j, k) => say!(
                        lang,
                        "in row {j}, column {k} of the block",
                        "ブロックの縦位置{j}、横位置{k}にある"
                    ),
                };
                say!(
                    lang,
                    "At cell {g} it misses a duplicate {place}: cell {cell} is never compared.",
                    "セル{g}の判定で、{place}セル{cell}を比べないため、重複を見逃します。"
                )
            }
            Flaw::Ignored { cell } => say!(
                lang,
                "At cell {g} it misses a duplicate: cell {cell} is compared and is equal, but the value is kept.",
                "セル{g}の判定で、セル{cell}と比べて同じ値なのに、その値を通してしまいます。"
            ),
            Flaw::OutsideBlock { cell } => say!(
                lang,
                "At cell {g} it reaches into another block: the equal value in cell {cell} is no duplicate, but is refused.",
                "セル{g}の判定が、ほかのブロックにはみ出しています。セル{cell}の同じ値は重複ではないのに、置けないと判定してしまいます。"
            ),
            Flaw::ComparesItself => say!(
                lang,
                "At cell {g} it compares the cell with itself, and so refuses a value that is new.",
                "セル{g}の判定で、セルを自分自身と比べるため、重複のない値まで置けないと判定してしまいます。"
            ),
            Flaw::RefusesUnequal { cell, is_smaller } => {
                let other = self.check.start.board[cell];
                let how = if is_smaller {
                    say!(lang, "smaller", "小さい")
                } else {
                    say!(lang, "larger", "大きい")
                };
                say!(
                    lang,
                    "At cell {g} it refuses a value that is new: {value} is only {how} than the {other} in cell {cell}.",
                    "セル{g}の判定で、重複のない値を、置けないと判定してしまいます。{value}は、セル{cell}の{other}より{how}だけで、同じ値ではありません。"
                )
            }
            Flaw::RefusesNew => say!(
                lang,
                "At cell {g} it refuses a value that is new: no other cell holds it.",
                "セル{g}の判定で、ほかのどのセルにもない値を、置けないと判定してしまいます。"
            ),
        }
    }
}

impl Lang {
    /// Sentences in one paragraph.
    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences
            .into_iter()
            .collect::<Vec<_>>()
            .join(&say!(self, " ", ""))
    }

    /// A question to think about, never the answer.
    pub fn hint_for(self, example: &Counterexample) -> String {
        let Probe { size, g, .. } = example.check.probe;
        match &example.flaw {
            _ if example.right_for.is_some() => say!(
                self,
                "which numbers in the code stand for the side of a block?",
                "コードの中で、ブロックの1辺の長さを表している数はどれでしょう。"
            ),
            Flaw::Fault(fault) => match fault.kind {
                FaultKind::OutOfBounds { .. } => say!(
                    self,
                    "work out the smallest and the largest value that this index can take.",
                    "この添字がとる、いちばん小さい値と大きい値を計算してみましょう。"
                ),
                FaultKind::Unset { ref name } if name == "i" => say!(
                    self,
                    "the check does not know the search's counter. The value being tried is a[y[g]][x[g]].",
                    "判定だけでは、探索のカウンタは分かりません。試している値は a[y[g]][x[g]] です。"
                ),
                FaultKind::ChangesCounter { .. } => say!(
                    self,
                    "which counters does the loop around the check leave free?",
                    "判定の外側のループが使っていないカウンタは、どれでしょう。"
                ),
                FaultKind::LeavesSearch => say!(
                    self,
                    "which statement leaves only a loop, and not the whole function?",
                    "関数全体ではなく、ループだけを抜ける文は何でしょう。"
                ),
                FaultKind::Unset { .. } => say!(
                    self,
                    "which line should give this variable its value, and does it run before this one?",
                    "この変数に値を入れるのは、どの行のはずですか。その行は先に実行されますか。"
                ),
                FaultKind::DivideByZero => {
                    say!(
                        self,
                        "what is the divisor for this cell?",
                        "このセルのとき、割る数はいくつになるでしょう。"
                    )
                }
                FaultKind::Overflow => say!(
                    self,
                    "how large does this get? A char holds at most 127.",
                    "この値はどこまで大きくなるでしょう。char に入るのは127までです。"
                ),
                FaultKind::ReadOnly { .. } => {
                    say!(
                        self,
                        "in C, = stores and == compares.",
                        "C では、= は代入、== は比較です。"
                    )
                }
                FaultKind::Endless => say!(
                    self,
                    "which variable does the loop's condition test, and which one changes?",
                    "ループの条件が調べている変数と、増えていく変数は同じですか。"
                ),
                FaultKind::Other => say!(
                    self,
                    "which values have the variables on this line?",
                    "この行の変数は、それぞれいくつになっているでしょう。"
                ),
                FaultKind::NoReturn => say!(
                    self,
                    "what should the function answer when it has found nothing?",
                    "重複が見つからなかったとき、関数は何を返せばよいでしょう。"
                ),
            },
            Flaw::Missed { .. } => say!(
                self,
                "which values must your variables take to point at that cell? Do they get there, or does something end the loops first?",
                "そのセルを指すには、変数がそれぞれいくつになればよいでしょう。その前にループが終わっていませんか。"
            ),
            Flaw::Ignored { .. } => say!(
                self,
                "what happens to h after an equal pair, and does anything change it back?",
                "同じ値が見つかったあと、h はどうなりますか。どこかで元に戻していませんか。"
            ),
            Flaw::OutsideBlock { .. } => say!(
                self,
                "count the columns and the rows that your loops visit. How many has a block?",
                "ループが調べる列と行の数を数えてみましょう。ブロックにはいくつありますか。"
            ),
            Flaw::ComparesItself if size.xs(g) + size.ys(g) > 0 => say!(
                self,
                "it works in the top-left block. Outside it, what keeps the loops off the current cell?",
                "左上のブロックではうまく動いています。それ以外のブロックで、現在のセルを避けているのはどの部分でしょう。"
            ),
            Flaw::ComparesItself => say!(
                self,
                "which row and which column do the indices give here, and which did you mean?",
                "このとき、添字はどの行・どの列を指していますか。思ったとおりの場所でしょうか。"
            ),
            Flaw::RefusesUnequal { .. } => say!(
                self,
                "when exactly are two values a duplicate?",
                "2つの値が「重複している」と言えるのは、どんなときでしょう。"
            ),
            Flaw::RefusesNew => say!(
                self,
                "what clears h when nothing is equal? A ; straight after if (...) ends the if. A function must return 1 when the value fits.",
                "同じ値がないのに h が0になるのはなぜでしょう。if (...) の直後に ; があると、if はそこで終わります。関数は、置けるときに1を返します。"
            ),
        }
    }
}

impl SayOn for Refusal {
    fn say_on(&self, face: Face, lang: Lang) -> String {
        match self {
            Self::Code(error) => error.slip.say(lang),
            Self::Other(reason) => reason.say_on(face, lang),
        }
    }
}

impl SayOn for Reason {
    fn say_on(&self, face: Face, lang: Lang) -> String {
        let lines = face.name(Control::Lines, lang);
        let starter = face.name(Control::Starter, lang);
        match self {
            Self::NoCode => say!(
                lang,
                "there is no code to judge. For a file to begin from: {starter}",
                "調べるコードがありません。ひな形は {starter} で作れます。"
            ),
            Self::NotFound => say!(
                lang,
                "no block check was found. To run the whole program, give it a main. To judge only the check, name its lines with {lines} A-B.",
                "ブロック重複判定が見つかりません。全体を実行するには main を書いてください。判定だけを調べるには、{lines} A-B で行を指定してください。"
            ),
            Self::Stopped { limit, line } => {
                format!("{}: {}", lang.line_number(line), limit.say(lang))
            }
            Self::NoEntry => say!(
                lang,
                "there is no main, and no button's handler, to start from, so the program cannot be run.",
                "実行を始める main も、ボタンのイベントハンドラーもないので、プログラムを実行できません。"
            ),
            Self::Parameters => say!(
                lang,
                "a block check on its own must have one parameter, int g. With a main, the whole program is judged instead.",
                "ブロック重複判定だけを調べるときは、関数の引数を int g の1つにしてください。main があれば、プログラム全体を調べます。"
            ),
            Self::TooLong { limit } => say!(
                lang,
                "the block check is longer than the limit of {limit} bytes. Name its lines with {lines} A-B.",
                "ブロック重複判定が、上限の {limit} バイトより長くなっています。{lines} A-B で行を指定してください。"
            ),
            Self::TooManyVariables { limit } => say!(
                lang,
                "the limit is {limit} variables, besides the lecture's. Use fewer.",
                "変数は、講義の変数のほかに {limit} 個までです。減らしてください。"
            ),
            Self::TooSlow => say!(
                lang,
                "the check does too much work to be judged. Look for loops that run far beyond the block.",
                "計算の量が多すぎて、正しいかどうか調べられません。ブロックよりずっと広い範囲を回るループがないか確かめてください。"
            ),
            Self::SetOutside { name, line } => say!(
                lang,
                "line {line} reads {name}, which gets its value in code that is not run. Work it out inside the check (the value being tried is a[y[g]][x[g]]), or widen {lines}.",
                "{line}行目で読んでいる {name} には、実行しない部分で値が入ります。判定の中で計算する（試している値は a[y[g]][x[g]] です）か、{lines} で範囲を広げてください。"
            ),
        }
    }
}

impl Say for LeftoverKind {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Number { found, meant } => {
                let article = if *found == 81 { "an" } else { "a" };
                say!(
                    lang,
                    "{article} {found} is left here. Should it be {meant}?",
                    "{found} が残っています。{meant} に直す場所ではありませんか。"
                )
            }
            Self::SmallArray { name, needed } => say!(
                lang,
                "the array {name} is too small: it needs a length of {needed}.",
                "配列 {name} が小さすぎます。長さは {needed} 必要です。"
            ),
            Self::SmallChar { name, last } => say!(
                lang,
                "char {name} holds at most 127, but cell numbers go up to {last}. Make it an int.",
                "char {name} には127までしか入りませんが、セルの番号は{last}まであります。int にしてください。"
            ),
        }
    }
}
