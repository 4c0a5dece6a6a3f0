//! A program's data, and moving through it like a debugger.

use super::Lang;

phrases! {
    help_show() => "Put this array or variable of the program in view; may be repeated", "プログラムのこの配列や変数を表示します。何回でも指定できます";
    in_call(call) => "in {call}", "（{call} の変数）";
    sheet_in_part() => "in part", "の一部";
    sheet_is_empty() => "is empty", "は空";
    not_shown() => "Not shown:", "ほかのデータ:";
    not_here() => "Not in scope:", "いまはない変数:";
    CallWaitsAt { call, line } => "These are the variables of {call}, which waits at line {line}.", "{line}行目で待っている {call} の変数を表示しています。";

    WrittenHere { name, from } => "The last write of {name} before step {from}.", "ステップ {from} より前で、{name} に最後に書き込んだステップです。";
    never_written(name) => "No earlier step wrote {name}: it has been so from the start.", "{name} に書き込んだステップは、これより前にありません。初めからこの値です。";
    first_written_here(name) => "This step is the first to write {name}.", "{name} に初めて書き込んだのは、このステップです。";
    has_no_value_yet(name) => "Nothing has given {name} a value yet.", "{name} には、まだ値が入っていません。";
    written_before_the_start(name) => "No earlier step of this part of the run wrote {name}.", "この範囲では、これより前に {name} に書き込んだステップはありません。";
    this_value() => "this value", "この値";
    not_one_value(name) => "{name} is not a single value that exists here. For any element of an array, find changed=NAME.", "{name} は、いまここにある1つの値ではありません。配列全体なら、changed=名前 で検索できます。";
    no_call_to_leave() => "This is the outermost call.", "これは、いちばん外側の呼び出しです。";
    no_step_on_line(line) => "No statement begins on line {line}.", "{line}行目から始まる文はありません。";
    breakpoint_set(line) => "Playing, forwards or backwards, now runs to line {line}.", "再生や逆再生をすると、{line}行目まで実行して止まります。";
    breakpoint_cleared(line) => "Line {line} has no breakpoint now.", "{line}行目のブレークポイントを外しました。";
    no_breakpoint_on_the_way() => "No breakpoint was on the way.", "途中にブレークポイントはありませんでした。";

    program_keys() =>
        "←→ step  o over  u out  i who wrote  Space run  f find  z tree  ? keys  q quit",
        "←→ ステップ  o 飛び越す  u 抜ける  i 誰が書いた  Space 再生  ? キー  q 終了";
    program_keys_wide() =>
        "←→ step  o over  u out  i who wrote  m show an array  Space run  f find  z tree  ? keys  q quit",
        "←→ ステップ  o 飛び越す  u 抜ける  i 誰が書いた  m 配列を表示  Space 再生  z 木  ? キー  q 終了";
    program_keys_in_lesson() =>
        "←→ step  o over  i who wrote  ? keys  Enter next page  Backspace back  q quit",
        "←→ ステップ  i 誰が書いた  ? キー  Enter 次のページ  Backspace 戻る  q 終了";
    way_back(step) => "Backspace returns to step {step}.", "Backspace でステップ {step} へ戻ります。";
    way_back_short() => "Backspace returns", "Backspace で戻る";
    ask_value() => "Who wrote (arrows or a name, then Enter): ", "誰が書いた？（矢印か名前で選んで Enter）: ";
    ask_name() => "Show (a name; -name hides, nothing resets): ", "表示する名前（-名前 で隠す、空で元に戻す）: ";
    ask_line() => "Breakpoint at line (Enter for this one): ", "ブレークポイントの行（Enter でこの行）: ";
    ask_find_in_program(forwards) => "Find {forwards} (line=8, if=i==3, changed=a, call=f): ", "{forwards}検索（line=8、if=i==3、changed=a、call=f）: ";
    keys_of_moves() => "next try, placement, backtrack, comparison; Shift for the last", "次の試行、仮置き、後戻り、比較（Shift で前へ）";
    key_of_language() => "English or Japanese", "言語の切り替え";
    key_of_going() => "go to a step, or to the first that meets a condition", "ステップへ移動（条件も入力できます）";
    ask_step_of_program() => "Go to step: ", "何ステップ目へ移動しますか: ";
    keys_conditions_of_program() =>
        "Conditions, joined by commas: line=26 if=v==9 changed=a[0] call=f return=f depth=3 loop break taken",
        "条件（コンマでつなぐ）: line=26 if=v==9 changed=a[0] call=f return=f depth=3 loop break taken";

    jump_over() => "over", "飛び越す";
    jump_out() => "out", "抜ける";
    step_over() => "Step over calls", "呼び出しを飛び越して進む（ステップオーバー）";
    step_back_over() => "Step back over calls", "呼び出しを飛び越して戻る";
    step_out() => "Step out of this call", "この呼び出しを抜ける（ステップアウト）";
    step_back_out() => "Back to where this call was made", "この関数を呼び出したところへ戻る";
    button_reverse() => "Play backwards", "逆再生";
    button_return(step) => "Return to step {step}", "ステップ {step} へ戻る";
    step_or_program_condition() => "Step, or if=i==3", "例: 500 や if=i==3";
    who_wrote_this() => "Who wrote this?", "この値を書いたのは？";
    click_a_value() => "Click a value to see who wrote it.", "値をクリックすると、書き込んだステップへ戻ります。";
    breakpoint_at(line) => "Breakpoint at line {line}", "{line}行目のブレークポイント";
    keep_in_view(name) => "Keep {name} in view", "{name} をいつも表示";
    hide_name(name) => "Hide {name}", "{name} を隠す";
}

impl Lang {
    /// The player's keys that only a whole program has.
    pub fn keys_of_program(self) -> [(&'static str, String); 6] {
        [
            (
                "o O",
                say!(
                    self,
                    "step over calls, forwards, backwards",
                    "呼び出しを飛び越して、進む、戻る"
                ),
            ),
            (
                "u U",
                say!(
                    self,
                    "step out of the call, to its end, to its start",
                    "呼び出しを抜けて進む、呼び出す前へ戻る"
                ),
            ),
            (
                "i",
                say!(
                    self,
                    "choose a value, and go to who wrote it; Backspace returns",
                    "値を選んで、書き込んだステップへ（Backspace で戻る）"
                ),
            ),
            (
                "[ ]",
                say!(
                    self,
                    "the variables of the caller, of the call that it made",
                    "呼び出し元、呼び出し先の変数を表示"
                ),
            ),
            (
                "m",
                say!(
                    self,
                    "show or hide an array or a variable",
                    "配列や変数の表示、非表示"
                ),
            ),
            (
                "k",
                say!(
                    self,
                    "set or clear a breakpoint, to which Space and r then run",
                    "ブレークポイントの設定、解除（Space と r がそこで止まります）"
                ),
            ),
        ]
    }
}
