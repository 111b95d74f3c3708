//! What the remote posts.

use std::collections::HashMap;
use std::str::FromStr;

use axum::response::Redirect;
use axum::routing::post;
use axum::{Form, Router};
use parlor_rules::{Refusal, Seat};
use serde::Deserialize;

use super::role::RoomRequest;
use crate::app::parlor::Parlor;
use crate::games;
use crate::html::{PageError, PageResult};
use crate::night::{Command, SeatChoice, Variant};
use crate::platform::blocking;
use crate::token::GuestId;
use crate::words::t;

pub fn routes() -> Router<Parlor> {
    Router::new().route("/room/{token}/remote", post(run))
}

/// A `command`, and the fields that go with it.
#[derive(Deserialize)]
#[serde(transparent)]
struct CommandForm(HashMap<String, String>);

fn bad_field(name: &str) -> PageError {
    PageError::refused(t!(room_bad_field, field = name))
}

/// `who` is a guest's number or a computer's level.
pub fn seat_choice(who: &str) -> PageResult<SeatChoice> {
    if let Ok(id) = who.parse() {
        return Ok(SeatChoice::Guest(GuestId(id)));
    }
    let mut levels = games::all().flat_map(|game| game.levels());
    let level = levels
        .find(|level| level.id() == who)
        .ok_or_else(|| bad_field("guest"))?;
    Ok(SeatChoice::Computer(*level))
}

impl CommandForm {
    /// `None` for a field that is missing or empty.
    fn optional<T: FromStr>(&self, name: &str) -> PageResult<Option<T>> {
        let given = self
            .0
            .get(name)
            .map(|text| text.trim())
            .filter(|text| !text.is_empty());
        given
            .map(|text| text.parse().map_err(|_| bad_field(name)))
            .transpose()
    }

    fn field<T: FromStr>(&self, name: &str) -> PageResult<T> {
        self.optional(name)?.ok_or_else(|| bad_field(name))
    }

    fn round(&self) -> PageResult<Variant> {
        games::catalog()
            .variant(&self.field::<String>("round")?)
            .ok_or_else(|| bad_field("round"))
    }

    fn command(&self) -> PageResult<Command> {
        let guest = || self.field("guest").map(GuestId);
        Ok(match self.field::<String>("command")?.as_str() {
            "start" if self.0.contains_key("round") => Command::PlayOneRound(self.round()?),
            "start" => Command::Start,
            "audience" => Command::ChooseAudience(self.field("audience")?),
            "minutes" => Command::ChooseMinutes(self.field("minutes")?),
            "shuffle" => Command::Shuffle,
            "undrop" => Command::AllowDroppedRounds,
            "again" => Command::PlayAgain,
            "lock" => Command::Lock(self.field("locked")?),
            "reactions" => Command::AllowReactions(self.field("allowed")?),
            "lobby" => Command::Lobby,
            "pause" => Command::Pause,
            "resume" => Command::Resume,
            "hurry" => Command::Hurry,
            "next" => Command::Next(self.field("from")?),
            "skip" => Command::Skip(self.field("number")?),
            "finish" => Command::Finish,
            "sooner" => Command::BringForward(self.field("index")?, self.round()?),
            "drop" => match self.optional("index")? {
                Some(index) => Command::LeaveOut(index, self.round()?),
                None => Command::DropRound(self.round()?),
            },
            "add" => Command::Add(self.round()?),
            "timer" => Command::SetTimer {
                seconds: Some(self.field("seconds")?).filter(|&seconds| seconds > 0),
            },
            "set" => {
                let name: String = self.field("setting")?;
                Command::Set {
                    value: self.optional(&name)?,
                    name,
                }
            }
            "accept" => Command::AcceptDare(self.field("id")?),
            "accept-all" => Command::AcceptDaresUpTo(self.field("id")?),
            "discard" => Command::DiscardDare(self.field("id")?),
            "time" => Command::GiveTime {
                to: guest()?,
                factor: self.field("factor")?,
            },
            "hand" => Command::HandRemote(self.optional("guest")?.map(GuestId)),
            "add-guest" => {
                Command::AddGuest(self.0.get("name").map_or("", String::as_str).parse()?)
            }
            "remove" => Command::Remove(guest()?),
            "restore" => Command::BringBack(guest()?),
            "deal-in" => Command::DealIn(guest()?),
            "seat" => {
                let seat = Seat::numbered(self.field("seat")?).ok_or(Refusal::NoSuchSeat)?;
                Command::HandOver(seat, seat_choice(&self.field::<String>("guest")?)?)
            }
            _ => return Err(bad_field("command")),
        })
    }
}

async fn run(request: RoomRequest, Form(form): Form<CommandForm>) -> PageResult<Redirect> {
    blocking(|| {
        request.check_has_remote()?;
        request.open.run_command(form.command()?)?;
        request.open.start_timers();
        // A command sent from the big screen returns the host to the big screen.
        Ok(if form.0.contains_key("show") {
            Redirect::to("/room/screen")
        } else {
            request.back()
        })
    })
}
