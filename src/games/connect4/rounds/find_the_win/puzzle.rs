//! The round's puzzles. Each has one right column, which follows from threats alone, so it needs no
//! solver to find and is easy to explain.

use parlor_rules::{Seat, connect4};
use parlor_solver::{Column, Position, Size};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::games::connect4::cells::{self, immediate_wins, mover, number};
use crate::games::connect4::coach::phrases::side;
use crate::games::connect4::coach::puzzles::{COLLECTION, ListedPuzzle};
use crate::games::connect4::coach::{Reason, WinPlan};
use crate::games::connect4::move_list::MoveList;
use crate::words::{Text, t};

/// The numbers of chips at which to look for a trap. An emptier board is dull, and a fuller one has
/// few open columns.
const CHIPS_IN_A_TRAP: std::ops::RangeInclusive<usize> = 10..=24;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// Start a win in this many moves.
    Win(usize),
    /// Stop the other side's win in this many moves.
    Block(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The columns played before it.
    pub start: Vec<u8>,
    pub goal: Goal,
    pub answer: u8,
}

impl Goal {
    pub fn task(self, seat: Seat) -> Text {
        match self {
            Self::Win(moves) => t!(find_task_win, side = side(seat), moves),
            Self::Block(moves) => t!(find_task_block, rival = side(seat.other()), moves),
        }
    }
}

/// `count` puzzles, each harder than the last: wins in one, two and three moves.
pub fn wins(count: usize, rng: &mut impl Rng) -> Vec<Puzzle> {
    let themes = [Reason::MissedWin, Reason::DoubleThreat, Reason::ForcingLine];
    let mut puzzles = Vec::new();
    for (moves, theme) in (1..).zip(themes) {
        let share = count * moves / themes.len() - puzzles.len();
        let listed = by_rising_rating(theme, moves, share, rng);
        puzzles.extend(listed.iter().filter_map(Puzzle::win));
    }
    puzzles
}

/// `count` puzzles: fours to block, and then traps.
pub fn blocks(count: usize, rng: &mut impl Rng) -> Vec<Puzzle> {
    let fours = by_rising_rating(Reason::MissedBlock, 1, count - count / 2, rng);
    let mut games: Vec<_> = COLLECTION.iter().collect();
    games.shuffle(rng);
    let traps = games.into_iter().filter_map(trap_in);
    let mut traps: Vec<_> = traps.take(count / 2).collect();
    traps.sort_by_key(|trap| trap.start.len());
    let fours = fours.iter().filter_map(Puzzle::block);
    fours.chain(traps).collect()
}

fn rated(theme: Reason, moves: usize) -> Vec<&'static ListedPuzzle> {
    let is_it = |it: &&ListedPuzzle| it.theme == theme && it.puzzle.goal.moves() as usize == moves;
    let mut listed: Vec<_> = COLLECTION.iter().filter(is_it).collect();
    listed.sort_by_key(|it| it.rating);
    listed
}

/// One rated puzzle from each of `count` rating bands. Half are mirrored, so that guests recognize
/// them less often.
fn by_rising_rating(
    theme: Reason,
    moves: usize,
    count: usize,
    rng: &mut impl Rng,
) -> Vec<MoveList> {
    let listed = rated(theme, moves);
    let draw = |band: &[&ListedPuzzle]| {
        let mut columns = band.choose(rng)?.puzzle.start.numbers();
        if rng.random() {
            for column in &mut columns {
                *column = Size::STANDARD.width() + 1 - *column;
            }
        }
        MoveList::on(Size::STANDARD, &columns)
    };
    let bands = listed.chunks(listed.len().div_ceil(count.max(1)));
    bands.take(count).filter_map(draw).collect()
}

/// Searches the game that led to a rated puzzle for a position where only one column stops a win in
/// two.
fn trap_in(listed: &ListedPuzzle) -> Option<Puzzle> {
    let game = &listed.puzzle.start;
    let moments = CHIPS_IN_A_TRAP.rev().filter(|&chips| chips <= game.len());
    let mut blocks = moments.filter_map(|chips| Puzzle::block(&game.first(chips)));
    blocks.find(|puzzle| puzzle.goal == Goal::Block(2))
}

/// The other side's win by threats, after a chip in `column`.
fn winning_reply(position: Position, column: Column) -> Option<WinPlan> {
    WinPlan::by_threats(position.play(column).ok()?)
}

impl Puzzle {
    fn win(start: &MoveList) -> Option<Self> {
        let plan = WinPlan::by_threats(start.open()?)?;
        Some(Self {
            start: start.numbers(),
            goal: Goal::Win(plan.wins_in()),
            answer: number(plan.first_column()),
        })
    }

    fn block(start: &MoveList) -> Option<Self> {
        let position = start.open()?;
        let (moves, answer) = match immediate_wins(position) {
            [0, 0] => (2, Self::only_safe_column(position)?),
            [0, four] => (1, cells::layout(position).columns_of(four).next()?),
            _ => return None,
        };
        Some(Self {
            start: start.numbers(),
            goal: Goal::Block(moves),
            answer: number(answer),
        })
    }

