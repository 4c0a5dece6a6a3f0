//! Whose each file is.

use super::*;

#[track_caller]
fn assert_pupils(files: &[(&str, &str)], expected: &[&str]) -> Ran {
    let members: Vec<_> = files
        .iter()
        .map(|(path, text)| member(path, text))
        .collect();
    let folder = class_of(files).with("class.zip", zip(&members));
    assert_eq!(verdicts(&folder.run("check class.zip --json")), expected);
    let ran = folder.run("check class --json");
    assert_eq!(verdicts(&ran), expected);
    ran
}

#[test]
fn moodle_without_folders() {
    assert_pupils(
        &[
            ("Abe_1_assignsubmission_file_my_check.c", RIGHT),
            ("Abe_1_assignsubmission_file_notes.txt", ""),
            ("Abe_1_assignsubmission_onlinetext_onlinetext.html", ""),
            ("Doi_2_assignsubmission_file_my_check.c", WRONG),
        ],
        &["Abe=correct", "Doi=wrong"],
    );
}

#[test]
fn moodle_with_one_pupil_and_with_two_groups() {
    let (abe, doi) = (
        "Abe_1_assignsubmission_file_",
        "Doi_2_assignsubmission_file_",
    );
    assert_pupils(
        &[
            (&format!("{abe}/a.c"), RIGHT),
            (&format!("{abe}/b.c"), WRONG),
        ],
        &["Abe=correct", "Abe=wrong"],
    );
    assert_pupils(
        &[
            (&format!("1/{abe}/a.c"), RIGHT),
            (&format!("2/{doi}/a.c"), WRONG),
        ],
        &["Abe=correct", "Doi=wrong"],
    );
}

#[test]
fn teams_gives_the_last_version_and_those_who_turned_nothing_in() {
    let files = [
        ("Student Work/Submitted files/Abe/HW3/Version 9/a.c", WRONG),
        ("Student Work/Submitted files/Abe/HW3/Version 10/a.c", RIGHT),
        ("Student Work/Submitted files/Doi/HW2/Version 2/a.c", RIGHT),
        ("Student Work/Submitted files/Doi/HW3/Version 1/a.c", WRONG),
        ("Student Work/Working files/Abe/HW3/a.c", WRONG),
        ("Student Work/Working files/Ito/HW3/a.c", RIGHT),
        ("___All_Errors.txt", ""),
    ];
    assert_pupils(
        &files,
        &["Abe=correct", "Doi=correct", "Doi=wrong", "Ito=unusable"],
    )
    .notes("only the last version")
    .notes("___All_Errors.txt");
    let one_homework = class_of(&files).run("check class --json --only HW3");
    assert_eq!(
        verdicts(&one_homework),
        ["Abe=correct", "Doi=wrong", "Ito=unusable"]
    );
}

#[test]
fn teams_is_known_in_another_language_and_without_its_top_folders() {
    for (top, version) in [("学生の作業/提出/", "バージョン"), ("", "Version")] {
        let paths = [("Abe", 1), ("Abe", 2), ("Doi", 1)]
            .map(|(pupil, number)| format!("{top}{pupil}/HW/{version} {number}/a.c"));
        let mut files = vec![(&*paths[0], WRONG), (&paths[1], RIGHT), (&paths[2], WRONG)];
        if !top.is_empty() {
            files.push(("学生の作業/作業中/Doi/HW/a.c", RIGHT));
        }
        assert_pupils(&files, &["Abe=correct", "Doi=wrong"]);
    }
}

