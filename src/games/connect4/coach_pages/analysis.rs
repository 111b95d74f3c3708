//! The analysis board: any position, and the exact result of every column that can be solved.

use axum::extract::Query;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use parlor_rules::connect4::color;
use parlor_solver::{Bounds, Column, Outlook, Position};

use super::query::{self, BoardQuery, run_solver};
use super::{board, parts};
use crate::games::connect4::addresses::{self, ANALYSIS, analysis as url};
use crate::games::connect4::cells::{self, mover};
use crate::games::connect4::coach::BoardMarks;
use crate::games::connect4::coach::phrases::{self, side};
use crate::games::connect4::coach::teaching::{self, SideNames};
use crate::games::connect4::move_list::MoveList;
use crate::games::connect4::opponents::{Favorite, repeatable_favorite};
use crate::games::connect4::sizes;
use crate::games::connect4::solver::SolverSession;
use crate::html::widgets::icon;
use crate::html::{PageResult, Visit};
use crate::words::{Text, t};

/// What has been found so far.
struct ColumnScores {
    position: Position,
    /// The bounds on each column's score, from the left.
    columns: Vec<Option<Bounds>>,
    /// `None` until every column has been tried.
    conclusion: Option<ColumnAdvice>,
}

enum ColumnAdvice {
    /// The position's score, and the columns that keep it.
    Proven(i8, Vec<Column>),
    Unsolved(Favorite),
}

impl ColumnScores {
    fn find(position: Position, session: &mut SolverSession<'_>) -> Self {
        let mut found = Self {
            position,
            columns: vec![None; position.size().width().into()],
            conclusion: None,
        };
        for column in cells::middle_first(position) {
            found.columns[column.index()] = session.column_bounds(position, column);
        }
        found.conclusion = found.conclude(session);
        found
    }

    fn conclude(&self, session: &mut SolverSession<'_>) -> Option<ColumnAdvice> {
        let tried = self
            .position
            .playable_columns()
            .map(|column| Some((column, self.columns[column.index()]?)));
        let tried: Vec<(Column, Bounds)> = tried.collect::<Option<_>>()?;
        let score = tried.iter().map(|(_, bounds)| bounds.lower).max()?;
        if tried
            .iter()
            .all(|(_, bounds)| bounds.exact().is_some() || bounds.upper < score)
        {
            let best = tried.iter().filter(|(_, bounds)| bounds.lower == score);
            return Some(ColumnAdvice::Proven(
                score,
                best.map(|&(column, _)| column).collect(),
            ));
        }
        repeatable_favorite(self.position, session).map(ColumnAdvice::Unsolved)
    }

    fn is_best(&self, column: Column) -> bool {
        match &self.conclusion {
            Some(ColumnAdvice::Proven(_, best)) => best.contains(&column),
            Some(ColumnAdvice::Unsolved(favorite)) => favorite.is_sure && favorite.column == column,
            None => false,
        }
    }

    fn is_guess(&self, column: Column) -> bool {
        matches!(self.conclusion, Some(ColumnAdvice::Unsolved(it)) if it.column == column && !it.is_sure)
    }
}

pub async fn show(visit: Visit, Query(query): Query<BoardQuery>) -> PageResult<Response> {
    let line = query.line()?;
    let shown = line.first(query.at.unwrap_or(usize::MAX));
    let at = shown.len();
    if let Some(number) = query.column {
        return Ok(
            Redirect::to(&after(&line, at, query::column(line.size(), number)?)?).into_response(),
        );
    }
    if let Some(step) = query.step {
        return Ok(Redirect::to(&url(&line, step.taken(at, &(0..=line.len())))).into_response());
    }
    let open = shown.open();
    let scores = run_solver(&visit, query.more, move |session| {
        open.map(|position| ColumnScores::find(position, session))
    })
    .await?;
    let content = html! {
        div.coach {
            div.table.felt {
                // It keeps its room when the game is over, so that the board stays where it is.
                p.results-caption.is-over[scores.is_none()] { (t!(connect4_analysis_caption, side = side(mover(shown.len())))) }
                div class={ "tagged c4-sized" (sizes::classes(line.size())) } { (board::playable(&shown, &BoardMarks::default())) @if let Some(scores) = &scores { (results(scores)) } }
                (parts::stepper(ANALYSIS, &addresses::game_fields(line.size(), &line), at, 0..=line.len()))
            }
            div.coach-notes {
                (summary(&line, &shown, scores.as_ref()))
                (moves(&line, at))
            }
        }
    };
    Ok(parts::page(t!(connect4_coach_analysis), content).into_response())
}

/// Where playing `column` leads. The rest of the line is kept if that was its next move anyway.
fn after(line: &MoveList, at: usize, column: Column) -> PageResult<String> {
    Ok(match line.moves().get(at) {
        Some(&(_, next)) if next == column => url(line, at + 1),
        _ => url(&query::extended(line.first(at), column)?, at + 1),
    })
}

