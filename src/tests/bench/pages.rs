//! Exported pages, and the lab beside the command.

use std::fs;
use std::path::Path;

use crate::measure::{interleaved, median, once, report};
use crate::webdriver::{Browser, file_url};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

/// Both draw every frame; the page also packs them.
pub fn export(folder: &Path) {
    once(
        folder,
        "sudoku-trace record --size 16 --seed 1 --to 100000",
        "steps.jsonl",
    );
    let [text, page] = interleaved(
        folder,
        3,
        [
            "sudoku-trace replay steps.jsonl --to 100000",
            "sudoku-trace export --trace steps.jsonl -o steps.html",
        ],
    );
    let ratio = page.seconds / text.seconds;
    let result = format!(
        "{ratio:.2} of printing them ({:.1} s, {:.1} s), {:.0} MB",
        page.seconds, text.seconds, page.megabytes
    );
    report("export, 100,000 steps", result, "1", ratio <= 1.0);
}

/// Seconds from `action` in the page until it shows `text` and is at rest.
fn time_in_page(browser: &Browser, action: &str, text: &str) -> f64 {
    let script = format!(
        "const started = performance.now();
        {action};
        return new Promise(resolve => setInterval(() => {{
            const isDone = !('busy' in document.documentElement.dataset) && lab.textContent.includes('{text}');
            if (isDone) resolve((performance.now() - started) / 1000);
        }}, 10))"
    );
    browser.script(&script).as_f64().unwrap()
}

pub fn lab(folder: &Path) {
    let page = Path::new(PROJECT).join("target/site/lab.html");
    if !page.is_file() {
        return println!("       the lab is not measured: first run src/web/build target/site");
    }
    once(folder, &format!("gzip -c {}", page.display()), "lab.gz");
    let megabytes = fs::metadata(folder.join("lab.gz")).unwrap().len() as f64 / 1e6;
    report(
        "lab.html",
        format!("{megabytes:.2} MB gzipped"),
        "1.6 MB",
        megabytes < 1.6,
    );

    let (page, program) = (
        file_url(&page),
        format!("{PROJECT}/src/tests/samples/programs/long-run.cpp"),
    );
    for browser in Browser::each("en") {
        let compare = |work: &str, command: &str, in_page: &dyn Fn() -> f64| {
            let (native, ours): (Vec<f64>, Vec<f64>) = (0..3)
                .map(|_| (once(folder, command, "0.out").seconds, in_page()))
                .unzip();
            let (native, ours) = (median(native), median(ours));
            let result = format!(
                "{:.2}x the command ({ours:.2} s, {native:.2} s)",
                ours / native
            );
            report(
                &format!("the lab in {:?}, {work}", browser.make),
                result,
                "3x",
                ours / native <= 3.0,
            );
        };
        compare(
            "step 5,000,000,000",
            "sudoku-trace play --size 16 --seed 21 --at 5000000000",
            &|| {
                let action = "location.hash = 'play&size=16&seed=21&at=5000000000'";
                time_in_page(browser.open(&page), action, "Step 5,000,000,000")
            },
        );
        compare(
            "long-run.cpp",
            &format!("sudoku-trace run {program}"),
            &|| {
                browser.open(&page).fill("input[type=file]", &program);
                time_in_page(
                    &browser,
                    "document.querySelector('[data-press=run]').click()",
                    "The program ended",
                )
            },
        );
    }
}
