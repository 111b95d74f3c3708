//! A game's settings and players, which are fixed before its first entry.

use std::fmt;

use parlor_rules::{Config, Kind, Seat, SettingError};

use super::lines::first_word;
use super::{Ladder, Name, Player};
use crate::words::{Text, english_remark, t};

/// A game's settings, and a player for each of its seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    config: Config,
    players: Vec<Player>,
}

impl Setup {
    /// Fails if the game is not for that many players.
    pub fn new(mut config: Config, players: Vec<Player>) -> Result<Self, SettingError> {
        config.set("players", &players.len().to_string())?;
        Ok(Self { config, players })
    }

    /// Numbers anyone whose name is taken, so that the table and the statistics tell them apart.
    pub fn with_distinct_names(mut self) -> Self {
        for index in 0..self.players.len() {
            let Player { name, level } = self.players[index].clone();
            let earlier = &self.players[..index];
            let later = &self.players[index + 1..];
            let computers = later.iter().filter(|other| !other.is_person());
            let mut rivals = earlier.iter().chain(computers);
            if level.is_none() && rivals.any(|other| other.name.is_like(&name)) {
                let is_free = |new: &Name| !self.players.iter().any(|it| it.name.is_like(new));
                let free = (2..).map(|number| name.numbered(number)).find(is_free);
                self.players[index].name = free.unwrap_or(name);
            }
        }
        self
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn kind(&self) -> Kind {
        self.config.kind()
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> Option<&mut Player> {
        self.players.get_mut(seat.index())
    }

    /// Reads the lines that `Display` writes.
    pub fn read(kind: Kind, text: &str) -> Result<Self, Text> {
        let mut reader = SetupReader::new(Ladder::any(kind));
        text.lines().try_for_each(|line| reader.take(line))?;
        reader.finish()
    }
}

/// A setup being read, a line at a time.
pub(super) struct SetupReader {
    ladder: Ladder,
    config: Config,
    players: Vec<Player>,
    settings_seen: Vec<String>,
}

impl SetupReader {
    pub fn new(ladder: Ladder) -> Self {
        Self {
            ladder,
            config: Config::new(ladder.kind),
            players: Vec::new(),
            settings_seen: Vec::new(),
        }
    }

    pub fn take(&mut self, line: &str) -> Result<(), Text> {
        let (name, value) = first_word(line);
        let name = name.to_ascii_lowercase();
        match name.as_str() {
            "seat" => self.seat(value),
            "players" => Err(t!(record_players_listed)),
            _ if self.settings_seen.contains(&name) => Err(t!(record_setting_twice, name)),
            _ => {
                let set = self.config.set(&name, value);
                self.settings_seen.push(name);
                set.map_err(english_remark)
            }
        }
    }

    fn seat(&mut self, text: &str) -> Result<(), Text> {
        let kind = self.config.kind();
        let next = self.players.len() + 1;
        let (number, player) = first_word(text);
        if next > *kind.players().end() {
            return Err(t!(record_no_such_seat, game = kind.title(), next));
        }
        if number != next.to_string() {
            return Err(t!(record_seat_out_of_order, next));
        }
        self.players.push(Player::read(self.ladder, player)?);
        Ok(())
    }

    pub fn finish(self) -> Result<Setup, Text> {
        let next = self.players.len() + 1;
        Setup::new(self.config, self.players)
            .map_err(|error| t!(record_seat_missing, reason = Text::plain(error), next))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self
            .config
            .settings()
            .into_iter()
            .filter(|(name, _)| *name != "players")
        {
            writeln!(f, "{name} {value}")?;
        }
        for (seat, player) in Seat::all().zip(&self.players) {
            write!(f, "seat {seat} ")?;
            player.fmt(f)?;
            writeln!(f)?;
        }
        Ok(())
    }
}
