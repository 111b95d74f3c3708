//! Compares a solo Memory score with par: the average number of guesses with perfect recall.

use std::collections::HashMap;

use parlor_rules::memory::{Card, Deal};
use parlor_rules::{Cell, Config, Event};

/// The expected guesses of a player who forgets nothing and plays as well as can be.
pub fn par(pairs: usize, deal: Deal) -> f64 {
    let misses = match deal {
        // Each miss shows two cards of one half, until at most two of that half are unknown. After
        // that, every card of the other half can be matched on sight. Two unknown cards cost a miss
        // half the time, and one costs nothing. Either way, the total is half a miss for each pair
        // but one. A test searches every strategy and finds none better.
        Deal::Halves => pairs.saturating_sub(1) as f64 / 2.0,
        Deal::Mixed => mixed_misses(pairs),
    };
    pairs as f64 + misses
}

/// The expected misses when any card may be anywhere.
fn mixed_misses(pairs: usize) -> f64 {
    // Indexed by the number of pairs with neither card seen, then the number with one card seen.
    let mut misses = vec![vec![0.0; pairs + 1]; pairs + 1];
    for unseen in 1..=pairs {
        for single in 0..=pairs - unseen {
            let hidden = (2 * unseen + single) as f64;
            // After a new face, the second card either matches it, matches a card seen earlier, or
            // is new too.
            let mut new_face = misses[unseen - 1][single];
            new_face += single as f64 * (1.0 + misses[unseen - 1][single]);
            if unseen > 1 {
                new_face += 2.0 * (unseen - 1) as f64 * (1.0 + misses[unseen - 2][single + 2]);
            }
            let mut total = 2.0 * unseen as f64 * new_face / (hidden - 1.0);
            if single > 0 {
                total += single as f64 * misses[unseen][single - 1];
            }
            misses[unseen][single] = total / hidden;
        }
    }
    misses[pairs][0]
}

/// How a finished solo game compares with perfect recall.
#[derive(Debug, PartialEq)]
pub struct Verdict {
    pub guesses: u32,
    /// Rounded to one decimal.
    pub par: f64,
    /// Misses that turned over a card already seen.
    pub repeats: u32,
    /// Misses whose first card matched a card already seen.
    pub twins_forgotten: u32,
}

/// `None` for any game but a finished solo one.
pub fn verdict<'a>(
    config: &Config,
    events: impl IntoIterator<Item = &'a Event>,
) -> Option<Verdict> {
    let mut avoidable = AvoidableMisses::default();
    for event in events {
        match *event {
            Event::Flipped { cell, card, .. } => avoidable.guess.push((cell, card)),
            Event::Matched(_) => avoidable.guess.clear(),
            Event::Missed(_) => avoidable.miss(),
            Event::Cleared { guesses } => {
                return Some(Verdict {
                    guesses,
                    par: (par(config.pairs(), config.deal()) * 10.0).round() / 10.0,
                    repeats: avoidable.repeats,
                    twins_forgotten: avoidable.twins_forgotten,
                });
            }
            _ => {}
        }
    }
    None
}

/// The misses that perfect recall would not have made.
#[derive(Default)]
struct AvoidableMisses {
    seen: HashMap<Cell, Card>,
    guess: Vec<(Cell, Card)>,
    repeats: u32,
    twins_forgotten: u32,
}

impl AvoidableMisses {
    fn miss(&mut self) {
        let seen = &self.seen;
        self.repeats += u32::from(self.guess.iter().any(|(cell, _)| seen.contains_key(cell)));
        if let Some((first, face)) = self.guess.first() {
            let twin_seen = seen
                .iter()
                .any(|(cell, card)| card == face && cell != first);
            self.twins_forgotten += u32::from(twin_seen);
        }
        self.seen.extend(self.guess.drain(..));
    }
}

#[cfg(test)]
mod tests {
    use parlor_rules::{Game, Kind, Seat};

    use super::*;

