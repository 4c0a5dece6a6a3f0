//! The verdict on a whole program that is correct or wrong: what was covered, or what it did.

use super::{Lang, Say, grouped};
use crate::c::Places;
use crate::judge::{Made, Problem};
use crate::search::sudoku::Unit;

phrases! {
    ProgramLine { file, size } => "{file}, as a whole program for a {size} board: ", "{file}（{size} 用のプログラム全体を採点）: ";
    board_it_printed() => "The board that it printed:", "表示された盤面:";
    board_at_step(step) => "The board at step {step}:", "ステップ {step} のときの盤面:";
    calls_are(calls) => "Calls: {calls}", "呼び出し: {calls}";
    variables_are(variables) => "Variables: {variables}", "変数: {variables}";
    left_behind() => "left from an earlier try", "前に試した値の残り";
    watch_it() => "To watch this step:", "この場面を見るには:";
    watch_own_run() => "To watch the same place in the program's own run:", "同じ場所の、ふだんの動きを見るには:";
    watch_last_step() => "To see what it is doing:", "何をしているのかを見るには:";
    made_remark(size) => "prints a valid {size} board", "正しい {size} の盤面を表示します";
    line_numbers(lines) => "Lines {lines}", "{lines}行目";
    look_at_lines(lines) => "Look at lines {lines}:", "{lines}行目を見てみましょう。";
    happens_on_line(line) =>
        "It happens on line {line}. The slip itself may be elsewhere:",
        "{line}行目で起こります。原因は別の行にあるかもしれません。";
    CheckStandsAt { first, last } =>
        "Its block check, on lines {first} to {last}, is right for every cell.",
        "{first}行目から{last}行目までのブロック重複判定は、どのセルでも正しく働きます。";
    still_printing(steps) =>
        "it was still printing boards after {steps} steps, and was stopped there. If it never stops, count the boards, and return when there are enough.",
        "{steps}ステップたっても盤面を表示し続けているので、そこで打ち切りました。止まらないなら、盤面の個数を数えて、十分になったら return してください。";
    SlowSeed { seed, steps, other, tried } =>
        "when time() returns {seed}, it has printed no board after {steps} steps. This one came when it returned {other}: 1 of {tried} seeds finished.",
        "time() が {seed} を返すと、{steps}ステップたっても盤面を表示しません。この盤面は {other} のときのものです。{tried}通りのシードのうち、終わったのは1通りでした。";
    PassedBy { cell, value } =>
        "on the way it gave up cell {cell}, although {value} fits there and leads to a board. Is a value that failed cleared again? Does a check refuse too much?",
        "途中でセル{cell}をあきらめていますが、そこには{value}が置けて、その先で盤面もできます。だめだった値を消していますか。判定が厳しすぎませんか。";
    on_one_line() =>
        "it prints the whole board on one line, which is hard to read. Give each row a line of its own.",
        "盤面全体を1行に表示しているので、読みにくくなっています。盤面の1行ごとに改行してください。";
    own_run_was_lucky() =>
        "Its own run never met this case. It happens when the earlier cells are filled as below, which is just as valid.",
        "ふだんの実行では、たまたまこの間違いが表に出ません。前のセルが下のように（重複なく）埋まっていると、こうなります。";
    with_seed(seed) =>
        "This happens when time() returns {seed}.",
        "time() が {seed} を返したときに起こります。";
    as_visual_cpp() => "It was run as Visual C++ would build it.", "Visual C++ でビルドしたときと同じ動きで調べました。";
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
        let (placements, backtracks) = (grouped(self.placements), grouped(self.backtracks));
        let (refused, finished) = (grouped(self.refused), self.seeds.finished);
        let mut sentences = vec![say!(
            lang,
            "It was run, and printed a valid board.",
            "実行して、正しい盤面が表示されることを確かめました。"
        )];
        sentences.push(match (self.placements, self.backtracks) {
            (0, _) => say!(lang, "Its way of making it was not followed cell by cell.", "作る途中は、セルごとには調べていません。"),
            (_, 0) => say!(
                lang,
                "Its search was followed through {placements} placements. It never had to backtrack, so that part was not tested.",
                "探索の仮置き{placements}回を調べました。後戻りは一度も起きなかったので、後戻りの処理は確かめていません。"
            ),
            _ => say!(
                lang,
                "Its search was followed through {placements} placements and {backtracks} backtracks.",
                "探索の仮置き{placements}回と後戻り{backtracks}回を調べました。"
            ),
        });
        if self.refused > 0 {
            sentences.push(say!(
                lang,
                "It refused {refused} duplicates that were planted in earlier cells.",
                "テストのためにわざと入れた{refused}通りの重複も見抜けました。"
            ));
        }
        if finished > 1 {
            sentences.push(say!(
                lang,
                "It printed a valid board with {finished} different seeds.",
                "{finished}通りのシードで、正しい盤面が表示されました。"
            ));
        }
        lang.sentences(sentences)
    }
}

