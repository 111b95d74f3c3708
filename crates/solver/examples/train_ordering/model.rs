//! The ordering network in floating point, and its training by Adam.

use parlor_solver::internals::{Network, OpenLines, ROWS, WIDTH, chip_rows, question_rows};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::samples::{ByColumn, Sample, Scanned};

type Row = [f32; WIDTH];

/// Weights are stored as multiples of one over this.
const SCALE: f32 = 256.0;
/// Keeps every sum within the integers that the search uses.
const LARGEST_WEIGHT: f32 = 2.0;
const ALL_ROWS: usize = 2 * (ROWS + 1);

pub struct Model {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    momentum: Vec<Row>,
    variance: Vec<Row>,
}

impl Model {
    /// The weights of `network`, with a little noise so that a blank one can start to learn.
    pub fn near(network: &Network, rng: &mut ChaCha8Rng) -> Self {
        let zeros = vec![[0.0; WIDTH]; ALL_ROWS];
        Self {
            weights: network
                .0
                .as_flattened()
                .iter()
                .map(|row| {
                    row.map(|weight| f32::from(weight) / SCALE + rng.random_range(-0.01..0.01))
                })
                .collect(),
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            variance: zeros,
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.weights.as_flattened().iter();
        weights
            .flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes())
            .collect()
    }

    /// Returns the regret of the top-rated move: the logarithm of its cost divided by the cheapest
    /// move's. With `learn`, adds the sample to the gradient.
    pub fn judge(&mut self, sample: &Sample, mirrored: bool, learn: bool) -> f32 {
        let mut position = sample.position;
        let mut regrets = regrets(sample);
        if mirrored {
            position = position.mirrored();
            regrets[..position.size().width().into()].reverse();
        }
        let scanned = Scanned::of(position);
        let Scanned {
            grid,
            node,
            children,
        } = &scanned;
        let first = usize::from(grid.moves_last(node.chips)) * (ROWS + 1);
        let weights = &self.weights[first..];
        let gradient = &mut self.gradient[first..];
        let lines = OpenLines::of(grid, node);
        let lanes = 0..children.count();
        let move_rows: Vec<_> = lanes
            .clone()
            .map(|lane| lines.move_rows(grid, node, children, lane))
            .collect();
        let regrets: ByColumn<_> = std::array::from_fn(|lane| {
            lanes
                .contains(&lane)
                .then(|| regrets[scanned.column(lane)])?
        });
        let moves = || {
            regrets
                .iter()
                .enumerate()
                .filter_map(|(lane, regret)| Some((lane, (*regret)?)))
        };

        let mut shared_rows = Vec::with_capacity(64);
        chip_rows(grid, node, node.occupied, |row| shared_rows.push(row));
        question_rows(grid, node, sample.target, |row| shared_rows.push(row));
        let mut shared = [0.0; WIDTH];
        for &row in &shared_rows {
            add(&mut shared, &weights[row], 1.0);
        }
        let mut hidden = [shared; 9];
        let mut ratings = [f32::MIN; 9];
        for (lane, _) in moves() {
            for row in move_rows[lane] {
                add(&mut hidden[lane], &weights[row], 1.0);
            }
            hidden[lane] = hidden[lane].map(|unit| unit.max(0.0));
            ratings[lane] = dot(&hidden[lane], &weights[ROWS]);
        }
        let top = ratings.into_iter().fold(f32::MIN, f32::max);
        let favorite = moves()
            .find(|&(lane, _)| ratings[lane] == top)
            .map_or(0.0, |(_, regret)| regret);
        if !learn {
            return favorite;
        }

        let chances = normalized(ratings.map(|rating| (rating - top).max(-30.0).exp()));
        let wanted =
            normalized(regrets.map(|regret| regret.map_or(0.0, |regret| (-2.5 * regret).exp())));
        let expected: f32 = moves().map(|(lane, regret)| chances[lane] * regret).sum();
        let cheapest = sample.cheapest();
        let importance = (cheapest / 20.0).powf(0.25).min(4.0);
        let mut shared_slope = [0.0; WIDTH];
        for (lane, regret) in moves() {
            // Cross-entropy ranks all the moves; the expected regret is what the search pays.
            let error = importance
                * (0.4 * (chances[lane] - wanted[lane]) + chances[lane] * (regret - expected));
            add(&mut gradient[ROWS], &hidden[lane], error);
            let slope: Row = std::array::from_fn(|unit| {
                if hidden[lane][unit] > 0.0 {
                    error * weights[ROWS][unit]
                } else {
                    0.0
                }
            });
            add(&mut shared_slope, &slope, 1.0);
            for row in move_rows[lane] {
                add(&mut gradient[row], &slope, 1.0);
            }
        }
        for row in shared_rows {
            add(&mut gradient[row], &shared_slope, 1.0);
        }
        favorite
    }

    /// Follows the gradient gathered since the last step.
    pub fn step(&mut self, rate: f32) {
        let weights = self
            .weights
            .as_flattened_mut()
            .iter_mut()
            .zip(self.gradient.as_flattened_mut());
        let moments = self
            .momentum
            .as_flattened_mut()
            .iter_mut()
            .zip(self.variance.as_flattened_mut());
        for ((weight, gradient), (momentum, variance)) in weights.zip(moments) {
            // The small constants keep unused rows out of the slow subnormal range.
            *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-20;
            *variance = 0.99 * *variance + 0.01 * *gradient * *gradient + 1e-8;
            *weight -= rate * (*momentum / variance.sqrt() + 0.02 * *weight);
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            *gradient = 0.0;
        }
    }
}

/// For each column tried, the logarithm of the cost of trying it first over the least cost.
fn regrets(sample: &Sample) -> ByColumn<Option<f32>> {
    let cheapest = sample.cheapest();
    sample.costs.map(|cost| {
        // After a failure the proof is still to be found, and not always by the cheapest move.
        let total = if cost < 0 {
            1.5 * cheapest - cost as f32
        } else {
            cost as f32
        };
        (cost != 0).then(|| ((total + 1.0) / (cheapest + 1.0)).ln())
    })
}

fn normalized(values: ByColumn<f32>) -> ByColumn<f32> {
    let sum: f32 = values.iter().sum();
    values.map(|value| value / sum)
}

fn add(sum: &mut Row, row: &Row, factor: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += factor * value;
    }
}

fn dot(left: &Row, right: &Row) -> f32 {
    // Separate sums, since the compiler may not reorder floating-point additions.
    let mut sums = [0.0; 8];
    for (index, (left, right)) in left.iter().zip(right).enumerate() {
        sums[index % 8] += left * right;
    }
    sums.iter().sum()
}
