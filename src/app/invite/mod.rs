//! Games by invitation: one link, at which friends sit down, play over days, and others watch.

mod cards;
mod changes;
mod feed;
mod handlers;
mod invitation;
mod page;
mod player_places;
mod timer;

pub use cards::{InvitationNews, InvitedGame, invited_games};
pub use handlers::{create, routes};
pub use invitation::{Invitation, Terms, path};
