//! A hint that is given a little at a time.

use std::sync::atomic::AtomicBool;

use parlor_solver::{Column, Outlook, Position};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::hint::{ColumnHint, hint};
use super::marks::{BoardMarks, CellMark};
use super::phrases::colour;
use super::reason::Reason;
use super::session::SolverSession;
use super::win_plan::WinPlan;
use crate::games::connect4::cells::{self, mover};
use crate::words::{Text, and_list, t};

/// How many columns a hint leaves to choose from, where no threat shows the way.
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

    /// Reads the `hint` of an address.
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

    /// As an address has it, where `true` is the whole hint.
    pub fn id(self) -> &'static str {
        match self {
            Self::Idea => "idea",
            Self::Cells => "cells",
            Self::Column => "true",
        }
    }

    /// What the button that asks for it says.
    pub fn label(self) -> Text {
        t!(connect4_hint_button, step = self.id())
    }
}

pub struct SteppedHint {
    position: Position,
    answer: ColumnHint,
    aim: HintAim,
}

enum HintAim {
    Win(WinPlan),
    Block,
    /// The position could not be solved in time.
    Guess,
    /// No win is to be had: only a draw, or not even that.
    Defend {
        can_draw: bool,
    },
}

impl SteppedHint {
    /// `None` once `cancel` is set, or on a full board.
    pub fn find(position: Position, cancel: &AtomicBool) -> Option<Self> {
        let answer = hint(position, cancel)?;
        let session = &mut SolverSession::thorough(cancel);
        let aim = match cells::fours_on_offer(position) {
            [0, threats] if threats != 0 => HintAim::Block,
            _ if answer.is_guess() => HintAim::Guess,
            _ => match session
                .bounds(position)?
                .exact()
                .map(|score| position.outlook(score))
            {
                None => HintAim::Guess,
                Some(Outlook::WinsIn(_)) => {
                    HintAim::Win(WinPlan::fastest(position, answer.column, session)?)
                }
                Some(outlook) => HintAim::Defend {
                    can_draw: outlook == Outlook::Draw,
                },
            },
        };
        Some(Self {
            position,
            answer,
            aim,
        })
    }

    pub fn sentence(&self, step: HintStep) -> Text {
        let seat = mover(self.position.chips() as usize);
        match (step, &self.aim) {
            (HintStep::Column, _) => self.answer.sentence(),
            (HintStep::Idea, HintAim::Win(plan)) => t!(
                connect4_hint_idea_win,
                idea = plan.idea.id(),
                rival = colour(seat.other()),
                is_red = seat.index() == 0
            ),
            (HintStep::Idea, HintAim::Guess) => t!(connect4_hint_idea_guess),
            (HintStep::Idea, HintAim::Block) => {
                t!(connect4_hint_idea_block, rival = colour(seat.other()))
            }
            (HintStep::Idea, HintAim::Defend { can_draw }) => {
                t!(connect4_hint_idea_defend, can_draw)
            }
            (HintStep::Cells, _) => {
                let marks = self.marks(step);
                let listed = |wanted: fn(CellMark) -> bool| {
                    let cells = marks.iter().filter(|&(_, mark)| wanted(mark));
                    and_list(cells.map(|(cell, _)| {
                        t!(connect4_line_cell, row = cell.row, column = cell.column)
                    }))
                };
                match &self.aim {
                    HintAim::Win(plan)
                        if plan.idea > Reason::MissedWin && plan.idea < Reason::Deep =>
                    {
                        t!(
                            connect4_hint_cells_threats,
                            cells = listed(|mark| matches!(mark, CellMark::Threat(_)))
                        )
                    }
                    HintAim::Win(WinPlan {
                        idea: Reason::Deep, ..
                    })
                    | HintAim::Defend { .. } => {
                        t!(
                            connect4_hint_cells_choice,
                            cells = listed(|mark| mark == CellMark::Advised)
                        )
                    }
                    HintAim::Guess => t!(
                        connect4_hint_cells_guess,
                        cells = listed(|mark| mark == CellMark::Advised)
                    ),
                    _ => t!(
                        connect4_hint_cells_chips,
                        cells = listed(|mark| mark == CellMark::Support)
                    ),
                }
            }
        }
    }

    pub fn marks(&self, step: HintStep) -> BoardMarks {
        let (none, best) = (BoardMarks::default(), self.answer.column);
        let cell = cells::landing(self.position, best);
        let layout = cells::layout(self.position);
        let completed = |chips: u64| layout.fours(chips | cell) & !cell;
        let [own, rival] = self.position.bitboards();
        let cells = match &self.aim {
            _ if step == HintStep::Idea => return none,
            HintAim::Block => none.with(layout, completed(rival), CellMark::Support),
            HintAim::Win(plan) if plan.idea == Reason::MissedWin => {
                none.with(layout, completed(own), CellMark::Support)
            }
            HintAim::Win(plan) if plan.idea != Reason::Deep => BoardMarks::goal_of(plan),
            _ if step == HintStep::Column => none,
            _ => self
                .short_list()
                .fold(none, |marks, column| marks.advising(self.position, column)),
        };
        if step == HintStep::Column {
            cells.advising(self.position, best)
        } else {
            cells
        }
    }

    /// The best column among the likeliest others, from the left so that its place tells nothing.
    fn short_list(&self) -> impl Iterator<Item = Column> {
        let best = self.answer.column;
        let others = cells::middle_first(self.position).filter(|&column| column != best);
        let mut columns: Vec<Column> = others.take(SHORT_LIST - 1).chain([best]).collect();
        columns.sort();
        columns.into_iter()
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
            let best = cells::number(hint.answer.column);
            assert_eq!(hint.marks(HintStep::Idea), BoardMarks::default());
            assert!(
                !hint
                    .sentence(HintStep::Idea)
                    .to_string()
                    .contains(char::is_numeric)
            );
            assert_ne!(
                hint.marks(HintStep::Cells),
                BoardMarks::default(),
                "{moves:?}"
            );
            let choice = advised(HintStep::Cells);
            let room = hint.position.playable_columns().count().min(SHORT_LIST);
            assert!(
                choice.is_empty() || choice.contains(&best) && choice.len() == room,
                "{moves:?}"
            );
            assert_eq!(advised(HintStep::Column), [best], "{moves:?}");
        }
    }
}
