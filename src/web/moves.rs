//! Turning what a page or a program sent into a move at a table.

use std::sync::Arc;

use axum::http::StatusCode;
use parlor_rules::{Action, Kind, Refusal, Seat, View, Viewer, odds, over_under};
use serde::Deserialize;

use super::error::{WebError, WebResult};
use super::server::guard::Caller;
use super::tables::LiveTable;
use crate::record::Ask;
use crate::table::{Table, TableError};

/// The seat's open question, if `offered` names it. No token is right only out of turn.
pub fn check_ask(
    table: &Table,
    seat: Seat,
    offered: Option<&str>,
) -> Result<Option<Ask>, TableError> {
    let ask = table.progress().ask(seat);
    (ask.map(|ask| ask.to_string()).as_deref() == offered)
        .then_some(ask)
        .ok_or(TableError::MovedOn)
}

/// Only the host may end a game that others could go on playing.
pub fn check_right(table: &Table, caller: Caller, action: Action) -> WebResult<()> {
    let ends_it_for_others =
        action == Action::Stop && table.kind() != Kind::Rps && table.config().players() > 1;
    match caller == Caller::Visitor && ends_it_for_others {
        true => Err(WebError::forbidden(
            "Only the host can end the game for everyone.",
        )),
        false => Ok(()),
    }
}

/// Someone who asks for a place.
#[derive(Deserialize)]
pub struct Arrival {
    pub name: String,
}

/// A page's move: an action in the log's notation, or typed text that becomes one.
#[derive(Deserialize)]
pub struct MoveForm {
    /// In a room, the game that the page was showing.
    table: Option<String>,
    seat: usize,
    #[serde(default)]
    ask: String,
    action: Option<String>,
    call: Option<String>,
    dollars: Option<String>,
    odds: Option<String>,
    pick: Option<String>,
    /// How many seconds this player wants for reading a miss in Memory.
    pause: Option<u8>,
}

impl MoveForm {
    /// The seat and its open question, if the sender `holds` the seat and saw the question.
    pub fn seat(&self, table: &Table, holds: &[Seat]) -> WebResult<(Seat, Option<Ask>)> {
        if self.table.as_deref().is_some_and(|id| id != table.id()) {
            return Err(TableError::MovedOn.into());
        }
        let seat = Seat::numbered(self.seat).filter(|seat| holds.contains(seat));
        let seat = seat.ok_or(WebError::forbidden("That is not your seat."))?;
        Ok((
            seat,
            check_ask(
                table,
                seat,
                Some(self.ask.as_str()).filter(|ask| !ask.is_empty()),
            )?,
        ))
    }

    pub fn play(
        &self,
        live: &Arc<LiveTable>,
        caller: Caller,
        holds: impl FnOnce(&Table) -> Vec<Seat>,
    ) -> WebResult<()> {
        live.change(|table| {
            // The host may skip anyone, and end the game through any seat.
            let is_hosts_call =
                caller == Caller::Host && matches!(self.action.as_deref(), Some("skip" | "stop"));
            let holds = if is_hosts_call {
                Seat::all().collect()
            } else {
                holds(table)
            };
            let (seat, ask) = self.seat(table, &holds)?;
            let action = self.action(&table.view(Viewer::Spectator), seat)?;
            check_right(table, caller, action)?;
            live.set_pause(self.pause);
            match table.play(seat, ask, action) {
                // On a page this is a click that came too soon, and needs no message box.
                Err(TableError::Refused(early @ Refusal::NotYourTurn)) => {
                    Err(WebError::new(StatusCode::CONFLICT, early))
                }
                played => Ok(played.map(drop)?),
            }
        })
    }

    /// The host hides the dare for good, and the dared player passes on it.
    pub fn hide_dare(&self, live: &Arc<LiveTable>) -> WebResult<()> {
        live.change(|table| {
            let (seat, ask) = self.seat(table, table.status().waiting())?;
            let next = table.hide_dare()?;
            Ok(table.play(seat, ask, next).map(drop)?)
        })
    }

    fn action(&self, view: &View, seat: Seat) -> WebResult<Action> {
        Ok(match (self, view) {
            (
                Self {
                    action: Some(action),
                    ..
                },
                _,
            ) => action.parse()?,
            (
                Self {
                    call: Some(call),
                    dollars: Some(dollars),
                    ..
                },
                View::OverUnder(view),
            ) => {
                let pool = view
                    .players
                    .get(seat.index())
                    .map_or(0, |player| player.pool);
                match over_under::read_bet(dollars, pool)? {
                    0 => Action::Leave,
                    dollars => Action::Bet(dollars, call.parse()?),
                }
            }
            (
                Self {
                    odds: Some(typed), ..
                },
                View::Odds(view),
            ) => Action::Odds(odds::read_odds(typed, view.longest_odds)?),
            (
                Self {
                    pick: Some(typed), ..
                },
                View::Odds(view),
            ) => Action::Pick(odds::read_pick(typed, view.odds.ok_or(Refusal::NotNow)?)?),
            _ => return Err(WebError::refused("The request names no move.")),
        })
    }
}
