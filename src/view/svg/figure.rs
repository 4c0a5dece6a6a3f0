//! Clean figures for a slide: large, and with nothing of the player around them.

use super::piece::Piece;
use super::text::{self, COLUMN};
use super::{sheet, table, tree};
use crate::view::render::frame::model::Panels;
use crate::view::render::frame::variables::Variable;
use crate::view::render::layout::{self, PAGE_WIDTH, flow, wrap};
use crate::view::render::tree::Tree;
use crate::view::render::{Block, Frame, Line, Table, data_figure};

const GAP: usize = 20;
/// Of a sentence, in percent of other text.
const LARGE: usize = 135;
const CODE: usize = 115;
/// A slide has room for no more.
const MOST_CODE_LINES: usize = 22;
const MOST_TREE_ROWS: usize = 16;
/// A legend under a small table may be wider than the table.
const NARROWEST_LEGEND: usize = 40;

/// The names of the figures that a frame has.
pub(crate) fn parts(frame: &Frame) -> Vec<&'static str> {
    match &frame.panels {
        Panels::Search(_) => vec!["frame", "board", "block", "code"],
        Panels::Program(program) if program.has_board => vec!["frame", "board", "data", "code"],
        Panels::Program(_) => vec!["frame", "data", "code"],
    }
}

/// `None` unless it is one of [`parts`]. `shown` are the names that were asked for.
pub(crate) fn part(frame: &Frame, name: &str, shown: &[String]) -> Option<String> {
    let piece = match (name, &frame.panels) {
        _ if !parts(frame).contains(&name) => return None,
        ("board", _) => with_legend(&frame.board, frame),
        ("block", Panels::Search(search)) => with_legend(&search.close_up, frame),
        ("data", _) => column(&data_figure(frame, shown)),
        ("code", _) => code(frame),
        _ => whole(frame),
    };
    Some(piece.with_margin().document(&frame.sentence.text()))
}

pub(crate) fn tree(tree: &Tree) -> String {
    let bars = tree.bars(MOST_TREE_ROWS);
    let extent = Line::faint(format!("{}: {}", tree.lang.tree_title(), tree.extent()));
    let pieces = [
        sentence(&tree.sentence(), tree::WIDTH),
        tree::draw(tree, &bars),
        text::draw(&[extent, Line::faint(bars.remarks.join(" "))]),
    ];
    let figure = Piece::stacked(pieces, GAP / 2);
    figure.with_margin().document(&tree.sentence().text())
}

/// What a lesson's directive draws.
pub(crate) fn blocks(blocks: &[Block], description: &str) -> String {
    if let [Block::Tree(alone)] = blocks {
        return tree(alone);
    }
    column(blocks).with_margin().document(description)
}

fn column(blocks: &[Block]) -> Piece {
    Piece::stacked(blocks.iter().map(block), GAP / 2)
}

fn block(block: &Block) -> Piece {
    match block {
        Block::Table(table) => table::draw(table),
        Block::Frame(frame) => whole(frame),
        Block::Tree(tree) => tree::draw(tree, &tree.bars(MOST_TREE_ROWS)),
        Block::Data(data, lang) => sheet::draw(data, *lang),
        Block::Together(blocks) => column(blocks),
        Block::Beside(columns) => Piece::beside(columns.iter().map(|it| column(it)), 2 * GAP),
        _ => text::draw(&layout::blocks(
            std::slice::from_ref(block),
            PAGE_WIDTH,
            false,
        )),
    }
}

/// The sentence over the data and the code.
fn whole(frame: &Frame) -> Piece {
    let mut data = Piece::default();
    if parts(frame).contains(&"board") {
        data = with_legend(&frame.board, frame);
    }
    if let Panels::Program(program) = &frame.panels {
        data = Piece::stacked([data, sheet::draw(&program.data, program.lang)], GAP);
    }
    let variables = frame.variables.iter().filter(|it| it.value.is_some());
    let variables = flow(variables.map(Variable::line), 2, PAGE_WIDTH - 20);
    let program = Piece::stacked([text::draw(&variables).scaled(CODE), code(frame)], GAP);
    let body = Piece::beside([data, program], 2 * GAP);
    Piece::stacked([sentence(&frame.sentence, body.width), body], GAP)
}

fn sentence(sentence: &Line, width: usize) -> Piece {
    let columns = (width * 100 / LARGE / COLUMN).max(NARROWEST_LEGEND);
    text::draw(&wrap(sentence, columns)).scaled(LARGE)
}

fn code(frame: &Frame) -> Piece {
    let listing = layout::code(&frame.code, PAGE_WIDTH, MOST_CODE_LINES);
    let mut worked = Vec::new();
    for line in &frame.worked {
        worked.extend(wrap(line, PAGE_WIDTH));
    }
    Piece::stacked([text::draw(&listing), text::draw(&worked)], GAP).scaled(CODE)
}

/// With the keys of the shades that it has.
fn with_legend(table: &Table, frame: &Frame) -> Piece {
    let drawn = table::draw(table);
    let cells = || table.cells.iter().flatten().flatten();
    let mut keys = Vec::new();
    for key in &frame.legend {
        if cells().any(|cell| cell.shade == Some(key.shade)) {
            keys.extend(key.swatch());
        }
    }
    let legend = flow(keys, 2, (drawn.width / COLUMN).max(NARROWEST_LEGEND));
    Piece::stacked([drawn, text::draw(&legend)], GAP / 2)
}
