//! One interface to all five games.

use rand::Rng;
use serde::Serialize;

use crate::odds::Deck;
use crate::{Action, Chance, Config, Event, Kind, Refusal, Seat, Viewer};
use crate::{connect4, memory, odds, over_under, rps};

/// What a game needs next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// An action from each of these seats, in any order.
    Waiting(Vec<Seat>),
    /// A chance outcome.
    Chance,
    /// Nothing.
    Over {
        /// Empty when nobody won; several when they share the win.
        winners: Vec<Seat>,
    },
}

impl Status {
    /// The seats that must act.
    pub fn waiting(&self) -> &[Seat] {
        match self {
            Self::Waiting(seats) => seats,
            Self::Chance | Self::Over { .. } => &[],
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        matches!(self, Self::Over { .. })
    }

    pub(crate) fn require_turn(&self, seat: Seat) -> Result<(), Refusal> {
        self.waiting()
            .contains(&seat)
            .then_some(())
            .ok_or(Refusal::NotYourTurn)
    }
}

/// All that one viewer may know of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "one variant a game")]
pub enum View {
    Connect4(connect4::View),
    Memory(memory::View),
    OverUnder(over_under::View),
    Rps(rps::View),
    Odds(odds::View),
}

pub(crate) type Step = Result<Vec<Event>, Refusal>;

/// What each game implements. [`Game`] has already checked that the game is not over. It calls
/// `resolve` only when a chance outcome is due, and `play` only when none is.
pub(crate) trait Rules {
    fn seats(&self) -> usize;
    fn status(&self) -> Status;
    fn play(&mut self, seat: Seat, action: Action) -> Step;
    fn view(&self, viewer: Viewer) -> View;

    fn sample(&self, _rng: &mut dyn Rng, _deck: &Deck) -> Option<Chance> {
        None
    }

    fn resolve(&mut self, _chance: &Chance) -> Step {
        Err(Refusal::ImpossibleChance)
    }
}

/// A game in progress, secrets included. Its size does not grow with its length, so it is cheap
/// to try an action on a clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(State);

#[derive(Clone, Debug, PartialEq, Eq)]
enum State {
    Connect4(connect4::Connect4),
    Memory(memory::Memory),
    OverUnder(over_under::OverUnder),
    Rps(rps::Rps),
    Odds(odds::Odds),
}

impl Game {
    /// A game before its first action or deal.
    pub fn new(config: &Config) -> Self {
        Self(match config.kind() {
            Kind::Connect4 => State::Connect4(connect4::Connect4::new(config)),
            Kind::Memory => State::Memory(memory::Memory::new(config)),
            Kind::OverUnder => State::OverUnder(over_under::OverUnder::new(config)),
            Kind::Rps => State::Rps(rps::Rps::new(config)),
            Kind::Odds => State::Odds(odds::Odds::new(config)),
        })
    }

    /// How many seats there are, counting those of people who left.
    pub fn seats(&self) -> usize {
        self.rules().seats()
    }

    /// What the game needs next.
    pub fn status(&self) -> Status {
        self.rules().status()
    }

    /// What `viewer` may know.
    pub fn view(&self, viewer: Viewer) -> View {
        self.rules().view(viewer)
    }

    /// Applies a seat's action. To join, a newcomer plays from the seat after the last.
    ///
    /// # Errors
    /// If the action is not legal now. Nothing changes.
    pub fn play(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, Refusal> {
        let seats = self.seats() + usize::from(action == Action::Join);
        match self.status() {
            Status::Over { .. } => Err(Refusal::GameOver),
            Status::Chance => Err(Refusal::NotNow),
            Status::Waiting(_) if seat.index() >= seats => Err(Refusal::NoSuchSeat),
            Status::Waiting(_) => self.rules_mut().play(seat, action),
        }
    }

    /// Draws the chance outcome that is due, if one is. Dares come from `deck`.
    pub fn sample(&self, rng: &mut impl Rng, deck: &Deck) -> Option<Chance> {
        (self.status() == Status::Chance).then(|| self.rules().sample(rng, deck))?
    }

    /// Applies a chance outcome, freshly sampled or read from a log.
    ///
    /// # Errors
    /// If it could not have been drawn now. Nothing changes.
    pub fn resolve(&mut self, chance: &Chance) -> Result<Vec<Event>, Refusal> {
        match self.status() {
            Status::Over { .. } => Err(Refusal::GameOver),
            Status::Waiting(_) => Err(Refusal::ImpossibleChance),
            Status::Chance => self.rules_mut().resolve(chance),
        }
    }

    fn rules(&self) -> &dyn Rules {
        match &self.0 {
            State::Connect4(game) => game,
            State::Memory(game) => game,
            State::OverUnder(game) => game,
            State::Rps(game) => game,
            State::Odds(game) => game,
        }
    }

    fn rules_mut(&mut self) -> &mut dyn Rules {
        match &mut self.0 {
            State::Connect4(game) => game,
            State::Memory(game) => game,
            State::OverUnder(game) => game,
            State::Rps(game) => game,
            State::Odds(game) => game,
        }
    }
}
