//! A puzzle's first rating: the computer's levels try it, and each try is a rated game.

use parlor::games::connect4::coach::puzzles::{AttemptState, Puzzle};
use parlor::games::connect4::opponents::reply;
use parlor::games::connect4::solver::SolverSession;
use parlor::record::Level;
use rand_chacha::ChaCha8Rng;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::finding::NEVER;

/// Each level, its rating and its number of tries. The gaps between ratings come from the ladder
/// benchmark's results.
const PANEL: [(Level, f64, usize); 5] = [
    (Level::Beginner, 600.0, 8),
    (Level::Easy, 1050.0, 8),
    (Level::Medium, 1350.0, 6),
    (Level::Hard, 1600.0, 4),
    (Level::Expert, 2100.0, 1),
];
/// Added for each move after the first, because the levels follow a sequence of threats to its end
/// however long it is, and people do not.
const POINTS_PER_EXTRA_MOVE: f64 = 30.0;
/// The lowest rating. A puzzle that every level solves has no best-fitting rating.
const LOWEST: f64 = 400.0;
/// Each rating period moves a step toward the best fit. This many are enough to reach it.
const PERIODS: usize = 12;

pub fn estimate(puzzle: &Puzzle, rng: &mut ChaCha8Rng) -> u16 {
    let mut results = Vec::new();
    let mut is_mastered = false;
    for (level, rating, tries) in PANEL {
        // If a level always solves the puzzle, assume that the stronger levels do too.
        let solved = (0..tries)
            .filter(|_| is_mastered || solves(level, puzzle, rng).is_some())
            .count();
        is_mastered = solved == tries;
        let solver = Glicko2Rating {
            rating,
            deviation: 50.0,
            ..Glicko2Rating::new()
        };
        results.extend((0..tries).map(|nth| {
            (
                solver,
                if nth < solved {
                    Outcomes::LOSS
                } else {
                    Outcomes::WIN
                },
            )
        }));
    }
    let fitted = (0..PERIODS).fold(1300.0, |rating, _| {
        let so_far = Glicko2Rating {
            rating,
            deviation: 120.0,
            ..Glicko2Rating::new()
        };
        glicko2_rating_period(&so_far, &results, &Glicko2Config::new()).rating
    });
    (fitted + POINTS_PER_EXTRA_MOVE * f64::from(puzzle.goal.moves() - 1))
        .max(LOWEST)
        .round() as u16
}

fn solves(level: Level, puzzle: &Puzzle, rng: &mut ChaCha8Rng) -> Option<()> {
    let session = &mut SolverSession::thorough(&NEVER);
    let mut columns = Vec::new();
    loop {
        let attempt = puzzle.attempt(&columns, session)?;
        match attempt.state {
            AttemptState::Solved => return Some(()),
            AttemptState::Wrong(..) => return None,
            AttemptState::Open(_) => columns.push(reply(level, attempt.line.open()?, rng, &NEVER)?),
        }
    }
}
