//! What Are the Odds.

use std::collections::{BTreeMap, BTreeSet};

use parlor::games::odds::dares::built_in;
use parlor::games::odds::rounds::card::Card;
use parlor::games::odds::rounds::dares::screen::{DareStep, DareView, Shortened};
use parlor::night::{Audience, Command, PhoneStep};
use parlor::token::GuestId;
use parlor_test_client::between;

use super::{awaited, seconds};
use crate::simulation::{Night, round};

fn dare(night: &Night) -> DareView {
    night.round_screen().unwrap()
}

fn send_in(night: &Night, dare: &str) {
    night
        .room
        .change(|room, _| room.dares.send_in(GuestId(1), dare))
        .unwrap();
}

fn begin(night: &Night) {
    night.command(Command::PlayOneRound(round("dares")));
    night.command(Command::Hurry);
}

/// Plays the round out, and gives its dares in order.
fn drawn(night: &mut Night) -> Vec<String> {
    let mut cards = BTreeMap::new();
    while night.is_running() {
        if let Some(DareView {
            number,
            card: Some(card),
            ..
        }) = night.round_screen()
        {
            cards.insert(number, card.sentence().to_string());
        }
        night.step();
    }
    cards.into_values().collect()
}

/// Everyone but the challenger says 1. Gives the view once the result shows.
fn pick(night: &mut Night, odds: u32, challengers: u32) -> DareView {
    let DareView {
        dared, challenger, ..
    } = dare(night);
    night.say(dared.id, &format!("odds {odds}"));
    night.say(dared.id, "pick 1");
    night.say(challenger.id, &format!("pick {challengers}"));
    awaited(night)
        .into_iter()
        .for_each(|id| night.say(id, "choice 0"));
    night.wait(seconds(4));
    dare(night)
}

fn performers(view: &DareView) -> Vec<GuestId> {
    let DareStep::Revealed { performers, .. } = &view.step else {
        panic!("{view:?}")
    };
    performers.iter().map(|guest| guest.id).collect()
}

fn points(night: &Night) -> BTreeMap<GuestId, u32> {
    night.command(Command::Finish);
    night
        .podium()
        .standings
        .iter()
        .map(|line| (line.guest.id, line.points))
        .collect()
}

#[test]
fn the_rooms_own_come_first_and_wait_for_a_yes_except_among_friends() {
    for (audience, pack, own) in [
        (Audience::Family, "family", 1),
        (Audience::Office, "office", 1),
        (Audience::Friends, "friends", 2),
    ] {
        let mut night = Night::gather(3, 1);
        night.command(Command::ChooseAudience(audience));
        let sent = ["Hum like a fridge.", "Bow to the lamp."];
        sent.iter().for_each(|dare| send_in(&night, dare));
        night.command(Command::AcceptDare(1));
        begin(&night);
        let drawn = drawn(&mut night);
        assert_eq!(drawn[..own], sent[..own]);
        let pack = built_in().find(|it| it.name == pack).unwrap();
        assert!(
            drawn[own..].iter().all(|dare| pack.dares.contains(dare)),
            "{drawn:?}"
        );
        assert_eq!(night.phone(GuestId(1)).dares.len(), 2 - own);
    }
}

#[test]
fn no_dare_comes_twice_in_a_room() {
    let mut night = Night::gather(2, 1);
    let mut seen = BTreeSet::new();
    for _ in 0..4 {
        begin(&night);
        assert!(drawn(&mut night).into_iter().all(|dare| seen.insert(dare)));
    }
    assert_eq!(seen.len(), 28);
}

#[test]
fn a_dare_can_be_accepted_or_vetoed_during_its_round() {
    let mut night = Night::gather(3, 1);
    let dares = ["Hum like a fridge.", "Bow to the lamp.", "Greet the door."];
    dares.iter().for_each(|dare| send_in(&night, dare));
    night.command(Command::AcceptDaresUpTo(2));
    begin(&night);
    assert_eq!(dare(&night).card, Some(Card::Whole(dares[0].into())));
    assert_eq!(dare(&night).challenger.id, GuestId(1));
    for command in [
        Command::Pause,
        Command::DiscardDare(1),
        Command::DiscardDare(2),
        Command::AcceptDare(3),
    ] {
        night.command(command);
    }
    assert_eq!(dare(&night).card, None);
    night.kill_and_restart();
    night.command(Command::Resume);
    let drawn = drawn(&mut night);
    assert_eq!(drawn[0], dares[2]);
    assert!(!drawn.contains(&dares[1].into()));
}

