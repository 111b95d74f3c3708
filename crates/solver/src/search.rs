//! Null-window alpha-beta search.

use crate::bitboard::{self, BOTTOM, CELLS};
use crate::score::win_at;
use crate::table::Table;
use crate::{Limits, Position};

pub struct Search<'a> {
    pub table: &'a Table,
    pub limits: Limits<'a>,
    pub nodes: u64,
}

impl Search<'_> {
    /// A lower bound of at least `target`, or an upper bound below it. The mover cannot win at once.
    pub fn probe(&mut self, position: Position, target: i32) -> Option<i32> {
        if self.nodes.is_multiple_of(1024) && self.limits.reached(self.nodes) {
            return None;
        }
        self.nodes += 1;
        let chips = position.chips();
        let danger = position.threats()[1];
        let mut moves = bitboard::playable(position.occupied);
        match (moves & danger).count_ones() {
            0 => {}
            1 => moves &= danger,
            _ => moves = 0,
        }
        moves &= !(danger >> 1);
        if moves == 0 {
            return Some(-win_at(chips + 1));
        }
        if chips >= CELLS - 2 {
            return Some(0);
        }
        let key = position.mover + position.occupied + BOTTOM;
        let key = key.min(bitboard::mirror(key));
        let (lower, upper) = self
            .table
            .get(key)
            .unwrap_or((-win_at(chips + 3), win_at(chips + 2)));
        if lower >= target {
            return Some(lower);
        }
        if upper < target {
            return Some(upper);
        }
        let mut cells = [3, 2, 4, 1, 5, 0, 6].map(|index| {
            let cell = moves & bitboard::column(index);
            (
                cell,
                bitboard::threats(position.mover | cell, position.occupied | cell).count_ones(),
            )
        });
        cells.sort_by_key(|&(_, threats)| !threats);
        let mut best = lower;
        for (cell, _) in cells.into_iter().filter(|&(cell, _)| cell != 0) {
            best = best.max(-self.probe(position.with(cell), 1 - target)?);
            if best >= target {
                self.table.put(key, best, upper);
                return Some(best);
            }
        }
        self.table.put(key, lower, best);
        Some(best)
    }
}
