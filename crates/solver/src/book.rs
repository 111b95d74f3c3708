//! The opening book: bounds on the scores of the positions that cost most to search.
//!
//! It is a sorted list of little-endian words, each a key above two bounds. A position that is
//! missing is simply searched, so a book of any size is right. The `make_book` example writes it.

use crate::Bounds;

/// No position in the book has more chips.
pub const MOST_CHIPS: u32 = 16;

#[derive(Clone, Copy)]
pub struct Book(&'static [[u8; 8]]);

impl Book {
    pub const NONE: Self = Self(&[]);

    pub fn compiled_in() -> Self {
        static BYTES: &[u8] = include_bytes!("../data/book.bin");
        Self(BYTES.as_chunks().0)
    }

    /// Whether it is worth looking for a position of `chips` chips.
    #[inline(always)]
    pub fn reaches(self, chips: u32) -> bool {
        chips <= MOST_CHIPS && !self.0.is_empty()
    }

    pub fn get(self, key: u64) -> Bounds {
        let found = self.0.binary_search_by_key(&key, |&entry| decode(entry).0);
        found.map_or(Bounds::ANY, |index| decode(self.0[index]).1)
    }

    /// Every entry's key and bounds, in order.
    #[cfg(test)]
    pub fn entries(self) -> impl Iterator<Item = (u64, Bounds)> {
        self.0.iter().copied().map(decode)
    }
}

pub fn encode(key: u64, bounds: Bounds) -> [u8; 8] {
    (key << 12 | bounds.to_bits()).to_le_bytes()
}

pub fn decode(entry: [u8; 8]) -> (u64, Bounds) {
    let word = u64::from_le_bytes(entry);
    (word >> 12, Bounds::from_bits(word))
}
