//! Saved games and records, read with what each game knows of itself.

use std::sync::Arc;

use parlor_rules::{Event, Kind, Refusal};

use super::lookup::{all, of};
use crate::record::{CheckedRecord, Ladder, Notations, Progress, Record, RecordError};
use crate::stats::{Statistics, StatisticsBuilder, Tally};
use crate::store::{Imported, IncomingGame, ListedGame, SavedGame, Store, StoreError, Tallies};
use crate::table::GameNotes;
use crate::token::GameId;
use crate::words::Text;

/// Hands the games to the layers that cannot name them.
pub struct AllGames;

impl Notations for AllGames {
    fn ladder(&self, kind: Kind) -> Ladder {
        of(kind).ladder()
    }

    fn shorthand(&self, line: &str) -> Result<CheckedRecord, Text> {
        let read = all().find_map(|game| game.read_shorthand(line));
        read.unwrap_or_else(|| Err(Text::plain(RecordError::Empty)))
    }
}

impl Tallies for AllGames {
    type Tally = Tally;

    fn read(kind: Kind, json: &str) -> Option<Tally> {
        Tally::read(kind, json, of(kind).counts())
    }

    fn recount(game: &SavedGame) -> Option<Tally> {
        let record = &game.record;
        let notes = GameNotes::read(&game.notes).ok()?;
        Tally::of(record, &notes.unnamed, of(record.setup.kind()).counts()).ok()
    }
}

pub fn read_record(bytes: &[u8]) -> Result<CheckedRecord, RecordError> {
    CheckedRecord::of(bytes, &AllGames)
}

/// Saves a record, unless it is there already. Any luck still to come is drawn from `seed`.
pub fn import(
    store: &Store,
    checked: CheckedRecord,
    seed: [u8; 32],
) -> Result<(GameId, Imported), StoreError> {
    let notes = GameNotes {
        unnamed: checked.counted_as.clone(),
        ..GameNotes::default()
    };
    store.import(incoming(checked, seed, &notes, Arc::default()))
}

/// A record with its tally, ready to be saved.
pub fn incoming(
    checked: CheckedRecord,
    seed: [u8; 32],
    notes: &GameNotes,
    dares: Arc<[String]>,
) -> IncomingGame {
    let tally = Tally::of(
        &checked.record,
        &notes.unnamed,
        of(checked.record.setup.kind()).counts(),
    )
    .map(|tally| tally.json());
    let notes = serde_json::to_string(notes).unwrap_or_default();
    IncomingGame {
        checked,
        seed,
        tally: tally.unwrap_or_default(),
        notes,
        dares,
    }
}

/// Up to `most` games of one kind or of all, the newest first, after `skip` of them.
pub fn history(
    store: &Store,
    kind: Option<Kind>,
    skip: u32,
    most: u32,
) -> Result<Vec<ListedGame<Tally>>, StoreError> {
    store.history::<AllGames>(kind, skip, most)
}

/// The games that can be resumed, the one last played first.
pub fn unfinished(store: &Store, most: u32) -> Result<Vec<ListedGame<Tally>>, StoreError> {
    store.unfinished::<AllGames>(most)
}

pub fn statistics(store: &Store) -> Result<Statistics, StoreError> {
    let mut builder = StatisticsBuilder::new(|kind| of(kind).figures());
    store.each_game::<AllGames>(|game| builder.add(game.tally.as_ref()))?;
    Ok(builder.finish())
}

pub fn tally(record: &Record) -> Result<Tally, Refusal> {
    Tally::of(record, &[], of(record.setup.kind()).counts())
}

/// As much of the record as anyone may see: all that comes before a move that is still secret, and
/// none of a running game whose whole log is.
pub fn public(mut record: Record) -> Result<Option<Record>, Refusal> {
    let game = of(record.setup.kind());
    let mut progress = Progress::new(&record.setup);
    let mut secret_from = None;
    for (place, entry) in record.entries.iter().enumerate() {
        for event in progress.apply(entry)? {
            match event {
                Event::Committed(_) => secret_from = secret_from.or(Some(place)),
                _ if game.reveals(&event) => secret_from = None,
                _ => {}
            }
        }
    }
    if progress.status().is_over() {
        return Ok(Some(record));
    }
    record.entries.truncate(secret_from.unwrap_or(usize::MAX));
    Ok((!game.has_secret_log()).then_some(record))
}
