//! `practice`

use std::time::SystemTime;

use super::explain::on_board;
use super::{Console, Failure, Status, args};
use crate::lesson::Part;
use crate::lesson::pager::{Book, Pager};
use crate::lesson::practice::{self, PairTable};
use crate::sudoku::Size;
use crate::text::Lang;

struct Series {
    size: Size,
    seed: u32,
}

impl Book for Series {
    fn part(&self, index: usize, lang: Lang) -> Option<Part> {
        Some(Part::Question(Box::new(practice::question(self.size, self.seed, index, lang))))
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

pub(super) fn run(args: &args::Practice, console: &mut Console) -> Result<Status, Failure> {
    let (lang, size) = (console.lang, args.size.unwrap_or(Size::NINE));
    args.cell.map_or(Ok(()), |cell| on_board(cell, size, lang))?;
    let table = args.cell.map(|cell| PairTable::new(size, cell));
    if !console.is_interactive() {
        // Piped output never depends on the clock.
        let blocks = table
            .map_or_else(|| practice::worksheet(size, args.seed.unwrap_or(1), lang), |table| table.worksheet(lang));
        return console.blocks(&blocks).map(|()| Status::Done);
    }
    let from_clock = || SystemTime::UNIX_EPOCH.elapsed().map_or(1, |time| time.subsec_micros());
    let series = Series { size, seed: args.seed.unwrap_or_else(from_clock) };
    let (exit, score, lang) = console.on_screen(|screen| {
        let mut pager = Pager::new(screen, lang);
        let exit = pager.read(table.as_ref().map_or(&series as &dyn Book, |table| table))?;
        Ok((exit, pager.score(), pager.lang))
    })?;
    console.note(score);
    if table.is_none() {
        console.note(lang.practice_again(format!("--size {} --seed {}", size.n(), series.seed)));
    }
    Ok(exit.into())
}
