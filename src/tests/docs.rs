//! The docs' pictures, examples and links are what the product gives today.

use std::fs;

use crate::support::*;

fn read(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

#[test]
fn the_readme_pictures_are_what_export_makes() {
    for (picture, lang) in [("docs/frame.svg", "en"), ("docs/frame.ja.svg", "ja")] {
        let (record, export) = (
            "record",
            format!("export --trace - --at 28232 --lang {lang} -o"),
        );
        let folder = Folder::new();
        finish(
            command(&format!("{export} frame.svg")).current_dir(folder.path(".")),
            run(record).ok().as_bytes(),
        )
        .ends(0);
        assert!(
            folder.read("frame.svg") == read(picture),
            "stale; run: sudoku-trace {record} | sudoku-trace {export} {picture}"
        );
    }
}

#[test]
fn the_example_lesson_is_in_the_docs_and_matches_its_snapshot() {
    let (page, lesson) = (read("docs/lessons.md"), read("docs/example/my-lesson.md"));
    assert!(page.contains(&format!("```markdown\n{lesson}```")));
    let compare = page
        .lines()
        .find_map(|line| {
            line.strip_prefix("sudoku-trace ")?
                .strip_suffix(" | diff my-lesson.txt -")
        })
        .unwrap();
    assert_eq!(
        Folder::new().with("my-lesson.md", lesson).run(compare).ok(),
        read("docs/example/my-lesson.txt")
    );
}

#[test]
fn the_json_examples_are_real_output() {
    assert!(read("docs/trace-format.md").contains(&run("record --to 2").ok()));
    let program = "int main() {\n  printf(\"%d\\n\", 7);\n}\n";
    assert!(read("docs/trace-format.md").contains(&feed("record --program -", program).ok()));
    assert!(read("docs/commands.md").contains(&run("solve --size 4 --json").ok()));
}

#[test]
fn every_relative_link_leads_to_a_file() {
    let pages = fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    for page in pages
        .filter(|page| page.extension().is_some_and(|end| end == "md"))
        .chain([project("README.md")])
    {
        for link in fs::read_to_string(&page)
            .unwrap()
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
        {
            assert!(
                link.starts_with("https://") || page.parent().unwrap().join(link).exists(),
                "{}: {link}",
                page.display()
            );
        }
    }
}
