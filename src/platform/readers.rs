//! File readers whose code is large and seldom needed. The site has them in a second module, which
//! is fetched with the first upload.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A reader's settings and result pass between the site's modules as JSON. `games/readers.rs` lists
/// all the readers.
pub trait Reader: Serialize + DeserializeOwned {
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned;

    /// Call [`read_with`] instead, or the code ends up in the site's first module too.
    fn read(&self, file: &[u8]) -> Self::Output;

    /// The result for a file on which the second module crashes, as by running out of memory.
    fn crashed() -> Self::Output;
}

#[cfg(native)]
pub fn read_with<R: Reader>(reader: &R, file: &[u8]) -> R::Output {
    reader.read(file)
}

#[cfg(not(native))]
pub use in_a_browser::{read_with, set_readers};

#[cfg(not(native))]
mod in_a_browser {
    use std::cell::RefCell;

    use js_sys::{Function, Uint8Array};

    use super::Reader;

    thread_local! {
        static READERS: RefCell<Option<Function>> = const { RefCell::new(None) };
    }

    /// `read` is the second module's entry point. It takes a reader's name, its settings and a file.
    pub fn set_readers(read: Function) {
        READERS.set(Some(read));
    }

    pub fn read_with<R: Reader>(reader: &R, file: &[u8]) -> R::Output {
        let attempt = |read: &Option<Function>| {
            let read = read.as_ref()?;
            let settings = serde_json::to_string(reader).ok()?;
            let file = Uint8Array::from(file);
            let output = read.call3(read, &R::NAME.into(), &settings.into(), &file);
            serde_json::from_str(&output.ok()?.as_string()?).ok()
        };
        READERS.with_borrow(attempt).unwrap_or_else(R::crashed)
    }
}
