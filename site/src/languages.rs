//! The language catalogs. All but the English one are fetched separately.

use parlor::words::Language;
use wasm_bindgen::prelude::*;

/// The tag of the language for this `Accept-Language` header, if its catalog has yet to be loaded.
#[wasm_bindgen]
pub fn missing_language(header: &str) -> Option<String> {
    let missing = Language::accepted(header).filter(|language| language.source().is_none());
    missing.map(|language| language.tag().into())
}

#[wasm_bindgen]
pub fn load_language(tag: &str, catalog: String) -> Result<(), JsError> {
    let language = Language::nearest(tag).ok_or_else(|| JsError::new("No such language."))?;
    language.load(catalog);
    Ok(())
}
