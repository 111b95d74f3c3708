//! What the big screen, the phones and the commentator may know of a dare.

pub use super::attempt::{Fall, Numbers};
use crate::games::odds::rounds::card::Card;
use crate::night::{Countdown, GuestView};

#[derive(Clone, Debug, PartialEq)]
pub struct DareView {
    /// From 1.
    pub number: usize,
    pub of: usize,
    /// `None` once the dare is passed, vetoed or not done.
    pub card: Option<Card>,
    pub author: Option<GuestView>,
    pub dared: GuestView,
    pub challenger: GuestView,
    pub step: DareStep,
    /// Those with the most stars, for the big screen.
    pub leaders: Vec<(GuestView, u32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DareStep {
    Naming {
        longest_odds: u32,
        /// Why they are shorter than usual, if they are.
        shortened: Option<Shortened>,
        drums: u32,
    },
    Picking {
        odds: u32,
    },
    /// The numbers turn over, one and then the other.
    Suspense {
        picks: [u32; 2],
    },
    Revealed {
        numbers: Numbers,
        performers: Vec<GuestView>,
        guessed_right: Vec<GuestView>,
    },
    Performing {
        performers: Vec<GuestView>,
        timer: Countdown,
        claps: u32,
    },
    Done {
        performers: Vec<GuestView>,
        claps: u32,
    },
    /// It was passed, vetoed or not done, which is never remarked on.
    LetGo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortened {
    AfterAMiss,
    ForTheFavorite,
}
