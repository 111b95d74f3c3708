//! The settings of an experiment, and how one round changes one player's money.

use parlor_rules::over_under::{BANK, Call, STARTING_POOL};
use serde::Serialize;

use crate::words::{Text, grouped, t};

/// The highest payout for Seven that can be tried.
pub const MAX_SEVEN_PAYS: u64 = parlor_rules::over_under::MOST_SEVEN_PAYS;
/// How many times the players' money is sampled after the start.
const CHECKPOINTS: u64 = 100;

/// How a player decides what to bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(native, derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    /// The same bet every round
    Flat,
    /// Double the bet after a loss, and go back to the first bet after a win
    Martingale,
    /// Bet all of the player's money every round
    AllIn,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Flat, Self::Martingale, Self::AllIn];

    /// The name used in flags and URLs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Martingale => "martingale",
            Self::AllIn => "all-in",
        }
    }
}

/// Many players, all with the same plan. Every count is at least 1.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Experiment {
    pub call: Call,
    pub strategy: Strategy,
    pub bet: u64,
    pub rounds: u64,
    pub players: u64,
    /// What a correct Seven wins, as a multiple of the bet. At most [`MAX_SEVEN_PAYS`].
    pub seven_pays: u64,
    pub seed: u64,
}

/// A player's state between rounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlayerState {
    pub money: u64,
    /// The next bet, never more than the player has.
    stake: u64,
}

impl PlayerState {
    /// Ruin and breaking the bank both end a player's game.
    pub fn is_playing(self) -> bool {
        (1..BANK).contains(&self.money)
    }
}

impl Experiment {
    /// What a correct call wins, as a multiple of the bet.
    pub fn payout(&self) -> u64 {
        if self.call == Call::Seven {
            self.seven_pays
        } else {
            self.call.payout()
        }
    }

    /// Describes the experiment in a sentence.
    pub fn description(&self) -> Text {
        t!(
            lab_description,
            players = grouped(self.players),
            strategy = self.strategy.name(),
            bet = grouped(self.bet),
            is_short = self.bet > STARTING_POOL,
            pool = STARTING_POOL,
            call = self.call.to_string(),
            rounds = grouped(self.rounds),
            payout = self.payout()
        )
    }

    pub(super) fn starting_player(&self) -> PlayerState {
        self.player_with(STARTING_POOL, self.bet)
    }

    /// The player's state after one more round. They must still be playing: then they have less
    /// than the bank, so a win cannot overflow.
    pub(super) fn after_round(&self, player: PlayerState, won: bool) -> PlayerState {
        let PlayerState { money, stake } = player;
        let money =
            std::hint::select_unpredictable(won, money + stake * self.payout(), money - stake);
        self.player_with(
            money,
            std::hint::select_unpredictable(won, self.bet, 2 * stake),
        )
    }

    fn player_with(&self, money: u64, martingale_bet: u64) -> PlayerState {
        let wanted = match self.strategy {
            Strategy::Flat => self.bet,
            Strategy::Martingale => martingale_bet,
            Strategy::AllIn => money,
        };
        PlayerState {
            money,
            stake: wanted.min(money),
        }
    }

    /// Evenly spaced rounds from 0 to the last.
    pub(super) fn checkpoints(&self) -> Vec<u64> {
        let steps = self.rounds.min(CHECKPOINTS);
        (0..=steps).map(|step| step * self.rounds / steps).collect()
    }
}
