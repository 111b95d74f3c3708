//! An invitation's addresses. Fetching one changes nothing, so a preview of the link takes no seat.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use axum::{Extension, Form, Router};
use parlor_rules::{Refusal, Seat};
use serde::Deserialize;

use super::changes::{self, with_lock};
use super::feed::follow;
use super::invitation::{Invitation, path};
use super::page;
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::app::{coming_back, previews};
use crate::games::Game;
use crate::html::reactions::ReactionForm;
use crate::html::{Live, NameForm, PageError, PageResult, SettingsForm, Sources};
use crate::platform::{blocking, spawn_blocking};
use crate::record::Name;
use crate::store::LastName;
use crate::table::{Holder, LiveTable, TableError};
use crate::token::{GameId, InviteToken};
use crate::words::t;

pub fn routes() -> Router<Parlor> {
    coming_back::routes::<Invitation>()
        .route("/invite/{token}", get(show))
        .route("/invite/{token}/live", get(watch))
        .route("/invite/{token}/sit", post(sit))
        .route("/invite/{token}/start", post(start))
        .route("/invite/{token}/withdraw", post(withdraw))
        .route("/invite/{token}/timer", post(choose_timer))
        .route("/invite/{token}/react", post(react))
        .route("/invite/{token}/hints", post(agree_to_hints))
        .route("/invite/{token}/{id}/go-on", post(go_on))
}

pub async fn create(app: App, game: &'static dyn Game, form: SettingsForm) -> PageResult<Redirect> {
    if !app.can_have_friends() {
        return Err(PageError::not_found(t!(app_needs_a_server)));
    }
    let token = blocking(|| changes::create(&app, game, &form))?;
    blocking(|| form.remember(&app.store, game));
    if app.is_host() {
        app.open_to_friends().await?;
    }
    Ok(Redirect::to(&path(&token)))
}

/// The cookie comes before the seat, so that asking again after a lost answer finds the same one.
async fn show(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<InviteToken>,
) -> PageResult<impl IntoResponse> {
    spawn_blocking(move || {
        let invitation = Invitation::find(&parlor, &token)?;
        let live = invitation.table()?;
        live.as_ref().map(LiveTable::catch_up).transpose()?;
        let _ = parlor.database.store_of(you.owner).note_visit();
        page::draw(
            &invitation,
            live.as_deref(),
            you.owner,
            &mut Sources::default(),
        )
        .map(|page| page.shared_as(previews::of_invitation(&parlor, invitation.game)))
    })
    .await
}

async fn watch(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<InviteToken>,
) -> PageResult<Live> {
    spawn_blocking(move || {
        Invitation::find(&parlor, &token)?;
        Ok(follow(parlor, token, you))
    })
    .await
}

fn change(
    parlor: &Parlor,
    token: &InviteToken,
    change: impl FnOnce(Invitation) -> PageResult<()>,
) -> PageResult<Redirect> {
    blocking(|| with_lock(parlor, token, change))?;
    Ok(Redirect::to(&path(token)))
}

async fn sit(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<InviteToken>,
    Form(form): Form<NameForm>,
) -> PageResult<impl IntoResponse> {
    you.check_cookie()?;
    let name: Name = form.name.parse()?;
    let back = change(&parlor, &token, |it| it.sit(you.owner, name.clone()))?;
    let _ = blocking(|| parlor.database.store_of(you.owner).save(&LastName(name)));
    Ok(back)
}

async fn start(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<InviteToken>,
) -> PageResult<Redirect> {
    change(&parlor, &token, |it| it.start_early(you.owner))
}

async fn withdraw(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<InviteToken>,
) -> PageResult<Redirect> {
    change(&parlor, &token, |it| it.withdraw(you.owner)).map(|_| Redirect::to("/"))
}

#[derive(Deserialize)]
struct TimerForm {
    timer: String,
}

async fn choose_timer(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<InviteToken>,
    Form(form): Form<TimerForm>,
) -> PageResult<Redirect> {
    change(&parlor, &token, |it| {
        it.choose_timer(you.owner, &form.timer)
    })
}

async fn react(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<InviteToken>,
    Form(form): Form<ReactionForm>,
) -> PageResult<StatusCode> {
    blocking(|| {
        let invitation = Invitation::find(&parlor, &token)?;
        let live = invitation.table()?.ok_or(TableError::NotYourSeat)?;
        if live.read(|table| invitation.access(you.owner, table).seats.is_empty()) {
            return Err(TableError::NotYourSeat.into());
        }
        Ok(form.send(Holder::Device(you.owner), &live.reactions))
    })
}

#[derive(Deserialize)]
struct HintsForm {
    agree: bool,
}

async fn agree_to_hints(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(token): Path<InviteToken>,
    Form(form): Form<HintsForm>,
) -> PageResult<Redirect> {
    change(&parlor, &token, |it| {
        it.agree_to_hints(you.owner, form.agree)
    })
}

#[derive(Deserialize)]
struct AbsentForm {
    seat: usize,
}

async fn go_on(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path((token, id)): Path<(InviteToken, GameId)>,
    Form(form): Form<AbsentForm>,
) -> PageResult<Redirect> {
    let seat = Seat::numbered(form.seat).ok_or(Refusal::NoSuchSeat)?;
    change(&parlor, &token, |it| it.go_on_without(you.owner, seat, &id))
}
