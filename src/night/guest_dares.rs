//! What guests write: the dares that they send in, and their entries in a round that votes on them.
//! It is all in one list, where the host can accept or veto any of it.

use serde::{Deserialize, Serialize};

use super::audience::Audience;
use super::error::{RoomError, RoomResult};
use crate::store::Stored;
use crate::token::GuestId;
use crate::typed::{is_visible, tidy};

/// The most characters in a dare. A longer one could not be read from across a room.
const LONGEST: usize = 200;
/// The most characters in a prompt's blank. Two entries must fit on the big screen together.
pub const LONGEST_ENTRY: usize = 70;
const MOST_EACH: usize = 5;
/// This includes dares from guests who have left.
const MOST_IN_ALL: usize = 300;
/// The most dares to keep that won a vote and have not been drawn yet.
const MOST_KEPT: usize = 30;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GuestDare {
    /// Later ones have greater IDs.
    pub id: u32,
    pub text: String,
    pub from: GuestId,
    pub is_accepted: bool,
    /// The ID of the prompt whose blank the text fills. Without one the text is the whole dare.
    #[serde(default)]
    pub prompt: Option<String>,
    /// Whether it is an entry in the current round. If so, it cannot be drawn and its author is
    /// secret.
    #[serde(default)]
    pub is_entry: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct GuestDares {
    /// A dare is removed at the end of the round that draws it.
    pub waiting: Vec<GuestDare>,
    sent: u32,
    #[serde(default)]
    pub(super) used: UsedDares,
}

/// The IDs of the built-in prompts and dares that this host has seen, without duplicates, newest
/// last. They are also stored outside the room, so that the next game night starts with fresh ones.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct UsedDares(Vec<String>);

impl Stored for UsedDares {
    const NAME: &'static str = "used-dares";
}

/// What a round has done with the room's dares.
#[derive(Default)]
pub struct DareChanges {
    pub drawn: Vec<u32>,
    /// The entries to draw next, best first. The other entries are dropped.
    pub kept: Vec<u32>,
    /// The IDs of the built-in prompts and dares that the round showed.
    pub used: Vec<String>,
}

impl GuestDare {
    pub fn may_be_shown(&self, audience: Audience) -> bool {
        self.is_accepted || !audience.moderates_text()
    }
}

fn checked(typed: &str, longest: usize) -> RoomResult<String> {
    let text = tidy(typed);
    if text.chars().count() > longest || !text.contains(is_visible) {
        return Err(RoomError::BadDare(longest));
    }
    Ok(text)
}

impl GuestDares {
    pub fn send_in(&mut self, from: GuestId, typed: &str) -> RoomResult<()> {
        let text = checked(typed, LONGEST)?;
        if self.sent_in_by(from).any(|dare| dare.text == text) {
            return Ok(());
        }
        if self.sent_in_by(from).count() >= MOST_EACH {
            return Err(RoomError::TooManyDares(MOST_EACH));
        }
        if self.waiting.len() >= MOST_IN_ALL {
            return Err(RoomError::NoRoomForDares);
        }
        self.add(from, text, None);
        Ok(())
    }

    pub(super) fn sent_in_by(&self, from: GuestId) -> impl Iterator<Item = &GuestDare> {
        let is_theirs = move |dare: &&GuestDare| dare.from == from && dare.prompt.is_none();
        self.waiting.iter().filter(is_theirs)
    }

    /// Replaces the guest's earlier entry for the prompt. The host must approve the new text again.
    pub(super) fn enter(
        &mut self,
        from: GuestId,
        prompt: String,
        typed: &str,
    ) -> RoomResult<GuestDare> {
        let text = checked(typed, LONGEST_ENTRY)?;
        let prompt = Some(prompt);
        let is_earlier =
            |dare: &GuestDare| dare.is_entry && dare.from == from && dare.prompt == prompt;
        if let Some(same) = self
            .waiting
            .iter()
            .find(|dare| is_earlier(dare) && dare.text == text)
        {
            return Ok(same.clone());
        }
        self.waiting.retain(|dare| !is_earlier(dare));
        Ok(self.add(from, text, prompt))
    }

    fn add(&mut self, from: GuestId, text: String, prompt: Option<String>) -> GuestDare {
        self.sent += 1;
        let dare = GuestDare {
            id: self.sent,
            text,
            from,
            is_accepted: false,
            is_entry: prompt.is_some(),
            prompt,
        };
        self.waiting.push(dare.clone());
        dare
    }

    pub fn get(&self, id: u32) -> Option<&GuestDare> {
        self.waiting.iter().find(|dare| dare.id == id)
    }

    pub(super) fn accept(&mut self, id: u32) -> RoomResult<()> {
        let dare = self.waiting.iter_mut().find(|dare| dare.id == id);
        dare.ok_or(RoomError::MOVED_ON)?.is_accepted = true;
        Ok(())
    }

    /// Accepts all the dares that the host saw. `id` is the newest of them.
    pub(super) fn accept_up_to(&mut self, id: u32) {
        for dare in self.waiting.iter_mut().filter(|dare| dare.id <= id) {
            dare.is_accepted = true;
        }
    }

    /// The dares that can be drawn, in order.
    pub fn deck(&self, audience: Audience) -> impl Iterator<Item = &GuestDare> {
        let can_be_drawn = move |dare: &&GuestDare| !dare.is_entry && dare.may_be_shown(audience);
        self.waiting.iter().filter(can_be_drawn)
    }

    /// Higher for a prompt or dare that the host saw more recently, and `None` if they have never
    /// seen it.
    pub fn last_use(&self, id: &str) -> Option<usize> {
        self.used.0.iter().position(|used| used == id)
    }

    /// Applies a round's changes when the round ends.
    pub(super) fn apply(&mut self, changes: &DareChanges) {
        let rank = |dare: &GuestDare| changes.kept.iter().position(|id| *id == dare.id);
        self.waiting
            .sort_by_key(|dare| rank(dare).unwrap_or(usize::MAX));
        let mut kept = 0;
        self.waiting.retain_mut(|dare| {
            let has_lost = std::mem::take(&mut dare.is_entry) && rank(dare).is_none();
            if has_lost || changes.drawn.contains(&dare.id) {
                return false;
            }
            kept += usize::from(dare.prompt.is_some());
            dare.prompt.is_none() || kept <= MOST_KEPT
        });
        for id in &changes.used {
            self.used.0.retain(|used| used != id);
            self.used.0.push(id.clone());
        }
    }
}
