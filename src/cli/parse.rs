//! Reading the command line, with clap's help and errors in the user's language.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{ColorChoice, CommandFactory, FromArgMatches};

use super::args::{Cli, Command};
use super::language::{self, lang};
use super::{Console, Failure};
use crate::view::text::{self, Lang};

/// The console, and the command to run: `None` if there is none.
pub(super) fn parse(mut words: Vec<OsString>) -> (Console, Result<Option<Command>, Failure>) {
    if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    // A one-line puzzle may start with dashes. The puzzle reader passes over a byte-order mark.
    for word in &mut words {
        let is_puzzle = |text: &&str| {
            text.starts_with('-') && text.len() >= 16 && !text.contains(char::is_lowercase)
        };
        if let Some(puzzle) = word.to_str().filter(is_puzzle) {
            *word = format!("\u{FEFF}{puzzle}").into();
        }
    }
    let lang = language::choose(&words);
    let mut command = command();
    match command
        .try_get_matches_from_mut(&words)
        .and_then(|matches| Cli::from_arg_matches(&matches))
    {
        Ok(cli) => (
            Console::new(lang, cli.color.unwrap_or_default(), cli.ascii),
            Ok(cli.command),
        ),
        Err(error) => {
            let mut console = Console::new(
                lang,
                ColorChoice::Auto,
                words.iter().any(|word| word == "--ascii"),
            );
            let failure = if error.use_stderr() {
                let name = words
                    .iter()
                    .skip(1)
                    .find_map(|word| command.find_subcommand(word))
                    .map(|sub| sub.get_name());
                let help =
                    lang.see_help(format!("sudoku-trace {}", name.unwrap_or_default()).trim_end());
                Failure::unusable(describe(&error, lang)).with_advice(help)
            } else {
                console
                    .plain(&error.render().to_string())
                    .err()
                    .unwrap_or(Failure::Finished)
            };
            (console, Err(failure))
        }
    }
}

pub(super) fn command() -> clap::Command {
    let translate = |command: clap::Command| {
        let heading = |arg: clap::Arg| {
            let heading = match (arg.is_positional(), arg.is_global_set()) {
                (true, _) => lang().help_arguments(),
                (_, true) => lang().help_common_options(),
                _ => lang().help_options(),
            };
            let takes_values = arg.get_action().takes_values();
            arg.help_heading(heading)
                .hide_possible_values(takes_values)
                .allow_negative_numbers(takes_values)
        };
        command
            .help_template(format!(
                "{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}",
                lang().help_usage()
            ))
            .subcommand_help_heading(lang().help_commands())
            .mut_args(heading)
    };
    translate(Cli::command()).mut_subcommands(translate)
}

/// clap writes a choice between options as `<--one|--other <VALUE>>`.
fn missing(arguments: &str, lang: Lang) -> String {
    match arguments
        .split(", ")
        .find_map(|argument| argument.strip_prefix("<--")?.strip_suffix('>'))
    {
        Some(choice) => {
            lang.missing_choice(lang.list(choice.split("|--").map(|option| format!("--{option}"))))
        }
        None => lang.missing_argument(arguments),
    }
}

fn describe(error: &clap::Error, lang: Lang) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    let prior = context(ContextKind::PriorArg);
    let what = match error.kind() {
        ErrorKind::UnknownArgument => lang.unknown_argument(argument),
        ErrorKind::InvalidSubcommand => {
            lang.unknown_command(context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => missing(&argument, lang),
        ErrorKind::InvalidValue if value.is_empty() => lang.missing_value(argument),
        ErrorKind::InvalidValue => text::BadValue {
            argument,
            value,
            fix: lang.use_one_of(context(ContextKind::ValidValue)),
        }
        .say(lang),
        ErrorKind::ValueValidation => text::BadValue {
            argument,
            value,
            fix: error.source().map(ToString::to_string).unwrap_or_default(),
        }
        .say(lang),
        ErrorKind::ArgumentConflict if prior == argument => lang.repeated(argument),
        ErrorKind::ArgumentConflict => text::Conflicting {
            first: argument,
            second: prior,
        }
        .say(lang),
        _ => lang.bad_command_line(),
    };
    let suggestion = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand]
        .map(context)
        .concat();
    if suggestion.is_empty() {
        what
    } else {
        format!("{what} {}", lang.did_you_mean(suggestion))
    }
}
