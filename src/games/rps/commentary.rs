//! What game night's commentator sees in a match of Rock Paper Scissors.

use std::time::Duration;

use parlor_rules::rps::Throw;
use parlor_rules::{Event, Seat};

use crate::night::{Fact, GameCommentary, GameLog, Topic};

const ROCK_AGAIN: Topic = Topic::new("rock_again", 5);
const PAPER_AGAIN: Topic = Topic::new("paper_again", 5);
const SCISSORS_AGAIN: Topic = Topic::new("scissors_again", 5);
const SAME_THROWS: Topic = Topic::new("same_throws", 5);
const TURNED_AROUND: Topic = Topic::new("turned_around", 6);
const CLEAN_SWEEP: Topic = Topic::new("clean_sweep", 4);
const OUTGUESSED: Topic = Topic::new("outguessed", 6);
const FORESEEN: Topic = Topic::new("foreseen", 4);

pub static COMMENTARY: GameCommentary = GameCommentary {
    read,
    reveal: Duration::from_secs(2),
    wins: &[("machine", Topic::new("machine_round_won", 7))],
};

fn read(log: &GameLog) -> Vec<Fact> {
    let events = log.earlier.iter().chain([log.last]);
    let (throws, scores): (Vec<_>, Vec<_>) = events
        .filter_map(|event| match *event {
            Event::Thrown { throws, scores } => Some((throws, scores)),
            _ => None,
        })
        .unzip();
    match *log.last {
        Event::Thrown { .. } => [Seat::FIRST, Seat::SECOND]
            .into_iter()
            .flat_map(|seat| {
                [
                    habit(log, &throws, seat),
                    ties(log, &throws, seat),
                    run(log, &throws, seat),
                ]
            })
            .flatten()
            .collect(),
        Event::FinalScore {
            winner: Some(seat), ..
        } => (log.victory(seat).into_iter())
            .chain(manner_of_win(log, &scores, seat))
            .collect(),
        _ => Vec::new(),
    }
}

fn habit(log: &GameLog, throws: &[[Throw; 2]], seat: Seat) -> Option<Fact> {
    let own = || throws.iter().rev().map(|both| both[seat.index()]);
    let last = own().next()?;
    let topic = match last {
        Throw::Rock => ROCK_AGAIN,
        Throw::Paper => PAPER_AGAIN,
        Throw::Scissors => SCISSORS_AGAIN,
    };
    let run = own().take_while(|throw| *throw == last).count();
    log.guest(seat)
        .filter(|_| run == 3)
        .map(|id| topic.about(id))
}

fn ties(log: &GameLog, throws: &[[Throw; 2]], seat: Seat) -> Option<Fact> {
    let run = throws.iter().rev().take_while(|[one, other]| one == other);
    let fact = SAME_THROWS.between(log.guest(seat)?, log.guest(seat.other())?);
    (run.count() == 2).then_some(fact)
}

/// The fact that a guest has won or lost three throws in a row against a computer.
fn run(log: &GameLog, throws: &[[Throw; 2]], seat: Seat) -> Option<Fact> {
    let guest = log.guest(seat).filter(|_| log.is_computer(seat.other()))?;
    let has_three = |winner: Seat| {
        let is_won = |it: &&[Throw; 2]| it[winner.index()].beats(it[winner.other().index()]);
        throws.iter().rev().take_while(is_won).count() == 3
    };
    let topics = [(seat, OUTGUESSED), (seat.other(), FORESEEN)];
    let (_, topic) = topics.into_iter().find(|(winner, _)| has_three(*winner))?;
    Some(topic.about(guest))
}

fn manner_of_win(log: &GameLog, scores: &[[u32; 2]], seat: Seat) -> Option<Fact> {
    let own = seat.index();
    let theirs = seat.other().index();
    let first = scores.iter().find(|it| **it != [0, 0])?;
    let last = scores.last()?;
    let topic = if first[theirs] > 0 && last[own] > last[theirs] {
        TURNED_AROUND
    } else if last[theirs] == 0 && last[own] > 1 {
        CLEAN_SWEEP
    } else {
        return None;
    };
    Some(topic.between(log.guest(seat)?, log.guest(seat.other())?))
}
