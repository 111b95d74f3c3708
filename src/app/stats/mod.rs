//! The statistics page: everyone's totals, then one player's figures and plots.

mod results;

use axum::Router;
use axum::extract::Query;
use axum::routing::get;
use maud::{Markup, html};
use serde::Deserialize;

use super::history;
use super::parlor::Parlor;
use super::state::App;
use crate::games::saved;
use crate::html::widgets::{flourish, icon, warning};
use crate::html::{Page, PageResult};
use crate::platform::blocking;
use crate::stats::{PlayerStats, Statistics};
use crate::store::LastName;
use crate::typed::name_key;
use crate::words::{grouped, t};

const MOST_PLAYERS: usize = 100;

pub fn routes() -> Router<Parlor> {
    Router::new().route("/stats", get(show))
}

/// Whose figures to show. A person may have any name, so a computer is asked for apart.
#[derive(Deserialize)]
struct PlayerQuery {
    player: Option<String>,
    computer: Option<String>,
}

impl PlayerQuery {
    fn is(&self, player: &PlayerStats) -> bool {
        let name = if player.computer {
            &self.computer
        } else {
            &self.player
        };
        name.as_deref().map(name_key) == Some(name_key(&player.name.to_string()))
    }
}

async fn show(app: App, Query(query): Query<PlayerQuery>) -> PageResult<Page> {
    let store = &app.store;
    let stats = blocking(|| saved::statistics(store))?;
    let chosen = stats.players.iter().position(|player| query.is(player));
    let own = PlayerQuery {
        player: blocking(|| store.load())?.map(|LastName(name)| name.to_string()),
        computer: None,
    };
    let chosen = chosen
        .or_else(|| stats.players.iter().position(|player| own.is(player)))
        .unwrap_or(0);
    let content = html! {
        (history::heading(&app, "/stats"))
        (warning(store.warning()))
        (warning((stats.damaged > 0).then(|| t!(stats_left_out, games = stats.damaged))))
        @match stats.players.get(chosen) {
            None => (nothing_yet()),
            Some(player) => div.stats {
                (roster(&stats, chosen))
                p.unseen #say { (t!(stats_showing, name = player.name).markup()) }
                div.stats-sections {
                    (results::overview(player))
                    @if !player.head_to_head.is_empty() { (results::head_to_head(&player.head_to_head)) }
                    @for sheet in player.figures.values().filter_map(|figures| figures.sheet()) { (sheet) }
                }
            },
        }
    };
    Ok(Page::new(t!(stats_title), content))
}

fn nothing_yet() -> Markup {
    html! {
        section.paper.narrow.centered {
            h2 { (t!(stats_empty)) }
            (flourish())
            p { (t!(stats_empty_about)) }
            a.button.primary href="/" { (t!(app_choose_a_game)) }
        }
    }
}

fn roster(stats: &Statistics, chosen: usize) -> Markup {
    let unlisted = stats.players.len().saturating_sub(MOST_PLAYERS);
    html! {
        form.paper.stats-roster method="get" action="/stats" data-patch {
            h2 { (t!(stats_players)) }
            p.stats-note { (t!(stats_saved_games, games = grouped(stats.games), finished = grouped(stats.finished))) }
            ul { @for (place, player) in stats.players.iter().enumerate().take(MOST_PLAYERS) {
                @let (won, played) = (player.total(|results| results.won), player.total(|results| results.played));
                li { button name=(if player.computer { "computer" } else { "player" }) value=(player.name)
                    aria-current=[(place == chosen).then_some("true")] {
                    (icon(if player.computer { "computer" } else { "people" }))
                    bdi { (player.name.markup()) }
                    span { (t!(stats_won_of, won = grouped(won), played = grouped(played))) }
                } }
            } }
            @if unlisted > 0 { p.stats-note { (t!(stats_unlisted, players = unlisted)) } }
        }
    }
}
