//! The labels of frames and tables, and the words of `explain`.

phrases! {
    step_number(step) => "Step {step}", "ステップ {step}";
    tries() => "tries", "試行";
    comparisons() => "comparisons", "比較";
    placements() => "placements", "仮置き";
    backtracks() => "backtracks", "後戻り";
    steps() => "steps", "ステップ";
    truth() => "true", "真";
    falsehood() => "false", "偽";

    value() => "value", "値";
    stage_choose() => "choose", "選ぶ";
    stage_try() => "try", "試す";
    stage_next_cell() => "next cell", "次のセル";
    stage_next_value() => "next value", "次の値";
    stage_go_back() => "go back", "後戻り";
    stage_dead_end() => "dead end", "行き止まり";
    stage_solved() => "full", "完成";

    strip_values() => "values to try", "試す値";
    strip_equal_cells() => "already in cell", "重複したセル";
    value_trying() => "trying", "判定中";
    value_placed() => "placed", "仮置き";
    value_taken_back() => "undone", "取消";

    calls() => "calls", "呼び出し";
    call_waits() => "waits", "待機中";
    call_runs() => "runs", "実行中";
    call_returns() => "returns", "終了";
    call_resumes() => "resumes", "再開";

    depth() => "depth", "深さ";
    plot_steps(count) => "{count} steps", "全 {count} ステップ";
    plot_steps_so_far(count) => "first {count} steps", "最初の {count} ステップ";
    PlotRange { first, last } => "steps {first} to {last}", "ステップ {first} から {last}";

    shade_current() => "current", "現在";
    shade_comparing() => "comparing", "比較中";
    shade_compared() => "compared", "比較済み";
    shade_covered() => "row/col", "行・列";
    shade_skipped() => "skipped", "飛ばした";
    shade_duplicate() => "duplicate", "重複";
    shade_given() => "given", "ヒント数字";
    shade_empty() => "empty", "空";
    shade_earlier() => "earlier", "前";
    shade_later() => "later", "後";
    shade_missed() => "not compared", "比べていない";

    board_caption() => "The board", "盤面";
    close_up_caption() => "The block", "ブロックの拡大図";
    plot_caption() => "The depth of the search at each step", "ステップごとの探索の深さ";

    ExplainTitle { g, size } => "The block check at cell {g} of a {size} board", "{size} のセル{g}のブロック重複判定";
    ExplainBlockMap { g, xs, ys } -> Markup =>
        "The blocks are numbered `xs` across and `ys` down. Cell `@current {g}` is in block `xs = {xs}`, `ys = {ys}`.",
        "ブロックには、横に `xs`、縦に `ys` というブロック番号が付いています。セル`@current {g}`は `xs = {xs}`、`ys = {ys}` のブロックにあります。";
    explain_close_up() -> Markup =>
        "Inside that block, `j` counts down and `k` across. The current cell's row is the last `j`:",
        "ブロックの中では、`j` が縦位置、`k` が横位置です。現在のセルのある行が、最後の `j` になります。";
    explain_numbers() =>
        "Cells are numbered row by row, and filled in that order.",
        "セルには左上から行ごとに番号が付いていて、その順に埋めていきます。";
    explain_shaded() -> Markup =>
        "So of the block's other cells, only `@earlier the earlier ones` hold values. `@later The later cells` are still empty.",
        "ですから、このブロックでほかに値が入っているのは`@earlier 前のセル`だけです。`@later 後のセル`は、まだ空です。";
    explain_earlier() -> Markup =>
        "A duplicate of `@current the current cell` can only be among `@earlier the earlier cells`:",
        "`@current 現在のセル`と重複するおそれがあるのは、この`@earlier 前のセル`だけです。";
    explain_none_earlier() =>
        "This is the first cell of its block, so the block holds no earlier value.",
        "このセルはブロックの最初のセルなので、ブロックの中に前のセルはありません。";
    ExplainPointer { j, k, cell } -> Markup =>
        "A pair `(j, k)` points at a cell of the board. `j = {j}`, `k = {k}` gives cell {cell}:",
        "`j` と `k` の組は、盤面のセルを1つ指します。`j = {j}`、`k = {k}` が指すのはセル{cell}です。";
    explain_pairs() => "Each pair, in the order of the loops:", "ループの順に、すべての組を見てみましょう。";
    explain_looked_at() => "The cells that it compared and skipped:", "比べたセルと飛ばしたセルは、次のとおりです。";
    explain_code_steps() => "What your code does, in order:", "あなたのコードの動きを、順に見てみましょう。";
    ExplainPlanted { cell, g } -> Markup =>
        "Here cell `@duplicate {cell}` holds the same value as cell `@current {g}`.",
        "ここでは、セル`@duplicate {cell}`にセル`@current {g}`と同じ値を入れてあります。";
    ExplainCaughtEarlier { unit, cell } -> Markup =>
        "Cell `@duplicate {cell}` is in the same {unit}, so the {unit} check sets `h = 0` first and the block check never starts.",
        "セル`@duplicate {cell}`は同じ{unit}にあるので、先に{unit}の判定が `h = 0` にします。ブロックの判定は始まりません。";
    explain_other_block(cell) =>
        "Cell {cell} shares no row, column or block with this one, so its equal value is no duplicate.",
        "セル{cell}は行も列もブロックも違うので、同じ値でも重複にはなりません。";
    explain_later_cell(cell) =>
        "Cell {cell} comes later. In the lecture's search it is still empty, so the checks need not look there.",
        "セル{cell}は後のセルです。講義の探索ではまだ空なので、調べる必要がありません。";
    explain_fits() -> Markup => "`h` is still 1, so the value is placed.", "`h` は1のままなので、この値を仮置きします。";
    explain_rejected() -> Markup => "`h` is 0, so the next value is tried.", "`h` が0になったので、次の値を試します。";
    more_steps(count) => "({count} more steps)", "（ほか {count} ステップ）";

    column_cell() => "cell", "セル";
    column_break() -> Markup => "`j == y[g]`, `k == x[g]`", "`j == y[g]`、`k == x[g]`";
    column_outcome() => "what happens", "結果";
    column_line() => "line", "行";
    column_variables() => "variables", "変数";
    break_taken() -> Markup => "true: `break`", "成り立つ: `break`";
    break_not_taken() -> Markup => "false: no `break`", "成り立たない";
    pair_left_loop() -> Markup => "leaves the `k` loop", "`k` のループを抜ける";
    pair_compared() -> Markup => "compared: different", "比べる: 違う値";
    pair_equal() -> Markup => "compared: equal, `h = 0`, `break`", "比べる: 同じ値で `h = 0`、`break`";
    pair_same_row() -> Markup => "skipped: same row", "飛ばす: 同じ行";
    pair_same_column() -> Markup => "skipped: same column", "飛ばす: 同じ列";
    pair_own_cell() -> Markup => "skipped: own cell", "飛ばす: 現在のセル";
    loop_holds() => "loop goes round", "ループを続ける";
    loop_ends() => "loop ends", "ループが終わる";
    Compares { value, other, cell } -> Markup => "compares {value} with the {other} in cell {cell}", "{value}とセル{cell}の{other}を比べる";
}
