//! All that can be said of a position's seven children without searching them.
//!
//! Each loop here runs over eight lanes and has no branch, so the compiler turns it into vector
//! code for whichever instruction set the search was compiled for.

use crate::Position;
use crate::bitboard::{self, BOARD, BOTTOM, STEPS};
use crate::follow_up::follow_up;
use crate::score::{BELOW_ALL, win_at};

/// One value a column. The eighth lane plays no chip, and so describes the parent.
pub type Lanes<T> = [T; 8];

const COLUMNS: Lanes<u64> = {
    let mut columns = [0; 8];
    let mut index = 0;
    while index < 7 {
        columns[index] = bitboard::column(index);
        index += 1;
    }
    columns
};

/// A position whose mover cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    /// The moves that do not lose at once.
    pub moves: u64,
    /// The opponent's threats.
    pub danger: u64,
    pub key: u64,
}

impl Node {
    pub fn new(position: Position) -> Self {
        let danger = position.threats()[1];
        Self {
            position,
            moves: bitboard::safe_moves(position.occupied, danger),
            danger,
            key: position.key(),
        }
    }

    /// The key of each child; 0 in a lane that holds none.
    #[inline(always)]
    pub fn child_keys(&self) -> Lanes<u64> {
        // A chip adds its own bit to the key, and moves its column's marker up by one.
        let straight = self.position.mover + self.position.occupied + BOTTOM;
        let (mirrored, mirrored_moves) = (bitboard::mirror(straight), bitboard::mirror(self.moves));
        let mut keys = [0; 8];
        for lane in 0..8 {
            let (cell, image) = (
                self.moves & COLUMNS[lane],
                mirrored_moves & COLUMNS[(14 - lane) % 8],
            );
            keys[lane] = std::hint::select_unpredictable(
                cell == 0,
                0,
                (straight + 2 * cell).min(mirrored + 2 * image),
            );
        }
        keys
    }

    /// The set of lanes that hold a move.
    #[inline(always)]
    pub fn lanes(&self) -> u64 {
        // The product gathers the bottom row into seven neighbouring bits.
        const GATHER: u64 = 0x10_4104_1041;
        (bitboard::columns_of(self.moves) & BOTTOM).wrapping_mul(GATHER) >> 36 & 0x7f
    }
}

/// Scores and threats are those of the parent's mover.
#[derive(Default)]
#[repr(align(64))]
pub struct Children {
    /// Where the chip lands; nowhere if the column is full or loses at once.
    pub cell: Lanes<u64>,
    pub threats: Lanes<u64>,
    /// The opponent's safe moves.
    pub replies: Lanes<u64>,
    pub lower: Lanes<i64>,
    pub leaks: Lanes<u64>,
    pub fours: Lanes<u64>,
    /// No move scores more, unless it leaves no safe reply.
    pub upper: i32,
}

impl Children {
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        if node.position.chips().is_multiple_of(2) {
            Self::of_colour::<true>(node)
        } else {
            Self::of_colour::<false>(node)
        }
    }

    #[inline(always)]
    fn of_colour<const RED: bool>(node: &Node) -> Self {
        let chips = node.position.chips();
        let [mover, opponent] = node.position.bitboards();
        let next_win = i64::from(win_at(chips + 2));
        let next_loss = i64::from(-win_at(chips + 3));
        // Upright lines do not count: they can be blocked one at a time.
        let lines = |open| {
            STEPS[1..]
                .iter()
                .fold(0, |all, &step| all | bitboard::lines_within(open, step))
        };
        let upper = if lines(BOARD & !opponent) == 0 {
            0
        } else {
            win_at(chips + 4)
        };

        let mut children = Self {
            upper,
            ..Self::default()
        };
        for (lane, column) in COLUMNS.into_iter().enumerate() {
            let cell = node.moves & column;
            let (ours, occupied) = (mover | cell, node.position.occupied | cell);
            let threats = bitboard::threats(ours, occupied);
            let replies = bitboard::safe_moves(occupied, threats);
            let follow_up = follow_up::<RED>(ours, occupied, threats);
            let worst = if lines(BOARD & !ours) == 0 {
                0
            } else {
                next_loss
            };
            let lower = if replies == 0 {
                next_win
            } else {
                worst.max(follow_up.score)
            };
            children.cell[lane] = cell;
            children.threats[lane] = threats;
            children.replies[lane] = replies;
            children.lower[lane] = if cell == 0 { BELOW_ALL.into() } else { lower };
            children.leaks[lane] = follow_up.leaks;
            children.fours[lane] = follow_up.fours;
        }
        children
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node, lane: usize, key: u64) -> Node {
        Node {
            position: parent.position.with(self.cell[lane]),
            moves: self.replies[lane],
            danger: self.threats[lane],
            key,
        }
    }
}
