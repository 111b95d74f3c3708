//! One player's wins, ties and losses.

use maud::{Markup, html};

use crate::games;
use crate::html::Plot;
use crate::html::figures::{headline, sheet, table};
use crate::stats::{HeadToHead, PlayerStats, Results};
use crate::words::{Text, grouped, t};

const MOST_OPPONENTS: usize = 20;

/// A bar split by wins, ties and losses. The figures stand beside it.
fn split_bar(counts: [u64; 3]) -> Markup {
    let [won, tied, lost] = counts;
    let parts = [
        ("won", 0, won),
        ("tied", won, tied),
        ("lost", won + tied, lost),
    ];
    html! {
        svg.split-bar viewBox={ "0 0 " ((won + tied + lost).max(1)) " 1" } preserveAspectRatio="none" aria-hidden="true" {
            @for (class, from, width) in parts { rect class=(class) x=(from) width=(width) height="1" {} }
        }
    }
}

pub fn overview(player: &PlayerStats) -> Markup {
    let best_streak = player.results.iter().map(|it| it.best_streak).max();
    let row = |results: &Results| {
        let counts = [results.won, results.tied, results.lost];
        html! { tr {
            th scope="row" {
                (games::of(results.game).title())
                small { " " (t!(stats_games_played, played = grouped(results.played), assisted = grouped(results.assisted))) }
                (split_bar(counts))
            }
            td {
                (grouped(results.won))
                @if results.assisted_wins > 0 { small { " " (t!(stats_assisted_wins, wins = grouped(results.assisted_wins))) } }
            }
            td { (grouped(results.tied)) }
            td { (grouped(results.lost)) }
            td { (grouped(results.streak)) small { " " (t!(stats_best, streak = grouped(results.best_streak))) } }
        } }
    };
    let figure = |number| Text::plain(grouped(number));
    let start = player.form.front().filter(|(games, _)| *games == 1);
    let form = start.map(|_| &(0, 0)).into_iter().chain(&player.form);
    let form = form.map(|&(games, lead)| (games as f64, lead as f64));
    html! {
        section.paper {
            h2 { (player.name.markup()) }
            (headline([
                (t!(stats_played), figure(player.total(|results| results.played))),
                (t!(stats_won), figure(player.total(|results| results.won))),
                (t!(stats_best_streak), figure(best_streak.unwrap_or(0))),
            ]))
            (table(t!(stats_results), &[t!(stats_game), t!(stats_won), t!(stats_tied), t!(stats_lost), t!(stats_streak)], html! {
                @for results in &player.results { (row(results)) }
            }))
            p.stats-note {
                (t!(stats_played_note))
                @if player.total(|results| results.assisted) > 0 {
                    " " (t!(stats_assisted_note))
                }
            }
            @if player.form.len() > 1 {
                (Plot::new(t!(stats_form), t!(stats_games_finished), t!(stats_lead)).line(t!(stats_lead), form))
            }
        }
    }
}

pub fn head_to_head(meetings: &[HeadToHead]) -> Markup {
    let rows = html! {
        @for met in meetings.iter().take(MOST_OPPONENTS) {
            @let counts = [met.won, met.tied, met.lost];
            tr {
                th scope="row" { (met.opponent.markup()) small { " " (games::of(met.game).title()) } (split_bar(counts)) }
                @for figure in counts { td { (grouped(figure)) } }
            }
        }
    };
    let headings = [
        t!(stats_against),
        t!(stats_won),
        t!(stats_tied),
        t!(stats_lost),
    ];
    sheet(
        t!(stats_head_to_head),
        table(t!(stats_head_to_head), &headings, rows),
    )
}
