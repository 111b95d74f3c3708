//! Finds a player's habits at Rock Paper Scissors, and reports only those that are statistically
//! significant.
//!
//! Any run of throws shows some pattern by chance. So a fixed list of habits is tested, each by its
//! exact binomial tail, and the threshold is divided by the number of habits (a Bonferroni
//! correction).

use parlor_rules::rps::Throw;
use parlor_rules::{Event, Seat};

use crate::words::{Text, t};

/// The highest chance that a player who throws at random is told that they have a habit.
const FALSE_POSITIVE_RATE: f64 = 0.05;
const MOST_TOLD: usize = 3;
/// A pattern is shown only if its p-value is below this. Two identical throws are not enough.
const WEAKEST_PATTERN: f64 = 0.1;

/// A round: the player's own throw, then the other side's.
type ThrownPair = [Throw; 2];

/// Describes the habits in these rounds, most certain first. Each round has the player's own throw
/// first. Empty when no habit stands out.
pub fn of(rounds: impl Iterator<Item = [Throw; 2]>) -> Vec<Text> {
    of_counts(ThrowsAfter::new(rounds).0)
}

/// Like [`of`], for one seat of a game with these events.
pub fn in_game(events: &[Event], seat: Seat) -> Vec<Text> {
    of(events.iter().filter_map(|event| match event {
        Event::Thrown { throws, .. } => Some([seat, seat.other()].map(|seat| throws[seat.index()])),
        _ => None,
    }))
}

/// Like [`of`], given how often each throw followed each possible round (or no round).
pub fn of_counts(counts: Vec<(Option<[Throw; 2]>, [u64; 3])>) -> Vec<Text> {
    let counts = ThrowsAfter(counts);
    let mut habits = Habit::all();
    let threshold = (FALSE_POSITIVE_RATE / habits.len() as f64).ln();
    habits.retain(|habit| habit.log_chance(&counts, &[]) < threshold);

    let mut told = Vec::new();
    while told.len() < MOST_TOLD {
        let surest = habits
            .iter()
            .map(|habit| (habit.log_chance(&counts, &told), *habit))
            .filter(|(chance, habit)| *chance < threshold && !told.contains(habit))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, habit)) = surest else { break };
        told.push(habit);
    }
    told.iter().map(|habit| habit.say(&counts)).collect()
}

/// The habit that best fits a few throws. Its counts are accurate, but it may well be chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    habit: Habit,
    counts: ThrowsAfter,
    /// The logarithm of the chance that random throws would fit this habit at least as well.
    pub log_chance: f64,
}

impl Pattern {
    /// `None` if no habit passes even the loose threshold used for so few `rounds`.
    pub fn strongest(rounds: &[[Throw; 2]]) -> Option<Self> {
        let counts = ThrowsAfter::new(rounds.iter().copied());
        let (log_chance, habit) = Habit::all()
            .into_iter()
            .map(|habit| (habit.log_chance(&counts, &[]), habit))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;
        (log_chance < WEAKEST_PATTERN.ln()).then_some(Self {
            habit,
            counts,
            log_chance,
        })
    }

    /// Whether it is too strong for chance, even as the strongest among this many `players`.
    pub fn is_beyond_chance(&self, players: usize) -> bool {
        self.log_chance < (FALSE_POSITIVE_RATE / (Habit::all().len() * players) as f64).ln()
    }

    pub fn say(&self) -> Text {
        self.habit.say(&self.counts)
    }

    /// For each of `rounds`, whether the throw followed the pattern.
    pub fn followed_in(&self, rounds: &[[Throw; 2]]) -> Vec<bool> {
        let before = std::iter::once(None).chain(rounds.iter().copied().map(Some));
        let is_kept = |([own, _], before): (&ThrownPair, _)| {
            let named = self.habit.throw(before);
            named.is_some_and(|throw| (throw == *own) != self.habit.avoids)
        };
        rounds.iter().zip(before).map(is_kept).collect()
    }
}

/// For each round that could have come before (or none), how often each throw followed.
#[derive(Clone, Debug, PartialEq)]
struct ThrowsAfter(Vec<(Option<ThrownPair>, [u64; 3])>);

impl ThrowsAfter {
    fn new(rounds: impl Iterator<Item = ThrownPair>) -> Self {
        let mut counts: Vec<(Option<ThrownPair>, [u64; 3])> = Vec::new();
        let mut before = None;
        for round in rounds {
            let known = counts.iter().position(|(key, _)| *key == before);
            let place = known.unwrap_or_else(|| {
                counts.push((before, [0; 3]));
                counts.len() - 1
            });
            counts[place].1[round[0] as usize] += 1;
            before = Some(round);
        }
        Self(counts)
    }

