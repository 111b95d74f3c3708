//! Over/Under Seven: bet on whether two dice come to more than seven, less, or exactly seven.
//!
//! With several players, each has their own money and all bet on the same roll.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::Serialize;

use crate::game::{Rules, Step};
use crate::notation::typed_number;
use crate::odds::Deck;
use crate::seat::leaders;
use crate::{Action, Chance, Config, Event, Kind, NotationError, Refusal, Seat, Status, Viewer};

/// Each player's money at the start, in dollars.
pub const STARTING_POOL: u64 = 100;
/// The amount at which a player has broken the bank and the game ends.
pub const BANK: u64 = 1_000_000_000_000;
/// The most that the setting `seven-pays` can be.
pub const MOST_SEVEN_PAYS: u64 = 100;
const REMEMBERED_ROLLS: usize = 10;

/// What a bet is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    /// 2 to 6.
    Low,
    /// Exactly 7.
    Seven,
    /// 8 to 12.
    High,
}

impl Call {
    /// The three calls, from low to high.
    pub const ALL: [Self; 3] = [Self::Low, Self::Seven, Self::High];

    /// Whether the call is right when the dice come to `sum`.
    #[inline]
    pub fn wins(self, sum: u8) -> bool {
        match self {
            Self::Low => sum < 7,
            Self::Seven => sum == 7,
            Self::High => sum > 7,
        }
    }

    /// What a correct call wins by default, as a multiple of the bet. For a particular game, use
    /// [`Config::payout`].
    #[inline]
    pub const fn payout(self) -> u64 {
        self.payout_when(4)
    }

    pub(crate) const fn payout_when(self, seven_pays: u64) -> u64 {
        if matches!(self, Self::Seven) {
            seven_pays
        } else {
            1
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Low => "low",
            Self::Seven => "seven",
            Self::High => "high",
        })
    }
}

impl FromStr for Call {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_ascii_lowercase().as_str() {
            "l" | "low" => Ok(Self::Low),
            "s" | "seven" => Ok(Self::Seven),
            "h" | "high" => Ok(Self::High),
            _ => Err(NotationError("Call H for high, L for low or S for seven.")),
        }
    }
}

/// Reads a typed bet: `20`, `$20` or `1,000`. Zero, which means leaving, is allowed.
///
/// # Errors
/// If it is not whole dollars up to `pool`.
pub fn read_bet(text: &str, pool: u64) -> Result<u64, Refusal> {
    let text = text.trim();
    typed_number(text.strip_prefix('$').unwrap_or(text))
        .filter(|&dollars| dollars <= pool)
        .ok_or(Refusal::BetOutOfRange { pool })
}

/// Dollars on a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bet {
    /// The stake.
    pub dollars: u64,
    /// What it is on.
    pub call: Call,
}

/// One seat at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Gambler {
    /// Their money in dollars, including any bet on the coming roll.
    pub pool: u64,
    /// Their bet on the coming roll.
    pub bet: Option<Bet>,
    /// Their bet on the last roll.
    pub last_bet: Option<Bet>,
    /// What they won on the last roll; negative for a loss.
    pub last_profit: i64,
    /// False once they have left.
    pub present: bool,
    /// Whether they miss the coming roll.
    pub sitting_out: bool,
}

impl Gambler {
    fn new() -> Self {
        Self {
            pool: STARTING_POOL,
            bet: None,
            last_bet: None,
            last_profit: 0,
            present: true,
            sitting_out: false,
        }
    }

    fn can_bet(&self) -> bool {
        self.present && self.pool > 0
    }

    fn must_bet(&self) -> bool {
        self.can_bet() && !self.sitting_out && self.bet.is_none()
    }

