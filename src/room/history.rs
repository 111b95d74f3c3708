//! The evenings that an owner has held.

use serde::{Deserialize, Serialize};

use super::party::Party;
use super::view::PodiumView;
use crate::store::{Store, StoreError};
use crate::token::RoomToken;

const LIST_SAVED_AS: &str = "evenings";
const MOST_KEPT: usize = 100;

#[derive(Serialize, Deserialize)]
pub struct PastEvening {
    /// The link that its guests had.
    pub token: RoomToken,
    /// In seconds since 1970.
    ended: i64,
    pub podium: PodiumView,
}

fn saved_as(token: &RoomToken) -> String {
    format!("evening {token}")
}

impl PastEvening {
    pub fn ended(&self) -> jiff::Timestamp {
        jiff::Timestamp::from_second(self.ended).unwrap_or_default()
    }

    pub fn find(store: &Store, token: &RoomToken) -> Option<Self> {
        store.recall(&saved_as(token))
    }

    /// The latest first.
    pub fn all(store: &Store) -> Vec<Self> {
        let tokens: Vec<RoomToken> = store.recall(LIST_SAVED_AS).unwrap_or_default();
        tokens
            .iter()
            .filter_map(|token| Self::find(store, token))
            .collect()
    }

    /// Keeps the evening as it stands, if anyone has scored.
    pub(super) fn keep(store: &Store, party: &Party) -> Result<(), StoreError> {
        if party.roster.members.iter().all(|member| member.points == 0) {
            return Ok(());
        }
        let evening = Self {
            token: party.token.clone(),
            ended: jiff::Timestamp::now().as_second(),
            podium: party.podium(),
        };
        store.remember(&saved_as(&party.token), &evening)?;
        let mut tokens: Vec<RoomToken> = store.recall(LIST_SAVED_AS).unwrap_or_default();
        tokens.retain(|token| *token != party.token);
        tokens.insert(0, evening.token);
        for oldest in tokens.split_off(tokens.len().min(MOST_KEPT)) {
            store.remember(&saved_as(&oldest), &None::<Self>)?;
        }
        store.remember(LIST_SAVED_AS, &tokens)
    }
}
