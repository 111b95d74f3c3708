//! Connect 4 on the felt table.

use maud::{Markup, html};
use parlor_rules::connect4::{View, color};
use parlor_rules::{Action, Seat};

use super::board::{BoardButtons, board};
use super::coach::{BoardMarks, HintStep, SteppedHint, phrases};
use super::solver::is_always_solved;
use super::{head_start, sizes};
use crate::html::scene::{Drawing, Scene, about};
use crate::html::widgets::{icon, piece};
use crate::record::Level;
use crate::words::t;

pub fn draw(view: &View, scene: &Scene) -> Drawing {
    let hint = scene
        .hint::<SteppedHint>()
        .map(|(hint, times)| (hint, HintStep::after_asking(times)));
    let buttons = scene.seat().map(|_| BoardButtons {
        form: "move",
        name: "action",
        cell: &|cell| Action::Place(cell).to_string(),
        column: &|column| Action::Drop(column).to_string(),
        is_turn: scene.acting().is_some() && view.undo_asked.is_none(),
    });
    let marks = match hint {
        Some((hint, step)) => hint.marks(step),
        None if scene.has_grown_up() => head_start::stars(view),
        None => BoardMarks::default(),
    };
    Drawing {
        plaques: Seat::all()
            .take(2)
            .map(|seat| plaque(view, scene, seat))
            .collect(),
        hides_turn: false,
        board: html! {
            div.tipped data-quiet[scene.is_for_children()] { (scene.tip()) (board(view, &marks, buttons)) }
            (scene.move_form(Markup::default()))
        },
        goal: t!(connect4_goal),
        prompt: match hint {
            Some((hint, step)) => t!(connect4_prompt_hint, hint = hint.sentence(step)),
            None if view.undo_asked.is_some() => about!(scene.addressee(), connect4_prompt_undo),
            None => about!(scene.addressee(), connect4_prompt),
        },
        tools: scene
            .seat()
            .map(|seat| {
                tools(
                    view,
                    scene,
                    seat,
                    HintStep::next(hint.map(|(_, step)| step)),
                )
            })
            .unwrap_or_default(),
    }
}

fn plaque(view: &View, scene: &Scene, seat: Seat) -> Markup {
    let wins = scene.series().map(|series| series.wins[seat.index()]);
    let player = &scene.progress.players()[seat.index()];
    let name = player.name.as_str();
    let may_guess = player.level == Some(Level::Perfect)
        && !is_always_solved(sizes::for_solver(view.board.size()));
    html! {
        (piece("chip", &format!("chip-{}", color(seat))))
        span.unseen[wins.is_some() || scene.is_for_children() || name.eq_ignore_ascii_case(color(seat))] { (phrases::color(seat)) " " }
        @if let Some(wins) = wins { (t!(connect4_series_wins, wins)) }
        @if may_guess { " " small { (t!(connect4_may_guess)) } }
    }
}

fn tools(view: &View, scene: &Scene, seat: Seat, next_hint: HintStep) -> Markup {
    if scene.offers(seat, Action::Allow) {
        return html! {
            (scene.button(seat, Action::Allow, "check", t!(connect4_allow)))
            (scene.button(seat, Action::Deny, "close", t!(connect4_deny)))
        };
    }
    // At a screen that two people share, Undo is for the one who just moved.
    let last_mover = scene.you().unwrap_or(seat.other());
    let undo = html! {
        button.button name="action" value=(Action::Undo) aria-disabled=(!scene.offers(last_mover, Action::Undo)) {
            (icon("undo")) (t!(connect4_undo))
        }
    };
    let may_ask = scene.acting().is_some() && view.undo_asked.is_none();
    let hint =
        html! { button.button aria-disabled=(!may_ask) { (icon("hint")) (next_hint.label()) } };
    html! {
        @if scene.allows_hints() { (scene.form("hint", "hint", seat, hint)) }
        @if !scene.has_timer() { (scene.form("do-undo", "actions", last_mover, undo)) }
        (scene.final_button(seat, Action::Resign, t!(connect4_resign), t!(connect4_resign_question, name = scene.name(seat))))
    }
}
