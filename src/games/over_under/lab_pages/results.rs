//! An experiment's results: the main figures, and plots of money and of ruin.

use maud::{Markup, html};

use super::settings;
use super::unit::Unit;
use crate::games::over_under::lab::{LabReport, TimelineRow, percent};
use crate::html::Plot;
use crate::html::widgets::icon;
use crate::words::{Text, t};

pub fn section(report: &LabReport, unit: Unit) -> Markup {
    let LabReport {
        experiment, end, ..
    } = report;
    let query = settings::query(experiment);
    let dollars = |amount: f64| unit.amount(amount);
    html! {
        section.paper.stack.lab-results aria-labelledby="verdict" {
            div role="status" {
                h2 #verdict { (unit.verdict(report)) }
                @if unit == Unit::Dollars { p { (experiment.description()) } }
                // A new id for each run brings the figures into view on a phone.
                dl.lab-figures id={ "figures-" (query) } data-into-view {
                    (figure(t!(lab_ruined), &percent(end.ruin_simulated), exactly(end.ruin_exact.map(percent))))
                    (figure(t!(lab_average_pool), &dollars(end.mean_simulated), exactly(end.mean_exact.map(dollars))))
                    (figure(t!(lab_still_ahead), &percent(end.ahead), t!(lab_richest, amount = dollars(end.richest as f64))))
                }
            }
            div.lab-pair { (pools(report, unit)) (ruin(report)) }
            p.actions {
                a.button href={ "/lab/results.csv?" (query) } download { (icon("download")) (t!(lab_export)) }
                a href={ "/lab?" (query) (unit.query_suffix()) } { (t!(lab_link, seed = experiment.seed.to_string())) }
            }
        }
    }
}

fn exactly(value: Option<String>) -> Text {
    value.map_or_else(
        || t!(lab_no_theory),
        |value| t!(lab_in_theory, value = value),
    )
}

fn figure(name: Text, value: &str, note: Text) -> Markup {
    html! { div { dt { (name) } dd { strong { (value) } small { (note) } } } }
}

/// The rows to plot. Odd and even rounds allow different amounts, so a long run skips odd rounds to
/// avoid a sawtooth.
fn plotted(report: &LabReport) -> impl Iterator<Item = &TimelineRow> {
    let last = report.end.round;
    let rows = report.timeline.iter();
    rows.filter(move |row| last <= 20 || row.round % 2 == 0 || row.round == last)
}

/// A point for each round that has the value.
fn curve(
    report: &LabReport,
    value: fn(&TimelineRow) -> Option<f64>,
) -> impl Iterator<Item = (f64, f64)> {
    plotted(report).filter_map(move |row| Some((row.round as f64, value(row)?)))
}

fn pools(report: &LabReport, unit: Unit) -> Plot {
    let band = |ends: fn(&TimelineRow) -> [u64; 2]| {
        plotted(report).map(move |row| {
            let [low, high] = ends(row);
            (row.round as f64, low as f64, high as f64)
        })
    };
    Plot::new(t!(lab_spread_plot), t!(lab_round_axis), unit.name())
        .band(t!(lab_middle_90), band(|row| [row.p5, row.p95]))
        .band(t!(lab_middle_half), band(|row| [row.p25, row.p75]))
        .line(t!(lab_median), curve(report, |row| Some(row.median as f64)))
        .dashes(
            t!(lab_average),
            curve(report, |row| Some(row.mean_simulated)),
        )
}

fn ruin(report: &LabReport) -> Plot {
    Plot::new(t!(lab_ruin_plot), t!(lab_round_axis), t!(lab_percent_axis))
        .line(
            t!(lab_simulated),
            curve(report, |row| Some(100.0 * row.ruin_simulated)),
        )
        .dashes(
            t!(lab_exact_chance),
            curve(report, |row| Some(100.0 * row.ruin_exact?)),
        )
}
