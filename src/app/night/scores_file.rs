//! A game night's scores, and a class's predictions and results, as a CSV file.

use axum::Router;
use axum::extract::{Path, Query};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use maud::{Markup, html};
use serde::Deserialize;

use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::html::widgets::icon;
use crate::html::{PageError, PageResult};
use crate::night::{Cell, GuestView, PastNight, Podium};
use crate::platform::blocking;
use crate::spreadsheet::{as_text, to_csv};
use crate::token::NightId;
use crate::words::{Text, decimal, t};

pub fn routes() -> Router<Parlor> {
    Router::new().route("/evenings/{id}/scores.csv", get(download))
}

/// A download link for the game night's last podium, or for the `earlier` one with this index.
pub fn link(id: &NightId, earlier: Option<usize>) -> Markup {
    let query = earlier.map(|index| format!("?earlier={index}"));
    html! {
        a.button.scores-link href={ "/evenings/" (id) "/scores.csv" (query.unwrap_or_default()) } download {
            (icon("download")) span { (t!(lobby_download_results)) }
        }
    }
}

#[derive(Deserialize)]
struct WhichPodium {
    earlier: Option<usize>,
}

async fn download(
    app: App,
    Path(id): Path<NightId>,
    Query(which): Query<WhichPodium>,
) -> PageResult<impl IntoResponse> {
    let missing = || PageError::not_found(t!(room_no_such_night));
    let night = blocking(|| PastNight::find(&app.store, &id))?.ok_or_else(missing)?;
    let podium = match which.earlier {
        Some(index) => night.earlier.get(index).ok_or_else(missing)?,
        None => &night.podium,
    };
    // Excel splits at semicolons wherever numbers are written with a decimal comma.
    let has_decimal_comma = decimal(0.5, 1).to_string().contains(',');
    let sheet = to_csv(rows(podium), if has_decimal_comma { b';' } else { b',' });
    let sheet = sheet.map_err(|error| PageError::internal(Text::plain(error)))?;
    let file = format!(
        "attachment; filename=\"game-night-{}.csv\"",
        night.ended.strftime("%Y-%m-%d")
    );
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".into()),
        (header::CONTENT_DISPOSITION, file),
    ];
    Ok((headers, sheet))
}

/// Even the headings are escaped, since a game night can come from a restored file.
fn rows(podium: &Podium) -> Vec<Vec<String>> {
    let columns = &podium.sheet.columns;
    let headings = ["name", "place", "points"].into_iter();
    let headings = headings.chain(columns.iter().map(|column| column.heading.as_str()));
    let row = |guest: &GuestView, place: String, points: u32| {
        let cells = columns
            .iter()
            .map(|column| match column.cells.get(&guest.id) {
                Some(Cell::Number(number)) => number.to_string(),
                Some(Cell::Text(text)) => as_text(text),
                None => String::new(),
            });
        let first = [as_text(guest.name.as_str()), place, points.to_string()];
        first.into_iter().chain(cells).collect()
    };
    let placed = podium.standings.iter();
    let placed = placed.map(|line| row(&line.guest, line.place.to_string(), line.points));
    let left = podium.sheet.left.iter();
    let left = left.map(|(guest, points)| row(guest, String::new(), *points));
    [headings.map(as_text).collect()]
        .into_iter()
        .chain(placed)
        .chain(left)
        .collect()
}
