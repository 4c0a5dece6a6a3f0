//! The words of the lab.

phrases! {
    field_compiler() => "Compiler", "コンパイラ";
    working() => "Working", "計算中";
    back_to_lesson() => "Back to the lesson", "レッスンに戻る";
    button_stop() => "Stop", "中止";

    field_cell() => "Cell", "セル";
    field_duplicate() => "Duplicate in", "重複を置くセル";
    field_seed() => "Seed", "シード";
    field_order() => "Order", "埋める順番";
    field_none() => "none", "なし";
    automatic() => "automatic", "自動";
    a_click() => "A click on the board", "盤面をクリックして";
    click_chooses() => "chooses the cell", "セルを選ぶ";
    click_plants() => "plants a duplicate", "重複を置く";
    click_to_plant() => "Click another cell to plant a duplicate there.", "別のセルをクリックすると、そこに重複を置けます。";
    Planted { cell, g } =>
        "Cell {cell} now holds the same value as cell {g}. Does the check find it? For another cell, press “chooses the cell”.",
        "セル{cell}に、セル{g}と同じ値を置きました。判定で見つかるでしょうか。別のセルを調べるには「セルを選ぶ」を押します。";
    plant_elsewhere(g) => "The duplicate must be in another cell than {g}.", "重複は、セル{g}とは別のセルに置いてください。";

    order_lecture() => "by cell number", "セルの番号順";
    order_fewest() => "fewest candidates", "候補の少ない順";
    button_puzzle() => "Puzzle…", "問題を貼る…";
    paste_a_puzzle() => "Paste a puzzle, with . or 0 for an empty cell.", "問題を貼り付けてください。空のセルは . か 0 です。";
    pasted_puzzle() => "The puzzle", "「問題」";
    paste_one_puzzle() => "this is too large for one puzzle. Copy one from it, and paste that.", "1問にしては大きすぎます。中から1問だけコピーして、貼り付けてください。";
    button_search_it() => "Search it", "この問題を探索";
    button_empty_board() => "Empty board", "空の盤面";
    button_new_search() => "New search", "新しい探索";
    button_open_trace() => "Open a trace", "トレースを開く";
    TraceSaved { first, last, most } =>
        "Saved steps {first} to {last}. The lab saves up to {most} steps at a time.",
        "ステップ {first} から {last} までを保存しました（一度に保存できるのは {most} ステップまでです）。";
    open_the_trace_again(name) =>
        "A link cannot carry a file. Open {name} again with “Open a trace”.",
        "リンクにファイルは入りません。「トレースを開く」で {name} を開き直してください。";
    link_lacks_trace(name) =>
        "It does not carry the trace: send {name} with it.",
        "リンクにトレースは入らないので、{name} も一緒に送ってください。";

    button_questions() => "Questions", "問題を解く";
    button_table() => "Fill in a table", "セルの表を埋める";
    button_start_again() => "Start again", "最初からやり直す";
    button_next_question() => "Next question", "次の問題";

    button_run() => "Run", "実行";
    button_step_through() => "Step through", "1ステップずつ";
    button_block_starter() => "Practise on the block check alone", "ブロック判定だけで練習する";
    button_open_files() => "Open…", "開く…";
    button_open_folder() => "Open a folder…", "フォルダーを開く…";
    button_save_file() => "Save as a file", "ファイルに保存";
    button_watch_step() => "See that step", "そのステップを見る";
    button_watch_end() => "See the last step", "最後のステップを見る";
    button_back_to_code() => "Back to the code", "コードに戻る";
    button_enter() => "Enter", "入力";
    button_end_input() => "No more input", "入力を終える";
    button_close_table() => "Close the table", "一覧を閉じる";
    homework_heading() => "Make this program fill a 16×16 board", "このプログラムを 16×16 用に書き換えよう";
    guide_run() => "Press “Run”. The starter prints a 9×9 board.", "「実行」を押します。ひな形は、9×9 の盤面を表示します。";
    guide_change() => "Change it, so that it makes a 16×16 one.", "16×16 の盤面を作るように、コードを書き換えます。";
    guide_check() => "Press “Check”. It watches every value that your program places.", "「採点」を押します。プログラムが置く値を、1つ残らず調べます。";
    guide_watch() => "If it is wrong, one click shows the step of the mistake.", "不正解なら、間違えたステップをクリック1回で見られます。";
    guide_own_file() -> Markup =>
        "Have a program of your own? Paste it, or drop its file on this page. A `Form1.h` will do. It stays in this browser, and is sent nowhere.",
        "自分のプログラムがあれば、貼り付けるか、ファイルをこのページにドロップしてください。`Form1.h` も使えます。コードはこのブラウザーの中に残り、どこにも送られません。";
    guide_teacher() =>
        "Teachers: drop your course system's zip, or a folder, for the class's marks and feedback.",
        "先生へ: 提出物の zip やフォルダーをドロップすると、クラス全員を採点して、返却用のページを作れます。";
    guide_assignment() =>
        "Write your program, and press “Check”. When it is correct, press “Save as a file”, and hand that in.",
        "プログラムを書いて「採点」を押します。正解になったら「ファイルに保存」を押して、そのファイルを提出してください。";
    editor_label() => "Your code", "あなたのコード";
    editor_keys() => "Ctrl+Enter checks. Esc, then Tab, leaves the editor.", "Ctrl+Enter で採点。Esc、Tab の順に押すと、エディターから出られます。";
    files_label() => "Its files", "このプログラムのファイル";
    drafts_label() => "Drafts", "下書き";
    close_draft(name) => "Delete {name}", "{name} を削除";
    confirm_closing(name) => "Delete {name} from this browser? This cannot be undone.", "{name} をこのブラウザーから削除しますか？元には戻せません。";
    drafts_not_kept() =>
        "This browser's storage is full or turned off, so your code is lost on a reload. Everything else works. Use “Save as a file” before you leave.",
        "ブラウザーの保存領域がいっぱいか、使えない設定なので、再読み込みするとコードが消えます。ほかの機能は、そのまま使えます。終わる前に「ファイルに保存」を押してください。";
    draft_is_elsewhere() =>
        "This address names code that is not in this browser. To show code to someone, press “Copy link”, and send that link.",
        "このアドレスが指すコードは、このブラウザーにはありません。コードを人に見せるときは、「リンクをコピー」で作ったリンクを送ってください。";
    drop_the_files_again() =>
        "This address names a pupil's file. Those are not kept in the browser, so drop the files again.",
        "このアドレスは、クラスの一覧のファイルを指しています。一覧のファイルはブラウザーに保存されないので、もう一度ドロップしてください。";
    settings_heading() => "Input and settings", "入力と設定";
    settings_of_draft(name) => "For {name}", "{name} の設定";
    settings_of_all() => "For every file", "すべてのファイルに共通の設定";
    field_input() => "Input: what scanf and cin read", "入力（scanf や cin が読むもの）";
    outcome_label() => "Result", "結果";
    changed_since() => "The code or its settings have changed since this result.", "これは、コードや設定を変える前の結果です。";
    cannot_start() => "This cannot be run", "実行できません";
    looking_for_the_board() => "Looking for the board", "盤面の配列を探しています";
    only_the_check_is_yours() =>
        "Only the block check is yours. The search and the row and column checks are ours.",
        "あなたのコードはブロック判定だけです。探索と、行・列の判定は、こちらで用意したものです。";
    output_heading() => "Output", "出力";
    reads_kept_input() =>
        "Its input is what stands under “Input and settings”. Empty that to type it anew.",
        "入力には、「入力と設定」に書いてあるものを使います。入力し直すには、そこを空にしてください。";

    output_is_cut() => "The output is long, so only its end is shown.", "出力が長いので、終わりの部分だけを表示しています。";
    waits_for_input() => "The program waits for input:", "プログラムが入力を待っています:";
    run_ended(steps) =>
        "The program ended after {steps} steps. “Check” tells whether it is right.",
        "プログラムは {steps} ステップで終わりました。正しいかどうかは「採点」で調べられます。";
    run_cancelled(steps) => "Stopped after {steps} steps.", "{steps} ステップで中止しました。";
    class_heading() => "The class", "クラスの一覧";
    no_sources_dropped() =>
        "There is no C or C++ source, and no Form1.h, among these files. To open a trace or a puzzle, drop it by itself.",
        "この中には、C や C++ のソースも Form1.h もありません。トレースや問題を開くには、1つだけドロップしてください。";
    button_save_marks() => "Save marks and feedback", "成績と返却ページを保存";
    button_go_on() => "Judge the rest", "残りを採点する";
    field_only() => "Only programs whose path holds", "採点するプログラムのパスに含まれる文字";
    pupil_is_not_stored() => "A pupil's work is not stored, nor are your changes to it.", "生徒のコードは、書き換えた内容も含めて保存されません。";
    button_keep_pupil() => "Keep as a draft", "下書きとして保存";

    assignment_heading() => "Assignment", "課題";
    untitled_assignment() => "Untitled assignment", "無題の課題";
    button_assign() => "Set an assignment…", "課題を作る…";
    button_edit_assignment() => "Edit the assignment…", "課題を編集…";
    button_new_assignment() => "New assignment", "新しい課題";
    button_link_for_pupils() => "Copy a link for pupils", "生徒用のリンクをコピー";
    button_delete() => "Delete", "削除";
    button_close_form() => "Close", "閉じる";
    field_title() => "Title", "題名";
    field_task() => "What pupils are to do", "問題文";
    starter_is_ours() => "Starter: the lecture's 9×9 program.", "ひな形: 講義の 9×9 のプログラム";
    StarterIs { name, lines } => "Starter: {name}, {lines} lines.", "ひな形: {name}（{lines}行）";
    button_take_starter(name) => "Use {name} as the starter", "{name} をひな形にする";
    button_usual_starter() => "Use the lecture's", "講義のひな形に戻す";
    cases_heading() => "Cases", "テスト";
    about_cases() =>
        "A program is run on each input. You can also drop a folder of NAME.in and NAME.out files here.",
        "それぞれの入力でプログラムを実行します。名前.in と 名前.out を入れたフォルダーをドロップしても追加できます。";
    button_add_case() => "Add a case", "テストを追加";
    case_named(name) => "Case {name}", "テスト {name}";
    field_case_input() => "input", "入力";
    judged_as_sudoku() => "Leave it empty to judge the run as a Sudoku.", "空のままにすると、数独として採点します。";
    no_output_expected() => "It must print nothing.", "何も出力しなければ合格です。";
    field_run_with() => "Run and step with", "実行に使う入力";
    own_input() => "the input above", "上の入力";
    link_has_the_cases() => "Pupils can read its cases, and what is expected of each.", "テストの入力と期待する出力は、生徒にも見えます。";
    assignment_is_elsewhere() =>
        "This address names an assignment that is not in this browser. Open the link for pupils, or drop the assignment's file.",
        "このアドレスが指す課題は、このブラウザーにはありません。生徒用のリンクを開くか、課題のファイルをドロップしてください。";

    link_too_large() => "This link is too large to open. Ask for the file instead.", "このリンクは大きすぎて開けません。かわりにファイルを送ってもらってください。";
    link_damaged() =>
        "This link is damaged: its end may have been cut off. Ask for the whole link again.",
        "このリンクは壊れています。途中で切れたのかもしれません。リンクの全体をもう一度送ってもらってください。";
    link_word_unknown(word) =>
        "“{word}” in the address means nothing here, or stands there twice. Check its spelling.",
        "アドレスの中の「{word}」は、ここでは使えないか、2回書かれています。つづりを確かめてください。";
    NeedsNumber { name, value, least, most } =>
        "{name}={value} will not do. Use a whole number from {least} to {most}.",
        "{name}={value} は使えません。{least} から {most} までの整数にしてください。";
    NeedsChoice { name, value, choices } => "{name}={value} will not do. Use one of {choices}.", "{name}={value} は使えません。{choices} のどれかにしてください。";
    too_large_to_share() => "This is too large for a link. Save it as a file, and send that.", "大きすぎて、リンクには入りません。ファイルに保存して送ってください。";
}
