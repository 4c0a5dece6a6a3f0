//! Where a sentence is read. A terminal has options and commands; a page has fields and buttons.

use super::{Lang, Say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Terminal,
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    Page,
}

/// What a sentence may send the reader to.
#[derive(Clone, Copy)]
pub(crate) enum Control {
    Size,
    Symbols,
    Lines,
    MaxSteps,
    Record,
    Starter,
    Check,
}

impl Face {
    pub fn name(self, control: Control, lang: Lang) -> String {
        let (typed, label) = match control {
            Control::Size => ("--size", lang.field_size()),
            Control::Symbols => ("--symbols", lang.field_symbols()),
            Control::Lines => ("--lines", lang.field_lines()),
            Control::MaxSteps => ("--max-steps", lang.field_max_steps()),
            Control::Record => (
                "sudoku-trace record -o trace.jsonl",
                lang.button_save_trace(),
            ),
            Control::Starter => ("sudoku-trace starter --whole mine.c", lang.button_starter()),
            Control::Check => ("sudoku-trace check FILE", lang.button_check()),
        };
        match self {
            Self::Terminal => typed.into(),
            Self::Page => say!(lang, "“{label}”", "「{label}」"),
        }
    }
}

/// A value whose sentence may name a [`Control`]. Its [`Say`] is for the terminal.
pub(crate) trait SayOn {
    fn say_on(&self, face: Face, lang: Lang) -> String;
}

impl<T: SayOn> Say for T {
    fn say(&self, lang: Lang) -> String {
        self.say_on(Face::Terminal, lang)
    }
}

impl Lang {
    pub fn add_input(self, face: Face) -> String {
        match face {
            Face::Terminal => say!(
                self,
                "Put the input in a file, and add --input FILE.",
                "入力をファイルに書いて、--input ファイル名 を付けてください。"
            ),
            Face::Page => say!(
                self,
                "Type the input under “Input and settings”.",
                "「入力と設定」に、入力を書いてください。"
            ),
        }
    }

    pub fn add_arguments(self, face: Face) -> String {
        match face {
            Face::Terminal => say!(
                self,
                "Add --argv WORD for each one, such as the name of its puzzle's file.",
                "問題のファイル名などの引数を、1つずつ --argv 引数 の形で付けてください。"
            ),
            Face::Page => say!(
                self,
                "This page gives none. Write what it needs, such as a file's name, in the program.",
                "このページでは引数を渡せません。ファイル名などは、プログラムの中に書いてください。"
            ),
        }
    }

    pub fn add_only(self, face: Face) -> String {
        match face {
            Face::Terminal => say!(
                self,
                "To mark one of them, add --only and its name.",
                "1つだけを採点するには、--only の後に課題の名前を付けてください。"
            ),
            Face::Page => say!(
                self,
                "To mark one of them, type its name in the field above the table.",
                "1つだけを採点するには、表の上の入力欄に課題の名前を入れてください。"
            ),
        }
    }

    pub fn add_compiler(self, name: &str, face: Face) -> String {
        match face {
            Face::Terminal => say!(
                self,
                "If that is your compiler, add --compiler {name}.",
                "そちらのコンパイラを使っているなら、--compiler {name} を付けてください。"
            ),
            Face::Page => say!(
                self,
                "Choose your compiler under “Input and settings”.",
                "「入力と設定」で、使っているコンパイラを選んでください。"
            ),
        }
    }

    pub fn add_max_steps(self, face: Face) -> String {
        let limit = face.name(Control::MaxSteps, self);
        say!(
            self,
            "{limit} lets it run longer.",
            "{limit} で、もっと長く実行できます。"
        )
    }

    pub fn add_size(self, n: usize, face: Face) -> String {
        match face {
            Face::Terminal => say!(
                self,
                "If that size is what you meant, add --size {n}.",
                "その大きさでよいなら、--size {n} を付けてください。"
            ),
            Face::Page => say!(
                self,
                "If that size is what you meant, set “Board” to {n}×{n} under “Input and settings”.",
                "その大きさでよいなら、「入力と設定」の「盤面」を {n}×{n} にしてください。"
            ),
        }
    }

    pub fn check_takes_fragments(self, face: Face) -> String {
        let check = face.name(Control::Check, self);
        say!(
            self,
            "A block check alone is judged by: {check}",
            "ブロック重複判定だけのファイルは、{check} で採点できます。"
        )
    }
}

phrases! {
    field_size() => "Board", "盤面";
    field_symbols() => "Symbols", "記号";
    field_lines() => "Lines", "コードの行範囲";
    field_max_steps() => "Step limit", "ステップの上限";
    button_save_trace() => "Save the trace", "トレースを保存";
    button_starter() => "New starter", "新しいひな形";
    button_check() => "Check", "採点";
}
