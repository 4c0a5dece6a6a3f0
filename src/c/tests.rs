//! The C that is accepted, what it computes, and what is refused.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::sudoku::Board;
use crate::trace::FaultKind;

const ANSWER: &str = include_str!("../tests/samples/homework/answer.c");
const WHOLE_PROGRAM: &str = include_str!("../tests/samples/homework/Form1.h");

fn run(source: &str) -> Result<bool, FaultKind> {
    let compiled = compile(source, None, Size::NINE).unwrap_or_else(|error| panic!("{source}: {error:?}"));
    Machine::new(&compiled.program, &Board::empty(Size::NINE), 43, &mut |_, _| {}).run().map_err(|fault| fault.kind)
}

fn slip(source: &str) -> Slip {
    compile(source, None, Size::NINE).expect_err(source).slip
}

#[test]
fn expressions_mean_what_they_mean_in_c() {
    for (expression, value) in [
        ("1 + 2 * 3 - 4 / 3", 6),
        ("-7 / 2", -3),
        ("-7 % 2", -1),
        ("10 - 3 - 2", 5),
        ("3 > 2 > 1", 0),
        ("1 || 0 && 0", 1),
        ("0 && 1 / 0", 0),
        ("1 || 1 / 0", 1),
        ("0 ? 1 : 0 ? 2 : 3", 3),
        ("(i = 2, i += 3, i++, i)", 6),
        ("(i = j = 4, --i * j--)", 12),
        ("!5 + !0", 1),
        ("6 & 3 == 3", 0),
        ("1 << 2 + 1", 8),
        ("010 + 0x10", 24),
        ("x[g] * 10 + y[g] + n", 83),
        ("(bool)7 + true", 2),
    ] {
        assert_eq!(run(&format!("h = ({expression}) == {value};")), Ok(true), "{expression}");
        assert_eq!(run(&format!("h = ({expression}) == {value} + 1;")), Ok(false), "{expression}");
    }
}

#[test]
fn statements_mean_what_they_mean_in_c() {
    for source in [
        "#define B 1+2\nh = B * 3 == 7;",
        "h = 0; if (1) if (0) h = 0; else h = 1;",
        "k = 0; do k++; while (0); h = k == 1;",
        "k = 0; for (j = 0; j < 5; j++) { if (j % 2) continue; k++; } h = k == 3;",
        "for (;;) { for (;;) goto out; } h = 0; out: ;",
        "int v = 1; { int v = 2; v++; } h = v == 1;",
        "{ int h = 0; }",
        "#if 0\n#if 1\n#endif\nh = 0;\n#endif\nk = 1;",
        "// a comment goes on \\\nh = 0;\nk = 1;",
        "bool fits(int cell) { if (cell == 43) return true; return false; }",
        "int h; void check(int g) { if (g == 43) return; h = 0; }",
    ] {
        assert_eq!(run(source), Ok(true), "{source}");
    }
}

#[test]
fn what_c_leaves_undefined_is_a_named_fault() {
    let name = |name: &str| name.to_owned();
    for (source, fault) in [
        ("h = a[0][9];", FaultKind::OutOfBounds { name: name("a"), index: 9, length: 9 }),
        ("h = x[-1];", FaultKind::OutOfBounds { name: name("x"), index: -1, length: 81 }),
        ("h = k;", FaultKind::Unset { name: name("k") }),
        ("for (j = 0; j < 2; j++) { int v; if (j) h = v; v = 1; }", FaultKind::Unset { name: name("v") }),
        ("h = 1 % (g - 43);", FaultKind::DivideByZero),
        ("h = 2147483647 + g;", FaultKind::Overflow),
        ("for (char c = 0; c < 256; c++);", FaultKind::Overflow),
        ("g++;", FaultKind::ReadOnly { name: name("g") }),
        ("if (y[g] = 4) h = 0;", FaultKind::ReadOnly { name: name("y") }),
        ("while (h);", FaultKind::Endless),
        ("int f(int g) { if (g == 0) return 1; }", FaultKind::NoReturn),
    ] {
        assert_eq!(run(source), Err(fault), "{source}");
    }
}

