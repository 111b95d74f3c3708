//! The analysis board: any position, and the exact result of every column in it.

use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use parlor_solver::{Column, Outlook, Position};

use super::{Place, board, parts, review};
use crate::coach::connect4::{Line, Study, words};
use crate::opponents::connect4::cells::MIDDLE_FIRST;
use crate::phrases::capitalised;
use crate::web::App;
use crate::web::error::WebResult;
use crate::web::widgets::icon;

pub const PATH: &str = "/connect4/analysis";

/// The address of `line`, with its first `at` moves on the board.
pub fn url(line: &Line, at: usize) -> String {
    match at < line.len() {
        true => format!("{PATH}?moves={line}&at={at}"),
        false => format!("{PATH}?moves={line}"),
    }
}

/// The scores found so far.
struct Scores {
    position: Position,
    columns: [Option<i8>; 7],
}

impl Scores {
    fn find(position: Position, study: &mut Study<'_>) -> Self {
        let mut columns = [None; 7];
        for column in MIDDLE_FIRST {
            columns[column.index()] = study.column_score(position, column);
        }
        Self { position, columns }
    }

    /// The highest score, once every column has one.
    fn best(&self) -> Option<i8> {
        self.position
            .playable_columns()
            .try_fold(i8::MIN, |best, column| {
                Some(best.max(self.columns[column.index()]?))
            })
    }

    fn is_best(&self, column: Column) -> bool {
        self.best().is_some() && self.columns[column.index()] == self.best()
    }
}

pub async fn show(State(app): State<App>, Query(place): Query<Place>) -> WebResult<Response> {
    let line: Line = place.moves.parse()?;
    let shown = line.first(place.at.unwrap_or(usize::MAX));
    let at = shown.len();
    if let Some(number) = place.column {
        return Ok(Redirect::to(&after(&line, at, super::column(number)?)?).into_response());
    }
    if let Some(step) = place.step {
        return Ok(Redirect::to(&url(&line, step.taken(at, &(0..=line.len())))).into_response());
    }
    let open = shown.open();
    let scores = super::study(&app, place.more, move |study| {
        open.map(|position| Scores::find(position, study))
    })
    .await?;
    let content = html! {
        div.coach {
            div.table.felt {
                div.tagged { (board::playable(&shown, None)) @if let Some(scores) = &scores { (results(scores)) } }
                (parts::stepper(PATH, &line, at, 0..=line.len()))
            }
            div.coach-notes {
                (standing(&line, &shown, scores.as_ref()))
                (moves(&line, at))
            }
        }
    };
    Ok(parts::page("Analysis board", content).into_response())
}

/// Where playing `column` leads. The rest of the line is kept if that was its next move anyway.
fn after(line: &Line, at: usize, column: Column) -> WebResult<String> {
    Ok(match line.moves().get(at) {
        Some(&(_, next)) if next == column => url(line, at + 1),
        _ => url(&super::extended(line.first(at), column)?, at + 1),
    })
}

/// A tag above each column.
fn results(scores: &Scores) -> Markup {
    let tag = |column: Column| {
        let outlook = scores.columns[column.index()].map(|score| scores.position.outlook(score));
        let (class, word, figure) = match outlook {
            Some(Outlook::WinsIn(1)) => ("win", "wins", "now".into()),
            Some(Outlook::WinsIn(moves)) => ("win", "wins in", moves.to_string()),
            Some(Outlook::Draw) => ("draw", "draws", "=".into()),
            Some(Outlook::LosesIn(moves)) => ("loss", "loses in", moves.to_string()),
            None => ("unknown", "working", "…".into()),
        };
        html! {
            @if scores.position.can_play(column) {
                button.result.(class).best[scores.is_best(column)] form=(board::FORM) name="column" value=(column) {
                    span.unseen { "Column " (column) ": " }
                    small { (word) } " "
                    strong aria-hidden=[matches!(outlook, None | Some(Outlook::Draw)).then_some("true")] { (figure) }
                    @if scores.is_best(column) { span.unseen { ", best" } }
                }
            } @else {
                span.result.full { span.unseen { "Column " (column) ": " } small { "full" } }
            }
        }
    };
    html! {
        div.results role="group" aria-label="The result of each column" {
            @for column in Column::ALL { (tag(column)) }
        }
    }
}

fn standing(line: &Line, shown: &Line, scores: Option<&Scores>) -> Markup {
    let mover = words::mover(shown.len());
    let verdict = |scores: &Scores| {
        let best: Vec<Column> = Column::ALL
            .into_iter()
            .filter(|&column| scores.is_best(column))
            .collect();
        let prospect = parts::prospect(mover, scores.position.outlook(scores.best()?));
        let verb = if best.len() == 1 { "is" } else { "are" };
        Some(format!(
            "{prospect} {} {verb} best.",
            capitalised(&words::columns(&best))
        ))
    };
    let verdict = scores.and_then(verdict);
    html! {
        section.paper.stack {
            div role="status" {
                p.unseen { (parts::last_move(shown)) }
                @if scores.is_some() {
                    h2 { (parts::chip(mover)) (words::side(mover)) " to move" }
                } @else {
                    h2 { @if let Some(seat) = shown.winner() { (parts::chip(seat)) } (words::ending(shown)) }
                }
                @if let Some(verdict) = &verdict { p #verdict { (verdict) } }
            }
            @if scores.is_some() && verdict.is_none() {
                (parts::still_working(&url(line, shown.len()), "Working out the columns…"))
            }
            div.actions {
                @if scores.is_some() { (board::play_from(shown, "Play on from here")) }
                @if !line.is_empty() { a.button href=(review::url(line, None)) { (icon("chart")) "Review" } }
            }
        }
    }
}

fn moves(line: &Line, at: usize) -> Markup {
    html! {
        section.paper.stack {
            h2 { "Moves" }
            @if line.is_empty() {
                p.soft { "Drop a chip, or type the columns of a game. The figures count the winner's own moves." }
            } @else {
                ol.trail { @for (chips, &(_, column)) in line.moves().iter().enumerate() {
                    @let side = words::side(words::mover(chips));
                    li { a class=(side.to_lowercase()) href=(url(line, chips + 1)) data-patch
                        aria-current=[(chips + 1 == at).then_some("step")]
                        aria-label={ "Move " (chips + 1) ": " (side) ", column " (column) } { (column) } }
                } }
            }
            form.typed action=(PATH) data-patch {
                label.field {
                    span { "Columns played, red first" }
                    input name="moves" value=(line) inputmode="numeric" autocomplete="off" placeholder="4453";
                }
                button.button { "Show" }
            }
        }
    }
}
