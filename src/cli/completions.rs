//! `completions`

use clap_complete::Shell;

use super::{Console, Failure, Status, args, parse};

pub(super) fn run(args: &args::Completions, console: &mut Console) -> Result<Status, Failure> {
    // clap_complete panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut parse::command(),
        "sudoku-trace",
        &mut script,
    );
    let script = String::from_utf8_lossy(&script);
    let script = if args.shell == Shell::PowerShell {
        in_ascii(&script)
    } else {
        script.into_owned()
    };
    console.write(&script).map(|()| Status::Done)
}

/// PowerShell reads our output in the system's code page, so the script spells out what is not
/// ASCII. All of that stands in the descriptions, between single quotes.
fn in_ascii(script: &str) -> String {
    let units: Vec<u16> = script.encode_utf16().collect();
    let is_ascii = |unit: &u16| *unit < 0x80;
    let mut spelt = String::new();
    for run in units.chunk_by(|left, right| is_ascii(left) == is_ascii(right)) {
        if is_ascii(&run[0]) {
            spelt += &String::from_utf16_lossy(run);
        } else {
            let escapes: String = run.iter().map(|unit| format!("\\u{unit:04x}")).collect();
            spelt += &format!("' + [regex]::Unescape('{escapes}') + '");
        }
    }
    spelt
}
