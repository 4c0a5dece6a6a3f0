//! Headless Chromium and Firefox, by WebDriver.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

pub const RIGHT: &str = "\u{E014}";
pub const LEFT: &str = "\u{E012}";
pub const END: &str = "\u{E010}";
const CONTROL: &str = "\u{E009}";
pub const ENTER: &str = "\u{E007}";

/// The page has started, and has done all that it was asked to.
const AT_REST: &str = "html[data-ready]:not([data-busy])";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Make {
    Chromium,
    Firefox,
}

pub struct Browser {
    pub make: Make,
    driver: Child,
    agent: ureq::Agent,
    session: String,
}

pub fn file_url(path: &Path) -> String {
    format!("file://{}", path.display())
}

fn key_action(kind: &str, key: impl ToString) -> Value {
    json!({ "type": kind, "value": key.to_string() })
}

impl Make {
    /// The driver's command, and the words before its port in what it prints.
    fn driver(self) -> (Command, &'static str) {
        let (program, options, before_port): (_, &[&str], _) = match self {
            Self::Chromium => ("chromedriver", &["--port=0"], "successfully on port "),
            Self::Firefox => (
                "geckodriver",
                &["--port=0", "--websocket-port=0"],
                "Listening on 127.0.0.1:",
            ),
        };
        let mut command = Command::new(program);
        command
            .args(options)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        (command, before_port)
    }

    fn capabilities(self, language: &str) -> Value {
        let mut wanted = match self {
            Self::Chromium => {
                let mut flags = vec![
                    "--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-sync",
                ];
                flags.extend([
                    "--disable-background-networking",
                    "--disable-component-update",
                ]);
                // Chromium will not start as root with its sandbox on.
                let is_root = Command::new("id")
                    .arg("-u")
                    .output()
                    .is_ok_and(|id| id.stdout == b"0\n");
                flags.extend(is_root.then_some("--no-sandbox"));
                let options =
                    json!({ "args": flags, "prefs": { "intl.accept_languages": language } });
                json!({ "goog:chromeOptions": options, "goog:loggingPrefs": { "browser": "ALL" } })
            }
            Self::Firefox => {
                json!({ "moz:firefoxOptions": { "args": ["-headless"], "prefs": { "intl.accept_languages": language } } })
            }
        };
        wanted["timeouts"] = json!({ "implicit": 300_000, "script": 120_000 });
        wanted
    }
}

impl Browser {
    /// One of each make in turn, with a new profile.
    pub fn each(language: &str) -> impl Iterator<Item = Self> {
        [Make::Chromium, Make::Firefox]
            .into_iter()
            .map(move |make| Self::start(make, language))
    }

    pub fn start(make: Make, language: &str) -> Self {
        println!("in {make:?}");
        let (mut command, before_port) = make.driver();
        let mut driver = command
            .spawn()
            .unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let mut lines = BufReader::new(driver.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        let port = lines
            .find_map(|line| {
                line.split_once(before_port)
                    .map(|(_, port)| port.replace('.', ""))
            })
            .unwrap();
        std::thread::spawn(move || lines.count());
        let agent = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .build()
            .into();
        let mut browser = Self {
            make,
            driver,
            agent,
            session: format!("http://127.0.0.1:{port}/session"),
        };
        let session = browser.post(
            "",
            json!({ "capabilities": { "alwaysMatch": make.capabilities(language) } }),
        );
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser.post("/window/rect", json!({ "width": 1366, "height": 900 }));
        browser
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        let mut response = self
            .agent
            .post(format!("{}{path}", self.session))
            .send(body.to_string())
            .unwrap();
        let mut reply: Value =
            serde_json::from_str(&response.body_mut().read_to_string().unwrap()).unwrap();
        assert!(
            response.status().is_success(),
            "{path} {:.200}: {reply}",
            body.to_string()
        );
        reply["value"].take()
    }

    /// Sends one of Chromium's own commands.
    pub fn ask_chromium(&self, command: &str, parameters: Value) -> Value {
        self.post(
            "/goog/cdp/execute",
            json!({ "cmd": command, "params": parameters }),
        )
    }

    pub fn emulate(&self, command: &str, parameters: Value) {
        self.ask_chromium(&format!("Emulation.{command}"), parameters);
    }

    pub fn rest(&self) -> &Self {
        // A change of the address reaches the page in a later task.
        self.script("return new Promise(resolve => setTimeout(() => setTimeout(resolve)))");
        self.element(AT_REST);
        self
    }

    /// As a new page, even if only its `#` differs.
    pub fn open(&self, url: &str) -> &Self {
        self.post("/url", json!({ "url": "about:blank" }));
        self.post("/url", json!({ "url": url }));
        self.rest()
    }

    /// `refresh`, `back` or `forward`.
    pub fn navigate(&self, button: &str) -> &Self {
        self.post(&format!("/{button}"), json!({}));
        self.rest()
    }

    pub fn go(&self, address: &str) -> &Self {
        let changed = "new Promise(resolve => addEventListener('hashchange', () => resolve()))";
        self.script(&format!(
            "location.hash = {}; return {changed}",
            json!(address)
        ));
        self.rest()
    }

    pub fn address(&self) -> String {
        self.element("html:not([data-address-waits])");
        self.script("return location.hash").as_str().unwrap().into()
    }

    /// Waits for it.
    #[track_caller]
    pub fn element(&self, selector: &str) -> String {
        let found = self.post(
            "/element",
            json!({ "using": "css selector", "value": selector }),
        );
        format!(
            "/element/{}",
            found
                .as_object()
                .unwrap()
                .values()
                .next()
                .unwrap()
                .as_str()
                .unwrap()
        )
    }

    #[track_caller]
    pub fn click_and_go_on(&self, selector: &str) {
        // The driver would scroll it only to the edge, where the controls may cover it.
        let element = self.element(selector);
        self.script(&format!(
            "document.querySelector({}).scrollIntoView({{ block: 'center' }})",
            json!(selector)
        ));
        self.post(&(element + "/click"), json!({}));
    }

    #[track_caller]
    pub fn click(&self, selector: &str) -> &Self {
        self.click_and_go_on(selector);
        self.rest()
    }

    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) -> &Self {
        self.post(
            &(self.element(selector) + "/value"),
            json!({ "text": text }),
        );
        self.rest()
    }

