//! The tree of calls in the player.

use super::*;

#[test]
fn a_row_is_zoomed_to_and_left_and_enter_goes_to_its_first_step() {
    let mut user = player(Size::NINE);
    let whole = user.types("z").sees("all 35,277 steps").controller.view();
    user.key(Key::Down).key(Key::Down).key(Key::Right);
    let screen = user.misses("all 35,277 steps").screen();
    let first = screen.split("steps ").nth(1).unwrap().split(' ').next();
    let first: u64 = first.unwrap().replace(',', "").parse().unwrap();
    user.key(Key::Left).sees("all 35,277 steps");
    assert_eq!(user.step(), 1);
    user.key(Key::Enter).sees("q quit").misses("tree of calls");
    assert_eq!(user.step(), first);
    user.key(Key::Home).types("z");
    assert_eq!(user.controller.view(), whole);
}

#[test]
fn zooming_in_ends_at_the_step_on_show_and_out_at_the_whole() {
    let mut user = player(Size::NINE);
    user.types("g28226\rz").types(&"+".repeat(12));
    user.sees("steps 28,226 to 28,226");
    user.types("d").sees("steps 28,227 to 28,227");
    user.types(&"-".repeat(12)).sees("all 35,277 steps");
    user.types("l").sees("全 35,277 ステップ").key(Key::Esc);
    assert_eq!(user.step(), 28226);
}

#[test]
fn a_row_with_more_under_it_than_is_listed_says_so() {
    let mut user = super::program::player_of(
        "void f(int g) { for (int i = 0; i < 20; i++); if (g < 9) f(g + 1); }
        int main() { f(0); }",
    );
    user.act(Action::Resize(Window {
        width: 80,
        height: 40,
    }));
    user.types("z").sees("f(4) › …").misses("f(5)");
}

#[test]
fn every_window_gets_a_tree_that_fits_it() {
    let mut user = player(Size::NINE);
    user.types("z");
    for width in (24..170).step_by(7) {
        for height in (4..45).step_by(3) {
            user.act(Action::Resize(Window { width, height }));
            let Screenful { body, footer } = user.controller.view();
            assert!(body.len() + footer.len() <= height, "{width}×{height}");
            assert!(body.iter().chain(&footer).all(|line| line.width() <= width));
        }
    }
}
