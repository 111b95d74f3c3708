//! The dares taken on and passed: in one game, and over all of a player's.

use maud::Markup;
use parlor_rules::Event;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::html::figures::{headline, sheet};
use crate::stats::{Counts, Figures, Outcome, Scoresheet, Tally, is_default};
use crate::words::{Text, grouped, t};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OddsCounts {
    parts: Vec<OddsPart>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct OddsPart {
    #[serde(rename = "dares_taken", skip_serializing_if = "is_default")]
    taken: u64,
    #[serde(rename = "dares_passed", skip_serializing_if = "is_default")]
    passed: u64,
}

impl Counts for OddsCounts {
    fn see(&mut self, event: &Event, sheet: &mut Scoresheet) {
        match *event {
            Event::Dared { .. } => sheet.rounds += 1,
            Event::Passed(seat) => sheet.own(&mut self.parts, seat).passed += 1,
            Event::Revealed(reveal) if let Some(seat) = reveal.falls_to => {
                sheet.scores[seat.index()] += 1;
                sheet.own(&mut self.parts, seat).taken += 1;
            }
            _ => {}
        }
    }

    fn standing(&self, sheet: &Scoresheet) -> Text {
        let dares = t!(odds_dares, dares = sheet.rounds);
        match sheet.scores[..] {
            [taken] if sheet.winners.is_some() => t!(odds_standing_alone, taken, dares),
            _ => sheet.standing(t!(standing_after, rounds = dares)),
        }
    }

    /// There is no outcome in a solo game, or when no dare was done.
    fn outcome(&self, sheet: &Scoresheet, seat: usize) -> Option<Outcome> {
        let is_settled = !sheet.winners.as_ref()?.is_empty() && sheet.scores.len() > 1;
        sheet.outcome(seat).filter(|_| is_settled)
    }
}

/// `None` for someone who has never played.
#[derive(Default)]
pub struct DareFigures(Option<OddsPart>);

impl Figures for DareFigures {
    fn add(&mut self, tally: &Tally, holder: usize) {
        let all = self.0.get_or_insert_default();
        if let Some(part) = tally
            .counts::<OddsCounts>()
            .and_then(|counts| counts.parts.get(holder))
        {
            all.taken += part.taken;
            all.passed += part.passed;
        }
    }

    fn json(&self) -> (&'static str, Value) {
        (
            "dares",
            self.0
                .map(|all| json!({ "taken": all.taken, "passed": all.passed }))
                .into(),
        )
    }

    fn lines(&self) -> Vec<String> {
        Vec::from_iter(
            self.0.map(|OddsPart { taken, passed }| {
                format!("Dares: {taken} taken on, {passed} passed.")
            }),
        )
    }

    fn sheet(&self) -> Option<Markup> {
        let [taken, passed] = self
            .0
            .map(|all| [all.taken, all.passed])?
            .map(|dares| Text::plain(grouped(dares)));
        Some(sheet(
            t!(odds_title),
            headline([
                (t!(odds_dares_taken_on), taken),
                (t!(odds_dares_passed), passed),
            ]),
        ))
    }
}
