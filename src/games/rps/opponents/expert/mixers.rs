//! Two ways to make one forecast of many hunches, both learned during the game.

use super::lean::{Lean, weighted_sum};

/// Backs the few hunches with the best record, each turned and scaled as its record suggests.
///
/// Every hunch is a one-factor regression; the forecast is their Bayesian average.
#[derive(Clone)]
pub struct Selector {
    /// What the record is multiplied by each round.
    memory: f32,
    records: Vec<TrackRecord>,
}

#[derive(Clone, Copy, Default)]
struct TrackRecord {
    /// Their throws, each as seen from the hunch that preceded it.
    agreement: Lean,
    /// How much the hunch has staked.
    energy: f32,
}

/// Every record starts as if from this many rounds that showed nothing.
const DOUBT: f32 = 4.0;
/// Keeps the record of a silent hunch from decaying to subnormal numbers, which are slow.
const TRACE: f32 = 1e-9;
/// A hunch whose log-likelihood is this far behind the best has no say.
const HOPELESS: f32 = 12.0;

impl TrackRecord {
    fn factor(self) -> Lean {
        self.agreement * (self.energy + DOUBT).recip()
    }

    fn log_likelihood(self) -> f32 {
        self.agreement.energy() / (self.energy + DOUBT)
    }
}

impl Selector {
    pub fn new(hunches: usize, memory: f32) -> Self {
        let records = vec![TrackRecord::default(); hunches];
        Self { memory, records }
    }

    pub fn forecast(&self, hunches: &[Lean]) -> Lean {
        let likelihoods = self.records.iter().map(|record| record.log_likelihood());
        let best = likelihoods.fold(0.0, f32::max);
        let (mut sum, mut total) = (Lean::NONE, 0.0);
        for (record, &hunch) in self.records.iter().zip(hunches) {
            let behind = best - record.log_likelihood();
            if behind < HOPELESS {
                let weight = decay(behind);
                sum += record.factor() * hunch * weight;
                total += weight;
            }
        }
        sum * total.recip()
    }

    pub fn learn(&mut self, hunches: &[Lean], theirs: Lean) {
        for (record, hunch) in self.records.iter_mut().zip(hunches) {
            record.agreement =
                record.agreement * self.memory + theirs * hunch.conjugate() + Lean(TRACE, TRACE);
            record.energy = record.energy * self.memory + hunch.energy() + TRACE;
        }
    }
}

/// Adds up weak evidence from all the hunches: a logistic regression, by gradient descent.
#[derive(Clone)]
pub struct HunchPool {
    weights: Vec<Lean>,
}

/// The step of the descent, shared among the hunches.
const POOL_RATE: f32 = 0.12;

impl HunchPool {
    pub fn new(hunches: usize) -> Self {
        let weights = vec![Lean::NONE; hunches];
        Self { weights }
    }

    pub fn forecast(&self, hunches: &[Lean]) -> Lean {
        let sum = weighted_sum(&self.weights, hunches);
        let logits = Lean::THROWS.map(|throw| 2.0 * sum.dot(throw));
        let best = logits.into_iter().fold(f32::MIN, f32::max);
        let odds = logits.map(|logit| decay((best - logit).min(HOPELESS)));
        let mean: Lean = Lean::THROWS.iter().zip(odds).map(|(&t, p)| t * p).sum();
        mean * odds.iter().sum::<f32>().recip()
    }

    /// Learns from `error`: their throw less the forecast.
    pub fn learn(&mut self, hunches: &[Lean], error: Lean) {
        let step = error * (POOL_RATE / hunches.len() as f32);
        for (weight, hunch) in self.weights.iter_mut().zip(hunches) {
            *weight += step * hunch.conjugate();
        }
    }
}

/// Nearly `exp(-x)` up to [`HOPELESS`]. Unlike `exp` it rounds alike on every platform, so a seed
/// gives the same game everywhere.
fn decay(x: f32) -> f32 {
    (0..5).fold(1.0 - x / 32.0, |power, _| power * power)
}
