//! The lines of four that a player notices. One that is overlooked stays so for the whole turn:
//! it is neither completed, blocked nor planned for.

use rand::{Rng, RngExt};

use crate::games::connect4::cells::{BITS, BOARD, STEPS, whole_lines, within_reach};

/// The chance that each line is overlooked on a turn.
#[derive(Clone, Copy)]
pub struct Blindness {
    pub upright: f64,
    pub across: f64,
    pub diagonal: f64,
    /// Whether even a four that could be made on this turn or the next can be overlooked.
    pub to_fours: bool,
}

impl Blindness {
    pub const NONE: Self = Self {
        upright: 0.0,
        across: 0.0,
        diagonal: 0.0,
        to_fours: false,
    };
}

/// For each of [`STEPS`], the first cells of the lines that are noticed.
pub struct NoticedLines([u64; 4]);

impl NoticedLines {
    /// What is noticed on one turn. People watch their own chips more closely than the other
    /// side's, so a line that only the mover has chips in is overlooked half as often.
    pub fn glance(blindness: Blindness, [mover, other]: [u64; 2], rng: &mut impl Rng) -> Self {
        let reach = within_reach(mover | other);
        Self(STEPS.map(|step| {
            let chance = match step {
                1 => blindness.upright,
                7 => blindness.across,
                _ => blindness.diagonal,
            };
            let mut noticed = 0;
            for first in 0..BITS {
                if whole_lines(BOARD, step) >> first & 1 == 0 {
                    continue;
                }
                let line = (0..4).fold(0u64, |line, nth| line | 1 << (first + nth * step));
                let is_urgent = line & reach != 0
                    && [mover, other]
                        .iter()
                        .any(|chips| (line & chips).count_ones() == 3);
                let chance = match () {
                    () if is_urgent && !blindness.to_fours => 0.0,
                    () if line & mover != 0 => chance / 2.0,
                    () => chance,
                };
                noticed |= u64::from(!rng.random_bool(chance)) << first;
            }
            noticed
        }))
    }

    /// The empty cells that are seen to give `chips` a four.
    pub fn threats(&self, chips: u64, occupied: u64) -> u64 {
        let along = |step: u32, noticed: u64| {
            let (a, b) = (chips & noticed, chips >> step & noticed);
            let (c, d) = (chips >> (2 * step), chips >> (3 * step));
            (b & c & d)
                | (a & c & d) << step
                | (a & b & d) << (2 * step)
                | (a & b & c) << (3 * step)
        };
        let [up, across, falling, rising] = self.0;
        (along(1, up) | along(7, across) | along(6, falling) | along(8, rising)) & !occupied
    }

    /// How many noticed lines hold two or more of `chips` and none of `rival`'s.
    pub fn promising_lines(&self, chips: u64, rival: u64) -> u32 {
        let along = |step: u32, noticed: u64| {
            let (a, b) = (chips, chips >> step);
            let (c, d) = (chips >> (2 * step), chips >> (3 * step));
            let two = (a & b) | (c & d) | ((a | b) & (c | d));
            (two & noticed & whole_lines(!rival, step)).count_ones()
        };
        let [up, across, falling, rising] = self.0;
        along(1, up) + along(7, across) + along(6, falling) + along(8, rising)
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
        let noticed = NoticedLines::glance(Blindness::NONE, [0, 0], &mut rng);
        assert_eq!(
            noticed.0.iter().map(|set| set.count_ones()).sum::<u32>(),
            69
        );
        for _ in 0..200 {
            let mut position = Position::default();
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
