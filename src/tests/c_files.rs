//! The files that a program reads and writes. `samples/projects` has the cases that are compared with gcc.

use std::fs;

use crate::support::*;

fn of_solver(name: &str) -> String {
    fs::read_to_string(sample("projects/correct/file-to-file").join(name)).unwrap()
}

/// The solver that reads `puzzle.txt` and writes `answer.txt`, with one change.
fn solver(old: &str, new: &str) -> Folder {
    let source = of_solver("main.c");
    assert!(source.contains(old));
    Folder::new().with("main.c", source.replace(old, new))
}

#[test]
fn no_file_outside_the_folder_is_read() {
    let source = r#"int main(int argc, char **argv) {
        FILE *in = fopen(argv[1], "r");
        printf("%c", in ? fgetc(in) : '-');
    }"#;
    let folder = Folder::new()
        .with("outside.txt", "7")
        .with("own/main.c", source)
        .with("own/data/inside.txt", "7")
        .with("own/.hidden", "7")
        .with("own/.git/config", "7");
    let absolute = folder.path("outside.txt").display().to_string();
    let mut names = vec![
        "../outside.txt",
        "..\\outside.txt",
        "data/../../outside.txt",
    ];
    names.extend([&absolute, "outside.txt", ".hidden", ".git/config", "data"]);
    #[cfg(unix)]
    for (target, link, name) in [
        ("../outside.txt", "own/link.txt", "link.txt"),
        ("..", "own/up", "up/outside.txt"),
    ] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
        names.push(name);
    }
    let open = |name: &str| {
        let mut command = command("run own/main.c");
        finish(command.arg(name).current_dir(folder.path(".")), b"")
    };
    assert_eq!(open("DATA\\inside.txt").ok(), "7");
    for name in names {
        assert_eq!(open(name).notes("could not open").ok(), "-", "{name}");
    }
}

#[test]
fn nothing_is_written_or_removed() {
    let source = r#"int main() {
        fputs("new", fopen("old.txt", "w"));
        fputs("new", fopen("new.txt", "w"));
        remove("main.c");
    }"#;
    let folder = Folder::new().with("main.c", source).with("old.txt", "old");
    folder.run("run main.c").notes("wrote this to old.txt").ok();
    assert_eq!((folder.files(), &*folder.read("old.txt")), (2, "old"));
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let puzzle = of_solver("puzzle.txt");
    let with_mark = format!("\u{feff}{}", puzzle.replace('\n', "\r\n"));
    let with_returns = puzzle.replace('\n', "\r");
    for saved in [
        with_mark.into_bytes(),
        with_returns.into_bytes(),
        utf16(&puzzle),
    ] {
        let folder = solver("", "").with("Puzzle.TXT", saved);
        folder.run("check main.c").prints("It read puzzle.txt").ok();
    }
}

#[test]
fn a_missing_or_short_file_leaves_it_undecided() {
    let folder = solver("", "");
    let ran = folder.run("check main.c --size 9").ends(3);
    ran.prints("could not open the file puzzle.txt");
    let ran = folder.with("puzzle.txt", "").run("check main.c").ends(3);
    ran.prints("read puzzle.txt to its end");
}

#[test]
fn a_file_s_name_may_be_an_argument() {
    let source = fs::read_to_string(sample("programs/undecided/takes-a-file-name.c")).unwrap();
    let puzzle =
        "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
    let folder = Folder::new()
        .with("right.c", &source)
        .with("wrong.c", source.replace("v <= 9", "v < 9"))
        .with("puzzle.txt", puzzle);
    folder
        .run("check right.c --argv puzzle.txt")
        .prints("correct")
        .ok();
    let wrong = folder
        .run("check wrong.c --argv puzzle.txt --argv -v")
        .ends(1);
    wrong.prints("play --program wrong.c --argv puzzle.txt --argv -v --at");
    let frame = folder.run("play --program right.c --argv puzzle.txt --at call=solve");
    frame.prints("solve(0)").ok();
}

#[test]
fn the_answer_is_held_to_the_file_s_puzzle() {
    for (old, new, problem) in [
        (
            "in && g < 81",
            "in && g < 81 && !(a[0][7] = a[0][8] = 0)",
            "changes_given",
        ),
        ("v <= 9", "v < 9", "refuses_new_value"),
        (r#""%d ", a[g / 9]"#, r#""%d ", a[0]"#, "misprints_board"),
    ] {
        let folder = solver(old, new).with("puzzle.txt", of_solver("puzzle.txt"));
        let ran = folder.run("check main.c --json").ends(1);
        assert_eq!(ran.json()[0]["problem"], problem);
    }
}

#[test]
fn the_player_and_a_trace_show_what_has_been_written() {
    let source = r#"int main() {
        FILE *out = fopen("out.txt", "w");
        for (int i = 1; i <= 3; i++) fprintf(out, "row %d\n", i * 111);
        puts("saved");
    }"#;
    let folder = Folder::new().with("main.c", source);
    let trace = folder.run("record --program main.c").ok();
    for (at, shown, later) in [("4", "row 111", "row 222"), ("12", "row 333", "row 444")] {
        let frame = folder.run(&format!("play --program main.c --at {at}")).ok();
        assert!(
            frame.contains("[out.txt]") && frame.contains(shown),
            "{frame}"
        );
        assert_eq!(frame.contains("changes the file out.txt"), at == "4");
        assert!(!frame.contains(later), "{frame}");
        assert_eq!(feed(&format!("replay - --at {at}"), &trace).ok(), frame);
    }
}

#[test]
fn a_case_s_expected_output_may_stand_in_a_file() {
    let source = r#"int main() {
        FILE *in = fopen("factor.txt", "r");
        int factor = 0, n;
        if (in) fscanf(in, "%d", &factor);
        scanf("%d", &n);
        fprintf(fopen("out.txt", "w"), "%d\n", n * factor);
    }"#;
    let folder = Folder::new().with("own/main.c", source);
    let mut folder = folder.with("cases/a.in", "21").with("cases/a.out", "42");
    let command = "check own/main.c --cases cases";
    folder.run(command).ends(3).prints("factor.txt");
    for (factor, status) in [("2", 0), ("3", 1)] {
        folder = folder.with("own/factor.txt", factor);
        folder.run(command).ends(status);
    }
}

#[test]
fn a_stream_s_memory_goes_with_it() {
    let source = r#"#include <sstream>
    void use() { std::stringstream text(std::string(100000, 'x')); }
    int main() {
        for (int round = 0; round < 1000; round++) use();
        puts("freed");
        for (std::stringstream text;;) text << std::setw(100000) << 1;
    }"#;
    let ran = Folder::new().with("a.cpp", source).run("run a.cpp");
    ran.ends(3).prints("freed").notes("more memory");
}

#[test]
fn files_and_streams_count_against_the_limits() {
    for (body, limit) in [
        (
            r#"FILE *f = fopen("a", "w"); for (;;) fprintf(f, "%9999d", 1);"#,
            "16 MiB",
        ),
        (
            r#"FILE *f = fopen("a", "w"); fseek(f, 2000000000, SEEK_SET); fputc(1, f);"#,
            "more memory",
        ),
    ] {
        let folder = Folder::new().with("main.c", format!("int main() {{ {body} }}"));
        folder.run("run main.c").ends(3).notes(limit);
    }
}
