//! Statistics on a player's guesses in solo Memory games played without help.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};
use parlor_rules::count;
use serde::Serialize;
use serde_json::{Value, json};

use super::tally::MemoryCounts;
use crate::html::Plot;
use crate::html::figures::{sheet, table};
use crate::stats::{Figures, POINTS, Tally};
use crate::words::{Text, decimal, grouped, t};

/// The number of guesses in each game, grouped by pairs and deal, with the most pairs first.
#[derive(Default)]
pub struct GuessFigures(BTreeMap<(Reverse<usize>, String), Vec<u64>>);

/// A summary of the games with one number of pairs and one deal.
#[derive(Serialize)]
struct BestGuesses<'a> {
    pairs: usize,
    deal: &'a str,
    games: usize,
    best_guesses: u64,
    mean_guesses: f64,
    #[serde(skip)]
    all: &'a [u64],
}

impl GuessFigures {
    fn bests(&self) -> impl Iterator<Item = BestGuesses<'_>> {
        self.0
            .iter()
            .map(|((Reverse(pairs), deal), all)| BestGuesses {
                pairs: *pairs,
                deal,
                games: all.len(),
                best_guesses: all.iter().copied().min().unwrap_or(0),
                mean_guesses: all.iter().sum::<u64>() as f64 / all.len() as f64,
                all,
            })
    }
}

impl BestGuesses<'_> {
    fn name(&self) -> Text {
        t!(memory_table_name, pairs = self.pairs, deal = self.deal)
    }

    fn plot(&self) -> Plot {
        let points = (1..).zip(self.all).skip(self.games.saturating_sub(POINTS));
        Plot::new(
            t!(memory_each_game, table = self.name()),
            t!(memory_game),
            t!(memory_guesses_title),
        )
        .line(
            t!(memory_guesses_title),
            points.map(|(game, &guesses)| (f64::from(game), guesses as f64)),
        )
    }
}

impl Figures for GuessFigures {
    fn add(&mut self, tally: &Tally, holder: usize) {
        let sheet = &tally.sheet;
        let holder = &tally.sheet.holders[holder];
        if let Some(MemoryCounts {
            cards: (pairs, deal),
            ..
        }) = tally.counts()
            && sheet.scores.len() == 1
            && tally.outcome(holder).is_some()
            && !sheet.had_help(holder)
        {
            self.0
                .entry((Reverse(*pairs), deal.clone()))
                .or_default()
                .push(sheet.rounds);
        }
    }

    fn json(&self) -> (&'static str, Value) {
        ("memory", json!(self.bests().collect::<Vec<_>>()))
    }

    fn lines(&self) -> Vec<String> {
        let line = |BestGuesses {
                        pairs,
                        deal,
                        games,
                        best_guesses,
                        mean_guesses,
                        ..
                    }| {
            let games = count(games, "game");
            format!(
                "Memory, {pairs} pairs, {deal}: best {best_guesses} guesses, average {mean_guesses:.1} in {games}."
            )
        };
        self.bests().map(line).collect()
    }

    fn sheet(&self) -> Option<Markup> {
        let favorite = self.bests().max_by_key(|table| table.games)?;
        let headings = [
            t!(memory_table),
            t!(memory_best),
            t!(memory_average),
            t!(memory_games),
        ];
        let rows = html! {
            @for table in self.bests() {
                tr {
                    th scope="row" { (table.name()) }
                    td { (grouped(table.best_guesses)) }
                    td { (decimal(table.mean_guesses, 1)) }
                    td { (grouped(table.games as u64)) }
                }
            }
        };
        let body = html! {
            (table(t!(memory_guesses_table), &headings, rows))
            p.stats-note { (t!(memory_guesses_note)) }
            @if favorite.games > 1 { (favorite.plot()) }
        };
        Some(sheet(t!(memory_title), body))
    }
}
