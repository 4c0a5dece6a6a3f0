//! What is said around the run of a whole program: why it cannot start, and why it stopped.

use std::sync::Arc;

use super::{Line, Trouble};
use crate::c::compiler::{self, Dialect, Program};
use crate::c::vm::{Halt, Machine, Stop, Written};
use crate::c::{CodeError, Slip, Source};
use crate::input::printable;
use crate::program::block_check;
use crate::view::text::{self, Face, Lang, Say, grouped};

/// The program, if it has a place to start.
pub(crate) fn runnable(
    source: &Source,
    dialect: Dialect,
    face: Face,
    lang: Lang,
) -> Result<Arc<Program>, Trouble> {
    let is_fragment =
        || compiler::parse(source.main_text()).is_ok_and(|tree| block_check::is_bare(&tree));
    let trouble = |error: CodeError| Trouble::of_slip(&error, source, lang);
    match compiler::compile_as(source, dialect) {
        Ok(program) if program.entry.is_some() => Ok(program),
        Ok(program) if let Some(error) = compiler::misspelt_main(&program) => Err(trouble(*error)),
        Err(error) if error.slip != Slip::OutsideFunction || !is_fragment() => Err(trouble(error)),
        _ => {
            Err(Trouble::nowhere(lang.sentences([
                lang.no_main(),
                lang.check_takes_fragments(face),
            ])))
        }
    }
}

/// Which of a form's buttons is pressed, if it has others.
pub(crate) fn idle_handlers(program: &Program, lang: Lang) -> Option<String> {
    let name = |&function: &usize| &program.functions[function].name;
    let entry = program
        .entry
        .filter(|_| !program.idle_handlers.is_empty())?;
    let others = lang.list(program.idle_handlers.iter().map(name));
    Some(
        text::HandlersNotRun {
            run: name(&entry),
            others,
        }
        .say(lang),
    )
}

/// That it is run by a `main` of ours, if it is.
pub(crate) fn our_main(program: &Program, lang: Lang) -> Option<String> {
    let entry = program.entry.filter(|_| program.has_harness)?;
    Some(lang.our_main(&program.functions[entry].name))
}

/// What stands above the text of a file that was written, or in its place.
pub(crate) fn written_heading(file: &Written, lang: Lang) -> String {
    let (name, length) = (printable(&file.name), grouped(file.length as u64));
    match &file.text {
        None => text::WroteBytes { name, length }.say(lang),
        Some(text) if text.is_empty() => lang.wrote_nothing_to(name),
        Some(_) => lang.wrote_file(name),
    }
}

/// `None` if the program ended by itself.
pub(crate) fn ending(halt: &Halt, machine: &Machine, lang: Lang) -> Option<Trouble> {
    let view = machine.view();
    let program = view.program;
    let next_step = program
        .steps
        .get(view.step())
        .map_or(view.span(), |step| step.span);
    let (span, message) = match halt {
        Halt::Stopped(Stop::Fault(fault)) => (fault.span, fault.kind.say(lang)),
        Halt::Stopped(Stop::Limit(limit, span)) => (*span, limit.say(lang)),
        Halt::Stopped(_) => return None,
        Halt::Endless => (next_step, lang.goes_in_a_circle()),
        Halt::NoWayOut(condition) => (*condition, lang.has_no_way_out()),
        Halt::AtStepLimit => (next_step, lang.still_running(grouped(machine.steps()))),
    };
    let mut trouble = Trouble::at(span.line, span.start..span.end, message, &program.source);
    let shown = |id: usize| {
        Some(format!(
            "{} = {}",
            program.variables[id].name,
            view.show(id)?
        ))
    };
    let values: Vec<String> = view.locals().into_iter().filter_map(shown).collect();
    if !values.is_empty() {
        let function = &program.functions[view.function()].name;
        trouble.details.push(Line::plain(
            text::VariablesOfCall {
                function,
                values: values.join(", "),
            }
            .say(lang),
        ));
    }
    trouble.details.extend(
        machine
            .wanted_input()
            .then(|| Line::plain(lang.input_ran_out())),
    );
    Some(trouble)
}
