//! What the browser stores, and what two windows make of it.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Window;
use crate::web::protocol::Request;

/// A browser's storage, without the prefix that the page takes off.
pub fn stored(json: &str) -> BTreeMap<String, String> {
    let all: BTreeMap<String, String> = serde_json::from_str(json).unwrap();
    let bare = |(key, value): (String, String)| (key["sudoku-trace:".len()..].to_owned(), value);
    all.into_iter().map(bare).collect()
}

#[test]
fn drafts_of_version_1_open_whole() {
    let kept = stored(include_str!("../../tests/samples/frozen/browser-1.json"));
    let mut window = Window::with(kept.clone(), "homework");
    assert_eq!(window.editor.0, kept["open-draft"]);
    let mut drafts = 0;
    for (key, json) in &kept {
        let Some(id) = key.strip_prefix("draft/") else {
            continue;
        };
        let draft: Value = serde_json::from_str(json).unwrap();
        let input = draft["input"].as_str().unwrap();
        window
            .press("turn", id)
            .shows(draft["name"].as_str().unwrap())
            .shows(input);
        assert_eq!(window.editor.1, draft["text"]);
        // It is written again as it was.
        assert_eq!(&window.press("input", input).kept[key], json);
        drafts += 1;
    }
    assert_eq!(drafts, 2);
}

#[test]
fn lines_and_practice_of_version_2_open_whole() {
    let kept = stored(include_str!("../../tests/samples/frozen/browser-2.json"));
    let mut window = Window::with(kept, "practice");
    assert_eq!(window.address(), "practice&seed=3&question=2");
    window.shows("1 of 2 right, 1 of them at the second try");
    window.go("practice&cell=43").shows("2 of 2 right");
    assert!(window.go("homework").link().contains("&lines=2-3&"));
}

#[test]
fn practice_is_kept_until_the_learner_starts_again() {
    let mut window = Window::open("practice&seed=3");
    window
        .press("reply", "1 3")
        .press("next", "")
        .shows("1 of 1 right");
    window.go("practice&cell=43");
    for _ in 0..18 {
        window.press("answer", "");
    }
    window
        .go("practice&cell=43&lang=ja")
        .shows("表が完成しました");

    let mut window = window.reload();
    window
        .shows("表が完成しました")
        .go("practice&lang=en")
        .shows("1 of 1 right");
    assert_eq!(window.address(), "practice&seed=3&question=2");
    window
        .go("practice&seed=3")
        .shows("Right.")
        .press("start-again", "");
    window
        .reload()
        .shows("0 of 0 right")
        .go("practice&cell=43")
        .shows("is complete");
}

#[test]
fn two_windows_add_to_one_practice() {
    let mut first = Window::open("practice&seed=3");
    let mut second = Window::open("practice&seed=3&question=2");
    first.press("reply", "1 3");
    second
        .hears(&first)
        .press("answer", "")
        .reload()
        .shows("1 of 2 right");
}

#[test]
fn what_could_not_be_stored_outlives_another_windows_edit() {
    let mut first = Window::open("homework");
    let id = first.write("int old;").editor.0.clone();
    let mut second = first.reload();
    let before = first.kept.clone();
    first.write("int unsaved;").kept = before;
    let keys = vec![format!("draft/{id}")];
    first.send(Request::NotKept { keys });

    second.write("int other;");
    assert_eq!(first.hears(&second).editor.1, "int unsaved;");
    assert_eq!(first.press("turn", &id).editor.1, "int other;");
}
