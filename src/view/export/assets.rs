//! The style sheet and the script that go into every page.

use super::style;

/// In the order in which they import each other. The lab's build imports the first five.
const MODULES: [&str; 10] = [
    include_str!("js/dom.js"),
    include_str!("js/storage.js"),
    include_str!("js/address.js"),
    include_str!("js/presses.js"),
    include_str!("js/controls.js"),
    include_str!("js/place.js"),
    include_str!("js/reel.js"),
    include_str!("js/stepper.js"),
    include_str!("js/question.js"),
    include_str!("js/page.js"),
];

pub(super) fn css() -> String {
    let sheets = [
        include_str!("css/base.css"),
        include_str!("css/document.css"),
        include_str!("css/frame.css"),
        include_str!("css/tree.css"),
        include_str!("css/data.css"),
    ];
    [
        &sheets.concat(),
        &style::palette_css(),
        include_str!("css/print.css"),
    ]
    .concat()
}

/// One module, so that `export` needs no bundler.
pub(super) fn script() -> String {
    let lines = MODULES
        .iter()
        .flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}
