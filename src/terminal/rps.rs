//! The Rock Paper Scissors dialogue.

use parlor_rules::{Action, Event, Seat, View};

use super::Flow;
use super::console::Typing;
use super::session::{Session, Turn};
use crate::coach;

pub const COMMANDS: &str = "A throw is 1, 2 or 3, or r, p or s, or its name.";

pub fn play(session: &mut Session) -> Flow {
    let outcome = take_turns(session);
    if outcome.is_err()
        && let View::Rps(view) = session.view()
    {
        let (scores, winner) = (view.scores, None);
        session.tell(&[Event::FinalScore { scores, winner }]);
    }
    tell_habits(session);
    if outcome.is_ok() {
        session.console.say("Goodbye!");
    }
    outcome
}

fn take_turns(session: &mut Session) -> Flow {
    if let Some(goal) = session.table.config().first_to() {
        let goal = parlor_rules::count(goal, "point");
        session.console.say(&format!("The match is to {goal}."));
    }
    while let Some(turn) = session.turn() {
        match turn {
            Turn::Person(seat) => throw(session, seat)?,
            Turn::Computer(thought) => session.let_computer_play(*thought)?,
        }
    }
    Ok(())
}

fn throw(session: &mut Session, seat: Seat) -> Flow {
    let typing = session.secrecy();
    let secret = if typing == Typing::Secret {
        "secret "
    } else {
        ""
    };
    let question = format!("your {secret}throw? (1 rock, 2 paper, 3 scissors, 0 to stop)");
    let read = |answer: &str| match answer {
        "0" => Ok(Action::Stop),
        _ => answer
            .parse()
            .map(Action::Throw)
            .map_err(|_| "Enter 1 for rock, 2 for paper, 3 for scissors, or 0 to stop."),
    };
    if let Some(action) = session.ask(&session.address(seat, &question), typing, read)? {
        session.play(seat, action)?;
    }
    Ok(())
}

fn tell_habits(session: &mut Session) {
    for seat in [Seat::FIRST, Seat::SECOND] {
        if !session.table.progress().players()[seat.index()].is_person() {
            continue;
        }
        let rounds = session
            .table
            .events()
            .iter()
            .filter_map(|event| match event {
                Event::Thrown { throws, .. } => {
                    Some([seat, seat.other()].map(|s| throws[s.index()]))
                }
                _ => None,
            });
        for habit in coach::habits::of(rounds) {
            let habit = match session.is_shared() {
                true => format!("{}: {habit}", session.cast().name(seat)),
                false => habit,
            };
            session.console.advise(&habit);
        }
    }
}
