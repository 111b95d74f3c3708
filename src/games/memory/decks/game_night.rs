//! The photo decks that game night may show. The line-up is random, so it uses only decks that
//! their owner has offered for game night.

use std::collections::BTreeSet;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::DeckChoice;
use crate::store::{PhotoDeck, Store, StoreError, Stored};
use crate::token::DeckId;

/// The number of pairs in a race, which is also the fewest photos that a deck needs.
pub const PAIRS: usize = 6;

/// The IDs of the offered decks. Downloads leave this out, so a restored deck is private again.
#[derive(Default, Serialize, Deserialize)]
struct OfferedDecks(BTreeSet<String>);

impl Stored for OfferedDecks {
    const NAME: &'static str = "offered-decks";
}

fn offered(store: &Store) -> Result<OfferedDecks, StoreError> {
    Ok(store.load()?.unwrap_or_default())
}

pub fn is_offered(store: &Store, deck: &DeckId) -> Result<bool, StoreError> {
    Ok(offered(store)?.0.contains(deck.as_str()))
}

pub fn set_offered(store: &Store, deck: &DeckId, is_offered: bool) -> Result<(), StoreError> {
    let mut decks = offered(store)?;
    let has_changed = if is_offered {
        decks.0.insert(deck.to_string())
    } else {
        decks.0.remove(deck.as_str())
    };
    if has_changed {
        store.save(&decks)?;
    }
    Ok(())
}

/// The offered decks that have enough photos.
pub fn usable(store: &Store) -> Result<Vec<PhotoDeck>, StoreError> {
    let mut decks = Vec::new();
    for id in offered(store)?.0 {
        let deck = store.photo_deck(&id.as_str().into())?;
        decks.extend(deck.filter(|deck| deck.photos.len() >= PAIRS));
    }
    Ok(decks)
}

/// Picks the photos for one race. All racers get the same ones, so a large group sees no more of
/// the deck than two players would.
pub fn draw(store: &Store, rng: &mut impl Rng) -> Result<Option<DeckChoice>, StoreError> {
    let decks = usable(store)?;
    Ok(decks.choose(rng).map(|deck| {
        let mut slots: Vec<u8> = deck.photos.iter().map(|photo| photo.slot).collect();
        slots.shuffle(rng);
        slots.truncate(PAIRS);
        DeckChoice::of_photos(&deck.id, slots)
    }))
}
