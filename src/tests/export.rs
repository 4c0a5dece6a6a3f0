//! `export`, as far as it can be checked without a browser.

use crate::support::*;

pub const HOSTILE_LESSON: &str = "# </title><script>document.title='ran'</script>\n\n\
    <img src=x onerror=\"document.title='ran'\">\n\n\
    [click](javascript:document.title='ran') <b>raw</b> \
    `</script>` [site](https://example.org/\"onclick=\"x)\n\n\
    ::run size=4 code=mine.c to=6\n\n::close-up cell=4 title=<i>x</i>\n";
pub const HOSTILE_CODE: &str =
    "for (j = 0; j < 1; j++); // </script><img src=x onerror=\"document.title='ran'\">\n";

#[test]
fn the_whole_default_run_is_one_small_page_that_asks_for_nothing() {
    let folder = Folder::new();
    folder.run("record -o t.jsonl").ends(0);
    folder.run("export --trace t.jsonl -o t.html").ends(0);
    let page = folder.read("t.html");
    assert!(page.len() < 5_000_000 && page.contains("max=\"35277\""));
    assert!(!page.contains("http://") && !page.contains("https://") && !page.contains(" src="));
}

#[test]
fn a_trace_too_long_for_a_page_is_refused_and_the_old_page_stays() {
    let folder = Folder::new();
    folder.run("export --explain 43 -o t.html").ends(0);
    let old_page = folder.read("t.html");
    folder
        .run(&format!("record {PUZZLE_A} --to 100001 -o t.jsonl"))
        .ends(0);
    folder
        .run("export --trace t.jsonl -o t.html")
        .ends(2)
        .says("at most 100,000 steps")
        .says("--from 1 --to 10000");
    folder
        .run("export --trace t.jsonl --to 5 --at 6 -o t.html")
        .ends(2)
        .says("the last step is 5");
    folder.run("export --lesson nothing -o t.html").ends(2);
    folder
        .run("export --explain 43 -o t.png")
        .ends(2)
        .says(".html for a page or .svg for a picture");
    assert!(folder.read("t.html") == old_page);
    assert_eq!(folder.files(), 2);
}

#[test]
fn a_picture_is_of_one_chosen_step() {
    let folder = Folder::new().with("p.c", "int main() { for (int i = 0; i < 9; i++); }");
    folder.run("record --size 4 -o t.jsonl").ends(0);
    for source in ["--trace t.jsonl", "--program p.c"] {
        let export = |steps: &str| folder.run(&format!("export {source} {steps} -o step.svg"));
        export("").ends(2).says("--at 1,");
        export("--from 5").ends(2).says("--at 5,");
        export("--from 5 --to 6").ends(2).says("--at 5,");
        assert_eq!(folder.files(), 2);
        for steps in ["--at 5", "--from 5 --to 5", "--from 2 --to 9 --at 5"] {
            export(steps).ends(0);
            assert!(
                folder.read("step.svg").contains(">Step 5<"),
                "{source} {steps}"
            );
            std::fs::remove_file(folder.path("step.svg")).unwrap();
        }
    }
}

#[test]
fn the_course_links_only_to_pages_that_it_wrote() {
    let folder = Folder::new();
    folder.run("export --course -o site").ends(0);
    let mut pages = vec![folder.path("site/index.html")];
    for lang in ["en", "ja"] {
        pages.extend(
            std::fs::read_dir(folder.path("site").join(lang))
                .unwrap()
                .map(|page| page.unwrap().path()),
        );
    }
    assert_eq!(pages.len(), 17);
    for page in pages {
        let html = std::fs::read_to_string(&page).unwrap();
        let links: Vec<&str> = html
            .split(" href=\"")
            .skip(1)
            .filter_map(|rest| rest.split(['"', '#']).next())
            .filter(|link| !link.is_empty() && !link.contains(':'))
            .collect();
        assert!(
            links.len() > 2 && links.iter().all(|link| page.with_file_name(link).is_file()),
            "{links:?}"
        );
    }
}

#[test]
fn a_failed_course_leaves_the_older_pages_as_they_were() {
    let folder = Folder::new().with("site/ja/homework.html/in-the-way", "");
    folder.run("export --explain 43 -o site/index.html").ends(0);
    let old_page = folder.read("site/index.html");
    folder
        .run("export --course -o site")
        .ends(2)
        .says("this is a folder");
    assert!(folder.read("site/index.html") == old_page);
    assert_eq!(
        std::fs::read_dir(folder.path("site/en")).unwrap().count(),
        0
    );
}

