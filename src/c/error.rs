//! Why code could not be read.

use std::ops::Range;

use super::span::Span;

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
    Expected {
        what: &'static str,
    },
    ForNeedsSemicolons,
    Backwards {
        meant: String,
    },
    SemicolonInDefine,
    ExpectedValue,
    ExpectedName,
    Unclosed {
        bracket: char,
    },
    Unopened {
        bracket: char,
    },
    UnclosedComment,
    FullWidth {
        found: char,
        meant: char,
    },
    StrayCharacter {
        found: char,
    },
    BadNumber,
    UnknownName {
        name: String,
        similar: Option<String>,
    },
    DeclaredTwice {
        name: String,
    },
    DefinedInTwoFiles {
        name: String,
        line: usize,
    },
    /// Two sources include that header.
    DefinedInHeader {
        name: String,
    },
    /// Something is not declared, and this header is not there.
    NoSuchHeader {
        name: String,
        missing: String,
    },
    IncludesItself,
    NotAssignable,
    Constant {
        name: String,
    },
    OutsideLoop {
        keyword: &'static str,
    },
    ElseWithoutIf,
    NoSuchLabel {
        name: String,
    },
    ChangedTwice {
        name: String,
    },
    Unsupported {
        text: String,
        feature: Feature,
    },
    TooDeep {
        limit: usize,
    },
    TooManyVariables {
        limit: usize,
    },
    UnclosedQuote {
        quote: char,
    },
    UnmatchedDirective {
        missing: &'static str,
    },
    EqualsInDefine,
    MacroTooLarge {
        limit: usize,
    },
    Misspelt {
        name: String,
        meant: String,
    },
    UnknownType {
        name: String,
    },
    UnknownFunction {
        name: String,
    },
    UnknownArray {
        name: String,
    },
    /// Nothing shows that an `int` with no value would do.
    UnknownValue {
        name: String,
    },
    UnknownMember {
        name: String,
        kind: String,
    },
    OutOfScope {
        name: String,
        line: usize,
    },
    OutsideFunction,
    OutsideSwitch,
    SemicolonBeforeBody,
    NotDefined {
        name: String,
    },
    OtherResult {
        name: String,
        line: usize,
    },
    ReturnsValue {
        name: String,
    },
    Arguments {
        name: String,
        wanted: usize,
        given: usize,
    },
    NotAFunction {
        name: String,
    },
    FunctionAsValue {
        name: String,
    },
    NotAnArray {
        name: String,
    },
    WholeArray {
        name: String,
    },
    NeedsArrow {
        name: String,
    },
    NoAddress,
    WrongType {
        given: String,
        wanted: String,
    },
    BadOperand {
        kind: String,
    },
    NoSize {
        kind: String,
    },
    NotConstant,
    NeedsLength,
    BadLength {
        length: i64,
    },
    NeedsBraces,
    TooManyValues {
        kind: String,
    },
    TooComplex,
    FunctionInFunction,
    /// A sign of mathematics or of Japanese, where an operator is meant.
    Lookalike {
        found: char,
        meant: &'static str,
    },
    /// The `}` on `line` shows by its indentation where its partner belongs.
    MissingBrace {
        line: usize,
    },
    ConditionAfterElse,
    SemicolonAfterIf,
    DeclarationAsArgument,
    OtherParameters {
        name: String,
        line: usize,
    },
    ReferenceNeedsVariable {
        kind: String,
    },
    ScanNeedsAddress {
        name: String,
    },
    TextNeedsArray {
        name: String,
    },
    AddressAfterCin,
    StreamOperator,
    StreamCopied,
    OnlyForOutput {
        name: String,
    },
    TextAssigned {
        name: String,
    },
    NeedsDot {
        name: String,
    },
    RealRemainder,
    Private {
        name: String,
        class: String,
    },
    NoOperator {
        sign: &'static str,
        kind: String,
    },
    /// A member is used where there is no `this`.
    NeedsObject {
        name: String,
    },
    /// `auto [a, b]` has another number of names than its value has parts.
    Bindings {
        kind: String,
        wanted: usize,
        given: usize,
    },
    /// No form of a library function that we have takes arguments of these types.
    NoSuchForm {
        name: String,
        given: String,
    },
    PrintedForm {
        lacks_designer: bool,
        has_remarks: bool,
    },
    NotWired {
        name: String,
    },
    /// Of something of .NET, which takes them all in one `[ ]`.
    Indices {
        wanted: usize,
        given: usize,
    },
}

/// C that is valid, but that we do not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Container,
    Class,
    Inheritance,
    Destructor,
    Exception,
    Thread,
    File,
    Library,
    RandomOrTime,
    RealAbs,
    Namespace,
    Overload,
    AddressAsNumber,
    Directive,
    Designator,
    OpenMember,
    FunctionPointer,
    LongCharacter,
    Reinterpreting,
    Construct,
    DotNet,
}

impl Slip {
    pub(crate) fn on(self, span: Span) -> Box<CodeError> {
        Box::new(CodeError {
            line: span.line,
            span: span.start..span.end,
            slip: self,
        })
    }

    pub(super) fn behind(self, span: Span) -> Box<CodeError> {
        self.on(Span {
            start: span.end,
            ..span
        })
    }

    pub(super) fn stray(found: char) -> Self {
        let meant = match found {
            '×' | '✕' => "*",
            '÷' => "/",
            'ー' | 'ｰ' | '‐' | '–' | '—' | '―' => "-",
            '≧' | '≥' => ">=",
            '≦' | '≤' => "<=",
            '≠' => "!=",
            _ => return Self::StrayCharacter { found },
        };
        Self::Lookalike { found, meant }
    }

    pub fn is_missing_name(&self) -> bool {
        use Slip::*;
        matches!(
            self,
            UnknownName { .. }
                | UnknownType { .. }
                | UnknownFunction { .. }
                | UnknownArray { .. }
                | UnknownValue { .. }
                | NotDefined { .. }
        )
    }
}

impl Feature {
    pub(super) fn named(self, text: &str, span: Span) -> Box<CodeError> {
        Slip::Unsupported {
            text: text.chars().take(30).collect(),
            feature: self,
        }
        .on(span)
    }
}
