//! The games that an owner has under way: the first few for the home page, and a page of them all.

use axum::Router;
use axum::extract::Query;
use axum::routing::get;
use jiff::Timestamp;
use maud::{Markup, html};
use serde::Deserialize;

use super::invite::{InvitationNews, InvitedGame};
use super::parlor::Parlor;
use super::state::App;
use super::table_page;
use crate::games::saved::AllGames;
use crate::games::{self, Game};
use crate::html::widgets::{back_to_games, icon, picture, title_bar, when};
use crate::html::{Page, PageResult};
use crate::platform::blocking;
use crate::stats::SeatHolder;
use crate::words::{Text, comma_list, t};

const ON_THE_HOME_PAGE: u32 = 4;
const GAMES_A_PAGE: u32 = 48;

pub fn owner_routes() -> Router<Parlor> {
    Router::new().route("/unfinished", get(show))
}

/// Nothing, if there are none.
pub fn for_the_home_page(app: &App, invited: &[InvitedGame]) -> PageResult<Markup> {
    let (cards, has_more) = cards(app, 0, ON_THE_HOME_PAGE)?;
    Ok(section(invited, cards, has_more))
}

pub fn invited_only(invited: &[InvitedGame]) -> Markup {
    section(invited, Vec::new(), false)
}

fn section(invited: &[InvitedGame], cards: Vec<Markup>, has_more: bool) -> Markup {
    html! {
        @if !cards.is_empty() || !invited.is_empty() {
            section.unfinished aria-labelledby="unfinished" {
                header {
                    h2 #unfinished { (t!(home_unfinished)) }
                    @if has_more { a href="/unfinished" { (t!(unfinished_all)) } }
                }
                ul {
                    @for game in invited { (invited_card(game)) }
                    @for card in cards { (card) }
                }
            }
        }
    }
}

#[derive(Deserialize)]
struct UnfinishedQuery {
    page: Option<u32>,
}

async fn show(app: App, Query(query): Query<UnfinishedQuery>) -> PageResult<Page> {
    let page = query.page.unwrap_or(1).max(1);
    let skip = (page - 1).saturating_mul(GAMES_A_PAGE);
    let (cards, has_more) = blocking(|| cards(&app, skip, GAMES_A_PAGE))?;
    let content = html! {
        (title_bar(t!(unfinished_title), back_to_games(), Markup::default()))
        @if cards.is_empty() { p.paper.narrow.centered { (t!(unfinished_none)) } }
        @else { div.unfinished { ul { @for card in cards { (card) } } } }
        @if page > 1 || has_more {
            nav.history-pages aria-label=(t!(history_pages)) {
                @if page > 1 { a.button rel="prev" href={ "/unfinished?page=" (page - 1) } { (icon("previous")) (t!(history_newer)) } }
                span { (t!(history_page, number = page)) }
                @if has_more { a.button rel="next" href={ "/unfinished?page=" (page + 1) } { (t!(history_older)) (icon("next")) } }
            }
        }
    };
    Ok(Page::new(t!(unfinished_title), content))
}

/// Up to `most`, and whether there are more.
fn cards(app: &App, skip: u32, most: u32) -> PageResult<(Vec<Markup>, bool)> {
    let games = app.store.under_way::<AllGames>(skip, most + 1)?;
    let cards = games.iter().take(most as usize).filter_map(|listed| {
        let tally = listed.tally.as_ref()?;
        let names = comma_list(tally.sheet.seated().into_iter().map(SeatHolder::title));
        Some(card(
            games::of(tally.kind),
            &table_page::url(&listed.id),
            &names,
            listed.updated,
            Markup::default(),
        ))
    });
    Ok((cards.collect(), games.len() > most as usize))
}

fn invited_card(invited: &InvitedGame) -> Markup {
    let mark = html! {
        span.whose-turn.yours[invited.waits_for_you()] { @match invited.news {
            InvitationNews::NotStarted => (t!(unfinished_invited)),
            InvitationNews::TheirTurn => (t!(unfinished_their_turn)),
            InvitationNews::YourTurn => (t!(unfinished_your_turn)),
            InvitationNews::TheyHaveLeft => (t!(unfinished_left)),
            InvitationNews::RematchAsked => (t!(unfinished_rematch_asked)),
        } }
    };
    card(
        invited.game,
        &invited.path,
        &invited.names,
        invited.updated,
        mark,
    )
}

fn card(game: &dyn Game, url: &str, names: &Text, updated: Timestamp, mark: Markup) -> Markup {
    html! {
        li { a href=(url) {
            span.felt { (picture(game.picture())) }
            span {
                strong { (game.title()) }
                span.names { (names.markup()) }
                (when(updated))
                (mark)
            }
        } }
    }
}
