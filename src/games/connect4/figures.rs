//! A player's results on each size of board, once they have played on one other than 7x6.

use std::collections::BTreeMap;

use maud::{Markup, html};
use parlor_solver::Size;
use serde_json::{Value, json};

use super::sizes;
use super::tally::Connect4Counts;
use crate::html::figures::{sheet, table};
use crate::stats::{Figures, Outcome, Tally};
use crate::words::{grouped, t};

/// The results for each board size, keyed by columns and rows.
#[derive(Default)]
pub struct BoardFigures(BTreeMap<(u8, u8), BoardResults>);

#[derive(Clone, Copy, Default)]
struct BoardResults {
    size: Size,
    played: u64,
    won: u64,
    tied: u64,
    lost: u64,
}

impl BoardFigures {
    fn boards(&self) -> Vec<BoardResults> {
        let is_varied = self.0.values().any(|board| board.size != Size::STANDARD);
        self.0.values().copied().filter(|_| is_varied).collect()
    }
}

impl Figures for BoardFigures {
    fn add(&mut self, tally: &Tally, holder: usize) {
        let size = tally.counts().map(Connect4Counts::size).unwrap_or_default();
        let board = self.0.entry((size.width(), size.height())).or_default();
        board.size = size;
        board.played += 1;
        match tally.outcome(&tally.sheet.holders[holder]) {
            Some(Outcome::Won) => board.won += 1,
            Some(Outcome::Tied) => board.tied += 1,
            Some(Outcome::Lost) => board.lost += 1,
            None => {}
        }
    }

    fn json(&self) -> (&'static str, Value) {
        let object = |BoardResults {
                          size,
                          played,
                          won,
                          tied,
                          lost,
                      }| {
            json!({ "size": size.to_string(), "played": played, "won": won, "tied": tied, "lost": lost })
        };
        ("boards", self.boards().into_iter().map(object).collect())
    }

    fn lines(&self) -> Vec<String> {
        let line = |BoardResults {
                        size,
                        played,
                        won,
                        tied,
                        lost,
                    }| {
            format!("Connect 4 on {size}: {played} played, {won} won, {tied} tied, {lost} lost.")
        };
        self.boards().into_iter().map(line).collect()
    }

    fn sheet(&self) -> Option<Markup> {
        let boards = self.boards();
        let headings = ["board", "played", "won", "tied", "lost"]
            .map(|heading| t!(connect4_boards_heading, heading));
        let rows = html! {
            @for board in &boards {
                tr {
                    th scope="row" { (sizes::title(board.size)) }
                    @for count in [board.played, board.won, board.tied, board.lost] { td { (grouped(count)) } }
                }
            }
        };
        (!boards.is_empty()).then(|| {
            sheet(
                t!(connect4_boards),
                table(t!(connect4_boards), &headings, rows),
            )
        })
    }
}
