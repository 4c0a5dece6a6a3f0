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
    prepare(&mut words);
    let lang = language::choose(&words);
    let mut command = command();
    let matches = command.try_get_matches_from_mut(&words);
    let error = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => {
            let console = Console::new(lang, cli.color.unwrap_or_default(), cli.ascii);
            return (console, Ok(cli.command));
        }
        Err(error) => error,
    };
    let ascii = words.contains(&"--ascii".into());
    let mut console = Console::new(lang, ColorChoice::Auto, ascii);
    let failure = if error.use_stderr() {
        let help = lang.see_help(command_named(&words, &command));
        Failure::unusable(describe(&error, lang)).with_advice(help)
    } else {
        // clap gives its help and version as errors.
        let printed = console.plain(&error.render().to_string());
        printed.err().unwrap_or(Failure::Finished)
    };
    (console, Err(failure))
}

/// Rewrites what clap would not understand.
fn prepare(words: &mut Vec<OsString>) {
    if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    // A one-line puzzle may start with dashes. The puzzle reader passes over a byte-order mark.
    for word in words {
        if let Some(text) = word.to_str()
            && is_puzzle_with_dashes(text)
        {
            *word = format!("\u{FEFF}{text}").into();
        }
    }
}

fn is_puzzle_with_dashes(text: &str) -> bool {
    text.starts_with('-') && text.len() >= 16 && !text.contains(char::is_lowercase)
}

fn command_named(words: &[OsString], command: &clap::Command) -> String {
    for word in words.iter().skip(1) {
        if let Some(subcommand) = command.find_subcommand(word) {
            return format!("sudoku-trace {}", subcommand.get_name());
        }
    }
    "sudoku-trace".into()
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
