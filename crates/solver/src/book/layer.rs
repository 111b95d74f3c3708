//! The entries of one book that have the same number of chips, in the order of their ranks.
//!
//! A layer has three sections: a *palette* of the bounds that occur in it, the most common first; a
//! [`BlockStart`] for every [`BLOCK`] entries; and the blocks. In a block each entry is two
//! exponential Golomb codes: how many ranks were skipped to reach it, and its place in the palette.
//! Numbers are little-endian.

use crate::Bounds;

/// The entries in a block. A lookup decodes half a block on average, and each block's start takes
/// eight bytes.
pub const BLOCK: usize = 64;

/// The header that a part has for each of its layers.
#[derive(Clone, Copy)]
pub struct Heading {
    pub width: u8,
    pub height: u8,
    pub chips: u8,
    pub palette: u16,
    pub entries: u32,
    /// The length of the whole layer, in bytes.
    pub length: u32,
}

impl Heading {
    pub const BYTES: usize = 13;

    pub fn read(bytes: &[u8; Self::BYTES]) -> Self {
        fn at<const N: usize>(bytes: &[u8], start: usize) -> [u8; N] {
            std::array::from_fn(|index| bytes[start + index])
        }
        Self {
            width: bytes[0],
            height: bytes[1],
            chips: bytes[2],
            palette: u16::from_le_bytes(at(bytes, 3)),
            entries: u32::from_le_bytes(at(bytes, 5)),
            length: u32::from_le_bytes(at(bytes, 9)),
        }
    }

    pub fn to_bytes(self) -> Vec<u8> {
        [
            &[self.width, self.height, self.chips][..],
            &self.palette.to_le_bytes(),
            &self.entries.to_le_bytes(),
            &self.length.to_le_bytes(),
        ]
        .concat()
    }
}

/// One word: from the top, 35 bits of rank, 23 of offset, and the two orders in 4 and 2.
#[derive(Clone, Copy)]
pub struct BlockStart {
    /// The rank of the block's first entry.
    pub rank: u64,
    /// In bytes, from the first block.
    pub offset: usize,
    /// The order of the code for skipped ranks: how many low bits it always spells out.
    pub skip_order: u32,
    /// The order of the code for places in the palette.
    pub palette_order: u32,
}

impl BlockStart {
    pub const OFFSETS: usize = 1 << 23;
    pub const SKIP_ORDERS: u32 = 16;
    pub const PALETTE_ORDERS: u32 = 4;

    fn read(bytes: [u8; 8]) -> Self {
        let word = u64::from_le_bytes(bytes);
        Self {
            rank: word >> 29,
            offset: (word >> 6) as usize % Self::OFFSETS,
            skip_order: (word >> 2) as u32 % Self::SKIP_ORDERS,
            palette_order: word as u32 % Self::PALETTE_ORDERS,
        }
    }

    pub fn to_bytes(self) -> [u8; 8] {
        let orders = u64::from(self.skip_order << 2 | self.palette_order);
        (self.rank << 29 | (self.offset as u64) << 6 | orders).to_le_bytes()
    }
}

#[derive(Clone, Copy)]
pub struct Layer<'a> {
    entries: usize,
    palette: &'a [[u8; 2]],
    starts: &'a [[u8; 8]],
    /// With eight spare bytes at the end, so that a whole word can be read anywhere.
    blocks: &'a [u8],
}

impl<'a> Layer<'a> {
    pub fn new(heading: Heading, bytes: &'a [u8]) -> Self {
        let entries = heading.entries as usize;
        let (palette, rest) = bytes.split_at(2 * usize::from(heading.palette));
        let (starts, blocks) = rest.split_at(8 * entries.div_ceil(BLOCK));
        Self {
            entries,
            palette: palette.as_chunks().0,
            starts: starts.as_chunks().0,
            blocks,
        }
    }

    pub fn get(&self, rank: u64) -> Option<Bounds> {
        let after = self
            .starts
            .partition_point(|&start| BlockStart::read(start).rank <= rank);
        let mut block = self.block(after.checked_sub(1)?);
        let (found, place) = block.find(|&(found, _)| found >= rank)?;
        (found == rank).then(|| self.bounds(place))
    }

    /// Every entry's rank and bounds.
    pub fn entries(self) -> impl Iterator<Item = (u64, Bounds)> {
        let entries = (0..self.starts.len()).flat_map(move |index| self.block(index));
        entries.map(move |(rank, place)| (rank, self.bounds(place)))
    }

    /// Each entry's rank, and its place in the palette.
    fn block(self, index: usize) -> impl Iterator<Item = (u64, u64)> {
        let start = BlockStart::read(self.starts[index]);
        let mut bits = Bits {
            bytes: self.blocks,
            next: 8 * start.offset,
        };
        let mut next_rank = start.rank;
        (0..BLOCK.min(self.entries - index * BLOCK)).map(move |_| {
            let rank = next_rank + bits.code(start.skip_order);
            next_rank = rank + 1;
            (rank, bits.code(start.palette_order))
        })
    }

    fn bounds(&self, place: u64) -> Bounds {
        let [lower, upper] = self.palette[place as usize].map(u8::cast_signed);
        Bounds { lower, upper }
    }
}

/// Bits are read from the lowest of each byte.
struct Bits<'a> {
    bytes: &'a [u8],
    next: usize,
}

impl Bits<'_> {
    /// A number `n` is written as `n + 2^order`: a 0 for each bit that this has beyond `order + 1`,
    /// its top bit, and then its other bits.
    #[inline(always)]
    fn code(&mut self, order: u32) -> u64 {
        let mut word = self.word();
        let zeros = word.trailing_zeros();
        let length = zeros + order;
        self.next += zeros as usize + 1;
        word = if zeros + length < 57 {
            word >> (zeros + 1)
        } else {
            self.word()
        };
        self.next += length as usize;
        (1 << length | word & ((1 << length) - 1)) - (1 << order)
    }

    /// At least the next 57 bits.
    #[inline(always)]
    fn word(&self) -> u64 {
        let bytes = self.bytes[self.next / 8..].first_chunk();
        u64::from_le_bytes(*bytes.expect("a layer ends with a spare word")) >> (self.next % 8)
    }
}
