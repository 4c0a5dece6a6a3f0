//! Why an input could not be used. Each message names the fix.

use std::io;

use super::{Control, Face, Lang, Say, SayOn, grouped};
use crate::input::InputError;
use crate::search::sudoku::read::{Problem, PuzzleError};
use crate::search::trace::{Damage, VERSION};

phrases! {
    error() => "error", "エラー";
    warning() => "warning", "注意";
    standard_input() => "standard input", "標準入力";
    command_line() => "the command line", "コマンドライン";
    AtLine { file, line } => "{file}, line {line}", "{file} の{line}行目";
    AtColumn { file, line, column } => "{file}, line {line}, column {column}", "{file} の{line}行目、{column}文字目";
    InPuzzle { place, number } => "{place} (puzzle {number})", "{place}（{number}問目）";
    line_number(line) => "Line {line}", "{line}行目";
    no_terminal(cause) =>
        "cannot use the terminal ({cause}). To read it as plain text, add > out.txt to the command.",
        "端末を使えません（{cause}）。コマンドの最後に > out.txt を付けると、内容をファイルに保存して読めます。";
    CannotWrite { file, cause } => "cannot write {file}: {cause}", "{file} に書き込めません: {cause}";
    skipped_line() =>
        "this line looks a little like a row, but was taken for a title or a label. Put # before it to say so.",
        "この行は盤面の行にも見えますが、見出しとして読み飛ばしました。見出しなら、先頭に # を付けてください。";
}

impl PuzzleError {
    /// As much of its place in `file` as is known.
    pub fn place(&self, file: &str, lang: Lang) -> String {
        match (self.line, self.column) {
            (0, _) => file.into(),
            (line, None) => AtLine { file, line }.say(lang),
            (line, Some(column)) => AtColumn { file, line, column }.say(lang),
        }
    }
}

impl Say for io::Error {
    fn say(&self, lang: Lang) -> String {
        // Windows' sharing and lock violations, which have no kind of their own.
        let is_locked = cfg!(windows) && matches!(self.raw_os_error(), Some(32 | 33));
        match self.kind() {
            _ if is_locked => say!(
                lang,
                "another program is using it. Close it there, and try again.",
                "ほかのプログラムが使っています。そちらで閉じてから、もう一度試してください。"
            ),
            io::ErrorKind::NotFound => say!(
                lang,
                "there is no such file or folder. Check the name, and which folder you are in.",
                "ファイルまたはフォルダーが見つかりません。名前と、今いるフォルダーを確かめてください。"
            ),
            io::ErrorKind::PermissionDenied => say!(
                lang,
                "permission is denied. Close any program that has it open, or use another folder.",
                "アクセスが許可されていません。開いているプログラムを閉じるか、別のフォルダーを使ってください。"
            ),
            io::ErrorKind::IsADirectory => {
                say!(
                    lang,
                    "this is a folder. Name a file.",
                    "これはフォルダーです。ファイルを指定してください。"
                )
            }
            io::ErrorKind::StorageFull => say!(
                lang,
                "the disk is full. Make room, or write less with --from and --to.",
                "ディスクがいっぱいです。空きを作るか、--from と --to で範囲をしぼってください。"
            ),
            _ => self.to_string(),
        }
    }
}

impl Say for InputError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Io(error) => error.say(lang),
            Self::Binary => say!(
                lang,
                "this is not a text file. Save it as plain text or CSV.",
                "テキストファイルではありません。テキストか CSV で保存してください。"
            ),
            Self::LineTooLong { limit } => {
                let limit = grouped(*limit as u64);
                say!(
                    lang,
                    "the line is longer than the limit of {limit} bytes. Check that this is the right file.",
                    "1行の長さが上限の {limit} バイトを超えています。ファイルが合っているか確かめてください。"
                )
            }
            Self::TooLarge { limit } => {
                let limit = grouped(*limit as u64);
                say!(
                    lang,
                    "the file is larger than the limit of {limit} bytes. Check that this is the right file.",
                    "ファイルの大きさが上限の {limit} バイトを超えています。ファイルが合っているか確かめてください。"
                )
            }
        }
    }
}

