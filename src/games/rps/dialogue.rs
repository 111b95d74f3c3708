//! The Rock Paper Scissors dialogue.

use clap::{Arg, ArgMatches};
use parlor_rules::{Action, Event, Seat, View};

use super::picture::{self, ThrowsPicture};
use super::{drawing, habits};
use crate::terminal::paint::lines;
use crate::terminal::picture::{Canvas, Picture, Rect};
use crate::terminal::{
    Button, Console, Dialogue, Flow, KeyCode, NextMover, Presenter, Question, Roster, Session, flag,
};

pub struct RpsDialogue;

impl Presenter for RpsDialogue {
    fn commands(&self) -> &'static str {
        "A throw is 1, 2 or 3, or r, p or s, or its name."
    }

    fn standing(&self, view: &View, roster: Roster, plain: bool) -> String {
        let View::Rps(score) = view else {
            return String::new();
        };
        let throws = score.recent.first().filter(|_| !plain);
        let hands = throws.map(|&throws| drawing::hands(throws, roster) + "\n");
        hands.unwrap_or_default() + &lines(drawing::describe(score, roster))
    }

    fn picture(&self, view: &View, news: &[Event], roster: Roster) -> Option<Box<dyn Picture>> {
        let View::Rps(view) = view else {
            return None;
        };
        Some(Box::new(ThrowsPicture::new(view, news, roster)))
    }

    fn tell(&self, console: &mut Console, event: &Event, words: &str, roster: Roster) {
        match event {
            Event::Thrown { throws, .. } => {
                console.show(&drawing::hands(*throws, roster));
                console.say(words);
                console.screen.gap();
            }
            Event::FinalScore { .. } => console.announce(words),
            _ => console.say(words),
        }
    }
}

impl Dialogue for RpsDialogue {
    fn pitch(&self) -> &'static str {
        "Outguess the computer."
    }

    fn emblem(&self, canvas: &mut Canvas, area: Rect) {
        picture::emblem(canvas, area);
    }

    fn setting_flags(&self) -> Vec<Arg> {
        let help = "End the game when a player reaches N points [default: 3 for two people, none (no limit) against the computer]";
        vec![flag("first-to", "N", help)]
    }

    fn play(&self, session: &mut Session, _: &ArgMatches) -> Flow {
        let outcome = take_turns(session);
        if outcome.is_err()
            && let View::Rps(view) = session.view()
        {
            session.tell(&[Event::FinalScore {
                scores: view.scores,
                winner: None,
            }]);
        }
        tell_habits(session);
        if outcome.is_ok() {
            session.console.say("Goodbye!");
        }
        outcome
    }
}

fn take_turns(session: &mut Session) -> Flow {
    if let Some(goal) = session.table.config().first_to() {
        let goal = parlor_rules::count(goal, "point");
        session.console.say(&format!("The match is to {goal}."));
    }
    while let Some(turn) = session.next_mover() {
        match turn {
            NextMover::Person(seat) => throw(session, seat)?,
            NextMover::Computer(turn) => session.let_computer_play(*turn)?,
        }
    }
    Ok(())
}

fn throw(session: &mut Session, seat: Seat) -> Flow {
    let typing = session.secrecy();
    let secret = typing.adjective();
    let question = format!("your {secret}throw? (1 rock, 2 paper, 3 scissors, 0 to stop)");
    let mut question = Question::new(session.address(seat, &question))
        .typed(typing)
        .on_picture("throw")
        .commands([Button::new("Stop", 0).pressed_twice()]);
    question.shortcuts = vec![
        (KeyCode::Left, "1"),
        (KeyCode::Up, "2"),
        (KeyCode::Right, "3"),
    ];
    let read = |answer: &str| match answer {
        "0" => Ok(Action::Stop),
        _ => answer
            .parse()
            .map(Action::Throw)
            .map_err(|_| "Enter 1 for rock, 2 for paper, 3 for scissors, or 0 to stop."),
    };
    if let Some(action) = session.ask(&question, read)? {
        session.play(seat, action)?;
    }
    Ok(())
}

fn tell_habits(session: &mut Session) {
    for seat in session.table.progress().people() {
        for habit in habits::in_game(session.table.events(), seat) {
            let habit = if session.is_shared() {
                format!("{}: {habit}", session.roster().name(seat))
            } else {
                habit.to_string()
            };
            session.console.say_wrapped(&habit);
        }
    }
}
