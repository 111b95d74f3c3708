//! Counts the games that a player did not win, by the reason why.

use std::cmp::Reverse;

use super::highlights::{Highlight, decisive, moments};
use super::lessons::Lesson;
use super::reason::Reason;
use crate::games::connect4::past_games::PastGame;

pub struct ReasonCost {
    pub reason: Reason,
    pub games: usize,
    /// The lesson that the review of the most recent such game links to.
    pub lesson: &'static Lesson,
    /// The URL of that review.
    pub example: Option<String>,
}

/// Attributes each game to the reason that its review shows first. `games` must be newest first.
/// The reason that cost the most games comes first in the result.
pub fn costs<'a>(games: impl IntoIterator<Item = &'a PastGame>) -> Vec<ReasonCost> {
    let mut costs: Vec<ReasonCost> = Vec::new();
    for game in games {
        let Some((reason, lesson)) = reason_for(game) else {
            continue;
        };
        match costs.iter_mut().find(|cost| cost.reason == reason) {
            Some(cost) => cost.games += 1,
            None => costs.push(ReasonCost {
                reason,
                games: 1,
                lesson,
                example: game.review_url.clone(),
            }),
        }
    }
    // On a tie, the simpler mistake comes first, because the player should fix it first.
    costs.sort_by_key(|cost| (Reverse(cost.games), cost.reason));
    costs
}

fn reason_for(game: &PastGame) -> Option<(Reason, &'static Lesson)> {
    let own_moments = moments(&game.moves, Some(game.seat));
    let (reason, plan) = match decisive(&game.moves, &own_moments, Some(game.seat))? {
        Highlight::Moment(moment) => (moment.reason, moment.plan),
        Highlight::Finish(plan) => (plan.idea, plan),
        Highlight::Find(_) => return None,
    };
    Some((reason.as_seen(), Lesson::on_win(reason, &plan)))
}
