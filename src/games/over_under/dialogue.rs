//! The Over/Under Seven dialogue.

use clap::{Arg, ArgMatches};
use parlor_rules::over_under::{Call, STARTING_POOL, View as Pools, read_bet};
use parlor_rules::{Action, Event, Kind, Seat, View};

use super::drawing;
use super::picture::{self, DicePicture};
use crate::table::GameRequest;
use crate::terminal::paint::lines;
use crate::terminal::picture::{Canvas, Picture, Rect};
use crate::terminal::seating;
use crate::terminal::{
    Button, Console, Dialogue, Flow, Halt, NextMover, Presenter, Question, Roster, Session, flag,
    require_several_players, welcome,
};

pub struct OverUnderDialogue;

impl Presenter for OverUnderDialogue {
    fn commands(&self) -> &'static str {
        "A bet is whole dollars, like 20, and a bet of 0 leaves the table."
    }

    fn standing(&self, view: &View, roster: Roster, plain: bool) -> String {
        let View::OverUnder(pools) = view else {
            return String::new();
        };
        let roll = pools.recent.first().filter(|_| !plain);
        let dice = roll.map(|&roll| drawing::dice(roll) + "\n");
        dice.unwrap_or_default() + &lines(drawing::describe(pools, roster))
    }

    fn picture(&self, view: &View, news: &[Event], roster: Roster) -> Option<Box<dyn Picture>> {
        let View::OverUnder(view) = view else {
            return None;
        };
        Some(Box::new(DicePicture::new(view, news, roster)))
    }

    fn tell(&self, console: &mut Console, event: &Event, words: &str, _: Roster) {
        match event {
            Event::Rolled(roll) => {
                console.show(&drawing::dice(*roll));
                console.say(words);
            }
            Event::Ruined(_) | Event::BrokeTheBank(_) | Event::Richest { .. } => {
                console.announce(words)
            }
            _ => console.say(words),
        }
    }
}

impl Dialogue for OverUnderDialogue {
    fn pitch(&self) -> &'static str {
        "Bet play money on two dice."
    }

    fn emblem(&self, canvas: &mut Canvas, area: Rect) {
        picture::emblem(canvas, area);
    }

    fn setting_flags(&self) -> Vec<Arg> {
        let help = "How many rolls to play in a game with two or more players [default: 10]";
        let pays = "How much a correct call of Seven wins, as a multiple of the bet [default: 4]";
        vec![flag("rolls", "N", help), flag("seven-pays", "N", pays)]
    }

    fn prepare(&self, request: &mut GameRequest, flags: &ArgMatches) -> anyhow::Result<()> {
        require_several_players("rolls", flags, request)
    }

    fn introduce(&self, console: &mut Console, request: &mut GameRequest) -> Flow {
        welcome(console, Kind::OverUnder);
        if !console.yes_no("Do you know how to play?")? {
            console.explain(&request.setup()?.config().rules());
        }
        let each = if request.seats.len() > 1 { " each" } else { "" };
        console.say(&format!("You have {STARTING_POOL} dollars{each}."));
        if !console.yes_no("Do you want to play?")? {
            console.say("Maybe next time. Goodbye!");
            return Err(Halt::Declined);
        }
        Ok(())
    }

    fn play(&self, session: &mut Session, _: &ArgMatches) -> Flow {
        while let (Some(NextMover::Person(seat)), View::OverUnder(pools)) =
            (session.next_mover(), session.view())
        {
            take_turn(session, seat, &pools)?;
        }
        // In a solo game, the last event already says goodbye.
        if session.is_shared() {
            session.console.say("Thank you for playing. Goodbye!");
        }
        Ok(())
    }
}

fn take_turn(session: &mut Session, seat: Seat, pools: &Pools) -> Flow {
    let pool = pools.players[seat.index()].pool;
    let changes = session.changes_made();
    let mut question = Question::new(format!("how much do you bet? (0 to {pool})"))
        .about("bet")
        .buttons(usual_bets(pool));
    // A game for several players already has a Leave button.
    if pools.players.len() == 1 {
        question = question.commands([Button::new("Leave", 0).pressed_twice()]);
    }
    let read = |answer: &str| read_bet(answer, pool);
    if let Some(dollars) = seating::ask(session, seat, question, read)? {
        let action = match dollars {
            0 => Action::Leave,
            _ => Action::Bet(dollars, ask_call(session, seat, pools, dollars)?),
        };
        session.play(seat, action)?;
    }
    // Do not ask after a roll that was made from another process.
    let played = session.changes_made() > changes;
    match (session.next_mover(), session.view()) {
        (Some(NextMover::Person(next)), View::OverUnder(now))
            if played && now.rolls > pools.rolls =>
        {
            offer_another(session, next, &now)
        }
        _ => Ok(()),
    }
}

/// Buttons for round amounts below the player's money, and for all of it.
fn usual_bets(pool: u64) -> Vec<Button> {
    let powers = (0..=pool.max(1).ilog10()).map(|power| 10u64.pow(power));
    let sums = powers.flat_map(|power| [power, 2 * power, 5 * power]);
    let sums: Vec<u64> = sums.filter(|&sum| sum < pool).collect();
    // Show fewer buttons when the amounts are long, so that the row still fits.
    let most = if pool < 100_000 { 6 } else { 3 };
    let sums = &sums[sums.len().saturating_sub(most)..];
    let buttons = sums.iter().map(|sum| Button::new(format!("${sum}"), sum));
    buttons.chain([Button::new("All in", pool)]).collect()
}

fn ask_call(session: &mut Session, seat: Seat, pools: &Pools, dollars: u64) -> Flow<Call> {
    let mut picture = DicePicture::new(pools, &[], session.roster());
    picture.stake = Some(dollars);
    session.console.set_picture(picture);
    let question = session.address(seat, "your call: High, Low or Seven? (H, L or S)");
    let question = Question::new(question).on_picture("call");
    loop {
        if let Some(call) = session.ask(&question, str::parse)? {
            return Ok(call);
        }
    }
}

fn offer_another(session: &mut Session, seat: Seat, pools: &Pools) -> Flow {
    if let Some(limit) = pools.roll_limit {
        let rolls = pools.rolls;
        session
            .console
            .say(&format!("That was roll {rolls} of {limit}."));
    }
    if session.console.yes_no("Do you want to play again?")? {
        session.console.screen.gap();
    } else {
        session.play(seat, Action::Stop)?;
    }
    Ok(())
}
