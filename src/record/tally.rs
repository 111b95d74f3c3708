//! A game boiled down for the history and the statistics, so that neither replays its log.
//!
//! A tally follows the log an entry at a time and stays small however long that grows. It is made
//! from public events only, so it holds no secret.

use parlor_rules::over_under::STARTING_POOL;
use parlor_rules::rps::Throw;
use parlor_rules::{Action, Event, Kind, Seat, Status};
use serde::{Deserialize, Serialize};

use super::{Entry, Player, Setup};

/// Past this many different holders, a newcomer takes over the last holder's part.
const MOST_PARTS: usize = 256;
/// A pool's trace is thinned by half when it reaches this length.
const LONGEST_TRACE: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub parts: Vec<Part>,
    /// By seat: pairs, dollars, points or dares taken on.
    pub scores: Vec<u64>,
    /// Guesses, rolls, rounds or dares drawn.
    pub rounds: u64,
    /// The indexes of the winning seats, once the game is over.
    pub winners: Option<Vec<usize>>,
    /// Whether anyone had a hint, a take-back or a ready-made opening.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assisted: bool,
    /// Connect 4: the columns played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: String,
    /// Memory: the number of pairs, and the deal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cards: Option<(usize, String)>,
    /// What someone who joins late starts with.
    #[serde(skip)]
    opening_score: u64,
}

/// What one player did in one seat. A seat that changed hands has several parts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Part {
    /// The seat's index.
    pub seat: usize,
    /// A person's name, or a computer's level.
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub computer: bool,
    /// Whether someone else holds the seat now.
    #[serde(skip_serializing_if = "is_default")]
    pub replaced: bool,
    pub moved: bool,
    /// Whether they had a hint, a take-back or a ready-made opening.
    #[serde(skip_serializing_if = "is_default")]
    pub helped: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub pool: Option<Box<Pool>>,
    #[serde(skip_serializing_if = "is_default")]
    pub throws: Option<Box<Throws>>,
    #[serde(skip_serializing_if = "is_default")]
    pub dares_taken: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub dares_passed: u64,
}

/// One player's money in a game of Over/Under Seven.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub bets: u64,
    pub profit: i64,
    pub highest: u64,
    last: u64,
    /// The pool before the first bet, and after every `stride` bets.
    trace: Vec<u64>,
    stride: u64,
}

/// One player's rounds of Rock Paper Scissors.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throws {
    pub won: u64,
    pub lost: u64,
    /// How often each throw followed no round, and each of the nine possible rounds.
    after: [[u64; 3]; 10],
    /// The row of `after` that the next throw belongs in.
    #[serde(skip)]
    row: usize,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Tally {
    pub(super) fn new(setup: &Setup) -> Self {
        let config = setup.config();
        let assisted = !config.opening().is_empty();
        let part = |(seat, player)| Part {
            helped: assisted,
            ..Part::new(seat, player)
        };
        let opening_score = match setup.kind() {
            Kind::OverUnder => STARTING_POOL,
            _ => 0,
        };
        Self {
            parts: setup.players().iter().enumerate().map(part).collect(),
            scores: vec![opening_score; config.players()],
            opening_score,
            rounds: 0,
            winners: None,
            assisted,
            moves: config.opening().iter().map(u8::to_string).collect(),
            cards: (setup.kind() == Kind::Memory)
                .then(|| (config.pairs(), config.deal().id().into())),
        }
    }

    /// Takes in an entry that the game accepted, what came of it, and where that left the game.
    pub(super) fn note(&mut self, entry: &Entry, events: &[Event], status: &Status) {
        match entry {
            Entry::Sit(seat, player) => self.sit(Part::new(seat.index(), player)),
            Entry::Hint(seat) => self.help(*seat),
            Entry::Act(_, Action::Stop | Action::Leave) | Entry::Chance(_) => {}
            Entry::Act(seat, _) => self.change(*seat, |part| part.moved = true),
        }
        events.iter().for_each(|event| self.see(event));
        if let Status::Over { winners } = status {
            self.winners = Some(winners.iter().map(|seat| seat.index()).collect());
        }
    }

    fn see(&mut self, event: &Event) {
        match *event {
            Event::Dropped { cell, .. } => self.moves.push(char::from(b'0' + cell.column)),
            Event::Undone { seat, chips } => {
                self.moves.truncate(self.moves.len() - chips);
                self.help(seat);
            }
            Event::Matched(seat) => {
                self.rounds += 1;
                self.scores[seat.index()] += 1;
            }
            Event::Missed(_) | Event::Rolled(_) | Event::Dared { .. } => self.rounds += 1,
            Event::Settled { seat, profit, pool } => {
                self.scores[seat.index()] = pool;
                let start = || Box::new(Pool::new(pool.saturating_add_signed(-profit)));
                self.change(seat, |part| {
                    part.pool.get_or_insert_with(start).settle(profit, pool);
                });
            }
            Event::Thrown { throws, scores } => {
                self.rounds += 1;
                self.scores = scores.map(u64::from).into();
                for seat in [Seat::FIRST, Seat::SECOND] {
                    let round = [throws[seat.index()], throws[seat.other().index()]];
                    self.change(seat, |part| part.throws.get_or_insert_default().note(round));
                }
            }
            Event::Passed(seat) => self.change(seat, |part| part.dares_passed += 1),
            Event::Revealed(reveal) => {
                if let Some(seat) = reveal.falls_to {
                    self.scores[seat.index()] += 1;
                    self.change(seat, |part| part.dares_taken += 1);
                }
            }
            _ => {}
        }
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Part)) {
        if let Some(holder) = self.holder(seat.index()) {
            change(&mut self.parts[holder]);
        }
    }

    fn holder(&self, seat: usize) -> Option<usize> {
        let holds = |part: &Part| part.seat == seat && !part.replaced;
        self.parts.iter().position(holds)
    }

    fn help(&mut self, seat: Seat) {
        self.assisted = true;
        self.change(seat, |part| part.helped = true);
    }

    fn sit(&mut self, newcomer: Part) {
        let Some(holder) = self.holder(newcomer.seat) else {
            self.scores.push(self.opening_score);
            return self.parts.push(newcomer);
        };
        self.parts[holder].replaced = true;
        let is_newcomer = |part: &Part| {
            part.seat == newcomer.seat
                && part.name == newcomer.name
                && part.computer == newcomer.computer
        };
        match self.parts.iter().position(is_newcomer) {
            Some(back) => self.parts[back].replaced = false,
            None if self.parts.len() < MOST_PARTS => self.parts.push(newcomer),
            None => {
                self.parts[holder] = Part {
                    helped: true,
                    ..newcomer
                }
            }
        }
    }

    /// Those who hold the seats now, in the seats' order.
    pub fn holders(&self) -> Vec<&Part> {
        let mut holders: Vec<&Part> = self.parts.iter().filter(|part| !part.replaced).collect();
        holders.sort_by_key(|part| part.seat);
        holders
    }

    /// Whether the player had help, or someone else made some of their seat's moves.
    pub fn had_help(&self, holder: &Part) -> bool {
        let stood_in = |part: &Part| part.seat == holder.seat && part.replaced && part.moved;
        holder.helped || self.parts.iter().any(stood_in)
    }
}

