//! Everything proven so far, in a file that only grows, so that a run can be stopped at any moment.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlor_solver::Bounds;
use parlor_solver::internals::{decode, encode};

/// A book entry, then its worth.
const RECORD: usize = 16;

#[derive(Clone, Copy)]
pub struct Entry {
    pub bounds: Bounds,
    /// About how many nodes the entry saves.
    pub worth: u64,
}

pub struct Journal {
    pub entries: HashMap<u64, Entry>,
    file: File,
}

impl Journal {
    /// Opens the journal to add to it, and drops a last record that was cut short.
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::options()
            .create(true)
            .append(true)
            .open(path)
            .with_context(|| format!("cannot open {}", path.display()))?;
        let length = file.metadata()?.len();
        file.set_len(length - length % RECORD as u64)?;
        Ok(Self {
            entries: read(path)?,
            file,
        })
    }

    pub fn add(&mut self, key: u64, entry: Entry) -> Result<()> {
        merge(&mut self.entries, key, entry)?;
        Ok(self
            .file
            .write_all([encode(key, entry.bounds), entry.worth.to_le_bytes()].as_flattened())?)
    }
}

/// Reads a journal, even one that is being written.
pub fn read(path: &Path) -> Result<HashMap<u64, Entry>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|mut file| file.read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    let mut entries = HashMap::new();
    for &[entry, worth] in bytes.as_chunks::<8>().0.as_chunks::<2>().0 {
        let (key, bounds) = decode(entry);
        merge(
            &mut entries,
            key,
            Entry {
                bounds,
                worth: u64::from_le_bytes(worth),
            },
        )?;
    }
    Ok(entries)
}

fn merge(entries: &mut HashMap<u64, Entry>, key: u64, new: Entry) -> Result<()> {
    let Entry { bounds, worth } = entries.entry(key).or_insert(Entry { worth: 0, ..new });
    bounds.lower = bounds.lower.max(new.bounds.lower);
    bounds.upper = bounds.upper.min(new.bounds.upper);
    *worth += new.worth;
    ensure!(
        bounds.lower <= bounds.upper,
        "the journal contradicts itself on key {key}"
    );
    Ok(())
}
