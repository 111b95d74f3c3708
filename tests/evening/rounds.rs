//! The particular rules of each round, and of the clock.

use std::collections::BTreeSet;
use std::time::Duration;

use parlor::room::view::{Contender, DareStep, DuelView, ShowScene, Topic};
use parlor::room::{MemberId, Order, RoomError, RoundKind};
use parlor::table::TableError;

use crate::night::Night;

fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn awaited(night: &Night) -> Vec<MemberId> {
    night
        .show()
        .waiting_for
        .iter()
        .map(|guest| guest.id)
        .collect()
}

/// Zero stands for the computer.
fn sides<Board>(duel: &DuelView<Board>) -> BTreeSet<u32> {
    let number = |side: &Contender| match side {
        Contender::Guest(guest) => guest.id.0,
        Contender::Computer => 0,
    };
    duel.sides.iter().map(number).collect()
}

#[test]
fn in_swiss_no_pair_meets_twice_and_the_computer_meets_someone_new() {
    for guests in [3, 4, 7] {
        let (mut night, mut met) = (Night::playing(RoundKind::Swiss, guests, 2), BTreeSet::new());
        for pairing in 1..=3 {
            night.play_until(|night| matches!(night.show().scene, ShowScene::Swiss(view) if view.pairing == pairing));
            let ShowScene::Swiss(view) = night.show().scene else {
                unreachable!()
            };
            assert_eq!(view.boards.len(), guests.div_ceil(2));
            assert!(
                view.boards.iter().all(|board| met.insert(sides(board))),
                "{guests} guests: {met:?}"
            );
            if (guests, pairing) == (4, 2) {
                let leaders: BTreeSet<u32> = view.scores[..2]
                    .iter()
                    .map(|(guest, _)| guest.id.0)
                    .collect();
                assert_eq!(sides(&view.boards[0]), leaders);
            }
        }
    }
}

#[test]
fn a_late_arrival_predicts_at_once_and_is_dealt_in_at_the_next_pairing() {
    let mut night = Night::playing(RoundKind::Swiss, 3, 1);
    let late = night.arrive();
    assert_eq!(night.question(late).unwrap().topic, Topic::PredictWinner);
    night.play_until(
        |night| matches!(night.show().scene, ShowScene::Swiss(view) if view.pairing == 2),
    );
    let ShowScene::Swiss(view) = night.show().scene else {
        unreachable!()
    };
    assert!(
        view.boards
            .iter()
            .any(|board| sides(board).contains(&late.0))
    );
}

#[test]
fn most_votes_wins_and_the_earliest_breaks_a_tie() {
    let night = Night::playing(RoundKind::Teams, 8, 1);
    for votes in [[1, 5, 5, 2], [6, 3, 3, 6]] {
        for (id, column) in awaited(&night).into_iter().zip(votes) {
            night.say(id, &format!("drop {column}"));
        }
    }
    let ShowScene::Teams(view) = night.show().scene else {
        unreachable!()
    };
    assert_eq!(
        (view.board.moves, view.last_votes),
        (vec![5, 6], vec![0, 0, 2, 0, 0, 2, 0])
    );
}

#[test]
fn nobody_has_a_second_bye_while_another_has_had_none() {
    let mut night = Night::playing(RoundKind::Knockout, 9, 3);
    night.play_until(
        |night| matches!(night.show().scene, ShowScene::Knockout(view) if view.champion.is_some()),
    );
    let ShowScene::Knockout(view) = night.show().scene else {
        unreachable!()
    };
    let byes: BTreeSet<_> = view.byes.iter().flatten().map(|guest| guest.id).collect();
    assert_eq!(
        (
            view.stages.iter().map(Vec::len).collect::<Vec<_>>(),
            byes.len()
        ),
        (vec![4, 2, 1, 1], 3)
    );
}

