//! Which reasons cost a player the games that they did not win.

use std::cmp::Reverse;

use super::explanation::Explanation;
use super::reason::Reason;
use super::review::{MoveVerdict, ReviewedMove};
use super::session::SolverSession;
use crate::games::connect4::past_games::PastGame;

pub struct ReasonCost {
    pub reason: Reason,
    pub games: usize,
    /// The review of the latest of them, at the mistake.
    pub example: Option<String>,
}

#[derive(Default)]
pub struct ReasonCosts {
    /// The costliest first.
    pub costs: Vec<ReasonCost>,
    /// How many games have been gone through, those without a mistake included.
    pub judged: usize,
}

impl ReasonCosts {
    /// Puts each game down to the player's last mistake in it, as far as the session's time goes.
    pub fn of(games: &[PastGame], session: &mut SolverSession<'_>) -> Self {
        let mut found = Self::default();
        for (game, mistake) in games
            .iter()
            .map_while(|game| Some((game, last_mistake(game, session)?)))
        {
            found.judged += 1;
            let Some(Explanation {
                mistake, reason, ..
            }) = mistake
            else {
                continue;
            };
            match found.costs.iter_mut().find(|cost| cost.reason == reason) {
                Some(cost) => cost.games += 1,
                None => {
                    let example = game
                        .review_url
                        .as_ref()
                        .map(|url| format!("{url}&at={}", mistake.number()));
                    found.costs.push(ReasonCost {
                        reason,
                        games: 1,
                        example,
                    });
                }
            }
        }
        // Among equals, the plainer fault is the one to mend first.
        found
            .costs
            .sort_by_key(|cost| (Reverse(cost.games), cost.reason));
        found
    }
}

/// The outer `None` is a session that ran out of time.
fn last_mistake(game: &PastGame, session: &mut SolverSession<'_>) -> Option<Option<Explanation>> {
    for &(position, column) in game
        .moves
        .moves()
        .iter()
        .skip(game.seat.index())
        .step_by(2)
        .rev()
    {
        let ReviewedMove::Judged(judged) = ReviewedMove::new(position, column, session)? else {
            break;
        };
        if judged.verdict() >= MoveVerdict::Mistake {
            return Explanation::of(judged, session).map(Some);
        }
    }
    Some(None)
}
