//! The calls of a run that is known only by its steps, as a trace is.

use std::sync::Arc;

use super::calls::{Call, Called, DEEPEST_IN_TREE, EndedCalls, ProgramCall, Task};
use super::program::Statement;
use super::{Event, State};
use crate::c::compiler::StepKind;

/// The label of a call that began before the trace, and lies too far out for any step to name it.
const UNNAMED: &str = "…";

#[derive(Clone, Debug, Default)]
pub(crate) struct CallFollower {
    /// Outermost first.
    pub open: Vec<Call>,
    pub ended: EndedCalls,
    /// A program's step before the next.
    previous: Option<Arc<Statement>>,
}

impl CallFollower {
    /// The calls that are open in `start` are taken to begin with its step.
    pub fn new(start: &State) -> Self {
        let mut follower = Self::default();
        for tries in start.tried().chunk_by(|left, right| left.g == right.g) {
            let g = tries[0].g;
            if start.board[g.into()] != 0 {
                follower.arrive_at(g, start);
            }
        }
        follower.follow(start);
        follower
    }

    /// To be called after every step.
    #[inline]
    pub fn follow(&mut self, state: &State) {
        if let Some(event) = state.event() {
            self.follow_event(event, state);
        } else if let Some(statement) = state.statement() {
            self.follow_statement(statement);
        }
    }

    #[inline]
    fn follow_event(&mut self, event: &Event, state: &State) {
        match *event {
            Event::Solved => self.pass_through(Task::Solved, state),
            _ if event.is_dead_end() => self.pass_through(Task::DeadEnd, state),
            Event::Try { g, .. } | Event::Choose { g, .. } => self.arrive_at(g as u16, state),
            Event::Backtrack { g } if self.current_cell() == Some(g as u16) => {
                self.leave(state.step(), None);
            }
            _ => {}
        }
    }

    fn current_cell(&self) -> Option<u16> {
        match self.open.last()?.called {
            Called::Search {
                task: Task::Fill(g),
                ..
            } => Some(g),
            _ => None,
        }
    }

    fn arrive_at(&mut self, g: u16, state: &State) {
        if self.current_cell() != Some(g) && self.open.len() < DEEPEST_IN_TREE {
            self.begin(Task::Fill(g), state);
        }
    }

    /// A call of one step.
    fn pass_through(&mut self, task: Task, state: &State) {
        self.begin(task, state);
        self.leave(state.step(), None);
    }

    fn begin(&mut self, task: Task, state: &State) {
        let after = self.current_cell().map(|g| (g, state.board[g.into()]));
        self.push(state.step(), Called::Search { task, after });
    }

    fn push(&mut self, first: u64, called: Called) {
        self.open.push(Call {
            depth: self.open.len() + 1,
            first,
            last: Call::OPEN,
            called,
        });
    }

    fn leave(&mut self, last: u64, result: Option<&String>) {
        let Some(mut call) = self.open.pop() else {
            return;
        };
        if let Called::Program(program) = &mut call.called
            && result.is_some()
        {
            Arc::make_mut(program).result = result.cloned();
        }
        self.ended.offer(Call { last, ..call });
    }

    fn follow_statement(&mut self, statement: &Arc<Statement>) {
        let previous = self.previous.replace(statement.clone());
        let previous = previous.as_deref();
        // A trace with no `leaves` shows only now which calls the step before has ended.
        let is_new_call = previous.is_some_and(|previous| {
            previous.kind == StepKind::Return
                && previous.enters.is_some()
                && previous.leaves.is_empty()
        });
        while self.open.len() > statement.depth.saturating_sub(is_new_call.into()) {
            self.leave(statement.step.saturating_sub(1), None);
        }
        while self.open.len() < statement.depth.min(DEEPEST_IN_TREE) {
            let is_innermost = self.open.len() + 1 == statement.depth;
            let entering = previous.filter(|_| is_innermost);
            self.enter(statement, entering.and_then(|step| step.after.clone()));
        }
        self.name_innermost(statement);
        for result in &statement.leaves {
            self.leave(statement.step, result.as_ref());
        }
        let is_kept = statement.depth <= DEEPEST_IN_TREE;
        if is_kept && statement.leaves.is_empty() && statement.returns.is_some() {
            self.leave(statement.step, statement.returns.as_ref());
        }
    }

    fn enter(&mut self, statement: &Statement, after: Option<String>) {
        let call = ProgramCall {
            label: label_at(statement, self.open.len() + 1).into(),
            after,
            ..ProgramCall::default()
        };
        if let Some(caller) = self.innermost_of_program()
            && caller.function() == call.function()
        {
            Arc::make_mut(caller).last_branch = statement.step;
        }
        self.push(statement.step, Called::Program(Arc::new(call)));
    }

    fn name_innermost(&mut self, statement: &Statement) {
        let depth = self.open.len();
        if let Some(call) = self.innermost_of_program()
            && call.label == UNNAMED
        {
            Arc::make_mut(call).label = label_at(statement, depth).into();
        }
    }

    fn innermost_of_program(&mut self) -> Option<&mut Arc<ProgramCall>> {
        match &mut self.open.last_mut()?.called {
            Called::Program(call) => Some(call),
            Called::Search { .. } => None,
        }
    }
}

fn label_at(statement: &Statement, depth: usize) -> &str {
    let from_innermost = statement.depth - depth;
    let label = statement.calls.iter().nth_back(from_innermost);
    label.map_or(UNNAMED, String::as_str)
}
