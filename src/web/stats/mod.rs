//! The statistics page: everyone's totals, then one player's figures and plots.

mod sections;

use axum::Router;
use axum::extract::{Query, State};
use axum::routing::get;
use maud::{Markup, html};
use parlor_rules::count;
use serde::Deserialize;

use super::App;
use super::error::WebResult;
use super::layout::Page;
use super::pool::blocking;
use super::widgets::{flourish, icon, title_bar};
use crate::phrases::grouped;
use crate::stats::{PlayerStats, Stats};

const MOST_PLAYERS: usize = 100;

pub fn routes() -> Router<App> {
    Router::new().route("/stats", get(show))
}

/// Whose figures to show. A person may have any name, so a computer is asked for apart.
#[derive(Deserialize)]
struct Choice {
    player: Option<String>,
    computer: Option<String>,
}

impl Choice {
    fn is(&self, player: &PlayerStats) -> bool {
        let name = match player.computer {
            true => &self.computer,
            false => &self.player,
        };
        name.as_deref().map(str::to_lowercase) == Some(player.name.to_lowercase())
    }
}

async fn show(State(app): State<App>, Query(choice): Query<Choice>) -> WebResult<Page> {
    let stats = blocking(|| Stats::of(&app.store))?;
    let chosen = stats.players.iter().position(|player| choice.is(player));
    let chosen = chosen.unwrap_or(0);
    let content = html! {
        (title_bar("Statistics", Some(("/", "Games")), html! {}))
        @if let Some(warning) = app.store.warning() { p.warning { (warning) } }
        @if stats.damaged > 0 { p.warning { "Left out: " (count(stats.damaged, "damaged game")) "." } }
        @match stats.players.get(chosen) {
            None => (nothing_yet()),
            Some(player) => div.stats {
                (roster(&stats, chosen))
                p.unseen #say { "Showing " (player.name) "." }
                div.stats-sections { (sections::all(player)) }
            },
        }
    };
    Ok(Page::new("Statistics", content))
}

fn nothing_yet() -> Markup {
    html! {
        section.paper.narrow.centred {
            h2 { "Nothing to count yet" }
            (flourish())
            p { "Play a game, and your wins, streaks, bests and habits will gather here." }
            a.button.primary href="/" { "Choose a game" }
        }
    }
}

fn roster(stats: &Stats, chosen: usize) -> Markup {
    let unlisted = stats.players.len().saturating_sub(MOST_PLAYERS);
    html! {
        form.paper.stats-roster method="get" action="/stats" data-patch {
            h2 { "Players" }
            p.stats-note { "Saved games: " (grouped(stats.games)) ". Finished: " (grouped(stats.finished)) "." }
            ul { @for (place, player) in stats.players.iter().enumerate().take(MOST_PLAYERS) {
                li { button name=(if player.computer { "computer" } else { "player" }) value=(player.name)
                    aria-current=[(place == chosen).then_some("true")] {
                    (icon(if player.computer { "computer" } else { "people" }))
                    bdi { (player.name) }
                    span {
                        "won " (grouped(player.total(|results| results.won)))
                        " of " (grouped(player.total(|results| results.played)))
                    }
                } }
            } }
            @if unlisted > 0 { p.stats-note { "And " (unlisted) " more, whom " code { "parlor stats" } " lists." } }
        }
    }
}
