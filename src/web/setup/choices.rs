//! What was filled in on a game's settings page, and the game that it describes.

use parlor_rules::connect4::colour;
use parlor_rules::{Config, Kind, Seat};
use serde::{Deserialize, Serialize};

use super::Plan;
use crate::coach::connect4::words::side;
use crate::dares;
use crate::opponents::Level;
use crate::record::{Name, Player, Setup, USUAL_FIRST_TO};
use crate::store::{LAST_NAME, Store};
use crate::table::Notes;
use crate::web::error::{WebError, WebResult};

/// The `vs` of a game for two people.
pub const FRIEND: &str = "friend";

/// A form's fields. They are remembered as they are, to fill it in next time.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Choices(Vec<(String, String)>);

impl Choices {
    pub fn recall(store: &Store, kind: Kind) -> Self {
        let mut choices: Self = store.recall(&format!("choices {kind}")).unwrap_or_default();
        choices.0.splice(
            0..0,
            store
                .recall::<String>(LAST_NAME)
                .map(|name| ("name1".into(), name)),
        );
        choices
    }

    /// Keeps these for next time, with whatever else was remembered and is not among them.
    pub fn remember(mut self, store: &Store, kind: Kind) {
        if let Some(name) = self.get("name1").and_then(|name| name.parse::<Name>().ok()) {
            let _ = store.remember(LAST_NAME, &name);
        }
        let mut kept = Self::recall(store, kind).0;
        kept.retain(|(name, _)| self.get(name).is_none() && name != "pack");
        self.0.extend(kept);
        self.0
            .retain(|(name, _)| !matches!(name.as_str(), "opening" | "name1" | "member" | "packs"));
        // Forgetting a setting is no reason to refuse a game.
        let _ = store.remember(&format!("choices {kind}"), &self);
    }

    /// These, with one field decided.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.0.insert(0, (name.into(), value.into()));
        self
    }

    /// These, falling back on `others`.
    pub fn over(mut self, others: Self) -> Self {
        self.0.extend(others.0);
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(field, _)| field == name)
            .map(|(_, value)| value.as_str())
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.0
            .iter()
            .filter(move |(field, _)| field == name)
            .map(|(_, value)| value.as_str())
    }

    fn number(&self, name: &str, usual: u8) -> WebResult<u8> {
        let typed = self.get(name).map(str::parse).transpose();
        Ok(typed
            .map_err(|_| {
                WebError::refused(format!(
                    "The number of {name} must be a small whole number."
                ))
            })?
            .unwrap_or(usual))
    }

    pub fn config(&self, kind: Kind) -> WebResult<Config> {
        let mut config = Config::new(kind);
        for (name, _) in config.settings() {
            if let Some(value) = self.get(name) {
                config.set(name, value)?;
            }
        }
        Ok(config)
    }

    /// Who the game for two is against: a level, or [`FRIEND`].
    pub fn opponent(&self, kind: Kind) -> &str {
        let usual = Level::usual(kind)
            .filter(|_| kind != Kind::Connect4)
            .map_or(FRIEND, Level::id);
        self.get("vs").unwrap_or(usual)
    }

    /// The computers that join a game of Memory.
    pub fn computers(&self, kind: Kind) -> WebResult<Vec<Player>> {
        let levels = match self.number("computers", 0)? {
            0 => Vec::new(),
            many => vec![
                Level::named(kind, self.opponent(kind)).map_err(WebError::refused)?;
                many.into()
            ],
        };
        Ok(Player::computers(&levels))
    }

    /// The players of a game on one screen.
    pub fn players(&self, kind: Kind) -> WebResult<Vec<Player>> {
        let plays_black =
            kind == Kind::Connect4 && self.get("colour") == Some(colour(Seat::SECOND));
        let is_for_two = *kind.players().start() == 2;
        let is_alone = match is_for_two {
            true => self.opponent(kind) != FRIEND,
            false => self.number("people", 1)? <= 1,
        };
        let person = |number: u8| -> WebResult<Player> {
            let fallback = match kind {
                Kind::Connect4 if (number == 1) == plays_black => side(Seat::SECOND).into(),
                Kind::Connect4 => side(Seat::FIRST).into(),
                _ if is_alone => "Player".into(),
                _ => format!("Player {number}"),
            };
            Ok(Player::person(Name::or(
                self.get(&format!("name{number}")).unwrap_or(""),
                &fallback,
            )?))
        };
        if !is_for_two {
            let people = (1..=self.number("people", 1)?.max(1)).map(person);
            return people
                .chain(self.computers(kind)?.into_iter().map(Ok))
                .collect();
        }
        let other = match self.opponent(kind) {
            FRIEND => person(2)?,
            level => Player::computer(Level::named(kind, level).map_err(WebError::refused)?),
        };
        Ok(if plays_black {
            vec![other, person(1)?]
        } else {
            vec![person(1)?, other]
        })
    }

    pub fn plan(&self, store: &Store, kind: Kind, players: Vec<Player>) -> WebResult<Plan> {
        let mut config = self.config(kind)?;
        let between_people = players.iter().all(Player::is_person);
        if kind == Kind::Rps && between_people && config.first_to().is_none() {
            config.set("first-to", USUAL_FIRST_TO)?;
        }
        let packs: Vec<String> = self.all("pack").map(String::from).collect();
        let dares = match kind {
            Kind::Odds if packs.is_empty() && self.get("packs").is_some() => {
                return Err(WebError::refused("Choose at least one dare pack."));
            }
            Kind::Odds => dares::gather(store, &packs, Vec::new()).map_err(WebError::refused)?,
            _ => Vec::new(),
        };
        Ok(Plan {
            setup: Setup::new(config, players)?,
            dares,
            notes: Notes::default(),
        })
    }
}
