//! The opening books: bounds on the scores of the positions that cost most to search.
//!
//! A position that is missing is simply searched, so a book of any size gives correct results. The
//! books are read in place, with nothing to unpack. The `make_book` example writes them.
//!
//! They come in two *parts*, so that a page can fetch the first moves first. A part is a byte that
//! counts its [layers](Layer), a [`Heading`] for each, and then the layers themselves.

mod layer;
mod rank;
#[cfg(any(test, feature = "unstable-internals"))]
pub mod write;

use crate::{Bounds, Position, Size};
use layer::{Heading, Layer};

/// No position in a book has more chips.
pub const MOST_CHIPS: u32 = 16;

/// `data/book.bin` and `data/deep-book.bin`. A part that is not there is empty.
pub type Parts<'a> = [&'a [u8]; PARTS];
pub const PARTS: usize = 2;

#[cfg(not(target_family = "wasm"))]
pub static COMPILED_IN: Parts<'static> = [
    include_bytes!("../../data/book.bin"),
    include_bytes!("../../data/deep-book.bin"),
];
#[cfg(target_family = "wasm")]
pub static COMPILED_IN: Parts<'static> = [&[]; PARTS];

/// The [`checksum`] of each part.
const CHECKSUMS: &[u8; 8 * PARTS] = include_bytes!("../../data/book-checksums.bin");

/// The bytes given to [`Solver::load_book`](crate::Solver::load_book) are not this version's book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the opening book is damaged, or belongs to another version")]
#[non_exhaustive]
pub struct BookError;

/// The book of one size of board.
#[derive(Clone, Copy)]
pub struct Book<'a> {
    size: Size,
    /// By the number of chips.
    layers: [Option<Layer<'a>>; MOST_CHIPS as usize + 1],
}

impl<'a> Book<'a> {
    /// What `parts` hold for boards of `size`.
    pub fn new(size: Size, parts: Parts<'a>) -> Self {
        let mut layers = [None; _];
        for (&count, rest) in parts.into_iter().filter_map(<[u8]>::split_first) {
            let (headings, mut rest) = rest.split_at(usize::from(count) * Heading::BYTES);
            for heading in headings.as_chunks().0.iter().map(Heading::read) {
                let (bytes, others) = rest.split_at(heading.length as usize);
                rest = others;
                if [heading.width, heading.height] == [size.width(), size.height()] {
                    layers[usize::from(heading.chips)] = Some(Layer::new(heading, bytes));
                }
            }
        }
        Self { size, layers }
    }

    /// Whether it is worth looking for a position of `chips` chips.
    #[inline(always)]
    pub fn reaches(&self, chips: u32) -> bool {
        matches!(self.layers.get(chips as usize), Some(Some(_)))
    }

    /// The bounds for a position on this book's board. If it has no entry, they are wider than any
    /// score.
    pub fn get(&self, position: Position) -> Bounds {
        let Some(Some(layer)) = self.layers.get(position.chips() as usize) else {
            return Bounds::ANY;
        };
        layer.get(rank::rank(position)).unwrap_or(Bounds::ANY)
    }

    /// Every entry, from the fewest chips up.
    pub fn entries(&self) -> impl Iterator<Item = (Position, Bounds)> {
        let layers = (0..).zip(self.layers);
        layers.flat_map(move |(chips, layer)| {
            let entries = layer.into_iter().flat_map(Layer::entries);
            entries.map(move |(rank, bounds)| (rank::position(self.size, chips, rank), bounds))
        })
    }
}

/// Finds which part `bytes` are. The search would trust a wrong entry, so only the exact parts that
/// this version ships are accepted.
pub fn identify(bytes: &[u8]) -> Result<usize, BookError> {
    let sum = checksum(bytes);
    let mut known = CHECKSUMS.as_chunks().0.iter();
    known.position(|&known| known == sum).ok_or(BookError)
}

pub fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mix =
        |sum: u64, word: u64| (sum.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    let all = words.chain(rest.iter().map(|&byte| byte.into()));
    all.fold(bytes.len() as u64, mix).to_le_bytes()
}
