//! The big screen while guests arrive: the code, who is here, and the line-up.

use maud::{Markup, html};

use super::links::RoomLinks;
use super::parts::preview;
use super::remote::Controls;
use crate::app::qr;
use crate::html::night::{fitted, name_tag};
use crate::html::widgets::icon;
use crate::night::{ScreenScene, ScreenView};
use crate::words::{Text, t};

pub fn scene(view: &ScreenView, links: &RoomLinks, controls: Option<&Controls>) -> ScreenScene {
    let arrivals = html! {
        ul.arrivals { @for guest in &view.guests { li id={ "arrival-" (guest.id) } { (name_tag(guest)) } } }
    };
    let plan = match controls {
        Some(controls) => controls.planner.clone(),
        None => html! { div.planner {
            (preview(&view.preview, |_| Markup::default()))
            p.planner-about { (t!(night_host_will_start)) }
        } },
    };
    let count = view.guests.len();
    let latest = view.guests.last();
    ScreenScene {
        name: "lobby",
        body: html! {
            div.lobby-door {
                (join_card(view, links))
                @if let Some(controls) = controls { div.door-tools { (controls.offer) (controls.lock) } }
            }
            div.lobby-side {
                @if count == 0 { p.nobody { (t!(room_nobody_yet)) } } @else { (fitted("", arrivals)) }
                (fitted("lobby-plan", plan))
            }
        },
        progress: t!(night_guest_count, count),
        news: latest
            .map(|guest| t!(room_has_arrived, name = &guest.name))
            .unwrap_or_default(),
        sound: Some(("arrival", count)),
        ..ScreenScene::default()
    }
}

fn join_card(view: &ScreenView, links: &RoomLinks) -> Markup {
    // A long address should break after a slash, and not within a word.
    let address = Text::verbatim(links.bare.replace('/', "/\u{200B}"));
    html! {
        section.join-card.is-locked[view.is_locked] {
            @if view.is_locked { (icon("lock")) h2 { (t!(lobby_is_locked)) } } @else {
                h2 { (t!(room_scan)) }
                (qr::picture(&links.link))
                (fitted("", html! { p { (t!(night_or_go_to, address).markup()) } }))
                p.code-letters translate="no" dir="ltr" { @for letter in view.code.to_string().chars() { b { (letter) } } }
            }
        }
    }
}
