//! The site, with the real engine in the page.

use std::path::PathBuf;

use serde_json::json;

use super::server::Server;
use super::webdriver::*;
use super::{assert_same_frame, choose, lab, site};
use crate::export::HOSTILE_CODE;
use crate::support::*;

#[test]
#[ignore = "needs browsers and the site"]
fn frames_equal_the_commands_from_disk_and_from_a_server() {
    let server = Server::of(site());
    let frames = [
        ("at=28232&lang=en", "--at 28232"),
        (
            "at=g=43,block,compare&lang=ja",
            "--at g=43,block,compare --lang ja",
        ),
        (
            "size=16&seed=21&at=5000000000&lang=en",
            "--size 16 --seed 21 --at 5000000000",
        ),
        (
            &format!("puzzle={PUZZLE_A}&order=fewest&at=700"),
            &format!("{PUZZLE_A} --order fewest --at 700"),
        ),
    ]
    .map(|(address, options)| {
        (
            format!("play&{address}"),
            run(&format!("play {options}")).ok(),
        )
    });
    for browser in Browser::each("en") {
        for site in [file_url(&site()), server.url.clone()] {
            browser.open(&format!("{site}/lab.html"));
            frames
                .iter()
                .for_each(|(address, printed)| assert_same_frame(browser.go(address), printed));
            browser.assert_quiet();
        }
    }
    assert_eq!(Vec::from_iter(server.asked()), ["/lab.html"]);
}

