//! Joining, leaving and sitting out, in the games for several that allow them.

use parlor_rules::{Action, Seat};

use super::Flow;
use super::console::read_name;
use super::session::Session;
use crate::record::Name;
use crate::table::Table;

pub const COMMANDS: &str = "Type skip to sit a round out, join NAME, leave, or leave NAME.";

pub enum Request {
    /// By the player who was asked.
    Own(Action),
    Join(Name),
    Leave(Name),
}

pub fn is_open(table: &Table) -> bool {
    table.kind().has_open_seating() && table.config().players() > 1
}

/// `None` if the answer is not about seats at all.
pub fn read(answer: &str) -> Option<Result<Request, String>> {
    let (word, name) = answer
        .split_once(char::is_whitespace)
        .unwrap_or((answer, ""));
    Some(match (word.to_ascii_lowercase().as_str(), name) {
        ("skip", "") => Ok(Request::Own(Action::Skip)),
        ("leave", "") => Ok(Request::Own(Action::Leave)),
        ("leave", name) => read_name(name, "").map(Request::Leave),
        ("join", "") => Err("Say who is joining, like: join Ada.".into()),
        ("join", name) => read_name(name, "").map(Request::Join),
        _ => return None,
    })
}

/// Carries out a request that was typed at the question to `asked`, and says whether it could.
pub fn grant(session: &mut Session, asked: Seat, request: Request) -> Flow<bool> {
    match request {
        Request::Own(action) => session.play(asked, action),
        Request::Join(name) => session.change(|table| table.admit(name)),
        Request::Leave(name) => {
            let seat = session.table.seat_named(&name);
            if let Some(seat) = seat.filter(|&seat| session.table.progress().is_present(seat)) {
                return session.play(seat, Action::Leave);
            }
            let refusal = format!("Nobody called {name} is at the table.");
            session.console.say(&refusal);
            Ok(false)
        }
    }
}
