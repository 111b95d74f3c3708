//! A position and its moves as the move-ordering network sees them: each feature is a row of weights.

use crate::bitboard::{self, cells_of, lines_with_one, lines_with_two, lines_within};
use crate::children::Children;
use crate::grid::Grid;
use crate::node::Node;

/// Rows for each cell of: our chips, their chips, our threats, their threats.
const PLANES: usize = 4;
const PLANE: usize = 64;
/// Where the rows for the target, the horizon and the moves begin.
const TARGET: usize = PLANES * PLANE;
const HORIZON: usize = TARGET + 16;
const MOVE: usize = HORIZON + 22;

/// How many values each feature of a move can take.
const MOVE_VALUES: [usize; 10] = [64, 64, 64, 16, 16, 8, 12, 12, 16, 32];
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

/// Boards that share a network are mapped onto the largest of them, centered and aligned at the
/// top.
#[inline(always)]
fn offset(grid: &Grid) -> u32 {
    let (width, height) = match (grid.width, grid.height) {
        (7, 6) => (7, 6),
        (_, 7) => (8, 7),
        _ => (9, 6),
    };
    (width - grid.width) / 2 * grid.stride + height - grid.height
}

/// Calls `visit` with the row of each chip among `cells`.
#[inline(always)]
pub fn chip_rows(grid: &Grid, node: &Node, cells: u64, mut visit: impl FnMut(usize)) {
    let theirs = node.opponent() << offset(grid);
    for cell in bitboard::indices(cells << offset(grid)) {
        visit((theirs >> cell & 1) as usize * PLANE + cell);
    }
}

/// Calls `visit` with each other row that all the moves share.
#[inline(always)]
pub fn question_rows(grid: &Grid, node: &Node, target: i32, mut visit: impl FnMut(usize)) {
    for (plane, cells) in [(2, node.threats), (3, node.danger)] {
        for cell in bitboard::indices(cells << offset(grid)) {
            visit(plane * PLANE + cell);
        }
    }
    visit(TARGET + (target + 7).clamp(0, 15) as usize);
    visit(HORIZON + (grid.moves_to_horizon(node.chips, target) / 2).clamp(0, 21) as usize);
}

/// The lines of a position, for each direction. A line is *open* to a player if the other has no
/// chip in it. A *chance* is a cell of an open line with two chips: playing there makes a threat.
pub struct OpenLines {
    /// Our open lines that already hold a chip.
    our_starts: [u64; 4],
    theirs: [u64; 4],
    their_pairs: [u64; 4],
    our_chances: u64,
    their_chances: u64,
}

impl OpenLines {
    #[inline(always)]
    pub fn of(grid: &Grid, node: &Node) -> Self {
        let (mover, opponent) = (node.mover, node.opponent());
        let (mut our_starts, mut theirs, mut their_pairs) = ([0; 4], [0; 4], [0; 4]);
        let (mut our_chances, mut their_chances) = (0, 0);
        for (direction, step) in grid.steps().into_iter().enumerate() {
            let ours = lines_within(grid.board & !opponent, step);
            our_starts[direction] = ours & lines_with_one(mover, step);
            our_chances |= cells_of(ours & lines_with_two(mover, step), step);
            theirs[direction] = lines_within(grid.board & !mover, step);
            their_pairs[direction] = theirs[direction] & lines_with_two(opponent, step);
            their_chances |= cells_of(their_pairs[direction], step);
        }
        Self {
            our_starts,
            theirs,
            their_pairs,
            our_chances,
            their_chances,
        }
    }

    /// The row of each feature of one move.
    #[inline(always)]
    pub fn move_rows<const LANES: usize, const GROUPS: usize>(
        &self,
        grid: &Grid,
        node: &Node,
        children: &Children<LANES, GROUPS>,
        lane: usize,
    ) -> [usize; MOVE_FEATURES] {
        let (cell, threats, replies) = (
            children.cell(lane),
            children.threats(lane),
            children.replies(lane),
        );
        let (mut built, mut spoilt, mut closed, mut our_chances) = (0, 0, 0, self.our_chances);
        for (direction, step) in grid.steps().into_iter().enumerate() {
            let through = lines_with_one(1 << 63, step) >> cell.leading_zeros();
            built += (self.our_starts[direction] & through).count_ones();
            spoilt += (self.their_pairs[direction] & through).count_ones();
            closed += (self.theirs[direction] & through).count_ones();
            our_chances |= cells_of(self.our_starts[direction] & through, step);
        }
        let last = |cells: u64| (64 - (cells << offset(grid)).leading_zeros()) % 64;
        let any = |cells: u64| u32::from(cells != 0);
        let new_threats = threats & !node.threats;
        let playable = grid.playable(node.occupied | cell);
        let above = cell << 1;
        let values = [
            last(cell),
            last(new_threats),
            last(bitboard::lowest(new_threats)),
            replies.count_ones().min(7) + 8 * any(threats & playable),
            children.leaks(lane).min(15),
            children.fours(lane).min(7),
            built.min(11),
            closed.min(11),
            spoilt.min(3) + 4 * any(above & self.their_chances) + 8 * any(above & our_chances),
            (our_chances & playable).count_ones().min(3)
                + 4 * (self.their_chances & replies).count_ones().min(3)
                + 16 * any(threats & threats >> 1),
        ];
        std::array::from_fn(|feature| MOVE_STARTS[feature] + values[feature] as usize)
    }
}
