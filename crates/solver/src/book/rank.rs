//! Numbers the positions that have the same number of chips, with few numbers left unused.
//!
//! A position is its *shape*, the height of each column, and its *colors*: which chips are the
//! mover's, read column by column. Each is a choice of some places among others, and so has a number
//! in the combinatorial number system. A position shares its rank with its mirror image.

use super::MOST_CHIPS;
use crate::bitboard::indices;
use crate::{Position, Size};

/// The most places that are ever chosen: the mover's chips, or the breaks between nine columns.
const MOST_CHOSEN: usize = 8;
const PLACES: usize = MOST_CHIPS as usize + MOST_CHOSEN;

/// `CHOOSE[n][k]` is the number of ways to choose `k` places among `n`.
const CHOOSE: [[u32; MOST_CHOSEN + 1]; PLACES] = {
    let mut ways = [[0; MOST_CHOSEN + 1]; PLACES];
    let mut places = 0;
    while places < PLACES {
        ways[places][0] = 1;
        let mut chosen = 1;
        while places > 0 && chosen <= MOST_CHOSEN {
            ways[places][chosen] = ways[places - 1][chosen - 1] + ways[places - 1][chosen];
            chosen += 1;
        }
        places += 1;
    }
    ways
};

/// The position must have at most [`MOST_CHIPS`] chips.
pub fn rank(position: Position) -> u64 {
    // Choosing the image by its shape leaves whole shapes unused, which costs a book less than
    // leaving scattered colors unused.
    let Position {
        mover, occupied, ..
    } = std::cmp::min_by_key(position, position.mirrored(), |image| {
        (image.occupied, image.mover)
    });
    let stride = position.size.stride();
    let (mut breaks, mut colors, mut chips) = (0, 0, 0);
    for column in 0..u32::from(position.size.width()) {
        if column > 0 {
            breaks |= 1 << (chips + column - 1);
        }
        let height = (occupied >> (stride * column)).trailing_ones();
        colors |= (mover >> (stride * column) & ((1 << height) - 1)) << chips;
        chips += height;
    }
    number(breaks) * colorings(chips) + number(colors)
}

/// The position of `chips` chips that has `rank`, or its mirror image.
pub fn position(size: Size, chips: u32, rank: u64) -> Position {
    let last = usize::from(size.width()) - 1;
    let breaks = choice(rank / colorings(chips), last) | 1 << (chips as usize + last);
    let mut colors = choice(rank % colorings(chips), chips as usize / 2);
    let mut position = Position::empty(size);
    let mut start = 0;
    for (column, end) in (0..).zip(indices(breaks)) {
        let cells = (1 << (end - start)) - 1;
        position.occupied |= cells << (size.stride() * column);
        position.mover |= (colors & cells) << (size.stride() * column);
        colors >>= end - start;
        start = end + 1;
    }
    position
}

fn colorings(chips: u32) -> u64 {
    CHOOSE[chips as usize][chips as usize / 2].into()
}

/// The index of a set of places among all sets of the same size.
fn number(places: u64) -> u64 {
    let terms = indices(places).zip(1..);
    terms
        .map(|(place, nth)| u64::from(CHOOSE[place][nth]))
        .sum()
}

/// The set of `count` places that has `number`.
fn choice(mut number: u64, count: usize) -> u64 {
    let mut places = 0;
    for nth in (1..=count).rev() {
        let place = CHOOSE.partition_point(|ways| u64::from(ways[nth]) <= number) - 1;
        number -= u64::from(CHOOSE[place][nth]);
        places |= 1 << place;
    }
    places
}
