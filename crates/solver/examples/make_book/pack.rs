//! Chooses the entries that fit in the book.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use parlor_solver::Size;
use parlor_solver::internals::{MOST_CHIPS, checksum, encode, evident, key, position};

use crate::journal::{self, Entry};

/// Four million bytes.
const MOST_ENTRIES: usize = 500_000;

pub fn pack(journal: &Path, book: &Path) -> Result<()> {
    let all = journal::read(journal)?;
    let mut chosen: Vec<_> = all.iter().map(|(&key, &entry)| (key, entry)).collect();
    chosen.sort_by_cached_key(|&(key, entry)| (Reverse(rank(key, entry, &all)), key));
    chosen.truncate(MOST_ENTRIES);
    chosen.sort_by_key(|&(key, _)| key);

    let bytes: Vec<_> = chosen
        .iter()
        .flat_map(|&(key, entry)| encode(key, entry.bounds))
        .collect();
    fs::write(book, &bytes)?;
    let exact = chosen
        .iter()
        .filter(|(_, entry)| entry.bounds.exact().is_some())
        .count();
    writeln!(
        io::stderr(),
        "{} of {} entries, {exact} of them exact; set CHECKSUM in src/book.rs to {:#x}",
        chosen.len(),
        all.len(),
        checksum(&bytes)
    )?;
    Ok(())
}

/// An exact score answers any question. A lower bound adds little if the move that proves it is
/// worth about as much, and so is likely to be in the book too.
fn rank(name: u64, entry: Entry, all: &HashMap<u64, Entry>) -> u64 {
    let parent = position(Size::STANDARD, name);
    let mut children = parent
        .playable_columns()
        .filter_map(|column| all.get(&key(parent.play(column).ok()?)));
    let is_proof =
        |child: &Entry| -child.bounds.upper >= entry.bounds.lower && 2 * child.worth > entry.worth;
    // Each further chip makes a position about half as likely to be met.
    let worth = entry.worth << MOST_CHIPS.saturating_sub(parent.chips());
    if entry.bounds.exact().is_some() {
        4 * worth
    } else if entry.bounds.upper >= evident(parent).upper && children.any(is_proof) {
        worth / 3
    } else {
        worth
    }
}
