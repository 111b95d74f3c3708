//! Points by place, the standings that they make, and the awards at the end.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::boards::Boards;
use super::member_id::MemberId;
use super::roster::{GuestList, Member};
use super::round_in_play::RoundInPlay;
use super::round_kind::RoundKind;
use super::rounds::{Feat, Merit};
use super::view::{Award, AwardKind, PodiumView, RoundScore, ScoreLine};
use crate::token::GameId;

pub const FIRST_PLACE: u32 = 100;
pub const LAST_PLACE: u32 = 20;
pub const RIGHT_PREDICTION: u32 = 2;
/// Less than the gap from first place to the middle, which is 40.
pub const MOST_FOR_PREDICTIONS: u32 = 24;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoundResult {
    pub kind: RoundKind,
    pub games: Vec<GameId>,
    pub scores: BTreeMap<MemberId, RoundScore>,
    pub singled_out: Vec<MemberId>,
    /// Each guest's best of each kind.
    feats: Vec<Feat>,
}

/// The points for a `place` among this many different results. They are evenly spaced, so every
/// round weighs the same.
fn for_place(place: usize, places: usize) -> u32 {
    let (spread, steps) = ((FIRST_PLACE - LAST_PLACE) as usize, places - 1);
    match steps {
        0 => (FIRST_PLACE + LAST_PLACE) / 2,
        _ => LAST_PLACE + (spread * (places - place) / steps) as u32,
    }
}

/// Keeps one feat for each guest and kind: their sum, or their best.
fn gather_feats(feats: impl Iterator<Item = Feat>) -> Vec<Feat> {
    let mut gathered: Vec<Feat> = Vec::new();
    for Feat(kind, id, figure) in feats.filter(|feat| feat.2 > 0) {
        match gathered
            .iter_mut()
            .find(|feat| (feat.0, feat.1) == (kind, id))
        {
            None => gathered.push(Feat(kind, id, figure)),
            Some(Feat(_, _, kept)) => {
                *kept = match kind {
                    AwardKind::Boldest | AwardKind::BestPredictor => *kept + figure,
                    AwardKind::QuickestWin | AwardKind::SharpestMemory => figure.min(*kept),
                    AwardKind::Comeback | AwardKind::LuckiestRoll => figure.max(*kept),
                }
            }
        }
    }
    gathered
}

impl RoundResult {
    /// Scores a round as it stands. Only those still in the room score, and someone for whom every
    /// move was made comes last.
    pub fn of(kind: RoundKind, play: &RoundInPlay, roster: &GuestList, boards: &Boards) -> Self {
        let mut outcome = play.round.get().outcome(boards);
        outcome.merits.retain(|(id, _)| roster.member(*id).is_ok());
        let worst = outcome
            .merits
            .iter()
            .map(|(_, merit)| *merit)
            .min()
            .unwrap_or_default();
        let earned = |&(id, merit): &(MemberId, Merit)| {
            (
                id,
                if play.took_part.contains(&id) {
                    merit
                } else {
                    worst
                },
            )
        };
        let merits: Vec<_> = outcome.merits.iter().map(earned).collect();
        let results: BTreeSet<Merit> = merits.iter().map(|(_, merit)| *merit).collect();

        let mut scores = BTreeMap::new();
        for (id, merit) in merits {
            let place = results.range(merit..).count();
            scores.insert(
                id,
                RoundScore {
                    place: Some(place),
                    for_place: for_place(place, results.len()),
                    for_predictions: 0,
                },
            );
        }
        for (id, right) in play
            .predictions
            .right()
            .filter(|(id, _)| roster.member(*id).is_ok())
        {
            let score = scores.entry(id).or_insert(RoundScore {
                place: None,
                for_place: 0,
                for_predictions: 0,
            });
            score.for_predictions = (right * RIGHT_PREDICTION).min(MOST_FOR_PREDICTIONS);
            outcome
                .feats
                .push(Feat(AwardKind::BestPredictor, id, right.into()));
        }
        let feats = outcome
            .feats
            .into_iter()
            .filter(|feat| play.took_part.contains(&feat.1));
        Self {
            kind,
            games: play.round.get().games(),
            scores,
            singled_out: outcome.singled_out,
            feats: gather_feats(feats),
        }
    }
}

