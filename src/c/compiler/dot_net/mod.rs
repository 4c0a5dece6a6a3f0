//! The part of .NET that a course's forms use, as the compiler sees it. `vm::library::dot_net` does the work.

mod functions;
mod members;

pub(crate) use super::classes::{Class, Widget};
pub(crate) use functions::{Chance, Controls, Grids, Net, Strings, Time, Unit};
pub(super) use members::{Member, member, setter, static_member};

use super::{Scalar, Type, is_among};

/// The handle of the form itself. Other controls follow it.
pub(crate) const FORM: i64 = 1;

impl Class {
    /// What the table of members calls it.
    fn owners(self) -> &'static [&'static str] {
        match self {
            Self::String => &["String", "Object"],
            Self::Object => &["Object"],
            Self::StringBuilder => &["StringBuilder", "Object"],
            Self::Random => &["Random"],
            Self::Stopwatch => &["Stopwatch"],
            Self::DateTime => &["DateTime"],
            Self::TimeSpan => &["TimeSpan"],
            Self::Control(Widget::TextBox) => &["TextBox", "Control"],
            Self::Control(Widget::NumericUpDown) => &["NumericUpDown", "Control"],
            Self::Control(Widget::ListBox) => &["ListBox"],
            Self::Control(Widget::Grid) => &["Grid"],
            Self::Control(_) => &["Control"],
            Self::Rows => &["Rows"],
            Self::Row => &["Row"],
            Self::Cell => &["Cell"],
            Self::Columns => &["Columns"],
            Self::Items => &["Items"],
            Self::Cells => &["Cells"],
            Self::Looks | Self::Other => &[],
        }
    }

    /// Whether `member` of it only changes how the form looks.
    pub(super) fn has_looks(self, member: &str) -> bool {
        match self {
            Self::Looks => true,
            Self::Control(_) | Self::Row | Self::Cell | Self::Other => {
                is_among(member, LOOKS)
                    || LOOKS_BY_ENDING
                        .split(' ')
                        .any(|ending| member.ends_with(ending))
            }
            _ => false,
        }
    }
}

const LOOKS: &str = "Enabled Visible ReadOnly Location Left Top Right Bottom Bounds Font Name TabIndex TabStop Anchor \
    Dock Margin Padding Cursor TextAlign Multiline WordWrap ScrollBars MaxLength Controls Parent HeaderCell Selected \
    CurrentCell MultiSelect Resizable Frozen DoubleBuffered StartPosition WindowState RowTemplate RowHeadersVisible \
    ColumnHeadersVisible AllowUserToDeleteRows AllowUserToResizeRows AllowUserToResizeColumns SelectionStart \
    FirstDisplayedScrollingRowIndex Refresh Update Invalidate Focus Select SelectAll Show Hide Close BringToFront \
    SendToBack SuspendLayout ResumeLayout PerformLayout SetBounds ClearSelection ScrollToCaret AutoResizeColumns \
    AutoResizeRows BeginUpdate EndUpdate Minimum Maximum";
const LOOKS_BY_ENDING: &str = "Width Height Size Color Style Mode";
const LOOKS_TYPES: &str = "Color SystemColors Point PointF Size SizeF Rectangle Font FontStyle FontFamily GraphicsUnit \
    ContentAlignment HorizontalAlignment BorderStyle FlatStyle DockStyle AnchorStyles Padding Cursors ScrollBars \
    FormBorderStyle FormStartPosition FormWindowState MessageBoxButtons MessageBoxIcon";
/// Members of the form that are not run.
pub(super) const OF_FORM: &str =
    "CreateGraphics Invoke BeginInvoke ShowDialog Handle Tag ActiveControl Owner";
const NAMESPACES: &str = "System Windows Forms Drawing ComponentModel Diagnostics Text Collections Generic Threading \
    IO Data cli DataVisualization Charting Drawing2D Printing Ports Media Globalization";

pub(super) fn is_namespace(name: &str) -> bool {
    is_among(name, NAMESPACES)
}

/// `None` for a name that is not known to be a type of .NET.
pub(super) fn type_named(name: &str) -> Option<Type> {
    let scalar = |scalar| Some(Type::Scalar(scalar));
    Some(Type::Managed(match name {
        "Void" => return Some(Type::Void),
        "Boolean" => return scalar(Scalar::Bool),
        "SByte" => return scalar(Scalar::Char),
        "Byte" => return scalar(Scalar::UnsignedChar),
        "Int16" => return scalar(Scalar::Short),
        "UInt16" => return scalar(Scalar::UnsignedShort),
        "Char" | "wchar_t" => return scalar(Scalar::WideChar),
        "Int32" => return scalar(Scalar::Int),
        "UInt32" => return scalar(Scalar::Unsigned),
        "Int64" => return scalar(Scalar::Long),
        "UInt64" => return scalar(Scalar::UnsignedLong),
        "Single" => return scalar(Scalar::Float),
        "Double" => return scalar(Scalar::Double),
        "String" => Class::String,
        "Object" => Class::Object,
        "StringBuilder" => Class::StringBuilder,
        "Random" => Class::Random,
        "Stopwatch" => Class::Stopwatch,
        "DateTime" => Class::DateTime,
        "TimeSpan" => Class::TimeSpan,
        "Label" | "ToolStripStatusLabel" => Class::Control(Widget::Label),
        "TextBox" | "RichTextBox" | "MaskedTextBox" | "ComboBox" => Class::Control(Widget::TextBox),
        "NumericUpDown" => Class::Control(Widget::NumericUpDown),
        "ListBox" => Class::Control(Widget::ListBox),
        "DataGridView" => Class::Control(Widget::Grid),
        "Button" | "Panel" | "GroupBox" | "ToolStripMenuItem" => Class::Control(Widget::Plain),
        "DataGridViewRow" => Class::Row,
        "DataGridViewCell" => Class::Cell,
        _ if is_among(name, LOOKS_TYPES) || name.starts_with("DataGridView") => Class::Looks,
        _ => return None,
    }))
}

/// The .NET name of `int` in `int::Parse`.
pub(super) fn name_of_keyword(word: &str) -> &str {
    match word {
        "int" | "long" => "Int32",
        "short" => "Int16",
        "char" => "SByte",
        "float" => "Single",
        "double" => "Double",
        _ => word,
    }
}
