//! Standard output, standard error and the exit status.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;

use super::files::is_stdin;
use crate::cli::terminal::{self, Depth, Painter};
use crate::judge::Standing;
use crate::search::trace::{Outcome, StopReason, ascii_json};
use crate::view::player::{Controller, Exit};
use crate::view::render::layout::{self, PAGE_WIDTH};
use crate::view::render::{Block, Line, Role, Span, Trouble};
use crate::view::text::{self, Lang, Say};

/// In rising order of weight: several results give the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Done = 0,
    No = 1,
    Unusable = 2,
    Stopped = 3,
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved
            | Outcome::Ended
            | Outcome::Stopped {
                reason: StopReason::To,
            } => Self::Done,
            Outcome::NoSolution | Outcome::Invalid => Self::No,
            Outcome::Stopped { .. } => Self::Stopped,
        }
    }
}

impl From<Standing> for Status {
    fn from(standing: Standing) -> Self {
        match standing {
            Standing::Correct => Self::Done,
            Standing::Wrong => Self::No,
            Standing::Unusable => Self::Unusable,
            Standing::Undecided => Self::Stopped,
        }
    }
}

impl From<Exit> for Status {
    fn from(exit: Exit) -> Self {
        if exit == Exit::Interrupted {
            Self::Stopped
        } else {
            Self::Done
        }
    }
}

pub(super) enum Failure {
    /// An input could not be used. `details` go under the message.
    Unusable { message: String, details: Vec<Line> },
    /// Nothing more is wanted: the help has been shown, or the pipe was closed.
    Finished,
}

impl Failure {
    pub fn unusable(message: String) -> Self {
        Self::Unusable {
            message,
            details: Vec::new(),
        }
    }

    pub fn at(place: &str, cause: &impl Say, lang: Lang) -> Self {
        Self::unusable(format!("{place}: {}", cause.say(lang)))
    }

    pub fn in_code(trouble: Trouble, file: &str, lang: Lang) -> Self {
        Self::Unusable {
            message: trouble.placed(file, lang),
            details: trouble.details,
        }
    }

    pub fn writing(file: &str, error: &io::Error, lang: Lang) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::Finished,
            _ => Self::unusable(
                text::CannotWrite {
                    file,
                    cause: error.say(lang),
                }
                .say(lang),
            ),
        }
    }

    pub fn with_advice(self, advice: String) -> Self {
        self.with_details(vec![Line::plain(advice)])
    }

    pub fn with_details(mut self, lines: Vec<Line>) -> Self {
        if let Self::Unusable { details, .. } = &mut self {
            details.extend(lines);
        }
        self
    }
}

pub(super) struct Console {
    pub lang: Lang,
    pub painter: Painter,
    out: BufWriter<AutoStream<io::Stdout>>,
    error_painter: Painter,
    errors: AutoStream<io::Stderr>,
}

fn stream<S: RawStream + AsLockedWrite>(
    raw: S,
    color: ColorChoice,
    ascii: bool,
) -> (AutoStream<S>, Painter) {
    let coloured = match color {
        ColorChoice::Auto => AutoStream::choice(&raw) != anstream::ColorChoice::Never,
        ColorChoice::Always => true,
        ColorChoice::Never => false,
    };
    let ascii = ascii || (raw.is_terminal() && terminal::widens_lines());
    // anstream turns the 16 colours into calls to a legacy console. Left to choose, it would take
    // any console for one as soon as the other stream is redirected.
    if coloured && raw.is_terminal() && !terminal::takes_escape_codes() {
        return (
            AutoStream::always(raw),
            Painter {
                depth: Some(Depth::Basic),
                ascii,
            },
        );
    }
    (
        AutoStream::always_ansi(raw),
        Painter {
            depth: coloured.then(Depth::of_environment),
            ascii,
        },
    )
}

impl Console {
    pub fn new(lang: Lang, color: ColorChoice, ascii: bool) -> Self {
        let (out, painter) = stream(io::stdout(), color, ascii);
        let (errors, error_painter) = stream(io::stderr(), color, ascii);
        Self {
            lang,
            painter,
            out: BufWriter::with_capacity(1 << 16, out),
            error_painter,
            errors,
        }
    }

    /// Whether there is a screen to draw on.
    pub fn is_interactive(&self) -> bool {
        io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    /// Lends the whole terminal to `controller`, and takes it back before anything else is printed.
    pub fn drive(&self, controller: &mut dyn Controller) -> Result<Exit, Failure> {
        if !terminal::can_draw_a_screen() {
            return Err(Failure::unusable(self.lang.legacy_console()));
        }
        let result = terminal::drive(controller, self.painter);
        result.map_err(|error| Failure::unusable(self.lang.no_terminal(error.say(self.lang))))
    }

    /// How messages name a file.
    pub fn name(&self, path: &Path) -> String {
        if is_stdin(path) {
            self.lang.standard_input()
        } else {
            path.display().to_string()
        }
    }

    pub fn write(&mut self, text: &str) -> Result<(), Failure> {
        self.out
            .write_all(text.as_bytes())
            .map_err(|error| self.write_failure(&error))
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.out.flush().map_err(|error| self.write_failure(&error))
    }

    pub fn write_failure(&self, error: &io::Error) -> Failure {
        Failure::writing(&self.lang.standard_output(), error, self.lang)
    }

    pub fn lines(&mut self, lines: &[Line]) -> Result<(), Failure> {
        self.write(&self.painter.paint_all(lines))
    }

    pub fn blocks(&mut self, blocks: &[Block]) -> Result<(), Failure> {
        self.lines(&layout::blocks(blocks, PAGE_WIDTH, false))
    }

    /// Our own text, such as the help, which needs no escaping but may need `--ascii`.
    pub fn plain(&mut self, text: &str) -> Result<(), Failure> {
        self.write(&self.painter.simplify(text.to_owned()))
    }

    pub fn to_json(&self, value: &impl serde::Serialize) -> Result<String, Failure> {
        ascii_json(value).map_err(|error| self.write_failure(&error.into()))
    }

    /// One line of JSON.
    pub fn json(&mut self, value: &impl serde::Serialize) -> Result<(), Failure> {
        self.write(&(self.to_json(value)? + "\n"))
    }

    pub fn note(&mut self, message: String) {
        self.tell(&[Line::plain(message)]);
    }

    pub fn warn(&mut self, place: &str, message: &str) {
        self.tell(&[Line::plain(self.lang.warning())
            .strong()
            .then(Span::plain(format!(": {place}: {message}")))]);
    }

    pub fn error_line(&self, message: &str) -> Line {
        Line(vec![
            Span::new(self.lang.error(), Role::Bad),
            Span::plain(format!(": {message}")),
        ])
    }

    /// Shows a failure and gives its status.
    pub fn report(&mut self, failure: &Failure) -> Status {
        let Failure::Unusable { message, details } = failure else {
            return Status::Done;
        };
        self.tell(&[self.error_line(message)]);
        self.tell(details);
        Status::Unusable
    }

    pub fn finish(mut self, result: Result<Status, Failure>) -> Status {
        match (result, self.flush()) {
            (Ok(status), Ok(())) => status,
            (Err(failure), _) | (_, Err(failure)) => self.report(&failure),
        }
    }

    fn tell(&mut self, lines: &[Line]) {
        // What was printed comes first. If standard error fails too, there is nobody left to tell.
        _ = self.out.flush();
        _ = self
            .errors
            .write_all(self.error_painter.paint_all(lines).as_bytes());
    }
}
