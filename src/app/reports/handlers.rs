//! The routes where anyone with a room's or an invitation's link can make a report.

use std::collections::HashSet;

use axum::extract::{Path, Query, State};
use axum::response::Redirect;
use axum::routing::get;
use axum::{Extension, Form, Router};
use serde::Deserialize;

use super::page::{self, LONGEST_NOTE};
use super::shown::{self, Shown};
use crate::app::identity::Identity;
use crate::app::invite::Invitation;
use crate::app::night::{self, RoomRequest};
use crate::app::parlor::Parlor;
use crate::html::{Page, PageError, PageResult};
use crate::platform::blocking;
use crate::store::ReportKind;
use crate::token::{InviteToken, OwnerId};
use crate::typed::tidy;
use crate::words::t;

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route(
            "/room/{token}/report",
            get(async |request, Query(query)| {
                blocking(|| ReportContext::room(request)?.show(query))
            })
            .post(async |request, Form(form)| {
                blocking(|| ReportContext::room(request)?.submit(form))
            }),
        )
        .route(
            "/invite/{token}/report",
            get(async |parlor, you, token, Query(query)| {
                blocking(|| ReportContext::invitation(parlor, you, token)?.show(query))
            })
            .post(async |parlor, you, token, Form(form)| {
                blocking(|| ReportContext::invitation(parlor, you, token)?.submit(form))
            }),
        )
}

#[derive(Deserialize)]
struct ReportQuery {
    #[serde(default)]
    sent: bool,
}

#[derive(Deserialize)]
struct ReportForm {
    /// The key of something that was shown.
    what: Option<String>,
    #[serde(default)]
    note: String,
}

/// A room or an invitation, as one reporter sees it.
struct ReportContext {
    parlor: Parlor,
    you: Identity,
    path: String,
    owner: OwnerId,
    shown: Vec<Shown>,
}

impl ReportContext {
    fn room(request: RoomRequest) -> PageResult<Self> {
        request.app.public_site()?;
        request.check_has_joined()?;
        let owner = request.app.owner();
        let shown = shown::in_room(&*request.open.state()?)?;
        Ok(Self {
            parlor: Parlor::clone(&request.app),
            path: night::path(&request.room_token()),
            you: request.you,
            owner,
            shown,
        })
    }

    fn invitation(
        State(parlor): State<Parlor>,
        Extension(you): Extension<Identity>,
        Path(token): Path<InviteToken>,
    ) -> PageResult<Self> {
        parlor.public_site()?;
        let invitation = Invitation::find(&parlor, &token)?;
        Ok(Self {
            parlor,
            you,
            path: invitation.path(),
            owner: invitation.saved.owner,
            shown: shown::at_invitation(&invitation)?,
        })
    }

    /// What can be reported, without duplicates or the reporter's own items.
    fn reportable(&self) -> Vec<&Shown> {
        let mut keys = HashSet::new();
        let others = self.shown.iter().filter(|it| it.whose != self.you.owner);
        others.filter(|it| keys.insert(it.key())).collect()
    }

    fn show(self, query: ReportQuery) -> PageResult<Page> {
        let site = self.parlor.public_site()?;
        if query.sent {
            return Ok(page::thanks(site, &self.path));
        }
        Ok(page::choices(
            site,
            &self.path,
            &self.reportable(),
            self.you.owner != self.owner,
        ))
    }

    fn submit(self, form: ReportForm) -> PageResult<Redirect> {
        self.you.check_cookie()?;
        let store = self.parlor.database.store_of(self.you.owner);
        let note = tidy(&form.note);
        let is_new = if let Some(key) = form.what {
            let thing = self.reportable().into_iter().find(|it| it.key() == key);
            let thing = thing.ok_or_else(|| PageError::refused(t!(report_gone)))?;
            store.report(thing.whose, thing.kind, &thing.subject)?
        } else if (1..=LONGEST_NOTE).contains(&note.chars().count()) {
            store.report(self.owner, ReportKind::Note, &note)?
        } else {
            return Err(PageError::refused(t!(report_bad_note, most = LONGEST_NOTE)));
        };
        if is_new {
            #[cfg(native)]
            tracing::warn!("a guest has made a report; see `parlor visitors list --reported`");
        }
        Ok(Redirect::to(&format!("{}/report?sent=true", self.path)))
    }
}