    /// Returns how many throws were the `expected` one, and in how many rounds a throw was
    /// expected.
    fn hits(&self, expected: impl Fn(Option<ThrownPair>) -> Option<Throw>) -> (u64, u64) {
        let mut hits = 0;
        let mut tries = 0;
        for (before, throws) in &self.0 {
            if let Some(throw) = expected(*before) {
                hits += throws[throw as usize];
                tries += throws.iter().sum::<u64>();
            }
        }
        (hits, tries)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Occasion {
    Always,
    Won,
    Lost,
    Tied,
    Threw(Throw),
}

impl Occasion {
    fn holds(self, before: Option<ThrownPair>) -> bool {
        match (self, before) {
            (Self::Always, _) => true,
            (_, None) => false,
            (Self::Won, Some([own, other])) => own.beats(other),
            (Self::Lost, Some([own, other])) => other.beats(own),
            (Self::Tied, Some([own, other])) => own == other,
            (Self::Threw(throw), Some([own, _])) => own == throw,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reaction {
    Fixed(Throw),
    Repeat,
    StepUp,
    StepDown,
    CopyOther,
    BeatOther,
    LoseToOther,
}

impl Reaction {
    fn throw(self, before: Option<ThrownPair>) -> Option<Throw> {
        Some(match (self, before) {
            (Self::Fixed(throw), _) => throw,
            (_, None) => return None,
            (Self::Repeat, Some([own, _])) => own,
            (Self::StepUp, Some([own, _])) => own.counter(),
            (Self::StepDown, Some([own, _])) => own.counter().counter(),
            (Self::CopyOther, Some([_, other])) => other,
            (Self::BeatOther, Some([_, other])) => other.counter(),
            (Self::LoseToOther, Some([_, other])) => other.counter().counter(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Habit {
    when: Occasion,
    choice: Reaction,
    /// Whether the habit is to avoid the choice.
    avoids: bool,
}

impl Habit {
    /// Every habit that is tested. The simplest come first, since a tie goes to the earlier one.
    fn all() -> Vec<Self> {
        let fixed = Throw::ALL.map(Reaction::Fixed);
        let steps = [Reaction::Repeat, Reaction::StepUp, Reaction::StepDown];
        let answers = [
            Reaction::CopyOther,
            Reaction::BeatOther,
            Reaction::LoseToOther,
        ];
        let mut habits = Vec::new();
        let mut add = |when, choices: &[Reaction], avoids| {
            habits.extend(choices.iter().map(|&choice| Self {
                when,
                choice,
                avoids,
            }));
        };
        for when in [
            Occasion::Always,
            Occasion::Won,
            Occasion::Lost,
            Occasion::Tied,
        ] {
            add(when, &fixed, false);
            add(when, &steps, false);
            add(when, &[Reaction::Repeat], true);
        }
        add(Occasion::Always, &answers, false);
        add(Occasion::Always, &fixed, true);
        for throw in Throw::ALL {
            add(Occasion::Threw(throw), &fixed, false);
        }
        habits
    }

    fn throw(self, before: Option<ThrownPair>) -> Option<Throw> {
        self.choice
            .throw(before)
            .filter(|_| self.when.holds(before))
    }

    /// The logarithm of the chance of evidence this strong from a player who has only the habits
    /// already `told`. Without that condition, a liking for rock would be reported in a dozen ways.
    fn log_chance(self, counts: &ThrowsAfter, told: &[Self]) -> f64 {
        let (hits, tries) = counts.hits(|before| {
            let throw = self.throw(before)?;
            let explains = |earlier: &Self| match earlier.throw(before) {
                Some(theirs) if earlier.avoids == self.avoids => theirs == throw,
                Some(_) => self.avoids,
                None => false,
            };
            (!told.iter().any(explains)).then_some(throw)
        });
        if self.avoids {
            log_tail(tries - hits, tries, 2.0 / 3.0)
        } else if told.iter().any(|earlier| earlier.avoids) {
            // Avoiding one throw already raises each of the others to a half.
            log_tail(hits, tries, 0.5)
        } else {
            log_tail(hits, tries, 1.0 / 3.0)
        }
    }

    fn say(self, counts: &ThrowsAfter) -> Text {
        let when = match self.when {
            Occasion::Always => "always".into(),
            Occasion::Won => "won".into(),
            Occasion::Lost => "lost".into(),
            Occasion::Tied => "tied".into(),
            Occasion::Threw(throw) => throw.to_string(),
        };
        let choice = match self.choice {
            Reaction::Fixed(throw) => throw.to_string(),
            Reaction::Repeat => "repeat".into(),
            Reaction::StepUp => "up".into(),
            Reaction::StepDown => "down".into(),
            Reaction::CopyOther => "copy".into(),
            Reaction::BeatOther => "beat".into(),
            Reaction::LoseToOther => "lose".into(),
        };
        let (hits, tries) = counts.hits(|before| self.throw(before));
        let often = match hits {
            0 => "never",
            _ if hits == tries => "always",
            _ if self.avoids => "seldom",
            _ => "often",
        };
        let percent = (100.0 * hits as f64 / tries as f64)
            .round()
            .clamp(1.0, 99.0);
        let when = t!(rps_habit_when, when);
        let choice = t!(rps_habit_choice, choice);
        t!(rps_habit, often, when, choice, percent, hits, tries)
    }
}

/// The logarithm of the chance of at least `hits` in `tries`. It is 0 if `hits` is no more than
/// expected.
fn log_tail(hits: u64, tries: u64, chance: f64) -> f64 {
    if hits as f64 <= tries as f64 * chance {
        return 0.0;
    }
    let misses = tries - hits;
    let ways: f64 = (1..=misses)
        .map(|n| ((hits + n) as f64 / n as f64).ln())
        .sum();
    let exactly = ways + hits as f64 * chance.ln() + misses as f64 * (1.0 - chance).ln();
    // The later terms, each as a multiple of that first one.
    let later = (hits..tries).scan(1.0, |term, n| {
        *term *= (tries - n) as f64 / (n + 1) as f64 * chance / (1.0 - chance);
        Some(*term)
    });
    exactly + later.take_while(|&term| term > 1e-12).sum::<f64>().ln_1p()
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// The habits of a player, who is given the last round and a random throw to fall back on.
    fn habits(
        seed: u64,
        rounds: usize,
        player: impl Fn(ThrownPair, Throw) -> Throw,
    ) -> Vec<String> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut any = || Throw::ALL[rng.random_range(0..3)];
        let mut round = [any(), any()];
        of((0..rounds).map(|_| {
            round = [player(round, any()), any()];
            round
        }))
        .iter()
        .map(Text::to_string)
        .collect()
    }

    #[test]
    fn the_tail_is_the_binomial_one() {
        // At least 3 of 4 at a third: (4 * 2 + 1) / 81.
        assert!((log_tail(3, 4, 1.0 / 3.0).exp() - 9.0 / 81.0).abs() < 1e-12);
        assert!((log_tail(60, 100, 0.5).exp() - 0.028_444).abs() < 1e-6);
    }

    #[test]
    fn random_play_rarely_shows_a_habit() {
        for rounds in [10, 40, 200] {
            let alarms = (0..400).filter(|&seed| !habits(seed, rounds, |_, any| any).is_empty());
            assert!(alarms.count() <= 20, "{rounds} rounds");
        }
    }

    #[test]
    fn a_few_rounds_show_nothing() {
        for rounds in 0..=6 {
            assert_eq!(habits(1, rounds, |_, _| Throw::Rock), [""; 0]);
        }
    }

    #[test]
    fn one_habit_is_told_once() {
        assert_eq!(
            habits(1, 100, |_, _| Throw::Rock),
            ["You throw rock every time (100 of 100)."]
        );
        assert_eq!(
            habits(1, 100, |[own, _], _| own.counter()),
            ["You switch to what beats your last throw every time (99 of 99)."]
        );
        assert_eq!(
            habits(1, 300, |[own, _], any| {
                if any == own { own.counter() } else { any }
            })[0],
            "You never repeat your throw (0 of 299)."
        );
    }

    #[test]
    fn separate_habits_are_each_told() {
        let told = habits(1, 300, |[own, other], any| match () {
            () if own.beats(other) => own,
            () if other.beats(own) => Throw::Paper,
            () => any,
        });
        for start in ["After winning you repeat", "After losing you throw paper"] {
            assert!(told.iter().any(|it| it.starts_with(start)), "{told:?}");
        }
    }

    #[test]
    fn the_figure_is_the_count() {
        let own = "RRPRRSRPRRRSRRPRRRSR".repeat(2);
        let throws = own.chars().map(|c| c.to_string().parse().unwrap());
        let told = of(throws
            .zip(Throw::ALL.into_iter().cycle())
            .map(ThrownPair::from));
        assert_eq!(
            told[0].to_string(),
            "You throw rock 70% of the time (28 of 40)."
        );
    }
}
