//! The host's remote, which opens over the show, the lobby or a phone.

use std::fmt::Display;

use maud::{Markup, html};

use super::links::RoomLinks;
use super::parts::{name_tag, round_count, round_title, script};
use crate::games::connect4::sizes;
use crate::html::widgets::{dialog, icon, select};
use crate::room::RoundKind;
use crate::room::view::{GuestControls, ProgrammeControls, RemoteView};
use crate::words::{Text, t};

const LENGTHS: [u32; 3] = [15, 30, 60];
const CLOCKS: [u32; 8] = [5, 10, 15, 20, 30, 60, 120, 0];

/// Where a remote's orders go, and which page they lead back to.
pub struct Handset<'a> {
    links: &'a RoomLinks,
    is_on_show: bool,
}

impl<'a> Handset<'a> {
    pub fn new(links: &'a RoomLinks) -> Self {
        Self {
            links,
            is_on_show: false,
        }
    }

    pub fn on_show(links: &'a RoomLinks) -> Self {
        Self {
            links,
            is_on_show: true,
        }
    }
}

/// For the host's lobby, where one game can also be picked.
pub fn lobby_controls(view: &RemoteView, links: &RoomLinks) -> Markup {
    let handset = &Handset::new(links);
    html! {
        section.paper.stack #programme aria-labelledby="programme-title" {
            h2 #programme-title { (t!(show_everyone_plays)) }
            p { (t!(show_everyone_plays_how)) }
            (start_buttons(handset))
            div.actions {
                a.button href="/room/show" { (icon("computer")) (t!(show_open_the_show)) }
                (remote_button(view))
                (remote_offer(view, handset))
            }
        }
        (remote_dialog(view, handset, Markup::default()))
    }
}

pub fn start_buttons(handset: &Handset) -> Markup {
    let buttons = html! { @for minutes in LENGTHS {
        button.button.primary name="minutes" value=(minutes) aria-label=(t!(show_start_name, minutes)) { (t!(show_minutes, minutes)) }
    } };
    html! { div.starts { (order_form(handset, "start", true, buttons)) } }
}

/// The first to join is most often the host, so one press puts the remote on that phone.
pub fn remote_offer(view: &RemoteView, handset: &Handset) -> Markup {
    let holder = view.guests.iter().find(|it| it.has_remote);
    html! {
        div.remote-offer {
            @if let Some(it) = holder {
                p { (icon("phone")) " " (t!(show_holds_remote, name = &it.guest.name).markup()) }
            } @else if let Some(it) = view.guests.iter().find(|it| it.has_phone) {
                (order_form(handset, "hand", false, html! {
                    (hidden("member", it.guest.id))
                    button.button { (icon("phone")) span { (t!(show_offer_remote, name = &it.guest.name).markup()) } }
                }))
            }
        }
    }
}

/// It counts what waits for the host's word.
pub fn remote_button(view: &RemoteView) -> Markup {
    let waiting = view.claims.len() + view.dares.iter().filter(|dare| !dare.is_accepted).count();
    html! {
        button.button.remote-button.is-wanted[waiting > 0] type="button" data-open="remote" data-script=(script("remote"))
            data-waiting-count=(waiting) data-news=(t!(show_requests, count = waiting)) {
            (icon("phone")) span { (t!(show_remote)) }
            @if waiting > 0 { " " b.badge { (waiting) } }
        }
    }
}

/// `more` is for what only the host's own screen may do.
pub fn remote_dialog(view: &RemoteView, handset: &Handset, more: Markup) -> Markup {
    let running = view.programme.as_ref().filter(|it| it.round.is_some());
    let body = html! {
        div.remote.stack {
            (requests(view, handset))
            @match running {
                Some(programme) => (programme_controls(programme, handset)),
                None => (starting(view, handset)),
            }
            details #remote-guests { summary { (t!(show_guests)) } div.stack { (guests(view, handset)) } }
            details #remote-settings { summary { (t!(show_settings)) } div.stack { (settings(view, handset)) } }
            (more)
        }
    };
    dialog("remote", t!(show_remote), body)
}

