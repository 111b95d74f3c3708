//! The list of packs, and hiding and restoring a dare.

use axum::Form;
use axum::response::Redirect;
use maud::{Markup, html};
use serde::Deserialize;

use super::import;
use super::parts::{HOME, SCRIPT, hide_or_restore_button, pack_url};
use crate::games::odds::dares::{self, PackInfo, counted};
use crate::html::widgets::{icon, title_bar};
use crate::html::{Page, PageResult, Visit};
use crate::platform::blocking;
use crate::words::t;

pub async fn show(visit: Visit) -> PageResult<Page> {
    let (packs, hidden) = blocking(|| (dares::shelf(&visit.store), visit.store.hidden_dares()));
    let packs = packs?;
    let hidden = hidden?;
    let content = html! {
        (title_bar(t!(dares_title), Some(("/new/odds", t!(odds_title))), Markup::default()))
        @if let Some(warning) = visit.store.warning() { p.warning { (warning) } }
        div.dare-desk {
            section aria-labelledby="packs" {
                h2.unseen #packs { (t!(dares_packs)) }
                ul.packs { @for pack in &packs { (pack_card(pack)) } }
            }
            (import::form())
            @if !hidden.is_empty() { (hidden_dares(&hidden)) }
        }
    };
    Ok(Page::new(t!(dares_title), content).script(SCRIPT))
}

fn pack_card(pack: &PackInfo) -> Markup {
    html! {
        li { a.pack.own[!pack.built_in] href=(pack_url(&pack.name)) {
            (icon("dare"))
            strong { (dares::title(&pack.name, pack.built_in)) }
            span { (counted(pack.size)) }
            small { (if pack.built_in { t!(dares_built_in) } else { t!(dares_yours) }) }
        } }
    }
}

fn hidden_dares(hidden: &[String]) -> Markup {
    html! {
        section.paper.stack.hidden-dares aria-labelledby="hidden" {
            h2 #hidden { (t!(dares_hidden_title)) }
            p { (t!(dares_hidden_note)) }
            form method="post" action="/dares/restore" {
                ul.dare-list { @for dare in hidden { li { span { (dares::localized_dare(dare).markup()) } (hide_or_restore_button(dare, true)) } } }
            }
        }
    }
}

#[derive(Deserialize)]
pub struct HideForm {
    dare: String,
    /// The pack whose page to go back to.
    pack: Option<String>,
}

impl HideForm {
    fn back(&self) -> Redirect {
        Redirect::to(&self.pack.as_deref().map_or(HOME.to_owned(), pack_url))
    }
}

pub async fn hide(visit: Visit, Form(form): Form<HideForm>) -> PageResult<Redirect> {
    blocking(|| visit.store.hide_dare(&crate::typed::tidy(&form.dare)))?;
    Ok(form.back())
}

pub async fn restore(visit: Visit, Form(form): Form<HideForm>) -> PageResult<Redirect> {
    blocking(|| visit.store.unhide_dare(&form.dare))?;
    Ok(form.back())
}
