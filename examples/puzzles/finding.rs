//! Plays games, and picks the positions that make good puzzles.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use parlor::games::connect4::cells::immediate_wins;
use parlor::games::connect4::coach::puzzles::{Puzzle, PuzzleGoal};
use parlor::games::connect4::coach::{Reason, WinPlan};
use parlor::games::connect4::move_list::MoveList;
use parlor::games::connect4::opponents::reply;
use parlor::games::connect4::solver::{SOLVER, SolverSession};
use parlor::record::Level;
use parlor_solver::{Column, Outlook, Position};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

pub static NEVER: AtomicBool = AtomicBool::new(false);

const PLAYERS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// Enough chips to be quick to prove, and enough room to leave a choice.
const CHIPS: RangeInclusive<usize> = 16..=32;
const LONGEST_WIN: u32 = 8;
const FEWEST_CHOICES: usize = 3;

/// The positions in the middle of one game between two of the levels.
pub fn middle_of_a_game(rng: &mut ChaCha8Rng) -> Vec<MoveList> {
    let players = [(); 2].map(|()| PLAYERS[rng.random_range(0..PLAYERS.len())]);
    let play = |line: &MoveList| {
        let column = reply(players[line.len() % 2], line.open()?, rng, &NEVER)?;
        line.clone().then(column).ok()
    };
    let game = std::iter::successors(Some(MoveList::default()), play);
    game.take(CHIPS.end() + 1).skip(*CHIPS.start()).collect()
}

/// Whether the position is new, is not symmetric, and has enough playable columns for a real
/// choice.
pub fn is_candidate(start: &MoveList, seen: &HashSet<Position>) -> bool {
    start.open().is_some_and(|position| {
        !seen.contains(&position)
            && position != position.mirrored()
            && position.playable_columns().count() > FEWEST_CHOICES
    })
}

/// The moves that neither make a four nor allow one.
fn safe_columns(position: Position) -> Vec<Column> {
    let is_safe = |&column: &Column| {
        position
            .play(column)
            .is_ok_and(|after| immediate_wins(after)[0] == 0)
    };
    position.playable_columns().filter(is_safe).collect()
}

/// Makes a puzzle from a short win with one fastest first move, or from a draw that can be lost
/// only by allowing an immediate four.
pub fn themed(start: MoveList) -> Option<(Puzzle, Reason)> {
    let position = start.open()?;
    let safe = safe_columns(position);
    let room = position.playable_columns().count();
    let (goal, theme) = match position.outlook(SOLVER.score(position)) {
        Outlook::WinsIn(moves @ ..=LONGEST_WIN) if moves == 1 || safe.len() >= FEWEST_CHOICES => {
            let [first] = SOLVER.best_columns(position)[..] else {
                return None;
            };
            let plan = WinPlan::fastest(position, first, &mut SolverSession::thorough(&NEVER))?;
            (PuzzleGoal::WinIn(moves), plan.idea)
        }
        Outlook::Draw if 2 * safe.len() <= room && SOLVER.best_columns(position) == safe => {
            let is_threatened = immediate_wins(position)[1] != 0;
            (
                PuzzleGoal::HoldTheDraw,
                if is_threatened {
                    Reason::MissedBlock
                } else {
                    Reason::UnderThreat
                },
            )
        }
        _ => return None,
    };
    Some((Puzzle { start, goal }, theme))
}
