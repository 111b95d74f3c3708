//! Write a Dare.

use std::collections::{BTreeMap, BTreeSet};

use parlor::games::odds::rounds::card::{Card, Words};
use parlor::games::odds::rounds::dares::screen::{DareStep, DareView, Shortened};
use parlor::games::odds::rounds::write_a_dare::phone::{Draft, Phone};
use parlor::games::odds::rounds::write_a_dare::screen::{Duel, DuelStep, Screen};
use parlor::night::{Audience, Command, PhoneStep, RoomError, RoomResult, Side};
use parlor::token::GuestId;

use super::{awaited, seconds};
use crate::simulation::{Night, round};

fn writing(name: &str, audience: Audience, guests: usize) -> Night {
    let night = Night::gather(guests, 1);
    night.command(Command::ChooseAudience(audience));
    begin(&night, name);
    night
}

fn begin(night: &Night, name: &str) {
    night.command(Command::PlayOneRound(round(name)));
    night.command(Command::Hurry);
}

fn among_friends(guests: usize) -> Night {
    writing("write-a-dare", Audience::Friends, guests)
}

fn phone(night: &Night, id: GuestId) -> Phone {
    let PhoneStep::Round(view) = night.phone(id).step else {
        panic!("{id} has no part")
    };
    *(view as Box<dyn std::any::Any>).downcast().unwrap()
}

fn duel(night: &Night) -> Option<Duel> {
    match night.round_screen()? {
        Screen::Duel(duel) => Some(duel),
        _ => None,
    }
}

fn write(night: &Night, id: GuestId, words: &str) -> RoomResult<()> {
    night
        .room
        .write(id, &night.question(id).unwrap().key, words)
}

/// Each writes "wit" and their own number, which is how funny they are.
fn all_write(night: &Night) {
    while let Some(Screen::Writing { .. }) = night.round_screen() {
        let id = awaited(night)[0];
        write(night, id, &format!("wit {id}")).unwrap();
    }
}

/// Zero for the computer's words.
fn wit(words: &Option<Words>) -> u32 {
    match words {
        Some(Words::Typed(text)) => text.strip_prefix("wit ").unwrap().parse().unwrap(),
        _ => 0,
    }
}

fn vote_for_the_funnier(night: &Night, id: GuestId) -> [u32; 2] {
    let (Phone::Heat { ballot, .. } | Phone::Duel { ballot, .. }) = phone(night, id) else {
        panic!("{id} has no vote")
    };
    let wits = ballot.words.each_ref().map(wit);
    night.say(id, &format!("choice {}", usize::from(wits[1] > wits[0])));
    wits
}

/// Gives each duel as it ended.
fn vote_to_the_end(night: &Night) -> Vec<Duel> {
    let mut duels = Vec::new();
    while night.is_running() {
        let voters = awaited(night);
        if voters.is_empty() {
            duels.extend(duel(night).filter(|it| matches!(it.step, DuelStep::Unmasked(_))));
            night.command(Command::Hurry);
        }
        for id in voters {
            vote_for_the_funnier(night, id);
        }
    }
    duels
}

fn ranking(night: &Night) -> Vec<(u32, u32)> {
    night
        .podium()
        .standings
        .iter()
        .map(|line| (line.guest.id.0, line.points))
        .collect()
}

fn all_that_is_shown(night: &Night, but: GuestId) -> String {
    let others = night.guests.iter().filter(|guest| guest.id != but);
    format!(
        "{:?} {:?}",
        night.screen(),
        Vec::from_iter(others.map(|it| night.phone(it.id)))
    )
}

#[test]
fn the_funniest_wins_and_the_winning_dares_are_drawn_first() {
    let night = among_friends(3);
    all_write(&night);
    let duels = vote_to_the_end(&night);
    assert_eq!(ranking(&night), [(3, 100), (2, 60), (1, 20)]);
    let mut winners: Vec<_> = duels
        .iter()
        .map(|duel| {
            let best = duel.words.iter().max_by_key(|words| wit(words)).unwrap();
            let card = Card::Finished(duel.prompt, best.clone().unwrap());
            assert_eq!(duel.card(), card);
            Some(card)
        })
        .collect();
    begin(&night, "dares");
    let favorite: DareView = night.round_screen().unwrap();
    assert!(matches!(
        favorite.step,
        DareStep::Naming {
            longest_odds: 2,
            shortened: Some(Shortened::ForTheFavorite),
            ..
        }
    ));
    while !winners.is_empty() {
        let view: DareView = night.round_screen().unwrap();
        winners.remove(winners.iter().position(|it| *it == view.card).unwrap());
        night.say(view.dared.id, "pass");
        night.command(Command::Hurry);
    }
    assert!(matches!(
        night.round_screen::<DareView>().unwrap().card,
        Some(Card::Whole(_))
    ));
}

