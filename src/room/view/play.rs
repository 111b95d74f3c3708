//! The rounds while they are played.

use parlor_rules::over_under::{Call, Gambler};
use parlor_rules::{Seat, connect4, memory, odds, rps};

use super::guest::Guest;
use crate::room::clock::Countdown;

/// One side of a game for two.
#[derive(Clone, Debug, PartialEq)]
pub enum Contender {
    Guest(Guest),
    Computer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DuelView<Board> {
    /// By seat. In Connect 4 the first is red.
    pub sides: [Contender; 2],
    pub board: Board,
    pub is_over: bool,
    pub winner: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SwissView {
    /// From 1.
    pub pairing: usize,
    pub pairings: usize,
    pub boards: Vec<DuelView<connect4::View>>,
    /// Two for a win and one for a tie, the leaders first.
    pub scores: Vec<(Guest, u32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TeamsView {
    /// Red, then black.
    pub teams: [Vec<Guest>; 2],
    pub board: connect4::View,
    /// How many of the team to move have voted.
    pub voted: usize,
    /// By column, the votes that chose the last chip.
    pub last_votes: Vec<usize>,
    pub is_over: bool,
    pub winner: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Racer {
    pub guest: Guest,
    pub cards: memory::View,
    /// 1 for the first to find every pair.
    pub finished: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceView {
    /// In an order that does not change.
    pub racers: Vec<Racer>,
    pub pairs: usize,
    /// `None` once the race is over.
    pub bell: Option<Countdown>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bettor {
    pub guest: Guest,
    /// Their pool and bets, which the game's rules make public.
    pub purse: Gambler,
}

/// The room's pools beside what the odds expect. Each list starts before the first roll, and has a
/// figure for every roll since.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassCurve {
    pub pools: Vec<(Guest, Vec<u64>)>,
    pub average: Vec<f64>,
    /// The odds lab's exact average pool for a player who always bets `stake` on `call`. It runs to
    /// the last roll of the round.
    pub exact: Vec<f64>,
    /// The call that the room has made most.
    pub call: Call,
    /// The room's average bet.
    pub stake: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DiceView {
    /// By seat. A phone is told only of its own guest.
    pub bettors: Vec<Bettor>,
    /// How many rolls there have been.
    pub rolls: u32,
    pub roll_limit: u32,
    /// Newest first.
    pub recent: Vec<[u8; 2]>,
    /// The dice have just fallen, and the next bets are not yet taken.
    pub is_showing_roll: bool,
    pub seven_pays: u64,
    /// On the shared screen, once the host has set what Seven pays.
    pub class: Option<ClassCurve>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KnockoutView {
    /// Each stage's matches so far. The last stage is being played.
    pub stages: Vec<Vec<DuelView<rps::View>>>,
    /// By stage, who went through without a match.
    pub byes: Vec<Option<Guest>>,
    pub champion: Option<Guest>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DareStep {
    Naming,
    Picking {
        odds: u32,
    },
    /// Both numbers are shown. If `falls_to` is somebody, the dare's moment follows.
    Revealed(odds::Reveal),
    Performing {
        timer: Countdown,
        claps: u32,
    },
    /// The room says whether it was done.
    Judging {
        timer: Countdown,
        voted: usize,
    },
    /// It was done.
    Done {
        claps: u32,
    },
    /// It was passed or not done, which is never remarked on.
    LetGo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DareView {
    /// From 1.
    pub number: u32,
    pub of: u32,
    pub dare: String,
    pub dared: Guest,
    /// Once the odds are named.
    pub challenger: Option<Guest>,
    pub step: DareStep,
}
