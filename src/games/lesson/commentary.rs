//! What game night's commentator sees in a lesson. It names no pupil, and gives no answer away.

use super::topic::Stage;
use crate::night::{Fact, Topic};

const AGREES: Topic = Topic::new("class_agrees", 8);
const DIFFERS: Topic = Topic::new("class_differs", 8);
const PLAYS: Topic = Topic::new("class_plays", 3);
const RIGHT: Topic = Topic::new("class_right", 8);
const SURPRISED: Topic = Topic::new("class_surprised", 8);

const LEAST_FOR_A_CLASS: usize = 3;

/// `votes` is the number of predictions for each option.
pub fn of_stage(stage: Stage, votes: &[usize], answer: Option<usize>) -> Option<Fact> {
    let predictions: usize = votes.iter().sum();
    match stage {
        Stage::Play => Some(PLAYS.fact()),
        _ if predictions < LEAST_FOR_A_CLASS => None,
        Stage::Discuss => match votes.iter().filter(|count| **count > 0).count() {
            1 => Some(AGREES.fact()),
            options => Some(DIFFERS.fact().with(options as u64)),
        },
        Stage::Explain(0) => match 2 * votes.get(answer?)? {
            twice if twice > predictions => Some(RIGHT.fact()),
            twice if twice < predictions => Some(SURPRISED.fact()),
            _ => None,
        },
        _ => None,
    }
}
