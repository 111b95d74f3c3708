//! The show on a screen of its own: the host's, or one that has the link that can only watch.

use std::pin::Pin;

use axum::Router;
use axum::extract::Path;
use axum::routing::get;
use tokio::sync::watch;

use super::entry::seating;
use super::feed::SHOW_PACE;
use super::{invitation, page, screens};
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::html::{Feed, Live, Page, PageError, PageResult};
use crate::platform::{blocking, sleep};
use crate::table::TableWatcher;
use crate::token::{RoomToken, WatchToken};
use crate::words::t;

pub fn host_routes() -> Router<Parlor> {
    Router::new()
        .route(
            "/room/show",
            get(async |app: App| blocking(|| draw(&app, None))),
        )
        .route("/room/show/live", get(async |app: App| follow(app, None)))
}

pub fn routes() -> Router<Parlor> {
    let token = |Path(token): Path<String>| WatchToken::from(token.to_ascii_lowercase().as_str());
    Router::new()
        .route(
            "/watch/{token}",
            get(async move |app: App, path| blocking(|| draw(&app, Some(&token(path))))),
        )
        .route(
            "/watch/{token}/live",
            get(async move |app: App, path| follow(app, Some(token(path)))),
        )
}

/// The host needs no token, and gets the remote.
fn draw(app: &App, token: Option<&WatchToken>) -> PageResult<Page> {
    let state = app.room.state()?;
    if token.is_some_and(|token| *token != state.party.watch_token) {
        return Err(PageError::not_found(t!(room_wrong_link)));
    }
    let (view, links, revision) = (
        state.show_view(),
        invitation::links(app, &state.party),
        app.room.revision(),
    );
    let remote = token.is_none().then(|| state.party.remote_view());
    let picked = seating(app).current(&state.party).map(|live| {
        live.read(|table| {
            let page = page::watched_game(&state.party, table, &links);
            (page, table.progress().entries())
        })
    });
    drop(state);
    let show = || (screens::show(&view, &links, remote.as_ref()), 0);
    let (page, entries) = picked.unwrap_or_else(show);
    let feed = token.map_or("/room/show/live".into(), |token| {
        format!("/watch/{token}/live")
    });
    let page = page.live(feed, [revision, entries]);
    Ok(if token.is_some() {
        page.for_guest()
    } else {
        page
    })
}

fn follow(app: App, token: Option<WatchToken>) -> PageResult<Live> {
    let (news, evening) = (
        app.room.watch(),
        blocking(|| -> PageResult<_> {
            let party = app.room.party()?;
            match token
                .as_ref()
                .is_none_or(|token| *token == party.watch_token)
            {
                true => Ok(party.token.clone()),
                false => Err(PageError::not_found(t!(room_wrong_link))),
            }
        })?,
    );
    if app.is_open() {
        app.room.keep_time();
    }
    Ok(Live::new(ShowFeed {
        app,
        token,
        evening,
        news,
        picked: None,
        drawn_at: 0,
        is_over: false,
    }))
}

struct ShowFeed {
    app: App,
    token: Option<WatchToken>,
    evening: RoomToken,
    news: watch::Receiver<usize>,
    picked: Option<TableWatcher>,
    drawn_at: usize,
    is_over: bool,
}

impl Feed for ShowFeed {
    fn current(&mut self) -> Option<String> {
        self.drawn_at = *self.news.borrow_and_update();
        // Watching begins before drawing, so that no change can fall between the two.
        let party = self.app.room.party().ok();
        let picked = party.and_then(|party| seating(&self.app).current(&party));
        self.picked = picked.map(|live| live.watch());
        let page = draw(&self.app, self.token.as_ref());
        self.is_over = page.is_err();
        let page = page.unwrap_or_else(|_| page::last_page(&self.app, &self.evening, &[]));
        Some(page.main().into_string())
    }

    fn tag(&self) -> Option<u64> {
        self.picked.is_none().then_some(self.drawn_at as u64)
    }

    fn changed(&mut self) -> Pin<Box<dyn Future<Output = ()> + Send + '_>> {
        Box::pin(async {
            sleep(SHOW_PACE).await;
            match &mut self.picked {
                Some(table) => tokio::select! {
                    _ = self.news.changed() => {}
                    () = table.changed() => {}
                },
                None => drop(self.news.changed().await),
            }
        })
    }

    fn catch_up(&mut self) -> bool {
        !self.is_over
    }
}
