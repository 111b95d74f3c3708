//! A game night's scores as a table: a row for each guest, and columns for each round.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::guests::GuestView;
use crate::token::GuestId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    Number(i64),
    Text(String),
}

/// Its heading is in English, like every exported file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub heading: String,
    pub cells: BTreeMap<GuestId, Cell>,
}

/// The spreadsheet data that is not in a podium's standings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoreSheet {
    pub columns: Vec<Column>,
    /// Those who left before the end, with their points.
    pub left: Vec<(GuestView, u32)>,
}

impl Cell {
    /// A number if the text parses as one, and otherwise text.
    pub fn typed(text: &str) -> Self {
        text.parse()
            .map_or_else(|_| Self::Text(text.into()), Self::Number)
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl Column {
    /// Groups cells into one column per heading, in order of first appearance.
    pub(super) fn gather(cells: Vec<(GuestId, String, Cell)>) -> Vec<Self> {
        let mut columns: Vec<Self> = Vec::new();
        for (id, heading, cell) in cells {
            match columns.iter_mut().find(|it| it.heading == heading) {
                Some(column) => drop(column.cells.insert(id, cell)),
                None => columns.push(Self {
                    heading,
                    cells: [(id, cell)].into(),
                }),
            }
        }
        columns
    }
}
