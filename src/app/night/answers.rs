//! What a guest's phone posts during a game night.

use axum::response::Redirect;
use axum::routing::post;
use axum::{Form, Router};
use serde::Deserialize;

use super::role::RoomRequest;
use crate::app::parlor::Parlor;
use crate::html::PageResult;
use crate::platform::{blocking, spawn_blocking};

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route("/room/{token}/answer", post(answer))
        .route("/room/{token}/dare", post(send_dare))
}

#[derive(Deserialize)]
struct AnswerForm {
    /// The key of the question that was on the screen.
    ask: String,
    action: Option<String>,
    /// The typed text. It is ignored if the guest pressed a button with an `action`.
    words: Option<String>,
    /// An answer made of two choices, such as a bet and a call, arrives as `start` and `end`.
    #[serde(default)]
    start: String,
    #[serde(default)]
    end: String,
}

async fn answer(request: RoomRequest, Form(form): Form<AnswerForm>) -> PageResult<Redirect> {
    spawn_blocking(move || {
        let id = request.guest()?;
        match (form.action, form.words) {
            (None, Some(words)) => request.open.write(id, &form.ask, &words)?,
            (action, _) => {
                let reply = action.unwrap_or_else(|| format!("{} {}", form.start, form.end));
                request.open.answer(id, &form.ask, reply.parse()?)?;
            }
        }
        request.open.start_timers();
        Ok(request.back())
    })
    .await
}

#[derive(Deserialize)]
struct DareForm {
    dare: String,
}

async fn send_dare(request: RoomRequest, Form(form): Form<DareForm>) -> PageResult<Redirect> {
    blocking(|| {
        let id = request.guest()?;
        request
            .open
            .change(|room, _| room.dares.send_in(id, &form.dare))?;
        Ok(request.back())
    })
}
