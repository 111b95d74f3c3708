//! Two ways to combine many predictions into one forecast. Both learn during the game.

use super::lean::{Lean, weighted_sum};

/// Follows the few predictions with the best record, each rotated and scaled as its record
/// suggests.
///
/// Every prediction is a one-factor regression. The forecast is their Bayesian average.
#[derive(Clone)]
pub struct Selector {
    /// What the record is multiplied by each round.
    memory: f32,
    records: Vec<TrackRecord>,
}

#[derive(Clone, Copy, Default)]
struct TrackRecord {
    /// The sum of the opponent's throws, each relative to the prediction made for it.
    agreement: Lean,
    /// The sum of the prediction's squared lengths, which says how confident it has been.
    energy: f32,
}

/// Every record starts as if from this many rounds that showed nothing.
const PRIOR_ROUNDS: f32 = 4.0;
/// Keeps the record of a prediction that is always zero from decaying to subnormal numbers, which
/// are slow.
const EPSILON: f32 = 1e-9;
/// A prediction whose log-likelihood is this far behind the best is ignored.
const MAX_LOG_GAP: f32 = 12.0;

impl TrackRecord {
    fn factor(self) -> Lean {
        self.agreement * (self.energy + PRIOR_ROUNDS).recip()
    }

    fn log_likelihood(self) -> f32 {
        self.agreement.energy() / (self.energy + PRIOR_ROUNDS)
    }
}

impl Selector {
    pub fn new(predictions: usize, memory: f32) -> Self {
        let records = vec![TrackRecord::default(); predictions];
        Self { memory, records }
    }

    pub fn forecast(&self, predictions: &[Lean]) -> Lean {
        let likelihoods = self.records.iter().map(|record| record.log_likelihood());
        let best = likelihoods.fold(0.0, f32::max);
        let mut sum = Lean::NONE;
        let mut total = 0.0;
        for (record, &prediction) in self.records.iter().zip(predictions) {
            let behind = best - record.log_likelihood();
            if behind < MAX_LOG_GAP {
                let weight = decay(behind);
                sum += record.factor() * prediction * weight;
                total += weight;
            }
        }
        sum * total.recip()
    }

    pub fn learn(&mut self, predictions: &[Lean], theirs: Lean) {
        for (record, prediction) in self.records.iter_mut().zip(predictions) {
            record.agreement = record.agreement * self.memory
                + theirs * prediction.conjugate()
                + Lean(EPSILON, EPSILON);
            record.energy = record.energy * self.memory + prediction.energy() + EPSILON;
        }
    }
}

/// Adds up weak evidence from all the predictions: a logistic regression, by gradient descent.
#[derive(Clone)]
pub struct LogisticMixer {
    weights: Vec<Lean>,
}

/// The learning rate, divided among the predictions.
const LEARNING_RATE: f32 = 0.12;

impl LogisticMixer {
    pub fn new(predictions: usize) -> Self {
        let weights = vec![Lean::NONE; predictions];
        Self { weights }
    }

    pub fn forecast(&self, predictions: &[Lean]) -> Lean {
        let sum = weighted_sum(&self.weights, predictions);
        let logits = Lean::THROWS.map(|throw| 2.0 * sum.dot(throw));
        let best = logits.into_iter().fold(f32::MIN, f32::max);
        let odds = logits.map(|logit| decay((best - logit).min(MAX_LOG_GAP)));
        let mean: Lean = Lean::THROWS.iter().zip(odds).map(|(&t, p)| t * p).sum();
        mean * odds.iter().sum::<f32>().recip()
    }

    /// Learns from `error`: their throw minus the forecast.
    pub fn learn(&mut self, predictions: &[Lean], error: Lean) {
        let step = error * (LEARNING_RATE / predictions.len() as f32);
        for (weight, prediction) in self.weights.iter_mut().zip(predictions) {
            *weight += step * prediction.conjugate();
        }
    }
}

/// Nearly `exp(-x)` up to [`MAX_LOG_GAP`]. Unlike `exp` it rounds alike on every platform, so a seed
/// gives the same game everywhere.
fn decay(x: f32) -> f32 {
    (0..5).fold(1.0 - x / 32.0, |power, _| power * power)
}
