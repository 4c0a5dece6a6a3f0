//! `--cases` and `--assignment`.

use serde_json::json;

use super::*;

fn adder(body: &str) -> String {
    format!(
        "#include <stdio.h>\nint main() {{\n  int a, b, t[2];\n  scanf(\"%d %d\", &a, &b);\n  puts(\"adding\");\n  {body}\n}}\n"
    )
}

fn sums() -> Folder {
    class_of(&[
        ("abe.c", &adder(r#"printf("sum %d  \n\n", a + b);"#)),
        ("doi.c", &adder(r#"printf("sum %d\n", a * b);"#)),
        ("ito.c", &adder(r#"t[a] = b; printf("sum %d\n", a + b);"#)),
        ("ono.c", &adder("while (a) {}")),
        ("sai.c", &adder(r#"for (;;) printf("sum %d\n", a++ + b);"#)),
        ("uno.c", &adder("a = ;")),
        ("wada.c", RIGHT),
        ("yada.pdf", ""),
    ])
    .with("cases/2.in", "0 0")
    .with("cases/2.out", "adding\r\nsum 0\r\n")
    .with("cases/10.in", utf16("3 4\r\n"))
    .with("cases/10.out", "adding\nsum 7")
}

#[test]
fn any_exercise_is_marked_by_its_output() {
    let folder = sums();
    for lang in ["en", "ja"] {
        let check = |what| folder.run(&format!("check {what} --cases cases --lang {lang}"));
        let reports = [
            check("class").ends(2),
            check("class/doi.c").ends(1),
            check("class/ito.c").ends(1),
        ];
        snapshot(
            &format!("class-cases-{lang}"),
            &reports.map(|ran| ran.out).join("\n"),
        );
    }
    let objects = folder.run("check class --cases cases --json").json();
    let scores: Vec<_> = objects
        .iter()
        .map(|object| json!([object["passed"], object["total"]]))
        .collect();
    assert_eq!(
        json!(scores),
        json!([
            [2, 2],
            [1, 2],
            [1, 2],
            [0, 2],
            [0, 2],
            [0, 2],
            [0, 2],
            [0, 2]
        ])
    );
    assert_eq!(
        json!([
            objects[1]["case"],
            objects[1]["problem"],
            objects[1]["difference"]
        ]),
        json!(["10", "other_output", { "line": 2, "expected": "sum 7", "printed": "sum 12" }])
    );
}

#[test]
fn the_printed_command_goes_to_the_step_that_printed_the_wrong_line() {
    let folder = sums();
    let report = folder.run("check class/doi.c --cases cases").ends(1).out;
    let (_, command) = report.rsplit_once("sudoku-trace").unwrap();
    folder
        .run(&command.replace('\'', ""))
        .ends(0)
        .prints("> 6 printf")
        .prints("sum 12");
}

#[test]
fn a_run_that_is_right_so_far_is_not_called_wrong() {
    let slow = adder("for (unsigned i = 1; i; i++) a = i;");
    let folder = sums().with("slow.c", slow);
    folder
        .run("check slow.c --cases cases --max-steps 1000")
        .ends(3)
        .prints("0 of 2");
}

#[test]
fn a_case_without_an_output_is_a_sudoku() {
    let solver = "#include <stdio.h>\nint a[16];\n\
        int fits(int g, int v) { for (int i = 0; i < 16; i++)\n\
          if (a[i] == v && (i / 4 == g / 4 || i % 4 == g % 4 || (i / 8 == g / 8 && i % 4 / 2 == g % 4 / 2))) return 0;\n\
          return 1; }\n\
        int f(int g) { if (g == 16) return 1; if (a[g]) return f(g + 1);\n\
          for (int v = 1; v <= 4; v++) if (fits(g, v)) { a[g] = v; if (f(g + 1)) return 1; a[g] = 0; }\n\
          return 0; }\n\
        int main() { for (int i = 0; i < 16; i++) scanf(\"%d\", &a[i]);\n\
          f(0); for (int i = 0; i < 16; i++) printf(\"%d%c\", a[i], i % 4 == 3 ? '\\n' : ' '); }\n";
    let folder = class_of(&[
        ("abe.c", solver),
        ("doi.c", &solver.replace("f(0);", "a[0] = 0; f(0);")),
    ])
    .with("class/cases/a.in", "1 0 0 0\n0 0 0 0\n0 0 2 0\n0 0 0 0\n")
    .with("class/cases/b.in", "4 0 0 0\n0 0 0 0\n0 0 2 0\n0 0 0 0\n");
    folder
        .run("check class --cases class/cases")
        .ends(1)
        .prints("abe correct 2 of 2")
        .prints("doi wrong 1 of 2")
        .prints("1 of 2 correct");
}

#[test]
fn cases_that_make_no_sense_are_refused_before_any_judging() {
    let folder = sums().with("lone/a.out", "").with("lone/b.in", "");
    folder
        .run("check class --cases lone")
        .ends(2)
        .says("a.out has no .in");
    folder
        .run("check class --cases class")
        .ends(2)
        .says("there is no case");
    folder
        .run("check class --cases lost")
        .ends(2)
        .says("lost: there is no such");
    assert_eq!(
        folder
            .run("check class --cases cases --input cases/2.in")
            .ends(2)
            .out,
        ""
    );
}

#[test]
fn an_assignment_of_version_1_opens_whole() {
    let frozen = std::fs::read_to_string(sample("frozen/assignment-1.json")).unwrap();
    let folder = sums()
        .with("1.json", &frozen)
        .with("2.json", frozen.replace("\"version\": 1", "\"version\": 2"))
        .with("cut.json", &frozen[..200])
        .with("typo.json", frozen.replace("\"seed\"", "\"sede\""));
    folder
        .run("check class --assignment 1.json")
        .prints(
            "a 9×9 board, cases (small, 大きい, puzzle), seed 5, at most 100,000 steps, Visual C++",
        )
        .prints("abe undecided 2 of 3");
    for (file, message) in [("2", "needs a newer"), ("cut", "damaged"), ("typo", "sede")] {
        folder
            .run(&format!("check class --assignment {file}.json"))
            .ends(2)
            .says(message);
    }
}