    #[test]
    fn par_has_its_known_values() {
        assert_eq!(par(26, Deal::Halves), 38.5);
        assert!((par(26, Deal::Mixed) - 41.44).abs() < 0.005);
        // Two pairs: a first miss, two times in three, shows where everything is.
        assert!((par(2, Deal::Mixed) - 8.0 / 3.0).abs() < 1e-12);
    }

    /// The fewest expected misses for a deal in halves. `state` counts the pairs that are unseen,
    /// seen only in the top half, and seen only in the bottom half.
    fn fewest(state: [usize; 3], known: &mut HashMap<[usize; 3], f64>) -> f64 {
        let [unseen, top, bottom] = state;
        if unseen == 0 || known.contains_key(&state) {
            return known.get(&state).copied().unwrap_or(0.0);
        }
        let mut best = f64::INFINITY;
        for (near, far) in [(top, bottom), (bottom, top)] {
            // Each outcome is: how many ways it can happen, whether it is a miss, and the next
            // state.
            let mut mean = |outcomes: &[(usize, f64, [usize; 3])]| {
                let possible = outcomes.iter().filter(|outcome| outcome.0 > 0);
                let sum: f64 = possible
                    .map(|&(ways, miss, next)| ways as f64 * (miss + fewest(next, known)))
                    .sum();
                sum / outcomes.iter().map(|outcome| outcome.0).sum::<usize>() as f64
            };
            let one = unseen - 1;
            let two = unseen.saturating_sub(2);
            let taken = far.saturating_sub(1);
            let across = mean(&[
                (1, 0.0, [one, near, far]),
                (near, 1.0, [one, near, far]),
                (one, 1.0, [two, near + 1, far + 1]),
            ]);
            let along = mean(&[
                (far, 1.0, [one, near + 1, taken]),
                (one, 1.0, [two, near + 2, far]),
            ]);
            let mut total = unseen as f64 * across.min(along);
            if far > 0 {
                total += far as f64 * fewest([unseen, near, taken], known);
            }
            best = best.min(total / (unseen + far) as f64);
        }
        known.insert(state, best);
        best
    }

    #[test]
    fn no_way_of_playing_halves_beats_par() {
        let mut known = HashMap::new();
        for pairs in 2..=26 {
            let best = pairs as f64 + fewest([pairs, 0, 0], &mut known);
            assert!((best - par(pairs, Deal::Halves)).abs() < 1e-9, "{pairs}");
        }
    }

    /// The verdict on picks such as `11 23`. The top row is ace, two, three, and the bottom row is
    /// three, ace, two.
    fn verdict_on(picks: &str) -> Option<Verdict> {
        let mut config = Config::new(Kind::Memory);
        config.set("pairs", "3").unwrap();
        let mut game = Game::new(&config);
        let deal = "deal AH 2H 3H 3H AH 2H".parse().unwrap();
        let mut events = game.resolve(&deal).unwrap();
        for pick in picks.split_whitespace() {
            let action = format!("flip {} {}", &pick[..1], &pick[1..]);
            events.extend(game.play(Seat::FIRST, action.parse().unwrap()).unwrap());
        }
        verdict(&config, &events)
    }

    #[test]
    fn a_clean_game_has_no_slips() {
        let clean = Verdict {
            guesses: 4,
            par: 4.0,
            repeats: 0,
            twins_forgotten: 0,
        };
        assert_eq!(verdict_on("11 12  22 11  23 12  13 21"), Some(clean));
    }

    #[test]
    fn slips_are_counted_by_the_guess() {
        let forgetful = Verdict {
            guesses: 7,
            par: 4.0,
            repeats: 2,
            twins_forgotten: 2,
        };
        assert_eq!(
            verdict_on("11 12  11 12  22 13  21 11  22 11  23 12  13 21"),
            Some(forgetful)
        );
    }

    #[test]
    fn an_unfinished_game_has_no_verdict() {
        assert_eq!(verdict_on("11 12  22 11"), None);
    }
}
