//! What stands in for words at the children's table. The words stay for screen readers.

use maud::{Markup, Render, html};
use parlor_rules::{Seat, Status};

use super::PlayingWith;
use super::scene::Scene;
use super::widgets::{dialog, icon, sprite};
use crate::table::Table;
use crate::words::{Text, t};

pub const HOME: &str = "/children";
const CONFETTI: usize = 24;

/// One of the children's drawings: `child`, `grown-up`, `robot` or `star`.
pub fn toy(class: &str, id: &str) -> Markup {
    sprite(class, "html/art/children", id)
}

/// The shelf of games, with the same players chosen as in the last game.
fn home(table: &Table) -> String {
    if table.notes().has_grown_up(table.progress().players()) {
        format!("{HOME}?with={}", PlayingWith::SomeoneHere.id())
    } else {
        HOME.into()
    }
}

/// The drawing of whoever has `seat`.
pub fn face(scene: &Scene, seat: Seat) -> &'static str {
    if !scene.progress.players()[seat.index()].is_person() {
        "robot"
    } else if scene.has_grown_up() && seat != Seat::FIRST {
        "grown-up"
    } else {
        "child"
    }
}

/// A score as a row of stars, of which `won` are lit.
pub fn stars(won: u32, of: u32, words: impl Render) -> Markup {
    html! {
        span.stars { @for star in 0..of { (toy(if star < won { "won" } else { "" }, "star")) } }
        span.unseen { (words) }
    }
}

/// The house in a game's header. It asks first while there is a game to lose.
pub fn home_button(table: &Table) -> Markup {
    let answers = html! {
        div.actions {
            form method="dialog" { button.button.primary autofocus { (icon("play")) (t!(table_keep_playing)) } }
            a.button href=(home(table)) { (icon("home")) (t!(children_stop_now)) }
        }
    };
    html! {
        @if table.progress().is_begun() && !table.status().is_over() {
            button.button.primary.home type="button" data-open="stop-playing" aria-label=(t!(children_title)) { (icon("home")) }
            (dialog("stop-playing", t!(children_stop), answers))
        } @else {
            a.button.primary.home href=(home(table)) aria-label=(t!(children_title)) { (icon("home")) }
        }
    }
}

/// The buttons at the end of a game. `again` is where a rematch is posted.
pub fn next_steps(table: &Table, again: &str) -> Markup {
    let face = |picture, label: Text| html! { (icon(picture)) span.unseen { (label) } };
    html! {
        form method="post" action=(again) { button.button.primary.round autofocus { (face("again", t!(children_again))) } }
        a.button.round href=(home(table)) { (face("home", t!(children_title))) }
    }
}

/// Every game ends in a cheer, whoever has won. The winner is drawn larger.
pub fn cheer(scene: &Scene, result: Text, buttons: &Markup) -> Markup {
    let status = scene.progress.status();
    let has_won = |seat| matches!(&status, Status::Over { winners } if winners.contains(&seat));
    let seats = || scene.progress.seats().map(|(seat, _)| seat);
    let is_triumph = seats().any(|seat| has_won(seat) && face(scene, seat) == "child");
    html! {
        dialog.paper.centered.ending.cheer #ending data-auto="win" aria-labelledby="ending-title" aria-describedby="ending-notes" {
            div.confetti { @for _ in 0..CONFETTI { i {} } }
            div.cheerers {
                (toy("won", "star"))
                @for seat in seats() { (toy(if has_won(seat) { "winner" } else { "" }, face(scene, seat))) }
                (toy("won", "star"))
            }
            h2 #ending-title { (t!(children_cheer, won = is_triumph)) }
            p.unseen #ending-notes { (result) }
            div.actions { (buttons) }
        }
    }
}