/// A tag above each column.
fn results(scores: &ColumnScores) -> Markup {
    let tag = |column: Column| {
        let bounds = scores.columns[column.index()];
        let outlook = bounds
            .and_then(Bounds::exact)
            .map(|score| scores.position.outlook(score));
        let (class, word, figure) = match outlook {
            Some(Outlook::WinsIn(1)) => (
                "win",
                t!(connect4_analysis_wins),
                t!(connect4_analysis_now).to_string(),
            ),
            Some(Outlook::WinsIn(moves)) => {
                ("win", t!(connect4_analysis_wins_in), moves.to_string())
            }
            Some(Outlook::Draw) => ("draw", t!(connect4_analysis_draws), "=".into()),
            Some(Outlook::LosesIn(moves)) => {
                ("loss", t!(connect4_analysis_loses_in), moves.to_string())
            }
            None if scores.is_guess(column) => {
                ("unknown guess", t!(connect4_analysis_guessed), "≈".into())
            }
            None if bounds.is_some() => (
                "unknown unsolved",
                t!(connect4_analysis_unsolved),
                "?".into(),
            ),
            None => ("unknown", t!(connect4_analysis_unknown), "…".into()),
        };
        let spoken = html! { span.unseen { (t!(connect4_analysis_column, column = cells::number(column))) " " } };
        html! {
            @if scores.position.can_play(column) {
                button.result.(class).best[scores.is_best(column)] form=(board::FORM) name="column" value=(column) {
                    (spoken)
                    small { (word) } " "
                    strong aria-hidden=[matches!(outlook, None | Some(Outlook::Draw)).then_some("true")] { (figure) }
                    @if scores.is_best(column) { span.unseen { (t!(connect4_analysis_is_best)) } }
                }
            } @else {
                span.result.full { (spoken) small { (t!(connect4_analysis_full)) } }
            }
        }
    };
    html! {
        div.results role="group" aria-label=(t!(connect4_analysis_results)) {
            @for column in scores.position.size().columns() { (tag(column)) }
        }
    }
}

fn summary(line: &MoveList, shown: &MoveList, scores: Option<&ColumnScores>) -> Markup {
    let mover = mover(shown.len());
    let verdict = |scores: &ColumnScores| {
        Some(match scores.conclusion.as_ref()? {
            ColumnAdvice::Unsolved(favorite) => {
                let column = cells::number(favorite.column);
                if favorite.is_sure {
                    t!(connect4_analysis_sure, column)
                } else {
                    t!(connect4_analysis_guess, column)
                }
            }
            ColumnAdvice::Proven(score, best) => {
                let (result, moves) = phrases::result_and_moves(scores.position.outlook(*score));
                Text::paragraph([
                    t!(
                        connect4_analysis_prospect,
                        result,
                        moves,
                        side = side(mover),
                        rival = side(mover.other())
                    ),
                    t!(
                        connect4_analysis_best,
                        count = best.len(),
                        columns = phrases::each_of(best)
                    ),
                ])
            }
        })
    };
    let verdict = scores.and_then(verdict);
    html! {
        section.paper.stack {
            @if line.is_empty() { p { (t!(connect4_analysis_no_moves)) } }
            div role="status" {
                p.unseen { (parts::last_move(shown, &SideNames::default())) }
                @if scores.is_some() {
                    h2 { (parts::chip(mover)) (t!(connect4_analysis_to_move, side = side(mover))) }
                } @else {
                    h2 { @if let Some(seat) = shown.winner() { (parts::chip(seat)) } (teaching::ending(shown, &SideNames::default())) }
                }
                @if let Some(verdict) = &verdict { p #verdict { (verdict) } }
            }
            @if scores.is_some() && verdict.is_none() {
                (parts::still_working(&url(line, shown.len()), t!(connect4_analysis_working)))
            }
            div.actions {
                @if scores.is_some() { (board::play_from(shown, t!(connect4_analysis_play_on), true)) }
                @if !line.is_empty() { a.button href=(addresses::review(line.size(), line, [None; 2], None)) { (icon("chart")) (t!(connect4_review)) } }
            }
        }
    }
}

fn moves(line: &MoveList, at: usize) -> Markup {
    html! {
        section.paper.stack {
            h2 { (t!(connect4_analysis_moves)) }
            @if !line.is_empty() {
                ol.trail { @for (chips, &(_, column)) in line.moves().iter().enumerate() {
                    @let seat = mover(chips);
                    li { a class=(color(seat)) href=(url(line, chips + 1)) data-patch
                        aria-current=[(chips + 1 == at).then_some("step")]
                        aria-label=(t!(connect4_analysis_move, number = chips + 1, side = side(seat), column = cells::number(column))) { (column) } }
                } }
            }
            form.typed action=(ANALYSIS) data-patch {
                label.field {
                    span { (t!(connect4_analysis_typed)) }
                    input name="moves" dir="ltr" value=(line) inputmode="numeric" autocomplete="off" placeholder="4453";
                }
                (sizes::field(t!(connect4_setting, setting = "size"), line.size()))
                button.button { (t!(connect4_analysis_show)) }
            }
        }
    }
}
