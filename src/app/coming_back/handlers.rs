//! The routes where a device asks for a place, waits, and is allowed or refused.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Form, Router};
use serde::Deserialize;

use super::holder::PlaceHolder;
use super::pages::{self, path};
use super::requests::{Request, Status, Wanted};
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::html::{Live, Page, PageError, PageResult};
use crate::platform::blocking;
use crate::words::t;

pub fn routes<H: PlaceHolder>() -> Router<Parlor> {
    let base = path::<H>("{token}");
    Router::new()
        .route(&base, get(choose::<H>).post(ask::<H>))
        .route(&format!("{base}/wait"), get(wait::<H>))
        .route(&format!("{base}/live"), get(watch::<H>))
        .route(&format!("{base}/answer"), post(answer::<H>))
}

fn own_request(parlor: &Parlor, token: &str, you: &Identity) -> Option<Request> {
    let (requests, _) = parlor.requests.watch(token);
    requests
        .into_iter()
        .find(|it| it.asker.device == you.device)
}

async fn choose<H: PlaceHolder>(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<String>,
) -> PageResult<Page> {
    blocking(|| pages::choosing(&H::find(&parlor, &token)?, &token, &you, None))
}

#[derive(Deserialize)]
struct AskForm {
    place: Option<String>,
    #[serde(default)]
    name: String,
}

async fn ask<H: PlaceHolder>(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<String>,
    Form(form): Form<AskForm>,
) -> PageResult<Redirect> {
    blocking(|| {
        let holder = H::find(&parlor, &token)?;
        you.check_cookie()?;
        let wanted = match form.place {
            Some(key) => Wanted::Place(key),
            None => Wanted::New(form.name.parse()?),
        };
        send_request(&parlor, &holder, &token, you, wanted)
    })
}

/// Sends the request to whoever can approve it, and redirects to the waiting page.
pub fn send_request<H: PlaceHolder>(
    parlor: &Parlor,
    holder: &H,
    token: &str,
    you: Identity,
    wanted: Wanted,
) -> PageResult<Redirect> {
    if wanted.question(holder, &you)?.is_none() {
        return Err(PageError::refused(t!(back_no_such_place)));
    }
    parlor.requests.ask(token, you, wanted);
    Ok(Redirect::to(&format!("{}/wait", path::<H>(token))))
}

async fn wait<H: PlaceHolder>(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<String>,
) -> PageResult<Response> {
    blocking(|| {
        let holder = H::find(&parlor, &token)?;
        let page = asker_page(&parlor, &holder, &token, &you)?;
        Ok(page
            .ok_or_else(|| Redirect::to(&holder.page()))
            .into_response())
    })
}

/// `None` once the request is allowed.
fn asker_page<H: PlaceHolder>(
    parlor: &Parlor,
    holder: &H,
    token: &str,
    you: &Identity,
) -> PageResult<Option<Page>> {
    let outcome = match own_request(parlor, token, you) {
        Some(request) if request.status == Status::Allowed => return Ok(None),
        Some(request) if request.status == Status::Refused => t!(back_refused),
        Some(request) if request.wanted.question(holder, you)?.is_none() => t!(back_no_such_place),
        Some(request) => return Ok(Some(pages::waiting(holder, token, &request))),
        None => t!(back_unanswered),
    };
    pages::choosing(holder, token, you, Some(outcome)).map(Some)
}

/// When this feed ends, the page's script fetches the page again and is redirected.
async fn watch<H: PlaceHolder>(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<String>,
) -> PageResult<Live> {
    blocking(|| H::find(&parlor, &token))?;
    Ok(Live::page(move |sources| {
        sources.signal(parlor.requests.watch(&token).1);
        let holder = H::find(&parlor, &token).ok()?;
        asker_page(&parlor, &holder, &token, &you).ok()?
    }))
}

#[derive(Deserialize)]
struct AnswerForm {
    request: String,
    allow: bool,
}

async fn answer<H: PlaceHolder>(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<String>,
    Form(form): Form<AnswerForm>,
) -> PageResult<StatusCode> {
    blocking(|| {
        let holder = H::find(&parlor, &token)?;
        let (requests, _) = parlor.requests.watch(&token);
        let is_open = |it: &Request| it.id == form.request && it.status == Status::Waiting;
        let gone = || PageError::new(StatusCode::CONFLICT, t!(back_request_gone));
        let request = requests.into_iter().find(is_open).ok_or_else(gone)?;
        if !holder.may_agree(you.owner, &request.wanted)? {
            return Err(PageError::forbidden(t!(back_not_yours_to_answer)));
        }
        let mut status = Status::Refused;
        if form.allow {
            request
                .wanted
                .question(&holder, &request.asker)?
                .ok_or_else(gone)?;
            holder.hand_over(&request.wanted, &request.asker)?;
            status = Status::Allowed;
        }
        parlor.requests.set_status(&token, &request.id, status);
        Ok(StatusCode::NO_CONTENT)
    })
}
