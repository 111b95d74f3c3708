//! Keeping one screen's view of an invitation up to date, from one game into its rematch.

use std::future::pending;
use std::pin::Pin;
use std::sync::Arc;

use tokio::sync::watch;

use super::invitation::Invitation;
use super::page;
use crate::app::parlor::Parlor;
use crate::app::signals::InvitationSignal;
use crate::html::Feed;
use crate::table::TableWatcher;
use crate::token::{InviteToken, OwnerId};

pub struct InvitationFeed {
    parlor: Parlor,
    token: InviteToken,
    viewer: OwnerId,
    signal: Arc<InvitationSignal>,
    changes: watch::Receiver<()>,
    table: Option<TableWatcher>,
    /// The terms as this screen last saw them.
    shown: Option<String>,
}

impl InvitationFeed {
    pub fn new(parlor: Parlor, token: InviteToken, viewer: OwnerId) -> Self {
        let signal = parlor.invitations.of(&token);
        let changes = signal.changed.subscribe();
        Self {
            parlor,
            token,
            viewer,
            signal,
            changes,
            table: None,
            shown: None,
        }
    }

    fn is_welcome(&self) -> bool {
        self.viewer == OwnerId::HOST || self.parlor.has_visitors()
    }
}

impl Feed for InvitationFeed {
    fn current(&mut self) -> Option<String> {
        self.is_welcome().then_some(())?;
        let Some(saved) = self.parlor.database.invitation(&self.token).ok()? else {
            // The first to find it gone says so, and the next look closes the feed.
            return self.shown.take().map(|_| page::gone().main().into_string());
        };
        let invitation = Invitation::read(&self.parlor, saved)?;
        let live = invitation.table().ok()?;
        // Watching begins before drawing, so that no change can fall between the two.
        self.table = live.as_ref().map(|live| live.watch());
        let page = page::draw(&invitation, live.as_deref(), self.viewer);
        self.shown = Some(invitation.saved.terms);
        Some(page.main().into_string())
    }

    fn changed(&mut self) -> Pin<Box<dyn Future<Output = ()> + Send + '_>> {
        Box::pin(async {
            let table = async {
                match &mut self.table {
                    Some(table) => table.changed().await,
                    None => pending().await,
                }
            };
            tokio::select! {
                _ = self.changes.changed() => {}
                () = table => {}
            }
        })
    }

    fn catch_up(&mut self) -> bool {
        let Ok(invitation) = Invitation::find(&self.parlor, &self.token) else {
            return false;
        };
        // Another server on this folder may have changed it.
        if self
            .shown
            .as_ref()
            .is_some_and(|shown| *shown != invitation.saved.terms)
        {
            self.signal.changed.send_replace(());
        }
        let is_current = invitation
            .table()
            .is_ok_and(|live| live.is_none_or(|it| it.catch_up().is_ok()));
        is_current && self.is_welcome()
    }
}
