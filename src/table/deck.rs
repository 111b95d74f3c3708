//! The dares that a table draws from.

use std::collections::HashSet;

use parlor_rules::Deck;

use crate::dares;
use crate::store::{Store, StoreError};

/// The game's dares without the hidden ones. If that leaves none, as it does in an imported game,
/// the built-in ones stand in.
pub fn deck_of(store: &Store, dares: &[String]) -> Result<Deck, StoreError> {
    let hidden: HashSet<String> = store.hidden_dares()?.into_iter().collect();
    let is_shown = |dare: &&String| !hidden.contains(*dare);
    if dares.iter().any(|dare| is_shown(&dare)) {
        return Ok(Deck::new(dares.iter().filter(is_shown)));
    }
    let built_in: Vec<String> = dares::built_in().flat_map(|pack| pack.dares).collect();
    Ok(match built_in.iter().any(|dare| is_shown(&dare)) {
        true => Deck::new(built_in.iter().filter(is_shown)),
        false => Deck::new(built_in),
    })
}
