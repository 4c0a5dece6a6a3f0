//! The classes of .NET that a value can have.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Class {
    String,
    Object,
    StringBuilder,
    Random,
    Stopwatch,
    DateTime,
    TimeSpan,
    Control(Widget),
    /// The parts of a grid, and of a list box.
    Rows,
    Row,
    Cells,
    Cell,
    Columns,
    Items,
    /// A colour, a font, a size or the like. It can be worked with, but only looks can be made of it.
    Looks,
    /// It can be declared, and have its looks set.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Widget {
    Label,
    TextBox,
    NumericUpDown,
    ListBox,
    Grid,
    /// The form, a button or a panel, whose text is only a caption.
    Plain,
}

impl Class {
    pub fn name(self) -> &'static str {
        match self {
            Self::String => "String^",
            Self::Object | Self::Other => "Object^",
            Self::StringBuilder => "StringBuilder^",
            Self::Random => "Random^",
            Self::Stopwatch => "Stopwatch^",
            Self::DateTime => "DateTime",
            Self::TimeSpan => "TimeSpan",
            Self::Control(Widget::Label) => "Label^",
            Self::Control(Widget::TextBox) => "TextBox^",
            Self::Control(Widget::NumericUpDown) => "NumericUpDown^",
            Self::Control(Widget::ListBox) => "ListBox^",
            Self::Control(Widget::Grid) => "DataGridView^",
            Self::Control(Widget::Plain) => "Control^",
            Self::Rows => "DataGridViewRowCollection^",
            Self::Row => "DataGridViewRow^",
            Self::Cells => "DataGridViewCellCollection^",
            Self::Cell => "DataGridViewCell^",
            Self::Columns => "DataGridViewColumnCollection^",
            Self::Items => "ObjectCollection^",
            Self::Looks => "Drawing",
        }
    }

    /// Otherwise it is a value, and never null.
    pub fn is_handle(self) -> bool {
        !matches!(self, Self::DateTime | Self::TimeSpan | Self::Looks)
    }
}
