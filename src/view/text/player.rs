//! The player's keys and messages.

use super::Lang;

phrases! {
    player_keys() =>
        "←→ step  ↑↓ try  Space run  g go to  f find  z tree  l 日本語  ? keys  q quit",
        "←→ ステップ  ↑↓ 試行  Space 再生  g 移動  f 検索  z 木  l EN  ? キー  q 終了";
    player_keys_with_pan() =>
        "←→ step  ↑↓ try  Space run  w a s d move the board  g go to  ? keys  q quit",
        "←→ ステップ  ↑↓ 試行  Space 再生  w a s d 盤面を動かす  g 移動  ? キー  q 終了";
    player_keys_short() => "←→ step  Space run  ? keys  q quit", "←→ ステップ  Space 再生  ? キー  q 終了";
    player_keys_least() => "? keys  q quit", "? キー  q 終了";
    running(speed) =>
        "Running, {speed}.  Space pause  + - speed  ? keys  q quit",
        "再生中（{speed}）  Space 一時停止  + - 速さ  ? キー  q 終了";
    speed(steps) => "{steps} steps a second", "毎秒 {steps} ステップ";
    speed_one() => "1 step a second", "毎秒 1 ステップ";
    flat_out() => "flat out", "全速力";
    speed_is(speed) => "Speed: {speed}.", "再生の速さ: {speed}";
    ask_step() => "Go to step (↑↓ for a cell): ", "何ステップ目へ移動しますか（↑↓ でセルを指定）: ";
    ask_cell() => "Go to cell (↑↓ for a step): ", "何番のセルへ移動しますか（↑↓ でステップを指定）: ";
    no_such_cell(last) => "The cells are numbered 0 to {last}.", "セルの番号は、0から{last}までです。";
    cell_is_given(cell) => "Cell {cell} is a given, so no value is tried there.", "セル{cell}はヒント数字なので、値を試しません。";
    ask_find(forwards) => "Find {forwards} (such as g=43,block or duplicate): ", "{forwards}検索（g=43,block や duplicate など）: ";
    forwards() => "forwards", "次を";
    backwards() => "backwards", "前を";
    jumping(step) => "Step {step}...  Esc stops.", "ステップ {step} ...  Esc で中止";
    jump_stopped() => "Stopped.", "中止しました。";
    at_first_step() => "This is the first step.", "これが最初のステップです。";
    no_later_match() => "There is no such step after this one.", "この先に、当てはまるステップはありません。";
    no_earlier_match() => "There is no such step before this one.", "これより前に、当てはまるステップはありません。";
    nothing_to_repeat() => "Press f first, to say what to find.", "先に f を押して、探す条件を入力してください。";
    end_of_range() => "This is the last step of this part.", "この範囲は、ここで終わりです。";
    window_too_small() => "Enlarge the window, or press q.", "ウィンドウを広げてください（q で終了）。";
    keys_title() => "Keys", "キーの一覧";
    keys_close() => "Press any key to go back.", "何かキーを押すと戻ります。";
    keys_conditions() =>
        "A condition joins terms with commas: g=43 cell=33 j=1 k=2 value=5, row column block, try compare skip break place backtrack solved, duplicate (an equal pair), taken (a break that fires).",
        "条件は、次のものをコンマでつなぎます: g=43 cell=33 j=1 k=2 value=5、row column block、try compare skip break place backtrack solved、duplicate（重複）、taken（実行された break）";
}

impl Lang {
    /// Every key of the player, and what it does.
    pub fn all_keys(self) -> [(&'static str, String); 16] {
        [
            ("→ ←", say!(self, "next, previous step", "次、前のステップ")),
            (
                "c C",
                say!(self, "next, previous comparison", "次、前の比較"),
            ),
            ("↓ ↑  t T", say!(self, "next, previous try", "次、前の試行")),
            (
                "p P",
                say!(self, "next, previous placement", "次、前の仮置き"),
            ),
            (
                "b B",
                say!(self, "next, previous backtrack", "次、前の後戻り"),
            ),
            (
                "Space  r",
                say!(
                    self,
                    "run or pause; run backwards",
                    "再生と一時停止、逆再生"
                ),
            ),
            ("+ -", say!(self, "faster, slower", "速く、遅く")),
            (
                "Home End",
                say!(self, "first, last step", "最初、最後のステップ"),
            ),
            (
                "g G",
                say!(
                    self,
                    "go to a step, to a cell; either takes a condition too",
                    "ステップへ、セルへ移動（条件も入力できます）"
                ),
            ),
            (
                "f F",
                say!(
                    self,
                    "run forwards, backwards to a condition",
                    "条件に合う、次、前のステップを検索"
                ),
            ),
            (
                "n N",
                say!(
                    self,
                    "the same condition again, forwards, backwards",
                    "同じ条件でもう一度、次、前を検索"
                ),
            ),
            (
                "z",
                say!(
                    self,
                    "the tree of calls: where the steps go",
                    "呼び出しの木（どこでステップを使っているか）"
                ),
            ),
            (
                "v  l",
                say!(
                    self,
                    "values or cell numbers; English or Japanese",
                    "値とセル番号の切り替え、言語の切り替え"
                ),
            ),
            (
                "w a s d",
                say!(
                    self,
                    "move a board that does not fit",
                    "画面に収まらない盤面を、上、左、下、右へ動かす"
                ),
            ),
            ("Esc", say!(self, "stop a long jump", "長い移動を中止")),
            ("q", say!(self, "quit", "終了")),
        ]
    }
}
