//! Finds a visitor from an ID, a room code or a link.

use anyhow::{Context, bail};

use crate::night::{self, ShortCode};
use crate::store::{Database, SavedInvitation, Store, StoreError};
use crate::token::OwnerId;

pub struct Found {
    pub store: Store,
    /// The invitation, if the link was to one.
    pub invitation: Option<SavedInvitation>,
}

pub fn find(database: &Database, given: &str) -> anyhow::Result<Found> {
    // A link copied from a sentence often includes the punctuation around it.
    let given = given.to_ascii_lowercase();
    let parts: Vec<_> = given
        .split(['/', '?', '#'])
        .map(|part| part.trim_matches(|letter: char| !letter.is_ascii_alphanumeric()))
        .collect();
    let after = |word: &str| {
        parts
            .windows(2)
            .rfind(|pair| pair[0] == word)
            .map(|pair| pair[1])
    };

    let mut invitation = None;
    let (owner, what) = if let Some(id) = after("photos") {
        (database.owner_of_photo(&id.into())?, "photo")
    } else if let Some(token) = after("room").or(after("watch")) {
        (owner_of_room(database, token)?, "room")
    } else if let Some(token) = after("invite") {
        invitation = database.invitation(&token.into())?;
        (invitation.as_ref().map(|it| it.owner), "invitation")
    } else if let Some(id) = after("games") {
        match database.owner_of(&id.into()) {
            Err(StoreError::NoSuchGame) => (None, "game"),
            owner => (Some(owner?), "game"),
        }
    } else if let Some(id) = OwnerId::from_hex(given.trim()) {
        // A guest in a room may have stored nothing.
        let is_known =
            database.visitor(id)?.is_some() || !database.store_of(id).hosts_visited()?.is_empty();
        (is_known.then_some(id), "visitor")
    } else if let Some(owner) = owner_of_code(database, &given)? {
        (Some(owner), "room")
    } else {
        bail!(
            "give a visitor's whole ID, an open room's code, or a link to a photo, room, invitation or game."
        );
    };
    let owner = owner.with_context(|| format!("there is no such {what} here."))?;
    if owner == OwnerId::HOST {
        bail!("that {what} is the host's own, and not a visitor's.");
    }
    let store = database.store_of(owner);
    Ok(Found { store, invitation })
}

fn owner_of_room(database: &Database, token: &str) -> Result<Option<OwnerId>, StoreError> {
    let owner = database.owner_of_room(token)?.unwrap_or(OwnerId::HOST);
    let room = night::saved_room(&database.store_of(owner))?;
    let is_open =
        room.is_some_and(|room| [room.token.as_str(), room.watch_token.as_str()].contains(&token));
    Ok(is_open.then_some(owner))
}

fn owner_of_code(database: &Database, typed: &str) -> Result<Option<OwnerId>, StoreError> {
    let code = ShortCode::typed(typed);
    let Some(owner) = database.owner_of_room(&code.to_string())? else {
        return Ok(None);
    };
    let room = night::saved_room(&database.store_of(owner))?;
    Ok(room.filter(|room| room.code == code).map(|_| owner))
}
