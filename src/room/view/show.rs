//! The shared screen. Everyone can see it, so it knows nobody's secret.

use super::guest::Guest;
use super::play::{DareView, DiceView, KnockoutView, RaceView, SwissView, TeamsView};
use super::results::{PodiumView, ScoreLine};
use crate::room::clock::Countdown;
use crate::room::code::ShortCode;
use crate::room::round_kind::RoundKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundHeading {
    pub kind: RoundKind,
    /// From 1.
    pub number: usize,
    /// As now planned. The plan grows and shrinks to fit the time.
    pub of: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShowScene {
    /// No programme is running. The host may have picked one game for a few players.
    Lobby(Vec<ScoreLine>),
    /// The round's rules, and who has read them. It waits here while fewer than two can play.
    Rules {
        ready: Vec<Guest>,
    },
    Swiss(SwissView),
    Teams(TeamsView),
    Race(RaceView),
    Dice(DiceView),
    Knockout(KnockoutView),
    Dare(DareView),
    Standings(Vec<ScoreLine>),
    Podium(PodiumView),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShowView {
    pub code: ShortCode,
    /// In order of arrival.
    pub guests: Vec<Guest>,
    pub round: Option<RoundHeading>,
    pub scene: ShowScene,
    /// Those whose move or vote is waited for.
    pub waiting_for: Vec<Guest>,
    /// The last of their clocks to run out, or the time left for the rules or the standings.
    pub countdown: Option<Countdown>,
    pub is_paused: bool,
}