    fn only_safe_column(position: Position) -> Option<Column> {
        let loses_soon =
            |column| winning_reply(position, column).is_some_and(|it| it.wins_in() <= 2);
        let mut others = position.playable_columns().filter(|&it| !loses_soon(it));
        let (column, None) = (others.next()?, others.next()) else {
            return None;
        };
        winning_reply(position, column).is_none().then_some(column)
    }

    pub fn seat(&self) -> Seat {
        mover(self.start.len())
    }

    /// The board with these columns played on it.
    pub fn view(&self, played: &[u8]) -> Option<connect4::View> {
        let mut view = MoveList::on(Size::STANDARD, &[&self.start, played].concat())?.view();
        // Highlighting the last chip played would give away the answer.
        view.last.take_if(|_| played.is_empty());
        Some(view)
    }

    /// The chips added to the board at each step of showing the answer. A win is played to the end.
    /// A block is shown and then undone, to show what follows the wrong column with the most
    /// `votes`.
    pub fn explanation(&self, votes: impl Fn(u8) -> usize) -> Vec<Vec<u8>> {
        let line = self.line(votes).unwrap_or_default();
        let steps = (1..=line.len()).map(|chips| line[..chips].to_vec());
        match self.goal {
            Goal::Win(_) => steps.collect(),
            Goal::Block(_) => [vec![self.answer]].into_iter().chain(steps).collect(),
        }
    }

    fn line(&self, votes: impl Fn(u8) -> usize) -> Option<Vec<u8>> {
        let position = cells::position_after(Size::STANDARD, &self.start)?;
        let Goal::Block(moves) = self.goal else {
            return Some(
                WinPlan::by_threats(position)?
                    .columns()
                    .map(number)
                    .collect(),
            );
        };
        let wrong = position.playable_columns();
        let wrong = wrong.filter(|&column| number(column) != self.answer);
        let losing = wrong.filter_map(|column| Some((column, winning_reply(position, column)?)));
        let (column, plan) = losing
            .max_by_key(|(column, plan)| (votes(number(*column)), plan.wins_in() == moves))?;
        let line = [column].into_iter().chain(plan.columns());
        Some(line.map(number).collect())
    }
}

#[cfg(test)]
mod tests {
    use parlor_solver::Limits;
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::games::connect4::solver::SOLVER;

    /// Asks the solver whether the player to move can win within `moves` moves.
    fn wins_within(position: Position, moves: usize) -> bool {
        let score = (43 - position.chips() as i8) / 2 + 1 - moves as i8;
        SOLVER.reaches(position, score.max(1), Limits::default()) == Some(true)
    }

    fn check(puzzle: &Puzzle) {
        let position = cells::position_after(Size::STANDARD, &puzzle.start).unwrap();
        let (right, winner): (Vec<_>, _) = match puzzle.goal {
            Goal::Win(_) => (SOLVER.best_columns(position), puzzle.seat()),
            Goal::Block(moves) => {
                let holds = |&column: &Column| !wins_within(position.play(column).unwrap(), moves);
                let holding = position.playable_columns().filter(holds);
                (holding.collect(), puzzle.seat().other())
            }
        };
        let right: Vec<_> = right.into_iter().map(number).collect();
        assert_eq!(right, [puzzle.answer], "{puzzle:?}");
        let steps = puzzle.explanation(|_| 0);
        assert_eq!(steps[0], [puzzle.answer]);
        let end = puzzle.view(steps.last().unwrap()).unwrap();
        assert_eq!(end.board.chip(end.line[0]), Some(winner), "{puzzle:?}");
    }

    #[test]
    fn the_solver_agrees_with_every_puzzle_that_can_be_drawn() {
        use Reason::{DoubleThreat, ForcingLine, MissedBlock, MissedWin};
        for (moves, theme) in (1..).zip([MissedWin, DoubleThreat, ForcingLine]) {
            for listed in rated(theme, moves) {
                let puzzle = Puzzle::win(&listed.puzzle.start).unwrap();
                assert_eq!(puzzle.goal, Goal::Win(moves));
                check(&puzzle);
            }
        }
        for listed in rated(MissedBlock, 1) {
            check(&Puzzle::block(&listed.puzzle.start).unwrap());
        }
        let traps: Vec<_> = COLLECTION.iter().filter_map(trap_in).collect();
        assert!(traps.len() >= 100, "{} traps", traps.len());
        traps.iter().for_each(check);
    }

    #[test]
    fn a_round_has_as_many_as_it_asks_for_and_they_get_no_shorter() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        for count in 4..=12 {
            for puzzles in [wins(count, rng), blocks(count, rng)] {
                assert_eq!(puzzles.len(), count);
                puzzles.iter().for_each(check);
                assert!(puzzles.is_sorted_by_key(|puzzle| match puzzle.goal {
                    Goal::Win(moves) | Goal::Block(moves) => moves,
                }));
            }
        }
    }
}
