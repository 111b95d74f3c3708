//! What can be worked out about a position's children without searching them.
//!
//! Each safe move has a *lane*. The loops here take a *group* of lanes at a time and have no branch,
//! so the compiler turns them into vector code for whichever instruction set the search was compiled
//! for.

use std::hint::select_unpredictable;

use crate::bitboard::{lines_within, lowest};
use crate::follow_up::{self, follow_up};
use crate::grid::Grid;
use crate::node::Node;

/// One value for each lane.
type Lanes<const LANES: usize, const GROUPS: usize> = [[u64; LANES]; GROUPS];

/// Children with enough lanes for any board.
pub type AnyChildren = Children<4, 3>;

/// `GROUPS` groups of `LANES` lanes each. Scores and threats are those of the parent's mover.
#[repr(align(64))]
pub struct Children<const LANES: usize, const GROUPS: usize> {
    /// Where the chip lands; 0 in a lane that holds no move.
    cells: Lanes<LANES, GROUPS>,
    threats: Lanes<LANES, GROUPS>,
    /// The opponent's safe moves.
    replies: Lanes<LANES, GROUPS>,
    keys: Lanes<LANES, GROUPS>,
    leaks: [Lanes<LANES, GROUPS>; 2],
    fours: [Lanes<LANES, GROUPS>; 2],
    count: usize,
}

