//! Dare packs: the built-in ones, and those that people import from their own files.

mod built_in;
mod export;
mod pack;
mod read;
mod shelf;
mod wording;

pub use built_in::{DEFAULT_PACKS, built_in, localized_dare};
pub use export::to_csv;
pub use pack::{Pack, counted, title};
pub use read::{
    ALL_LISTS, Ambiguity, Checks, Choices, Column, DareFileError, Header, MAX_BYTES,
    MAX_CHARACTERS, Reading, Reason, ResolvedChoices, Row, Section, Separator, WHOLE_LINES,
    Workbook, read, typed_dares,
};
#[cfg(native)]
pub use read::{read_file, unreadable};
pub use shelf::{
    MAX_NAME, PackError, PackInfo, deck, edit, find, gather, name_for, remove, save, shelf, shown,
};
