//! The links that the site's scripts should answer.

use serde::Serialize;

use super::code;
use crate::app::parlor::Parlor;
use crate::app::{invite, night};
use crate::html::PageResult;
use crate::night::RoomError;
use crate::token::OwnerId;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SharedLink {
    /// The host's page that it belongs to.
    pub page: String,
    pub path: String,
    /// Whether closing the tab would interrupt people's game.
    pub is_unfinished: bool,
}

impl Parlor {
    /// The links that lead to `page`, which is `/room` or an invitation. There are none once that
    /// has ended.
    pub fn links_of(&self, page: &str) -> PageResult<Vec<SharedLink>> {
        let app = self.app_of(OwnerId::HOST);
        let link = |path, is_unfinished| SharedLink {
            page: page.into(),
            path,
            is_unfinished,
        };
        if let Some(token) = page.strip_prefix("/invite/") {
            let Some(saved) = self.database.invitation(&token.into())? else {
                return Ok(Vec::new());
            };
            let table = invite::Invitation::read(self, saved)?.table()?;
            let is_over = table.is_some_and(|live| live.read(|table| table.status().is_over()));
            return Ok(vec![link(page.into(), !is_over)]);
        }
        let open = app.room();
        let room = match open.room() {
            Err(RoomError::Over) => return Ok(Vec::new()),
            room => room?,
        };
        let paths = [
            night::path(&room.token),
            format!("/watch/{}", room.watch_token),
            code::path(&room.code),
        ];
        Ok(paths.map(|path| link(path, true)).into())
    }
}
