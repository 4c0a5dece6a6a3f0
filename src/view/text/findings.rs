//! The verdict on a whole program: what it did wrong, or what was covered.

use super::{Lang, Say, grouped};
use crate::judge::{Doubt, Evidence, Made, Mistake, Occasion, Problem};
use crate::search::sudoku::Unit;

phrases! {
    ProgramLine { file, size } => "{file}, as a whole program for a {size} board: ", "{file}（{size} 用のプログラム全体を採点）: ";
    board_it_made() => "The board that it made:", "できた盤面:";
    board_it_printed() => "The board that it printed:", "表示された盤面:";
    board_at_step(step) => "The board at step {step}:", "ステップ {step} のときの盤面:";
    calls_are(calls) => "Calls: {calls}", "呼び出し: {calls}";
    variables_are(variables) => "Variables: {variables}", "変数: {variables}";
    left_behind() => "left from an earlier try", "前に試した値の残り";
    watch_it() => "To watch this step:", "この場面を見るには:";
    watch_own_run() => "To watch the same place in the program's own run:", "同じ場所の、ふだんの動きを見るには:";
    watch_last_step() => "To see what it is doing:", "何をしているのかを見るには:";
    made_remark(size) => "makes a valid {size} board", "正しい {size} の盤面ができます";
    line_numbers(lines) => "Lines {lines}", "{lines}行目";
    designer_lines(lines) => "Designer code was passed over, on lines {lines}.", "デザイナーのコード（{lines}行目）は実行していません。";
    display_lines(lines) =>
        "Statements that only display or time were passed over, on lines {lines}.",
        "表示や時間の計測だけを行う文（{lines}行目）は実行していません。";
    StillFinding { steps, boards } =>
        "it has not stopped after {steps} steps (boards found: {boards}). If it never stops, count the boards, and return when there are enough.",
        "{steps}ステップたっても止まりません（見つけた盤面は{boards}個）。止まらないなら、盤面の個数を数えて、十分になったら return してください。";
    unlucky(steps) =>
        "with its own random numbers it had no board after {steps} steps. That is bad luck, not a mistake: this board came from other numbers. Try another seed.",
        "もとの乱数では、{steps}ステップたっても盤面ができませんでした。間違いではなく、運が悪いだけです。この盤面は別の乱数で作りました。シードを変えてみてください。";
    WasHelped { steps, values } =>
        "it is slow: on its own it had no board after {steps} steps, though it made no mistake. This board came when {values} of its values, which led to dead ends, were replaced.",
        "時間のかかる探索です。間違いはありませんが、{steps}ステップたっても盤面ができませんでした。この盤面は、行き止まりにつながる値を{values}か所で入れ替えて作らせたものです。";
    PassedBy { cell, value } =>
        "on the way it gave up cell {cell}, although {value} fits there and leads to a board. Is a value that failed cleared again? Does a check refuse too much?",
        "途中でセル{cell}をあきらめていますが、そこには{value}が置けて、その先で盤面もできます。だめだった値を消していますか。判定が厳しすぎませんか。";
    never_backtracked() =>
        "It never had to backtrack, so that part was not tested.",
        "後戻りは一度も起きなかったので、後戻りの処理は確かめていません。";
    not_printed() => "it was not seen to print the board.", "できた盤面を表示するところは確認できませんでした。";
    cramped() =>
        "the board is hard to read as it is printed. Give each row a line of its own, with a space between the values.",
        "表示された盤面が読みにくくなっています。1行ごとに改行し、値の間に空白を入れてください。";
    lacked_input() =>
        "it reads input, and was given none.",
        "入力を読むプログラムですが、何も渡していません。";
}

pub(super) fn unit_name(unit: Unit, lang: Lang) -> String {
    match unit {
        Unit::Row => say!(lang, "row", "行"),
        Unit::Column => say!(lang, "column", "列"),
        Unit::Block => say!(lang, "block", "ブロック"),
    }
}

