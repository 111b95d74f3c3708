//! Reactions, from any guest's phone to the big screen. They never change the room, so nothing is
//! saved and no phone is drawn again.

use axum::http::StatusCode;
use axum::routing::post;
use axum::{Form, Router};
use maud::Markup;

use super::role::RoomRequest;
use crate::app::parlor::Parlor;
use crate::html::reactions::ReactionForm;
use crate::html::{PageError, PageResult, Sources, reactions};
use crate::night::{OpenRoom, Room};
use crate::platform::blocking;
use crate::table::Holder;
use crate::words::t;

pub fn routes() -> Router<Parlor> {
    Router::new().route("/room/{token}/react", post(react))
}

async fn react(request: RoomRequest, Form(form): Form<ReactionForm>) -> PageResult<StatusCode> {
    blocking(|| {
        let from = Holder::Guest(request.guest()?);
        if request.open.room()?.bars_reactions {
            return Err(PageError::forbidden(t!(reactions_are_off)));
        }
        Ok(form.send(from, request.open.reactions()))
    })
}

/// The reactions floating over a big screen. The screen is redrawn for each new one.
pub fn floating(open: &OpenRoom, room: &Room, sources: &mut Sources) -> Markup {
    sources.signal(open.reactions().watch());
    reactions::floating(&open.reactions().recent(), |sent| {
        let guest = match sent.from {
            Holder::Guest(id) => room.guests.guest(id).ok(),
            _ => None,
        };
        guest.map(|it| it.name.text().markup()).unwrap_or_default()
    })
}