/// A member's points before these `later` rounds.
fn points_before(member: &Member, later: &[RoundResult]) -> u32 {
    let scores = later
        .iter()
        .filter_map(|result| result.scores.get(&member.id));
    member
        .points
        .saturating_sub(scores.map(|score| score.total()).sum())
}

/// Everyone's place before these `later` rounds, in the roster's order.
fn places_before(roster: &GuestList, later: &[RoundResult]) -> Vec<usize> {
    let points: Vec<u32> = roster
        .members
        .iter()
        .map(|member| points_before(member, later))
        .collect();
    points
        .iter()
        .map(|own| 1 + points.iter().filter(|other| *other > own).count())
        .collect()
}

pub fn score_line(member: &Member, roster: &GuestList, results: &[RoundResult]) -> ScoreLine {
    let last = &results[results.len().saturating_sub(1)..];
    let place = |later| {
        let own = points_before(member, later);
        1 + roster
            .members
            .iter()
            .filter(|other| points_before(other, later) > own)
            .count()
    };
    ScoreLine {
        guest: member.as_guest(),
        points: member.points,
        place: place(&[]),
        place_before: place(last),
        last_round: last
            .first()
            .and_then(|result| result.scores.get(&member.id).copied()),
    }
}

/// The leaders first.
pub fn standings(roster: &GuestList, results: &[RoundResult]) -> Vec<ScoreLine> {
    let mut lines: Vec<_> = roster
        .members
        .iter()
        .map(|member| score_line(member, roster, results))
        .collect();
    lines.sort_by_key(|line| line.place);
    lines
}

/// How far each has climbed since the end of each round that they were placed in.
fn comebacks(roster: &GuestList, results: &[RoundResult]) -> Vec<Feat> {
    let (last_places, mut climbs) = (places_before(roster, &[]), Vec::new());
    for (index, result) in results.iter().enumerate() {
        let places = places_before(roster, &results[index + 1..])
            .into_iter()
            .zip(&last_places);
        for (member, (then, now)) in roster.members.iter().zip(places) {
            if result
                .scores
                .get(&member.id)
                .is_some_and(|score| score.place.is_some())
            {
                climbs.push(Feat(
                    AwardKind::Comeback,
                    member.id,
                    then.saturating_sub(*now) as u64,
                ));
            }
        }
    }
    climbs
}

pub fn podium(roster: &GuestList, results: &[RoundResult]) -> PodiumView {
    let from_logs = results
        .iter()
        .flat_map(|result| result.feats.iter().copied());
    let feats = gather_feats(from_logs.chain(comebacks(roster, results)));
    let mut awards: Vec<Award> = Vec::new();
    for (kind, is_least_best) in [
        (AwardKind::Comeback, false),
        (AwardKind::LuckiestRoll, false),
        (AwardKind::QuickestWin, true),
        (AwardKind::SharpestMemory, true),
        (AwardKind::Boldest, false),
        (AwardKind::BestPredictor, false),
    ] {
        // Between equals it goes to one who has no award yet.
        let rank = |Feat(_, id, figure): &&Feat| {
            let has_one = awards.iter().any(|award| award.guest.id == *id);
            (is_least_best.then_some(*figure), Reverse(*figure), has_one)
        };
        let best = feats
            .iter()
            .filter(|feat| feat.0 == kind && roster.member(feat.1).is_ok())
            .min_by_key(rank);
        awards.extend(best.and_then(|&Feat(_, id, figure)| {
            Some(Award {
                kind,
                guest: roster.guest(id)?,
                figure,
            })
        }));
    }
    let rounds = results
        .iter()
        .map(|result| (result.kind, result.games.clone()));
    PodiumView {
        standings: standings(roster, results),
        awards,
        rounds: rounds.collect(),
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
