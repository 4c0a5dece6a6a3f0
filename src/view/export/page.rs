//! Whole pages. Each is one file that opens from disk and makes no request.

use maud::{DOCTYPE, Markup as Html, PreEscaped, html};

use super::assets;
use super::html::{Icon, Pen};
use super::stepper::RecordedRun;
use crate::view::render::Block;
use crate::view::text::Lang;

/// The browser refuses every request, whatever the page may hold.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'";
const PAGE_SCRIPTS: &str = "script-src 'unsafe-inline'";
const LAB_SCRIPTS: &str = "script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/// `body` is the whole element, with its script.
fn shell(title: &str, lang: Lang, scripts: &str, more_css: &str, body: Html) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content={ (POLICY) "; " (scripts) };
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(assets::css())) (PreEscaped(more_css)) }
            }
            (body)
        }
    };
    page.into_string() + "\n"
}

/// A page that names a `lesson` of the course remembers its replies.
pub(crate) fn page(title: &str, lang: Lang, lesson: Option<&str>, content: Html) -> String {
    let body = html! { body data-lesson=[lesson] { (content) script type="module" { (PreEscaped(assets::script())) } } };
    shell(title, lang, PAGE_SCRIPTS, "", body)
}

pub(crate) fn without_script(title: &str, lang: Lang, content: Html) -> String {
    shell(
        title,
        lang,
        "script-src 'none'",
        "",
        html! { body { (content) } },
    )
}

pub(crate) fn brand(home: &str) -> Html {
    html! { a.brand href=(home) { (Icon::Block) span { "sudoku-trace" } } }
}

/// The bar across the top of the site's pages. `language` leads to this page in the other language.
pub(crate) fn masthead(lang: Lang, way_out: Html, links: Html, language: &str) -> Html {
    let other = lang.other();
    html! {
        header.masthead { div {
            (way_out)
            nav { (links) }
            a.language href=(language) lang=(other.code()) { (other.own_name()) }
        } }
    }
}

pub(crate) fn document(blocks: &[Block], title: &str, lang: Lang) -> String {
    page(
        title,
        lang,
        None,
        html! { main.prose { (Pen::new(lang).blocks(blocks)) } },
    )
}

/// `ending` says how the trace ends, if its last step does not.
pub(crate) fn trace(run: RecordedRun, title: &str, ending: Option<String>, lang: Lang) -> String {
    let content = html! { main.player { h1 { (title) } (run.html("step")) @if let Some(ending) = ending { p { (ending) } } } };
    page(title, lang, None, content)
}

/// `script` and `css` are what src/web/build has bundled. Until the engine runs, the page speaks both languages.
pub(crate) fn lab(script: &str, css: &str, lang: Lang) -> String {
    let both = |say: fn(Lang) -> String| html! { @for lang in [lang, lang.other()] { p lang=(lang.code()) { (say(lang)) } } };
    let body = html! {
        body {
            #failed.notice role="alert" hidden { (both(Lang::lab_failed)) p { code {} } }
            noscript { (both(Lang::lab_needs_script)) }
            #lab { #starting { (both(Lang::lab_starting)) } }
            script { (PreEscaped(script)) }
        }
    };
    shell(&lang.lab_name(), lang, LAB_SCRIPTS, css, body)
}
