//! `run`: what it prints, and how it stops.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::*;

fn run_source(source: &str, options: &str) -> Ran {
    Folder::new()
        .with("p.cpp", source)
        .run(&format!("run p.cpp {options}"))
}

#[test]
fn each_fault_slip_and_limit_is_named_with_its_line() {
    let cases = std::fs::read_to_string(sample("c/stops.txt")).unwrap();
    let mut failures = Vec::new();
    for case in cases.split("\n=== ").skip(1) {
        let (heading, source) = case.split_once('\n').unwrap();
        let (status, message) = heading.split_once(' ').unwrap();
        let ran = run_source(source, "");
        if ran.status.to_string() != status || !ran.err.contains(message) {
            failures.push(format!("{heading}\n{source}-> {} {}", ran.status, ran.err));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_habits_of_visual_cpp_run() {
    assert_eq!(
        feed("run c/visual-cpp.txt", "16 taro\r\n").ok(),
        "taro:16 ○２ 41 18467\n"
    );
    assert_eq!(
        feed("run c/visual-cpp.txt --seed 2", "\u{FEFF}9 a").ok(),
        "a:9 ○２ 45 29216\n"
    );
}

#[test]
fn a_form_starts_at_the_handler_that_searches_and_lists_what_is_not_run() {
    let ran = run("run c/Form1.h").notes("passed over: 12, 20, 22, 23, 24, 25, 26");
    assert_eq!(ran.ok(), "****");
}

#[test]
fn the_limit_on_steps_is_exact() {
    // The declaration, four tests, three rounds and the closing brace.
    let source = "int main() { for (int i = 0; i < 3; i++); }";
    run_source(source, "--max-steps 9").ends(0);
    run_source(source, "--max-steps 8")
        .ends(3)
        .notes("after 8 steps")
        .notes("--max-steps");
}

#[test]
fn waiting_ends_and_time_starts_at_the_seed() {
    let source = r#"int main() {
        clock_t start = clock();
        while (clock() - start < 3 * CLOCKS_PER_SEC);
        time_t first = time(NULL);
        while (time(NULL) - first < 2);
        Sleep(4000);
        printf("%ld %ld %ld", first, time(NULL), clock() / CLOCKS_PER_SEC);
    }"#;
    assert_eq!(
        run_source(source, "--seed 10 --max-steps 1000000").ok(),
        "10 16 9"
    );
}

#[test]
fn a_long_loop_with_a_way_out_is_not_called_endless() {
    for looping in [
        "for (int i = 0; i < N; i + 1) i++;",
        "for (int i = 0, *p = &i; i < N;) ++*p;",
        "while (g < N) g++;",
        "for (unsigned i = 0; i >= 0; i++) if (i == N) break;",
        "for (double x = 0; x != N; x += 1);",
        "for (int i = 0; i < N; i++) while (g) i + 1;",
    ] {
        run_source(
            &format!("#define N 20000000\nint g; int main() {{ {looping} }}"),
            "",
        )
        .ends(0);
    }
}

#[test]
fn the_names_of_windows_are_known() {
    let source = r#"int main() { int a[2]; ZeroMemory(a, sizeof a); _putch('a'); _tprintf(_T("%d"), a[1]); }"#;
    assert_eq!(run_source(source, "").ok(), "a0");
}

#[test]
fn the_limits_on_depth_and_output_are_exact() {
    let calls =
        |depth| format!("void f(int g) {{ if (g < {depth}) f(g + 1); }}\nint main() {{ f(2); }}");
    run_source(&calls(100_000), "").ends(0);
    run_source(&calls(100_001), "").ends(1).notes("100,000");
    let prints = |bytes: usize| {
        format!(
            "int main() {{ printf(\"%{}d\", 1); putchar(10); }}",
            bytes - 1
        )
    };
    assert_eq!(run_source(&prints(16 << 20), "").ok().len(), 16 << 20);
    assert_eq!(
        run_source(&prints((16 << 20) + 1), "").ends(3).out.len(),
        16 << 20
    );
}

#[test]
fn the_limit_on_memory_is_exact() {
    // Four objects count 16 each: the array, what NULL points at, argv and its string. The last two hold 10 values.
    let holding = |values: usize| run_source(&format!("int a[{values}]; int main() {{}}"), "");
    holding(10_000_000 - 4 * 16 - 10).ends(0);
    holding(10_000_000 - 4 * 16 - 9).ends(3).notes("10,000,000");
}

#[test]
fn a_macro_that_explodes_is_refused() {
    let doubling: String = (1..40)
        .map(|n| format!("#define M{n}(x) M{0}(x) M{0}(x)\n", n - 1))
        .collect();
    run_source(
        &format!("#define M0(x)\n{doubling}int main() {{ M39(1) }}"),
        "",
    )
    .ends(2)
    .notes("line 41: the macros grow");
}

#[test]
fn a_prompt_is_printed_before_its_answer_is_read() {
    let source = "int main() { int n; while (puts(\"n?\"), scanf(\"%d\", &n) == 1) printf(\"%d\\n\", n * n); }";
    let folder = Folder::new().with("p.c", source);
    let mut command = command("run p.c");
    let mut child = command
        .current_dir(folder.path("."))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout)
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    let next = || {
        lines
            .recv_timeout(std::time::Duration::from_secs(30))
            .unwrap()
    };
    assert_eq!(next(), "n?");
    stdin.write_all(b"12\n").unwrap();
    assert_eq!([next(), next()], ["144", "n?"]);
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn every_listing_prints_the_board_that_solve_finds() {
    let searches = [
        ("--size 4", "", "--size 4".to_owned()),
        ("--size 16", "", "--size 16".to_owned()),
        ("", "7", "--seed 7".to_owned()),
        ("--givens", PUZZLE_A, PUZZLE_A.to_owned()),
        (
            "--order fewest --size 4",
            "1............... 3",
            "1............... --order fewest --seed 3".to_owned(),
        ),
    ];
    for (variant, arguments, search) in searches {
        let printed = run_source(&run(&format!("listing {variant}")).ok(), arguments).ok();
        let board: Vec<u64> = printed
            .split_whitespace()
            .map(|value| value.parse().unwrap())
            .collect();
        let solved = run(&format!("solve {search} --json")).json();
        assert_eq!(
            serde_json::json!(board),
            solved[0]["solutions"][0],
            "{variant}"
        );
    }
}

#[test]
fn half_of_a_shift_jis_character_does_not_carry_a_comment_on() {
    // 能 ends in the byte of a backslash. A damaged first line makes the file look like another encoding.
    for first_line in [
        &b""[..],
        b"// \xFF\xFF\r\n",
        "// 数独\n".as_bytes(),
        b"\xEF\xBB\xBF",
    ] {
        let source = [
            first_line,
            b"int main() { // \x94\x5C\r\n  puts(\"kept\");\r\n}\r\n",
        ]
        .concat();
        assert_eq!(
            Folder::new().with("p.c", source).run("run p.c").ok(),
            "kept\n"
        );
    }
    assert_eq!(
        run_source(
            "int main() { // a \\\r\n  puts(\"lost, as in C\");\r\n}",
            ""
        )
        .ok(),
        ""
    );
}
