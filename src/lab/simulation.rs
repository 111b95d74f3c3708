//! Rolls the dice for every player of an experiment.

use parlor_rules::over_under::STARTING_POOL;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::experiment::{Experiment, Player};
use super::odds;

/// The percentiles that describe the spread of pools.
const PERCENTILES: [u64; 5] = [5, 25, 50, 75, 95];
/// How many rounds are played between two reports of progress.
const REPORT_EVERY: u64 = 1 << 22;

/// The players at one checkpoint.
pub struct Sample {
    pub round: u64,
    pub ruined: u64,
    pub broke_the_bank: u64,
    /// How many have more than they started with.
    pub ahead: u64,
    pub mean: f64,
    /// The pools at [`PERCENTILES`].
    pub spread: [u64; 5],
    pub richest: u64,
}

/// The sample at each checkpoint, and how many rounds were really played: the ruined play no more.
pub fn run(
    experiment: &Experiment,
    checkpoints: &[u64],
    mut progress: impl FnMut(f64),
) -> (Vec<Sample>, u64) {
    let wins: Vec<bool> = odds::sums().map(|sum| experiment.call.wins(sum)).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(experiment.seed);
    let mut solvent = vec![experiment.newcomer(); experiment.players as usize];
    let mut pools = Vec::new();
    let mut samples = Vec::new();
    let (mut round, mut played) = (0, 0);

    for &checkpoint in checkpoints {
        let (stretch, players) = (checkpoint - round, solvent.len());
        for (done, slot) in solvent.iter_mut().enumerate() {
            let (mut player, mut left) = (*slot, stretch);
            while left > 0 && player.plays_on() {
                let outcome = rng.random_range(0..odds::OUTCOMES as u32);
                player = experiment.after_round(player, wins[outcome as usize]);
                left -= 1;
                played += 1;
                if played % REPORT_EVERY == 0 {
                    let rounds_done = round as f64 + stretch as f64 * done as f64 / players as f64;
                    progress(rounds_done / experiment.rounds as f64);
                }
            }
            *slot = player;
        }
        round = checkpoint;
        solvent.retain(|player| player.pool > 0);
        samples.push(sample(round, experiment.players, &solvent, &mut pools));
    }
    (samples, played)
}

/// `pools` is room to work in, kept from one call to the next.
fn sample(round: u64, players: u64, solvent: &[Player], pools: &mut Vec<u64>) -> Sample {
    pools.clear();
    pools.extend(solvent.iter().map(|player| player.pool));
    let ruined = players - pools.len() as u64;
    let total: u128 = pools.iter().map(|&pool| u128::from(pool)).sum();
    Sample {
        round,
        ruined,
        broke_the_bank: solvent.iter().filter(|player| !player.plays_on()).count() as u64,
        ahead: pools.iter().filter(|&&pool| pool > STARTING_POOL).count() as u64,
        mean: total as f64 / players as f64,
        richest: pools.iter().copied().max().unwrap_or(0),
        spread: spread(pools, ruined),
    }
}

/// Percentiles by nearest rank, of `pools` and as many empty ones as are `ruined`.
fn spread(pools: &mut [u64], ruined: u64) -> [u64; 5] {
    let players = pools.len() as u64 + ruined;
    // Each selection leaves the poorer pools before it, where the next need not look.
    let mut poorer = 0;
    PERCENTILES.map(|percentile| {
        let rank = (players * percentile).div_ceil(100) - 1;
        rank.checked_sub(ruined).map_or(0, |rank| {
            let rank = rank as usize;
            let pool = *pools[poorer..].select_nth_unstable(rank - poorer).1;
            poorer = rank;
            pool
        })
    })
}
