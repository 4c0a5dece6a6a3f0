use super::*;
use crate::course::lesson::practice::Series;
use crate::view::render::{Role, Table};

fn questions() -> impl Iterator<Item = Question> {
    let series =
        |(size, lang)| (0..40).map(move |index| Series { size, seed: 7 }.question(index, lang));
    [
        (Size::ALL[0], Lang::En),
        (Size::NINE, Lang::En),
        (Size::NINE, Lang::Ja),
    ]
    .into_iter()
    .flat_map(series)
}

fn verdict(feedback: &Feedback) -> Role {
    feedback.text.0[0].role
}

/// The shaded cells.
fn marks(table: &Table) -> Vec<(String, Shade)> {
    table
        .cells
        .iter()
        .flatten()
        .flatten()
        .filter_map(|cell| Some((cell.text.to_string(), cell.shade?)))
        .collect()
}

#[test]
fn the_first_feedback_never_gives_the_answer_away_and_the_last_always_gives_it() {
    let mut wrong_replies = 0;
    for question in questions() {
        let reason = question.reason.text();
        let in_figure = |block: &Block| {
            if let Block::Table(table) = block {
                marks(table)
            } else {
                Vec::new()
            }
        };
        let known: Vec<_> = question.figure.iter().flat_map(in_figure).collect();
        for reply in question
            .distinct_replies()
            .into_iter()
            .filter(|reply| *reply != question.answer)
        {
            let (first, last) = (
                question.feedback(&reply, Attempt::First),
                question.feedback(&reply, Attempt::Last),
            );
            assert!(
                verdict(&first) == Role::Bad && verdict(&last) == Role::Bad && !reason.is_empty()
            );
            assert!(last.text.text().contains(&reason) && !first.text.text().contains(&reason));
            for (cell, shade) in marks(first.table.as_ref().unwrap())
                .into_iter()
                .filter(|&(_, shade)| shade != Shade::Missed)
            {
                let is_premise =
                    matches!(question.meaning, Meaning::RowOfBlock) && shade == Shade::Current;
                assert!(
                    is_premise || known.contains(&(cell, shade)),
                    "{}",
                    question.prompt.text()
                );
            }
            wrong_replies += 1;
        }
        assert_eq!(
            verdict(&question.feedback(&question.answer, Attempt::First)),
            Role::Good
        );
    }
    assert!(wrong_replies > 1_000);
}

#[test]
fn the_headers_of_the_first_feedback_point_at_the_reply() {
    let question = Question::position(
        &crate::search::solver::Probe::new(Size::NINE, 23, None).check_as_lecture(),
        Lang::En,
    );
    let active = |reply: &[usize]| {
        let table = question.feedback(reply, Attempt::First).table.unwrap();
        (table.top[0].active, table.left[0].active)
    };
    assert_eq!(
        [active(&[2, 5]), active(&[40, 2])],
        [(Some(2), Some(5)), (None, None)]
    );
}

#[test]
fn a_reply_is_read_as_it_is_typed_and_a_minus_is_never_dropped() {
    let question = Series {
        size: Size::NINE,
        seed: 1,
    }
    .question(0, Lang::En);
    for reply in [
        "5 2",
        "５、２",
        "x=5, y=2",
        " (5,2) ",
        "y=2 x=5",
        "Ｙ［ｇ］＝２、ｘ［ｇ］＝５",
        "(ys, xs) = (2, 5)",
        "y=2 5",
        "5 y=2",
    ] {
        assert_eq!(question.read(reply), Some(vec![5, 2]), "{reply}");
    }
    for reply in [
        "",
        "52",
        "5 2 1",
        "-5 2",
        "－５ ２",
        "ー５　２",
        "5 99999999999999999999999",
    ] {
        assert_eq!(question.read(reply), None, "{reply}");
    }
}

#[test]
fn the_same_wrong_reply_again_costs_no_try() {
    let series = Series {
        size: Size::NINE,
        seed: 3,
    };
    let question = series.question(0, Lang::En);
    let mut answering = Answering::default();
    for reply in ["1 1", "1, 1"] {
        assert!(answering.reply(&question, reply));
        assert_eq!(answering.phase(), Phase::SecondTry);
    }
    answering.reply(&question, "2 2");
    assert_eq!(answering.phase(), Phase::Shown);
}
