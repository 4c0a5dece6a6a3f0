//! What learners see, word for word. Review a change with `cargo insta review`.

use crate::support::*;

/// Escape codes are spelt out, so that a snapshot can be read in a diff.
fn shot(name: &str, arguments: &str) {
    snapshot(name, &run(arguments).ok().replace('\u{1b}', "␛"));
}

#[test]
fn every_lesson_in_both_languages() {
    for line in run("lesson --list").ok().lines() {
        let name = line.split_whitespace().next().unwrap();
        for lang in ["en", "ja"] {
            snapshot(
                &format!("lesson-{name}-{lang}"),
                &run(&format!("lesson {name} --lang {lang}")).ok(),
            );
        }
    }
}

#[test]
fn the_lectures_lesson_in_colour() {
    for lang in ["en", "ja"] {
        shot(
            &format!("lesson-block-check-{lang}-colour"),
            &format!("lesson block-check --lang {lang} --color always"),
        );
    }
}

#[test]
fn explain_in_several_blocks() {
    for (name, cell) in [
        ("43", "43"),
        ("10-ja", "10 --lang ja"),
        ("80-duplicate", "80 --duplicate 70"),
        ("size-4", "13 --size 4"),
    ] {
        shot(&format!("explain-{name}"), &format!("explain {cell}"));
        shot(
            &format!("explain-{name}-colour"),
            &format!("explain {cell} --color always"),
        );
    }
}

#[test]
fn frames() {
    shot("frame-9", "play --at 28226");
    shot(
        "frame-9-ja-colour",
        "play --at 28229 --lang ja --color always",
    );
    shot(
        "frame-16-code",
        "play --code homework/whole-block.c --at g=37,block,compare",
    );
}

#[test]
fn reports_and_worksheets() {
    snapshot(
        "check-missed",
        &run("check homework/k-still-three.c").ends(1).out,
    );
    shot(
        "check-form-ja",
        "check homework/Form1.h --lines 13-26 --lang ja",
    );
    snapshot(
        "check-syntax-ja",
        &run("check homework/full-width-space.c --lang ja")
            .ends(2)
            .err,
    );
    shot("practice-cell-43", "practice --cell 43");
    shot("help-ja", "--help --lang ja");
}
