//! Every view, on a projector and on a phone: accessible, and with what matters in sight.

use serde_json::json;

use super::site;
use super::webdriver::*;
use crate::support::project;

const PROJECTOR: (u32, u32) = (1366, 768);
const TABLET: (u32, u32) = (768, 1024);
const PHONE: (u32, u32) = (390, 844);

/// What an iPhone SE leaves to the page.
const SMALL_PHONE: (u32, u32) = (375, 553);

const FRAMES: [&str; 4] = [
    "lab.html#explain=43&at=16&lang=ja",
    "lab.html#play&at=28232&lang=en",
    "lab.html#play&size=16&seed=1&at=g=110,block,compare&lang=ja",
    "lab.html#homework&step&at=5000&lang=en",
];
const OTHER_VIEWS: [&str; 10] = [
    "index.html",
    "en/block-check.html",
    "ja/backtracking.html",
    "ja/homework.html",
    "en/other-searches.html",
    "lab.html#play&tree&lang=ja",
    "lab.html#practice&seed=3&lang=en",
    "lab.html#practice&cell=43&lang=ja",
    "lab.html#homework&check&lang=ja",
    "lab.html#homework&run&lang=en",
];

fn show(browser: &Browser, view: &str, (width, height): (u32, u32), scheme: &str) {
    browser.emulate(
        "setDeviceMetricsOverride",
        json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false }),
    );
    browser.emulate("setScrollbarsHidden", json!({ "hidden": true }));
    browser.emulate(
        "setEmulatedMedia",
        json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] }),
    );
    browser.open(&format!("{}/{view}", file_url(&site())));
}

#[test]
#[ignore = "needs browsers and the site"]
fn every_view_passes_axe_and_does_not_scroll_sideways() {
    let axe = std::fs::read_to_string(project("src/web/node_modules/axe-core/axe.min.js")).unwrap();
    let browser = Browser::start(Make::Chromium, "en");
    for view in FRAMES.into_iter().chain(OTHER_VIEWS) {
        for (window, scheme) in [(PROJECTOR, "light"), (PHONE, "dark")] {
            show(&browser, view, window, scheme);
            let found = "axe.run().then(found => found.violations.map(rule => [rule.id, rule.nodes[0].html]))";
            assert_eq!(
                browser.script(&format!("{axe}; return {found}")),
                json!([]),
                "{view} {scheme}"
            );
            assert_eq!(
                browser.script("return document.documentElement.scrollWidth"),
                window.0,
                "{view}"
            );
        }
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn the_board_the_running_line_and_the_sentence_are_in_view_together() {
    let browser = Browser::start(Make::Chromium, "en");
    for view in FRAMES {
        for window in [PROJECTOR, TABLET, PHONE, SMALL_PHONE] {
            show(&browser, view, window, "light");
            let hidden = browser.script(
                "const floor = document.querySelector('.transport').getBoundingClientRect().top;
                return ['.sentence', '.board .grid', '.listing mark'].filter(part => {
                    const box = document.querySelector(part).getBoundingClientRect();
                    return box.top < 0 || box.bottom > floor || box.right > innerWidth || box.width < 280;
                })",
            );
            assert_eq!(hidden, json!([]), "{view} at {window:?}");
        }
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn a_small_phone_hides_nothing_that_is_spoken_of() {
    let browser = Browser::start(Make::Chromium, "en");
    show(
        &browser,
        "lab.html#explain=70&lang=en",
        SMALL_PHONE,
        "light",
    );
    browser
        .click(".board button[value='78']")
        .shows(".message", "Cell 78");
    browser
        .has_in_sight(".message")
        .has_in_sight(".planted")
        .has_in_sight(".board .current");

    show(&browser, FRAMES[2], SMALL_PHONE, "light");
    let digits = browser.script(
        "return parseFloat(getComputedStyle(document.querySelector('.board td.current')).fontSize)",
    );
    assert!(digits.as_f64().unwrap() >= 12.0, "{digits}");

    browser.go("homework");
    for _ in 0..4 {
        browser
            .click(".cm-line")
            .keys("x")
            .click("[popovertarget=starters]")
            .click("[data-press=starter]");
    }
    browser.has_in_sight(".drafts [aria-current]");
    browser
        .navigate("refresh")
        .has_in_sight(".drafts [aria-current]");
}

#[test]
#[ignore = "needs browsers and the site"]
fn the_lab_is_under_its_size() {
    let page = std::fs::read(site().join("lab.html")).unwrap();
    assert!(miniz_oxide::deflate::compress_to_vec(&page, 6).len() < 1_600_000);
}
