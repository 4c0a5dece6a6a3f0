//! Speed and memory, as ratios of interleaved runs. `cargo bench -- WORD` runs the groups named so.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "this is outside the core"
)]

#[cfg(unix)]
mod class;
#[cfg(unix)]
mod measure;
#[cfg(unix)]
#[path = "../verdicts/mutation.rs"]
mod mutation;
#[cfg(unix)]
#[path = "../verdicts/oracle.rs"]
mod oracle;
#[cfg(unix)]
mod pages;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod ratios;
#[cfg(unix)]
#[allow(dead_code, reason = "only the tests resize the window")]
#[path = "../terminal.rs"]
mod terminal;
#[cfg(unix)]
mod tree;
#[cfg(unix)]
mod verdicts;
#[cfg(unix)]
#[allow(dead_code, reason = "the tests do much more in a browser")]
#[path = "../browser/webdriver.rs"]
mod webdriver;

fn main() {
    #[cfg(unix)]
    ratios::run(
        std::env::args()
            .skip(1)
            .find(|argument| !argument.starts_with('-'))
            .as_deref(),
    );
    #[cfg(not(unix))]
    eprintln!("The benchmark needs a Unix C compiler and pseudo-terminal.");
}