impl Say for Made {
    /// What was covered.
    fn say(&self, lang: Lang) -> String {
        let boards = grouped(self.boards);
        let Evidence::Search {
            placements,
            backtracks,
            planted,
        } = self.evidence
        else {
            return say!(
                lang,
                "It was run, and the board that it made is full and valid; its way of making it was not followed cell by cell.",
                "実行して、できた盤面がすべて埋まっていて重複がないことを確かめました。作る途中は、セルごとには調べていません。"
            );
        };
        let (placements, backtracks, refused) =
            (grouped(placements), grouped(backtracks), grouped(planted));
        let made = if self.boards == 1 {
            "a valid board".into()
        } else {
            format!("{boards} valid boards")
        };
        if planted == 0 {
            say!(
                lang,
                "It was run and made {made}, never going on with a duplicate in {placements} placements and {backtracks} backtracks.",
                "正しい盤面が{boards}個でき（仮置き{placements}回、後戻り{backtracks}回）、重複を残して進んだことは一度もありません。"
            )
        } else {
            say!(
                lang,
                "It was run and made {made}, never going on with a duplicate in {placements} placements and {backtracks} backtracks, and it refused {refused} duplicates that were planted in earlier cells.",
                "正しい盤面が{boards}個でき（仮置き{placements}回、後戻り{backtracks}回）、重複を残して進んだことは一度もなく、テストのためにわざと入れた{refused}通りの重複も見抜けました。"
            )
        }
    }
}

impl Say for Mistake {
    fn say(&self, lang: Lang) -> String {
        let line = self.moment.line;
        match self.problem {
            Problem::Fault(ref kind) => {
                let fault = kind.say(lang);
                say!(
                    lang,
                    "It stops on line {line}: {fault}",
                    "{line}行目で止まります: {fault}"
                )
            }
            Problem::Endless => {
                say!(
                    lang,
                    "The loop on line {line} does not end.",
                    "{line}行目のループが終わりません。"
                )
            }
            Problem::Duplicate {
                cell,
                value,
                twin,
                unit,
            } => {
                let unit = unit_name(unit, lang);
                say!(
                    lang,
                    "It goes on from cell {cell} with a duplicate: cell {twin} in the same {unit} also holds {value}.",
                    "セル{cell}に重複を残したまま先へ進みます。同じ{unit}のセル{twin}にも、同じ値 {value} があります。"
                )
            }
            Problem::TooLarge { cell, number } => say!(
                lang,
                "It goes on from cell {cell} with {number} in it, which is too large for this board.",
                "セル{cell}に{number}を入れたまま先へ進みます。この盤面には大きすぎる値です。"
            ),
            Problem::GivesUp {
                cell,
                value,
                was_tried: Some(false),
            } => say!(
                lang,
                "It gives up cell {cell} although {value} fits: {value} was never tried. No board came.",
                "セル{cell}には{value}が置けるのに、{value}を試さないまま後戻りします。盤面はできませんでした。"
            ),
            Problem::GivesUp {
                cell,
                value,
                was_tried: Some(true),
            } => say!(
                lang,
                "It gives up cell {cell} although {value} fits: {value} was tried, and refused. No board came.",
                "セル{cell}には{value}が置けるのに、置けないと判定して後戻りします。盤面はできませんでした。"
            ),
            Problem::GivesUp {
                cell,
                value,
                was_tried: None,
            } => say!(
                lang,
                "It gives up cell {cell} although {value} fits. No board came.",
                "セル{cell}には{value}が置けるのに、置かずに後戻りします。盤面はできませんでした。"
            ),
            Problem::Unfinished { filled, has_ended } => {
                let cells = self
                    .moment
                    .board
                    .as_ref()
                    .map_or(0, |board| board.size().cells());
                if has_ended {
                    say!(
                        lang,
                        "It ends with {filled} of {cells} cells filled.",
                        "{cells}個のセルのうち、{filled}個を埋めただけで終わります。"
                    )
                } else {
                    say!(
                        lang,
                        "It never fills more than {filled} of {cells} cells.",
                        "{cells}個のセルのうち、{filled}個までしか埋めません。"
                    )
                }
            }
            Problem::ChangesGiven { cell, given } => say!(
                lang,
                "It writes over the {given} that the puzzle gives in cell {cell}.",
                "問題で最初から入っているセル{cell}の{given}を、書き換えてしまいます。"
            ),
            Problem::LosesGiven { cell, ref puzzle } => {
                let given = puzzle[cell];
                say!(
                    lang,
                    "What it prints is no answer to its puzzle: the {given} that is given in cell {cell} is not there.",
                    "表示される盤面は、問題の答えになっていません。問題ではセル{cell}に{given}が入っていますが、答えでは別の値です。"
                )
            }
            Problem::LeavesPuzzle { number } => say!(
                lang,
                "Its search fails on puzzle {number} of its input, which has a solution.",
                "入力の{number}問目には解がありますが、探索しても見つけられません。"
            ),
            Problem::RaggedRows => say!(
                lang,
                "Its search reaches a valid board, but the lines that it prints are not that board's rows.",
                "探索では正しい盤面ができますが、表示の改行の位置が、盤面の行とずれています。"
            ),
            Problem::PrintsBeside => say!(
                lang,
                "Its search reaches a valid board, but it also prints zeros from outside that board.",
                "探索では正しい盤面ができますが、盤面の外側にある 0 まで表示します。"
            ),
            Problem::BadBoard => say!(
                lang,
                "It prints a board that has duplicates.",
                "重複のある盤面を表示します。"
            ),
            Problem::Misprints => say!(
                lang,
                "Its search reaches a valid board, but what it prints is not that board.",
                "探索では正しい盤面ができますが、表示されるのはその盤面ではありません。"
            ),
            Problem::CountsFromZero => say!(
                lang,
                "The values of its board start at 0. They must start at 1.",
                "盤面の値が0から始まっています。値は1から始まらなければなりません。"
            ),
            Problem::OtherSize {
                made,
                is_right: true,
            } => {
                say!(
                    lang,
                    "It is right for {made}: its numbers still belong to that size.",
                    "{made} のプログラムとしては正しく動きます。{made} 用の数（ブロックや盤面の1辺、セルの個数）が、まだ残っています。"
                )
            }
            Problem::OtherSize {
                made,
                is_right: false,
            } => say!(
                lang,
                "It still works on a {made} board: some of its numbers belong to that size.",
                "まだ {made} の盤面を埋めようとしています。{made} 用の数（ブロックや盤面の1辺、セルの個数）が残っています。"
            ),
        }
    }
}