#[test]
fn without_a_script_a_page_still_has_its_text_first_frames_and_answers() {
    let folder = Folder::new();
    folder
        .run("export --lesson block-check --lang ja -o page.html")
        .ends(0);
    let page = folder.read("page.html");
    assert!(
        [
            "<html lang=\"ja\">",
            "のページと同じ順番で",
            "行と列には重複がありません",
            "<details>"
        ]
        .iter()
        .all(|text| page.contains(text))
    );
}

#[test]
fn users_text_stays_text_in_pages_and_pictures() {
    let folder = Folder::new()
        .with("mine.md", HOSTILE_LESSON)
        .with("mine.c", HOSTILE_CODE);
    folder.run("export --lesson mine.md -o page.html").ends(0);
    folder
        .run("export --explain 5 --size 4 --code mine.c -o picture.svg")
        .ends(0);
    for file in ["page.html", "picture.svg"] {
        let text = folder.read(file);
        assert!(text.contains("&lt;/script&gt;"), "{file}");
        assert!(
            [
                "<img",
                "<script>",
                "<b>raw",
                "<i>x",
                "href=\"javascript",
                "\"onclick"
            ]
            .iter()
            .all(|markup| !text.contains(markup)),
            "{file}"
        );
    }
}

#[test]
fn a_search_is_exported_as_its_trace_is() {
    let puzzle = format!("{PUZZLE_A} --order fewest");
    for search in ["--size 4 --seed 2", &puzzle, "--size 9 --code mine.c"] {
        let folder = Folder::new().with("mine.c", HOSTILE_CODE);
        folder
            .run(&format!("record {search} --to 300 -o t.jsonl"))
            .ends(0);
        for (file, options) in [
            ("html", "--from 20 --to 300 --at 50"),
            ("svg", "--to 300 --at 50"),
            ("board.svg", "--at 50 --figure board"),
            ("tree.svg", "--to 300 --figure tree"),
        ] {
            let export = |source: &str, name: String| {
                folder
                    .run(&format!("export {source} {options} -o {name}"))
                    .ends(0);
                folder.read(&name)
            };
            let live = export(search, format!("live.{file}"));
            let recorded = export("--trace t.jsonl", format!("recorded.{file}"));
            assert!(live == recorded, "{search} {options}");
        }
    }
}

/// What stands in a picture's `<text>` elements.
fn texts(picture: &str) -> Vec<&str> {
    let ends = picture.split("</text>");
    let mut texts: Vec<&str> = ends.filter_map(|end| end.rsplit('>').next()).collect();
    texts.pop();
    texts
}

#[test]
fn a_figure_has_its_table_and_nothing_of_the_player() {
    let folder = Folder::new();
    folder
        .run("export --size 4 --at solved --figure board -o board.svg")
        .ends(0);
    let picture = folder.read("board.svg");
    let values = "1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1";
    assert!(texts(&picture).join(" ").contains(values), "{picture}");
    assert!(!picture.contains("Step ") && !picture.contains("break"));

    let mut shaded = command("export -o block.svg --figure");
    shaded
        .arg("::close-up cell=43")
        .current_dir(folder.path("."));
    finish(&mut shaded, b"").ends(0);
    let cells = texts(&folder.read("block.svg")).join(" ");
    assert!(cells.contains("33 34 35 42 43 44 51 52 53"), "{cells}");
}

#[test]
fn a_figure_that_cannot_be_made_says_why() {
    let folder = Folder::new();
    for (options, why) in [
        (
            "--at 5 --figure bord -o f.svg",
            "frame, board, block, code, tree",
        ),
        ("--figure board -o f.svg", "--at 1,"),
        ("--at 5 --figure board -o f.html", "ends in .svg"),
        ("--figure ::legend --size 16 -o f.svg", "no other options"),
        ("--figure ::shaded -o f.svg", "cell= is missing"),
        ("--size 16 --seed 21 -o f.html", "at most 100,000 steps"),
    ] {
        folder.run(&format!("export {options}")).ends(2).says(why);
    }
    let mut question = command("export -o f.svg --figure");
    question.arg("::ask block cell=43");
    let asked = finish(question.current_dir(folder.path(".")), b"");
    asked.ends(2).says("is no figure");
    assert_eq!(folder.files(), 0);
}

#[test]
fn a_figure_of_a_programs_data_has_what_was_asked_for() {
    let folder = Folder::new();
    folder.run("starter --example permutations p.c").ends(0);
    let export = |options: &str| {
        let command = format!("export --program p.c --at 18 --figure data {options} -o f.svg");
        folder.run(&command).ends(0);
        texts(&folder.read("f.svg")).join(" ")
    };
    assert_eq!(export("--show a"), "a [3] 0 1 2 1 2 0");
    assert!(export("").contains("used [4] 0 1 2 3 0 1 1 0"));
}
