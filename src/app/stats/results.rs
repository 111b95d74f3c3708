//! One player's wins, ties and losses.

use maud::{Markup, html};

use crate::games;
use crate::html::Plot;
use crate::html::figures::{headline, sheet, table};
use crate::stats::{HeadToHead, PlayerStats, Results};
use crate::words::{Text, grouped, t};

const MOST_OPPONENTS: usize = 20;

pub fn overview(player: &PlayerStats) -> Markup {
    let row = |results: &Results| {
        let undecided = results.played - results.won - results.tied - results.lost;
        html! { tr {
            th scope="row" {
                (games::of(results.game).title())
                small { " " (t!(stats_games_played, played = grouped(results.played), assisted = grouped(results.assisted))) }
                @if undecided > 0 { small { " " (t!(stats_no_result, games = grouped(undecided))) } }
            }
            td {
                (grouped(results.won))
                @if results.assisted_wins > 0 { small { " " (t!(stats_assisted_wins, wins = grouped(results.assisted_wins))) } }
            }
            td { (grouped(results.tied)) }
            td { (grouped(results.lost)) }
            td {
                (grouped(results.streak))
                @if results.best_streak > results.streak { small { " " (t!(stats_best, streak = grouped(results.best_streak))) } }
            }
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
            ]))
            (table(t!(stats_results), &[t!(stats_game), t!(stats_won), t!(stats_tied), t!(stats_lost), t!(stats_streak)], html! {
                @for results in &player.results { (row(results)) }
            }))
            @if player.total(|results| results.assisted) > 0 { p.stats-note { (t!(stats_assisted_note)) } }
            @if player.form.len() > 1 {
                (Plot::new(t!(stats_form), t!(stats_games_finished), t!(stats_lead)).line(t!(stats_lead), form))
            }
        }
    }
}

pub fn head_to_head(meetings: &[HeadToHead]) -> Markup {
    let rows = html! {
        @for met in meetings.iter().take(MOST_OPPONENTS) {
            tr {
                th scope="row" { (met.opponent.markup()) small { " " (games::of(met.game).title()) } }
                @for figure in [met.won, met.tied, met.lost] { td { (grouped(figure)) } }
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
