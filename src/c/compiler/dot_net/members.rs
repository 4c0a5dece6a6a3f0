//! The members of the classes: names, parameters and results.

use super::{Chance, Class, Controls, Grids, Net, Strings, Unit, type_named};
use crate::c::compiler::{Scalar, Type, is_among};

/// An owner, its members' names, and a prototype as in `builtins`, with the letters of [`type_of`]. A property has
/// only its type. An owner that ends in `::` has static members, `new` is a constructor, and `[]` takes the indices.
const MEMBERS: &[(&str, &str, Net, &str)] = {
    use {super::Time as T, Chance as R, Controls as C, Grids as G, Net::*, Strings as S, Unit::*};
    &[
        ("Number", "ToString", Text(S::Of), "|S>S"),
        ("Object", "ToString", Text(S::Of), ">S"),
        ("Object", "Equals", Text(S::Equal), "O>b"),
        ("Math::", "Round", Round, "d|i>d"),
        ("Array::", "Clear", ClearArray, "Oii>v"),
        ("Convert::", "ToString", Text(S::InRadix), "O|i>S"),
        ("String::", "new", Text(S::Concat), "S>S"),
        ("String::", "Concat", Text(S::Concat), ".>S"),
        ("String::", "Format", Text(S::Format), "S.>S"),
        ("String::", "Join", Text(S::Join), "SO>S"),
        ("String::", "Equals", Text(S::Equal), "SS>b"),
        ("String::", "IsNullOrEmpty", Text(S::IsEmpty), "S>b"),
        ("String", "Length", Text(S::Length), "i"),
        ("String", "[]", Text(S::At), "i>c"),
        ("String", "Substring", Text(S::Substring), "i|i>S"),
        ("String", "Trim", Text(S::Trim), ">S"),
        ("String", "PadLeft", Text(S::PadLeft), "i|c>S"),
        ("String", "PadRight", Text(S::PadRight), "i|c>S"),
        ("String", "ToUpper", Text(S::ToUpper), ">S"),
        ("String", "ToLower", Text(S::ToLower), ">S"),
        ("String", "IndexOf", Text(S::IndexOf), "O>i"),
        ("String", "Contains", Text(S::Contains), "S>b"),
        ("String", "Replace", Text(S::Replace), "OO>S"),
        ("String", "Split", Text(S::Split), "c.>A"),
        ("StringBuilder::", "new", Text(S::NewBuilder), "|O>B"),
        ("StringBuilder", "Append", Text(S::Append), "O>B"),
        ("StringBuilder", "AppendLine", Text(S::AppendLine), "|S>B"),
        (
            "StringBuilder",
            "AppendFormat",
            Text(S::AppendFormat),
            "S.>B",
        ),
        ("StringBuilder", "Clear", Text(S::Clear), ">B"),
        ("Console::", "Write", Text(S::Write), "O.>v"),
        ("Console::", "WriteLine", Text(S::WriteLine), ".>v"),
        ("Console::", "ReadLine", Text(S::ReadLine), ">S"),
        ("Random::", "new", Random(R::New), "|i>R"),
        ("Random", "Next", Random(R::Next), "|ii>i"),
        ("Random", "NextDouble", Random(R::NextDouble), ">d"),
        ("DateTime::", "Now UtcNow", Time(T::Now), "D"),
        ("DateTime", "Subtract", Time(T::Subtract), "D>T"),
        ("DateTime TimeSpan", "ToString", Text(S::Of), ">S"),
        ("DateTime TimeSpan", "Ticks", Time(T::Ticks), "l"),
        ("DateTime TimeSpan", "Hour Hours", Time(T::Part(Hour)), "i"),
        (
            "DateTime TimeSpan",
            "Minute Minutes",
            Time(T::Part(Minute)),
            "i",
        ),
        (
            "DateTime TimeSpan",
            "Second Seconds",
            Time(T::Part(Second)),
            "i",
        ),
        (
            "DateTime TimeSpan",
            "Millisecond Milliseconds",
            Time(T::Part(Millisecond)),
            "i",
        ),
        ("TimeSpan", "TotalHours", Time(T::Total(Hour)), "d"),
        ("TimeSpan", "TotalMinutes", Time(T::Total(Minute)), "d"),
        ("TimeSpan", "TotalSeconds", Time(T::Total(Second)), "d"),
        (
            "TimeSpan",
            "TotalMilliseconds",
            Time(T::Total(Millisecond)),
            "d",
        ),
        ("Stopwatch::", "new", Time(T::NewStopwatch), ">W"),
        ("Stopwatch::", "StartNew", Time(T::StartNew), ">W"),
        ("Stopwatch", "Start", Time(T::Start), ">v"),
        ("Stopwatch", "Stop", Time(T::Stop), ">v"),
        ("Stopwatch", "Reset", Time(T::Reset), ">v"),
        ("Stopwatch", "Restart", Time(T::Restart), ">v"),
        ("Stopwatch", "Elapsed", Time(T::Elapsed), "T"),
        (
            "Stopwatch",
            "ElapsedMilliseconds",
            Time(T::ElapsedMilliseconds),
            "l",
        ),
        ("MessageBox::", "Show", Form(C::ShowMessage), "S.>k"),
        ("Control", "Text", Form(C::Text), "S"),
        ("Control", "ResetText", Form(C::Clear), ">v"),
        ("TextBox", "AppendText", Form(C::AppendText), "S>v"),
        ("TextBox Items", "Clear", Form(C::Clear), ">v"),
        ("NumericUpDown", "Value", Form(C::Number), "d"),
        ("ListBox", "Items", Grid(G::Part), "I"),
        ("Items", "Add", Form(C::AddItem), "O>v"),
        ("Grid", "Rows", Grid(G::Part), "Y"),
        ("Grid", "Columns", Grid(G::Part), "X"),
        ("Grid", "RowCount", Grid(G::RowCount), "i"),
        ("Grid", "ColumnCount", Grid(G::ColumnCount), "i"),
        ("Grid", "[]", Grid(G::Cell), "ii>e"),
        ("Rows", "[]", Grid(G::Row), "i>y"),
        ("Rows", "Count", Grid(G::RowCount), "i"),
        ("Rows", "Add", Grid(G::AddRow), ".>i"),
        ("Rows", "Insert", Grid(G::InsertRow), "iO.>v"),
        ("Rows", "RemoveAt", Grid(G::RemoveRow), "i>v"),
        ("Rows", "Clear", Grid(G::ClearRows), ">v"),
        ("Row", "Cells", Grid(G::Part), "E"),
        ("Cells", "[]", Grid(G::CellOfRow), "i>e"),
        ("Cell", "Value", Grid(G::Value), "o"),
        ("Columns", "[]", Grid(G::Column), "i>k"),
        ("Columns", "Count", Grid(G::ColumnCount), "i"),
        ("Columns", "Add AddRange", Grid(G::AddColumns), "O.>i"),
        ("Columns", "Clear", Grid(G::ClearColumns), ">v"),
    ]
};

