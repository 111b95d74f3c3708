//! The figures in docs/contributing/figures.md, from many simulated nights. Run them in a release build.

use std::collections::BTreeSet;
use std::time::Duration;

use parlor::night::{Audience, Command, Style, points};
use parlor::token::GuestId;

use crate::simulation::{Night, STEP, seed_count};

const SIZES: [usize; 5] = [2, 3, 8, 30, 60];

fn seeds(usual: u64) -> std::ops::RangeInclusive<u64> {
    1..=seed_count(usual)
}

fn friends(guests: usize, seed: u64) -> Night {
    let night = Night::gather(guests, seed);
    night.command(Command::ChooseAudience(Audience::Friends));
    night
}

struct Evening {
    line_up: String,
    /// As a share of what was asked for.
    length: f64,
    performing: f64,
    idle: Duration,
    /// Whether the runner-up would pass the leader by winning a finale in which the leader came last.
    is_open: bool,
    winners: Vec<GuestId>,
}

fn play(mut night: Night, minutes: u64) -> Evening {
    night.command(Command::ChooseMinutes(minutes));
    let line_up = night
        .screen()
        .preview
        .iter()
        .map(|it| format!("{it} "))
        .collect();
    night.command(Command::Start);
    let mut performing = Duration::ZERO;
    let mut is_open = None;
    loop {
        let state = night.room.state().unwrap();
        let Some(round) = state.room.heading(&state.context) else {
            break;
        };
        if round.kind.style == Style::Performing {
            performing += STEP;
        }
        if let (Some(factor), None) = (round.finale_factor, is_open) {
            let lines = state.room.standings();
            is_open = Some(
                lines[0].points - lines[1].points
                    < factor * (points::FIRST_PLACE - points::LAST_PLACE),
            );
        }
        drop(state);
        night.step();
    }
    let winners = night
        .podium()
        .standings
        .into_iter()
        .filter(|line| line.place == 1);
    Evening {
        line_up,
        length: night.now.as_secs_f64() / (60 * minutes) as f64,
        performing: performing.as_secs_f64() / night.now.as_secs_f64(),
        idle: night.longest_idle(),
        is_open: is_open.unwrap(),
        winners: winners.map(|line| line.guest.id).collect(),
    }
}

fn range(figures: impl Iterator<Item = f64> + Clone) -> String {
    let least = figures.clone().fold(f64::MAX, f64::min);
    format!("{least:.2} to {:.2}", figures.fold(0.0, f64::max))
}

#[test]
#[ignore = "slow"]
fn every_size_and_length() {
    println!(
        "guests minutes nights  line-ups  length        dares         open finales  longest idle"
    );
    for guests in SIZES {
        for (minutes, nights) in [(15, 5), (30, 20), (60, 5)] {
            let all: Vec<_> = seeds(nights)
                .map(|seed| play(friends(guests, seed), minutes))
                .collect();
            println!(
                "{guests:6} {minutes:7} {:6}  {:8}  {}  {}  {:12}  {:.1?}",
                all.len(),
                all.iter()
                    .map(|it| &it.line_up)
                    .collect::<BTreeSet<_>>()
                    .len(),
                range(all.iter().map(|it| it.length)),
                range(all.iter().map(|it| it.performing)),
                all.iter().filter(|it| it.is_open).count(),
                all.iter().map(|it| it.idle).max().unwrap(),
            );
            if let Some(odd) = all.iter().find(|it| !(0.8..=1.2).contains(&it.length)) {
                println!("    {:.2}: {}", odd.length, odd.line_up);
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn an_expert_among_eight_wins_most_nights() {
    let has_won = |&seed: &u64| {
        let mut night = friends(8, seed);
        night.guests[0].is_expert = true;
        play(night, 30).winners == [GuestId(1)]
    };
    let won = seeds(60).filter(has_won).count();
    let nights = seeds(60).count();
    println!("the expert won {won} of {nights} nights");
    assert!(2 * won > nights);
}
