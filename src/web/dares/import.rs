//! Bringing in a list: the form for it, a preview of what was read, and saving it as a pack.
//!
//! The preview carries the list's text in its own form, so the server keeps nothing in between.

use axum::extract::State;
use axum::response::Redirect;
use maud::{Markup, html};

use super::form::ListForm;
use super::{BACK, HOME};
use crate::dares::{self, Column, MAX_BYTES, MAX_NAME, ReadError, Reading, counted};
use crate::phrases::grouped;
use crate::text;
use crate::web::App;
use crate::web::error::WebResult;
use crate::web::layout::Page;
use crate::web::pool::blocking;
use crate::web::widgets::{icon, title_bar};

/// How many dares a preview shows.
const SHOWN: usize = 100;

pub fn form() -> Markup {
    html! {
        form.paper.stack #bring method="post" action="/dares/preview" enctype="multipart/form-data" aria-labelledby="bring-title" {
            h2 #bring-title { "Bring your own" }
            label.drop-zone {
                (icon("upload"))
                strong { "Drop a file here, or choose one" }
                span { "A text file, CSV, TSV or JSON, up to 10\u{A0}MB" }
                input type="file" name="file" data-most-bytes=(MAX_BYTES);
            }
            label.field {
                span { "Or paste a list" }
                textarea name="text" rows="5" dir="auto" placeholder="One dare a line" {}
            }
            div { button.button.primary { "Preview" } }
        }
    }
}

pub async fn preview(State(app): State<App>, form: ListForm) -> WebResult<Page> {
    blocking(|| {
        let (columns, reading) = match dares::read(&form.list, form.column.as_deref()) {
            Ok(reading) => (reading.columns.clone(), Some(reading)),
            Err(ReadError::Ambiguous(columns)) => (columns, None),
            Err(error) => return Err(error.into()),
        };
        let source = text::decode(&form.list).map_err(ReadError::from)?;
        let name = if form.name.is_empty() {
            "Our dares"
        } else {
            &form.name
        };
        let has_own_packs = !app.store.packs()?.is_empty();
        let chosen = reading
            .as_ref()
            .and_then(|reading| reading.column.as_deref());
        let content = html! {
            (title_bar("Preview", BACK, html! {}))
            div.dare-desk.preview {
                form.paper.stack #keep method="post" action="/dares/add" enctype="multipart/form-data" {
                    input type="hidden" name="text" value=(source);
                    @if let Some(reading) = &reading {
                        h2 tabindex="-1" data-focus { (counted(reading.dares.len())) " found" }
                        p { "Nothing is saved yet." }
                        (name_field(name))
                        @if has_own_packs {
                            label.replace { input type="checkbox" name="replace"; "Replace my pack of that name, if there is one" }
                        }
                        div.actions {
                            button.button.primary { (icon("check")) "Save the pack" }
                            a.button href=(HOME) { "Cancel" }
                        }
                    } @else {
                        h2 tabindex="-1" data-focus { "Which column holds the dares?" }
                        p { "More than one of them could." }
                        input type="hidden" name="name" value=(name);
                    }
                    @if columns.len() > 1 { (column_choice(&columns, chosen)) }
                }
                @if let Some(reading) = &reading { (findings(reading)) }
            }
        };
        Ok(Page::new("Preview of a pack", content).script("games/odds/assets/dares.js"))
    })
}

pub fn name_field(name: &str) -> Markup {
    html! {
        label.field {
            span { "Name of the pack" }
            input type="text" name="name" value=(name) required maxlength=(MAX_NAME) autocomplete="off";
        }
    }
}

fn column_choice(columns: &[Column], chosen: Option<&str>) -> Markup {
    html! {
        fieldset.columns #columns {
            legend { "Read the dares from" }
            @for column in columns {
                label {
                    input type="radio" name="column" value=(column.name) required checked[chosen == Some(&column.name)];
                    strong { @if column.name.parse::<usize>().is_ok() { "Column " } (column.name) }
                    span dir="auto" { (column.example) }
                }
            }
        }
        div { button.button.primary[chosen.is_none()] #reread formaction="/dares/preview" { "Preview this column" } }
    }
}

fn findings(reading: &Reading) -> Markup {
    let more = reading.dares.len().saturating_sub(SHOWN);
    html! {
        section.paper.stack aria-labelledby="found" {
            h2 #found { "As they will be played" }
            ol.dare-list { @for dare in reading.dares.iter().take(SHOWN) { li { span dir="auto" { (dare) } } } }
            @if more > 0 { p { "And " (grouped(more as u64)) " more." } }
            @if !reading.left_out.is_empty() {
                h2 { "Left out" }
                dl.left-out { @for (kind, examples) in reading.left_out.kinds() {
                    dt { (kind) }
                    @for example in examples { dd dir="auto" { (example) } }
                    @if examples.is_empty() { dd { "Blank" } }
                } }
            }
        }
    }
}

pub async fn add(State(app): State<App>, form: ListForm) -> WebResult<Redirect> {
    blocking(|| {
        let reading = dares::read(&form.list, form.column.as_deref())?;
        dares::save(&app.store, &form.name, &reading.dares, form.replace)?;
        Ok(Redirect::to(HOME))
    })
}
