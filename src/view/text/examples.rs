//! Programs that are no Sudoku: their names, and the questions that a lesson asks of any program.

phrases! {
    example_permutations() => "Permutations", "順列";
    example_magic_square() => "A magic square", "魔方陣";
    example_queens() => "Eight queens", "8クイーン";
    example_four_queens() => "Four queens, with a bug to find", "4クイーン（バグ入り）";
    help_starter_example() => "Write a search that is no Sudoku, from the lesson other-searches", "数独以外の探索のプログラムを書き出します（レッスン other-searches のもの）";
    example_written(file) =>
        "Wrote {file}. To step through it: sudoku-trace play --program {file}",
        "{file} に書き出しました。1ステップずつ見るには: sudoku-trace play --program {file}";
    to_lab_example(name) => "{name}: open it in the lab", "{name}を実験室で開く";
    to_lab_example_steps(name) => "{name}: step through it in the lab", "{name}を実験室で1ステップずつ動かす";
    to_lab_tree() => "See its tree of calls in the lab", "実験室で呼び出しの木を見る";

    ask_next_write(place) -> Markup => "Which number is written to `{place}` next?", "`{place}` に次に書き込まれる数は、何でしょう。";
    WhyNextWrite { value, line, call, code } -> Markup =>
        "{value}. Line {line} writes it, in `{call}`: `{code}`", "{value}です。`{call}` の{line}行目が書き込みます: `{code}`";
    slip_holds_it_now() -> Markup => "That is what it holds now.", "それは、今入っている値です。";
    nudge_next_write() -> Markup =>
        "Go on from the marked line. When a call ends, its caller goes on from just after that call.",
        "印の付いた行から、先をたどりましょう。呼び出しが終わると、呼び出した側がその続きから再開します。";
    ask_writer(place) -> Markup =>
        "Who wrote this? Give the number of the line that last wrote to `{place}`.",
        "この値を書いたのは？ `{place}` に最後に書き込んだ行の番号を答えてください。";
    WhyWriter { line, step, call, code } -> Markup =>
        "Line {line}, at step {step}, in `{call}`: `{code}`", "{line}行目です。ステップ {step} の `{call}` で書き込みました: `{code}`";
    nudge_writer() -> Markup =>
        "Which lines write to it at all, and which of them gives the value that it has now?",
        "そこに書き込む行は、どれでしょう。そのうち、今の値を書くのはどの行でしょう。";
    ask_calls(function) -> Markup => "How many times is `{function}` called in all?", "`{function}` は、全部で何回呼び出されるでしょう。";
    WhyCalls { function, calls } -> Markup =>
        "The run has {calls} calls of `{function}`.", "`{function}` の呼び出しは、全部で{calls}回です。";
    nudge_calls() -> Markup =>
        "Count the first call, then the calls that it makes, then those that they make.",
        "最初の呼び出し、そこからの呼び出し、さらにその先の呼び出しと、順に数えましょう。";
}

#[cfg(any(feature = "web", test))]
phrases! {
    starters_heading() => "Start from", "元にするプログラム";
    guide_example() =>
        "Press “Run” to see what it prints, and “Step through” to watch its arrays change. “Check” is for Sudoku programs.",
        "「実行」で出力を、「1ステップずつ」で配列の変わる様子を見られます。「採点」は、数独のプログラム用です。";
    starter_homework() => "The homework", "宿題";
}