#[test]
fn a_stale_or_repeated_answer_changes_nothing() {
    let (night, id) = (Night::playing(RoundKind::Race, 3, 1), MemberId(1));
    let question = night.question(id).unwrap();
    let answer = |reply: &str| night.room.answer(id, &question.key, reply.parse().unwrap());
    assert!(matches!(answer("resign"), Err(RoomError::NotOnOffer)));
    answer("flip 1 1").unwrap();
    let before = night.show();
    assert!(matches!(
        answer("flip 1 2"),
        Err(RoomError::Table(TableError::MovedOn))
    ));
    assert_eq!(night.show(), before);
}

#[test]
fn two_timeouts_mark_a_guest_away_until_they_say_that_they_are_back() {
    let (mut night, sleeper) = (Night::playing(RoundKind::Dice, 3, 1), MemberId(3));
    let others_bet = |night: &Night| [1, 2].map(|id| night.say(MemberId(id), "bet 1 high"));
    for _ in 0..2 {
        others_bet(&night);
        night.wait(seconds(14));
        assert_eq!(awaited(&night), [sleeper]);
        night.wait(seconds(1 + 4));
    }
    assert_eq!(awaited(&night), [MemberId(1), MemberId(2)]);
    assert_eq!(night.question(sleeper).unwrap().topic, Topic::ComeBack);
    night.say(sleeper, "yes");
    assert_eq!(night.question(sleeper).unwrap().topic, Topic::Bet);
}

#[test]
fn the_clock_stands_still_while_paused_or_down_and_can_be_lengthened_or_turned_off() {
    let mut night = Night::playing(RoundKind::Dice, 3, 1);
    let left = |night: &Night, id| {
        night
            .question(MemberId(id))
            .unwrap()
            .countdown
            .map(|clock| clock.left.as_secs())
    };
    night.wait(seconds(5));
    night.order(Order::Pause);
    night.wait(seconds(60));
    assert_eq!(night.question(MemberId(1)), None);
    night.order(Order::Resume);
    night.order(Order::GiveTime {
        to: MemberId(2),
        factor: 3,
    });
    night.wait(seconds(4));
    night.kill_and_restart();
    assert_eq!([left(&night, 1), left(&night, 2)], [Some(6), Some(36)]);

    night.order(Order::SetClock { seconds: None });
    night.wait(seconds(120));
    assert_eq!((left(&night, 1), awaited(&night).len()), (None, 3));
    assert!(matches!(
        night.try_order(Order::SetClock { seconds: Some(1) }),
        Err(RoomError::OutOfRange(_))
    ));
}

#[test]
fn only_a_dare_that_the_host_accepted_is_drawn() {
    let mut night = Night::gather(3, 1);
    for dare in ["Hum like a fridge.", "Bow to the lamp."] {
        night
            .room
            .change(|party| party.evening.dares.send_in(MemberId(1), dare))
            .unwrap();
    }
    night.order(Order::AcceptDare(2));
    night.order(Order::PlayOneRound(RoundKind::Dares));
    let mut drawn = BTreeSet::new();
    while night.is_running() {
        if let ShowScene::Dare(view) = night.show().scene {
            drawn.insert(view.dare);
        }
        night.step();
    }
    assert!(drawn.contains("Bow to the lamp.") && !drawn.contains("Hum like a fridge."));
    assert_eq!(
        night.phone(MemberId(1)).dares,
        [("Hum like a fridge.".into(), false)]
    );
}

#[test]
fn a_match_gets_its_moment_and_the_room_says_whether_it_was_done() {
    let mut night = Night::playing(RoundKind::Dares, 3, 1);
    let dare = |night: &Night| match night.show().scene {
        ShowScene::Dare(view) => view,
        other => panic!("{other:?}"),
    };
    let dared = dare(&night).dared.id;
    night.say(dared, "odds 2");
    awaited(&night)
        .into_iter()
        .for_each(|id| night.say(id, "pick 1"));
    night.wait(seconds(4));
    let others: Vec<_> = (1..=3).map(MemberId).filter(|id| *id != dared).collect();
    others.iter().for_each(|&id| night.say(id, "yes"));
    assert!(matches!(
        dare(&night).step,
        DareStep::Performing { claps: 2, .. }
    ));
    night.wait(seconds(30));
    others.iter().for_each(|&id| night.say(id, "yes"));
    assert_eq!(dare(&night).step, DareStep::Done { claps: 2 });
    night.order(Order::Finish);
    let leader = &night.podium().standings[0];
    assert_eq!((leader.guest.id, leader.points), (dared, 100));
}

