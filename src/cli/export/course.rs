//! `export --course`: the site's pages, in a folder.

use std::fs;
use std::path::Path;

use crate::cli::output::{Output, spare};
use crate::cli::seal::{is_unedited, sealed};
use crate::cli::{Console, Failure, interrupt};
use crate::course::lesson::course;
use crate::course::pages::{self, InCourse};
use crate::course::script::Medium;
use crate::view::export::page;
use crate::view::text::Lang;

/// Every page is written in full before any takes the place of an older one.
pub(super) fn write(folder: &Path, lab: Option<&Path>, console: &Console) -> Result<(), Failure> {
    let pages = all_pages(lab, console)?;
    // Before any folder is made.
    for (path, _) in &pages {
        spare(&folder.join(path), is_unedited, console)?;
    }
    let _no_draft_left_behind = interrupt::listen();
    for lang in Lang::ALL {
        let folder = folder.join(lang.code());
        fs::create_dir_all(&folder)
            .map_err(|error| Failure::writing(&console.name(&folder), &error, console.lang))?;
    }
    let mut drafts = Vec::new();
    for (path, text) in pages {
        let output = Output::create(Some(&folder.join(path)), &[], is_unedited, console)?;
        drafts.push(output.fill(&sealed(&text), console)?);
    }
    Output::commit_all(drafts, console)
}

/// Each page's path in the folder, and its text.
fn all_pages(lab: Option<&Path>, console: &Console) -> Result<Vec<(String, String)>, Failure> {
    let has_lab = lab.is_some();
    let mut pages = vec![("index.html".to_owned(), pages::home(console.lang, has_lab))];
    for lang in Lang::ALL {
        for (place, entry) in course::entries(lang).iter().enumerate() {
            let lesson = entry.load(lang, Medium::Web);
            let page = pages::lesson(&lesson, Some(InCourse { place, has_lab }));
            pages.push((pages::course_path(entry, lang), page));
        }
    }
    if let Some(lab) = lab {
        let script = read(&lab.join("lab.js"), console)?;
        let css = read(&lab.join("lab.css"), console)?;
        pages.push(("lab.html".into(), page::lab(&script, &css, console.lang)));
    }
    Ok(pages)
}

fn read(path: &Path, console: &Console) -> Result<String, Failure> {
    fs::read_to_string(path).map_err(|error| Failure::at(&console.name(path), &error, console.lang))
}
