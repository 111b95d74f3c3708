//! The predictions that guests make during a round while it is not their turn.

use std::collections::BTreeMap;

use parlor_rules::Seat;
use serde::{Deserialize, Serialize};

use super::question::{Reply, Subject, Verdict};
use super::round::{Now, Round};
use crate::token::GuestId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PredictionResult {
    Pending(Reply),
    Right,
    Wrong,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Prediction {
    subject: Subject,
    /// How many events the game had when the prediction was made.
    seen: usize,
    pick: Reply,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Predictor {
    pub made: usize,
    pub right: u32,
    open: Vec<Prediction>,
    /// Whether their last settled prediction was right. Cleared when they make another.
    was_right: Option<bool>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Predictions(BTreeMap<GuestId, Predictor>);

impl Predictor {
    pub fn has_predicted(&self, subject: &Subject) -> bool {
        self.open
            .iter()
            .any(|prediction| prediction.subject == *subject)
    }

    pub fn latest_subject(&self) -> Option<&Subject> {
        self.open.last().map(|prediction| &prediction.subject)
    }

    pub fn latest(&self) -> Option<PredictionResult> {
        match self.was_right {
            Some(true) => Some(PredictionResult::Right),
            Some(false) => Some(PredictionResult::Wrong),
            None => self
                .open
                .last()
                .map(|open| PredictionResult::Pending(open.pick)),
        }
    }
}

impl Predictions {
    pub fn of(&self, id: GuestId) -> &Predictor {
        static NONE_YET: Predictor = Predictor {
            made: 0,
            right: 0,
            open: Vec::new(),
            was_right: None,
        };
        self.0.get(&id).unwrap_or(&NONE_YET)
    }

    /// How many predictions each guest got right.
    pub fn right(&self) -> impl Iterator<Item = (GuestId, u32)> {
        self.0.iter().map(|(id, predictor)| (*id, predictor.right))
    }

    pub fn make(&mut self, id: GuestId, subject: Subject, pick: Reply, now: Now) {
        let count = |game| now.tables.read(game, |table| table.events().len());
        let seen = subject.game().and_then(count).unwrap_or(0);
        let predictor = self.0.entry(id).or_default();
        predictor.open.push(Prediction {
            subject,
            seen,
            pick,
        });
        predictor.made += 1;
        predictor.was_right = None;
    }

    pub fn settle(&mut self, round: &dyn Round, now: Now) {
        for predictor in self.0.values_mut() {
            predictor
                .open
                .retain(|prediction| match prediction.verdict(round, now) {
                    Verdict::Open => true,
                    Verdict::Void => false,
                    Verdict::Was(truth) => {
                        predictor.right += u32::from(truth == prediction.pick);
                        predictor.was_right = Some(truth == prediction.pick);
                        false
                    }
                });
        }
    }
}

/// The answers that a guest can pick when predicting `subject`.
pub fn choices(subject: &Subject, round: &dyn Round, now: Now) -> Vec<Reply> {
    match subject {
        Subject::Winner(_) => [Seat::FIRST, Seat::SECOND].map(Reply::Side).into(),
        Subject::FirstToFinish(games) => games.iter().map(|(id, _)| Reply::Guest(*id)).collect(),
        Subject::NextMove(game, _) | Subject::NextResult(game) => round.guesses(game, now),
    }
}

impl Prediction {
    fn verdict(&self, round: &dyn Round, now: Now) -> Verdict {
        let (game, verdict) = match &self.subject {
            Subject::FirstToFinish(games) => {
                let is_over = |game| now.tables.status(game).is_some_and(|it| it.is_over());
                let first = games.iter().find(|(_, game)| is_over(game));
                return first.map_or(Verdict::Open, |(id, _)| Verdict::Was(Reply::Guest(*id)));
            }
            Subject::Winner(game) => (
                game,
                now.tables.winner(game).map(Reply::Side).map(Verdict::Was),
            ),
            Subject::NextMove(game, _) | Subject::NextResult(game) => {
                let settled = now.tables.read(game, |table| {
                    let news = table.events().iter().skip(self.seen);
                    news.map(|event| round.verdict(&self.subject, event))
                        .find(|verdict| !matches!(verdict, Verdict::Open))
                });
                (game, settled.flatten())
            }
        };
        match verdict {
            Some(verdict) => verdict,
            None if now.tables.is_running(game) => Verdict::Open,
            None => Verdict::Void,
        }
    }
}
