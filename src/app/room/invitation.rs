//! The link that lets a guest in, its code, and what to try when a phone cannot follow it.

use maud::{Markup, html};

use super::entry;
use super::screens::RoomLinks;
use crate::app::qr;
use crate::app::state::App;
use crate::html::widgets::{dialog, icon};
use crate::room::{Address, Party};
use crate::words::t;

pub struct RoomLink {
    pub link: String,
    /// `None` when this machine is on no network.
    pub address: Option<Address>,
}

impl RoomLink {
    pub fn new(app: &App, party: &Party) -> Self {
        Self {
            link: links(app, party).join,
            address: address(app, party),
        }
    }
}

fn address(app: &App, party: &Party) -> Option<Address> {
    let best = || {
        own_addresses(app)
            .into_iter()
            .next()
            .map(|(_, address)| address)
    };
    party.address.clone().or_else(best)
}

pub fn links(app: &App, party: &Party) -> RoomLinks {
    let (origin, bare) = match &app.public {
        Some(site) => (site.url.clone(), format!("{}/join", site.name())),
        None => {
            let name = address(app, party).map_or("127.0.0.1".into(), |it| it.to_string());
            let bare = format!("{name}:{}", party.port);
            (format!("http://{bare}"), bare)
        }
    };
    let base = entry::path(&party.token);
    RoomLinks {
        join: format!("{origin}{base}"),
        watch: format!("{origin}/watch/{}", party.watch_token),
        bare,
        base,
    }
}

fn own_addresses(app: &App) -> Vec<(String, Address)> {
    app.network()
        .map(|network| network.addresses())
        .unwrap_or_default()
}

pub fn draw(app: &App, party: &Party, large: bool) -> Markup {
    let RoomLink { link, address } = RoomLink::new(app, party);
    let is_at_home = !app.is_public();
    html! {
        section.paper.invitation.large[large] #invitation aria-labelledby="scan" {
            @if app.is_open() {
                (qr::picture(&link))
                div {
                    h2 #scan { (t!(room_scan)) }
                    @if large { p { @if is_at_home { (t!(room_scan_how)) } @else { (t!(room_scan_how_public)) } } }
                    p { (t!(room_or_type, address = links(app, party).bare)) " " b #short-code translate="no" { (party.code) } }
                    @if is_at_home && address.is_none() { p.warning { (t!(room_no_network)) } }
                    div.link {
                        input #link readonly value=(link) aria-label=(t!(room_link)) data-fresh=(link);
                        button.button type="button" data-copy="link" { (icon("copy")) span.unseen[!large] { (t!(room_copy_link)) } }
                    }
                    @if is_at_home { button.button.quiet type="button" data-open="trouble" { (icon("phone")) (t!(room_trouble)) } }
                }
                @if is_at_home { (dialog("trouble", t!(room_trouble_title), trouble(app, address))) }
            } @else {
                form method="post" action="/room/open" {
                    h2 #scan { (t!(room_closed)) }
                    p { (t!(room_closed_why)) }
                    button.button.primary { (t!(room_open)) }
                }
            }
        }
    }
}

fn trouble(app: &App, in_use: Option<Address>) -> Markup {
    let checks = [
        t!(room_check_wifi),
        t!(room_check_isolation),
        t!(room_check_firewall),
        t!(room_check_address),
    ];
    html! {
        ul.checklist { @for check in checks { li { (check) } } }
        form.actions method="post" action="/room/address" {
            @for (name, address) in own_addresses(app) { button.button name="address" value=(address) { (address) " " small { (name) } } }
        }
        form.typed #own-address method="post" action="/room/address" {
            label.field { span { (t!(room_address)) } input name="address" required autocomplete="off" value=[in_use]; }
            button.button { (t!(room_use_address)) }
        }
    }
}
