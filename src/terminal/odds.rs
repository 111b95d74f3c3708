//! The What Are the Odds dialogue.

use parlor_rules::odds::{Phase, View as Round, read_odds, read_pick};
use parlor_rules::{Action, Refusal, Seat, View};

use super::Flow;
use super::console::Typing;
use super::seating::{self, Request};
use super::session::{Session, Turn};

pub const COMMANDS: &str = "Type pass to turn a dare down, or hide to keep it out of every game.";

enum Answer {
    Move(Action),
    Hide,
    Seating(Request),
}

pub fn play(session: &mut Session) -> Flow {
    while let (Some(Turn::Person(seat)), View::Odds(round)) = (session.turn(), session.view()) {
        match round.phase {
            Phase::Naming => name_odds(session, seat, &round)?,
            Phase::Picking => pick(session, seat, &round)?,
            Phase::Revealed => {
                let another = session.console.yes_no("Another dare?")?;
                session.play(seat, if another { Action::Next } else { Action::Stop })?;
            }
        }
    }
    session.console.say("Goodbye!");
    Ok(())
}

fn name_odds(session: &mut Session, seat: Seat, round: &Round) -> Flow {
    let example = round.longest_odds.min(10);
    let question = format!("what are the odds that you will do it? (like 1 in {example})");
    take_answer(session, seat, round, &question, Typing::Open, |answer| {
        read_odds(answer, round.longest_odds).map(Action::Odds)
    })
}

fn pick(session: &mut Session, seat: Seat, round: &Round) -> Flow {
    let (odds, typing) = (round.odds.unwrap_or(1), session.secrecy());
    let secret = if typing == Typing::Secret {
        "secret "
    } else {
        ""
    };
    let question = format!("your {secret}number, from 1 to {odds}?");
    take_answer(session, seat, round, &question, typing, |answer| {
        read_pick(answer, odds).map(Action::Pick)
    })
}

/// Asks for a number, and takes any of the words that may stand in its place.
fn take_answer(
    session: &mut Session,
    seat: Seat,
    round: &Round,
    question: &str,
    typing: Typing,
    read_number: impl FnOnce(&str) -> Result<Action, Refusal>,
) -> Flow {
    let (open, dared) = (seating::is_open(&session.table), seat == round.dared);
    let read = |answer: &str| match seating::read(answer).filter(|_| open) {
        Some(request) => request.map(Answer::Seating),
        None if dared && answer.eq_ignore_ascii_case("pass") => Ok(Answer::Move(Action::Pass)),
        None if dared && answer.eq_ignore_ascii_case("hide") => Ok(Answer::Hide),
        None => read_number(answer)
            .map(Answer::Move)
            .map_err(|refusal| refusal.to_string()),
    };
    match session.ask(&session.address(seat, question), typing, read)? {
        Some(Answer::Move(action)) => session.play(seat, action).map(drop),
        Some(Answer::Seating(request)) => seating::grant(session, seat, request).map(drop),
        Some(Answer::Hide) => hide(session, seat),
        None => Ok(()),
    }
}

fn hide(session: &mut Session, seat: Seat) -> Flow {
    let mut next = Action::Pass;
    if session.change(|table| table.hide_dare().map(|action| next = action))? {
        session.console.say("That dare is now hidden.");
        if next == Action::Stop {
            session.console.say("No other dare is left to play.");
        }
        session.play(seat, next)?;
    }
    Ok(())
}
