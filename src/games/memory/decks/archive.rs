//! A photo deck as it is stored in a download of all of an owner's data.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::album;
use super::photo::{FACES, is_card_face};
use crate::html::{PageError, PageResult};
use crate::store::{PhotoAdded, Store};
use crate::token::DeckId;
use crate::words::{Text, t};

/// A restored deck keeps its ID and slots, which games use to find their faces. Its photos get new
/// URLs.
#[derive(Serialize, Deserialize)]
pub struct ArchivedDeck {
    id: DeckId,
    name: String,
    photos: Vec<ArchivedPhoto>,
}

#[derive(Serialize, Deserialize)]
struct ArchivedPhoto {
    slot: u8,
    caption: String,
    /// In base 64.
    jpeg: String,
}

impl ArchivedDeck {
    pub fn all_of(store: &Store) -> PageResult<Vec<Self>> {
        let mut decks = Vec::new();
        for deck in store.photo_decks()? {
            let mut photos = Vec::new();
            for photo in deck.photos {
                photos.extend(
                    store
                        .database()
                        .photo(&photo.id)?
                        .map(|jpeg| ArchivedPhoto {
                            slot: photo.slot,
                            caption: photo.caption,
                            jpeg: BASE64.encode(&jpeg),
                        }),
                );
            }
            decks.push(Self {
                id: deck.id,
                name: deck.name,
                photos,
            });
        }
        Ok(decks)
    }

    /// Restores the decks already in `store`, and then `decks`, into `trial` to check that they all
    /// fit.
    pub fn check_all_fit(decks: &[Self], store: &Store, trial: &Store) -> PageResult<()> {
        if decks.is_empty() {
            return Ok(());
        }
        let ours = Self::all_of(store)?;
        ours.iter()
            .chain(decks)
            .try_for_each(|deck| deck.load(trial))
    }

    fn load(&self, store: &Store) -> PageResult<()> {
        let name = album::deck_name(&self.name)?;
        let deck = Text::verbatim(&name);
        let damaged = || PageError::refused(t!(decks_archive_damaged, deck));
        let id = DeckId::offered(self.id.as_str()).ok_or_else(damaged)?;
        if store.photo_deck(&id)?.is_none() {
            album::check_deck_count(store.photo_decks()?.len() + 1)?;
            store.save_photo_deck(&id, &name, &[])?;
        }
        for photo in &self.photos {
            let jpeg = BASE64.decode(photo.jpeg.as_bytes()).ok();
            let jpeg = jpeg.filter(|jpeg| photo.slot < FACES && is_card_face(jpeg));
            let jpeg = jpeg.ok_or_else(damaged)?;
            let slots = [vec![photo.slot], album::slots()].concat();
            let caption = album::caption(&photo.caption)?;
            if store.add_photo(&id, &slots, &jpeg, &caption)? == PhotoAdded::NoRoom {
                let most = FACES;
                return Err(PageError::refused(t!(decks_archive_full, deck, most)));
            }
        }
        Ok(())
    }
}