#[test]
fn a_row_of_teams_says_which_assignment_and_version_it_is_about() {
    let folder = class_of(&[
        ("Submitted files/Abe/HW 1/Version 1/a.c", WRONG),
        ("Submitted files/Abe/HW 1/Version 2/report.docx", ""),
        ("Submitted files/Doi/HW 10/Version 1/a.c", RIGHT),
    ]);
    let all = folder
        .run("check class")
        .prints("HW 1/Version 1/a.c: misses");
    all.prints("HW 10/Version 1/a.c")
        .notes("several assignments: HW 1, HW 10");
    let mut command = command("check class -o marks --only");
    let first = finish(command.arg("HW 1").current_dir(folder.path(".")), b"");
    first
        .prints("none of those asked for, only HW 10/Version 1/a.c")
        .prints("0 of 2 correct");
    let page = folder.read("marks/feedback/Doi/feedback.html");
    assert!(page.contains("None of your programs") && !page.contains("Hand in"));
}

#[test]
fn a_folder_of_assignments_is_suspected() {
    let files = ["HW1/abe.c", "HW1/doi.c", "HW2/abe.c", "HW2/doi.c"].map(|path| (path, RIGHT));
    class_of(&files)
        .run("check class")
        .notes("open one assignment's folder");
}

#[test]
fn classroom_has_a_file_for_each_pupil_in_counting_order() {
    assert_pupils(
        &[
            ("HW/10 Abe.c", RIGHT),
            ("HW/10 Abe.docx", ""),
            ("HW/2 Doi.txt", RIGHT),
            ("HW/1 Ito.CPP", WRONG),
            ("HW/Thumbs.db", ""),
        ],
        &["1 Ito=wrong", "2 Doi=unusable", "10 Abe=correct"],
    );
}

#[test]
fn a_name_beside_the_homeworks_title_is_the_pupils() {
    for pattern in ["PUPIL - FILE", "FILE - PUPIL"] {
        let name =
            |pupil, file, ending| pattern.replace("PUPIL", pupil).replace("FILE", file) + ending;
        assert_pupils(
            &[
                (&name("Abe", "hw3", ".c"), RIGHT),
                (&name("Abe", "report", ".pdf"), ""),
                (&name("Doi", "hw3", ".c"), WRONG),
                (&name("Ito", "hw3", ".c"), RIGHT),
            ],
            &["Abe=correct", "Doi=wrong", "Ito=correct"],
        );
    }
}

#[test]
fn titles_may_differ_if_one_is_what_editors_call_a_file() {
    let files = [
        ("Abe - main.c", RIGHT),
        ("Abe - notes.txt", ""),
        ("Doi - hw3.c", WRONG),
    ];
    assert_pupils(&files, &["Abe=correct", "Doi=wrong"]);
}

#[test]
fn a_file_is_known_by_the_name_that_the_pupil_gave_it() {
    let form = String::from_utf8(program("right/Form1.h")).unwrap();
    let main = "#include \"sum.h\"\nint main() { return SUM; }\n";
    for pattern in [
        "PUPIL - FILE",
        "FILE - PUPIL",
        "PUPIL_1_assignsubmission_file_FILE",
    ] {
        let name =
            |pupil, file, ending| pattern.replace("PUPIL", pupil).replace("FILE", file) + ending;
        let files = [
            (&*name("Abe", "Form1", ".h"), &*form),
            (&name("Doi", "main", ".c"), main),
            (&name("Doi", "sum", ".h"), "#define SUM 0\n"),
            (&name("Ito", "main", ".c"), main),
        ];
        assert_pupils(&files, &["Abe=correct", "Doi=undecided", "Ito=unusable"]);
    }
}

#[test]
fn files_that_name_nobody_are_never_put_together() {
    assert_pupils(
        &[
            ("hw.c", RIGHT),
            ("hw(1).c", WRONG),
            ("hw.cpp", RIGHT),
            ("main.c", RIGHT),
            ("main.cpp", WRONG),
        ],
        &[
            "hw(1).c=wrong",
            "hw.c=correct",
            "hw.cpp=correct",
            "main.c=correct",
            "main.cpp=wrong",
        ],
    )
    .notes("do not tell whose");
    let twins = Folder::new().with(
        "a.zip",
        zip(&[member("hw.c", RIGHT), member("hw.c", WRONG)]),
    );
    assert_eq!(
        verdicts(&twins.run("check a.zip --json")),
        ["hw(1).c=wrong", "hw.c=correct"]
    );
}