#[test]
#[ignore = "needs browsers and the site"]
fn verdicts_equal_the_commands() {
    let browsers: Vec<Browser> = Browser::each("en").collect();
    let unwrapped = |text: &str| text.split_whitespace().collect::<String>();
    for folder in ["programs/right", "programs/wrong", "homework"].map(sample) {
        let mut files: Vec<PathBuf> = folder
            .read_dir()
            .unwrap()
            .map(|file| file.unwrap().path())
            .collect();
        files.retain(|file| {
            file.extension()
                .is_some_and(|end| end == "c" || end == "cpp" || end == "h")
        });
        // A table has no options for single files, and a wrong program's hints take a second.
        files.retain(|file| !file.with_extension("args").exists());
        files.sort();
        let every = files.len().div_ceil(12);
        let files: Vec<PathBuf> = files.into_iter().step_by(every).collect();
        // Numbered, since files that differ only in their endings are one pupil's.
        let (mut class, mut copies) = (Folder::new(), Vec::new());
        for (number, file) in files.iter().enumerate() {
            let path = format!("class/{number}-{}", file_name(file));
            class = class.with(&path, std::fs::read(file).unwrap());
            copies.push(class.path(&path));
        }
        let table = class.run("check class").out;
        for browser in &browsers {
            let rows = choose(browser.open(&lab("homework")), &copies).texts(".class tbody tr");
            assert_eq!(rows.len(), files.len());
            for row in rows.iter().chain(&browser.texts(".class [role=status]")) {
                assert!(
                    unwrapped(&table).contains(&unwrapped(row)),
                    "{row:?} is not in:\n{table}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn the_home_page_speaks_the_browsers_language_and_one_click_starts_a_trace() {
    for browser in Browser::each("ja") {
        browser
            .open(&file_url(&site().join("index.html")))
            .shows(".lead", "色付きの表")
            .click(".home[lang=ja] .hero .primary");
        browser.element(".playing");
        let step = browser.texts(".status");
        browser.element(&format!(
            "[data-go=link]:not([href='{}'])",
            browser.address()
        ));
        assert_ne!(browser.texts(".status"), step);

        browser
            .open(&file_url(&site().join("ja/block-check.html")))
            .fill(".question input", &format!("1 2{ENTER}"));
        browser.navigate("refresh").shows(".feedback", "正解");
        browser.click(".to-lab a").element(".stepper, .exercise");
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_cell_is_chosen_by_click_or_key_and_back_returns() {
    for browser in Browser::each("en") {
        browser
            .open(&lab(""))
            .click(".board button[value='70']")
            .click(".board button[value='60']");
        assert_eq!(browser.address(), "#explain=70&duplicate=60&lang=en");
        browser
            .keys("c")
            .shows(".sentence", "a duplicate")
            .navigate("back");
        assert_eq!(browser.address(), "#explain=70&lang=en");
        browser.script("document.querySelector('.board [tabindex=\"0\"]').focus()");
        assert_eq!(
            browser.keys(&format!("{LEFT}{ENTER}")).address(),
            "#explain=70&duplicate=69&lang=en"
        );
        browser
            .go("practice&seed=3")
            .fill(".reply", &format!("1 1{ENTER}"))
            .shows(".said", "once more");
        browser
            .keys(&format!("1 3{ENTER}"))
            .shows(".said", "Right.")
            .assert_quiet();
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn homework_is_edited_kept_judged_stepped_and_shared() {
    let (server, file) = (Server::of(site()), "programs/wrong/one-three-left.cpp");
    let next_command = run(&format!("check {file}"))
        .out
        .rsplit_once("sudoku-trace ")
        .unwrap()
        .1
        .to_owned();
    let folder = Folder::new().with("hostile.c", HOSTILE_CODE);
    for browser in Browser::each("en") {
        browser
            .open(&lab("homework"))
            .click("[data-press=run]")
            .shows(".output", "4  5  6  7  8  9");
        browser
            .click(".cm-line")
            .keys(&format!("{END}{ENTER}int mine"))
            .element(".cm-lintRange-error, .cm-lintPoint-error");
        browser
            .shows(".slip", "Line 2")
            .navigate("refresh")
            .shows(".cm-line", "int mine");

        choose(&browser, &[sample(file)])
            .shows(".verdict", "wrong")
            .click("[data-press=watch]");
        assert_same_frame(&browser, &run(&next_command).ok());
        browser
            .keys(LEFT)
            .click("[data-go=link]")
            .element(".shared:not([hidden])");
        let (link, step) = (
            browser.script("return document.querySelector('.shared input').value"),
            browser.texts(".status"),
        );
        browser
            .navigate("back")
            .shows(".verdict", "wrong")
            .click(".drafts button")
            .shows(".cm-line", "int mine");

        // Another origin has none of the drafts.
        browser.open(&format!(
            "{}/lab.html#{}",
            server.url,
            link.as_str().unwrap().split_once('#').unwrap().1
        ));
        assert_eq!(browser.texts(".status"), step);
        choose(&browser, &[folder.path("hostile.c")])
            .click("[data-press=step]")
            .keys(&RIGHT.repeat(2));
        browser.shows(".listing", "</script><img").assert_quiet();
        assert_eq!(
            browser.script("return [document.title === 'ran', document.images.length]"),
            json!([false, 0])
        );
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn an_endless_program_leaves_the_page_alive_and_full_storage_is_said() {
    let folder = Folder::new().with(
        "endless.c",
        "int main() { for (unsigned long long i = 0; ; i++); }",
    );
    for browser in Browser::each("en") {
        browser.open(&lab("homework&max-steps=1000"));
        browser.script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }");
        choose(&browser, &[folder.path("endless.c")])
            .shows(".notice", "lost on a reload")
            .go("homework&max-steps=0");
        browser.click_and_go_on("[data-press=run]");
        browser
            .click("[data-press=stop]")
            .shows("#outcome", "Stopped after");
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_saved_trace_is_the_one_that_record_writes_and_opens_again() {
    let recorded = run("record --size 4 --seed 2").ok();
    let folder = Folder::new().with("t.jsonl", utf16(&recorded));
    for browser in Browser::each("en") {
        browser.open(&lab("play&size=4&seed=2"));
        browser.script("HTMLAnchorElement.prototype.click = () => {}; URL.createObjectURL = blob => { window.saved = blob; return ''; }");
        assert_eq!(
            browser
                .click("[data-press=save-trace]")
                .script("return saved.text()"),
            recorded
        );
        choose(&browser, &[folder.path("t.jsonl")])
            .fill("[name=target]", &format!("g=5,place{ENTER}"));
        assert_same_frame(&browser, &folder.run("replay t.jsonl --at g=5,place").ok());
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_starters_tree_is_opened_and_a_bar_leads_to_its_call() {
    let bar = "#tree .bar[title^='f(1) · after a[0][0] = 2']";
    for browser in Browser::each("en") {
        browser
            .open(&lab("homework"))
            .click("[popovertarget=starters]")
            .click("[data-press=example][value=magic-square]")
            .click("[data-press=step]")
            .click("[data-go=tree]")
            .shows("#tree .finding", "a[0][0] = 1");
        browser.click(bar).shows(".status", "Step 30,604");
        browser
            .click(bar)
            .shows("#tree .head", "steps 30,604 to 58,469");
        browser
            .navigate("refresh")
            .shows("#tree .head", "steps 30,604 to 58,469");
        browser.assert_quiet();
    }
}
