//! Lists of games, read from their tallies. A game that cannot be read never hides the others.

use jiff::Timestamp;
use parlor_rules::Kind;
use rusqlite::{Connection, Row, params};

use super::saved_game::load;
use super::{SavedGame, Store, StoreError};
use crate::token::GameId;

const COLUMNS: &str = "id, kind, started, updated, tally";

/// How the short account that is kept with each game is read.
pub trait Tallies {
    type Tally;

    fn read(kind: Kind, json: &str) -> Option<Self::Tally>;

    /// Makes it again from the log, which is the truth. `None` if that cannot be played through.
    fn recount(game: &SavedGame) -> Option<Self::Tally>;
}

/// For a list of which only the IDs and times are wanted.
pub enum NoTallies {}

impl Tallies for NoTallies {
    type Tally = ();

    fn read(_: Kind, _: &str) -> Option<()> {
        Some(())
    }

    fn recount(_: &SavedGame) -> Option<()> {
        Some(())
    }
}

/// A game in the history.
pub struct ListedGame<T> {
    pub id: GameId,
    pub started: Timestamp,
    pub updated: Timestamp,
    /// `None` if the game is damaged.
    pub tally: Option<T>,
}

impl Store {
    /// The games that can be resumed, the one last played first.
    pub fn unfinished<T: Tallies>(
        &self,
        most: u32,
    ) -> Result<Vec<ListedGame<T::Tally>>, StoreError> {
        let select = format!(
            "SELECT {COLUMNS} FROM games WHERE begun AND NOT over ORDER BY updated DESC, number DESC"
        );
        self.read(|connection| {
            let mut select = connection.prepare_cached(&select)?;
            let (mut rows, mut games) = (select.query([])?, Vec::new());
            while games.len() < most as usize
                && let Some(row) = rows.next()?
            {
                games.extend(
                    Some(listed::<T>(connection, row)?).filter(|game| game.tally.is_some()),
                );
            }
            Ok(games)
        })
    }

    /// Up to `most` games of one kind or of all, the newest first, after `skip` of them.
    pub fn history<T: Tallies>(
        &self,
        kind: Option<Kind>,
        skip: u32,
        most: u32,
    ) -> Result<Vec<ListedGame<T::Tally>>, StoreError> {
        let filter = kind.map_or("?1 IS NULL", |_| "kind = ?1");
        let select = format!(
            "SELECT {COLUMNS} FROM games WHERE begun AND {filter}
             ORDER BY started DESC, number DESC LIMIT ?2 OFFSET ?3"
        );
        self.read(|connection| {
            let mut select = connection.prepare_cached(&select)?;
            let values = params![kind.map(Kind::id), most, skip];
            select
                .query_and_then(values, |row| listed::<T>(connection, row))?
                .collect()
        })
    }

    /// Shows `visit` every game in the history, the oldest first.
    pub fn each_game<T: Tallies>(
        &self,
        mut visit: impl FnMut(ListedGame<T::Tally>),
    ) -> Result<(), StoreError> {
        let select = format!("SELECT {COLUMNS} FROM games WHERE begun ORDER BY started, number");
        self.read_at_length(|connection| {
            let mut select = connection.prepare(&select)?;
            let mut games = select.query_and_then([], |row| listed::<T>(connection, row))?;
            games.try_for_each(|game| game.map(&mut visit))
        })
    }
}

fn listed<T: Tallies>(
    connection: &Connection,
    row: &Row,
) -> Result<ListedGame<T::Tally>, StoreError> {
    let text = |column| row.get_ref(column).ok()?.as_str().ok();
    let time = |column| Timestamp::from_millisecond(row.get(column).ok()?).ok();
    let id = GameId::from(text(0).unwrap_or_default());
    let kept = || T::read(text(1)?.parse().ok()?, text(4)?);
    let tally = match kept().ok_or_else(|| load(connection, &id)) {
        Ok(tally) => Some(tally),
        Err(Err(StoreError::BadGame(_) | StoreError::NoSuchGame)) => None,
        Err(game) => T::recount(&game?),
    };
    Ok(ListedGame {
        id,
        started: time(2).unwrap_or_default(),
        updated: time(3).unwrap_or_default(),
        tally,
    })
}
