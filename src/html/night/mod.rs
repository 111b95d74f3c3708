//! Drawing helpers shared by game night's screens and rounds.

mod buttons;
mod parts;

pub use buttons::{answer_keys, decline_button, duel_answers, duel_prompt};
pub use parts::{
    SEATS, avatar, fitted, name_tag, place, plain_avatar, side_name, side_tag, timer, you_mark,
};
