//! How an experiment went: the headline figures, and plots of the pools and of ruin.

use maud::{Markup, html};

use super::settings;
use crate::lab::{Report, Row, percent};
use crate::phrases::grouped;
use crate::web::plot::Plot;
use crate::web::widgets::icon;

pub fn section(report: &Report) -> Markup {
    let Report {
        experiment, end, ..
    } = report;
    let query = settings::query(experiment);
    let dollars = |amount: f64| format!("${}", grouped(amount.round() as u64));
    html! {
        section.paper.stack.lab-results aria-labelledby="verdict" {
            div role="status" {
                h2 #verdict { (report.verdict()) }
                p { (experiment.description()) }
                dl.lab-figures {
                    (figure("Ruined", &percent(end.ruin_simulated), &exactly(end.ruin_exact.map(percent))))
                    (figure("Average pool", &dollars(end.mean_simulated), &exactly(end.mean_exact.map(dollars))))
                    (figure("Still ahead", &percent(end.ahead), &format!("Richest: {}", dollars(end.richest as f64))))
                }
            }
            div.lab-pair { (pools(report)) (ruin(report)) }
            p.actions {
                a.button href={ "/lab/results.csv?" (query) } download { (icon("download")) "Export as CSV" }
                a href={ "/lab?" (query) } { "Link to this run (seed " (experiment.seed) ")" }
            }
        }
    }
}

fn exactly(value: Option<String>) -> String {
    format!(
        "In theory: {}",
        value.as_deref().unwrap_or("too long to work out")
    )
}

fn figure(name: &str, value: &str, note: &str) -> Markup {
    html! { div { dt { (name) } dd { strong { (value) } small { (note) } } } }
}

/// Odd and even rounds allow different pools, so a long run that showed both would be a sawtooth.
fn plotted(report: &Report) -> impl Iterator<Item = &Row> {
    let last = report.end.round;
    let rows = report.timeline.iter();
    rows.filter(move |row| last <= 20 || row.round % 2 == 0 || row.round == last)
}

/// A point for each round that has the value.
fn curve(report: &Report, value: fn(&Row) -> Option<f64>) -> impl Iterator<Item = (f64, f64)> {
    plotted(report).filter_map(move |row| Some((row.round as f64, value(row)?)))
}

fn pools(report: &Report) -> Plot {
    let band = |ends: fn(&Row) -> [u64; 2]| {
        plotted(report).map(move |row| {
            let [low, high] = ends(row);
            (row.round as f64, low as f64, high as f64)
        })
    };
    Plot::new("The spread of pools", "Round", "Dollars")
        .band("Middle 90%", band(|row| [row.p5, row.p95]))
        .band("Middle half", band(|row| [row.p25, row.p75]))
        .line("Median", curve(report, |row| Some(row.median as f64)))
        .dashes("Average", curve(report, |row| Some(row.mean_simulated)))
}

fn ruin(report: &Report) -> Plot {
    Plot::new("The share who are ruined", "Round", "Percent of players")
        .line(
            "Simulated",
            curve(report, |row| Some(100.0 * row.ruin_simulated)),
        )
        .dashes(
            "Exact chance",
            curve(report, |row| Some(100.0 * row.ruin_exact?)),
        )
}