impl<const LANES: usize, const GROUPS: usize> Children<LANES, GROUPS> {
    /// Fills in only the moves. The methods below compute the rest.
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        let blank = [[0; LANES]; GROUPS];
        let mut moves = node.moves;
        let mut cells = blank;
        for cell in cells.as_flattened_mut() {
            *cell = lowest(moves);
            moves &= moves.wrapping_sub(1);
        }
        Self {
            cells,
            threats: blank,
            replies: blank,
            keys: blank,
            leaks: [blank; 2],
            fours: [blank; 2],
            count: node.moves.count_ones() as usize,
        }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count.min(LANES * GROUPS)
    }

    #[inline(always)]
    fn groups(&self) -> std::ops::Range<usize> {
        // A single group is always in use, and then there is no loop.
        0..self.count().div_ceil(LANES).max(1)
    }

    /// Finds the keys, and hands each to `found`.
    #[inline(always)]
    pub fn find_keys(&mut self, grid: &Grid, node: &Node, found: impl Fn(u64)) {
        // A chip adds its own bit to the key, and moves its column's marker up by one.
        let straight = node.mover + node.occupied + grid.bottom;
        let (mirrored, mut images) = (grid.mirror(straight), grid.mirror(node.moves));
        for group in self.groups() {
            for lane in 0..LANES {
                let cell = self.cells[group][lane];
                let image = 1 << (images | 1).ilog2();
                images &= !image;
                let key = (straight + 2 * cell).min(mirrored + 2 * image);
                self.keys[group][lane] = key;
                // Report the empty lanes too, which is quicker than a branch that cannot be
                // predicted.
                found(select_unpredictable(cell == 0, 0, key));
            }
        }
    }

    /// Finds the threats and replies, and returns whether some move leaves no safe reply.
    #[inline(always)]
    pub fn find_threats(&mut self, grid: &Grid, node: &Node) -> bool {
        let mut wins = false;
        for group in self.groups() {
            for lane in 0..LANES {
                let cell = self.cells[group][lane];
                let occupied = node.occupied | cell;
                let threats = grid.threats(node.mover | cell, occupied);
                let replies = grid.safe_moves(occupied, threats);
                self.threats[group][lane] = threats;
                self.replies[group][lane] = replies;
                wins |= (replies == 0) & (cell != 0);
            }
        }
        wins
    }

    /// The highest score that some move guarantees, if any move cannot lose. Call `find_threats`
    /// first.
    #[inline(always)]
    pub fn assured(&mut self, grid: &Grid, node: &Node) -> Option<i32> {
        if grid.moves_last(node.chips) {
            self.assured_as::<true>(grid, node)
        } else {
            self.assured_as::<false>(grid, node)
        }
    }

    #[inline(always)]
    fn assured_as<const LAST: bool>(&mut self, grid: &Grid, node: &Node) -> Option<i32> {
        let (mut in_play, mut sound) = ([[0; LANES]; GROUPS], 0);
        let mut can_block_all = false;
        let [_, falling, across, rising] = grid.steps();
        for group in self.groups() {
            let (mut flaws, mut open) = ([0; LANES], [0; LANES]);
            for lane in 0..LANES {
                let cell = self.cells[group][lane];
                let (ours, occupied) = (node.mover | cell, node.occupied | cell);
                let plan = follow_up::<LAST>(grid, ours, occupied, self.threats[group][lane]);
                for set in 0..2 {
                    self.leaks[set][group][lane] = plan.leaks[set];
                    self.fours[set][group][lane] = plan.fours[set];
                }
                in_play[group][lane] = plan.in_play;
                flaws[lane] = plan.flaws;
                // Upright lines do not count: they can be blocked one at a time.
                let free = grid.board & !ours;
                open[lane] = lines_within(free, falling)
                    | lines_within(free, across)
                    | lines_within(free, rising);
            }
            for lane in 0..LANES {
                sound |= u32::from(flaws[lane] == 0) << (LANES * group + lane);
                can_block_all |= open[lane] == 0;
            }
        }
        let mut assured = can_block_all.then_some(0);
        for lane in crate::bitboard::indices((sound & ((1 << self.count) - 1)).into()) {
            let (cell, in_play) = (self.cell(lane), in_play.as_flattened()[lane]);
            let (ours, occupied) = (node.mover | cell, node.occupied | cell);
            assured = assured.max(Some(follow_up::score(
                grid,
                ours,
                occupied,
                in_play,
                self.fours(lane) > 0,
            )));
        }
        assured
    }

    #[inline(always)]
    pub fn cell(&self, lane: usize) -> u64 {
        self.cells.as_flattened()[lane]
    }

    #[inline(always)]
    pub fn threats(&self, lane: usize) -> u64 {
        self.threats.as_flattened()[lane]
    }

    #[inline(always)]
    pub fn replies(&self, lane: usize) -> u64 {
        self.replies.as_flattened()[lane]
    }

    #[inline(always)]
    pub fn key(&self, lane: usize) -> u64 {
        self.keys.as_flattened()[lane]
    }

    /// About how many of the opponent's lines the follow-up strategy would fail to stop.
    #[inline(always)]
    pub fn leaks(&self, lane: usize) -> u32 {
        count(&self.leaks, lane)
    }

    /// About how many lines the follow-up strategy would make.
    #[inline(always)]
    pub fn fours(&self, lane: usize) -> u32 {
        count(&self.fours, lane)
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node, lane: usize) -> Node {
        let cell = self.cell(lane);
        Node {
            mover: parent.opponent(),
            occupied: parent.occupied | cell,
            moves: self.replies(lane),
            threats: parent.danger & !cell,
            danger: self.threats(lane),
            key: self.key(lane),
            chips: parent.chips + 1,
            last_moves: [cell.trailing_zeros() as u8, parent.last_moves[0]],
            rated: [parent.rated[1], parent.rated[0]],
        }
    }
}

#[inline(always)]
fn count<const LANES: usize, const GROUPS: usize>(
    [straight, slanting]: &[Lanes<LANES, GROUPS>; 2],
    lane: usize,
) -> u32 {
    straight.as_flattened()[lane].count_ones() + slanting.as_flattened()[lane].count_ones()
}

/// Whether the mover has any line left to make. Upright lines do not count: they can be blocked one
/// at a time.
#[inline(always)]
pub fn has_line(grid: &Grid, node: &Node) -> bool {
    let [_, sideways @ ..] = grid.steps();
    let free = grid.board & !node.opponent();
    sideways
        .iter()
        .fold(0, |all, &step| all | lines_within(free, step))
        != 0
}
