//! The lab without a browser: requests in, updates out.

mod class;
mod data;
mod files;
mod kept;
mod settings;
mod tree;
mod window;

use std::time::Duration;

use super::protocol::Request;
use window::{NOW, Window, pressed};

const ONE_THREE_LEFT: &str = include_str!("../../tests/samples/programs/wrong/one-three-left.cpp");
const STILL_NINE: &str = include_str!("../../tests/samples/homework/still-nine.c");
const ADDS: &str =
    "#include <stdio.h>\nint main(){int a,b;scanf(\"%d %d\",&a,&b);printf(\"sum %d\\n\",a+b);}\n";

#[test]
fn an_address_comes_back_as_it_was_given() {
    for address in [
        "explain=70",
        "explain=110&size=16&duplicate=77",
        "explain=43&at=20",
        "play&size=16&seed=21&at=5000000",
        "play&seed=2&order=fewest&numbers&at=40",
        "practice&seed=3",
        "practice&size=16&cell=110",
        "homework",
        "homework&size=9&check",
        "homework&step&at=500",
        "homework&step&tree=100-900&at=500",
        "play&tree&at=40",
        "homework&step&rerun=7&at=500",
        "replay=t.jsonl&at=30",
        "homework&run&lesson=homework",
    ] {
        let address = format!("{address}&lang=ja");
        assert_eq!(Window::open(&address).shown.address, address);
    }
}

#[test]
fn a_bad_address_says_what_is_wrong_with_it() {
    let long = format!("homework&code={}", "A".repeat(200_000));
    for (address, message) in [
        ("explain=81", "from 0 to 80"),
        ("explain=43&duplicate=43", "another cell than 43"),
        ("play&size=10", "one of 4, 9, 16, 25"),
        ("play&sede=1", "“sede” in the address"),
        ("play&at=99999", "35,277"),
        ("play&puzzle=123", "The puzzle"),
        ("homework&code=AAAA", "damaged"),
        ("homework&lines=9-3", "Lines: "),
        ("homework&draft=0001-ab", "not in this browser"),
        ("play&lesson=//elsewhere", "means nothing here"),
        (&long, "too large"),
    ] {
        Window::open(address).shows(message);
    }
}

#[test]
fn a_click_chooses_a_cell_and_the_next_plants_a_duplicate() {
    let mut window = Window::open("");
    assert_eq!(
        window.press("cell", "70").shown.address,
        "explain=70&lang=en"
    );
    assert_eq!(
        window.press("cell", "60").shown.address,
        "explain=70&duplicate=60&lang=en"
    );
    window.step("later", "compare").shows("a duplicate");
}

#[test]
fn a_link_that_says_run_plays_by_the_clock() {
    let mut window = Window::open("play&size=4&at=10&run");
    let mut now = NOW;
    while now < Duration::from_secs(2) {
        window.lab.tick(now);
        now += window.lab.wait(now).unwrap();
    }
    assert_eq!(window.lab.update().address, "play&size=4&at=13&lang=en");
}

#[test]
fn a_saved_trace_opens_again_at_the_same_frames() {
    let mut window = Window::open("play&size=4&at=30");
    let (live, bytes) = (
        window.text(),
        std::mem::take(&mut window.press("save-trace", "").shown.effects.bytes),
    );
    let sentence = live
        .split_once("Step 30")
        .unwrap()
        .1
        .chars()
        .take(200)
        .collect::<String>();
    window
        .drop_files(&[("t.jsonl", &bytes)])
        .step("typed", "３０")
        .shows(&sentence);
    let address = window.address();
    assert!(address.starts_with("replay=t.jsonl&id=") && address.ends_with("&at=30"));
    window
        .drop_files(&[("bad.jsonl", b"hello")])
        .shows("Make one with: “Save the trace”");
}

