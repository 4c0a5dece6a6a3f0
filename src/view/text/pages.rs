//! The words of exported pages, and of `export` itself.

phrases! {
    own_name() => "English", "日本語";
    contents() => "Contents", "目次";
    trace_title(size) => "A {size} Sudoku search, step by step", "{size} の数独の探索を1ステップずつ";
    stepper_label() => "Steps of the search. The arrow keys step through them.", "探索のステップ。矢印キーで進めたり戻したりできます。";
    button_first() => "Start", "最初";
    button_back() => "Back", "戻る";
    button_play() => "Play", "再生";
    button_pause() => "Pause", "一時停止";
    button_next() => "Next", "進む";
    button_last() => "End", "最後";
    button_answer() => "Answer", "答える";
    speed_label() => "Speed", "再生の速さ";
    link_to_step() => "Copy link", "リンクをコピー";
    show_answer() => "Show the answer", "答えを見る";
    needs_script() => "Turn on JavaScript to see the other steps.", "ほかのステップを見るには、JavaScript を有効にしてください。";
    button_go() => "Go", "移動";
    button_numbers() => "Cell numbers", "セル番号";
    step_only() => "Step number", "ステップ番号";
    step_or_condition() => "Step, or g=43,block", "例: 500 や g=43";
    jump_comparison() => "comparison", "比較";
    jump_try() => "try", "試行";
    jump_placement() => "placement", "仮置き";
    jump_backtrack() => "backtrack", "後戻り";
    next_of(kind) => "Next {kind}", "次の{kind}";
    previous_of(kind) => "Previous {kind}", "前の{kind}";
    StepsHere { first, last } => "there is no such step here. The steps are {first} to {last}.", "そのステップはここにはありません。あるのは {first} から {last} までです。";
    link_label() => "The link", "リンク";
    link_copied() => "Copied the link.", "リンクをコピーしました。";
    link_not_copied() => "Copy this link:", "このリンクをコピーしてください。";
    link_is_local() =>
        "It names a file on this computer, so it will not work for someone else. Send them this page's file, and the link from # on.",
        "このリンクはこのコンピューターの中のファイルを指すので、ほかの人は開けません。このページのファイルと、リンクの # から後ろを送ってください。";
    CellButton { cell, content } => "Cell {cell}: {content}", "セル{cell}: {content}";

    what_this_is() =>
        "sudoku-trace shows every comparison that a program makes while it fills a Sudoku board, one step at a time, on coloured tables.",
        "sudoku-trace は、プログラムが数独の盤面を埋めるときの比較を、色付きの表で1ステップずつ見せる教材です。";
    watch_it_run() => "Watch it run", "動きを見る";
    start_the_course() => "Start the course", "講座を始める";
    the_course() => "The course", "講座";
    answered() => "Answered", "解答済み";
    replies_not_kept() =>
        "This browser will not store your answers, so they are lost on a reload. Everything else works.",
        "このブラウザーには答えを保存できないので、再読み込みすると消えます。ほかの機能は、そのまま使えます。";
    about_the_lecture() =>
        "This course accompanies 第24講 第4話「ブロック重複判定部分解説」 of a beginners' Visual C++ course:",
        "この講座は、初心者向け Visual C++ 講義の第24講 第4話「ブロック重複判定部分解説」と合わせて読むものです。";
    about_the_commands() =>
        "The commands in these lessons are for sudoku-trace, the terminal program that wrote these pages. Whoever gave you the pages can give you the program, or its lab.html, which does the same in a browser.",
        "レッスンに出てくるコマンドは、このページを書き出したプログラム sudoku-trace を、ターミナルで使うためのものです。プログラムや、同じことがブラウザーでできる lab.html は、このページを配った人からもらってください。";
    to_lab_explain(cell) => "Trace cell {cell} in the lab", "実験室でセル{cell}をトレースする";
    to_lab_table(cell) => "Fill in the table of cell {cell}", "セル{cell}の表を埋める";
    to_lab_practice() => "Practise in the lab", "実験室で練習する";
    to_lab_search() => "Watch this search in the lab", "実験室でこの探索を見る";
    to_lab_puzzle() => "Paste a puzzle into the lab", "実験室に問題を貼り付ける";
    to_lab_starter() => "Open the starter in the lab", "実験室でひな形を開く";
    to_lab_check() => "Check your program in the lab", "実験室でプログラムを採点する";
    to_lab_run() => "Run your program in the lab", "実験室でプログラムを実行する";
    to_lab_watch() => "Step through your program in the lab", "実験室でプログラムを1ステップずつ動かす";

    lab_name() => "The lab", "実験室";
    about_lab() =>
        "The real search runs in your browser. There is nothing to install, and your code is sent nowhere.",
        "本物の探索が、ブラウザーの中で動きます。インストールは不要で、あなたのコードはどこにも送られません。";
    room_cell() => "Any cell", "セル";
    room_search() => "Search", "探索";
    room_practice() => "Practice", "練習";
    room_homework() => "Homework", "宿題";
    about_room_cell() => "Click a cell, plant a duplicate, and follow its check.", "好きなセルを選んだり、重複を置いたりして、判定を追いかけます。";
    about_room_search() => "Watch a whole search, forwards and backwards.", "探索の全体を、進めたり戻したりしながら見ます。";
    about_room_practice() => "Questions without end, each with a second try.", "問題をいくらでも解けます。間違えても、もう一度挑戦できます。";
    about_room_homework() => "Write the 16×16 program, run it, and have it checked.", "16×16 のプログラムを書いて、実行して、採点してもらいます。";
    lab_starting() => "Starting the lab…", "実験室を準備しています…";
    lab_needs_script() => "The lab needs JavaScript. Turn it on, and reload the page.", "実験室には JavaScript が必要です。有効にしてから、ページを再読み込みしてください。";
    lab_failed() =>
        "The lab has stopped. Reload the page; your drafts are kept. If it stops again, remove what follows # in the address, or use a current Chrome, Edge or Firefox.",
        "実験室が止まってしまいました。ページを再読み込みしてください（書いたコードは残っています）。また止まるときは、アドレスの # より後ろを消すか、新しい Chrome、Edge、Firefox を使ってください。";

    export_format(file) =>
        "cannot tell what to write to {file}. End its name with .html for a page or .svg for a picture.",
        "{file} に何を書けばよいか分かりません。名前の終わりを、ページなら .html、画像なら .svg にしてください。";
    lesson_is_no_picture() =>
        "a lesson can only be a page. End the name with .html.",
        "レッスンはページとしてだけ書き出せます。名前の終わりを .html にしてください。";
    picture_is_one_step(first) =>
        "a picture shows only one step. Choose it, as in --at {first}, or end the name with .html for a page of them all.",
        "画像にできるのは1ステップだけです。--at {first} のようにステップを選ぶか、名前の終わりを .html にして全ステップをページにしてください。";
    TooManyStepsForPage { limit, from, to } =>
        "a page holds at most {limit} steps. Choose a part, such as --from {from} --to {to}.",
        "1ページに入るのは {limit} ステップまでです。--from {from} --to {to} のように範囲を指定してください。";
    no_steps_to_export(file) => "{file} has no step to show.", "{file} には、表示するステップがありません。";
    exported(file) => "Wrote {file}. Open it in a browser.", "{file} に書き出しました。ブラウザーで開いてください。";
}

phrases! {
    NoSuchFigure { name, known } =>
        "there is no figure called {name} here. Give --figure one of: {known}",
        "{name} という図は、ここにはありません。--figure には、次のどれかを指定してください: {known}";
    figure_is_a_picture() =>
        "--figure writes a picture. Give -o a name that ends in .svg.",
        "--figure は画像を書き出します。-o には .svg で終わる名前を指定してください。";
    directive_stands_alone() =>
        "a directive takes its own arguments, such as size=16, and no other options. Write them inside its quotes.",
        "ディレクティブには、ほかのオプションを付けられません。size=16 のように、引用符の中に書いてください。";
    directive_is_no_figure() =>
        "a run or a question is no figure. For one step, use ::frame.",
        "::run や ::ask は図になりません。1ステップの図には ::frame を使ってください。";
}
