//! Whatever the text, the compiler and the machine give an answer, on a small stack.

use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::c::Slip;
use crate::c::compiler::compile;

/// Programs that run to their end on the input of `setting`.
const LONG_SAMPLES: [&str; 5] = [
    include_str!("../../tests/samples/c/runs/arithmetic.c"),
    include_str!("../../tests/samples/c/runs/control.c"),
    include_str!("../../tests/samples/c/runs/memory.c"),
    include_str!("../../tests/samples/c/runs/input.c"),
    include_str!("../../tests/samples/c/runs/streams.cpp"),
];

/// Every program in the folders of `tests/samples/c`.
static CASES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut cases = Vec::new();
    read_cases(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests/samples/c"),
        &mut cases,
    );
    cases.sort();
    cases
});

#[allow(clippy::disallowed_methods, reason = "a new case needs no new build")]
fn read_cases(folder: &Path, cases: &mut Vec<String>) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let ending = path.extension().unwrap_or_default();
        if path.is_dir() {
            read_cases(&path, cases);
        } else if matches!(ending.to_str(), Some("c" | "cpp" | "h")) {
            cases.push(String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned());
        }
    }
}

/// Hears everything, and looks at every variable.
struct Curious;

impl Observer for Curious {
    const MEMORY: bool = true;
    const STEPS: bool = true;
    const COMPARISONS: bool = true;

    fn write(&mut self, view: View, write: Write) {
        view.name_of(write.element);
    }

    fn step(&mut self, view: View, step: usize) {
        assert_eq!(view.program.steps[step].function, view.function());
        view.locals().into_iter().for_each(|id| _ = view.show(id));
    }
}

fn setting() -> Setting {
    Setting {
        input: include_bytes!("../../tests/samples/c/runs/input.in").into(),
        ..Setting::default()
    }
}

fn machine(source: &str) -> Machine {
    Machine::new(compile(source).unwrap(), &setting())
}

#[test]
fn depth_is_refused_before_a_small_stack_overflows() {
    let shapes = [
        ("return ", "(", "1", ")", ";"),
        ("return ", "!", "1", "", ";"),
        ("return ", "- ", "1", "", ";"),
        ("return ", "(int)", "1", "", ";"),
        ("return ", "h + ", "1", "", ";"),
        ("return ", "h ? 1 : ", "1", "", ";"),
        ("return ", "a[", "0", "]", ";"),
        ("return ", "f(", "0", ")", ";"),
        ("return ", "abs(", "0", ")", ";"),
        ("return ", "sizeof(int[", "1", "])", ";"),
        ("return ", "ID(", "0", ")", ";"),
        ("", "a[0] = ", "1", "", ";"),
        ("", "if (h) ", ";", "", ""),
        ("", "for (int i = 0; h;) ", ";", "", ""),
        ("", "do ", ";", " while (h);", ""),
        ("", "switch (h) case 0: ", ";", "", ""),
        ("", "{", "", "}", ""),
        ("int v = ", "{", "1", "}", ";"),
        ("int ", "*", "v", "", ";"),
        ("return ", "int{", "1", "}", ";"),
        ("return ", "(int){", "1", "}", ";"),
        ("", "struct { ", "int v;", " } s;", ""),
        ("", "std::vector<", "int", ">", " v;"),
        ("return ", "std::vector<int>(", "1", ")[0]", ";"),
        ("return ", "std::stoi(std::to_string(", "1", "))", ";"),
        ("return ", "std::make_pair(1, ", "1", ").second", ";"),
    ];
    let within_windows_stack = std::thread::Builder::new().stack_size(1 << 20).spawn(move || {
        for (before, open, middle, close, after) in shapes {
            let compiled = |depth| {
                let body = [before, &open.repeat(depth), middle, &close.repeat(depth), after].concat();
                compile(&format!("#define ID(x) x\nint a[1], h; int f(int x) {{ return x; }} int main() {{ {body} }}"))
            };
            assert!(compiled(30).is_ok(), "{open}");
            for depth in [55, 110, 117, 118, 119, 120, 990] {
                assert!(compiled(depth).err().is_none_or(|error| matches!(error.slip, Slip::TooDeep { .. })), "{open}");
            }
            let slip = compiled(5000).expect_err(open).slip;
            assert!(matches!(slip, Slip::TooDeep { .. } | Slip::MacroTooLarge { .. }), "{open}: {slip:?}");
        }
    });
    within_windows_stack.unwrap().join().unwrap();
}

