//! A teacher's table, and assignments.

use std::io::{Cursor, Write};

use super::kept::stored;
use super::{ADDS, ONE_THREE_LEFT, STILL_NINE, Window};
use crate::input::Entry;

const RIGHT: &str = include_str!("../../tests/samples/homework/answer.c");
const FROZEN: &str = include_str!("../../tests/samples/frozen/assignment-1.json");

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn adders() -> Vec<u8> {
    zipped(&[("abe.c", ADDS), ("doi.c", &ADDS.replace("a+b", "a*b"))])
}

#[test]
fn a_zip_gives_the_table_and_one_zip_of_marks() {
    let class = zipped(&[
        ("=Abe_1_assignsubmission_file/a.c", RIGHT),
        ("Doi_2_assignsubmission_file/a.c", STILL_NINE),
        ("Doi_2_assignsubmission_file/b.c", RIGHT),
        ("Ito_3_assignsubmission_file/<i>.docx", ""),
    ]);
    let mut window = Window::open("");
    window
        .drop_files(&[("class.zip", &class)])
        .shows("1 of 3 correct")
        .shows("found only &lt;i&gt;.docx")
        .shows("1 ×a number of 9×9 is left");
    assert_eq!(window.press("pupil", "1").editor.1, STILL_NINE);

    let saved = Entry {
        path: vec!["marks.zip".into()],
        content: std::mem::take(&mut window.press("save-marks", "").shown.effects.bytes).into(),
    };
    let files = saved.unzip(10).unwrap();
    assert_eq!(
        Vec::from_iter(files.iter().map(|file| file.path[1..].join("/"))),
        [
            "results.csv",
            "feedback/=Abe_1_assignsubmission_file/feedback.html",
            "feedback/Doi_2_assignsubmission_file/feedback.html",
            "feedback/Ito_3_assignsubmission_file/feedback.html",
        ]
    );
    let results = String::from_utf8(files[0].read(1000).unwrap()).unwrap();
    assert!(
        results.contains("\r\n'=Abe,correct,") && results.contains("\r\nDoi,undecided,"),
        "{results}"
    );
}

#[test]
fn a_pupils_work_is_stored_only_when_the_teacher_asks() {
    let mut window = Window::open("homework");
    window
        .drop_files(&[("class.zip", &adders())])
        .press("pupil", "0");
    window.press("run", "").press("type", "1 2").shows("sum 3");
    window
        .press("input", "3 4")
        .set("lines", "2-2")
        .write("int theirs;");
    let (id, address) = (window.editor.0.clone(), window.address().to_owned());
    window
        .press("turn", &id)
        .go(&address)
        .press("assign", "")
        .press("take-starter", "");
    window.press("delete-assignment", "").shows("is not stored");
    assert!(window.kept.is_empty(), "{:?}", window.kept);
    assert_ne!(window.press("close-class", "").editor.1, "int theirs;");

    window
        .drop_files(&[("one.zip", &zipped(&[("abe.c", ADDS)]))])
        .press("pupil", "0");
    assert!(window.kept.is_empty());
    assert_eq!(window.press("keep-pupil", "").reload().editor.1, ADDS);
}

#[test]
fn the_table_takes_the_settings_that_it_shows_and_none_of_a_draft() {
    let mut window = Window::open("homework");
    window.write(ADDS).press("input", "1 2");
    window
        .drop_files(&[("a.c", STILL_NINE.as_bytes()), ("b.c", ADDS.as_bytes())])
        .shows("no input, seed 1")
        .shows("needs more input")
        .shows("0 of 2 correct");
    window
        .set("size", "9")
        .shows("Judged with: a 9×9 board")
        .shows("1 of 2 correct");
}

#[test]
fn a_stopped_table_counts_those_not_judged_and_can_go_on() {
    let wrong = ONE_THREE_LEFT.as_bytes();
    let mut window = Window::open("homework");
    window.drop_files(&[("a.cpp", wrong), ("b.cpp", wrong)]);
    let (word, value) = ("seed".into(), "2".into());
    window.send(super::Request::Set { word, value });
    window
        .press("stop", "")
        .shows("0 of 2 correct. Stopped: 2 not judged");
    assert!(
        window
            .press("save-marks", "")
            .shown
            .effects
            .download
            .is_none()
    );
    window.press("go-on", "").shows("wrong 2");
}

#[test]
fn an_assignment_goes_from_the_teacher_to_a_pupil_and_marks_the_class() {
    let mut teacher = Window::open("homework");
    teacher
        .write("// begin here\n")
        .press("assign", "")
        .press("take-starter", "");
    teacher
        .set("title", "Sums")
        .set("task", "Add <two> numbers.")
        .set("size", "9");
    teacher
        .press("add-case", "")
        .set("in-0", "2 2")
        .set("out-0", "sum 4");
    teacher.drop_files(&[
        ("cases/", b""),
        ("cases/b.in", b"3 4\r\n"),
        ("cases/b.out", b"sum 7\r\n"),
    ]);
    let link = teacher
        .press("share-assignment", "")
        .shown
        .effects
        .share
        .take()
        .unwrap()
        .address;
    let file = std::mem::take(&mut teacher.press("save-assignment", "").shown.effects.bytes);

    let mut by_file = Window::open("play");
    by_file.drop_files(&[("Sums.json", &file)]);
    for mut pupil in [Window::open(&link), by_file] {
        assert_eq!(
            pupil.shows("Add &lt;two&gt; numbers.").editor.1,
            "// begin here\n"
        );
        let work = ADDS.replace("a+b", "a*b");
        pupil
            .write(&work)
            .press("check", "")
            .shows("passes 1 of 2 cases")
            .shows("sum 12");
        pupil.press("watch", "").shows("sum 12");
        assert!(
            pupil
                .reload()
                .shows("sum 12")
                .address()
                .contains("&case=2&step")
        );
        assert_eq!(
            pupil.go(&link).editor.1,
            work,
            "the link leads back to their work"
        );
        Window::open(&pupil.press("check", "").link()).shows("passes 1 of 2 cases");
    }

    let mut teacher = teacher.reload();
    teacher
        .drop_files(&[("class.zip", &adders())])
        .shows("doiwrong1 of 2")
        .shows("1 of 2 correct");
    teacher
        .press("assign", "")
        .press("remove-case", "1")
        .shows("2 of 2 correct");
    teacher.set("assigned", "").shows("0 of 2 correct");
}

