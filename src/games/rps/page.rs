//! Two hands that shake and show, and the three to choose from.

use maud::{Markup, html};
use parlor_rules::rps::{Throw, View, round_winner};
use parlor_rules::{Action, Seat};

use super::words;
use crate::html::children::stars;
use crate::html::scene::{Drawing, Scene, about};
use crate::html::widgets::sprite;
use crate::words::t;

/// The module with its sounds and timing.
pub const SCRIPT: &str = "games/rps/assets/table.js";

const HANDS: &str = "games/rps/assets/hands";

pub fn draw(view: &View, scene: &Scene) -> Drawing {
    let between_people = scene.progress.lone_person().is_none();
    let plaque = |seat: Seat| {
        if let Some(goal) = view.first_to.filter(|_| scene.is_for_children()) {
            let score = view.scores[seat.index()];
            return stars(score, goal, score);
        }
        html! {
            b { (view.scores[seat.index()]) }
            @if let Some(goal) = view.first_to { " " small { (t!(rps_of_goal, goal)) } }
            @if between_people && view.thrown[seat.index()] { " " small { (t!(rps_ready)) } }
        }
    };
    Drawing {
        plaques: Seat::all().take(2).map(plaque).collect(),
        board: html! {
            div.rps {
                (hands(view, ""))
                (scene.move_form(throws(view, scene)))
            }
        },
        hides_turn: !between_people,
        goal: t!(rps_rule_beats),
        prompt: about!(scene.addressee(), rps_prompt, shared = scene.is_shared()),
        tools: match scene.seat() {
            Some(seat) if between_people => {
                // A screen that plays both seats cannot say who is leaving. Leaving as the leader
                // gives the game to nobody, whichever seat that is.
                let leader = scene
                    .seats()
                    .iter()
                    .rev()
                    .max_by_key(|seat| view.scores[seat.index()]);
                let seat = leader.copied().unwrap_or(seat);
                scene.final_button(seat, Action::Stop, t!(table_end), t!(rps_leave_question))
            }
            Some(seat) => scene.button(seat, Action::Stop, "flag", t!(table_end)),
            None => Markup::default(),
        },
    }
}

/// Each hand has a fist over it, which is all that shows until the shake ends. A `prefix` keeps
/// the IDs of several pairs apart.
pub fn hands(view: &View, prefix: &str) -> Markup {
    html! {
        div.hands id={ (prefix) "hands" } data-stage aria-hidden="true" {
            div id={ (prefix) "round-" (view.rounds) } {
                @if let Some(&throws) = view.recent.first() {
                    @for (seat, throw) in Seat::all().zip(throws) { (hand(throw, round_winner(throws) == Some(seat.other()))) }
                } @else {
                    (ready_hand()) (ready_hand())
                }
            }
        }
    }
}

pub fn hand(throw: Throw, is_beaten: bool) -> Markup {
    html! {
        div.hand.beaten[is_beaten] {
            div { (sprite("shown", HANDS, &throw.to_string())) (sprite("fist", HANDS, "rock")) }
        }
    }
}

/// A fist before the first throw. It has a question mark, so that nobody takes it for rock.
fn ready_hand() -> Markup {
    html! { div.hand { div { (sprite("shown", HANDS, "rock")) (sprite("unknown", HANDS, "unknown")) } } }
}

pub fn throw_picture(throw: Throw) -> Markup {
    sprite("", HANDS, &throw.to_string())
}

pub fn throw_face(throw: Throw) -> Markup {
    html! { (throw_picture(throw)) (words::title(throw)) }
}

fn throws(view: &View, scene: &Scene) -> Markup {
    // On a shared screen a secret throw brings new buttons, so that focus does not stay on it.
    let secrets = view.rounds + u32::from(view.thrown.contains(&true));
    let turn = scene.is_shared().then(|| format!("throws-{secrets}"));
    let must_wait = scene.acting().is_none() && scene.progress.lone_person().is_none();
    html! {
        div.throws.tipped id=[turn] role="group" aria-label=(t!(rps_your_throw)) {
            @for ((key, letter), throw) in (1..).zip(["r", "p", "s"]).zip(Throw::ALL) {
                button.throw.chosen[must_wait && view.yours == Some(throw)] name="action" value=(Action::Throw(throw))
                    data-key={ (key) " " (letter) } data-focus[key == 1] aria-disabled=(must_wait) {
                    (throw_face(throw))
                }
            }
            (scene.tip())
        }
    }
}
