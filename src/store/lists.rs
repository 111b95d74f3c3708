//! Lists of games, read from their tallies. A game that cannot be read never hides the others.

use jiff::Timestamp;
use parlor_rules::Kind;
use rusqlite::{Connection, Row, params};

use super::saved_game::load;
use super::{SavedGame, Store, StoreError};
use crate::token::{GameId, OwnerId};

const COLUMNS: &str = "id, kind, started, updated, tally, number";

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
    /// The games that can be resumed at one screen, the one last played first.
    pub fn unfinished<T: Tallies>(
        &self,
        most: u32,
    ) -> Result<Vec<ListedGame<T::Tally>>, StoreError> {
        self.in_play::<T>("AND begun", 0, most)
    }

    /// Those, and the rematches that wait for their first move.
    pub fn under_way<T: Tallies>(
        &self,
        skip: u32,
        most: u32,
    ) -> Result<Vec<ListedGame<T::Tally>>, StoreError> {
        self.in_play::<T>("", skip, most)
    }

    fn in_play<T: Tallies>(
        &self,
        filter: &str,
        skip: u32,
        most: u32,
    ) -> Result<Vec<ListedGame<T::Tally>>, StoreError> {
        let select = format!(
            "SELECT {COLUMNS}, played FROM held_games
             WHERE holder = ?1 AND (begun OR awaited) AND NOT over {filter}
                 AND night IS NULL AND NOT EXISTS (SELECT 1 FROM invitations WHERE game = number)
             ORDER BY played DESC, number DESC"
        );
        self.read(|connection| {
            let mut select = connection.prepare_cached(&select)?;
            let games = select
                .query_and_then([self.owner], |row| listed::<T>(connection, self.owner, row))?;
            let readable = games.filter(|game| !matches!(game, Ok(game) if game.tally.is_none()));
            readable.skip(skip as usize).take(most as usize).collect()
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
            "SELECT {COLUMNS} FROM held_games WHERE holder = ?4 AND begun AND {filter}
             ORDER BY started DESC, number DESC LIMIT ?2 OFFSET ?3"
        );
        self.read(|connection| {
            let mut select = connection.prepare_cached(&select)?;
            let values = params![kind.map(Kind::id), most, skip, self.owner];
            let games =
                select.query_and_then(values, |row| listed::<T>(connection, self.owner, row))?;
            games.collect()
        })
    }

    /// Shows `visit` every game in the history, the oldest first.
    pub fn each_game<T: Tallies>(
        &self,
        mut visit: impl FnMut(ListedGame<T::Tally>),
    ) -> Result<(), StoreError> {
        let select = format!(
            "SELECT {COLUMNS} FROM held_games WHERE holder = ?1 AND begun ORDER BY started, number"
        );
        self.database.read_slow_query(|connection| {
            let mut select = connection.prepare_cached(&select)?;
            let mut games = select
                .query_and_then([self.owner], |row| listed::<T>(connection, self.owner, row))?;
            games.try_for_each(|game| game.map(&mut visit))
        })
    }
}

fn listed<T: Tallies>(
    connection: &Connection,
    holder: OwnerId,
    row: &Row,
) -> Result<ListedGame<T::Tally>, StoreError> {
    let text = |column| row.get_ref(column).ok()?.as_str().ok();
    let time = |column| Timestamp::from_millisecond(row.get(column).ok()?).ok();
    let id = GameId::from(text(0).unwrap_or_default());
    let kept = || T::read(text(1)?.parse().ok()?, text(4)?);
    let tally = match kept().ok_or_else(|| load(connection, holder, &id)) {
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
