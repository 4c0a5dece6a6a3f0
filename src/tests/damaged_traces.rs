//! Traces that were cut, damaged or saved again.

use proptest::prelude::*;

use crate::support::*;

fn trace() -> String {
    run("record --size 4").ok()
}

#[test]
fn a_cut_trace_replays_up_to_its_last_whole_event() {
    let whole = trace();
    let line_12 = whole.match_indices('\n').nth(10).unwrap().0 + 1;
    let half_a_character = |mut bytes: Vec<u8>| bytes.pop().map(|_| bytes).unwrap();
    let cuts = [
        whole[..line_12].into(),
        whole[..line_12 + 25].into(),
        format!("{}\r\n", &whole[..line_12 + 25]).into(),
        half_a_character(utf16(&whole[..line_12 + 12])),
    ];
    for cut in cuts {
        assert_eq!(
            feed("replay - --brief", cut)
                .notes("cut off after step 10")
                .ok()
                .lines()
                .count(),
            10
        );
    }
}

#[test]
fn a_trace_saved_again_reads_like_the_original() {
    let (original, expected) = (trace(), feed("replay - --brief", trace()).ok());
    let crlf = original.replace('\n', "\r\n");
    let with_new_fields = original.replace("{\"", "{\"later\":[{}],\"");
    for saved in [
        format!("\u{FEFF}{original}").into(),
        utf16(&crlf),
        crlf.into(),
        with_new_fields.into(),
        original.replace('\n', "\n\n").into_bytes(),
    ] {
        assert_eq!(feed("replay - --brief", saved).ok(), expected);
    }
}

#[test]
fn damage_is_named_with_its_file_and_line() {
    let whole = trace();
    let damaged = |old: &str, new: &str| whole.replacen(old, new, 1);
    for (text, message) in [
        (
            damaged("\"step\":3,", "\"step\":3,,"),
            "line 4: this is not the JSON of an event",
        ),
        (
            damaged("\"holds\":true}", "\"holds\":tr"),
            "line 4: this is not the JSON of an event",
        ),
        (
            damaged("\"g\":0", "\"g\":16"),
            "line 2: cell 16 is off the 4×4 board",
        ),
        (
            damaged("\"step\":3,", "\"step\":5,"),
            "line 4: step 5 is out of order",
        ),
        (
            damaged("\"value\":1", "\"value\":5"),
            "line 2: the field \"value\"",
        ),
        (damaged("\"j\":0", "\"j\":-7"), "line 4: the field \"j\""),
        (
            damaged("\"equal\":true", "\"equal\":false"),
            "line 11: this event cannot follow",
        ),
        (
            damaged("\"tries\":40", "\"tries\":41"),
            "line 426: the footer does not agree",
        ),
        (
            damaged("\"version\":1", "\"version\":4"),
            "line 1: this trace has format version 4",
        ),
        (
            damaged("\"size\":4", "\"size\":6"),
            "line 1: the field \"size\"",
        ),
        (whole.repeat(2), "line 427: there is more after"),
        (
            damaged("\n", &format!("\n{}", "x".repeat(3 << 20))),
            "line 2: the line is longer than the limit",
        ),
        (PUZZLE_A.into(), "line 1: this is not a trace"),
        ("\0\0\0".into(), "line 1: this is not a text file"),
        (String::new(), "line 1: this is not a trace"),
    ] {
        Folder::new()
            .with("t.jsonl", text)
            .run("replay t.jsonl --brief")
            .ends(2)
            .says(&format!("t.jsonl, {message}"));
    }
}

#[test]
fn text_from_a_trace_never_reaches_the_terminal_as_control_codes() {
    let with_code = feed(
        "record --size 4 --to 9 --code -",
        "for (j = 0; j < 1; j++); // \u{1b}]0;title\u{7}\u{9b}\u{202e}\n",
    )
    .ok();
    assert!(with_code.is_ascii());
    for text in [
        with_code,
        trace().replacen("\"try\"", "\"\\u001b]0;title\"", 1),
    ] {
        let ran = feed("replay -", text).says("\\u{1b}]0;title");
        assert!(!(ran.out + &ran.err).contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']));
    }
}

#[test]
fn any_number_changed_in_a_trace_is_drawn_or_refused_without_a_panic() {
    let traces = [
        "--from 730 --to 745",
        "--size 4 --code homework/answer.c --from 2 --to 9",
        "--size 4 --order fewest --to 12",
    ];
    let traces = traces.map(|options| run(&format!("record {options}")).out);
    let numbers = prop::sample::select(vec![
        "0",
        "3",
        "9",
        "16",
        "81",
        "-1",
        "70000",
        "2147483647",
        "18446744073709551615",
    ]);
    let traces = prop::sample::select(traces.to_vec());
    proptest!(seeded(150), |(trace in traces, at: prop::sample::Index, number in numbers)| {
        let mut digits: Vec<usize> = trace.match_indices(':').map(|(at, _)| at + 1).collect();
        digits.retain(|&at| trace.as_bytes()[at].is_ascii_digit());
        let start = *at.get(&digits);
        let end = start + trace[start..].find(|c: char| !c.is_ascii_digit()).unwrap();
        let ran = feed("replay -", format!("{}{number}{}", &trace[..start], &trace[end..]));
        let is_refused_at_a_line = ran.status == 2 && ran.err.contains(", line ");
        prop_assert!(ran.status == 0 || is_refused_at_a_line, "{}", ran.err);
    });
}
