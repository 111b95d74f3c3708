//! The buttons that send a reaction, and the place where reactions float by.

use axum::http::StatusCode;
use maud::{Markup, html};
use serde::Deserialize;

use super::assets;
use super::widgets::{icon, sprite};
use crate::table::{Holder, Reaction, Reactions, SentReaction};
use crate::words::{Text, t};

/// The most reactions that a screen gets at once. More would only hide the game.
const MAX_SHOWN: usize = 16;

/// What one of the buttons posts.
#[derive(Deserialize)]
pub struct ReactionForm {
    reaction: Reaction,
}

impl ReactionForm {
    pub fn send(self, from: Holder, to: &Reactions) -> StatusCode {
        if to.send(from, self.reaction) {
            StatusCode::NO_CONTENT
        } else {
            StatusCode::TOO_MANY_REQUESTS
        }
    }
}

fn script() -> String {
    assets::url("html/js/reactions.js")
}

fn picture(reaction: Reaction) -> Markup {
    sprite("reaction", "html/art/reactions", reaction.id())
}

fn label(reaction: Reaction) -> Text {
    match reaction {
        Reaction::Laugh => t!(reaction_laugh),
        Reaction::Wow => t!(reaction_wow),
        Reaction::Love => t!(reaction_love),
        Reaction::Fire => t!(reaction_fire),
        Reaction::Yikes => t!(reaction_yikes),
    }
}

/// A row that folds away. Each button posts the field `reaction` to `address`.
pub fn buttons(address: &str) -> Markup {
    row(address, Markup::default())
}

/// The same, for a player who sees the others' reactions and may mute them.
pub fn buttons_with_mute(address: &str) -> Markup {
    let mute = html! {
        button.mute-reactions type="button" aria-pressed="false" aria-label=(t!(reactions_mute)) title=(t!(reactions_mute)) { (icon("eye-off")) }
    };
    row(address, mute)
}

fn row(address: &str, last: Markup) -> Markup {
    html! {
        details.reaction-buttons #reaction-buttons data-script=(script()) data-address=(address) {
            summary { (picture(Reaction::Laugh)) span.unseen { (t!(reaction_open)) } }
            div { @for reaction in Reaction::ALL {
                button type="button" value=(reaction.id()) aria-label=(label(reaction)) { (picture(reaction)) }
            } (last) }
        }
    }
}

/// The recent reactions. The script floats each over the page once, with `sender`'s markup under it.
pub fn floating(recent: &[SentReaction], sender: impl Fn(&SentReaction) -> Markup) -> Markup {
    html! {
        div.reactions #reactions aria-hidden="true" data-script=(script()) {
            div hidden { @for sent in &recent[recent.len().saturating_sub(MAX_SHOWN)..] {
                p id={ "reaction-" (sent.number) } data-label=(label(sent.reaction)) { (picture(sent.reaction)) (sender(sent)) }
            } }
        }
    }
}