/// One that `closes` the remote has an effect which is better watched.
fn order_form(handset: &Handset, order: &str, closes: bool, fields: Markup) -> Markup {
    html! {
        form.typed method="post" action=(handset.links.to("remote")) data-move[closes] data-patch {
            (hidden("order", order))
            @if handset.is_on_show { (hidden("show", "yes")) }
            (fields)
        }
    }
}

fn hidden(name: &str, value: impl Display) -> Markup {
    html! { input type="hidden" name=(name) value=(value); }
}

/// A button whose words are the whole of its order, but for `fields`.
fn order_button(handset: &Handset, order: &str, fields: Markup, label: Text) -> Markup {
    let closes = ["pause", "resume", "hurry", "skip", "finish", "lobby"].contains(&order);
    order_form(
        handset,
        order,
        closes,
        html! { (fields) button.button { (label) } },
    )
}

fn requests(view: &RemoteView, handset: &Handset) -> Markup {
    html! {
        ul.requests #remote-requests {
            @for claim in &view.claims { li id={ "claim-" (claim.id) } {
                p { (t!(show_claim, name = &claim.guest.name).markup()) }
                (order_button(handset, "admit", hidden("id", claim.id), t!(show_admit)))
                (order_button(handset, "refuse", hidden("id", claim.id), t!(show_refuse)))
            } }
            @for offer in view.dares.iter().filter(|offer| !offer.is_accepted) { li id={ "offer-" (offer.id) } {
                p { (t!(show_dare_offer, name = &offer.from.name, dare = Text::verbatim(&offer.dare)).markup()) }
                (order_button(handset, "accept", hidden("id", offer.id), t!(show_accept)))
                (order_button(handset, "discard", hidden("id", offer.id), t!(show_discard)))
            } }
        }
    }
}

fn round_list(label: Text) -> Markup {
    let rounds = RoundKind::ALL.map(|kind| (kind.id(), round_title(kind)));
    select(label, "round", "", rounds)
}

fn starting(view: &RemoteView, handset: &Handset) -> Markup {
    let one_round = html! {
        (round_list(t!(show_one_round))) button.button { (t!(show_play_round)) }
    };
    html! {
        section.stack #remote-start {
            h3 { (t!(show_how_long)) }
            (start_buttons(handset))
            (order_form(handset, "start", true, one_round))
            @if view.programme.is_some() { (order_button(handset, "lobby", Markup::default(), t!(show_to_lobby))) }
        }
    }
}

fn programme_controls(programme: &ProgrammeControls, handset: &Handset) -> Markup {
    let plain = |order, label| order_button(handset, order, Markup::default(), label);
    let rearrange = |order, index: usize, kind: RoundKind, picture, label: Text| {
        let fields = html! {
            (hidden("index", index)) (hidden("round", kind.id())) button.button aria-label=(label) { (icon(picture)) }
        };
        order_form(handset, order, false, fields)
    };
    html! {
        section.stack #remote-programme {
            @if let Some(round) = programme.round {
                p { b { (round_title(round.kind)) } br; (round_count(round)) " · " (t!(show_minutes_left, minutes = programme.minutes_left)) }
                div.remote-keys {
                    @if programme.is_paused { (plain("resume", t!(show_resume))) } @else { (plain("pause", t!(show_pause))) }
                    (plain("hurry", t!(show_hurry)))
                    (order_button(handset, "skip", hidden("number", round.number), t!(show_skip)))
                    (plain("finish", t!(show_finish)))
                }
            }
            h3 { (t!(show_coming_up)) }
            ol.upcoming { @for (index, &(kind, time)) in programme.upcoming.iter().enumerate() {
                @let round = round_title(kind);
                li {
                    p { (round) " " small.soft { (t!(show_minutes, minutes = time.as_secs().div_ceil(60))) } }
                    @if index > 0 { (rearrange("sooner", index, kind, "upload", t!(show_sooner, round = &round))) }
                    (rearrange("drop", index, kind, "trash", t!(show_drop, round = &round)))
                }
            } }
            (order_form(handset, "add", false, html! { (round_list(t!(show_add_round))) button.button { (t!(room_add)) } }))
        }
    }
}

