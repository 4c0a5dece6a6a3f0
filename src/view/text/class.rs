//! A class: its table, its files, and each pupil's feedback.

use super::{Lang, Say, grouped};
use crate::input::Obstacle;
use crate::judge::class::BadAssignment;
use crate::judge::{BadCases, MOST_CASES};

phrases! {
    column_pupil() => "pupil", "生徒";
    column_cases() => "cases", "テスト";
    column_cause() => "cause", "原因";
    verdict_no_program() => "no program", "ソースなし";
    verdict_mixed() => "mixed", "結果が複数";
    verdict_not_judged() => "not judged", "未採点";
    nothing_found() => "no file was handed in", "ファイルがありません";
    only_found(files) => "found only {files}", "{files} だけです";
    only_others(files) => "none of those asked for, only {files}", "対象のプログラムがなく、{files} だけです";
    and_more(count) => "{count} more", "ほか{count}個";
    several_programs(count) => "{count} programs or files, each judged on its own", "プログラムやファイルが{count}個あるので、1つずつ採点しました";
    Score { passed, total } => "{passed} of {total}", "{passed}/{total}";
    InCase { case, cause } => "case {case}: {cause}", "テスト {case}: {cause}";
    PupilsCorrect { correct, all } => "{correct} of {all} correct.", "{all}人中{correct}人が正解です。";
    Counted { what, count } => "{what} {count}", "{what} {count}";
    the_others(counts) => "The others: {counts}.", "そのほかは、{counts} です。";
    stopped_with(count) => "Stopped: {count} not judged.", "中断したので、{count}件は未採点です。";
    commonest_mistakes() => "The commonest mistakes", "多かった間違い";
    other_mistakes(count) => "Other kinds of mistake: {count}.", "ほかに{count}種類の間違いがあります。";
    PupilsJudged { done, all } => "{done} of {all} judged", "{all}件中{done}件を採点済み";
    passed_over(names) => "Left out, as no pupil's work: {names}", "生徒の提出物ではないので、除きました: {names}";
    nameless_files() =>
        "Names such as main.c and main(1).c do not tell whose a file is, so each has its own row. Ask pupils to put their names in their files' names.",
        "main.c や main(1).c のような名前では誰のファイルか分からないので、1つずつ別の行にしました。ファイル名に氏名を入れて提出するよう伝えてください。";
    older_versions() =>
        "Where a pupil turned work in again in Teams, only the last version with a program was judged.",
        "Teams で再提出した生徒は、プログラムが入っている最後のバージョンだけを採点しました。";
    several_assignments(names) =>
        "This download holds several assignments: {names}. Each row says which it is about.",
        "このダウンロードには、複数の課題（{names}）が入っています。どの課題の結果かは、それぞれの行に示しました。";
    mostly_several() =>
        "Most rows have several programs. If the rows are assignments and not pupils, open one assignment's folder.",
        "ほとんどの行に、プログラムが複数あります。各行が生徒ではなく課題なら、1つの課題のフォルダーを開いてください。";

    judged_with(terms) => "Judged with: {terms}.", "採点の設定: {terms}";
    term_size(size) => "a {size} board", "盤面 {size}";
    term_any_size() => "a 16×16 board, or the puzzle's size", "盤面 16×16（問題を解く場合はその大きさ）";
    term_cases(names) => "cases {names}", "テスト {names}";
    term_input() => "the given input", "指定した入力";
    term_arguments(words) => "the arguments {words}", "引数 {words}";
    term_no_input() => "no input", "入力なし";
    term_seed(seed) => "seed {seed}", "シード {seed}";
    term_steps(steps) => "at most {steps} steps", "上限 {steps} ステップ";
    term_no_limit() => "no step limit", "ステップの上限なし";
    TermLines { first, last } => "lines {first}-{last}", "{first}〜{last}行目";
    term_only(part) => "only programs with “{part}” in their paths", "パスに「{part}」を含むプログラムだけ";

    output_line(file) => "{file}, by its output: ", "{file}（出力で採点）: ";
    CasesPassed { passed, total } => "It passes {passed} of {total} cases.", "{total}個のテストのうち、{passed}個に合格しました。";
    column_case() => "case", "テスト";
    about_case(case) => "What follows is about case {case}.", "以下は、テスト {case} の結果です。";
    its_input() => "Its input:", "入力:";
    output_is_equal() => "It prints what is expected.", "期待どおりに出力します。";
    OutputDiffers { line, character } =>
        "Line {line} of its output differs, from character {character} on.",
        "出力の{line}行目が、{character}文字目から違います。";
    output_ends_early(line) => "Its output ends before line {line}.", "出力の{line}行目がないまま終わります。";
    output_goes_on(line) => "It prints a line {line}, where the output should have ended.", "出力は終わっているはずなのに、{line}行目を出力します。";
    label_expected() => "expected", "期待する出力";
    label_printed() => "printed", "実際の出力";
    an_empty_line() => "(an empty line)", "（空の行）";
    right_with(compiler) => "It prints what is expected only as {compiler} builds it.", "{compiler} でビルドしたときだけ、期待どおりに出力します。";

    feedback_title(pupil) => "Feedback for {pupil}", "{pupil} さんの採点結果";
    your_code() => "Your code", "提出したコード";
    no_program_found() => "No C or C++ program was found in what you handed in.", "提出物の中に、C や C++ のプログラムが見つかりませんでした。";
    no_program_asked_for() => "None of your programs is among those that were marked this time.", "今回の採点の対象になるプログラムが、提出物の中にありませんでした。";
    what_was_found() => "These files were there:", "入っていたファイル:";
    hand_in_source() =>
        "Hand in the .c or .cpp file itself, or a zip of your project's folder.",
        ".c か .cpp のファイルそのものか、プロジェクトのフォルダーを zip にしたものを提出してください。";

    help_cases() =>
        "Judge on each NAME.in of this folder; where there is a NAME.out, the output must equal it",
        "このフォルダーの 名前.in を1つずつ入力にして採点します。名前.out があれば、出力がそれと同じかを調べます";
    help_assignment() => "Judge with the settings and cases of this file, which the lab saves", "実験室で保存した課題のファイル。その設定とテストで採点します";
    help_only_programs() => "Of each pupil's programs, judge only those with this in their paths", "生徒のプログラムのうち、パスにこの文字列を含むものだけを採点します";
    help_marks() => "Also write results.csv, and feedback/ with a page for each pupil, in this folder", "このフォルダーに、results.csv と、生徒ごとのページを入れた feedback/ も書き出します";
    marks_written(folder) => "Wrote results.csv, and a page for each pupil under feedback, in {folder}.", "{folder} に、results.csv と、生徒ごとのページ（feedback の中）を書き出しました。";
    marks_not_written(folder) => "Nothing was written to {folder}, since not all were judged.", "全員の採点が終わっていないので、{folder} には何も書き出していません。";
    marks_among_pupils(path) =>
        "{path} is among the pupils' files, and was left as it is. Give -o a folder outside the class's.",
        "{path} は生徒のファイルがある場所なので、書き出しませんでした。-o には、クラスのフォルダーの外を指定してください。";
    marks_of_others(path) =>
        "{path} is the feedback of someone who is not in this class. Give -o another folder, or delete the old one first.",
        "{path} は、このクラスにいない生徒の採点結果です。-o に別のフォルダーを指定するか、先に古いフォルダーを削除してください。";
    marks_need_a_folder() => "-o needs a folder's name here. For standard output, use --json.", "ここでの -o には、フォルダーの名前を指定してください。標準出力に出すには --json を使います。";
    assignment_has_cases() => "this assignment has cases, which are the inputs. Leave out --input and --lines.", "この課題には、入力になるテストが入っています。--input と --lines は外してください。";
}

