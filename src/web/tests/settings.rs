//! Each setting has one owner.

use super::{ADDS, ONE_THREE_LEFT, Window};

const PUZZLE: &str = "1000000000000002";

#[test]
fn a_field_changes_its_own_setting_and_keeps_the_others() {
    for (before, word, value, after) in [
        (
            "play&size=4&order=fewest&at=9",
            "seed",
            "５",
            "play&size=4&seed=5&order=fewest&at=1",
        ),
        (
            "play&seed=5&solutions=2",
            "seed",
            " ",
            "play&solutions=2&at=1",
        ),
        ("explain=43&duplicate=33", "explain", "70", "explain=70"),
        (
            "explain=43&at=20",
            "duplicate",
            "33",
            "explain=43&duplicate=33",
        ),
        (
            "explain=43&duplicate=33",
            "size",
            "16",
            "explain=93&size=16",
        ),
        ("practice&seed=3&question=4", "seed", "8", "practice&seed=8"),
        ("practice&cell=80", "size", "4", "practice&size=4&cell=15"),
        (
            "homework&size=9&run",
            "seed",
            "2",
            "homework&size=9&seed=2&run",
        ),
    ] {
        assert_eq!(Window::open(before).set(word, value).address(), after);
    }
}

#[test]
fn a_refused_value_is_still_said_after_the_click_that_left_its_field() {
    let mut window = Window::open("play&seed=5");
    window
        .set("seed", "x")
        .step("next", "")
        .shows("seed=x will not do");
    assert_eq!(window.address(), "play&seed=5&at=2");
    assert!(!window.step("next", "").text().contains("will not do"));
}

#[test]
fn the_puzzle_box_changes_nothing_until_it_is_searched() {
    let mut window = Window::open("play");
    window
        .press("paste", "")
        .press("puzzle", PUZZLE)
        .press("paste", "");
    assert_eq!(window.set("seed", "2").address(), "play&seed=2&at=1");

    window
        .press("paste", "")
        .shows(PUZZLE)
        .press("search-it", "");
    assert_eq!(
        window.address(),
        format!("play&puzzle={PUZZLE}&size=4&seed=2&at=1")
    );
    window.press("paste", "").press("empty-board", "");
    assert_eq!(
        window.set("size", "16").address(),
        "play&size=16&seed=2&at=1"
    );
    assert!(!window.press("paste", "").text().contains(PUZZLE));
}

#[test]
fn lines_belong_to_one_draft() {
    let mut window = Window::open("homework");
    let first = window.write(ONE_THREE_LEFT).editor.0.clone();
    let link = window.set("lines", "3-4").link();
    assert!(Window::open(&link).link().contains("&lines=3-4&"));

    window
        .drop_files(&[("adds.c", ADDS.as_bytes())])
        .shows("as a whole program");
    assert!(!window.link().contains("lines="));
    window.press("turn", &first);
    assert!(window.reload().link().contains("&lines=3-4&"));
    let wrong = ONE_THREE_LEFT.as_bytes();
    let table = window
        .drop_files(&[("a.cpp", wrong), ("b.cpp", wrong)])
        .text();
    assert!(
        table.contains("awrong") && table.contains("bwrong"),
        "{table}"
    );
}

#[test]
fn the_starter_is_opened_beside_the_learners_work() {
    let mut window = Window::open("homework");
    let mine = window.write(ADDS).editor.0.clone();
    assert!(
        window
            .go("homework&starter")
            .editor
            .1
            .contains("int a[9][9];")
    );
    assert_eq!(window.press("turn", &mine).editor.1, ADDS);
}

#[test]
fn an_example_is_opened_by_its_button_or_its_link_and_leaves_the_learners_work() {
    let mut window = Window::open("homework");
    window.write("int main() { return 7; }");
    window.press("example", "queens").shows("queens.c");
    assert!(window.editor.1.contains("#define N 8"));
    assert!(
        !window
            .shows("watch its arrays change")
            .text()
            .contains("9×9 board")
    );
    window.press("run", "").shows("92");
    window.go("homework&example=four-queens&step&at=66");
    window.shows("Step 66").shows("up[3]");
    assert!(window.kept.values().any(|draft| draft.contains("return 7")));
    window.go("homework&example=kings").shows("magic-square");
}
