//! A program in several files.
//!
//! A new case is a folder in one of `samples/projects`, with a `main.c` or a `main.cpp`. A source whose name
//! begins with `other` is no part of the program.

use std::path::PathBuf;

use crate::support::*;

/// The main file of each project of a kind.
fn projects(kind: &str) -> Vec<Case> {
    let mut paths = files_under(&sample("projects").join(kind));
    paths.retain(|path| matches!(file_name(path), "main.c" | "main.cpp"));
    assert!(!paths.is_empty(), "{kind} has no cases");
    paths.into_iter().map(|path| Case { path }).collect()
}

fn folder_of(case: &Case) -> PathBuf {
    case.path.parent().unwrap().into()
}

/// Each of them must end with this status.
fn snapshot_projects(kind: &str, command: &str, status: i32) {
    for case in projects(kind) {
        let (ran, transcript) = case.in_both_languages(command);
        assert_eq!(ran.status, status, "{:?}: {transcript}", case.path);
        let name = format!("{kind}-{}", file_name(&folder_of(&case)));
        snapshot_in(&project("snapshots/projects"), &name, &transcript);
    }
}

#[test]
fn projects_run() {
    snapshot_projects("runs", "run", 0);
}

#[test]
fn a_slip_is_named_with_its_file() {
    snapshot_projects("slips", "run", 2);
}

#[test]
fn a_fault_is_named_with_its_file() {
    snapshot_projects("faults", "run", 1);
}

#[test]
fn a_verdict_names_the_file() {
    snapshot_projects("wrong", "check", 1);
}

#[test]
fn a_correct_program_s_report_names_its_files() {
    snapshot_projects("correct", "check", 0);
}

#[test]
#[cfg(target_os = "linux")]
fn projects_print_what_gcc_s_builds_print() {
    use std::fs;
    for case in projects("runs") {
        let (mut sources, files) = (Vec::new(), files_under(&folder_of(&case)));
        let texts: Vec<String> = files.iter().flat_map(fs::read_to_string).collect();
        for path in &files {
            let name = file_name(path);
            let include = format!("#include \"{name}\"");
            let is_included = texts.iter().any(|text| text.contains(&include));
            let is_source = name.ends_with(".c") || name.ends_with(".cpp");
            if is_source && !is_included && !name.starts_with("other") {
                sources.push(path.clone());
            }
        }
        // Its files are copied, since gcc's build really writes.
        let mut folder = crate::c_against_gcc::built_by_gcc(&sources);
        for path in &files {
            let inner = path.strip_prefix(folder_of(&case)).unwrap();
            folder = folder.with(inner.to_str().unwrap(), fs::read(path).unwrap());
        }
        let mut built = std::process::Command::new(folder.path("built"));
        let theirs = finish(built.current_dir(folder.path(".")), &case.input());
        assert!(!theirs.out.is_empty(), "{:?} printed nothing", case.path);
        assert_eq!(case.run("run").ok(), theirs.out, "{:?}", case.path);
    }
}

#[test]
fn json_gives_the_line_in_its_own_file() {
    let verdict = &run("check projects/wrong/no-undo/main.c --json").json()[0];
    assert_eq!(verdict["line"], 27);
    assert_eq!(verdict["line_file"], "solver.c");
}

#[test]
fn steps_and_traces_name_the_file() {
    let program = "--program projects/runs/solver/main.c";
    let frame = run(&format!("play {program} --at line=24")).ok();
    snapshot_in(&project("snapshots/projects"), "frame", &frame);
    let trace = run(&format!("record {program} --to 400"));
    let is_in = |file: &str| trace.json().iter().any(|event| event["file"] == file);
    assert!(is_in("main.c") && is_in("solver.c"));
    assert_eq!(feed("replay - --at line=24", &trace.out).ok(), frame);
    let damaged = trace.out.replace(r#""file":"solver.c""#, r#""file":"x.c""#);
    feed("replay - --at line=24", damaged).ends(2);
}

#[test]
fn a_folder_with_one_program_stands_for_it() {
    let folder = Folder::new()
        .with("p/include/one.h", "int one(void);")
        .with(
            "p/src/one.c",
            "#include \"one.h\"\nint one(void) { return 1; }",
        )
        .with(
            "p/src/main.c",
            "#include \"../include/ONE.h\"\nint main() { printf(\"%d\", one()); }",
        );
    assert_eq!(folder.run("run p").ok(), "1");
    let folder = folder.with("p/second.c", "int main() {}");
    folder.run("run p").ends(2);
}

#[test]
fn no_header_outside_the_folder_is_read() {
    let folder = Folder::new()
        .with("outside.h", "#define N 7")
        .with("own/inside.h", "#define N 7")
        .with("own/.hidden.h", "#define N 7")
        .with("own/.git/config.h", "#define N 7");
    let absolute = folder.path("outside.h").display().to_string();
    let mut names = vec!["../outside.h", "..\\outside.h", "x/../../outside.h"];
    names.extend([&absolute, "outside.h", ".hidden.h", ".git/config.h"]);
    #[cfg(unix)]
    for (target, link, name) in [
        ("../outside.h", "own/link.h", "link.h"),
        ("..", "own/up", "up/outside.h"),
    ] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
        names.push(name);
    }
    let run_with = |name: &str| {
        let source = format!("#include \"{name}\"\nint main() {{ printf(\"%d\", N); }}");
        std::fs::write(folder.path("own/main.c"), source).unwrap();
        folder.run("run own/main.c")
    };
    assert_eq!(run_with("inside.h").ok(), "7");
    for name in names {
        run_with(name)
            .ends(2)
            .says("is not among the program's files");
    }
}