impl Lang {
    /// `line` is where it happened.
    pub fn problem(self, problem: &Problem, line: Option<usize>, places: &Places) -> String {
        let line = self.place(&places.of(line.unwrap_or(1)));
        match *problem {
            Problem::Fault(ref kind) => {
                let fault = kind.say(self);
                say!(
                    self,
                    "It stops on line {line}: {fault}",
                    "{line}行目で止まります: {fault}"
                )
            }
            Problem::Endless => say!(
                self,
                "The loop on line {line} does not end.",
                "{line}行目のループが終わりません。"
            ),
            Problem::Duplicate {
                cell,
                value,
                twin,
                unit,
            } => {
                let unit = unit_name(unit, self);
                say!(
                    self,
                    "It goes on from cell {cell} with a duplicate: cell {twin} in the same {unit} also holds {value}.",
                    "セル{cell}に重複を残したまま先へ進みます。同じ{unit}のセル{twin}にも、同じ値 {value} があります。"
                )
            }
            Problem::TooLarge { cell, number } => say!(
                self,
                "It goes on from cell {cell} with {number} in it, which is too large for this board.",
                "セル{cell}に{number}を入れたまま先へ進みます。この盤面には大きすぎる値です。"
            ),
            Problem::GivesUp {
                cell,
                value,
                was_tried: Some(false),
            } => say!(
                self,
                "It gives up cell {cell} although {value} fits: {value} was never tried. No board came.",
                "セル{cell}には{value}が置けるのに、{value}を試さないまま後戻りします。盤面はできませんでした。"
            ),
            Problem::GivesUp {
                cell,
                value,
                was_tried: Some(true),
            } => say!(
                self,
                "It gives up cell {cell} although {value} fits: {value} was tried, and refused. No board came.",
                "セル{cell}には{value}が置けるのに、置けないと判定して後戻りします。盤面はできませんでした。"
            ),
            Problem::GivesUp {
                cell,
                value,
                was_tried: None,
            } => say!(
                self,
                "It gives up cell {cell} although {value} fits. No board came.",
                "セル{cell}には{value}が置けるのに、置かずに後戻りします。盤面はできませんでした。"
            ),
            Problem::ChangesGiven { cell, given } => say!(
                self,
                "It writes over the {given} that the puzzle gives in cell {cell}.",
                "問題で最初から入っているセル{cell}の{given}を、書き換えてしまいます。"
            ),
            Problem::Unfinished {
                printed: Some(ref board),
            } => {
                let (filled, cells) = (board.filled_cells().count(), board.size().cells());
                say!(
                    self,
                    "It ends with no answer: the last board that it prints has {filled} of {cells} cells filled.",
                    "答えを表示しないまま終わります。最後に表示する盤面は、{cells}個のセルのうち{filled}個しか埋まっていません。"
                )
            }
            Problem::Unfinished { printed: None } => {
                say!(
                    self,
                    "It ends without printing a finished board.",
                    "完成した盤面を表示しないまま終わります。"
                )
            }
            Problem::NotPrinted { .. } => say!(
                self,
                "It makes a valid board, but it ends without printing all of that board.",
                "盤面は完成しますが、その盤面の全体を表示しないまま終わります。"
            ),
            Problem::Invalid {
                too_large: Some((cell, number)),
                ..
            } => say!(
                self,
                "It prints {number} in cell {cell}, which is too large for this board.",
                "セル{cell}に{number}を表示します。この盤面には大きすぎる値です。"
            ),
            Problem::Invalid {
                had_a_valid_one: true,
                ..
            } => say!(
                self,
                "It makes a valid board, but the board that it prints has duplicates.",
                "盤面は完成しますが、表示する盤面には重複があります。"
            ),
            Problem::Invalid { .. } => say!(
                self,
                "It prints a board that has duplicates.",
                "重複のある盤面を表示します。"
            ),
            Problem::LosesGiven { cell, given, .. } => say!(
                self,
                "What it prints is no answer to its puzzle: the {given} that is given in cell {cell} is not there.",
                "表示される盤面は、問題の答えになっていません。問題ではセル{cell}に{given}が入っていますが、答えでは別の値です。"
            ),
            Problem::CountsFromZero => say!(
                self,
                "The values that it prints start at 0. They must start at 1.",
                "表示する値が0から始まっています。値は1から始まらなければなりません。"
            ),
            Problem::OtherSize { made } => say!(
                self,
                "It prints a valid {made} board, which is not the size that is wanted.",
                "表示するのは {made} の盤面で、求められている大きさではありません（{made} としては重複のない盤面です）。"
            ),
        }
    }
}
