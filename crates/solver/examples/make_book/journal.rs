//! Everything proven so far, in a file that only grows, so that a run can be stopped at any moment.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlor_solver::internals::{Book, COMPILED_IN, and, evident, key, position};
use parlor_solver::{Bounds, Position, Size};

/// A key, the board's width and height, the two bounds, and the work.
const RECORD: usize = 16;

#[derive(Clone, Copy)]
pub struct Entry {
    pub bounds: Bounds,
    /// The nodes that it took; 0 if it comes from the book, which does not record that.
    pub work: u32,
}

/// All that is known of one board.
pub struct Proven {
    pub size: Size,
    entries: HashMap<u64, Entry>,
}

impl Proven {
    /// Reads the book and a journal, even one that is being written.
    pub fn read(path: &Path, size: Size) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut proven = Self {
            size,
            entries: HashMap::new(),
        };
        for (position, bounds) in Book::new(size, COMPILED_IN).entries() {
            proven.add(key(position), Entry { bounds, work: 0 })?;
        }
        for &[key, rest] in bytes.as_chunks::<8>().0.as_chunks().0 {
            let [width, height, lower, upper, work @ ..] = rest;
            if Size::new(width, height).context("this is not a journal")? == size {
                let bounds = Bounds {
                    lower: lower.cast_signed(),
                    upper: upper.cast_signed(),
                };
                let work = u32::from_le_bytes(work);
                proven.add(u64::from_le_bytes(key), Entry { bounds, work })?;
            }
        }
        Ok(proven)
    }

    pub fn bounds(&self, position: Position) -> Bounds {
        let evident = evident(position);
        let entry = self.entries.get(&key(position));
        entry.map_or(evident, |entry| and(evident, entry.bounds))
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = (Position, Entry)> {
        let entries = self.entries.iter();
        entries.map(|(&key, &entry)| (position(self.size, key), entry))
    }

    fn add(&mut self, key: u64, new: Entry) -> Result<()> {
        let entry = self.entries.entry(key).or_insert(Entry { work: 0, ..new });
        entry.bounds = and(entry.bounds, new.bounds);
        entry.work = entry.work.saturating_add(new.work);
        ensure!(
            entry.bounds.lower <= entry.bounds.upper,
            "two results contradict each other on key {key}"
        );
        Ok(())
    }
}

pub struct Journal {
    pub proven: Proven,
    file: File,
}

impl Journal {
    /// Opens the journal to add to it, and drops a last record that was cut short.
    pub fn open(path: &Path, size: Size) -> Result<Self> {
        let file = File::options()
            .create(true)
            .append(true)
            .open(path)
            .with_context(|| format!("cannot open {}", path.display()))?;
        let proven = Proven::read(path, size)?;
        let length = file.metadata()?.len();
        if length % RECORD as u64 != 0 {
            file.set_len(length - length % RECORD as u64)?;
        }
        Ok(Self { proven, file })
    }

    /// Records each position's bounds, and the nodes that they took.
    pub fn add(&mut self, results: impl Iterator<Item = (Position, Bounds, u64)>) -> Result<()> {
        let size = self.proven.size;
        let mut records = Vec::new();
        for (position, bounds, work) in results {
            let work = work.clamp(1, u32::MAX.into()) as u32;
            self.proven.add(key(position), Entry { bounds, work })?;
            records.extend(key(position).to_le_bytes());
            records.extend([size.width(), size.height()]);
            records.extend([bounds.lower, bounds.upper].map(i8::cast_unsigned));
            records.extend(work.to_le_bytes());
        }
        Ok(self.file.write_all(&records)?)
    }
}
