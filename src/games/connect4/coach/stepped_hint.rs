//! A hint that is given a little at a time.

use std::sync::atomic::AtomicBool;

use parlor_solver::{Column, Position};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::hint::{ColumnHint, ColumnMerit, LONGEST_WIN_MENTIONED, hint_within};
use super::marks::{BoardMarks, CellMark};
use super::phrases::{color, side};
use super::reason::Reason;
use super::teaching::idea;
use crate::games::connect4::cells::{self, mover};
use crate::words::{Text, and_list, t};

/// How many columns a hint narrows the choice to, when there is no threat to point at.
const SHORT_LIST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    Idea,
    Cells,
    Column,
}

impl HintStep {
    /// The step for someone who has asked this many times, from 1.
    pub fn after_asking(times: usize) -> Self {
        match times {
            0 | 1 => Self::Idea,
            2 => Self::Cells,
            _ => Self::Column,
        }
    }

    pub fn next(given: Option<Self>) -> Self {
        Self::after_asking(given.map_or(1, |step| step as usize + 2))
    }

    /// Reads the `hint` parameter of a URL.
    pub fn asked<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Self>, D::Error> {
        let word = String::deserialize(field)?;
        match [Self::Idea, Self::Cells, Self::Column]
            .into_iter()
            .find(|step| step.id() == word)
        {
            None if word != "false" => Err(D::Error::unknown_variant(
                &word,
                &["idea", "cells", "true", "false"],
            )),
            step => Ok(step),
        }
    }

    /// The step's value in a URL, where `true` means the whole hint.
    pub fn id(self) -> &'static str {
        match self {
            Self::Idea => "idea",
            Self::Cells => "cells",
            Self::Column => "true",
        }
    }

    /// The label of the button that asks for this step.
    pub fn label(self) -> Text {
        t!(connect4_hint_button, step = self.id())
    }
}

pub struct SteppedHint(ColumnHint);

impl SteppedHint {
    /// `None` once `cancel` is set, or on a full board.
    pub fn find(position: Position, cancel: &AtomicBool) -> Option<Self> {
        hint_within(position, LONGEST_WIN_MENTIONED, cancel).map(Self)
    }

    /// Like [`Self::find`], for tasks that are not about winning, where a distant win would only
    /// distract.
    pub fn for_defense(position: Position, cancel: &AtomicBool) -> Option<Self> {
        hint_within(position, 1, cancel).map(Self)
    }

    pub fn sentence(&self, step: HintStep) -> Text {
        match step {
            HintStep::Idea => self.idea(),
            HintStep::Cells => self.cells_in_words(),
            HintStep::Column => self.0.sentence(),
        }
    }

    pub fn marks(&self, step: HintStep) -> BoardMarks {
        let ColumnHint {
            position, column, ..
        } = self.0;
        match step {
            HintStep::Idea => BoardMarks::default(),
            HintStep::Cells => self.clue().unwrap_or_else(|| self.short_list()),
            HintStep::Column => self.clue().unwrap_or_default().advising(position, column),
        }
    }

    fn idea(&self) -> Text {
        let rival = mover(self.0.position.chips() as usize).other();
        let is_threatened = cells::immediate_wins(self.0.position)[1] != 0;
        match &self.0.merit {
            ColumnMerit::Wins(plan) => t!(connect4_hint_can, win = idea(plan)),
            _ if is_threatened => t!(connect4_hint_idea_block, rival = color(rival)),
            ColumnMerit::Avoids(moment) => t!(
                connect4_hint_idea_danger,
                rival = side(rival),
                win = idea(&moment.plan)
            ),
            ColumnMerit::Builds => t!(connect4_hint_idea_build),
            ColumnMerit::Guessed => t!(connect4_hint_idea_guess),
            ColumnMerit::OnlyOneWithRoom => self.0.sentence(),
            ColumnMerit::Blocks | ColumnMerit::TooLate(_) | ColumnMerit::HoldsOut => {
                t!(connect4_hint_idea_behind)
            }
        }
    }

