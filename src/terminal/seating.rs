//! Joining, leaving and sitting out, in the games for several that allow them.

use parlor_rules::{Action, Seat};

use super::console::read_name;
use super::flow::Flow;
use super::session::Session;
use crate::record::{Name, NameError};

pub enum SeatingCommand {
    /// By the player who was asked.
    Own(Action),
    Join(Name),
    Leave(Name),
}

/// `None` if the answer is not about seats at all.
pub fn read(answer: &str) -> Option<Result<SeatingCommand, String>> {
    let (word, name) = answer
        .split_once(char::is_whitespace)
        .unwrap_or((answer, ""));
    let named = |typed| read_name(typed)?.ok_or_else(|| NameError::Empty.to_string());
    Some(match (word.to_ascii_lowercase().as_str(), name) {
        ("skip", "") => Ok(SeatingCommand::Own(Action::Skip)),
        ("leave", "") => Ok(SeatingCommand::Own(Action::Leave)),
        ("leave", name) => named(name).map(SeatingCommand::Leave),
        ("join", "") => Err("Say who is joining, like: join Ada.".into()),
        ("join", name) => named(name).map(SeatingCommand::Join),
        _ => return None,
    })
}

/// Carries out a request that was typed at the question to `asked`, and says whether it could.
pub fn grant(session: &mut Session, asked: Seat, request: SeatingCommand) -> Flow<bool> {
    match request {
        SeatingCommand::Own(action) => session.play(asked, action),
        SeatingCommand::Join(name) => session.change(|table| table.admit(name)),
        SeatingCommand::Leave(name) => {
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
