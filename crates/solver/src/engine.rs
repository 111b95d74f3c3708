//! The memory and threads behind a solver: one yes-or-no search at a time for each caller.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::book::{self, Book, BookError, PARTS};
use crate::search::Search;
use crate::tables::Tables;
use crate::team::Team;
use crate::{Bounds, Limits, Options, Position, Size, narrow};

/// A search this short is over before more threads could be started.
const SOLO_NODES: u64 = 1_000;
/// How many nodes a caller first searches alone, when other callers have taken every thread.
const CROWDED_NODES: u64 = 200_000;

#[derive(Default)]
pub struct Engine {
    options: Options,
    tables: Tables,
    nodes: AtomicU64,
    /// The parts of the books that were loaded at run time. They replace those that are compiled
    /// in.
    loaded_parts: [OnceLock<Vec<u8>>; PARTS],
    /// How many callers are in a probe. They divide the threads among them.
    callers: AtomicUsize,
}

impl Engine {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The bounds that need no search, combined with the book's.
    pub fn known(&self, position: Position) -> Bounds {
        narrow::evident(position).and(self.book(position.size()).get(position))
    }

    /// Answers whether the score is at least `target`, and takes the nodes spent from `limits`.
    /// The mover must not be able to win at once.
    pub fn probe(&self, position: Position, target: i32, limits: &mut Limits<'_>) -> Option<i32> {
        self.callers.fetch_add(1, Relaxed);
        let answer = self.probe_alone_first(position, target, limits);
        self.callers.fetch_sub(1, Relaxed);
        answer
    }

    fn probe_alone_first(
        &self,
        position: Position,
        target: i32,
        limits: &mut Limits<'_>,
    ) -> Option<i32> {
        let mut solo_nodes = if cfg!(target_family = "wasm") || self.options.threads == 1 {
            u64::MAX
        } else {
            SOLO_NODES
        };
        loop {
            let solo = limits.nodes(limits.most_nodes().min(solo_nodes));
            let (answer, nodes) = self.search(position, target, solo, None);
            limits.spend(nodes);
            if answer.is_some() || limits.reached(0) {
                return answer;
            }
            let threads = self.options.threads / self.callers.load(Relaxed);
            if cfg!(not(target_family = "wasm")) && threads > 1 {
                return self.probe_together(position, target, limits, threads);
            }
            // The table keeps what was found, so stopping to look for a free thread costs little.
            solo_nodes = solo_nodes.saturating_mul(2).max(CROWDED_NODES);
        }
    }

    fn probe_together(
        &self,
        position: Position,
        target: i32,
        limits: &mut Limits<'_>,
        threads: usize,
    ) -> Option<i32> {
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
        let tables = self.tables.for_size(position.size(), self.options);
        let book = self.book(position.size());
        let mut search = Search::new(position.size(), &tables.main, &tables.scratch, limits);
        search.book = Some(&book);
        search.progress = Some(&self.nodes);
        search.team = team;
        (search.probe(position, target), search.nodes)
    }

    pub fn load_book(&self, bytes: Vec<u8>) -> Result<(), BookError> {
        self.loaded_parts[book::identify(&bytes)?].get_or_init(|| bytes);
        Ok(())
    }

    fn book(&self, size: Size) -> Book<'_> {
        let part = |index: usize| match self.loaded_parts[index].get() {
            Some(bytes) => bytes,
            None if self.options.book => book::COMPILED_IN[index],
            None => &[],
        };
        Book::new(size, std::array::from_fn(part))
    }
}
