//! The lab: the terminal's controllers behind a web page. Requests come in, and HTML goes out.
//!
//! `page/` is the page's script, which only forwards and draws; `build` writes the whole site.

mod address;
mod assignments;
#[cfg(feature = "web")]
mod bindings;
#[cfg(feature = "web")]
mod browser_file;
mod draft;
mod drafts;
mod dropped;
mod lab;
mod press;
mod protocol;
mod rooms;
mod stepper;
#[cfg(test)]
mod tests;
mod tree;
