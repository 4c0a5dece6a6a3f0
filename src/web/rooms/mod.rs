//! The lab's four rooms, one for each thing that a learner comes to do.

mod cell;
mod fields;
mod homework;
mod practice;
mod room;
mod saving;
mod search;

pub(super) use cell::AnyCell;
pub(super) use homework::Homework;
pub(super) use practice::PracticeRoom;
pub(super) use room::{Refusal, Room, Visit};
pub(super) use search::SearchRoom;
