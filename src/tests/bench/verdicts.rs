//! How often `check` is right about one-token mutants of right programs, with the truth from gcc.
//!
//! `PROGRAMS` names another folder with an `index.tsv`, and `MUTANTS` how many each program gets.
//! The mutants are left in `target/tmp/mutants`, to be looked at.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde_json::Value;

use crate::measure::report;
use crate::mutation::{Dice, Mutant, mutant};
use crate::oracle::{Subject, Truth, subjects};

const MUTANTS_OF_EACH: usize = 20;

struct Outcome {
    /// The file, the line and the change.
    name: String,
    line: usize,
    truth: Truth,
    verdict: Value,
}

impl Outcome {
    fn is(&self, verdict: &str) -> bool {
        self.verdict["verdict"] == verdict
    }

    /// gcc's run cannot show these: a duplicate that the search went on with and later lost, or a value never set.
    fn is_hidden_from_gcc(&self) -> bool {
        let is_unset = matches!(
            self.verdict["fault"]["kind"].as_str(),
            Some("unset" | "no_return")
        );
        is_unset
            || matches!(
                self.verdict["problem"].as_str(),
                Some("missed_duplicate" | "value_out_of_range")
            )
    }
}

pub fn mutants(_: &Path) {
    let ours = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests/samples/programs");
    let folder = std::env::var_os("PROGRAMS").map_or(ours, PathBuf::from);
    let count = std::env::var("MUTANTS").map_or(MUTANTS_OF_EACH, |count| count.parse().unwrap());
    let subjects = subjects(&folder);
    let (waiting, outcomes) = (Mutex::new(subjects.iter()), Mutex::new(Vec::new()));
    let next = || waiting.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some(subject) = next() {
                    let found = of_subject(subject, count);
                    outcomes.lock().unwrap().extend(found);
                }
            });
        }
    });
    let mut outcomes = outcomes.into_inner().unwrap();
    outcomes.sort_by(|left, right| left.name.cmp(&right.name));
    summarise(subjects.len(), &outcomes);
}

fn of_subject(subject: &Subject, count: usize) -> Vec<Outcome> {
    let file = subject.path.file_name().unwrap().display();
    assert_eq!(
        subject.build(&subject.source).unwrap().truth(1),
        Truth::Right,
        "{file}"
    );
    let verdict = subject.verdict(&subject.source);
    if verdict["verdict"] != "correct" {
        println!(
            "unchanged, {file} is {}: {}",
            verdict["verdict"], verdict["message"]
        );
    }
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mutants");
    std::fs::create_dir_all(&kept).unwrap();
    let mut dice = Dice(subject.source.len() as u64);
    let (mut outcomes, mut made) = (Vec::new(), Vec::new());
    while outcomes.len() < count {
        let Mutant {
            source,
            line,
            change,
        } = mutant(&subject.source, &mut dice);
        let Some(build) = subject.build(&source).filter(|_| !made.contains(&source)) else {
            continue;
        };
        let verdict = subject.verdict(&source);
        let truth = build.truth(verdict["seed"].as_u64().unwrap_or(1));
        let name = format!("{}-{truth:?}-line-{line}-{file}", outcomes.len());
        std::fs::write(kept.join(&name), &source).unwrap();
        outcomes.push(Outcome {
            name: format!("{name}, {change}"),
            line,
            truth,
            verdict,
        });
        made.push(source);
    }
    outcomes
}

/// Prints those that `is_wanted` picks, and counts them.
fn listed(outcomes: &[Outcome], heading: &str, is_wanted: impl Fn(&Outcome) -> bool) -> usize {
    let picked: Vec<&Outcome> = outcomes
        .iter()
        .filter(|outcome| is_wanted(outcome))
        .collect();
    for outcome in &picked {
        println!(
            "  {heading}: {}: {}",
            outcome.name, outcome.verdict["message"]
        );
    }
    picked.len()
}

fn summarise(programs: usize, outcomes: &[Outcome]) {
    let count = |is_wanted: &dyn Fn(&Outcome) -> bool| {
        outcomes.iter().filter(|outcome| is_wanted(outcome)).count()
    };
    let is_accused = |one: &Outcome| one.is("wrong") && one.truth == Truth::Right;
    let false_correct = listed(outcomes, "false correct", |one| {
        one.is("correct") && one.truth == Truth::Broken
    });
    let false_wrong = listed(outcomes, "false wrong", |one| {
        is_accused(one) && !one.is_hidden_from_gcc()
    });
    let hidden = listed(outcomes, "hidden from gcc", |one| {
        is_accused(one) && one.is_hidden_from_gcc()
    });
    let undecided = listed(outcomes, "undecided", |one| {
        one.is("undecided") && one.truth == Truth::Broken
    });
    let unusable = listed(outcomes, "unusable", |one| one.is("unusable"));
    let doubted = listed(outcomes, "right, and undecided", |one| {
        one.is("undecided") && one.truth == Truth::Right
    });
    listed(outcomes, "arguable, and decided", |one| {
        one.truth == Truth::Arguable && !one.is("undecided")
    });
    listed(outcomes, "no line", |one| {
        one.is("wrong") && one.verdict["line"].is_null()
    });
    let other_line = listed(outcomes, "another line", |one| {
        one.verdict["line"]
            .as_u64()
            .is_some_and(|line| line != one.line as u64)
    });
    let [right, arguable, broken] = [Truth::Right, Truth::Arguable, Truth::Broken]
        .map(|truth| count(&|one| one.truth == truth));
    let (wrong, named) = (
        count(&|one| one.is("wrong")),
        count(&|one| one.verdict["line"].is_u64()),
    );

    println!(
        "{} mutants of {programs} programs: {right} right, {arguable} arguable, {broken} broken",
        outcomes.len()
    );
    println!(
        "{unusable} unusable; {doubted} right and undecided; {hidden} wrong by what gcc's run does not show"
    );
    let share = |part: usize, whole: usize| {
        format!(
            "{part} of {whole}, {:.1}%",
            100.0 * part as f64 / whole as f64
        )
    };
    report(
        "false correct",
        false_correct.to_string(),
        "0",
        false_correct == 0,
    );
    report(
        "false wrong",
        false_wrong.to_string(),
        "0",
        false_wrong == 0,
    );
    report(
        "undecided, of the broken",
        share(undecided, broken),
        "at most 10%",
        10 * undecided <= broken,
    );
    report(
        "a line named, of the wrong",
        share(named, wrong),
        "at least 75%",
        4 * named >= 3 * wrong,
    );
    report(
        "the changed line, of those",
        share(named - other_line, named),
        "at least 90%",
        10 * other_line <= named,
    );
}
