//! Where a command that a lesson gives is done in the lab.

use maud::{Markup as Html, html};

use crate::view::render::starter::Example;
use crate::view::text::Lang;

/// The options that the lab's address takes under the same names.
const SHARED_OPTIONS: [&str; 7] = ["size", "seed", "order", "at", "cell", "duplicate", "show"];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct LabLink {
    pub address: String,
    pub label: String,
}

impl LabLink {
    /// `None` if `command` is not one of ours, or the lab has nothing like it.
    pub fn of(command: &str, lang: Lang) -> Option<Self> {
        let words: Vec<&str> = command.split('#').next()?.split_whitespace().collect();
        let ["sudoku-trace", name, rest @ ..] = &words[..] else {
            return None;
        };
        let option = |name: &str| {
            rest.windows(2)
                .find(|pair| pair[0].strip_prefix("--") == Some(name))
                .map(|pair| pair[1])
        };
        let operand = rest.first().filter(|word| !word.starts_with('-'));
        let is_learners = option("program").or(option("code")).is_some();
        // A lesson's own program is named after its example, so one button opens it and steps.
        let stepped = option("program").and_then(Example::of_file);
        let example = option("example").and_then(Example::named).or(stepped);
        let (mut view, mut label) = match (*name, operand) {
            ("starter", _) if let Some(example) = example => (
                format!("homework&example={}", example.name()),
                lang.to_lab_example(example.title(lang)),
            ),
            ("play", _) if let Some(example) = example => (
                format!("homework&example={}&step", example.name()),
                lang.to_lab_example_steps(example.title(lang)),
            ),
            ("starter", _) => ("homework&starter".into(), lang.to_lab_starter()),
            ("check", _) => ("homework&check".into(), lang.to_lab_check()),
            ("run", _) => ("homework&run".into(), lang.to_lab_run()),
            ("explain", Some(cell)) if is_learners => {
                (format!("homework&step&cell={cell}"), lang.to_lab_watch())
            }
            _ if is_learners => ("homework&step".into(), lang.to_lab_watch()),
            ("explain", Some(cell)) => (format!("explain={cell}"), lang.to_lab_explain(cell)),
            ("practice", _) => (
                "practice".into(),
                option("cell").map_or(lang.to_lab_practice(), |cell| lang.to_lab_table(cell)),
            ),
            ("play" | "solve", Some(_)) => ("play&paste".into(), lang.to_lab_puzzle()),
            ("play" | "solve", None) => ("play".into(), lang.to_lab_search()),
            _ => return None,
        };
        if rest.contains(&"--tree") {
            view += "&tree";
            label = lang.to_lab_tree();
        }
        let options = SHARED_OPTIONS
            .iter()
            .filter_map(|name| Some(format!("&{name}={}", option(name)?)));
        Some(Self {
            address: view + &options.collect::<String>(),
            label,
        })
    }

    pub fn button(&self, lesson: &str, lang: Lang) -> Html {
        html! { a.button.primary href=(lab_href(&self.address, lesson, lang)) { (self.label) " →" } }
    }
}

/// From the page of `lesson`, to which the lab then leads back.
pub(super) fn lab_href(address: &str, lesson: &str, lang: Lang) -> String {
    format!("../lab.html#{address}&lesson={lesson}&lang={}", lang.code())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_becomes_an_address_in_its_own_words() {
        for (command, address) in [
            (
                "sudoku-trace explain 110 --size 16 --duplicate 77",
                Some("explain=110&size=16&duplicate=77"),
            ),
            (
                "sudoku-trace solve --size 16 --seed 21  # slow",
                Some("play&size=16&seed=21"),
            ),
            (
                "sudoku-trace play puzzle.txt --order fewest",
                Some("play&paste&order=fewest"),
            ),
            (
                "sudoku-trace play --program mine.c --at 5",
                Some("homework&step&at=5"),
            ),
            (
                "sudoku-trace starter --whole mine.c",
                Some("homework&starter"),
            ),
            (
                "sudoku-trace play --program queens.c --tree",
                Some("homework&example=queens&step&tree"),
            ),
            ("sudoku-trace run mine.c", Some("homework&run")),
            (
                "sudoku-trace check mine.c --size 9",
                Some("homework&check&size=9"),
            ),
            ("sudoku-trace completions bash", None),
            ("cc mine.c", None),
        ] {
            assert_eq!(
                LabLink::of(command, Lang::En)
                    .map(|link| link.address)
                    .as_deref(),
                address
            );
        }
    }
}
