//! A program's data, and moving through it like a debugger.

use super::webdriver::*;
use super::{choose, lab};
use crate::support::*;

#[test]
#[ignore = "needs browsers and the site"]
fn a_line_a_value_and_a_call_are_clicked_and_back_returns() {
    for browser in Browser::each("en") {
        browser.open(&lab("homework"));
        choose(&browser, &[sample("searches/queens-in-rows.c")]).click("[data-press=step]");
        browser
            .click("[data-go=breakpoint][value='12']")
            .click("[data-go=play]");
        browser.shows(".sentence", "col[3] is now 0.");
        let asked = browser.texts(".status");

        browser.click("[aria-label=col] td:nth-child(3) button");
        browser
            .shows(".sentence", "col[2] is now 1.")
            .shows(".message", "The last write of col[2]");
        assert_eq!(browser.navigate("back").texts(".status"), asked);

        browser
            .click("[data-go=variables][value='2']")
            .shows(".worked", "place(0), which waits");
        browser
            .click("[data-go=hide][value=up]")
            .shows(".others", "up");
        assert!(
            browser.address().contains("&hide=up&break=12&"),
            "{}",
            browser.address()
        );
        browser
            .keys("U")
            .shows(".sentence", "Call place(0).")
            .assert_quiet();
    }
}

#[test]
#[ignore = "needs browsers and the site"]
fn an_exported_page_draws_the_data_and_steps_over_and_out() {
    let source = std::fs::read(sample("searches/permutations.c")).unwrap();
    let folder = Folder::new().with("p.c", source);
    folder
        .run("export --program p.c --at line=11 -o page.html")
        .ends(0);
    for browser in Browser::each("en") {
        browser
            .open(&file_url(&folder.path("page.html")))
            .shows(".sheet", "in main()");
        browser
            .click("[data-go=over][value=later]")
            .shows(".listing mark", "12");
        browser.keys("O").shows(".status", "Step 11");
        browser
            .keys(RIGHT)
            .keys("U")
            .shows(".status", "Step 11")
            .assert_quiet();
    }
}