impl Part {
    fn new(seat: usize, player: &Player) -> Self {
        Self {
            seat,
            name: match player.level {
                Some(level) => level.id().into(),
                None => player.name.to_string(),
            },
            computer: !player.is_person(),
            ..Self::default()
        }
    }

    /// `Ada`, or `Computer (hard)`.
    pub fn title(&self) -> String {
        match self.computer {
            true => format!("Computer ({})", self.name),
            false => self.name.clone(),
        }
    }
}

impl Pool {
    fn new(start: u64) -> Self {
        Self {
            bets: 0,
            profit: 0,
            highest: start,
            last: start,
            trace: vec![start],
            stride: 1,
        }
    }

    fn settle(&mut self, profit: i64, pool: u64) {
        self.bets += 1;
        self.profit = self.profit.saturating_add(profit);
        self.highest = self.highest.max(pool);
        self.last = pool;
        if self.bets.is_multiple_of(self.stride) {
            self.trace.push(pool);
        }
        if self.trace.len() > LONGEST_TRACE {
            self.trace = self.trace.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
    }

    /// Bets made and the pool then, from the start to the end: every bet of a short game, and
    /// evenly spaced ones of a long game.
    pub fn points(&self) -> impl Iterator<Item = (u64, u64)> {
        let traced = (0u64..).zip(&self.trace);
        traced
            .map(|(place, &pool)| (place.saturating_mul(self.stride), pool))
            .filter(|&(bets, _)| bets < self.bets)
            .chain([(self.bets, self.last)])
    }
}

impl Throws {
    fn note(&mut self, [own, other]: [Throw; 2]) {
        self.won += u64::from(own.beats(other));
        self.lost += u64::from(other.beats(own));
        self.after[self.row][own as usize] += 1;
        self.row = 1 + 3 * own as usize + other as usize;
    }

    /// Adds another game's counts to these.
    pub fn add(&mut self, other: &Self) {
        self.won += other.won;
        self.lost += other.lost;
        let sums = self.after.as_flattened_mut().iter_mut();
        for (sum, count) in sums.zip(other.after.as_flattened()) {
            *sum += count;
        }
    }

    /// How often the player threw `throw`.
    pub fn count(&self, throw: Throw) -> u64 {
        self.after.iter().map(|row| row[throw as usize]).sum()
    }

    /// For no round and for each possible one (own throw first), how often each throw followed.
    pub fn by_round_before(&self) -> Vec<(Option<[Throw; 2]>, [u64; 3])> {
        let rounds = Throw::ALL.map(|own| Throw::ALL.map(|other| Some([own, other])));
        let rounds = [None].into_iter().chain(rounds.into_iter().flatten());
        rounds.zip(self.after).collect()
    }
}
