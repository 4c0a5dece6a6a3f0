//! The lab without a browser: requests in, updates out.

use std::collections::BTreeMap;
use std::time::Duration;

use regex_lite::Regex;
use serde_json::json;

use super::lab::{Lab, bytes_wanted};
use super::protocol::{Dropped, Request, Startup, Update};

const ONE_THREE_LEFT: &str = include_str!("../tests/samples/programs/wrong/one-three-left.cpp");
const STILL_NINE: &str = include_str!("../tests/samples/homework/still-nine.c");
const ADDS: &str =
    "#include <stdio.h>\nint main(){int a,b;scanf(\"%d %d\",&a,&b);printf(\"sum %d\\n\",a+b);}\n";
const NOW: Duration = Duration::ZERO;

/// A window of a browser, with what that has stored.
struct Window {
    lab: Lab,
    kept: BTreeMap<String, String>,
    shown: Update,
    /// The id and the text of what is in the editor.
    editor: (String, String),
}

#[track_caller]
fn pressed(button: &str, value: &str) -> Request {
    let request = json!({ "do": "press", "button": button, "value": value });
    serde_json::from_value(request).unwrap_or_else(|_| panic!("no press {button}={value}"))
}

/// Every view that a test comes by is held to this.
fn assert_buttons_are_known(html: &str) {
    let button = Regex::new(r#"data-(?:press|field)="([^"]*)"(?: value="([^"]*)")?"#).unwrap();
    for found in button.captures_iter(html) {
        pressed(&found[1], found.get(2).map_or("", |value| value.as_str()));
    }
}

impl Window {
    fn open(address: &str) -> Self {
        Self::with(BTreeMap::new(), address)
    }

    fn with(kept: BTreeMap<String, String>, address: &str) -> Self {
        let random = kept.len() as u32 * 100;
        let mut lab = Lab::new(
            Startup {
                address: address.into(),
                kept: Some(kept.clone()),
                random,
                ..Startup::default()
            },
            NOW,
        );
        let mut window = Self {
            shown: lab.update(),
            lab,
            kept,
            editor: Default::default(),
        };
        window.settle();
        window
    }

    fn reload(&self) -> Self {
        Self::with(self.kept.clone(), &self.shown.address)
    }

    fn settle(&mut self) -> &mut Self {
        loop {
            for (key, value) in self.shown.effects.keep.drain(..) {
                _ = if let Some(value) = value {
                    self.kept.insert(key, value)
                } else {
                    self.kept.remove(&key)
                };
            }
            if let Some(draft) = self.shown.effects.draft.take() {
                self.editor = (draft.id, draft.text);
            }
            if !self.shown.is_busy {
                assert_buttons_are_known(&self.shown.html);
                return self;
            }
            self.lab.tick(NOW);
            self.shown = self.lab.update();
        }
    }

    fn send(&mut self, request: Request) -> &mut Self {
        self.lab.request(request, NOW);
        self.shown = self.lab.update();
        self
    }

    fn go(&mut self, address: &str) -> &mut Self {
        self.send(Request::Open {
            address: address.into(),
        })
        .settle()
    }

    fn press(&mut self, button: &str, value: &str) -> &mut Self {
        self.send(pressed(button, value)).settle()
    }

    fn step(&mut self, go: &str, value: &str) -> &mut Self {
        let request = json!({ "do": "step", "go": go, "value": value });
        self.send(serde_json::from_value(request).unwrap()).settle()
    }

    fn write(&mut self, text: &str) -> &mut Self {
        self.editor.1 = text.into();
        self.send(Request::Edit {
            draft: self.editor.0.clone(),
            text: text.into(),
        })
        .settle()
    }

    fn drop_files(&mut self, files: &[(&str, &[u8])]) -> &mut Self {
        let read = |&(name, bytes): &(&str, &[u8])| {
            let wanted = bytes_wanted(name, files.len() == 1);
            Dropped {
                name: name.into(),
                bytes: Some(bytes[..wanted.min(bytes.len())].into()),
                is_cut: bytes.len() > wanted,
            }
        };
        self.lab.open_files(files.iter().map(read).collect(), NOW);
        self.shown = self.lab.update();
        self.settle()
    }

    fn link(&mut self) -> String {
        self.press("share", "").shown.effects.share.take().unwrap()
    }

    fn text(&self) -> String {
        self.shown
            .html
            .split('<')
            .filter_map(|part| Some(part.split_once('>')?.1))
            .collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.text().contains(text),
            "no {text:?} in: {}",
            self.text()
        );
        self
    }
}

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
    assert_eq!(window.shown.address, "replay=t.jsonl&at=30&lang=en");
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
        .shows("a.cpp, as a whole program");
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
            include_bytes!("../tests/samples/homework/visual-studio-sjis.cpp"),
        ),
        ("class/c.c", &huge),
    ]);
    window
        .shows("class/a/&lt;i&gt;.c")
        .shows("1 of 3 correct")
        .shows("larger than");
    assert_eq!(window.press("pupil", "1").editor.1, ONE_THREE_LEFT);
    assert!(window.kept.is_empty(), "a pupil's file is not stored");
}

#[test]
fn a_page_names_its_own_controls_and_no_option() {
    let mut window = Window::open("homework");
    window
        .press("check", "")
        .shows("“Board” 9")
        .write("")
        .press("check", "")
        .shows("“New starter”");
    window
        .write("void g() {}\nvoid k() {}")
        .press("check", "")
        .shows("“Lines”");
}

#[test]
fn refused_storage_is_said_and_the_work_goes_on() {
    let mut window = Window::open("homework");
    assert!(!window.text().contains("lost on a reload"));
    window
        .write(ADDS)
        .send(Request::NotKept)
        .press("input", "1 2")
        .press("run", "")
        .shows("lost on a reload")
        .shows("sum 3");
}
