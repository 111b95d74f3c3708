//! Null-window alpha-beta search: is the score at least a given target?
//!
//! An *answer* is a lower bound that reaches the target, or an upper bound below it. A search that
//! is stopped returns `None`, and has stored only what it had proven.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::book::Book;
use crate::children::{self, Children};
use crate::cpu::Routine;
use crate::grid::Grid;
use crate::history::{History, Situation};
use crate::node::Node;
use crate::ordering::{Network, Rater};
use crate::queue::Queue;
use crate::score::BELOW_ALL;
use crate::table::Table;
use crate::team::Team;
use crate::{Bounds, Limits, Position, Size};

/// How many nodes are searched between checks of the limits: a fraction of a millisecond.
const POLL_NODES: u64 = 256;

/// Positions within this many moves of the horizon are numerous, cheap and useful only briefly.
/// They go in the scratch table, which stays in the processor's cache, and their subtrees are not
/// shared between threads.
const NEAR_HORIZON: i32 = 14;

/// Within this many moves of the horizon, a book lookup costs more than it saves.
const BOOK_HORIZON: i32 = 16;

/// Within this many moves of the horizon, searching a position costs less than looking it up.
const LAST_MOVES: i32 = 4;
/// Within this many moves of the horizon, running the network costs more than a better move order
/// saves.
pub const UNRATED_MOVES: i32 = 7;

