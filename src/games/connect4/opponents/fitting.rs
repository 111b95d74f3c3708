//! Carrying the adaptive level's strength from one of a person's games to their next.

use serde_json::Value;

use super::adaptive::AdaptiveStrength;
use crate::games::connect4::past_games::past_games;
use crate::record::{Level, Setup};
use crate::store::Store;
use crate::table::{GameNotes, Table};
use crate::words::{Text, t};

/// Reads the strength from a game's notes. A seat that was handed over to the computer has none,
/// and gets the default.
pub fn strength_from_notes(tuning: &Value) -> AdaptiveStrength {
    serde_json::from_value(tuning.clone()).unwrap_or_default()
}

/// The strength for a new game against the adaptive level, based on the person's last game against
/// it without help.
pub fn tuning(setup: &Setup, notes: &GameNotes, store: &Store) -> Option<Value> {
    let players = setup.players();
    players
        .iter()
        .find(|player| player.level == Some(Level::Adaptive))?;
    let seat = players.iter().position(|player| player.is_person())?;
    let is_unnamed = notes.unnamed.get(seat).is_some_and(Option::is_some);
    let name = Some(&players[seat].name).filter(|_| !is_unnamed);
    let mut games = past_games(store)
        .ok()?
        .filter(|game| game.is_by(name) && !game.had_help && game.rival.computer);
    let strength = games.find_map(|game| {
        (game.rival.name == Level::Adaptive.id()).then_some(())?;
        let tuning = GameNotes::read(&store.game(&game.id).ok()?.notes)
            .ok()?
            .tuning?;
        Some(strength_from_notes(&tuning).after(game.outcome))
    });
    serde_json::to_value(strength.unwrap_or_default()).ok()
}

/// Tells the player how a finished game changed the strength.
pub fn strength_report(table: &Table) -> Option<Text> {
    let played = strength_from_notes(table.notes().tuning.as_ref()?);
    let tally = table.tally();
    let person = tally
        .sheet
        .seated()
        .into_iter()
        .find(|holder| !holder.computer)?;
    let next = if tally.sheet.had_help(person) {
        played
    } else {
        played.after(tally.outcome(person)?)
    };
    Some(t!(
        connect4_adaptive_report,
        played = played.strength,
        next = next.strength,
        stays = played.strength == next.strength
    ))
}
