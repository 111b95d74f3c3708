//! The Connect 4 dialogue.

use parlor_rules::connect4::View as Board;
use parlor_rules::{Action, Kind, Seat, View};

use super::console::{Console, Typing};
use super::session::{Session, Turn};
use super::{Flow, Halt, draw, read_cell, read_number, welcome};
use crate::coach;
use crate::coach::connect4::words::side;
use crate::record::{Player, Setup};
use crate::table::CancelOnDrop;

pub const COMMANDS: &str =
    "A move is a column (4), a row and a column (6 4), hint, undo or resign.";

enum Answer {
    Move(Action),
    Hint,
    Undo,
}

/// Asks for the colours and names. Of `asked`'s players, only a computer is kept.
pub fn introduce(console: &mut Console, asked: &Setup) -> Flow<Setup> {
    if !console.yes_no("Do you want to play Connect 4?")? {
        console.say("Goodbye!");
        return Err(Halt::Declined);
    }
    welcome(console, Kind::Connect4);
    let question = "Do you want to be player 1 (red) or 2 (black)?";
    let seat = console.ask(question, &asked.config().rules(), |answer| match answer {
        "1" => Ok(Seat::FIRST),
        "2" => Ok(Seat::SECOND),
        _ => Err("Enter 1 for red, which moves first, or 2 for black."),
    })?;

    let you = Player::person(console.name("What is your name?", side(seat))?);
    let other = match asked.players().iter().find(|player| !player.is_person()) {
        Some(computer) => computer.clone(),
        None => {
            let question = "What is the other player's name?";
            Player::person(console.name(question, side(seat.other()))?)
        }
    };
    let mut players = vec![you, other];
    players.swap(0, seat.index());
    Ok(Setup::new(asked.config().clone(), players)?)
}

pub fn play(session: &mut Session) -> Flow {
    // With no board to look at, a ready-made opening has to be described.
    if session.console.plain
        && session.table.progress().entries() == 0
        && !session.table.config().opening().is_empty()
    {
        session.look();
    }
    while let (Some(turn), View::Connect4(board)) = (session.turn(), session.view()) {
        match (turn, board.undo_asked) {
            (Turn::Person(seat), Some(asker)) => ask_consent(session, seat, asker)?,
            (Turn::Person(seat), None) => take_turn(session, seat, board)?,
            (Turn::Computer(thought), _) => {
                session.redraw();
                session.let_computer_play(*thought)?;
            }
        }
    }
    let moves = &session.table.progress().tally().moves;
    if !moves.is_empty() {
        let pointer = format!("To judge each move: parlor review {moves}");
        session.console.say(&pointer);
    }
    Ok(())
}

fn take_turn(session: &mut Session, seat: Seat, board: Board) -> Flow {
    session.redraw();
    let name = draw::with_colour(&session.cast().name(seat), seat);
    let question = format!("{name}, which column?");
    match session.ask(&question, Typing::Open, read_answer)? {
        Some(Answer::Move(action)) => session.play(seat, action).map(drop),
        Some(Answer::Hint) => hint(session, seat, board.moves),
        Some(Answer::Undo) => {
            // Between two people it is the last chip that is regretted, and it is the other's.
            let asker = if session.is_shared() {
                seat.other()
            } else {
                seat
            };
            session.play(asker, Action::Undo).map(drop)
        }
        None => Ok(()),
    }
}

fn read_answer(answer: &str) -> Result<Answer, &'static str> {
    match answer.to_ascii_lowercase().as_str() {
        "hint" => Ok(Answer::Hint),
        "undo" => Ok(Answer::Undo),
        "resign" => Ok(Answer::Move(Action::Resign)),
        _ => read_number(answer)
            .map(Action::Drop)
            .or_else(|| read_cell(answer).map(Action::Place))
            .map(Answer::Move)
            .ok_or(
                "Enter a column from 1 to 7, a row and a column like 6 4, hint, undo or resign.",
            ),
    }
}

fn ask_consent(session: &mut Session, seat: Seat, asker: Seat) -> Flow {
    let question = format!("may {} take it back?", session.cast().name(asker));
    let question = session.address(seat, &question);
    let action = match session.console.yes_no(&question)? {
        true => Action::Allow,
        false => Action::Deny,
    };
    session.play(seat, action).map(drop)
}

fn hint(session: &mut Session, seat: Seat, moves: Vec<u8>) -> Flow {
    let search = CancelOnDrop::default();
    let cancel = search.flag();
    let job = move || coach::connect4::hint(&moves, &cancel);
    if let Some(hint) = session.console.wait_for(job)?
        && session.change(|table| table.note_hint(seat))?
    {
        session.console.advise(&format!("Hint: {}", hint.reason));
    }
    Ok(())
}
