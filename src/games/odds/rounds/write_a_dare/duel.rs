//! What the big screen, the phones and the commentator may know of a duel.

use crate::games::odds::rounds::card::Words;
use crate::games::odds::rounds::prompts::Prompt;
use crate::night::{GuestView, Side};

#[derive(Debug, PartialEq)]
pub struct Duel {
    /// From 1.
    pub number: usize,
    pub of: usize,
    pub prompt: Prompt,
    /// One is missing if it was vetoed during a pause.
    pub words: [Option<Words>; 2],
    /// Empty until everyone has voted.
    pub votes: Vec<Vote>,
    pub step: DuelStep,
}

#[derive(Debug, PartialEq)]
pub enum DuelStep {
    Voting,
    Counting,
    Unmasked(Box<[Unmasked; 2]>),
}

#[derive(Debug, PartialEq)]
pub struct Vote {
    pub voter: GuestView,
    pub side: usize,
    /// With reduced motion they all show at once.
    pub is_turned: bool,
}

#[derive(Debug, PartialEq)]
pub struct Unmasked {
    pub author: Side,
    /// Of the votes, in percent.
    pub share: u32,
    pub is_winner: bool,
    /// Whether it goes to the room's own dares.
    pub is_kept: bool,
    /// Whether the words are Parlor's, though the author is a guest.
    pub is_filled_in: bool,
    pub counts_half: bool,
}
