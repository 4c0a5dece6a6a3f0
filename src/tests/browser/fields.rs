//! A field, the address and a copied link say what the lab is doing. All of it is from disk.

use super::webdriver::*;
use super::{choose, lab};
use crate::support::*;

fn type_over<'a>(browser: &'a Browser, field: &str, text: &str) -> &'a Browser {
    browser.click(field).keys_with_control("a").keys(text)
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_field_shows_what_is_in_use() {
    for browser in Browser::each("en") {
        browser.open(&lab("play"));
        type_over(&browser, "#set-seed", "5").click("[data-go=next]");
        assert_eq!(browser.address(), "#play&seed=5&at=2&lang=en");
        type_over(&browser, "#set-seed", &format!("five{ENTER}")).has_in_sight("#notices p");
        assert_eq!(browser.value("#set-seed"), "5");
        assert_eq!(browser.navigate("back").value("#set-seed"), "");

        browser.go("explain=43");
        type_over(&browser, "#set-explain", "99").click("[data-go=next]");
        assert_eq!(browser.value("#set-explain"), "43");

        browser
            .go("practice&seed=3")
            .click("[data-press=next]")
            .fill(".reply", "7 7");
        assert_eq!(browser.navigate("back").value(".reply"), "");
        browser.assert_quiet();
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_closed_puzzle_box_overrides_nothing() {
    for browser in Browser::each("en") {
        browser.open(&lab("play")).click("[data-press=paste]");
        browser.keys("1000000000000002").click("[data-press=paste]");
        type_over(&browser, "#set-seed", &format!("2{ENTER}"));
        assert_eq!(browser.address(), "#play&seed=2&at=1&lang=en");

        browser
            .click("[data-press=paste]")
            .click("#set-symbols option:nth-child(2)");
        assert!(
            browser
                .address()
                .starts_with("#play&puzzle=1000000000000002&symbols=")
        );
        browser
            .click("[data-press=paste]")
            .click("[data-press=empty-board]");
        browser
            .click("#set-size [value='16']")
            .click("[data-press=paste]");
        assert_eq!(browser.address(), "#play&size=16&seed=2&at=1&lang=en");
        assert_eq!(
            [browser.value("#puzzle"), browser.value("#set-symbols")],
            ["", ""]
        );
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn lines_stay_with_their_draft() {
    for browser in Browser::each("en") {
        browser.open(&lab("homework")).click(".settings summary");
        browser
            .fill("#set-lines", "3-4")
            .click("[data-press=check]");
        choose(&browser, &[sample("programs/wrong/one-three-left.cpp")]).shows(".verdict", "wrong");
        assert_eq!(browser.value("#set-lines"), "");
        browser.click(".drafts button").navigate("refresh");
        assert_eq!(browser.value("#set-lines"), "3-4");
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_trace_is_known_by_its_content_and_its_link_says_what_it_lacks() {
    let trace =
        |seed| Folder::new().with("t.txt", run(&format!("record --size 4 --seed {seed}")).ok());
    let (first, second) = (trace(1), trace(2));
    for browser in Browser::each("en") {
        choose(browser.open(&lab("homework")), &[first.path("t.txt")]).keys(&RIGHT.repeat(29));
        let board = browser.texts(".board td");
        choose(&browser, &[second.path("t.txt")]).navigate("back");
        assert_eq!(browser.texts(".board td"), board);
        browser
            .navigate("refresh")
            .shows(".notice", "Open t.txt again");
        choose(&browser, &[first.path("t.txt")]).shows(".status", "Step 30");

        browser.script("document.querySelector('[data-go=link]').click()");
        browser.has_in_sight(".shared:not([hidden])");
        browser
            .shows(".caveat", "will not work for someone else")
            .shows(".caveat", "send t.txt");

        choose(
            browser.go("homework"),
            &[project("lessons/puzzles/easy.txt")],
        );
        assert!(browser.address().starts_with("#play&puzzle="));
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_link_that_is_copied_during_a_jump_is_to_its_end() {
    for browser in Browser::each("en") {
        browser.open(&lab("play&size=16&seed=21"));
        browser.script(
            "const form = document.querySelector('form[data-go]');
            form.elements.target.value = '300000000';
            form.requestSubmit();
            document.querySelector('[data-go=link]').click()",
        );
        browser.element(".shared:not([hidden])");
        let link = lab("play&size=16&seed=21&at=300000000&lang=en");
        assert_eq!(browser.value(".shared input"), link);
    }
}
