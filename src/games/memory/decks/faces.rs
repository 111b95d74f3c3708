//! Which picture each card shows in one game. The rules and the log know only playing cards.

use maud::Markup;
use parlor_rules::Event;
use parlor_rules::memory::{Card, Suit};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::album::{is_caption_shared, name_of, photo_face};
use super::drawn::DrawnDeck;
use super::photo::FACES;
use crate::html::scene::Audience;
use crate::html::{PageError, PageResult};
use crate::store::{Photo, PhotoDeck, Store};
use crate::token::{DeckId, PhotoId};
use crate::words::{Text, t};

/// The choice of deck, as it is saved with a game.
#[derive(Serialize, Deserialize)]
pub struct DeckChoice {
    /// The ID of a built-in deck, or of one of the owner's photo decks.
    deck: String,
    /// This game's photos, in the order in which cards are first turned up. A card's picture thus
    /// depends only on what everyone has seen, and cannot reveal anything about the deal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    slots: Vec<u8>,
    /// If not empty, only the photos in these slots may be dealt.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    only: Vec<u8>,
}

impl DeckChoice {
    /// Parses a deck ID. `None` means playing cards. A photo deck may be deleted before its game
    /// starts.
    pub fn asked(deck: &str) -> PageResult<Option<Self>> {
        let choice = Self {
            deck: deck.into(),
            slots: Vec::new(),
            only: Vec::new(),
        };
        match (DrawnDeck::named(deck), DeckId::offered(deck)) {
            (Some(DrawnDeck::Cards), _) => Ok(None),
            (None, None) => Err(PageError::refused(t!(decks_no_such_deck))),
            _ => Ok(Some(choice)),
        }
    }

    /// A choice that deals only the photos in `slots`, so that several games get the same ones.
    pub fn of_photos(deck: &DeckId, slots: Vec<u8>) -> Self {
        Self {
            deck: deck.to_string(),
            slots: Vec::new(),
            only: slots,
        }
    }

    /// Picks random photos for `pairs` pairs. If the deck has too few, empty slots fill the rest.
    pub fn dealt(mut self, pairs: usize, store: &Store) -> Self {
        if let Some(deck) = self.photos(store) {
            let mut rng = rand::rng();
            let may_be_dealt = |slot: &u8| self.only.is_empty() || self.only.contains(slot);
            self.slots = (0..FACES).filter(may_be_dealt).collect();
            self.slots.shuffle(&mut rng);
            let is_empty = |slot: &u8| deck.photos.iter().all(|photo| photo.slot != *slot);
            self.slots.sort_by_key(is_empty);
            self.slots.truncate(pairs);
            self.slots.shuffle(&mut rng);
        }
        self
    }

    /// The face of each card. Animals replace any missing photos.
    pub fn faces(&self, events: &[Event], store: &Store) -> CardFaces {
        let mut faces = CardFaces {
            drawn: DrawnDeck::named(&self.deck).unwrap_or(DrawnDeck::Animals),
            ..CardFaces::default()
        };
        let Some(deck) = self.photos(store) else {
            return faces;
        };
        let mut seen = Vec::new();
        for event in events {
            if let Event::Flipped { card, .. } = event
                && !seen.contains(card)
            {
                seen.push(*card);
            }
        }
        let with_photo = |(card, &slot): (Card, &u8)| {
            let photo = deck.photos.iter().find(|photo| photo.slot == slot)?;
            Some((card, photo.clone(), is_caption_shared(photo, &deck)))
        };
        faces.photos = Some(
            seen.into_iter()
                .zip(&self.slots)
                .filter_map(with_photo)
                .collect(),
        );
        faces
    }

    fn photos(&self, store: &Store) -> Option<PhotoDeck> {
        store.photo_deck(&DeckId::offered(&self.deck)?).ok()?
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CardFaces {
    drawn: DrawnDeck,
    /// The photo of each card seen so far, and whether another photo has the same caption.
    photos: Option<Vec<(Card, Photo, bool)>>,
}

impl CardFaces {
    pub const PLAYING_CARDS: &Self = &Self {
        drawn: DrawnDeck::Cards,
        photos: None,
    };

    pub fn seen_by(audience: Audience<'_>) -> &Self {
        let faces = audience.look.and_then(|look| look.downcast_ref());
        faces.unwrap_or(Self::PLAYING_CARDS)
    }

    pub fn back(&self) -> Markup {
        let id = self.photos.as_ref().map_or("back", |_| "photo-back");
        self.drawn.symbol("back", id)
    }

    pub fn face(&self, class: &str, card: Card) -> Markup {
        match self.photo(card) {
            Some((_, photo, _)) => photo_face(class, photo),
            None => self.drawn.face(class, number(card)),
        }
    }

    pub fn name(&self, card: Card) -> Text {
        match self.photo(card) {
            Some((_, photo, is_caption_shared)) => name_of(photo, *is_caption_shared),
            None => self.drawn.name(number(card)),
        }
    }

    pub fn photos_seen(&self) -> Vec<PhotoId> {
        let seen = self.photos.iter().flatten();
        seen.map(|(_, photo, _)| photo.id.clone()).collect()
    }

    fn photo(&self, card: Card) -> Option<&(Card, Photo, bool)> {
        self.photos.iter().flatten().find(|(its, ..)| *its == card)
    }
}

fn number(card: Card) -> u8 {
    card.rank() - 1 + u8::from(card.suit() == Suit::Spades) * (FACES / 2)
}
