//! The puzzles that come with Parlor.

use std::sync::LazyLock;

use crate::games::connect4::move_list::MoveList;
use crate::words::{Text, t};

/// Written by `cargo run --example puzzles`.
const FILE: &str = include_str!("puzzles.txt");

/// The collection, easiest first.
pub static COLLECTION: LazyLock<Vec<(PuzzleGrade, Puzzle)>> = LazyLock::new(|| {
    FILE.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| read(line).expect("a test reads every built-in puzzle"))
        .collect()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The moves that lead to it, which also serve as its name.
    pub start: MoveList,
    /// How many moves of their own the player needs.
    pub wins_in: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleGrade {
    WarmUp,
    Easy,
    Tricky,
    Hard,
    Fiendish,
}

impl PuzzleGrade {
    pub const ALL: [Self; 5] = [
        Self::WarmUp,
        Self::Easy,
        Self::Tricky,
        Self::Hard,
        Self::Fiendish,
    ];

    pub fn title(self) -> Text {
        t!(connect4_puzzles_grade, grade = self as usize + 1)
    }
}

fn read(line: &str) -> Option<(PuzzleGrade, Puzzle)> {
    let mut fields = line.split(' ');
    let grade = fields.next()?.parse::<usize>().ok()?.checked_sub(1)?;
    let puzzle = Puzzle {
        wins_in: fields.next()?.parse().ok()?,
        start: fields.next()?.parse().ok()?,
    };
    Some((*PuzzleGrade::ALL.get(grade)?, puzzle))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::connect4::coach::forced::{column_wins_within, fastest_win};
    use crate::games::connect4::solver::SOLVER;

    #[test]
    fn every_grade_is_stocked_and_no_position_comes_twice() {
        assert!(COLLECTION.len() >= 300);
        for grade in PuzzleGrade::ALL {
            assert!(COLLECTION.iter().filter(|(g, _)| *g == grade).count() >= 50);
        }
        let mut seen = HashSet::new();
        for (_, puzzle) in COLLECTION.iter() {
            let position = puzzle.start.open().unwrap();
            assert!(seen.insert(position) && seen.insert(position.mirrored()));
        }
    }

    #[test]
    fn the_solver_proves_every_puzzle_with_one_fastest_move() {
        for (_, Puzzle { start, wins_in }) in COLLECTION.iter() {
            let position = start.open().unwrap();
            let outlook = position.outlook(SOLVER.score(position));
            assert_eq!(outlook, parlor_solver::Outlook::WinsIn(*wins_in), "{start}");
            assert_eq!(SOLVER.best_columns(position).len(), 1, "{start}");
        }
    }

    #[test]
    fn plain_search_agrees_on_the_shorter_ones() {
        for (_, Puzzle { start, wins_in }) in COLLECTION.iter().filter(|(_, p)| p.wins_in <= 4) {
            let position = start.open().unwrap();
            assert_eq!(fastest_win(position, 4), Some(*wins_in), "{start}");
            let fastest: Vec<_> = position
                .playable_columns()
                .filter(|&column| column_wins_within(position, column, *wins_in))
                .collect();
            assert_eq!(fastest, SOLVER.best_columns(position), "{start}");
        }
    }
}
