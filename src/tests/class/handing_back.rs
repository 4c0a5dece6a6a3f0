//! `check -o`

use super::*;

fn pages(folder: &Folder) -> Vec<String> {
    let listed = std::fs::read_dir(folder.path("marks/feedback")).unwrap();
    let mut names: Vec<String> = listed
        .map(|found| file_name(&found.unwrap().path()).to_string())
        .collect();
    names.sort();
    names
}

#[test]
fn each_pupil_gets_a_row_and_a_page_in_moodles_own_folder() {
    let folder = moodle_class();
    folder
        .run("check class.zip -o marks --lang ja")
        .ends(2)
        .notes("results.csv");
    let results = folder.read("marks/results.csv");
    assert!(results.starts_with("\u{FEFF}pupil,verdict,line,") && results.ends_with("\r\n"));
    snapshot("class-results", &results[3..].replace('\r', ""));

    let pupils = [
        "Abe Ken_11",
        "Baba Yui_12",
        "Doi Rin_13",
        "Endo Sho_14",
        "Goto Mao_15",
        "Ito Aoi_16",
        "Ito Aoi_17",
        "山本 能_18",
    ];
    assert_eq!(
        pages(&folder),
        pupils.map(|pupil| format!("{pupil}_assignsubmission_file"))
    );
    let page = |pupil| {
        folder.read(&format!(
            "marks/feedback/{pupil}_assignsubmission_file/feedback.html"
        ))
    };
    for pupil in pupils {
        let (page, name) = (page(pupil), &pupil[..pupil.len() - 3]);
        assert!(
            page.contains(name) && page.contains("default-src 'none'") && !page.contains("<script")
        );
        for other in pupils.map(|other| &other[..other.len() - 3]) {
            assert!(
                other == name || !page.contains(other),
                "{other} in the page of {pupil}"
            );
        }
    }
    for part in [
        "不正解",
        "のときの盤面",
        "class=\"grid",
        "ヒント: ",
        "<mark>",
        "#include",
    ] {
        assert!(page("Baba Yui_12").contains(part), "{part}");
    }
    assert!(page("Endo Sho_14").contains("report.docx") && page("山本 能_18").contains("sum.h"));
}

#[test]
fn names_and_code_stay_text_and_no_two_pages_meet_on_windows() {
    let code = "// </pre><script>alert(1)</script>\u{1b}[2J\nh = 1;";
    let names = [
        "=1+1",
        "@a",
        "＋1",
        "a,\"b\"\n",
        "<img src=x>",
        "Sato",
        "sato",
        "sato.",
        "CON",
    ];
    let members = names.map(|name| member(format!("{name}/-<b>.c"), code));
    let folder = Folder::new().with("class.zip", zip(&members));
    folder.run("check class.zip -o marks").ends(1);
    let results = folder.read("marks/results.csv");
    let mut sheet = csv::Reader::from_reader(results.as_bytes());
    let rows: Vec<csv::StringRecord> = sheet.records().map(Result::unwrap).collect();
    assert_eq!(
        rows.iter().map(|row| &row[0]).collect::<Vec<_>>(),
        [
            "'＋1",
            "<img src=x>",
            "'=1+1",
            "'@a",
            "a,\"b\"\\u{a}",
            "CON",
            "Sato",
            "sato",
            "sato."
        ]
    );
    assert_eq!(&rows[0][6], "'-<b>.c");
    assert_eq!(
        pages(&folder),
        [
            "=1+1",
            "@a",
            "Sato",
            "_CON",
            "_img src=x_",
            "a,_b__",
            "sato (2)",
            "sato_",
            "＋1"
        ]
    );
    let page = folder.read("marks/feedback/_img src=x_/feedback.html");
    for markup in ["<script", "<img", "-<b>", "\u{1b}"] {
        assert!(!page.contains(markup), "{markup}");
    }
}

#[test]
fn only_our_own_unedited_files_are_replaced() {
    let folder = class_of(&[("abe/a.c", RIGHT), ("doi/a.c", WRONG)]);
    folder.run("check class -o marks").ends(1);
    let folder = folder.with("class/doi/a.c", RIGHT);
    folder.run("check class -o marks").ends(0);
    let mut folder = folder.with("class/doi/a.c", WRONG);
    for path in ["marks/results.csv", "marks/feedback/abe/feedback.html"] {
        let (ours, other_page) = (
            folder.read(path),
            folder.read("marks/feedback/doi/feedback.html"),
        );
        let edited = ours.replace("abe", "abe, well done");
        folder = folder.with(path, &edited);
        assert_eq!(
            folder
                .run("check class -o marks")
                .ends(2)
                .says("may hold your work")
                .out,
            ""
        );
        assert!(
            folder.read(path) == edited
                && folder.read("marks/feedback/doi/feedback.html") == other_page
        );
        folder = folder.with(path, ours);
    }
    folder
        .run("check class/doi -o marks")
        .ends(2)
        .says("not in this class");
}

#[test]
fn nothing_is_written_among_the_pupils_files() {
    let folder = Folder::new()
        .with("top/feedback/abe/a.c", RIGHT)
        .with("top/feedback/abe/feedback.html", "")
        .with("top/feedback/doi/a.c", RIGHT);
    for marks in [
        "top",
        "top/feedback",
        "top/feedback/abe",
        "top/feedback/abe/new",
        "new/../top",
    ] {
        let ran = folder.run(&format!("check top/feedback -o {marks}"));
        ran.ends(2).says("among the pupils' files");
    }
    assert_eq!(files_under(&folder.path(".")).len(), 3);
    assert_eq!(folder.read("top/feedback/abe/feedback.html"), "");
}

#[test]
fn a_new_folder_beside_the_pupils_is_no_pupil_the_next_time() {
    let folder = class_of(&[("abe/a.c", RIGHT), ("doi/a.c", RIGHT)]);
    for options in ["-o class/marks", "-o class/marks", ""] {
        folder
            .run(&format!("check class {options}"))
            .ends(0)
            .prints("2 of 2 correct");
    }
}

#[cfg(unix)]
#[test]
fn a_link_leads_no_page_to_a_pupils_file() {
    let folder =
        class_of(&[("abe/a.c", RIGHT), ("doi/a.c", "")]).with("marks/feedback/abe/old.txt", "");
    let page = folder.path("marks/feedback/abe/feedback.html");
    std::os::unix::fs::symlink(folder.path("class/doi/a.c"), page).unwrap();
    folder
        .run("check class -o marks")
        .ends(2)
        .says("among the pupils' files");
    assert_eq!(folder.read("class/doi/a.c"), "");
}
