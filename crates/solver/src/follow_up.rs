//! What the player who has just moved can be sure of by only ever answering the opponent.
//!
//! Pair the empty cells of each column from the top. The follower answers the lower cell of a pair
//! with the upper one, and so *claims* rows 2, 4 and 6. A column may have a loose cell at the
//! bottom; those are answered with one another, which needs an even number of them. Black always
//! leaves an even number. Red does so by pairing one column the other way, up to a threat in row 3
//! or 5 that ends the game before the column runs out.
//!
//! If the cells left to the opponent hold no line that could be finished first, the follower
//! cannot lose, and wins if the claimed cells make a four.

use crate::bitboard::{self, BOARD, BOTTOM, STEPS};
use crate::score::BELOW_ALL;

const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
const TOP_ROW: u64 = BOTTOM * 0b10_0000;

pub struct FollowUp {
    /// The follower scores at least this.
    pub score: i64,
    /// How many of the opponent's lines the strategy fails to stop.
    pub leaks: u64,
    /// How many lines the follower would make.
    pub fours: u64,
}

/// The follower holds `chips`, and has `threats`.
#[inline(always)]
pub fn follow_up<const RED: bool>(chips: u64, occupied: u64, threats: u64) -> FollowUp {
    let out_of_reach = BOARD & !occupied & !bitboard::playable(occupied);
    let odd_threat = if RED {
        bitboard::lowest(threats & ODD_ROWS & out_of_reach)
    } else {
        0
    };
    let claimed = (EVEN_ROWS ^ bitboard::columns_of(odd_threat)) & out_of_reach;

    // Play in a column stops at a claimed threat.
    let in_play = bitboard::under(threats & claimed);
    let ours = chips | claimed;
    let theirs = in_play & !ours;

    let (mut leaks, mut fours, mut early_fours) = (0, 0, 0);
    for step in STEPS {
        let mut their_lines = bitboard::lines_within(theirs, step);
        if step != 1 {
            let our_lines = bitboard::lines_within(ours, step);
            // A line straight above one of ours cannot be finished before it.
            their_lines &= bitboard::under(our_lines);
            fours += u64::from(our_lines.count_ones());
            early_fours |= our_lines & !bitboard::lines_with_one(claimed & TOP_ROW, step);
        }
        leaks += u64::from(their_lines.count_ones());
    }

    // The opponent puts off the end by filling every cell that is not just under a threat.
    let stopped = BOARD & !in_play;
    let avoided = i64::from((stopped | stopped >> 1 & BOARD).count_ones());
    let by_lines = i64::from(fours != 0) + i64::from(!RED && early_fours != 0);
    let holds = leaks == 0 && (!RED || odd_threat != 0);
    FollowUp {
        score: if holds {
            by_lines.max(avoided >> 1)
        } else {
            BELOW_ALL.into()
        },
        leaks,
        fours,
    }
}
