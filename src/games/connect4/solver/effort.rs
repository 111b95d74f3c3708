//! How many nodes the solver may search for a position. The limit is in nodes rather than time, so
//! that a slow machine gets the same answers.

use std::collections::HashSet;

use parlor_solver::{Position, Size};

/// For a position of a large board in a review or on the analysis board: a few tenths of a second.
pub const STUDY_EFFORT: u64 = 2_000_000;
/// For a move or a hint, which someone is waiting for.
pub const MOVE_EFFORT: u64 = 700_000;
/// Enough to find near wins in a position that is not expected to be solved.
pub const SLIGHT_EFFORT: u64 = 100_000;
/// A board with at most this many cells has an opening book, or is solved in time without one.
const SMALL_BOARD: u32 = 36;
/// Early on a large board, a position is either solved with slight effort or not at all. That lasts
/// until there is one chip for every two cells beyond this many, as measured in casual games on
/// 8x5, 8x6 and 8x7.
const EASY_CELLS: u32 = 32;

/// Whether every position is solved in time. For 7x6, the opening book makes that possible.
pub fn is_always_solved(size: Size) -> bool {
    size == Size::STANDARD || cells(size) <= SMALL_BOARD
}

fn cells(size: Size) -> u32 {
    u32::from(size.width()) * u32::from(size.height())
}

/// The node limit of one session. It halves each time a position proves too hard, since the next
/// position is similar and likely to be as hard.
pub struct Effort {
    most: u64,
    too_hard: HashSet<Position>,
}

impl Effort {
    pub fn up_to(most: u64) -> Self {
        Self {
            most,
            too_hard: HashSet::new(),
        }
    }

    pub fn for_score(&self, position: Position) -> u64 {
        if is_always_solved(position.size()) {
            return u64::MAX;
        }
        if 2 * position.chips() + EASY_CELLS < cells(position.size()) {
            return SLIGHT_EFFORT;
        }
        let halvings = self.too_hard.len() as u32;
        self.most.unbounded_shr(halvings).max(SLIGHT_EFFORT)
    }

    pub fn note_too_hard(&mut self, position: Position) {
        self.too_hard.insert(position);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position(size: &str, moves: &str) -> Position {
        Position::parse(size.parse().unwrap(), moves).unwrap()
    }

    #[test]
    fn only_large_boards_are_limited_and_their_first_moves_most() {
        let effort = Effort::up_to(STUDY_EFFORT);
        assert_eq!(effort.for_score(position("7x6", "")), u64::MAX);
        assert_eq!(effort.for_score(position("9x4", "")), u64::MAX);
        assert_eq!(effort.for_score(position("8x5", "123")), SLIGHT_EFFORT);
        assert_eq!(effort.for_score(position("8x5", "1234")), STUDY_EFFORT);
        assert_eq!(effort.for_score(position("8x7", "1234")), SLIGHT_EFFORT);
    }

    #[test]
    fn a_row_of_hard_columns_costs_little_more_than_two() {
        let mut effort = Effort::up_to(STUDY_EFFORT);
        let mut spent = 0;
        for column in 1..=8 {
            let next = position("8x5", &format!("1234{column}"));
            spent += effort.for_score(next);
            effort.note_too_hard(next);
        }
        assert!((STUDY_EFFORT..2 * STUDY_EFFORT + 3 * SLIGHT_EFFORT).contains(&spent));
    }
}
