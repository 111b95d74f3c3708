//! Writes a part of the books, as [`Book`](super::Book) reads it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::layer::{BLOCK, BlockStart, Heading};
use super::rank::rank;
use crate::{Bounds, Position};

/// The bounds of an entry, as a palette holds them.
type Pair = [u8; 2];

/// The positions may be of any sizes and in any order, but no two may be the same or mirror images.
///
/// # Panics
///
/// If two positions are the same or mirror images, or if a layer would take more than 8 MB.
pub fn part(entries: impl IntoIterator<Item = (Position, Bounds)>) -> Vec<u8> {
    let mut layers = BTreeMap::<_, Vec<_>>::new();
    for (position, bounds) in entries {
        let size = position.size();
        let name = [size.width(), size.height(), position.chips() as u8];
        let pair = [bounds.lower, bounds.upper].map(i8::cast_unsigned);
        layers.entry(name).or_default().push((rank(position), pair));
    }
    let mut headings = vec![u8::try_from(layers.len()).expect("a part has at most 255 layers")];
    let mut bodies = Vec::new();
    for ([width, height, chips], mut entries) in layers {
        entries.sort_unstable();
        assert!(entries.is_sorted_by(|one, next| one.0 < next.0));
        let palette = palette(&entries);
        let body = layer(&entries, &palette);
        let heading = Heading {
            width,
            height,
            chips,
            palette: palette.len() as u16,
            entries: entries.len() as u32,
            length: body.len() as u32,
        };
        headings.extend(heading.to_bytes());
        bodies.extend(body);
    }
    [headings, bodies].concat()
}

fn palette(entries: &[(u64, Pair)]) -> Vec<Pair> {
    let mut counts = BTreeMap::<_, u32>::new();
    for &(_, pair) in entries {
        *counts.entry(pair).or_default() += 1;
    }
    let mut palette: Vec<_> = counts.keys().copied().collect();
    palette.sort_by_key(|pair| Reverse(counts[pair]));
    palette
}

fn layer(entries: &[(u64, Pair)], palette: &[Pair]) -> Vec<u8> {
    let place_of: BTreeMap<_, u64> = palette.iter().zip(0..).collect();
    let mut starts = Vec::new();
    let mut blocks = Vec::new();
    for block in entries.chunks(BLOCK) {
        let later_skips = block.windows(2).map(|pair| pair[1].0 - pair[0].0 - 1);
        let skips: Vec<_> = std::iter::once(0).chain(later_skips).collect();
        let places: Vec<_> = block.iter().map(|(_, pair)| place_of[pair]).collect();
        let start = BlockStart {
            rank: block[0].0,
            offset: blocks.len(),
            skip_order: best_order(&skips, BlockStart::SKIP_ORDERS),
            palette_order: best_order(&places, BlockStart::PALETTE_ORDERS),
        };
        assert!(start.offset < BlockStart::OFFSETS);
        starts.extend(start.to_bytes());

        let mut bits = Vec::new();
        for (skip, place) in skips.into_iter().zip(places) {
            push_code(&mut bits, skip, start.skip_order);
            push_code(&mut bits, place, start.palette_order);
        }
        let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
        blocks.extend(bits.chunks(8).map(byte));
    }
    [palette.as_flattened(), &starts, &blocks, &[0; 8]].concat()
}

/// The order under `orders` whose codes for `numbers` are shortest.
fn best_order(numbers: &[u64], orders: u32) -> u32 {
    let bits = |&order: &u32| -> u32 {
        let bits = |number: &u64| 2 * (number + (1 << order)).ilog2() + 1 - order;
        numbers.iter().map(bits).sum()
    };
    (0..orders).min_by_key(bits).unwrap_or(0)
}

fn push_code(bits: &mut Vec<bool>, number: u64, order: u32) {
    let raised = number + (1 << order);
    let length = raised.ilog2();
    bits.extend((order..length).map(|_| false));
    bits.push(true);
    bits.extend((0..length).map(|bit| raised >> bit & 1 == 1));
}
