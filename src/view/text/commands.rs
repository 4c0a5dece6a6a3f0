//! What the commands say about their work.

phrases! {
    puzzle_number(number) => "Puzzle {number}", "{number}問目";
    solution_number(number) => "Solution {number}", "{number}個目の解";
    full_board_is_valid() =>
        "The board is full, and no row, column or block holds a value twice.",
        "盤面はすべて埋まっていて、どの行・列・ブロックにも重複はありません。";
    NoSuchPuzzle { file, number, count } =>
        "{file} has no puzzle {number}: its last is puzzle {count}.",
        "{file} に{number}問目はありません。最後は{count}問目です。";
    more_puzzles(file) =>
        "{file} holds more than one puzzle. This is the first; choose another with --pick.",
        "{file} には問題が複数あります。1問目を使います。ほかの問題は --pick で選べます。";
    Progress { tries, cell } => "tries {tries}, deepest cell {cell}. Ctrl-C stops.", "試行 {tries}、最も進んだセル {cell}。Ctrl-C で中止";
    ProgressFilled { tries, cells } => "tries {tries}, most cells filled {cells}. Ctrl-C stops.", "試行 {tries}、最大 {cells} セル。Ctrl-C で中止";
    progress_step(step) => "Step {step}. Ctrl-C stops.", "ステップ {step}。Ctrl-C で中止";
    GotAsFar { cell, last } => "It got as far as cell {cell}; the last is {last}.", "セル{cell}まで進みました（最後はセル{last}です）。";
    FilledAtMost { filled, cells } => "It filled at most {filled} of {cells} cells.", "埋まったのは、{cells} セルのうち最大で {filled} セルです。";
    try_fewest() =>
        "Try --order fewest, which finishes most boards at once, or another --seed.",
        "--order fewest を試してください。たいていの盤面はすぐに終わります。--seed を変える手もあります。";
    to_start_at_cell(g) =>
        "To start at cell {g}, write --at g={g} in its place.",
        "セル{g}から始めるには、代わりに --at g={g} と書いてください。";
    to_start_at(step) => "To start there, write --at {step} in its place.", "そのステップから始めるには、代わりに --at {step} と書いてください。";
    try_seed() => "Try another --seed.", "--seed を変えて試してください。";
    raise_limit() => "To go on for longer, raise --max-steps; 0 is no limit.", "もっと続けるには --max-steps を大きくします（0 で無制限）。";
    PastTheEnd { step, last } => "there is no step {step}: the last step is {last}.", "ステップ {step} はありません。最後のステップは {last} です。";
    BeforeTheStart { step, first } => "there is no step {step}: the first step is {first}.", "ステップ {step} はありません。最初のステップは {first} です。";
    no_match(last) => "no step meets the condition: the last step is {last}.", "条件に合うステップがありません。最後のステップは {last} です。";
    BackwardsRange { from, to } =>
        "--to {to} comes before step {from}, where this starts. Give a later step.",
        "--to {to} は、始まりのステップ {from} より前です。もっと後のステップを指定してください。";
    duplicate_is_own_cell(g) =>
        "--duplicate must name another cell than {g}.",
        "--duplicate には、セル{g}とは別のセルを指定してください。";
    would_overwrite_input(file) =>
        "{file} is also an input, and would be lost. Give -o another name.",
        "{file} は読み込むファイルでもあるので、上書きすると失われます。-o に別の名前を指定してください。";
    file_exists(file) =>
        "{file} already exists, and was left as it is: it may hold your work. Choose another name, or delete it first.",
        "{file} はすでにあるので、そのままにしました。あなたが書いた内容が入っているかもしれません。別の名前を指定するか、先にこのファイルを削除してください。";
    Recorded { steps, file } =>
        "Wrote {steps} steps. To see them: sudoku-trace replay {file}",
        "{steps} ステップを記録しました。再生するには: sudoku-trace replay {file}";
    KeptOldFile { old, new } =>
        "{old} is as it was. The steps so far are in {new}.",
        "{old} は元のままです。ここまでのステップは {new} に記録しました。";
    may_have_other_solutions(count) =>
        "There may be other solutions. To find out, add --solutions {count}.",
        "解はほかにもあるかもしれません。--solutions {count} を付けると確かめられます。";
    no_other_solution() => "There is no other solution.", "ほかに解はありません。";
    legacy_console() =>
        "this console cannot draw the screen. Use Windows Terminal, or untick \"Use legacy console\" in the window's Properties and open it again. The course can also be read in a browser: sudoku-trace export --course -o course",
        "このコンソールでは画面を描けません。Windows ターミナルを使うか、ウィンドウのプロパティで「従来のコンソールを使う」のチェックを外して開き直してください。講座は、sudoku-trace export --course -o course で書き出して、ブラウザーで読むこともできます。";
    standard_output() => "standard output", "標準出力";
}
