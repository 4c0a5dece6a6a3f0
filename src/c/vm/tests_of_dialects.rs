//! What differs between gcc and Visual C++, and what waiting for a key means.

use super::*;
use crate::c::compiler::{Dialect, compile, compile_as};

#[derive(Default)]
struct Printed(Vec<u8>);

impl Observer for Printed {
    fn output(&mut self, bytes: &[u8], _is_error: bool) {
        self.0.extend(bytes);
    }
}

/// What the body of a `main` prints, and whether it wanted more input.
fn run(body: &str, input: &str, dialect: Dialect) -> (String, bool) {
    let program = compile_as(&format!("int main() {{ {body} }}").into(), dialect).unwrap();
    let setting = Setting {
        input: input.into(),
        ..Setting::default()
    };
    let (mut runner, mut printed) = (
        Runner::new(Machine::new(program, &setting), 50_000_000),
        Printed::default(),
    );
    let halt = std::iter::repeat_with(|| runner.advance(&mut printed))
        .flatten()
        .next();
    assert_eq!(halt, Some(Halt::Stopped(Stop::Exited(0))), "{body}");
    (
        String::from_utf8(printed.0).unwrap(),
        runner.machine.wanted_input(),
    )
}

#[test]
fn each_difference_is_known_and_shows() {
    let cases = [
        (r#"printf("%d", (int)sizeof(long));"#, "", "8", "4"),
        (
            r#"printf("%d %d", (int)sizeof 1L, (int)sizeof 1LL);"#,
            "",
            "8 8",
            "4 8",
        ),
        (r#"printf("%d", LONG_MAX == INT_MAX);"#, "", "0", "1"),
        (r#"printf("%lu", 1ULL << 32 | 5);"#, "", "4294967301", "5"),
        (
            r#"char *z = "表１"; printf("%d ", (int)strlen(z)); while (*z) putchar(*z++);"#,
            "",
            "6 表１",
            "4 表１",
        ),
        (
            r#"char s[9]; scanf("%s", s); printf("%s %d", s, strcmp(s, "あ"));"#,
            "あ",
            "あ 0",
            "あ 0",
        ),
        (
            r#"int n; scanf("%d", &n); rewind(stdin); fflush(stdin); putchar(getchar());"#,
            "1x\ny",
            "x",
            "y",
        ),
        (r#"printf("%d", _getch());"#, "\n", "10", "13"),
    ];
    for (body, input, gcc, visual_cpp) in cases {
        assert_eq!(run(body, input, Dialect::Gcc).0, gcc);
        assert_eq!(run(body, input, Dialect::VisualCpp).0, visual_cpp);
        assert!(
            compile(&format!("int main() {{ {body} }}"))
                .unwrap()
                .depends_on_dialect
        );
    }
    let neither = r#"long long 盤; /* long 表 */ int main() { printf("%lld %lf", 1LL, 1.0); fflush(stdout); }"#;
    assert!(!compile(neither).unwrap().depends_on_dialect);
}

#[test]
fn waiting_for_a_key_ends_and_wants_no_input() {
    for wait in [
        "_getch();",
        "getchar(); getchar();",
        "std::cin.ignore(); std::cin.get();",
        "while (!_kbhit());",
        "while (_kbhit() == 0) Sleep(10); _getch();",
        "for (;;) if (kbhit()) break;",
        "int n = 0; while (!_kbhit()) n++;",
    ] {
        assert_eq!(
            run(wait, "", Dialect::Gcc),
            (String::new(), false),
            "{wait}"
        );
    }
    assert!(run("int key = _getch();", "", Dialect::Gcc).1);
}

#[test]
fn work_is_cut_short_only_where_a_key_is_its_way_out() {
    let polling = r#"int i; for (i = 0; i < 3000000; i++) if (_kbhit()) break; printf("%d", i);"#;
    assert_eq!(run(polling, "", Dialect::Gcc), ("3000000".into(), false));
    let working =
        r#"int n = 0; while (!_kbhit()) for (int i = 0; i < 999; i++) n++; printf("%d", n > 999);"#;
    assert_eq!(run(working, "", Dialect::Gcc), ("1".into(), true));
}
