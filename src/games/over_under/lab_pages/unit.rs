//! What the lab counts in. A lesson's links ask for counters, so that a class sees no money.

use serde::Deserialize;

use crate::games::over_under::lab::LabReport;
use crate::words::{Text, decimal, grouped, t};

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    #[default]
    Dollars,
    Counters,
}

impl Unit {
    /// The suffix that keeps this unit in a link's query.
    pub fn query_suffix(self) -> &'static str {
        match self {
            Self::Dollars => "",
            Self::Counters => "&unit=counters",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Dollars => t!(lab_dollars_axis),
            Self::Counters => t!(lesson_counters),
        }
    }

    pub fn amount(self, amount: f64) -> String {
        let amount = grouped(amount.round() as u64);
        match self {
            Self::Dollars => t!(lab_dollars, amount).to_string(),
            Self::Counters => amount.to_string(),
        }
    }

    pub fn start(self, pool: u64) -> Text {
        match self {
            Self::Dollars => t!(lab_plan, pool),
            Self::Counters => t!(lab_plan_counters, pool),
        }
    }

    pub fn verdict(self, report: &LabReport) -> Text {
        let counters = decimal(100.0 * report.edge.abs(), 1);
        match (self, report.edge) {
            (Self::Dollars, _) | (_, 0.0) => report.verdict(),
            (_, ..0.0) => t!(lab_loses_counters, counters),
            _ => t!(lab_wins_counters, counters),
        }
    }

    /// The heading over [`Self::edge`].
    pub fn edge_heading(self) -> Text {
        match self {
            Self::Dollars => t!(lab_average_column),
            Self::Counters => t!(lab_average_counters),
        }
    }

    /// The average gain on a dollar, or on a hundred counters.
    pub fn edge(self, edge: f64) -> Text {
        let (sign, mark, places) = match edge {
            0.0 => ("none", "", 0),
            ..0.0 => ("minus", "−", 1),
            _ => ("plus", "+", 1),
        };
        let cents = decimal(100.0 * edge.abs(), places);
        match self {
            Self::Dollars => t!(lab_cents, sign, cents),
            Self::Counters => Text::plain(format!("\u{200E}{mark}{cents}")),
        }
    }
}
