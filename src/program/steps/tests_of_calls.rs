//! The tree of a program: the same from its machine as from its steps.

use proptest::prelude::*;
use proptest::sample::Index;

use super::tests::{FOUR, start};
use crate::search::solver::tests::config;
use crate::search::timeline::tests_of_calls::{
    assert_views_show, at_the_end, calls_by_steps, surveyed,
};
use crate::search::trace::{Call, Called, DEEPEST_IN_TREE};

const SUBSETS: &str = "int used[2];
int one(void) { return 1; }
int count(int i) {
  if (i == 2) return one();
  used[i] = 1;
  int with = count(i + 1);
  used[i] = 0;
  return with + count(i + 1);
}
int main(void) { return count(1) + one() - 3; }";

const FIBONACCI: &str = "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
int main(void) { return fib(20) - 6765; }";

fn told(call: &Call) -> String {
    let Called::Program(program) = &call.called else {
        unreachable!()
    };
    let words = [&program.after, &program.result].map(|word| word.as_deref().unwrap_or("-"));
    let place = format!("{} {}..{}", call.depth, call.first, call.last);
    format!("{place} {}; {}; {}", program.label, words[0], words[1])
}

#[test]
fn a_call_has_its_arguments_its_choice_its_result_and_its_steps() {
    let mut timeline = at_the_end(start(SUBSETS, u64::MAX), u64::MAX);
    let steps = timeline.extent().steps;
    let (tree, _) = surveyed(&mut timeline, steps);
    assert_eq!(
        tree.calls.iter().map(told).collect::<Vec<_>>(),
        [
            "1 1..13 main(); -; 0",
            "2 2..12 count(1); -; 2",
            "3 5..7 count(2); used[1] = 1; 1",
            "4 7..7 one(); -; 1",
            "3 10..12 count(2); used[1] = 0; 1",
            "4 12..12 one(); -; 1",
            "2 13..13 one(); -; 1",
        ]
    );
    assert_eq!(tree.calls, calls_by_steps(start(SUBSETS, u64::MAX), 13));
}

#[test]
fn a_choice_is_the_last_store_to_each_array_and_not_the_undoing_before_it() {
    let source = "int a[2], used[3], twice[3];
void f(int g) {
  for (int v = 1; g == 0 && v < 3; v++) {
    a[g] = v; used[v] = 1;
    if (v == 2) twice[v] = 1;
    f(g + 1);
    used[v] = 0; a[g] = 0;
  }
}
int main(void) { f(0); }";
    let mut timeline = at_the_end(start(source, u64::MAX), u64::MAX);
    let steps = timeline.extent().steps;
    let (tree, _) = surveyed(&mut timeline, steps);
    assert!(told(&tree.calls[2]).contains("f(1); a[0] = 1, used[1] = 1;"));
    assert!(told(&tree.calls[3]).contains("f(1); a[0] = 2, used[2] = 1, …;"));
}

#[test]
fn recursion_with_no_end_is_kept_only_so_deep() {
    let source = "void f(int g) { f(g + 1); } int main(void) { f(0); }";
    let mut timeline = at_the_end(start(source, u64::MAX), u64::MAX);
    let steps = timeline.extent().steps;
    let (tree, _) = surveyed(&mut timeline, steps);
    assert_eq!(tree.calls.len(), DEEPEST_IN_TREE);
    assert!(tree.calls.iter().all(Call::is_open));
}

static STEPPED: std::sync::LazyLock<[(&str, Vec<Call>); 2]> = std::sync::LazyLock::new(|| {
    [FOUR, FIBONACCI].map(|source| (source, calls_by_steps(start(source, u64::MAX), u64::MAX)))
});

proptest! {
    #![proptest_config(config(8))]

    #[test]
    fn every_view_has_the_calls_of_stepping(at: Index) {
        for (source, all) in STEPPED.iter() {
            assert_views_show(&mut at_the_end(start(source, u64::MAX), u64::MAX), all, at);
        }
    }
}
