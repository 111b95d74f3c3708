//! The decks that an owner can play with, each as a fan of its cards.

use maud::{Markup, html};

use crate::games::ChildrensGame;
use crate::games::memory::decks::DrawnDeck;
use crate::games::memory::decks::album::photo_face;
use crate::games::memory::decks::photo::FACES;
use crate::html::widgets::icon;
use crate::html::{PageResult, SettingsForm};
use crate::store::{PhotoDeck, Store};
use crate::words::{Text, t};

pub struct DeckOnOffer {
    pub id: String,
    pub title: Text,
    pub fan: Markup,
    /// How many faces it has.
    pub size: usize,
}

impl DeckOnOffer {
    fn drawn(deck: DrawnDeck) -> Self {
        Self {
            id: deck.id().into(),
            title: deck.title(),
            fan: html! { span.fan { @for number in deck.samples() { (deck.face("", number)) } } },
            size: FACES.into(),
        }
    }

    fn of_photos(deck: PhotoDeck) -> Self {
        let backs = std::iter::repeat_with(|| DrawnDeck::Animals.symbol("", "photo-back"));
        // One photo is enough to know it by, and keeps a page of many decks light.
        let top = deck.photos.first().map(|photo| photo_face("", photo));
        let cards = backs.take(3 - usize::from(top.is_some())).chain(top);
        Self {
            id: deck.id.to_string(),
            title: Text::verbatim(&deck.name),
            fan: html! { span.fan { @for card in cards { (card) } } },
            size: deck.photos.len(),
        }
    }
}

pub fn on_offer(store: &Store) -> PageResult<Vec<DeckOnOffer>> {
    let own = store.photo_decks()?.into_iter().map(DeckOnOffer::of_photos);
    let drawn = DrawnDeck::ALL.into_iter().map(DeckOnOffer::drawn);
    Ok(drawn.chain(own).collect())
}

/// For the start page.
pub fn field(form: &SettingsForm, store: &Store) -> PageResult<Markup> {
    let mut decks = on_offer(store)?;
    decks.retain(|deck| deck.size > 0);
    let is_asked = |deck: &DeckOnOffer| Some(deck.id.as_str()) == form.get("deck");
    let chosen = decks.iter().position(is_asked).unwrap_or(0);
    Ok(html! {
        fieldset.choice.deck-choice {
            legend { (t!(decks_deck)) }
            @for (index, deck) in decks.iter().enumerate() {
                label {
                    input type="radio" name="deck" value=(deck.id) checked[index == chosen];
                    span { (deck.fan) span { (deck.title.markup()) } }
                }
            }
            a href="/decks" { (icon("camera")) (t!(decks_your_own)) }
        }
    })
}

pub fn for_children(store: &Store) -> PageResult<Vec<ChildrensGame>> {
    let mut decks = on_offer(store)?;
    decks.retain(|deck| deck.size > 0 && deck.id != DrawnDeck::Cards.id());
    let game = |deck: DeckOnOffer| ChildrensGame {
        title: t!(decks_memory_with, deck = deck.title),
        picture: deck.fan,
        form: SettingsForm::default()
            .with("deck", &deck.id)
            .with("deal", "mixed"),
        id: deck.id,
        is_for_two: true,
    };
    Ok(decks.into_iter().map(game).collect())
}
