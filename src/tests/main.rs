//! The product as its users meet it: the binary, and the public library.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "this is outside the core"
)]

mod browser;
mod c_data;
mod c_files;
mod c_harness;
mod c_projects;
mod c_running;
mod c_stepping;
mod class;
mod command_line;
mod damaged_traces;
mod docs;
mod export;
mod figures;
mod frames;
mod frozen;
mod homework;
mod layers;
mod lessons;
mod library;
mod limits;
mod outputs;

mod puzzles;
mod snapshots;
mod support;
mod traces;
mod tree;
mod verdicts;

// These need a Unix C compiler or pseudo-terminal.
#[cfg(unix)]
mod c_against_gcc;
#[cfg(unix)]
mod cpp_against_gcc;
#[cfg(unix)]
mod listing;
#[cfg(unix)]
mod mutants;
#[cfg(unix)]
mod player;
#[cfg(unix)]
mod terminal;
