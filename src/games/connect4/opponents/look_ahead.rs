//! Alpha-beta search to a limited depth, over the lines that the player has noticed.
//!
//! It remembers nothing from one turn to the next, so a choice depends only on the position and
//! the random numbers.

use std::sync::atomic::{AtomicBool, Ordering};

use parlor_solver::{Column, Position};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::noticed_lines::NoticedLines;
use super::style::{JUDGE, PlayingStyle};
use super::weights::Regions;
use crate::games::connect4::layout::BitLayout;

/// A win scores this much for every cell left empty, plus one more. That outweighs any weights or
/// noise.
const WIN: i32 = 10_000;
const UNBOUNDED: i32 = 100 * WIN;
/// How many positions' best moves are remembered, to be tried first on the next, deeper pass.
const MOVE_CACHE_SIZE: usize = 1 << 14;

/// The one of `columns` that `style` plays; `None` if there are none, or once `cancel` is set.
pub fn choose(
    style: &PlayingStyle,
    position: Position,
    columns: impl Iterator<Item = Column>,
    rng: &mut impl Rng,
    cancel: &AtomicBool,
) -> Option<Column> {
    let layout = BitLayout::of(position.size());
    let chips = position.bitboards();
    let occupied = chips[0] | chips[1];
    let noticed = NoticedLines::sample(layout, style.miss_chances, chips, rng);
    let wins = noticed.threats(chips[0], occupied);
    let mut options: Vec<ColumnOption> = columns
        .map(|column| ColumnOption {
            column,
            cell: layout.playable_cells(occupied) & layout.in_column(column),
            noise: rng.random_range(0..=style.noise_at(position.chips())),
        })
        .collect();
    options.sort_by_key(|option| -option.noise);
    // Block even in a lost position, in case the opponent makes a mistake.
    for urgent in [wins, noticed.threats(chips[1], occupied)] {
        if let Some(option) = options.iter().find(|option| option.cell & urgent != 0) {
            return Some(option.column);
        }
    }
    let mut search = LookAhead::new(style, layout, noticed, cancel);
    for depth in 1..=style.depth.min(layout.cells() - position.chips()) {
        let Some(best) = search.best_of(&options, chips, depth) else {
            break;
        };
        options[..=best].rotate_right(1);
    }
    let chosen = options.first()?.column;
    (!cancel.load(Ordering::Relaxed)).then_some(chosen)
}

/// Estimates red's chance of winning, from 5 to 95 percent. It searches at most a few thousand
/// positions on a board of any size, and gives the same result every time.
pub fn chances_for_red(position: Position) -> u32 {
    /// The lead at which the chances are about five in six.
    const CLEAR_LEAD: f64 = 60.0;
    let layout = BitLayout::of(position.size());
    let chips = position.bitboards();
    // The `JUDGE` style overlooks nothing, so the random numbers do not matter.
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let noticed = NoticedLines::sample(layout, JUDGE.miss_chances, chips, rng);
    let never = AtomicBool::new(false);
    let mut search = LookAhead::new(&JUDGE, layout, noticed, &never);
    let passes =
        (0..=JUDGE.depth).map_while(|depth| search.points(chips, depth, -UNBOUNDED, UNBOUNDED));
    // Whoever moves last in a pass looks better than they are, so the last two are averaged.
    let (earlier, later) = passes.fold((0, 0), |(_, last), points| (last, points));
    let mut lead = f64::from(earlier + later) / 2.0;
    if position.chips() % 2 == 1 {
        lead = -lead;
    }
    (50.0 + 45.0 * (lead / CLEAR_LEAD).tanh()).round() as u32
}

struct ColumnOption {
    column: Column,
    cell: u64,
    /// Random points added to this column, so that play varies.
    noise: i32,
}

struct LookAhead<'a> {
    style: &'a PlayingStyle,
    layout: BitLayout,
    regions: Regions,
    /// The cells of each column, from the middle outward.
    middle_first: Vec<u64>,
    noticed: NoticedLines,
    cancel: &'a AtomicBool,
    nodes_left: u32,
    best_moves: Vec<u64>,
}

impl<'a> LookAhead<'a> {
    fn new(
        style: &'a PlayingStyle,
        layout: BitLayout,
        noticed: NoticedLines,
        cancel: &'a AtomicBool,
    ) -> Self {
        Self {
            style,
            layout,
            regions: Regions::of(layout),
            middle_first: layout
                .middle_first()
                .map(|column| layout.in_column(column))
                .collect(),
            noticed,
            cancel,
            nodes_left: style.nodes,
            best_moves: vec![0; MOVE_CACHE_SIZE],
        }
    }

    /// The index of the best option, or `None` if the search had to stop.
    fn best_of(&mut self, options: &[ColumnOption], chips: [u64; 2], depth: u32) -> Option<usize> {
        let mut best = 0;
        let mut best_points = -UNBOUNDED;
        for (index, option) in options.iter().enumerate() {
            let after = [chips[1], chips[0] | option.cell];
            let to_beat = best_points - option.noise;
            let points = option.noise - self.points(after, depth - 1, -UNBOUNDED, -to_beat)?;
            if points > best_points {
                (best, best_points) = (index, points);
            }
        }
        Some(best)
    }

    /// The value of a position to the player to move. It is exact if it lies between `alpha` and
    /// `beta`.
    fn points(&mut self, chips: [u64; 2], depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if self.cancel.load(Ordering::Relaxed) {
            return None;
        }
        let [mover, other] = chips;
        let occupied = mover | other;
        let empty = (self.layout.board ^ occupied).count_ones() as i32;
        if empty == 0 {
            return Some(0);
        }
        let playable = self.layout.playable_cells(occupied);
        let wins = self.noticed.threats(mover, occupied);
        let dangers = self.noticed.threats(other, occupied);
        let forced = playable & dangers;
        let looks_further = depth > 0 || self.style.follows_threats;
        if looks_further && wins & playable != 0 {
            return Some(WIN * empty);
        }
        let extends_search = forced != 0 && self.style.follows_threats;
        if depth == 0 && !extends_search {
            return Some(self.style.weights.judge(
                &self.regions,
                &self.noticed,
                chips,
                [wins, dangers],
            ));
        }
        let mut moves = if forced == 0 { playable } else { forced };
        if self.style.follows_threats {
            moves &= !(dangers >> 1);
            if moves == 0 || forced.count_ones() > 1 {
                return Some(-WIN * (empty - 1));
            }
        }
        let depth = depth - u32::from(!extends_search);
        let slot = (mover + occupied).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> (64 - MOVE_CACHE_SIZE.ilog2());
        let cached = self.best_moves[slot as usize];
        let mut best = -UNBOUNDED;
        for turn in 0..=self.middle_first.len() {
            let cell = moves
                & turn
                    .checked_sub(1)
                    .map_or(cached, |index| self.middle_first[index]);
            if cell == 0 {
                continue;
            }
            moves ^= cell;
            let points = -self.points([other, mover | cell], depth, -beta, -alpha)?;
            best = best.max(points);
            if points > alpha {
                alpha = points;
                self.best_moves[slot as usize] = cell;
            }
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }
}
