//! What was filled in on a game's start page.

use serde::{Deserialize, Serialize};

use super::{PageError, PageResult};
use crate::record::{Level, Name, NameError};
use crate::store::{Exported, LastName, Store, StoreError, Stored};
use crate::table::TableGame;
use crate::words::t;

/// The `vs` of a game for two people.
pub const FRIEND: &str = "friend";

/// A form's fields. They are remembered as they are, to fill it in next time.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SettingsForm(Vec<(String, String)>);

impl SettingsForm {
    pub fn recall(store: &Store, game: &dyn TableGame) -> Result<Self, StoreError> {
        let form: Self = store.load_at(game.kind().id())?.unwrap_or_default();
        Ok(match store.load()? {
            Some(LastName(name)) => form.with("name1", name.as_str()),
            None => form,
        })
    }

    /// Keeps these for next time, with whatever else was remembered and is not among them.
    pub fn remember(self, store: &Store, game: &dyn TableGame) {
        // The game has started by now, so a failure here must not be shown as its refusal.
        let _ = self.save(store, game);
    }

    fn save(mut self, store: &Store, game: &dyn TableGame) -> Result<(), StoreError> {
        if let Ok(Some(name)) = self.name(1) {
            store.save(&LastName(name))?;
        }
        self.merge(Self::recall(store, game)?);
        let passing = [game.one_game_settings(), &["name1", "guest", "replacing"]].concat();
        self.0.retain(|(name, _)| !passing.contains(&name.as_str()));
        store.save_at(game.kind().id(), &self)
    }

    /// These, with one field decided.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.0.insert(0, (name.into(), value.into()));
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|(field, _)| field != name);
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

    /// The name of the person with this number, if they gave one.
    pub fn name(&self, number: usize) -> Result<Option<Name>, NameError> {
        let typed = self
            .get(&format!("name{number}"))
            .filter(|typed| !typed.trim().is_empty());
        typed.map(str::parse).transpose()
    }

    /// How many `people` or `computers` there are.
    pub fn count(&self, name: &str) -> PageResult<Option<usize>> {
        let count = self.get(name).map(str::parse::<u8>).transpose();
        Ok(count
            .map_err(|_| PageError::refused(t!(setup_bad_count, of = name)))?
            .map(usize::from))
    }

    pub fn is_at_least(&self, name: &str, least: u8) -> bool {
        matches!(self.count(name), Ok(Some(count)) if count >= least.into())
    }

    /// The level of any computer that plays.
    pub fn level(&self, game: &dyn TableGame) -> &str {
        let usual = game.usual_level().map_or("", Level::id);
        self.all("vs").find(|vs| *vs != FRIEND).unwrap_or(usual)
    }

    /// Who the game is against: a level, or [`FRIEND`].
    pub fn opponent(&self, game: &dyn TableGame) -> &str {
        let usual = game.usual_level().filter(|_| game.usual_people() == 1);
        self.get("vs").unwrap_or(usual.map_or(FRIEND, Level::id))
    }

    /// The levels of the computers that join a game for any number.
    pub fn computers(&self, game: &dyn TableGame) -> PageResult<Vec<Level>> {
        Ok(match self.count("computers")?.unwrap_or(0) {
            0 => Vec::new(),
            many => vec![game.ladder().named(self.level(game))?; many],
        })
    }
}

impl Stored for SettingsForm {
    const NAME: &'static str = "choices";
}

impl Exported for SettingsForm {
    fn merge(&mut self, mut theirs: Self) {
        theirs.0.retain(|(name, _)| self.get(name).is_none());
        self.0.extend(theirs.0);
    }
}