    /// Marks the chips or threats that the idea depends on, if they are already visible on the
    /// board.
    fn clue(&self) -> Option<BoardMarks> {
        let ColumnHint {
            position, column, ..
        } = self.0;
        let layout = cells::layout(position);
        let cell = cells::landing(position, column);
        let [own, rival] = position.bitboards();
        let chips = match &self.0.merit {
            ColumnMerit::Wins(plan) if plan.idea == Reason::MissedWin => {
                plan.supporting_cells() & own
            }
            ColumnMerit::Wins(plan) if plan.idea != Reason::Deep => {
                return Some(BoardMarks::goal_of(plan));
            }
            ColumnMerit::Avoids(moment) => moment.plan.supporting_cells() & rival,
            _ => layout.fours(rival | cell) & rival,
        };
        (chips != 0).then(|| BoardMarks::default().with(layout, chips, CellMark::Support))
    }

    fn cells_in_words(&self) -> Text {
        let marks = self.marks(HintStep::Cells);
        let listed = |wanted: fn(CellMark) -> bool| {
            let cells = marks.iter().filter(|&(_, mark)| wanted(mark));
            let named =
                cells.map(|(cell, _)| t!(connect4_line_cell, row = cell.row, column = cell.column));
            Some(and_list(named)).filter(|list| !list.is_empty())
        };
        if let Some(cells) = listed(|mark| matches!(mark, CellMark::Threat(_))) {
            return t!(connect4_hint_cells_threats, cells);
        }
        if let Some(cells) = listed(|mark| mark == CellMark::Support) {
            return t!(connect4_hint_cells_chips, cells);
        }
        let cells = listed(|mark| mark == CellMark::Advised).unwrap_or_default();
        match self.0.merit {
            ColumnMerit::Guessed => t!(connect4_hint_cells_guess, cells),
            _ => t!(connect4_hint_cells_choice, cells),
        }
    }

    /// Marks the best column and the most plausible others. They are sorted from the left, so that
    /// the order does not reveal the best.
    fn short_list(&self) -> BoardMarks {
        let ColumnHint {
            position,
            column: best,
            ..
        } = self.0;
        let others = cells::middle_first(position).filter(|&column| column != best);
        let mut columns: Vec<Column> = others.take(SHORT_LIST - 1).chain([best]).collect();
        columns.sort();
        columns
            .into_iter()
            .fold(BoardMarks::default(), |marks, column| {
                marks.advising(position, column)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect4::opponents::tests::late_positions;

    #[test]
    fn each_step_shows_more_and_only_the_last_singles_out_the_column() {
        for moves in late_positions(40) {
            let hint = SteppedHint::find(
                cells::position_after(Default::default(), &moves).unwrap(),
                &AtomicBool::new(false),
            )
            .unwrap();
            let advised = |step| -> Vec<u8> {
                let marks = hint.marks(step);
                let advised = marks.iter().filter(|&(_, mark)| mark == CellMark::Advised);
                advised.map(|(cell, _)| cell.column).collect()
            };
            let best = cells::number(hint.0.column);
            assert_eq!(hint.marks(HintStep::Idea), BoardMarks::default());
            let idea = hint.sentence(HintStep::Idea).to_string().to_lowercase();
            let is_alone = hint.0.merit == ColumnMerit::OnlyOneWithRoom;
            assert!(
                is_alone || !idea.contains(&format!("column {best}")),
                "{idea}"
            );
            assert_ne!(
                hint.marks(HintStep::Cells),
                BoardMarks::default(),
                "{moves:?}"
            );
            let choice = advised(HintStep::Cells);
            let room = hint.0.position.playable_columns().count().min(SHORT_LIST);
            assert!(
                choice.is_empty() || choice.contains(&best) && choice.len() == room,
                "{moves:?}"
            );
            assert_eq!(advised(HintStep::Column), [best], "{moves:?}");
        }
    }
}
