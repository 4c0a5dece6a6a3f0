//! What a block check may hold, and what it must not do.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::c::Slip;
use crate::search::sudoku::Board;
use crate::search::trace::FaultKind;

const ANSWER: &str = include_str!("../../tests/samples/homework/answer.c");
const WHOLE_PROGRAM: &str = include_str!("../../tests/samples/homework/Form1.h");

fn run(source: &str) -> Result<bool, FaultKind> {
    let fragment =
        compile(source, None, Size::NINE).unwrap_or_else(|error| panic!("{source}: {error:?}"));
    fragment
        .check
        .run(&Board::empty(Size::NINE), 43, &mut |_, _| {})
        .0
        .map_err(|fault| fault.kind)
}

fn refusal(source: &str) -> Refusal {
    compile(source, None, Size::NINE)
        .err()
        .unwrap_or_else(|| panic!("{source} is accepted"))
}

#[test]
fn statements_mean_what_they_mean_in_c() {
    // Each sets `i` to 7, and is asked for both answers.
    for source in [
        "#define B 1+2\ni = B * 3;",
        "i = 0; if (1) if (0) i = 1; else i = 7;",
        "i = 6; do i++; while (0);",
        "i = 4; for (j = 0; j < 5; j++) { if (j % 2) continue; i++; }",
        "i = 7; for (;;) { for (;;) goto out; } i = 0; out: ;",
        "int v = 7; { int v = 2; v++; } i = v;",
        "{ int h = 0; } i = 7 * h;",
        "i = 7;\n#if 0\n#if 1\n#endif\ni = 0;\n#endif\n",
        "i = 7; // a comment goes on \\\ni = 0;\n",
        "int a[9][9], x[81], y[81], g, n, h; i = x[g] * (y[g] + 5) / n;",
        "int seen[3] = {0}; switch (g) { case 43: seen[1] = 7; } i = seen[1];",
    ] {
        assert_eq!(
            [7, 8].map(|wanted| run(&format!("{source}\nh = i == {wanted};"))),
            [Ok(true), Ok(false)],
            "{source}"
        );
    }
}

#[test]
fn a_function_answers_with_its_result_or_with_h() {
    for function in [
        "bool fits(int cell) { if (cell == CELL) return true; return false; }",
        "int fits(int g) { return 5 * (g == CELL); }",
        "int h; void check(int g) { if (g == CELL) return; h = 0; }",
        "enum { WANTED = CELL }; void check(int g) { int h = g == WANTED; }",
    ] {
        assert_eq!(
            ["43", "44"].map(|cell| run(&function.replace("CELL", cell))),
            [Ok(true), Ok(false)],
            "{function}"
        );
    }
}

#[test]
fn what_c_leaves_undefined_is_a_named_fault() {
    let name = |name: &str| name.to_owned();
    for (source, fault) in [
        (
            "h = a[0][9];",
            FaultKind::OutOfBounds {
                name: name("a"),
                index: 9,
                length: 9,
            },
        ),
        (
            "h = x[-1];",
            FaultKind::OutOfBounds {
                name: name("x"),
                index: -1,
                length: 81,
            },
        ),
        ("h = k;", FaultKind::Unset { name: name("k") }),
        (
            "for (j = 0; j < 2; j++) { int v; if (j) h = v; v = 1; }",
            FaultKind::Unset { name: name("v") },
        ),
        ("h = 1 % (g - 43);", FaultKind::DivideByZero),
        ("h = 2147483647 + g;", FaultKind::Overflow),
        ("for (char c = 0; c < 256; c++);", FaultKind::Overflow),
        ("g++;", FaultKind::ReadOnly { name: name("g") }),
        (
            "void f(int cell) { cell++; }",
            FaultKind::ReadOnly { name: name("g") },
        ),
        (
            "if (y[g] = 4) h = 0;",
            FaultKind::ReadOnly { name: name("y") },
        ),
        ("while (h);", FaultKind::Endless),
        ("again: goto again;", FaultKind::Endless),
        (
            "int f(int g) { if (g == 0) return 1; }",
            FaultKind::NoReturn,
        ),
        ("int *p = 0; h = *p;", FaultKind::Other),
    ] {
        assert_eq!(run(source), Err(fault), "{source}");
    }
}

#[test]
fn a_slip_is_placed_in_the_learners_file() {
    for (source, line, text) in [
        ("h = 1;\nh = XS;", 2, "XS"),
        ("#define B 4\n\nreturn B > q;", 3, "q"),
        ("h = 0；", 1, "；"),
    ] {
        let Refusal::Code(error) = refusal(source) else {
            panic!("{source}")
        };
        assert_eq!((error.line, &source[error.span]), (line, text));
    }
    let Refusal::Code(error) = refusal(&ANSWER.replace("        }\n", "")) else {
        panic!()
    };
    assert_eq!(
        (error.line, error.slip),
        (6, Slip::Unclosed { bracket: '{' })
    );
}

#[test]
fn the_limits_are_exact() {
    let variables = |count| {
        (0..count)
            .map(|n| format!("int v{n} = 1;\n"))
            .collect::<String>()
    };
    assert_eq!(run(&variables(64)), Ok(true));
    assert!(matches!(
        refusal(&variables(65)),
        Refusal::Other(Reason::TooManyVariables { limit: 64 })
    ));
    let bytes = |count: usize| format!("h = 0{};\n", " ".repeat(count - 7));
    assert_eq!(run(&bytes(LONGEST_CHECK)), Ok(false));
    assert!(matches!(
        refusal(&bytes(LONGEST_CHECK + 1)),
        Refusal::Other(Reason::TooLong { .. })
    ));
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(43), failure_persistence: None, ..Config::default() })]

    #[test]
    fn broken_text_is_run_or_refused_at_a_place_in_it(
        whole in any::<bool>(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..40usize, "([-+*/%=<>!&|?:;,(){}\\[\\]#\"'\\\\\n　表]|int |if|else|do |for|goto |return |0|h|a){0,3}"), 1..4),
    ) {
        let mut text: Vec<char> = if whole { WHOLE_PROGRAM } else { ANSWER }.chars().collect();
        for (at, length, inserted) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + length * (length % 2)), inserted.chars());
        }
        let source: String = text.into_iter().chain(['\n']).collect();
        match compile(&source, None, Size::SIXTEEN) {
            Ok(fragment) => {
                let (ran, _) = fragment.check.run(&Board::empty(Size::SIXTEEN), 87, &mut |_, _| {});
                prop_assert!(ran.err().is_none_or(|fault| fault.line <= source.lines().count()));
            }
            Err(Refusal::Code(error)) => prop_assert!(source.get(error.span).is_some() && error.line <= source.lines().count()),
            Err(Refusal::Other(_)) => {}
        }
    }
}
