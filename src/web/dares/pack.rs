//! One pack: reading it, and editing, copying, exporting or removing it.

use std::collections::HashSet;

use axum::Form;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect};
use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::form::ListForm;
use super::{BACK, HOME, import, switch};
use crate::dares::{self, Pack, PackError, counted};
use crate::phrases::capitalised;
use crate::web::App;
use crate::web::error::{WebError, WebResult};
use crate::web::layout::Page;
use crate::web::pool::blocking;
use crate::web::widgets::{dialog, icon, title_bar};

#[derive(Deserialize)]
pub struct Named {
    name: String,
}

/// The name goes in the query, because a name such as `..` cannot be part of a path.
pub fn url(name: &str) -> String {
    format!("/dares/pack?name={}", encoded(name))
}

fn encoded(name: &str) -> String {
    utf8_percent_encode(name, NON_ALPHANUMERIC).to_string()
}

/// People's own names are shown as they typed them.
pub fn title(name: &str, built_in: bool) -> String {
    if built_in {
        capitalised(name)
    } else {
        name.to_owned()
    }
}

pub async fn show(State(app): State<App>, Query(Named { name }): Query<Named>) -> WebResult<Page> {
    blocking(|| {
        let pack = dares::find(&app.store, &name)?;
        let title = title(&pack.name, pack.built_in);
        let export = html! {
            a.button.quiet.tool href={ "/dares/export?name=" (encoded(&pack.name)) } download { (icon("download")) span { "Export as CSV" } }
        };
        let content = html! {
            (title_bar(&title, BACK, export))
            @if pack.built_in { (listing(&pack, &app.store.hidden_dares()?.into_iter().collect())) } @else { (editor(&pack)) }
        };
        Ok(Page::new(format!("Dares: {title}"), content))
    })
}

fn listing(pack: &Pack, hidden: &HashSet<String>) -> Markup {
    html! {
        div.paper.stack.dare-sheet {
            form.actions method="post" action="/dares/copy" {
                p { (counted(pack.dares.len())) ", built in. Hide any that do not suit your table." }
                button.button name="name" value=(pack.name) { (icon("copy")) "Edit a copy" }
            }
            form method="post" action="/dares/hide" {
                input type="hidden" name="pack" value=(pack.name);
                ol.dare-list { @for dare in &pack.dares {
                    @let is_hidden = hidden.contains(dare);
                    li.struck[is_hidden] { span { (dare) } (switch(dare, is_hidden)) }
                } }
            }
        }
    }
}

fn editor(pack: &Pack) -> Markup {
    let removal = html! {
        form.stack method="post" action="/dares/remove" {
            p { "“" (pack.name) "” and its " (counted(pack.dares.len())) " will be gone. Games that drew from it are not affected." }
            div { button.button.primary name="name" value=(pack.name) { (icon("trash")) "Remove the pack" } }
        }
    };
    html! {
        form.paper.stack.dare-sheet method="post" action="/dares/edit" enctype="multipart/form-data" {
            input type="hidden" name="pack" value=(pack.name);
            (import::name_field(&pack.name))
            label.field {
                span { "Dares, one a line" }
                textarea name="text" rows="16" dir="auto" required { (pack.dares.join("\n")) }
            }
            div.actions {
                button.button.primary { (icon("check")) "Save" }
                button.button type="button" data-open="removal" { (icon("trash")) "Remove" }
            }
        }
        (dialog("removal", "Remove this pack?", removal))
    }
}

pub async fn edit(State(app): State<App>, form: ListForm) -> WebResult<Redirect> {
    blocking(|| {
        let reading = dares::read_one_a_line(&String::from_utf8_lossy(&form.list))?;
        dares::edit(&app.store, &form.pack, &form.name, &reading.dares)?;
        Ok(Redirect::to(HOME))
    })
}

/// Copies a pack to "my NAME", or opens the copy that is already there.
pub async fn copy(
    State(app): State<App>,
    Form(Named { name }): Form<Named>,
) -> WebResult<Redirect> {
    blocking(|| {
        let pack = dares::find(&app.store, &name)?;
        match dares::save(&app.store, &format!("my {}", pack.name), &pack.dares, false) {
            Ok(name) | Err(PackError::Exists(name)) => Ok(Redirect::to(&url(&name))),
            Err(error) => Err(error.into()),
        }
    })
}

pub async fn remove(
    State(app): State<App>,
    Form(Named { name }): Form<Named>,
) -> WebResult<Redirect> {
    blocking(|| dares::remove(&app.store, &name))?;
    Ok(Redirect::to(HOME))
}

pub async fn export(
    State(app): State<App>,
    Query(Named { name }): Query<Named>,
) -> WebResult<impl IntoResponse> {
    blocking(|| {
        let pack = dares::find(&app.store, &name)?;
        let headers = [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
            (
                header::CONTENT_DISPOSITION,
                format!("attachment; filename*=UTF-8''{}.csv", encoded(&pack.name)),
            ),
        ];
        Ok((
            headers,
            dares::to_csv(&pack.dares).map_err(WebError::internal)?,
        ))
    })
}
