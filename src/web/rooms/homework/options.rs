//! The settings of the exercise, which hold for every draft and for the class's table.
//!
//! What belongs to one file, its input and its lines, is in its draft.

use std::sync::Arc;

use maud::{Markup as Html, html};

use crate::c::compiler::Dialect;
use crate::c::vm::Setting;
use crate::judge::class::{Assignment, Terms};
use crate::judge::{Case, Request};
use crate::search::sudoku::Size;
use crate::search::timeline::step_limit;
use crate::view::text::Lang;
use crate::web::address::{Address, BadAddress};
use crate::web::draft::Draft;
use crate::web::rooms::fields;

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Options {
    pub size: Option<Size>,
    pub seed: Option<u32>,
    /// 0 is no limit.
    pub max_steps: Option<u64>,
    /// `None`: by the file's encoding.
    pub compiler: Option<Dialect>,
    /// The open assignment's.
    pub cases: Arc<[Case]>,
    /// The one whose input a run reads, in place of the draft's.
    pub case: Option<usize>,
}

impl Options {
    pub fn read(address: &mut Address) -> Result<Self, BadAddress> {
        Ok(Self {
            size: address.size()?,
            seed: address.seed()?,
            max_steps: address.number("max-steps", 0..=u64::MAX)?,
            compiler: address.choice("compiler", &Dialect::NAMED)?,
            ..Self::default()
        })
    }

    pub fn add_to(&self, address: Address) -> Address {
        address
            .with("size", self.size.map(Size::n))
            .with("seed", self.seed)
            .with("max-steps", self.max_steps)
            .with("compiler", self.compiler.map(Dialect::name))
    }

    pub fn of(assignment: &Assignment) -> Self {
        Self {
            size: assignment.size,
            seed: assignment.seed,
            max_steps: assignment.max_steps,
            compiler: assignment.compiler,
            cases: assignment.cases.clone().into(),
            case: None,
        }
    }

    /// All but the cases.
    pub fn write_to(&self, assignment: &mut Assignment) {
        assignment.size = self.size;
        assignment.seed = self.seed;
        assignment.max_steps = self.max_steps;
        assignment.compiler = self.compiler;
    }

    /// The address counts cases from 1.
    pub fn read_case(&mut self, address: &mut Address) -> Result<(), BadAddress> {
        if !self.cases.is_empty() {
            let number = address.number("case", 1..=self.cases.len() as u64)?;
            self.case = number.map(|number| number as usize - 1);
        }
        Ok(())
    }

    /// Without what bears only on a run.
    pub fn of_a_class(&self) -> Self {
        Self {
            case: None,
            ..self.clone()
        }
    }

    pub fn most_steps(&self) -> Option<u64> {
        self.max_steps.map(step_limit)
    }

    pub fn dialect(&self, draft: &Draft) -> Dialect {
        self.compiler.unwrap_or(draft.dialect())
    }

    /// What a run of this draft reads.
    pub fn input<'a>(&'a self, draft: &'a Draft) -> &'a str {
        self.case
            .map_or(&draft.input, |case| &self.cases[case].input)
    }

    pub fn setting(&self, input: &str) -> Setting {
        let usual = Setting::default();
        Setting {
            seed: self.seed.unwrap_or(usual.seed),
            input: input.into(),
            ..usual
        }
    }

    /// Nothing of any draft is in them.
    pub fn terms(&self, only: Option<String>) -> Terms {
        let request = Request {
            size: self.size,
            setting: self.setting(""),
            most_steps: self.most_steps(),
            cases: self.cases.clone(),
            ..Request::default()
        };
        Terms {
            request,
            compiler: self.compiler,
            only,
        }
    }

    pub fn request(&self, draft: &Draft) -> Request {
        Request {
            lines: draft.lines.clone().filter(|_| self.cases.is_empty()),
            setting: self.setting(&draft.input),
            dialect: self.dialect(draft),
            ..self.terms(None).request
        }
    }

    pub fn fields(&self, lang: Lang) -> Html {
        let automatic = html! { option value="" { (lang.automatic()) } };
        let sizes = html! { (automatic) (fields::sizes(self.size)) };
        let compilers = html! {
            (automatic)
            @for (name, compiler) in Dialect::NAMED {
                option value=(name) selected[Some(compiler) == self.compiler] { (compiler.title()) }
            }
        };
        html! {
            .toolbar {
                label { (lang.field_size()) (fields::choice("size", sizes)) }
                (fields::number(lang.field_seed(), "seed", self.seed, "1".into()))
                (fields::number(lang.field_max_steps(), "max-steps", self.max_steps, lang.automatic()))
                label { (lang.field_compiler()) (fields::choice("compiler", compilers)) }
            }
        }
    }
}
