//! `--help`, and what is wrong with a command line.

phrases! {
    help_usage() => "Usage", "使い方";
    help_commands() => "Commands", "コマンド";
    help_arguments() => "Arguments", "引数";
    help_options() => "Options", "オプション";
    help_common_options() => "Options of every command", "すべてのコマンドに共通のオプション";
    help_example(example) => "Example:\n  sudoku-trace {example}", "例:\n  sudoku-trace {example}";

    about() =>
        "Step through every comparison of a backtracking Sudoku search",
        "数独のバックトラック探索を、比較の1回ずつまでトレースして見せます";
    about_lesson() => "Read a lesson; with no name, list them", "レッスンを読みます。名前を省くと一覧を表示します";
    about_practice() => "Answer questions about the trace; with --part, print a worksheet", "トレースの練習問題を解きます。--part を付けると、印刷用の問題や解答を出力します";
    about_explain() => "Show the block check of one cell, on the lecture's tables", "1つのセルのブロック重複判定を、講義と同じ表で説明します";
    about_listing() => "Print the C program that is traced", "トレースの対象になっている C のプログラムを表示します";
    about_starter() => "Write the homework's starting file, for 9×9", "宿題のひな形（9×9 用）を書き出します";
    about_check() => "Judge your own program, or its block check", "自分で書いたプログラムやブロック重複判定が正しいか調べます";
    about_export() => "Write a trace, a lesson or an explanation as a web page or a picture", "トレースやレッスン、説明を、Web ページや画像に書き出します";
    about_completions() => "Print a script that completes commands in your shell", "シェルでコマンドを補完するためのスクリプトを出力します";
    about_solve() => "Search, then print the board and the counts", "探索して、盤面と回数を表示します";
    about_record() => "Search, and write every step to a trace", "探索して、すべてのステップをトレースに記録します";
    about_replay() => "Step through a recorded trace", "記録したトレースを1ステップずつ再生します";
    about_play() => "Step through a search as it runs", "探索を実行しながら、1ステップずつ表示します";

    help_help() => "Show this help", "この説明を表示します";
    help_version() => "Show the version", "バージョンを表示します";
    help_lang() => "ja or en (default: the system's language)", "ja（日本語）か en（英語）。省くとシステムの言語です";
    help_color() => "auto, always or never (default: auto)", "色を付けるかどうか: auto、always、never。省くと auto です";
    help_ascii() => "Draw borders and marks in plain ASCII", "罫線と記号を ASCII 文字だけで描きます（表がずれるときに）";
    help_puzzle() =>
        "A file, - for standard input, or the puzzle on one line (default: an empty board)",
        "問題のファイル、-（標準入力）、または1行に書いた問題。省くと空の盤面です";
    help_size() => "The side of the board: 4, 9, 16 or 25", "盤面の1辺のセルの数: 4、9、16、25";
    help_seed() => "Start each cell from a random value, drawn from this seed", "各セルで最初に試す値を、乱数で選びます。同じシード（数）なら、同じ探索になります";
    help_solutions() => "Stop after this many solutions (default: 1)", "解がこの個数見つかったら止めます。省くと1個です";
    help_order() =>
        "Which cell comes next: lecture or fewest (default: lecture)",
        "セルを埋める順番: lecture（番号順）か fewest（候補の少ない順）";
    help_pick() => "Which puzzle of the file, from 1", "ファイルの何問目を使うか（1から数えます）";
    help_symbols() => "The puzzle's symbols: 1-16, 0-F, 1-G or A-P", "問題で使っている記号: 1-16、0-F、1-G、A-P";
    help_max_steps() => "Give up after this many steps; 0 is no limit", "このステップ数で打ち切ります。0 は無制限です";
    help_code() => "Run the block check in this file in place of the lecture's", "講義の判定の代わりに、このファイルのブロック重複判定を実行します";
    help_lines() => "The lines of the file that hold the block check", "ファイルの中で、ブロック重複判定が書いてある行の範囲";
    help_starter_file() => "The file to create; an existing one is never overwritten", "作るファイル。すでにあるファイルは上書きしません";
    help_check_files() => "C or C++ files, or a class's folder or zip: whole programs, or block checks", "C か C++ のファイルか、クラスの提出物のフォルダーや zip。プログラム全体でも、判定の部分だけでもかまいません";
    help_check_size() => "The side of the board: 4, 9, 16 or 25 (default: 16)", "盤面の1辺のセルの数: 4、9、16、25。省くと16です";
    help_watch() => "Judge again on every save", "ファイルを保存するたびに調べ直します";
    help_course() => "The whole course, in both languages, into a folder", "講座の全体を、日本語と英語の両方でフォルダーに書き出します";
    help_export_explain() => "The explanation of this cell", "このセルの説明を書き出します";
    help_export_output() => "A name that ends in .html or .svg; for --course, a folder", ".html か .svg で終わる名前。--course のときはフォルダー";
    help_shell() => "powershell, bash, zsh, fish or elvish", "powershell、bash、zsh、fish、elvish のどれか";
    help_from() => "Start at this step", "このステップから始めます";
    help_to() => "End with this step", "このステップで終わります";
    help_at() =>
        "Go to this step, or to the first that meets a condition such as g=43,block",
        "このステップか、g=43,block のような条件に合う最初のステップへ行きます";
    help_only() => "Show only the steps that meet a condition such as g=43,block", "g=43,block のような条件に合うステップだけを表示します";
    help_tree() => "Show the tree of calls, and where the steps go", "呼び出しの木と、どこでステップを使っているかを表示します";
    help_export_figure() =>
        "A clean figure for a slide: frame, board, block, data, code, tree, or a lesson's ::directive",
        "スライド用の図にします: frame、board、block、data、code、tree、またはレッスンの ::ディレクティブ";
    help_brief() => "Print one line a step in place of frames", "表を使わず、1ステップを1行で表示します";
    help_numbers() => "Show cell numbers on the board in place of values", "盤面に、値ではなくセルの番号を表示します";
    help_json() => "Print one JSON object a line", "結果を1行に1つの JSON で出力します";
    help_output() => "Write to this file (default: standard output)", "このファイルに書き出します。省くと標準出力です";
    help_trace() => "A trace that record wrote, or - for standard input", "record で記録したトレース、または -（標準入力）";
    help_cell() => "The cell's number, from 0", "セルの番号（0から数えます）";
    help_duplicate() => "Put an equal value in this cell", "このセルに同じ値を入れて、重複させます";
    help_givens() => "The program for puzzles with givens, whose checks are widened", "問題を解くプログラム（判定の範囲を広げたもの）にします";
    help_lesson() => "A lesson's name, or a Markdown file of your own", "レッスンの名前、または自作の Markdown ファイル";
    help_check_lesson() => "Only report the lesson's mistakes, each with its line", "レッスンを表示せず、書き間違いを行番号つきで報告します";
    help_practice_seed() => "The same seed gives the same questions", "同じシード（数）を指定すると、同じ問題が出ます";
    help_practice_cell() => "Fill in the (j, k) table of this cell", "このセルの (j, k) の表を埋める問題にします";
    help_part() =>
        "Print only the questions (questions), or only the answer key (key)",
        "問題だけ（questions）か、解答編だけ（key）を出力します";
    help_export_practice() => "A worksheet to print", "印刷用の練習問題を書き出します";
    help_list() => "Print one lesson a line, its name first", "レッスンを1行に1つ、名前を先頭にして表示します";

    see_help(command) => "See: {command} --help", "使い方は {command} --help で確認できます。";
    did_you_mean(name) => "Did you mean {name}?", "{name} の間違いではありませんか。";
    unknown_argument(argument) => "'{argument}' is not expected here.", "「{argument}」は、ここでは使えません。";
    unknown_command(command) => "there is no command '{command}'.", "「{command}」というコマンドはありません。";
    missing_argument(argument) => "{argument} is missing.", "{argument} を指定してください。";
    missing_choice(options) => "give one of {options}.", "{options} のどれかを指定してください。";
    missing_value(argument) => "{argument} needs a value.", "{argument} には値が必要です。";
    BadValue { argument, value, fix } => "'{value}' will not do for {argument}: {fix}", "{argument} に「{value}」は使えません。{fix}";
    Conflicting { first, second } => "{first} cannot be used with {second}.", "{first} と {second} は同時に使えません。";
    repeated(argument) => "{argument} can be given only once.", "{argument} は1回しか指定できません。";
    bad_command_line() => "the command line could not be read.", "コマンドラインを読み取れません。";
    use_one_of(choices) => "use one of {choices}.", "{choices} のどれかにしてください。";
    UseNumber { least, most } => "use a whole number from {least} to {most}.", "{least} から {most} までの整数にしてください。";
}
