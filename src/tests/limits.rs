//! The limits on input that the manual states, each at its boundary and one past it.

use crate::support::*;

const MIB: usize = 1 << 20;

/// `within` is read, and `past` is refused with the limit.
#[track_caller]
fn is_exact(arguments: &str, [within, past]: [String; 2], refusal: &str) {
    feed(arguments, within).ends(0);
    feed(arguments, past).ends(2).says(refusal);
}

/// `text` and spaces, of `bytes` in all.
fn padded(text: &str, bytes: usize) -> String {
    text.to_owned() + &" ".repeat(bytes - text.len())
}

#[test]
fn a_line_of_a_puzzle_file_may_have_8_mib() {
    let files =
        [8 * MIB, 8 * MIB + 1].map(|bytes| padded(&format!("{PUZZLE_A} #"), bytes) + "\r\n");
    is_exact("solve -", files, "limit of 8,388,608 bytes");
}

#[test]
fn a_line_of_a_trace_may_have_2_mib() {
    let trace = run("record --size 4").ok();
    let (header, events) = trace.split_once('\n').unwrap();
    let files =
        [2 * MIB, 2 * MIB + 1].map(|bytes| format!("{}\r\n{events}", padded(header, bytes)));
    is_exact("replay - --at 1", files, "limit of 2,097,152 bytes");
}

#[test]
fn a_trace_may_have_10_000_blank_lines_together() {
    let trace = run("record --size 4").ok();
    is_exact(
        "replay - --at 1",
        [10_000, 10_001].map(|lines| "\n".repeat(lines) + &trace),
        "not a trace",
    );
}

#[test]
fn a_lesson_may_have_1_mib_with_or_without_a_last_line_end() {
    for end in ["", "\n"] {
        let files =
            [MIB, MIB + 1].map(|bytes| padded("# Title\n\nText.\n", bytes - end.len()) + end);
        is_exact("lesson - --check", files, "limit of 1,048,576 bytes");
    }
}

#[test]
fn a_lesson_may_have_500_directives() {
    is_exact(
        "lesson - --check",
        [500, 501].map(|count| "`=tries size=4` ".repeat(count)),
        "may have 500 directives",
    );
}

#[test]
fn a_run_in_a_lesson_may_have_5_000_steps() {
    is_exact(
        "lesson - --check",
        [5_000, 5_001].map(|last| format!("::run from=1 to={last}\n")),
        "5,000",
    );
}

#[test]
fn a_directive_may_search_5_000_000_steps_and_a_count_fifty_times_that() {
    let search = "size=16 seed=21";
    let runs = [5_000_000, 5_000_001].map(|step| format!("::run {search} from={step} to={step}\n"));
    is_exact("lesson - --check", runs, "search");
    is_exact(
        "lesson - --check",
        [250_000_000, 250_000_001].map(|limit| format!("`=tries {search} limit={limit}`")),
        "search",
    );
}
