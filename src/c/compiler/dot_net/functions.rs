//! What the machine can be asked to do of .NET.

use super::Widget;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Net {
    /// `(unit, lengths…)`.
    NewArray,
    ClearArray,
    Box,
    Unbox,
    Round,
    Text(Strings),
    Random(Chance),
    Time(Time),
    Form(Controls),
    Grid(Grids),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strings {
    /// `ToString`, with or without a format.
    Of,
    InRadix,
    Concat,
    Format,
    Join,
    Equal,
    Parse,
    TryParse,
    Convert,
    Length,
    At,
    IsEmpty,
    Substring,
    Trim,
    PadLeft,
    PadRight,
    ToUpper,
    ToLower,
    IndexOf,
    Contains,
    Replace,
    Split,
    NewBuilder,
    Append,
    AppendLine,
    AppendFormat,
    Clear,
    Write,
    WriteLine,
    ReadLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chance {
    New,
    Next,
    NextDouble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Time {
    Now,
    Subtract,
    Ticks,
    /// `TotalSeconds` and its kin.
    Total(Unit),
    /// `Seconds` and its kin, without the larger units.
    Part(Unit),
    NewStopwatch,
    StartNew,
    Start,
    Stop,
    Reset,
    Restart,
    Elapsed,
    ElapsedMilliseconds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Hour,
    Minute,
    Second,
    Millisecond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controls {
    New(Widget),
    /// Gives it the text that it has when the form opens.
    Design,
    /// A text box takes a line of the input.
    Text,
    /// As it stands, for adding to it.
    OwnText,
    SetText,
    AppendText,
    Clear,
    Number,
    AddItem,
    ShowMessage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grids {
    /// `Rows`, `Columns`, `Cells` or `Items`, which have the handle of what they belong to.
    Part,
    Row,
    Column,
    CellOfRow,
    /// An array of the rows, or of the columns or a row's cells.
    EachRow,
    EachColumn,
    Cell,
    Value,
    SetValue,
    RowCount,
    SetRowCount,
    ColumnCount,
    SetColumnCount,
    SetHasNewRow,
    AddRow,
    InsertRow,
    RemoveRow,
    ClearRows,
    AddColumns,
    ClearColumns,
}