#[test]
fn authors_are_asked_like_everyone_and_named_only_after_the_count() {
    let mut night = among_friends(5);
    all_write(&night);
    assert_eq!(awaited(&night).len(), 5);
    for id in awaited(&night) {
        assert!(!format!("{:?}", duel(&night).unwrap()).contains("Guest"));
        night.say(id, "choice 1");
    }
    let mut turned = BTreeSet::new();
    while let Some(Duel {
        step: DuelStep::Counting,
        votes,
        ..
    }) = duel(&night)
    {
        turned.insert(votes.iter().filter(|vote| vote.is_turned).count());
        night.wait(crate::simulation::STEP);
    }
    assert_eq!(Vec::from_iter(turned), [0, 1, 2, 3]);
    let Some(Duel {
        step: DuelStep::Unmasked(sides),
        words,
        ..
    }) = duel(&night)
    else {
        panic!("nobody is named")
    };
    assert!(matches!(&sides[1].author, Side::Guest(guest) if guest.id.0 == wit(&words[1])));
    assert_eq!([sides[0].share, sides[1].share], [0, 100]);
}

#[test]
fn two_guests_each_face_the_computer_which_can_beat_them_both() {
    let night = among_friends(2);
    all_write(&night);
    let duels = vote_to_the_end(&night);
    assert_eq!(duels.len(), 4);
    assert!(
        duels
            .iter()
            .all(|duel| duel.votes.len() == 1 && duel.words.iter().any(|it| wit(it) == 0))
    );
    assert_eq!(ranking(&night), [(1, 100), (2, 100)]);

    let night = among_friends(2);
    all_write(&night);
    while night.is_running() {
        for id in awaited(&night) {
            let computers = duel(&night)
                .unwrap()
                .words
                .iter()
                .position(|it| wit(it) == 0);
            night.say(id, &format!("choice {}", computers.unwrap()));
        }
        night.command(Command::Hurry);
    }
    assert_eq!(ranking(&night), [(1, 20), (2, 20)]);
}

#[test]
fn in_a_large_room_every_dare_is_judged_about_as_often_and_few_duels_are_shown() {
    for guests in [17, 30, 60] {
        let night = among_friends(guests);
        all_write(&night);
        let mut looks = BTreeMap::<u32, usize>::new();
        while let Some(Screen::Heats { .. }) = night.round_screen() {
            for id in awaited(&night) {
                for wit in vote_for_the_funnier(&night, id) {
                    assert_ne!(wit, id.0);
                    *looks.entry(wit).or_default() += 1;
                }
            }
        }
        assert_eq!(looks.len(), guests);
        assert!(
            looks.values().all(|looks| (8..=12).contains(looks)),
            "{looks:?}"
        );
        assert!(vote_to_the_end(&night).len() <= 6);
        assert!(ranking(&night).contains(&(guests as u32, 100)));
    }
}

#[test]
fn words_that_need_a_yes_are_shown_to_nobody_without_it_and_the_round_goes_on() {
    let mut night = writing("write-a-dare", Audience::Office, 3);
    write(&night, GuestId(1), "a first thought").unwrap();
    night.command(Command::AcceptDaresUpTo(1));
    write(&night, GuestId(1), "a harmless thought").unwrap();
    night.command(Command::AcceptDaresUpTo(2));
    write(&night, GuestId(1), "a wicked thought").unwrap();
    night.command(Command::AcceptDaresUpTo(2));
    night.command(Command::Hurry);
    assert!(matches!(
        night.round_screen(),
        Some(Screen::Screening { unread: 1, .. })
    ));
    let mut shown = all_that_is_shown(&night, GuestId(0));
    night.wait(seconds(25));
    assert!(duel(&night).is_some());
    while night.is_running() {
        shown += &all_that_is_shown(&night, GuestId(0));
        night.command(Command::Hurry);
    }
    assert!(shown.contains("a first thought") && !shown.contains("wicked"));
}