    /// Presses them wherever the focus is.
    pub fn keys(&self, keys: &str) -> &Self {
        let press = |key: char| [key_action("keyDown", key), key_action("keyUp", key)];
        self.act(
            json!({ "type": "key", "id": "keys" }),
            keys.chars().flat_map(press).collect(),
        )
    }

    pub fn keys_with_control(&self, keys: &str) -> &Self {
        let keyboard = || json!({ "type": "key", "id": "keys" });
        self.act(keyboard(), vec![key_action("keyDown", CONTROL)]);
        self.keys(keys);
        self.act(keyboard(), vec![key_action("keyUp", CONTROL)])
    }

    /// The page is redrawn between the two clicks, as it is under a hand, however slow the machine.
    /// Chromium only.
    pub fn double_click(&self, selector: &str) -> &Self {
        self.element(selector);
        let centre = self.script(&format!(
            "const found = document.querySelector({});
            found.scrollIntoView({{ block: 'center' }});
            const box = found.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2]",
            json!(selector)
        ));
        for count in [1, 2] {
            for kind in ["mousePressed", "mouseReleased"] {
                let event = json!({ "type": kind, "x": centre[0], "y": centre[1], "button": "left", "clickCount": count });
                self.ask_chromium("Input.dispatchMouseEvent", event);
            }
            self.rest();
        }
        self
    }

    fn act(&self, mut device: Value, actions: Vec<Value>) -> &Self {
        device["actions"] = actions.into();
        self.post("/actions", json!({ "actions": [device] }));
        self.rest()
    }

    /// Opens `url` in a new tab, and gives the tab before it and that one.
    pub fn second_tab(&self, url: &str) -> (Value, Value) {
        let mut response = self
            .agent
            .get(format!("{}/window", self.session))
            .call()
            .unwrap();
        let body = response.body_mut().read_to_string().unwrap();
        let first = serde_json::from_str::<Value>(&body).unwrap()["value"].take();
        let second = self.post("/window/new", json!({ "type": "tab" }))["handle"].take();
        self.post("/window", json!({ "handle": second }));
        self.open(url);
        (first, second)
    }

    pub fn turn_to(&self, tab: &Value) -> &Self {
        self.post("/window", json!({ "handle": tab }));
        self.rest()
    }

    /// Waits until this JavaScript is true.
    #[track_caller]
    pub fn until(&self, condition: &str) -> &Self {
        self.script(&format!(
            "return new Promise(resolve => {{ const look = () => ({condition}) ? resolve() : setTimeout(look, 20); look(); }})"
        ));
        self
    }

    /// What a field holds.
    pub fn value(&self, selector: &str) -> Value {
        self.script(&format!(
            "return document.querySelector({}).value",
            json!(selector)
        ))
    }

    /// All of it is in the window, and nothing lies over its middle.
    #[track_caller]
    pub fn has_in_sight(&self, selector: &str) -> &Self {
        self.element(selector);
        let is_in_sight = self.script(&format!(
            "const found = document.querySelector({});
            const box = found.getBoundingClientRect();
            return box.top >= -1 && box.left >= 0 && box.bottom <= innerHeight + 1 && box.right <= innerWidth
                && found.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))",
            json!(selector)
        ));
        assert_eq!(is_in_sight, true, "{selector} is out of sight");
        self
    }

    #[track_caller]
    pub fn script(&self, script: &str) -> Value {
        self.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// Of every element that is on show, without what only a screen reader hears.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let script = format!(
            "return [...document.querySelectorAll({})].filter(found => found.checkVisibility()).map(found => {{
                const copy = found.cloneNode(true);
                copy.querySelectorAll('.spoken').forEach(spoken => spoken.remove());
                return copy.textContent;
            }})",
            json!(selector)
        );
        serde_json::from_value(self.script(&script)).unwrap()
    }

    #[track_caller]
    pub fn shows(&self, selector: &str, text: &str) -> &Self {
        let shown = self.texts(selector);
        assert!(
            shown.iter().any(|shown| shown.contains(text)),
            "no {text:?} in {selector}: {shown:?}"
        );
        self
    }

    /// The page has asked for nothing, and, where the driver can tell, has logged nothing.
    pub fn assert_quiet(&self) {
        if self.make == Make::Chromium {
            assert_eq!(
                self.post("/se/log", json!({ "type": "browser" })),
                json!([])
            );
        }
        let requests = "performance.getEntriesByType('resource').map(entry => entry.name)";
        assert_eq!(
            self.script(&format!(
                "return {requests}.filter(name => !/^(blob|data):/.test(name))"
            )),
            json!([])
        );
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = self.agent.delete(&self.session).call();
        _ = self.driver.kill().and_then(|()| self.driver.wait());
    }
}
