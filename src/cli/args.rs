//! The commands and their options.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{ArgAction, ArgGroup, Args, ColorChoice, Parser, Subcommand};

use super::language::lang;
use super::values::{choice, line_range, number, one_or_more, said, step_limit};
use crate::c::compiler::Dialect;
use crate::course::lesson::Handout;
use crate::search::sudoku::{Size, Symbols};
use crate::search::timeline::{Condition, Target};
use crate::search::trace::Order;
use crate::view::render::starter::Example;
use crate::view::text::Lang;

fn example(example: &str) -> String {
    lang().help_example(example)
}

#[derive(Parser)]
#[command(name = "sudoku-trace", bin_name = "sudoku-trace", version, about = lang().about())]
#[command(after_help = example("lesson block-check"))]
#[command(
    disable_help_flag = true,
    disable_version_flag = true,
    disable_help_subcommand = true
)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, global = true, value_parser = choice(Lang::ALL.map(|lang| (lang.code(), lang))))]
    #[arg(help = lang().help_lang())]
    pub lang: Option<Lang>,
    #[arg(long, global = true, value_name = "WHEN", help = lang().help_color())]
    pub color: Option<ColorChoice>,
    #[arg(long, global = true, help = lang().help_ascii())]
    pub ascii: bool,
    #[arg(short, long, global = true, action = ArgAction::Help, help = lang().help_help())]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, help = lang().help_version())]
    version: Option<bool>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = lang().about_lesson(), after_help = example("lesson block-check"))]
    Lesson(Lesson),
    #[command(about = lang().about_practice(), after_help = example("practice --cell 43"))]
    Practice(Practice),
    #[command(about = lang().about_explain(), after_help = example("explain 43 --duplicate 35"))]
    Explain(Explain),
    #[command(about = lang().about_play(), after_help = example("play --at g=43,block"))]
    Play(Play),
    #[command(about = lang().about_solve(), after_help = example("solve --size 16 --seed 1"))]
    Solve(Solve),
    #[command(about = lang().about_record())]
    #[command(after_help = example("record --size 4 -o trace.jsonl"))]
    Record(Record),
    #[command(about = lang().about_replay())]
    #[command(after_help = example("replay trace.jsonl --brief --only g=5"))]
    Replay(Replay),
    #[command(about = lang().about_listing(), after_help = example("listing -o sudoku.c"))]
    Listing(Listing),
    #[command(about = lang().about_starter(), after_help = example("starter --whole mine.c"))]
    Starter(Starter),
    #[command(about = lang().about_check(), after_help = example("check mine.c --watch"))]
    Check(Check),
    #[command(about = lang().about_run(), after_help = example("run sudoku.cpp"))]
    Run(Run),
    #[command(about = lang().about_export())]
    #[command(after_help = example("export --at g=43,compare --figure board -o board.svg"))]
    Export(Export),
    #[command(about = lang().about_completions())]
    #[command(after_help = example("completions powershell | Out-String | Invoke-Expression"))]
    Completions(Completions),
}

#[derive(Args)]
pub(super) struct SearchOptions {
    #[arg(help = lang().help_puzzle())]
    pub puzzle: Option<OsString>,
    #[arg(long, value_name = "N", value_parser = choice(Size::NAMED), help = lang().help_size())]
    pub size: Option<Size>,
    #[arg(long, value_name = "S", value_parser = number::<u32>, help = lang().help_seed())]
    pub seed: Option<u32>,
    #[arg(long, value_name = "K", value_parser = one_or_more, help = lang().help_solutions())]
    pub solutions: Option<u64>,
    #[arg(long, value_parser = choice(Order::NAMED), help = lang().help_order())]
    pub order: Option<Order>,
    #[arg(long, value_name = "N", requires = "puzzle", value_parser = one_or_more)]
    #[arg(help = lang().help_pick())]
    pub pick: Option<u64>,
    #[arg(long, requires = "puzzle")]
    #[arg(value_parser = choice(Symbols::ALL.map(|symbols| (symbols.name(), symbols))))]
    #[arg(help = lang().help_symbols())]
    pub symbols: Option<Symbols>,
    #[arg(long, value_name = "N", value_parser = step_limit, help = lang().help_max_steps())]
    pub max_steps: Option<u64>,
    #[command(flatten)]
    pub code: Code,
}

