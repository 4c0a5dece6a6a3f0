//! The lab as page/worker.ts calls it. Times are milliseconds.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::dropped::bytes_wanted;
use super::lab::Lab;
use super::protocol::Dropped;

#[wasm_bindgen]
pub struct Engine {
    lab: Lab,
    files: Vec<Dropped>,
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

    pub fn bytes_wanted(&self, name: &str, is_alone: bool) -> usize {
        bytes_wanted(name, is_alone)
    }

    pub fn add_file(&mut self, name: String, bytes: Option<Vec<u8>>, is_cut: bool) {
        self.files.push(Dropped {
            name,
            bytes,
            is_cut,
        });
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
