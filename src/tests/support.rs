//! Running the binary.

mod cases;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub use cases::*;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sudoku-trace");
pub const PUZZLE_A: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
pub const PUZZLE_B: &str =
    "000000000000003085001020000000507000004000100090000000500000073002010000000040009";

#[derive(PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn sample(path: &str) -> PathBuf {
    project("src/tests/samples").join(path)
}

/// The first two columns of a folder's expected.tsv.
pub fn expected(folder: &str) -> Vec<(String, String)> {
    let table = std::fs::read_to_string(sample(folder).join("expected.tsv")).unwrap();
    let row = |line: &str| {
        (
            line.split('\t').next().unwrap().into(),
            line.split('\t').nth(1).unwrap().into(),
        )
    };
    table.lines().skip(1).map(row).collect()
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(43),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The binary with these space-separated arguments, in English, among the samples.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(arguments.split_whitespace())
        .current_dir(sample("."));
    command
        .env("LC_ALL", "en_US.UTF-8")
        .env("TERM", "xterm-256color");
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLORTERM"] {
        command.env_remove(name);
    }
    command
}

/// Wine now and then fails to start a process, before any of our program has run.
fn start(command: &mut Command) -> Child {
    const INTERNAL_ERROR: i32 = 1359;
    match command.spawn() {
        Err(error) if cfg!(windows) && error.raw_os_error() == Some(INTERNAL_ERROR) => {
            command.spawn().unwrap()
        }
        started => started.unwrap(),
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = start(
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped()),
    );
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    // The program may stop reading early, which is no failure.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(arguments: &str) -> Ran {
    feed(arguments, "")
}

pub fn feed(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(arguments), input.as_ref())
}

/// An empty folder to run in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self) -> usize {
        std::fs::read_dir(self.path(".")).unwrap().count()
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(
            command(arguments).current_dir(self.path(".")),
            input.as_ref(),
        )
    }

    /// Compiles `source` with the system's C compiler.
    #[cfg(unix)]
    pub fn compile(&self, source: &str, flags: &str) -> Command {
        std::fs::write(self.path("program.c"), source).unwrap();
        let mut cc = Command::new("cc");
        finish(
            cc.args(flags.split_whitespace())
                .args(["program.c", "-o", "program"])
                .current_dir(self.path(".")),
            b"",
        )
        .ok();
        Command::new(self.path("program"))
    }
}

impl Ran {
    #[track_caller]
    pub fn ends(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}", self.err);
        self
    }

    #[track_caller]
    pub fn ok(self) -> String {
        self.ends(0).out
    }

    /// A refusal has this text on standard error, and anything else on standard output.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        if self.status == 2 {
            self.notes(text)
        } else {
            self.prints(text)
        }
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        self.assert_holds("standard output", &self.out, text);
        self
    }

    #[track_caller]
    pub fn notes(self, text: &str) -> Self {
        self.assert_holds("standard error", &self.err, text);
        self
    }

    /// However the text is wrapped.
    #[track_caller]
    fn assert_holds(&self, name: &str, stream: &str, text: &str) {
        let said = stream.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            said.contains(text),
            "no {text:?} on {name}:\n{}\n-- standard error:\n{}",
            self.out,
            self.err
        );
    }

    pub fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// `(g, cell)` of each comparison in a trace.
pub fn comparisons(trace: &Ran) -> Vec<(u64, u64)> {
    let number = |event: &Value, field: &str| event[field].as_u64().unwrap();
    trace
        .json()
        .iter()
        .filter(|event| event["event"] == "compare")
        .map(|event| (number(event, "g"), number(event, "cell")))
        .collect()
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}
