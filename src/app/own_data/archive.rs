//! Everything that an owner has stored, as one file that any Parlor can restore.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::state::App;
use crate::games::memory::ArchivedDeck;
use crate::games::{self, Game, saved};
use crate::html::{PageResult, SettingsForm};
use crate::night::PastNight;
use crate::record::{Name, refusal_text};
use crate::store::{ExportedType, LastName, NoTallies, StoreError, StoredJson};
use crate::table::{GameNotes, Series};
use crate::token::{GameId, NightId};

pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Archive {
    /// The format's version.
    pub parlor: u32,
    pub games: Vec<ArchivedGame>,
    /// The dares that games draw from, each list once.
    pub decks: Vec<Vec<String>>,
    pub packs: BTreeMap<String, Vec<String>>,
    pub hidden_dares: Vec<String>,
    /// The stored values, by name.
    pub settings: BTreeMap<String, Value>,
    /// The version of each stored value whose version is above 1.
    #[serde(default)]
    pub versions: BTreeMap<String, u32>,
    #[serde(default)]
    pub photo_decks: Vec<ArchivedDeck>,
    /// The stored text of games that cannot be read, so that a person can still inspect it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub damaged_games: Vec<String>,
}

/// It has no seed and no tokens: a restored game gets a new seed, and no seats are handed over.
#[derive(Serialize, Deserialize)]
pub struct ArchivedGame {
    pub record: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unnamed: Vec<Option<Name>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Value>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub for_children: bool,
    /// The game night that it belongs to, and the game's ID in that game night's results.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub night: Option<(NightId, GameId)>,
}

/// Who gets an archive.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// The owner, who could look up hidden cards in it.
    Person,
    /// Nobody reads it: it is copied straight to another owner on this server.
    Parlor,
}

/// `None` for a value that belongs to one server, such as a room with its guests' keys.
pub fn exported_type(value: &StoredJson) -> Option<ExportedType> {
    let common = [
        ExportedType::of::<LastName>(),
        ExportedType::of::<SettingsForm>(),
        ExportedType::of::<PastNight>(),
    ];
    let mut all = common
        .into_iter()
        .chain(games::all().flat_map(Game::exported));
    all.find(|exported| exported.is_type_of(value))
}

impl Archive {
    pub fn of(app: &App, reader: Reader) -> PageResult<Self> {
        let store = &app.store;
        let mut ids = Vec::new();
        store.each_game::<NoTallies>(|game| ids.push(game.id))?;
        let mut games = Vec::new();
        let mut decks = HashMap::new();
        let mut damaged_games = Vec::new();
        for id in &ids {
            match archived(app, id, reader, &mut decks) {
                Err(StoreError::BadGame(_)) => damaged_games.push(store.raw_text_of(id)?),
                // It was deleted meanwhile.
                Err(StoreError::NoSuchGame) => {}
                game => games.extend(game?),
            }
        }
        let mut decks: Vec<_> = decks.into_iter().collect();
        decks.sort_by_key(|(_, number)| *number);
        let mut packs = BTreeMap::new();
        for (name, _) in store.packs()? {
            packs.extend(store.pack(&name)?.map(|dares| (name, dares)));
        }
        let mut settings = BTreeMap::new();
        let mut versions = BTreeMap::new();
        for value in store.stored_json("")? {
            if exported_type(&value).is_some() {
                // Export invalid JSON as a string, so that it is not lost.
                let json = serde_json::from_str(&value.json).unwrap_or(Value::String(value.json));
                versions.extend((value.version > 1).then(|| (value.name.clone(), value.version)));
                settings.insert(value.name, json);
            }
        }
        Ok(Self {
            parlor: VERSION,
            games,
            decks: decks.into_iter().map(|(dares, _)| dares).collect(),
            packs,
            hidden_dares: store.hidden_dares()?,
            photo_decks: ArchivedDeck::all_of(store)?,
            damaged_games,
            settings,
            versions,
        })
    }
}

/// `None` for a game whose cards are still hidden.
fn archived(
    app: &App,
    id: &GameId,
    reader: Reader,
    decks: &mut HashMap<Vec<String>, usize>,
) -> Result<Option<ArchivedGame>, StoreError> {
    let game = app.store.game(id)?;
    let notes = GameNotes::read(&game.notes)?;
    let record = if app.is_left_over(id, &notes) || (reader == Reader::Parlor && !notes.is_shared())
    {
        game.record.progress().map(|_| Some(game.record))
    } else {
        saved::public(game.record)
    };
    let record = record.map_err(|refusal| StoreError::BadGame(refusal_text(refusal)))?;
    // An invitation's dares may come from another player's pack, so leave them out. The record has
    // the ones that were drawn.
    let dares = if notes.invitation.is_some() {
        Vec::new()
    } else {
        app.store.dares_of(id)?
    };
    let next = decks.len();
    Ok(record.map(|record| ArchivedGame {
        record: format!("{record:#}"),
        deck: (!dares.is_empty()).then(|| *decks.entry(dares).or_insert(next)),
        series: notes.series,
        unnamed: notes.unnamed,
        look: notes.look,
        for_children: notes.for_children,
        night: notes.night.map(|night| (night, id.clone())),
    }))
}
