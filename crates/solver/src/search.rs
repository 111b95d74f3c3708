//! Null-window alpha-beta search: is the score at least a given target?
//!
//! An *answer* is a lower bound that reaches the target, or an upper bound below it. A search that
//! is stopped returns `None`, and has stored only what it had proven.

use crate::bitboard::{self, CELLS};
use crate::book::Book;
use crate::children::{Children, Lanes, Node};
use crate::cpu::Routine;
use crate::ordering::{NETWORK, Network};
use crate::score::{self, BELOW_ALL, win_at};
use crate::table::Table;
use crate::team::Team;
use crate::{Bounds, Limits, Position};

/// Nodes between looks at the limits: a fraction of a millisecond.
const POLL_NODES: u64 = 256;

/// Positions this few moves from the horizon are many, cheap, and soon of no use. They go in the
/// scratch table, which stays in the processor's cache, and one thread searches all under it.
const NEAR_HORIZON: i32 = 14;

/// One thread's search.
pub struct Search<'a> {
    table: &'a Table,
    scratch: &'a Table,
    pub(crate) book: Book<'a>,
    pub network: &'a Network,
    pub(crate) routine: Routine,
    limits: Limits<'a>,
    pub(crate) team: Option<&'a Team>,
    pub nodes: u64,
    /// Results that took at least this many nodes are added to `findings`.
    pub notable_work: u64,
    pub findings: Vec<Finding>,
    next_poll: u64,
    /// The nodes that the tables have been told of.
    reported: u64,
    /// In a team, the key and target of each position being searched, from the root down.
    path: Vec<(u64, i32)>,
    /// The depth in `path` of a position that another thread has answered, and its answer.
    overtaken: Option<(usize, i32)>,
}

