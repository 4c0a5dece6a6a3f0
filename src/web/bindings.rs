//! The lab as page/worker.ts calls it. Times are milliseconds.

use std::sync::Arc;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::browser_file::BrowserFile;
use super::lab::Lab;
use crate::input::{Content, Entry, Obstacle};

#[wasm_bindgen]
pub struct Engine {
    lab: Lab,
    files: Vec<Entry>,
    download: Vec<u8>,
}

fn time(milliseconds: f64) -> Duration {
    Duration::from_secs_f64(milliseconds / 1000.0)
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(startup: &str, now: f64) -> Result<Engine, JsError> {
        Ok(Self {
            lab: Lab::new(serde_json::from_str(startup)?, time(now)),
            files: Vec::new(),
            download: Vec::new(),
        })
    }

    pub fn request(&mut self, request: &str, now: f64) -> Result<(), JsError> {
        self.lab.request(serde_json::from_str(request)?, time(now));
        Ok(())
    }

    pub fn add_file(&mut self, path: Vec<String>, number: u32, size: f64) {
        let size = size as u64;
        let stored = Arc::new(BrowserFile { number, size });
        let content = Content::File { size, stored };
        self.files.push(Entry { path, content });
    }

    pub fn add_folder(&mut self, path: Vec<String>) {
        let content = Content::Folder;
        self.files.push(Entry { path, content });
    }

    pub fn add_unreadable(&mut self, path: Vec<String>) {
        let content = Content::Refused(Obstacle::Withheld);
        self.files.push(Entry { path, content });
    }

    pub fn open_files(&mut self, now: f64) {
        self.lab
            .open_files(std::mem::take(&mut self.files), time(now));
    }

    pub fn tick(&mut self, now: f64) {
        self.lab.tick(time(now));
    }

    pub fn wait(&mut self, now: f64) -> Option<f64> {
        self.lab
            .wait(time(now))
            .map(|wait| 1000.0 * wait.as_secs_f64())
    }

    pub fn update(&mut self) -> Result<String, JsError> {
        let mut update = self.lab.update();
        self.download = std::mem::take(&mut update.effects.bytes);
        Ok(serde_json::to_string(&update)?)
    }

    pub fn download(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.download)
    }
}