/// One thread's search.
pub struct Search<'a> {
    size: Size,
    pub(crate) grid: Grid,
    table: &'a Table,
    scratch: &'a Table,
    pub book: Option<&'a Book<'a>>,
    pub rater: Rater<'a>,
    history: History,
    pub(crate) routine: Routine,
    limits: Limits<'a>,
    pub(crate) team: Option<&'a Team>,
    pub nodes: u64,
    /// Where the nodes are also counted, while the search runs.
    pub(crate) progress: Option<&'a AtomicU64>,
    /// Results that took at least this many nodes are added to `findings`.
    pub notable_work: u64,
    pub findings: Vec<Finding>,
    next_poll: u64,
    /// How many of the nodes have been reported to the tables.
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
    pub fn new(size: Size, table: &'a Table, scratch: &'a Table, limits: Limits<'a>) -> Self {
        Self {
            size,
            grid: Grid::of(size),
            table,
            scratch,
            book: None,
            rater: Rater::new(Network::for_size(size)),
            history: History::new(),
            progress: None,
            routine: Routine::fastest(size),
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
            return Some(-self.grid.win_at(node.chips + 1));
        }
        if node.chips >= self.grid.cells - 2 {
            return Some(0);
        }
        let known = self.table_for(&self.grid, node.chips, target).get(node.key);
        let answer = known
            .answer(target)
            .or_else(|| self.routine.call(self, &node, target));
        self.report();
        answer
    }

    #[inline(always)]
    fn position(&self, node: &Node) -> Position {
        Position {
            mover: node.mover,
            occupied: node.occupied,
            size: self.size,
        }
    }

    #[inline(always)]
    fn table_for(&self, grid: &Grid, chips: u32, target: i32) -> &'a Table {
        if is_near_horizon(grid, chips, target) {
            self.scratch
        } else {
            self.table
        }
    }

    /// `grid` is the search's own. A [`Routine`] passes it in, so that it may be a constant.
    #[inline(always)]
    pub(crate) fn visit<const LANES: usize, const GROUPS: usize>(
        &mut self,
        grid: &Grid,
        node: &Node,
        target: i32,
    ) -> Option<i32> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        let start = self.nodes;
        self.nodes += 1;

        let moves_left = grid.moves_left(node.chips, target);
        if moves_left <= LAST_MOVES {
            return Some(last_moves::<LANES, GROUPS>(grid, node, target));
        }
        let answer = self.expand::<LANES, GROUPS>(grid, *node, target, moves_left)?;

        let work = self.nodes - start;
        self.table_for(grid, node.chips, target)
            .put(node.key, answer, target, work);
        if work >= self.notable_work {
            self.findings.push(Finding {
                position: self.position(node),
                target,
                bounds: Bounds::from_answer(answer, target),
                work,
            });
        }
        Some(answer)
    }

    /// Tries the cheap ways to an answer first: the children's static bounds, then what is
    /// remembered of them, and only then a search of those that are still open.
    #[inline(always)]
    fn expand<const LANES: usize, const GROUPS: usize>(
        &mut self,
        grid: &Grid,
        mut node: Node,
        target: i32,
        moves_left: i32,
    ) -> Option<i32> {
        let chips = node.chips + 1;
        let table = self.table_for(grid, chips, 1 - target);
        let are_stored = moves_left - 1 > LAST_MOVES;
        let mut children = Children::<LANES, GROUPS>::of(&node);
        if are_stored {
            children.find_keys(
                grid,
                &node,
                #[inline(always)]
                |key| table.prefetch(key),
            );
        }
        if children.find_threats(grid, &node) {
            return Some(grid.win_at(node.chips + 2));
        }
        if !children::has_line(grid, &node) && target > 0 {
            return Some(0);
        }

        let mut best = BELOW_ALL;
        let mut open = (1 << children.count()) - 1;
        if are_stored {
            let mut assured = children.assured(grid, &node).unwrap_or(BELOW_ALL);
            if assured >= target {
                return Some(assured);
            }
            let book = self.book.filter(|book| {
                book.reaches(chips) && grid.moves_to_horizon(chips, target) > BOOK_HORIZON
            });
            for lane in 0..children.count() {
                let mut known = table.get(children.key(lane));
                if let Some(book) = book
                    && known.answer(1 - target).is_none()
                {
                    known = known.and(book.get(self.position(&node).with(children.cell(lane))));
                }
                let (lower, upper) = (-i32::from(known.upper), -i32::from(known.lower));
                assured = assured.max(lower);
                best = best.max(if upper < target { upper } else { BELOW_ALL });
                open ^= u64::from(upper < target) << lane;
            }
            if assured >= target {
                return Some(assured);
            }
            if open == 0 {
                return Some(best);
            }
        }
        if open.is_power_of_two() && is_near_horizon(grid, chips, target) {
            let child = children.node(&node, open.trailing_zeros() as usize);
            return Some(best.max(-self.routine.call(self, &child, 1 - target)?));
        }

        let situation = Situation::of(&node);
        let advice = self.history.advice(situation);
        let mut queue = Queue::<LANES, GROUPS>::new();
        if moves_left <= UNRATED_MOVES {
            for lane in 0..children.count() {
                let forcing = children.threats(lane).count_ones() as i32
                    - children.replies(lane).count_ones() as i32;
                queue.push(lane, (forcing << 14) + advice.bonus(children.cell(lane)));
            }
        } else {
            self.rater.rate(
                grid,
                &mut node,
                &children,
                (target, open),
                #[inline(always)]
                |lane, rating| {
                    queue.push(lane, rating + advice.bonus(children.cell(lane)));
                },
            );
        }

        let is_shared = self.team.is_some() && !is_near_horizon(grid, chips, target);
        let (mut tried, mut put_off) = (0, 0);
        while let Some(lane) = queue.pop() {
            let child = children.node(&node, lane);
            let cell = children.cell(lane);
            if is_shared
                && tried != 0
                && put_off & cell == 0
                && self.team.is_some_and(|team| team.is_busy(child.key))
            {
                put_off |= cell;
                queue.put_off(lane);
                continue;
            }
            best = best.max(-if is_near_horizon(grid, chips, target) {
                self.routine.call(self, &child, 1 - target)?
            } else {
                self.descend(&child, 1 - target)?
            });
            if best >= target {
                self.history.note(situation, node.moves, cell, tried);
                return Some(best);
            }
            tried |= cell;
        }
        self.history.note(situation, tried, 0, tried);
        Some(best)
    }

    /// Searches a child that is far from the horizon, and so worth sharing with a team.
    fn descend(&mut self, node: &Node, target: i32) -> Option<i32> {
        // The first touch of the main table waits for the system to clear a huge page, so the next
        // poll may be a long time off. Check the limits here too.
        if self.limits.reached(self.nodes) {
            return None;
        }
        // Since the parent looked this node up, its mirror image or another thread may have
        // answered it.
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
        let nodes = self.nodes - self.reported;
        self.table.advance(nodes);
        self.scratch.advance(nodes);
        if let Some(progress) = self.progress {
            progress.fetch_add(nodes, Relaxed);
        }
        self.reported = self.nodes;
    }
}

#[inline(always)]
fn is_near_horizon(grid: &Grid, chips: u32, target: i32) -> bool {
    grid.moves_to_horizon(chips, target) <= NEAR_HORIZON
}

/// The answer when the attacker has at most two moves left, so that only threats count.
#[inline(always)]
fn last_moves<const LANES: usize, const GROUPS: usize>(
    grid: &Grid,
    node: &Node,
    target: i32,
) -> i32 {
    let win_after = |moves: u32| grid.win_at(node.chips + moves).max(0);
    let mut children = Children::<LANES, GROUPS>::of(node);
    if children.find_threats(grid, node) {
        return win_after(2);
    }
    if target > 0 {
        return win_after(4);
    }
    if -win_after(3) >= target {
        return -win_after(3);
    }
    for lane in 0..children.count() {
        let child = children.node(node, lane);
        if !Children::<LANES, GROUPS>::of(&child).find_threats(grid, &child) {
            return -win_after(5);
        }
    }
    -win_after(3)
}
