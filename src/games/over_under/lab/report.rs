//! The results of an experiment, in the shape that the JSON, the CSV and the page all show.

use std::io::{self, Write};

use serde::Serialize;

use super::exact::ExactValues;
use super::experiment::Experiment;
use super::odds;
use super::simulation::MoneySample;
use crate::words::{Text, decimal, t};

/// An experiment and how it went. The names of the fields are those of the JSON.
#[derive(Debug, Serialize)]
pub struct LabReport {
    #[serde(flatten)]
    pub experiment: Experiment,
    /// The average profit on each dollar bet.
    pub edge: f64,
    /// The rounds that were really played, by all players together.
    pub rounds_played: u64,
    /// After the last round.
    #[serde(flatten)]
    pub end: TimelineRow,
    /// From round 0 to the last, in at most a hundred steps.
    pub timeline: Vec<TimelineRow>,
}

/// The players after one round. Shares are fractions; the exact values are missing where they
/// would take too long to work out.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct TimelineRow {
    pub round: u64,
    pub ruin_simulated: f64,
    pub ruin_exact: Option<f64>,
    pub mean_simulated: f64,
    pub mean_exact: Option<f64>,
    pub p5: u64,
    pub p25: u64,
    pub median: u64,
    pub p75: u64,
    pub p95: u64,
    pub richest: u64,
    /// The share with more than they started with.
    pub ahead: f64,
    pub broke_the_bank: f64,
}

impl LabReport {
    pub(super) fn new(
        experiment: Experiment,
        rounds_played: u64,
        samples: &[MoneySample],
        exact: &[ExactValues],
    ) -> Self {
        let share = |count: u64| count as f64 / experiment.players as f64;
        let row = |(at, sample): (usize, &MoneySample)| {
            let [p5, p25, median, p75, p95] = sample.spread;
            TimelineRow {
                round: sample.round,
                ruin_simulated: share(sample.ruined),
                ruin_exact: exact.get(at).map(|exact| exact.ruin),
                mean_simulated: sample.mean,
                mean_exact: exact.get(at).map(|exact| exact.mean),
                p5,
                p25,
                median,
                p75,
                p95,
                richest: sample.richest,
                ahead: share(sample.ahead),
                broke_the_bank: share(sample.broke_the_bank),
            }
        };
        let timeline: Vec<TimelineRow> = samples.iter().enumerate().map(row).collect();
        Self {
            experiment,
            edge: odds::edge(experiment.call, experiment.payout()),
            rounds_played,
            end: timeline.last().copied().unwrap_or_default(),
            timeline,
        }
    }

    /// The start, the end, and up to nine rows evenly between them.
    pub fn summary_rows(&self) -> impl Iterator<Item = &TimelineRow> {
        let last = self.timeline.len() - 1;
        let steps = last.clamp(1, 10);
        (0..=steps).map(move |step| &self.timeline[step * last / steps])
    }

    /// A sentence that gives the average gain or loss on each dollar bet.
    pub fn verdict(&self) -> Text {
        let cents = decimal(self.edge.abs() * 100.0, 1);
        match self.edge {
            0.0 => t!(lab_fair),
            ..0.0 => t!(lab_loses, cents = cents),
            _ => t!(lab_wins, cents = cents),
        }
    }

    /// Writes the timeline.
    ///
    /// # Errors
    ///
    /// When `out` cannot be written to.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        // Write to memory first, because the CSV writer's error type would hide a closed pipe.
        let mut sheet = csv::Writer::from_writer(Vec::new());
        for row in &self.timeline {
            sheet.serialize(row)?;
        }
        sheet.flush()?;
        out.write_all(sheet.get_ref())
    }
}

/// The timeline as CSV, with the settings and the seed after each row's own columns.
pub fn labeled_csv(report: &LabReport) -> csv::Result<Vec<u8>> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    for row in &report.timeline {
        sheet.serialize((row, report.experiment))?;
    }
    Ok(sheet
        .into_inner()
        .map_err(csv::IntoInnerError::into_error)?)
}

/// A share as a percentage, which is 0% or 100% only when it is exactly that.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        whole @ (0.0 | 100.0) => t!(percent, number = decimal(whole, 0)),
        ..0.05 => t!(percent_below, number = decimal(0.1, 1)),
        99.95.. => t!(percent_above, number = decimal(99.9, 1)),
        part => t!(percent, number = decimal(part, 1)),
    }
    .to_string()
}
