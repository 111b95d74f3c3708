//! The memory and threads behind a solver: one yes-or-no search at a time for each caller.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;

use crate::book::Book;
use crate::search::Search;
use crate::table::Table;
use crate::team::Team;
use crate::{Bounds, Limits, Options, Position, narrow};

/// A search this short is over before more threads could be started.
const SOLO_NODES: u64 = 4_000;
const LARGEST_SCRATCH: usize = 512 << 10;

#[derive(Default)]
pub struct Engine {
    options: Options,
    table: OnceLock<Table>,
    /// The scratch tables that no thread is using.
    scratches: Mutex<Vec<Table>>,
}

impl Engine {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    pub fn nodes(&self) -> u64 {
        self.table.get().map_or(0, Table::nodes)
    }

    /// The bounds that are evident, or in the book.
    pub fn known(&self, position: Position) -> Bounds {
        let bounds = narrow::evident(position);
        if self.book().reaches(position.chips()) {
            bounds.and(self.book().get(position.key()))
        } else {
            bounds
        }
    }

    /// Answers whether the score is at least `target`, and takes the nodes spent from `limits`.
    /// The mover must not be able to win at once.
    pub fn probe(&self, position: Position, target: i32, limits: &mut Limits<'_>) -> Option<i32> {
        let threads = self.options.threads;
        let solo = if threads == 1 {
            *limits
        } else {
            limits.nodes(limits.most_nodes().min(SOLO_NODES))
        };
        let (answer, nodes) = self.search(position, target, solo, None);
        limits.spend(nodes);
        if answer.is_some() || threads == 1 || limits.reached(0) {
            return answer;
        }

        let team = Team::new();
        let share = limits.nodes(limits.most_nodes().div_ceil(threads as u64));
        let member = || {
            let result = self.search(position, target, share, Some(&team));
            team.finish();
            result
        };
        let (answer, nodes) = thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let helpers: Vec<_> = (1..threads)
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, member).ok())
                .collect();
            helpers
                .into_iter()
                .fold(member(), |(answer, nodes), helper| {
                    let (other, more) = helper
                        .join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                    (answer.or(other), nodes + more)
                })
        });
        limits.spend(nodes);
        answer
    }

    /// One thread's answer, and the nodes that it searched.
    fn search(
        &self,
        position: Position,
        target: i32,
        limits: Limits<'_>,
        team: Option<&Team>,
    ) -> (Option<i32>, u64) {
        let (bytes, threads) = (self.options.table_mb << 20, self.options.threads);
        let scratch_bytes = (bytes / 8 / threads).min(LARGEST_SCRATCH);
        let table = self
            .table
            .get_or_init(|| Table::at_most(bytes - threads * scratch_bytes));
        let scratches = || {
            self.scratches
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        let spare = scratches().pop();
        let scratch = spare.unwrap_or_else(|| Table::at_most(scratch_bytes));

        let mut search = Search::new(table, &scratch, limits);
        search.book = self.book();
        search.team = team;
        let result = (search.probe(position, target), search.nodes);
        scratches().push(scratch);
        result
    }

    fn book(&self) -> Book {
        if self.options.book {
            Book::compiled_in()
        } else {
            Book::NONE
        }
    }
}
