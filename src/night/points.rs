//! Points by place, the standings that they make, and the podium.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::awards::{self, Award, BEST_PREDICTOR, COMEBACK, Feat};
use super::catalog::Catalog;
use super::commentary::Card;
use super::guests::{Guest, GuestList, GuestView};
use super::round::{Merit, Outcome};
use super::round_in_play::RoundInPlay;
use super::score_sheet::{Column, ScoreSheet};
use crate::token::{GameId, GuestId};

pub const FIRST_PLACE: u32 = 100;
pub const LAST_PLACE: u32 = 20;
/// With a higher factor, the rounds before the finale would not matter.
const MOST_FINALE_FACTOR: u32 = 5;
pub const RIGHT_PREDICTION: u32 = 2;
/// Less than the gap from first place to the middle, which is 40.
pub const MOST_FOR_PREDICTIONS: u32 = 24;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoundResult {
    /// The round's ID.
    pub kind: String,
    pub games: Vec<GameId>,
    pub scores: BTreeMap<GuestId, RoundScore>,
    pub singled_out: Vec<GuestId>,
    /// Each guest's best feat of each kind.
    feats: Vec<Feat>,
    /// What the round adds to the host's spreadsheet, besides its points.
    #[serde(default)]
    pub columns: Vec<Column>,
}

/// What one round gave one guest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedScore", into = "SavedScore")]
pub struct RoundScore {
    /// `None` for someone who only predicted.
    pub place: Option<usize>,
    pub for_place: u32,
    pub for_predictions: u32,
}

/// A compact form, since the room saves one for every guest and round each time it changes.
type SavedScore = (Option<usize>, u32, u32);

impl RoundScore {
    pub fn total(self) -> u32 {
        self.for_place + self.for_predictions
    }
}

impl From<SavedScore> for RoundScore {
    fn from((place, for_place, for_predictions): SavedScore) -> Self {
        Self {
            place,
            for_place,
            for_predictions,
        }
    }
}

