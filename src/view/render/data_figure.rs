//! A program's data at one step, with nothing else of its frame.

use super::frame::model::Panels;
use super::frame::variables::Variable;
use super::{Block, Frame, Line};

/// What `shown` names, which must have been pinned; or with no names, all that the frame has.
pub(crate) fn data_figure(frame: &Frame, shown: &[String]) -> Vec<Block> {
    let Panels::Program(program) = &frame.panels else {
        return vec![Block::Table(frame.board.clone())];
    };
    let is_named = |name: &String| shown.iter().any(|shown| shown.trim() == name);
    let mut blocks = Vec::new();
    let wants_board = shown.is_empty() || program.data.board.as_ref().is_some_and(is_named);
    if program.has_board && wants_board {
        blocks.push(Block::Table(frame.board.clone()));
    }
    let mut data = program.data.clone();
    if !shown.is_empty() {
        data.sheets.retain(|sheet| sheet.is_pinned);
        data.others.clear();
    }
    if !data.sheets.is_empty() || !data.absent.is_empty() {
        blocks.push(Block::Data(Box::new(data), program.lang));
    }
    let mut variables = frame.variables.clone();
    variables.retain(|variable| is_named(&variable.name.text()));
    if !variables.is_empty() {
        let lines = variables.iter().map(Variable::line);
        blocks.push(Block::Paragraph(Line::join(lines, " ")));
    }
    blocks
}
