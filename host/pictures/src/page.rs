//! The entry of the module that `pictures-worker.js` runs.

use wasm_bindgen::prelude::*;

use crate::artwork::{Artwork, Part};
use crate::reading;

/// What the player has chosen.
#[wasm_bindgen]
#[derive(Default)]
pub struct Given(Artwork);

#[wasm_bindgen(getter_with_clone)]
pub struct Made {
    pub name: String,
    pub zip: Vec<u8>,
}

#[wasm_bindgen]
impl Given {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Given {
        Given::default()
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.0.insert(name, bytes);
    }

    /// Throws a refusal, as JSON.
    pub fn read(self, part: &str, label: &str) -> Result<Vec<Made>, String> {
        let part = Part::read(part).expect("the page names one of the three");
        match reading::read(part, label, self.0) {
            Ok(made) => Ok(Vec::from_iter(made.into_iter().map(|(name, zip)| Made {
                name: name.to_string(),
                zip,
            }))),
            Err(refusal) => Err(serde_json::to_string(&refusal).expect("these are plain values")),
        }
    }
}
