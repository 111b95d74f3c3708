//! The dare, and a guest's part in it: naming odds, picking, guessing, performing or clapping.

use maud::{Markup, html};
use parlor_rules::Action;

use super::attempt::PASS;
use super::screen::{DareStep, DareView, stars};
use crate::html::night::{answer_keys, decline_button};
use crate::night::{PhoneScene, Question, Reply, RoundPhone};
use crate::words::{Text, t};

#[derive(Debug, PartialEq)]
pub struct Phone {
    /// The drum and clap counts in it are this guest's own.
    pub dare: DareView,
    pub stars: u32,
    pub guessed_right: bool,
}

impl RoundPhone for Phone {
    fn draw(&self, question: Option<&Question>) -> PhoneScene {
        let view = &self.dare;
        let (prompt, answers) = match (question, &view.step) {
            (Some(question), _) => ask(view, question),
            (None, DareStep::Picking { .. } | DareStep::Suspense { .. }) => {
                (t!(night_look_up), Markup::default())
            }
            (None, _) => (view.news(), Markup::default()),
        };
        let timer = match view.step {
            DareStep::Performing { timer, .. } => Some(timer),
            _ => None,
        };
        // The round waits for nobody during a performance, but the performer's phone must still
        // signal them.
        let is_wanted = |question: &&Question| timer.is_some() && question.choices.contains(&PASS);
        PhoneScene {
            name: "dare",
            body: self.body(),
            prompt,
            answers: html! { (answers) @if let Some(question) = question { (decline_button(question, PASS, t!(dares_round_pass))) } },
            timer,
            turn: question
                .filter(is_wanted)
                .map(|question| question.key.clone()),
            ..PhoneScene::default()
        }
    }
}

impl Phone {
    fn body(&self) -> Markup {
        let view = &self.dare;
        html! {
            p.phone-tally { span { @if let Some(name) = view.whose_it_is() { (t!(odds_dare_for, name).markup()) } } " " span { (t!(dares_round_you_have)) " " (stars(self.stars)) } }
            (view.draw_card())
            @match view.step {
                DareStep::Naming { .. } => (view.why_shortened()),
                DareStep::Revealed { .. } => {
                    (view.picks())
                    @if self.guessed_right { p.round-count role="status" { (t!(dares_round_you_guessed)) } }
                },
                DareStep::Picking { odds } => p.round-count { (t!(dares_round_picking, odds)) },
                DareStep::Performing { claps, .. } if claps > 0 => p.round-count { (t!(dares_round_claps, claps)) },
                _ => {},
            }
        }
    }
}

fn ask(view: &DareView, question: &Question) -> (Text, Markup) {
    let may_pass = question.choices.contains(&PASS);
    match view.step {
        DareStep::Naming { longest_odds, .. } if may_pass => (
            t!(
                dares_round_ask_odds,
                odds = longest_odds,
                rival = &view.challenger.name
            ),
            number_keys(question),
        ),
        DareStep::Naming { .. } => (
            t!(dares_round_ask_drum, name = &view.dared.name),
            tap_key(t!(dares_round_drum)),
        ),
        DareStep::Picking { .. } if question.choices.contains(&Reply::Choice(0)) => (
            t!(dares_round_ask_guess, name = &view.dared.name),
            number_keys(question),
        ),
        DareStep::Picking { odds } if may_pass => (
            t!(dares_round_ask_pick, odds, rival = &view.challenger.name),
            number_keys(question),
        ),
        DareStep::Picking { odds } => (
            t!(dares_round_ask_match, odds, dared = &view.dared.name),
            number_keys(question),
        ),
        _ if may_pass => {
            let label = |reply| (reply == Reply::Yes).then(|| t!(dares_round_i_did_it));
            (t!(dares_round_ask_perform), answer_keys(question, label))
        }
        _ => (t!(dares_round_ask_applaud), tap_key(t!(dares_round_clap))),
    }
}

/// Each button's keyboard shortcut is its own number.
fn number_keys(question: &Question) -> Markup {
    let has_longer_odds = question.choices.contains(&Reply::Move(Action::Odds(3)));
    let key = |&reply: &Reply| match reply {
        Reply::Move(Action::Odds(odds)) if !has_longer_odds => {
            Some((reply, odds, t!(dares_round_play)))
        }
        Reply::Move(Action::Odds(odds)) => Some((reply, odds, t!(dares_round_one_in, odds))),
        Reply::Move(Action::Pick(number)) => Some((reply, number, Text::plain(number))),
        Reply::Choice(index) => Some((reply, index as u32 + 1, Text::plain(index + 1))),
        _ => None,
    };
    let keys: Vec<_> = question.choices.iter().filter_map(key).collect();
    html! {
        div class={ "keys keys-" (keys.len()) } { @for (index, (reply, number, label)) in keys.into_iter().enumerate() {
            button.key name="action" value=(reply) data-key=(number) data-focus[index == 0] { (label) }
        } }
    }
}

/// A button that may be pressed repeatedly, as fast as the guest likes.
fn tap_key(label: Text) -> Markup {
    html! { div.keys.keys-1 { button.key name="action" value=(Reply::Yes) data-key="1" data-focus data-clap { (label) } } }
}
