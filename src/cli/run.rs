//! `run`: a learner's whole program, with standard input as its input and standard output as its output.

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

use super::{Console, Failure, Status, args, files};
use crate::c::compiler::Program;
use crate::c::vm::{Halt, Limit, Machine, Observer, Runner, Setting, Stop};
use crate::view::render::run::{ending, passed_over, runnable};
use crate::view::text::Face;
use crate::{c, input};

/// All that a program has read is kept, so that a clone of the machine can read it again.
pub(super) const MOST_INPUT: usize = 64 << 20;

pub(super) fn open(path: &Path, console: &mut Console) -> Result<Arc<Program>, Failure> {
    let (name, lang) = (console.name(path), console.lang);
    let source = files::read_text(path, c::LARGEST_FILE)
        .map_err(|error| Failure::at(&name, &error, lang))?;
    let program = runnable(&source, Face::Terminal, lang)
        .map_err(|trouble| Failure::in_code(trouble, &name, lang))?;
    if let Some(note) = passed_over(&program, lang) {
        console.note(note);
    }
    Ok(program)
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
    let (program, name) = (open(&args.program, console)?, console.name(&args.program));
    let setting = Setting {
        seed: args.seed.unwrap_or(1),
        arguments: args.arguments.clone(),
        more_input: true,
        input: Vec::new(),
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
    let mut bytes_read = 0;
    loop {
        let halt = runner.advance(&mut printer);
        printer
            .error
            .take()
            .map_or_else(|| printer.out.flush(), Err)
            .map_err(|error| console.write_failure(&error))?;
        match halt {
            None => {}
            Some(Halt::Stopped(Stop::NeedsInput)) => {
                runner.machine.feed(&more_input(&mut bytes_read, console)?)
            }
            Some(halt) => return Ok(report_end(&halt, &runner.machine, &name, console)),
        }
    }
}

/// What has been typed or piped since, as Windows would hand it over: with no `\r`. Nothing at the end.
fn more_input(bytes_read: &mut usize, console: &Console) -> Result<Vec<u8>, Failure> {
    let (mut stdin, lang) = (io::stdin().lock(), console.lang);
    loop {
        let chunk = stdin
            .fill_buf()
            .map_err(|error| Failure::at(&lang.standard_input(), &error, lang))?;
        let text = chunk
            .strip_prefix("\u{FEFF}".as_bytes())
            .filter(|_| *bytes_read == 0)
            .unwrap_or(chunk);
        let (kept, length): (Vec<u8>, _) = (
            text.iter().copied().filter(|&byte| byte != b'\r').collect(),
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
        Halt::Stopped(Stop::Limit(Limit::Reinterpreted | Limit::File, _)) => Status::Unusable,
        _ => Status::Stopped,
    }
}