/// A costly result, for the tools that make the book and train the network.
pub struct Finding {
    pub position: Position,
    pub target: i32,
    pub bounds: Bounds,
    pub work: u64,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, scratch: &'a Table, limits: Limits<'a>) -> Self {
        Self {
            table,
            scratch,
            book: Book::NONE,
            network: &NETWORK,
            routine: Routine::fastest(),
            limits,
            team: None,
            nodes: 0,
            notable_work: u64::MAX,
            findings: Vec::new(),
            next_poll: 0,
            reported: 0,
            path: Vec::new(),
            overtaken: None,
        }
    }

    /// Answers whether the score is at least `target`. The mover must not be able to win at once.
    pub fn probe(&mut self, position: Position, target: i32) -> Option<i32> {
        let node = Node::new(position);
        if node.moves == 0 {
            return Some(-win_at(position.chips() + 1));
        }
        if position.chips() >= CELLS - 2 {
            return Some(0);
        }
        let known = self.table_for(position.chips(), target).get(node.key);
        let answer = known
            .answer(target)
            .or_else(|| self.routine.call(self, &node, target));
        self.report();
        answer
    }

    #[inline(always)]
    fn table_for(&self, chips: u32, target: i32) -> &'a Table {
        if is_near_horizon(chips, target) {
            self.scratch
        } else {
            self.table
        }
    }

    #[inline(always)]
    pub(crate) fn visit(&mut self, node: &Node, target: i32) -> Option<i32> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        let start = self.nodes;
        self.nodes += 1;

        let answer = self.expand(node, target)?;

        let Node { position, key, .. } = *node;
        let (bounds, work) = (Bounds::from_answer(answer, target), self.nodes - start);
        self.table_for(position.chips(), target)
            .put(key, bounds, work);
        if work >= self.notable_work {
            self.findings.push(Finding {
                position,
                target,
                bounds,
                work,
            });
        }
        Some(answer)
    }

    /// Tries the cheap ways to an answer first: the children's static bounds, then what is
    /// remembered of them, and only then a search of those that are still open.
    #[inline(always)]
    fn expand(&mut self, node: &Node, target: i32) -> Option<i32> {
        let chips = node.position.chips() + 1;
        let table = self.table_for(chips, 1 - target);
        let keys = node.child_keys();
        // The empty lanes too: a fixed count is quicker than a loop whose end cannot be predicted.
        for &key in &keys[..7] {
            table.prefetch(key);
        }

        let children = Children::of(node);
        let assured = children.lower.into_iter().fold(BELOW_ALL.into(), i64::max) as i32;
        if assured >= target {
            return Some(assured);
        }
        if children.upper < target {
            return Some(children.upper.max(assured));
        }

        let mut best = BELOW_ALL;
        let mut open = 0;
        let mut assured = BELOW_ALL;
        for lane in bitboard::indices(node.lanes()) {
            let mut known = table.get(keys[lane]);
            if self.book.reaches(chips) {
                known = known.and(self.book.get(keys[lane]));
            }
            let (lower, upper) = (-i32::from(known.upper), -i32::from(known.lower));
            assured = assured.max(lower);
            best = best.max(if upper < target { upper } else { BELOW_ALL });
            open |= u64::from(upper >= target) << lane;
        }
        if assured >= target {
            return Some(assured);
        }
        if open == 0 {
            return Some(best);
        }

        let mut queue = if open.is_power_of_two() {
            Queue::new([0; 8], open)
        } else {
            Queue::new(self.network.rate(node, &children, target, open), open)
        };
        if !is_near_horizon(chips, target) {
            return self.search_far(node, &children, &keys, target, queue, best);
        }
        while best < target
            && let Some(lane) = queue.pop()
        {
            best = best.max(-self.routine.call(
                self,
                &children.node(node, lane, keys[lane]),
                1 - target,
            )?);
        }
        Some(best)
    }

    /// Searches children that are far from the horizon, and so worth sharing with a team.
    fn search_far(
        &mut self,
        node: &Node,
        children: &Children,
        keys: &Lanes<u64>,
        target: i32,
        mut queue: Queue,
        mut best: i32,
    ) -> Option<i32> {
        let (mut put_off, mut waiting) = ([0; 7], 0);
        let mut is_first = true;
        while best < target
            && let Some(lane) = queue.pop()
        {
            if !is_first && self.team.is_some_and(|team| team.is_busy(keys[lane])) {
                put_off[waiting] = lane;
                waiting += 1;
            } else {
                best = best.max(-self.descend(&children.node(node, lane, keys[lane]), 1 - target)?);
            }
            is_first = false;
        }
        for &lane in &put_off[..waiting] {
            if best < target {
                best = best.max(-self.descend(&children.node(node, lane, keys[lane]), 1 - target)?);
            }
        }
        Some(best)
    }

    fn descend(&mut self, node: &Node, target: i32) -> Option<i32> {
        // A first touch of the main table waits for the system to clear a huge page, so the next
        // poll may be a long time off.
        if self.limits.reached(self.nodes) {
            return None;
        }
        // Since its parent looked, it may have been answered by its mirror image or another thread.
        if let Some(answer) = self.table.get(node.key).answer(target) {
            return Some(answer);
        }
        let Some(team) = self.team else {
            return self.routine.call(self, node, target);
        };
        team.enter(node.key);
        self.path.push((node.key, target));
        let answer = self.routine.call(self, node, target);
        self.path.pop();
        team.leave(node.key);
        let overtaken = self
            .overtaken
            .take_if(|(depth, _)| *depth == self.path.len());
        answer.or(overtaken.map(|(_, answer)| answer))
    }

    /// Returns `None` to unwind: all the way, or to a position that another thread has answered.
    #[cold]
    fn poll(&mut self) -> Option<()> {
        self.report();
        if self.limits.reached(self.nodes) || self.team.is_some_and(Team::is_finished) {
            return None;
        }
        self.next_poll = (self.nodes + POLL_NODES).min(self.limits.most_nodes());
        self.overtaken = self
            .path
            .iter()
            .enumerate()
            .find_map(|(depth, &(key, target))| Some((depth, self.table.get(key).answer(target)?)));
        self.overtaken.is_none().then_some(())
    }

    fn report(&mut self) {
        self.table.advance(self.nodes - self.reported);
        self.scratch.advance(self.nodes - self.reported);
        self.reported = self.nodes;
    }
}

#[inline(always)]
fn is_near_horizon(chips: u32, target: i32) -> bool {
    score::moves_to_horizon(chips, target) <= NEAR_HORIZON
}

/// Moves still to try, each a rating with its lane in the low bits. Most searches want only the
/// first, so they are picked one by one and never sorted.
struct Queue(Lanes<i32>);

impl Queue {
    #[inline(always)]
    fn new(ratings: Lanes<i32>, lanes: u64) -> Self {
        Self(std::array::from_fn(|lane| {
            if lanes >> lane & 1 == 1 {
                ratings[lane] & !7 | lane as i32
            } else {
                i32::MIN
            }
        }))
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        let top = self.0.into_iter().fold(i32::MIN, i32::max);
        self.0 = self
            .0
            .map(|rating| if rating == top { i32::MIN } else { rating });
        (top != i32::MIN).then_some(top as usize & 7)
    }
}
