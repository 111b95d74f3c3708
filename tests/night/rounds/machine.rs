//! Beat the Machine.

use std::time::Duration;

use parlor::games::rps::rounds::machine::Phase;
use parlor::games::rps::rounds::machine::screen::Screen;
use parlor::night::Command;
use parlor::token::GuestId;
use parlor_rules::rps::Throw;

use crate::simulation::Night;

fn screen(night: &Night) -> Screen {
    night.round_screen().unwrap()
}

fn play_until(night: &mut Night, phase: Phase) -> Screen {
    night.play_until(|night| screen(night).phase == phase);
    screen(night)
}

#[test]
fn the_machine_learns_a_habit_across_a_restart_and_names_it() {
    let mut night = Night::playing("machine", 3, 1);
    for _ in 0..20 {
        night.say(GuestId(2), "throw rock");
        night.kill_and_restart();
    }
    assert!(
        play_until(&mut night, Phase::Result)
            .easiest_to_read()
            .is_none()
    );
    let screen = play_until(&mut night, Phase::Reading);
    let (read, pattern) = screen.easiest_to_read().unwrap();
    assert_eq!(read.guest.id, GuestId(2));
    assert!(read.lost() >= 13, "{read:?}");
    assert_eq!(
        pattern.say().to_string(),
        "You throw rock every time (20 of 20)."
    );
    assert!(pattern.is_beyond_chance(60));
}

/// How often the sentence holds and how often it could have, by its words alone.
fn recount(sentence: &str, rounds: &[[Throw; 2]]) -> (usize, usize) {
    let (when, what) = sentence.split_once("ou ").unwrap();
    let named = |words: &str, before: &str| {
        let is_named = |throw: &Throw| words.contains(&format!("{before}{throw}"));
        Throw::ALL.into_iter().find(is_named)
    };
    let expected = |index: usize| {
        if let (Some(throw), "Y") = (named(what, "throw "), when) {
            return Some(throw);
        }
        let [own, its] = rounds[index.checked_sub(1)?];
        let applies = match when {
            "Y" => true,
            "After winning y" => own.beats(its),
            "After losing y" => its.beats(own),
            "After a tie y" => own == its,
            _ => own == named(when, "throwing ").unwrap(),
        };
        let meanings = [
            ("repeat your throw", own),
            ("what beats your last", own.counter()),
            ("what your last throw beats", own.counter().counter()),
            ("copy your opponent", its),
            ("what beats your opponent", its.counter()),
            ("what loses to your opponent", its.counter().counter()),
        ];
        let meant = meanings.into_iter().find(|(words, _)| what.contains(words));
        applies.then(|| meant.map(|it| it.1).or(named(what, "throw ")).unwrap())
    };
    let tries = (0..rounds.len()).filter_map(|index| Some(expected(index)? == rounds[index][0]));
    (tries.clone().filter(|is_so| *is_so).count(), tries.count())
}

#[test]
fn what_is_said_of_each_guest_is_true_of_their_throws() {
    let screen = play_until(&mut Night::playing("machine", 30, 2), Phase::Reading);
    let mut told = 0;
    for guest in &screen.challengers {
        assert_eq!(guest.throws.len(), 20);
        let Some(pattern) = guest.pattern() else {
            continue;
        };
        let sentence = pattern.say().to_string();
        let (hits, tries) = recount(&sentence, &guest.throws);
        assert!(
            sentence.ends_with(&format!("({hits} of {tries}).")),
            "{sentence} {guest:?}"
        );
        let is_avoided = sentence.contains("never") || sentence.contains("only");
        let lit = pattern
            .followed_in(&guest.throws)
            .into_iter()
            .filter(|it| *it);
        assert_eq!(lit.count(), if is_avoided { tries - hits } else { hits });
        told += 1;
    }
    assert!(told > 20);
}

#[test]
fn nothing_is_thrown_for_a_sleeper_and_the_leaders_on_the_screen_come_first() {
    let mut night = Night::playing("machine", 4, 3);
    night.guests[0].asleep_until = Duration::MAX;
    let screen = play_until(&mut night, Phase::Result);
    assert!(screen.challengers[0].throws.is_empty());
    let standings = night.play_to_the_podium().standings;
    let is_first = |line: &&parlor::night::ScoreLine| line.last_round.unwrap().place == Some(1);
    let mut first = Vec::from_iter(standings.iter().filter(is_first).map(|it| it.guest.id));
    first.sort();
    assert_eq!(
        first,
        Vec::from_iter(screen.leaders().iter().map(|it| it.guest.id))
    );
}

#[test]
fn with_too_few_throws_nobody_is_called_easy_to_read() {
    let mut night = Night::playing("machine", 2, 1);
    for _ in 0..2 {
        night.say(GuestId(1), "throw rock");
    }
    night.command(Command::Hurry);
    night.wait(Duration::from_secs(5));
    assert!(night.round_screen::<Screen>().is_none());
}

#[test]
fn an_expert_among_eight_usually_wins() {
    let has_won = |&seed: &u64| {
        let mut night = Night::playing("machine", 8, seed);
        night.guests[0].is_expert = true;
        let screen = play_until(&mut night, Phase::Result);
        screen.leaders().iter().any(|it| it.guest.id == GuestId(1))
    };
    assert!((1..=5).filter(has_won).count() >= 4);
}
