//! The children's table: a few gentle games, each started by pressing its picture.

use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};
use maud::{Markup, html};
use serde::Deserialize;

use super::parlor::Parlor;
use super::setup::game_named;
use super::state::App;
use super::table_page;
use crate::games::{self, Game};
use crate::html::children::{HOME, toy};
use crate::html::widgets::{choice, dialog, icon, warning};
use crate::html::{Page, PageError, PageResult, PlayingWith, SettingsForm, setup};
use crate::platform::blocking;
use crate::table::Seating;
use crate::words::t;

/// The answer to `children_gate`, as the keyboards of Parlor's languages type it.
const ANSWER: &str = r"\s*(42|٤٢|۴۲|４２)\s*";

const ALONE: &str = PlayingWith::Nobody.id();
const WITH_A_GROWN_UP: &str = PlayingWith::SomeoneHere.id();

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route(HOME, get(show))
        .route("/children/{game}", post(start))
}

/// `with` is `here` if a grown-up plays too.
async fn show(app: App, Query(form): Query<SettingsForm>) -> PageResult<Page> {
    let mut boxes = Vec::new();
    for game in games::all() {
        boxes.push(blocking(|| boxes_of(game, &app))?);
    }
    let with = form.get("with").filter(|with| *with == WITH_A_GROWN_UP);
    let players = [
        (
            ALONE,
            html! { (toy("", "child")) span { (t!(children_alone)) } },
        ),
        (
            WITH_A_GROWN_UP,
            html! { (toy("", "child")) (toy("", "grown-up")) span { (t!(children_with_a_grown_up)) " " small { (t!(children_head_start)) } } },
        ),
    ];
    let content = html! {
        div.title-bar {
            h1 tabindex="-1" { (t!(children_title)) }
            button.button.quiet type="button" data-open="grown-ups" { (icon("lock")) (t!(children_exit)) }
        }
        (warning(app.store.warning()))
        form.stack method="post" {
            div.toy-players { (choice(t!(children_who_plays), "with", with.unwrap_or(ALONE), players)) }
            ul.toy-shelf { @for some in boxes { (some) } }
        }
        (dialog("grown-ups", t!(children_leave), way_out()))
    };
    Ok(Page::new(t!(children_title), content).for_children())
}

fn boxes_of(game: &dyn Game, app: &App) -> PageResult<Markup> {
    Ok(html! { @for offer in game.for_children(&app.store)? {
        li {
            button formaction={ (HOME) "/" (game.kind()) } name="choice" value=(offer.id) {
                span.felt { (offer.picture) } span { (offer.title.markup()) }
            }
        }
    } })
}

/// It takes reading to pass, so a child who presses everything stays where they are.
fn way_out() -> Markup {
    html! {
        form.typed method="get" action="/" {
            label.field { span { (t!(children_gate)) } input required pattern=(ANSWER) inputmode="numeric" autocomplete="off"; }
            button.button.primary { (t!(frame_ok)) }
        }
    }
}

#[derive(Deserialize)]
struct ChildsChoice {
    choice: String,
    with: Option<String>,
}

async fn start(
    app: App,
    Path(game): Path<String>,
    Form(ChildsChoice { choice, with }): Form<ChildsChoice>,
) -> PageResult<Redirect> {
    let game = game_named(&game)?;
    blocking(|| {
        let offers = game.for_children(&app.store)?;
        let offer = offers.iter().find(|offer| offer.id == choice);
        let offer = offer.ok_or_else(|| PageError::not_found(t!(children_no_such_game)))?;
        // With names of their own, their games stay out of the grown-ups' statistics.
        let mut form = offer
            .form
            .clone()
            .with("name1", &t!(children_child).to_string())
            .with("name2", &t!(children_grown_up).to_string());
        if offer.is_for_two && with.as_deref() == Some(WITH_A_GROWN_UP) {
            form = form.with("with", WITH_A_GROWN_UP);
        }
        let mut request = setup::request(game, &form, Seating::default())?;
        request.notes.for_children = true;
        Ok(Redirect::to(&table_page::url(&app.tables.start(request)?)))
    })
}
