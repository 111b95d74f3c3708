//! One dare: its table, the room's guesses, and what came of it.

use std::collections::{BTreeMap, BTreeSet};

use parlor_rules::{Action, Kind, Seat, View, odds};
use serde::{Deserialize, Serialize};

use super::deck::Dare;
use crate::games::odds::rounds::card::Card;
use crate::night::{Now, Reply, RoomResult, SharedTable};
use crate::table::DareRequest;
use crate::token::GuestId;

/// The two guests who pick numbers cannot guess, so they get about what a guess is worth on
/// average.
const STARS_FOR_PICKING: u32 = 1;
pub const STARS_FOR_A_GUESS: u32 = 2;
pub const STARS_FOR_A_DARE: u32 = 3;

pub const PASS: Reply = Reply::Move(Action::Pass);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub table: SharedTable,
    pub dare: Dare,
    pub dared: GuestId,
    pub challenger: GuestId,
    pub longest_odds: u32,
    /// Each guest's guess at the dared guest's number. `None` if their time ran out.
    pub guesses: BTreeMap<GuestId, Option<u32>>,
    /// `None` until the numbers are revealed.
    pub numbers: Option<Numbers>,
    /// The guests who must do the dare. The value is true if they say they did it, false if they
    /// passed, and `None` until then.
    pub performers: BTreeMap<GuestId, Option<bool>>,
    pub done_by: BTreeSet<GuestId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Numbers {
    /// The dared guest's, then the challenger's.
    pub picks: [u32; 2],
    pub fall: Fall,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fall {
    Match,
    /// A miss at 1 in 2 sends the dare to the challenger.
    Rebound,
    Miss,
}

impl Attempt {
    pub fn start(
        mut dare: Dare,
        pickers: [GuestId; 2],
        longest_odds: u32,
        now: Now,
    ) -> RoomResult<Self> {
        let settings = [
            ("cap", Some(longest_odds.to_string())),
            ("rebound", Some("on".into())),
        ];
        let mut request = now
            .tables
            .request(Kind::Odds, now.seats_for(&pickers)?, &settings);
        request.dares = DareRequest::Same(vec![dare.in_english()]);
        let game = now.tables.start(request)?;
        // The table puts a name where a dare has `{player}`.
        if let (Card::Whole(text), Some(View::Odds(view))) =
            (&mut dare.card, now.tables.view(&game))
        {
            *text = view.dare;
        }
        Ok(Self {
            table: SharedTable { game },
            dare,
            dared: pickers[0],
            challenger: pickers[1],
            longest_odds,
            guesses: BTreeMap::new(),
            numbers: None,
            performers: BTreeMap::new(),
            done_by: BTreeSet::new(),
        })
    }

    fn state(&self, now: Now) -> Option<odds::View> {
        match now.tables.view(&self.table.game)? {
            View::Odds(view) => Some(view),
            _ => None,
        }
    }

    pub fn odds(&self, now: Now) -> Option<u32> {
        self.state(now)?.odds
    }

    /// The numbers picked at the table. They may be known before the last guess is in.
    pub fn picked(&self, now: Now) -> Option<Numbers> {
        let reveal = self.state(now)?.last?;
        let fall = match reveal.falls_to {
            Some(Seat::FIRST) => Fall::Match,
            Some(_) => Fall::Rebound,
            None => Fall::Miss,
        };
        Some(Numbers {
            picks: reveal.picks,
            fall,
        })
    }

    pub fn is_picker(&self, id: GuestId) -> bool {
        [self.dared, self.challenger].contains(&id)
    }

    pub fn may_guess(&self, id: GuestId) -> bool {
        !self.is_picker(id) && !self.guesses.contains_key(&id)
    }

    pub fn guessed_right(&self, id: GuestId) -> bool {
        let guess = self.guesses.get(&id).copied().flatten();
        self.numbers
            .is_some_and(|numbers| guess == Some(numbers.picks[0]))
    }

    pub fn is_performing(&self, id: GuestId) -> bool {
        self.performers.get(&id) == Some(&None)
    }

    /// A dare passed before the numbers are revealed gives nobody any stars, so a guest does not
    /// fall behind by passing.
    pub fn stars(&self, id: GuestId) -> u32 {
        u32::from(self.numbers.is_some() && self.is_picker(id)) * STARS_FOR_PICKING
            + u32::from(self.guessed_right(id)) * STARS_FOR_A_GUESS
            + u32::from(self.done_by.contains(&id)) * STARS_FOR_A_DARE
    }
}
