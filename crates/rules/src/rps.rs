//! Rock Paper Scissors: both seats throw in secret, and the winner of the round gets a point.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::game::{Rules, Step};
use crate::{Action, Config, Event, NotationError, Refusal, Seat, Status, Viewer};

const REMEMBERED_ROUNDS: usize = 10;

/// Rock, paper or scissors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Throw {
    /// Beats scissors.
    Rock,
    /// Beats rock.
    Paper,
    /// Beats paper.
    Scissors,
}

impl Throw {
    /// The three throws, each beaten by the next. `throw as usize` is its place here.
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    /// The throw that beats this one.
    pub fn counter(self) -> Self {
        Self::ALL[(self as usize + 1) % 3]
    }

    /// Whether it wins against `other`.
    pub fn beats(self, other: Self) -> bool {
        other.counter() == self
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Rock => "rock",
            Self::Paper => "paper",
            Self::Scissors => "scissors",
        })
    }
}

impl FromStr for Throw {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_ascii_lowercase().as_str() {
            "1" | "r" | "rock" => Ok(Self::Rock),
            "2" | "p" | "paper" => Ok(Self::Paper),
            "3" | "s" | "scissors" => Ok(Self::Scissors),
            _ => Err(NotationError(
                "Throw 1 for rock, 2 for paper or 3 for scissors.",
            )),
        }
    }
}

/// The seat that wins a round, given both throws by seat.
pub fn round_winner(throws: [Throw; 2]) -> Option<Seat> {
    Seat::all()
        .take(2)
        .find(|seat| throws[seat.index()].beats(throws[seat.other().index()]))
}

/// The match as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Points, by seat.
    pub scores: [u32; 2],
    /// Rounds played, ties included.
    pub rounds: u32,
    /// The score that ends the game.
    pub first_to: Option<u32>,
    /// Whether each seat has thrown in this round.
    pub thrown: [bool; 2],
    /// The viewer's own throw in this round.
    pub yours: Option<Throw>,
    /// The throws of the last ten rounds, newest first.
    pub recent: Vec<[Throw; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rps {
    first_to: Option<u32>,
    scores: [u32; 2],
    rounds: u32,
    secret: [Option<Throw>; 2],
    recent: Vec<[Throw; 2]>,
    stopped_by: Option<Seat>,
}

impl Rps {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            first_to: config.first_to(),
            scores: [0; 2],
            rounds: 0,
            secret: [None; 2],
            recent: Vec::new(),
            stopped_by: None,
        }
    }

    fn is_over(&self) -> bool {
        self.stopped_by.is_some()
            || self
                .first_to
                .is_some_and(|goal| self.scores.contains(&goal))
    }

    /// The leader, unless they stopped a match before reaching its target score.
    fn winner(&self) -> Option<Seat> {
        let leads = |seat: &Seat| self.scores[seat.index()] > self.scores[seat.other().index()];
        Seat::all()
            .take(2)
            .find(leads)
            .filter(|&seat| self.first_to.is_none() || self.stopped_by != Some(seat))
    }

    fn throw(&mut self, seat: Seat, throw: Throw) -> Event {
        self.secret[seat.index()] = Some(throw);
        let [Some(first), Some(second)] = self.secret else {
            return Event::Committed(seat);
        };
        let throws = [first, second];
        self.secret = [None; 2];
        self.rounds = self.rounds.saturating_add(1);
        self.recent.insert(0, throws);
        self.recent.truncate(REMEMBERED_ROUNDS);
        if let Some(winner) = round_winner(throws) {
            self.scores[winner.index()] = self.scores[winner.index()].saturating_add(1);
        }
        Event::Thrown {
            throws,
            scores: self.scores,
        }
    }
}

impl Rules for Rps {
    fn seats(&self) -> usize {
        2
    }

    fn status(&self) -> Status {
        if self.is_over() {
            return Status::Over {
                winners: self.winner().into_iter().collect(),
            };
        }
        Status::Waiting(
            Seat::all()
                .take(2)
                .filter(|seat| self.secret[seat.index()].is_none())
                .collect(),
        )
    }

    fn play(&mut self, seat: Seat, action: Action) -> Step {
        let mut events = Vec::new();
        match action {
            Action::Throw(throw) => {
                self.status().require_turn(seat)?;
                events.push(self.throw(seat, throw));
            }
            Action::Stop => {
                self.stopped_by = Some(seat);
                self.secret = [None; 2];
            }
            _ => return Err(Refusal::NotNow),
        }
        if self.is_over() {
            events.push(Event::FinalScore {
                scores: self.scores,
                winner: self.winner(),
            });
        }
        Ok(events)
    }

    fn view(&self, viewer: Viewer) -> crate::View {
        crate::View::Rps(View {
            scores: self.scores,
            rounds: self.rounds,
            first_to: self.first_to,
            thrown: self.secret.map(|throw| throw.is_some()),
            yours: match viewer {
                Viewer::Seat(seat) => self.secret.get(seat.index()).copied().flatten(),
                Viewer::Spectator => None,
            },
            recent: self.recent.clone(),
        })
    }
}

pub(crate) fn rules(config: &Config) -> Vec<String> {
    vec![
        "Rock beats scissors, scissors beats paper, and paper beats rock.".into(),
        "Both throws are secret until both are in. The computer never sees the throw that it is answering.".into(),
        "The winner of a round gets a point; a tie gives none.".into(),
        match config.first_to() {
            Some(goal) => format!("The first to {} wins.", crate::count(goal, "point")),
            None => "Play for as long as you like.".into(),
        },
    ]
}
