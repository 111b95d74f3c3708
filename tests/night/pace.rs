//! Nobody waits long for something to do, and a line-up ends about when it was meant to.

use std::time::Duration;

use parlor::night::{Audience, Command};

use crate::simulation::{Night, seed_count};

const LONGEST_IDLE: Duration = Duration::from_secs(30);

struct Pace {
    /// The line-up's length, as a share of what was asked for.
    share: f64,
    idle: Duration,
}

fn pace_of(audience: Audience, guests: usize, minutes: u64, seed: u64) -> Pace {
    let mut night = Night::gather(guests, seed);
    night.command(Command::ChooseAudience(audience));
    night.start_line_up(minutes);
    night.play_to_the_podium();
    Pace {
        share: night.now.as_secs_f64() / (60 * minutes) as f64,
        idle: night.longest_idle(),
    }
}

impl Pace {
    fn is_good(&self) -> bool {
        (0.8..=1.2).contains(&self.share) && self.idle <= LONGEST_IDLE
    }
}

#[test]
fn a_line_up_keeps_everyone_busy_and_ends_on_time() {
    let nights = [
        (Audience::Family, 3, 15, 1),
        (Audience::Family, 3, 60, 1),
        (Audience::Family, 8, 30, 1),
        (Audience::Family, 13, 15, 1),
        (Audience::Family, 60, 15, 1),
        // If this one drew Connect 4 in Teams, that game would take half of the night.
        (Audience::Friends, 30, 15, 3),
    ];
    // One after another, these outlast every other test here and leave the other cores idle.
    std::thread::scope(|scope| {
        for (audience, guests, minutes, seed) in nights {
            scope.spawn(move || {
                let pace = pace_of(audience, guests, minutes, seed);
                assert!(
                    pace.is_good(),
                    "{guests} guests, {minutes} minutes: {} of the time, idle for {:?}",
                    pace.share,
                    pace.idle
                );
            });
        }
    });
}

fn seeds() -> std::ops::RangeInclusive<u64> {
    1..=seed_count(5)
}

#[test]
#[ignore = "slow: prints the seconds that a plan expects each round, or those that start with $ROUND, to take"]
fn the_length_of_each_round() {
    let wanted = std::env::var("ROUND").unwrap_or_default();
    let variants = parlor::games::catalog().variants();
    for kind in variants.filter(|it| it.to_string().starts_with(&wanted)) {
        let seconds = [2, 3, 8, 30, 60].map(|guests| {
            let length = |seed| {
                let mut night = Night::gather(guests, seed);
                night.command(Command::PlayOneRound(kind));
                night.play_to_the_podium();
                assert!(
                    night.longest_idle() <= LONGEST_IDLE,
                    "{kind:?} for {guests}: {:?}",
                    night.longest_idle()
                );
                night.now.as_secs()
            };
            let taken = seeds().map(length).sum::<u64>() / seeds().end();
            format!(
                "{guests} guests {taken} s, planned {:.0}",
                kind.seconds(guests)
            )
        });
        println!("{kind}: {}", seconds.join("; "));
    }
}
