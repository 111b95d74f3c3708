//! The line under the board, which is also what a screen reader hears.

use maud::{Markup, html};
use parlor_rules::{Event, Seat};

use super::{Drawing, Scene};
use crate::phrases::capitalised;
use crate::table::Table;

/// Names the animation and sound that go with the latest change.
pub fn cue(news: &[Event]) -> Option<&'static str> {
    news.iter().find_map(|event| match event {
        Event::Dropped { .. } => Some("drop"),
        Event::Flipped { .. } | Event::Dared { .. } => Some("flip"),
        Event::Rolled(_) => Some("roll"),
        Event::Thrown { .. } => Some("shake"),
        Event::Revealed(_) => Some("countdown"),
        _ => None,
    })
}

/// What just happened.
pub(super) fn news(table: &Table, scene: &Scene) -> Markup {
    let voice = scene.progress.voice(scene.you());
    let rolled = cue(table.news()) == Some("roll");
    let is_told = |event: &&Event| match event {
        Event::Bet { .. } => !rolled,
        Event::Committed(_) => scene.progress.lone_person().is_none(),
        Event::UndoAsked(_) => table.news().len() == 1,
        _ => true,
    };
    // The table shows these already, and the line must stay short.
    let is_only_heard = |event: &Event| match event {
        Event::Dared { .. } => true,
        Event::Settled { seat, .. } => scene.you() != Some(*seat),
        _ => false,
    };
    let is_rematch = scene.series.is_some() && table.events().is_empty();
    html! {
        @if is_rematch { "You have swapped colours, and each kept your score. " }
        @for event in table.news().iter().filter(is_told) {
            @let words = voice.say(event);
            @match (event, words.rsplit_once("! ")) {
                // The board marks the winning four.
                (Event::Connected { .. }, Some((win, line))) => { (win) "! " span.unseen { (line) " " } }
                _ => span.unseen[is_only_heard(event)] data-face[matches!(event, Event::Flipped { .. })] { (words) " " },
            }
        }
    }
}

/// Whose turn it is, and what they should do.
pub(super) fn prompt(scene: &Scene, drawing: &Drawing) -> String {
    let hint = scene.controls.and_then(|controls| controls.hint.as_ref());
    let name = |seat: &Seat| scene.name(*seat);
    let is_person = |seat: &Seat| scene.progress.players()[seat.index()].is_person();
    match (scene.acting(), scene.progress.status().waiting()) {
        (Some(seat), _) => match hint.filter(|(ask, _)| scene.progress.ask(seat) == Some(*ask)) {
            Some((_, hint)) => format!("Hint: {}", hint.reason),
            None if scene.you().is_some() && !scene.is_shared() => capitalised(drawing.prompt),
            None => format!("{}, {}", name(&seat), drawing.prompt),
        },
        (None, []) => String::new(),
        (None, [computer]) if !is_person(computer) => format!("{} is thinking…", name(computer)),
        (None, waiting) => format!(
            "Waiting for {}.",
            waiting.iter().map(name).collect::<Vec<_>>().join(", ")
        ),
    }
}
