//! Dare packs: the built-in ones, and reading other people's from the files they keep them in.

mod built_in;
mod read;

pub use built_in::built_in;
pub use read::{ReadError, Reading, read, read_file};

/// A named list of dares.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pack {
    pub name: String,
    pub dares: Vec<String>,
}
