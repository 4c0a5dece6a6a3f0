//! Lessons and practice: what they ask for, how it is worked out, and their screens and pages.

// Each imports only from those above it.
pub(crate) mod script;

pub(crate) mod lesson;

pub(crate) mod practice;

pub(crate) mod screens;

pub(crate) mod pages;
