//! The tables of each size of board. Keys of different sizes may be equal, so they cannot share.

use std::sync::{Arc, Mutex, PoisonError};

use crate::table::{FEWEST_BYTES, Table};
use crate::{Options, Size};

/// For each thread: half of a typical second-level cache.
const SCRATCH_BYTES: usize = 512 << 10;
/// How many sizes besides 7x6 are remembered.
const OTHER_SIZES: usize = 2;

pub struct BoardTables {
    size: Size,
    pub main: Table,
    pub scratch: Table,
}

/// The most recently used comes last.
#[derive(Default)]
pub struct Tables(Mutex<Vec<Arc<BoardTables>>>);

impl Tables {
    /// Returns the tables for `size`, allocating them if needed. That may drop the least recently
    /// used size.
    pub fn for_size(&self, size: Size, options: Options) -> Arc<BoardTables> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let tables = match all.iter().position(|tables| tables.size == size) {
            Some(index) => all.remove(index),
            None => {
                let is_other = |tables: &Arc<BoardTables>| tables.size != Size::STANDARD;
                let others = all.iter().filter(|tables| is_other(tables)).count();
                if size != Size::STANDARD
                    && others == OTHER_SIZES
                    && let Some(oldest) = all.iter().position(is_other)
                {
                    all.remove(oldest);
                }
                let bytes = options.table_mb << 20;
                let scratch = (SCRATCH_BYTES * options.threads)
                    .min(bytes / 8)
                    .max(FEWEST_BYTES);
                Arc::new(BoardTables {
                    size,
                    main: Table::at_most(bytes - scratch),
                    scratch: Table::at_most(scratch),
                })
            }
        };
        all.push(Arc::clone(&tables));
        tables
    }
}
