//! Joining, leaving and sitting out, in the games for several that allow them.

use parlor_rules::{Action, Refusal, Seat, View};

use super::Flow;
use super::console::read_name;
use super::session::Session;
use crate::record::{Name, Player};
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
    let refusal = match request {
        Request::Own(action) => return session.play(asked, action),
        Request::Leave(name) => match seat_of(session, &name, true) {
            Some(seat) => return session.play(seat, Action::Leave),
            None => format!("Nobody called {name} is at the table."),
        },
        Request::Join(name) if seat_of(session, &name, true).is_some() => {
            format!("{name} is already at the table.")
        }
        Request::Join(name) => return join(session, name),
    };
    session.console.say(&refusal);
    Ok(false)
}

/// Someone who left gets their old seat back, and its score.
fn join(session: &mut Session, name: Name) -> Flow<bool> {
    match seat_of(session, &name, false) {
        Some(seat) => session.play(seat, Action::Join),
        None => session.change(|table| {
            let seat = Seat::at(table.progress().players().len()).ok_or(Refusal::TableFull)?;
            table.sit(seat, Player::person(name))
        }),
    }
}

fn seat_of(session: &Session, name: &Name, present: bool) -> Option<Seat> {
    let attendance = match session.view() {
        View::OverUnder(view) => view.players.iter().map(|player| player.present).collect(),
        View::Odds(view) => view.present,
        _ => Vec::new(),
    };
    let name = name.as_str().to_lowercase();
    let mut seats = session.table.progress().seats().zip(attendance);
    seats
        .find(|((_, player), here)| *here == present && player.name.as_str().to_lowercase() == name)
        .map(|((seat, _), _)| seat)
}
