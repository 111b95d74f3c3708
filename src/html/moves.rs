//! Turning what a page or a program sent into a move at a table.

use std::collections::HashMap;

use axum::http::StatusCode;
use parlor_rules::{Action, Refusal, Seat, Viewer};
use serde::Deserialize;

use super::{PageError, PageGame, PageResult};
use crate::record::refusal_text;
use crate::table::{Access, Requester, Table, TableError};
use crate::typed::ascii_digits;
use crate::words::t;

/// Someone who asks for a place.
#[derive(Deserialize)]
pub struct NameForm {
    #[serde(default)]
    pub name: String,
}

/// A move: its `seat` and `ask`, and an `action` in the log's notation or typed fields that become
/// one.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct MoveForm {
    fields: HashMap<String, String>,
    #[serde(skip)]
    is_from_a_program: bool,
}

impl MoveForm {
    pub fn from_a_program(seat: Seat, ask: Option<String>, action: String) -> Self {
        let fields = [
            ("seat", seat.to_string()),
            ("ask", ask.unwrap_or_default()),
            ("action", action),
        ];
        Self {
            fields: fields.map(|(name, value)| (name.into(), value)).into(),
            is_from_a_program: true,
        }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.fields.get(name).map(String::as_str)
    }

    pub fn seat(&self) -> PageResult<Seat> {
        let number = self.get("seat").and_then(|seat| seat.parse().ok());
        let number = number.ok_or_else(|| PageError::refused(t!(table_no_move)))?;
        Ok(Seat::numbered(number).ok_or(TableError::NotYourSeat)?)
    }

    /// The ID of the question that was on the screen.
    pub fn saw(&self) -> Option<&str> {
        self.get("ask").filter(|ask| !ask.is_empty())
    }

    /// How many seconds this screen shows something before it is hidden again.
    pub fn pause(&self) -> Option<u8> {
        self.get("pause")?.parse().ok()
    }

    /// Makes the move. Every move over HTTP at a game's own table comes through here.
    pub fn play(
        &self,
        table: &mut Table,
        game: &dyn PageGame,
        requester: &Requester,
    ) -> PageResult<()> {
        let seat = self.seat()?;
        if table.question_seen(seat, self.saw()).is_err() {
            // The question may have come from another process that uses the same data folder.
            table.refresh()?;
        }
        let access = requester.access(table);
        // Check the question first, since an action can only be read in the context of its question.
        if access.is_host {
            table.question_seen(seat, self.saw())?;
        } else {
            access.question(table, seat, self.saw())?;
        }
        let action = self.action(table, game, seat)?;
        match access.play(table, seat, self.saw(), action) {
            // On a page this is just an early click, so answer with a status that opens no dialog.
            Err(TableError::Refused(early @ Refusal::NotYourTurn)) if !self.is_from_a_program => {
                return Err(PageError::new(StatusCode::CONFLICT, refusal_text(early)));
            }
            played => played?,
        }
        if self.is_from_a_program
            && let Some((seat, action)) = game.unattended_move(table.view(Viewer::Spectator))
        {
            // If this cannot be saved, the move above still stands, and this question stays open.
            table.play(seat, table.progress().question(seat), action)?;
        }
        Ok(())
    }

    fn action(&self, table: &Table, game: &dyn PageGame, seat: Seat) -> PageResult<Action> {
        if let Some(action) = self.get("action") {
            return Ok(action.parse()?);
        }
        let field = |name: &str| self.get(name).map(ascii_digits);
        let typed = game.read_move(&field, table.view(Viewer::Spectator), seat)?;
        typed.ok_or_else(|| PageError::refused(t!(table_no_move)))
    }

    /// The host hides the dare permanently, and the dared player passes on it.
    pub fn hide_dare(&self, table: &mut Table, requester: &Requester) -> PageResult<()> {
        if !requester.is_host {
            return Err(TableError::NotYourSeat.into());
        }
        let seat = self.seat()?;
        let access = Access {
            seats: table.status().waiting().to_vec(),
            is_host: true,
        };
        access.question(table, seat, self.saw())?;
        let next = table.hide_dare()?;
        Ok(access.play(table, seat, self.saw(), next)?)
    }
}
