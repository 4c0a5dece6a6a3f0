//! The site on a local server, which notes what it is asked for.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use tiny_http::{Header, Response};

pub struct Server {
    pub url: String,
    asked: Arc<Mutex<Vec<String>>>,
}

impl Server {
    pub fn of(folder: PathBuf) -> Self {
        let server = tiny_http::Server::http("127.0.0.1:0").unwrap();
        let (url, asked) = (
            format!("http://{}", server.server_addr()),
            Arc::new(Mutex::new(Vec::new())),
        );
        let log = Arc::clone(&asked);
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                log.lock().unwrap().push(request.url().to_owned());
                let page = std::fs::read(folder.join(&request.url()[1..])).unwrap_or_default();
                _ = request.respond(
                    Response::from_data(page)
                        .with_header(Header::from_bytes("Content-Type", "text/html").unwrap()),
                );
            }
        });
        Self { url, asked }
    }

    /// Each path once.
    pub fn asked(&self) -> std::collections::BTreeSet<String> {
        self.asked.lock().unwrap().iter().cloned().collect()
    }
}
