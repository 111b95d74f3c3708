//! A table as one screen has it, and the page of a game that is played at one screen.

use maud::{Markup, html};
use parlor_rules::Seat;

use crate::app::state::App;
use crate::games;
use crate::html::scene::{self, Controls};
use crate::html::widgets::{back_to_games, icon, title_bar, warning};
use crate::html::{Page, children};
use crate::table::{Access, GivenHint, LiveTable, Requester, Table};
use crate::token::GameId;
use crate::words::{and_list, t};

pub fn url(id: &GameId) -> String {
    format!("/games/{id}")
}

/// What a table's page knows that the table does not.
#[derive(Default)]
pub struct Surroundings {
    pub hint: Option<GivenHint>,
    pub away: Vec<Seat>,
    /// Whether those who must agree to a rematch are all still there.
    pub may_rematch: bool,
    /// Whether someone is waiting to play the winner.
    pub has_challenger: bool,
    /// The way out, for the message box at the end.
    pub exit: Markup,
}

pub fn in_play(table: &Table, access: Access, around: Surroundings) -> Markup {
    let base = url(table.id());
    let action = format!("{base}/rematch");
    let after = html! {
        @if !table.status().is_over() {
        } @else if table.notes().for_children {
            (children::next_steps(table, &action))
        } @else {
            @if around.may_rematch { (rematch(table, &access, &action, around.has_challenger)) }
            (around.exit)
        }
    };
    let controls = Controls {
        base,
        access,
        away: around.away,
        hint: around.hint,
        after,
    };
    scene::in_play(games::of(table.kind()), table, &controls)
}

fn rematch(table: &Table, access: &Access, action: &str, has_challenger: bool) -> Markup {
    let voters = table.rematch_voters();
    let has_asked = |seat: &Seat| table.seating().place(*seat).wants_rematch;
    let (asked, awaited): (Vec<Seat>, Vec<Seat>) = voters.iter().copied().partition(has_asked);
    let names = |seats: &[Seat]| {
        and_list(
            seats
                .iter()
                .map(|seat| &table.progress().players()[seat.index()].name),
        )
    };
    let is_among = |seats: &[Seat]| seats.iter().any(|seat| access.seats.contains(seat));
    let may_ask = if voters.is_empty() {
        access.is_host || !access.seats.is_empty()
    } else {
        is_among(&awaited)
    };
    html! {
        @if is_among(&asked) {
            p.invite-rematch role="status" { (t!(invite_rematch_waiting, names = names(&awaited)).markup()) }
        } @else if may_ask {
            @if !asked.is_empty() { p.invite-rematch role="status" { (t!(invite_rematch_asked, names = names(&asked)).markup()) } }
            form method="post" action=(action) {
                button.button.primary autofocus {
                    @if voters.is_empty() { (t!(play_again, players = table.progress().players().len())) }
                    @else { (t!(invite_rematch, is_wanted = !asked.is_empty())) }
                }
            }
            @if has_challenger {
                form method="post" action={ (action) "?winner_stays=true" } { button.button { (t!(room_winner_stays)) } }
            }
        }
    }
}

pub fn one_screen(app: &App, live: &LiveTable) -> Page {
    let around = Surroundings {
        hint: live.hint(),
        may_rematch: true,
        exit: html! { a.button href="/" { (t!(play_all_games)) } },
        ..Surroundings::default()
    };
    live.read(|table| {
        let game = games::of(table.kind());
        let for_children = table.notes().for_children;
        let tools = html! {
            (scene::rules_button())
            a.button.quiet.tool.new-game href={ "/new/" (table.kind()) } { (icon("plus")) span { (t!(play_new_game)) } }
        };
        let content = html! {
            @if for_children {
                div.title-bar {
                    (children::home_button(table))
                    h1 tabindex="-1" { (game.title()) }
                }
            } @else { (title_bar(game.title(), back_to_games(), tools)) }
            (warning(app.store.warning()))
            (in_play(table, Requester::owner().access(table), around))
        };
        let feed = format!("{}/live", url(table.id()));
        let page = Page::new(game.title(), content).live(feed, [0, table.progress().entries()]);
        if for_children { page.for_children() } else { page }
    })
}
