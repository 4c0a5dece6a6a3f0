//! `run`: a learner's whole program, with standard input as its input and standard output as its output.

use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

use super::{Console, Failure, Status, args, files};
use crate::c::LARGEST_FILE;
use crate::c::compiler::{Dialect, Program};
use crate::c::vm::{Halt, Limit, Machine, Observer, Runner, Setting, Stop};
use crate::input;
use crate::input::Decoded;
use crate::view::render::run::{ending, idle_handlers, our_main, runnable, written_heading};
use crate::view::text::{Face, Say};

/// All that a program has read is kept, so that a clone of the machine can read it again.
pub(super) const MOST_INPUT: usize = 64 << 20;

pub(super) fn open(
    path: &Path,
    compiler: Option<Dialect>,
    console: &mut Console,
) -> Result<Arc<Program>, Failure> {
    let (name, lang) = (console.name(path), console.lang);
    let (source, dialect) =
        files::read_code(path, compiler).map_err(|error| Failure::at(&name, &error, lang))?;
    let program = runnable(&source, dialect, Face::Terminal, lang)
        .map_err(|trouble| Failure::in_code(trouble, &name, lang))?;
    if let Some(note) = idle_handlers(&program, lang) {
        console.note(note);
    }
    if let Some(note) = our_main(&program, lang) {
        console.note(note);
    }
    Ok(program)
}

/// Every command reads these the same way, so their step numbers agree.
pub(super) fn setting(
    input: Option<&Path>,
    arguments: &[String],
    seed: Option<u32>,
    console: &Console,
) -> Result<Setting, Failure> {
    let mut setting = Setting {
        arguments: arguments.into(),
        ..Setting::default()
    };
    setting.seed = seed.unwrap_or(setting.seed);
    if let Some(path) = input {
        let unreadable = |error| Failure::at(&console.name(path), &error, console.lang);
        setting.input = files::read_text(path, LARGEST_FILE)
            .map_err(unreadable)?
            .into_bytes();
    }
    Ok(setting)
}

/// Passes on what the program prints.
struct Printer {
    out: BufWriter<io::Stdout>,
    /// For a terminal, which is given only text: a character may come a byte at a time.
    decoders: [Option<encoding_rs::Decoder>; 2],
    error: Option<io::Error>,
}

impl Observer for Printer {
    fn output(&mut self, bytes: &[u8], is_error: bool) {
        let shown = self.decoders[usize::from(is_error)]
            .as_mut()
            .map(|decoder| {
                let mut text = String::with_capacity(3 * bytes.len() + 8);
                _ = decoder.decode_to_string(bytes, &mut text, false);
                let shown = |c: char| {
                    if "\n\t\r".contains(c) {
                        c.into()
                    } else {
                        input::printable(&c.to_string()).into_owned()
                    }
                };
                text.chars().map(shown).collect::<String>()
            });
        let bytes = shown.as_ref().map_or(bytes, |shown| shown.as_bytes());
        let written = if is_error {
            self.out
                .flush()
                .and_then(|()| io::stderr().write_all(bytes))
        } else {
            self.out.write_all(bytes)
        };
        self.error = self.error.take().or(written.err());
    }
}

pub(super) fn run(args: &args::Run, console: &mut Console) -> Result<Status, Failure> {
    if files::is_stdin(&args.program) && args.input.as_deref().is_some_and(files::is_stdin) {
        return Err(Failure::unusable(console.lang.input_twice()));
    }
    let (program, name) = (
        open(&args.program, args.compiler, console)?,
        console.name(&args.program),
    );
    let setting = Setting {
        more_input: args.input.is_none(),
        ..setting(args.input.as_deref(), &args.arguments, args.seed, console)?
    };
    let mut runner = Runner::new(
        Machine::new(program, &setting),
        args.max_steps.unwrap_or(Runner::DEFAULT_STEPS),
    );
    let decoders = [io::stdout().is_terminal(), io::stderr().is_terminal()];
    let decoders =
        decoders.map(|is_terminal| is_terminal.then(|| encoding_rs::UTF_8.new_decoder()));
    let mut printer = Printer {
        out: BufWriter::new(io::stdout()),
        decoders,
        error: None,
    };
    let (mut typed, mut bytes_read) = (BufReader::new(Decoded::new(io::stdin())), 0);
    loop {
        let halt = runner.advance(&mut printer);
        // A form that stops early still shows what it had displayed.
        let is_cut_short = !matches!(
            halt,
            None | Some(Halt::Stopped(Stop::NeedsInput | Stop::Exited(_)))
        );
        if is_cut_short && let Some(display) = runner.machine.display() {
            printer.display(&display);
        }
        printer
            .error
            .take()
            .map_or_else(|| printer.out.flush(), Err)
            .map_err(|error| console.write_failure(&error))?;
        match halt {
            None => {}
            Some(Halt::Stopped(Stop::NeedsInput)) => {
                if runner.machine.program().is_form && io::stdin().is_terminal() {
                    console.note(console.lang.type_into_text_box());
                }
                if runner.machine.program().has_harness
                    && bytes_read == 0
                    && io::stdin().is_terminal()
                {
                    console.note(console.lang.type_a_puzzle());
                }
                runner
                    .machine
                    .feed(&more_input(&mut typed, &mut bytes_read, console)?)
            }
            Some(halt) => {
                report_files(&runner.machine, &mut printer, console);
                return Ok(report_end(&halt, &runner.machine, &name, console));
            }
        }
    }
}

/// On standard error, so that standard output stays what a compiler's build prints.
fn report_files(machine: &Machine, printer: &mut Printer, console: &mut Console) {
    for file in machine.written_files() {
        console.note(written_heading(&file, console.lang));
        let mut text = file.text.unwrap_or_default();
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        printer.output(text.as_bytes(), true);
    }
    for wanted in machine.missing_files() {
        console.note(wanted.say(console.lang));
    }
}

/// What has been typed or piped since, as UTF-8 with no `\r`. Nothing at the end.
fn more_input(
    stdin: &mut impl BufRead,
    bytes_read: &mut usize,
    console: &Console,
) -> Result<Vec<u8>, Failure> {
    let lang = console.lang;
    loop {
        let chunk = stdin
            .fill_buf()
            .map_err(|error| Failure::at(&lang.standard_input(), &error, lang))?;

        let (kept, length): (Vec<u8>, _) = (
            chunk
                .iter()
                .copied()
                .filter(|&byte| byte != b'\r')
                .collect(),
            chunk.len(),
        );
        stdin.consume(length);
        *bytes_read += length;
        if *bytes_read > MOST_INPUT {
            return Err(Failure::unusable(lang.too_much_input(MOST_INPUT >> 20)));
        }
        if length == 0 || !kept.is_empty() {
            return Ok(kept);
        }
    }
}

fn report_end(halt: &Halt, machine: &Machine, file: &str, console: &mut Console) -> Status {
    let lang = console.lang;
    let Some(trouble) = ending(halt, machine, lang) else {
        if machine.display().is_some_and(|display| display.is_empty()) {
            console.note(lang.form_shows_nothing());
        }
        return Status::Done;
    };
    let failure = Failure::in_code(trouble, file, lang);
    console.report(&if *halt == Halt::AtStepLimit {
        failure.with_advice(lang.raise_limit())
    } else {
        failure
    });
    match halt {
        Halt::Stopped(Stop::Fault(_)) => Status::No,
        Halt::Stopped(Stop::Limit(Limit::Reinterpreted | Limit::Format | Limit::NoBoard, _)) => {
            Status::Unusable
        }
        _ => Status::Stopped,
    }
}
