//! Opening Parlor to invited friends and the family's devices, and building their links.

use maud::{Markup, html};

use super::network::Network;
use super::parlor::Parlor;
use super::qr;
use crate::html::widgets::icon;
use crate::html::{PageError, PageResult};
use crate::platform::blocking;
use crate::store::{OpenToFriends, Store};
use crate::token::OwnerId;
use crate::words::{Text, t};

impl Parlor {
    fn host_store(&self) -> Store {
        self.database.store_of(OwnerId::HOST)
    }

    /// False in a site that cannot host.
    pub(super) fn can_have_friends(&self) -> bool {
        self.for_friends.is_some()
    }

    pub(super) fn is_open_to_friends(&self) -> bool {
        self.is_public() || self.for_friends.as_ref().is_some_and(Network::is_open)
    }

    /// A public server is always open. At home, only the host may ask for this.
    pub(super) async fn open_to_friends(&self) -> PageResult<()> {
        let missing = || PageError::not_found(t!(app_needs_a_server));
        let network = self.for_friends.as_ref().ok_or_else(missing)?;
        if !self.is_open_to_friends() {
            let refused = |error| {
                PageError::busy(t!(
                    room_port_refused,
                    port = network.port(),
                    reason = Text::plain(error)
                ))
            };
            network.open(self.address.clone()).await.map_err(refused)?;
            // If this is not saved, the host only has to press the button again after a restart.
            let _ = blocking(|| self.host_store().save(&OpenToFriends(true)));
        }
        Ok(())
    }

    pub(super) async fn close_to_friends(&self) -> PageResult<()> {
        if let Some(network) = &self.for_friends {
            network
                .close()
                .await
                .map_err(|error| PageError::internal(Text::plain(error)))?;
        }
        Ok(blocking(|| self.host_store().save(&OpenToFriends(false)))?)
    }

    /// After a restart at home, opens to friends again if the host had done so and someone still
    /// needs it. Returns whether it did.
    pub async fn reopen_to_friends(&self) -> PageResult<bool> {
        let store = self.host_store();
        let is_wanted = || -> PageResult<bool> {
            Ok(matches!(store.load()?, Some(OpenToFriends(true)))
                && (!self.database.family()?.is_empty()
                    || !store.open_invitations(1)?.is_empty()
                    || !store.running_invitations(1)?.is_empty()))
        };
        if self.is_public() || !blocking(is_wanted)? {
            return Ok(false);
        }
        self.open_to_friends().await.map(|()| true)
    }

    /// The link by which another device reaches `path`.
    pub(super) fn link(&self, path: &str) -> String {
        match (self.outside_url(), &self.for_friends) {
            (Some(url), _) => format!("{url}{path}"),
            (None, Some(network)) => {
                let best = || network.addresses().into_iter().next().map(|(_, it)| it);
                let name = self.address.clone().or_else(best);
                let name = name.map_or("127.0.0.1".into(), |name| name.to_string());
                format!("http://{name}:{}{path}", network.port())
            }
            (None, None) => path.into(),
        }
    }
}

/// A card with a link to scan or copy, `words` about it, and any controls `below`.
pub fn link_card(link: &str, words: Markup, below: Markup) -> Markup {
    html! {
        section.paper.link-card data-into-view {
            (qr::picture(link))
            div.stack {
                (words)
                (link_field(link))
                (below)
            }
        }
    }
}

pub fn link_field(link: &str) -> Markup {
    html! {
        div.link {
            input #link readonly value=(link) aria-label=(t!(app_link)) data-fresh=(link) dir="ltr";
            button.button type="button" data-copy="link" { (icon("copy")) (t!(app_copy_link)) }
        }
    }
}
