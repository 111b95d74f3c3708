//! What `assemble.js` needs to build the site's files.

use parlor::html::{assets, front};
use wasm_bindgen::prelude::*;

/// The address of every style sheet, script and picture, each with the files under `src` that make it.
#[wasm_bindgen]
pub fn assets() -> js_sys::Map {
    let assets = js_sys::Map::new();
    for path in assets::paths() {
        let address = assets::url(&path);
        let files = if path == assets::STYLESHEET {
            assets::sheets()
        } else {
            vec![path]
        };
        let files = files.iter().map(|file| JsValue::from_str(file));
        assets.set(&address.into(), &js_sys::Array::from_iter(files));
    }
    assets
}

#[wasm_bindgen]
pub fn front_page(shell: &str, relays: Vec<String>) -> String {
    front::page(shell, &relays)
}

#[wasm_bindgen]
pub fn guest_page(shell: &str, relays: Vec<String>, services: Vec<String>) -> String {
    front::guest_page(shell, &relays, &services)
}

#[wasm_bindgen]
pub fn manifest(shell: &str) -> String {
    front::manifest(shell)
}
