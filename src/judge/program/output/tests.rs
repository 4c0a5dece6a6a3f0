//! Layouts that people print, and misprints that must not pass for them.

use super::*;
use crate::judge::program::facts::Printed;
use crate::search::sudoku::{Board, Size};

fn value(size: Size, row: usize, column: usize) -> usize {
    (row * size.b() + row / size.b() + column + 4) % size.n() + 1
}

/// A valid board, with `cell` for each value and `row` for each row's number and text.
fn printed(
    size: Size,
    cell: impl Fn(usize) -> String,
    row: impl Fn(usize, String) -> String,
) -> String {
    let text = |y| (0..size.n()).map(|x| cell(value(size, y, x))).collect();
    (0..size.n()).map(|y| row(y, text(y))).collect()
}

fn spaced(value: usize) -> String {
    format!("{value} ")
}

fn line(_: usize, text: String) -> String {
    text + "\n"
}

/// The name of what it amounts to, for a program that has made that board.
fn reading(size: Size, output: &str) -> String {
    let values = (0..size.cells())
        .map(|g| value(size, size.y(g), size.x(g)) as u8)
        .collect();
    let board = Board::from_values(size, values).unwrap();
    let made = Some((&board, 1, output.as_bytes()));
    let context = Context {
        puzzles: &[],
        is_cut: false,
        made,
        has_failed: false,
        held: &[],
    };
    match Output::new(output.as_bytes(), size).amounts_to(&context) {
        Printed::Answer(answer) if answer.board == board => "Answer".into(),
        Printed::Answer(_) => "another board".into(),
        other => format!("{other:?}").split(' ').next().unwrap().into(),
    }
}

#[test]
fn a_board_is_read_in_the_layouts_that_people_print() {
    let (nine, sixteen) = (Size::NINE, Size::SIXTEEN);
    let symbol = |symbols: &'static str| {
        move |value: usize| symbols.chars().nth(value - 1).unwrap().to_string()
    };
    for (size, output) in [
        (nine, printed(nine, spaced, line)),
        (nine, printed(nine, |value| value.to_string(), line)),
        (nine, printed(nine, spaced, |_, text| text)),
        (
            nine,
            printed(
                nine,
                |value| format!("| {value} "),
                |_, text| format!("{text}|\n+---+---+---+\n"),
            ),
        ),
        (
            nine,
            printed(
                nine,
                |value| format!("\x1b[3{}m{value}\x1b[0m\t", value % 7),
                |_, text| text + "\r\n",
            ),
        ),
        (nine, printed(nine, symbol("１２３４５６７８９"), line)),
        (nine, printed(nine, symbol("①②③④⑤⑥⑦⑧⑨"), line)),
        (
            nine,
            printed(nine, spaced, |y, text| format!("Row {}: {text}\n", y + 1)),
        ),
        (
            nine,
            printed(nine, spaced, |y, text| format!("{y}行目 {text}\n")),
        ),
        (
            nine,
            printed(nine, spaced, |_, text| format!("{text}| 45\n")),
        ),
        (
            nine,
            format!("   1 2 3 4 5 6 7 8 9\n{}", printed(nine, spaced, line)),
        ),
        (
            nine,
            format!(
                "  1 2 3 4 5 6 7 8 9\n{}",
                printed(nine, spaced, |y, text| format!("{} {text}\n", y + 1))
            ),
        ),
        (
            nine,
            format!(
                "Enter row 8: Enter row 9: {}tries: 123456789\n",
                printed(nine, spaced, |_, text| text + "\n\n")
            ),
        ),
        (
            nine,
            format!("問題を入力してください{}", printed(nine, spaced, line)),
        ),
        (
            nine,
            format!(
                "Start? (y/n) {}tries: 103456789\n",
                printed(nine, spaced, line)
            ),
        ),
        (
            nine,
            format!("Enter 9 by 9 {}", printed(nine, spaced, line)),
        ),
        (
            sixteen,
            printed(sixteen, |value| format!("{value:2}"), line),
        ),
        (
            sixteen,
            printed(sixteen, |value| format!("{value:02}"), line),
        ),
        (
            sixteen,
            printed(sixteen, |value| format!("{value:x} "), line),
        ),
        (sixteen, printed(sixteen, symbol("123456789ABCDEFG"), line)),
        (sixteen, printed(sixteen, symbol("0123456789abcdef"), line)),
        (sixteen, printed(sixteen, symbol("ABCDEFGHIJKLMNOP"), line)),
    ] {
        assert_eq!(reading(size, &output), "Answer", "{output}");
    }
}

#[test]
fn a_misprint_is_never_an_answer() {
    let nine = Size::NINE;
    let whole = printed(nine, spaced, line);
    let holes =
        |y: usize, text: String| format!("{}{}\n", &text[..2 * (y % 7)], &text[2 * (y % 7) + 4..]);
    for (output, amounts_to) in [
        (printed(nine, |value| spaced(value - 1), line), "FromZero"),
        (printed(nine, |value| spaced(value + 1), line), "Invalid"),
        (printed(nine, |value| spaced(value.max(2)), line), "Invalid"),
        (
            printed(nine, spaced, |y, text| {
                if y < 8 { text + "\n" } else { String::new() }
            }),
            "NoAnswer",
        ),
        (
            printed(nine, spaced, |_, text| format!("{}\n", &text[2..])),
            "NoAnswer",
        ),
        (printed(nine, |_| "0 ".into(), line), "NoAnswer"),
        (
            printed(nine, |value| spaced(value).replace('5', "-5"), line),
            "Unreadable",
        ),
        (String::new(), "NoAnswer"),
        (printed(nine, spaced, holes), "Puzzle"),
        (printed(nine, spaced, |_, text| text + "0\n"), "Unreadable"),
        (
            printed(nine, spaced, |_, text| {
                format!("{}\n{}", &text[..2], &text[2..])
            }),
            "Ragged",
        ),
        (format!("{whole}0 0 0 0 0 0 0 0 0\n"), "Mixed"),
        (whole.replace('1', "2") + "\nand then\n" + &whole, "Mixed"),
        ("1 board\n".into(), "Count"),
    ] {
        assert_eq!(reading(nine, &output), amounts_to, "{output}");
    }
    assert_eq!(
        reading(
            Size::SIXTEEN,
            &printed(Size::SIXTEEN, |value| value.to_string(), line)
        ),
        "Unreadable"
    );
}
