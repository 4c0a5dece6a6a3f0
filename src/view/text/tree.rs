//! The tree of calls.

phrases! {
    tree_title() => "The tree of calls", "呼び出しの木";
    button_tree() => "Tree of calls", "呼び出しの木";
    tree_whole(steps) => "all {steps} steps", "全 {steps} ステップ";
    tree_first(steps) => "the first {steps} steps", "最初の {steps} ステップ";
    tree_so_far(steps) => "{steps} steps so far", "ここまでの {steps} ステップ";
    TreePart { first, last } => "steps {first} to {last}", "ステップ {first}〜{last}";
    tree_waits() => "Finding the calls…", "呼び出しを調べています…";
    tree_is_empty() => "These steps are in no call.", "この範囲には、呼び出しがありません。";

    CellGets { cell, value } => "cell {cell} = {value}", "セル{cell} = {value}";
    after_choice(choice) => "after {choice}", "{choice} の後";
    CallAfter { call, choice } -> Markup => "`{call}`, after {choice},", "{choice} の後の `{call}`";
    call_alone(call) -> Markup => "`{call}`", "`{call}`";
    call_backtracks() => "backtracks", "後戻り";
    call_dead_end() => "dead end", "行き止まり";
    call_solves() => "solved", "完成";
    call_is_open() => "has not returned", "まだ戻っていない";
    call_steps(steps) => "{steps} steps", "{steps} ステップ";
    call_one_step() => "1 step", "1 ステップ";
    calls_in_a_chain(count) => "{count} calls, one inside another", "入れ子の呼び出し {count} 個";

    ChoiceTakenBack { share, choice, call } -> Markup =>
        "{share} of these steps are spent under one choice, {choice}, before `{call}` gives up and that choice is taken back.",
        "ステップの {share} は、{choice} という1つの選択の先で使われています。その末に `{call}` が行き詰まり、この選択は取り消されます。";
    BranchLeft { call, share, caller } -> Markup =>
        "The one call {call} takes {share} of these steps. Only then does `{caller}` go on to its next call.",
        "{call} の呼び出し1回に、ステップの {share} が使われています。`{caller}` が次の呼び出しへ進むのは、その後です。";
    CallHolds { call, share } -> Markup =>
        "{call} takes {share} of these steps.", "{call} に、ステップの {share} が使われています。";
    CallHoldsStill { call, share } -> Markup =>
        "{call} takes {share} of these steps, and has not returned.",
        "{call} にステップの {share} が使われていて、まだ戻っていません。";
    LargestUnder { holds, call, share } -> Markup =>
        "{holds} The largest call under it, `{call}`, takes {share}.",
        "{holds}その中で最も長い呼び出しは `{call}` で、{share} です。";

    tree_share() => "share", "割合";
    tree_steps() => "steps", "ステップ数";
    tree_call() => "call", "呼び出し";
    tree_rest() => "its own steps and shorter calls", "自身のステップと、より短い呼び出し";
    tree_now() => "now", "現在";
    tree_leaves_out(steps) =>
        "Calls of fewer than {steps} steps are left out at this scale.", "この縮尺では、{steps} ステップ未満の呼び出しを省いています。";
    tree_goes_deeper() => "Deeper calls are left out.", "さらに深い呼び出しは、省いています。";
    tree_ends_at(depth) => "Calls more than {depth} deep are not shown.", "深さが {depth} を超える呼び出しは、表示しません。";
    tree_keys() =>
        "↑↓ choose  → zoom in  ← back  Enter go there  + - a d zoom, pan  z close",
        "↑↓ 選択  → 拡大  ← 戻る  Enter そこへ移動  + - a d 拡大縮小・左右  z 閉じる";
    tree_keys_short() => "↑↓ → ← Enter  z close", "↑↓ → ← Enter  z 閉じる";
}

#[cfg(any(feature = "web", test))]
phrases! {
    tree_needs_steps() => "In this link, tree= needs a first and a last step, such as tree=100-500.", "このリンクの tree= には、tree=100-500 のように、最初と最後のステップを書いてください。";
    button_zoom_in() => "Zoom in", "拡大";
    button_zoom_out() => "Zoom out", "縮小";
    button_zoom_all() => "All", "全体";
    button_earlier_steps() => "Earlier steps", "前のステップを表示";
    button_later_steps() => "Later steps", "後のステップを表示";
    button_zoom_to_call() => "Zoom to it", "ここを拡大";
    button_end_of_call() => "Go to its last step", "最後のステップへ";
    tree_guide() =>
        "Each bar is a call, under its caller and as wide as its steps. A click goes there; a second click zooms to it.",
        "帯の1本が1回の呼び出しで、幅がステップ数、真上の帯が呼び出し元です。クリックでそこへ移動し、もう一度クリックで拡大します。";
}
