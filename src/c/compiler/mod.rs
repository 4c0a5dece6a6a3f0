//! A first course's C and C++, from text to bytecode: lexer, preprocessor, parser, typing, then code.

pub(super) mod arithmetic;
pub(super) mod builtins;
mod classes;
mod codegen;
mod console;
mod containers;
mod dialect;
pub(super) mod dot_net;
mod fusion;
pub(super) mod instructions;
mod lexer;
mod linker;
pub(super) mod operands;
mod parser;
mod patterns;
mod preprocessor;
mod printed_form;
pub(super) mod program;
mod signs;
mod stream_classes;
pub(super) mod sweep;
mod sweep_finder;
pub(crate) mod syntax;
mod typed;
mod types;
mod typing;
mod words;

use std::sync::Arc;

pub(crate) use classes::Class;
pub(crate) use containers::{Engine, Family};
pub(crate) use dialect::Dialect;
pub(crate) use linker::{Symbol, Symbols};
pub(crate) use program::{FunctionId, Program, Step, StepId, StepKind, Variable, VariableId};
pub(crate) use types::{Container, Length, Scalar, Shape, Type};

use super::{CodeError, Slip, Source, half_width};
use preprocessor::Preprocessor;
use signs::Signs;
use syntax::Tree;

/// Bounds every recursion over the code, well inside the 1 MB stack of Windows and of a browser.
const DEEPEST: usize = 120;

/// The error is boxed to keep the frames of those recursions small.
type Compiled<T> = Result<T, Box<CodeError>>;

/// Reads all that it can. It fails only where the file as a whole has no shape.
pub(crate) fn parse(source: &str) -> Result<Tree, CodeError> {
    read(&source.into(), Dialect::Gcc)
        .map(|(tree, _)| tree)
        .map_err(|error| *error)
}

pub(crate) fn compile(source: &str) -> Result<Arc<Program>, CodeError> {
    compile_as(&source.into(), Dialect::Gcc)
}

pub(crate) fn compile_as(source: &Source, dialect: Dialect) -> Result<Arc<Program>, CodeError> {
    build(source, dialect)
        .map_err(|error| printed_form::slip_in(source).map_or(error, |cause| *cause))
}

fn build(source: &Source, dialect: Dialect) -> Result<Arc<Program>, CodeError> {
    let (mut tree, missing_header) = read(source, dialect).map_err(|error| *error)?;
    let first_problem = tree.problems.drain(..).next();
    let generated = first_problem.map_or_else(
        || typing::check(&tree, source, dialect).and_then(codegen::generate),
        |problem| Err(Box::new(problem)),
    );
    (tree.tokens, tree.in_order) = Default::default();
    match (generated, missing_header) {
        (Ok(mut program), _) => {
            linker::remove_suffixes(&mut program);
            Ok(Arc::new(Program {
                source: source.clone(),
                depends_on_dialect: tree.signs.depends_on_dialect,
                tree,
                fused: fusion::fused(&program),
                ..program
            }))
        }
        // What seems to be missing may well be in the header.
        (Err(error), Some(header)) if error.slip.is_missing_name() => {
            let slip = Slip::NoSuchHeader {
                name: header.text.trim_matches('"').into(),
                missing: source[error.span].chars().take(40).collect(),
            };
            Err(*slip.on(header.span))
        }
        (Err(error), _) => Err(*full_width_twin(&error, source).unwrap_or(error)),
    }
}

/// Where a name that is missing has been written with full-width letters.
fn full_width_twin(error: &CodeError, source: &str) -> Option<Box<CodeError>> {
    let missing = source
        .get(error.span.clone())
        .filter(|_| error.slip.is_missing_name())?;
    let is_twin = |token: &&lexer::Token| {
        !token.is(missing) && token.text.chars().map(half_width).eq(missing.chars())
    };
    lexer::tokens(source)
        .ok()?
        .iter()
        .find(is_twin)
        .map(lexer::Token::stray)
}

/// Why a program has no entry, if a function that nothing calls is a slip away from `main`.
pub(crate) fn misspelt_main(program: &Program) -> Option<Box<CodeError>> {
    let is_called = |id| {
        program
            .functions
            .iter()
            .any(|caller| caller.calls.contains(&id))
    };
    program
        .tree
        .definitions()
        .filter(|function| function.parameters.is_empty())
        .find_map(|function| {
            let name = &function.name;
            if name.text.chars().map(half_width).eq("main".chars()) {
                let found = name.text.chars().find(|c| !c.is_ascii())?;
                return Some(
                    Slip::FullWidth {
                        found,
                        meant: half_width(found),
                    }
                    .on(name.span),
                );
            }
            let meant = similar(&name.text, ["main"])
                .filter(|_| !program.function_named(&name.text).is_some_and(is_called))?;
            Some(
                Slip::Misspelt {
                    name: name.text.to_string(),
                    meant,
                }
                .on(name.span),
            )
        })
}

