//! The values in one object. A large object costs only for the part that is in use: its end is not made until it is
//! reached, and between runs the rest is shared with clones until it is touched again.

use std::sync::Arc;

/// Up to this many elements are simply copied.
pub(super) const LARGE: usize = 4096;
/// The least that is made of a large object.
const FIRST_PART: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct Elements {
    /// The first elements, or all of a small object. The loop that runs sees only these.
    pub near: Vec<i64>,
    far: Option<Box<Far>>,
}

/// What stands behind the near elements of a large object.
#[derive(Clone, Debug)]
struct Far {
    length: usize,
    /// From element 0 on. The near elements hide its first ones.
    shared: Option<Arc<Vec<i64>>>,
    /// The value of every element after those.
    fill: i64,
}

impl Elements {
    /// It must be empty.
    pub fn make(&mut self, length: usize, fill: i64) {
        if length <= LARGE {
            self.near.resize(length, fill);
        } else {
            self.far = Some(Box::new(Far {
                length,
                shared: None,
                fill,
            }));
        }
    }

    /// Keeps `room` for the next object.
    pub fn clear(&mut self, room: usize) {
        self.near.clear();
        self.near.shrink_to(room);
        self.far = None;
    }

    pub fn is_large(&self) -> bool {
        self.far.is_some()
    }

    pub fn len(&self) -> usize {
        self.far.as_ref().map_or(self.near.len(), |far| far.length)
    }

    pub fn fill(&self) -> Option<i64> {
        Some(self.far.as_ref()?.fill)
    }

    fn shared(&self) -> &[i64] {
        match self.far.as_ref().and_then(|far| far.shared.as_ref()) {
            Some(shared) => shared,
            None => &[],
        }
    }

    /// How many elements take up room. It depends on what the program did, and not on clones or pauses.
    pub fn made(&self) -> usize {
        self.near.len().max(self.shared().len())
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<i64> {
        if let Some(&value) = self.near.get(index) {
            return Some(value);
        }
        let far = self.far.as_ref().filter(|far| index < far.length)?;
        Some(self.shared().get(index).copied().unwrap_or(far.fill))
    }

    /// Gives the old value. `index` must be inside.
    #[inline]
    pub fn replace(&mut self, index: usize, value: i64) -> i64 {
        if index >= self.near.len() {
            if self.get(index) == Some(value) {
                return value;
            }
            self.bring_near(index);
        }
        std::mem::replace(&mut self.near[index], value)
    }

    /// Makes the near elements reach `index`, which must be inside.
    pub fn bring_near(&mut self, index: usize) {
        let Some(far) = &mut self.far else { return };
        let wanted = (2 * index).max(FIRST_PART).min(far.length);
        if let Some(shared) = far.shared.take() {
            let made = shared.len();
            if self.near.is_empty() && (wanted >= LARGE || Arc::strong_count(&shared) == 1) {
                self.near = Arc::unwrap_or_clone(shared);
            } else if wanted >= LARGE {
                self.near.extend(&shared[self.near.len()..]);
            } else {
                self.near.extend(&shared[self.near.len()..wanted]);
                far.shared = Some(shared);
            }
            if index < made {
                return;
            }
        }
        self.near.resize(wanted, far.fill);
    }

    /// Lets clones share the near elements, if they are many. It copies nothing.
    pub fn share(&mut self) -> bool {
        match &mut self.far {
            Some(far) if self.near.len() > LARGE => {
                far.shared = Some(Arc::new(std::mem::take(&mut self.near)));
                true
            }
            _ => false,
        }
    }
}

impl PartialEq for Elements {
    fn eq(&self, other: &Self) -> bool {
        let (Some(far), Some(other_far)) = (&self.far, &other.far) else {
            return self.len() == other.len() && self.near == other.near;
        };
        let may_differ = if far.fill != other_far.fill {
            far.length
        } else if std::ptr::eq(self.shared(), other.shared()) {
            self.near.len().max(other.near.len())
        } else {
            self.made().max(other.made())
        };
        far.length == other_far.length
            && (0..may_differ).all(|index| self.get(index) == other.get(index))
    }
}

impl Eq for Elements {}
