//! Makes and rates the Connect 4 puzzles:
//!
//! ```sh
//! cargo run --example puzzles > puzzles.txt && mv puzzles.txt src/games/connect4/coach/puzzles/
//! ```
//!
//! The graded puzzles are kept as they are, since people know them by number. The rest are taken
//! from games between the computer's levels, one from a game at most, so that none is the tail of
//! another. The output is the same every time.

mod finding;
mod rating;

use std::collections::HashSet;
use std::io::{self, Write};

use anyhow::Context;
use parlor::games::connect4::coach::Reason;
use parlor::games::connect4::coach::puzzles::{COLLECTION, GRADES, PER_GRADE, PuzzleGoal};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

/// How many of each theme are added to the graded ones.
const WANTED: [(Reason, usize); 8] = [
    (Reason::MissedWin, 70),
    (Reason::MissedBlock, 70),
    (Reason::UnderThreat, 70),
    (Reason::DoubleThreat, 160),
    (Reason::ForcingLine, 270),
    (Reason::OddEven, 340),
    (Reason::NoSafeMove, 70),
    (Reason::Deep, 190),
];

fn main() -> anyhow::Result<()> {
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    let mut puzzles = Vec::new();
    let mut seen = HashSet::new();
    for listed in &COLLECTION[..GRADES * PER_GRADE] {
        let position = listed.puzzle.start.open().context("a finished game")?;
        seen.extend([position, position.mirrored()]);
        puzzles
            .push(finding::themed(listed.puzzle.start.clone()).context("a graded puzzle is none")?);
    }

    let mut wanted = WANTED;
    while wanted.iter().any(|&(_, left)| left > 0) {
        let mut starts = finding::middle_of_a_game(rng);
        starts.shuffle(rng);
        let is_new = |start: &_| finding::is_candidate(start, &seen);
        let found = starts
            .into_iter()
            .filter(is_new)
            .filter_map(finding::themed);
        // Of a game's possible puzzles, take the one whose theme is furthest from full.
        let place = |theme| {
            WANTED
                .iter()
                .position(|&(listed, _)| listed == theme)
                .unwrap_or(0)
        };
        let need = |theme| 1000 * wanted[place(theme)].1 / WANTED[place(theme)].1;
        let Some((puzzle, theme)) = found
            .max_by_key(|&(_, theme)| need(theme))
            .filter(|&(_, theme)| need(theme) > 0)
        else {
            continue;
        };
        wanted[place(theme)].1 -= 1;
        seen.extend(
            puzzle
                .start
                .open()
                .into_iter()
                .flat_map(|position| [position, position.mirrored()]),
        );
        puzzles.push((puzzle, theme));
    }

    let mut out = io::stdout().lock();
    writeln!(
        out,
        "# Written by examples/puzzles: columns played, moves to win or \"draw\", theme, rating."
    )?;
    for (puzzle, theme) in puzzles {
        let goal = match puzzle.goal {
            PuzzleGoal::WinIn(moves) => moves.to_string(),
            PuzzleGoal::HoldTheDraw => "draw".into(),
            PuzzleGoal::Defend => unreachable!("only a player's own puzzles are defenses"),
        };
        writeln!(
            out,
            "{} {goal} {} {}",
            puzzle.start,
            theme.id(),
            rating::estimate(&puzzle, rng)
        )?;
    }
    Ok(())
}
