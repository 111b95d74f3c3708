//! What a guest's card says about their game night, besides their place and any awards.

use serde::{Deserialize, Serialize};

use super::lines;
use crate::record::Name;
use crate::token::GuestId;
use crate::words::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub guest: GuestId,
    pub moment: Moment,
    /// Shown when the guest won no award, so that everyone gets something.
    pub honor: Honor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Moment {
    /// The best thing that the commentator noticed about them.
    Noticed {
        topic: String,
        other: Option<Name>,
        figure: u64,
    },
    /// The ID of the round where they scored most, and their points in it.
    BestRound(String, u32),
    BeingThere,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Honor {
    /// They came first in the round with this ID.
    RoundWinner(String),
    /// Their best place was in the last round.
    StrongFinish,
    /// Their best place was in the first round.
    FastStart,
    /// They got these points for predictions.
    Forecaster(u32),
    /// They got a place in every round. Holds the number of rounds.
    EverPresent(usize),
    GoodCompany,
}

impl Moment {
    /// Returns `None` unless the commentator noticed this moment.
    pub fn text(&self) -> Option<Text> {
        let Self::Noticed {
            topic,
            other,
            figure,
        } = self
        else {
            return None;
        };
        let names = [None, other.clone()];
        Some(lines::words(&lines::moment(topic)?, &names, *figure))
    }
}
