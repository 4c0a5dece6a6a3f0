//! `run` prints what gcc's build prints: for the samples, and for seeded generated programs.
//!
//! The samples rest on gcc's order of evaluation and on glibc, so they are compared only on Linux:
//! on macOS even `gcc` is clang. Their snapshots hold everywhere.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::*;

/// Linked with gcc's build: our `rand` and `time`, and a `system` that does nothing.
const LIBRARY: &str = "static unsigned state = 1;
void srand(unsigned seed) { state = seed; }
int rand(void) { return (state = state * 214013 + 2531011) >> 16 & 32767; }
long time(long *now) { return now ? *now = 1 : 1; }
int system(const char *command) { return 0; }";

/// What the program prints, once gcc has built it.
fn output_of_gcc(program: &Path, input: &[u8]) -> String {
    let folder = built_by_gcc(&[program.into()]);
    finish(&mut Command::new(folder.path("built")), input).out
}

/// A new folder, with the program `built` in it.
pub fn built_by_gcc(sources: &[PathBuf]) -> Folder {
    let folder = Folder::new().with("library.c", LIBRARY);
    let is_c = sources[0].extension().is_some_and(|ending| ending == "c");
    let mut compiler = Command::new(if is_c { "gcc" } else { "g++" });
    if is_c {
        // gcc 15 would otherwise take C23, which has no old-style definitions.
        compiler.arg("-std=gnu17");
    }
    compiler.args(["-w", "-fsigned-char"]).args(sources);
    compiler.args(["-xc", "library.c", "-o", "built", "-lm"]);
    finish(compiler.current_dir(folder.path(".")), b"").ok();
    folder
}

pub fn assert_same_output(name: &str, source: &str, input: &[u8]) {
    let folder = Folder::new().with(name, source);
    let theirs = output_of_gcc(&folder.path(name), input);
    assert!(!theirs.is_empty(), "{name} printed nothing");
    let ours = folder.feed(&format!("run {name}"), input).ok();
    assert_same_lines(&ours, &theirs, source);
}

