//! Lists of games, read from their tallies. A game that cannot be read never hides the others.

use jiff::Timestamp;
use parlor_rules::Kind;
use rusqlite::{Connection, Row, params};

use super::games::{bad_game, load};
use super::{Store, StoreError};
use crate::record::Tally;

const COLUMNS: &str = "id, kind, started, updated, tally";

/// A game that can be resumed.
pub struct Summary {
    pub id: String,
    pub kind: Kind,
    pub names: Vec<String>,
    pub updated: Timestamp,
}

/// A game in the history.
pub struct Listed {
    pub id: String,
    pub started: Timestamp,
    pub updated: Timestamp,
    /// `None` if the game is damaged.
    pub game: Option<(Kind, Tally)>,
}

impl Store {
    /// The games that can be resumed, the one last played first.
    pub fn unfinished(&self, most: u32) -> Result<Vec<Summary>, StoreError> {
        let select = format!(
            "SELECT {COLUMNS} FROM games WHERE begun AND NOT over ORDER BY updated DESC, number DESC"
        );
        self.read(|connection| {
            let mut select = connection.prepare_cached(&select)?;
            let (mut rows, mut summaries) = (select.query([])?, Vec::new());
            while summaries.len() < most as usize
                && let Some(row) = rows.next()?
            {
                let listed = listed(connection, row)?;
                summaries.extend(listed.game.map(|(kind, tally)| Summary {
                    id: listed.id,
                    kind,
                    names: tally.holders().iter().map(|part| part.title()).collect(),
                    updated: listed.updated,
                }));
            }
            Ok(summaries)
        })
    }

    /// Up to `most` games of one kind or of all, the newest first, after `skip` of them.
    pub fn history(
        &self,
        kind: Option<Kind>,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Listed>, StoreError> {
        let filter = kind.map_or("?1 IS NULL", |_| "kind = ?1");
        let select = format!(
            "SELECT {COLUMNS} FROM games WHERE begun AND {filter}
             ORDER BY started DESC, number DESC LIMIT ?2 OFFSET ?3"
        );
        self.read(|connection| {
            let mut select = connection.prepare_cached(&select)?;
            let values = params![kind.map(Kind::id), most, skip];
            select
                .query_and_then(values, |row| listed(connection, row))?
                .collect()
        })
    }

    /// Shows `visit` every game in the history, the oldest first.
    pub fn each_game(&self, mut visit: impl FnMut(Listed)) -> Result<(), StoreError> {
        let select = format!("SELECT {COLUMNS} FROM games WHERE begun ORDER BY started, number");
        self.read_at_length(|connection| {
            let mut select = connection.prepare(&select)?;
            let mut games = select.query_and_then([], |row| listed(connection, row))?;
            games.try_for_each(|game| game.map(&mut visit))
        })
    }
}

fn listed(connection: &Connection, row: &Row) -> Result<Listed, StoreError> {
    let text = |column| row.get_ref(column).ok()?.as_str().ok();
    let time = |column| Timestamp::from_millisecond(row.get(column).ok()?).ok();
    let id = text(0).unwrap_or_default();
    let kept = || Some((text(1)?.parse().ok()?, serde_json::from_str(text(4)?).ok()?));
    let game = match kept().map_or_else(|| from_log(connection, id), Ok) {
        Err(StoreError::BadGame(_) | StoreError::NoSuchGame) => None,
        game => Some(game?),
    };
    Ok(Listed {
        id: id.into(),
        started: time(2).unwrap_or_default(),
        updated: time(3).unwrap_or_default(),
        game,
    })
}

/// The log is the truth, and a tally only a shortcut.
fn from_log(connection: &Connection, id: &str) -> Result<(Kind, Tally), StoreError> {
    let record = load(connection, id)?.record;
    let progress = record.progress().map_err(bad_game)?;
    Ok((record.setup.kind(), progress.tally().clone()))
}
