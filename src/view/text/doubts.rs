//! Why a whole program is undecided: what was seen, and what to try.

use super::{Lang, Say, grouped};
use crate::c::Places;
use crate::judge::{Doubt, Seeds, Stall};

impl Doubt {
    pub fn say_in(&self, places: &Places, lang: Lang) -> String {
        let place = |line| lang.place(&places.of(line));
        match *self {
            Self::NeedsInput => say!(
                lang,
                "It reads input, and was given none, too little, or not in the form that it reads. A form's text box takes a line of it.",
                "入力を読むプログラムですが、入力がないか、足りないか、読み方と形が合っていません。フォームのテキストボックスには、入力の1行が入ります。"
            ),
            Self::NeedsArguments => say!(
                lang,
                "Its main uses argc or argv. It was given no arguments, and stopped before it had searched or printed a board.",
                "main で argc か argv を使っていますが、引数は渡していません。盤面を探索することも表示することもないまま止まりました。"
            ),
            Self::NeedsFile(ref wanted) => wanted.say(lang),
            Self::NoSolution => say!(
                lang,
                "Its puzzle has no solution: our solver has ruled out every possibility. Give it a puzzle that has one.",
                "この問題には解がありません（すべての可能性を調べて確かめました）。解のある問題で試してください。"
            ),
            Self::NoKnownSolution => say!(
                lang,
                "It printed no answer, but our solver has not found one to its puzzle either. Give it an easier puzzle.",
                "答えは表示されませんでしたが、この問題の解はこちらでも見つかっていません。もっと易しい問題で試してください。"
            ),
            Self::NoSudoku => say!(
                lang,
                "No Sudoku was seen in it: it neither filled nor printed a Sudoku board of this size. If it is meant to make one, does main call the search, and does the search place its first value?",
                "数独のプログラムには見えません。この大きさの数独の盤面を、埋めることも表示することもないまま終わりました。数独を作るつもりなら、main から探索の関数を呼んでいますか。探索は最初の値を置けていますか。"
            ),
            Self::OtherInput => say!(
                lang,
                "It ended with no answer, but its input holds more than a puzzle. Does that input choose to solve it and to print the answer?",
                "答えを表示しないまま終わりましたが、入力には問題以外のものも入っています。その入力は、メニューなどで「問題を解いて答えを表示する」を選ぶ内容になっていますか。"
            ),
            Self::OtherButtons => say!(
                lang,
                "Only one of its buttons was pressed, and it displayed no answer after that. Have the button that starts the search display the board too.",
                "ボタンを1つだけ押して調べましたが、答えは表示されませんでした。探索を始めるボタンで、盤面の表示も行うようにしてください。"
            ),
            Self::NeverEnds { steps } => {
                let steps = grouped(steps);
                say!(
                    lang,
                    "It printed a valid board, but had not ended after {steps} steps. Make it end once the board is printed.",
                    "正しい盤面を表示しましたが、{steps}ステップたっても終わりません。盤面を表示したら終わるようにしてください。"
                )
            }
            Self::Slow {
                steps,
                line,
                boards: 0,
                ..
            } => {
                let (steps, line) = (grouped(steps), place(line));
                say!(
                    lang,
                    "After {steps} steps it is still running, on line {line}, and has printed no answer.",
                    "{steps}ステップたっても終わらず（いまは{line}行目）、答えも表示していません。"
                )
            }
            Self::Slow {
                steps,
                line,
                boards,
                ..
            } => {
                let (steps, boards, line) = (grouped(steps), grouped(boards), place(line));
                say!(
                    lang,
                    "After {steps} steps it is still running, on line {line}. It has made valid boards ({boards}), and printed none.",
                    "{steps}ステップたっても終わりません（いまは{line}行目）。盤面は{boards}個できていますが、1つも表示していません。"
                )
            }
            Self::Limit { limit, line } => {
                let (limit, line) = (limit.say(lang), place(line));
                say!(
                    lang,
                    "It had printed no answer when it was stopped on line {line}: {limit}",
                    "答えを表示する前に、{line}行目で打ち切りました: {limit}"
                )
            }
            Self::OtherAnswer { cell, given } => say!(
                lang,
                "It prints a valid board, but without the {given} that its puzzle gives in cell {cell}. Unless that is meant, look at how the puzzle is put on the board, and whether rows and columns are exchanged.",
                "重複のない盤面を表示しますが、問題でセル{cell}に入っている {given} が、答えでは別の値です。わざとでなければ、問題を盤面に入れる部分と、行と列が入れ替わっていないかを確かめてください。"
            ),
            Self::LeavesPuzzle { number } => say!(
                lang,
                "It prints no answer to puzzle {number} of its input. Give it that puzzle alone. If it can solve that, is everything reset between puzzles?",
                "入力の{number}問目の答えを表示しません。その問題だけを渡してみてください。それで解けるなら、問題ごとに変数や表を最初の状態に戻しているか確かめてください。"
            ),
            Self::Copied => say!(
                lang,
                "The board that it prints stands in the program or its input already, so nothing shows that it can make one.",
                "表示する盤面がプログラムや入力に最初から書いてあるので、自分で作れるかどうかは分かりません。"
            ),
            Self::Mixed => say!(
                lang,
                "It prints a valid board, and also a board with duplicates or a row that belongs to none. Print only the answer, and check again.",
                "正しい盤面のほかに、重複のある盤面か、余分な行も表示します。答えだけを表示するようにして、もう一度調べてください。"
            ),
            Self::Ragged => say!(
                lang,
                "It prints the values of a valid board in order, but its lines are not that board's rows. After which cells does it begin a new line?",
                "正しい盤面の値を順に表示しますが、改行の位置が盤面の行と合っていません。どのセルのあとで改行しているでしょう。"
            ),
            Self::OnlyAPuzzle => say!(
                lang,
                "It makes a valid board, but prints it with cells left out. If that is a puzzle, print its answer too.",
                "盤面は完成しますが、表示する盤面には空いたセルがあります。問題を作るプログラムなら、答えも表示してください。"
            ),
            Self::OnlyACount { boards } => {
                let boards = grouped(boards);
                say!(
                    lang,
                    "It makes valid boards ({boards}), and prints only that number. Print one of the boards too.",
                    "盤面は{boards}個できますが、表示するのはその個数だけです。盤面も1つ表示してください。"
                )
            }
            Self::Unreadable => say!(
                lang,
                "No board could be read in what it prints. Give each row a line of its own, with nothing else on it, and keep its values apart.",
                "表示の中から盤面を読み取れませんでした。1行には盤面の1行ぶんの値だけを、間をあけて表示してください。"
            ),
            Self::CompilersDiffer {
                other,
                is_right_in_the_other,
            } => {
                let (own, other) = (other.other().title(), other.title());
                match is_right_in_the_other {
                    true => say!(
                        lang,
                        "It is correct as {other} builds it, but not as {own} does. They differ in the size of long, the bytes of Japanese text, and the keyboard.",
                        "{other} でビルドした場合は正解ですが、{own} ではそうなりません。2つのコンパイラは、long の大きさ、日本語の文字のバイト数、キーボード入力の扱いが違います。"
                    ),
                    false => say!(
                        lang,
                        "It goes wrong as {own} builds it, but no mistake shows as {other} does. They differ in the size of long, the bytes of Japanese text, and the keyboard.",
                        "{own} でビルドした場合は間違いが起こりますが、{other} では見つかりません。2つのコンパイラは、long の大きさ、日本語の文字のバイト数、キーボード入力の扱いが違います。"
                    ),
                }
            }
        }
    }
}

