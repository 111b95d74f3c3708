//! The puzzles that come with Parlor.

use std::sync::LazyLock;

use crate::games::connect4::cells::mover;
use crate::games::connect4::coach::forced::fastest_win;
use crate::games::connect4::coach::moment::{Moment, NEAR};
use crate::games::connect4::coach::phrases::side;
use crate::games::connect4::coach::reason::Reason;
use crate::games::connect4::move_list::MoveList;
use crate::words::{Text, t};

/// Written by `cargo run --example puzzles`.
const FILE: &str = include_str!("puzzles.txt");

/// How many puzzles each grade has. The graded ones come first, easiest first.
pub const PER_GRADE: usize = 72;
pub const GRADES: usize = 5;

/// In the order of their numbers.
pub static COLLECTION: LazyLock<Vec<ListedPuzzle>> = LazyLock::new(|| {
    (1..)
        .zip(FILE.lines().filter(|line| !line.starts_with('#')))
        .map(|(number, line)| read(number, line).expect("a test reads every built-in puzzle"))
        .collect()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The moves that lead to it.
    pub start: MoveList,
    pub goal: PuzzleGoal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleGoal {
    /// Win in this many moves of the player's own.
    WinIn(u32),
    /// Make one move that does not lose.
    HoldTheDraw,
    /// Make one move that does not allow the opponent a near win.
    Defend,
}

impl Puzzle {
    /// The puzzle at the end of `start`, if the player to move has a near win or could allow the
    /// opponent one.
    pub fn near(start: MoveList) -> Option<Self> {
        if let Some(listed) = ListedPuzzle::find(&start) {
            return Some(listed.puzzle.clone());
        }
        let position = start.open()?;
        let goal = match fastest_win(position, NEAR) {
            Some(moves) => PuzzleGoal::WinIn(moves),
            None => Moment::danger(position).map(|_| PuzzleGoal::Defend)?,
        };
        Some(Self { start, goal })
    }

    /// "Red to play and win in 2".
    pub fn task(&self) -> Text {
        let side = side(mover(self.start.len()));
        match self.goal {
            PuzzleGoal::WinIn(moves) => t!(connect4_puzzle_task, side, moves),
            PuzzleGoal::HoldTheDraw => t!(connect4_puzzle_task_draw, side),
            PuzzleGoal::Defend => t!(connect4_puzzle_task_defend, side),
        }
    }
}

impl PuzzleGoal {
    /// How many moves the player must find.
    pub fn moves(self) -> u32 {
        match self {
            Self::WinIn(moves) => moves,
            Self::HoldTheDraw | Self::Defend => 1,
        }
    }
}

#[derive(Debug)]
pub struct ListedPuzzle {
    /// The puzzle's number, from 1.
    pub number: usize,
    /// Its starting moves as digits. They name it in its URL and in a player's progress.
    pub name: &'static str,
    pub puzzle: Puzzle,
    pub theme: Reason,
    /// Its rating before anyone has tried it.
    pub rating: u16,
}

impl ListedPuzzle {
    pub fn find(start: &MoveList) -> Option<&'static Self> {
        let name = start.to_string();
        COLLECTION.iter().find(|listed| listed.name == name)
    }

    pub fn grade(&self) -> Option<Text> {
        let grade = self.number.div_ceil(PER_GRADE);
        (grade <= GRADES).then(|| t!(connect4_puzzles_grade, grade))
    }
}

fn read(number: usize, line: &'static str) -> Option<ListedPuzzle> {
    let mut fields = line.split(' ');
    let name = fields.next()?;
    let goal = match fields.next()? {
        "draw" => PuzzleGoal::HoldTheDraw,
        moves => PuzzleGoal::WinIn(moves.parse().ok()?),
    };
    Some(ListedPuzzle {
        number,
        name,
        puzzle: Puzzle {
            start: name.parse().ok()?,
            goal,
        },
        theme: Reason::named(fields.next()?)?,
        rating: fields.next()?.parse().ok()?,
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::atomic::AtomicBool;

    use parlor_solver::Outlook;

    use super::*;
    use crate::games::connect4::coach::forced::column_wins_within;
    use crate::games::connect4::coach::referee::Referee;
    use crate::games::connect4::coach::win_plan::WinPlan;
    use crate::games::connect4::solver::{SOLVER, SolverSession};

    #[test]
    fn every_theme_is_stocked_and_no_position_comes_twice() {
        assert!(COLLECTION.len() >= 1500);
        for theme in Reason::ALL {
            let count = COLLECTION
                .iter()
                .filter(|listed| listed.theme == theme)
                .count();
            assert!(count >= 50, "{theme:?}: {count}");
        }
        let mut seen = HashSet::new();
        for listed in COLLECTION.iter() {
            let position = listed.puzzle.start.open().unwrap();
            assert!(seen.insert(position) && seen.insert(position.mirrored()));
        }
    }

    /// People have links to these puzzles, and know them by number.
    #[test]
    fn the_graded_puzzles_keep_their_numbers() {
        let digits = COLLECTION[..GRADES * PER_GRADE]
            .iter()
            .flat_map(|listed| listed.name.bytes().chain([b' ']));
        let checksum = digits.fold(0u32, |sum, digit| {
            sum.wrapping_mul(31).wrapping_add(digit.into())
        });
        assert_eq!(checksum, 983_025_994);
    }

    #[test]
    fn the_solver_proves_every_puzzle_and_its_theme() {
        let never = AtomicBool::new(false);
        let session = &mut SolverSession::thorough(&never);
        for ListedPuzzle {
            name,
            puzzle,
            theme,
            ..
        } in COLLECTION.iter()
        {
            let position = puzzle.start.open().unwrap();
            let outlook = position.outlook(SOLVER.score(position));
            let best = SOLVER.best_columns(position);
            if let PuzzleGoal::WinIn(moves) = puzzle.goal {
                assert_eq!((outlook, best.len()), (Outlook::WinsIn(moves), 1), "{name}");
                let plan = WinPlan::fastest(position, best[0], session).unwrap();
                assert_eq!(
                    (plan.idea, plan.wins_in()),
                    (*theme, moves as usize),
                    "{name}"
                );
                continue;
            }
            let grid = Referee::after(
                puzzle
                    .start
                    .moves()
                    .iter()
                    .map(|(_, column)| column.index()),
            );
            let safe = grid
                .open()
                .into_iter()
                .filter(|&column| grid.then(column).fours().is_empty());
            assert_eq!(outlook, Outlook::Draw, "{name}");
            assert!(
                safe.eq(best.iter().map(|column| column.index())) && best.len() < grid.open().len(),
                "{name}"
            );
            let is_threatened = !grid.fours_for(!grid.red_moves()).is_empty();
            assert_eq!(
                *theme,
                if is_threatened {
                    Reason::MissedBlock
                } else {
                    Reason::UnderThreat
                },
                "{name}"
            );
        }
    }

    #[test]
    fn the_shallow_search_agrees_on_the_shorter_ones() {
        for ListedPuzzle { name, puzzle, .. } in COLLECTION.iter().step_by(3) {
            let PuzzleGoal::WinIn(moves @ ..=4) = puzzle.goal else {
                continue;
            };
            let position = puzzle.start.open().unwrap();
            assert_eq!(fastest_win(position, 4), Some(moves), "{name}");
            let fastest = position
                .playable_columns()
                .filter(|&column| column_wins_within(position, column, moves));
            assert!(fastest.eq(SOLVER.best_columns(position)), "{name}");
        }
    }
}
