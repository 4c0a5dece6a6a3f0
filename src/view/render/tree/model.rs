//! A tree of calls, and the words for it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::finding::Finding;
use crate::search::timeline::{CallTree, count};
use crate::search::trace::{Call, Called, DEEPEST_IN_TREE, Order, Outcome, Subject, Task};
use crate::view::render::{Line, markup};
use crate::view::text::{self, Lang, Markup, grouped};

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub calls: Arc<CallTree>,
    pub lang: Lang,
    /// The step on show, if there is one.
    pub present: Option<u64>,
    /// The steps before the one that the user sees as the first.
    pub uncounted: u64,
    subject: Subject,
    finding: Option<Finding>,
}

/// One call, or a chain of calls that differ by few steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Named {
    /// `f(43)`, or `f(0) › … › f(96)`.
    pub label: String,
    /// The choice that led to it, and then how it ends.
    pub notes: Vec<String>,
    pub steps: RangeInclusive<u64>,
    /// Of the steps in view.
    pub share: String,
    /// The sentence is about it.
    pub is_marked: bool,
}

impl Tree {
    pub fn new(calls: Arc<CallTree>, subject: Subject, lang: Lang) -> Self {
        Self {
            finding: Finding::of(&calls),
            calls,
            lang,
            present: None,
            uncounted: 0,
            subject,
        }
    }

    /// What is in view, such as `all 35,277 steps`.
    pub fn extent(&self) -> String {
        let CallTree { extent, window, .. } = &*self.calls;
        let (first, last) = (
            window.start() - self.uncounted,
            window.end() - self.uncounted,
        );
        let outcome = extent.ending.as_ref().map(|ending| ending.outcome);
        let has_ended = !matches!(outcome, None | Some(Outcome::Stopped { .. }));
        match (first == 1 && *window == extent.steps, extent.is_whole) {
            (true, true) if has_ended => self.lang.tree_whole(grouped(last)),
            (true, true) => self.lang.tree_first(grouped(last)),
            (true, false) => self.lang.tree_so_far(grouped(last)),
            (false, _) => text::TreePart {
                first: grouped(first),
                last: grouped(last),
            }
            .say(self.lang),
        }
    }

    /// Where the steps in view go.
    pub fn sentence(&self) -> Line {
        match self.finding {
            Some(Finding::Left { call, caller }) => markup::sentence(&self.left(call, caller)),
            Some(Finding::Holds { call, largest }) => markup::sentence(&self.holds(call, largest)),
            None if self.calls.calls.is_empty() => Line::plain(self.lang.tree_is_empty()),
            None => Line::default(),
        }
    }

    fn left(&self, place: usize, caller: usize) -> Markup {
        let (call, share) = (&self.calls.calls[place], self.share_of(place));
        match (&call.called, self.choice(call)) {
            (Called::Search { .. }, Some(choice)) => text::ChoiceTakenBack {
                share,
                choice,
                call: self.label(call),
            }
            .say(self.lang),
            _ => text::BranchLeft {
                call: self.with_choice(call),
                share,
                caller: self.label(&self.calls.calls[caller]),
            }
            .say(self.lang),
        }
    }

    fn holds(&self, place: usize, largest: Option<usize>) -> Markup {
        let holder = &self.calls.calls[place];
        let (call, share) = (self.with_choice(holder), self.share_of(place));
        let holds = match holder.is_open() && !self.solves(holder) {
            true => text::CallHoldsStill { call, share }.say(self.lang),
            false => text::CallHolds { call, share }.say(self.lang),
        };
        let Some(largest) = largest else {
            return holds;
        };
        text::LargestUnder {
            holds,
            call: self.label(&self.calls.calls[largest]),
            share: self.share_of(largest),
        }
        .say(self.lang)
    }

    fn with_choice(&self, call: &Call) -> Markup {
        let Some(choice) = self.choice(call) else {
            return self.lang.call_alone(self.label(call));
        };
        let choice = match call.called {
            Called::Search { .. } => Markup::of(choice),
            Called::Program(_) => Markup::backticked(choice),
        };
        let call = self.label(call);
        text::CallAfter { call, choice }.say(self.lang)
    }

    /// What a reader could not tell from the calls that are drawn.
    pub(super) fn depth_limit(&self) -> Option<String> {
        let is_at_limit = |call: &Call| call.depth == DEEPEST_IN_TREE;
        let limit = self.lang.tree_ends_at(grouped(DEEPEST_IN_TREE as u64));
        self.calls.calls.iter().any(is_at_limit).then_some(limit)
    }