#[derive(Args)]
#[group(skip)]
pub(super) struct Program {
    #[arg(long, value_name = "FILE", help = lang().help_program())]
    #[arg(conflicts_with_all = ["puzzle", "solutions", "order", "pick", "symbols"])]
    #[arg(conflicts_with_all = ["code", "lines"])]
    pub program: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "program", help = lang().help_program_input())]
    #[arg(conflicts_with_all = ["puzzle", "solutions", "order", "code"])]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "WORD", requires = "program", allow_hyphen_values = true, help = lang().help_argv())]
    #[arg(conflicts_with_all = ["puzzle", "solutions", "order", "code"])]
    pub argv: Vec<String>,
    #[arg(long, value_name = "NAME", requires = "program", value_parser = choice(Dialect::NAMED), help = lang().help_compiler())]
    pub compiler: Option<Dialect>,
}

#[derive(Args, Clone, Copy, Default)]
pub(super) struct Range {
    #[arg(long, value_name = "A", value_parser = one_or_more, help = lang().help_from())]
    pub from: Option<u64>,
    #[arg(long, value_name = "B", value_parser = one_or_more, help = lang().help_to())]
    pub to: Option<u64>,
}

#[derive(Args)]
pub(super) struct Show {
    #[command(flatten)]
    pub range: Range,
    #[arg(long, value_name = "STEP", value_parser = said::<Target>, help = lang().help_at())]
    pub at: Option<Target>,
    #[arg(long, value_name = "CONDITION", value_parser = said::<Condition>)]
    #[arg(help = lang().help_only())]
    pub only: Option<Condition>,
    #[arg(long, help = lang().help_brief())]
    pub brief: bool,
    #[arg(long, conflicts_with_all = ["brief", "only"], help = lang().help_tree())]
    pub tree: bool,
    #[arg(long, help = lang().help_numbers())]
    pub numbers: bool,
    #[arg(long = "show", value_name = "NAME", help = lang().help_show())]
    pub shown: Vec<String>,
}

#[derive(Args)]
pub(super) struct Explain {
    #[arg(value_name = "G", value_parser = number::<usize>, help = lang().help_cell())]
    pub cell: usize,
    #[arg(long, value_name = "CELL", value_parser = number::<usize>)]
    #[arg(help = lang().help_duplicate())]
    pub duplicate: Option<usize>,
    #[arg(long, value_name = "N", value_parser = choice(Size::NAMED), help = lang().help_size())]
    pub size: Option<Size>,
    #[command(flatten)]
    pub code: Code,
}

#[derive(Args)]
pub(super) struct Listing {
    #[arg(long, value_name = "N", value_parser = choice(Size::NAMED), help = lang().help_size())]
    pub size: Option<Size>,
    #[arg(long, help = lang().help_givens())]
    pub givens: bool,
    #[arg(long, value_parser = choice(Order::NAMED), help = lang().help_order())]
    pub order: Option<Order>,
    #[arg(short, long, value_name = "FILE", help = lang().help_output())]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    pub search: SearchOptions,
    #[arg(long, help = lang().help_json())]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Record {
    #[command(flatten)]
    pub search: SearchOptions,
    #[command(flatten)]
    pub program: Program,
    #[command(flatten)]
    pub range: Range,
    #[arg(short, long, value_name = "FILE", help = lang().help_output())]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Replay {
    #[arg(help = lang().help_trace())]
    pub trace: PathBuf,
    #[command(flatten)]
    pub show: Show,
}

#[derive(Args)]
pub(super) struct Play {
    #[command(flatten)]
    pub search: SearchOptions,
    #[command(flatten)]
    pub program: Program,
    #[command(flatten)]
    pub show: Show,
}