#[test]
fn a_planted_duplicate_is_marked_and_announced() {
    let mut window = Window::open("play");
    assert!(window.shown.html.contains(r##"href="#explain=43""##));
    window
        .go("explain")
        .press("cell", "70")
        .shows("Click another cell");
    assert!(!window.shown.html.contains("planted"));
    window
        .press("cell", "20")
        .shows("Cell 20 now holds the same value as cell 70");
    let (_, marked) = window
        .step("next", "")
        .shown
        .html
        .split_once("planted\">")
        .unwrap();
    assert!(
        marked.starts_with(r#"<button data-press="cell" value="20""#),
        "{marked}"
    );
}

#[test]
fn a_reload_never_shows_another_files_verdict_for_a_pupils() {
    let mut window = Window::open("homework");
    window.write(ADDS).drop_files(&[
        ("a.cpp", ONE_THREE_LEFT.as_bytes()),
        ("b.c", STILL_NINE.as_bytes()),
    ]);
    let first = window.press("pupil", "0").shown.address.clone();
    window
        .press("pupil", "1")
        .go(&first)
        .shows("a/a.cpp, as a whole program");
    let mut reloaded = window.reload();
    reloaded.shows("drop the files again");
    assert!(reloaded.editor.1 == ADDS && !reloaded.text().contains("as a whole program"));
}

#[test]
fn the_plot_is_finished_while_a_search_plays() {
    let mut window = Window::open("play&at=g=43,block&run");
    (0..100).for_each(|_| window.lab.tick(NOW));
    let html = window.lab.update().html;
    assert!(html.contains("stepper playing") && html.contains(r#"max="35277""#));
}

#[test]
fn nothing_that_is_loaded_takes_the_place_of_a_draft() {
    let link = Window::open("homework").write("int theirs;").link();
    let mut window = Window::open("homework");
    let mine = window.write("int mine;").editor.0.clone();
    assert_eq!(window.go(&link).editor.1, "int theirs;");
    assert!(
        window
            .press("starter", "whole")
            .editor
            .1
            .contains("int a[9][9];")
    );
    assert_eq!(
        window
            .drop_files(&[("mine.c", b"int dropped;\r\n")])
            .editor
            .1,
        "int dropped;\n"
    );
    assert_eq!(window.reload().editor.1, "int dropped;\n");
    assert_eq!(window.reload().press("turn", &mine).editor.1, "int mine;");
}

#[test]
fn one_click_leads_from_a_verdict_to_its_step_and_a_link_carries_both() {
    let mut window = Window::open("homework");
    window
        .write(ONE_THREE_LEFT)
        .press("check", "")
        .shows("wrong");
    let (text, marks) = (window.text(), window.shown.effects.marks.take().unwrap());
    let step = text
        .split_once("board at step ")
        .unwrap()
        .1
        .split(':')
        .next()
        .unwrap();
    let units: Vec<u16> = ONE_THREE_LEFT.encode_utf16().collect();
    let marked = String::from_utf16(&units[marks.slips[0].from..marks.slips[0].to]).unwrap();
    assert!(
        marked.starts_with("if (") && marked.contains("3*xs"),
        "{marked}"
    );

    let link = window
        .press("watch", "")
        .shows(&format!("Step {step}"))
        .link();
    assert_eq!(
        Window::open(&link).shows(&format!("Step {step}")).editor.1,
        ONE_THREE_LEFT
    );
    Window::open(&link[..link.len() - 30]).shows("damaged");
    window
        .press("check", "")
        .write("int changed;")
        .shows("have changed since");
}

#[test]
fn a_wrong_block_check_is_stepped_through_on_its_failing_case() {
    let mut window = Window::open("homework");
    window
        .write(STILL_NINE)
        .press("check", "")
        .shows("wrong")
        .press("watch", "")
        .shows("Only the block check is yours");
    assert!(
        window.shown.address.contains("&step&cell="),
        "{}",
        window.shown.address
    );
}

#[test]
fn a_slip_is_marked_where_the_editor_counts_it() {
    let mut window = Window::open("homework");
    let marks = window
        .write("// 𠮷\nint main() { return x; }")
        .send(Request::Lint)
        .shown
        .effects
        .marks
        .take()
        .unwrap();
    assert_eq!(
        (marks.length, marks.slips[0].from, marks.slips[0].to),
        (30, 26, 27)
    );
    assert!(
        window
            .write(ADDS)
            .send(Request::Lint)
            .shown
            .effects
            .marks
            .take()
            .unwrap()
            .slips
            .is_empty()
    );
}

#[test]
fn a_program_asks_for_its_input_and_the_draft_keeps_it() {
    let mut window = Window::open("homework");
    window
        .write(ADDS)
        .press("run", "")
        .shows("waits for input")
        .press("type", "40")
        .press("type", "3")
        .shows("sum 43");
    window
        .reload()
        .shows("sum 43")
        .press("input", "1 2")
        .press("run", "")
        .shows("sum 3");
}

#[test]
fn an_endless_program_is_stopped_by_the_button() {
    let mut window = Window::open("homework&max-steps=0");
    window.write("int main() { for (unsigned long long i = 0; ; i++); }");
    window.send(pressed("run", ""));
    (0..3).for_each(|_| window.lab.tick(NOW));
    assert!(window.lab.update().is_busy);
    window.press("stop", "").shows("Stopped after");
}

#[test]
fn a_folder_gives_the_table_of_its_sources() {
    let huge = vec![b' '; 3 << 20];
    let mut window = Window::open("");
    window.drop_files(&[
        ("class/b/mine.cpp", ONE_THREE_LEFT.as_bytes()),
        ("class/b/stdafx.cpp", b"#include \"stdafx.h\""),
        ("class/b/mine.sdf", &huge),
        (
            "class/a/<i>.c",
            include_bytes!("../../tests/samples/homework/visual-studio-sjis.cpp"),
        ),
        ("class/c.c", &huge),
    ]);
    window
        .shows("block check only")
        .shows("1 of 3 correct")
        .shows("the limit of 1,048,576 bytes");
    assert_eq!(window.press("pupil", "1").editor.1, ONE_THREE_LEFT);
    assert!(window.kept.is_empty(), "a pupil's file is not stored");
}

#[test]
fn a_page_names_its_own_controls_and_no_option() {
    let mut window = Window::open("homework");
    window
        .press("check", "")
        .shows("“Board” to 9×9")
        .write("")
        .press("check", "")
        .shows("“New starter”");
    window
        .write("void k() {}\nvoid f(int g) { if (a[y[g] / 4][0] == 1) h = 0; }")
        .press("check", "")
        .shows("“Lines”");
}

#[test]
fn refused_storage_is_said_and_the_work_goes_on() {
    let mut window = Window::open("homework");
    assert!(!window.text().contains("lost on a reload"));
    window
        .write(ADDS)
        .send(Request::NotKept { keys: Vec::new() })
        .press("input", "1 2")
        .press("run", "")
        .shows("lost on a reload")
        .shows("sum 3");
}

fn trace_of(address: &str) -> Vec<u8> {
    let mut window = Window::open(address);
    std::mem::take(&mut window.press("save-trace", "").shown.effects.bytes)
}

#[test]
fn two_traces_of_one_name_are_told_apart_and_a_reload_keeps_the_step() {
    let (small, large) = (trace_of("play&size=4"), trace_of("play"));
    let mut window = Window::open("play");
    window
        .drop_files(&[("t.jsonl", &small)])
        .step("typed", "30");
    let (first, first_text) = (window.address().to_owned(), window.text());
    window.drop_files(&[("t.jsonl", &large)]);
    assert_ne!(window.text(), first_text);
    assert_eq!(window.go(&first).text(), first_text);

    let mut reloaded = window.reload().reload();
    reloaded.shows("Open t.jsonl again");
    assert_eq!(reloaded.drop_files(&[("t.jsonl", &small)]).address(), first);
    // Another trace of that name does not take its step.
    assert!(
        window
            .reload()
            .drop_files(&[("t.jsonl", &large)])
            .address()
            .ends_with("at=1")
    );
    let mut released_link = Window::open("replay=t.jsonl&at=30");
    assert_eq!(
        released_link.drop_files(&[("t.jsonl", &small)]).address(),
        first
    );
}

#[test]
fn a_link_waits_for_the_end_of_a_jump() {
    let mut window = Window::open("play");
    let jump = serde_json::json!({ "do": "step", "go": "last" });
    window.send(serde_json::from_value(jump).unwrap());
    assert!(window.shown.is_busy);
    let shared = window.step("link", "").shown.effects.share.take().unwrap();
    assert_eq!(shared.address, "play&at=35277&lang=en");
}

#[test]
fn a_file_opens_in_the_room_that_it_belongs_to() {
    let trace = trace_of("play&size=4");
    let puzzle = include_bytes!("../../../lessons/puzzles/easy.txt");
    let files: [(&str, &[u8], &str); 7] = [
        ("t.txt", &trace, "replay=t.txt"),
        ("t.c", &trace, "replay=t.c"),
        ("easy.txt", puzzle, "play&puzzle="),
        ("easy.c", puzzle, "play&puzzle="),
        (
            "small.csv",
            b"1;0;0;0\n0;0;0;0\n0;0;0;0\n0;0;0;2\n",
            "play&puzzle=",
        ),
        ("check.txt", STILL_NINE.as_bytes(), "homework&draft="),
        ("empty.c", b"", "homework&draft="),
    ];
    for room in ["explain", "play", "practice", "homework"] {
        for (name, bytes, opens) in files {
            let mut window = Window::open(room);
            let address = window.drop_files(&[(name, bytes)]).address();
            assert!(address.starts_with(opens), "{name} on {room}: {address}");
        }
    }
    let mut window = Window::open("homework");
    window
        .drop_files(&[("short.txt", &puzzle[..40])])
        .shows("The puzzle, line");
    window
        .drop_files(&[("t.jsonl", &trace), ("easy.txt", puzzle)])
        .shows("drop it by itself");
}
