//! What both rounds do with throws: ask for one, judge a prediction of one, and draw them.

use maud::{Markup, html};
use parlor_rules::rps::{self, Throw};
use parlor_rules::{Action, Event, View};

use crate::games::rps::page::{hand, throw_face};
use crate::html::night::answer_keys;
use crate::night::{Question, Reply, Subject, Verdict};
use crate::words::{Text, t};

pub fn board(view: View) -> Option<rps::View> {
    match view {
        View::Rps(view) => Some(view),
        _ => None,
    }
}

pub fn choices() -> Vec<Reply> {
    Throw::ALL
        .map(|throw| Reply::Move(Action::Throw(throw)))
        .into()
}

/// What an event says about a prediction of one side's next throw.
pub fn verdict(subject: &Subject, event: &Event) -> Verdict {
    let (Subject::NextMove(_, side), Event::Thrown { throws, .. }) = (subject, event) else {
        return Verdict::Open;
    };
    let thrown = throws
        .get(*side)
        .map(|&throw| Reply::Move(Action::Throw(throw)));
    thrown.map_or(Verdict::Void, Verdict::Was)
}

pub fn keys(question: &Question) -> Markup {
    answer_keys(question, |reply| match reply {
        Reply::Move(Action::Throw(throw)) => Some(throw_face(throw)),
        _ => None,
    })
}

/// The last throws, for a screen reader.
pub fn spoken(board: &rps::View, names: [Text; 2]) -> Text {
    let last = board.recent.first().into_iter().flatten();
    let threw =
        |(name, throw): (Text, &Throw)| t!(rps_threw, you = false, name, throw = throw.to_string());
    Text::paragraph(names.into_iter().zip(last).map(threw))
}

/// Two hands that loop through these three pairs of throws. With motion off, the first pair shows.
pub fn example(pairs: [[Throw; 2]; 3]) -> Markup {
    html! {
        div.hands.example-throws { @for [one, other] in pairs {
            div { (hand(one, other.beats(one))) (hand(other, one.beats(other))) }
        } }
    }
}
