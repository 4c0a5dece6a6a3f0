//! The docs' pictures, examples and links are what the product gives today.

use std::fs;
use std::path::Path;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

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

/// GitHub's rule: lower case, hyphens for spaces, and no punctuation but `-` and `_`.
fn slug(heading: &str) -> String {
    let mut slug = heading.to_lowercase().replace(' ', "-");
    slug.retain(|c| c.is_alphanumeric() || "-_".contains(c));
    slug
}

/// The anchor of each heading. One that comes again gains `-1`, `-2` and so on.
fn anchors(page: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    let mut heading = String::new();
    for event in Parser::new_ext(page, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(text) | Event::Code(text) => heading += &text,
            Event::End(TagEnd::Heading(_)) => {
                let mut anchor = slug(&heading);
                let mut repeats = 0;
                while anchors.contains(&anchor) {
                    repeats += 1;
                    anchor = format!("{}-{repeats}", slug(&heading));
                }
                anchors.push(anchor);
            }
            _ => {}
        }
    }
    anchors
}

fn leads_somewhere(link: &str, page: &Path) -> bool {
    let link = percent_decode_str(link).decode_utf8().unwrap();
    let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
    let target = match file {
        "" => page.to_owned(),
        _ => page.parent().unwrap().join(file),
    };
    if anchor.is_empty() {
        return target.exists();
    }
    let text = fs::read_to_string(target).unwrap_or_default();
    anchors(&text).contains(&anchor.to_owned())
}

fn dead_links(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let mut dead = Vec::new();
    for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
        let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else {
            continue;
        };
        if !dest_url.starts_with("https://") && !leads_somewhere(&dest_url, page) {
            dead.push(dest_url.to_string());
        }
    }
    dead
}

#[test]
fn every_relative_link_leads_to_a_file_and_a_heading() {
    let mut pages = files_under(&project("docs"));
    pages.retain(|page| file_name(page).ends_with(".md"));
    pages.push(project("README.md"));
    for page in pages {
        let dead = dead_links(&page);
        assert!(dead.is_empty(), "{}: {dead:?}", page.display());
    }
}

#[test]
fn dead_links_are_found() {
    let headings = "# C and C++\n## `check --json`\n## 使い方（Windows・ユーザー）\n## Again\n## Again\n\
                    ```sh\n# comment\n```\n";
    let live = [
        "b.md",
        "#own",
        "b.md#c-and-c",
        "b.md#check---json",
        "b.md#使い方windowsユーザー",
        "b.md#again-1",
    ];
    let dead = [
        "c.md",
        "#again",
        "b.md#own",
        "b.md#使い方",
        "b.md#again-2",
        "b.md#comment",
    ];
    let mut page = String::from("# Own\n");
    for link in live.iter().chain(&dead) {
        page += &format!("[link]({link})\n");
    }
    let folder = Folder::new().with("a.md", page).with("b.md", headings);
    assert_eq!(dead_links(&folder.path("a.md")), dead);
}

#[test]
fn japanese_has_one_word_for_a_step_and_one_for_a_compiler() {
    for folder in ["src/view/text", "lessons", "docs"] {
        for file in files_under(&project(folder)) {
            let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
            for word in ["1歩", "一歩", "コンパイラー"] {
                assert!(!text.contains(word), "{word} in {file:?}");
            }
        }
    }
}
