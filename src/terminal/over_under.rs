//! The Over/Under Seven dialogue.

use parlor_rules::over_under::{Call, STARTING_POOL, View as Pools, read_bet};
use parlor_rules::{Action, Kind, Seat, View};

use super::console::{Console, Typing};
use super::seating::{self, Request};
use super::session::{Session, Turn};
use super::{Flow, Halt, welcome};
use crate::record::Setup;

pub const COMMANDS: &str = "A bet is whole dollars, like 20, and a bet of 0 leaves the table.";

enum Answer {
    Bet(u64),
    Seating(Request),
}

pub fn introduce(console: &mut Console, setup: &Setup) -> Flow {
    welcome(console, Kind::OverUnder);
    if !console.yes_no("Do you know how to play?")? {
        console.explain(&setup.config().rules());
    }
    let each = if setup.players().len() > 1 {
        " each"
    } else {
        ""
    };
    console.say(&format!("You have {STARTING_POOL} dollars{each}."));
    if !console.yes_no("Do you want to play?")? {
        console.say("Maybe next time. Goodbye!");
        return Err(Halt::Declined);
    }
    Ok(())
}

pub fn play(session: &mut Session) -> Flow {
    while let (Some(Turn::Person(seat)), View::OverUnder(pools)) = (session.turn(), session.view())
    {
        take_turn(session, seat, &pools)?;
    }
    // A lone player's last words are the game's own.
    if session.is_shared() {
        session.console.say("Thank you for playing. Goodbye!");
    }
    Ok(())
}

fn take_turn(session: &mut Session, seat: Seat, pools: &Pools) -> Flow {
    let pool = pools.players[seat.index()].pool;
    let open = seating::is_open(&session.table);
    let question = session.address(seat, &format!("how much do you bet? (0 to {pool})"));
    let read = |answer: &str| match seating::read(answer).filter(|_| open) {
        Some(request) => request.map(Answer::Seating),
        None => read_bet(answer, pool)
            .map(Answer::Bet)
            .map_err(|refusal| refusal.to_string()),
    };
    let played = match session.ask(&question, Typing::Open, read)? {
        None => false,
        Some(Answer::Seating(request)) => seating::grant(session, seat, request)?,
        Some(Answer::Bet(0)) => session.play(seat, Action::Leave)?,
        Some(Answer::Bet(dollars)) => {
            let call = ask_call(session, seat)?;
            session.play(seat, Action::Bet(dollars, call))?
        }
    };
    match (session.turn(), session.view()) {
        (Some(Turn::Person(next)), View::OverUnder(now)) if played && now.rolls > pools.rolls => {
            offer_another(session, next, &now)
        }
        _ => Ok(()),
    }
}

fn ask_call(session: &mut Session, seat: Seat) -> Flow<Call> {
    let question = session.address(seat, "your call: High, Low or Seven? (H, L or S)");
    loop {
        if let Some(call) = session.ask(&question, Typing::Open, str::parse)? {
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