#[test]
fn lambdas_inside_the_library_inside_lambdas_fit_a_small_stack() {
    let compiled = |depth: usize| {
        let (open, close) = ("std::count_if(a, a + 1, [](int) { return ", "; })");
        compile(&format!(
            "int a[1]; int main() {{ return {}0{}; }}",
            open.repeat(depth),
            close.repeat(depth)
        ))
    };
    let within_windows_stack = std::thread::Builder::new()
        .stack_size(1 << 20)
        .spawn(move || {
            assert!(compiled(8).is_ok());
            for depth in [30, 39, 120] {
                assert!(matches!(
                    compiled(depth).unwrap_err().slip,
                    Slip::TooDeep { .. }
                ));
            }
        });
    within_windows_stack.unwrap().join().unwrap();
}

#[test]
fn slices_and_clones_do_not_change_a_run() {
    for source in LONG_SAMPLES {
        let (mut whole, mut sliced) = (machine(source), machine(source));
        let end = whole.run(u64::MAX, &mut ());
        assert!(matches!(end, Stop::Exited(_)), "{end:?}");
        for step in 1..whole.steps() {
            assert_eq!(
                (sliced.run(1, &mut Curious), sliced.steps()),
                (Stop::OutOfFuel, step)
            );
            sliced = sliced.clone();
        }
        assert_eq!(
            (sliced.run(1, &mut Curious), sliced.world.output_length),
            (end, whole.world.output_length)
        );
        assert_eq!(sliced.memory, whole.memory);
    }
}

/// Words and single signs, so that most edits leave something that compiles.
fn pieces(source: &str) -> Vec<&str> {
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii();
    let lengths = source
        .as_bytes()
        .chunk_by(|&left, &right| is_word(left) && is_word(right))
        .map(<[u8]>::len);
    lengths
        .scan(source, |rest, length| {
            Some(std::mem::replace(rest, &rest[length..])).map(|all| &all[..length])
        })
        .collect()
}

proptest! {
    // Set PROPTEST_CASES for a longer search.
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(43), failure_persistence: None, ..Config::default() })]

    #[test]
    fn broken_text_is_run_or_refused_at_a_place_in_it(
        case in any::<prop::sample::Index>(),
        donor in any::<prop::sample::Index>(),
        edits in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut text = pieces(case.get::<String>(&CASES));
        let anything = pieces(donor.get::<String>(&CASES));
        for (at, other, how) in edits {
            let at = at.index(text.len());
            let is_alike = |piece: &&str| piece.starts_with(char::is_alphanumeric) == text[at].starts_with(char::is_alphanumeric);
            let alike: Vec<&str> = text.iter().copied().filter(is_alike).collect();
            match how % 8 {
                0 => text[at] = "",
                1 => text.insert(at, anything[other.index(anything.len())]),
                2 => text[at] = *other.get(&anything),
                3 => text[at] = *other.get(&["0", "(-1)", "2147483647", "(-9223372036854775807L - 1)", "1e300", "\"\"", "{}"]),
                _ => text[at] = *other.get(&alike),
            }
        }
        let source = text.concat();
        let span = match compile(&source) {
            Ok(program) => {
                let mut plain = Machine::new(program, &setting());
                let (fused_stop, stop) = (plain.clone().run(2000, &mut ()), plain.run(2000, &mut Curious));
                prop_assert_eq!(&fused_stop, &stop);
                if let Stop::Fault(fault) = stop { fault.span.start..fault.span.end } else { 0..0 }
            }
            Err(error) => error.span,
        };
        prop_assert!(source.get(span).is_some());
    }
}
