//! The course and its questions.

use super::{Lang, Say};
use crate::search::trace::SkipReason;

phrases! {
    untitled() => "Lesson", "レッスン";
    course_title() => "Tracing a Sudoku search", "数独の探索をトレースしよう";
    course_welcome() -> Markup =>
        "A short course on how a program fills a Sudoku board. You need only `for` and `if`. Each lesson takes about five minutes.",
        "プログラムが数独の盤面を埋めていくしくみを学ぶ、短い講座です。`for` と `if` を知っていれば読めます。1回は5分ほどです。";
    course_other_commands() -> Markup => "For the other commands: `sudoku-trace --help`", "ほかのコマンドの一覧: `sudoku-trace --help`";
    course_how_to_start() -> Markup => "To read one: `sudoku-trace lesson NAME`", "読むには: `sudoku-trace lesson 名前`";
    menu_keys() => "↑↓ choose  Enter read  l 日本語  q quit", "↑↓ 選ぶ  Enter 読む  l English  q 終了";
    page_keys() => "Enter or → next  ← back  l 日本語  q quit", "Enter か → 次へ  ← 戻る  l English  q 終了";
    question_keys() => "s show the answer  → next  ← back  l 日本語  q quit", "s 答えを見る  → 次へ  ← 戻る  l English  q 終了";
    blank_keys() => "s show the answer  l 日本語  q quit", "s 答えを見る  l English  q 終了";
    finished_keys() => "Enter finish  l 日本語", "Enter 終了  l English";
    scroll_keys() => "↓ more  q quit", "↓ 続き  q 終了";
    key_to_show() => "s show", "s 開く";
    figure_keys() =>
        "←→ step  ↑↓ try  Space run  ? keys  Enter next page  Backspace back  q quit",
        "←→ ステップ  ↑↓ 試行  Space 再生  ? キー  Enter 次へ  Backspace 戻る  q 終了";
    next_lesson(title) => "Next: {title}", "次は「{title}」です。";
    quoted_title(title) => "\"{title}\"", "「{title}」";
    hidden_label() => "Hint", "ヒント";
    is_in_the_key() => " (in the answer key)", "（解答編にあります）";
    how_to_see_the_key() -> Markup =>
        "For the answer key, with the hints, add `--part key` to the command.",
        "ヒントの載った解答編を見るには、コマンドの最後に `--part key` を付けてください。";
    key_title(title) => "Answer key: {title}", "解答編: {title}";
    key_is_empty() => "This lesson has no questions and no hints.", "このレッスンには、問題もヒントもありません。";
    blank_for_name() => "Name: ______________________________", "名前: ______________________________";
    blank_for_answer() => "Answer: ______________", "答え: ______________";
    worksheet_code(n) -> Markup =>
        "The questions are about these parts of the program, where `n` is {n}: the cells' positions, the row and column checks, and the block check.",
        "問題で使うコードです。上から順に、セルの位置の計算、行と列の判定、ブロックの判定です。`n` は{n}です。";
    course_finished() -> Markup =>
        "That is the whole course. For more questions: `sudoku-trace practice`",
        "講座はこれで終わりです。もっと問題を解くには: `sudoku-trace practice`";
    NoSuchLesson { name, names } =>
        "there is no lesson or file '{name}'. The lessons are {names}.",
        "「{name}」というレッスンもファイルもありません。レッスンは {names} です。";
    lesson_is_sound(file) => "{file}: no mistakes found.", "{file}: 間違いは見つかりませんでした。";
    ClaimChecked { cells, comparisons, strays, missed } =>
        "All {cells} cells were traced just now, with {comparisons} comparisons in their block checks. Comparisons with anything but an earlier cell of the same block: {strays}. Earlier cells of the block that none of the three checks looked at: {missed}.",
        "たった今、{cells}個のセルをすべてトレースしました。ブロックの判定での比較は、合わせて{comparisons}回です。そのうち、同じブロックの前のセル以外と比べたのは{strays}回でした。同じブロックの前のセルなのに、3つの判定のどれも調べなかったものは{missed}個でした。";

    answers() => "Answers", "答え";
    question_number(number) => "Q{number}.", "問{number}";
    RightOfAsked { right, asked } => "{right} of {asked} right", "{asked}問中{right}問正解";
    RightWithSecondTries { right, asked, second } =>
        "{right} of {asked} right, {second} of them at the second try",
        "{asked}問中{right}問正解、そのうち{second}問は2回目で正解";
    table_is_complete(score) => "The table is complete: {score}.", "表が完成しました（{score}）。";
    between_sentences() => " ", "";
    try_once_more() => "Try once more.", "もう一度答えてみましょう。";
    right() => "Right.", "正解です。";
    not_quite() => "Not quite.", "残念、違います。";
    your_answer_is_marked() -> Markup => "In the table, your answer is marked like `@mark missed`.", "あなたの答えの場所には、表で `@mark missed` のような印を付けました。";
    right_answer_is_marked() -> Markup => "The right one is marked like `@mark comparing`.", "正しい場所の印は `@mark comparing` です。";
    unreadable_reply() => "That is not in the form that is asked for. Please try again.", "答えの書き方が違うようです。もう一度入力してください。";
    reply_number() => "Your answer (a number): ", "答え（数を1つ）: ";
    reply_two_numbers() => "Your answer (two numbers, with a space): ", "答え（数を2つ、間にスペース）: ";
    reply_choice(count) => "Your answer (1 to {count}): ", "答え（1 から {count} の番号）: ";
    WorksheetTitle { size, seed } => "Worksheet: {size}, seed {seed}", "練習問題（{size}、シード {seed}）";
    practice_again(options) => "For the same questions again: sudoku-trace practice {options}", "同じ問題をもう一度解くには: sudoku-trace practice {options}";
    fill_in_the_table() -> Markup =>
        "For each pair `(j, k)`, write the cell that it points at, and whether that cell is compared, skipped, or not reached. No cell holds a duplicate.",
        "`j` と `k` の組ごとに、指しているセルの番号と、そのセルがどうなるかを書きましょう。「比べる」「飛ばす」「（ループが）手前で終わる」の3つから選びます。重複はないものとします。";

    AskPosition { g, size } -> Markup =>
        "On a {size} board, what are `x[g]` and `y[g]` when `g = {g}`?",
        "{size} の盤面で `g = {g}` のとき、`x[g]` と `y[g]` はいくつでしょう。";
    WhyPosition { g, n, x, y } -> Markup =>
        "`x[g] = {x}` and `y[g] = {y}`: {g} divided by {n} is {y}, with {x} left over.",
        "`x[g] = {x}`、`y[g] = {y}` です。{g}を{n}で割ると、商が{y}で、余りが{x}だからです。";
    AskBlock { g, size, x, y } -> Markup =>
        "On a {size} board, cell {g} has `x[g] = {x}` and `y[g] = {y}`. What are `xs` and `ys`?",
        "{size} の盤面のセル{g}は、`x[g] = {x}`、`y[g] = {y}` です。`xs` と `ys` はいくつでしょう。";
    WhyBlock { xs, ys, x, y, b } -> Markup =>
        "`xs = {xs}` and `ys = {ys}`: without their remainders, {x} divided by {b} is {xs}, and {y} divided by {b} is {ys}.",
        "`xs = {xs}`、`ys = {ys}` です。余りを捨てると、{x}割る{b}は{xs}、{y}割る{b}は{ys}だからです。";
    AskLastJ { g, size, y, ys } -> Markup =>
        "On a {size} board, cell {g} has `y[g] = {y}` and `ys = {ys}`. What is the last `j` that passes the loop test?",
        "{size} の盤面のセル{g}は、`y[g] = {y}`、`ys = {ys}` です。ループの条件を満たす最後の `j` はいくつでしょう。";
    why_last_j(j) -> Markup =>
        "The last is `j = {j}`, the current cell's own row in the block: ",
        "最後は `j = {j}` です。現在のセルの、ブロックの中での縦位置と同じです。";
    AskPointer { size, xs, ys, j, k } -> Markup =>
        "On a {size} board, with `xs = {xs}` and `ys = {ys}`, which cell do `j = {j}` and `k = {k}` point at?",
        "{size} の盤面で `xs = {xs}`、`ys = {ys}` のとき、`j = {j}`、`k = {k}` が指すのは何番のセルでしょう。";
    WhyPointer { cell, y, x } -> Markup => "Cell {cell}, in row {y} and column {x}: ", "`y = {y}`、`x = {x}` にあるセル{cell}です。";
    AskFate { g, j, k, cell } -> Markup =>
        "The current cell is `@current {g}`. What does the block check do with cell {cell}, at `j = {j}`, `k = {k}`?",
        "現在のセルは`@current {g}`です。ブロックの判定は、`j = {j}`、`k = {k}` のセル{cell}をどうするでしょう。";
    AskFateWithDuplicate { g, twin, j, k, cell } -> Markup =>
        "Cell `@duplicate {twin}` holds the same value as the current cell, `@current {g}`. What does the block check do with cell {cell}, at `j = {j}`, `k = {k}`?",
        "現在のセル`@current {g}`と同じ値が、セル`@duplicate {twin}`に入っています。ブロックの判定は、`j = {j}`、`k = {k}` のセル{cell}をどうするでしょう。";
    AskCellOfRow { j, k } -> Markup => "Which cell do `j = {j}` and `k = {k}` point at?", "`j = {j}`、`k = {k}` が指すのは何番のセルでしょう。";
    AskFateOfRow { j, k, cell } -> Markup =>
        "What happens to cell {cell}, at `j = {j}`, `k = {k}`?",
        "`j = {j}`、`k = {k}` のセル{cell}は、どうなるでしょう。";
    choice_compared() => "compared", "比べる";
    choice_skipped() => "skipped", "飛ばす";
    choice_not_reached() => "not reached", "手前で終わる";
    why_compared(cell) -> Markup =>
        "Cell {cell} is compared: it is in another row and another column than the current cell.",
        "セル{cell}は比べます。現在のセルとは、行も列も違うからです。";
    WhySkipped { cell, why } -> Markup => "Cell {cell} is skipped: {why}.", "セル{cell}は飛ばします。{why}からです。";
    why_already_rejected(cell) -> Markup =>
        "Cell {cell} is not reached: the duplicate has ended the check.",
        "判定は、セル{cell}の手前で終わります。その前に重複が見つかるからです。";
    WhyRowNotReached { j, last } -> Markup =>
        "`j = {j}` is not reached: the loop stops after `j = {last}`, the current cell's row.",
        "ループは `j = {j}` の手前で終わります。現在のセルの行である `j = {last}` が最後だからです。";
    why_break_came_first(cell) -> Markup =>
        "Cell {cell} is not reached: in the top-left block, the first `break` leaves the `k` loop at the current cell.",
        "判定は、セル{cell}を調べる手前で終わります。左上のブロックでは、現在のセルに来たところで、1つ目の `break` が実行されるからです。";
    AskBreak { g, x, y, j, k } -> Markup =>
        "Cell `@current {g}` has `x[g] = {x}` and `y[g] = {y}`. Does the marked `break` fire at `j = {j}`, `k = {k}`?",
        "セル`@current {g}`は `x[g] = {x}`、`y[g] = {y}` です。`j = {j}`、`k = {k}` のとき、印の付いた行の `break` は実行されるでしょうか。";
    choice_fires() => "yes", "実行される";
    choice_does_not_fire() => "no", "実行されない";
    WhyBreakFires { j, k } -> Markup =>
        "It fires: `j` and `y[g]` are both {j}, and `k` and `x[g]` are both {k}.",
        "実行されます。`j` と `y[g]` はどちらも{j}、`k` と `x[g]` はどちらも{k}だからです。";
    WhyBreakStays { j, k, y, x } -> Markup =>
        "It does not fire. That would take `j = {y}` and `k = {x}`, but here `j = {j}` and `k = {k}`.",
        "実行されません。実行されるのは `j = {y}`、`k = {x}` のときですが、今は `j = {j}`、`k = {k}` です。";
    ask_first_compared(g) -> Markup =>
        "The current cell is `@current {g}`. Which cell does the block check compare it with first?",
        "現在のセルは`@current {g}`です。ブロックの判定が最初に比べるのは、何番のセルでしょう。";
    AskNextCompared { g, after } -> Markup =>
        "Cell `@current {g}` has just been compared with cell `@compared {after}`, and they differ. Which cell is compared next?",
        "セル`@current {g}`をセル`@compared {after}`と比べたところ、違う値でした。次に比べるのは何番のセルでしょう。";
    WhyNextCompared { cell, unit } -> Markup => "It is cell `@comparing {cell}`, in the {unit} check.", "{unit}の判定で、セル`@comparing {cell}`と比べます。";
    AskFlag { g, twin } -> Markup =>
        "Cell `@comparing {twin}`, and no other, holds the same value as cell `@current {g}`. What is `h` after the checks: 0 or 1?",
        "セル`@current {g}`と同じ値が、セル`@comparing {twin}`にだけ入っています。判定が終わったとき、`h` は0と1のどちらでしょう。";
    WhyFlagCleared { unit, twin } -> Markup =>
        "`h = 0`: cell {twin} is in the same {unit}, so the {unit} check finds it.",
        "`h = 0` です。セル{twin}は同じ{unit}にあるので、{unit}の判定で見つかります。";
    why_flag_kept(twin) -> Markup =>
        "`h = 1`: no check compares with cell {twin}, so nothing clears `h`.",
        "`h = 1` です。どの判定もセル{twin}とは比べないので、`h` は変わりません。";
    stuck(g) -> Markup =>
        "Cell `@current {g}` has no value left to try. The first table has the values, and the second the cell numbers.",
        "セル`@current {g}`には、もう試す値がありません。1つ目の表は値、2つ目の表はセルの番号です。";
    ask_next_try() -> Markup => "Into which cell does the search write its next value?", "探索が次に値を書き込むのは、何番のセルでしょう。";
    WhyNextTry { cell, value } -> Markup => "Cell {cell}, where it tries {value}.", "セル{cell}です。そこで{value}を試します。";
    WhyNextTryBack { cell, value, g } -> Markup =>
        "Cell {cell}. Cell {g} has run out of values, so the search turns back to the last cell that has one left, and tries {value}.",
        "セル{cell}です。セル{g}には試す値がなくなったので、まだ試していない値があるセルまで戻って、{value}を試します。";

    nudge_position(n) -> Markup =>
        "Divide `g` by {n}: the remainder is `x[g]`, and the whole part is `y[g]`.",
        "`g` を{n}で割ってみましょう。余りが `x[g]`、商が `y[g]` です。";
    nudge_block(b) -> Markup =>
        "Divide `x[g]` and `y[g]` by {b}, and throw the remainders away.",
        "`x[g]` と `y[g]` をそれぞれ{b}で割って、余りを捨てましょう。";
    nudge_last_j(b) -> Markup =>
        "The loop test is `j <= y[g]-{b}*ys`. Work out its right side.",
        "ループの条件は `j <= y[g]-{b}*ys` です。右側の式を計算してみましょう。";
    nudge_pointer(b) -> Markup =>
        "Work out the row, `{b}*ys+j`, and the column, `{b}*xs+k`, and find where they cross.",
        "縦の位置 `{b}*ys+j` と横の位置 `{b}*xs+k` を計算して、表で探しましょう。";
    nudge_fate() -> Markup =>
        "First ask whether the loops get that far. Then, does the cell share a row or a column with the current cell?",
        "まず、ループがそこまで進むかを考えましょう。次に、現在のセルと行か列が同じかを確かめましょう。";
    nudge_fate_with_duplicate() -> Markup =>
        "Follow the loops from the start, and remember that a duplicate ends the check once it is found.",
        "ループを最初から追ってみましょう。重複が見つかれば、判定はそこで終わります。";
    nudge_break() -> Markup =>
        "Put the numbers into `j == y[g]` and `k == x[g]`. Both must hold.",
        "`j == y[g]` と `k == x[g]` に数を当てはめましょう。実行されるのは、両方とも成り立つときだけです。";
    nudge_next_in_line() -> Markup =>
        "The row check goes from the left and stops before the current cell. Then the column check goes from the top.",
        "行の判定は、左端から現在のセルの手前まで進みます。その次に、列の判定がいちばん上から始まります。";
    nudge_next_in_block() -> Markup =>
        "Go through the block row by row, and skip the cells in the current cell's row or column.",
        "ブロックの中を、上の行から、左から右へ見ていきましょう。現在のセルと行か列が同じセルは飛ばします。";
    nudge_next_try() -> Markup =>
        "After a value fits, the search goes on to the next empty cell. With no value left, it turns back to the latest cell that still has one to try.",
        "値が置けたら、次の空のセルへ進みます。試す値がなくなったら、まだ試す値が残っているセルまで戻ります。";

    slip_x_for_y() -> Markup => "You swapped them: `x` goes across and `y` goes down.", "横と縦が逆になっています。`x` が横、`y` が縦です。";
    slip_j_for_k() -> Markup => "You swapped them: `j` goes down and `k` goes across.", "縦と横が逆になっています。`j` が縦、`k` が横です。";
    slip_from_one() -> Markup => "You counted from 1; the program counts from 0.", "1から数えていませんか。プログラムは0から数えます。";
    slip_remainder() -> Markup => "Those are the remainders; `/` gives the whole part.", "それは余りです。`/` で求まるのは商です。";
    slip_not_divided() -> Markup => "Those are the cell's numbers, not yet the block's.", "それはセルの位置で、ブロック番号ではありません。";
    slip_board_not_block() -> Markup =>
        "`j` and `k` count inside the block, but `x[g]` and `y[g]` across the board.",
        "`j` と `k` はブロックの中で、`x[g]` と `y[g]` は盤面全体で数えます。";
    SlipSkipped { cell, why } -> Markup => "Cell {cell} is skipped: {why}.", "セル{cell}は、{why}ので飛ばします。";
    slip_flag() -> Markup => "The checks look only at earlier cells of the same row, column or block. A duplicate there sets `h = 0`.", "判定が調べるのは、行・列・ブロックのどれかが同じで、番号が小さいセルだけです。そこで重複が見つかると、`h` は0になります。";
}

impl Say for SkipReason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::SameRow => say!(
                lang,
                "it is in the current cell's row",
                "現在のセルと同じ行にある"
            ),
            Self::SameColumn => say!(
                lang,
                "it is in the current cell's column",
                "現在のセルと同じ列にある"
            ),
            Self::OwnCell => say!(
                lang,
                "it is the current cell itself",
                "現在のセルそのものを指している"
            ),
        }
    }
}
