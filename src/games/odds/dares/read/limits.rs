//! The limits on a dare file, and the budget that enforces them while it is read.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

use super::error::DareFileError;

pub const MAX_BYTES: usize = 10 * 1024 * 1024;
pub const MAX_DARES: usize = 100_000;
pub const MAX_CHARACTERS: usize = 500;
/// A text with more bytes than this is too long, even after its markers are cut.
pub const MAX_RAW_BYTES: usize = 8 * MAX_CHARACTERS;
/// The most lines, rows or list items, whether or not they are dares.
pub const MAX_ENTRIES: usize = 250_000;
/// Blank lines do not count as entries, but still take time to read.
pub const MAX_LINES: usize = 1_000_000;
/// Columns past this many are not read.
pub const MAX_COLUMNS: usize = 64;

/// Counts a file's entries, and stops the work when there are too many or it is canceled.
pub struct Budget<'a> {
    entries: Cell<usize>,
    cancel: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(cancel: &'a AtomicBool) -> Self {
        Self {
            entries: Cell::new(0),
            cancel,
        }
    }

    pub fn add(&self, entries: usize) {
        self.entries.update(|count| count + entries);
    }

    pub fn spent(&self) -> usize {
        self.entries.get()
    }

    pub fn check(&self) -> Result<(), DareFileError> {
        if self.cancel.load(Ordering::Relaxed) {
            Err(DareFileError::CalledOff)
        } else if self.entries.get() > MAX_ENTRIES {
            Err(DareFileError::TooFull)
        } else {
            Ok(())
        }
    }

    pub fn spend(&self, entries: usize) -> Result<(), DareFileError> {
        self.add(entries);
        self.check()
    }

    /// A wide row is more work, so every four of its cells count as one entry.
    pub fn spend_on_row(&self, cells: &[String]) -> Result<(), DareFileError> {
        let filled = cells.iter().filter(|cell| !cell.is_empty());
        self.spend((filled.count() / 4).max(1))
    }
}
