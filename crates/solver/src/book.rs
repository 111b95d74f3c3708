//! The opening book of 7x6: bounds on the scores of the positions that cost most to search.
//!
//! It is a sorted list of little-endian words, each a key above two bounds. A position that is
//! missing is simply searched, so a book of any size is right. The `make_book` example writes it.

use crate::Bounds;

/// No position in the book has more chips.
pub const MOST_CHIPS: u32 = 16;

/// More than any score on 7x6.
const BEYOND: i8 = 22;

/// The [`checksum`] of `data/book.bin`.
const CHECKSUM: u64 = 0x662b_7f4b_d008_e5e4;

/// The bytes given to [`Solver::load_book`](crate::Solver::load_book) are not this version's book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the opening book is damaged, or belongs to another version")]
#[non_exhaustive]
pub struct BookError;

#[derive(Clone, Copy)]
pub struct Book<'a>(&'a [[u8; 8]]);

impl<'a> Book<'a> {
    pub const NONE: Self = Self(&[]);

    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    pub fn compiled_in() -> Self {
        #[cfg(not(target_family = "wasm"))]
        static BYTES: &[u8] = include_bytes!("../data/book.bin");
        #[cfg(target_family = "wasm")]
        static BYTES: &[u8] = &[];
        Self::new(BYTES)
    }

    /// A wrong entry would be believed, so only the very book that this version ships will do.
    pub fn check(bytes: &[u8]) -> Result<(), BookError> {
        (checksum(bytes) == CHECKSUM).then_some(()).ok_or(BookError)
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

pub fn checksum(bytes: &[u8]) -> u64 {
    bytes.as_chunks().0.iter().fold(0, |sum: u64, &word| {
        (sum.rotate_left(23) ^ u64::from_le_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

pub fn encode(key: u64, bounds: Bounds) -> [u8; 8] {
    let from_end = |bound: i8| (BEYOND + bound.max(-BEYOND)) as u64;
    (key << 12 | from_end(bounds.lower) << 6 | from_end(-bounds.upper)).to_le_bytes()
}

pub fn decode(entry: [u8; 8]) -> (u64, Bounds) {
    let word = u64::from_le_bytes(entry);
    let bounds = Bounds {
        lower: (word >> 6 & 63) as i8 - BEYOND,
        upper: BEYOND - (word & 63) as i8,
    };
    (word >> 12, bounds)
}
