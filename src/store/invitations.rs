//! Invitations, and sharing their games between the players.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row, params};

use super::change::UNSTARTED_LIFETIME;
use super::database::Database;
use super::{Store, StoreError};
use crate::token::{GameId, InviteToken, OwnerId};

const SELECT: &str =
    "SELECT token, invitations.owner, terms, id, coalesce(games.updated, invitations.updated)
                      FROM invitations LEFT JOIN games ON number = game";

pub struct SavedInvitation {
    pub token: InviteToken,
    pub owner: OwnerId,
    /// JSON that the store keeps and does not read.
    pub terms: String,
    /// The latest game played under it, once enough people have sat down.
    pub game: Option<GameId>,
    /// When that game last changed, or else the invitation itself.
    pub updated: Timestamp,
}

fn invitation(row: &Row) -> rusqlite::Result<SavedInvitation> {
    let (token, owner, terms, game, updated): (String, _, _, Option<String>, _) = row.try_into()?;
    Ok(SavedInvitation {
        token: token.as_str().into(),
        owner,
        terms,
        game: game.as_deref().map(GameId::from),
        updated: Timestamp::from_millisecond(updated).unwrap_or_default(),
    })
}

/// An invitation with no game has expired if it was last updated before this time.
fn lapsed_before() -> i64 {
    (Timestamp::now() - UNSTARTED_LIFETIME).as_millisecond()
}

impl Database {
    /// Finds an invitation of any owner. Having the token is enough to see it.
    pub fn invitation(&self, token: &InviteToken) -> Result<Option<SavedInvitation>, StoreError> {
        let select = format!(
            "{SELECT} WHERE token = ?1 AND (game IS NOT NULL OR invitations.updated >= ?2)"
        );
        self.read(|connection| {
            let mut select = connection.prepare_cached(&select)?;
            let values = params![token.as_str(), lapsed_before()];
            Ok(select.query_row(values, invitation).optional()?)
        })
    }
}

impl Store {
    pub fn create_invitation(&self, token: &InviteToken, terms: &str) -> Result<(), StoreError> {
        self.transact(|connection| {
            let lapsed =
                "DELETE FROM invitations WHERE owner = ?1 AND game IS NULL AND updated < ?2";
            connection.execute(lapsed, params![self.owner, lapsed_before()])?;
            let now = Timestamp::now().as_millisecond();
            let add =
                "INSERT INTO invitations (token, owner, terms, updated) VALUES (?1, ?2, ?3, ?4)";
            connection.execute(add, params![token.as_str(), self.owner, terms, now])?;
            Ok(())
        })
    }

    /// Gives the invitation new `terms`, unless it has changed since it was `read`. If `game` is
    /// given, it becomes the invitation's game and is shared with the listed players. It must be
    /// this owner's.
    pub fn revise_invitation(
        &self,
        read: &SavedInvitation,
        terms: &str,
        game: Option<(&GameId, &[OwnerId])>,
    ) -> Result<(), StoreError> {
        self.transact(|connection| {
            let token = read.token.as_str();
            let now = Timestamp::now().as_millisecond();
            let revise = "UPDATE invitations SET terms = ?4, updated = ?5 WHERE token = ?1 AND owner = ?2 AND terms = ?3";
            if connection.execute(revise, params![token, self.owner, read.terms, terms, now])? == 0 {
                return Err(StoreError::MovedOn);
            }
            let Some((id, players)) = game else {
                return Ok(());
            };
            let find = "UPDATE games SET awaited = 1 WHERE id = ?1 AND owner = ?2 RETURNING number";
            let number: i64 = connection.query_row(find, params![id.as_str(), self.owner], |row| row.get(0))?;
            connection.execute("UPDATE invitations SET game = ?2 WHERE token = ?1", params![token, number])?;
            for player in players.iter().filter(|&&player| player != self.owner) {
                connection.execute("INSERT INTO shares (owner, game) VALUES (?1, ?2)", params![player, number])?;
            }
            Ok(())
        })
    }

    /// Puts a game of this owner's in another's history too.
    pub fn share_game(&self, id: &GameId, with: OwnerId) -> Result<(), StoreError> {
        let share = "INSERT OR IGNORE INTO shares (owner, game)
                     SELECT ?3, number FROM games WHERE id = ?1 AND owner = ?2 AND owner != ?3";
        self.execute(share, params![id.as_str(), self.owner, with])
            .map(drop)
    }

    /// Fails if a game has already started from the invitation.
    pub fn withdraw_invitation(&self, token: &InviteToken) -> Result<(), StoreError> {
        let withdraw = "DELETE FROM invitations WHERE token = ?1 AND owner = ?2 AND game IS NULL";
        match self.execute(withdraw, params![token.as_str(), self.owner])? {
            0 => Err(StoreError::MovedOn),
            _ => Ok(()),
        }
    }

    /// The owner's invitations that still wait for players, the newest first.
    pub fn open_invitations(&self, most: u32) -> Result<Vec<SavedInvitation>, StoreError> {
        let select = format!(
            "{SELECT} WHERE invitations.owner = ?1 AND game IS NULL AND invitations.updated >= ?2
             ORDER BY invitations.updated DESC LIMIT ?3"
        );
        self.invitations(&select, params![self.owner, lapsed_before(), most])
    }

    /// The invitations under which the owner has an unfinished game.
    pub fn running_invitations(&self, most: u32) -> Result<Vec<SavedInvitation>, StoreError> {
        let select = "SELECT token, invitations.owner, terms, id, held_games.updated
                      FROM held_games CROSS JOIN invitations ON number = game
                      WHERE holder = ?1 AND awaited AND NOT over LIMIT ?2";
        self.invitations(select, params![self.owner, most])
    }

    /// The invitations whose game ended recently, and where someone has asked for a rematch.
    pub fn invitations_with_a_rematch_asked(
        &self,
        most: u32,
    ) -> Result<Vec<SavedInvitation>, StoreError> {
        let select = r#"SELECT token, invitations.owner, terms, id, held_games.updated
                        FROM held_games CROSS JOIN invitations ON number = game
                        WHERE holder = ?1 AND over AND instr(notes, '"wants_rematch":true')
                            AND held_games.updated >= ?2 LIMIT ?3"#;
        self.invitations(select, params![self.owner, lapsed_before(), most])
    }

    fn invitations(
        &self,
        select: &str,
        values: impl rusqlite::Params,
    ) -> Result<Vec<SavedInvitation>, StoreError> {
        self.read(|connection| {
            let mut select = connection.prepare_cached(select)?;
            Ok(select
                .query_map(values, invitation)?
                .collect::<Result<_, _>>()?)
        })
    }
}
