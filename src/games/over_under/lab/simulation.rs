//! Rolls the dice for every player of an experiment.

use parlor_rules::over_under::{BANK, STARTING_POOL};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::experiment::{Experiment, PlayerState};
use super::odds;

/// The percentiles that describe the spread of the players' money.
const PERCENTILES: [u64; 5] = [5, 25, 50, 75, 95];
/// How many rounds are played between two reports of progress.
const REPORT_EVERY: u64 = 1 << 22;
/// Most players have less money than this, so those amounts are counted instead of sorted.
const SMALL_AMOUNTS: usize = 4096;

/// The players at one checkpoint.
pub struct MoneySample {
    pub round: u64,
    pub ruined: u64,
    pub broke_the_bank: u64,
    /// How many have more than they started with.
    pub ahead: u64,
    pub mean: f64,
    /// The money at each of [`PERCENTILES`], by nearest rank.
    pub spread: [u64; 5],
    pub richest: u64,
}

/// Returns the sample at each checkpoint, and the number of rounds actually played, since ruined
/// players stop early.
pub fn run(
    experiment: &Experiment,
    checkpoints: &[u64],
    mut progress: impl FnMut(f64),
) -> (Vec<MoneySample>, u64) {
    let wins = winning_outcomes(experiment);
    let mut rng = ChaCha8Rng::seed_from_u64(experiment.seed);
    let mut not_ruined: Vec<PlayerState> = Vec::new();
    let mut samples = vec![MoneySample::of(0, &[(STARTING_POOL, experiment.players)])];
    let mut played = 0;

    for stretch in checkpoints.windows(2) {
        let from = stretch[0];
        let to = stretch[1];
        let players = if from == 0 {
            experiment.players
        } else {
            not_ruined.len() as u64
        };
        let mut histogram = MoneyHistogram::new(experiment.players - players);
        let mut done = 0;
        let mut play = |mut player: PlayerState| {
            let mut round = from;
            while round < to && player.is_playing() {
                let outcome = rng.random_range(0..odds::OUTCOMES as u32);
                player = experiment.after_round(player, wins[outcome as usize]);
                round += 1;
                played += 1;
                if played % REPORT_EVERY == 0 {
                    let rounds = from as f64 + (to - from) as f64 * done as f64 / players as f64;
                    progress(rounds / experiment.rounds as f64);
                }
            }
            done += 1;
            histogram.count(player.money);
            player
        };
        if from == 0 {
            let after_first = (0..players).map(|_| play(experiment.starting_player()));
            not_ruined.extend(after_first.filter(|player| player.money > 0));
        } else {
            not_ruined.retain_mut(|player| {
                *player = play(*player);
                player.money > 0
            });
        }
        samples.push(MoneySample::of(to, &histogram.ascending()));
    }
    (samples, played)
}

/// One player's money at each of the experiment's checkpoints.
pub fn one_player(experiment: &Experiment) -> Vec<u64> {
    let wins = winning_outcomes(experiment);
    let mut rng = ChaCha8Rng::seed_from_u64(experiment.seed);
    let mut player = experiment.starting_player();
    let mut round = 0;
    let pool_at = |checkpoint| {
        while round < checkpoint && player.is_playing() {
            let outcome = rng.random_range(0..odds::OUTCOMES as u32);
            player = experiment.after_round(player, wins[outcome as usize]);
            round += 1;
        }
        player.money
    };
    experiment.checkpoints().into_iter().map(pool_at).collect()
}

fn winning_outcomes(experiment: &Experiment) -> Vec<bool> {
    odds::sums().map(|sum| experiment.call.wins(sum)).collect()
}

/// How many players have each amount of money.
struct MoneyHistogram {
    small: Vec<u64>,
    large: Vec<u64>,
}

impl MoneyHistogram {
    fn new(ruined: u64) -> Self {
        let mut small = vec![0; SMALL_AMOUNTS];
        small[0] = ruined;
        Self {
            small,
            large: Vec::new(),
        }
    }

    fn count(&mut self, money: u64) {
        if money < SMALL_AMOUNTS as u64 {
            self.small[money as usize] += 1;
        } else {
            self.large.push(money);
        }
    }

    /// Each amount that any player has, in ascending order, with the number of players who have it.
    fn ascending(mut self) -> Vec<(u64, u64)> {
        self.large.sort_unstable();
        let large = self
            .large
            .chunk_by(|a, b| a == b)
            .map(|run| (run[0], run.len() as u64));
        (0..)
            .zip(self.small)
            .filter(|&(_, holders)| holders > 0)
            .chain(large)
            .collect()
    }
}

impl MoneySample {
    fn of(round: u64, amounts: &[(u64, u64)]) -> Self {
        let holding = |test: fn(u64) -> bool| -> u64 {
            amounts
                .iter()
                .filter(|(money, _)| test(*money))
                .map(|(_, holders)| holders)
                .sum()
        };
        let players = holding(|_| true);
        let at_rank = |rank: u64| {
            let mut so_far = 0;
            let reached = amounts.iter().find(|(_, holders)| {
                so_far += holders;
                so_far >= rank
            });
            reached.map_or(0, |&(money, _)| money)
        };
        let total: u128 = amounts
            .iter()
            .map(|&(money, holders)| u128::from(money) * u128::from(holders))
            .sum();
        Self {
            round,
            ruined: holding(|money| money == 0),
            broke_the_bank: holding(|money| money >= BANK),
            ahead: holding(|money| money > STARTING_POOL),
            mean: total as f64 / players as f64,
            spread: PERCENTILES.map(|percentile| at_rank((players * percentile).div_ceil(100))),
            richest: at_rank(players),
        }
    }
}
