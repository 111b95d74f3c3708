//! An owner's photo decks: their limits, names and captions, and how a photo is shown.

use maud::{Markup, html};

use super::photo::{FACES, HEIGHT, WIDTH};
use crate::html::{PageError, PageResult};
use crate::store::{Photo, PhotoDeck, Store};
use crate::token::DeckId;
use crate::typed::tidy;
use crate::words::{Text, t};

pub const MOST_DECKS: usize = 20;
/// The length limit for a deck's name and for a caption.
pub const MOST_LETTERS: usize = 40;

pub fn find(store: &Store, id: &DeckId) -> PageResult<PhotoDeck> {
    let deck = store.photo_deck(id)?;
    deck.ok_or_else(|| PageError::not_found(t!(decks_no_such_deck)))
}

pub fn check_deck_count(decks: usize) -> PageResult<()> {
    if decks > MOST_DECKS {
        Err(PageError::refused(t!(decks_too_many, most = MOST_DECKS)))
    } else {
        Ok(())
    }
}

pub fn caption(typed: &str) -> PageResult<String> {
    let words = tidy(typed);
    if words.chars().count() > MOST_LETTERS {
        Err(PageError::refused(t!(decks_too_long, most = MOST_LETTERS)))
    } else {
        Ok(words)
    }
}

pub fn deck_name(typed: &str) -> PageResult<String> {
    let name = Some(caption(typed)?).filter(|name| !name.is_empty());
    name.ok_or_else(|| PageError::refused(t!(decks_needs_a_name)))
}

pub fn slots() -> Vec<u8> {
    (0..FACES).collect()
}

/// What a screen reader calls a photo. No two in a deck are called the same.
pub fn photo_name(photo: &Photo, deck: &PhotoDeck) -> Text {
    name_of(photo, is_caption_shared(photo, deck))
}

pub(super) fn is_caption_shared(photo: &Photo, deck: &PhotoDeck) -> bool {
    let alike = deck.photos.iter().filter(|it| it.caption == photo.caption);
    alike.count() > 1
}

pub(super) fn name_of(photo: &Photo, is_caption_shared: bool) -> Text {
    let number = photo.slot + 1;
    let caption = Text::verbatim(&photo.caption);
    if photo.caption.is_empty() {
        t!(decks_photo, number)
    } else if is_caption_shared {
        t!(decks_captioned_photo, caption, number)
    } else {
        caption
    }
}

/// The photo as a card face. Screen readers skip it, so describe it in text beside it.
pub fn photo_face(class: &str, photo: &Photo) -> Markup {
    html! {
        span class={ (class) " photo" } aria-hidden="true" {
            img src={ "/photos/" (photo.id) } alt="" width=(WIDTH) height=(HEIGHT) draggable="false";
            @if !photo.caption.is_empty() { bdi translate="no" { (photo.caption) } }
        }
    }
}
