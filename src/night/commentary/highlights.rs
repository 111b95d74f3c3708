//! Finding something true and nice for everyone's card.

use super::card::{Card, Honor, Moment};
use super::commentator::Commentator;
use super::lines;
use crate::night::guests::{Guest, GuestList};
use crate::night::points::RoundResult;
use crate::token::GuestId;

pub fn cards(guests: &GuestList, results: &[RoundResult], commentator: &Commentator) -> Vec<Card> {
    let card = |guest: &Guest| Card {
        guest: guest.id,
        moment: noticed(guest.id, guests, commentator)
            .or_else(|| best_round(guest.id, results))
            .unwrap_or(Moment::BeingThere),
        honor: honor(guest.id, results),
    };
    guests.here.iter().map(card).collect()
}

fn noticed(id: GuestId, guests: &GuestList, commentator: &Commentator) -> Option<Moment> {
    let fact = commentator.moments.get(&id)?;
    let [_, other] = lines::names(fact, guests)?;
    Some(Moment::Noticed {
        topic: fact.topic.clone(),
        other,
        figure: fact.figure,
    })
}

fn best_round(id: GuestId, results: &[RoundResult]) -> Option<Moment> {
    // Last place also earns points, but should not count as a best moment.
    let totals = results.iter().filter_map(|result| {
        let own = result.scores.get(&id)?.total();
        let beat_someone = result.scores.values().any(|it| it.total() < own);
        beat_someone.then_some((own, &result.kind))
    });
    let (points, round) = totals.max()?;
    Some(Moment::BestRound(round.clone(), points))
}

fn honor(id: GuestId, results: &[RoundResult]) -> Honor {
    let place = |result: &RoundResult| result.scores.get(&id)?.place;
    let is_won = |result: &&RoundResult| {
        place(result) == Some(1) && result.scores.values().any(|it| it.place > Some(1))
    };
    if let Some(result) = results.iter().rfind(is_won) {
        return Honor::RoundWinner(result.kind.clone());
    }
    let places: Vec<usize> = results.iter().filter_map(place).collect();
    let is_best = |result: Option<&RoundResult>| {
        let own = result.and_then(place);
        let as_good = places.iter().filter(|other| Some(**other) <= own);
        places.len() > 1 && as_good.count() == 1
    };
    let scores = results.iter().filter_map(|result| result.scores.get(&id));
    match scores.map(|score| score.for_predictions).sum() {
        _ if is_best(results.last()) => Honor::StrongFinish,
        _ if is_best(results.first()) => Honor::FastStart,
        points @ 1.. => Honor::Forecaster(points),
        _ if places.len() > 1 && places.len() == results.len() => Honor::EverPresent(places.len()),
        _ => Honor::GoodCompany,
    }
}
