//! The truth about a program, from gcc. It shares no code with the judge.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Linked with gcc's build: Visual C++'s `rand`, a `time` that gives the seed, and a `system` that does nothing.
const LIBRARY: &str = r#"
char *getenv(const char *);
int atoi(const char *);
static unsigned state = 1;
void srand(unsigned seed) { state = seed; }
int rand(void) { return (state = state * 214013 + 2531011) >> 16 & 32767; }
long time(long *now) { long seed = atoi(getenv("SEED")); if (now) *now = seed; return seed; }
int system(const char *command) { return 0; }
"#;
/// Undefined behaviour ends the run, and a variable that is never set holds rubbish.
const FLAGS: &str =
    "-w -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -ftrivial-auto-var-init=pattern";
/// A thousand times what any of the right programs takes. `ulimit` counts processor time, so load does not matter.
const LIMITS: &str = "ulimit -t 2; ulimit -f 2000; exec ./program";
/// For a program that sleeps.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// A right program, from a row of a folder's `index.tsv`.
pub struct Subject {
    pub path: PathBuf,
    pub source: String,
    pub size: usize,
    /// Row by row, with 0 for an empty cell. Empty for a generator.
    givens: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truth {
    /// It prints an answer, and ends or goes on printing answers.
    Right,
    /// The values of an answer stand in its output, but not as rows, or beside a board that is none.
    Arguable,
    Broken,
}

/// gcc's build of one source.
pub struct Build<'a> {
    subject: &'a Subject,
    folder: tempfile::TempDir,
}

pub fn subjects(folder: &Path) -> Vec<Subject> {
    let index = fs::read_to_string(folder.join("index.tsv")).unwrap();
    let mut subjects = Vec::new();
    for row in index.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let path = folder.join(fields[0]);
        subjects.push(Subject {
            source: fs::read_to_string(&path).unwrap(),
            path,
            size: fields[1].parse().unwrap(),
            givens: fields
                .get(2)
                .unwrap_or(&"")
                .bytes()
                .map(|digit| digit - b'0')
                .collect(),
        });
    }
    subjects
}

impl Subject {
    pub fn input(&self) -> Option<PathBuf> {
        Some(self.path.with_extension("in")).filter(|path| path.exists())
    }

