//! The What Are the Odds dialogue.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use parlor_rules::odds::{Phase, View as Round, read_odds, read_pick};
use parlor_rules::{Action, Event, Refusal, Seat, View, count};

use super::picture::{self, DarePicture};
use crate::games::odds::dares::{self, Choices, DareFileError, Reason};
use crate::table::{DareRequest, GameRequest};
use crate::terminal::paint::lines;
use crate::terminal::picture::{Canvas, Picture, Rect};
use crate::terminal::seating;
use crate::terminal::{
    Button, Console, Dialogue, Flow, KeyCode, NextMover, Presenter, Question, Roster, Session,
    flag, require_several_players, wrap,
};

const USUAL_ODDS: [u32; 5] = [2, 3, 5, 10, 20];
/// Up to this number, each pick has its own button. Above it there is a keypad.
const MOST_NUMBER_BUTTONS: u32 = 20;

pub struct OddsDialogue;

impl Presenter for OddsDialogue {
    fn commands(&self) -> &'static str {
        "Type pass to turn a dare down, or hide to keep it out of every game."
    }

    fn standing(&self, view: &View, roster: Roster, _plain: bool) -> String {
        match view {
            View::Odds(round) => lines(describe(round, roster)),
            _ => String::new(),
        }
    }

    fn picture(&self, view: &View, news: &[Event], roster: Roster) -> Option<Box<dyn Picture>> {
        let View::Odds(view) = view else {
            return None;
        };
        Some(Box::new(DarePicture::new(view, news, roster)))
    }

    fn tell(&self, console: &mut Console, event: &Event, words: &str, roster: Roster) {
        match event {
            Event::Dared { seat, .. } => {
                console.screen.gap();
                if roster.you.is_none() {
                    console.say(&format!("This one is for {}.", roster.name(*seat)));
                }
                console.announce_line(words);
            }
            Event::Revealed(_) => console.announce(words),
            _ => console.say(words),
        }
    }
}

