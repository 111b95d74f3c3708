//! An evening as it is seen: the show on the shared screen, a guest's phone, and the remote.

mod door;
mod history;
mod links;
mod pad;
mod parts;
mod podium;
mod remote;
mod stage;

pub use door::{code_page, door};
pub use history::{evening, evenings};
pub use links::RoomLinks;
pub use pad::phone;
pub use parts::pawn;
pub use podium::podium;
pub use remote::lobby_controls;
pub use stage::show;
