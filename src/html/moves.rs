//! Turning what a page sent into a move at a table.

use std::collections::HashMap;
use std::sync::Arc;

use axum::http::StatusCode;
use parlor_rules::{Refusal, Seat, Viewer};
use serde::Deserialize;

use super::{PageError, PageGame, PageResult};
use crate::record::refusal_text;
use crate::table::{Access, LiveTable, Table, TableError};
use crate::typed::ascii_digits;
use crate::words::t;

/// Someone who asks for a place.
#[derive(Deserialize)]
pub struct NameForm {
    pub name: String,
}

/// A page's move: its `seat` and `ask`, and an `action` in the log's notation or typed fields that
/// become one. In a room, `table` is the game that the page was showing.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct MoveForm(HashMap<String, String>);

impl MoveForm {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn seat(&self) -> PageResult<Seat> {
        let number = self.get("seat").and_then(|seat| seat.parse().ok());
        let number = number.ok_or_else(|| PageError::refused(t!(table_no_move)))?;
        Ok(Seat::numbered(number).ok_or(TableError::NotYourSeat)?)
    }

    /// The question that was on the screen.
    pub fn saw(&self) -> Option<&str> {
        self.get("ask").filter(|ask| !ask.is_empty())
    }

    fn seat_at(&self, table: &Table) -> PageResult<Seat> {
        match self
            .get("table")
            .is_some_and(|id| id != table.id().as_str())
        {
            true => Err(TableError::MovedOn.into()),
            false => self.seat(),
        }
    }

    pub fn play(
        &self,
        live: &Arc<LiveTable>,
        game: &dyn PageGame,
        access: impl FnOnce(&Table) -> Access,
    ) -> PageResult<()> {
        live.change(|table| {
            let (seat, access) = (self.seat_at(table)?, access(table));
            let action = match self.get("action") {
                Some(action) => action.parse()?,
                None => {
                    // What was typed makes sense only for the question that it answers.
                    access.question(table, seat, self.saw())?;
                    let typed = game.read_move(
                        &|name| self.get(name).map(ascii_digits),
                        table.view(Viewer::Spectator),
                        seat,
                    )?;
                    typed.ok_or_else(|| PageError::refused(t!(table_no_move)))?
                }
            };
            live.set_pause(self.get("pause").and_then(|seconds| seconds.parse().ok()));
            match access.play(table, seat, self.saw(), action) {
                // On a page this is a click that came too soon, and needs no message box.
                Err(TableError::Refused(early @ Refusal::NotYourTurn)) => {
                    Err(PageError::new(StatusCode::CONFLICT, refusal_text(early)))
                }
                played => Ok(played?),
            }
        })
    }

    /// The host hides the dare for good, and the dared player passes on it.
    pub fn hide_dare(&self, live: &Arc<LiveTable>) -> PageResult<()> {
        live.change(|table| {
            let access = Access {
                seats: table.status().waiting().to_vec(),
                is_host: true,
            };
            let seat = self.seat_at(table)?;
            access.question(table, seat, self.saw())?;
            let next = table.hide_dare()?;
            Ok(access.play(table, seat, self.saw(), next)?)
        })
    }
}