    /// `None` if gcc refuses this version of it.
    pub fn build(&self, source: &str) -> Option<Build<'_>> {
        let folder = tempfile::tempdir().unwrap();
        let is_c = self.path.extension().is_some_and(|ending| ending == "c");
        let (compiler, name) = if is_c {
            ("cc", "program.c")
        } else {
            ("c++", "program.cpp")
        };
        fs::write(folder.path().join(name), source).unwrap();
        fs::write(folder.path().join("library.c"), LIBRARY).unwrap();
        let mut command = Command::new(compiler);
        command
            .args(FLAGS.split(' '))
            .args([name, "-x", "c", "library.c", "-lm", "-o", "program"]);
        let built = command
            .current_dir(folder.path())
            .stderr(Stdio::null())
            .status()
            .unwrap();
        built.success().then_some(Build {
            subject: self,
            folder,
        })
    }

    /// What `check --json` says of this version of it.
    pub fn verdict(&self, source: &str) -> serde_json::Value {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(self.path.file_name().unwrap());
        fs::write(&file, source).unwrap();
        let mut check = Command::new(env!("CARGO_BIN_EXE_sudoku-trace"));
        check
            .args([
                "check",
                "--json",
                "--lang",
                "en",
                "--size",
                &self.size.to_string(),
            ])
            .arg(file);
        if let Some(input) = self.input() {
            check.arg("--input").arg(input);
        }
        serde_json::from_slice(&check.output().unwrap().stdout).unwrap()
    }

    /// A board in numbers from 1, or in as many other symbols as it has values.
    fn is_answer(&self, cells: &[String]) -> bool {
        let (n, b) = (self.size, self.size.isqrt());
        let in_block = |unit: usize, at: usize| (unit / b * b + at / b) * n + unit % b * b + at % b;
        let symbols = sorted(cells[..n].iter());
        let has_all =
            |cell: &dyn Fn(usize) -> usize| sorted((0..n).map(|at| &cells[cell(at)])) == symbols;
        let units_fit = (0..n).all(|unit| {
            has_all(&|at| unit * n + at)
                && has_all(&|at| at * n + unit)
                && has_all(&|at| in_block(unit, at))
        });
        let numbers: Vec<String> = (1..=n).map(|value| value.to_string()).collect();
        let alphabets = ["0123456789ABCDEF", "123456789ABCDEFG", "ABCDEFGHIJKLMNOP"];
        let is_known = symbols == sorted(numbers.iter())
            || n == 16 && alphabets.contains(&&*symbols.concat().to_uppercase());
        let keeps = |(&given, cell): (&u8, &String)| given == 0 || *cell == given.to_string();
        is_known && units_fit && self.givens.iter().zip(cells).all(keeps)
    }

    fn truth(&self, output: &str, has_ended: bool) -> Truth {
        let n = self.size;
        let lines: Vec<Vec<String>> = output
            .lines()
            .take(2000)
            .map(|line| self.values(line))
            .collect();
        let mut rows: Vec<&[String]> = Vec::new();
        for values in &lines {
            if values.len() == n || values.len() == n * n {
                rows.extend(values.chunks(n));
            }
        }
        let answers = rows
            .windows(n)
            .filter(|rows| self.is_answer(&rows.concat()))
            .count();
        let is_last = rows.len() >= n && self.is_answer(&rows[rows.len() - n..].concat());
        let has_blanks = rows
            .last()
            .is_some_and(|row| row.iter().any(|value| value == "0"));
        let in_order = lines.concat();
        match answers {
            1.. if has_ended && (is_last || has_blanks) => Truth::Right,
            2.. if !has_ended => Truth::Right,
            _ if has_ended && in_order.windows(n * n).any(|cells| self.is_answer(cells)) => {
                Truth::Arguable
            }
            _ => Truth::Broken,
        }
    }

    /// Those after any label or prompt.
    fn values(&self, line: &str) -> Vec<String> {
        let bare = line.rsplit([':', '：']).next().unwrap_or(line);
        if (1..=9).any(|digit| bare.contains(&format!(" -{digit}"))) {
            return Vec::new();
        }
        let words = bare
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        let words: Vec<String> = words.map(String::from).collect();
        let characters: Vec<String> = words.concat().chars().map(String::from).collect();
        if self.size > 9
            && words.len() != self.size
            && bare.len() == 2 * self.size
            && bare.is_ascii()
        {
            // As `%2d` prints them.
            return (0..self.size)
                .map(|at| bare[2 * at..][..2].trim().into())
                .collect();
        }
        let are_run_together = self.size < 10 || characters.len() == self.size;
        if are_run_together && words.len() != self.size {
            characters
        } else {
            words.iter().map(|word| unpadded(word)).collect()
        }
    }
}

/// `07` is 7.
fn unpadded(word: &str) -> String {
    word.parse::<u8>()
        .map_or(word.into(), |number| number.to_string())
}

fn sorted<'a>(symbols: impl Iterator<Item = &'a String>) -> Vec<&'a str> {
    let mut symbols: Vec<&str> = symbols.map(String::as_str).collect();
    symbols.sort_unstable();
    symbols
}

impl Build<'_> {
    pub fn truth(&self, seed: u64) -> Truth {
        const SANITIZED: i32 = 99;
        let output = self.folder.path().join("output");
        let mut command = Command::new("sh");
        command
            .args(["-c", LIMITS])
            .current_dir(self.folder.path())
            .env("SEED", seed.to_string());
        for options in ["ASAN_OPTIONS", "UBSAN_OPTIONS"] {
            command.env(
                options,
                format!("exitcode={SANITIZED}:detect_leaks=0:symbolize=0"),
            );
        }
        let input = self
            .subject
            .input()
            .map_or(Stdio::null(), |path| File::open(path).unwrap().into());
        let mut child = command
            .stdin(input)
            .stdout(File::create(&output).unwrap())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let start = Instant::now();
        while child.try_wait().unwrap().is_none() && start.elapsed() < LONGEST_WAIT {
            std::thread::sleep(Duration::from_millis(5));
        }
        _ = child.kill();
        match child.wait().unwrap().code() {
            Some(SANITIZED) => Truth::Broken,
            code => self.subject.truth(
                &String::from_utf8_lossy(&fs::read(output).unwrap()),
                code.is_some(),
            ),
        }
    }
}
