//! The list of decks, and the form that creates a new one.

use axum::Form;
use axum::response::Redirect;
use maud::html;
use serde::Deserialize;

use super::choosing::on_offer;
use crate::games::memory::decks::album::{self, MOST_LETTERS};
use crate::html::widgets::{icon, title_bar, warning};
use crate::html::{Page, PageResult, Visit};
use crate::platform::blocking;
use crate::token::DeckId;
use crate::words::t;

pub async fn show(Visit { store, .. }: Visit) -> PageResult<Page> {
    let decks = blocking(|| on_offer(&store))?;
    let content = html! {
        (title_bar(t!(decks_title), Some(("/new/memory", t!(memory_title))), html! {}))
        (warning(store.warning()))
        ul.shelf.decks { @for deck in decks {
            li.box {
                div.felt { (deck.fan) }
                div.box-label {
                    h2 { a.box-link href={ "/decks/" (deck.id) } { (deck.title.markup()) } }
                    p { (t!(decks_size, faces = deck.size)) }
                }
            }
        } }
        form.paper.stack.new-deck method="post" action="/decks" {
            h2 { (icon("camera")) " " (t!(decks_new)) }
            p { (t!(decks_new_about)) }
            div.typed {
                label.field {
                    span { (t!(decks_name)) }
                    input name="name" required maxlength=(MOST_LETTERS) autocomplete="off" dir="auto" placeholder=(t!(decks_name_example));
                }
                button.button.primary { (icon("plus")) (t!(decks_make)) }
            }
        }
    };
    Ok(Page::new(t!(decks_title), content))
}

#[derive(Deserialize)]
pub struct NewDeckForm {
    name: String,
}

pub async fn create(
    Visit { store, .. }: Visit,
    Form(form): Form<NewDeckForm>,
) -> PageResult<Redirect> {
    let id = DeckId::fresh();
    let name = album::deck_name(&form.name)?;
    blocking(|| {
        album::check_deck_count(store.photo_decks()?.len() + 1)?;
        store.save_photo_deck(&id, &name, &[])?;
        Ok(Redirect::to(&format!("/decks/{id}")))
    })
}
