//! The stored finished games of Connect 4, each from the point of view of a person who played it.

use parlor_rules::{Kind, Seat};

use super::move_list::MoveList;
use super::tally::Connect4Counts;
use crate::record::Name;
use crate::stats::{Outcome, SeatHolder, TalliesOf, Tally};
use crate::store::{ListedGame, Store, StoreError};
use crate::token::GameId;

/// How many of the latest games are looked at.
const MOST_GAMES: u32 = 300;

#[derive(Clone)]
pub struct PastGame {
    pub id: GameId,
    pub moves: MoveList,
    pub seat: Seat,
    /// `None` for someone who gave no name, whichever color they had.
    pub player: Option<Name>,
    pub outcome: Outcome,
    /// Whether they had a hint, a take-back or an opening, or took the seat over.
    pub had_help: bool,
    pub rival: SeatHolder,
    pub review_url: Option<String>,
}

impl PastGame {
    pub fn is_by(&self, player: Option<&Name>) -> bool {
        match (&self.player, player) {
            (Some(one), Some(other)) => one.is_like(other),
            (one, other) => one.is_none() && other.is_none(),
        }
    }
}

/// Returns the newest games first.
pub fn past_games(store: &Store) -> Result<impl Iterator<Item = PastGame> + use<>, StoreError> {
    let games = store.history::<TalliesOf<Connect4Counts>>(Some(Kind::Connect4), 0, MOST_GAMES)?;
    Ok(games
        .into_iter()
        .flat_map(|game| [Seat::FIRST, Seat::SECOND].map(|seat| seen_from(seat, &game)))
        .flatten())
}

fn seen_from(seat: Seat, game: &ListedGame<Tally>) -> Option<PastGame> {
    let tally = game.tally.as_ref()?;
    let counts = tally.counts::<Connect4Counts>()?;
    let seated = tally.sheet.seated();
    let holder = *seated.get(seat.index()).filter(|holder| !holder.computer)?;
    Some(PastGame {
        outcome: tally.outcome(holder)?,
        id: game.id.clone(),
        moves: MoveList::read(counts.size(), &counts.moves).ok()?,
        seat,
        player: holder
            .name
            .parse()
            .ok()
            .filter(|_| holder.counted_as.is_none()),
        had_help: tally.sheet.had_help(holder),
        rival: (*seated.get(seat.other().index())?).clone(),
        review_url: tally.review_url(),
    })
}
