//! Which puzzle comes next.

use std::ops::Range;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::collection::{COLLECTION, ListedPuzzle};
use super::progress::PuzzleProgress;
use super::training::Day;
use crate::games::connect4::coach::reason::Reason;

/// The next puzzle is one of this many nearest the player's rating, so that skipping finds another.
const NEAREST: usize = 10;
/// Daily puzzles are neither a glance nor a labour.
const DAILY_RATINGS: Range<u16> = 1100..1900;
/// A prime above the collection's size, so that every daily puzzle has its day before any has two.
const DAILY_STRIDE: i64 = 7919;

pub fn due(progress: &PuzzleProgress, today: Day) -> impl Iterator<Item = &'static ListedPuzzle> {
    COLLECTION
        .iter()
        .filter(move |listed| progress.is_due(listed, today))
}

/// A failed puzzle that is due, or else a new one near the player's rating; never the one just
/// `left`. Once there are no new ones, old ones serve.
pub fn next_puzzle(
    progress: &PuzzleProgress,
    theme: Option<Reason>,
    left: Option<&str>,
    today: Day,
    rng: &mut impl Rng,
) -> Option<&'static ListedPuzzle> {
    let is_wanted = |listed: &&ListedPuzzle| {
        theme.is_none_or(|theme| listed.theme == theme) && Some(listed.name) != left
    };
    // Someone who skips one that is due wants a rest from them.
    if !due(progress, today).any(|listed| Some(listed.name) == left)
        && let Some(listed) = due(progress, today).find(is_wanted)
    {
        return Some(listed);
    }
    let is_old = |listed: &ListedPuzzle| progress.mark(listed.name).is_some();
    let mut choices: Vec<_> = COLLECTION.iter().filter(is_wanted).collect();
    if !choices.iter().all(|listed| is_old(listed)) {
        choices.retain(|listed| !is_old(listed));
    }
    choices.sort_by_key(|listed| listed.rating.abs_diff(progress.training.rating()));
    choices.truncate(NEAREST);
    choices.choose(rng).copied()
}

pub fn daily_puzzle(day: Day) -> &'static ListedPuzzle {
    let fitting: Vec<_> = COLLECTION
        .iter()
        .filter(|listed| DAILY_RATINGS.contains(&listed.rating))
        .collect();
    fitting[(day.0 * DAILY_STRIDE).rem_euclid(fitting.len() as i64) as usize]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::games::connect4::coach::puzzles::progress::PuzzleEvent;

    #[test]
    fn the_puzzles_offered_close_in_on_a_players_strength() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        for strength in [700, 1400, 1900] {
            let (mut progress, mut seen) = (PuzzleProgress::default(), HashSet::new());
            let mut offered = 0;
            for _ in 0..50 {
                let listed = next_puzzle(&progress, None, None, Day(0), rng).unwrap();
                assert!(seen.insert(listed.number));
                let odds_against =
                    10f64.powf((f64::from(listed.rating) - f64::from(strength)) / 400.0);
                let event = if rng.random_bool(1.0 / (1.0 + odds_against)) {
                    PuzzleEvent::Solved
                } else {
                    PuzzleEvent::Slip
                };
                progress.note(&listed.puzzle, event, Day(0));
                offered = listed.rating;
            }
            assert!(offered.abs_diff(strength) < 200, "{offered} for {strength}");
        }
    }

    #[test]
    fn a_failed_puzzle_is_next_when_it_is_due_unless_skipped_or_off_the_theme() {
        let (failed, mut progress) = (&COLLECTION[5], PuzzleProgress::default());
        progress.note(&failed.puzzle, PuzzleEvent::Slip, Day(0));
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let mut next =
            |theme, left, day| next_puzzle(&progress, theme, left, Day(day), rng).unwrap();
        assert_eq!(next(None, None, 1).number, failed.number);
        assert_ne!(next(None, None, 0).number, failed.number);
        assert_ne!(next(None, Some(failed.name), 1).number, failed.number);
        assert_eq!(next(Some(Reason::OddEven), None, 1).theme, Reason::OddEven);
    }

    #[test]
    fn a_year_of_daily_puzzles_has_no_repeat() {
        let year: HashSet<_> = (20_000..20_365)
            .map(|day| daily_puzzle(Day(day)).number)
            .collect();
        assert_eq!(year.len(), 365);
    }
}