impl Lang {
    pub fn facts_of_a_slow_run(self, seeds: Seeds, stall: Option<&Stall>) -> Vec<String> {
        let mut facts = Vec::new();
        let Seeds { tried, finished } = seeds;
        if tried > 1 {
            facts.push(say!(
                self,
                "{finished} of {tried} seeds finished.",
                "{tried}通りのシードのうち、終わったのは{finished}通りです。"
            ));
        }
        let Some(stall) = stall else { return facts };
        let (cell, since, fitting) = (stall.cell, grouped(stall.since), self.list(&stall.fitting));
        facts.push(say!(
            self,
            "It has not got past cell {cell} since step {since}.",
            "ステップ {since} から、セル{cell}より先へ進めていません。"
        ));
        facts.push(match (stall.fitting.is_empty(), stall.has_gone_back) {
            (true, false) => say!(
                self,
                "No value fits cell {cell}, and it has not gone back to change an earlier cell.",
                "セル{cell}に置ける値はありませんが、前のセルに戻ってやり直すこともしていません。"
            ),
            (true, true) => say!(
                self,
                "No value fitted cell {cell}, and it has been trying other values in earlier cells since.",
                "セル{cell}に置ける値がなかったので、それからずっと、前のセルの値を試し直しています。"
            ),
            (false, _) => say!(self, "Values that fitted cell {cell} then: {fitting}.", "そのときセル{cell}に置けた値: {fitting}"),
        });
        let (tries, lecture) = (grouped(stall.tries), grouped(stall.lecture_tries.0));
        facts.push(match stall.lecture_tries.1 {
            true => say!(
                self,
                "It has written {tries} values. From the same start, the lecture's search ends after {lecture} tries.",
                "これまでに値を{tries}回書き込んでいます。同じ盤面から始めると、講義の探索は{lecture}回の試行で終わります。"
            ),
            false => say!(
                self,
                "It has written {tries} values. From the same start, the lecture's search has not ended after {lecture} tries either.",
                "これまでに値を{tries}回書き込んでいます。同じ盤面から始めると、講義の探索も{lecture}回の試行では終わりません。"
            ),
        });
        facts
    }
}
