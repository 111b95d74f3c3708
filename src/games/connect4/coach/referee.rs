//! A simple cell-by-cell Connect 4, which the tests use to check the coach's claims.

use parlor_solver::Size;

/// Each column's chips from the bottom; `true` is red. Columns count from 0.
#[derive(Clone)]
pub struct Referee {
    columns: Vec<Vec<bool>>,
    rows: usize,
}

impl Referee {
    pub fn empty(size: Size) -> Self {
        Self {
            columns: vec![Vec::new(); size.width().into()],
            rows: size.height().into(),
        }
    }

    pub fn after(columns: impl IntoIterator<Item = usize>) -> Self {
        columns
            .into_iter()
            .fold(Self::empty(Size::STANDARD), |grid, column| {
                grid.then(column)
            })
    }

    pub fn red_moves(&self) -> bool {
        self.columns.iter().map(Vec::len).sum::<usize>() % 2 == 0
    }

    pub fn then(&self, column: usize) -> Self {
        assert!(self.open().contains(&column), "column {column} is full");
        let mut next = self.clone();
        next.columns[column].push(self.red_moves());
        next
    }

    pub fn open(&self) -> Vec<usize> {
        (0..self.columns.len())
            .filter(|&column| self.height(column) < self.rows)
            .collect()
    }

    /// How many cells are empty.
    pub fn room(&self) -> usize {
        self.columns
            .iter()
            .map(|chips| self.rows - chips.len())
            .sum()
    }

    pub fn height(&self, column: usize) -> usize {
        self.columns[column].len()
    }

    /// The columns in which a chip of that color would make four now.
    pub fn fours_for(&self, red: bool) -> Vec<usize> {
        let is_own = |column: isize, row: isize| {
            let chips = self.columns.get(usize::try_from(column).ok()?)?;
            (*chips.get(usize::try_from(row).ok()?)? == red).then_some(())
        };
        let makes_four = |&column: &usize| {
            let x = column as isize;
            let y = self.height(column) as isize;
            let run =
                |dx: isize, dy: isize| (1..).map_while(|n| is_own(x + n * dx, y + n * dy)).count();
            [(1, 0), (0, 1), (1, 1), (1, -1)]
                .into_iter()
                .any(|(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
        };
        self.open().into_iter().filter(makes_four).collect()
    }

    /// The columns in which the player to move would make four now.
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

    /// Whether the player to move can force a four within `moves` of their own.
    pub fn wins_within(&self, moves: usize) -> bool {
        let wins = |column| self.wins_within_after(column, moves);
        !self.fours().is_empty() || moves > 1 && self.sensible().into_iter().any(wins)
    }

    /// Like [`Self::wins_within`], with `column` as the first move.
    pub fn wins_within_after(&self, column: usize, moves: usize) -> bool {
        if self.fours().contains(&column) {
            return true;
        }
        let after = self.then(column);
        let replies = after.sensible();
        moves > 1
            && !replies.is_empty()
            && after.fours().is_empty()
            && replies
                .into_iter()
                .all(|reply| after.then(reply).wins_within(moves - 1))
    }

    /// The blocks, if there is a four to block; otherwise every column with room.
    fn sensible(&self) -> Vec<usize> {
        let blocks = self.fours_for(!self.red_moves());
        if blocks.is_empty() {
            self.open()
        } else {
            blocks
        }
    }

    /// Whether the player to move is under no threat, but every move allows the opponent a four.
    pub fn has_no_safe_move(&self) -> bool {
        self.fours().is_empty()
            && self.fours_for(!self.red_moves()).is_empty()
            && self
                .open()
                .into_iter()
                .all(|column| !self.then(column).fours().is_empty())
    }
}
