//! Draws a dare on its card. It is in the reader's language, except for any words that a guest
//! wrote.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::prompts::{Prompt, ReadyEnding, around_the_blank};
use crate::games::odds::dares;
use crate::html::night::fitted;
use crate::words::{Text, t};

/// What fills a prompt's blank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Words {
    Typed(String),
    Ready(ReadyEnding),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Card {
    /// From a pack, or sent in by a guest.
    Whole(String),
    Blank(Prompt),
    Finished(Prompt, Words),
}

impl Words {
    /// Drops a final period, so that nothing on the page shows whether a guest or Parlor wrote the
    /// words.
    pub fn text(&self) -> Text {
        match self {
            Self::Typed(text) => match text.strip_suffix(['.', '。']) {
                Some(rest) if !rest.is_empty() && !rest.ends_with('.') => Text::verbatim(rest),
                _ => Text::verbatim(text),
            },
            Self::Ready(ending) => Text::verbatim(ending.text()),
        }
    }
}

impl Card {
    /// The dare as plain text, for speech or a game's log.
    pub fn sentence(&self) -> Text {
        let filled = |prompt: &Prompt, words: Text| {
            let [before, after] = prompt.around_the_blank();
            Text::plain(format!("{before}{words}{after}"))
        };
        match self {
            Self::Whole(dare) => dares::localized_dare(dare),
            Self::Blank(prompt) => filled(prompt, t!(write_blank)),
            Self::Finished(prompt, words) => filled(prompt, words.text()),
        }
    }

    pub fn markup(&self) -> Markup {
        let filled = |prompt: &Prompt, words: Markup| {
            let [before, after] = prompt.around_the_blank();
            html! { (before) (words) (after) }
        };
        match self {
            Self::Whole(dare) => dares::localized_dare(dare).markup(),
            Self::Blank(prompt) => filled(
                prompt,
                html! { span.dare-blank { span.unseen { (t!(write_blank)) } } },
            ),
            Self::Finished(prompt, words) => {
                filled(prompt, html! { b.dare-words { (words.text().markup()) } })
            }
        }
    }

    /// The card's dealing animation replays whenever `number` changes.
    pub fn draw(&self, number: usize) -> Markup {
        html! {
            div.big-dare id={ "dare-" (number) } { (fitted("", html! { p { (self.markup()) } })) }
            span.unseen data-spoken=(self.sentence()) {}
        }
    }
}

/// The dare in the examples beside both rounds' rules.
pub(super) fn example_card() -> Markup {
    let [before, after] = around_the_blank(t!(write_example));
    html! {
        div.big-dare.example-dare { p { (before) b.dare-words { (t!(write_example_winner)) } (after) } }
    }
}