#[test]
fn c_that_is_not_supported_is_named_as_such() {
    for (source, expected) in [
        ("switch (g) { case 1: h = 0; }", Feature::Keyword),
        ("unsigned u = 0;", Feature::Type),
        ("h = 1.5;", Feature::Type),
        ("printf(\"%d\", g);", Feature::Call),
        ("int *p;", Feature::Pointer),
        ("int seen[10];", Feature::Array),
        ("#define AT(r) a[r][0]\nh = AT(0);", Feature::Preprocessor),
        ("#ifdef OLD\nh = 0;\n#endif", Feature::Preprocessor),
        ("again: h = 0; goto again;", Feature::Goto),
        ("int f(int row, int column) { return 1; }", Feature::Parameters),
    ] {
        assert!(
            matches!(slip(source), Slip::Unsupported { feature, .. } if feature == expected),
            "{source}: {:?}",
            slip(source)
        );
    }
}

#[test]
fn beginners_slips_are_recognised() {
    let similar = |name: &str, similar: &str| Slip::UnknownName { name: name.into(), similar: Some(similar.into()) };
    assert_eq!(slip("h = 0；"), Slip::FullWidth { found: '；', meant: ';' });
    assert_eq!(slip("if （h) h = 0;"), Slip::FullWidth { found: '（', meant: '(' });
    assert_eq!(slip("for (;;) braek;"), similar("braek", "break"));
    assert_eq!(slip("h = XS;"), similar("XS", "xs"));
    assert_eq!(slip("for (k = 0, k < 4, k++);"), Slip::ForNeedsSemicolons);
    assert_eq!(slip("if (g =< 3);"), Slip::Backwards { meant: "<=".into() });
    assert_eq!(slip("#define B 4;\nh = B;"), Slip::SemicolonInDefine);
    assert_eq!(slip("h = 4ys;"), Slip::BadNumber);
    assert_eq!(slip("for (;;); break;"), Slip::OutsideLoop { keyword: "break" });
    assert_eq!(slip("k = k++;"), Slip::ChangedTwice { name: "k".into() });
    assert_eq!(slip("const int b = 4; b = 3;"), Slip::Constant { name: "b".into() });
    assert_eq!(slip("/* h = 0;"), Slip::UnclosedComment);
}

#[test]
fn an_unclosed_brace_is_found_by_its_indentation() {
    let error = compile(&ANSWER.replace("        }\n", ""), None, Size::SIXTEEN).unwrap_err();
    assert_eq!((error.line, error.slip), (6, Slip::Unclosed { bracket: '{' }));
}

#[test]
fn depth_is_refused_before_a_small_stack_overflows() {
    let doubling: String = (1..40).map(|n| format!("#define M{n} M{0} M{0}\n", n - 1)).collect();
    let sources = [
        format!("h = {}1{};", "(".repeat(5000), ")".repeat(5000)),
        format!("h = {}1;", "!".repeat(5000)),
        format!("h = {}1;", "1+".repeat(5000)),
        format!("{}1;", "h=".repeat(5000)),
        format!("{};", "if(h)".repeat(5000)),
        format!("{doubling}M39"),
    ];
    let within_windows_stack = std::thread::Builder::new().stack_size(1 << 20).spawn(move || {
        assert_eq!(run(&format!("h = {}1{};", "(".repeat(115), ")".repeat(115))), Ok(true));
        for source in sources {
            assert!(matches!(slip(&source), Slip::TooDeep { .. }), "{}", &source[..30]);
        }
    });
    within_windows_stack.unwrap().join().unwrap();
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(43), failure_persistence: None, ..Config::default() })]

    #[test]
    fn broken_text_is_run_or_refused_at_a_place_in_it(
        whole in any::<bool>(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..40usize, "([-+*/%=<>!&|?:;,(){}\\[\\]#\"'\\\\\n　表]|int |if|else|do |for|goto |0|h|a){0,3}"), 1..4),
    ) {
        let mut text: Vec<char> = if whole { WHOLE_PROGRAM } else { ANSWER }.chars().collect();
        for (at, length, inserted) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + length * (length % 2)), inserted.chars());
        }
        let source: String = text.into_iter().chain(['\n']).collect();
        match compile(&source, None, Size::SIXTEEN) {
            Ok(compiled) => {
                let ran = Machine::new(&compiled.program, &Board::empty(Size::SIXTEEN), 87, &mut |_, _| {}).run();
                prop_assert!(ran.err().is_none_or(|fault| fault.line <= source.lines().count()));
            }
            Err(error) => prop_assert!(source.get(error.span).is_some() && error.line <= source.lines().count()),
        }
    }
}
