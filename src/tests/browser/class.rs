//! A teacher's way through the lab, and a pupil's page on paper.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::webdriver::*;
use super::{choose, lab};
use crate::class::moodle_class;
use crate::support::*;

const ADDS: &str = "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }\n";

/// Presses a button that saves a file, and gives that file's bytes.
fn saved(browser: &Browser, press: &str) -> Vec<u8> {
    browser.script("HTMLAnchorElement.prototype.click = () => {}; URL.createObjectURL = blob => { window.saved = blob; return ''; }");
    browser.click(&format!("[data-press={press}]"));
    let bytes =
        browser.script("return saved.arrayBuffer().then(bytes => [...new Uint8Array(bytes)])");
    serde_json::from_value(bytes).unwrap()
}

fn stored(browser: &Browser) -> String {
    let all = browser.script("return JSON.stringify({ ...localStorage })");
    all.as_str().unwrap().into()
}

fn drop_folder(browser: &Browser, folder: &std::path::Path) {
    for kind in ["dragEnter", "dragOver", "drop"] {
        let data = json!({ "items": [], "files": [folder], "dragOperationsMask": 1 });
        let event = json!({ "type": kind, "x": 600, "y": 20, "data": data });
        browser.ask_chromium("Input.dispatchDragEvent", event);
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_zip_gives_the_commands_marks_and_feedback_and_nothing_is_stored() {
    let folder = moodle_class();
    folder.run("check class.zip -o marks --lang ja").ends(2);
    for browser in Browser::each("ja") {
        choose(browser.open(&lab("")), &[folder.path("class.zip")])
            .shows(".class [role=status]", "8人中2人が正解です");
        let bytes = saved(&browser, "save-marks");
        let mut marks = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
        assert_eq!(marks.len(), 9);
        for place in 0..marks.len() {
            let mut file = marks.by_index(place).unwrap();
            let name = String::from_utf8(file.name_raw().into()).unwrap();
            let text = std::io::read_to_string(&mut file).unwrap();
            // The command adds a checksum to a page.
            let written = folder.read(&format!("marks/{name}"));
            assert!(text.len() > 400 && written.starts_with(&text), "{name}");
        }

        browser
            .click("[data-press=pupil][value='1']")
            .shows("#outcome", "不正解")
            .fill(".cm-content", "// seen")
            .click(".settings summary")
            .fill("[data-field=input]", "1 2");
        assert!(!stored(&browser).contains("draft/"));
        assert!(stored(browser.click("[data-press=keep-pupil]")).contains("// seen"));
        browser.assert_quiet();
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_folder_that_is_dropped_on_a_page_from_disk_has_a_row_for_its_empty_folder_too() {
    let (folder, browser) = (moodle_class(), Browser::start(Make::Chromium, "en"));
    drop_folder(browser.open(&lab("homework")), &folder.path("class"));
    browser.element(".class [role=status] b");
    browser
        .shows(".class [role=status]", "2 of 8 correct")
        .shows(".class tr", "Doi Rinno program");
}

#[test]
#[ignore = "needs browsers and the site"]
fn an_assignment_is_typed_in_given_by_a_link_and_marks_the_class() {
    let folder = Folder::new()
        .with("abe.c", ADDS)
        .with("doi.c", ADDS.replace("a + b", "a * b"));
    for teacher in Browser::each("en") {
        teacher
            .open(&lab("homework"))
            .click("#outcome [data-press=assign]")
            .fill("#set-title", "Sums")
            .fill("#set-task", "Add two numbers.")
            .click("[data-press=add-case]")
            .fill("#set-in-0", "2 2")
            .fill("#set-out-0", "4");
        choose(&teacher, &[folder.path("abe.c"), folder.path("doi.c")])
            .shows(".class [role=status]", "2 of 2 correct")
            .click(".class [data-press=assign]")
            .click("[data-press=add-case]")
            .fill("#set-in-1", "3 4")
            .fill("#set-out-1", "7")
            .shows(".class tr", "doiwrong1 of 2")
            .click("[data-press=share-assignment]");
        teacher.element(".shared:not([hidden])");
        let link = teacher.value(".shared input");

        let pupil = Browser::start(teacher.make, "en");
        pupil
            .open(link.as_str().unwrap())
            .shows(".task", "SumsAdd two numbers.");
        choose(&pupil, &[folder.path("doi.c")])
            .shows("#outcome", "passes 1 of 2 cases")
            .navigate("refresh")
            .shows("#outcome", "printed:12");
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_project_is_one_draft_whose_files_can_each_be_edited() {
    let main =
        "#include <stdio.h>\n#include \"sum.h\"\nint main() { printf(\"got %d\", sum(2)); }\n";
    let folder = Folder::new()
        .with("main.c", main)
        .with("sum.h", "int sum(int n);\n")
        .with(
            "sum.c",
            "#include \"sum.h\"\nint sum(int n) {\nreturn n + 1\n}\n",
        );
    let files = ["main.c", "sum.c", "sum.h"].map(|name| folder.path(name));
    for browser in Browser::each("en") {
        choose(browser.open(&lab("homework")), &files)
            .shows(".files [aria-current]", "sum.c")
            .click("[data-press=file][value='main.c']")
            .shows(".cm-content", "printf")
            .click("#outcome [data-press=place]")
            .keys(&format!("{END};"))
            .navigate("refresh")
            .click("[data-press=run]")
            .shows(".output", "got 3");
    }
}

#[test]
#[ignore = "needs browsers"]
fn a_pupils_page_asks_for_nothing_and_prints_whole() {
    let (folder, browser) = (moodle_class(), Browser::start(Make::Chromium, "en"));
    folder.run("check class.zip -o marks").ends(2);
    let page = folder.path("marks/feedback/Baba Yui_12_assignsubmission_file/feedback.html");
    browser.post("/url", json!({ "url": file_url(&page) }));
    browser.assert_quiet();
    let printed = browser.ask_chromium("Page.printToPDF", json!({}));
    let pdf = STANDARD.decode(printed["data"].as_str().unwrap()).unwrap();
    let folder = folder.with("page.pdf", pdf);
    let mut to_text = std::process::Command::new("pdftotext");
    let text = to_text
        .arg("-layout")
        .arg(folder.path("page.pdf"))
        .arg("-")
        .output()
        .unwrap();
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let text = unspaced(&String::from_utf8(text.stdout).unwrap());
    let code = std::fs::read_to_string(sample("programs/wrong/one-three-left.cpp")).unwrap();
    for part in ["Baba Yui", "wrong", "Hint:"]
        .into_iter()
        .chain(code.lines())
    {
        assert!(text.contains(&unspaced(part)), "{part:?} is not in: {text}");
    }
}