#[test]
fn a_zip_in_a_zip_may_be_the_class_or_a_pupil() {
    let class = zip(&[
        member(
            "abe.zip",
            zip(&[member("hw\\a.zip", zip(&[member("a.c", RIGHT)]))]),
        ),
        member("/doi/a.c", WRONG),
        member("ito.zip", zip(&[])),
    ]);
    let folder = Folder::new().with("outer.zip", zip(&[member("download/class.zip", class)]));
    let ran = folder.run("check outer.zip --json");
    assert_eq!(verdicts(&ran), ["abe=correct", "doi=wrong", "ito=unusable"]);
}

#[test]
fn one_project_is_one_row_and_no_class() {
    let main = "#include \"sum.h\"\nint main() { return sum(); }\n";
    let sum = "#include \"sum.h\"\nint sum() { return 0; }\n";
    let files = [
        ("hw.c", main),
        ("sum.c", sum),
        ("sum.h", "int sum();\n"),
        ("notes.txt", ""),
    ];
    assert_pupils(&files, &["class=undecided"]);
    let reader = "int main() { puts(\"puzzle.txt\"); }\n";
    assert_pupils(
        &[("hw.c", reader), ("puzzle.txt", "")],
        &["class=undecided"],
    );
    assert_pupils(
        &[("abe/main.c", RIGHT), ("abe/report.docx", "")],
        &["abe=correct"],
    );
}

#[test]
fn a_program_reads_and_links_only_its_own_pupils_files() {
    let folder = class_of(&[
        ("abe/secret.h", "int secret = 1;\n"),
        ("abe/a.c", RIGHT),
        (
            "doi/a.c",
            "#include \"../abe/secret.h\"\nint main() { return secret; }\n",
        ),
        ("ito.c", "int helper();\nint main() { return helper(); }\n"),
        (
            "ono.c",
            "int helper() { return 0; }\nint other() { return 1; }\n",
        ),
    ]);
    let expected = [
        "abe=correct",
        "doi=unusable",
        "ito=unusable",
        "ono=unusable",
    ];
    assert_eq!(verdicts(&folder.run("check class --json")), expected);
}

#[test]
fn a_program_opens_only_its_own_pupils_data_and_writes_none() {
    let reader = |path: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ FILE *f = fopen(\"{path}\", \"r\"); if (f) putchar(fgetc(f));\n\
             fputs(\"x\", fopen(\"n.txt\", \"w\")); }}\n"
        )
    };
    let folder = class_of(&[
        ("abe/a.c", &reader("n.txt")),
        ("abe/n.txt", "7"),
        ("doi/a.c", &reader("../abe/n.txt")),
        ("ito.c", &reader("abe/n.txt")),
        ("ono/a.c", &reader("../../cases/1.out")),
    ]);
    let folder = folder.with("cases/1.in", "").with("cases/1.out", "7");
    let ran = folder.run("check class --cases cases --json");
    assert_eq!(
        verdicts(&ran),
        [
            "abe=correct",
            "doi=undecided",
            "ito=undecided",
            "ono=undecided"
        ]
    );
    assert_eq!(
        (
            folder.read("class/abe/n.txt"),
            files_under(&folder.path("class")).len()
        ),
        ("7".into(), 5)
    );
}

#[test]
fn namesakes_of_two_classes_are_told_apart() {
    let folder = class_of(&[
        ("a/abe.c", RIGHT),
        ("a/doi.c", RIGHT),
        ("b/abe.c", WRONG),
        ("b/ito.c", RIGHT),
    ]);
    assert_eq!(
        verdicts(&folder.run("check class/a class/b --json")),
        [
            "abe (class/a)=correct",
            "doi=correct",
            "abe (class/b)=wrong",
            "ito=correct"
        ]
    );
}
