//! The tree of calls under a stepper, and a program's saved trace.

use regex_lite::Regex;

use super::window::Window;

/// The steps of the bar with this label, as its button sends them.
fn bar(window: &Window, label: &str) -> String {
    let button = format!(
        r#"title="{} [^>]* value="([^"]*)""#,
        regex_lite::escape(label)
    );
    let found = Regex::new(&button).unwrap().captures(&window.shown.html);
    found.unwrap_or_else(|| panic!("no bar {label}"))[1].into()
}

#[test]
fn a_click_on_a_bar_goes_there_and_a_second_zooms_to_it() {
    let mut window = Window::open("play");
    assert!(!window.shown.html.contains("class=\"bar\""));
    window.step("tree", "").idle().shows("all 35,277 steps");
    let steps = bar(&window, "f(13)");
    let first = steps.split('-').next().unwrap();
    window.step("call", &steps).shows("Zoom to it");
    assert_eq!(window.address(), format!("play&tree&at={first}"));
    window.step("call", &steps);
    assert_eq!(window.address(), format!("play&tree={steps}&at={first}"));
    assert_eq!(bar(window.reload().idle(), "f(13)"), steps);
    window.step("zoom", "all").idle().shows("all 35,277 steps");
    window.step("tree", "").idle();
    assert_eq!(window.address(), format!("play&at={first}"));
}

#[test]
fn a_link_to_steps_that_are_not_there_shows_those_that_are() {
    Window::open("play&tree=35000-99999999")
        .idle()
        .shows("all 35,277 steps");
    Window::open("play&tree=40000-40009")
        .idle()
        .shows("steps 35,268 to 35,277");
    let mut window = Window::open("play&tree=100-199&at=150");
    window.step("typed", "1000").idle();
    window.shows("steps 950 to 1,049");
    Window::open("play&tree=9-3").idle().shows("tree=100-500");
}

#[test]
fn a_programs_saved_trace_has_its_frames_and_its_tree() {
    let mut window = Window::open("homework");
    window.write("int a[3];\nvoid f(int g) {\n  if (g == 3) return;\n  for (a[g] = 0; a[g] < 2; a[g]++) f(g + 1);\n}\nint main() { f(0); }\n");
    window
        .press("step", "")
        .step("typed", "20")
        .step("tree", "")
        .idle();
    let stepper = |window: &Window| {
        let text = window.text();
        text[text.find("Step 20").unwrap()..].to_owned()
    };
    let live = stepper(&window);
    assert!(live.contains("f(2) after a[1] = 1"));
    let effects = &mut window.press("save-steps", "").shown.effects;
    assert_eq!(effects.download.as_deref(), Some("mine.jsonl"));
    let bytes = std::mem::take(&mut effects.bytes);
    window.drop_files(&[("mine.jsonl", &bytes)]);
    window.step("typed", "20").step("tree", "").idle();
    assert!(window.address().starts_with("replay=mine.jsonl"));
    assert_eq!(stepper(&window), live);
}
