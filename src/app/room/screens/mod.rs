//! The screens of an evening, drawn from its views and nothing else.

mod links;
mod plain;

pub use links::RoomLinks;
pub use plain::{code_page, door, lobby_controls, phone, podium, show};
