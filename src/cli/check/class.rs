//! A class's table or JSON, printed in order as its rows are judged.

use super::gather::Gathered;
use super::hand_back::HandBack;
use super::workers::mark_all;
use crate::cli::progress::Progress;
use crate::cli::{Console, Failure, Status, args, interrupt};
use crate::judge::class::{Marks, Terms};
use crate::view::render::report::{ClassTable, Json, Mark, Row};
use crate::view::render::{Block, Line};
use crate::view::text::{self, Face};

struct Printing<'a> {
    gathered: &'a Gathered,
    table: ClassTable<'a>,
    /// `None` for JSON.
    widths: Option<Vec<usize>>,
    hand_back: Option<HandBack>,
    rows: Vec<Row>,
    /// What is to be printed for each row, once those above it have been.
    texts: Vec<Option<String>>,
    judged: usize,
    printed: usize,
    worst: Status,
    progress: Progress,
}

pub(super) fn run(
    gathered: &Gathered,
    terms: &Terms,
    args: &args::Check,
    console: &mut Console,
) -> Result<Status, Failure> {
    let worst = report_missing(gathered, terms, args, console)?;
    let pupils = &gathered.roster.pupils;
    if pupils.is_empty() {
        return Ok(worst);
    }
    let table = ClassTable {
        terms,
        is_of_files: gathered.is_of_files(),
        lang: console.lang,
    };
    let _listening = interrupt::listen();
    let output = args.output.as_deref();
    let mut printing = Printing {
        gathered,
        table,
        widths: (!args.json).then(|| table.widths(pupils.iter().map(|pupil| &*pupil.name))),
        hand_back: output
            .map(|to| HandBack::new(to, gathered, console))
            .transpose()?,
        rows: pupils
            .iter()
            .map(|pupil| Row::not_judged(&pupil.name))
            .collect(),
        texts: vec![None; pupils.len()],
        judged: 0,
        printed: 0,
        worst,
        progress: Progress::new(),
    };
    let printed = printing.print_all(console);
    printing.progress.clear();
    let is_whole = printed.is_ok() && printing.judged == pupils.len();
    match printing.hand_back {
        Some(hand_back) if is_whole => hand_back.commit(&printing.rows, console)?,
        Some(hand_back) => hand_back.give_up(console),
        None => {}
    }
    printed?;
    Ok(if is_whole {
        printing.worst
    } else {
        Status::Stopped
    })
}

fn report_missing(
    gathered: &Gathered,
    terms: &Terms,
    args: &args::Check,
    console: &mut Console,
) -> Result<Status, Failure> {
    for missing in &gathered.missing {
        let message = missing.message.clone();
        if args.json {
            console.json(&Json::unreadable(missing.argument.clone(), terms, message))?;
        } else {
            console.report(&Failure::unusable(message));
        }
    }
    Ok(if gathered.missing.is_empty() {
        Status::Done
    } else {
        Status::Unusable
    })
}

impl Printing<'_> {
    fn print_all(&mut self, console: &mut Console) -> Result<(), Failure> {
        let (gathered, table) = (self.gathered, self.table);
        if let Some(widths) = &self.widths {
            console.blocks(&[Block::Paragraph(Line::plain(table.terms_in_words()))])?;
            console.lines(&[Line::default()])?;
            console.lines(&table.head_lines(widths))?;
            console.flush()?;
        }
        mark_all(gathered, table.terms, |marks| {
            if let Some((row, marks)) = marks {
                self.take(row, &marks, console)?;
            }
            self.print_those_ready(console)
        })?;
        self.progress.clear();
        self.print_the_rest(console)?;
        for note in table.notes(&gathered.roster, &self.rows, Face::Terminal) {
            console.note(note);
        }
        Ok(())
    }

    /// Keeps only the row, so that memory does not grow with the class.
    fn take(&mut self, place: usize, marks: &Marks, console: &Console) -> Result<(), Failure> {
        let (table, pupil) = (self.table, &self.gathered.roster.pupils[place]);
        let row = Row::new(&pupil.name, marks, table.terms, Face::Terminal, table.lang);
        let judged = if row.under.is_empty() {
            std::slice::from_ref(&row.own)
        } else {
            &row.under
        };
        for cells in judged {
            self.worst = self.worst.max(cells.mark.standing().into());
        }
        let mut text = String::new();
        if let Some(widths) = &self.widths {
            text = console.painter.paint_all(&table.row_lines(&row, widths));
        } else {
            let is_named = !self.gathered.is_a_file(place);
            for json in Json::of_pupil(pupil, is_named, marks, table.terms, table.lang) {
                text += &(console.to_json(&json)? + "\n");
            }
        }
        if let Some(hand_back) = &mut self.hand_back {
            hand_back.add(pupil, marks, table, console)?;
        }
        (self.rows[place], self.texts[place]) = (row, Some(text));
        self.judged += 1;
        Ok(())
    }

    fn print_those_ready(&mut self, console: &mut Console) -> Result<(), Failure> {
        while let Some(text) = self.texts.get_mut(self.printed).and_then(Option::take) {
            self.progress.clear();
            console.write(&text)?;
            console.flush()?;
            self.printed += 1;
        }
        let (done, all, lang) = (self.judged, self.rows.len(), console.lang);
        if let Some(row) = self.rows.get(self.printed) {
            self.progress.show(|| {
                let so_far = text::PupilsJudged { done, all }.say(lang);
                let waited_for = Line::plain(lang.judging(&row.pupil)).text();
                (format!("{so_far}: {waited_for}"), Some((done, all)))
            });
        }
        Ok(())
    }

    fn print_the_rest(&mut self, console: &mut Console) -> Result<(), Failure> {
        let table = self.table;
        for (row, text) in self.rows.iter().zip(&self.texts).skip(self.printed) {
            match (text, &self.widths) {
                (Some(text), _) => console.write(text)?,
                (None, Some(widths)) => console.lines(&table.row_lines(row, widths))?,
                (None, None) => {}
            }
        }
        if self.widths.is_some() {
            let mut blocks = vec![Block::Paragraph(Line::plain(table.total(&self.rows)))];
            blocks.extend(table.mistakes(&self.rows));
            console.lines(&[Line::default()])?;
            return console.blocks(&blocks);
        }
        match self
            .rows
            .iter()
            .filter(|row| row.own.mark == Mark::NotJudged)
            .count()
        {
            0 => {}
            left => console.note(console.lang.stopped_with(left)),
        }
        Ok(())
    }
}
