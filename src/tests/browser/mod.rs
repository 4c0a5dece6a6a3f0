//! Pages in Chromium and Firefox. Ignored unless asked for: they need `chromedriver`, `geckodriver`,
//! `pdftotext`, and the site that `src/web/build target/site` writes.

mod class;
mod course;
mod data;
mod fields;
mod kept;
mod lab;
mod looks;
mod pages;
mod server;
mod webdriver;

use std::path::PathBuf;

use crate::support::project;
use webdriver::{Browser, file_url};

fn site() -> PathBuf {
    let site = project("target/site");
    assert!(
        site.join("lab.html").is_file(),
        "first run: src/web/build target/site"
    );
    site
}

fn lab(address: &str) -> String {
    format!("{}#{address}", file_url(&site().join("lab.html")))
}

fn choose<'a>(browser: &'a Browser, files: &[PathBuf]) -> &'a Browser {
    browser.fill(
        "input[type=file]",
        &files
            .iter()
            .map(|file| file.display().to_string())
            .collect::<Vec<_>>()
            .join("\n"),
    )
}

fn letters_and_digits(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Holds the frame on show against the one that the command printed.
#[track_caller]
fn assert_same_frame(browser: &Browser, printed: &str) {
    let (all, lines) = (
        letters_and_digits(printed),
        printed.lines().map(letters_and_digits).collect::<Vec<_>>(),
    );
    let parts = browser
        .texts(".status, .counts, .sentence, .variables div, .worked div, .board tbody tr:has(.current) td.current");
    assert!(parts.len() > 5, "{parts:?}");
    for part in parts {
        assert!(
            all.contains(&letters_and_digits(&part)),
            "{part:?} is not in:\n{printed}"
        );
    }
    let cells = browser.texts(".board tbody td");
    let mut later_lines = lines.iter();
    for (y, row) in cells.chunks(cells.len().isqrt()).enumerate() {
        let row = format!("{y}{}", row.concat());
        assert!(
            later_lines.any(|line| line.contains(&row)),
            "row {row} is not in:\n{printed}"
        );
    }
}
