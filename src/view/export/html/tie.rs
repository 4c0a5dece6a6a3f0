//! The arc between two cells that are being compared, with = or ≠ at its middle. Lengths are in cells.

use maud::{Markup as Html, html};

use crate::view::render::frame::model::Comparison;

/// How far it bows out: onto the rule between two rows, where it hides no digit.
const BOW: f64 = 0.5;

/// How far from a cell's centre it starts.
const EDGE: f64 = 0.36;

const EQUAL: &str = "M-.1-.05h.2M-.1 .05h.2";
const UNEQUAL: &str = "M-.1-.05h.2M-.1 .05h.2M.05-.13l-.1 .26";

#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

impl Point {
    fn centre(cell: usize, side: usize) -> Self {
        Self {
            x: (cell % side) as f64 + 0.5,
            y: (cell / side) as f64 + 0.5,
        }
    }

    /// From a cell's centre to its edge.
    fn edge_towards(self, goal: Self) -> Self {
        let (across, down) = (goal.x - self.x, goal.y - self.y);
        let share = EDGE / across.abs().max(down.abs());
        Self {
            x: self.x + share * across,
            y: self.y + share * down,
        }
    }

    /// Halfway to `other`, and then `bow` to the side.
    fn beside_middle(self, other: Self, bow: f64) -> Self {
        let (across, down) = (other.x - self.x, other.y - self.y);
        Self {
            x: self.x + across / 2.0 + bow * direction(down),
            y: self.y + down / 2.0 - bow * direction(across),
        }
    }

    fn written(self) -> String {
        format!("{:.2} {:.2}", self.x, self.y)
    }
}

fn direction(distance: f64) -> f64 {
    if distance == 0.0 {
        0.0
    } else {
        distance.signum()
    }
}

/// The sign must not stand on the digit of a cell between the two.
fn bow_between(from: Point, to: Point) -> f64 {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let is_on_a_cell = across % 2.0 == 0.0 && down % 2.0 == 0.0;
    let is_in_line = across == 0.0 || down == 0.0;
    if is_on_a_cell || is_in_line { BOW } else { 0.0 }
}

pub(super) fn draw(pair: Comparison, side: usize) -> Html {
    if pair.current == pair.other {
        return Html::default();
    }
    let from = Point::centre(pair.current.max(pair.other), side);
    let to = Point::centre(pair.current.min(pair.other), side);
    let bow = bow_between(from, to);
    let middle = from.beside_middle(to, bow);
    let aim = from.beside_middle(to, 1.5 * bow);
    let start = from.edge_towards(aim);
    let end = to.edge_towards(aim);
    // The control point that makes the curve pass through `middle`.
    let pull = Point {
        x: 2.0 * middle.x - (start.x + end.x) / 2.0,
        y: 2.0 * middle.y - (start.y + end.y) / 2.0,
    };
    let sign = if pair.equal { EQUAL } else { UNEQUAL };
    html! {
        g.equal[pair.equal] {
            path d={ "M" (start.written()) "Q" (pull.written()) " " (end.written()) } {}
            g transform={ "translate(" (middle.written()) ")" } { circle r=".2" {} path.sign d=(sign) {} }
        }
    }
}