impl Say for Obstacle {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Input(ref error) => error.say(lang),
            Self::Withheld => say!(
                lang,
                "the browser could not read this. Close any program that has it open, and drop it again.",
                "ブラウザーで読み込めませんでした。このファイルを開いているプログラムを閉じて、もう一度ドロップしてください。"
            ),
            Self::Link => say!(
                lang,
                "this is a link or a device, which is not read. The file itself is needed.",
                "リンクか特殊なファイルなので、読みません。ファイルそのものが必要です。"
            ),
            Self::LeadsOut => say!(
                lang,
                "its name leads out of its folder, so it is not read. Make the zip again.",
                "名前がフォルダーの外を指しているので、読みません。zip を作り直してください。"
            ),
            Self::Encrypted => say!(
                lang,
                "it is locked with a password. Make the zip again without one.",
                "パスワードがかかっています。パスワードなしで zip を作り直してください。"
            ),
            Self::Damaged => say!(
                lang,
                "the zip is damaged, or is no zip. Download it or make it again.",
                "zip が壊れているか、zip ではありません。ダウンロードし直すか、作り直してください。"
            ),
            Self::Method => say!(
                lang,
                "it is compressed in a way that is not read here. Make the zip again with Windows' or macOS's own command.",
                "対応していない方式で圧縮されています。Windows や macOS の標準の機能で zip を作り直してください。"
            ),
            Self::TooDeep { limit } => say!(
                lang,
                "it is nested deeper than the limit of {limit}. Put the sources nearer the top.",
                "入れ子が、上限の{limit}段より深くなっています。ソースをもっと浅い場所に置いてください。"
            ),
            Self::TooManyFiles { limit } => {
                let limit = grouped(limit as u64);
                say!(
                    lang,
                    "there are more files than the limit of {limit}. Leave out all but the sources and their data.",
                    "ファイルの数が、上限の {limit} 個を超えています。ソースとそのデータだけにしてください。"
                )
            }
            Self::TooManyPrograms { limit } => say!(
                lang,
                "there are more programs than the limit of {limit} for one pupil. If this is a whole class, open it by itself.",
                "プログラムの数が、1人あたりの上限の {limit} 個を超えています。クラス全体のフォルダーなら、それだけを開いてください。"
            ),
            Self::TooMuch { limit } => {
                let limit = limit >> 20;
                say!(
                    lang,
                    "it unpacks to more than the limit of {limit} MiB. Leave out all but the sources and their data.",
                    "展開した大きさが、上限の {limit} MiB を超えています。ソースとそのデータだけにしてください。"
                )
            }
        }
    }
}

