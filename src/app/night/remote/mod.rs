//! The remote: the host's controls, which open over the lobby, the big screen or a guest's phone.

mod guests;
mod line_up;
mod planner;
mod requests;
mod settings;

use std::fmt::Display;

use maud::{Markup, Render, html};

pub use guests::seat_options;

use super::links::{RoomLinks, action, path};
use super::parts::script;
use super::role::Role;
use super::scores_file;
use crate::app::reports;
use crate::app::state::App;
use crate::html::widgets::{dialog, icon};
use crate::night::{Room, RoomState};
use crate::table::Table;
use crate::words::t;

/// The remote's parts, for a page to put in their places.
pub struct Controls {
    pub button: Markup,
    pub dialog: Markup,
    /// In the lobby: the choices, the line-up that they give, and Start.
    pub planner: Markup,
    pub start_button: Markup,
    pub one_round: Markup,
    pub lock: Markup,
    /// At the podium.
    pub play_again: Markup,
    /// While the round is paused.
    pub resume: Markup,
    /// In a lesson.
    pub next: Markup,
    /// At the podium, for the host.
    pub download: Markup,
    /// A button that hands the remote to a guest.
    pub offer: Markup,
}

/// Draws a room's controls.
pub struct Remote<'a> {
    room: &'a Room,
    /// Whether its commands redirect back to the big screen.
    is_on_big_screen: bool,
}

impl Controls {
    pub fn of(app: &App, state: &RoomState, role: Role, is_on_big_screen: bool) -> Self {
        Self::at_table(app, state, role, is_on_big_screen, None)
    }

    /// The controls, including those for the seats of the single game at `table`.
    pub fn at_table(
        app: &App,
        state: &RoomState,
        role: Role,
        is_on_big_screen: bool,
        table: Option<&Table>,
    ) -> Self {
        let room = &state.room;
        let remote = Remote::new(room, is_on_big_screen);
        let running = table.filter(|table| !table.status().is_over());
        let download = html! {
            @if role == Role::Host && room.is_at_podium() && room.has_scores() { (scores_file::link(&room.token.night(), None)) }
        };
        let body = html! {
            div.remote.stack {
                (remote.requests())
                @match room.heading(&state.context) {
                    Some(round) => (remote.line_up(round)),
                    None if running.is_none() => {
                        (remote.starting())
                        @if role != Role::Host { (remote.one_game()) }
                    },
                    None => {},
                }
                (download)
                details #remote-guests open[running.is_some()] { summary { (t!(night_guests)) } div.stack { (remote.guests(running, role)) } }
                details #remote-settings { summary { (t!(night_settings)) } div.stack { (remote.settings()) } }
                @if role != Role::Host || is_on_big_screen || table.is_some() { (other_screen(app, room)) }
                @if role == Role::Host { (remote.host_only_controls()) (reports::link(app, &path(&room.token))) }
            }
        };
        Self {
            button: remote.open_button(table.is_some()),
            dialog: dialog("remote", t!(night_remote), body),
            planner: html! { @if room.is_in_lobby() { (remote.planner()) } },
            start_button: remote.start_button(),
            one_round: html! { @if room.is_in_lobby() { (remote.one_round()) } },
            lock: remote.lock(),
            play_again: remote.play_again(),
            resume: remote.button("resume", Markup::default(), t!(night_resume)),
            next: remote.next_button().unwrap_or_default(),
            download,
            offer: remote.offer(),
        }
    }
}

/// The view-only link. It is on the page in the host's lobby, and in the remote everywhere else.
pub fn other_screen(app: &App, room: &Room) -> Markup {
    html! {
        details #other-screen {
            summary { (t!(night_other_screen)) }
            div.typed {
                label.field { span { (t!(night_watch_link)) } input #watch-link readonly value=(RoomLinks::of(app, room).watch) dir="ltr"; }
                button.button type="button" data-copy="watch-link" aria-label=(t!(night_copy_watch_link)) { (icon("copy")) }
            }
        }
    }
}

fn hidden(name: &str, value: impl Display) -> Markup {
    html! { input type="hidden" name=(name) value=(value); }
}

impl<'a> Remote<'a> {
    pub fn new(room: &'a Room, is_on_big_screen: bool) -> Self {
        Self {
            room,
            is_on_big_screen,
        }
    }

    /// A form that sends a command. Set `closes` to close the remote afterward, so the host can
    /// watch the effect.
    pub fn form(&self, command: &str, closes: bool, fields: Markup) -> Markup {
        html! {
            form.typed method="post" action=(action(&self.room.token, "remote")) data-move[closes] data-patch {
                (hidden("command", command))
                @if self.is_on_big_screen { (hidden("show", "yes")) }
                (fields)
            }
        }
    }

    /// A button that sends a command, with any hidden `fields` that the command needs.
    pub fn button(&self, command: &str, fields: Markup, label: impl Render) -> Markup {
        let closes = ["pause", "resume", "hurry", "skip", "finish", "lobby"].contains(&command);
        self.form(
            command,
            closes,
            html! { (fields) button.button { (label) } },
        )
    }

    /// The button that opens the remote, with a count of dares awaiting approval. Above a table it
    /// is styled as a title bar tool.
    fn open_button(&self, is_tool: bool) -> Markup {
        let waiting = self.dares(false).len();
        html! {
            button.button.remote-button.quiet[is_tool].tool[is_tool].is-wanted[waiting > 0] type="button" data-open="remote" data-script=(script("remote"))
                data-waiting-count=(waiting) data-news=(t!(night_requests, count = waiting)) {
                (icon("phone")) span { (t!(night_remote)) }
                @if waiting > 0 { " " b.badge { (waiting) } }
            }
        }
    }

    fn host_only_controls(&self) -> Markup {
        html! {
            details #remote-end {
                summary { (t!(room_end)) }
                form.stack method="post" action="/room/end" {
                    p { (t!(room_end_outcome)) }
                    button.button { (t!(room_end_it)) }
                }
            }
            @if self.is_on_big_screen && self.room.is_in_lobby() {
                a.button.quiet href="/room" { (icon("back")) (t!(room_choose_a_game)) }
            } @else if self.is_on_big_screen {
                a.button.quiet href="/" { (icon("back")) (t!(frame_games)) }
            }
        }
    }
}
