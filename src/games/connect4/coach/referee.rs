//! Connect 4 on a plain grid, cell by cell, for tests to check the coach's claims against.

use parlor_rules::connect4::{COLUMNS, ROWS};

/// Each column's chips from the bottom; `true` is red. Columns count from 0.
#[derive(Clone, Default)]
pub struct Referee([Vec<bool>; COLUMNS as usize]);

impl Referee {
    pub fn after(columns: impl IntoIterator<Item = usize>) -> Self {
        columns
            .into_iter()
            .fold(Self::default(), |grid, column| grid.then(column))
    }

    pub fn red_moves(&self) -> bool {
        self.0.iter().map(Vec::len).sum::<usize>() % 2 == 0
    }

    pub fn then(&self, column: usize) -> Self {
        assert!(self.open().contains(&column), "column {column} is full");
        let mut next = self.clone();
        next.0[column].push(self.red_moves());
        next
    }

    pub fn open(&self) -> Vec<usize> {
        (0..self.0.len())
            .filter(|&column| self.height(column) < ROWS.into())
            .collect()
    }

    pub fn height(&self, column: usize) -> usize {
        self.0[column].len()
    }

    /// The columns in which a chip of that colour would make four now.
    pub fn fours_for(&self, red: bool) -> Vec<usize> {
        let is_own = |column: isize, row: isize| {
            let chips = self.0.get(usize::try_from(column).ok()?)?;
            (*chips.get(usize::try_from(row).ok()?)? == red).then_some(())
        };
        let makes_four = |&column: &usize| {
            let (x, y) = (column as isize, self.height(column) as isize);
            let run =
                |dx: isize, dy: isize| (1..).map_while(|n| is_own(x + n * dx, y + n * dy)).count();
            [(1, 0), (0, 1), (1, 1), (1, -1)]
                .into_iter()
                .any(|(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
        };
        self.open().into_iter().filter(makes_four).collect()
    }

    /// Those of the player to move.
    pub fn fours(&self) -> Vec<usize> {
        self.fours_for(self.red_moves())
    }

    /// Whether the player to move wins within `moves`, each of which threatens or makes four.
    pub fn wins_by_threats(&self, moves: usize) -> bool {
        let forces = |column: usize| {
            let after = self.then(column);
            let threats = after.fours_for(self.red_moves());
            after.fours().is_empty()
                && !threats.is_empty()
                && threats
                    .iter()
                    .all(|&block| after.then(block).wins_by_threats(moves - 1))
        };
        !self.fours().is_empty() || moves > 1 && self.open().into_iter().any(forces)
    }

    /// Whether the player to move is under no threat, and yet every move of theirs allows a four.
    pub fn has_no_safe_move(&self) -> bool {
        self.fours().is_empty()
            && self.fours_for(!self.red_moves()).is_empty()
            && self
                .open()
                .into_iter()
                .all(|column| !self.then(column).fours().is_empty())
    }
}
