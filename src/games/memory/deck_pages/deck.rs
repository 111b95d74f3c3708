//! One deck: its faces and, for a deck of photos, its name and captions to edit.

use axum::Form;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use maud::{Markup, html};
use serde::Deserialize;

use crate::games::memory::decks::album::{self, MOST_LETTERS, photo_face, photo_name};
use crate::games::memory::decks::photo::{
    FACES, HEIGHT, MOST_BYTES, MOST_MEGABYTES, MOST_MEGAPIXELS, PhotoError, WIDTH,
};
use crate::games::memory::decks::{DrawnDeck, game_night};
use crate::html::widgets::{dialog, icon, title_bar, warning};
use crate::html::{Page, PageResult, SettingsForm, Visit};
use crate::platform::blocking;
use crate::store::{PhotoDeck, Store};
use crate::token::{DeckId, PhotoId};
use crate::words::{Text, t};

/// A file's name, and why it was not added.
pub type RefusedFile = (String, Text);

/// What this request changed, for the deck's page to report.
#[derive(Default)]
pub struct Changes {
    pub added: Vec<PhotoId>,
    pub refused: Vec<RefusedFile>,
    is_saved: bool,
}

#[derive(Deserialize)]
pub struct DeckQuery {
    #[serde(default)]
    saved: bool,
}

pub async fn show(
    Visit { store, .. }: Visit,
    Path(id): Path<DeckId>,
    Query(query): Query<DeckQuery>,
) -> PageResult<Page> {
    let changes = Changes {
        is_saved: query.saved,
        ..Changes::default()
    };
    match DrawnDeck::named(id.as_str()) {
        Some(deck) => Ok(drawn_page(deck)),
        None => blocking(|| photos_page(&store, &id, &changes)),
    }
}

/// Saves the deck. Each caption's field is named by its photo's ID, and `remove` holds the ID of a
/// photo to delete.
pub async fn save(
    Visit { store, .. }: Visit,
    Path(id): Path<DeckId>,
    Form(form): Form<SettingsForm>,
) -> PageResult<Redirect> {
    blocking(|| {
        let deck = album::find(&store, &id)?;
        let name = album::deck_name(form.get("name").unwrap_or(&deck.name))?;
        let mut captions = Vec::new();
        for photo in deck.photos {
            if form.get("remove") == Some(photo.id.as_str()) {
                store.remove_photo(&photo.id)?;
            } else if let Some(typed) = form.get(photo.id.as_str()) {
                captions.push((photo.id, album::caption(typed)?));
            }
        }
        store.save_photo_deck(&id, &name, &captions)?;
        game_night::set_offered(&store, &id, form.get("game-night").is_some())?;
        Ok(Redirect::to(&format!("/decks/{id}?saved=true")))
    })
}

pub async fn delete(Visit { store, .. }: Visit, Path(id): Path<DeckId>) -> PageResult<Redirect> {
    blocking(|| {
        game_night::set_offered(&store, &id, false)?;
        store.remove_photo_deck(&id)
    })?;
    Ok(Redirect::to("/decks"))
}

fn heading(title: Text, tools: Markup) -> Markup {
    title_bar(title, Some(("/decks", t!(decks_title))), tools)
}

fn play_button(query: &str) -> Markup {
    html! { a.button.primary href={ "/new/memory?deck=" (query) } { (t!(decks_play)) } }
}

fn drawn_page(deck: DrawnDeck) -> Page {
    let content = html! {
        (heading(deck.title(), play_button(deck.id())))
        ul.felt.table.deck-faces { @for number in 0..FACES { li { (deck.face("", number)) (deck.name(number)) } } }
    };
    Page::new(deck.title(), content)
}

pub fn photos_page(store: &Store, id: &DeckId, changes: &Changes) -> PageResult<Page> {
    let deck = album::find(store, id)?;
    let title = Text::verbatim(&deck.name);
    let faces = deck.photos.len();
    let tools = html! {
        button.button.quiet.tool type="button" data-open="delete-deck" { (icon("trash")) span { (t!(decks_delete)) } }
        @if faces > 0 { (play_button(&format!("{id}&pairs={}", faces.max(2)))) }
    };
    let confirmation = html! {
        div.stack {
            p { (t!(decks_delete_about)) }
            div.actions {
                form method="dialog" { button.button autofocus { (t!(history_keep)) } }
                form method="post" action={ "/decks/" (id) "/delete" } { button.button.primary.danger { (icon("trash")) (t!(decks_delete)) } }
            }
        }
    };
    let content = html! {
        (heading(title.clone(), tools))
        (warning(store.warning()))
        (upload_form(&deck, &changes.refused))
        (editor(&deck, game_night::is_offered(store, id)?, changes))
        (crop_dialog())
        (dialog("delete-deck", t!(decks_delete_question), confirmation))
    };
    Ok(Page::new(title, content).script("games/memory/assets/decks.js"))
}

