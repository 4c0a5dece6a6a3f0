//! What one pupil hands in spoils nobody else's row.

use proptest::prelude::*;

use super::zips::Member;
use super::*;

/// The row of the pupil `x`, who stands between two who are correct.
#[track_caller]
fn assert_refused(members: Vec<Member>, cause: &str) {
    let others = vec![member("a/a.c", RIGHT), member("z/a.c", RIGHT)];
    let folder = Folder::new().with("class.zip", zip(&[members, others].concat()));
    let ran = folder.run("check class.zip --json").ends(2);
    assert_eq!(
        verdicts(&ran),
        ["a=correct", "x=unusable", "z=correct"],
        "{cause}"
    );
    ran.prints(cause);
    assert_eq!(folder.files(), 1);
}

#[test]
fn an_entry_that_cannot_be_read_says_why() {
    let good = || member("x/a.c", RIGHT);
    for (bad, cause) in [
        (Member { flags: 1, ..good() }, "password"),
        (
            Member {
                method: 14,
                ..good()
            },
            "compressed in a way",
        ),
        (
            Member {
                checksum: 7,
                ..good()
            },
            "damaged",
        ),
        (
            Member {
                packed: vec![0xFF; 40],
                ..good()
            },
            "damaged",
        ),
        (
            Member {
                size: 100_000,
                ..good()
            },
            "damaged",
        ),
        (
            Member {
                mode: 0o120777,
                ..member("x/a.c", "../a/a.c")
            },
            "a link",
        ),
        (member("x/../a/a.c", WRONG), "leads out"),
        (member("x\\..\\..\\b.c", WRONG), "leads out"),
        (member("x/a.zip", "no zip"), "is no zip"),
        (member("x/a.zip", &zip(&[good()])[..60]), "damaged"),
        (member("x/a.c", [0, 0, 1, 2, 0, 0]), "not a text file"),
    ] {
        assert_refused(vec![bad], cause);
    }
}

#[test]
fn a_bomb_is_refused_by_what_it_declares_or_by_what_comes_out() {
    let zeros = member("x/a.c", vec![b' '; 20 << 20]);
    let named = |name: &str, size| Member {
        name: name.into(),
        size,
        ..zeros.clone()
    };
    assert_refused(
        vec![zeros.clone()],
        "larger than the limit of 1,048,576 bytes",
    );
    assert_refused(vec![named("x/a.c", 100_000)], "damaged");
    assert_refused(vec![named("x/a.zip", 20 << 20)], "larger than the limit");
    assert_refused(vec![named("x/a.zip", u32::MAX - 1)], "limit of 512 MiB");

    let blank = member("", vec![b'\n'; 1 << 20]);
    let copy = |number| Member {
        name: format!("x/{number}.c").into(),
        ..blank.clone()
    };
    assert_refused((0..17).map(copy).collect(), "limit of 16 MiB");
}

#[test]
fn counts_and_nesting_have_limits() {
    let empty = member("", "");
    let many = |count, ending: &str| -> Vec<Member> {
        let copy = |number| Member {
            name: format!("x/{number}.{ending}").into(),
            ..empty.clone()
        };
        (0..count).map(copy).collect()
    };
    assert_refused(many(20_001, "txt"), "limit of 20,000");
    assert_refused(
        vec![member("x/a.zip", zip(&many(20_001, "txt")))],
        "limit of 20,000",
    );
    assert_refused(many(101, "c"), "limit of 100");
    let mut nested = member("a.c", RIGHT);
    for _ in 0..5 {
        nested = member("x/a.zip", zip(&[nested]));
    }
    assert_refused(vec![nested], "limit of 4");
    assert_refused(
        vec![member(format!("{}a.c", "x/".repeat(30_000)), RIGHT)],
        "limit of 64",
    );
}

#[test]
fn a_name_that_leads_out_of_the_class_is_nobodys() {
    let members = [
        member("../evil.c", RIGHT),
        member("hw/a.c", RIGHT),
        member("hw/b.c", WRONG),
    ];
    let ran = Folder::new()
        .with("class.zip", zip(&members))
        .run("check class.zip --json");
    assert_eq!(verdicts(&ran.notes("../evil.c")), ["a=correct", "b=wrong"]);
}

#[test]
fn a_class_that_cannot_be_opened_is_named() {
    let whole = zip(&[member("a.c", RIGHT), member("b.c", RIGHT)]);
    let folder = Folder::new()
        .with("cut.zip", &whole[..whole.len() - 30])
        .with("none.zip", zip(&[]));
    folder
        .run("check cut.zip")
        .ends(2)
        .says("cut.zip: the zip is damaged");
    folder
        .run("check none.zip")
        .ends(2)
        .says("holds no .c or .cpp file");
    folder
        .run("check lost.zip")
        .ends(2)
        .says("lost.zip: there is no such file");
}

#[cfg(unix)]
#[test]
fn a_link_in_a_folder_is_not_followed() {
    let folder = class_of(&[("abe/a.c", RIGHT), ("doi/notes.txt", "")]);
    std::os::unix::fs::symlink("../abe/a.c", folder.path("class/doi/a.c")).unwrap();
    std::os::unix::fs::symlink(".", folder.path("class/ito")).unwrap();
    let ran = folder.run("check class --json").prints("a link");
    assert_eq!(
        verdicts(&ran),
        ["abe=correct", "doi=unusable", "ito=unusable"]
    );
}

#[test]
fn a_name_commands_no_terminal() {
    let members = [
        member("a\u{1b}[2J\n/\u{202E}b\u{7}.txt", ""),
        member("b/a.c", RIGHT),
    ];
    let ran = Folder::new()
        .with("class.zip", zip(&members))
        .run("check class.zip");
    assert!(!ran.out.contains(['\u{1b}', '\u{7}', '\u{202E}']));
    ran.prints(r"a\u{1b}[2J\u{a}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_damage_to_a_zip_ends_in_a_crash(edits in prop::collection::vec(any::<(usize, u8)>(), 1..6)) {
        let inner = zip(&[member("a.c", "h = 1;")]);
        let mut bytes = zip(&[member("a/b.zip", inner), member("b/", ""), member("c.c", "h = 0;")]);
        for (at, byte) in edits {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        let ran = Folder::new().with("class.zip", bytes).run("check class.zip");
        prop_assert!(matches!(ran.status, 1 | 2), "{}", ran.err);
    }
}
