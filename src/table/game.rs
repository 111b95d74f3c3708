//! What a table needs to know about a game, beyond its rules.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlor_rules::{Action, Config, Deck, Event, Kind, Seat, View};

use super::{DeckError, GameNotes, Opponent};
use crate::record::{Ladder, Level, Player, Progress, Setup};
use crate::stats::Counts;
use crate::store::{Store, StoreError};

/// Finds the game of a kind.
pub type GameLookup = fn(Kind) -> &'static dyn TableGame;
/// A hint, of a type that only its game knows.
pub type Advice = Arc<dyn Any + Send + Sync>;
/// A game's visual theme on a page, of a type that only that game knows.
pub type Look = Box<dyn Any>;
/// Computes a hint without locking the table. Returns `None` once its cancel flag is set.
pub type HintSearch = Arc<dyn Fn(&AtomicBool) -> Option<Advice> + Send + Sync>;

pub trait TableGame: Sync {
    fn kind(&self) -> Kind;

    /// Whether it needs exactly two players.
    fn is_for_two(&self) -> bool {
        *self.kind().players().start() == 2
    }

    /// The game's own counts for a new tally.
    fn counts(&self) -> Box<dyn Counts>;

    /// Its computers' levels, weakest first.
    fn levels(&self) -> &'static [Level] {
        &[]
    }

    fn ladder(&self) -> Ladder {
        Ladder {
            kind: self.kind(),
            levels: self.levels(),
        }
    }

    /// The level that plays when none is named.
    fn usual_level(&self) -> Option<Level> {
        None
    }

    fn opponent(&self, _level: Level, _seat: Seat) -> Option<Box<dyn Opponent>> {
        None
    }

    /// What the computers of a new game should know from earlier ones. It is saved with the game.
    fn tuning(
        &self,
        _setup: &Setup,
        _notes: &GameNotes,
        _store: &Store,
    ) -> Option<serde_json::Value> {
        None
    }

    /// Turns the look that was `asked` for into the value that a new game saves.
    fn resolve_look(
        &self,
        _asked: serde_json::Value,
        _setup: &Setup,
        _store: &Store,
    ) -> Option<serde_json::Value> {
        None
    }

    /// Builds the look from its `saved` value and the game's events so far.
    fn look(&self, _saved: &serde_json::Value, _events: &[Event], _store: &Store) -> Option<Look> {
        None
    }

    /// The minimum delay before a computer moves, so that people can follow the `news`.
    fn pace(&self, _news: &[Event], _reading_time: Duration) -> Duration {
        Duration::ZERO
    }

    /// How many people play when nobody has said, and no computer is asked for.
    fn usual_people(&self) -> usize {
        1
    }

    /// Settings that these players get unless they choose otherwise.
    fn usual_settings(&self, _players: &[Player]) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// Settings that a game at the children's table gets, over any others.
    fn childrens_settings(
        &self,
        _has_grown_up: bool,
        _store: &Store,
    ) -> Result<Vec<(&'static str, String)>, StoreError> {
        Ok(Vec::new())
    }

    /// The names of its sides, by seat. A player who gives no name is named after their side. A
    /// rematch swaps the sides and keeps a running score.
    fn sides(&self) -> Option<[&'static str; 2]> {
        None
    }

    /// Settings that apply to one game only. Neither a rematch nor the next form repeats them.
    fn one_game_settings(&self) -> &'static [&'static str] {
        &[]
    }

    fn draws_dares(&self) -> bool {
        false
    }

    /// The dares that a new game saves: those of the named `packs` plus `more`, or the default
    /// dares if both are empty.
    fn gather_dares(
        &self,
        _store: &Store,
        _packs: &[String],
        _more: Vec<String>,
    ) -> Result<Vec<String>, DeckError> {
        Ok(Vec::new())
    }

    /// The deck for a game with these `dares`, leaving out the `hidden` ones.
    fn deck(&self, _dares: &[String], _hidden: &[String]) -> Deck {
        Deck::default()
    }

    /// Whether any player, and not only the host, may `stop` a multiplayer game.
    fn anyone_may_stop(&self) -> bool {
        false
    }

    /// Whether it is played in turns and lost by a `timeout`.
    fn suits_a_chess_clock(&self) -> bool {
        false
    }

    /// Whether it goes on until a person stops it.
    fn is_open_ended(&self, _config: &Config) -> bool {
        false
    }

    /// A move that is made automatically, such as a computer's consent to a take-back.
    fn automatic_move(&self, _progress: &Progress) -> Option<(Seat, Action)> {
        None
    }

    /// A move whose only purpose is to let people pause. It is made at once when a program is playing.
    fn unattended_move(&self, _view: View) -> Option<(Seat, Action)> {
        None
    }

    /// The search for a hint, or `None` if no hint is available now.
    fn hint(&self, _view: View) -> Option<HintSearch> {
        None
    }

    /// Whether its log gives secrets away until it is over.
    fn has_secret_log(&self) -> bool {
        false
    }

    /// Whether the event reveals every `Committed` move before it.
    fn reveals(&self, _event: &Event) -> bool {
        false
    }
}