fn assert_same_lines(ours: &str, theirs: &str, program: &str) {
    for (number, (ours, theirs)) in (1..).zip(ours.lines().zip(theirs.lines())) {
        assert_eq!(ours, theirs, "line {number} of the output of\n{program}");
    }
    assert_eq!(ours, theirs, "{program}");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs gcc and glibc")]
fn the_programs_that_run_print_the_same() {
    for_each_case("c/runs", |case| {
        let theirs = output_of_gcc(&case.path, &case.input());
        assert_same_lines(&case.run("run").ok(), &theirs, case.name());
    });
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs gcc and glibc")]
fn solvers_and_generators_in_many_styles_print_the_same() {
    let in_rows = |cell: &str, blank: &str| -> String {
        let row = |y: usize| {
            PUZZLE_A[9 * y..][..9]
                .replace("", cell)
                .trim()
                .replace('0', blank)
                + "\n"
        };
        (0..9).map(row).collect()
    };
    let (line, dotted, spaced) = (format!("{PUZZLE_A}\n"), in_rows("", "."), in_rows(" ", "0"));
    for (name, input) in [
        ("old-style.c", &*dotted),
        ("one-based.c", &spaced),
        ("candidates.c", &line),
        ("links.c", &line),
        ("layers.c", &spaced),
        ("tables.cpp", &dotted),
        ("digging.cpp", ""),
        ("letters.cpp", ""),
        ("../four.c", ""),
    ] {
        let path = sample("c/solvers").join(name);
        let source = std::fs::read_to_string(&path).unwrap();
        assert_same_output(file_name(&path), &source, input.as_bytes());
    }
}

/// Set `C_PROGRAMS` to try more of them.
#[test]
fn generated_programs_print_the_same() {
    for seed in 1..=std::env::var("C_PROGRAMS").map_or(3, |count| count.parse().unwrap()) {
        assert_same_output(
            "generated.c",
            &Generator {
                state: seed,
                depth: 0,
            }
            .program(),
            b"",
        );
    }
}

const TYPES: [&str; 9] = [
    "_Bool",
    "char",
    "unsigned char",
    "short",
    "unsigned short",
    "int",
    "unsigned",
    "long",
    "unsigned long",
];

/// Makes programs that do nothing undefined: what could overflow is unsigned, or is made small
/// first.
pub struct Generator {
    pub state: u64,
    pub depth: usize,
}

impl Generator {
    fn below(&mut self, bound: usize) -> usize {
        self.state = self
            .state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.state >> 33) as usize % bound
    }

    pub fn one_of(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.below(choices.len())]
    }

    fn program(&mut self) -> String {
        let mut text = String::from(
            "#include <stdio.h>\nstruct s { char c; int row[4]; unsigned u; } all[4];\n\
                int grid[4][4];\n",
        );
        text += "long twice(short x, unsigned y) { return x * 2L + y; }\n";
        let variables = |prefix: &str| -> String {
            TYPES
                .iter()
                .enumerate()
                .map(|(at, kind)| format!("{kind} {prefix}{at} = {};\n", at * 37 + 5))
                .collect()
        };
        text += &variables("g");
        for function in 0..12 {
            text += &format!(
                "void f{function}(int (*p)[4], struct s *q) {{\n\
                    {}int cube[4][4][4] = {{{{{{1}}}}}}, *r = &v5;\n",
                variables("v").replace("v5 = 190", "v5 = 190, w = 3")
            );
            for _ in 0..10 {
                let printed = self.expression();
                text += &format!(
                    "{}\nprintf(\"%ld\\n\", (long)({printed}));\n",
                    self.statement()
                );
            }
            text += "printf(\"%d %d %d %d %d %d %u %ld %lu %d\\n\", \
                v0, v1, v2, v3, v4, v5, v6, v7, v8, w);\n}\n";
        }
        let calls: String = (0..12)
            .map(|function| format!("f{function}(grid, all + {});\n", function % 4))
            .collect();
        format!("{text}int main(void) {{\n{calls}}}\n")
    }

    fn place(&mut self) -> String {
        let mut index = || format!("[({}) & 3]", self.expression());
        let (first, second) = (index(), index());
        match self.below(12) {
            0 => format!("grid{first}{second}"),
            1 => format!("p{first}{second}"),
            2 => format!("cube{first}[1]{second}"),
            3 => format!("all{first}.row{second}"),
            4 => self.one_of(&["q->c", "q->u", "(*r)", "w"]).into(),
            5 | 6 => format!("g{}", self.below(TYPES.len())),
            _ => format!("v{}", self.below(TYPES.len())),
        }
    }

    fn expression(&mut self) -> String {
        if self.depth > 3 || self.below(5) == 0 {
            return match self.below(3) {
                0 => self
                    .one_of(&[
                        "0",
                        "1",
                        "(-1)",
                        "7",
                        "255",
                        "3u",
                        "'a'",
                        "65536",
                        "4294967295u",
                        "(-5000000000L)",
                    ])
                    .into(),
                _ => format!(
                    "{}{}",
                    self.one_of(&["v", "v", "g"]),
                    self.below(TYPES.len())
                ),
            };
        }
        self.depth += 1;
        let (left, right) = (self.expression(), self.expression());
        let text = match self.below(12) {
            0 => format!(
                "({left} % 1000 {} {right} % 1000)",
                self.one_of(&["+", "-", "*"])
            ),
            1 => format!(
                "((unsigned long){left} {} {right})",
                self.one_of(&["+", "-", "*"])
            ),
            2 => format!(
                "({left} {} (({right} & 15) + 1))",
                self.one_of(&["/", "%", ">>"])
            ),
            3 => format!("((unsigned){left} << ({right} & 31))"),
            4 => format!("({left} {} {right})", self.one_of(&["&", "|", "^"])),
            5 | 6 => format!(
                "({left} {} {right})",
                self.one_of(&["<", "<=", ">", ">=", "==", "!=", "&&", "||"])
            ),
            7 => format!("({left} ? {right} : {})", self.expression()),
            8 => format!(
                "(({}){}{left})",
                self.one_of(&TYPES),
                self.one_of(&["", "!", "~"])
            ),
            9 => format!("(long)((short){left} * 0.75 - (char){right})"),
            10 => format!("twice({left}, {right})"),
            _ => self.place(),
        };
        self.depth -= 1;
        text
    }

    fn statement(&mut self) -> String {
        let (place, value) = (self.place(), self.expression());
        self.depth += 1;
        let text = match self.below(if self.depth > 2 { 3 } else { 8 }) {
            0 => format!("{place} = {value};"),
            1 => format!(
                "{place} {}= (unsigned long){value};",
                self.one_of(&["+", "-", "*", "^", "|"])
            ),
            2 => self
                .one_of(&["v1++;", "--v2;", "w = v3++;", "v6 = --g4;", "all[1] = *q;"])
                .into(),
            3 | 4 => format!(
                "if ({value}) {{ {} }} else {}",
                self.statement(),
                self.statement()
            ),
            5 => format!(
                "for (int i = 0; i < 4; i++) {{ if ({value}) {}; {} }}",
                self.one_of(&["break", "continue"]),
                self.statement()
            ),
            6 => format!(
                "{{ int n = 2; do {} while (--n && {value}); }}",
                self.statement()
            ),
            _ => format!(
                "switch ({value} & 3) {{ case 0: {} case 1: {} break; default: {} }}",
                self.statement(),
                self.statement(),
                self.statement()
            ),
        };
        self.depth -= 1;
        text
    }
}