#[test]
fn a_veto_works_before_and_during_the_vote_even_in_a_pause() {
    let night = among_friends(3);
    for words in ["wit 1", "a wicked thought"] {
        write(&night, GuestId(1), words).unwrap();
    }
    assert!(!all_that_is_shown(&night, GuestId(1)).contains("wicked"));
    night.command(Command::DiscardDare(2));
    assert!(
        matches!(phone(&night, GuestId(1)), Phone::Writing(sheet) if sheet.draft == Draft::Vetoed)
    );
    all_write(&night);
    let dares = night.room.room().unwrap().dares.waiting.clone();
    assert!(all_that_is_shown(&night, GuestId(0)).contains("wit "));
    night.command(Command::Pause);
    dares
        .iter()
        .for_each(|dare| night.command(Command::DiscardDare(dare.id)));
    assert!(!all_that_is_shown(&night, GuestId(0)).contains("wit "));
    night.command(Command::Resume);
    let duels = vote_to_the_end(&night);
    assert!(
        duels
            .iter()
            .flat_map(|it| &it.words)
            .all(|it| matches!(it, Some(Words::Ready(_))))
    );
    assert!(night.room.room().unwrap().dares.waiting.is_empty());
}

#[test]
fn one_long_timer_covers_the_writing_and_bad_words_change_nothing() {
    let mut night = among_friends(3);
    let id = GuestId(1);
    let first = night.question(id).unwrap();
    assert_eq!(first.countdown.unwrap().total, seconds(90));
    for words in [" ", "\u{2800}", &"a".repeat(71)] {
        assert!(matches!(
            write(&night, id, words),
            Err(RoomError::BadDare(70))
        ));
    }
    night.wait(seconds(10));
    night.say(id, "yes");
    assert!(night.room.write(id, &first.key, "too late").is_err());
    night.kill_and_restart();
    assert_eq!(
        night.question(id).unwrap().countdown.unwrap().left,
        seconds(80)
    );
    let late = night.arrive();
    write(&night, late, "wit 4").unwrap();
    night.wait(seconds(80));
    assert_eq!(vote_to_the_end(&night).len(), 4);
    assert!(ranking(&night).contains(&(4, 100)));
}

#[test]
fn no_prompt_comes_twice_in_five_evenings_and_each_suits_the_audience() {
    let mut night = writing("write-a-dare", Audience::Family, 8);
    let mut seen = BTreeSet::new();
    for _ in 0..5 {
        night.command(Command::Hurry);
        for duel in vote_to_the_end(&night) {
            let id = duel.prompt.id();
            assert!(id.contains("anyone") || id.contains("family"), "{id}");
            assert!(seen.insert(id));
        }
        night.open_another_room();
        begin(&night, "write-a-dare");
    }
    assert_eq!(seen.len(), 40);
}

#[test]
fn blindfolded_a_writer_is_not_told_the_prompt() {
    for (name, is_told) in [("write-a-dare", true), ("write-a-dare/blind", false)] {
        let night = writing(name, Audience::Friends, 3);
        assert!(
            matches!(phone(&night, GuestId(1)), Phone::Writing(sheet) if sheet.prompt.is_some() == is_told)
        );
    }
}

#[test]
fn only_what_was_shown_can_be_reported_and_a_removed_author_leaves_no_words() {
    let mut night = among_friends(6);
    let reportable = |night: &Night| -> Vec<_> {
        let room = night.room.room().unwrap();
        room.dares_shown()
            .map(|it| (it.from, it.text.clone()))
            .collect()
    };
    write(&night, GuestId(1), "early").unwrap();
    assert!(reportable(&night).is_empty());
    all_write(&night);
    let shown = reportable(&night);
    assert_eq!(shown.len(), 2, "{shown:?}");

    let author = shown[0].0;
    let device = night
        .room
        .room()
        .unwrap()
        .guests
        .guest(author)
        .unwrap()
        .device;
    night.room.remove_visitor(device.unwrap()).unwrap();
    assert_eq!(reportable(&night), shown[1..]);
    night.kill_and_restart();
    night.play_to_the_podium();
}
