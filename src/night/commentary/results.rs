//! The facts in the rounds' results and the standings.

use super::fact::{Fact, Topic};
use crate::night::points::{RoundResult, ScoreLine};
use crate::token::GuestId;

const ROUND_WON: Topic = Topic::new("round_won", 4);
const ROUND_SHARED: Topic = Topic::new("round_shared", 3);
const TWO_WINNERS: Topic = Topic::new("two_winners", 4);
const STREAK: Topic = Topic::new("streak", 8);
const UPSET: Topic = Topic::new("upset", 7);
const RIVALRY: Topic = Topic::new("rivalry", 6);
const SEER: Topic = Topic::new("seer", 3);
const NEW_LEADER: Topic = Topic::new("new_leader", 7);
const CLIMB: Topic = Topic::new("climb", 5);
const CLOSE: Topic = Topic::new("close", 6);
const LEVEL: Topic = Topic::new("level", 6);
const RUNAWAY: Topic = Topic::new("runaway", 4);
const CHAMPION: Topic = Topic::new("champion", 5);
const PHOTO_FINISH: Topic = Topic::new("photo_finish", 8);
const LATE_WIN: Topic = Topic::new("late_win", 9);
const SHARED_WIN: Topic = Topic::new("shared_win", 5);

/// These are all numbers of points.
const CLOSE_GAP: u32 = 15;
const PHOTO_GAP: u32 = 20;
const RUNAWAY_GAP: u32 = 70;
const LEAST_PREDICTION_POINTS: u32 = 6;

/// The one item, if there is just one.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The guest who took this place in a round, unless it was shared.
fn placed(result: &RoundResult, place: usize) -> Option<GuestId> {
    let scores = result.scores.iter();
    only(scores.filter(|(_, score)| score.place == Some(place))).map(|(id, _)| *id)
}

fn top_two(result: &RoundResult) -> Option<[GuestId; 2]> {
    let mut two = [placed(result, 1)?, placed(result, 2)?];
    two.sort();
    Some(two)
}

pub(super) fn leader(standings: &[ScoreLine]) -> Option<GuestId> {
    only(standings.iter().filter(|line| line.place == 1)).map(|line| line.guest.id)
}

/// The leader, whoever is alone in second place, and the points between them.
fn lead_over_second(standings: &[ScoreLine]) -> Option<(GuestId, GuestId, u32)> {
    let first = standings.first()?;
    let second = only(standings.iter().filter(|line| line.place == 2))?;
    Some((
        first.guest.id,
        second.guest.id,
        first.points - second.points,
    ))
}

/// Facts about the last round alone, which do not give away the totals. `own_topic` is the round's
/// own topic for its winner, if it has one.
pub(super) fn of_round(
    results: &[RoundResult],
    standings: &[ScoreLine],
    own_topic: Option<Topic>,
) -> Vec<Fact> {
    let Some(last) = results.last() else {
        return Vec::new();
    };
    let mut facts = Vec::new();
    let predicted = last.scores.iter().map(|(id, it)| (it.for_predictions, *id));
    let most = predicted.clone().map(|(points, _)| points).max();
    let best_predictor = only(predicted.filter(|(points, _)| Some(*points) == most));
    let best_predictor = best_predictor.filter(|(points, _)| *points >= LEAST_PREDICTION_POINTS);
    facts.extend(best_predictor.map(|(points, id)| SEER.about(id).with(points)));

    let Some(winner) = placed(last, 1) else {
        let firsts = last.scores.iter().filter(|(_, it)| it.place == Some(1));
        facts.extend(match Vec::from_iter(firsts.map(|(id, _)| *id))[..] {
            [] => None,
            [one, other] => Some(TWO_WINNERS.between(one, other)),
            ref many => Some(ROUND_SHARED.fact().with(many.len() as u64)),
        });
        return facts;
    };
    facts.extend(own_topic.map(|topic| topic.about(winner)));
    facts.push(ROUND_WON.about(winner));
    let latest_first = results.iter().rev();
    let streak = latest_first.take_while(|it| placed(it, 1) == Some(winner));
    if let streak @ 2.. = streak.count() {
        facts.push(STREAK.about(winner).with(streak as u64));
    }
    // Someone who has only just arrived is no underdog.
    let has_played = |it: &RoundResult| it.scores.contains_key(&winner);
    let was_behind = |line: &ScoreLine| line.place_before > standings.len().div_ceil(2);
    if results.iter().filter(|it| has_played(it)).count() > 2
        && standings.len() > 3
        && standings
            .iter()
            .any(|it| it.guest.id == winner && was_behind(it))
    {
        facts.push(UPSET.about(winner));
    }
    if let Some(second) = placed(last, 2).filter(|_| standings.len() > 3) {
        let meetings = results.iter().filter(|it| top_two(it) == top_two(last));
        if let meetings @ 2.. = meetings.count() {
            facts.push(RIVALRY.between(winner, second).with(meetings as u64));
        }
    }
    facts
}

/// Facts about how the last round changed the standings.
pub(super) fn of_standings(standings: &[ScoreLine]) -> Vec<Fact> {
    let mut facts = Vec::new();
    for line in standings {
        let climbed = line.place_before.saturating_sub(line.place);
        if climbed >= (standings.len() / 4).max(2) {
            facts.push(CLIMB.about(line.guest.id).with(climbed as u64));
        }
    }
    facts.sort_by_key(|fact| std::cmp::Reverse(fact.figure));
    let before = only(standings.iter().filter(|line| line.place_before == 1));
    if let Some((now, before)) = leader(standings).zip(before.map(|line| line.guest.id))
        && now != before
    {
        facts.push(NEW_LEADER.between(now, before));
    }
    match lead_over_second(standings) {
        Some((first, second, gap @ 2..=CLOSE_GAP)) => {
            facts.push(CLOSE.between(first, second).with(gap));
        }
        // With only two guests, praising a big lead would also embarrass whoever is last.
        Some((first, _, gap @ RUNAWAY_GAP..)) if standings.len() > 2 => {
            facts.push(RUNAWAY.about(first).with(gap));
        }
        _ => {}
    }
    let leaders = standings.iter().take_while(|line| line.place == 1);
    if let [one, other] = leaders.collect::<Vec<_>>()[..]
        && one.points > 0
    {
        facts.push(LEVEL.between(one.guest.id, other.guest.id));
    }
    facts
}

pub(super) fn of_podium(standings: &[ScoreLine]) -> Vec<Fact> {
    let Some(first) = standings.first().filter(|line| line.points > 0) else {
        return Vec::new();
    };
    let Some(winner) = leader(standings) else {
        return vec![SHARED_WIN.fact()];
    };
    let mut facts = vec![CHAMPION.about(winner)];
    if first.place_before > 1 {
        facts.push(LATE_WIN.about(winner));
    }
    if let Some((_, second, gap @ 2..=PHOTO_GAP)) = lead_over_second(standings) {
        facts.push(PHOTO_FINISH.between(winner, second).with(gap));
    }
    facts
}
