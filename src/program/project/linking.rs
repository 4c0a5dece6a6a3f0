//! Which other sources belong to a program: those that define what it uses, and have no `main` of their own.

use std::collections::HashSet;

use super::folder::{name_of, parent};
use super::kind::FileKind;
use super::texts::{MOST_FILES, Texts};
use crate::c::compiler::Symbol;

/// How closely a source goes with the program so far. Of two that define the same, the closer is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    Beside,
    SharesHeader,
    /// It is `board.cpp`, and both include `board.h`.
    Partner,
}

/// The sources to compile, the main one first.
pub(super) fn units(texts: &mut Texts, main: &str) -> Vec<String> {
    let mut units = vec![main.to_owned()];
    while units.len() <= MOST_FILES {
        let missing = missing(texts, &units);
        if missing.is_empty() {
            break;
        }
        let candidates = candidates(texts, &units);
        let mut added = missing
            .iter()
            .map(|symbol| closest_that_define(symbol, &candidates, texts))
            .find(|definers| !definers.is_empty())
            .unwrap_or_default();
        if added.is_empty() {
            // Its own slip says more than that something is not defined.
            for (closeness, path) in candidates {
                if closeness > Closeness::Beside && texts.symbols(&path).is_damaged {
                    added.push(path);
                }
            }
        }
        if added.is_empty() {
            break;
        }
        units.extend(added);
    }
    units
}

fn missing(texts: &mut Texts, units: &[String]) -> Vec<Symbol> {
    let all: Vec<_> = units.iter().map(|unit| texts.symbols(unit)).collect();
    let mut missing: Vec<Symbol> = all.iter().flat_map(|one| one.wanted.clone()).collect();
    missing.retain(|wanted| !all.iter().any(|one| one.defines(wanted)));
    missing
}

/// If several are as close, all are taken, and the compiler says which two clash.
fn closest_that_define(
    symbol: &Symbol,
    candidates: &[(Closeness, String)],
    texts: &mut Texts,
) -> Vec<String> {
    let mut definers = candidates.to_vec();
    definers.retain(|(_, path)| texts.symbols(path).defines(symbol));
    let closest = definers.iter().map(|(closeness, _)| *closeness).max();
    definers.retain(|(closeness, _)| Some(*closeness) == closest);
    // One that includes another brings it along.
    let mut paths: Vec<String> = definers.into_iter().map(|(_, path)| path).collect();
    for path in paths.clone() {
        let included = texts.with_headers(std::slice::from_ref(&path));
        if paths.contains(&path) {
            paths.retain(|other| !included[1..].contains(other));
        }
    }
    paths
}

fn candidates(texts: &mut Texts, units: &[String]) -> Vec<(Closeness, String)> {
    let (own, home) = (texts.with_headers(units), parent(&units[0]));
    let mut folders = texts.folders_near(&units[0]);
    folders.extend(own.iter().map(|path| parent(path).to_owned()));
    let mut seen = HashSet::new();
    folders.retain(|folder| seen.insert(folder.clone()));
    let mut candidates = Vec::new();
    for folder in folders {
        for path in texts.folder.paths_in(&folder, false) {
            let kind = FileKind::of(name_of(&path));
            if !matches!(kind, FileKind::Source | FileKind::Generated) || own.contains(&path) {
                continue;
            }
            let mut shared = texts.with_headers(std::slice::from_ref(&path));
            shared.retain(|header| own.contains(header));
            let closeness = match &shared[..] {
                _ if shared.iter().any(|header| stem(header) == stem(&path)) => Closeness::Partner,
                [_, ..] => Closeness::SharesHeader,
                [] if folder == home => Closeness::Beside,
                [] => continue,
            };
            if !texts.symbols(&path).has_main {
                candidates.push((closeness, path));
            }
        }
    }
    candidates
}

fn stem(path: &str) -> String {
    let name = name_of(path);
    name.rsplit_once('.')
        .map_or(name, |(stem, _)| stem)
        .to_lowercase()
}