    /// Whether it must have a row of its own: it is marked, or is what the view was zoomed to.
    pub(super) fn stands_out(&self, place: usize) -> bool {
        let CallTree { extent, window, .. } = &*self.calls;
        let is_zoomed_to = self.calls.span(&self.calls.calls[place]) == *window;
        self.is_marked(place) || is_zoomed_to && *window != extent.steps
    }

    pub(super) fn leads_to_the_mark(&self, place: usize) -> bool {
        let (calls, Some(finding)) = (&self.calls.calls, self.finding) else {
            return false;
        };
        place < finding.call() && calls[place].last >= calls[finding.call()].last
    }

    fn is_marked(&self, place: usize) -> bool {
        self.finding.map(Finding::call) == Some(place)
    }

    /// The calls from the one at `outer` to the one at `inner`, which lies in it.
    pub(super) fn named(&self, outer: usize, inner: usize) -> Named {
        let (call, last) = (&self.calls.calls[outer], &self.calls.calls[inner]);
        let label = match last.depth - call.depth {
            0 => self.label(call),
            1 => format!("{} › {}", self.label(call), self.label(last)),
            _ => format!("{} › … › {}", self.label(call), self.label(last)),
        };
        let after = self
            .choice(call)
            .map(|choice| self.lang.after_choice(choice));
        Named {
            label,
            notes: after.into_iter().chain(self.result(call)).collect(),
            steps: self.calls.span(call),
            share: self.share_of(outer),
            is_marked: self.is_marked(outer),
        }
    }

    fn label(&self, call: &Call) -> String {
        let task = match &call.called {
            Called::Program(call) => return call.label.clone(),
            Called::Search { task, .. } => *task,
        };
        let is_fewest = matches!(&self.subject, Subject::Search(it) if it.order == Order::Fewest);
        match (is_fewest, task) {
            (false, Task::Fill(g)) => format!("f({g})"),
            (false, _) => format!("f({})", self.subject.size().cells()),
            (true, Task::Fill(g)) => format!("f() g={g}"),
            (true, _) => "f()".into(),
        }
    }

    fn choice(&self, call: &Call) -> Option<String> {
        match (&call.called, &self.subject) {
            (Called::Program(call), _) => call.after.clone(),
            (Called::Search { after, .. }, Subject::Search(setup)) => {
                let (cell, value) = (*after)?;
                let value = setup.show(value);
                Some(text::CellGets { cell, value }.say(self.lang))
            }
            (Called::Search { .. }, Subject::Program { .. }) => None,
        }
    }

    /// Whether our search ends inside it, with the solution that was asked for.
    fn solves(&self, call: &Call) -> bool {
        let ending = self.calls.extent.ending.as_ref();
        let is_solved = ending.is_some_and(|ending| ending.outcome == Outcome::Solved);
        is_solved && call.is_open() && matches!(call.called, Called::Search { .. })
    }

    fn result(&self, call: &Call) -> Option<String> {
        let lang = self.lang;
        Some(match &call.called {
            _ if self.solves(call) => lang.call_solves(),
            _ if call.is_open() => lang.call_is_open(),
            Called::Program(call) => format!("→ {}", call.result.as_ref()?),
            Called::Search { task, .. } => match task {
                Task::Fill(_) => lang.call_backtracks(),
                Task::DeadEnd => lang.call_dead_end(),
                Task::Solved => lang.call_solves(),
            },
        })
    }

    fn share_of(&self, place: usize) -> String {
        self.share(self.calls.seen(&self.calls.calls[place]))
    }

    /// Rounded down, so that only all the steps are 100%.
    pub(super) fn share(&self, steps: u64) -> String {
        let all = u128::from(count(&self.calls.window));
        match u128::from(steps) * 1000 / all {
            1000 => "100%".into(),
            thousandths @ (..100 | 990..) => format!("{}.{}%", thousandths / 10, thousandths % 10),
            thousandths => format!("{}%", thousandths / 10),
        }
    }

    /// `1,234 steps`
    pub fn length(&self, steps: &RangeInclusive<u64>) -> String {
        match count(steps) {
            1 => self.lang.call_one_step(),
            steps => self.lang.call_steps(grouped(steps)),
        }
    }
}