impl Dialogue for OddsDialogue {
    fn pitch(&self) -> &'static str {
        "Draw a dare, and hope that the numbers differ."
    }

    fn emblem(&self, canvas: &mut Canvas, area: Rect) {
        picture::emblem(canvas, area);
    }

    fn setting_flags(&self) -> Vec<Arg> {
        let cap = "Limit the odds to 1 in N, so players pick from at most N numbers";
        let rebound = "Send the dare back to the challenger if the odds are 1 in 2 and the numbers do not match";
        let switch = Arg::new("rebound")
            .long("rebound")
            .action(ArgAction::SetTrue);
        vec![flag("cap", "N", cap), switch.help(rebound)]
    }

    fn other_flags(&self) -> Vec<Arg> {
        let file = "Use the dares in this file; can be repeated";
        let column = "Which column of the --dares files holds the dares: a heading, a JSON key or a number (1 is the first)";
        let pack = "Use the dares in this pack (see `parlor dares list`); can be repeated";
        vec![
            flag("dares", "FILE", file)
                .action(ArgAction::Append)
                .value_parser(value_parser!(PathBuf)),
            flag("column", "COLUMN", column).requires("dares"),
            flag("pack", "NAME", pack).action(ArgAction::Append),
        ]
    }

    fn prepare(&self, request: &mut GameRequest, flags: &ArgMatches) -> anyhow::Result<()> {
        require_several_players("rebound", flags, request)?;
        let files: Vec<&PathBuf> = flags.get_many("dares").into_iter().flatten().collect();
        let packs: Vec<String> = flags
            .get_many("pack")
            .into_iter()
            .flatten()
            .cloned()
            .collect();
        let column = flags.get_one::<String>("column").map(String::as_str);
        let mut more = Vec::new();
        for file in &files {
            more.extend(read_dares(file, column, files.len() > 1)?);
        }
        request.dares = DareRequest::Chosen { packs, more };
        Ok(())
    }

    fn play(&self, session: &mut Session, _: &ArgMatches) -> Flow {
        while let (Some(NextMover::Person(seat)), View::Odds(round)) =
            (session.next_mover(), session.view())
        {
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
}

fn read_dares(
    file: &Path,
    column: Option<&str>,
    among_others: bool,
) -> anyhow::Result<Vec<String>> {
    let choices = Choices {
        column: column.map(String::from),
        ..Choices::default()
    };
    let reading = match dares::read_file(file, &choices) {
        // The column was meant for another of the files.
        Err(DareFileError::NoColumns) if among_others => {
            dares::read_file(file, &Choices::default())
        }
        reading => reading,
    };
    let dares = reading.and_then(|reading| {
        reading.refuse_too_long()?;
        let dares = reading.dares()?;
        if reading.resolved.unread_lists > 0
            || reading
                .rows
                .iter()
                .any(|row| row.left_out.is_some_and(|reason| reason != Reason::Header))
        {
            let file = crate::typed::file_name(file);
            let left_out = reading.left_out();
            anstream::eprintln!("Left out of {file}: {left_out}. `parlor dares check` lists them.");
        }
        Ok(dares)
    });
    dares.map_err(|error| dares::unreadable(file, &error))
}

enum DareAnswer {
    Move(Action),
    Hide,
}

fn name_odds(session: &mut Session, seat: Seat, round: &Round) -> Flow {
    let example = round.longest_odds.min(10);
    let question = format!("what are the odds that you will do it? (like 1 in {example})");
    let mut usual = USUAL_ODDS.map(|odds| odds.min(round.longest_odds)).to_vec();
    usual.dedup();
    let buttons = usual
        .iter()
        .map(|odds| Button::new(format!("1 in {odds}"), odds));
    let question = Question::new(question).about("odds").buttons(buttons);
    take_answer(session, seat, round, question, |answer| {
        read_odds(answer, round.longest_odds).map(Action::Odds)
    })
}

fn pick(session: &mut Session, seat: Seat, round: &Round) -> Flow {
    let odds = round.odds.unwrap_or(1);
    let typing = session.secrecy();
    let secret = typing.adjective();
    let question = format!("your {secret}number, from 1 to {odds}?");
    let mut question = Question::new(question)
        .typed(typing)
        .buttons(number_buttons(odds));
    question.counts_to = Some(odds);
    take_answer(session, seat, round, question, |answer| {
        read_pick(answer, odds).map(Action::Pick)
    })
}

fn number_buttons(odds: u32) -> Vec<Button> {
    if odds <= MOST_NUMBER_BUTTONS {
        let button = |number: u32| Button::new(number.to_string(), number);
        return (1..=odds).map(button).collect();
    }
    let digits = "1234567890".chars();
    let digits = digits.map(|digit| Button::key(digit, KeyCode::Char(digit)));
    let erase = Button::key("Erase", KeyCode::Backspace);
    digits
        .chain([erase, Button::key("OK", KeyCode::Enter)])
        .collect()
}

/// Asks for a number, and also accepts `pass` or `hide` from the dared player.
fn take_answer(
    session: &mut Session,
    seat: Seat,
    round: &Round,
    mut question: Question,
    read_number: impl FnOnce(&str) -> Result<Action, Refusal>,
) -> Flow {
    let dared = seat == round.dared;
    if dared {
        question = question.commands([Button::word("Pass"), Button::word("Hide").pressed_twice()]);
    }
    let read = |answer: &str| match answer.to_ascii_lowercase().as_str() {
        "pass" if dared => Ok(DareAnswer::Move(Action::Pass)),
        "hide" if dared => Ok(DareAnswer::Hide),
        _ => read_number(answer).map(DareAnswer::Move),
    };
    match seating::ask(session, seat, question, read)? {
        Some(DareAnswer::Move(action)) => session.play(seat, action).map(drop),
        Some(DareAnswer::Hide) => hide(session, seat),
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

/// Describes the state of the game in sentences, one string per line.
fn describe(view: &Round, roster: Roster) -> Vec<String> {
    let mut lines = Vec::new();
    for (seat, (dares, present)) in Seat::all().zip(view.dares_taken.iter().zip(&view.present)) {
        let gone = if *present { "" } else { ", and left" };
        lines.push(format!(
            "{} taken on {}{gone}.",
            roster.has(seat),
            count(dares, "dare")
        ));
    }
    match (view.phase, view.last) {
        (Phase::Revealed, Some(last)) => {
            lines.extend(wrap::words(
                &format!("The last dare was: {}", view.dare),
                wrap::WIDTH,
            ));
            let [own, other] = last.picks;
            lines.push(format!(
                "At 1 in {}, the numbers were {own} and {other}.",
                last.odds
            ));
        }
        _ if view.dare.is_empty() => {}
        _ => {
            if view.present.len() > 1 {
                lines.push(format!("This one is for {}.", roster.name(view.dared)));
            }
            lines.push(format!("Dare: {}", view.dare));
            lines.extend(view.odds.map(|odds| format!("The odds are 1 in {odds}.")));
        }
    }
    lines
}
