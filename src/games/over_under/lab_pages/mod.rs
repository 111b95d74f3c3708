//! The odds lab's page, where many players follow one strategy, and its panel beside the game.

mod beside;
mod outcomes;
mod results;
mod settings;
mod unit;

use axum::Router;
use axum::extract::Query;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use maud::html;

pub use beside::odds_panel;
pub use outcomes::grid as outcomes_grid;
use settings::LabQuery;
use unit::Unit;

use crate::games::over_under::lab::{self, Experiment, LabReport};
use crate::html::widgets::title_bar;
use crate::html::{Page, PageError, PageResult, Visit};
use crate::words::{Text, t};

/// Limits the exact calculation to a fraction of a second.
const EXACT_STEPS: u64 = 40_000_000;

/// Routes open to guests: they show none of the host's data, and pupils open them from a lesson.
pub fn open_routes() -> Router {
    Router::new()
        .route("/lab", get(show))
        .route("/lab/results.csv", get(export))
}

async fn run(visit: &Visit, settings: &LabQuery) -> PageResult<LabReport> {
    let experiment = settings.experiment()?;
    let search = visit
        .searches
        .run(move |_| lab::run(experiment, EXACT_STEPS, |_| {}));
    Ok(search.await?)
}

async fn show(visit: Visit, Query(settings): Query<LabQuery>) -> PageResult<Page> {
    let report = run(&visit, &settings).await?;
    let back = match settings.unit {
        _ if visit.is_let_in => Some(("/new/over-under", t!(dice_title))),
        // A guest's home page is their room.
        Unit::Counters => Some(("/", t!(lesson_back))),
        _ => None,
    };
    let content = html! {
        (title_bar(t!(lab_title), back, html! {}))
        div.lab {
            (settings.form(&report.experiment, visit.seeds.for_a_simulation()))
            (results::section(&report, settings.unit))
            section.paper.stack.lab-why aria-labelledby="why" {
                h2 #why { (t!(lab_why)) }
                (outcomes::both(report.experiment.seven_pays, settings.unit))
            }
        }
    };
    let page = Page::new(t!(lab_title), content);
    Ok(if visit.is_let_in {
        page
    } else {
        page.for_guest()
    })
}

async fn export(visit: Visit, Query(settings): Query<LabQuery>) -> PageResult<impl IntoResponse> {
    let report = run(&visit, &settings).await?;
    let sheet =
        lab::labeled_csv(&report).map_err(|error| PageError::internal(Text::plain(error)))?;
    let Experiment {
        call,
        strategy,
        seed,
        ..
    } = report.experiment;
    let file = format!(
        "attachment; filename=\"odds-lab-{call}-{}-{seed}.csv\"",
        strategy.name()
    );
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".into()),
        (header::CONTENT_DISPOSITION, file),
    ];
    Ok((headers, sheet))
}
