//! Large objects are made and copied only as they are touched, and nothing else shows it.

use super::*;
use crate::c::compiler::{StepId, compile};

fn machine(source: &str) -> Machine {
    Machine::new(compile(source).unwrap(), &Setting::default())
}

#[test]
fn memory_that_is_not_in_use_weighs_nothing() {
    let mut machine = machine(
        "int unused[10000][16][16], first_rows[10000][16][16], set_once[500000];
         int main() { for (int i = 0; i < 500000; i++) set_once[i] = i; for (;;) first_rows[1][2][3] = 1; }",
    );
    assert!(machine.footprint() < 2000);
    machine.run(2_000_000, &mut ());
    assert!(machine.weight() > 500_000);
    machine.run(1_000_000, &mut ());
    assert!(machine.weight() < 3000);
    assert!(machine.goes_round());
}

#[derive(Default)]
struct Counter(u64);

impl Observer for Counter {
    const STEPS: bool = true;

    fn step(&mut self, _view: View, _step: StepId) {
        self.0 += 1;
    }
}

#[test]
fn clones_and_slices_change_no_value_step_or_effort() {
    let start = machine(
        "int a[300][100];
         int f(int *p, int n) { int local[9000]; local[n] = p[n]; return local[n]; }
         int main() {
           int sum = 0;
           for (int i = 0; i < 3000; i++) { a[i * 7 % 300][i % 100] += i; a[0][i % 9]++; sum += f(a[0], i * 3) % 7; }
           return sum;
         }",
    );
    let mut table = vec![0; 30_000];
    let mut sum = 0;
    for i in 0..3000 {
        table[i * 7 % 300 * 100 + i % 100] += i as i32;
        table[i % 9] += 1;
        sum += table[i * 3] % 7;
    }
    let mut whole = start.clone();
    while whole.run(u64::MAX, &mut ()) == Stop::OutOfFuel {}
    assert_eq!(whole.run(1, &mut ()), Stop::Exited(sum));

    let (mut sliced, mut counter) = (start, Counter::default());
    loop {
        let mut ahead = sliced.clone();
        ahead.run(40, &mut ());
        if sliced.run(17, &mut counter) != Stop::OutOfFuel {
            break;
        }
    }
    assert_eq!(sliced.run(1, &mut ()), Stop::Exited(sum));
    assert_eq!((sliced.steps(), counter.0), (whole.steps(), whole.steps()));
    assert_eq!(sliced.effort(), whole.effort());
}
