//! Chooses the page for each screen in a room, and keeps it up to date.

use std::time::Duration;

use axum::Router;
use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use maud::{Markup, html};
use serde::Deserialize;

use super::guest_places::GuestPlaces;
use super::links::{RoomLinks, path};
use super::role::{Role, RoomRequest, check_open, wrong_link};
use super::{
    big_screen, card, join_pages, lobby, phone, podium, reactions, remote, single_game,
    single_game_setup,
};
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::app::setup::game_named;
use crate::app::state::App;
use crate::app::{coming_back, previews, privacy, site};
use crate::games::Game;
use crate::html::widgets::picture;
use crate::html::{Live, Page, PageResult, Sources};
use crate::night::{OpenRoom, PastNight, Presence, RoomError};
use crate::platform::spawn_blocking;
use crate::token::{RoomToken, WatchToken};
use crate::words::{Text, t};

/// The big screen can hold sixty boards, and is drawn no more often than this.
const BIG_SCREEN_PACE: Duration = Duration::from_millis(100);

pub fn host_routes() -> Router<Parlor> {
    let screen = |app: App| Screen::big_screen(app, None);
    Router::new()
        .route(
            "/room/screen",
            get(async move |app| spawn_blocking(move || screen(app)?.show()).await),
        )
        .route(
            "/room/screen/live",
            get(async move |app| spawn_blocking(move || screen(app)?.follow()).await),
        )
}

pub fn routes() -> Router<Parlor> {
    let watching =
        |request: RoomRequest| Screen::big_screen(request.app, Some(request.token.as_str().into()));
    Router::new()
        .route(
            "/room/{token}",
            get(async |request| spawn_blocking(move || Screen::of(request, None)?.show()).await),
        )
        .route("/room/{token}/live", get(follow))
        .route(
            "/watch/{token}",
            get(async move |request| spawn_blocking(move || watching(request)?.show()).await),
        )
        .route(
            "/watch/{token}/live",
            get(async move |request| spawn_blocking(move || watching(request)?.follow()).await),
        )
}

#[derive(Deserialize)]
struct FollowQuery {
    /// The game whose settings page the host has open.
    settings: Option<String>,
}

async fn follow(request: RoomRequest, Query(query): Query<FollowQuery>) -> PageResult<Live> {
    let settings = query.settings.as_deref().map(game_named).transpose()?;
    spawn_blocking(move || Screen::of(request, settings)?.follow()).await
}

/// One screen's connection to one room.
struct Screen {
    /// The room owner's app.
    app: App,
    open: OpenRoom,
    token: RoomToken,
    kind: ScreenKind,
}

enum ScreenKind {
    /// Anyone who has the room's link. Their role may change while the page is open.
    Own(Identity),
    /// The host, choosing who plays a single game.
    Settings(&'static dyn Game),
    /// The host's big screen has the remote. One opened with the view-only link does not.
    Big(Option<WatchToken>),
}

impl Screen {
    fn of(request: RoomRequest, settings: Option<&'static dyn Game>) -> PageResult<Self> {
        let token = request.room_token();
        let role = match request.role() {
            // A phone that slept through the end still gets the result.
            Err(_) if PastNight::find(&request.app.store, &token.night())?.is_some() => {
                Role::Newcomer
            }
            role => role.map_err(|error| site::explain_missing(&request.app, error))?,
        };
        let settings = settings.filter(|_| role == Role::Host);
        Ok(Self {
            app: request.app,
            open: request.open,
            token,
            kind: settings.map_or(ScreenKind::Own(request.you), ScreenKind::Settings),
        })
    }

    fn big_screen(app: App, watch_token: Option<WatchToken>) -> PageResult<Self> {
        let open = app.room();
        let room = open.room();
        let room = room.map_err(|error| site::explain_missing(&app, error.into()))?;
        if watch_token
            .as_ref()
            .is_some_and(|token| *token != room.watch_token)
        {
            return Err(wrong_link());
        }
        let token = room.token.clone();
        drop(room);
        Ok(Self {
            app,
            open,
            token,
            kind: ScreenKind::Big(watch_token),
        })
    }

    fn show(self) -> PageResult<Response> {
        let page = self.draw(None, &mut Sources::default())?;
        let status = if page.is_last() {
            StatusCode::NOT_FOUND
        } else {
            StatusCode::OK
        };
        Ok((status, page.shared_as(previews::of_room(&self.app))).into_response())
    }

    fn follow(self) -> PageResult<Live> {
        let guest = match (&self.kind, self.open.room()) {
            (ScreenKind::Own(you), Ok(room)) if room.token == self.token => {
                room.guests.on_device(you.owner).map(|guest| guest.id)
            }
            _ => None,
        };
        let presence = guest.map(|id| self.open.arrive(id)).transpose()?;
        if self.app.is_open() {
            self.open.start_timers();
        }
        Ok(Live::page(move |sources| {
            self.draw(presence.as_ref(), sources).ok()
        }))
    }

