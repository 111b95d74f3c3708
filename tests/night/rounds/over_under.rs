//! The Over/Under Seven round, and its twists.

use std::time::Duration;

use parlor::games::over_under::rounds::dice::screen::{Moment, Screen};
use parlor::night::{Command, Reply};
use parlor::token::GuestId;
use parlor_rules::Action;

use super::set;
use crate::simulation::{Night, round};

fn screen(night: &Night) -> Screen {
    night.round_screen().unwrap()
}

fn stakes(night: &Night, id: u32) -> Vec<u64> {
    let stake = |reply| match reply {
        Reply::Move(Action::Bet(stake, _)) => stake,
        other => panic!("{other} is no bet"),
    };
    let choices = night.question(GuestId(id)).unwrap().choices;
    let mut stakes: Vec<_> = choices.into_iter().map(stake).collect();
    stakes.dedup();
    stakes
}

#[test]
fn everyone_bets_at_least_five_even_when_time_runs_out() {
    let mut night = Night::playing("dice", 2, 1);
    assert_eq!(stakes(&night, 1), [5, 10, 25, 50, 100]);
    night.wait(Duration::from_secs(15));
    let bets = screen(&night).bettors.into_iter();
    let bets: Vec<_> = bets.map(|it| it.purse.bet.unwrap().dollars).collect();
    assert_eq!(bets, [5, 5]);
}

#[test]
fn the_bets_are_shown_before_the_dice_and_the_dice_before_anyone_is_richer() {
    let mut night = Night::playing("dice", 3, 1);
    for (id, call) in (1..).zip(["low", "seven", "high"]) {
        night.say(GuestId(id), &format!("bet 10 {call}"));
    }
    let before = screen(&night);
    assert_eq!(
        (before.rolls.moment, before.rolls.last),
        (Moment::BetsIn, None)
    );
    assert!(before.richest.iter().all(|(_, pool)| *pool == 100));
    assert!(before.bettors.iter().all(|it| it.purse.bet.is_some()));

    night.wait(Duration::from_secs(2));
    let after = screen(&night);
    assert!(after.rolls.last.is_some() && after.richest[0].1 > 100);
    night.wait(Duration::from_secs(8));
    let next = screen(&night).rolls;
    assert_eq!((next.moment, next.last), (Moment::Betting, None));
    night.command(Command::Finish);
    assert_eq!(night.podium().standings[0].guest.id, after.richest[0].0.id);
}

#[test]
fn a_bet_is_secret_until_all_are_in_unless_bets_are_open() {
    for (name, is_open) in [("dice", false), ("dice/open-bets", true)] {
        let [one, other] = ["bet 5 low", "bet 50 seven"].map(|bet| {
            let night = Night::playing(name, 3, 1);
            night.say(GuestId(1), bet);
            screen(&night)
        });
        assert_eq!(one != other, is_open, "{name}");
    }
}

#[test]
fn seven_pays_what_the_host_set_or_ten_with_the_twist() {
    for (name, pays) in [("dice", 6), ("dice/seven-pays-10", 10)] {
        let night = Night::gather(2, 1);
        night.command(set("pays", "6"));
        night.command(Command::PlayOneRound(round(name)));
        night.command(Command::Hurry);
        assert_eq!(screen(&night).rolls.seven_pays, pays);
    }
}

#[test]
fn only_the_last_roll_is_all_in() {
    let mut night = Night::playing("dice/all-in", 2, 1);
    for _ in 1..screen(&night).rolls.limit {
        assert_eq!(stakes(&night, 1)[0], 5);
        (1..=2).for_each(|id| night.say(GuestId(id), "bet 5 low"));
        night.wait(Duration::from_secs(6));
    }
    assert_eq!(stakes(&night, 1), [screen(&night).bettors[0].purse.pool]);
}
