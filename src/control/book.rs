//! What the pager reads: a lesson, or a series of questions.

use crate::lesson::practice::{PairTable, Series};
use crate::lesson::{Lesson, Part};
use crate::text::Lang;

pub(crate) trait Book {
    /// `None` past the end.
    fn part(&self, index: usize, lang: Lang) -> Option<Part>;

    /// `None` if it has no end.
    fn length(&self) -> Option<usize>;

    /// The number of the question at `index`.
    fn question_number(&self, index: usize) -> usize {
        index + 1
    }
}

/// One lesson in both languages, so that a key can switch between them.
pub(crate) struct Bilingual(pub [Lesson; 2]);

impl Book for Bilingual {
    fn part(&self, index: usize, lang: Lang) -> Option<Part> {
        self.0.iter().find(|lesson| lesson.lang == lang)?.parts.get(index).cloned()
    }

    fn length(&self) -> Option<usize> {
        Some(self.0[0].parts.len())
    }

    fn question_number(&self, index: usize) -> usize {
        self.0[0].parts[..=index].iter().filter(|part| matches!(part, Part::Question(_))).count()
    }
}

impl Book for Series {
    fn part(&self, index: usize, lang: Lang) -> Option<Part> {
        Some(Part::Question(Box::new(self.question(index, lang))))
    }

    fn length(&self) -> Option<usize> {
        None
    }
}

impl Book for PairTable {
    fn part(&self, index: usize, lang: Lang) -> Option<Part> {
        if index < self.questions() {
            return Some(Part::Question(Box::new(self.question(index, lang))));
        }
        (index == self.questions()).then(|| Part::Text(self.filled_in(lang)))
    }

    fn length(&self) -> Option<usize> {
        Some(self.questions() + 1)
    }
}
