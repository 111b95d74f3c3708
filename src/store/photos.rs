//! An owner's decks of photos.

use rusqlite::{Connection, OptionalExtension, params};

use super::database::Database;
use super::{Store, StoreError};
use crate::token::{DeckId, OwnerId, PhotoId};

pub struct PhotoDeck {
    pub id: DeckId,
    pub name: String,
    /// By slot.
    pub photos: Vec<Photo>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    pub id: PhotoId,
    /// Its position in the deck, which does not change when other photos are added or removed.
    pub slot: u8,
    pub caption: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum PhotoAdded {
    New(PhotoId),
    /// The deck already has an identical picture.
    Known,
    NoRoom,
}

impl Store {
    /// By name.
    pub fn photo_decks(&self) -> Result<Vec<PhotoDeck>, StoreError> {
        self.read(|connection| {
            let select = "SELECT id FROM photo_decks WHERE owner = ?1 ORDER BY name, id";
            let ids: Vec<String> = connection
                .prepare_cached(select)?
                .query_map([self.owner], |row| row.get(0))?
                .collect::<Result<_, _>>()?;
            let read = |id: &String| deck(connection, self.owner, &id.as_str().into()).transpose();
            ids.iter().filter_map(read).collect()
        })
    }

    pub fn photo_deck(&self, id: &DeckId) -> Result<Option<PhotoDeck>, StoreError> {
        self.read(|connection| deck(connection, self.owner, id))
    }

    /// Adds a deck or renames it, and gives its photos these captions.
    pub fn save_photo_deck(
        &self,
        id: &DeckId,
        name: &str,
        captions: &[(PhotoId, String)],
    ) -> Result<(), StoreError> {
        self.transact(|connection| {
            let save = "INSERT INTO photo_decks (owner, id, name) VALUES (?1, ?2, ?3)
                        ON CONFLICT DO UPDATE SET name = ?3";
            connection.execute(save, params![self.owner, id.as_str(), name])?;
            let write = "UPDATE photos SET caption = ?3 WHERE owner = ?1 AND id = ?2";
            for (photo, caption) in captions {
                connection.execute(write, params![self.owner, photo.as_str(), caption])?;
            }
            Ok(())
        })
    }

    pub fn remove_photo_deck(&self, id: &DeckId) -> Result<(), StoreError> {
        let remove = "DELETE FROM photo_decks WHERE owner = ?1 AND id = ?2";
        self.execute(remove, params![self.owner, id.as_str()])
            .map(drop)
    }

    /// Puts a picture in the first free one of `slots`. If the deck already has the picture, this
    /// only fills in a missing `caption`.
    pub fn add_photo(
        &self,
        id: &DeckId,
        slots: &[u8],
        jpeg: &[u8],
        caption: &str,
    ) -> Result<PhotoAdded, StoreError> {
        self.transact(|connection| self.add_photo_within(connection, id, slots, jpeg, caption))
    }

    pub(super) fn add_photo_within(
        &self,
        connection: &Connection,
        id: &DeckId,
        slots: &[u8],
        jpeg: &[u8],
        caption: &str,
    ) -> Result<PhotoAdded, StoreError> {
        if self.has_photo(connection, id, jpeg)? {
            let fill_in = "UPDATE photos SET caption = ?4
                           WHERE owner = ?1 AND deck = ?2 AND jpeg = ?3 AND caption = ''";
            connection.execute(fill_in, params![self.owner, id.as_str(), jpeg, caption])?;
            return Ok(PhotoAdded::Known);
        }
        let free = deck(connection, self.owner, id)?.and_then(|deck| {
            let is_free = |slot: &&u8| deck.photos.iter().all(|photo| photo.slot != **slot);
            slots.iter().find(is_free)
        });
        let Some(slot) = free else {
            return Ok(PhotoAdded::NoRoom);
        };
        let photo = PhotoId::fresh();
        connection.execute(
                "INSERT INTO photos (id, owner, deck, slot, caption, jpeg) VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                params![photo.as_str(), self.owner, id.as_str(), slot, caption, jpeg],
            )?;
        Ok(PhotoAdded::New(photo))
    }

    /// Replaces `old` with `jpeg`, keeping its slot and caption. The ID changes, since browsers
    /// cache photos. Returns `NoRoom` if `old` is gone.
    pub fn replace_photo(
        &self,
        id: &DeckId,
        old: &PhotoId,
        jpeg: &[u8],
    ) -> Result<PhotoAdded, StoreError> {
        self.transact(|connection| {
            let deck = deck(connection, self.owner, id)?;
            let Some(old) = deck.and_then(|deck| deck.photos.into_iter().find(|it| it.id == *old))
            else {
                return Ok(PhotoAdded::NoRoom);
            };
            if self.has_photo(connection, id, jpeg)? {
                return Ok(PhotoAdded::Known);
            }
            connection.execute("DELETE FROM photos WHERE id = ?1", [old.id.as_str()])?;
            self.add_photo_within(connection, id, &[old.slot], jpeg, &old.caption)
        })
    }

    fn has_photo(
        &self,
        connection: &Connection,
        id: &DeckId,
        jpeg: &[u8],
    ) -> Result<bool, StoreError> {
        let same = "SELECT 1 FROM photos WHERE owner = ?1 AND deck = ?2 AND jpeg = ?3";
        Ok(connection
            .prepare(same)?
            .exists(params![self.owner, id.as_str(), jpeg])?)
    }

    pub fn remove_photo(&self, id: &PhotoId) -> Result<(), StoreError> {
        let remove = "DELETE FROM photos WHERE owner = ?1 AND id = ?2";
        self.execute(remove, params![self.owner, id.as_str()])
            .map(drop)
    }
}

impl Database {
    /// Anyone who has a photo's ID may see it. That is how the other players at a table see it.
    pub fn photo(&self, id: &PhotoId) -> Result<Option<Vec<u8>>, StoreError> {
        self.read(|connection| {
            let mut select = connection.prepare_cached("SELECT jpeg FROM photos WHERE id = ?1")?;
            Ok(select
                .query_row([id.as_str()], |row| row.get(0))
                .optional()?)
        })
    }
}

fn deck(
    connection: &Connection,
    owner: OwnerId,
    id: &DeckId,
) -> Result<Option<PhotoDeck>, StoreError> {
    let which = params![owner, id.as_str()];
    let select = "SELECT name FROM photo_decks WHERE owner = ?1 AND id = ?2";
    let mut select = connection.prepare_cached(select)?;
    let Some(name) = select.query_row(which, |row| row.get(0)).optional()? else {
        return Ok(None);
    };
    let select =
        "SELECT id, slot, caption FROM photos WHERE owner = ?1 AND deck = ?2 ORDER BY slot";
    let mut select = connection.prepare_cached(select)?;
    let photos = select.query_map(which, |row| {
        Ok(Photo {
            id: row.get::<_, String>(0)?.as_str().into(),
            slot: row.get(1)?,
            caption: row.get(2)?,
        })
    })?;
    Ok(Some(PhotoDeck {
        id: id.clone(),
        name,
        photos: photos.collect::<Result<_, _>>()?,
    }))
}
