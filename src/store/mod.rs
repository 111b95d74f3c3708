//! Everything that is kept between runs, in one SQLite database.
//!
//! When the file cannot be used, at the start or later, it is left as it is and the store carries
//! on in memory, with a [warning](Store::warning).

mod change;
mod connect;
mod database;
mod erasing;
mod error;
#[cfg(native)]
mod file;
mod games;
mod handle;
#[cfg(not(native))]
mod image;
mod import;
mod invitations;
mod lists;
#[cfg(native)]
mod open;
mod owners;
mod packs;
mod photos;
#[cfg(native)]
mod private;
mod quota;
mod removal;
mod reports;
mod restore;
mod room_keys;
mod saved_game;
mod saving;
mod stored;
mod v3;
mod visitors;

pub use database::Database;
pub use error::StoreError;
pub use handle::Store;
pub use import::{Imported, IncomingGame};
pub use invitations::SavedInvitation;
pub use lists::{ListedGame, NoTallies, Tallies};
pub use owners::OpenToFriends;
pub use photos::{Photo, PhotoAdded, PhotoDeck};
pub use quota::StorageMeter;
pub use reports::{Report, ReportKind};
pub use restore::Added;
pub use room_keys::RoomLock;
pub use saved_game::SavedGame;
pub use stored::{Exported, ExportedType, LastName, Stored, StoredJson};
pub use visitors::Visitor;
