//! Dare packs: the built-in ones, and reading other people's from the files they keep them in.

mod built_in;
mod export;
mod read;
mod shelf;
mod wording;

pub use built_in::{DEFAULT_PACKS, built_in};
pub use export::to_csv;
pub use read::{Column, MAX_BYTES, ReadError, Reading, read, read_file, read_one_a_line};
pub use shelf::{MAX_NAME, PackError, PackInfo, edit, find, gather, name_for, remove, save, shelf};
pub use wording::tidy;

/// A named list of dares.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pack {
    pub name: String,
    pub dares: Vec<String>,
    pub built_in: bool,
}

/// `1 dare`, or `1,200 dares`.
pub fn counted(dares: usize) -> String {
    parlor_rules::count(crate::phrases::grouped(dares as u64), "dare")
}
