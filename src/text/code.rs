//! What is said about a learner's code: its slips, its leftovers and its verdict.

use super::{Lang, Say};
use crate::c::{Feature, LeftoverKind, Slip};
use crate::judge::{Counterexample, Flaw, Undecided};
use crate::solver::Probe;
use crate::trace::FaultKind;

phrases! {
    verdict_correct() => "correct", "正解";
    verdict_wrong() => "wrong", "不正解";
    verdict_unusable() => "unusable", "読めません";
    verdict_line(file, size) => "{file}, as the block check of a {size} board: ", "{file}（{size} のブロック重複判定として）: ";
    judged_lines(first, last) =>
        "Lines {first} to {last} were judged as the block check. The rest of the file was not run.",
        "{first}行目から{last}行目までを、ブロック重複判定として調べました。ほかの部分は実行していません。";
    what_was_checked(cells, cases) =>
        "It was run for all {cells} cells, in {cases} cases. It keeps a new value, finds a duplicate in every earlier cell of the block, and ignores equal values in other blocks.",
        "{cells}個のセルすべてについて、{cases}通りの場合を確かめました。重複のない値は通し、同じブロックの前のセルとの重複はすべて見つけ、ほかのブロックの同じ値には反応しません。";
    comparisons_beside(own, lecture) =>
        "Checking every cell once, it makes {own} comparisons; the lecture's check makes {lecture}.",
        "すべてのセルを1回ずつ判定したときの比較は{own}回です（講義の判定では{lecture}回）。";
    right_for_size(size) =>
        "It is right for {size}: some of its numbers still belong to that size.",
        "{size} の判定としては正しいコードです。その大きさのための数が、どこかに残っています。";
    also_strays(g, cell) =>
        "It also looks at other cells than the block's: for cell {g}, it compares with cell {cell}.",
        "ブロックの外のセルも調べています。たとえば、セル{g}をセル{cell}と比べます。";
    should_compare() => "Should compare at least", "少なくとも比べるべきセル";
    did_compare() => "Your code compared", "あなたのコードが比べたセル";
    cells_or_none(label, cells) => "{label}: {cells}", "{label}: {cells}";
    no_cells() => "none", "なし";
    look_at_line(line) => "Look at line {line}:", "{line}行目を見てみましょう。";
    hint(hint) => "Hint: {hint}", "ヒント: {hint}";
    walk_through() => "To walk through this case:", "この場合の動きを順に見るには:";
    column_file() => "file", "ファイル";
    column_verdict() => "verdict", "結果";
    column_remark() => "remark", "内容";
    correct_remark(comparisons) => "{comparisons} comparisons", "比較 {comparisons} 回";
    warnings_remark(count) => "warnings: {count}", "注意 {count} 件";
    summary(correct, files) => "{correct} of {files} correct.", "{files}件中{correct}件が正解です。";
    watching() => "Watching for changes. Ctrl-C ends.", "保存するたびに調べ直します。Ctrl-C で終了します。";
    cannot_watch_input() => "--watch needs a file, not standard input.", "--watch には、標準入力ではなくファイルを指定してください。";
    starter_written(file) =>
        "Wrote the 9×9 check to {file}. Change it for 16×16, then run: sudoku-trace check {file}",
        "9×9 の判定を {file} に書き出しました。16×16 用に直してから、次を実行してください: sudoku-trace check {file}";
    starter_exists(file) =>
        "{file} already exists, and was left as it is. Choose another name.",
        "{file} はすでにあるので、そのままにしました。別の名前を指定してください。";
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
                    (_, k) if k + 1 == size.b() => say!(lang, "in the block's last column", "ブロックの右端の列にある"),
                    (j, k) => say!(lang, "in row {j}, column {k} of the block", "ブロックの縦位置{j}、横位置{k}にある"),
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
                "セル{g}の判定が、ほかのブロックにはみ出しています。セル{cell}の同じ値は重複ではないのに、却下します。"
            ),
            Flaw::ComparesItself => say!(
                lang,
                "At cell {g} it compares the cell with itself, and so refuses a value that is new.",
                "セル{g}の判定で、セルを自分自身と比べるため、重複のない値まで却下します。"
            ),
            Flaw::RefusesUnequal { cell, is_smaller } => {
                let other = self.check.start.board[cell];
                let how =
                    if is_smaller { say!(lang, "smaller", "小さい") } else { say!(lang, "larger", "大きい") };
                say!(
                    lang,
                    "At cell {g} it refuses a value that is new: {value} is only {how} than the {other} in cell {cell}.",
                    "セル{g}の判定で、重複のない値を却下します。{value}は、セル{cell}の{other}より{how}だけで、同じ値ではありません。"
                )
            }
            Flaw::RefusesNew => say!(
                lang,
                "At cell {g} it refuses a value that is new: no other cell holds it.",
                "セル{g}の判定で、ほかのどのセルにもない値を却下します。"
            ),
        }
    }
}

impl Lang {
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
                    say!(self, "what is the divisor for this cell?", "このセルのとき、割る数はいくつになるでしょう。")
                }
                FaultKind::Overflow => say!(
                    self,
                    "how large does this get? A char holds at most 127.",
                    "この値はどこまで大きくなるでしょう。char に入るのは127までです。"
                ),
                FaultKind::ReadOnly { .. } => {
                    say!(self, "in C, = stores and == compares.", "C では、= は代入、== は比較です。")
                }
                FaultKind::Endless => say!(
                    self,
                    "which variable does the loop's condition test, and which one changes?",
                    "ループの条件が調べている変数と、増えていく変数は同じですか。"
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

impl Say for Undecided {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::TooSlow => say!(
                lang,
                "the check does too much work to be judged. Look for loops that run far beyond the block.",
                "計算の量が多すぎて、正しいかどうか調べられません。ブロックよりずっと広い範囲を回るループがないか確かめてください。"
            ),
            Self::SetOutside { name, line } => say!(
                lang,
                "line {line} reads {name}, which gets its value in code that is not run. Work it out inside the check (the value being tried is a[y[g]][x[g]]), or widen --lines.",
                "{line}行目で読んでいる {name} には、実行しない部分で値が入ります。判定の中で計算する（試している値は a[y[g]][x[g]] です）か、--lines で範囲を広げてください。"
            ),
        }
    }
}

impl Say for LeftoverKind {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Number { found, meant } => say!(
                lang,
                "a {found} is left here. Should it be {meant}?",
                "{found} が残っています。{meant} に直す場所ではありませんか。"
            ),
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
