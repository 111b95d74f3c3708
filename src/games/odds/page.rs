//! The dare card, the odds, and the two numbers turned up on the count of three.

use maud::{Markup, html};
use parlor_rules::odds::{Phase, Reveal, View};
use parlor_rules::{Action, Seat};

use crate::games::odds::dares;
use crate::html::scene::{Drawing, Scene, about};
use crate::html::widgets::{flourish, icon, piece};
use crate::words::{Text, grouped, t};

const USUAL_ODDS: [u32; 6] = [2, 3, 5, 10, 20, 100];
/// Up to these odds, every number has its own button.
const MOST_BUTTONS: u32 = 10;

pub fn draw(view: &View, scene: &Scene) -> Drawing {
    let reveal = view.last.filter(|_| view.phase == Phase::Revealed);
    let dared = reveal.map_or(view.dared, |reveal| reveal.dared);
    let plaque = |(&dares, &present): (&u32, &bool)| html! { (t!(odds_dares, dares)) @if !present { " " small { (t!(table_has_left)) } } };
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
                        h2 { @if view.present.len() == 1 { (t!(odds_your_dare)) } @else { (t!(odds_dare_for, name = scene.name(dared)).markup()) } }
                        (flourish())
                        p.dare.long[view.dare.len() > 160] { (dares::localized_dare(&view.dare).markup()) }
                        p.dare-odds { @if let Some(odds) = view.odds { (t!(odds_one_in, odds = grouped(odds.into()))) } @else { (t!(odds_question)) } }
                    }
                }
                div.odds-side.tipped {
                    @if view.phase == Phase::Naming { (scene.tip()) }
                    div #numbers data-stage aria-hidden="true" { @if let Some(reveal) = reveal { (numbers(view, &reveal, scene)) } }
                    div.answer { @if let Some(seat) = scene.acting() { (answer(view, scene, seat)) } @else if let Some(number) = view.yours {
                        p { (t!(odds_your_secret, number)) }
                    } }
                }
            }
        },
        hides_turn: false,
        goal: t!(odds_how_it_goes, alone = view.present.len() == 1),
        prompt: match view.phase {
            Phase::Naming => about!(scene.addressee(), odds_prompt_name),
            Phase::Picking => about!(
                scene.addressee(),
                odds_prompt_pick,
                shared = scene.is_shared(),
                alone = view.present.len() == 1
            ),
            Phase::Revealed => about!(scene.addressee(), odds_prompt_next),
        },
        tools: tools(view, scene),
    }
}

fn numbers(view: &View, reveal: &Reveal, scene: &Scene) -> Markup {
    let names = [
        scene.name(reveal.dared),
        reveal
            .challenger
            .map_or_else(|| t!(odds_the_computer), |seat| scene.name(seat)),
    ];
    html! {
        div.numbers id={ "numbers-" (view.round) } {
            @for (index, (name, number)) in names.into_iter().zip(reveal.picks).enumerate() {
                div.number {
                    div { (piece(&format!("token token-{index}"),  "token")) b.long[number > 999] { (number) } }
                    bdi translate="no" { (name) }
                }
            }
            p.verdict { @match reveal.falls_to {
                Some(seat) if seat == reveal.dared => (t!(odds_verdict_on)),
                Some(_) => (t!(odds_verdict_rebound)),
                None => (t!(odds_verdict_off)),
            } }
            div.countdown { span { "3" } span { "2" } span { "1" } }
        }
    }
}

fn answer(view: &View, scene: &Scene, seat: Seat) -> Markup {
    let odds = view.odds.unwrap_or(1);
    let (choices, typed): (Vec<(Action, Text)>, _) = match view.phase {
        Phase::Revealed => {
            let next = html! { button.button.primary name="action" value=(Action::Next) data-focus { (icon("dare")) (t!(odds_another)) } };
            return scene.form("next-dare", "actions", seat, next);
        }
        Phase::Naming => {
            let allowed = USUAL_ODDS
                .into_iter()
                .filter(|&odds| odds <= view.longest_odds);
            (
                allowed
                    .map(|odds| (Action::Odds(odds), t!(odds_one_in, odds)))
                    .collect(),
                ("odds", t!(odds_field_odds)),
            )
        }
        // A pressed button would show the number to the others at a shared screen.
        Phase::Picking => {
            let buttons = (1..=odds).take_while(|_| odds <= MOST_BUTTONS && !scene.is_shared());
            let label = t!(odds_field_number, odds = grouped(odds.into()));
            (
                buttons
                    .map(|number| (Action::Pick(number), Text::plain(number)))
                    .collect(),
                ("pick", label),
            )
        }
    };
    let (name, label) = typed;
    let turn = scene
        .progress
        .question(seat)
        .map(|ask| ask.to_string())
        .unwrap_or_default();
    let feeling = |index: usize| match index {
        _ if view.phase != Phase::Naming || choices.len() < 2 => None,
        0 => Some(t!(odds_willing)),
        _ => (index + 1 == choices.len()).then(|| t!(odds_unwilling)),
    };
    let buttons = html! {
        div.choices { @for (index, (action, text)) in choices.iter().enumerate() {
            button.button name="action" value=(action) data-focus[index == 0] {
                (text) @if let Some(feeling) = feeling(index) { small aria-hidden="true" { (feeling) } }
            }
        } }
    };
    let field = html! {
        div.typed {
            label.field {
                span { (label) }
                input.secret[name == "pick" && scene.is_shared()] type=(if name == "pick" && scene.is_shared() { "password" } else { "text" })
                    name=(name) inputmode="numeric" autocomplete="off" maxlength="60" data-focus;
            }
            button.button.primary[choices.is_empty()] { (if name == "pick" { t!(odds_pick) } else { t!(odds_set) }) }
        }
    };
    html! {
        @if !choices.is_empty() { (scene.form(&format!("choose-{turn}"), "actions", seat, buttons)) }
        @if name == "odds" || choices.is_empty() { (scene.form(&format!("type-{turn}"), "actions", seat, field)) }
    }
}

fn tools(view: &View, scene: &Scene) -> Markup {
    let is_open = view.phase != Phase::Revealed && scene.progress.question(view.dared).is_some();
    let hide = html! { button.button { (icon("eye-off")) (t!(odds_hide)) } };
    html! {
        (scene.button(view.dared, Action::Pass, "next", t!(odds_pass)))
        @if is_open && scene.is_host() { (scene.form("hide-dare", "hide-dare", view.dared, hide)) }
        // They keep their places, so that the buttons beside them stay still.
        @if view.phase == Phase::Revealed && scene.seat().is_some() && view.present.len() == 1 {
            button.button type="button" disabled { (icon("next")) (t!(odds_pass)) }
            button.button type="button" disabled { (icon("eye-off")) (t!(odds_hide)) }
        }
        @match scene.seat() {
            Some(seat) if view.present.len() == 1 => (scene.button(seat, Action::Stop, "flag", t!(table_end))),
            _ => (scene.open_seating_tools()),
        }
    }
}
