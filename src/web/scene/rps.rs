//! Two hands that shake and show, and the three to choose from.

use maud::{Markup, html};
use parlor_rules::rps::{Throw, View, round_winner};
use parlor_rules::{Action, Seat};

use super::{Drawing, Scene};
use crate::phrases::capitalised;
use crate::web::widgets::sprite;

pub(super) fn draw(view: &View, scene: &Scene) -> Drawing {
    let between_people = scene.progress.lone_person().is_none();
    let plaque = |seat: Seat| {
        html! {
            b { (view.scores[seat.index()]) }
            @if let Some(goal) = view.first_to { " " small { "of " (goal) } }
            @if between_people && view.thrown[seat.index()] { " " small { "ready" } }
        }
    };
    Drawing {
        plaques: Seat::all().take(2).map(plaque).collect(),
        board: html! {
            div.rps {
                (hands(view))
                (scene.move_form(throws(view, scene)))
            }
        },
        prompt: if scene.is_shared() {
            "throw in secret. The keys 1, 2 and 3 show nothing."
        } else {
            "make your throw."
        },
        tools: match scene.seat() {
            Some(seat) if between_people => {
                scene.final_button(seat, Action::Stop, "Leave", "End the game here?")
            }
            Some(seat) => scene.button(seat, Action::Stop, "flag", "Leave"),
            None => Markup::default(),
        },
    }
}

/// Each hand has a fist over it, which is all that shows until the shake ends.
fn hands(view: &View) -> Markup {
    let throws = view.recent.first().copied().unwrap_or([Throw::Rock; 2]);
    let winner = round_winner(throws);
    html! {
        div.hands #hands data-stage aria-hidden="true" {
            div id={ "round-" (view.rounds) } {
                @for (seat, throw) in Seat::all().zip(throws) {
                    div.hand.beaten[winner == Some(seat.other())] {
                        div { (sprite("shown", "games/rps/assets/hands", &throw.to_string())) (sprite("fist", "games/rps/assets/hands", "rock")) }
                    }
                }
            }
        }
    }
}

fn throws(view: &View, scene: &Scene) -> Markup {
    // On a shared screen a secret throw brings new buttons, so that focus does not stay on it.
    let secrets = view.rounds + u32::from(view.thrown.contains(&true));
    let turn = scene.is_shared().then(|| format!("throws-{secrets}"));
    let must_wait = scene.acting().is_none() && scene.progress.lone_person().is_none();
    html! {
        div.throws id=[turn] role="group" aria-label="Your throw" {
            @for (key, throw) in (1..).zip(Throw::ALL) {
                button.throw.chosen[must_wait && view.yours == Some(throw)] name="action" value=(Action::Throw(throw))
                    data-key={ (key) " " (throw.to_string().split_at(1).0) } data-focus[key == 1] aria-disabled=(must_wait) {
                    (sprite("", "games/rps/assets/hands", &throw.to_string())) (capitalised(&throw.to_string()))
                }
            }
        }
    }
}
