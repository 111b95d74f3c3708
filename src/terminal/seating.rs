//! Joining, leaving and sitting out, in the games for several that allow them.

use std::fmt::Display;

use parlor_rules::{Action, Seat};

use super::asking::read_name;
use super::flow::Flow;
use super::question::{Button, Question};
use super::session::Session;
use crate::record::{Name, NameError};
use crate::table::Holder;
use crate::typed::ascii_digits;

enum SeatingCommand {
    /// An action by the player who was asked.
    Own(Action),
    Join(Name),
    Leave(Name),
}

/// Asks `seat` once, like [`Session::ask`]. If the answer is skip, join or leave, runs that command
/// and returns `None`.
pub fn ask<T, E: Display>(
    session: &mut Session,
    seat: Seat,
    mut question: Question,
    read: impl FnOnce(&str) -> Result<T, E>,
) -> Flow<Option<T>> {
    let is_open = session.has_open_seating();
    let mut command = None;
    let read = |answer: &str| match read_command(answer).filter(|_| is_open) {
        Some(asked) => {
            command = Some(asked?);
            Ok(None)
        }
        None => read(&ascii_digits(answer))
            .map(Some)
            .map_err(|allowed| allowed.to_string()),
    };
    question.text = session.address(seat, &question.text);
    if is_open {
        question = question.commands([Button::word("Skip"), Button::word("Leave").pressed_twice()]);
    }
    let answer = session.ask_verbatim(&question, read)?;
    if let Some(command) = command {
        run_command(session, seat, command)?;
    }
    Ok(answer.flatten())
}

/// `None` if the answer is not a seating command.
fn read_command(answer: &str) -> Option<Result<SeatingCommand, String>> {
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

/// Runs a command that was typed while seat `asked` had a question.
fn run_command(session: &mut Session, asked: Seat, command: SeatingCommand) -> Flow {
    match command {
        SeatingCommand::Own(action) => session.play(asked, action).map(drop),
        SeatingCommand::Join(name) => session
            .change(|table| table.join(name, Holder::Owner))
            .map(drop),
        SeatingCommand::Leave(name) => {
            let seat = session.table.seat_named(&name);
            if let Some(seat) = seat.filter(|&seat| session.table.progress().is_present(seat)) {
                return session.play(seat, Action::Leave).map(drop);
            }
            session
                .console
                .refuse(&format!("Nobody called {name} is at the table."));
            Ok(())
        }
    }
}
