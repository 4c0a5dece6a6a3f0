//! `--tree` in a pipe.

use crate::support::*;

#[test]
fn the_outlines_of_a_search_and_of_a_program() {
    for (name, arguments) in [
        ("seed-1", "play --size 16 --seed 1 --tree"),
        ("9-ja", "play --tree --at 28226 --lang ja"),
        ("program", "play --program c/four.c --tree"),
        (
            "stopped",
            "play --size 16 --seed 21 --max-steps 9000000 --tree",
        ),
    ] {
        let text = transcript(arguments, &run(arguments));
        snapshot(&format!("tree-{name}"), &text);
    }
}

#[test]
fn a_trace_has_the_tree_of_its_run() {
    let fewest = format!("{PUZZLE_A} --order fewest");
    for source in ["--seed 3", PUZZLE_A, &fewest, "--program c/four.c"] {
        let trace = run(&format!("record {source}")).ok();
        for steps in ["", "--from 500 --to 2000"] {
            let live = run(&format!("play {source} --tree {steps}")).ok();
            assert!(live.lines().count() > 8, "{live}");
            assert_eq!(feed(&format!("replay - --tree {steps}"), &trace).ok(), live);
        }
    }
}

#[test]
fn a_choice_in_a_container_is_its_last_write() {
    let source = "#include <map>
        map<int, int> uses;
        vector<int> path;
        void f(int g) {
            for (int v = 7; v < 9 && g < 2; v++) {
                path.push_back(v); uses[v]++;
                f(g + 1);
                path.pop_back(); uses[v]--;
            }
        }
        int main() { f(0); }";
    let folder = Folder::new().with("a.cpp", source);
    let steps = folder.run("play --program a.cpp --tree");
    let first = steps.prints("f(2) after path[1] = 7, uses[7] = 2");
    first.prints("f(1) after path[0] = 8, uses[8] = 1").ok();
}
