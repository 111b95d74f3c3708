//! Choosing an invitation's timer, and saying what it does.

use maud::{Markup, html};
use parlor_rules::{Action, Seat};

use super::invitation::Invitation;
use crate::games::Game;
use crate::html::widgets::button_row;
use crate::html::{PageError, PageResult};
use crate::table::{AbsentAction, Table, TimeLimit};
use crate::words::{Text, t};

fn offered(game: &dyn Game) -> Vec<Option<TimeLimit>> {
    let mut limits = vec![None, Some(TimeLimit::SecondsPerMove(30))];
    if game.suits_a_chess_clock() {
        limits.extend([1, 3, 5].map(|minutes| Some(TimeLimit::MinutesPerPlayer(minutes))));
    }
    limits
}

/// The limit's value in forms.
fn id(limit: Option<TimeLimit>) -> String {
    match limit {
        None => "none".into(),
        Some(TimeLimit::SecondsPerMove(seconds)) => format!("{seconds}s"),
        Some(TimeLimit::MinutesPerPlayer(minutes)) => format!("{minutes}m"),
    }
}

fn label(limit: Option<TimeLimit>) -> Text {
    match limit {
        None => t!(invite_timer_none),
        Some(TimeLimit::SecondsPerMove(seconds)) => t!(invite_timer_seconds, seconds),
        Some(TimeLimit::MinutesPerPlayer(minutes)) => t!(invite_timer_minutes, minutes),
    }
}

pub fn chosen(game: &dyn Game, choice: &str) -> PageResult<Option<TimeLimit>> {
    let found = offered(game).into_iter().find(|&limit| id(limit) == choice);
    found.ok_or_else(|| PageError::refused(t!(invite_timer_not_offered)))
}

pub fn about(limit: Option<TimeLimit>) -> Text {
    match limit {
        None => t!(invite_timer_about_none),
        Some(TimeLimit::SecondsPerMove(seconds)) => t!(invite_timer_about_move, seconds),
        Some(TimeLimit::MinutesPerPlayer(minutes)) => t!(invite_timer_about_game, minutes),
    }
}

/// The form for choosing a timer, shown to the sender until the game starts.
pub fn chooser(invitation: &Invitation) -> Markup {
    let chosen = invitation.terms.timer;
    let choices = offered(invitation.game).into_iter();
    let choices = choices.map(|limit| (id(limit), label(limit), limit == chosen));
    html! {
        form.invite-timer #timer method="post" action={ (invitation.path()) "/timer" } {
            (button_row("timer", t!(invite_timer), choices))
            p role="status" { (about(chosen)) }
        }
    }
}

/// Says whose last move Parlor made, and what happens if they keep missing moves.
pub fn missed_moves(table: &Table) -> Markup {
    let Some(timer) = table.timer() else {
        return Markup::default();
    };
    let is_playing = |seat| !table.status().is_over() && table.progress().is_present(seat);
    let missing = table.progress().seats().filter(|(seat, player)| {
        player.is_person() && is_playing(*seat) && timer.has_missed(*seat)
    });
    html! {
        div #missed-moves role="status" { @for (seat, player) in missing {
            p.warning {
                (t!(invite_missed, name = &player.name).markup())
                @if timer.is_last_chance(seat) { " " (t!(invite_missed_again, outcome = going_on_without(table, seat)).markup()) }
            }
        } }
    }
}

pub fn going_on_without(table: &Table, seat: Seat) -> Text {
    let name = table.progress().players()[seat.index()].name.text();
    match table.absent_action(seat) {
        AbsentAction::Move(Action::Resign) => t!(invite_absent_loses, name),
        AbsentAction::Move(_) => t!(invite_absent_leaves, name),
        AbsentAction::Computer(_) => t!(invite_absent_replaced, name),
    }
}
