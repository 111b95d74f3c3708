//! What holds for every round, and the timer.

mod connect4;
mod machine;
mod memory;
mod odds;
mod over_under;
mod rps;
mod write_a_dare;

use std::time::Duration;

use parlor::night::{Command, QuestionKind, RoomError};
use parlor::table::TableError;
use parlor::token::GuestId;

use crate::simulation::{Night, round_ids};

fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn set(name: &str, value: &str) -> Command {
    Command::Set {
        name: name.into(),
        value: Some(value.into()),
    }
}

fn awaited(night: &Night) -> Vec<GuestId> {
    night
        .screen()
        .waiting_for
        .iter()
        .map(|guest| guest.id)
        .collect()
}

#[test]
fn a_stale_or_repeated_answer_changes_nothing() {
    let night = Night::playing("race", 3, 1);
    let id = GuestId(1);
    let question = night.question(id).unwrap();
    let answer = |reply: &str| night.room.answer(id, &question.key, reply.parse().unwrap());
    assert!(matches!(answer("resign"), Err(RoomError::NotOnOffer)));
    answer("flip 1 1").unwrap();
    let before = night.screen();
    assert!(matches!(
        answer("flip 1 2"),
        Err(RoomError::Table(TableError::MovedOn))
    ));
    assert_eq!(night.screen(), before);
}

#[test]
fn two_timeouts_mark_a_guest_away_until_they_say_that_they_are_back() {
    let mut night = Night::playing("dice", 3, 1);
    let sleeper = GuestId(3);
    let least_bet = |night: &Night, id| night.question(id).unwrap().choices[0].to_string();
    let others_bet = |night: &Night| {
        [1, 2]
            .map(GuestId)
            .map(|id| night.say(id, &least_bet(night, id)))
    };
    for _ in 0..2 {
        others_bet(&night);
        night.wait(seconds(14));
        assert_eq!(awaited(&night), [sleeper]);
        night.wait(Duration::from_millis(1000 + 5500));
    }
    assert_eq!(awaited(&night), [GuestId(1), GuestId(2)]);
    assert_eq!(
        night.question(sleeper).unwrap().kind,
        QuestionKind::ComeBack
    );
    night.say(sleeper, "yes");
    assert_eq!(night.question(sleeper).unwrap().kind, QuestionKind::Turn);
}

#[test]
fn the_timer_stands_still_while_paused_or_down_and_can_be_lengthened_or_turned_off() {
    let mut night = Night::playing("dice", 3, 1);
    let left = |night: &Night, id| {
        night
            .question(GuestId(id))
            .unwrap()
            .countdown
            .map(|timer| timer.left.as_secs())
    };
    night.wait(seconds(5));
    night.command(Command::Pause);
    night.wait(seconds(60));
    assert_eq!(night.question(GuestId(1)), None);
    night.command(Command::Resume);
    night.command(Command::GiveTime {
        to: GuestId(2),
        factor: 3,
    });
    night.wait(seconds(4));
    night.kill_and_restart();
    // The time is saved every two seconds, so a kill gives back less than that.
    let usual = left(&night, 1).unwrap();
    assert!((6..8).contains(&usual), "{usual}");
    assert_eq!(left(&night, 2), Some(usual + 30));

    night.command(Command::SetTimer { seconds: None });
    night.wait(seconds(120));
    assert_eq!((left(&night, 1), awaited(&night).len()), (None, 3));
    assert!(matches!(
        night.try_command(Command::SetTimer { seconds: Some(1) }),
        Err(RoomError::OutOfRange(_))
    ));
}

#[test]
fn a_round_goes_on_when_one_of_its_games_is_deleted() {
    for kind in round_ids() {
        let mut night = Night::playing(kind, 4, 1);
        if night.room.room().unwrap().games().is_empty() {
            continue;
        }
        let id = (1..=4)
            .map(GuestId)
            .find(|&id| night.question(id).is_some_and(|it| it.is_awaited))
            .unwrap();
        let key = night.question(id).unwrap().key;
        night.store.delete_game(&key[..20].into()).unwrap();
        assert_eq!(night.play_to_the_podium().rounds.len(), 1);
    }
}

#[test]
fn a_round_that_is_ended_before_anyone_is_ahead_scores_nothing() {
    for kind in round_ids() {
        let night = Night::playing(kind, 4, 1);
        night.command(Command::Finish);
        let points: Vec<_> = night
            .podium()
            .standings
            .iter()
            .map(|line| line.points)
            .collect();
        assert_eq!(points, [0; 4], "{kind}");
    }
}
