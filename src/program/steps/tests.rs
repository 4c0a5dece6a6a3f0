//! Leaps, checkpoints and traces of a program, held equal to plain stepping.

use std::io::Cursor;

use proptest::prelude::*;

use super::*;
use crate::c::compiler::compile;
use crate::c::vm::Setting;
use crate::judge::OpeningProgram;
use crate::search::solver::tests::config;
use crate::search::timeline::{Condition, Jump, Move, Target, Timeline};
use crate::search::trace::program::data::{Kind, Spot, Value};
use crate::search::trace::{Reader, Writer};

pub(super) const FOUR: &str = include_str!("../../tests/samples/c/four.c");

pub(crate) fn start(source: &str, most_steps: u64) -> ProgramRun {
    OpeningProgram::new(
        compile(source).unwrap(),
        &Setting::default(),
        None,
        most_steps,
    )
    .finish()
}

/// The state after each step, from step 0.
fn states(mut source: impl Source) -> Vec<State> {
    let mut states = vec![source.state().clone()];
    while source.advance().unwrap() {
        states.push(source.state().clone());
    }
    states
}

fn jump<S: Rewind>(timeline: &mut Timeline<S>, way: Move) -> &State {
    let mut jump = Jump::new(&way, timeline);
    while jump.slice(timeline).is_none() {}
    timeline.state()
}

fn timeline(mut run: ProgramRun) -> Timeline<ProgramRun> {
    run.advance().unwrap();
    Timeline::new(run, u64::MAX)
}

static STEPPED: std::sync::LazyLock<Vec<State>> =
    std::sync::LazyLock::new(|| states(start(FOUR, u64::MAX)));

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn seeking_in_any_order_equals_stepping(places in prop::collection::vec(any::<prop::sample::Index>(), 6)) {
        let mut timeline = timeline(start(FOUR, u64::MAX));
        for place in places {
            let wanted = place.get(&STEPPED[1..]);
            prop_assert_eq!(jump(&mut timeline, Move::To(Target::Step(wanted.step()))), wanted);
        }
    }

    #[test]
    fn a_condition_finds_the_nearest_match_in_both_directions(from in any::<prop::sample::Index>(), g in 0..16usize) {
        let from = from.get(&STEPPED[1..]).step();
        let mut timeline = timeline(start(FOUR, u64::MAX));
        for text in ["solved", "line=16", "g=#,backtrack", "g=#,place,value=2", "cell=#,compare,taken", "duplicate,g=#", "loop,j=4,g=#"] {
            let wanted: Condition = text.replace('#', &g.to_string()).parse().unwrap();
            let matches = || STEPPED.iter().filter(|state| wanted.holds(state)).map(State::step);
            for (way, nearest) in [
                (Move::Later(wanted.clone()), matches().find(|&step| step > from)),
                (Move::Earlier(wanted.clone()), matches().rfind(|&step| step < from)),
            ] {
                jump(&mut timeline, Move::To(Target::Step(from)));
                prop_assert_eq!(jump(&mut timeline, way).step(), nearest.unwrap_or(from), "{}", text);
            }
        }
    }
}

const PERMUTATIONS: &str = include_str!("../../tests/samples/searches/permutations.c");
const QUEENS: &str = include_str!("../../tests/samples/searches/queens-in-rows.c");
const ON_A_BOARD: &str = include_str!("../../tests/samples/searches/queens-on-a-board.c");
const HEAP: &str = include_str!("../../tests/samples/searches/heap-and-large-arrays.c");

const CONTAINERS: &str = include_str!("../../tests/samples/searches/containers.cpp");

/// Each program, with conditions in its own names. `#` stands for a small number.
const OWN_TERMS: [(&str, &[&str]); 5] = [
    (
        CONTAINERS,
        &[
            "changed=path[#]",
            "changed=open",
            "if=path.size()==#+1 && found>2",
            "if=uses['g']==#",
            "if=!open.count(#)",
            "changed=chosen,if=subsets==#",
            "if=this->colours[#]=='b'",
            "changed=found",
            "if=path[node]==#",
            "if=next[node][0]*2+found==#+9",
            "if=chosen[at] && subsets>#",
        ],
    ),
    (
        PERMUTATIONS,
        &[
            "if=a[#]==1 && k==3",
            "if=*p==#+1",
            "changed=a[#]",
            "changed=t",
            "changed=*q,depth=#",
            "call=swap,if=i==#",
            "return=perm,if=k==#",
            "depth=#",
            "if=t==#+1 && *q==4",
            "if=a[k]*k==#+9",
        ],
    ),
    (
        QUEENS,
        &[
            "if=count==#+1",
            "line=9,if=r>4 && c==#",
            "changed=count",
            "changed=up[r+#]",
            "changed=c,if=c==N-#",
            "return=place,depth=8",
            "if=!col[#] && r==6",
            "if=count*8+r==#+9 || col[c]>1",
        ],
    ),
    (
        ON_A_BOARD,
        &[
            "if=b[5][#]",
            "changed=b[#]",
            "return=safe,if=i==#",
            "call=solve,if=r==#+3",
            "changed=i",
            "if=i==#+3",
            "if=i+c==#+9",
            "if=b[r][c]+r==#+6",
            "depth=#,changed=b",
            "if=c-(r-i)==#,line=6",
        ],
    ),
    (
        HEAP,
        &[
            "if=list->next->v==#",
            "changed=m",
            "changed=list",
            "changed=big[500+#][700]",
            "changed=path[#].c",
            "if=*count==1",
            "changed=count",
        ],
    ),
];
const STEPS_COMPARED: u64 = 6_000;