#[test]
fn an_assignment_of_version_1_opens_whole_from_a_file_a_link_and_the_browser() {
    let link = include_str!("../../tests/samples/frozen/assignment-1.link").trim_end();
    let kept = stored(include_str!(
        "../../tests/samples/frozen/browser-assignment-1.json"
    ));
    let mut by_file = Window::open("");
    by_file.drop_files(&[("a.json", FROZEN.as_bytes())]);
    for mut window in [
        by_file,
        Window::open(link),
        Window::with(kept, "homework&assigned=001-619f71aa"),
    ] {
        assert!(
            window
                .shows("課題3 &lt;sums&gt;")
                .editor
                .1
                .contains("adding")
        );
        assert_eq!(
            window.press("save-assignment", "").shown.effects.bytes,
            FROZEN.as_bytes()
        );
    }
    Window::open(&link[..link.len() - 9]).shows("damaged");
    Window::open("homework&assigned=001-ab").shows("not in this browser");
    let newer = FROZEN.replace("\"version\": 1", "\"version\": 2");
    Window::open("")
        .drop_files(&[("a.json", newer.as_bytes())])
        .shows("needs a newer");
}

#[test]
fn a_second_assignment_takes_nothing_from_the_first() {
    let mut window = Window::open("homework");
    let first = window
        .press("assign", "")
        .set("title", "Mine")
        .address()
        .to_owned();
    window
        .drop_files(&[("a.json", FROZEN.as_bytes())])
        .shows("Read two numbers.");
    assert!(
        !window
            .reload()
            .go(&first)
            .shows("Mine")
            .text()
            .contains("Read two numbers.")
    );
}

#[test]
fn a_pupils_encoding_chooses_the_compiler_as_in_the_command() {
    let source = "#include <stdio.h>\n// 大きさを表示します\nint main() { printf(\"%d\", (int) sizeof(long)); }\n";
    let japanese = encoding_rs::SHIFT_JIS.encode(source).0;
    let mut window = Window::open("homework");
    window.drop_files(&[("a.in", b""), ("a.out", b"4")]);
    window.drop_files(&[("abe.c", &japanese), ("doi.c", source.as_bytes())]);
    window
        .shows("abecorrect")
        .shows("doiundecided")
        .press("pupil", "0")
        .shows("by its output: correct");
}

const MAIN: &str =
    "#include <stdio.h>\n#include \"sum.h\"\nint main() { printf(\"got %d\", sum(2)); }\n";
const SUM: &str = "#include \"sum.h\"\nint sum(int n) {\n  return n + 1\n}\n";

#[test]
fn a_dropped_project_is_one_draft_that_is_kept_linked_and_saved_whole() {
    let mut window = Window::open("play");
    window.drop_files(&[
        ("p/src/main.c", MAIN.as_bytes()),
        ("p/src/sum.c", SUM.as_bytes()),
        ("p/include/sum.h", b"int sum(int n);\n"),
        ("p/puzzle.txt", b"1 2\n"),
        ("p/p.vcxproj", b"<Project/>"),
    ]);
    assert_eq!(window.shows("ine 3 of sum.c").editor.1, SUM);
    window.write(&SUM.replace("+ 1", "+ 1;"));
    assert_eq!(window.press("file", "src/main.c").editor.1, MAIN);
    window.press("run", "").shows("got 3");
    window.reload().shows("got 3");
    Window::open(&window.link()).shows("got 3");

    let saved = std::mem::take(&mut window.press("save", "").shown.effects.bytes);
    let mut teacher = Window::open("");
    teacher
        .drop_files(&[("abe.zip", &saved)])
        .press("pupil", "0");
    teacher.press("run", "").shows("got 3").shows("puzzle.txt");
    teacher.press("file", "src/sum.c").write("int theirs;");
    assert!(teacher.kept.is_empty() && !teacher.text().contains("vcxproj"));
}

#[test]
fn a_program_that_is_dropped_with_its_data_reads_it() {
    let reader =
        "#include <stdio.h>\nint main() { printf(\"got %c\", fgetc(fopen(\"q.sdk\", \"r\"))); }\n";
    let mut window = Window::open("");
    window.drop_files(&[("hw.c", reader.as_bytes()), ("q.sdk", b"7")]);
    window.press("run", "").shows("got 7");
    window
        .press("file", "q.sdk")
        .write("8")
        .press("run", "")
        .shows("got 8");
}

#[test]
fn a_links_project_has_no_path_that_would_lead_out_of_its_zip() {
    let project = r#"{"main":"a.c","files":{"../b.h":""}}"#;
    let link = crate::web::address::Address::of("homework").with_packed("project", Some(project));
    Window::open(&link.with_packed("code", Some(ADDS)).to_string()).shows("damaged");
}