#[derive(Clone)]
pub(in crate::c::compiler) struct Member {
    pub function: Net,
    /// `Void` takes any value as it is.
    pub parameters: Vec<Type>,
    pub required: usize,
    pub takes_more: bool,
    pub is_property: bool,
    pub result: Type,
}

pub(in crate::c::compiler) fn member(kind: &Type, name: &str) -> Option<Member> {
    match kind {
        Type::Scalar(_) => find("Number", name),

        Type::Managed(class) => class.owners().iter().find_map(|owner| find(owner, name)),
        _ => None,
    }
}

pub(in crate::c::compiler) fn static_member(owner: &str, name: &str) -> Option<Member> {
    let giving = |function, prototype, result| {
        Some(Member {
            result,
            ..read(Net::Text(function), prototype)
        })
    };
    let number = |name| type_named(name).filter(|kind| kind.scalar().is_some());
    match (
        number(owner),
        name,
        name.strip_prefix("To").and_then(number),
    ) {
        (Some(kind), "Parse", _) => giving(Strings::Parse, "S>v", kind),
        (Some(_), "TryParse", _) => giving(Strings::TryParse, "Sr>v", Type::BOOL),
        (.., Some(kind)) if matches!(owner, "Convert" | "Decimal") => {
            giving(Strings::Convert, "O|i>v", kind)
        }
        _ => find(&format!("{owner}::"), name),
    }
}

/// What writes the property that `getter` reads.
pub(in crate::c::compiler) fn setter(getter: Net) -> Option<Net> {
    Some(match getter {
        Net::Form(Controls::Text | Controls::OwnText) => Net::Form(Controls::SetText),
        Net::Form(Controls::Number) => Net::Form(Controls::Design),
        Net::Grid(Grids::Value) => Net::Grid(Grids::SetValue),
        Net::Grid(Grids::RowCount) => Net::Grid(Grids::SetRowCount),
        Net::Grid(Grids::ColumnCount) => Net::Grid(Grids::SetColumnCount),
        Net::Grid(Grids::SetHasNewRow) => getter,
        _ => return None,
    })
}

fn find(owner: &str, name: &str) -> Option<Member> {
    let is_it = |(owners, names, ..): &&(&str, &str, Net, &str)| {
        is_among(owner, owners) && is_among(name, names)
    };
    let &(_, _, function, prototype) = MEMBERS.iter().find(is_it)?;
    Some(read(function, prototype))
}

fn read(function: Net, prototype: &str) -> Member {
    let (parameters, result) = prototype.split_once('>').unwrap_or(("", prototype));
    Member {
        function,
        parameters: parameters.chars().filter_map(type_of).collect(),
        required: parameters.find(['|', '.']).unwrap_or(parameters.len()),
        takes_more: parameters.ends_with('.'),
        is_property: !prototype.contains('>'),
        result: result.chars().find_map(type_of).unwrap_or(Type::Void),
    }
}

fn type_of(letter: char) -> Option<Type> {
    Some(Type::Managed(match letter {
        'v' | 'O' => return Some(Type::Void),
        'b' => return Some(Type::BOOL),
        'i' => return Some(Type::INT),
        'c' => return Some(Type::Scalar(Scalar::WideChar)),
        'l' => return Some(Type::Scalar(Scalar::Long)),
        'd' => return Some(Type::Scalar(Scalar::Double)),
        'r' => return Some(Type::Reference(Type::Void.into())),
        'A' => return Some(Type::ManagedArray(Type::STRING.into(), 1)),
        'S' => Class::String,
        'o' => Class::Object,
        'B' => Class::StringBuilder,
        'R' => Class::Random,
        'W' => Class::Stopwatch,
        'D' => Class::DateTime,
        'T' => Class::TimeSpan,
        'Y' => Class::Rows,
        'y' => Class::Row,
        'E' => Class::Cells,
        'e' => Class::Cell,
        'X' => Class::Columns,
        'I' => Class::Items,
        'k' => Class::Looks,
        _ => return None,
    }))
}
