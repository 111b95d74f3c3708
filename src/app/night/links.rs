//! The addresses that a room's screens show or post to.

use crate::app::state::App;
use crate::night::{Address, Room};
use crate::token::RoomToken;

pub struct RoomLinks {
    /// `/room/TOKEN`, under which its forms post.
    pub base: String,
    /// The whole link for the QR code.
    pub link: String,
    /// Where the short code is typed, like `192.168.1.5:7447`.
    pub bare: String,
    /// The whole link for a screen that can only watch.
    pub watch: String,
    /// This machine's address in those links, or `None` when it is not on a network.
    pub address: Option<Address>,
}

pub fn path(token: &RoomToken) -> String {
    format!("/room/{token}")
}

pub fn own_addresses(app: &App) -> Vec<(String, Address)> {
    app.network()
        .map_or_else(|_| Vec::new(), |network| network.addresses())
}

impl RoomLinks {
    pub fn of(app: &App, room: &Room) -> Self {
        let best = || {
            own_addresses(app)
                .into_iter()
                .next()
                .map(|(_, address)| address)
        };
        let address = room.address.clone().or_else(best);
        let (origin, bare) = match (app.site(), app.outside_url()) {
            (Some(site), _) => (site.link_start.clone(), site.code_page.clone()),
            (None, Some(url)) => (
                url.into(),
                format!("{}/join", url.rsplit('/').next().unwrap_or(url)),
            ),
            (None, None) => {
                let name = address
                    .as_ref()
                    .map_or("127.0.0.1".into(), Address::to_string);
                let bare = format!("{name}:{}", room.port);
                (format!("http://{bare}"), bare)
            }
        };
        let base = path(&room.token);
        Self {
            link: format!("{origin}{base}"),
            watch: format!("{origin}/watch/{}", room.watch_token),
            bare,
            base,
            address,
        }
    }
}

/// The URL of one of a room's forms. Phones use this instead of [`RoomLinks`], which takes several
/// system calls to find this machine's addresses.
pub fn action(token: &RoomToken, route: &str) -> String {
    format!("{}/{route}", path(token))
}
