//! The files that a program reads and writes.

use super::{Lang, Say};
use crate::c::{Absence, LARGEST_DATA, WantedFile};
use crate::input::printable;

impl Say for WantedFile {
    fn say(&self, lang: Lang) -> String {
        let name = printable(&self.name);
        match self.absence {
            Some(Absence::Missing) => say!(
                lang,
                "It could not open the file {name}. Put that file in the program's folder.",
                "ファイル {name} を開けませんでした。このファイルを、プログラムと同じフォルダーに置いてください。"
            ),
            Some(Absence::Outside) => {
                let bare = name.rsplit(['/', '\\', ':']).next().unwrap_or_default();
                say!(
                    lang,
                    "It could not open {name}, since only the program's own folder can be read here. Put the file there, and open it as \"{bare}\".",
                    "{name} を開けませんでした。ここで読めるのは、プログラムのフォルダーの中だけです。ファイルをそこに置いて、\"{bare}\" という名前で開いてください。"
                )
            }
            Some(Absence::TooLarge) => {
                let limit = LARGEST_DATA >> 20;
                say!(
                    lang,
                    "It could not open {name}: a file may hold {limit} MiB, and all of them four times that. Give it a shorter file.",
                    "{name} を開けませんでした。読めるのは、1つのファイルで {limit} MiB、合計でその4倍までです。ファイルを短くしてください。"
                )
            }
            None => say!(
                lang,
                "It read {name} to its end, and no puzzle was found there. Does that file hold a whole puzzle, in the form that the program reads?",
                "{name} を最後まで読みましたが、数独の問題は入っていませんでした。このファイルに、プログラムが読む形で、問題が最後まで入っていますか。"
            ),
        }
    }
}

phrases! {
    wrote_file(name) =>
        "The program wrote this to {name}. It is only shown, and not saved:",
        "プログラムが {name} に書いた内容です。表示するだけで、保存はしません:";
    wrote_nothing_to(name) =>
        "The program made the file {name}, and wrote nothing to it.",
        "プログラムはファイル {name} を作りましたが、何も書きませんでした。";
    WroteBytes { name, length } =>
        "The program wrote {length} bytes that are not text to {name}. They are not saved.",
        "プログラムは {name} に、テキストではないデータを {length} バイト書きました。保存はしません。";
    drop_file_too() =>
        "Drop the file here together with the program, or the folder that holds both.",
        "プログラムとそのファイルを一緒に、またはフォルダーごと、ここにドロップしてください。";
    files_it_read(names) => "It read {names}.", "{names} を読み込みました。";
    files_it_wrote(names) =>
        "What it wrote to {names} counts as output, and was not saved.",
        "{names} に書いた内容も、出力として調べました（保存はしていません）。";
}
