//! Lessons and practice, as a learner takes them.

use super::*;
use crate::course::lesson::practice::{PairTable, Series};
use crate::course::lesson::{self, Lesson, Part, course};
use crate::course::practice::{Exercise, Practice};
use crate::course::script::Medium;
use crate::search::sudoku::Size;
use crate::view::player::tests::User;
use crate::view::player::*;
use crate::view::render::Window;
use crate::view::text::{Lang, Say};

const WINDOWS: [Window; 2] = [
    Window {
        width: 80,
        height: 24,
    },
    Window {
        width: 120,
        height: 30,
    },
];

fn lessons(text: &str) -> [Lesson; 2] {
    Lang::ALL
        .map(|lang| lesson::parse(text, &course::BuiltIn(lang), lang, Medium::Terminal).unwrap())
}

fn reading(text: &str) -> User<Pager> {
    User::of(Pager::new(lessons(text), Lang::En))
}

fn practising(exercise: Exercise, lang: Lang) -> User<PracticeScreen> {
    User::of(PracticeScreen::new(Practice::new(exercise, lang)))
}

impl<C: Controller> User<C> {
    #[track_caller]
    fn fits(&mut self, window: Window) -> &mut Self {
        let Screenful { body, footer } = self.controller.view();
        let widest = body
            .iter()
            .chain(&footer)
            .map(|line| line.width())
            .max()
            .unwrap();
        assert!(
            body.len() + footer.len() <= window.height && widest <= window.width,
            "{}",
            self.screen()
        );
        self.misses("↓ more").misses("↓ 続き")
    }
}

#[test]
fn a_lesson_is_taken_from_start_to_end_with_a_wrong_and_a_right_answer() {
    let mut user = User::of(Course::new(None, Lang::En));
    user.sees("A short course")
        .types("\r")
        .sees("A Sudoku board has 9 rows");
    user.types("\r")
        .sees("One number for each cell")
        .key(Key::Left)
        .sees("A Sudoku board has 9 rows");
    user.types("\r\r\r\r").sees("when g = 23?");
    user.types("2 5\r")
        .sees("Not quite.")
        .sees("You swapped them")
        .types("5 2\r")
        .sees("Right.");
    user.types("\r")
        .sees("when g = 72?")
        .types("0,8\r")
        .sees("Right.");
    user.types("\r")
        .sees("Numbering the blocks")
        .types("l")
        .sees("ブロック番号")
        .types("l\r")
        .sees("cell 59");
    user.types("2 3\r")
        .sees("You counted from 1")
        .types("s\r")
        .sees("cell 15")
        .key(Key::Right);
    user.sees("Next: The row and column checks")
        .types("\r")
        .sees("The program fills the cells");
}

#[test]
fn a_run_in_a_lesson_steps_with_the_players_keys() {
    let text = "# Mine\n\n::run from=28222 to=28226\n\nThe end.\n";
    let mut user = reading(text);
    user.sees("Mine")
        .types("\r")
        .sees("1 / 5")
        .misses("tries")
        .types("g6\r")
        .sees("the last step is 5");
    user.types("g1\r")
        .sees("Now the block")
        .types("c")
        .sees("5 / 5")
        .sees("last step of this part");
    user.key(Key::Left)
        .sees("That is not so here")
        .types("\r")
        .sees("The end.");
    assert_eq!(user.types("\r").exit, Some(Exit::Next));
}

#[test]
fn a_wrong_reply_gets_advice_and_a_second_try_before_the_solution() {
    let mut user =
        reading("::ask position cell=23\n::ask position cell=23\n::ask position cell=23\n");
    user.types("2 5\r")
        .sees("You swapped them")
        .sees("Try once more")
        .misses("x[g] = 5");
    user.types("five\r")
        .sees("not in the form")
        .types("\r")
        .sees("Try once more");
    user.types("5 3\r")
        .sees("Not quite.")
        .sees("x[g] = 5 and y[g] = 2")
        .misses("Your answer (");
    user.types("\r")
        .sees("Q2.")
        .types("0 0\r５、２\r")
        .sees("Right.");
    user.types("\r")
        .sees("Q3.")
        .types("s")
        .sees("x[g] = 5 and y[g] = 2")
        .misses("Not quite.");
    user.key(Key::Left).sees("Q2.").sees("Right.");
}

#[test]
fn what_is_hidden_opens_one_block_at_a_time_and_only_when_asked() {
    let text = "# Mine\n::hidden\nLook left.\n::end\n::hidden title=\"The answer\"\nIt is 33.\n::end\n## Next\n";
    let mut user = reading(text);
    user.sees("Hint")
        .sees("The answer")
        .sees("s show")
        .misses("Look left.");
    user.types("\r")
        .sees("Next")
        .misses("s show")
        .key(Key::Left)
        .misses("Look left.");
    user.types("s")
        .sees("Look left.")
        .misses("It is 33.")
        .types("l")
        .sees("Look left.")
        .misses("It is 33.");
    user.types("ls").sees("It is 33.").misses("s show");
}

