//! The one way to start a game. Flags, forms, JSON, a rematch and a room each fill in a request,
//! which holds every default and check.

use parlor_rules::Config;

use super::{GameNotes, RequestError, TableGame};
use crate::record::{Level, Name, Player, Setup};
use crate::store::Store;

#[derive(Clone)]
pub struct GameRequest {
    pub game: &'static dyn TableGame,
    /// If empty, the game gets its default number of people. If there are too few, its default
    /// computer is added.
    pub seats: Vec<SeatRequest>,
    /// By the names that records use. A later one overrides an earlier.
    pub settings: Vec<(String, String)>,
    pub dares: DareRequest,
    pub notes: GameNotes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatRequest {
    /// With their name, if they gave one.
    Person(Option<Name>),
    Computer(Level),
    /// A player carried over unchanged from another game.
    Known(Player),
}

/// What a game that draws dares draws from.
#[derive(Clone)]
pub enum DareRequest {
    /// These packs and further dares; with neither, the usual packs.
    Chosen {
        packs: Vec<String>,
        more: Vec<String>,
    },
    /// Those of an earlier game.
    Same(Vec<String>),
}

/// A request that has passed every check.
pub struct NewGame {
    pub(super) game: &'static dyn TableGame,
    pub(super) setup: Setup,
    pub(super) dares: Vec<String>,
    pub(super) notes: GameNotes,
}

impl GameRequest {
    pub fn new(game: &'static dyn TableGame) -> Self {
        Self {
            game,
            seats: Vec::new(),
            settings: Vec::new(),
            dares: DareRequest::Chosen {
                packs: Vec::new(),
                more: Vec::new(),
            },
            notes: GameNotes::default(),
        }
    }

    /// Seats `people` (or the default number) with the given `names`, and then a computer for each
    /// of `levels`.
    pub fn seat(&mut self, people: Option<usize>, names: Vec<Option<Name>>, levels: &[Level]) {
        let usual = if levels.is_empty() {
            self.game.usual_people()
        } else {
            1
        };
        let people = people.unwrap_or(names.len().max(usual));
        let names = names
            .into_iter()
            .chain(std::iter::repeat(None))
            .take(people);
        let computers = levels.iter().copied().map(SeatRequest::Computer);
        self.seats = names.map(SeatRequest::Person).chain(computers).collect();
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.settings.push((name.into(), value.into()));
    }

    /// The settings and players that the game would have.
    pub fn setup(&self) -> Result<Setup, RequestError> {
        let players = self.players()?;
        let mut config = Config::new(self.game.kind());
        let mut chosen: Vec<_> = self
            .settings
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
            .collect();
        // What one setting allows may depend on another, and JSON gives them in any order.
        let order = config.all_settings();
        chosen.sort_by_key(|(name, _)| order.iter().position(|(known, _)| known == name));
        for (name, value) in self
            .game
            .usual_settings(&players)
            .iter()
            .copied()
            .chain(chosen)
        {
            config
                .set(name, value)
                .map_err(|error| RequestError::Setting {
                    name: name.into(),
                    error,
                })?;
        }
        Setup::new(config, players).map_err(RequestError::Players)
    }

    pub fn check(mut self, store: &Store) -> Result<NewGame, RequestError> {
        if self.notes.for_children {
            let has_grown_up = self.notes.has_grown_up(&self.players()?);
            for (name, value) in self.game.childrens_settings(has_grown_up, store)? {
                self.set(name, &value);
            }
        }
        let setup = self.setup()?.with_distinct_names();
        let mut notes = self.notes;
        if self.game.sides().is_some() {
            let seats = self.seats.iter().zip(setup.players()).enumerate();
            let first_name = |(index, (seat, player)): (usize, (&SeatRequest, &Player))| {
                let earlier = notes.unnamed.get(index).cloned().flatten();
                (*seat == SeatRequest::Person(None)).then(|| earlier.unwrap_or(player.name.clone()))
            };
            notes.unnamed = seats.map(first_name).collect();
        }
        notes.tuning = self.game.tuning(&setup, &notes, store);
        let look = notes.look.take();
        notes.look = look.and_then(|asked| self.game.resolve_look(asked, &setup, store));
        let dares = match self.dares {
            DareRequest::Chosen { packs, more } => self.game.gather_dares(store, &packs, more)?,
            DareRequest::Same(same) if same.is_empty() => same,
            DareRequest::Same(same) => self.game.gather_dares(store, &[], same)?,
        };
        Ok(NewGame {
            game: self.game,
            setup,
            dares,
            notes,
        })
    }

    fn players(&self) -> Result<Vec<Player>, RequestError> {
        let mut seats = self.seats.clone();
        if seats.is_empty() {
            seats.resize(self.game.usual_people(), SeatRequest::Person(None));
        }
        if seats.len() < *self.game.kind().players().start() {
            seats.extend(self.game.usual_level().map(SeatRequest::Computer));
        }
        let people = seats
            .iter()
            .filter(|seat| matches!(seat, SeatRequest::Person(_)))
            .count();
        let level = |seat: &SeatRequest| match seat {
            SeatRequest::Computer(level) => Some(*level),
            _ => None,
        };
        let mut computers =
            Player::computers(&seats.iter().filter_map(level).collect::<Vec<_>>()).into_iter();
        let mut players = Vec::new();
        for (index, seat) in seats.into_iter().enumerate() {
            match seat {
                SeatRequest::Known(player) => players.push(player),
                SeatRequest::Computer(_) => players.extend(computers.next()),
                SeatRequest::Person(Some(name)) => players.push(Player::person(name)),
                SeatRequest::Person(None) => {
                    let name = match self
                        .game
                        .sides()
                        .and_then(|sides| sides.get(index).copied())
                    {
                        Some(side) => Name::given(side),
                        None if people == 1 => Name::lone_player(),
                        None => Name::given(format!("Player {}", index + 1)),
                    };
                    players.push(Player::person(name));
                }
            }
        }
        Ok(players)
    }
}
