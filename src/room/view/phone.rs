//! A guest's phone: one thing to look at, and at most one thing to do.

use parlor_rules::{Seat, connect4, rps};

use super::guest::Guest;
use super::play::{DareView, DiceView, DuelView, Racer, TeamsView};
use super::results::{PodiumView, ScoreLine};
use super::show::RoundHeading;
use crate::room::clock::Countdown;
use crate::room::reply::Reply;

/// What is being asked. Each says which replies it offers.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    /// `Yes`: they have read the rules.
    Ready,
    /// `Yes`: they were marked away, and want to be dealt in again.
    ComeBack,
    /// `Move(Drop)`.
    Drop,
    /// `Move(Drop)`.
    Vote,
    /// `Move(Flip)`.
    Flip,
    /// `Move(Bet)` for a few stakes on each call, and `Move(Skip)`. Any stake up to the pool is taken.
    Bet,
    /// `Move(Throw)`.
    Throw,
    /// `Move(Odds)` and `Move(Pass)`.
    NameOdds,
    /// `Move(Pick)`, and for the dared player `Move(Pass)`.
    Pick,
    /// `Yes` when it is done, or `Move(Pass)`.
    Perform,
    /// `Yes`, up to twenty times.
    Applaud,
    /// `Yes` or `No`: was it done?
    Judge,
    /// `Side`: who wins the game in the scene?
    PredictWinner,
    /// `Move(Drop)`: where does this side's next chip go?
    PredictColumn(Seat),
    /// `Move(Throw)`: what does this side throw next?
    PredictThrow(Seat),
    /// `Guest`: which of these finishes next?
    PredictFinisher(Vec<Guest>),
    /// `Yes` or `No`: is the next guess of the racer in the scene a pair?
    PredictPair,
    /// `Call`.
    PredictRoll,
    /// `Yes` or `No`: will the numbers match?
    PredictMatch,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GuestQuestion {
    /// An answer carries it, so that a stale or repeated one is known.
    pub key: String,
    pub topic: Topic,
    pub choices: Vec<Reply>,
    /// Whether the round waits for the answer: it is this guest's turn.
    pub is_awaited: bool,
    pub countdown: Option<Countdown>,
}

/// A game that the guest plays has `seat`; one that they watch or predict has none.
#[derive(Clone, Debug, PartialEq)]
pub enum PhoneScene {
    /// No programme is running.
    Lobby,
    Rules,
    /// There is nothing of theirs to show: the shared screen has it.
    LookUp,
    Connect4 {
        duel: DuelView<connect4::View>,
        seat: Option<Seat>,
    },
    Teams {
        game: TeamsView,
        seat: Option<Seat>,
        /// Their own column for this move.
        vote: Option<u8>,
    },
    Race {
        racer: Racer,
        bell: Option<Countdown>,
    },
    Dice(DiceView),
    Rps {
        duel: DuelView<rps::View>,
        seat: Option<Seat>,
    },
    Dare(DareView),
    /// Their own line is in [`PhoneView::you`].
    Standings,
    Podium(PodiumView),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PredictionResult {
    Pending(Reply),
    Right,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PhoneView {
    pub you: ScoreLine,
    pub round: Option<RoundHeading>,
    pub scene: PhoneScene,
    /// `None` while paused.
    pub question: Option<GuestQuestion>,
    /// Their latest prediction in this round.
    pub prediction: Option<PredictionResult>,
    /// The dares that they have sent in, and whether the host has accepted each yet.
    pub dares: Vec<(String, bool)>,
    pub is_paused: bool,
    pub has_remote: bool,
}
