//! `solve` against counts that a separate C program made.

use serde_json::json;

use crate::support::*;

#[test]
fn the_known_figures_come_out() {
    for (options, solutions, counts) in [
        ("--size 4", 1, [40, 104, 16, 0, 424]),
        (
            "--size 4 --solutions 1000",
            288,
            [9_860, 27_028, 2_752, 2_465, 91_345],
        ),
        ("", 1, [3_195, 17_003, 391, 310, 35_277]),
        ("--solutions 10", 10, [4_995, 28_140, 600, 510, 56_009]),
        ("--seed 1", 1, [352, 2_178, 88, 7, 5_108]),
        ("--size 16", 1, [2_176, 21_216, 256, 0, 39_177]),
        (
            "--size 16 --seed 1",
            1,
            [114_782, 1_129_092, 7_344, 7_088, 1_757_439],
        ),
        (PUZZLE_A, 1, [37_652, 284_781, 4_208, 4_157, 514_859]),
    ] {
        let answer = &run(&format!("solve --json {options}")).ends(0).json()[0];
        let found = ["tries", "comparisons", "placements", "backtracks", "steps"]
            .map(|name| answer[name].as_u64().unwrap());
        assert_eq!(
            (found, answer["solutions"].as_array().unwrap().len()),
            (counts, solutions),
            "{options}"
        );
        assert_eq!(
            (&answer["puzzle"], &answer["outcome"]),
            (&json!(1), &json!("solved"))
        );
    }
}

#[test]
fn a_limit_is_exact_and_is_never_called_solved() {
    let answer = &run("solve --json --max-steps 35276").ends(3).json()[0];
    assert_eq!(
        [
            &answer["outcome"],
            &answer["reason"],
            &answer["steps"],
            &answer["solutions"]
        ],
        [
            &json!("stopped"),
            &json!("limit"),
            &json!(35_276),
            &json!([])
        ]
    );
    run("solve --max-steps 35277").ends(0).says("Solved.");
    assert_eq!(
        run("solve --json --solutions 2 --max-steps 35300")
            .ends(3)
            .json()[0]["solutions"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn at_its_limit_solve_says_how_far_it_got_and_what_to_try() {
    run("solve --size 25 --max-steps 1000000")
        .ends(3)
        .says("It got as far as cell")
        .says("--order fewest")
        .says("--max-steps");
}

#[test]
fn fewest_finishes_the_hard_boards_in_under_ten_thousand_placements() {
    for board in ["sixteen.txt", "--size 25", PUZZLE_B] {
        for answer in run(&format!("solve --json --order fewest {board}"))
            .ends(0)
            .json()
        {
            assert!(answer["placements"].as_u64().unwrap() < 10_000, "{board}");
        }
    }
}

#[test]
fn fewest_finds_the_only_solution_of_each_real_sixteen() {
    let file = std::fs::read_to_string(sample("sixteen.txt")).unwrap();
    let solution = |line: &str| {
        json!([line
            .split(',')
            .nth(1)
            .unwrap()
            .chars()
            .map(|c| c.to_digit(17))
            .collect::<Vec<_>>()])
    };
    let found = run("solve --json --order fewest --solutions 2 sixteen.txt")
        .ends(0)
        .json();
    assert_eq!(
        found
            .iter()
            .map(|answer| answer["solutions"].clone())
            .collect::<Vec<_>>(),
        file.lines().map(solution).collect::<Vec<_>>()
    );
}

#[test]
fn both_orders_find_all_288_small_boards() {
    let boards = |order: &str| {
        let answer = run(&format!(
            "solve --json --size 4 --seed 5 --solutions 999 --order {order}"
        ))
        .json()
        .remove(0);
        answer["solutions"]
            .as_array()
            .unwrap()
            .iter()
            .map(ToString::to_string)
            .collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(boards("lecture").len(), 288);
    assert_eq!(boards("lecture"), boards("fewest"));
}
