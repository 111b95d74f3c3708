//! One prompt, the dares written for it, and the vote between its two finalists.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::odds::rounds::card::Words;
use crate::games::odds::rounds::prompts::{Prompt, ReadyEnding};
use crate::night::Now;
use crate::token::GuestId;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub prompt: Prompt,
    /// At least two, in an order that does not reveal their authors.
    pub entries: Vec<Entry>,
    /// The entries on the two sides of the duel.
    pub finalists: [usize; 2],
    /// The side that each guest chose, or `None` if their time ran out. The two authors also vote,
    /// so that nothing gives them away, but their votes are not counted.
    pub choices: BTreeMap<GuestId, Option<usize>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// `None` is Parlor.
    pub author: Option<GuestId>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    /// The ID of the guest's words among the room's dares, where the host can veto them.
    Own(u32),
    /// For someone who was stuck, late or vetoed. Its votes count half.
    FilledIn(ReadyEnding),
    /// Parlor's own entry, or a replacement for words that the host did not approve in time.
    StandIn(ReadyEnding),
}

impl Ending {
    pub fn ready(self) -> Option<ReadyEnding> {
        match self {
            Self::Own(_) => None,
            Self::FilledIn(ready) | Self::StandIn(ready) => Some(ready),
        }
    }
}

impl Entry {
    pub fn by(author: Option<GuestId>) -> Self {
        Self {
            author,
            ending: None,
        }
    }

    pub fn dare_id(&self) -> Option<u32> {
        match self.ending? {
            Ending::Own(id) => Some(id),
            _ => None,
        }
    }

    pub fn is_vetoed(&self, now: Now) -> bool {
        self.dare_id().is_some_and(|id| now.dares.get(id).is_none())
    }

    /// Whether it is waiting for the host's approval.
    pub fn is_unread(&self, now: Now) -> bool {
        let dare = self.dare_id().and_then(|id| now.dares.get(id));
        dare.is_some_and(|dare| !dare.may_be_shown(now.audience))
    }

    pub fn is_filled_in(&self) -> bool {
        matches!(self.ending, Some(Ending::FilledIn(_)))
    }

    /// What its author has in the blank, whether or not others may see it.
    pub fn own_words(&self, now: Now) -> Option<Words> {
        Some(match self.ending? {
            Ending::Own(id) => Words::Typed(now.dares.get(id)?.text.clone()),
            Ending::FilledIn(ready) | Ending::StandIn(ready) => Words::Ready(ready),
        })
    }

    /// What anyone may see in the blank.
    pub fn words(&self, now: Now) -> Option<Words> {
        self.own_words(now).filter(|_| !self.is_unread(now))
    }

    /// What a `share` of the votes, in percent, is worth to its author.
    pub fn score(&self, share: u32) -> u32 {
        if self.is_filled_in() {
            share / 2
        } else {
            share
        }
    }
}

/// In percent, rounded. With no votes it is an even split.
pub fn share(won: usize, votes: usize) -> u32 {
    (200 * won + votes).checked_div(2 * votes).unwrap_or(50) as u32
}

impl Contest {
    pub fn new(prompt: Prompt, authors: impl IntoIterator<Item = Option<GuestId>>) -> Self {
        Self {
            prompt,
            entries: authors.into_iter().map(Entry::by).collect(),
            finalists: [0, 1],
            choices: BTreeMap::new(),
        }
    }

    pub fn entry_of(&self, author: Option<GuestId>) -> Option<usize> {
        self.entries.iter().position(|entry| entry.author == author)
    }

    pub fn finalist(&self, side: usize) -> &Entry {
        &self.entries[self.finalists[side]]
    }

    pub fn side_of(&self, id: GuestId) -> Option<usize> {
        (0..2).find(|&side| self.finalist(side).author == Some(id))
    }

    pub fn voters(&self, side: usize) -> Vec<GuestId> {
        let counts = |(&id, &choice): (&GuestId, &Option<usize>)| {
            (choice == Some(side) && self.side_of(id).is_none()).then_some(id)
        };
        self.choices.iter().filter_map(counts).collect()
    }

    pub fn share(&self, side: usize) -> u32 {
        let votes = [0, 1].map(|side| self.voters(side).len());
        share(votes[side], votes[0] + votes[1])
    }

    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&side| self.share(side) > self.share(1 - side))
    }

    /// The votes in the order they are revealed, which keeps the result uncertain for as long as
    /// possible.
    pub fn votes_in_turn(&self) -> Vec<(GuestId, usize)> {
        let ranked = |side| {
            (0..)
                .zip(self.voters(side))
                .map(move |(rank, id)| (rank, id, side))
        };
        let mut votes: Vec<(usize, GuestId, usize)> = ranked(0).chain(ranked(1)).collect();
        votes.sort();
        votes.into_iter().map(|(_, id, side)| (id, side)).collect()
    }

    /// The side whose dare joins the room's own dares. A guest must have written it, and it must
    /// not have lost.
    pub fn kept(&self) -> Option<usize> {
        (0..2).find(|&side| self.finalist(side).dare_id().is_some() && self.share(side) >= 50)
    }
}
