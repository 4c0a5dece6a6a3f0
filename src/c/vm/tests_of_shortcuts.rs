//! Fused instructions and sweeps stop, fail and tell an observer exactly what the plain instructions do.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::c::compiler::{Scalar, compile};

#[derive(Debug, PartialEq)]
enum Event {
    Read(Element, i64),
    Write(Write),
    Narrowed(i64),
}

/// Notes each event with its step and instruction, and asks for a pause after every third write.
#[derive(Default)]
struct Diary<const READS: bool, const STEPS: bool> {
    events: Vec<(u64, usize, Event)>,
    writes: usize,
}

impl<const READS: bool, const STEPS: bool> Observer for Diary<READS, STEPS> {
    const MEMORY: bool = true;
    const READS: bool = READS;
    const STEPS: bool = STEPS;

    fn read(&mut self, view: View, element: Element, value: i64) {
        self.events
            .push((view.steps, view.at, Event::Read(element, value)));
    }

    fn write(&mut self, view: View, write: Write) {
        self.events.push((view.steps, view.at, Event::Write(write)));
        self.writes += 1;
    }

    fn narrowed(&mut self, view: View, from: i64, _: i64, _: Scalar) {
        self.events
            .push((view.steps, view.at, Event::Narrowed(from)));
    }

    fn wants_pause(&mut self) -> bool {
        self.writes >= 3
    }
}

fn variables(machine: &Machine) -> Vec<&[i64]> {
    let of_call = |frame: &Frame| {
        &machine.stack[frame.base..][..machine.program.functions[frame.function].registers]
    };
    machine.frames.iter().map(of_call).collect()
}

/// Runs it both ways in slices of these `fuels`, and gives the last stop.
fn compare<const READS: bool>(program: &Arc<Program>, fuels: &[u64]) -> Stop {
    let mut quick = Machine::new(program.clone(), &Setting::default());
    let mut plain = quick.clone();
    let source: &str = &program.source;
    for &fuel in fuels.iter().cycle().take(1500) {
        let mut heard = (
            Diary::<READS, false>::default(),
            Diary::<READS, true>::default(),
        );
        let stop = quick.run(fuel, &mut heard.0);
        assert_eq!(stop, plain.run(fuel, &mut heard.1), "{source}");
        assert_eq!((quick.at, quick.steps), (plain.at, plain.steps), "{source}");
        assert_eq!(variables(&quick), variables(&plain), "{source}");
        assert_eq!(heard.0.events, heard.1.events, "{source}");
        if quick.end.is_some() {
            return stop;
        }
    }
    Stop::OutOfFuel
}

fn compare_for_all_observers(source: &str, fuels: &[u64]) -> Stop {
    let program = compile(source).unwrap_or_else(|error| panic!("{error:?} in {source}"));
    compare::<true>(&program, fuels);
    compare::<false>(&program, fuels)
}

/// Arrays of every kind. The last row of `own` is not set, that of `rows` is null, and `large` starts far.
fn with_arrays(body: &str) -> String {
    format!(
        "struct Board {{ int size; int cells[4][4]; int after[4]; }};
        int x[6] = {{3, 1, 4, 0, 2, 9}}, flat[16], a[4][4], large[5000], **rows, found;
        int check(int own[][4], Board *b, int **&table, int r, int v, int n, int &k) {{
            int ok = 1, unset;
            {body}
            if (ok == 1) found++;
            return ok;
        }}
        int main() {{
            int own[4][4], k = 0;
            Board b = {{4}};
            rows = new int *[4]();
            for (int i = 0; i < 3; i++) rows[i] = new int[4];
            for (int i = 0; i < 12; i++)
                flat[i] = a[i / 4][i % 4] = own[i / 4][i % 4] = rows[i / 4][i % 4] = b.cells[i / 4][i % 4] = i * 3 % 5;
            for (int n = 0; n < 6; n++)
                for (int r = 0; r < n && r < 4; r++)
                    for (int v = 0; v < 6; v++)
                        if (!check(own, &b, rows, r, v, n, k)) found--;
        }}"
    )
}

#[test]
fn searches_run_alike() {
    for source in [
        include_str!("../../tests/samples/programs/right/flag.cpp"),
        include_str!("../../tests/samples/programs/right/parameters.cpp"),
        include_str!("../../tests/samples/programs/long-run.cpp"),
    ] {
        for fuels in [&[1, 2, 3, 4, 5, 6, 7][..], &[90, 31, 200]] {
            let stop = compare_for_all_observers(source, fuels);
            assert!(!matches!(stop, Stop::Fault(_)), "{stop:?}");
        }
    }
}