    fn settle(&mut self, seat: Seat, sum: u8, seven_pays: u64, events: &mut Vec<Event>) {
        self.sitting_out = false;
        self.last_bet = self.bet.take();
        self.last_profit = 0;
        let Some(Bet { dollars, call }) = self.last_bet else {
            return;
        };
        // A player has less than `BANK`, so one roll cannot overflow.
        self.last_profit = if call.wins(sum) {
            (dollars * call.payout_when(seven_pays)) as i64
        } else {
            -(dollars as i64)
        };
        self.pool = self.pool.saturating_add_signed(self.last_profit);
        events.push(Event::Settled {
            seat,
            profit: self.last_profit,
            pool: self.pool,
        });
        match self.pool {
            0 => events.push(Event::Ruined(seat)),
            BANK.. => events.push(Event::BrokeTheBank(seat)),
            _ => {}
        }
    }
}

/// The table, which has no secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Everyone, by seat.
    pub players: Vec<Gambler>,
    /// How many rolls there have been.
    pub rolls: u32,
    /// How many rolls a multiplayer game lasts.
    pub roll_limit: Option<u32>,
    /// The last ten rolls, newest first.
    pub recent: Vec<[u8; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OverUnder {
    table: View,
    seven_pays: u64,
    /// The seats that have had a bet on a roll.
    played: BTreeSet<Seat>,
    stopped: bool,
}

impl OverUnder {
    pub(crate) fn new(config: &Config) -> Self {
        let players = vec![Gambler::new(); config.players()];
        Self {
            table: View {
                players,
                rolls: 0,
                roll_limit: config.rolls(),
                recent: Vec::new(),
            },
            seven_pays: config.payout(Call::Seven),
            played: BTreeSet::new(),
            stopped: false,
        }
    }

    fn is_solo(&self) -> bool {
        self.table.roll_limit.is_none()
    }

    fn is_over(&self) -> bool {
        let View {
            players,
            rolls,
            roll_limit,
            ..
        } = &self.table;
        self.stopped
            || Some(*rolls) == *roll_limit
            || !players.iter().any(Gambler::can_bet)
            || players.iter().any(|player| player.pool >= BANK)
    }

    /// A solo player wins by leaving with more money than they started with. Nobody wins without
    /// having bet on a roll.
    fn winners(&self) -> Vec<Seat> {
        let least = if self.is_solo() { STARTING_POOL } else { 0 };
        let players = self.table.players.iter();
        // Players who left count again once nobody at the table has any money.
        let all_count = !players.clone().any(Gambler::can_bet);
        leaders(players.enumerate().map(|(index, player)| {
            let has_played = Seat::at(index).is_some_and(|seat| self.played.contains(&seat));
            (has_played && (player.present || all_count) && player.pool > least)
                .then_some(player.pool)
        }))
    }

    fn has_bets(&self) -> bool {
        self.table.players.iter().any(|player| player.bet.is_some())
    }

    fn join(&mut self, seat: Seat) -> Result<Event, Refusal> {
        let late = self.has_bets();
        let players = &mut self.table.players;
        if self.table.roll_limit.is_none()
            || players
                .get(seat.index())
                .is_some_and(|player| player.present)
        {
            return Err(Refusal::NotNow);
        }
        if players.iter().filter(|player| player.present).count()
            == *Kind::OverUnder.players().end()
        {
            return Err(Refusal::TableFull);
        }
        players.resize(players.len().max(seat.index() + 1), Gambler::new());
        players[seat.index()].present = true;
        players[seat.index()].sitting_out = late;
        Ok(Event::Joined(seat))
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<Option<Event>, Refusal> {
        let status = self.status();
        let solo = self.is_solo();
        if action == Action::Join {
            return self.join(seat).map(Some);
        }
        let player = &mut self.table.players[seat.index()];
        match action {
            _ if !player.present => Err(Refusal::NoSuchSeat),
            Action::Bet(dollars, call) => {
                status.require_turn(seat)?;
                if dollars == 0 {
                    return Err(Refusal::EmptyBet);
                }
                if dollars > player.pool {
                    return Err(Refusal::BetOutOfRange { pool: player.pool });
                }
                player.bet = Some(Bet { dollars, call });
                Ok(Some(Event::Bet {
                    seat,
                    dollars,
                    call,
                }))
            }
            Action::Skip if !solo => {
                status.require_turn(seat)?;
                player.sitting_out = true;
                Ok(Some(Event::Skipped(seat)))
            }
            Action::Leave if !solo => {
                player.present = false;
                player.bet = None;
                Ok(Some(Event::Left(seat)))
            }
            Action::Leave | Action::Stop => {
                let pool = player.pool;
                self.stopped = true;
                self.table
                    .players
                    .iter_mut()
                    .for_each(|player| player.bet = None);
                Ok(solo.then_some(Event::CashedOut { pool }))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn with_ending(&self, mut events: Vec<Event>) -> Vec<Event> {
        if self.is_over() && !self.is_solo() {
            let winners = self.winners();
            let pools = self.table.players.iter().map(|player| player.pool);
            let pool = match winners.first() {
                Some(richest) => self.table.players[richest.index()].pool,
                None => pools.max().unwrap_or(0),
            };
            events.push(Event::Richest { winners, pool });
        }
        events
    }
}

impl Rules for OverUnder {
    fn seats(&self) -> usize {
        self.table.players.len()
    }

    fn status(&self) -> Status {
        if self.is_over() {
            return Status::Over {
                winners: self.winners(),
            };
        }
        let players = Seat::all().zip(&self.table.players);
        let waiting: Vec<Seat> = players
            .filter(|(_, player)| player.must_bet())
            .map(|(seat, _)| seat)
            .collect();
        if waiting.is_empty() {
            Status::Chance
        } else {
            Status::Waiting(waiting)
        }
    }

    fn play(&mut self, seat: Seat, action: Action) -> Step {
        let event = self.act(seat, action)?;
        // When everyone sits out there is nothing to roll for, and the round starts again.
        if self.status() == Status::Chance && !self.has_bets() {
            self.table
                .players
                .iter_mut()
                .for_each(|player| player.sitting_out = false);
        }
        Ok(self.with_ending(event.into_iter().collect()))
    }

    fn sample(&self, rng: &mut dyn Rng, _deck: &Deck) -> Option<Chance> {
        Some(Chance::Roll(
            rng.random_range(1..=6),
            rng.random_range(1..=6),
        ))
    }

    fn resolve(&mut self, chance: &Chance) -> Step {
        let &Chance::Roll(first @ 1..=6, second @ 1..=6) = chance else {
            return Err(Refusal::ImpossibleChance);
        };
        self.table.rolls = self.table.rolls.saturating_add(1);
        self.table.recent.insert(0, [first, second]);
        self.table.recent.truncate(REMEMBERED_ROLLS);
        let mut events = vec![Event::Rolled([first, second])];
        for (seat, player) in Seat::all().zip(&mut self.table.players) {
            self.played.extend(player.bet.map(|_| seat));
            player.settle(seat, first + second, self.seven_pays, &mut events);
        }
        Ok(self.with_ending(events))
    }

    fn view(&self, _viewer: Viewer) -> crate::View {
        crate::View::OverUnder(self.table.clone())
    }
}

pub(crate) fn rules(config: &Config) -> Vec<String> {
    let seven = match config.payout(Call::Seven) {
        1 => "your bet".into(),
        4 => "four times your bet".into(),
        times => format!("{times} times your bet"),
    };
    vec![
        format!("You start with {STARTING_POOL} dollars of play money. Bet whole dollars on the sum of two fair dice."),
        "High wins on 8 to 12, Low wins on 2 to 6, and Seven wins on 7.".into(),
        format!("A right High or Low adds your bet to your pool. A right Seven adds {seven}. A wrong call takes your bet away."),
        match config.rolls() {
            None => "Leave whenever you like. The game ends if you run out of money, or break the bank with a trillion.".into(),
            Some(rolls) => format!(
                "Everyone has their own pool and bets on the same roll. After {} the richest player wins.",
                crate::count(rolls, "roll")
            ),
        },
    ]
}