impl SayOn for Damage {
    fn say_on(&self, face: Face, lang: Lang) -> String {
        let what = match self {
            Self::Input(error) => return error.say(lang),
            Self::NotATrace => {
                let record = face.name(Control::Record, lang);
                return say!(
                    lang,
                    "this is not a trace. Make one with: {record}",
                    "トレースのファイルではありません。{record} で作れます。"
                );
            }
            Self::NewerVersion { version } => {
                return say!(
                    lang,
                    "this trace has format version {version}, and this program reads up to version {VERSION}. Update sudoku-trace.",
                    "このトレースの形式はバージョン {version} ですが、このプログラムが読めるのは {VERSION} までです。sudoku-trace を更新してください。"
                );
            }
            Self::CutInHeader => {
                say!(
                    lang,
                    "the trace is cut off inside its header",
                    "トレースがヘッダーの途中で切れています"
                )
            }
            Self::BadHeader { detail } => {
                say!(
                    lang,
                    "the header is damaged ({detail})",
                    "ヘッダーが壊れています（{detail}）"
                )
            }
            Self::BadJson { column } => say!(
                lang,
                "this is not the JSON of an event, from column {column}",
                "{column}文字目から、イベントの JSON として読めません"
            ),
            Self::BadField { name } => say!(
                lang,
                "the field \"{name}\" is missing or has an impossible value",
                "項目 \"{name}\" がないか、ありえない値です"
            ),
            Self::UnknownEvent { name } => {
                say!(
                    lang,
                    "there is no event \"{name}\"",
                    "\"{name}\" というイベントはありません"
                )
            }
            Self::OffBoard { cell, size } => {
                say!(
                    lang,
                    "cell {cell} is off the {size} board",
                    "セル{cell}は {size} の盤面の外です"
                )
            }
            Self::OutOfOrder { found, expected } => say!(
                lang,
                "step {found} is out of order: step {expected} should be here",
                "ステップの順番が違います。ステップ {expected} のはずが {found} になっています"
            ),
            Self::Contradiction => say!(
                lang,
                "this event cannot follow from the steps before it",
                "このイベントは、それまでのステップとつじつまが合いません"
            ),
            Self::WrongFooter => {
                say!(
                    lang,
                    "the footer does not agree with the events",
                    "最後の行の集計が、イベントと合いません"
                )
            }
            Self::AfterFooter => {
                say!(
                    lang,
                    "there is more after the trace's footer",
                    "トレースの終わりの後に、まだ続きがあります"
                )
            }
        };
        say!(
            lang,
            "{what}. Record the trace again.",
            "{what}。トレースを記録し直してください。"
        )
    }
}

