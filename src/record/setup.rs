//! What is settled before a game's first entry.

use std::fmt;

use parlor_rules::{Config, Kind, Seat, SettingError};

use super::{Player, first_word};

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

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn kind(&self) -> Kind {
        self.config.kind()
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Reads the lines that `Display` writes.
    pub fn read(kind: Kind, text: &str) -> Result<Self, String> {
        let (mut config, mut players) = (Config::new(kind), Vec::new());
        for (name, value) in text.lines().map(first_word) {
            match name {
                "seat" => players.push(Player::read(kind, first_word(value).1)?),
                _ => config.set(name, value).map_err(|error| error.to_string())?,
            }
        }
        Self::new(config, players).map_err(|error| error.to_string())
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
        Seat::all()
            .zip(&self.players)
            .try_for_each(|(seat, player)| writeln!(f, "seat {seat} {player}"))
    }
}