fn upload_form(deck: &PhotoDeck, refused: &[RefusedFile]) -> Markup {
    html! {
        form.paper.stack #photos method="post" action={ "/decks/" (deck.id) "/photos" } enctype="multipart/form-data" {
            label.drop-zone {
                (icon("camera"))
                strong { (t!(decks_choose)) }
                span { (t!(decks_formats)) }
                noscript { span { (t!(decks_limits, megabytes = MOST_MEGABYTES, megapixels = MOST_MEGAPIXELS)) } }
                // With these types listed, an iPhone sends JPEG instead of HEIC.
                input type="file" name="photo" multiple accept="image/jpeg,image/png,image/webp"
                    data-most-bytes=(MOST_BYTES) data-too-large=(PhotoError::TooManyBytes.sentence())
                    data-cut-off=(PhotoError::CutOff.sentence()) data-width=(WIDTH) data-height=(HEIGHT);
            }
            noscript { button.button.primary { (icon("upload")) (t!(history_upload)) } }
            div.warning #refused role="alert" hidden[refused.is_empty()] {
                strong { (t!(decks_refused)) }
                ul { @for (name, reason) in refused { li { bdi translate="no" { (name) } " " span { (reason) } } } }
            }
            p.soft #say { (t!(decks_filled, photos = deck.photos.len(), most = FACES)) }
            p #crop-hint hidden { (t!(decks_crop_hint)) }
        }
    }
}

/// The page's script puts the whole photo in `#crop-stage`, and labels the slider with the
/// direction in which the crop can move.
fn crop_dialog() -> Markup {
    let body = html! {
        form.stack #crop-form method="dialog" data-saved=(t!(decks_saved)) {
            p { (t!(decks_crop_about)) }
            div #crop-stage aria-hidden="true" {}
            input type="range" min="0" max="100" step="2" dir="ltr" autofocus
                data-across=(t!(decks_crop_across)) data-down=(t!(decks_crop_down));
            div.actions { button.button.primary { (icon("check")) (t!(decks_save)) } }
        }
    };
    dialog("crop", t!(decks_crop_title), body)
}

fn editor(deck: &PhotoDeck, is_offered: bool, changes: &Changes) -> Markup {
    html! {
        form.stack.deck-editor #deck method="post" action={ "/decks/" (deck.id) } {
            // Save comes first, so that Enter in a caption saves instead of removing a photo.
            div.paper.typed {
                label.field { span { (t!(decks_name)) } input name="name" value=(deck.name) required maxlength=(MOST_LETTERS) autocomplete="off" dir="auto"; }
                label.for-game-night { input type="checkbox" name="game-night" checked[is_offered]; (t!(decks_for_game_night, least = game_night::PAIRS)) }
                button.button { (icon("check")) (t!(decks_save)) }
                span.saved role="status" { @if changes.is_saved { (t!(decks_saved)) } }
            }
            @if !deck.photos.is_empty() {
                ul.felt.table.deck-faces.editable { @for photo in &deck.photos {
                    li id={ "photo-" (photo.id) } data-photo=(photo.id) data-added[changes.added.contains(&photo.id)] {
                        (photo_face("", photo))
                        input name=(photo.id) value=(photo.caption) maxlength=(MOST_LETTERS) autocomplete="off" dir="auto"
                            placeholder=(t!(decks_caption)) aria-label=(t!(decks_caption_of, number = photo.slot + 1));
                        @let name = photo_name(photo, deck);
                        @let label = t!(decks_crop, photo = name);
                        button.button.move-crop type="button" hidden aria-label=(label) title=(label) { (icon("crop")) }
                        @let label = t!(decks_remove, photo = name);
                        details.remove-photo {
                            summary.button aria-label=(label) title=(label) { (icon("trash")) (icon("close")) }
                            div.paper {
                                p { (t!(decks_remove_question)) }
                                button.button.primary name="remove" value=(photo.id) { (t!(decks_remove_now)) }
                            }
                        }
                    }
                } }
            }
        }
    }
}
