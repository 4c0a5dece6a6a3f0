//! Web pages and pictures, from the same frames and sentences as the terminal.

mod html;
pub(crate) mod page;
mod reel;
mod style;
pub(crate) mod svg;
mod widgets;

pub(crate) use widgets::Stepper;

/// Text as HTML and XML must write it, in an element or in a quoted attribute.
fn escape(text: &str) -> std::borrow::Cow<'_, str> {
    if !text.contains(['&', '<', '>', '"']) {
        return text.into();
    }
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").into()
}
