//! The lines of four that a computer player notices. An overlooked line stays overlooked for the
//! whole turn, so the player does not complete it, block it or plan for it.

use rand::{Rng, RngExt};

use crate::games::connect4::layout::{BitLayout, whole_lines};

/// The chance that each line is overlooked on a turn.
#[derive(Clone, Copy)]
pub struct MissChances {
    pub upright: f64,
    pub across: f64,
    pub diagonal: f64,
    /// Whether even a four that could be made on this turn or the next can be overlooked.
    pub can_miss_fours: bool,
}

impl MissChances {
    pub const NONE: Self = Self {
        upright: 0.0,
        across: 0.0,
        diagonal: 0.0,
        can_miss_fours: false,
    };
}

pub struct NoticedLines {
    /// The bit shifts from one cell of a line to the next: up, across, and along the two diagonals.
    steps: [u32; 4],
    /// For each step, the first cells of the lines that are noticed.
    firsts: [u64; 4],
}

impl NoticedLines {
    /// Randomly picks the lines that are noticed on one turn. People watch their own chips more
    /// closely than the opponent's, so a line that only the mover has chips in is overlooked half
    /// as often.
    pub fn sample(
        layout: BitLayout,
        miss_chances: MissChances,
        [mover, other]: [u64; 2],
        rng: &mut impl Rng,
    ) -> Self {
        let reach = layout.playable_cells(mover | other);
        let stride = layout.size.stride();
        let steps = layout.steps();
        let firsts = steps.map(|step| {
            let chance = match step {
                1 => miss_chances.upright,
                _ if step == stride => miss_chances.across,
                _ => miss_chances.diagonal,
            };
            let mut noticed = 0;
            for first in 0..u64::BITS {
                if whole_lines(layout.board, step) >> first & 1 == 0 {
                    continue;
                }
                let line = (0..4).fold(0u64, |line, nth| line | 1 << (first + nth * step));
                let is_urgent = line & reach != 0
                    && [mover, other]
                        .iter()
                        .any(|chips| (line & chips).count_ones() == 3);
                let chance = if is_urgent && !miss_chances.can_miss_fours {
                    0.0
                } else if line & mover != 0 {
                    chance / 2.0
                } else {
                    chance
                };
                noticed |= u64::from(!rng.random_bool(chance)) << first;
            }
            noticed
        });
        Self { steps, firsts }
    }

    /// The empty cells that would complete a noticed four for `chips`.
    pub fn threats(&self, chips: u64, occupied: u64) -> u64 {
        let along = |step: u32, noticed: u64| {
            let a = chips & noticed;
            let b = chips >> step & noticed;
            let c = chips >> (2 * step);
            let d = chips >> (3 * step);
            (b & c & d)
                | (a & c & d) << step
                | (a & b & d) << (2 * step)
                | (a & b & c) << (3 * step)
        };
        self.directions()
            .fold(0, |cells, (step, noticed)| cells | along(step, noticed))
            & !occupied
    }

    /// How many noticed lines hold two or more of `chips` and none of `rival`'s.
    pub fn promising_lines(&self, chips: u64, rival: u64) -> u32 {
        let along = |step: u32, noticed: u64| {
            let a = chips;
            let b = chips >> step;
            let c = chips >> (2 * step);
            let d = chips >> (3 * step);
            let two = (a & b) | (c & d) | ((a | b) & (c | d));
            (two & noticed & whole_lines(!rival, step)).count_ones()
        };
        self.directions()
            .map(|(step, noticed)| along(step, noticed))
            .sum()
    }

    fn directions(&self) -> impl Iterator<Item = (u32, u64)> {
        self.steps.into_iter().zip(self.firsts)
    }
}

#[cfg(test)]
mod tests {
    use parlor_solver::Position;
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn full_sight_finds_the_threats_that_the_solver_does() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for (size, lines) in [("7x6", 69), ("4x4", 10), ("8x7", 107), ("9x6", 99)].repeat(50) {
            let size = size.parse().unwrap();
            let noticed =
                NoticedLines::sample(BitLayout::of(size), MissChances::NONE, [0, 0], &mut rng);
            assert_eq!(
                noticed.firsts.map(u64::count_ones).iter().sum::<u32>(),
                lines
            );
            let mut position = Position::empty(size);
            while let Some(next) = position
                .playable_columns()
                .filter_map(|column| position.play(column).ok())
                .choose(&mut rng)
            {
                position = next;
                let [mover, other] = position.bitboards();
                let seen = [mover, other].map(|chips| noticed.threats(chips, mover | other));
                assert_eq!(seen, position.threats());
            }
        }
    }
}
