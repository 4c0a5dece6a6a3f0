//! The C listing is the program that is traced.

use crate::support::*;

/// The listing, printing `g` and the other cell at each comparison.
fn instrumented(listing: &str, b: usize) -> String {
    let seen = "int seen(int g, int row, int column) { printf(\"@ %d %d\\n\", \
        g, row*n + column); return a[row][column]; }\nvoid show(void)";
    listing
        .replace("== a[y[g]][j]", "== seen(g, y[g], j)")
        .replace("== a[j][x[g]]", "== seen(g, j, x[g])")
        .replace(
            &format!("a[{b}*ys+j][{b}*xs+k]"),
            &format!("seen(g, {b}*ys+j, {b}*xs+k)"),
        )
        .replace("void show(void)", seen)
}

#[test]
fn the_compiled_listing_makes_the_traces_comparisons_in_order() {
    let sixteen = std::fs::read_to_string(sample("sixteen.txt")).unwrap();
    let needs_guessing = &sixteen.lines().last().unwrap()[..256];
    let nearly_done =
        "534678912672195348198342567859761423426853791713924856.6....28....419..5....8..79";
    for (variant, b, puzzle, seeds) in [
        ("", 2, "", &["", "2", "6"][..]),
        ("", 3, "", &["", "1", "4294967295"]),
        ("", 4, "", &[""]),
        ("--givens", 3, nearly_done, &["", "7"]),
        ("--order fewest", 3, PUZZLE_B, &["", "7"]),
        ("--order fewest", 4, needs_guessing, &[""]),
    ] {
        let listing = run(&format!("listing --size {} {variant}", b * b)).ok();
        let folder = Folder::new();
        folder.compile(&instrumented(&listing, b), "");
        for seed in seeds {
            let arguments = [puzzle, seed]
                .into_iter()
                .filter(|argument| !argument.is_empty());
            let printed = finish(
                std::process::Command::new(folder.path("program")).args(arguments),
                b"",
            )
            .ok();
            let pair = |line: &str| {
                line.strip_prefix("@ ")?
                    .split_once(' ')
                    .map(|(g, cell)| (g.parse().unwrap(), cell.parse().unwrap()))
            };
            let seed = if seed.is_empty() {
                String::new()
            } else {
                format!("--seed {seed}")
            };
            let trace = run(&format!(
                "record --size {} {} {seed} {puzzle}",
                b * b,
                variant.replace("--givens", "")
            ))
            .ends(0);
            let from_c: Vec<(u64, u64)> = printed.lines().filter_map(pair).collect();
            assert!(
                !from_c.is_empty() && from_c == comparisons(&trace),
                "{variant} b={b} {seed}"
            );
        }
    }
}

#[test]
fn every_listing_is_plain_ascii_c89_without_a_warning() {
    for size in [4, 25] {
        for variant in ["", "--givens", "--order fewest"] {
            let listing = run(&format!("listing --lang ja --size {size} {variant}")).ok();
            assert!(listing.is_ascii() && !listing.contains(['$', '@']));
            Folder::new().compile(&listing, "-std=c89 -pedantic -Wall -Wextra -Werror");
        }
    }
}
