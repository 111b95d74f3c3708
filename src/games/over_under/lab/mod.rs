//! The odds lab: simulates many players following one betting strategy at Over/Under Seven, and
//! compares the results with the exact probabilities.

mod exact;
mod experiment;
pub mod odds;
mod report;
mod simulation;
#[cfg(test)]
mod tests;

pub use experiment::{Experiment, MAX_SEVEN_PAYS, Strategy};
pub use report::{LabReport, TimelineRow, labeled_csv, percent};
pub use simulation::one_player;

/// Simulates `experiment` and works out its exact answer as far as `exact_steps` allow.
/// `progress` is told the share of the simulation that is done.
pub fn run(experiment: Experiment, exact_steps: u64, progress: impl FnMut(f64)) -> LabReport {
    let checkpoints = experiment.checkpoints();
    let (samples, rounds_played) = simulation::run(&experiment, &checkpoints, progress);
    let exact = exact::calculate(&experiment, &checkpoints, exact_steps);
    LabReport::new(experiment, rounds_played, &samples, &exact)
}

/// The exact average money at each of the experiment's checkpoints, as far as `exact_steps` allow.
pub fn exact_means(experiment: &Experiment, exact_steps: u64) -> Vec<f64> {
    let values = exact::calculate(experiment, &experiment.checkpoints(), exact_steps);
    values.iter().map(|values| values.mean).collect()
}
