//! Exported pages, whose frames are recorded.

use serde_json::json;

use super::assert_same_frame;
use super::webdriver::*;
use crate::export::{HOSTILE_CODE, HOSTILE_LESSON};
use crate::support::*;

#[test]
#[ignore = "needs browsers"]
fn a_trace_page_shows_the_commands_frames_and_its_address_holds_the_step() {
    let folder = Folder::new();
    folder.run("record --to 29000 -o t.jsonl").ends(0);
    folder.run("export --trace t.jsonl -o t.html").ends(0);
    let page = file_url(&folder.path("t.html"));
    for browser in Browser::each("en") {
        browser
            .open(&page)
            .go("step=43")
            .keys(&RIGHT.repeat(3))
            .navigate("refresh")
            .shows(".status", "Step 46");
        browser.navigate("back").shows(".status", "Step 1");
        assert_eq!(
            (browser.address(), browser.texts(".status")),
            (String::new(), vec!["Step 1".into()])
        );
        for address in ["step=28,226", "step=２８２２６"] {
            browser.go(address).shows(".status", "Step 28,226");
        }
        assert_same_frame(
            browser.keys(&RIGHT.repeat(7)).keys(LEFT),
            &run("play --at 28232").ok(),
        );
        browser
            .go("step=30000")
            .shows(".message", "The steps are 1 to 29,000");
        browser
            .fill("[name=target]", &format!("100{ENTER}"))
            .click("[data-go=next]")
            .shows(".status", "Step 101");
        assert_same_frame(browser.keys("b"), &run("play --at backtrack").ok());

        browser
            .keys(" ")
            .shows("[data-go=play]", "Pause")
            .click("[data-go=link]")
            .shows("[data-go=play]", "Play");
        browser.element(".shared:not([hidden])");
        assert_eq!(
            browser.script("return document.querySelector('.shared input').value"),
            format!("{page}{}", browser.address())
        );
        browser
            .keys(END)
            .shows(".status", "Step 29,000")
            .assert_quiet();
    }
}

#[test]
#[ignore = "needs browsers"]
fn a_programs_trace_is_a_page_too() {
    let folder = Folder::new();
    folder.run("starter --whole mine.c").ends(0);
    folder
        .run("record --program mine.c --to 4000 -o t.jsonl")
        .ends(0);
    folder.run("export --trace t.jsonl -o t.html").ends(0);
    for browser in Browser::each("en") {
        browser.open(&(file_url(&folder.path("t.html")) + "#step=3000"));
        assert_same_frame(
            &browser,
            &folder.run("play --program mine.c --at 3000").ok(),
        );
        assert_same_frame(
            browser.go("step=1").keys("p"),
            &folder.run("play --program mine.c --at place").ok(),
        );
    }
}

#[test]
#[ignore = "needs browsers"]
fn a_lesson_page_gives_a_second_try_and_reads_replies_as_the_terminal_does() {
    let folder = Folder::new();
    folder
        .run("export --lesson block-check -o lesson.html")
        .ends(0);
    for browser in Browser::each("en") {
        browser.open(&(file_url(&folder.path("lesson.html")) + "#run1=0"));
        assert_eq!(browser.script("return document.activeElement.id"), "run1");
        let reply = |text: &str| {
            browser.script("document.querySelector('.question input').value = ''");
            browser
                .fill(".question input", &format!("{text}{ENTER}"))
                .texts(".feedback p")
        };
        for unreadable in ["-1 2", "1", "① ②", "1 2 3"] {
            assert_eq!(reply(unreadable), [""; 0], "{unreadable}");
        }
        let first = reply("2 1");
        assert!(
            first[0].starts_with("Not quite.") && first[0].contains("once more"),
            "{first:?}"
        );
        assert_eq!(
            browser.fill(".question input", "0").texts(".feedback"),
            [""; 0],
            "feedback outlives its reply"
        );
        assert!(reply("１　２")[0].starts_with("Right."));
        browser.assert_quiet();
    }
}

#[test]
#[ignore = "needs browsers"]
fn a_lesson_prints_the_same_whatever_was_tried() {
    let (folder, browser) = (Folder::new(), Browser::start(Make::Chromium, "en"));
    folder
        .run("export --lesson block-check -o lesson.html")
        .ends(0);
    let on_paper = || {
        browser.emulate("setEmulatedMedia", json!({ "media": "print" }));
        let text = browser.script("return document.body.innerText");
        browser.emulate("setEmulatedMedia", json!({ "media": "screen" }));
        text
    };
    browser.open(&file_url(&folder.path("lesson.html")));
    let untouched = on_paper();
    browser
        .fill(".question input", &format!("2 1{ENTER}"))
        .shows(".feedback", "Not quite")
        .click("#run1 [data-go=last]");
    assert!(untouched.as_str().unwrap().contains("The block check"));
    assert_eq!(on_paper(), untouched);
}

#[test]
#[ignore = "needs browsers"]
fn a_page_runs_nobody_elses_script() {
    let folder = Folder::new()
        .with("mine.md", HOSTILE_LESSON)
        .with("mine.c", HOSTILE_CODE);
    folder.run("export --lesson mine.md -o mine.html").ends(0);
    for browser in Browser::each("en") {
        browser
            .open(&file_url(&folder.path("mine.html")))
            .click("#run1 [data-go=next]")
            .keys(RIGHT);
        browser.shows(".listing", "</script><img").assert_quiet();
        assert_eq!(
            browser.script("return [document.title === 'ran', document.images.length]"),
            json!([false, 0])
        );
    }
}
