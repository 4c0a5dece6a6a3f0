//! The source keeps its layers: modules import only downwards, and files in no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Folder, project};

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .collect()
}

fn name(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().into()
}

/// The Rust of a file or a whole folder, without comments and tests.
fn source(path: &Path) -> String {
    if name(path) == "tests" || name(path) == "node_modules" {
        return String::new();
    } else if path.is_dir() {
        return entries(path).iter().map(|entry| source(entry)).collect();
    }
    let text = if path.extension().is_some_and(|end| end == "rs") {
        fs::read_to_string(path).unwrap()
    } else {
        "".into()
    };
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    code.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .map(|line| format!("{line}\n"))
        .collect()
}

/// The first name of each path that follows `prefix`: `a` and `c` in `prefix{a::{b}, c}`.
fn names_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let first_word = |text: &str| {
        text.trim_start()
            .chars()
            .take_while(|c| c.is_alphanumeric() || *c == '_')
            .collect()
    };
    let mut names = BTreeSet::new();
    for rest in code.split(prefix).skip(1) {
        names.insert(first_word(rest));
        let mut depth = 0;
        for (at, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (..=0, _) => break,
                (1, '{' | ',') => _ = names.insert(first_word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.remove("");
    names
}

/// The modules that a file declares, lowest first.
fn layers(index: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for line in source(index).lines() {
        let line = line.trim_start_matches("pub(crate) ");
        if let Some(name) = line
            .strip_prefix("mod ")
            .and_then(|rest| rest.strip_suffix(';'))
        {
            names.push(name.to_owned());
        }
    }
    names
}

/// What the modules of `index` import from those that it declares after them. `prefix` is their
/// common path.
fn imports_from_below(index: &Path, prefix: &str) -> Vec<String> {
    let layers = layers(index);
    assert!(layers.len() > 2, "{index:?} declares {layers:?}");
    let mut found = Vec::new();
    for (position, layer) in layers.iter().enumerate() {
        let folder = index.with_file_name(layer);
        let module = if folder.is_dir() {
            folder
        } else {
            folder.with_extension("rs")
        };
        let used = names_after(prefix, &source(&module));
        for later in layers[position + 1..]
            .iter()
            .filter(|later| used.contains(*later))
        {
            found.push(format!("{layer} imports {later}"));
        }
    }
    found
}

/// The files of a folder that are left when those that import none of the others are taken away,
/// again and again.
fn in_circles(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let index = source(&folder.join("mod.rs"));
    let is_module =
        |file: &PathBuf| name(file) != "mod" && (file.is_file() || file.join("mod.rs").exists());
    let files: Vec<PathBuf> = entries(folder).into_iter().filter(is_module).collect();
    let provides = |file: &Path, item: &String| {
        *item == name(file) || names_after(&format!("use {}::", name(file)), &index).contains(item)
    };
    let imports = |file: &PathBuf| {
        let own = if file.is_dir() {
            source(&file.join("mod.rs"))
        } else {
            source(file)
        };
        let items = names_after("super::", &own);
        let others = files
            .iter()
            .filter(|other| *other != file && items.iter().any(|item| provides(other, item)));
        (name(file), others.map(|other| name(other)).collect())
    };
    let mut graph: BTreeMap<String, BTreeSet<String>> = files.iter().map(imports).collect();
    loop {
        let before = graph.clone();
        graph.retain(|file, imported| {
            imported.retain(|other| before.contains_key(other));
            !imported.is_empty() && before.values().any(|theirs| theirs.contains(file))
        });
        if graph == before {
            return graph;
        }
    }
}

#[test]
fn a_module_imports_only_from_those_declared_above_it() {
    assert_eq!(
        imports_from_below(&project("src/lib.rs"), "crate::"),
        [""; 0]
    );
    for floor in ["search", "program", "view", "course"] {
        let index = project("src").join(floor).join("mod.rs");
        assert_eq!(
            imports_from_below(&index, &format!("crate::{floor}::")),
            [""; 0]
        );
    }
}

#[test]
fn an_import_from_below_is_noticed() {
    let folder = Folder::new()
        .with("mod.rs", "mod one;\npub(crate) mod two;\nmod three;")
        .with("one.rs", "use crate::{three::Three};")
        .with("two.rs", "use crate::one::One;")
        .with("three.rs", "use crate::two::Two;");
    assert_eq!(
        imports_from_below(&folder.path("mod.rs"), "crate::"),
        ["one imports three"]
    );
}

#[test]
fn c_imports_nothing_of_ours_and_the_solver_knows_no_c() {
    let imports = |folder: &str| Vec::from_iter(names_after("crate::", &source(&project(folder))));
    assert_eq!(imports("src/c"), ["c"]);
    assert_eq!(imports("src/search/solver"), ["search"]);
}

#[test]
fn src_has_at_most_ten_folders() {
    let mut folders = entries(&project("src"));
    folders.retain(|entry| entry.is_dir());
    assert!(folders.len() <= 10, "{folders:?}");
}

#[test]
fn no_files_of_a_folder_import_each_other() {
    let mut folders = vec![project("src")];
    let mut circles = Vec::new();
    while let Some(folder) = folders.pop() {
        for inner in entries(&folder)
            .into_iter()
            .filter(|entry| entry.join("mod.rs").exists())
        {
            let files = in_circles(&inner);
            if !files.is_empty() {
                circles.push((inner.clone(), files));
            }
            folders.push(inner);
        }
    }
    assert!(circles.is_empty(), "{circles:?}");
}

#[test]
fn a_circle_is_noticed() {
    let folder = Folder::new()
        .with("mod.rs", "pub use two::{Other, Two};")
        .with("one.rs", "use super::{Two, three::{Three}};")
        .with("two.rs", "fn f() { super::one::g() }")
        .with("three.rs", "");
    assert_eq!(
        in_circles(&folder.path("."))
            .into_keys()
            .collect::<Vec<_>>(),
        ["one", "two"]
    );
}
