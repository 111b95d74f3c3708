//! A position and its moves as the move-ordering network sees them: each feature is a row of weights.

use crate::bitboard::{self, BOARD, STEPS, cells_of, lines_with_one, lines_with_two, lines_within};
use crate::children::{Children, Lanes, Node};
use crate::score::moves_to_horizon;

/// Rows for each cell of: our chips, their chips, our threats, their threats.
const PLANES: usize = 4;
const PLANE: usize = 49;
/// Where the rows for the target, the horizon and the moves begin.
const TARGET: usize = PLANES * PLANE;
const HORIZON: usize = TARGET + 16;
const MOVE: usize = HORIZON + 22;

/// How many values each feature of a move can take.
const MOVE_VALUES: [usize; 10] = [49, 50, 50, 16, 16, 8, 12, 12, 16, 32];
const MOVE_FEATURES: usize = MOVE_VALUES.len();

const MOVE_STARTS: [usize; MOVE_FEATURES + 1] = {
    let mut starts = [MOVE; MOVE_FEATURES + 1];
    let mut index = 0;
    while index < MOVE_FEATURES {
        starts[index + 1] = starts[index] + MOVE_VALUES[index];
        index += 1;
    }
    starts
};
pub const ROWS: usize = MOVE_STARTS[MOVE_FEATURES];

/// Calls `visit` with each row that all the moves share.
#[inline(always)]
pub fn position_rows(node: &Node, children: &Children, target: i32, mut visit: impl FnMut(usize)) {
    let [ours, theirs] = node.position.bitboards();
    for (plane, cells) in [ours, theirs, children.threats[7], node.danger]
        .into_iter()
        .enumerate()
    {
        for cell in bitboard::indices(cells) {
            visit(plane * PLANE + cell);
        }
    }
    visit(TARGET + (target + 7).clamp(0, 15) as usize);
    visit(HORIZON + (moves_to_horizon(node.position.chips(), target) / 2).clamp(0, 21) as usize);
}

/// The row of each feature, for each move. Like [`Children`], it is written to become vector code.
#[inline(always)]
pub fn move_rows(node: &Node, children: &Children) -> [Lanes<u64>; MOVE_FEATURES] {
    let [mover, opponent] = node.position.bitboards();
    let count = |cells: u64| u64::from(cells.count_ones());
    let last = |cells: u64| u64::from(64 - cells.leading_zeros());
    let any = |cells: u64| u64::from(cells != 0);

    // A line is open to a player if the other has no chip in it. A *chance* is a cell of an open
    // line with two chips: playing there makes a threat.
    let (mut our_starts, mut their_open, mut their_pairs) = ([0; 4], [0; 4], [0; 4]);
    let mut their_chances = 0;
    for (direction, step) in STEPS.into_iter().enumerate() {
        our_starts[direction] = lines_within(BOARD & !opponent, step) & lines_with_one(mover, step);
        their_open[direction] = lines_within(BOARD & !mover, step);
        their_pairs[direction] = their_open[direction] & lines_with_two(opponent, step);
        their_chances |= cells_of(their_pairs[direction], step);
    }

    let mut rows = [[0; 8]; MOVE_FEATURES];
    for lane in 0..8 {
        let (cell, threats, replies) = (
            children.cell[lane],
            children.threats[lane],
            children.replies[lane],
        );
        let (mut built, mut spoilt, mut closed, mut our_chances) = (0, 0, 0, 0);
        for (direction, step) in STEPS.into_iter().enumerate() {
            let through = lines_with_one(cell, step);
            built += count(our_starts[direction] & through);
            spoilt += count(their_pairs[direction] & through);
            closed += count(their_open[direction] & through);
            our_chances |= cells_of(
                our_starts[direction] & lines_with_two(mover | cell, step),
                step,
            );
        }
        let new_threats = threats & !children.threats[7];
        let playable = bitboard::playable(node.position.occupied | cell);
        let above = cell << 1;
        let values = [
            last(cell),
            last(new_threats),
            last(bitboard::lowest(new_threats)),
            count(replies) + 8 * any(threats & playable),
            children.leaks[lane].min(15),
            children.fours[lane].min(7),
            built.min(11),
            closed.min(11),
            spoilt.min(3) + 4 * any(above & their_chances) + 8 * any(above & our_chances),
            count(our_chances & playable).min(3)
                + 4 * count(their_chances & replies).min(3)
                + 16 * any(threats & threats >> 1),
        ];
        for (feature, rows) in rows.iter_mut().enumerate() {
            rows[lane] = MOVE_STARTS[feature] as u64 + values[feature];
        }
    }
    rows
}
