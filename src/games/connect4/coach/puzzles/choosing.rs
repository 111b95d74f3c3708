//! Which puzzle comes next.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::collection::{COLLECTION, ListedPuzzle, Puzzle};
use super::offers::Offers;
use super::own::own_puzzles;
use super::progress::PuzzleProgress;
use super::training::Day;
use crate::games::connect4::coach::reason::Reason;
use crate::games::connect4::opponents::fixed_seed_rng;
use crate::store::{Store, StoreError};

/// The next puzzle is picked from this many that are nearest the player's rating, so that skipping
/// gives a different one.
const NEAREST: usize = 10;
/// How many of the latest games are searched for mistakes to offer as puzzles.
const RECENT_GAMES: u32 = 10;

pub fn due(progress: &PuzzleProgress, today: Day) -> impl Iterator<Item = &'static ListedPuzzle> {
    COLLECTION
        .iter()
        .filter(move |listed| progress.is_due(listed, today))
}

/// Picks and stores the next puzzle, limited to `theme` if one is given. It stays the same until
/// the player solves it or leaves it (`just_left`). With no theme, every second puzzle comes from the
/// player's own games, while there are new ones.
pub fn next_puzzle(
    store: &Store,
    theme: Option<Reason>,
    just_left: Option<&str>,
    today: Day,
    rng: &mut impl Rng,
) -> Result<Puzzle, StoreError> {
    // Only a skip is random. Otherwise this must agree with `upcoming_puzzle`.
    let (puzzle, source) = match just_left {
        Some(_) => find(store, theme, just_left, today, rng)?,
        None => find(store, theme, just_left, today, &mut fixed_seed_rng())?,
    };
    if source != PuzzleSource::Current {
        let name = puzzle.start.to_string();
        store
            .update(|offers: &mut Offers| offers.offer(theme, name, source == PuzzleSource::Own))?;
    }
    Ok(puzzle)
}

/// Like [`next_puzzle`], but stores nothing, so the result can change with the player's rating and
/// games.
pub fn upcoming_puzzle(
    store: &Store,
    theme: Option<Reason>,
    just_left: Option<&str>,
    today: Day,
) -> Result<Puzzle, StoreError> {
    Ok(find(store, theme, just_left, today, &mut fixed_seed_rng())?.0)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PuzzleSource {
    Current,
    Own,
    Collection,
}

fn find(
    store: &Store,
    theme: Option<Reason>,
    just_left: Option<&str>,
    today: Day,
    rng: &mut impl Rng,
) -> Result<(Puzzle, PuzzleSource), StoreError> {
    let offers: Offers = store.load()?.unwrap_or_default();
    let current = offers
        .current(theme)
        .filter(|&current| Some(current) != just_left);
    if let Some(puzzle) = current.and_then(|name| Puzzle::near(name.parse().ok()?)) {
        return Ok((puzzle, PuzzleSource::Current));
    }
    let progress = PuzzleProgress::load(store)?;
    if theme.is_none() && !offers.was_own {
        let is_new = |puzzle: &Puzzle| {
            let name = puzzle.start.to_string();
            !progress.is_solved(&name)
                && !offers.own.contains(&name)
                && Some(name.as_str()) != just_left
        };
        let own = own_puzzles(store, RECENT_GAMES)?;
        if let Some(puzzle) = own.into_iter().map(|own| own.puzzle).find(is_new) {
            return Ok((puzzle, PuzzleSource::Own));
        }
    }
    let listed = choose(&progress, theme, just_left, today, rng);
    Ok((listed.puzzle.clone(), PuzzleSource::Collection))
}

/// A failed puzzle that is due, or else a new one near the player's rating, but never the one just
/// `just_left`. Once there are no new puzzles, old ones are repeated.
fn choose(
    progress: &PuzzleProgress,
    theme: Option<Reason>,
    just_left: Option<&str>,
    today: Day,
    rng: &mut impl Rng,
) -> &'static ListedPuzzle {
    let is_wanted = |listed: &&ListedPuzzle| {
        theme.is_none_or(|theme| listed.theme == theme) && Some(listed.name) != just_left
    };
    // A player who skips a due puzzle wants a break from due puzzles.
    if !due(progress, today).any(|listed| Some(listed.name) == just_left)
        && let Some(listed) = due(progress, today).find(is_wanted)
    {
        return listed;
    }
    let is_old = |listed: &ListedPuzzle| progress.mark(listed.name).is_some();
    let mut choices: Vec<_> = COLLECTION.iter().filter(is_wanted).collect();
    if !choices.iter().all(|listed| is_old(listed)) {
        choices.retain(|listed| !is_old(listed));
    }
    choices.sort_by_key(|listed| listed.rating.abs_diff(progress.training.rating()));
    choices.truncate(NEAREST);
    choices.choose(rng).expect("every theme has many puzzles")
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
            let mut progress = PuzzleProgress::default();
            let mut seen = HashSet::new();
            let mut offered = 0;
            for _ in 0..50 {
                let listed = choose(&progress, None, None, Day(0), rng);
                assert!(seen.insert(listed.number));
                let odds_against =
                    10f64.powf((f64::from(listed.rating) - f64::from(strength)) / 400.0);
                let event = if rng.random_bool(1.0 / (1.0 + odds_against)) {
                    PuzzleEvent::Solved
                } else {
                    PuzzleEvent::Failed
                };
                progress.note(&listed.puzzle, event, Day(0));
                offered = listed.rating;
            }
            assert!(offered.abs_diff(strength) < 200, "{offered} for {strength}");
        }
    }

    #[test]
    fn a_failed_puzzle_is_next_when_it_is_due_unless_skipped_or_off_the_theme() {
        let failed = &COLLECTION[5];
        let mut progress = PuzzleProgress::default();
        progress.note(&failed.puzzle, PuzzleEvent::Failed, Day(0));
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let mut next = |theme, just_left, day| choose(&progress, theme, just_left, Day(day), rng);
        assert_eq!(next(None, None, 1).number, failed.number);
        assert_ne!(next(None, None, 0).number, failed.number);
        assert_ne!(next(None, Some(failed.name), 1).number, failed.number);
        assert_eq!(next(Some(Reason::OddEven), None, 1).theme, Reason::OddEven);
    }
}
