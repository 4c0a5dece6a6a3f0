//! Stepping through a program's data in the lab.

use regex_lite::Regex;

use super::window::Window;

const QUEENS: &str = include_str!("../../tests/samples/searches/queens-in-rows.c");

fn queens(words: &str) -> Window {
    let mut window = Window::open("homework");
    window.write(QUEENS).go(&format!("homework&step&{words}"));
    window
}

/// The value of the first button after `before`.
fn button_after(before: &str, window: &Window) -> String {
    let pattern = Regex::new(&format!(r#"{before}<button data-go="who" value="([^"]*)""#)).unwrap();
    pattern.captures(&window.shown.html).unwrap()[1].into()
}

#[test]
fn a_click_on_a_value_goes_to_its_write_and_back_returns() {
    let mut window = queens("at=line=8,if=r==2%20%26%26%20c==2");
    let (asked, value) = (
        window.address().to_owned(),
        button_after(r#"<td class="comparing">"#, &window),
    );
    window
        .step("who", &value)
        .shows("The last write of col[2]")
        .shows("Return to step");
    assert_eq!(button_after(r#"<td class="current">"#, &window)[..1], *"e");
    window.step("return", "");
    assert_eq!(window.address(), asked);
    window.step("who", &value).go(&asked);
    assert!(!window.text().contains("Return to step"));
}

#[test]
fn the_address_keeps_what_is_pinned_hidden_and_stopped_at() {
    let mut window = queens("show=pos,count&hide=up&at=1");
    window.shows("Not shown: up");
    window
        .step("breakpoint", "12")
        .step("hide", "down")
        .step("pin", "pos");
    assert!(
        window
            .address()
            .ends_with("&step&show=count&hide=up&hide=down&break=12&at=1"),
        "{}",
        window.address()
    );
    let mut window = window.reload();
    window
        .step("play", "")
        .shows("col[3] is now 0.")
        .step("play", "")
        .shows("col[7] is now 0.");
    window.step("reverse", "").shows("col[3] is now 0.");
    queens("show=nothing").shows("no variable 'nothing'");
    queens("at=changed=nothing").shows("no variable 'nothing'");
    queens("break=x").shows("break=x will not do");
}

#[test]
fn a_program_with_no_board_has_a_debuggers_buttons_and_no_others() {
    let mut window = queens("at=call=place,depth=3");
    assert!(
        !window.shown.html.contains(r#"data-go="later""#)
            && !window.text().contains("Cell numbers")
    );
    window
        .step("variables", "2")
        .shows("place(0), which waits at line 11");
    window.step("over", "later").shows("col[0] is now 0.");
    window.step("out", "earlier").shows("Call place(0).");
}
