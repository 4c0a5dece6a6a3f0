//! Files of each released format version. They are never edited, and must open whole for ever.

use sudoku_trace::Trace;

use crate::support::*;

#[test]
fn version_1_traces_open_whole() {
    for (file, steps, status) in [
        ("solved", 417, "This is solution 1"),
        ("middle", 30, "as asked"),
        ("fewest", 60, "as asked"),
        ("code", 53, "before it has a value"),
    ] {
        let path = format!("frozen/trace-1-{file}.jsonl");
        let replayed = run(&format!("replay {path} --brief"));
        let replayed = if file == "solved" {
            replayed.prints(status)
        } else {
            replayed.notes(status)
        };
        assert_eq!(replayed.ok().lines().count(), steps, "{file}");
        let mut trace = Trace::new(std::fs::File::open(sample(&path)).unwrap()).unwrap();
        assert_eq!(trace.by_ref().map(Result::unwrap).count(), steps);
        assert!(trace.outcome().is_some());
    }
}

#[test]
fn version_2_traces_open_whole() {
    for (file, steps, ending) in [
        ("middle", 120, "as asked"),
        ("fault", 12, "Line 5: a[3] is outside the array"),
    ] {
        let path = format!("frozen/trace-2-{file}.jsonl");
        assert_eq!(
            run(&format!("replay {path} --brief"))
                .notes(ending)
                .ok()
                .lines()
                .count(),
            steps,
            "{file}"
        );
        let refusal = Trace::new(std::fs::File::open(sample(&path)).unwrap())
            .err()
            .unwrap();
        assert!(refusal.to_string().contains("a whole program"));
    }
    run("replay frozen/trace-2-middle.jsonl --at backtrack")
        .prints("1番目: 1 2 …")
        .prints("has been given up");
}

#[test]
fn a_version_3_trace_opens_whole() {
    let replay = |options: &str| run(&format!("replay frozen/trace-3-heap.jsonl {options}"));
    assert_eq!(
        replay("--brief").notes("has ended").ok().lines().count(),
        64
    );
    snapshot(
        "frozen-trace-3",
        &replay("--at if=list->next->v==2 --show path").ok(),
    );
}

#[test]
fn a_version_1_lesson_opens_whole() {
    snapshot("frozen-lesson-1", &run("lesson frozen/lesson-1.md").ok());
}