#[test]
fn a_class_sees_its_pools_over_the_exact_curve() {
    let night = Night::gather(3, 1);
    for order in [
        Order::SevenPays(Some(11)),
        Order::PlayOneRound(RoundKind::Dice),
        Order::Hurry,
    ] {
        night.order(order);
    }
    (1..=3).for_each(|id| night.say(MemberId(id), "bet 6 seven"));
    let ShowScene::Dice(view) = night.show().scene else {
        unreachable!()
    };
    let (class, pool) = (view.class.unwrap(), view.bettors[0].purse.pool);
    assert!([94, 166].contains(&pool));
    assert_eq!(
        (&class.pools[0].1, &class.average),
        (&vec![100, pool], &vec![100.0, pool as f64])
    );
    // Each roll is worth 66 / 6 - 6 * 5 / 6, which is 6 dollars.
    assert!((class.exact[8] - 148.0).abs() < 1e-9, "{:?}", class.exact);
}

#[test]
fn a_programme_can_be_reordered_and_cut_short() {
    let night = Night::gather(8, 1);
    night.order(Order::Start { minutes: 30 });
    let upcoming = || -> Vec<RoundKind> {
        let programme = night.room.party().unwrap().remote_view().programme.unwrap();
        programme.upcoming.iter().map(|(kind, _)| *kind).collect()
    };
    assert_eq!(upcoming()[..5], RoundKind::ALL[1..]);
    night.order(Order::BringForward(1, RoundKind::Race));
    assert!(
        night
            .try_order(Order::BringForward(1, RoundKind::Race))
            .is_err()
    );
    night.order(Order::LeaveOut(1, RoundKind::Knockout));
    assert_eq!(upcoming()[..2], [RoundKind::Race, RoundKind::Swiss]);
    night.order(Order::Skip(1));
    assert!(night.try_order(Order::Skip(1)).is_err());
    assert_eq!(night.show().round.unwrap().kind, RoundKind::Race);
    night.order(Order::Finish);
    assert!(night.podium().rounds.is_empty());
}

#[test]
fn no_round_takes_the_place_of_one_that_the_host_ended() {
    for is_dealt in [false, true] {
        let night = Night::gather(6, 1);
        night.order(Order::Start { minutes: 30 });
        for number in 1..=night.show().round.unwrap().of {
            if is_dealt {
                night.order(Order::Hurry);
                night.order(Order::Skip(number));
            }
            night.order(Order::Skip(number));
        }
        assert!(night.show().round.is_none());
    }
}

#[test]
fn a_round_goes_on_when_one_of_its_games_is_deleted() {
    for kind in RoundKind::ALL {
        let mut night = Night::playing(kind, 4, 1);
        let id = (1..=4)
            .map(MemberId)
            .find(|&id| night.question(id).is_some_and(|it| it.is_awaited))
            .unwrap();
        let key = night.question(id).unwrap().key;
        night.store.delete_game(&key[..20].into()).unwrap();
        assert_eq!(night.play_to_the_podium().rounds.len(), 1);
    }
}

#[test]
fn connect4_rounds_are_played_on_the_board_that_the_host_chose() {
    for kind in [RoundKind::Swiss, RoundKind::Teams] {
        let night = Night::gather(4, 1);
        for order in [
            Order::BoardSize("9x4".parse().unwrap()),
            Order::PlayOneRound(kind),
            Order::Hurry,
        ] {
            night.order(order);
        }
        awaited(&night)
            .into_iter()
            .for_each(|id| night.say(id, "drop 9"));
        let view = match night.show().scene {
            ShowScene::Swiss(view) => view.boards[0].board.clone(),
            ShowScene::Teams(view) => view.board,
            _ => unreachable!(),
        };
        assert_eq!(
            (view.board.size().to_string(), view.moves),
            ("9x4".into(), vec![9])
        );
    }
}
