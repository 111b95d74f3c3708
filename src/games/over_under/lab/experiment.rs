//! What is being tried, and what one round of it does to one player.

use parlor_rules::over_under::{BANK, Call, STARTING_POOL};
use serde::Serialize;

use crate::words::{Text, grouped, t};

/// The highest payout for Seven that can be tried.
pub const MAX_SEVEN_PAYS: u64 = parlor_rules::over_under::MOST_SEVEN_PAYS;
/// How many times after the start the players' pools are looked at.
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
    /// The whole pool every round
    AllIn,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Flat, Self::Martingale, Self::AllIn];

    /// As it is written in a command or an address.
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
    /// How many times the bet a right Seven adds; at most [`MAX_SEVEN_PAYS`].
    pub seven_pays: u64,
    pub seed: u64,
}

/// All that matters about a player between rounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Gambler {
    pub pool: u64,
    /// The next bet, never more than the pool.
    stake: u64,
}

impl Gambler {
    /// Ruin and breaking the bank both end a player's game.
    pub fn plays_on(self) -> bool {
        (1..BANK).contains(&self.pool)
    }
}

impl Experiment {
    /// How many times the bet a right call adds to the pool.
    pub fn payout(&self) -> u64 {
        if self.call == Call::Seven {
            self.seven_pays
        } else {
            self.call.payout()
        }
    }

    /// Who does what, as a sentence.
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

    pub(super) fn newcomer(&self) -> Gambler {
        self.holding(STARTING_POOL, self.bet)
    }

    /// A player who plays on, one round later. Below the bank, one win cannot overflow.
    pub(super) fn after_round(&self, player: Gambler, won: bool) -> Gambler {
        let Gambler { pool, stake } = player;
        let pool = std::hint::select_unpredictable(won, pool + stake * self.payout(), pool - stake);
        self.holding(
            pool,
            std::hint::select_unpredictable(won, self.bet, 2 * stake),
        )
    }

    fn holding(&self, pool: u64, martingale_bet: u64) -> Gambler {
        let wanted = match self.strategy {
            Strategy::Flat => self.bet,
            Strategy::Martingale => martingale_bet,
            Strategy::AllIn => pool,
        };
        Gambler {
            pool,
            stake: wanted.min(pool),
        }
    }

    /// Evenly spaced rounds from 0 to the last.
    pub(super) fn checkpoints(&self) -> Vec<u64> {
        let steps = self.rounds.min(CHECKPOINTS);
        (0..=steps).map(|step| step * self.rounds / steps).collect()
    }
}
