//! A game's state after part of its log. Live play, resume and replay all use [`Progress::apply`].

use std::fmt;

use parlor_rules::{
    Action, Chance, Config, Event, Game, Narrator, Refusal, Seat, Status, View, Viewer,
};

use super::{Entry, Player, Setup, told_dare};

/// Identifies one question asked of one seat. Moves carry it, so stale or repeated moves are detected.
///
/// It is the place in the log at which the question opened, so it is never reused and is the same
/// after a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuestionId {
    seat: Seat,
    opened_at: usize,
}

impl fmt::Display for QuestionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "s{}q{}", self.seat, self.opened_at)
    }
}

/// A game, its players and their open questions. Its size does not grow with the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    config: Config,
    game: Game,
    players: Vec<Player>,
    questions: Vec<QuestionId>,
    entries: usize,
    begun: bool,
    /// The seats whose players have left.
    absent: Vec<Seat>,
}

impl Progress {
    pub fn new(setup: &Setup) -> Self {
        let mut progress = Self {
            config: setup.config().clone(),
            game: Game::new(setup.config()),
            players: setup.players().to_vec(),
            questions: Vec::new(),
            entries: 0,
            begun: false,
            absent: Vec::new(),
        };
        progress.renew_questions(None);
        progress
    }

    /// Applies the next entry of the log. If it is refused, nothing changes.
    pub fn apply(&mut self, entry: &Entry) -> Result<Vec<Event>, Refusal> {
        let (events, answered) = match entry {
            Entry::Act(seat, action) => (self.act(*seat, *action)?, Some(*seat)),
            Entry::Chance(Chance::Dare(drawn)) => (self.dare(drawn)?, None),
            Entry::Chance(chance) => (self.game.resolve(chance)?, None),
            Entry::Sit(seat, player) => (self.sit(*seat, player)?, Some(*seat)),
            Entry::Hint(seat) if self.question(*seat).is_some() => (Vec::new(), None),
            Entry::Hint(_) => return Err(Refusal::NotYourTurn),
        };
        self.entries += 1;
        for event in &events {
            match event {
                Event::Left(seat) => self.absent.push(*seat),
                Event::Joined(seat) => self.absent.retain(|absent| absent != seat),
                _ => {}
            }
        }
        self.renew_questions(answered);
        Ok(events)
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, Refusal> {
        let player = self.players.get(seat.index()).ok_or(Refusal::NoSuchSeat)?;
        let events = self.game.play(seat, action)?;
        self.begun |= player.is_person() && !matches!(action, Action::Stop | Action::Leave);
        Ok(events)
    }

    fn dare(&mut self, drawn: &str) -> Result<Vec<Event>, Refusal> {
        // Try the draw on a copy, since that is the only way to learn who is dared.
        let trial = self.game.clone().resolve(&Chance::Dare(drawn.into()))?;
        let is_dared =
            |seat| matches!(trial[..], [Event::Dared { seat: dared, .. }] if dared == seat);
        let others = self
            .seats()
            .filter(|&(seat, _)| self.is_present(seat) && !is_dared(seat));
        let names: Vec<_> = others.map(|(_, player)| &player.name).collect();
        let with_name =
            [&names[..], &[]].map(|names| told_dare::with_name(drawn, self.entries, names));
        let [named, unnamed] = with_name.map(Chance::Dare);
        // A long name can take a dare past the rules' limit.
        self.game
            .resolve(&named)
            .or_else(|_| self.game.resolve(&unnamed))
    }

    fn sit(&mut self, seat: Seat, player: &Player) -> Result<Vec<Event>, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        if let Some(holder) = self.players.get_mut(seat.index()) {
            *holder = player.clone();
            return Ok(Vec::new());
        }
        let events = self.game.play(seat, Action::Join)?;
        self.players.push(player.clone());
        Ok(events)
    }

    fn renew_questions(&mut self, answered: Option<Seat>) {
        let still_open = |seat| self.question(seat).filter(|_| answered != Some(seat));
        let question = |&seat| {
            still_open(seat).unwrap_or(QuestionId {
                seat,
                opened_at: self.entries,
            })
        };
        self.questions = self.status().waiting().iter().map(question).collect();
    }

    /// The question that `seat` must answer, if there is one.
    pub fn question(&self, seat: Seat) -> Option<QuestionId> {
        self.questions
            .iter()
            .copied()
            .find(|question| question.seat == seat)
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn view(&self, viewer: Viewer) -> View {
        self.game.view(viewer)
    }

    /// Who holds each seat now.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Seat::all().zip(&self.players)
    }

    /// Whether the seat's player has not left the game.
    pub fn is_present(&self, seat: Seat) -> bool {
        seat.index() < self.players.len() && !self.absent.contains(&seat)
    }

    /// The seats that people hold.
    pub fn people(&self) -> Vec<Seat> {
        self.seats()
            .filter_map(|(seat, player)| player.is_person().then_some(seat))
            .collect()
    }

    /// The seat of the only person at the table.
    pub fn lone_person(&self) -> Option<Seat> {
        let mut people = self.seats().filter(|(_, player)| player.is_person());
        people
            .next()
            .filter(|_| people.next().is_none())
            .map(|(seat, _)| seat)
    }

    /// English words for this game's events, calling `you` "you".
    pub fn narrator(&self, you: Option<Seat>) -> Narrator {
        let names = self.players.iter().map(|player| player.name.to_string());
        Narrator::new(names.collect(), you).with_people(self.people())
    }

    /// How many entries have been applied.
    pub fn entries(&self) -> usize {
        self.entries
    }

    /// Whether a person has made a move, other than leaving.
    pub fn is_begun(&self) -> bool {
        self.begun
    }
}
