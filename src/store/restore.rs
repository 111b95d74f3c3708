//! Adding a download to an owner's data, all of it or none.
//!
//! Games are added in batches, so that no move waits for them, under a staging owner that no device
//! can have. One transaction then hands them to the real owner and adds everything else.

use std::collections::HashSet;

use parking_lot::MutexGuard;
use rusqlite::{Connection, params};

use super::{ExportedType, Imported, IncomingGame, PhotoAdded, Store, StoreError, StoredJson};
use crate::token::GameId;

/// More in one commit would keep other people's moves waiting.
const GAMES_AT_ONCE: usize = 100;

/// A restore in progress. Nothing is visible until [`finish`](Self::finish), and dropping it undoes it.
pub struct Restore<'a> {
    store: &'a Store,
    staging: Store,
    staged: usize,
    /// Games that the owner already has, with more moves than are saved.
    extensions: Vec<IncomingGame>,
    _turn: MutexGuard<'a, ()>,
}

/// How much of a download was new.
#[derive(Default)]
pub struct Added {
    /// Includes existing games that gained moves.
    pub games: usize,
    pub dares: usize,
    pub photos: usize,
}

impl Store {
    pub fn begin_restore(&self) -> Result<Restore<'_>, StoreError> {
        let _turn = self.database.0.restoring.lock();
        let staging = self.staging();
        // A restore that crashed may have left games in staging.
        staging.erase()?;
        Ok(Restore {
            store: self,
            staging,
            staged: 0,
            extensions: Vec::new(),
            _turn,
        })
    }
}

impl Restore<'_> {
    /// Returns the ID that each game will have, in the same order.
    pub fn add_games(&mut self, games: Vec<IncomingGame>) -> Result<Vec<GameId>, StoreError> {
        let staging = self.staging.clone();
        let mut games = games.into_iter();
        let mut ids = Vec::new();
        while games.len() > 0 {
            staging.transact(|connection| {
                for game in games.by_ref().take(GAMES_AT_ONCE) {
                    ids.push(self.add_game(connection, game)?);
                }
                Ok(())
            })?;
        }
        Ok(ids)
    }

    fn add_game(
        &mut self,
        connection: &Connection,
        game: IncomingGame,
    ) -> Result<GameId, StoreError> {
        if let Some((id, length)) = self.store.same_game(connection, &game.checked)? {
            if length < game.checked.record.entries.len() {
                self.extensions.push(game);
            }
            return Ok(id);
        }
        let (id, imported) = self.staging.import_within(connection, game)?;
        self.staged += usize::from(imported == Imported::Added);
        Ok(id)
    }

    /// Adds the games, the `values`, and the packs, hidden dares and photos of `checked`, which is a
    /// store in memory where they have been checked.
    pub fn finish(
        mut self,
        checked: &Store,
        values: &[(ExportedType, StoredJson)],
    ) -> Result<Added, StoreError> {
        let store = self.store;
        let extensions = std::mem::take(&mut self.extensions);
        store.transact(|connection| {
            let hand_over = "UPDATE games SET owner = ?1 WHERE owner = ?2 AND begun";
            if connection.execute(hand_over, [store.owner, self.staging.owner])? != self.staged {
                // Everything was deleted meanwhile, or another process is restoring too.
                return Err(StoreError::Busy);
            }
            let mut games = self.staged;
            for game in extensions {
                games += usize::from(store.import_within(connection, game)?.1 != Imported::Known);
            }
            store.hide_within(connection, &checked.hidden_dares()?)?;
            store.merge_within(connection, values)?;
            Ok(Added {
                games,
                dares: add_packs(connection, store, checked)?,
                photos: add_photos(connection, store, checked)?,
            })
        })
    }
}

impl Drop for Restore<'_> {
    fn drop(&mut self) {
        // If this fails, the next restore or the deletion of the owner's data cleans up.
        let _ = self.staging.erase();
    }
}

fn add_packs(connection: &Connection, store: &Store, checked: &Store) -> Result<usize, StoreError> {
    let mut added = 0;
    for (name, _) in checked.packs()? {
        let mut dares = store.pack_within(connection, &name)?.unwrap_or_default();
        let before = dares.len();
        let mut seen = HashSet::<String>::from_iter(dares.clone());
        let theirs = checked.pack(&name)?.into_iter().flatten();
        dares.extend(theirs.filter(|dare| seen.insert(dare.clone())));
        added += dares.len() - before;
        store.save_pack_within(connection, &name, &dares)?;
    }
    Ok(added)
}

fn add_photos(
    connection: &Connection,
    store: &Store,
    checked: &Store,
) -> Result<usize, StoreError> {
    let mut added = 0;
    for deck in checked.photo_decks()? {
        let add =
            "INSERT INTO photo_decks (owner, id, name) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING";
        connection.execute(add, params![store.owner, deck.id.as_str(), deck.name])?;
        for photo in deck.photos {
            let Some(jpeg) = checked.database.photo(&photo.id)? else {
                continue;
            };
            match store.add_photo_within(
                connection,
                &deck.id,
                &[photo.slot],
                &jpeg,
                &photo.caption,
            )? {
                PhotoAdded::New(_) => added += 1,
                PhotoAdded::Known => {}
                // The deck has changed since it was checked.
                PhotoAdded::NoRoom => return Err(StoreError::Busy),
            }
        }
    }
    Ok(added)
}
