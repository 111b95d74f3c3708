//! Checks every reason against a simple reference implementation, on seeded games.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use parlor_solver::{Column, Position};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::explanation::Explanation;
use super::reason::Reason;
use super::referee::Referee;
use super::review::{JudgedMove, MoveVerdict};
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::opponents::reply;
use crate::games::connect4::solver::{SOLVER, SolverSession};
use crate::record::Level;

static NEVER: AtomicBool = AtomicBool::new(false);
/// Earlier moves are explained in the same way, but would make the test slow.
const FEWEST_CHIPS: usize = 14;

/// Every mistake that could be made late in some games, with the grid before it.
fn mistakes() -> Vec<(Referee, Explanation)> {
    let session = &mut SolverSession::thorough(&NEVER);
    let mut found = Vec::new();
    for seed in 0..40 {
        let mut line = MoveList::default();
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        while let Some(position) = line.open() {
            for column in position
                .playable_columns()
                .filter(|_| line.len() >= FEWEST_CHIPS)
            {
                let judged = JudgedMove::new(position, column, session).unwrap();
                let explanation = Explanation::of(judged, session);
                assert_eq!(
                    explanation.is_some(),
                    judged.verdict() >= MoveVerdict::Mistake
                );
                let grid = || Referee::after(line.moves().iter().map(|(_, column)| column.index()));
                found.extend(explanation.map(|explanation| (grid(), explanation)));
            }
            line = line
                .then(reply(Level::Medium, position, &mut rng, &NEVER).unwrap())
                .unwrap();
        }
    }
    found
}

/// Asserts that `line` keeps the score at every move and ends the game. Returns the reason for the
/// ending.
fn ending(mut grid: Referee, mut position: Position, line: &[Column]) -> Reason {
    let (&last, rest) = line.split_last().unwrap();
    let mut was_cornered = false;
    for &column in rest {
        let next = position.play(column).unwrap();
        assert_eq!(SOLVER.score(next), -SOLVER.score(position));
        was_cornered = grid.has_no_safe_move();
        (grid, position) = (grid.then(column.index()), next);
    }
    if !grid.fours().contains(&last.index()) {
        assert!(grid.then(last.index()).open().is_empty());
        return Reason::Deep;
    }
    let is_odd_row = grid.height(last.index()).is_multiple_of(2);
    if !was_cornered {
        Reason::Deep
    } else if is_odd_row == grid.red_moves() {
        Reason::OddEven
    } else {
        Reason::NoSafeMove
    }
}

#[test]
fn each_mistake_gets_the_first_reason_that_the_referee_finds_true() {
    let session = &mut SolverSession::thorough(&NEVER);
    let mut met: BTreeMap<Reason, usize> = BTreeMap::new();
    for (before, explanation) in mistakes() {
        let JudgedMove {
            position,
            column,
            score,
            best_score,
        } = explanation.mistake;
        let played = column.index();
        let after = before.then(column.index());
        let given = ending(
            after.clone(),
            position.play(column).unwrap(),
            &explanation.line(session).unwrap(),
        );
        let given = if score < 0 { given } else { Reason::Deep };
        let missed = match best_score {
            1.. => ending(
                before.clone(),
                position,
                &session.best_line(position, best_score).unwrap(),
            ),
            _ => Reason::Deep,
        };
        let stood = before.fours_for(after.red_moves());
        let truths = [
            !before.fours().is_empty(),
            after
                .fours()
                .iter()
                .any(|other| *other != played && stood.contains(other)),
            after.fours().contains(&played),
            after.wins_by_threats(2) || before.wins_by_threats(2),
            after.wins_by_threats(usize::MAX) || before.wins_by_threats(usize::MAX),
            given.min(missed) == Reason::OddEven,
            given.min(missed) == Reason::NoSafeMove,
            true,
        ];
        let first = truths.iter().position(|&is_true| is_true).unwrap();
        assert_eq!(explanation.reason, Reason::ALL[first], "{explanation:?}");
        *met.entry(explanation.reason).or_default() += 1;

        // The plan is what the board shows, so it must end in the four that the sentence claims.
        let start = if explanation.was_missed() {
            before
        } else {
            after
        };
        let (&(_, last), way) = explanation.plan.moves().split_last().unwrap();
        let end = way
            .iter()
            .fold(start.clone(), |grid, (_, column)| grid.then(column.index()));
        assert!(end.red_moves() == start.red_moves() && end.fours().contains(&last.index()));
    }
    assert!(
        Reason::ALL
            .iter()
            .all(|reason| met.get(reason) >= Some(&10)),
        "{met:?}"
    );
}
