//! The elements that the place of a `changed=` stands for.

use super::bind::Scope;
use super::evaluate::{Node, Size, Store};
use super::syntax::Expression;
use crate::search::trace::program::data::{
    Catalogue, DEEPEST_KIND, Kind, MOST_OBJECTS, Place, Spot, Stretch, Value,
};

/// A variable or a part of one, in one scope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Watched {
    /// Its address, or else the variable that the call itself holds.
    node: Node,
    kind: Kind,
    size: Size,
    /// The variable, if no pointer can reach it.
    pub variable: Option<usize>,
}

impl Watched {
    pub fn new(scope: &Scope, place: &Expression) -> Option<Self> {
        let term = scope.term(place)?;
        let variable = match term.node {
            _ if term.is_address => None,
            Node::Held(variable) => Some(variable),
            _ => return None,
        };
        Some(Self {
            size: scope.size(&term.kind),
            node: term.node,
            kind: term.kind,
            variable,
        })
    }

    /// `None` unless it is one value. `depth` is that of the store's call.
    pub fn spot(&self, store: &impl Store, depth: usize) -> Option<Spot> {
        match self.variable {
            _ if !self.kind.is_simple() => None,
            Some(id) => Some(Spot::Variable { depth, id }),
            None => self.node.place(store).map(Spot::Element),
        }
    }

    /// Adds its own elements to `found`, and those of the arrays that it holds or points at.
    pub fn gather(&self, store: &impl Store, catalogue: &Catalogue, found: &mut Vec<Stretch>) {
        let Some(value) = self.node.value(store) else {
            return;
        };
        let mut gathering = Gathering {
            store,
            catalogue,
            found,
            visits: 0,
        };
        if self.variable.is_some() {
            gathering.behind(value, &self.kind, 0);
        } else if let Some(start) = value.place()
            && let Some(size) = self.size.within(start.object, store)
        {
            gathering.row(start.stretch(size), &self.kind, 0);
        }
    }
}

struct Gathering<'a, S> {
    store: &'a S,
    catalogue: &'a Catalogue,
    found: &'a mut Vec<Stretch>,
    visits: usize,
}

impl<S: Store> Gathering<'_, S> {
    /// A row of `kind`s.
    fn row(&mut self, stretch: Stretch, kind: &Kind, level: usize) {
        self.found.push(stretch);
        if level == DEEPEST_KIND || !self.catalogue.has_links(kind) {
            return;
        }
        for index in 0..stretch.count {
            self.visits += 1;
            if self.visits > 8 * MOST_OBJECTS {
                return;
            }
            let element = self.catalogue.element(kind, index);
            let value = self.store.get(stretch.start.plus(index), element);
            // The node after a node is no part of it.
            let is_link =
                matches!(element, Kind::Pointer(next) if matches!(**next, Kind::Struct(_)));
            if !is_link || kind.leaf() == element {
                self.behind(value, element, level + 1);
            }
        }
    }

    fn behind(&mut self, value: Value, kind: &Kind, level: usize) {
        let item = match kind {
            Kind::Container(storage, item) if storage.has_nodes() => &Kind::Pointer(item.clone()),
            Kind::Container(_, item) | Kind::Pointer(item) => &**item,
            _ => return,
        };
        if let Some(start @ Place { object, index }) = value.place()
            && let Some(length) = self.store.length(object)
        {
            self.row(start.stretch(length.saturating_sub(index)), item, level);
        }
    }
}
