//! The dares that a table draws from, kept in step with those that the host hides and restores.

use parlor_rules::{Chance, Deck};

use super::{DeckError, RequestError, TableError, TableGame};
use crate::record::Entry;
use crate::store::{Store, StoreError};

#[derive(Default)]
pub struct TableDeck {
    pub deck: Deck,
    /// The sorted dares that were hidden when the deck was built. `None` until it is built.
    hidden: Option<Vec<String>>,
}

impl TableDeck {
    /// Rebuilds the deck if the hidden dares have changed.
    pub fn refresh(
        &mut self,
        game: &dyn TableGame,
        store: &Store,
        dares: &[String],
        log: &[Entry],
    ) -> Result<(), StoreError> {
        let hidden = store.hidden_dares()?;
        if self.hidden.as_ref() == Some(&hidden) {
            return Ok(());
        }
        self.deck = game.deck(dares, &hidden);
        self.hidden = Some(hidden);
        for entry in log {
            if let Entry::Chance(Chance::Dare(dare)) = entry {
                self.deck.note(dare);
            }
        }
        Ok(())
    }

    /// Hides `dare` from every game. Returns whether this game has another dare.
    pub fn hide(&mut self, store: &Store, dare: &str) -> Result<bool, StoreError> {
        store.hide_dare(dare)?;
        let has_other = self.deck.has_other_than(dare);
        // `Deck::remove` never removes the last dare, so leave that case to `refresh`.
        if let Some(hidden) = self.hidden.as_mut().filter(|_| has_other) {
            self.deck.remove(dare);
            hidden.push(dare.into());
            hidden.sort();
        }
        Ok(has_other)
    }
}

/// Why a dare could not be drawn.
pub fn all_hidden() -> TableError {
    RequestError::Dares(DeckError::AllHidden).into()
}