impl From<RoundScore> for SavedScore {
    fn from(score: RoundScore) -> Self {
        (score.place, score.for_place, score.for_predictions)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreLine {
    pub guest: GuestView,
    pub points: u32,
    /// From 1. Equal points share a place.
    pub place: usize,
    /// Their place before the last round.
    pub place_before: usize,
    pub last_round: Option<RoundScore>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Podium {
    /// The leaders first.
    pub standings: Vec<ScoreLine>,
    #[serde(default)]
    pub sheet: ScoreSheet,
    pub awards: Vec<Award>,
    /// The ID of each round played, with its saved games.
    pub rounds: Vec<(String, Vec<GameId>)>,
    #[serde(default)]
    pub cards: Vec<Card>,
}

/// The points for a `place` among this many different results. They are evenly spaced, so every
/// round weighs the same.
fn for_place(place: usize, places: usize) -> u32 {
    let spread = (FIRST_PLACE - LAST_PLACE) as usize;
    let steps = places - 1;
    match steps {
        0 => (FIRST_PLACE + LAST_PLACE) / 2,
        _ => LAST_PLACE + (spread * (places - place) / steps) as u32,
    }
}

impl RoundResult {
    /// Scores a round in its current state. Only guests still in the room score, and a guest who
    /// made no move themselves comes last. If the round was cut short with everyone tied, nobody
    /// gets a place.
    pub(super) fn of(
        kind: String,
        play: &RoundInPlay,
        mut outcome: Outcome,
        is_cut_short: bool,
        guests: &GuestList,
        catalog: &Catalog,
    ) -> Self {
        let is_here = |id: GuestId| guests.guest(id).is_ok();
        outcome.merits.retain(|(id, _)| is_here(*id));
        let worst = outcome.merits.iter().map(|(_, merit)| *merit).min();
        for (_, merit) in outcome
            .merits
            .iter_mut()
            .filter(|(id, _)| !play.took_part(*id))
        {
            *merit = worst.unwrap_or(*merit);
        }
        let merits = outcome.merits.iter().map(|(_, merit)| *merit);
        let results: BTreeSet<Merit> = merits.chain(outcome.other_merits).collect();

        let mut scores: BTreeMap<GuestId, RoundScore> = BTreeMap::new();
        if !is_cut_short || results.len() > 1 {
            for (id, merit) in outcome.merits {
                let place = results.range(merit..).count();
                let score = scores.entry(id).or_default();
                score.place = Some(place);
                score.for_place = for_place(place, results.len());
            }
        }
        for (id, right) in play
            .answers
            .predictions
            .right()
            .filter(|(id, _)| is_here(*id))
        {
            scores.entry(id).or_default().for_predictions =
                (right * RIGHT_PREDICTION).min(MOST_FOR_PREDICTIONS);
            outcome.feats.push(BEST_PREDICTOR.feat(id, right.into()));
        }
        outcome.feats.retain(|feat| play.took_part(feat.1));
        Self {
            kind,
            games: play.round.games(),
            scores,
            singled_out: outcome.singled_out,
            columns: Column::gather(outcome.cells),
            feats: catalog
                .awards()
                .flat_map(|award| award.gather(&outcome.feats))
                .collect(),
        }
    }
}

/// The factor for the finale's points: 2, or more if that is needed for the leader to be caught.
pub(super) fn finale_factor(guests: &GuestList) -> u32 {
    let mut points: Vec<u32> = guests.here.iter().map(|guest| guest.points).collect();
    points.sort_unstable();
    let lead = match points[..] {
        [.., second, first] => first - second,
        _ => 0,
    };
    (lead / (FIRST_PLACE - LAST_PLACE) + 1).clamp(2, MOST_FINALE_FACTOR)
}

/// A guest's points before these `later` rounds.
fn points_before(guest: &Guest, later: &[RoundResult]) -> u32 {
    let scores = later
        .iter()
        .filter_map(|result| result.scores.get(&guest.id));
    guest
        .points
        .saturating_sub(scores.map(|score| score.total()).sum())
}

/// Everyone's place before these `later` rounds, in the guest list's order.
fn places_before(guests: &GuestList, later: &[RoundResult]) -> Vec<usize> {
    let points: Vec<u32> = guests
        .here
        .iter()
        .map(|guest| points_before(guest, later))
        .collect();
    let place = |own| 1 + points.iter().filter(|other| *other > own).count();
    points.iter().map(place).collect()
}

/// The leaders first.
pub(super) fn standings(guests: &GuestList, results: &[RoundResult]) -> Vec<ScoreLine> {
    let last = &results[results.len().saturating_sub(1)..];
    let places = places_before(guests, &[])
        .into_iter()
        .zip(places_before(guests, last));
    let line = |(guest, (place, place_before)): (&Guest, _)| ScoreLine {
        guest: guest.view(),
        points: guest.points,
        place,
        place_before,
        last_round: last
            .first()
            .and_then(|result| result.scores.get(&guest.id).copied()),
    };
    let mut lines: Vec<_> = guests.here.iter().zip(places).map(line).collect();
    lines.sort_by_key(|line| line.place);
    lines
}

/// How many places each guest has climbed since the end of each round that they got a place in.
fn comebacks(guests: &GuestList, results: &[RoundResult]) -> Vec<Feat> {
    let final_places = places_before(guests, &[]);
    let mut climbs = Vec::new();
    for (index, result) in results.iter().enumerate() {
        let places = places_before(guests, &results[index + 1..]);
        for ((guest, then), now) in guests.here.iter().zip(places).zip(&final_places) {
            if result
                .scores
                .get(&guest.id)
                .is_some_and(|score| score.place.is_some())
            {
                climbs.push(COMEBACK.feat(guest.id, then.saturating_sub(*now) as u64));
            }
        }
    }
    climbs
}

fn sheet(guests: &GuestList, results: &[RoundResult]) -> ScoreSheet {
    let mut columns = Vec::new();
    for (number, result) in (1..).zip(results) {
        let points = result.scores.iter();
        let points = Column {
            heading: "points".into(),
            cells: points
                .map(|(&id, score)| (id, score.total().into()))
                .collect(),
        };
        for mut column in result.columns.iter().cloned().chain([points]) {
            column.heading = format!("round {number} ({}): {}", result.kind, column.heading);
            columns.push(column);
        }
    }
    let took_part = |guest: &&Guest| columns.iter().any(|it| it.cells.contains_key(&guest.id));
    let left = guests
        .gone
        .iter()
        .filter(|it| it.left_by_choice)
        .filter(took_part);
    ScoreSheet {
        left: left.map(|guest| (guest.view(), guest.points)).collect(),
        columns,
    }
}

pub(super) fn podium(guests: &GuestList, results: &[RoundResult], catalog: &Catalog) -> Podium {
    let mut feats = comebacks(guests, results);
    feats.extend(
        results
            .iter()
            .flat_map(|result| result.feats.iter().cloned()),
    );
    let rounds = results
        .iter()
        .map(|result| (result.kind.clone(), result.games.clone()));
    Podium {
        standings: standings(guests, results),
        sheet: sheet(guests, results),
        awards: awards::give(catalog.awards(), &feats, guests),
        rounds: rounds.collect(),
        cards: Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn predictions_never_outweigh_the_gap_from_first_place_to_the_middle() {
        for places in 2..=60_usize {
            assert_eq!(
                [1, places].map(|place| for_place(place, places)),
                [FIRST_PLACE, LAST_PLACE]
            );
            let middle = for_place(places.div_ceil(2).max(2), places);
            assert!(
                MOST_FOR_PREDICTIONS <= FIRST_PLACE - middle,
                "{places} places"
            );
        }
    }
}
