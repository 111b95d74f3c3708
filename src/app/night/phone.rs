//! A guest's phone during a game night: the frame around every step, and the guest's own menu.

use maud::{Markup, html};

use super::card;
use super::join_pages::{avatar_picker, name_field};
use super::links::{action, path};
use super::parts::{round_count, rules, script, title};
use super::podium::{awards, score_list, winners};
use super::remote::Controls;
use super::role::Role;
use super::scoreboard::scoreboard;
use crate::app::reports;
use crate::app::state::App;
use crate::html::night::{answer_keys, avatar, fitted, place, timer};
use crate::html::widgets::{dialog, icon};
use crate::html::{Page, reactions};
use crate::night::{
    OpenRoom, PhoneScene, PhoneStep, PhoneView, PredictionResult, Question, QuestionKind,
    RoomState, ScoreLine,
};
use crate::token::RoomToken;
use crate::words::{Text, t};

/// The parts of a phone's page that are drawn from the room instead of from its view.
pub struct Extras {
    /// What is the same on every phone: the scoreboard in the lobby.
    shared: Markup,
    controls: Option<Controls>,
    reporting: Markup,
}

impl Extras {
    pub fn of(app: &App, open: &OpenRoom, state: &RoomState, view: &PhoneView) -> Self {
        let reporting = reports::link(app, &path(&state.room.token));
        let shared = match &view.step {
            PhoneStep::Lobby => html! { (scoreboard(open, state)) (reporting) },
            _ => Markup::default(),
        };
        let role = Role::Guest(view.you.guest.id);
        let controls = view
            .has_remote
            .then(|| Controls::of(app, state, role, false));
        Self {
            reporting,
            shared,
            controls,
        }
    }
}

pub fn page(view: &PhoneView, token: &RoomToken, extras: Extras) -> Page {
    let Extras {
        shared,
        controls,
        reporting,
    } = extras;
    let title = title(
        view.round
            .filter(|_| !matches!(view.step, PhoneStep::Podium(_))),
    );
    let you = &view.you;
    let question = view.question.as_ref();
    let scene = scene(view, shared);
    let awaited = question.filter(|question| question.is_awaited);
    let turn = scene
        .turn
        .as_ref()
        .or(awaited.map(|question| &question.key));
    let predicts = question.and_then(Question::subject).is_some();
    let countdown = scene
        .timer
        .or(question.and_then(|question| question.countdown));
    let prompt = if view.is_paused {
        t!(night_paused)
    } else {
        scene.prompt
    };
    let content = html! {
        div.phone.felt.is-turn[turn.is_some()].predicts[predicts] #phone data-script=(script("phone")) data-turn=[turn] data-urges[turn.is_some()] {
            div.phone-head {
                button.me type="button" data-open="me" aria-haspopup="dialog" {
                    (avatar(you.guest.avatar))
                    span {
                        (you.guest.name.text().markup()) " "
                        small { @if you.points > 0 && !view.round.is_some_and(|it| it.kind.is_lesson) { (place(you.place)) " · " } (t!(room_points, points = you.points)) }
                    }
                }
                @if let Some(controls) = &controls { (controls.button) }
            }
            div.phone-title {
                h1 { (title) }
                @if view.may_react { (reactions::buttons(&action(token, "react"))) }
            }
            div class={ "phone-scene phone-" (scene.name) } id={ "phone-" (scene.name) } { (scene.body) }
            div.phone-foot #phone-foot {
                p.prediction.was-right[view.prediction == Some(PredictionResult::Right)] role="status" { (prediction_news(view)) }
                div.phone-prompt {
                    p #say { strong { (prompt.markup()) } }
                    @if let Some(countdown) = countdown { (timer(countdown, view.is_paused)) }
                }
                form #move method="post" action=(action(token, "answer")) data-quiet data-ahead[scene.takes_answers_ahead] {
                    @if let Some(question) = question {
                        input type="hidden" name="ask" value=(question.key);
                        (scene.answers)
                    }
                }
                (between_rounds(view, token, controls.as_ref()))
                @if let Some(controls) = &controls { (controls.next) }
            }
        }
        (dialog("me", t!(night_your_things), guest_menu(view, token, reporting)))
        (dialog("own-dares", t!(night_send_a_dare), own_dares(view, token)))
        @if let PhoneStep::Podium(podium) = &view.step {
            (dialog("all-scores", t!(night_standings), html! { div.stack {
                (score_list(&podium.standings, Some(you.guest.id)))
                (awards(&podium.awards))
            } }))
        }
        @if let Some(controls) = &controls { (controls.dialog) }
    };
    Page::new(title, content)
}