/// Where each token stands, before any macro is replaced.
pub(crate) fn token_spans(source: &str) -> Vec<syntax::Span> {
    let tokens = lexer::tokens(source).unwrap_or_default();
    tokens.iter().map(|token| token.span).collect()
}

/// The bytes of each line that begins with `#`, outside comments.
pub(crate) fn directives(source: &str) -> Result<Vec<std::ops::Range<usize>>, CodeError> {
    let tokens = lexer::tokens(source).map_err(|error| *error)?;
    let lines = tokens
        .chunk_by(|_, next| !next.starts_line)
        .filter(|line| line[0].is("#"));
    Ok(lines
        .map(|line| line[0].span.start..line[line.len() - 1].span.end)
        .collect())
}

/// What the `#include`s of a file say, with their quotes, where they may mean a file of the program's own.
pub(crate) fn includes(text: &str) -> Vec<String> {
    let tokens = lexer::readable_tokens(text);
    let lines = tokens.chunk_by(|_, next| !next.starts_line);
    lines.filter_map(preprocessor::included).collect()
}

/// Of the first file, with its headers.
pub(crate) fn symbols(source: &Source) -> Symbols {
    match preprocess(source) {
        Ok((units, signs)) => Symbols::of(&units[0].tokens, &signs),
        Err(_) => {
            let tokens = lexer::readable_tokens(source.main_text());
            let lines = tokens.chunk_by(|_, next| !next.starts_line);
            let code = lines.filter(|line| !line[0].is("#")).collect::<Vec<_>>();
            Symbols {
                is_damaged: true,
                ..Symbols::of(&code.concat(), &Signs::of(&tokens, Vec::new()))
            }
        }
    }
}

/// Whether this text itself holds the class of a form.
pub(crate) fn defines_form(text: &str) -> bool {
    let tokens = lexer::readable_tokens(text);
    let mut pairs = tokens.windows(2);
    pairs.any(|pair| pair[0].is("ref") && pair[1].is("class"))
}

/// With the first header that is not there.
fn read(source: &Source, dialect: Dialect) -> Compiled<(Tree, Option<lexer::Token>)> {
    let (units, signs) = preprocess(source)?;
    let missing_header = units.iter().find_map(|unit| unit.missing_header.clone());
    let units = units.into_iter().map(|unit| unit.tokens).collect();
    let tokens = linker::link(units, signs.is_cpp)?;
    let mut tree = parser::parse(tokens, source, signs, dialect)?;
    tree.in_order = (0..tree.tokens.len()).collect();
    tree.in_order.sort_by_key(|&id| tree.tokens[id].span.start);
    Ok((tree, missing_header))
}

fn preprocess(source: &Source) -> Compiled<(Vec<Preprocessor>, Signs)> {
    let run = |is_cpp| {
        let (mut units, mut all) = (Vec::new(), Signs::default());
        for file in source.files().iter().filter(|file| file.is_unit) {
            let (unit, signs) = Preprocessor::run(source, file, is_cpp)?;
            units.push(unit);
            all.add(signs);
        }
        Ok((units, all))
    };
    // `__cplusplus` may choose among lines, so the signs of C++ are looked for in the lines that C would take.
    match run(false) {
        Ok((units, signs)) if !signs.is_cpp || !source.contains("__cplusplus") => {
            Ok((units, signs))
        }
        _ => run(true),
    }
}

fn is_among(word: &str, words: &str) -> bool {
    let mut known = words.as_bytes().split(|&byte| byte == b' ');
    // The first test is many times as fast, and settles most words.
    words.contains(word) && known.any(|known| known == word.as_bytes())
}

/// The known name that `name` is a slip of the finger away from.
fn similar<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    // Any one letter is one slip away from any other, which would be no hint at all.
    let allowed = usize::from(name.len() > 1) + usize::from(name.len() > 5);
    let lower = name.to_ascii_lowercase();
    let near = known.into_iter().filter(|known| {
        *known != name && name.len() < 40 && known.len().abs_diff(name.len()) <= allowed
    });
    let distances = near.map(|known| {
        (
            strsim::damerau_levenshtein(&lower, &known.to_ascii_lowercase()),
            known,
        )
    });
    distances
        .filter(|(distance, _)| *distance <= allowed)
        .min()
        .map(|(_, known)| known.into())
}
