//! The course's pages, from disk, and the way from them to the lab and back.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::site;
use super::webdriver::*;
use crate::support::*;

fn page(path: &str) -> String {
    file_url(&site().join(path))
}

#[test]
#[ignore = "needs browsers and the site"]
fn replies_of_version_1_are_given_again() {
    let stored = std::fs::read_to_string(sample("frozen/browser-1.json")).unwrap();
    for browser in Browser::each("en") {
        // The second has one wrong reply twice, which spent both tries then.
        for (lesson, reply, feedback) in [
            ("en/block-check.html", "1 2", "Right."),
            ("ja/cell-numbers.html", "０　０", "余りが5だから"),
        ] {
            browser
                .open(&page(lesson))
                .script(&format!("Object.assign(localStorage, {stored})"));
            browser.navigate("refresh").shows(".feedback", feedback);
            assert_eq!(browser.value(".question input"), reply);
        }
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_reply_given_twice_is_one_try_and_refused_storage_is_said_beside_it() {
    for browser in Browser::each("en") {
        browser.open(&page("en/block-check.html"));
        browser.script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }");
        browser
            .fill(".question input", "2 1")
            .click(".question button");
        browser.has_in_sight("#not-kept").click(".question button");
        if browser.make == Make::Chromium {
            browser.double_click(".question button");
        }
        browser.shows(".feedback", "once more");
        assert_eq!(browser.texts(".feedback .sample"), ["*"]);
        browser.script("document.querySelector('.question input').value = ''");
        browser
            .fill(".question input", &format!("ys=2 xs=1{ENTER}"))
            .shows(".feedback", "Right.");
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn the_homeworks_buttons_do_what_they_say() {
    for browser in Browser::each("en") {
        browser.open(&page("en/homework.html"));
        for (word, selector, text) in [
            ("starter", ".cm-line", "int a[9][9];"),
            ("run", ".output", "4  5  6  7  8  9"),
            ("check", ".verdict", "wrong"),
            ("step", ".status", "Step 1"),
        ] {
            browser.click_and_go_on(&format!(".to-lab a[href*='&{word}']"));
            browser.element(".to-lesson");
            browser
                .rest()
                .shows(selector, text)
                .click_and_go_on(".to-lesson");
            browser.element("html[data-ready] [data-lesson]");
        }
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn the_reader_comes_back_to_the_same_place() {
    let button = "[...document.querySelectorAll('.to-lab a')].at(-1)";
    for browser in Browser::each("en") {
        let height = || {
            browser.element("html[data-ready] [data-lesson]");
            let top = browser.script(&format!("return {button}.getBoundingClientRect().top"));
            top.as_f64().unwrap()
        };
        browser
            .open(&page("en/block-check.html"))
            .fill(".question input", &format!("2 1{ENTER}"));
        browser
            .click(".question summary")
            .click("#run1 [data-go=next]");
        browser.script(&format!("{button}.scrollIntoView({{ block: 'center' }})"));
        let before = height();
        for way_back in ["refresh", "back", "link"] {
            if way_back != "refresh" {
                browser.script(&format!("{button}.click()"));
                browser.element("html[data-ready] .to-lesson");
            }
            match way_back {
                "link" => browser.click(".to-lesson"),
                _ => browser.navigate(way_back),
            };
            assert!(
                (height() - before).abs() < 2.0,
                "{way_back}: {} for {before}",
                height()
            );
            browser.shows("#run1 .status", "2");
        }
    }
}

#[test]
#[ignore = "needs browsers"]
fn a_printed_question_is_on_one_page_with_its_blank() {
    let (folder, browser) = (Folder::new(), Browser::start(Make::Chromium, "en"));
    for seed in 1..=3 {
        folder
            .run(&format!(
                "export --practice --seed {seed} --part questions -o sheet.html"
            ))
            .ends(0);
        browser.open(&file_url(&folder.path("sheet.html")));
        let printed = browser.ask_chromium("Page.printToPDF", json!({}));
        let pdf = STANDARD.decode(printed["data"].as_str().unwrap()).unwrap();
        std::fs::write(folder.path("sheet.pdf"), pdf).unwrap();
        let mut to_text = std::process::Command::new("pdftotext");
        let text = to_text
            .arg(folder.path("sheet.pdf"))
            .arg("-")
            .output()
            .unwrap()
            .stdout;
        let text = String::from_utf8(text).unwrap();
        assert_eq!(text.matches("Answer:").count(), 10);
        for page in text.split('\x0c') {
            let questions = (1..=10).filter(|number| page.contains(&format!("Q{number}.")));
            assert_eq!(questions.count(), page.matches("Answer:").count(), "{page}");
        }
    }
}

/// The lab writes its address by the same script. WebKit throws at the 101st change.
#[test]
#[ignore = "needs browsers and the site"]
fn a_held_key_changes_the_address_only_a_few_times() {
    let browser = Browser::start(Make::Chromium, "en");
    browser.open(&page("en/block-check.html"));
    let changes = browser.script(
        "let changes = 0;
        const replace = history.replaceState.bind(history);
        history.replaceState = (...given) => (changes += 1, replace(...given));
        const press = key => run1.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        for (let round = 0; round < 100; round += 1) ['ArrowRight', 'ArrowLeft'].forEach(press);
        press('End');
        return changes",
    );
    assert!(changes.as_u64().unwrap() < 100, "{changes}");
    let last = browser.script("return run1.querySelector('[data-go=slide]').max");
    assert_eq!(
        browser.address(),
        format!("#run1={}", last.as_str().unwrap())
    );
}
