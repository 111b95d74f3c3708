//! One pack: reading it, and copying, exporting or removing it.

use std::collections::HashSet;

use axum::Form;
use axum::extract::Query;
use axum::http::header;
use axum::response::{IntoResponse, Redirect};
use maud::{Markup, html};
use serde::Deserialize;

use super::editor;
use super::parts::{HOME, SCRIPT, encoded, heading, hide_or_restore_button, pack_url};
use crate::games::odds::dares::{self, Pack, PackError};
use crate::html::widgets::icon;
use crate::html::{Page, PageError, PageResult, Visit};
use crate::platform::blocking;
use crate::words::{Text, grouped, t};

#[derive(Deserialize)]
pub struct PackAddress {
    name: String,
    page: Option<usize>,
}

pub async fn show(
    visit: Visit,
    Query(PackAddress { name, page }): Query<PackAddress>,
) -> PageResult<Page> {
    blocking(|| {
        let pack = dares::find(&visit.store, &name)?;
        let title = dares::title(&pack.name, pack.built_in);
        let export = html! {
            a.button.quiet.tool href={ "/dares/export?name=" (encoded(&pack.name)) } download { (icon("download")) span { (t!(dares_export)) } }
        };
        let content = html! {
            (heading(title.clone(), export))
            @if pack.built_in { (listing(&pack, &visit.store.hidden_dares()?.into_iter().collect())) } @else { (editor::form(&pack, page.unwrap_or(1))) }
        };
        Ok(Page::new(t!(dares_pack_page, title = title), content).script(SCRIPT))
    })
}

fn listing(pack: &Pack, hidden: &HashSet<String>) -> Markup {
    html! {
        div.paper.stack.dare-sheet {
            form.actions method="post" action="/dares/copy" {
                p { (t!(dares_built_in_note, count = grouped(pack.dares.len() as u64))) }
                button.button name="name" value=(pack.name) { (icon("copy")) (t!(dares_edit_copy)) }
            }
            form method="post" action="/dares/hide" {
                input type="hidden" name="pack" value=(pack.name);
                ol.dare-list { @for dare in &pack.dares {
                    @let is_hidden = hidden.contains(dare);
                    li.struck[is_hidden] { span { (dares::localized_dare(dare).markup()) } (hide_or_restore_button(dare, is_hidden)) }
                } }
            }
        }
    }
}

/// Copies a pack to "my NAME", or opens the copy that is already there.
pub async fn copy(
    visit: Visit,
    Form(PackAddress { name, .. }): Form<PackAddress>,
) -> PageResult<Redirect> {
    blocking(|| {
        let pack = dares::find(&visit.store, &name)?;
        match dares::save(
            &visit.store,
            &t!(dares_name_of_copy, name = &pack.name).to_string(),
            &pack.dares,
            false,
        ) {
            Ok(name) | Err(PackError::Exists(name)) => Ok(Redirect::to(&pack_url(&name))),
            Err(error) => Err(error.into()),
        }
    })
}

pub async fn remove(
    visit: Visit,
    Form(PackAddress { name, .. }): Form<PackAddress>,
) -> PageResult<Redirect> {
    blocking(|| dares::remove(&visit.store, &name))?;
    Ok(Redirect::to(HOME))
}

pub async fn export(
    visit: Visit,
    Query(PackAddress { name, .. }): Query<PackAddress>,
) -> PageResult<impl IntoResponse> {
    blocking(|| {
        let pack = dares::find(&visit.store, &name)?;
        let headers = [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
            (
                header::CONTENT_DISPOSITION,
                format!("attachment; filename*=UTF-8''{}.csv", encoded(&pack.name)),
            ),
        ];
        Ok((
            headers,
            dares::to_csv(&pack.dares).map_err(|error| PageError::internal(Text::plain(error)))?,
        ))
    })
}
