//! Which of the files in a pupil's folder are to be judged.

const ENDINGS: [&str; 5] = ["c", "cpp", "cc", "cxx", "c++"];
/// The names that Visual Studio gives a form, before the number that it adds.
const FORMS: [&str; 2] = ["form", "myform"];
const GENERATED: [&str; 3] = ["stdafx.cpp", "pch.cpp", "assemblyinfo.cpp"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Source,
    Form,
    Header,
    /// Visual Studio adds it to every project.
    Generated,
    Other,
}

impl FileKind {
    /// `name` is without its folder.
    pub fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        match name.rsplit_once('.') {
            Some((stem, "h")) if FORMS.contains(&stem.trim_end_matches(char::is_numeric)) => {
                Self::Form
            }
            _ if GENERATED.contains(&&*name) => Self::Generated,
            Some((_, ending)) if ENDINGS.contains(&ending) => Self::Source,
            Some((_, "h" | "hpp" | "hh" | "hxx")) => Self::Header,
            _ => Self::Other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::FileKind;

    #[test]
    fn a_form_may_have_any_number() {
        for name in ["Form1.h", "Form2.h", "FORM12.H", "MyForm.h", "MyForm1.h"] {
            assert_eq!(FileKind::of(name), FileKind::Form, "{name}");
        }
        for name in ["format.h", "platform.h"] {
            assert_eq!(FileKind::of(name), FileKind::Header, "{name}");
        }
        assert_eq!(FileKind::of("Form1.resx"), FileKind::Other);
    }
}
