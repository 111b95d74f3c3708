//! What phones and the remote post during an evening.

use std::str::FromStr;

use axum::response::Redirect;
use axum::routing::post;
use axum::{Form, Router};
use parlor_rules::Action;
use parlor_rules::over_under::{BANK, read_bet};
use serde::Deserialize;

use super::entry::{Onlooker, RoomKeys, seating};
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::games::connect4::sizes;
use crate::html::{PageError, PageResult};
use crate::platform::{aside, blocking};
use crate::room::{MemberId, Order, Reply, RoomError, RoundKind};
use crate::words::t;

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route("/room/{token}/answer", post(answer))
        .route("/room/{token}/dare", post(send_dare))
        .route("/room/{token}/remote", post(order))
}

#[derive(Deserialize)]
struct AnswerForm {
    /// The key of the question that was on the screen.
    ask: String,
    #[serde(alias = "answer")]
    action: Option<String>,
    /// A typed bet.
    dollars: Option<String>,
    call: Option<String>,
}

impl AnswerForm {
    fn reply(&self) -> PageResult<Reply> {
        match (&self.action, &self.dollars, &self.call) {
            (Some(answer), ..) => Ok(answer.parse()?),
            (None, Some(dollars), Some(call)) => {
                // The table refuses what is no number as it does too much, and names the pool.
                let dollars = read_bet(dollars, BANK).unwrap_or(BANK);
                Ok(Reply::Move(if dollars == 0 {
                    Action::Skip
                } else {
                    Action::Bet(dollars, call.parse()?)
                }))
            }
            _ => Err(RoomError::NotOnOffer.into()),
        }
    }
}

async fn answer(app: App, keys: RoomKeys, Form(form): Form<AnswerForm>) -> PageResult<Redirect> {
    aside(move || {
        let id = keys.guest(&*app.room.party()?)?;
        app.room.answer(id, &form.ask, form.reply()?)?;
        app.room.keep_time();
        Ok(keys.back())
    })
    .await
}

#[derive(Deserialize)]
struct GuestDareForm {
    dare: String,
}

async fn send_dare(
    app: App,
    keys: RoomKeys,
    Form(form): Form<GuestDareForm>,
) -> PageResult<Redirect> {
    blocking(|| {
        app.room.change(|party| {
            let id = keys.guest(party)?;
            party.evening.dares.send_in(id, &form.dare)?;
            Ok(keys.back())
        })
    })
}

/// An `order`, and the fields that go with it.
#[derive(Deserialize)]
#[serde(transparent)]
struct OrderForm(std::collections::HashMap<String, String>);

impl OrderForm {
    /// `None` for a field that is missing or empty.
    fn optional<T: FromStr>(&self, name: &str) -> PageResult<Option<T>> {
        let given = self
            .0
            .get(name)
            .map(|text| text.trim())
            .filter(|text| !text.is_empty());
        given
            .map(|text| {
                text.parse()
                    .map_err(|_| PageError::refused(t!(room_bad_field, field = name)))
            })
            .transpose()
    }

    fn field<T: FromStr>(&self, name: &str) -> PageResult<T> {
        self.optional(name)?
            .ok_or_else(|| PageError::refused(t!(room_bad_field, field = name)))
    }

    fn order(&self) -> PageResult<Order> {
        let member = || self.field("member").map(MemberId);
        let round = || self.field::<RoundKind>("round");
        Ok(match self.field::<String>("order")?.as_str() {
            "start" => match self.optional("round")? {
                Some(kind) => Order::PlayOneRound(kind),
                None => Order::Start {
                    minutes: self.field("minutes")?,
                },
            },
            "pause" => Order::Pause,
            "resume" => Order::Resume,
            "hurry" => Order::Hurry,
            "skip" => Order::Skip(self.field("number")?),
            "finish" => Order::Finish,
            "lobby" => Order::Lobby,
            "sooner" => Order::BringForward(self.field("index")?, round()?),
            "drop" => Order::LeaveOut(self.field("index")?, round()?),
            "add" => Order::Add(round()?),
            "clock" => Order::SetClock {
                seconds: Some(self.field("seconds")?).filter(|&seconds| seconds > 0),
            },
            "time" => Order::GiveTime {
                to: member()?,
                factor: self.field("factor")?,
            },
            "seven" => Order::SevenPays(self.optional("pays")?),
            "board" => Order::BoardSize(sizes::asked(Some(&self.field::<String>("size")?))?),
            "hand" => Order::HandRemote(self.optional("member")?.map(MemberId)),
            "remove" => Order::Remove(member()?),
            "restore" => Order::BringBack(member()?),
            answer @ ("admit" | "refuse") => Order::AnswerClaim {
                id: self.field("id")?,
                is_granted: answer == "admit",
            },
            "accept" => Order::AcceptDare(self.field("id")?),
            "discard" => Order::DiscardDare(self.field("id")?),
            _ => return Err(PageError::refused(t!(room_bad_field, field = "order"))),
        })
    }
}

async fn order(app: App, keys: RoomKeys, Form(form): Form<OrderForm>) -> PageResult<Redirect> {
    blocking(|| {
        let party = app.room.party()?;
        let onlooker = keys.onlooker(&party)?;
        if onlooker != Onlooker::Host && Some(onlooker) != party.remote.map(Onlooker::Guest) {
            return Err(PageError::forbidden(t!(room_no_remote)));
        }
        drop(party);
        app.room.obey(form.order()?, seating(&app))?;
        app.room.keep_time();
        // The show's own controls keep the host on the show.
        Ok(
            match onlooker == Onlooker::Host && form.0.contains_key("show") {
                true => Redirect::to("/room/show"),
                false => keys.back(),
            },
        )
    })
}
