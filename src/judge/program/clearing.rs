//! Repairs to the way in which a search takes a value back.

use super::findings::Cause;
use super::outline::Outline;
use super::repairs::Repair;
use super::run::Run;
use crate::c::compiler::StepId;
use crate::c::compiler::syntax::{Expression, ExpressionKind, Span, Statement};
use crate::program::board::Layout;

/// Clearing the cell where it is not cleared, and otherwise clearing it to something else.
pub(super) fn candidates(run: &Run) -> Vec<Repair> {
    let Some(layout) = run.layout() else {
        return Vec::new();
    };
    let outline = Outline(run.program());
    let mut repairs = Vec::new();
    for blank in blanks(layout) {
        for [_, value] in layout
            .clearing_sites()
            .iter()
            .filter_map(|&site| assignment(outline, site))
        {
            let is_other = outline.0.text(value.span) != *blank;
            repairs.extend(
                is_other.then(|| Repair::at(value.span, (*blank).into(), Cause::WrongBlank)),
            );
        }
        if layout.clearing_sites().is_empty() {
            repairs.extend(added_clearing(run, layout, blank).into_iter().flatten());
        }
    }
    repairs
}

/// What its empty cells may hold.
fn blanks(layout: &Layout) -> &'static [&'static str] {
    match layout.number(1) {
        _ if layout.empties_are_negative => &["-1"],
        0 | 1 => &["0"],
        _ => &["'.'", "'0'", "0", "' '"],
    }
}

fn assignment(outline: Outline<'_>, site: StepId) -> Option<&[Expression; 2]> {
    outline
        .of_step(outline.0.steps[site].span)
        .into_iter()
        .find_map(|whole| match &whole.kind {
            ExpressionKind::Assign(None, sides) => Some(&**sides),
            _ => None,
        })
}

/// The cell is cleared after the statement that goes on to the next one, or after the whole loop over the values.
fn added_clearing(run: &Run, layout: &Layout, blank: &str) -> Option<[Repair; 2]> {
    let outline = Outline(run.program());
    let [cell, _] = assignment(outline, layout.try_site()?)?;
    let looping = outline.loops_around(cell.span).pop()?;
    let mut parts = looping
        .walk()
        .flat_map(Statement::expressions)
        .flat_map(Expression::walk);
    let call =
        parts.find(|part| part.span.start > cell.span.start && run.watch.goes_on(outline, part))?;
    let clear_after = |span: Span| Repair {
        used: call.span,
        span,
        text: format!(
            "{{ {} {} = {blank}; }}",
            outline.0.text(span),
            outline.0.text(cell.span)
        ),
        cause: Cause::NeedsClearing,
    };
    Some([
        clear_after(outline.around(call.span).pop()?.span),
        clear_after(looping.span),
    ])
}
