//! A player's throws over all their games.

use maud::{Markup, html};
use parlor_rules::rps::Throw;
use serde_json::{Value, json};

use super::tally::{RpsCounts, Throws};
use super::{habits, words};
use crate::html::figures::{headline, sheet};
use crate::stats::{Figures, Tally};
use crate::words::{Text, decimal, grouped, t};

#[derive(Default)]
pub struct ThrowFigures {
    throws: Option<Throws>,
    is_person: bool,
}

struct ThrowTotals {
    by_throw: [u64; 3],
    /// Rounds won, tied and lost.
    results: [u64; 3],
    habits: Vec<Text>,
}

impl ThrowFigures {
    fn totals(&self) -> Option<ThrowTotals> {
        let throws = self.throws.as_ref()?;
        let by_throw = Throw::ALL.map(|throw| throws.count(throw));
        let tied = by_throw
            .iter()
            .sum::<u64>()
            .saturating_sub(throws.won + throws.lost);
        let habits = self
            .is_person
            .then(|| habits::of_counts(throws.by_round_before()));
        Some(ThrowTotals {
            by_throw,
            results: [throws.won, tied, throws.lost],
            habits: habits.unwrap_or_default(),
        })
    }
}

impl Figures for ThrowFigures {
    fn add(&mut self, tally: &Tally, holder: usize) {
        self.is_person = !tally.sheet.holders[holder].computer;
        let part = tally
            .counts::<RpsCounts>()
            .and_then(|counts| counts.parts.get(holder));
        if let Some(throws) = part.and_then(|part| part.throws.as_ref()) {
            self.throws.get_or_insert_default().add(throws);
        }
    }

    fn json(&self) -> (&'static str, Value) {
        let object = self.totals().map(|totals| {
let [rock, paper, scissors] = totals.by_throw;
let [won, tied, lost] = totals.results;
            json!({ "rock": rock, "paper": paper, "scissors": scissors, "won": won, "tied": tied, "lost": lost, "habits": totals.habits })
        });
        ("throws", object.into())
    }

    fn lines(&self) -> Vec<String> {
        let Some(totals) = self.totals() else {
            return Vec::new();
        };
        let [rock, paper, scissors] = totals.by_throw;
        let [won, tied, lost] = totals.results;
        let throws = format!(
            "Throws: {rock} rock, {paper} paper, {scissors} scissors; {won} won, {tied} tied, {lost} lost."
        );
        [throws]
            .into_iter()
            .chain(totals.habits.iter().map(Text::to_string))
            .collect()
    }

    fn sheet(&self) -> Option<Markup> {
        let ThrowTotals {
            by_throw,
            results,
            habits,
        } = self.totals()?;
        let [won, tied, lost] = results.map(|rounds| Text::plain(grouped(rounds)));
        let body = html! {
            (headline([(t!(rps_rounds_won), won), (t!(rps_rounds_tied), tied), (t!(rps_rounds_lost), lost)]))
            dl.stats-throws {
                @for (throw, times) in Throw::ALL.into_iter().zip(by_throw) {
                    @let percent = 100.0 * times as f64 / by_throw.iter().sum::<u64>().max(1) as f64;
                    div {
                        dt { (words::title(throw)) }
                        dd {
                            svg aria-hidden="true" { rect width=(format!("{percent:.1}%")) height="100%" {} }
                            span { (t!(percent, number = decimal(percent, 0))) small { " " (t!(rps_times, times = grouped(times))) } }
                        }
                    }
                }
            }
            @if !habits.is_empty() {
                ul.stats-habits aria-label=(t!(rps_habits)) { @for habit in habits { li { (habit) } } }
            }
        };
        Some(sheet(t!(rps_title), body))
    }
}
