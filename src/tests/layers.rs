//! The source keeps its layers: modules import only downwards, and files in no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::project;

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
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
    let text =
        if path.extension().is_some_and(|end| end == "rs") { fs::read_to_string(path).unwrap() } else { "".into() };
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    code.lines().filter(|line| !line.trim_start().starts_with("//")).map(|line| format!("{line}\n")).collect()
}

/// The first name of each path that follows `prefix`: `a` and `c` in `prefix{a::{b}, c}`.
fn names_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let first_word = |text: &str| text.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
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

/// The modules that lib.rs declares, lowest first.
fn layers() -> Vec<String> {
    let declared = |line: &str| Some(line.strip_prefix("mod ")?.strip_suffix(';')?.to_owned());
    source(&project("src/lib.rs")).lines().filter_map(declared).collect()
}

/// The files of a folder that are left when those that import none of the others are taken away, again and again.
fn in_circles(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let index = source(&folder.join("mod.rs"));
    let is_module = |file: &PathBuf| name(file) != "mod" && (file.is_file() || file.join("mod.rs").exists());
    let files: Vec<PathBuf> = entries(folder).into_iter().filter(is_module).collect();
    let provides = |file: &Path, item: &String| {
        *item == name(file) || names_after(&format!("use {}::", name(file)), &index).contains(item)
    };
    let imports = |file: &PathBuf| {
        let own = if file.is_dir() { source(&file.join("mod.rs")) } else { source(file) };
        let items = names_after("super::", &own);
        let others = files.iter().filter(|other| *other != file && items.iter().any(|item| provides(other, item)));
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
fn a_module_imports_only_from_those_above_it_in_lib_rs() {
    let layers = layers();
    assert!(names_after("crate::", &source(&project("src/render"))).contains("text") && layers.len() > 10);
    for (index, layer) in layers.iter().enumerate() {
        let used = names_after("crate::", &source(&project("src").join(layer)));
        let later: Vec<_> = layers[index + 1..].iter().filter(|later| used.contains(*later)).collect();
        assert!(later.is_empty(), "{layer} imports {later:?}");
    }
}

#[test]
fn no_files_of_a_folder_import_each_other() {
    let (mut folders, mut circles): (Vec<PathBuf>, _) =
        (layers().iter().map(|layer| project("src").join(layer)).filter(|path| path.is_dir()).collect(), Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(entries(&folder).into_iter().filter(|entry| entry.join("mod.rs").exists()));
        circles.extend(Some((folder.clone(), in_circles(&folder))).filter(|(_, files)| !files.is_empty()));
    }
    assert!(circles.is_empty(), "{circles:?}");
}

#[test]
fn a_circle_is_noticed() {
    let folder = crate::support::Folder::new()
        .with("mod.rs", "pub use two::{Other, Two};")
        .with("one.rs", "use super::{Two, three::{Three}};")
        .with("two.rs", "fn f() { super::one::g() }")
        .with("three.rs", "");
    assert_eq!(in_circles(&folder.path(".")).into_keys().collect::<Vec<_>>(), ["one", "two"]);
}
