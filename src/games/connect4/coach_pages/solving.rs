//! What puzzles, the rush and lessons share: the moves tried, the board that takes them, and hints.

use maud::{Markup, html};
use parlor_rules::connect4::color;
use parlor_rules::{Refusal, Seat};
use parlor_solver::{Column, Size};
use serde::Deserialize;

use super::{board, query};
use crate::games::connect4::addresses::{self, digits};
use crate::games::connect4::coach::puzzles::{AttemptState, PuzzleAttempt, PuzzlePlay};
use crate::games::connect4::coach::teaching::SideNames;
use crate::games::connect4::coach::{BoardMarks, HintStep, Reason, Refutation, SteppedHint};
use crate::games::connect4::move_list::MoveList;
use crate::html::widgets::icon;
use crate::html::{PageError, PageResult, Visit};
use crate::words::{Text, t};

#[derive(Deserialize)]
pub struct SolvingForm {
    /// The player's own moves so far.
    #[serde(default)]
    played: String,
    /// The player's next move.
    column: Option<u8>,
    #[serde(default, deserialize_with = "HintStep::asked")]
    pub hint: Option<HintStep>,
    /// The theme that is being practiced.
    pub theme: Option<Reason>,
}

impl SolvingForm {
    pub fn columns(&self) -> PageResult<Vec<Column>> {
        let played: Option<Vec<Column>> = self.played.chars().map(Column::from_digit).collect();
        let mut columns = played.ok_or(Refusal::NoSuchColumn {
            columns: parlor_rules::connect4::COLUMNS,
        })?;
        columns.extend(
            self.column
                .map(|number| query::column(Size::STANDARD, number))
                .transpose()?,
        );
        Ok(columns)
    }

    /// The URL that shows the result of this form, with `played` as the player's moves.
    pub fn address(&self, path: &str, played: &[Column]) -> String {
        let played = Some(digits(played)).filter(|digits| !digits.is_empty());
        let fields = [
            ("played", played.as_deref()),
            ("hint", self.hint.map(HintStep::id)),
            ("theme", self.theme.map(Reason::id)),
        ];
        addresses::with_query(path, fields)
    }

    fn form(&self, id: &str, path: &str, played: &[Column], buttons: Markup) -> Markup {
        html! {
            form id=(id) method="post" action=(path) data-move data-ahead {
                input type="hidden" name="played" value=(digits(played));
                @if let Some(theme) = self.theme { input type="hidden" name="theme" value=(theme.id()); }
                (buttons)
            }
        }
    }

    /// The board after `line`, for the player in `seat`.
    pub fn table(
        &self,
        path: &str,
        seat: Seat,
        line: &MoveList,
        played: &[Column],
        marks: &BoardMarks,
        is_over: bool,
    ) -> Markup {
        // Each position gets its own element ID. Otherwise all the chips of a new position would
        // fall in at once.
        let id = path.replace(|letter: char| !letter.is_alphanumeric(), "-");
        html! {
            div.table.felt id={ "table" (id) } data-moment=(played.len()) data-cue=[(!played.is_empty()).then_some("drop")]
                data-defender=(color(seat.other())) {
                @if is_over { (board::shown(line, marks)) } @else { (board::playable(line, marks)) }
                (self.form(board::FORM, path, played, Markup::default()))
            }
        }
    }

    /// A button that asks for the next step of the hint, if there is one.
    pub fn hint_button(&self, path: &str, played: &[Column]) -> Markup {
        if self.hint == Some(HintStep::Column) {
            return Markup::default();
        }
        let step = HintStep::next(self.hint);
        let button = html! { button.button name="hint" value=(step.id()) data-key="h" { (icon("hint")) (step.label()) } };
        self.form("ask", path, played, button)
    }
}

/// The puzzle at the end of `start`, after the player's `columns` and a hint as far as `step`.
pub async fn play_puzzle(
    visit: &Visit,
    start: MoveList,
    columns: Vec<Column>,
    step: Option<HintStep>,
) -> PageResult<PuzzlePlay> {
    let play = visit
        .searches
        .run(move |cancel| PuzzlePlay::of(start, &columns, step, cancel));
    let play = play
        .await?
        .ok_or_else(|| PageError::not_found(t!(connect4_puzzle_none)))?;
    if let AttemptState::Wrong(column, _) = play.attempt.state {
        query::extended(play.attempt.line.clone(), column)?;
    }
    Ok(play)
}

/// The defense's answer to a right move, if the puzzle goes on after one.
pub fn reply(attempt: &PuzzleAttempt) -> Option<Markup> {
    let reply = attempt.reply()?;
    Some(remark("best", "check", t!(connect4_puzzle_right), reply))
}

pub fn start_again(address: &str) -> Markup {
    html! { a.button href=(address) data-patch { (icon("undo")) (t!(connect4_puzzle_again)) } }
}

/// A badge, followed by a sentence that judges a move.
pub fn remark(class: &str, picture: &str, lead: Text, rest: Text) -> Markup {
    html! { p.remark { span.seal.(class) { (icon(picture)) } span { strong { (lead) } " " (rest.markup()) } } }
}

pub fn hinted(hint: &SteppedHint, step: HintStep) -> Markup {
    remark(
        "inaccuracy",
        "hint",
        t!(connect4_puzzle_hint),
        hint.sentence(step),
    )
}

pub fn refuted(refutation: &Refutation) -> Markup {
    let why = refutation.sentence(&SideNames::default());
    remark("blunder", "close", t!(connect4_puzzle_wrong), why)
}
