//! A form's controls, and what it displays.

use std::sync::Arc;

use super::grid::Grid;
use super::{Call, numbers};
use crate::c::compiler::Scalar;
use crate::c::compiler::dot_net::{Controls, FORM, Widget};

use crate::c::vm::stop::{Ran, Trap};
use crate::c::vm::{Limit, MOST_OUTPUT};

/// Windows gives a program no more.
const MOST_CONTROLS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::c::vm) struct Form {
    /// By their handles, from the form's own on.
    controls: Vec<Control>,
    messages: Arc<String>,
    /// About how many bytes it displays.
    size: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Control {
    widget: Widget,
    text: Arc<String>,
    author: Author,
    /// Its text was there before the button was pressed, so the user could still type over it.
    is_before_press: bool,
    pub grid: Grid,
}

/// Whose text a control holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Author {
    Nobody,
    Designer,
    Program,
    User,
}

impl Control {
    fn new(widget: Widget) -> Self {
        Self {
            widget,
            text: Arc::default(),
            author: Author::Nobody,
            is_before_press: true,
            grid: Grid::default(),
        }
    }

    fn size(&self) -> usize {
        self.text.len() + self.grid.size
    }
}

impl Default for Form {
    fn default() -> Self {
        Self {
            controls: vec![Control::new(Widget::Plain)],
            messages: Arc::default(),
            size: 0,
        }
    }
}

impl Form {
    pub fn display(&self) -> String {
        let mut display = String::new();
        for control in &self.controls {
            control.grid.display(&mut display);
        }
        let is_shown = |control: &&Control| {
            control.author == Author::Program && control.widget != Widget::Plain
        };
        let texts = self
            .controls
            .iter()
            .filter(is_shown)
            .map(|control| &control.text);
        for line in texts.chain([&self.messages]).flat_map(|text| text.lines()) {
            display += line;
            display.push('\n');
        }
        display
    }
}

impl Call<'_> {
    pub(super) fn control(&self, handle: i64) -> Ran<&Control> {
        let index = usize::try_from(handle - FORM).map_err(|_| self.null_handle())?;
        self.machine
            .world
            .form
            .controls
            .get(index)
            .ok_or_else(|| self.null_handle())
    }

    fn form(&mut self) -> &mut Form {
        self.machine.world.display_version += 1;
        Arc::make_mut(&mut self.machine.world.form)
    }

    pub(super) fn change<T>(
        &mut self,
        handle: i64,
        change: impl FnOnce(&mut Control) -> Ran<T>,
    ) -> Ran<T> {
        let before = self.control(handle)?.size();
        let form = self.form();
        let control = &mut form.controls[(handle - FORM) as usize];
        let result = change(control)?;
        form.size = form.size - before + control.size();
        self.check_size().map(|()| result)
    }

    fn check_size(&self) -> Ran<()> {
        let form = &self.machine.world.form;
        if (form.size + form.messages.len()) as u64 > MOST_OUTPUT {
            Err(Trap::Limit(Limit::Output))
        } else {
            Ok(())
        }
    }

    pub(super) fn is_pressed(&self) -> bool {
        self.machine.frames.get(1).map(|frame| frame.function) == self.program.entry
    }

    fn set_text(&mut self, text: String, author: Author) -> Ran<()> {
        let is_pressed = self.is_pressed();
        self.change(self.argument(0), |control| {
            control.is_before_press = !is_pressed;
            (control.text, control.author) = (text.into(), author);
            Ok(())
        })
    }

    /// The first time that a text box is read, the user is taken to have typed the next line of the input into it.
    fn typed_text(&mut self) -> Ran<Arc<String>> {
        let Control {
            widget,
            author,
            is_before_press,
            ..
        } = *self.control(self.argument(0))?;
        let may_be_typed = author != Author::User
            && (author != Author::Program || (is_before_press && self.is_pressed()));
        if matches!(widget, Widget::TextBox | Widget::NumericUpDown) && may_be_typed {
            match self.typed_line()? {
                Some(line) => self.set_text(self.program.dialect.decode(&line), Author::User)?,
                None => {
                    let is_empty = self.control(self.argument(0))?.text.is_empty();
                    self.machine.world.wanted_input |= is_empty;
                }
            }
        }
        Ok(self.control(self.argument(0))?.text.clone())
    }

    pub(super) fn control_function(&mut self, function: Controls) -> Ran<i64> {
        let handle = self.argument(0);
        match function {
            Controls::New(widget) => {
                let controls = &mut self.form().controls;
                if controls.len() == MOST_CONTROLS {
                    return Err(Trap::Limit(Limit::Memory));
                }
                controls.push(Control::new(widget));
                return Ok(FORM + controls.len() as i64 - 1);
            }
            Controls::Text | Controls::OwnText => {
                let text = if function == Controls::Text {
                    self.typed_text()?
                } else {
                    self.control(handle)?.text.clone()
                };
                self.machine.bulk += text.len() as u64 / 8;
                return self.new_string(&text);
            }
            Controls::Number => {
                let text = self.typed_text()?;
                return if text.is_empty() {
                    Ok(0)
                } else {
                    numbers::parse(&text, Scalar::Double, 10)
                };
            }
            Controls::Design | Controls::SetText | Controls::Clear => {
                let text = self.datum(1)?.as_text();
                self.set_text(
                    text,
                    if function == Controls::Design {
                        Author::Designer
                    } else {
                        Author::Program
                    },
                )?;
            }
            Controls::AppendText | Controls::AddItem => {
                let mut text = self.datum(1)?.as_text();
                text.extend((function == Controls::AddItem).then_some('\n'));
                self.change(handle, |control| {
                    Arc::make_mut(&mut control.text).push_str(&text);
                    (control.author, control.is_before_press) = (Author::Program, false);
                    Ok(())
                })?;
            }
            Controls::ShowMessage => {
                let text = self.datum(0)?.as_text();
                *Arc::make_mut(&mut self.form().messages) +=
                    &format!("{}\n", text.trim_end_matches(['\r', '\n']));
                self.check_size()?;
            }
        }
        Ok(0)
    }
}
