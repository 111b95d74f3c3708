//! A game drawn on its felt table. Everything here is built from views, never from secrets.

mod audience;
mod buttons;
mod ending;
mod felt;
mod screen;

pub(crate) use audience::about;
pub use audience::{Audience, Mention, Sentence};
pub use felt::{in_play, rules, rules_button, still};
pub use screen::{Controls, Drawing, Scene};
