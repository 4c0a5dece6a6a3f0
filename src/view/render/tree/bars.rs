//! The tree as rows of bars: each call under its caller, as wide as its steps.

use std::ops::RangeInclusive;

use super::model::{Named, Tree};
use crate::search::timeline::count;
use crate::search::trace::{Call, Called};
use crate::view::text::grouped;

/// Fewer rows that only repeat the one above are not worth folding.
const SHORTEST_CHAIN: usize = 3;

pub(crate) struct Bars {
    /// The outermost calls first.
    pub rows: Vec<Vec<Bar>>,
    /// What is left out.
    pub remarks: Vec<String>,
}

pub(crate) struct Bar {
    pub named: Named,
    /// Where it starts and how wide it is, as parts of the view.
    pub left: f64,
    pub width: f64,
    pub tint: Tint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    /// The call that the sentence is about.
    Marked,
    /// Calls that lie one inside another, on one row.
    Chain,
    /// It has not returned.
    Open,
    /// Each function has one of [`Tint::FUNCTIONS`].
    Function(usize),
}

impl Tint {
    pub const FUNCTIONS: usize = 4;
}

impl Tree {
    pub fn bars(&self, most_rows: usize) -> Bars {
        let depths = self.by_depth();
        let functions = self.functions();
        let (mut rows, mut depth) = (Vec::new(), 0);
        while depth < depths.len() && rows.len() < most_rows {
            let chain = self.chain(&depths[depth..]);
            let mut row = Vec::new();
            for &place in &depths[depth] {
                row.push(match chain.first() == Some(&place) {
                    true => self.chain_bar(&chain),
                    false => self.bar(place, &functions),
                });
            }
            rows.push(row);
            depth += chain.len().max(1);
        }
        let (lang, shortest) = (self.lang, self.calls.shortest);
        let mut remarks = Vec::new();
        remarks.extend((shortest > 1).then(|| lang.tree_leaves_out(grouped(shortest))));
        remarks.extend((depth < depths.len()).then(|| lang.tree_goes_deeper()));
        remarks.extend(self.depth_limit());
        Bars { rows, remarks }
    }

    /// The places of the calls at each depth.
    fn by_depth(&self) -> Vec<Vec<usize>> {
        let mut depths: Vec<Vec<usize>> = Vec::new();
        for (place, call) in self.calls.calls.iter().enumerate() {
            depths.resize(depths.len().max(call.depth), Vec::new());
            depths[call.depth - 1].push(place);
        }
        depths
    }

    /// In the order in which they are first called.
    fn functions(&self) -> Vec<&str> {
        let mut functions = Vec::new();
        for call in &self.calls.calls {
            if !functions.contains(&function(call)) {
                functions.push(function(call));
            }
        }
        functions
    }

    /// From the first of `depths` on, the calls that fill nearly all the view, if they are many.
    fn chain(&self, depths: &[Vec<usize>]) -> Vec<usize> {
        let all = count(&self.calls.window);
        let fills_view = |&&place: &&usize| {
            self.calls.seen(&self.calls.calls[place]) >= all - all / 10 && !self.stands_out(place)
        };
        let mut chain: Vec<usize> = depths
            .iter()
            .map_while(|places| places.iter().find(fills_view).copied())
            .collect();
        if chain.len() < SHORTEST_CHAIN {
            chain.clear();
        }
        chain
    }

    fn chain_bar(&self, chain: &[usize]) -> Bar {
        let mut named = self.named(chain[0], chain[chain.len() - 1]);
        named.notes = vec![self.lang.calls_in_a_chain(grouped(chain.len() as u64))];
        self.placed(named, Tint::Chain)
    }

    fn bar(&self, place: usize, functions: &[&str]) -> Bar {
        let (call, named) = (&self.calls.calls[place], self.named(place, place));
        let order = functions.iter().position(|&name| name == function(call));
        let tint = match call.called {
            _ if named.is_marked => Tint::Marked,
            _ if call.is_open() => Tint::Open,
            _ => Tint::Function(order.unwrap_or(0) % Tint::FUNCTIONS),
        };
        self.placed(named, tint)
    }

    fn placed(&self, named: Named, tint: Tint) -> Bar {
        let (left, width) = self.across(&named.steps);
        Bar {
            named,
            left,
            width,
            tint,
        }
    }

    /// Where these steps start and how wide they are, as parts of the view. Some must be in it.
    pub fn across(&self, steps: &RangeInclusive<u64>) -> (f64, f64) {
        let window = &self.calls.window;
        let seen = *steps.start().max(window.start())..=*steps.end().min(window.end());
        let all = count(window) as f64;
        let before = seen.start() - window.start();
        (before as f64 / all, count(&seen) as f64 / all)
    }
}

fn function(call: &Call) -> &str {
    match &call.called {
        Called::Program(call) => call.function(),
        Called::Search { .. } => "f",
    }
}