#[test]
fn a_match_gets_its_applause_and_those_who_are_not_dared_score_too() {
    let mut night = Night::playing("dares", 30, 1);
    let view = pick(&mut night, 3, 1);
    assert_eq!(performers(&view), [view.dared.id]);
    night.wait(seconds(4));
    night.say(view.challenger.id, "yes");
    night.wait(seconds(25));
    assert!(matches!(dare(&night).step, DareStep::Done { claps: 1, .. }));
    assert_eq!(dare(&night).leaders[0].0.id, view.dared.id);
    let mut points = points(&night);
    assert_eq!(
        [view.dared.id, view.challenger.id].map(|id| points.remove(&id)),
        [Some(100), Some(20)]
    );
    assert!(points.values().all(|points| *points == 60));
}

#[test]
fn the_odds_shorten_until_somebody_gets_a_dare() {
    let mut night = Night::playing("dares", 4, 1);
    for longest in [5, 3, 2, 5] {
        assert!(
            matches!(dare(&night).step, DareStep::Naming { longest_odds, .. } if longest_odds == longest)
        );
        let reason = (longest < 5).then_some(Shortened::AfterAMiss);
        assert!(
            matches!(dare(&night).step, DareStep::Naming { shortened, .. } if shortened == reason)
        );
        let view = pick(&mut night, longest, 2);
        assert_eq!(
            performers(&view),
            Vec::from_iter((longest == 2).then_some(view.challenger.id))
        );
        while dare(&night).number == view.number {
            night.command(Command::Hurry);
        }
    }
}

#[test]
fn a_pass_is_not_remarked_on_and_costs_nothing() {
    let mut night = Night::playing("dares", 4, 1);
    night.say(dare(&night).dared.id, "pass");
    assert_eq!(dare(&night).step, DareStep::LetGo);
    night.wait(seconds(2));
    assert_eq!(dare(&night).number, 2);
    assert!(points(&night).values().all(|points| *points == 0));
}

#[test]
fn a_twist_sends_the_dare_to_two_or_to_all_and_each_may_pass() {
    for (name, count) in [("dares/double-act", 2), ("dares/whole-room", 5)] {
        let mut night = Night::playing(name, 5, 1);
        let on_stage = performers(&pick(&mut night, 4, 1));
        assert_eq!(on_stage.len(), count);
        night.wait(seconds(4));
        night.say(on_stage[0], "pass");
        on_stage[1..].iter().for_each(|&id| night.say(id, "yes"));
        let DareStep::Done { performers, .. } = dare(&night).step else {
            panic!("{name}")
        };
        assert!(performers.iter().map(|guest| &guest.id).eq(&on_stage[1..]));
    }
}

/// The share of dares that were performed, in this many rounds.
fn share_performed(guests: usize, rounds: u64) -> f64 {
    let mut done = BTreeSet::new();
    for seed in 1..=rounds {
        let mut night = Night::playing("dares", guests, seed);
        while let Some(DareView { number, step, .. }) = night.round_screen() {
            done.extend(matches!(step, DareStep::Done { .. }).then_some((seed, number)));
            night.step();
        }
    }
    done.len() as f64 / (7 * rounds) as f64
}

#[test]
fn about_half_are_performed() {
    let share = share_performed(2, 12);
    assert!((0.4..=0.65).contains(&share), "{share}");
}

#[test]
#[ignore = "slow: prints a figure in docs/contributing/figures.md"]
fn the_share_of_dares_that_are_performed() {
    println!("{:.3}", share_performed(4, 100));
}

#[test]
fn a_dare_that_bounces_back_has_the_challengers_name_on_every_phone() {
    let mut night = Night::playing("dares", 3, 1);
    let view = pick(&mut night, 2, 2);
    assert_eq!(performers(&view), [view.challenger.id]);
    for id in (1..=3).map(GuestId) {
        let PhoneStep::Round(phone) = night.phone(id).step else {
            panic!("{id:?} is not in the round")
        };
        let body = phone.draw(None).body.into_string();
        let above_the_card = between(&body, "A dare for", "</span>");
        assert!(above_the_card.contains(view.challenger.name.as_str()));
    }
}

#[test]
fn a_phone_with_nothing_to_press_says_whose_dare_it_is() {
    let night = Night::playing("dares", 3, 1);
    let view = dare(&night);
    let PhoneStep::Round(phone) = night.phone(view.challenger.id).step else {
        panic!("the challenger is not in the round")
    };
    let prompt = phone.draw(None).prompt.to_string();
    assert!(prompt.contains(view.dared.name.as_str()), "{prompt}");
}
