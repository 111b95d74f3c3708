//! The dare card, the odds, and the two numbers turned up on the count of three.

use maud::{Markup, html};
use parlor_rules::odds::{Phase, Reveal, View};
use parlor_rules::{Action, Seat, count};

use super::{Drawing, Scene};
use crate::phrases::grouped;
use crate::web::widgets::{flourish, icon, sprite};

const USUAL_ODDS: [u32; 6] = [2, 3, 5, 10, 20, 100];
/// Up to these odds, every number has its own button.
const MOST_BUTTONS: u32 = 10;

pub(super) fn draw(view: &View, scene: &Scene) -> Drawing {
    let reveal = view.last.filter(|_| view.phase == Phase::Revealed);
    let dared = reveal.map_or(view.dared, |reveal| reveal.dared);
    let plaque = |(&dares, &present): (&u32, &bool)| html! { (count(dares, "dare")) @if !present { " " small { "left" } } };
    Drawing {
        plaques: view
            .dares_taken
            .iter()
            .zip(&view.present)
            .map(plaque)
            .collect(),
        board: html! {
            div.odds {
                div.dare-place #dare data-stage {
                    article.paper.dare-card id={ "dare-" (view.round) } {
                        h2 { @if view.present.len() == 1 { "Your dare" } @else { "A dare for " bdi { (scene.name(dared)) } } }
                        (flourish())
                        p.dare.long[view.dare.len() > 160] { (view.dare) }
                        p.dare-odds { @if let Some(odds) = view.odds { "1 in " (grouped(odds.into())) } @else { "What are the odds?" } }
                    }
                }
                div.odds-side {
                    div #numbers data-stage aria-hidden="true" { @if let Some(reveal) = reveal { (numbers(view, &reveal, scene)) } }
                    div.answer { @if let Some(seat) = scene.acting() { (answer(view, scene, seat)) } @else if let Some(number) = view.yours {
                        p { "You picked " b { (number) } ". Keep it to yourself." }
                    } }
                }
            }
        },
        prompt: match view.phase {
            Phase::Naming => "what are the odds that you will do it?",
            Phase::Picking if scene.is_shared() => "pick your number in secret.",
            Phase::Picking => "pick your number.",
            Phase::Revealed => "another dare?",
        },
        tools: tools(view, scene),
    }
}

fn numbers(view: &View, reveal: &Reveal, scene: &Scene) -> Markup {
    let names = [
        scene.name(reveal.dared),
        reveal
            .challenger
            .map_or("The computer", |seat| scene.name(seat)),
    ];
    html! {
        div.numbers id={ "numbers-" (view.round) } {
            @for (index, (name, number)) in names.into_iter().zip(reveal.picks).enumerate() {
                div.number {
                    div { (sprite(&format!("token token-{index}"), "html/art/pieces", "token")) b.long[number > 999] { (number) } }
                    bdi { (name) }
                }
            }
            p.verdict { @match reveal.falls_to {
                Some(seat) if seat == reveal.dared => "The dare is on!",
                Some(_) => "The dare rebounds!",
                None => "Off the hook",
            } }
            div.countdown { span { "3" } span { "2" } span { "1" } }
        }
    }
}

fn answer(view: &View, scene: &Scene, seat: Seat) -> Markup {
    let odds = view.odds.unwrap_or(1);
    let (choices, typed): (Vec<(Action, String)>, _) = match view.phase {
        Phase::Revealed => {
            let next = html! { button.button.primary name="action" value=(Action::Next) data-focus { (icon("dare")) "Another dare" } };
            return scene.form("next-dare", "actions", seat, next);
        }
        Phase::Naming => {
            let allowed = USUAL_ODDS
                .into_iter()
                .filter(|&odds| odds <= view.longest_odds);
            (
                allowed
                    .map(|odds| (Action::Odds(odds), format!("1 in {odds}")))
                    .collect(),
                ("odds", "Your odds: 1\u{A0}in".into()),
            )
        }
        // A pressed button would show the number to the others at a shared screen.
        Phase::Picking => {
            let buttons = (1..=odds).take_while(|_| odds <= MOST_BUTTONS && !scene.is_shared());
            let label = format!("Your number, from 1 to {}", grouped(odds.into()));
            (
                buttons
                    .map(|number| (Action::Pick(number), number.to_string()))
                    .collect(),
                ("pick", label),
            )
        }
    };
    let (name, label) = typed;
    let turn = scene
        .progress
        .ask(seat)
        .map(|ask| ask.to_string())
        .unwrap_or_default();
    let buttons = html! {
        div.choices { @for (index, (action, text)) in choices.iter().enumerate() {
            button.button name="action" value=(action) data-focus[index == 0] { (text) }
        } }
    };
    let field = html! {
        div.typed {
            label.field {
                span { (label) }
                input.secret[name == "pick" && scene.is_shared()] type=(if name == "pick" && scene.is_shared() { "password" } else { "text" })
                    name=(name) inputmode="numeric" autocomplete="off" maxlength="60" data-focus;
            }
            button.button.primary { (if name == "pick" { "Pick" } else { "Set the odds" }) }
        }
    };
    html! {
        @if !choices.is_empty() { (scene.form(&format!("choose-{turn}"), "actions", seat, buttons)) }
        @if name == "odds" || choices.is_empty() { (scene.form(&format!("type-{turn}"), "actions", seat, field)) }
    }
}

fn tools(view: &View, scene: &Scene) -> Markup {
    let may_pass = view.phase != Phase::Revealed && scene.progress.ask(view.dared).is_some();
    let hide = html! { button.button { (icon("eye-off")) "Hide for good" } };
    html! {
        @if may_pass && scene.seats().contains(&view.dared) { (scene.button(view.dared, Action::Pass, "next", "Pass")) }
        @if may_pass && scene.is_host() { (scene.form("hide-dare", "hide-dare", view.dared, hide)) }
        // They keep their places, so that the buttons beside them stay still.
        @if view.phase == Phase::Revealed && scene.seat().is_some() && view.present.len() == 1 {
            button.button type="button" disabled { (icon("next")) "Pass" }
            button.button type="button" disabled { (icon("eye-off")) "Hide for good" }
        }
        @match scene.seat() {
            Some(seat) if view.present.len() == 1 => (scene.button(seat, Action::Stop, "flag", "Leave")),
            _ => (scene.open_seating_tools()),
        }
    }
}
