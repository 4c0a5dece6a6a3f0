//! Why code could not be read.

use std::ops::Range;

use super::lexer::Token;

#[derive(Debug)]
pub(crate) struct CodeError {
    pub line: usize,
    /// Bytes of the source.
    pub span: Range<usize>,
    pub slip: Slip,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    MissingSemicolon,
    Expected { what: &'static str },
    ForNeedsSemicolons,
    Backwards { meant: String },
    SemicolonInDefine,
    ExpectedValue,
    ExpectedName,
    Unclosed { bracket: char },
    Unopened { bracket: char },
    UnclosedComment,
    FullWidth { found: char, meant: char },
    StrayCharacter { found: char },
    BadNumber,
    UnknownName { name: String, similar: Option<String> },
    DeclaredTwice { name: String },
    NeedsIndex { name: String },
    NotAssignable,
    Constant { name: String },
    OutsideLoop { keyword: &'static str },
    ElseWithoutIf,
    NoSuchLabel { name: String },
    ChangedTwice { name: String },
    Unsupported { text: String, feature: Feature },
    TooDeep { limit: usize },
    TooLong { limit: usize },
    TooManyVariables { limit: usize },
    NoCode,
    NotFound,
}

/// C that is valid, but that we do not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Keyword,
    Type,
    Call,
    Pointer,
    Array,
    Text,
    Preprocessor,
    Goto,
    Parameters,
}

impl Slip {
    pub(super) fn at(self, token: &Token) -> CodeError {
        CodeError { line: token.line, span: token.start..token.end(), slip: self }
    }

    pub(super) fn after(self, token: &Token) -> CodeError {
        CodeError { line: token.line, span: token.end()..token.end(), slip: self }
    }

    pub(super) fn anywhere(self) -> CodeError {
        CodeError { line: 0, span: 0..0, slip: self }
    }
}

impl Feature {
    pub(super) fn at(self, token: &Token) -> CodeError {
        Slip::Unsupported { text: token.text.chars().take(30).collect(), feature: self }.at(token)
    }
}
