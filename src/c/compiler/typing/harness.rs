//! Start-up code in place of a `main`, for a program that is only the function which an online judge calls.

use super::Typer;
use crate::c::Harness;
use crate::c::compiler::builtins::Builtin;
use crate::c::compiler::syntax::{Definition, Name};
use crate::c::compiler::typed::{Action, Node};
use crate::c::compiler::{Compiled, FunctionId, Length, StepKind, Type};

/// What holds the board for a parameter.
struct Board {
    kind: Type,
    /// 0 if it takes any.
    side: usize,
}

impl<'t> Typer<'t> {
    /// Whether the program has such a function.
    pub(super) fn call_in_harness(&mut self, harness: &Harness) -> Compiled<bool> {
        let suits = |id: FunctionId| {
            let prototype = &self.prototypes[id];
            let definition = prototype.definition?;
            let is_named = definition.name.text.eq_ignore_ascii_case(harness.function);
            let owner = prototype
                .owner
                .map(|id| &*self.program.structures.0[id].name);
            let board = board_for(&prototype.parameters).filter(|_| is_named)?;
            // A plain function on a plain array is more likely a program that has lost its `main`.
            let is_of_judge = owner.map_or(board.side == 0, |owner| owner == harness.class);
            is_of_judge.then_some((id, definition, board))
        };
        let Some((function, definition, board)) = (0..self.prototypes.len()).find_map(suits) else {
            return Ok(false);
        };
        (self.program.entry, self.program.has_harness) = (Some(function), true);
        self.run_on_board(function, definition, &board)
            .map(|()| true)
    }

    /// It has two steps, before the call and after it. Both stand at the function's name.
    fn run_on_board(
        &mut self,
        function: FunctionId,
        definition: &Definition,
        wanted: &Board,
    ) -> Compiled<()> {
        let (prototype, span) = (self.prototypes[function].clone(), definition.name.span);
        self.begin_step(StepKind::Declaration, span);
        let written = definition.parameters[0].declarators[0].name.as_ref();
        let board = self.global(written.map_or("board", |name| &name.text), &wanted.kind)?;
        let side = self.global("", &Type::INT)?;
        let read = self.builtin(Builtin::ReadBoard, vec![self.size(wanted.side)], Type::INT)?;
        self.perform(self.put(side.clone(), read))?;
        let mut arguments = vec![board.clone()];
        if let Some(lengths) = prototype.parameters.get(2) {
            let lengths = self.global("", lengths)?;
            self.of_header(
                "_allocate_rows",
                vec![board.clone(), side.clone(), lengths.clone()],
            )?;
            arguments.extend([side.clone(), lengths]);
        }
        self.of_header("_set_board", vec![board.clone(), side.clone()])?;
        let object = match prototype.owner.filter(|_| prototype.takes_this) {
            Some(class) => Some(self.global("solution", &Type::Struct(class))?),
            None => None,
        };
        let call = self.call_function(function, object, arguments, false)?;
        self.perform(call)?;
        self.begin_step(StepKind::Expression, span);
        self.of_header("_print_board", vec![board, side])?;
        self.act(Action::Return(None));
        Ok(())
    }

    /// The program cannot name it.
    fn global(&mut self, name: &str, kind: &Type) -> Compiled<Node> {
        let id = self.add_variable(name.into(), kind, true)?;
        let made = self.construct_by_default(self.variable_itself(id))?;
        self.perform(made)?;
        Ok(self.variable_itself(id))
    }

    fn of_header(&mut self, name: &str, arguments: Vec<Node>) -> Compiled<()> {
        let name = Name::made_up(name, Default::default());
        let call = self.call_standard_function(&name, arguments, false)?;
        self.perform(call)
    }
}

fn board_for(parameters: &[Type]) -> Option<Board> {
    let item = |kind: &Type| kind.container().map(|container| container.item.clone());
    let (kind, side) = match parameters {
        [rows, Type::INT, lengths]
            if *rows == Type::CHAR.pointer().pointer() && *lengths == Type::INT.pointer() =>
        {
            (rows.clone(), 0)
        }
        [only] => match only.referent() {
            Type::Pointer(row) | Type::Array(row, _) => match &**row {
                &Type::Array(ref cell, Length::Fixed(side)) if cell.is_integer() => {
                    (Type::Array(row.clone(), Length::Fixed(side)), side)
                }
                _ => return None,
            },
            rows => item(&item(rows)?)?
                .is_integer()
                .then(|| (rows.clone(), 0))?,
        },
        _ => return None,
    };
    Some(Board { kind, side })
}
