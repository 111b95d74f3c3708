//! The odds lab's page, where many players follow one strategy, and its panel beside the game.

mod beside;
mod outcomes;
mod results;
mod settings;

use axum::Router;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use maud::html;

pub use beside::beside_game;
use settings::Settings;

use super::App;
use super::error::{WebError, WebResult};
use super::layout::Page;
use super::widgets::{icon, title_bar};
use crate::lab::{self, Report};

/// A fraction of a second's work on the exact answer.
const EXACT_STEPS: u64 = 40_000_000;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/lab", get(show))
        .route("/lab/results.csv", get(export))
}

async fn run(app: &App, settings: &Settings) -> WebResult<Report> {
    let experiment = settings.experiment(|| app.seeds.lock().for_the_lab().into())?;
    app.pool
        .run(move |_| lab::run(experiment, EXACT_STEPS, |_| {}))
        .await
}

async fn show(State(app): State<App>, Query(settings): Query<Settings>) -> WebResult<Page> {
    let report = run(&app, &settings).await?;
    let play =
        html! { a.button.quiet.tool href="/new/over-under" { (icon("plus")) span { "Play" } } };
    let content = html! {
        (title_bar("The odds lab", Some(("/", "Games")), play))
        div.lab {
            (settings.form(&report.experiment))
            (results::section(&report))
            section.paper.stack.lab-why aria-labelledby="why" {
                h2 #why { "Where the odds come from" }
                (outcomes::both(report.experiment.seven_pays))
            }
        }
    };
    Ok(Page::new("The odds lab", content))
}

async fn export(
    State(app): State<App>,
    Query(settings): Query<Settings>,
) -> WebResult<impl IntoResponse> {
    let mut sheet = Vec::new();
    run(&app, &settings)
        .await?
        .write_csv(&mut sheet)
        .map_err(WebError::internal)?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (
            header::CONTENT_DISPOSITION,
            "attachment; filename=\"odds-lab.csv\"",
        ),
    ];
    Ok((headers, sheet))
}
