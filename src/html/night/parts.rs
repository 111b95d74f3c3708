//! Guests, timers and boxes, for the big screen and the phones alike.

use maud::{Markup, html};
use parlor_rules::Seat;

use crate::html::widgets::sprite;
use crate::night::{Avatar, AvatarShape, Countdown, GuestView, Side};
use crate::words::{Text, t};

const AVATARS: &str = "html/night/assets/avatars";
/// The seats of a two-player game.
pub const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

pub fn avatar(avatar: Avatar) -> Markup {
    let class = format!("avatar avatar-{}", avatar.color.id());
    sprite(&class, AVATARS, avatar.shape.id())
}

/// An avatar in whatever color its surroundings have.
pub fn plain_avatar(shape: AvatarShape) -> Markup {
    sprite("avatar", AVATARS, shape.id())
}

pub fn name_tag(guest: &GuestView) -> Markup {
    html! {
        span.name-tag.is-away[guest.is_away] {
            (avatar(guest.avatar)) (guest.name.text().markup())
            @if guest.is_away { span.unseen { " " (t!(room_away)) } }
        }
    }
}

pub fn side_tag(side: &Side) -> Markup {
    match side {
        Side::Guest(guest) => name_tag(guest),
        Side::Computer => html! {
            span.name-tag { (sprite("avatar avatar-gray", AVATARS, "computer")) span { (t!(night_computer)) } }
        },
    }
}

pub fn side_name(side: &Side) -> Text {
    match side {
        Side::Guest(guest) => guest.name.text(),
        Side::Computer => t!(night_computer),
    }
}

pub fn place(place: usize) -> Text {
    t!(night_place, place)
}

/// A script counts down from the time that was left when the page was drawn.
pub fn timer(countdown: Countdown, is_paused: bool) -> Markup {
    let left = countdown.left.as_millis();
    let total = countdown.total.as_millis();
    let mut key = countdown.key();
    if is_paused {
        key += &format!("-{left}");
    }
    html! {
        div.timer role="timer" aria-label=(t!(night_time_left)) data-same-while=(key) data-left=(left) data-total=(total) data-paused[is_paused] {
            svg viewBox="0 0 40 40" aria-hidden="true" {
                circle.timer-face cx="20" cy="20" r="17.5" {}
                circle.timer-ring cx="20" cy="20" r="17.5" pathLength="100" {}
            }
            b { (left.div_ceil(1000)) }
        }
    }
}

/// A box whose content a script shrinks until all of it fits.
pub fn fitted(class: &str, content: Markup) -> Markup {
    html! { div class={ "fit " (class) } { div { (content) } } }
}

pub fn you_mark(seat: Seat, you: Option<Seat>) -> Markup {
    html! { @if you == Some(seat) { small.you-mark.bracketed { (t!(room_you)) } } }
}
