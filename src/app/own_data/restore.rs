//! Checking a whole download, and adding the parts that an owner does not have yet.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::archive::{Archive, ArchivedGame, exported_type};
use crate::app::state::App;
use crate::games::memory::ArchivedDeck;
use crate::games::odds::dares::{self, MAX_CHARACTERS, MAX_NAME, PackError};
use crate::games::saved;
use crate::html::{PageError, PageResult};
use crate::night::PastNight;
use crate::store::{Added, ExportedType, IncomingGame, Store, StoredJson};
use crate::table::{GameNotes, Series};
use crate::token::{GameId, RoomToken};
use crate::words::{Text, grouped, t};

type Values = Vec<(ExportedType, StoredJson)>;

impl Archive {
    /// All of it is added, or nothing.
    pub fn restore(mut self, app: &App) -> PageResult<Added> {
        let decks = self
            .decks
            .iter()
            .map(|deck| Ok(checked_dares(deck)?.into()));
        let decks: Vec<Arc<[String]>> = decks.collect::<PageResult<_>>()?;
        let former_ids: Vec<_> = self
            .games
            .iter()
            .map(|game| Some(game.night.as_ref()?.1.clone()))
            .collect();
        let check = |(number, game): (usize, ArchivedGame)| {
            let refused = |reason| PageError::refused(t!(own_bad_game, number, reason));
            game.checked(app, &decks).map_err(refused)
        };
        let games = (1..)
            .zip(std::mem::take(&mut self.games))
            .map(check)
            .collect::<Result<_, _>>()?;
        let checked = self.checked_packs_and_photos(&app.store)?;
        let mut values = self.checked_values()?;

        let mut restore = app.store.begin_restore()?;
        let ids = former_ids.into_iter().zip(restore.add_games(games)?);
        let ids = ids.filter_map(|(former, id)| Some((former?, id))).collect();
        update_game_ids(&mut values, &ids)?;
        Ok(restore.finish(&checked, &values)?)
    }

    /// Checks the packs, hidden dares and photos by saving them to an in-memory store, with the
    /// names and slots that they will have in `store`.
    fn checked_packs_and_photos(&self, store: &Store) -> PageResult<Store> {
        let trial = Store::in_memory()?;
        for (name, theirs) in &self.packs {
            let theirs = checked_dares(theirs)?;
            let (name, mut all) = pack_to_merge_into(name, &theirs, [&trial, store])?;
            all.extend(theirs);
            dares::save(&trial, &name, &all, true)?;
        }
        trial.hide_dares(&checked_dares(&self.hidden_dares)?)?;
        ArchivedDeck::check_all_fit(&self.photo_decks, store, &trial)?;
        Ok(trial)
    }

    fn checked_values(&self) -> PageResult<Values> {
        let mut values = Vec::new();
        for (name, json) in &self.settings {
            let value = StoredJson {
                name: match name.strip_prefix("evening ") {
                    // Format version 2 stored a past game night under its room's link, and set old
                    // ones to null.
                    Some(_) if json.is_null() => continue,
                    Some(token) => format!("night {}", RoomToken::from(token).night()),
                    None => name.clone(),
                },
                version: self.versions.get(name).copied().unwrap_or(1),
                json: json.to_string(),
            };
            if let Some(exported) = exported_type(&value) {
                exported.check(&value).map_err(|_| {
                    PageError::refused(t!(own_bad_value, name = crate::typed::excerpt(name)))
                })?;
                values.push((exported, value));
            }
        }
        Ok(values)
    }
}

/// The name and dares of the pack that `theirs` should be merged into. Two packs that share only a
/// name stay separate, since one may be for children and the other not.
fn pack_to_merge_into(
    name: &str,
    theirs: &[String],
    [trial, store]: [&Store; 2],
) -> PageResult<(String, Vec<String>)> {
    let theirs: HashSet<_> = theirs.iter().collect();
    let stem: String = name.chars().take(MAX_NAME - " 1000".len()).collect();
    let mut name = name.to_owned();
    let mut number = 1;
    loop {
        let find = |store| match dares::find(store, &name) {
            Err(PackError::Unknown { .. }) => Ok(None),
            found => found.map(Some),
        };
        let Some(pack) = find(trial)?.or(find(store)?) else {
            return Ok((name, Vec::new()));
        };
        if theirs.is_empty()
            || pack.dares.is_empty()
            || pack.dares.iter().any(|it| theirs.contains(it))
        {
            return Ok((pack.name, pack.dares));
        }
        number += 1;
        name = format!("{stem} {number}");
    }
}

/// Replaces the game IDs in each past game night with their new `ids`.
fn update_game_ids(values: &mut Values, ids: &HashMap<GameId, GameId>) -> PageResult<()> {
    let nights = values.iter_mut().map(|(_, value)| value);
    for value in nights.filter(|value| ExportedType::of::<PastNight>().is_type_of(value)) {
        let mut night: PastNight = value.read()?;
        let podiums = night.earlier.iter_mut().chain([&mut night.podium]);
        let rounds = podiums.flat_map(|podium| &mut podium.rounds);
        for id in rounds.flat_map(|(_, games)| games) {
            *id = ids.get(id).unwrap_or(id).clone();
        }
        *value = StoredJson::of(value.name.clone(), &night)?;
    }
    Ok(())
}

impl ArchivedGame {
    fn checked(self, app: &App, decks: &[Arc<[String]>]) -> Result<IncomingGame, Text> {
        let record = saved::read_record(self.record.as_bytes()).map_err(Text::plain)?;
        let deck = self
            .deck
            .map(|number| decks.get(number).ok_or_else(|| t!(own_no_such_deck)));
        let is_sane = |series: &Series| {
            series
                .wins
                .iter()
                .chain([&series.ties])
                .all(|&it| it < u32::MAX / 2)
        };
        let notes = GameNotes {
            series: self.series.filter(is_sane),
            unnamed: self.unnamed,
            look: self.look,
            for_children: self.for_children,
            night: self.night.map(|(night, _)| night),
            ..GameNotes::default()
        };
        let dares = deck.transpose()?.cloned().unwrap_or_default();
        Ok(saved::incoming(record, app.seeds.fresh(), &notes, dares))
    }
}

/// Anyone could have written the file, so its dares get the usual length limit.
fn checked_dares(dares: &[String]) -> PageResult<Vec<String>> {
    let tidied = dares.iter().map(|dare| crate::typed::tidy(dare));
    let dares: Vec<_> = tidied.filter(|dare| !dare.is_empty()).collect();
    if dares
        .iter()
        .any(|dare| dare.chars().count() > MAX_CHARACTERS)
    {
        return Err(PageError::refused(t!(
            own_dare_too_long,
            most = grouped(MAX_CHARACTERS as u64)
        )));
    }
    Ok(dares)
}
