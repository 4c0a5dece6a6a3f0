//! The words of exported pages, and of `export` itself.

phrases! {
    own_name() => "English", "日本語";
    contents() => "Contents", "目次";
    trace_title(size) => "A {size} Sudoku search, step by step", "{size} の数独の探索を1ステップずつ";
    stepper_label() => "Steps of the search. The arrow keys step through them.", "探索のステップ。矢印キーで進めたり戻したりできます。";
    button_first() => "Start", "最初";
    button_back() => "← Back", "← 戻る";
    button_play() => "Play", "再生";
    button_pause() => "Pause", "一時停止";
    button_next() => "Next →", "進む →";
    button_last() => "End", "最後";
    button_answer() => "Answer", "答える";
    speed_label() => "Speed", "再生の速さ";
    link_to_step() => "Link to this step", "このステップへのリンク";
    show_answer() => "Show the answer", "答えを見る";
    needs_script() => "Turn on JavaScript to see the other steps.", "ほかのステップを見るには、JavaScript を有効にしてください。";

    export_format(file) =>
        "cannot tell what to write to {file}. End its name with .html for a page or .svg for a picture.",
        "{file} に何を書けばよいか分かりません。名前の終わりを、ページなら .html、画像なら .svg にしてください。";
    lesson_is_no_picture() =>
        "a lesson can only be a page. End the name with .html.",
        "レッスンはページとしてだけ書き出せます。名前の終わりを .html にしてください。";
    TooManyStepsForPage { limit, from, to } =>
        "a page holds at most {limit} steps. Choose a part, such as --from {from} --to {to}.",
        "1ページに入るのは {limit} ステップまでです。--from {from} --to {to} のように範囲を指定してください。";
    no_steps_to_export(file) => "{file} has no step to show.", "{file} には、表示するステップがありません。";
    exported(file) => "Wrote {file}. Open it in a browser.", "{file} に書き出しました。ブラウザーで開いてください。";
}