impl Say for BadCases {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::None => say!(
                lang,
                "there is no case here. Put each input in a NAME.in, and any output that is expected in NAME.out.",
                "テストがありません。入力を 名前.in に、期待する出力があれば 名前.out に書いてください。"
            ),
            Self::TooMany => say!(
                lang,
                "there are more cases than the limit of {MOST_CASES}. Use fewer.",
                "テストは {MOST_CASES} 個までです。減らしてください。"
            ),
            Self::NoInput(file) => say!(
                lang,
                "{file} has no .in of the same name. For a case that reads nothing, make an empty one.",
                "{file} と同じ名前の .in がありません。入力のないテストなら、空のファイルを置いてください。"
            ),
            Self::Twice(file) => say!(
                lang,
                "{file} has the name of another case's file. Rename one of them.",
                "{file} は、ほかのテストのファイルと同じ名前です。どちらかの名前を変えてください。"
            ),
            Self::Unreadable(file, obstacle) => format!("{file}: {}", obstacle.say(lang)),
        }
    }
}

impl Say for BadAssignment {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NotOne => say!(
                lang,
                "this is not an assignment. Make one in the lab, under “Set an assignment”.",
                "課題のファイルではありません。実験室の「課題を作る」で作れます。"
            ),
            Self::Newer { version } => say!(
                lang,
                "this assignment has format version {version}, which needs a newer sudoku-trace. Update it.",
                "この課題の形式はバージョン {version} で、もっと新しい sudoku-trace が必要です。更新してください。"
            ),
            Self::Damaged { detail } => say!(
                lang,
                "this assignment is damaged ({detail}). Save it from the lab again.",
                "この課題は壊れています（{detail}）。実験室から保存し直してください。"
            ),
        }
    }
}
