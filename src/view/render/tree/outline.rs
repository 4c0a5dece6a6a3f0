//! The tree as an outline of so many rows, opened where the most steps are.

use std::cmp::Reverse;

use super::model::{Named, Tree};
use crate::search::timeline::count;

/// Each takes two columns.
const MOST_LEVELS: usize = 6;
/// Of the calls that one makes, the longest are listed.
const MOST_LISTED: usize = 10;
/// With more rows to spare than this, a list is cut short rather than left out.
const FEWEST_LISTED: usize = 3;

pub(crate) struct Outline {
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    /// For each level above it, whether another row of that level follows.
    pub(super) branches: Vec<bool>,
    /// How many of the steps in view it stands for.
    pub(super) seen: u64,
    /// `None` for what the rows before it leave of their caller's steps.
    pub named: Option<Named>,
}

/// A chain of calls, each with nearly all the steps of the first, by their places in the tree.
struct Node {
    chain: Vec<usize>,
    level: usize,
    /// Once it is opened: the nodes under it, and its steps that none of them has, if worth a row.
    listed: Vec<usize>,
    rest: Option<u64>,
}

struct Builder<'a> {
    tree: &'a Tree,
    /// The first stands for the whole view, and has no row.
    nodes: Vec<Node>,
}

impl Tree {
    pub fn outline(&self, most_rows: usize) -> Outline {
        let mut builder = Builder {
            tree: self,
            nodes: vec![Node::new(Vec::new(), 0)],
        };
        let (mut spare, mut closed) = (most_rows, vec![0]);
        // The node with the most steps is opened first.
        while let Some(node) = closed.pop() {
            spare -= builder.open(node, spare);
            closed.extend(&builder.nodes[node].listed);
            closed.sort_by_key(|&node| (builder.seen(node), Reverse(node)));
        }
        let mut rows = Vec::new();
        builder.add_rows(0, &[], &mut rows);
        Outline { rows }
    }
}

impl Outline {
    /// The row of the call that the sentence is about.
    pub fn marked(&self) -> Option<usize> {
        let is_marked = |row: &Row| row.named.as_ref().is_some_and(|named| named.is_marked);
        self.rows.iter().position(is_marked)
    }
}

impl Node {
    fn new(chain: Vec<usize>, level: usize) -> Self {
        Self {
            chain,
            level,
            listed: Vec::new(),
            rest: None,
        }
    }
}

impl Builder<'_> {
    fn seen_at(&self, place: usize) -> u64 {
        self.tree.calls.seen(&self.tree.calls.calls[place])
    }

    fn seen(&self, node: usize) -> u64 {
        match self.nodes[node].chain.first() {
            Some(&place) => self.seen_at(place),
            None => count(&self.tree.calls.window),
        }
    }

    /// Lists the calls under `node`, and gives the rows that this takes.
    fn open(&mut self, node: usize, spare: usize) -> usize {
        let (level, mut callees) = (self.nodes[node].level, self.callees(node));
        let (all, room) = (callees.len(), MOST_LISTED.min(spare.saturating_sub(1)));
        if level == MOST_LEVELS || all == 0 || room < all.min(FEWEST_LISTED) {
            return 0;
        }
        callees.sort_by_key(|&place| Reverse(self.seen_at(place)));
        callees.truncate(room);
        callees.sort_unstable();
        let listed: u64 = callees.iter().map(|&place| self.seen_at(place)).sum();
        let rest = self.seen(node).saturating_sub(listed);
        let is_worth_a_row = callees.len() < all || rest > count(&self.tree.calls.window) / 100;
        self.nodes[node].rest = is_worth_a_row.then_some(rest);
        for &place in &callees {
            self.nodes.push(Node::new(self.chain(place), level + 1));
            let added = self.nodes.len() - 1;
            self.nodes[node].listed.push(added);
        }
        callees.len() + usize::from(is_worth_a_row)
    }

    /// The calls that the innermost of its chain makes.
    fn callees(&self, node: usize) -> Vec<usize> {
        self.tree
            .calls
            .callees(self.nodes[node].chain.last().copied())
    }

    fn chain(&self, first: usize) -> Vec<usize> {
        let mut chain = vec![first];
        if self.tree.stands_out(first) {
            return chain;
        }
        // On the way to the marked call a chain takes in more, so that it is never out of reach.
        let steps = self.seen_at(first);
        let least = match self.tree.leads_to_the_mark(first) {
            true => count(&self.tree.calls.window) / 2 + 1,
            false => steps - steps / 20,
        };
        loop {
            let callees = self.tree.calls.callees(chain.last().copied());
            match callees.into_iter().find(|&at| self.seen_at(at) >= least) {
                Some(next) if !self.tree.stands_out(next) => chain.push(next),
                _ => return chain,
            }
        }
    }

    fn add_rows(&self, node: usize, branches: &[bool], rows: &mut Vec<Row>) {
        let Node { listed, rest, .. } = &self.nodes[node];
        let under = |has_next: bool| match node {
            0 => Vec::new(),
            _ => [branches, &[has_next]].concat(),
        };
        for (index, &inner) in listed.iter().enumerate() {
            let branches = under(index + 1 < listed.len() || rest.is_some());
            let chain = &self.nodes[inner].chain;
            let mut named = self.tree.named(chain[0], chain[chain.len() - 1]);
            // Under a row as deep as the outline goes, the search would otherwise seem to end.
            if self.nodes[inner].level == MOST_LEVELS && !self.callees(inner).is_empty() {
                named.label += " › …";
            }
            rows.push(Row {
                branches: branches.clone(),
                seen: self.seen(inner),
                named: Some(named),
            });
            self.add_rows(inner, &branches, rows);
        }
        rows.extend(rest.map(|seen| Row {
            branches: under(false),
            seen,
            named: None,
        }));
    }
}
