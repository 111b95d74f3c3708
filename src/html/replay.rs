//! Stepping through a game.

use maud::{Markup, html};

use super::scene::{self, Audience};
use super::widgets::{icon, title_bar};
use super::{Page, PageGame, PageResult};
use crate::record::{Record, Replay};
use crate::stats::Tally;
use crate::table::Look;
use crate::words::{Text, t};

/// Where a replay is served.
pub struct ReplayAddress {
    pub path: String,
    /// Query fields that encode the game, if it is in the address. They must need no escaping.
    pub fields: Vec<(&'static str, String)>,
}

impl ReplayAddress {
    fn at(&self, step: usize) -> String {
        let fields = self
            .fields
            .iter()
            .map(|(name, value)| format!("{name}={value}&"));
        format!("{}?{}step={step}", self.path, fields.collect::<String>())
    }
}

/// A step past the end shows the end.
pub fn page(
    game: &dyn PageGame,
    record: &Record,
    look: Option<&Look>,
    step: usize,
    address: &ReplayAddress,
    tools: Markup,
) -> PageResult<Page> {
    let last = Replay::last_step(record)?;
    let mut replay = Replay::new(record)?;
    while replay.step() < step && replay.forward()? {}
    let step = replay.step();
    let progress = replay.progress();
    let sentences = replay.sentences(|event| {
        game.tell(
            event,
            Audience {
                progress,
                you: None,
                look,
            },
        )
    });
    let title = t!(replay_title, game = game.title());
    let content = html! {
        (title_bar(title.clone(), Some(("/history", t!(history_title))), tools))
        div.replay {
            div.paper.replay-desk {
                (stepper(step, last, address))
                p #say {
                    strong { (t!(replay_step_of, step, last)) } " "
                    @if sentences.is_empty() { (t!(replay_ready)) } @else { (Text::paragraph(sentences).markup()) }
                    @if step == last && !progress.status().is_over() { " " (t!(replay_standing, standing = Tally::of(record, &[], game.counts())?.standing()).markup()) }
                }
            }
            (scene::still(game, progress, look))
        }
    };
    Ok(Page::new(title, content).script("app/assets/replay.js"))
}

/// The links stay links at the first and last step, so that a focused link keeps the focus.
fn stepper(step: usize, last: usize, address: &ReplayAddress) -> Markup {
    let link = |picture: &str, label: Text, key: &str, to: usize| {
        html! {
            a.button id={ "step-" (picture) } href=(address.at(to)) data-patch data-key=(key) aria-label=(label) title=(label)
                aria-keyshortcuts=(key) aria-disabled=[(to == step).then_some("true")] { (icon(picture)) }
        }
    };
    html! {
        nav.stepper aria-label=(t!(replay_steps)) {
            (link("first", t!(replay_first), "Home", 0))
            (link("previous", t!(replay_previous), "ArrowLeft", step.saturating_sub(1)))
            form method="get" action=(address.path) data-patch {
                @for (name, value) in &address.fields { input type="hidden" name=(name) value=(value); }
                input #step type="range" name="step" min="0" max=(last) value=(step) aria-label=(t!(replay_step));
            }
            (link("next", t!(replay_next), "ArrowRight", last.min(step + 1)))
            (link("last", t!(replay_last), "End", last))
        }
    }
}
