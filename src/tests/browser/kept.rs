//! Nothing that is typed into the lab is lost. All of it is from disk.

use super::server::Server;
use super::webdriver::*;
use super::{lab, site};

const REFUSE_DRAFTS: &str = "const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
        if (key.includes('draft/')) throw new DOMException('', 'QuotaExceededError');
        store.call(this, key, value);
    }";

fn code_has(text: &str) -> String {
    format!("document.querySelector('.cm-content').textContent.includes('{text}')")
}

#[test]
#[ignore = "needs browsers and the site"]
fn one_draft_in_two_tabs_keeps_what_each_typed() {
    let server = Server::of(site());
    for browser in Browser::each("en") {
        for address in [lab("homework"), format!("{}/lab.html#homework", server.url)] {
            browser
                .open(&address)
                .click(".cm-line")
                .keys(&format!("{END}start"));
            let (a, b) = browser.second_tab(&address);
            browser.click(".settings summary").fill("textarea", "b1");
            browser.turn_to(&a);
            browser.until("document.querySelector('textarea').value === 'b1'");
            browser.fill("textarea", " a1");
            browser
                .turn_to(&b)
                .until("document.querySelector('textarea').value === 'b1 a1'");
            browser.keys(&format!("{END} b2"));

            browser
                .click(".cm-line:nth-child(2)")
                .keys(&format!("{END}b3"));
            browser.turn_to(&a).until(&code_has("b3"));
            browser.click(".cm-line").keys(&format!("{END}a2"));
            // The cursor is where it was, and undoing takes back only this tab's keys.
            browser.turn_to(&b).until(&code_has("a2"));
            browser.keys("b4").shows(".cm-line", "<stdio.h>b3b4");
            browser.keys_with_control("zzzz").navigate("refresh");
            assert!(browser.texts(".cm-line")[0].ends_with("starta2"));
            assert_eq!(browser.texts(".cm-line")[1], "#include <stdio.h>");
            assert_eq!(browser.value("textarea"), "b1 a1 b2");
        }
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn with_full_storage_another_tab_does_not_cut_unsaved_code() {
    for browser in Browser::each("en") {
        browser
            .open(&lab("homework"))
            .click(".cm-line")
            .keys(&format!("{END}saved"));
        browser.script(REFUSE_DRAFTS);
        browser.keys("unsaved").has_in_sight("#notices p");
        let (a, b) = browser.second_tab(&lab("homework"));
        browser
            .click("[popovertarget=starters]")
            .click("[data-press=starter]")
            .click(".drafts button");
        browser.turn_to(&a).element(".drafts li:nth-child(2)");
        browser.shows(".cm-line", "savedunsaved");

        browser
            .turn_to(&b)
            .click(".cm-line")
            .keys(&format!("{END}other"));
        browser.turn_to(&a).element(".drafts li:nth-child(3)");
        browser.shows(".cm-line", "savedunsaved");
        browser
            .click(".drafts button")
            .shows(".cm-line", "savedother");
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_long_line_can_be_typed_over() {
    for browser in Browser::each("en") {
        browser.open(&lab("homework")).click(".settings summary");
        browser.script("document.querySelector('textarea').value = 'x'.repeat(3000)");
        browser.click("textarea").keys("x").keys_with_control("ax");
        browser
            .click(".cm-line")
            .keys_with_control("v")
            .until(&code_has("xxxx"));
        browser.keys_with_control("a").keys("q");
        assert_eq!(browser.texts(".cm-line"), ["q"]);
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn practice_outlives_a_reload_and_a_table() {
    for browser in Browser::each("en") {
        browser
            .open(&lab("practice&seed=3"))
            .fill(".reply", &format!("y=3 x=1{ENTER}"));
        browser.navigate("refresh").shows(".said", "Right.");
        browser
            .click(".either a + a")
            .fill(".reply", &format!("33{ENTER}"));
        browser.click(".language").shows(".score", "1問中1問正解");
        browser
            .navigate("back")
            .navigate("back")
            .shows(".score", "1 of 1 right");
        browser
            .click("[data-press=start-again]")
            .navigate("refresh");
        browser.shows(".score", "0 of 0 right").assert_quiet();
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_double_click_in_practice_is_one_press() {
    let browser = Browser::start(Make::Chromium, "en");
    browser.open(&lab("practice&seed=3&question=5"));
    browser
        .double_click("[data-press=answer]")
        .shows(".asked", "Q5.");
    browser
        .double_click("[data-press=next]")
        .shows(".asked", "Q6.");
    // A wrong choice is still there for the second click.
    browser
        .go("practice&cell=43")
        .fill(".reply", &format!("33{ENTER}"));
    browser
        .double_click(".reply[value='2']")
        .shows(".said", "once more");
    browser
        .double_click(".reply[value='1']")
        .shows(".score", "2 of 2 right");
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_browser_that_refuses_an_address_does_not_freeze_the_lab() {
    for browser in Browser::each("en") {
        browser.open(&lab("play"));
        browser.script(
            "history.replaceState = () => { throw new DOMException('', 'SecurityError'); }",
        );
        browser.keys(RIGHT).keys(RIGHT).shows(".status", "Step 3");
        browser.script("delete history.replaceState");
        assert_eq!(browser.address(), "#play&at=3&lang=en");
    }
}
