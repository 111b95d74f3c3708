//! Makes the Connect 4 puzzles:
//!
//! ```sh
//! cargo run --example puzzles > puzzles.txt && mv puzzles.txt src/games/connect4/coach/puzzles/
//! ```
//!
//! Two casual players play game after game. A position becomes a puzzle when the solver proves a
//! win with one fastest first move that is no mere block. A game gives one puzzle at most, so that
//! none is the tail of another. The output is the same every time.

use std::collections::HashSet;
use std::io::{self, Write};

use parlor_solver::{Column, Outlook, Position, Solver};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const PER_GRADE: usize = 72;
/// The highest effort in each grade.
const GRADES: [u32; 5] = [2, 4, 6, 9, 13];
const LONGEST_WIN: u32 = 8;
/// Enough chips to be worth a look, and enough room to leave a choice.
const CHIPS: std::ops::RangeInclusive<u32> = 12..=30;
const FEWEST_SAFE_COLUMNS: usize = 4;

struct Puzzle {
    moves: String,
    wins_in: u32,
    /// The moves to find, with those that threaten nothing counted twice.
    effort: u32,
}

fn main() -> io::Result<()> {
    let solver = Solver::default();
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut grades: [Vec<Puzzle>; 5] = Default::default();
    let mut seen = HashSet::new();
    while grades.iter().any(|grade| grade.len() < PER_GRADE) {
        let game = casual_game(&mut rng);
        let Some((moves, position)) = game.choose(&mut rng) else {
            continue;
        };
        let Some(puzzle) = prove(&solver, moves, *position) else {
            continue;
        };
        let Some(grade) = GRADES.iter().position(|&most| puzzle.effort <= most) else {
            continue;
        };
        if grades[grade].len() < PER_GRADE
            && seen.insert(*position)
            && seen.insert(position.mirrored())
        {
            grades[grade].push(puzzle);
        }
    }
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "# Written by examples/puzzles.rs: grade, moves needed to win, columns played."
    )?;
    for (grade, mut puzzles) in (1..).zip(grades) {
        puzzles.sort_by_key(|puzzle| (puzzle.effort, puzzle.moves.len()));
        for Puzzle { moves, wins_in, .. } in puzzles {
            writeln!(out, "{grade} {wins_in} {moves}")?;
        }
    }
    Ok(())
}

/// The middle of a game between players who give away no four, and like threats and the centre.
fn casual_game(rng: &mut ChaCha8Rng) -> Vec<(String, Position)> {
    let (mut moves, mut position) = (String::new(), Position::default());
    let mut middle = Vec::new();
    let appeal = |(column, next): &(Column, Position)| {
        [1, 3, 6, 10, 6, 3, 1][column.index()] * (1 + next.threats()[1].count_ones())
    };
    while let Ok(&(column, next)) = safe_moves(position).choose_weighted(rng, appeal) {
        moves += &column.to_string();
        position = next;
        if CHIPS.contains(&position.chips()) {
            middle.push((moves.clone(), position));
        }
    }
    middle
}

/// The moves that neither make a four nor allow one.
fn safe_moves(position: Position) -> Vec<(Column, Position)> {
    position
        .playable_columns()
        .filter_map(|column| Some((column, position.play(column).ok()?)))
        .filter(|&(_, next)| !can_win_now(next))
        .collect()
}

fn can_win_now(position: Position) -> bool {
    Column::ALL.iter().any(|&column| position.wins_now(column))
}

fn prove(solver: &Solver, moves: &str, position: Position) -> Option<Puzzle> {
    if safe_moves(position).len() < FEWEST_SAFE_COLUMNS {
        return None;
    }
    let Outlook::WinsIn(wins_in @ 2..=LONGEST_WIN) = position.outlook(solver.score(position))
    else {
        return None;
    };
    (solver.best_columns(position).len() == 1).then(|| Puzzle {
        moves: moves.into(),
        wins_in,
        effort: wins_in + quiet_moves(solver, position),
    })
}

/// How many of the winner's moves, in one line of best play, leave the loser a choice.
fn quiet_moves(solver: &Solver, mut position: Position) -> u32 {
    let best = |position: Position| position.play(*solver.best_columns(position).first()?).ok();
    let mut quiet = 0;
    while let Some(attacked) = best(position) {
        quiet += u32::from(safe_moves(attacked).len() > 1);
        let Some(defended) = best(attacked) else {
            break;
        };
        position = defended;
    }
    quiet
}
