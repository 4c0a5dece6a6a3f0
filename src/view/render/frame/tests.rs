//! Frames in windows of every size.

use super::*;
use crate::search::solver::{Run, Solver};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::timeline::Profile;
use crate::search::trace::{Order, Setup, Subject};
use crate::view::render::{Line, Window};
use crate::view::text::Lang;

/// The frames of `count` steps in a row, from well into a search.
fn frames(size: Size, order: Order, lang: Lang, count: usize) -> Vec<Frame> {
    let setup = Setup {
        seed: Some(2),
        order,
        ..Setup::new(Puzzle::empty(size))
    };
    let (view, mut run) = (
        View::new(Subject::Search(setup.clone().into()), lang),
        Run::new(Solver::new(setup.clone()), u64::MAX),
    );
    let first = 12 * size.cells() as u64;
    let profile = Profile::evenly(run.clone(), 2 * first);
    while run.state().step() < first && run.advance() {}
    (0..count)
        .map_while(|_| run.advance().then(|| view.plotted(run.state(), &profile)))
        .collect()
}

fn texts(frame: &Frame, width: usize, height: usize) -> Vec<String> {
    frame
        .arrange(Window { width, height }, None)
        .unwrap()
        .lines
        .iter()
        .map(Line::text)
        .collect()
}

#[test]
fn no_window_is_overrun() {
    for (size, order, lang) in [
        (Size::ALL[0], Order::Fewest, Lang::En),
        (Size::NINE, Order::Lecture, Lang::Ja),
        (Size::SIXTEEN, Order::Lecture, Lang::En),
    ] {
        let frame = &frames(size, order, lang, 1)[0];
        for window in (0..190).step_by(13).flat_map(|width| {
            (0..60)
                .step_by(6)
                .map(move |height| Window { width, height })
        }) {
            let Some(Arranged { lines, .. }) = frame.arrange(window, None) else {
                assert!(
                    window.width < 40 || window.height < 8,
                    "nothing in {window:?}"
                );
                continue;
            };
            assert!(
                lines.len() <= window.height
                    && lines.iter().all(|line| line.width() <= window.width),
                "{window:?}"
            );
        }
    }
}

#[test]
fn nothing_jumps_from_step_to_step() {
    for (size, width, height) in [
        (Size::ALL[0], 80, 23),
        (Size::NINE, 80, 23),
        (Size::NINE, 120, 29),
        (Size::SIXTEEN, 120, 29),
    ] {
        for lang in Lang::ALL {
            let strip_name = lang.strip_values();
            let landmarks = |frame: &Frame| {
                let lines = texts(frame, width, height);
                let rows_with = |mark: &str| {
                    (0..lines.len())
                        .filter(|&row| lines[row].contains(mark))
                        .collect::<Vec<_>>()
                };
                (
                    rows_with("┌"),
                    rows_with("▲"),
                    lines
                        .iter()
                        .position(|line| line.starts_with(&strip_name))
                        .unwrap(),
                )
            };
            let mut places: Vec<_> = frames(size, Order::Lecture, lang, 80)
                .iter()
                .map(landmarks)
                .collect();
            places.dedup();
            assert_eq!(places.len(), 1, "{width}×{height}: {places:?}");
        }
    }
}

#[test]
fn a_larger_window_gets_more() {
    let frame = &frames(Size::NINE, Order::Lecture, Lang::En, 1)[0];
    let shown = |width, height| {
        let screen = texts(frame, width, height).concat();
        ["waits", "depth", "void f(int g)"].map(|part| screen.contains(part))
    };
    assert_eq!(shown(80, 23), [false; 3]);
    assert_eq!(shown(120, 29), [true, true, false]);
    assert_eq!(shown(160, 70), [true; 3]);
}
