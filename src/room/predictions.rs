//! What those with no move have predicted in one round.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::boards::Boards;
use super::member_id::MemberId;
use super::reply::Reply;
use super::rounds::{Subject, Verdict};
use super::view::PredictionResult;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Prediction {
    subject: Subject,
    /// How many events its game had when it was made.
    seen: usize,
    pick: Reply,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Predictor {
    pub made: usize,
    pub right: u32,
    open: Vec<Prediction>,
    /// Whether the one settled last was right, until they make another.
    was_right: Option<bool>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Predictions(BTreeMap<MemberId, Predictor>);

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
    pub fn of(&self, id: MemberId) -> &Predictor {
        static NONE_YET: Predictor = Predictor {
            made: 0,
            right: 0,
            open: Vec::new(),
            was_right: None,
        };
        self.0.get(&id).unwrap_or(&NONE_YET)
    }

    /// How many each predictor has had right.
    pub fn right(&self) -> impl Iterator<Item = (MemberId, u32)> {
        self.0.iter().map(|(id, predictor)| (*id, predictor.right))
    }

    pub fn make(&mut self, id: MemberId, subject: Subject, pick: Reply, boards: &Boards) {
        let seen = subject.game().map_or(0, |game| boards.events(game).len());
        let predictor = self.0.entry(id).or_default();
        predictor.open.push(Prediction {
            subject,
            seen,
            pick,
        });
        (predictor.made, predictor.was_right) = (predictor.made + 1, None);
    }

    pub fn settle(&mut self, boards: &Boards) {
        for Predictor {
            right,
            open,
            was_right,
            ..
        } in self.0.values_mut()
        {
            open.retain(
                |prediction| match prediction.subject.verdict(prediction.seen, boards) {
                    Verdict::Open => true,
                    Verdict::Void => false,
                    Verdict::Was(truth) => {
                        *right += u32::from(truth == prediction.pick);
                        *was_right = Some(truth == prediction.pick);
                        false
                    }
                },
            );
        }
    }
}
