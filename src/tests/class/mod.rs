//! `check` on a class: from a course system's download to the marks and the feedback.

mod bad_input;
mod cases;
mod handing_back;
mod layouts;
mod stopping;
mod zips;

use crate::support::*;
use zips::{member, shift_jis, zip};

/// Block checks, which are judged at once.
const RIGHT: &str = include_str!("../samples/homework/answer.c");
const WRONG: &str = include_str!("../samples/homework/k-still-three.c");

fn program(path: &str) -> Vec<u8> {
    std::fs::read(sample("programs").join(path)).unwrap()
}

fn class_of(files: &[(&str, &str)]) -> Folder {
    let add =
        |folder: Folder, (path, text): &(&str, &str)| folder.with(&format!("class/{path}"), text);
    files.iter().fold(Folder::new(), add)
}

/// `pupil=verdict` for each object of the JSON.
fn verdicts(ran: &Ran) -> Vec<String> {
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let pair = |object: &serde_json::Value| {
        format!("{}={}", text(&object["pupil"]), text(&object["verdict"]))
    };
    ran.json().iter().map(pair).collect()
}

/// One of each kind of thing that pupils hand in.
fn moodle_download() -> Vec<(String, Vec<u8>)> {
    let main = "#include \"pch.h\"\n#include \"sum.h\"\nint main() { return sum(2) }\n";
    let project = zip(&[
        member(shift_jis("数独表/数独表.sln"), ""),
        member(shift_jis("数独表/数独表/ソース.cpp"), main),
        member(shift_jis("数独表/数独表/pch.h"), ""),
        member(shift_jis("数独表/数独表/pch.cpp"), "#include \"pch.h\"\n"),
        member(shift_jis("数独表/数独表/sum.h"), "int sum(int n);\n"),
        member(
            shift_jis("数独表/数独表/sum.cpp"),
            "#include \"sum.h\"\nint sum(int n) { return n; }\n",
        ),
        member(shift_jis("数独表/x64/Debug/probe.cpp"), "int main() {}\n"),
        member(shift_jis("数独表/.vs/cache.cpp"), "int main() {}\n"),
    ]);
    let files: [(&str, Vec<u8>); 13] = [
        (
            "Abe Ken_11_assignsubmission_file/mine.c",
            program("right/enum.c"),
        ),
        (
            "Abe Ken_11_assignsubmission_onlinetext/onlinetext.html",
            "<p>Done</p>".into(),
        ),
        (
            "Baba Yui_12_assignsubmission_file/mine.cpp",
            program("wrong/one-three-left.cpp"),
        ),
        ("Doi Rin_13_assignsubmission_file/", Vec::new()),
        ("Endo Sho_14_assignsubmission_file/answer.txt", RIGHT.into()),
        (
            "Endo Sho_14_assignsubmission_file/report.docx",
            zip(&[member("word/a.c", RIGHT)]),
        ),
        ("Goto Mao_15_assignsubmission_file/new.c", RIGHT.into()),
        ("Goto Mao_15_assignsubmission_file/old.c", WRONG.into()),
        ("Ito Aoi_16_assignsubmission_file/check.c", WRONG.into()),
        (
            "Ito Aoi_17_assignsubmission_file/check.zip",
            zip(&[member("check.c", RIGHT)]),
        ),
        ("山本 能_18_assignsubmission_file/数独表.zip", project),
        (
            "__MACOSX/Abe Ken_11_assignsubmission_file/._mine.c",
            vec![0, 5, 22, 7],
        ),
        ("grades.csv", "name,grade\n".into()),
    ];
    files
        .map(|(path, bytes)| (format!("課題3/{path}"), bytes))
        .into()
}

/// With `class.zip`, and the same unpacked as `class`.
pub fn moodle_class() -> Folder {
    let (mut folder, mut members) = (Folder::new(), Vec::new());
    for (path, bytes) in moodle_download() {
        members.push(member(shift_jis(&path), &bytes));
        match path.ends_with('/') {
            true => std::fs::create_dir_all(folder.path("class").join(path)).unwrap(),
            false => folder = folder.with(&format!("class/{path}"), bytes),
        }
    }
    folder.with("class.zip", zip(&members))
}

#[test]
fn every_pupil_has_one_row_from_the_zip_and_from_its_folder_alike() {
    let folder = moodle_class();
    for lang in ["en", "ja"] {
        let zipped = folder
            .run(&format!("check class.zip --lang {lang}"))
            .ends(2);
        snapshot(
            &format!("class-{lang}"),
            &format!("{}{}", zipped.out, zipped.err),
        );
        let page = ["docs/teachers.md", "docs/teachers.ja.md"][usize::from(lang == "ja")];
        let page = std::fs::read_to_string(project(page)).unwrap();
        assert!(
            page.contains(&zipped.out),
            "the table in the teacher's page is stale"
        );
        assert!(zipped == folder.run(&format!("check class --lang {lang}")));
    }
    assert_eq!(folder.files(), 2, "nothing is unpacked");
}

#[test]
fn json_has_an_object_for_each_program_and_for_each_pupil_with_none() {
    let ran = moodle_class().run("check class.zip --json").ends(2);
    assert_eq!(
        verdicts(&ran),
        [
            "Abe Ken=correct",
            "Baba Yui=wrong",
            "Doi Rin=unusable",
            "Endo Sho=unusable",
            "Goto Mao=correct",
            "Goto Mao=wrong",
            "Ito Aoi_16=wrong",
            "Ito Aoi_17=correct",
            "山本 能=unusable",
        ]
    );
    let file = ran.json()[0]["file"].as_str().unwrap().replace('\\', "/");
    assert_eq!(
        file,
        "class.zip/課題3/Abe Ken_11_assignsubmission_file/mine.c"
    );
}
