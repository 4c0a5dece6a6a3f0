//! A program's own data, as its steps show it: every open call's variables, and every object that they lead to.

mod catalogue;
mod memory;
mod names;
mod object;
mod parts;
mod value;

pub(crate) use catalogue::{
    Catalogue, DEEPEST_KIND, Declared, Field, Home, Kind, Routine, Storage, Structure,
};
pub(crate) use memory::{Call, Changes, Data, MOST_OBJECTS};
pub(crate) use names::{Names, character};
pub(crate) use object::{Form, History, Object, ObjectChange};
pub(crate) use parts::{Items, Part};
pub(crate) use value::{Place, Spot, Stretch, Value};