#[derive(Args, Default)]
pub(super) struct Lesson {
    #[arg(value_name = "NAME|FILE", help = lang().help_lesson())]
    pub lesson: Option<PathBuf>,
    #[arg(long, conflicts_with = "lesson", help = lang().help_list())]
    pub list: bool,
    #[arg(long, requires = "lesson", help = lang().help_check_lesson())]
    pub check: bool,
    #[arg(long, value_parser = choice(Handout::NAMED), requires = "lesson")]
    #[arg(conflicts_with = "check", help = lang().help_part())]
    pub part: Option<Handout>,
}

#[derive(Args)]
pub(super) struct Practice {
    #[arg(long, value_name = "N", value_parser = choice(Size::NAMED), help = lang().help_size())]
    pub size: Option<Size>,
    #[arg(long, value_name = "S", value_parser = number::<u32>, help = lang().help_practice_seed())]
    pub seed: Option<u32>,
    #[arg(long, value_name = "G", value_parser = number::<usize>)]
    #[arg(help = lang().help_practice_cell())]
    pub cell: Option<usize>,
    #[arg(long, value_parser = choice(Handout::NAMED), help = lang().help_part())]
    pub part: Option<Handout>,
}

#[derive(Args, Clone)]
#[group(skip)]
pub(super) struct Code {
    #[arg(long, value_name = "FILE", help = lang().help_code())]
    pub code: Option<PathBuf>,
    #[arg(long, value_name = "A-B", requires = "code", value_parser = line_range)]
    #[arg(help = lang().help_lines())]
    pub lines: Option<RangeInclusive<usize>>,
}

#[derive(Args)]
pub(super) struct Starter {
    #[arg(help = lang().help_starter_file())]
    pub file: PathBuf,
    #[arg(long, help = lang().help_starter_whole())]
    pub whole: bool,
    #[arg(long, value_name = "NAME", value_parser = choice(Example::NAMED))]
    #[arg(conflicts_with = "whole", help = lang().help_starter_example())]
    pub example: Option<Example>,
}

#[derive(Args)]
pub(super) struct Check {
    #[arg(value_name = "CODE", required = true, help = lang().help_check_files())]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = choice(Size::NAMED))]
    #[arg(help = lang().help_check_size())]
    pub size: Option<Size>,
    #[arg(long, value_name = "A-B", value_parser = line_range, help = lang().help_lines())]
    pub lines: Option<RangeInclusive<usize>>,
    #[arg(long, value_name = "FILE", help = lang().help_check_input())]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "WORD", allow_hyphen_values = true, help = lang().help_argv())]
    pub argv: Vec<String>,
    #[arg(long, value_name = "S", value_parser = number::<u32>, help = lang().help_check_seed())]
    pub seed: Option<u32>,
    #[arg(long, value_name = "NAME", value_parser = choice(Dialect::NAMED), help = lang().help_compiler())]
    pub compiler: Option<Dialect>,
    #[arg(long, value_name = "N", value_parser = step_limit, help = lang().help_max_steps())]
    pub max_steps: Option<u64>,
    #[arg(long, value_name = "DIR", conflicts_with_all = ["input", "lines"], help = lang().help_cases())]
    pub cases: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = lang().help_assignment())]
    pub assignment: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", help = lang().help_only_programs())]
    pub only: Option<String>,
    #[arg(short, long, value_name = "DIR", conflicts_with = "watch", help = lang().help_marks())]
    pub output: Option<PathBuf>,
    #[arg(long, help = lang().help_watch())]
    pub watch: bool,
    #[arg(long, help = lang().help_json())]
    pub json: bool,
}

/// With nothing of the group `what`, it is a search that is exported.
#[derive(Args)]
#[command(group = ArgGroup::new("what")
    .args(["trace", "program", "lesson", "course", "explain", "practice"]))]
#[command(group = ArgGroup::new("of_steps").multiple(true)
    .args(["from", "to", "at", "numbers", "shown", "figure", "max_steps"])
    .conflicts_with_all(["lesson", "course", "explain", "practice"]))]
