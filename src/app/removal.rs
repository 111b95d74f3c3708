//! Removing a visitor at the operator's request, from the store and from every open page.

use super::parlor::Parlor;
use crate::html::PageResult;
use crate::store::{Store, StoreError};
use crate::table::{GameNotes, Holder};
use crate::token::{GameId, OwnerId};

impl Parlor {
    /// Other people keep the games that they played with the visitor, minus the visitor's name and
    /// dares. If this is interrupted, calling it again finishes the job.
    pub fn remove_visitor(&self, visitor: OwnerId) -> PageResult<()> {
        let app = self.app_of(visitor);
        for host in app.store.hosts_visited()? {
            self.rooms.of(host).remove_visitor(visitor)?;
        }
        for id in app.store.shared_games()? {
            match remove_words(&app.store, &id) {
                // A game that cannot be read is shown to nobody.
                Err(StoreError::BadGame(_)) => {}
                removed => removed?,
            }
        }
        let invitations = app.store.pending_invitations()?;
        // Keep the visitor's room locked during this, or it would save itself again.
        app.room().end(|_| {
            for id in app.store.remove_owner()? {
                app.tables.forget(&id);
            }
            Ok(())
        })?;
        app.tables.forget_all_of(&[visitor]);
        for token in invitations {
            self.invitations.of(&token).changed.send_modify(|_| {});
        }
        Ok(())
    }
}

/// Removes the visitor's name from a game, and its dares too if they came from the visitor's packs.
fn remove_words(store: &Store, id: &GameId) -> Result<(), StoreError> {
    let is_owner = store.database().owner_of(id)? == store.owner();
    store.reword_game(id, |record, notes| {
        let seating = GameNotes::read(notes)?.seating;
        if let Some(seat) = seating.seat_of(&Holder::Device(store.owner())) {
            record.remove_name(seat);
        }
        record.remove_dares(|_| is_owner);
        Ok(())
    })
}
