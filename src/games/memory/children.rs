//! Memory at the children's table: how many pairs come next, and the child's head start.

use parlor_rules::{Kind, Seat};

use super::tally::MemoryCounts;
use crate::stats::TalliesOf;
use crate::store::{Store, StoreError};
use crate::table::GameNotes;

/// The sizes that a child goes through. Each makes a full grid of large cards.
const SIZES: [usize; 5] = [3, 4, 6, 8, 10];
/// How far back in the history the child's last game is looked for.
const MOST_GAMES: u32 = 100;

pub fn settings(
    has_grown_up: bool,
    store: &Store,
) -> Result<Vec<(&'static str, String)>, StoreError> {
    let pairs = next_size(store)?;
    let head_start = if has_grown_up { (pairs / 4).max(1) } else { 0 };
    Ok(vec![
        ("pairs", pairs.to_string()),
        ("head-start", head_start.to_string()),
    ])
}

/// One size up after a win, the same after a loss, and one down after a game that was given up.
fn next_size(store: &Store) -> Result<usize, StoreError> {
    for game in store.history::<TalliesOf<MemoryCounts>>(Some(Kind::Memory), 0, MOST_GAMES)? {
        let Some(tally) = game.tally else { continue };
        let (_, notes) = store.length_and_notes(&game.id)?;
        // A damaged game must not keep a child from playing.
        let is_childrens = GameNotes::read(&notes).is_ok_and(|notes| notes.for_children);
        let Some(counts) = tally.counts::<MemoryCounts>().filter(|_| is_childrens) else {
            continue;
        };
        let (pairs, _) = counts.cards;
        let last = SIZES.iter().rposition(|&size| size <= pairs).unwrap_or(0);
        let next = match &tally.sheet.winners {
            Some(winners) if winners.contains(&Seat::FIRST.index()) => last + 1,
            Some(_) => last,
            None => last.saturating_sub(1),
        };
        return Ok(SIZES[next.min(SIZES.len() - 1)]);
    }
    Ok(SIZES[0])
}
