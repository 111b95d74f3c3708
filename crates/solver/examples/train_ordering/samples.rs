//! Training positions: those met in real searches, with the measured cost of every move.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use parlor_solver::internals::{
    AnyChildren, Finding, Grid, Network, Node, Rater, Search, Table, UNRATED_MOVES, evident, key,
    narrow, position,
};
use parlor_solver::{Limits, Position, Precision, Size};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// A move is given up once it has cost this many times the cheapest proof.
const PATIENCE: u64 = 5;

/// An opening is given up after this many nodes, so that a few do not take all the time.
const OPENING_NODES: u64 = 400_000;

/// One value for each column of the widest board.
pub type ByColumn<T> = [T; 9];

/// A position, and all that the network reads of it.
pub struct Scanned {
    pub grid: Grid,
    pub node: Node,
    pub children: AnyChildren,
}

impl Scanned {
    pub fn of(position: Position) -> Self {
        let grid = Grid::of(position.size());
        let node = Node::new(position);
        let mut children = AnyChildren::of(&node);
        children.find_threats(&grid, &node);
        children.assured(&grid, &node);
        Self {
            grid,
            node,
            children,
        }
    }

    pub fn column(&self, lane: usize) -> usize {
        (self.children.cell(lane).trailing_zeros() / self.grid.stride) as usize
    }
}

/// A position whose score is at least `target`.
pub struct Sample {
    pub position: Position,
    pub target: i32,
    /// The nodes spent on each column: negative if it brought no proof, 0 if it was not tried.
    pub costs: ByColumn<i32>,
}

impl Sample {
    /// The least cost of a column that brought a proof.
    pub fn cheapest(&self) -> f32 {
        let proofs = self.costs.into_iter().filter(|&cost| cost > 0);
        proofs.min().unwrap_or(1) as f32
    }
}

pub struct Sampler<'a> {
    network: &'a Network,
    /// Each is four times the size of the last, so that a small search clears a small table.
    tables: Vec<Table>,
    pub nodes: u64,
}

impl<'a> Sampler<'a> {
    pub fn new(network: &'a Network) -> Result<Self> {
        let tables = (0..5).map(|size| Table::new(16 << 10 << (2 * size)));
        Ok(Self {
            network,
            tables: tables.collect::<Result<_, _>>()?,
            nodes: 0,
        })
    }

    /// Solves a random opening of `chips` chips, and measures some of the positions met.
    pub fn sample(&mut self, size: Size, chips: u32, rng: &mut ChaCha8Rng) -> Vec<Sample> {
        let root = random_opening(size, chips, rng);
        self.tables[4].clear();
        let table = &self.tables[4];
        let mut search = Search::new(size, table, table, Limits::default().nodes(OPENING_NODES));
        search.rater = Rater::new(self.network);
        search.notable_work = 3;
        narrow(root.size(), evident(root), Precision::Exact, |target| {
            search.probe(root, target)
        });
        self.nodes += search.nodes;
        let mut findings = search.findings;
        findings.retain(|finding| {
            // Costly positions are rare, but matter as much as all the cheap ones under them.
            let chance = (0.02 * (finding.work as f64).powf(0.2)).min(0.06);
            let is_rated =
                Grid::of(size).moves_left(finding.position.chips(), finding.target) > UNRATED_MOVES;
            i32::from(finding.bounds.lower) >= finding.target
                && is_rated
                && finding.work < 20_000
                && rng.random_bool(chance)
        });
        findings
            .iter()
            .filter_map(|finding| self.measure(finding))
            .collect()
    }

    fn measure(
        &mut self,
        &Finding {
            position,
            target,
            work,
            ..
        }: &Finding,
    ) -> Option<Sample> {
        let mut scanned = Scanned::of(position);
        let count = scanned.children.count();
        if count < 2 {
            return None;
        }
        let mut lanes = Vec::new();
        let Scanned {
            grid,
            node,
            children,
        } = &mut scanned;
        Rater::new(self.network).rate(
            grid,
            node,
            children,
            (target, (1 << count) - 1),
            |lane, rating| lanes.push((-rating, lane)),
        );
        lanes.sort_unstable();

        let mut budget = 20 * work + 200;
        let mut costs = [0; 9];
        for (_, lane) in lanes {
            let column = position.size().columns().nth(scanned.column(lane))?;
            let size = ((budget / 1000).max(1).ilog(4) as usize).min(4);
            self.tables[size].clear();
            let table = &self.tables[size];
            let mut search = Search::new(
                position.size(),
                table,
                table,
                Limits::default().nodes(budget),
            );
            search.rater = Rater::new(self.network);
            let reply = search.probe(position.play(column).ok()?, 1 - target);
            self.nodes += search.nodes;
            costs[column.index()] = -(search.nodes.max(1) as i32);
            if reply.is_some_and(|reply| -reply >= target) {
                costs[column.index()] = -costs[column.index()];
                budget = budget.min(PATIENCE * search.nodes + 10);
            }
        }
        costs.iter().any(|&cost| cost > 0).then_some(Sample {
            position,
            target,
            costs,
        })
    }
}

/// Random moves that neither lose at once nor allow a win, favoring the middle.
fn random_opening(size: Size, chips: u32, rng: &mut ChaCha8Rng) -> Position {
    let columns: Vec<_> = size.columns().collect();
    let width = columns.len();
    let mut position = Position::empty(size);
    let mut tries = 0;
    while position.chips() < chips {
        let index = if rng.random() {
            rng.random_range(0..width)
        } else {
            rng.random_range(0..width.div_ceil(2)) + rng.random_range(0..=width / 2)
        };
        match position.play(columns[index]) {
            Ok(next) if !columns.iter().any(|&column| next.wins_now(column)) => position = next,
            _ if tries > 60 => (position, tries) = (Position::empty(size), 0),
            _ => tries += 1,
        }
    }
    position
}

impl fmt::Display for Sample {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A key may name the mirror image, and then the columns must be reversed too.
        let size = self.position.size();
        let key = key(self.position);
        let mut costs = self.costs;
        if position(size, key) != self.position {
            costs[..size.width().into()].reverse();
        }
        write!(formatter, "{size} {key} {}", self.target)?;
        costs
            .iter()
            .try_for_each(|cost| write!(formatter, " {cost}"))
    }
}

impl FromStr for Sample {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let [size, key, target, costs @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
            bail!("a sample is a size, a key, a target and nine costs");
        };
        let costs: Vec<i32> = costs
            .iter()
            .map(|cost| cost.parse())
            .collect::<Result<_, _>>()?;
        Ok(Self {
            position: position(size.parse()?, key.parse()?),
            target: target.parse()?,
            costs: costs.try_into().ok().context("a sample has nine costs")?,
        })
    }
}
