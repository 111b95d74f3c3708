//! The follow-up strategy: what the player who has just moved can guarantee by only ever answering
//! the opponent.
//!
//! Pair the empty cells of each column from the top. The follower answers the lower cell of a pair
//! with the upper one, and so *claims* the upper rows: on 7x6, rows 2, 4 and 6. A column may have a
//! loose cell at the bottom; those are answered with one another, which needs an even number of
//! them. The player who moves last, on 7x6 black, always leaves an even number. The other does so
//! by pairing one column the other way, up to a threat in a lower row that ends the game before the
//! column runs out.
//!
//! If the cells left to the opponent hold no line that could be finished first, the follower
//! cannot lose, and wins if the claimed cells make a four.

use crate::bitboard::{lines_within, lowest};
use crate::grid::Grid;

/// Lines are kept in two sets, straight and diagonal, which is accurate enough for counting them.
pub struct FollowUp {
    /// The opponent's lines that the strategy fails to stop.
    pub leaks: [u64; 2],
    /// The lines that the follower would make.
    pub fours: [u64; 2],
    /// The cells that play can reach.
    pub in_play: u64,
    /// Zero only if the follower cannot lose.
    pub flaws: u64,
}

/// The follower holds `chips` and has `threats`. `LAST` says whether the follower moves last.
#[inline(always)]
pub fn follow_up<const LAST: bool>(
    grid: &Grid,
    chips: u64,
    occupied: u64,
    threats: u64,
) -> FollowUp {
    let out_of_reach = grid.board & !occupied & !grid.playable(occupied);
    let odd_threat = if LAST {
        0
    } else {
        lowest(threats & !grid.upper_rows & out_of_reach)
    };
    let claimed = (grid.upper_rows ^ grid.columns_of(odd_threat)) & out_of_reach;

    // Play in a column stops at a claimed threat.
    let in_play = grid.under(threats & claimed);
    let ours = chips | claimed;
    let theirs = in_play & !ours;

    let (mut leaks, mut fours) = ([lines_within(theirs, 1), 0], [0; 2]);
    let [_, falling, across, rising] = grid.steps();
    for (step, set) in [(falling, 1), (across, 0), (rising, 1)] {
        let our_lines = lines_within(ours, step);
        // A line straight above one of ours cannot be finished before it.
        leaks[set] |= lines_within(theirs, step) & grid.under(our_lines);
        fours[set] |= our_lines;
    }
    FollowUp {
        leaks,
        fours,
        in_play,
        flaws: leaks[0] | leaks[1] | u64::from(!LAST && odd_threat == 0),
    }
}

/// The lowest score that a follower gets if the strategy has no flaw.
#[inline(always)]
pub fn score(grid: &Grid, chips: u64, occupied: u64, in_play: u64, has_four: bool) -> i32 {
    // The opponent puts off the end by filling every cell that is not just under a threat.
    let stopped = grid.board & !in_play;
    let avoided = (stopped | stopped >> 1 & grid.board).count_ones() as i32;

    // A four that needs no cell of the top row is made before the last move.
    let below_top = grid.upper_rows & !grid.top_row() & !occupied & !grid.playable(occupied);
    let [_, sideways @ ..] = grid.steps();
    let early = sideways
        .iter()
        .fold(0, |all, &step| all | lines_within(chips | below_top, step));
    let is_early = early != 0 && grid.moves_last(occupied.count_ones() - 1);
    (i32::from(has_four) + i32::from(is_early)).max(avoided / 2)
}