fn guests(view: &RemoteView, handset: &Handset) -> Markup {
    let list = |label, wanted: fn(&GuestControls) -> bool| {
        let guests = view.guests.iter().filter(|it| wanted(it));
        let options = guests.map(|it| (it.guest.id.to_string(), it.guest.name.text()));
        select(label, "member", "", options)
    };
    let factors = (1..=4).map(|factor: u32| (factor.to_string(), t!(show_time_factor, factor)));
    let accepted = view.dares.iter().filter(|offer| offer.is_accepted);
    html! {
        (order_form(handset, "time", false, html! {
            (list(t!(show_longer_clock_for), |it| it.has_phone))
            (select(t!(show_their_clock), "factor", "2", factors))
            button.button aria-label=(t!(show_set_their_clock)) { (t!(show_set)) }
        }))
        (order_form(handset, "hand", false, html! {
            (list(t!(show_hand_remote_to), |it| it.has_phone)) button.button { (t!(room_hand_over)) }
        }))
        (order_form(handset, "remove", false, html! {
            (list(t!(show_take_out), |_| true)) button.button { (t!(room_remove)) }
        }))
        ul.requests {
            @for it in view.guests.iter().filter(|it| it.time_factor > 1) {
                li { p { (name_tag(&it.guest)) } (t!(show_time_factor, factor = it.time_factor)) }
            }
            @for it in view.guests.iter().filter(|it| it.has_remote) { li {
                p { (t!(show_holds_remote, name = &it.guest.name).markup()) }
                (order_button(handset, "hand", Markup::default(), t!(show_remote_to_host)))
            } }
            @for guest in &view.gone { li id={ "gone-" (guest.id) } {
                p { (t!(room_has_gone, name = &guest.name).markup()) }
                (order_button(handset, "restore", hidden("member", guest.id), t!(show_restore)))
            } }
            @for offer in accepted { li id={ "accepted-" (offer.id) } {
                p { (t!(show_dare_accepted, name = &offer.from.name, dare = Text::verbatim(&offer.dare)).markup()) }
                (order_button(handset, "discard", hidden("id", offer.id), t!(show_discard)))
            } }
        }
    }
}

fn settings(view: &RemoteView, handset: &Handset) -> Markup {
    let now = view.clock_seconds.unwrap_or(0);
    let unusual = (!CLOCKS.contains(&now)).then_some(now);
    let clocks = unusual.into_iter().chain(CLOCKS);
    let clocks = clocks.map(|seconds| (seconds.to_string(), t!(show_clock_seconds, seconds)));
    html! {
        (order_form(handset, "clock", false, html! {
            (select(t!(show_clock), "seconds", &now.to_string(), clocks))
            button.button aria-label=(t!(show_set_clock)) { (t!(show_set)) }
        }))
        (order_form(handset, "board", false, html! {
            (sizes::field(t!(show_board_size), view.board_size))
            button.button aria-label=(t!(show_set_board_size)) { (t!(show_set)) }
        }))
        (order_form(handset, "seven", false, html! {
            label.field {
                span { (t!(dice_setting_seven_pays)) }
                input name="pays" inputmode="numeric" autocomplete="off" value=[view.seven_pays] aria-describedby="class-note";
            }
            button.button aria-label=(t!(show_set_seven)) { (t!(show_set)) }
        }))
        p.soft #class-note { (t!(show_class_note)) }
        p #remote-state role="status" { (t!(show_settings_now, seconds = now, pays = view.seven_pays.unwrap_or(0))) " " (t!(show_board_size_now, size = sizes::title(view.board_size))) }
        div.typed {
            label.field { span { (t!(show_watch_link)) } input #watch-link readonly value=(handset.links.watch); }
            button.button type="button" data-copy="watch-link" aria-label=(t!(show_copy_watch_link)) { (icon("copy")) }
        }
    }
}
