//! "Win in N" puzzles: the graded collection, those from a player's own games, and playing one.

mod attempt;
mod missed;
mod progress;

use std::sync::LazyLock;

pub use attempt::{Attempt, Standing};
pub use missed::missed_wins;
pub use progress::{Mark, Progress};

use super::Line;

/// Written by `cargo run --example puzzles`.
const FILE: &str = include_str!("puzzles.txt");

/// The collection, easiest first.
pub static COLLECTION: LazyLock<Vec<(Grade, Puzzle)>> = LazyLock::new(|| {
    FILE.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| read(line).expect("a test reads every built-in puzzle"))
        .collect()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The moves that lead to it, which also serve as its name.
    pub start: Line,
    /// How many moves of their own the player needs.
    pub wins_in: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    WarmUp,
    Easy,
    Tricky,
    Hard,
    Fiendish,
}

impl Grade {
    pub const ALL: [Self; 5] = [
        Self::WarmUp,
        Self::Easy,
        Self::Tricky,
        Self::Hard,
        Self::Fiendish,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::WarmUp => "Warm-up",
            Self::Easy => "Easy",
            Self::Tricky => "Tricky",
            Self::Hard => "Hard",
            Self::Fiendish => "Fiendish",
        }
    }
}

fn read(line: &str) -> Option<(Grade, Puzzle)> {
    let mut fields = line.split(' ');
    let grade = fields.next()?.parse::<usize>().ok()?.checked_sub(1)?;
    let puzzle = Puzzle {
        wins_in: fields.next()?.parse().ok()?,
        start: fields.next()?.parse().ok()?,
    };
    Some((*Grade::ALL.get(grade)?, puzzle))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::coach::connect4::forced::{column_wins_within, fastest_win};
    use crate::opponents::connect4::SOLVER;

    #[test]
    fn every_grade_is_stocked_and_no_position_comes_twice() {
        assert!(COLLECTION.len() >= 300);
        for grade in Grade::ALL {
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