impl SayOn for Problem {
    fn say_on(&self, face: Face, lang: Lang) -> String {
        let size = face.name(Control::Size, lang);
        let symbols = face.name(Control::Symbols, lang);
        match self {
            Self::Input(error) => error.say(lang),
            Self::NoPuzzle => say!(
                lang,
                "there is no puzzle in it. Write one as a line of 81 cells or as 9 rows, with . or 0 for an empty cell.",
                "問題が入っていません。81個のセルを1行に並べるか、9行に分けて書いてください。空のセルは . か 0 です。"
            ),
            Self::NothingUsable { lines } => {
                let lines = grouped(*lines);
                say!(
                    lang,
                    "gave up after {lines} lines without a usable puzzle. Check that this is the right file.",
                    "読める問題のないまま {lines} 行続いたので、読むのをやめました。ファイルが合っているか確かめてください。"
                )
            }
            Self::TooManyLines { limit } => {
                let limit = grouped(*limit);
                say!(
                    lang,
                    "the limit is {limit} lines. Split the file.",
                    "読めるのは {limit} 行までです。ファイルを分けてください。"
                )
            }
            Self::CellCount { found, expected } => say!(
                lang,
                "{found} cells found, {expected} expected. Write every empty cell, as . or 0.",
                "セルが {found} 個あります。必要なのは {expected} 個です。空のセルも、すべて . か 0 で書いてください。"
            ),
            Self::RowWidth { found, expected } => say!(
                lang,
                "this row has {found} cells, {expected} expected. Write every empty cell, as . or 0.",
                "この行にはセルが {found} 個あります。必要なのは {expected} 個です。空のセルも、すべて . か 0 で書いてください。"
            ),
            Self::RowCount { found, expected } => {
                let rows = if *found == 1 { "row" } else { "rows" };
                say!(
                    lang,
                    "the grid that starts here has {found} {rows}, {expected} expected. Look for a missing or extra row, and put a blank line between puzzles.",
                    "ここから始まる盤面は {found} 行です。必要なのは {expected} 行です。行が抜けたり多すぎたりしていないか確かめ、問題と問題の間は1行空けてください。"
                )
            }
            Self::UnsupportedSize { side } => say!(
                lang,
                "{side}×{side} is not a supported size. The sizes are 4×4, 9×9, 16×16 and 25×25.",
                "{side}×{side} には対応していません。使える大きさは 4×4、9×9、16×16、25×25 です。"
            ),
            Self::WrongSize { found, wanted } => say!(
                lang,
                "the puzzle is {found}, but {size} says {wanted}. Leave out {size}.",
                "問題は {found} ですが、{size} は {wanted} です。{size} を外してください。"
            ),
            Self::Stray { text } => say!(
                lang,
                "'{text}' is neither a value nor an empty cell. Replace it with one of them.",
                "「{text}」は、値でも空のセルの印でもありません。どちらかに直してください。"
            ),
            Self::MixedBlanks { text, usual } => say!(
                lang,
                "'{text}' is not a value, and this puzzle writes an empty cell as '{usual}'. Replace it with one of them.",
                "「{text}」は値ではなく、この問題の空のセルの印は「{usual}」です。値か、その印に直してください。"
            ),
            Self::EmptyAmongMarkers { usual } => say!(
                lang,
                "this cell has no value, but this puzzle writes an empty cell as '{usual}'. Write a value there, or '{usual}'.",
                "このセルには値がありませんが、この問題の空のセルの印は「{usual}」です。値か、その印を書いてください。"
            ),
            Self::MarkerAmongEmpties { text } => say!(
                lang,
                "'{text}' is not a value, and this puzzle's other empty cells have no marker. Write a value there, or remove it.",
                "「{text}」は値ではなく、この問題のほかの空のセルには印がありません。値に直すか、消してください。"
            ),
            Self::OutOfRange { text, range } => say!(
                lang,
                "{text} is outside {range}. Correct it, or make the cell empty.",
                "{text} は {range} の範囲の外です。値を直すか、空のセルにしてください。"
            ),
            Self::TwoReadings { first, second } => {
                let (first, second) = (first.name(), second.name());
                say!(
                    lang,
                    "this is a valid puzzle both in the symbols {first} and in {second}. Choose with {symbols} {first} or {symbols} {second}.",
                    "この問題は、記号を {first} と読んでも {second} と読んでも成り立ちます。{symbols} {first} か {symbols} {second} で選んでください。"
                )
            }
            Self::TwoSizes => say!(
                lang,
                "these 16 lines are one 16×16 puzzle, or sixteen 4×4 ones. Choose with {size} 16 or {size} 4.",
                "この16行は、16×16 の1問とも、4×4 の16問とも読めます。{size} 16 か {size} 4 で選んでください。"
            ),
            Self::HeadingOrRow => say!(
                lang,
                "this line may be column numbers or the first row, as an empty row below it may be a row or a spacer. Remove the one that is not part of the puzzle.",
                "この行は、列の番号とも盤面の1行目とも読めます。下にある空の行が、盤面の行とも区切りとも読めるからです。問題に含まれないほうの行を消してください。"
            ),
            Self::UnclearEdges => say!(
                lang,
                "empty rows or columns around this grid hide where it starts. Remove them, or write its empty cells as 0.",
                "盤面のまわりに空の行や列があり、どこから始まるのか分かりません。それらを消すか、空のセルを 0 で書いてください。"
            ),
            Self::Clash {
                puzzle,
                clash,
                first_line,
                first_column,
            } => {
                let (value, unit) = (
                    puzzle.symbols.show(puzzle.givens[clash.first]),
                    clash.unit.say(lang),
                );
                let (first, second) = (clash.first, clash.second);
                say!(
                    lang,
                    "{value} stands twice in a {unit}: cells {first} and {second}. The first is on line {first_line}, column {first_column}. Correct one of them.",
                    "同じ{unit}に {value} が2つあります。セル{first}（{first_line}行目、{first_column}文字目）とセル{second}です。どちらかを直してください。"
                )
            }
        }
    }
}
