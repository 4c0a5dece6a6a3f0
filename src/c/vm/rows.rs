//! The objects that containers own. Each knows the element that holds its handle, so that copying and releasing need
//! no types: an element owns an object if it points at one that points back.

use super::memory::{Holding, Memory, Origin, Role};
use super::stop::Ran;
use crate::c::compiler::instructions::{UNSET, pointer};

/// A `string` has room for this many elements without moving, as in gcc and Visual C++.
pub(super) const SHORT_TEXT: u32 = 16;

impl Memory {
    pub fn holding(&self, index: usize) -> Option<Holding> {
        match self.slots[index].origin {
            Origin::Held(holding) => Some(holding),
            _ => None,
        }
    }

    fn change_holding(&mut self, index: usize, change: impl FnOnce(&mut Holding)) {
        if let Origin::Held(holding) = &mut self.slots[index].origin {
            change(holding);
        }
    }

    /// The slot of the object that the element at `place` owns.
    pub fn owned_at(&self, place: i64) -> Option<usize> {
        let handle = self.get(pointer::tag(place), pointer::offset(place) as usize)?;
        let index = pointer::slot(self.slot(pointer::tag(handle))?.tag);
        self.holding(index)
            .filter(|holding| holding.owner == place)
            .map(|_| index)
    }

    /// What `count` elements from `start` on own, each after how far its handle is from `start`.
    pub fn owned_in(&self, start: i64, count: usize) -> Vec<(usize, usize)> {
        if !self.slot(pointer::tag(start)).is_some_and(|slot| slot.owns) {
            return Vec::new();
        }
        (0..count)
            .filter_map(|apart| Some((apart, self.owned_at(start + apart as i64)?)))
            .collect()
    }

    pub fn handle_of(&self, index: usize) -> i64 {
        pointer::to(self.slots[index].tag, 0)
    }

    /// All that an object owns itself.
    pub fn owned_by(&self, index: usize) -> Vec<(usize, usize)> {
        self.owned_in(self.handle_of(index), self.slots[index].elements.made())
    }

    /// The element at `owner` must hold its handle, now or soon. 0 leaves it with no owner.
    pub fn set_owner(&mut self, index: usize, owner: i64) {
        self.change_holding(index, |holding| holding.owner = owner);
        if owner != 0 {
            self.slots[pointer::slot(pointer::tag(owner))].owns = true;
        }
    }

    /// A new object for `owner`, with no elements unless it is a node.
    pub fn add_held(&mut self, owner: i64, role: Role, unit: u32, elements: usize) -> Ran<usize> {
        let capacity = match role {
            Role::Vector => 0,
            Role::Text => SHORT_TEXT,
            _ => u32::MAX,
        };
        let handle = self.allocate(
            elements,
            UNSET,
            unit,
            Origin::Held(Holding {
                owner,
                role,
                capacity,
                moves: 0,
            }),
        )?;
        let index = pointer::slot(pointer::tag(handle));
        self.set_owner(index, owner);
        Ok(index)
    }

    /// Releases all that an object owns, however deep.
    #[inline(never)]
    pub fn release_owned(&mut self, index: usize) {
        let mut waiting = self.owned_by(index);
        self.slots[index].owns = false;
        while let Some((_, next)) = waiting.pop() {
            waiting.extend(self.owned_by(next));
            self.slots[next].owns = false;
            self.release(next);
        }
    }

    /// Gives a row room for `capacity` elements. If it has less it moves, which makes every pointer into it stale.
    pub fn make_room(&mut self, index: usize, capacity: usize) -> bool {
        let Some(holding) = self
            .holding(index)
            .filter(|holding| (holding.capacity as usize) < capacity)
        else {
            return false;
        };
        let owned = self.owned_by(index);
        let slot = &mut self.slots[index];
        slot.tag = (slot.tag + pointer::GENERATION) % pointer::TAGS;
        let handle = self.handle_of(index);
        self.change_holding(index, |holding| {
            holding.capacity = capacity.try_into().unwrap_or(u32::MAX);
            holding.moves = holding.moves.saturating_add(1);
        });
        for (apart, inner) in owned {
            self.set_owner(inner, handle + apart as i64);
        }
        let around = &mut self.slots[pointer::slot(pointer::tag(holding.owner))].elements;
        around.replace(pointer::offset(holding.owner) as usize, handle);
        true
    }

    /// Puts `added` elements with no values in place of `removed` ones, from `at` on.
    pub fn splice(&mut self, index: usize, at: usize, removed: usize, added: usize) -> Ran<()> {
        self.reserve(added)?;
        self.used -= removed;
        let (start, length) = (
            self.handle_of(index) + at as i64,
            self.slots[index].elements.len(),
        );
        for (apart, inner) in self.owned_in(start, length - at) {
            match apart.checked_sub(removed) {
                Some(later) => self.set_owner(inner, start + (added + later) as i64),
                None => self.release(inner),
            }
        }
        let row = &mut self.slots[index].elements.near;
        if at + removed == length {
            row.truncate(at);
            row.resize(at + added, UNSET);
        } else {
            row.splice(at..at + removed, std::iter::repeat_n(UNSET, added));
        }
        Ok(())
    }

    /// The tag that the object in this slot began with.
    #[inline]
    pub fn first_tag(&self, index: usize) -> u64 {
        let moves = self.holding(index).map_or(0, |holding| holding.moves);
        let back = u64::from(moves) * pointer::GENERATION % pointer::TAGS;
        (self.slots[index].tag + pointer::TAGS - back) % pointer::TAGS
    }

    /// Whether `tag` is what a row had before it grew.
    pub fn has_moved(&self, tag: u64) -> bool {
        let index = pointer::slot(tag);
        let Some(slot) = self.slots.get(index) else {
            return false;
        };
        let generations = slot.tag.wrapping_sub(tag) % pointer::TAGS / pointer::GENERATION;
        self.holding(index)
            .is_some_and(|holding| generations <= holding.moves.into())
    }
}