impl Lang {
    /// Which run showed a mistake, unless it was the program's own.
    pub fn occasion(self, occasion: Occasion) -> Option<String> {
        Some(match occasion {
            Occasion::OwnRun => return None,
            Occasion::Seed(seed) => say!(
                self,
                "This happens when time() returns {seed}; another run may be luckier.",
                "time() が {seed} を返したときに起こります。運がよければ起こらないこともあります。"
            ),
            Occasion::OtherRandomNumbers => say!(
                self,
                "Its own random numbers did not show this. It happens with others.",
                "もとの乱数では表に出ませんでしたが、別の乱数ではこうなります。"
            ),
            Occasion::Helped => say!(
                self,
                "Its own run is too slow to get this far. This happens when it is led past its dead ends.",
                "ふだんの実行は、時間がかかってここまで来ません。行き止まりを避けて進ませると、こうなります。"
            ),
            Occasion::OtherBoard => say!(
                self,
                "Its own run was lucky and never met this case. It happens when the earlier cells are filled as below, which is just as valid.",
                "ふだんの実行では、たまたまこの間違いが表に出ません。前のセルが下のように（重複なく）埋まっていると、こうなります。"
            ),
        })
    }
}

impl Say for Doubt {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NeedsInput => say!(
                lang,
                "It reads input, and was given none or too little.",
                "入力を読むプログラムですが、入力がないか、足りません。"
            ),