#[command(group = ArgGroup::new("of_search").multiple(true)
    .args(["puzzle", "solutions", "order", "pick", "symbols"])
    .conflicts_with_all(["lesson", "course", "trace", "explain", "practice"]))]
#[command(group = ArgGroup::new("of_check").multiple(true)
    .args(["code", "lines"])
    .conflicts_with_all(["lesson", "course", "trace", "practice"]))]
#[command(group = ArgGroup::new("of_program").multiple(true)
    .args(["input", "argv", "compiler"])
    .conflicts_with_all(["lesson", "course", "trace", "explain", "practice"]))]
#[command(group = ArgGroup::new("of_chance").multiple(true)
    .args(["seed", "cell"])
    .conflicts_with_all(["lesson", "course", "trace", "explain"]))]
#[command(group = ArgGroup::new("of_handout").args(["lesson", "practice"]))]
pub(super) struct Export {
    #[arg(short, long, value_name = "PATH", help = lang().help_export_output())]
    pub output: PathBuf,
    #[arg(long, value_name = "NAME", help = lang().help_export_figure())]
    pub figure: Option<String>,
    #[command(flatten)]
    pub search: SearchOptions,
    #[command(flatten)]
    pub program: Program,
    #[arg(long, conflicts_with_all = ["size", "max_steps"], help = lang().help_trace())]
    pub trace: Option<PathBuf>,
    #[command(flatten)]
    pub range: Range,
    #[arg(long, value_name = "STEP", value_parser = said::<Target>, help = lang().help_at())]
    pub at: Option<Target>,
    #[arg(long, help = lang().help_numbers())]
    pub numbers: bool,
    #[arg(long = "show", value_name = "NAME", help = lang().help_show())]
    pub shown: Vec<String>,
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "size", help = lang().help_lesson())]
    pub lesson: Option<PathBuf>,
    #[arg(long, conflicts_with = "size", help = lang().help_course())]
    pub course: bool,
    /// The folder in which src/web/build has bundled the lab.
    #[arg(long, hide = true, requires = "course")]
    pub lab: Option<PathBuf>,
    #[arg(long, value_name = "G", value_parser = number::<usize>)]
    #[arg(help = lang().help_export_explain())]
    pub explain: Option<usize>,
    #[arg(long, value_name = "CELL", value_parser = number::<usize>, requires = "explain")]
    #[arg(conflicts_with_all = ["lesson", "course", "trace", "program", "practice"])]
    #[arg(conflicts_with_all = ["of_search", "of_steps", "seed"], help = lang().help_duplicate())]
    pub duplicate: Option<usize>,
    #[arg(long, help = lang().help_export_practice())]
    pub practice: bool,
    #[arg(long, value_name = "G", value_parser = number::<usize>, requires = "practice")]
    #[arg(conflicts_with_all = ["program", "of_search", "of_steps", "of_check"])]
    #[arg(help = lang().help_practice_cell())]
    pub cell: Option<usize>,
    #[arg(long, value_parser = choice(Handout::NAMED), requires = "of_handout")]
    #[arg(conflicts_with_all = ["course", "trace", "explain", "program"])]
    #[arg(help = lang().help_part())]
    pub part: Option<Handout>,
}

#[derive(Args)]
pub(super) struct Run {
    #[arg(help = lang().help_run_program())]
    pub program: PathBuf,
    #[arg(help = lang().help_run_arguments())]
    pub arguments: Vec<String>,
    #[arg(long, value_name = "FILE", help = lang().help_program_input())]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "S", value_parser = number::<u32>, help = lang().help_run_seed())]
    pub seed: Option<u32>,
    #[arg(long, value_name = "NAME", value_parser = choice(Dialect::NAMED), help = lang().help_compiler())]
    pub compiler: Option<Dialect>,
    #[arg(long, value_name = "N", value_parser = step_limit, help = lang().help_max_steps())]
    pub max_steps: Option<u64>,
}

#[derive(Args)]
pub(super) struct Completions {
    #[arg(help = lang().help_shell())]
    pub shell: clap_complete::Shell,
}