static OWN_STEPS: std::sync::LazyLock<[Vec<State>; 5]> =
    std::sync::LazyLock::new(|| OWN_TERMS.map(|(source, _)| states(start(source, STEPS_COMPARED))));

/// Every value of the running call and of the arrays, or as many as a test has time for.
fn spots(state: &State) -> Vec<Spot> {
    let (data, depth) = (state.data().unwrap(), state.statement().unwrap().depth);
    let mut spots: Vec<Spot> = data
        .simple_variables(depth)
        .iter()
        .map(|(_, part)| part.spot)
        .collect();
    for (&id, object) in &data.objects {
        // The links to a set's nodes are no values of the program's.
        if object.form.variable.is_none() && matches!(object.form.kind.leaf(), Kind::Pointer(_)) {
            continue;
        }
        let indices = (0..object.form.length.min(64)).chain([object.history.index]);
        spots.extend(indices.map(|index| Spot::Element(Place::start_of(id).plus(index))));
    }
    spots
}

proptest! {
    #![proptest_config(config(15))]

    #[test]
    fn a_programs_own_terms_find_what_stepping_finds(program in 0..5usize, from in any::<prop::sample::Index>(), number in 0..4usize) {
        let ((source, terms), stepped) = (OWN_TERMS[program], &OWN_STEPS[program]);
        let from = from.get(&stepped[1..]).step();
        let mut timeline = timeline(start(source, STEPS_COMPARED));
        for text in terms {
            let wanted: Condition = text.replace('#', &number.to_string()).parse().unwrap();
            let matches = || stepped.iter().filter(|state| wanted.holds(state)).map(State::step);
            for (way, nearest) in [
                (Move::Later(wanted.clone()), matches().find(|&step| step > from)),
                (Move::Earlier(wanted.clone()), matches().rfind(|&step| step < from)),
            ] {
                jump(&mut timeline, Move::To(Target::Step(from)));
                let found = jump(&mut timeline, way);
                prop_assert!(*found == stepped[nearest.unwrap_or(from) as usize], "{text}: {} for {nearest:?}", found.step());
            }
        }
    }

    #[test]
    fn the_last_write_is_the_step_since_which_the_value_has_stood(program in 0..5usize, from in any::<prop::sample::Index>(), picks in prop::collection::vec(any::<prop::sample::Index>(), 12)) {
        let stepped = &OWN_STEPS[program];
        let from = from.get(&stepped[2..]);
        let mut timeline = timeline(start(OWN_TERMS[program].0, STEPS_COMPARED));
        for pick in picks {
            let spot = *pick.get(&spots(from));
            let earlier = &stepped[1..from.step() as usize];
            let writer = earlier.iter().rfind(|state| state.statement().unwrap().has_written(spot));
            jump(&mut timeline, Move::To(Target::Step(from.step())));
            let found = jump(&mut timeline, Move::Earlier(Condition::writes(spot))).step();
            prop_assert_eq!(found, writer.unwrap_or(from).step());
            if let (Some(writer), Spot::Element(place)) = (writer, spot) {
                let values = earlier[writer.step() as usize - 1..].iter().map(|state| state.data().unwrap().get(place));
                let values: Vec<Value> = values.filter(|&value| value != Value::Unset).collect();
                prop_assert!(values.windows(2).all(|pair| pair[0] == pair[1]), "{spot}");
            }
        }
    }
}

#[test]
fn every_one_of_the_own_terms_is_met() {
    for ((_, terms), stepped) in OWN_TERMS.iter().zip(&*OWN_STEPS) {
        for text in terms.iter() {
            let is_met = |number: usize| {
                let wanted: Condition = text.replace('#', &number.to_string()).parse().unwrap();
                stepped.iter().any(|state| wanted.holds(state))
            };
            assert!((0..4).any(is_met), "{text}");
        }
    }
}

#[test]
fn the_counts_are_those_of_the_search() {
    // 288 boards of 4×4, a quarter of which have a 3 in cell 2.
    let last = STEPPED.last().unwrap();
    assert_eq!(last.solutions, 72);
    assert_eq!(
        last.counts.tries,
        STEPPED[1..]
            .iter()
            .filter(|state| state.statement().unwrap().line == 21)
            .count() as u64
    );
    assert!(last.output().ends_with("72番目: 4 2 …\n72 boards\n"));
}

#[test]
fn a_trace_gives_the_same_states_from_wherever_it_starts() {
    for first in [0, 9000] {
        let (mut run, mut bytes) = (start(FOUR, first + 3000), Vec::new());
        (0..first).for_each(|_| _ = run.advance());
        let mut writer = Writer::new(&mut bytes, &run.subject(), run.state()).unwrap();
        while run.advance().unwrap() {
            writer.step_to(run.state()).unwrap();
        }
        writer
            .finish(&run.ending().unwrap(), run.state().counts)
            .unwrap();
        let read = states(Reader::new(Cursor::new(bytes)).unwrap());
        assert!(
            read[1..] == STEPPED[first as usize + 1..][..3000],
            "from {first}"
        );
    }
}

#[test]
fn a_heavy_program_keeps_few_checkpoints_and_still_goes_back() {
    let source = "int big[3000000]; int main() { for (int i = 0; i < 3000000; i++) big[i] = i; }";
    let mut timeline = timeline(start(source, u64::MAX));
    assert_eq!(
        jump(&mut timeline, Move::To(Target::Step(u64::MAX))).step(),
        9_000_003
    );
    assert!(timeline.checkpoints_held() * 3_000_000 <= ELEMENTS_IN_CHECKPOINTS);
    let statement = jump(&mut timeline, Move::To(Target::Step(3_000_003)))
        .statement()
        .unwrap();
    assert_eq!(
        statement.stored,
        [("big[1000000]".into(), "1000000".into())]
    );
}
