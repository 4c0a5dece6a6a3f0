//! What is known while HTML is being written. A slot is an element whose content a reel swaps.

use std::hash::Hash;

use maud::Markup as Html;

use super::reel::Reel;
use crate::view::text::Lang;

pub(crate) struct Pen<'a> {
    pub lang: Lang,
    /// A frame's cells are buttons.
    pub has_buttons: bool,
    /// A cell of the board that was given the current cell's value on purpose.
    pub planted: Option<usize>,
    slots: Slots<'a>,
    next_slot: usize,
}

enum Slots<'a> {
    Plain,
    Numbered,
    /// Their contents go to the reel, and the HTML around them is of no use.
    Recorded(&'a mut Reel),
}

pub(crate) struct Slot {
    pub number: Option<usize>,
    pub content: Html,
}

impl<'a> Pen<'a> {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            has_buttons: false,
            planted: None,
            slots: Slots::Plain,
            next_slot: 0,
        }
    }

    /// For the figure that a reel will be shown in.
    pub(crate) fn numbering(lang: Lang) -> Self {
        Self {
            slots: Slots::Numbered,
            ..Self::new(lang)
        }
    }

    /// For one more state of a reel.
    pub(crate) fn recording(lang: Lang, reel: &'a mut Reel) -> Self {
        reel.start_state();
        Self {
            slots: Slots::Recorded(reel),
            ..Self::new(lang)
        }
    }

    /// `part` must be all that `draw` depends on, of what changes between states: a reel draws each part once.
    pub(crate) fn slot(&mut self, part: impl Hash, draw: impl FnOnce() -> Html) -> Slot {
        let number = self.next_slot;
        self.next_slot += 1;
        match &mut self.slots {
            Slots::Plain => Slot {
                number: None,
                content: draw(),
            },
            Slots::Numbered => Slot {
                number: Some(number),
                content: draw(),
            },
            Slots::Recorded(reel) => {
                reel.fill(number, part, draw);
                Slot {
                    number: None,
                    content: Html::default(),
                }
            }
        }
    }
}
