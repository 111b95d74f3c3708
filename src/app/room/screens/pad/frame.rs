//! What every screen of a phone has, and the box in which a guest looks after their own things.

use maud::{Markup, html};

use super::answers::answers;
use super::prompt::{is_prediction, prediction_news, prompt};
use super::scene::scene;
use crate::app::room::screens::door::{name_field, pawn_picker};
use crate::app::room::screens::links::RoomLinks;
use crate::app::room::screens::parts::{clock, pawn, place, round_title, script};
use crate::app::room::screens::podium::score_list;
use crate::app::room::screens::remote::{Handset, remote_button, remote_dialog, start_buttons};
use crate::html::Page;
use crate::html::widgets::{dialog, icon};
use crate::room::Countdown;
use crate::room::view::{
    DareStep, GuestQuestion, PhoneScene, PhoneView, PredictionResult, RemoteView, Topic,
};
use crate::words::{Text, t};

/// `scoreboard` is for the lobby.
pub fn phone(
    view: &PhoneView,
    links: &RoomLinks,
    remote: Option<&RemoteView>,
    scoreboard: Markup,
) -> Page {
    let round = view
        .round
        .filter(|_| !matches!(view.scene, PhoneScene::Podium(_)));
    let title = round.map_or_else(|| t!(room_title), |round| round_title(round.kind));
    let (you, question) = (&view.you, view.question.as_ref());
    let turn = question.and_then(turn_key);
    let predicts = question.is_some_and(|question| is_prediction(&question.topic));
    let content = html! {
        div.pad.felt.is-turn[turn.is_some()].predicts[predicts] #pad data-script=(script("pad")) data-turn=[turn] data-urges[turn.is_some()] {
            div.pad-head {
                button.me type="button" data-open="me" aria-haspopup="dialog" {
                    (pawn(you.guest.piece))
                    span {
                        (you.guest.name.text().markup()) " "
                        small { @if you.points > 0 { (place(you.place)) " · " } (t!(room_points, points = you.points)) }
                    }
                }
                @if let Some(remote) = remote { (remote_button(remote)) }
            }
            h1 { (title) }
            (scene(view, scoreboard))
            div.pad-foot #pad-foot {
                p.hunch.was-right[view.prediction == Some(PredictionResult::Right)] role="status" { (prediction_news(view)) }
                div.pad-prompt {
                    p #say { strong { (prompt(view).markup()) } }
                    @if let Some(countdown) = timer(view) { (clock(countdown, view.is_paused)) }
                }
                form #move method="post" action=(links.to("answer")) data-quiet data-ahead[matches!(view.scene, PhoneScene::Race { .. }) && !predicts] {
                    @if let Some(question) = question {
                        input type="hidden" name="ask" value=(question.key);
                        (answers(question, &view.scene))
                    }
                }
                (between_rounds(view, links, remote.is_some()))
            }
        }
        (dialog("me", t!(show_your_things), own_things(view, links)))
        (dialog("own-dares", t!(show_send_a_dare), own_dares(view, links)))
        @if let PhoneScene::Podium(podium) = &view.scene {
            (dialog("all-scores", t!(show_standings), score_list(&podium.standings, Some(you.guest.id))))
        }
        @if let Some(remote) = remote { (remote_dialog(remote, &Handset::new(links), Markup::default())) }
    };
    Page::new(title, content)
}

/// The phone signals whenever this changes: once for a whole race, and else for every turn.
fn turn_key(question: &GuestQuestion) -> Option<&str> {
    match question.topic {
        Topic::Flip => Some("race"),
        Topic::Perform | Topic::Judge => Some(&question.key),
        _ => question.is_awaited.then_some(&question.key),
    }
}

fn timer(view: &PhoneView) -> Option<Countdown> {
    match &view.scene {
        PhoneScene::Race { bell, .. } => *bell,
        PhoneScene::Dare(dare) => match dare.step {
            DareStep::Performing { timer, .. } | DareStep::Judging { timer, .. } => Some(timer),
            _ => view.question.as_ref()?.countdown,
        },
        _ => view.question.as_ref()?.countdown,
    }
}

fn between_rounds(view: &PhoneView, links: &RoomLinks, has_remote: bool) -> Markup {
    html! {
        @match view.scene {
            PhoneScene::Lobby => div.pad-extras #in-lobby {
                @if has_remote { (start_buttons(&Handset::new(links))) }
                button.button type="button" data-open="own-dares" { (icon("dare")) (t!(show_send_a_dare)) }
            },
            PhoneScene::Podium(_) => div.pad-extras #at-podium {
                button.button type="button" data-open="all-scores" { (icon("people")) (t!(show_standings)) }
            },
            _ => {},
        }
    }
}

fn own_things(view: &PhoneView, links: &RoomLinks) -> Markup {
    let guest = &view.you.guest;
    html! {
        div.stack {
            form.stack method="post" action=(links.to("rename")) data-move {
                (name_field(guest.name.as_str()))
                (pawn_picker(guest.piece))
                button.button.primary { (t!(show_save)) }
            }
            button.button type="button" data-open="own-dares" { (icon("dare")) (t!(show_send_a_dare)) }
            details {
                summary { (t!(show_leave)) }
                form.stack method="post" action=(links.to("leave")) data-move {
                    p { (t!(show_leave_outcome)) }
                    button.button { (t!(show_leave_now)) }
                }
            }
        }
    }
}

fn own_dares(view: &PhoneView, links: &RoomLinks) -> Markup {
    html! {
        div.stack {
            p { (t!(show_dare_how)) }
            form.typed method="post" action=(links.to("dare")) {
                label.field { span { (t!(show_your_dare)) } input name="dare" required autocomplete="off" dir="auto" data-fresh=(view.dares.len()); }
                button.button.primary { (t!(show_send)) }
            }
            ul.requests aria-live="polite" { @for (dare, is_accepted) in &view.dares {
                li { p { (Text::verbatim(dare).markup()) } small.soft { (t!(show_dare_state, is_accepted)) } }
            } }
        }
    }
}
