//! Exported pages in headless Chromium. Ignored unless asked for, as it needs `chromedriver`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::export::{HOSTILE_CODE, HOSTILE_LESSON};
use crate::support::*;

const RIGHT: &str = "\u{E014}";
const LEFT: &str = "\u{E012}";
const END: &str = "\u{E010}";
const ENTER: &str = "\u{E007}";

struct Browser {
    driver: Child,
    agent: ureq::Agent,
    session: String,
}

impl Browser {
    fn start() -> Self {
        let mut driver =
            Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().expect("chromedriver");
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map(Result::unwrap);
        let port = lines
            .find_map(|line| line.split_once("successfully on port ").map(|(_, port)| port.replace('.', "")))
            .unwrap();
        std::thread::spawn(move || lines.count());
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let mut browser = Self { driver, agent, session: format!("http://127.0.0.1:{port}/session") };
        let mut flags = vec!["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"];
        flags.extend(["--disable-background-networking", "--disable-component-update"]);
        // Chromium will not start as root with its sandbox on.
        flags.extend(
            Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n").then_some("--no-sandbox"),
        );
        let wanted = json!({ "goog:chromeOptions": { "args": flags }, "goog:loggingPrefs": { "browser": "ALL" }, "timeouts": { "implicit": 20_000 } });
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let mut response = self.agent.post(format!("{}{path}", self.session)).send(body.to_string()).unwrap();
        let mut reply: Value = serde_json::from_str(&response.body_mut().read_to_string().unwrap()).unwrap();
        assert!(response.status().is_success(), "{path} {body}: {reply}");
        reply["value"].take()
    }

    fn open(&self, folder: &Folder, page: &str) {
        self.post("/url", json!({ "url": format!("file://{}", folder.path(page).display()) }));
        self.element("html[data-ready]");
    }

    fn element(&self, selector: &str) -> String {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        format!("/element/{}", found.as_object().unwrap().values().next().unwrap().as_str().unwrap())
    }

    fn click(&self, selector: &str) {
        self.post(&(self.element(selector) + "/click"), json!({}));
    }

    fn keys(&self, selector: &str, keys: &str) {
        self.post(&(self.element(selector) + "/value"), json!({ "text": keys }));
    }

    fn script(&self, script: &str) -> Value {
        self.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    fn text(&self, selector: &str) -> String {
        self.script(&format!("return document.querySelector('{selector}').innerText")).as_str().unwrap().into()
    }

    /// The board's cells with their marks, row by row.
    fn board(&self) -> Value {
        self.script("return [...document.querySelectorAll('.board tbody tr')].map(row => [...row.querySelectorAll('td')].map(cell => cell.firstChild.data).join(''))")
    }

    fn assert_quiet(&self) {
        assert_eq!(self.post("/se/log", json!({ "type": "browser" })), json!([]));
        assert_eq!(self.script("return performance.getEntriesByType('resource').length"), 0);
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = self.agent.delete(&self.session).call();
        _ = self.driver.kill().and_then(|()| self.driver.wait());
    }
}

fn terminal_board(step: u64) -> Value {
    let frame = run(&format!("play --at {step}")).ok();
    let rows = frame.lines().map(|line| line.split('│').collect::<Vec<_>>()).filter(|parts| parts.len() == 5);
    rows.map(|parts| parts[1..4].concat()).collect()
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_trace_page_steps_both_ways_and_marks_the_terminals_cells() {
    let (folder, browser) = (Folder::new(), Browser::start());
    folder.run("record -o t.jsonl").ends(0);
    folder.run("export --trace t.jsonl -o t.html").ends(0);
    browser.open(&folder, "t.html#step=28226");
    assert_eq!(browser.board(), terminal_board(28_226));
    browser.keys("#step", &RIGHT.repeat(5));
    browser.click("[data-go=next]");
    assert_eq!(browser.board(), terminal_board(28_232));
    assert!(browser.text(".sentence").ends_with("a duplicate."));
    browser.keys("#step", &LEFT.repeat(2));
    browser.click("[data-go=back]");
    assert_eq!(browser.board(), terminal_board(28_229));
    assert_eq!(browser.script("return document.querySelector('.controls a').hash"), "#step=28229");
    browser.click("[data-go=play]");
    browser.element(".controls a:not([href$='=28229'])");
    browser.keys("#step", END);
    assert!(browser.text(".status").starts_with("Step 35,277"));
    assert_eq!(browser.text("[data-go=play]"), "Play");
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_lesson_page_takes_answers_and_runs_nobody_elses_script() {
    let (folder, browser) =
        (Folder::new().with("mine.md", HOSTILE_LESSON).with("mine.c", HOSTILE_CODE), Browser::start());
    folder.run("export --lesson block-check -o lesson.html").ends(0);
    browser.open(&folder, "lesson.html");
    browser.keys(".question input", &format!("2 1{ENTER}"));
    assert!(
        browser.text(".feedback").starts_with("Not quite.") && browser.text(".feedback").contains("You swapped them")
    );
    assert_eq!(browser.script("return document.querySelectorAll('.feedback td.missed').length"), 9);
    browser.script("document.querySelector('.question input').value = '１　２'");
    browser.click(".question button");
    assert!(browser.text(".feedback").starts_with("Right."));
    browser.keys("#run1", &RIGHT.repeat(4));
    assert!(browser.text(".sentence").contains("<33>"));
    browser.assert_quiet();

    folder.run("export --lesson mine.md -o mine.html").ends(0);
    browser.open(&folder, "mine.html");
    browser.keys("#run1", &RIGHT.repeat(2));
    assert!(browser.text(".listing").contains("</script><img"));
    assert_eq!(browser.script("return [document.title === 'ran', document.images.length]"), json!([false, 0]));
    browser.assert_quiet();
}
