//! The host's controls for guests: their seats and timers, who has the remote, and locking the
//! room.

use maud::{Markup, html};

use super::{Remote, hidden};
use crate::app::night::role::Role;
use crate::games::{self, Game};
use crate::html::night::name_tag;
use crate::html::widgets::{icon, select};
use crate::night::{Guest, is_seated};
use crate::table::Table;
use crate::words::{Text, t};

/// The options for who gets a seat: these guests, then the game's computers.
pub fn seat_options<'a>(
    guests: impl Iterator<Item = &'a Guest>,
    game: &dyn Game,
) -> Vec<(String, Text)> {
    let levels = game.levels().iter();
    let computers =
        levels.map(|level| (level.id().into(), t!(room_computer, level = level.title())));
    guests
        .map(|guest| (guest.id.to_string(), guest.name.text()))
        .chain(computers)
        .collect()
}

/// A short visible label, and a longer one for screen readers that names the guest.
fn label(seen: Text, heard: Text) -> Markup {
    html! { span aria-hidden="true" { (seen) } span.unseen { (heard) } }
}

impl Remote<'_> {
    pub(super) fn lock(&self) -> Markup {
        let is_locked = self.room.is_locked;
        let label = html! { (icon("lock")) span { (t!(lobby_lock, is_locked)) } };
        self.button("lock", hidden("locked", !is_locked), label)
    }

    pub(super) fn holder(&self) -> Option<&Guest> {
        self.room.guests.guest(self.room.remote?).ok()
    }

    pub(super) fn with_phones(&self) -> impl Iterator<Item = &Guest> {
        self.room
            .guests
            .here
            .iter()
            .filter(|guest| guest.device.is_some())
    }

    /// The first to join is most often the host, so one press puts the remote on that phone.
    pub(super) fn offer(&self) -> Markup {
        html! {
            div.remote-offer {
                @if let Some(guest) = self.holder() {
                    p { (icon("phone")) " " (t!(night_holds_remote, name = &guest.name).markup()) }
                } @else if let Some(guest) = self.with_phones().next() {
                    (self.button("hand", hidden("guest", guest.id), html! { (icon("phone")) span { (t!(night_offer_remote, name = &guest.name).markup()) } }))
                }
            }
        }
    }

    pub(super) fn guests(&self, running: Option<&Table>, role: Role) -> Markup {
        let guests = &self.room.guests;
        let list = |label| {
            select(
                label,
                "guest",
                "",
                self.with_phones()
                    .map(|it| (it.id.to_string(), it.name.text())),
            )
        };
        let factors =
            (1..=4).map(|factor: u32| (factor.to_string(), t!(night_time_factor, factor)));
        // Clear the field when the typed name has been added, but not when other guests come or go.
        let last_added = guests.here.iter().rfind(|guest| guest.device.is_none());
        html! {
            (self.lock())
            ul.requests {
                @for guest in &guests.here { @let name = &guest.name; li id={ "guest-" (guest.id) } {
                    p { (name_tag(&guest.view())) @if guest.extra_timers > 0 { " " small { (t!(night_time_factor, factor = guest.extra_timers + 1)) } } }
                    @if running.is_some_and(|table| table.has_room() && !is_seated(table, guest.id)) {
                        (self.button("deal-in", hidden("guest", guest.id), label(t!(room_deal_in), t!(room_deal_in_name, name))))
                    }
                    (self.button("remove", hidden("guest", guest.id), label(t!(room_remove), t!(room_remove_name, name))))
                } }
                @for guest in &guests.gone { @let name = &guest.name; li id={ "gone-" (guest.id) } {
                    p { (t!(room_has_gone, name).markup()) }
                    (self.button("restore", hidden("guest", guest.id), label(t!(room_bring_back), t!(room_bring_back_name, name))))
                } }
                @if let Some(guest) = self.holder() { li #remote-holder {
                    p { (t!(night_holds_remote, name = &guest.name).markup()) }
                    (self.button("hand", Markup::default(), t!(night_remote_to_host)))
                } }
            }
            @if let Some(table) = running.filter(|table| !table.kind().has_open_seating()) { (self.seats(table)) }
            @if self.with_phones().next().is_some() {
                div #more-time { (self.form("time", false, html! {
                    (list(t!(night_longer_timer_for)))
                    (select(t!(night_their_timer), "factor", "2", factors))
                    button.button aria-label=(t!(night_set_their_timer)) { (t!(night_set)) }
                })) }
                div #hand-remote { (self.form("hand", false, html! { (list(t!(night_hand_remote_to))) button.button { (t!(room_hand_over)) } })) }
            }
            @if role == Role::Host {
                div #add-player { (self.form("add-guest", false, html! {
                    label.field {
                        span { (t!(room_add_someone)) }
                        input name="name" required autocomplete="off" dir="auto" data-fresh=[last_added.map(|guest| guest.id)];
                    }
                    button.button { (t!(room_add)) }
                })) }
            }
        }
    }

    pub(super) fn seats(&self, table: &Table) -> Markup {
        let unseated = || {
            self.room
                .guests
                .here
                .iter()
                .filter(|guest| !is_seated(table, guest.id))
        };
        html! { @for (seat, player) in table.progress().seats() {
            div id={ "seat-" (seat) } { (self.form("seat", false, html! {
                (hidden("seat", seat))
                (select(t!(room_give_seat, name = player.name), "guest", "", seat_options(unseated(), games::of(table.kind()))))
                button.button { (label(t!(room_hand_over), t!(room_hand_over_name, name = player.name))) }
            })) }
        } }
    }
}