#[test]
fn faults_come_alike() {
    for body in [
        "for (int i = 2147483646; i < 9 || i > 9; i++);",
        "for (int i = 2147483640; i <= 2147483647; i++) if (i == v) break;",
        "for (int i = 0; i < x[i] + 9; i++);",
        "for (int i = 0; ; i++) if (a[x[i]][0] == n) n++;",
        "for (int i = 0; ; i++) if (n != a[i][x[0]]) n++;",
        "for (int i = 0; ; i++) if (own[3][i] == n) n++;",
        "for (int i = 1; ; i++) n = i * 1000000000 + i;",
        "for (int i = 1; ; i++) n = i * 1000000000 + n;",
        "for (k = 2147483640; k != 0; k++);",
        "for (found = 2147483640; found != 0; found++);",
        "for (int i = 0; i < 9; i++) x[i] + 1;",
        "for (int i = 0; i < 9; i++) { x[i] + 1; if (flat[i] == 7) break; }",
        "for (int i = 0; i < 9; i++) if (i + 2147483645 == v) break;",
        "for (int i = 0; i < 9; i++) if (x[i] == 9 / v + 99) break;",
        "for (int i = 0; i < 5; i++) if (b->cells[i][0] == 7) break;",
        "for (int i = 0; i < 5; i++) if (a[0][i] == 7) break;",
        "for (int i = 0; i < 4; i++) if (table[i][0] == 7) break;",
        "for (int i = 0; i < 4; i++) if (own[i][0] == 7) break;",
        "for (int i = 0; i < (unsigned long)(n - 2); i++) if (x[i] == 7) break;",
        "for (; unset < 4; unset++) if (x[unset] == 7) break;",
    ] {
        for fuels in [&[1, 2, 3][..], &[1000]] {
            let stop = compare_for_all_observers(&with_arrays(body), fuels);
            assert!(matches!(stop, Stop::Fault(_)), "{body}: {stop:?}");
        }
    }
}

#[test]
fn the_usual_checks_are_sweeps() {
    for body in [
        "for (int j = 0; j < x[r]; j++) if (a[x[n]][j] == v) { ok = 0; break; }",
        "for (int j = 0; j <= 3; j++) if (own[j][r] == v && j != n) return 0;",
        "for (int j = 0; j < 4; j++) if (j != n && b->cells[j][r] == v) return 0;",
        "for (int j = 0; j < n && ok; j++) if (v == flat[4 * j + r]) ok = 0;",
        "for (unsigned long j = 0; j < n; j++) if (rows[r][j] == v || rows[j][r] == v) return 0;",
        "for (int j = 0; j < 4; j++) if (table[r / 2 * 2 + j / 2][n / 2 * 2 + j % 2] == v) return 0;",
        "for (int j = 0; j < 4; j++) { if (a[r][j] != 0) continue; found++; }",
        "int j = 0; while (j < 4) { if (x[j]) return j; j++; }",
    ] {
        let program = compile(&with_arrays(body)).unwrap();
        assert_eq!(program.fused.sweeps.len(), 1, "{body}");
    }
}

#[test]
fn a_circle_with_a_sweep_in_it_is_seen() {
    let source = "int x[9], y[9]; int main() { for (int r = 0; ; r = 1 - r)
        for (int j = 0; j < 9; j++) if (x[j] == y[r] + y[r + 1] + 1) return 0; }";
    let mut machine = Machine::new(compile(source).unwrap(), &Setting::default());
    for fuel in 100..160 {
        machine.run(fuel, &mut ());
        assert!(machine.goes_round());
    }
}

fn index() -> impl Strategy<Value = &'static str> {
    select(
        &[
            "j",
            "j",
            "j",
            "j",
            "r",
            "r",
            "r",
            "1",
            "x[r]",
            "j / 2",
            "j % 2",
            "r / 2 + j % 2",
            "j - 1",
            "j + r",
            "2 * j",
            "3 - j",
            "x[j]",
        ][..],
    )
}

fn condition() -> impl Strategy<Value = String> {
    let subject = select(
        &[
            "a[R][C]",
            "own[R][C]",
            "rows[R][C]",
            "table[R][C]",
            "b->cells[R][C]",
            "flat[(R) * 4 + C]",
            "x[C]",
            "large[C + 62]",
            "*rows[R]",
            "C",
        ][..],
    );
    let operator = select(&["==", "==", "==", "!=", "!=", "<", ">="][..]);
    let other = select(
        &[
            "v",
            "v",
            "v",
            "0",
            "3",
            "k",
            "found",
            "a[r][1]",
            "(char)(v * 64)",
            "x[j]",
        ][..],
    );
    (subject, index(), index(), operator, other).prop_map(
        |(subject, row, column, operator, other)| {
            let subject = subject.replace('R', row).replace('C', column);
            format!("{subject} {operator} {other}")
        },
    )
}

fn statement() -> impl Strategy<Value = String> {
    let shape = select(
        &[
            "if (P) T",
            "if (P) T",
            "if (P && Q) T",
            "if (P || Q) T",
            "if (P) ; else T",
            "if (P ? Q : v) T",
        ][..],
    );
    let then = select(
        &[
            "return 0;",
            "{ ok = 0; break; }",
            "ok = 0;",
            "continue;",
            "k++;",
            "a[r][1] = j;",
            "j++;",
        ][..],
    );
    (shape, condition(), condition(), then).prop_map(|(shape, first, second, then)| {
        shape
            .replace('P', &first)
            .replace('Q', &second)
            .replace('T', then)
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(44), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_loop_runs_alike(
        start in select(&["int j = 0", "int j = 0", "int j = r", "int j = r - 1", "long j = 0", "unsigned j = 1", "unsigned long j = 0"][..]),
        test in select(&["j < n", "j < 3", "j <= r", "j <= 2", "n > j", "j < x[r]", "j < n && ok", "j <= r && ok", "j < 3 && ok", "j <= 2 && ok", "j < (unsigned long)n"][..]),
        body in prop::collection::vec(statement(), 1..3),
        fuels in prop::collection::vec(1..80_u64, 1..4),
    ) {
        let body = format!("for ({start}; {test}; j++) {{ {} }}", body.concat());
        compare_for_all_observers(&with_arrays(&body), &fuels);
    }
}