            Self::NoSolution => say!(
                lang,
                "It made no board, but no solution of its puzzle is known either. Give it a puzzle that has one.",
                "盤面はできませんでしたが、この問題は、そもそも解が見つかっていません。解のある問題で試してください。"
            ),
            Self::NoBoardSeen => say!(
                lang,
                "It ended, and was not seen to make or print a board. Does main call the search, and does the search place its first value?",
                "盤面を作るところも表示するところも見つからないまま終わりました。main から探索の関数を呼んでいますか。探索は最初の値を置けていますか。"
            ),
            Self::BoardWasGiven => say!(
                lang,
                "Its only board stands in the program or its input already, so nothing shows that it can make one.",
                "盤面がプログラムや入力に最初から書いてあるので、自分で作れるかどうかは分かりません。"
            ),
            Self::BoardNotKept => say!(
                lang,
                "Its search passed through a valid board, but it neither kept nor printed it. Print the board when the last cell is filled.",
                "探索の途中で正しい盤面ができましたが、残しも表示もしていません。最後のセルが埋まったところで、盤面を表示してください。"
            ),
            Self::NeverShown => say!(
                lang,
                "Its search reached a valid board, but it ended without printing that. Is the printing reached, and after the search?",
                "探索では正しい盤面ができましたが、それを表示しないまま終わりました。表示する部分は、探索のあとで実行されていますか。"
            ),
            Self::BoardWithheld { steps } => {
                let steps = grouped(*steps);
                say!(
                    lang,
                    "Its search reached a valid board, but after {steps} steps it has neither printed it nor ended.",
                    "探索では正しい盤面ができましたが、{steps}ステップたっても、表示も終了もしません。"
                )
            }
            Self::CountsTooFew { found } => say!(
                lang,
                "It prints no board, and counts {found}, though there are more. If it should count them all, it is wrong: is a value that failed cleared again?",
                "盤面は表示せず、{found}個と数えていますが、盤面はもっとあります。全部を数えるつもりなら間違いです。だめだった値を消していますか。"
            ),

            Self::UnreadableOutput => say!(
                lang,
                "Its search reaches a valid board, but that board could not be recognised in what it prints.",
                "探索では正しい盤面ができますが、表示の中にその盤面を見つけられません。"
            ),
            Self::AnswerTurned => say!(
                lang,
                "It solves its puzzle, but prints the answer with rows and columns exchanged. Unless that is meant, two indices are the wrong way round.",
                "問題は解けていますが、表示される答えは行と列が入れ替わっています。わざとでなければ、どこかで添字の順番が逆になっています。"
            ),
            Self::OtherAnswer { cell, given } => say!(
                lang,
                "It prints a valid board, but without the {given} that its puzzle gives in cell {cell}. Unless it changes the puzzle on purpose, look at how that is read and put on the board.",
                "正しい盤面を表示しますが、問題でセル{cell}に入っている {given} が、答えでは別の値です。わざと問題を変えているのでなければ、問題を読み込んで盤面に入れる部分を確かめてください。"
            ),
            Self::StillRunning {
                steps,
                idle_since: Some(since),
                line,
                ..
            } => {
                let (steps, since) = (grouped(*steps), grouped(*since));
                say!(
                    lang,
                    "After {steps} steps it is still running, with no board, and it has tried no value since step {since}. Can the loop on line {line} end?",
                    "{steps}ステップたっても終わらず、盤面もできません。ステップ {since} のあとは、値を1つも試していません。{line}行目のループは終わるでしょうか。"
                )
            }
            Self::StillRunning {
                steps,
                filled,
                line,
                ..
            } => {
                let steps = grouped(*steps);
                let so_far = filled.map_or_else(String::new, |filled| {
                    say!(
                        lang,
                        " It has filled at most {filled} cells.",
                        "埋まったセルは、最大で{filled}個です。"
                    )
                });
                say!(
                    lang,
                    "After {steps} steps it is still running, on line {line}, with no board and no mistake.{so_far} A right search can be this slow.",
                    "{steps}ステップたっても終わらず（いまは{line}行目）、盤面も間違いも見つかりません。{so_far}正しい探索でも、これほど遅いことはあります。"
                )
            }
            Self::Limit { limit, line } => {
                let limit = limit.say(lang);
                say!(
                    lang,
                    "It showed no board before it was stopped on line {line}: {limit}",
                    "盤面ができる前に、{line}行目で打ち切りました: {limit}"
                )
            }
        }
    }
}