fn scene(view: &PhoneView, shared: Markup) -> PhoneScene {
    let you = &view.you;
    let plain = |name, body, prompt| PhoneScene {
        name,
        body,
        prompt,
        ..PhoneScene::default()
    };
    let question = view.question.as_ref();
    let is_from_round = |question: &&Question| {
        matches!(
            question.kind,
            QuestionKind::Turn | QuestionKind::Prediction(_)
        )
    };
    let scene = match &view.step {
        PhoneStep::Round(round) => round.draw(question.filter(is_from_round)),
        PhoneStep::Lobby => {
            let body = html! { div #lobby tabindex="0" role="group" aria-label=(t!(night_guests)) { (own_avatar(you)) (shared) } };
            plain("lobby", body, t!(room_you_are_in))
        }
        PhoneStep::Rules => {
            let body = html! { @if let Some(round) = view.round {
                (fitted("", html! { @if round.finale_factor.is_none() { p.round-count { (round_count(round)) } } (rules(round)) }))
            } };
            plain("rules", body, t!(night_waiting_for_others))
        }
        PhoneStep::LookUp => plain("look-up", own_avatar(you), t!(night_look_up)),
        PhoneStep::Standings => plain(
            "standings",
            fitted("", own_score(you)),
            t!(night_you_stand, place = place(you.place)),
        ),
        PhoneStep::Podium(podium) => {
            let body = html! {
                (fitted("", card::card(podium, you.guest.id)))
                div.drum-roll aria-hidden="true" { (own_avatar(you)) p { (t!(night_look_up)) } }
            };
            plain("podium", body, winners(podium))
        }
    };
    let (question, prompt, label) = match question {
        Some(it) if it.kind == QuestionKind::Ready => (it, t!(night_ask_ready), t!(night_ready)),
        Some(it) if it.kind == QuestionKind::ComeBack => {
            (it, t!(night_ask_come_back), t!(night_i_am_back))
        }
        _ => return scene,
    };
    PhoneScene {
        prompt,
        answers: answer_keys(question, |_| Some(&label)),
        ..scene
    }
}

fn own_avatar(you: &ScoreLine) -> Markup {
    html! { div.own-avatar { (avatar(you.guest.avatar)) } }
}

fn prediction_news(view: &PhoneView) -> Text {
    match view.prediction {
        Some(PredictionResult::Pending(_)) => t!(night_prediction_made),
        Some(PredictionResult::Right) => t!(night_prediction_right),
        Some(PredictionResult::Wrong) => t!(night_prediction_wrong),
        None => Text::default(),
    }
}

fn last_card(view: &PhoneView, token: &RoomToken) -> Markup {
    html! { @if view.has_card { a.button href=(action(token, "card")) { (icon("crown")) (t!(card_last)) } } }
}

fn between_rounds(view: &PhoneView, token: &RoomToken, controls: Option<&Controls>) -> Markup {
    html! {
        @match view.step {
            PhoneStep::Lobby => div.phone-extras #in-lobby {
                @if let Some(controls) = controls {
                    (controls.start_button)
                    button.button type="button" data-open="remote" { (t!(lobby_plan)) }
                }
                button.button type="button" data-open="own-dares" { (icon("dare")) (t!(night_send_a_dare)) }
                (last_card(view, token))
            },
            PhoneStep::Podium(_) => div.phone-extras #at-podium {
                @if let Some(controls) = controls { (controls.play_again) }
                div.card-buttons {
                    (card::buttons())
                    button.button type="button" data-open="all-scores" { (icon("people")) (t!(night_standings)) }
                }
            },
            _ => {},
        }
    }
}

fn guest_menu(view: &PhoneView, token: &RoomToken, reporting: Markup) -> Markup {
    let guest = &view.you.guest;
    html! {
        div.stack {
            form.stack method="post" action=(action(token, "rename")) data-move {
                (name_field(guest.name.as_str()))
                (avatar_picker(guest.avatar))
                button.button.primary { (t!(night_save)) }
            }
            button.button type="button" data-open="own-dares" { (icon("dare")) (t!(night_send_a_dare)) }
            (last_card(view, token))
            details {
                summary { (t!(night_leave)) }
                form.stack method="post" action=(action(token, "leave")) data-move {
                    p { (t!(night_leave_outcome)) }
                    button.button { (t!(night_leave_now)) }
                }
            }
            (reporting)
        }
    }
}

fn own_dares(view: &PhoneView, token: &RoomToken) -> Markup {
    html! {
        div.stack {
            p { (t!(guest_dares_how)) }
            form.typed method="post" action=(action(token, "dare")) {
                label.field { span { (t!(night_your_dare)) } input name="dare" required autocomplete="off" dir="auto" data-fresh=(view.dares.len()); }
                button.button.primary { (t!(night_send)) }
            }
            ul.requests aria-live="polite" { @for (dare, is_accepted) in &view.dares {
                li { p { (Text::verbatim(dare).markup()) } small.soft { (t!(night_dare_state, is_accepted)) } }
            } }
        }
    }
}

fn own_score(you: &ScoreLine) -> Markup {
    html! {
        (own_avatar(you))
        p.own-figure { b { (you.points) } " " small { (t!(night_points_in_all, points = you.points)) } }
        @if let Some(score) = you.last_round {
            ul.own-gains {
                @if let Some(rank) = score.place { li { (t!(night_for_place, place = place(rank))) " " b { (t!(night_gained, points = score.for_place)) } } }
                @if score.for_predictions > 0 { li { (t!(night_for_predictions)) " " b { (t!(night_gained, points = score.for_predictions)) } } }
            }
        }
    }
}