    /// Whoever has the remote also sees the devices that ask to come back.
    fn draw(&self, presence: Option<&Presence>, sources: &mut Sources) -> PageResult<Page> {
        let page = self.draw_room(presence, sources)?;
        let you = match &self.kind {
            _ if page.is_last() => return Ok(page),
            ScreenKind::Big(Some(_)) => return Ok(page),
            ScreenKind::Own(you) => you.owner,
            ScreenKind::Settings(_) | ScreenKind::Big(None) => self.app.owner(),
        };
        let places = GuestPlaces::new(self.app.clone(), self.token.clone());
        let mut requests = || {
            if !places.has_remote(you)? {
                return Ok(Markup::default());
            }
            let by_code = site::requests_by_code(&self.app, you, sources)?;
            coming_back::requests_for(&self.app, &places, self.token.as_str(), you, sources)
                .map(|coming_back| html! { (coming_back) (by_code) })
        };
        match requests() {
            Ok(requests) => Ok(page.followed_by(requests)),
            // The game night has ended since the page was drawn.
            Err(_) if matches!(self.open.room(), Err(RoomError::Over)) => self.last_page(),
            Err(error) => Err(error),
        }
    }

    /// Releases the room's lock before drawing anything that needs only a view.
    fn draw_room(&self, presence: Option<&Presence>, sources: &mut Sources) -> PageResult<Page> {
        let Self { app, open, .. } = self;
        sources.signal(presence.map_or_else(|| open.watch(), |presence| presence.news.clone()));
        let state = match open.state() {
            Ok(state) if state.room.token == self.token => state,
            Ok(_) | Err(RoomError::Over) => return self.last_page(),
            Err(error) => return Err(error.into()),
        };
        let room = &state.room;
        let revision = open.revision();
        let (role, feed) = match &self.kind {
            ScreenKind::Settings(game) => return single_game_setup::page(app, &state, *game),
            ScreenKind::Big(None) => (Role::Host, "/room/screen/live".into()),
            ScreenKind::Big(Some(token)) => (Role::Newcomer, format!("/watch/{token}/live")),
            ScreenKind::Own(you) => {
                check_open(app, you)?;
                let role = Role::within(room, app, you);
                // Use a different URL, so that the script reconnects once a newcomer has joined.
                let query = if role == Role::Newcomer {
                    "?outside"
                } else {
                    ""
                };
                (role, format!("{}/live{query}", path(&room.token)))
            }
        };
        let was_removed = |presence: &Presence| {
            room.guests
                .gone
                .iter()
                .any(|it| it.id == presence.guest && !it.left_by_choice)
        };
        if presence.is_some_and(was_removed) {
            return Ok(self.goodbye_page(t!(room_you_were_removed), Markup::default()));
        }

        let is_big = matches!(self.kind, ScreenKind::Big(_));
        let mut entries = 0;
        let page = match (role, room.single_table(&state.context)) {
            (Role::Newcomer, _) if matches!(self.kind, ScreenKind::Own(_)) => {
                let is_local = matches!(&self.kind, ScreenKind::Own(you) if you.is_local);
                join_pages::page(room, is_local && !app.is_public())
                    .followed_by(privacy::footer(app))
            }
            (_, Some(live)) => {
                sources.table(&live);
                let page = live.read(|table| {
                    entries = table.progress().entries();
                    single_game::page(app, open, &state, role, is_big, table)
                });
                if is_big || role == Role::Host {
                    page.followed_by(reactions::floating(open, room, sources))
                } else {
                    page
                }
            }
            (Role::Guest(id), None) => {
                let view = state.phone_view(id)?;
                let extras = phone::Extras::of(app, open, &state, &view);
                drop(state);
                phone::page(&view, &self.token, extras)
            }
            (Role::Host, None) if room.is_in_lobby() && !is_big => lobby::page(app, open, &state),
            (_, None) if !app.is_open() => lobby::closed_page(),
            (_, None) => {
                sources.pace(BIG_SCREEN_PACE);
                let links = RoomLinks::of(app, room);
                let controls =
                    (role == Role::Host).then(|| remote::Controls::of(app, &state, role, true));
                let view = state.screen_view();
                let floating = reactions::floating(open, room, sources);
                drop(state);
                big_screen::page(&view, &links, controls).followed_by(floating)
            }
        };
        let page = page.live(feed, [revision, entries]);
        Ok(if role == Role::Host {
            page
        } else {
            page.for_guest()
        })
    }

    /// The page for a game night that has ended.
    fn last_page(&self) -> PageResult<Page> {
        let night = PastNight::find(&self.app.store, &self.token.night())?;
        let result = night.map(|night| {
            let you = match &self.kind {
                ScreenKind::Own(you) => night.guest_on(you.owner, &self.token),
                _ => None,
            };
            let own = you.and_then(|id| Some(card::card_with_buttons(night.podium_with(id)?, id)));
            let save_now = own.as_ref().map(|_| site::warning_in_site(&self.app, t!(site_save_card)));
            html! { (save_now.unwrap_or_default()) (own.unwrap_or_default()) (podium::podium(&night.podium, you)) }
        });
        Ok(self.goodbye_page(t!(room_thank_you), result.unwrap_or_default()))
    }

    /// The page's feed URL is empty, which tells the script to disconnect.
    fn goodbye_page(&self, words: Text, result: Markup) -> Page {
        let content = html! {
            section.box.narrow #farewell {
                div.felt { (picture("html/art/party")) }
                div.box-label.stack { h1 #say { (words) } (result) }
            }
        };
        let page = Page::new(t!(room_title), content);
        page.live(String::new(), [self.open.revision(), 0])
            .for_guest()
    }
}
