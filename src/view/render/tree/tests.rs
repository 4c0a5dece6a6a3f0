//! What the tree says, and that its rows keep to their room.

use std::sync::Arc;

use super::Tree;
use crate::program::steps::tests::start;
use crate::search::solver::{Run, Solver};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::timeline::tests_of_calls::{at_the_end, surveyed};
use crate::search::timeline::{Rewind, Source};
use crate::search::trace::Setup;
use crate::view::text::Lang;

/// With `a[0] = 0` there is no answer, which shows only at the last cell.
const DOOMED: &str = "int a[6];
int f(int g) {
  if (g == 6) return a[0] == 1;
  for (int v = 0; v < 3; v++) {
    a[g] = v;
    if (f(g + 1)) return 1;
  }
  return 0;
}
int main(void) { return !f(0); }";

/// Its three branches are alike.
const EVEN: &str = "int a[5];
void f(int g) {
  if (g == 5) return;
  for (int v = 0; v < 3; v++) { a[g] = v; f(g + 1); }
}
int main(void) { f(0); }";

fn whole(source: impl Rewind, lang: Lang) -> Tree {
    let mut timeline = at_the_end(source, u64::MAX);
    let steps = timeline.extent().steps;
    let (calls, _) = surveyed(&mut timeline, steps);
    Tree::new(Arc::new(calls), timeline.subject(), lang)
}

fn sentence(program: &str, most_steps: u64) -> String {
    whole(start(program, most_steps), Lang::En)
        .sentence()
        .text()
}

#[test]
fn the_early_choice_that_takes_the_time_is_named() {
    let said = sentence(DOOMED, u64::MAX);
    assert!(said.contains("f(1), after a[0] = 0, takes 98%"), "{said}");
    assert!(said.contains("Only then does f(0) go on"), "{said}");
}

#[test]
fn no_choice_is_blamed_where_the_branches_are_alike() {
    let said = sentence(EVEN, u64::MAX);
    assert!(said.starts_with("f(0) takes 99.9%"), "{said}");
    assert!(said.ends_with("f(1), takes 33%."), "{said}");
}

#[test]
fn a_call_that_was_cut_short_is_not_said_to_have_been_left() {
    let endless = "void f(int g) { if (g < 2) f(g + 1); while (g == 2); }
int main(void) { f(0); }";
    let said = sentence(endless, 1000);
    assert!(said.starts_with("f(2) takes 99."), "{said}");
    assert!(said.contains("and has not returned"), "{said}");
}

#[test]
fn rows_and_bars_keep_to_their_room_and_the_marked_call_stays() {
    for lang in Lang::ALL {
        let setup = Setup {
            seed: Some(1),
            ..Setup::new(Puzzle::empty(Size::SIXTEEN))
        };
        let search = whole(Run::new(Solver::new(setup), u64::MAX), lang);
        for tree in [search, whole(start(DOOMED, u64::MAX), lang)] {
            for rows in 0..40 {
                let outline = tree.outline(rows);
                assert!(outline.rows.len() <= rows);
                assert!(rows < 14 || outline.marked().is_some(), "{rows}");
            }
            for width in 24..130 {
                let lines = tree.printed(width, 30);
                assert!(lines.iter().all(|line| line.width() <= width), "{width}");
            }
            for row in tree.bars(40).rows {
                let mut end = 0.0;
                for bar in row {
                    assert!(bar.left >= end - 1e-9);
                    end = bar.left + bar.width;
                }
                assert!(end <= 1.0 + 1e-9);
            }
        }
    }
}