#[test]
fn a_paragraph_is_on_the_page_of_its_figure() {
    let filler = "Words before.\n\n".repeat(6);
    let mut user = reading(&format!(
        "{filler}This leads on.\n\n::block-numbers cell=43\n::block-map cell=43\n"
    ));
    user.sees("Words before.")
        .misses("This leads on.")
        .types("\r")
        .sees("This leads on.")
        .sees("xs = x[g]/3")
        .sees("80");
    let mut user = reading(&format!(
        "## Tall\n\n{}\n\n::code\n",
        "Many words. ".repeat(34)
    ));
    user.sees("Many words.")
        .sees("if (h == 0) break;")
        .sees("1/1");
}

#[test]
fn a_page_gives_up_a_blank_line_before_it_narrows_its_text() {
    let heading = "The block check at cell 43 of a board that has nine rows";
    let words = "Many words. ".repeat(8);
    let mut user = reading(&format!(
        "# {heading}\n\n{words}\n\n::position cell=43\n::block-numbers cell=43\n::block-map cell=43\n"
    ));
    user.fits(WINDOWS[0])
        .sees(heading)
        .sees("xs = x[g]/3 = 7/3 = 2,  ys = y[g]/3 = 4/3 = 1")
        .sees("80")
        .sees("1/1");
}

#[test]
fn no_page_of_the_course_starts_with_a_figure_or_overflows() {
    for (lang, window) in Lang::ALL
        .into_iter()
        .flat_map(|lang| WINDOWS.map(|window| (lang, window)))
    {
        let mut pages = 0;
        for entry in course::entries(lang) {
            for part in entry
                .load(lang, Medium::Terminal)
                .parts
                .into_iter()
                .filter(|part| !matches!(part, Part::Run(_)))
            {
                let lesson = Lesson {
                    title: String::new(),
                    lang,
                    parts: vec![part],
                };
                let mut user = User::of(Pager::new([lesson.clone(), lesson], lang));
                user.act(Action::Resize(window));
                while user.exit.is_none() {
                    let screen = user.fits(window).types("ssss").fits(window).screen();
                    assert!(!screen.starts_with("  "), "{}:\n{screen}", entry.name);
                    pages += 1;
                    user.key(Key::Right);
                }
            }
        }
        assert!(pages > 50);
    }
}

#[test]
fn the_table_of_a_cell_fills_in_on_one_screen() {
    let mut user = practising(Exercise::Table(PairTable::new(Size::NINE, 43)), Lang::En);
    user.sees("j = 0 and k = 0")
        .sees("if (h == 0) break;")
        .misses("0 of 0");
    user.types("33\r")
        .sees("Right.")
        .sees("1 of 1 right")
        .sees("1) compared");
    user.types("2\r")
        .sees("Try once more")
        .misses("33    compared")
        .types("1\r")
        .sees("0  0  33    compared");
    user.sees("j = 0 and k = 1")
        .types("42\r")
        .sees("You swapped them")
        .types("43\r")
        .sees("0  1  34");
    user.types("2\r35\r1\r42\r2\r43\r2\r44\r2\r51\r3\r52\r3\r53\r3\r")
        .sees("2  2  53    not reached");
    user.sees("0  0  33    compared")
        .sees("complete: 17 of 18 right, 1 of them at the second try");
    assert_eq!(user.types("\r").exit, Some(Exit::Next));
}

#[test]
fn practice_goes_on_and_shows_the_code_that_it_asks_about() {
    let mut user = practising(
        Exercise::Series(Series {
            size: Size::NINE,
            seed: 9,
        }),
        Lang::En,
    );
    let marked = [
        "x[g] = g%n;",
        "xs = x[g]/3;",
        "j <= y[g]-3*ys",
        "a[3*ys+j][3*xs+k]",
        "y[g] != 3*ys+j",
        "for (j = 0",
        "break;",
        "j < x[g]",
    ];
    for (index, code) in marked.iter().cycle().take(32).enumerate() {
        user.sees(&format!("Q{}.", index + 1))
            .sees(code)
            .key(Key::Right);
    }
    assert_eq!(
        user.controller.practice.score().say(Lang::En),
        "0 of 0 right"
    );
}

#[test]
fn practice_fits_the_window_at_every_size_and_try() {
    for (size, lang) in Size::ALL
        .into_iter()
        .flat_map(|size| Lang::ALL.map(|lang| (size, lang)))
    {
        for window in WINDOWS {
            let mut user = practising(Exercise::Series(Series { size, seed: 3 }), lang);
            user.act(Action::Resize(window));
            for _ in 0..8 {
                for (one, two) in [("1", "1 1"), ("2", "0 1")] {
                    let practice = &mut user.fits(window).controller.practice;
                    _ = practice.reply(one) || practice.reply(two);
                }
                user.fits(window).key(Key::Right);
            }
            assert_eq!(user.controller.practice.score().asked, 8);
            let mut user = practising(
                Exercise::Table(PairTable::new(size, size.cells() - 2)),
                lang,
            );
            user.act(Action::Resize(window));
            for reply in ["3\r", "2\r"].repeat(3) {
                user.fits(window).sees("for (k = 0").types(reply);
            }
        }
    }
}
