//! One player's figures, a sheet of paper for each kind.

use maud::{Markup, html};
use parlor_rules::count;
use parlor_rules::rps::Throw;

use crate::phrases::{capitalised, grouped};
use crate::stats::{Dares, HeadToHead, MemoryBest, PlayerStats, Pool, Results, Throws};
use crate::web::plot::Plot;

const MOST_OPPONENTS: usize = 20;

pub fn all(player: &PlayerStats) -> Markup {
    html! {
        (overview(player))
        @if !player.head_to_head.is_empty() { (head_to_head(&player.head_to_head)) }
        @if !player.memory.is_empty() { (memory(&player.memory)) }
        @if let Some(pool) = &player.pool { (money(pool)) }
        @if let Some(throws) = &player.throws { (hands(throws)) }
        @if let Some(dares) = &player.dares { (boldness(dares)) }
    }
}

fn sheet(title: &str, body: Markup) -> Markup {
    html! { section.paper { h3 { (title) } (body) } }
}

/// A few figures in large type, each with its label.
fn headline<const N: usize>(figures: [(&str, String); N]) -> Markup {
    html! { dl.stats-headline { @for (label, figure) in figures { div { dt { (label) } dd { (figure) } } } } }
}

fn table(name: &str, headings: &[&str], rows: Markup) -> Markup {
    html! {
        div.scroll tabindex="0" role="group" aria-label=(name) {
            table.figures {
                thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
                tbody { (rows) }
            }
        }
    }
}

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

fn overview(player: &PlayerStats) -> Markup {
    let best_streak = player.results.iter().map(|it| it.best_streak).max();
    let row = |results: &Results| {
        let counts = [results.won, results.tied, results.lost];
        html! { tr {
            th scope="row" {
                (results.game.title())
                small {
                    " " (grouped(results.played)) " played"
                    @if results.assisted > 0 { ", " (grouped(results.assisted)) " assisted" }
                }
                (split_bar(counts))
            }
            td {
                (grouped(results.won))
                @if results.assisted_wins > 0 { small { " " (grouped(results.assisted_wins)) " assisted" } }
            }
            td { (grouped(results.tied)) }
            td { (grouped(results.lost)) }
            td { (grouped(results.streak)) small { " best " (grouped(results.best_streak)) } }
        } }
    };
    let start = player.form.front().filter(|(games, _)| *games == 1);
    let form = start.map(|_| &(0, 0)).into_iter().chain(&player.form);
    let form = form.map(|&(games, lead)| (games as f64, lead as f64));
    html! {
        section.paper {
            h2 { (player.name) }
            (headline([
                ("Played", grouped(player.total(|results| results.played))),
                ("Won", grouped(player.total(|results| results.won))),
                ("Best streak", grouped(best_streak.unwrap_or(0))),
            ]))
            (table("Results", &["Game", "Won", "Tied", "Lost", "Streak"], html! {
                @for results in &player.results { (row(results)) }
            }))
            p.stats-note {
                "Games played include those with no result."
                @if player.total(|results| results.assisted) > 0 {
                    " An assisted game had a hint, a take-back, a ready-made opening or a stand-in. Winning it does not add to a streak."
                }
            }
            @if player.form.len() > 1 {
                (Plot::new("Form", "Games finished", "Wins less losses").line("Wins less losses", form))
            }
        }
    }
}

fn head_to_head(meetings: &[HeadToHead]) -> Markup {
    let rows = html! {
        @for met in meetings.iter().take(MOST_OPPONENTS) {
            @let counts = [met.won, met.tied, met.lost];
            tr {
                th scope="row" { bdi { (met.opponent) } small { " " (met.game.title()) } (split_bar(counts)) }
                @for figure in counts { td { (grouped(figure)) } }
            }
        }
    };
    let headings = ["Against", "Won", "Tied", "Lost"];
    sheet("Head to head", table("Head to head", &headings, rows))
}

fn memory(tables: &[MemoryBest]) -> Markup {
    let name = |table: &MemoryBest| format!("{} pairs, {}", table.pairs, table.deal);
    let rows = html! {
        @for table in tables { tr {
            th scope="row" { (name(table)) }
            td { (grouped(table.best_guesses)) }
            td { (format!("{:.1}", table.mean_guesses)) }
            td { (grouped(table.games)) }
        } }
    };
    let favourite = tables.iter().max_by_key(|table| table.games);
    let plot = favourite.filter(|table| table.games > 1).map(|table| {
        let games = table.games + 1 - table.latest.len() as u64..;
        let points = games.zip(&table.latest);
        let points = points.map(|(game, &guesses)| (game as f64, guesses as f64));
        Plot::new(format!("Each game of {}", name(table)), "Game", "Guesses")
            .line("Guesses", points)
    });
    let body = html! {
        (table("Guesses at Memory", &["Table", "Best", "Average", "Games"], rows))
        p.stats-note { "Guesses needed, playing alone." }
        @if let Some(plot) = plot { (plot) }
    };
    sheet("Memory", body)
}

fn money(pool: &Pool) -> Markup {
    let points = pool.over_time.iter();
    let points = points.map(|point| (point.bet as f64, point.dollars as f64));
    let sign = ["−", "", "+"][(pool.profit.signum() + 1) as usize];
    let body = html! {
        (headline([
            ("Bets", grouped(pool.bets)),
            ("In all", format!("{sign}${}", grouped(pool.profit.unsigned_abs()))),
            ("Highest pool", format!("${}", grouped(pool.highest))),
        ]))
        (Plot::new("The pool over time", "Bets made", "Dollars").line("Pool", points))
        p.stats-note { "Each new game starts again at $100." }
    };
    sheet("Over/Under Seven", body)
}

fn hands(throws: &Throws) -> Markup {
    let counts = [throws.rock, throws.paper, throws.scissors];
    let body = html! {
        (headline([
            ("Rounds won", grouped(throws.won)),
            ("Tied", grouped(throws.tied)),
            ("Lost", grouped(throws.lost)),
        ]))
        dl.stats-throws { @for (throw, times) in Throw::ALL.into_iter().zip(counts) {
            @let percent = 100.0 * times as f64 / throws.rounds().max(1) as f64;
            div {
                dt { (capitalised(&throw.to_string())) }
                dd {
                    svg.split-bar aria-hidden="true" { rect.won width=(format!("{percent:.1}%")) height="100%" {} }
                    span { (format!("{percent:.0}%")) small { " " (count(grouped(times), "time")) } }
                }
            }
        } }
        @if !throws.habits.is_empty() {
            ul.stats-habits aria-label="Habits" { @for habit in &throws.habits { li { (habit) } } }
        }
    };
    sheet("Rock Paper Scissors", body)
}

fn boldness(dares: &Dares) -> Markup {
    let figures = [
        ("Dares taken on", grouped(dares.taken)),
        ("Passed", grouped(dares.passed)),
    ];
    sheet("What Are the Odds", headline(figures))
}
