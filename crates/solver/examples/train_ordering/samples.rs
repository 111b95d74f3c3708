//! Training positions: questions met in real searches, with the measured cost of every answer.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};
use parlor_solver::internals::{
    Children, Finding, Network, Node, Search, Table, evident, narrow, position,
};
use parlor_solver::{Column, Limits, Position, Precision};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// A move is given up once it has cost this many times the cheapest proof.
const PATIENCE: u64 = 5;

/// A position whose score is at least `target`.
pub struct Sample {
    pub position: Position,
    pub target: i32,
    /// The nodes spent on each column: negative if it brought no proof, 0 if it was not tried.
    pub costs: [i32; 7],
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
    scratch: Table,
    pub nodes: u64,
}

impl<'a> Sampler<'a> {
    pub fn new(network: &'a Network) -> Result<Self> {
        let tables = (0..6).map(|size| Table::new(16 << 10 << (2 * size)));
        Ok(Self {
            network,
            tables: tables.collect::<Result<_, _>>()?,
            scratch: Table::new(1 << 20)?,
            nodes: 0,
        })
    }

    /// Solves a random opening of `chips` chips, and measures some of the positions met.
    pub fn sample(&mut self, chips: u32, rng: &mut ChaCha8Rng) -> Vec<Sample> {
        let root = random_opening(chips, rng);
        let mut search = Search::new(&self.tables[5], &self.scratch, Limits::default());
        search.network = self.network;
        search.notable_work = 3;
        narrow(evident(root), Precision::Exact, |target| {
            search.probe(root, target)
        });
        self.nodes += search.nodes;
        let mut findings = search.findings;
        findings.retain(|finding| {
            // Costly positions are rare, but matter as much as all the cheap ones under them.
            let chance = (0.006 * (finding.work as f64).powf(0.4)).min(0.15);
            i32::from(finding.bounds.lower) >= finding.target && rng.random_bool(chance)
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
        let node = Node::new(position);
        let children = Children::of(&node);
        let mut lanes: Vec<_> = (0..7).filter(|&lane| children.cell[lane] != 0).collect();
        if lanes.len() < 2 {
            return None;
        }
        let ratings = self.network.rate(&node, &children, target, 0x7f);
        lanes.sort_by_key(|&lane| -ratings[lane]);

        let mut budget = 20 * work + 200;
        let mut costs = [0; 7];
        for lane in lanes {
            let size = ((budget / 1000).max(1).ilog(4) as usize).min(4);
            self.tables[size].clear();
            let table = &self.tables[size];
            let mut search = Search::new(table, table, Limits::default().nodes(budget));
            search.network = self.network;
            let reply = search.probe(position.play(Column::ALL[lane]).ok()?, 1 - target);
            self.nodes += search.nodes;
            costs[lane] = -(search.nodes.max(1) as i32);
            if reply.is_some_and(|reply| -reply >= target) {
                costs[lane] = -costs[lane];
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

/// Random moves that neither lose at once nor allow a win, with a liking for the middle.
fn random_opening(chips: u32, rng: &mut ChaCha8Rng) -> Position {
    let mut position = Position::default();
    let mut tries = 0;
    while position.chips() < chips {
        let index = if rng.random() {
            rng.random_range(0..7)
        } else {
            rng.random_range(0..4) + rng.random_range(0..4)
        };
        match position.play(Column::ALL[index]) {
            Ok(next) if !Column::ALL.iter().any(|&column| next.wins_now(column)) => position = next,
            _ if tries > 30 => (position, tries) = (Position::default(), 0),
            _ => tries += 1,
        }
    }
    position
}

impl fmt::Display for Sample {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A key may name the mirror image, and then the columns must follow.
        let key = Node::new(self.position).key;
        let mut costs = self.costs;
        if position(key) != self.position {
            costs.reverse();
        }
        write!(formatter, "{key} {}", self.target)?;
        costs
            .iter()
            .try_for_each(|cost| write!(formatter, " {cost}"))
    }
}

impl FromStr for Sample {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let numbers: Vec<i64> = line.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        let [key, target, costs @ ..] = <[i64; 9]>::try_from(numbers)
            .ok()
            .context("a sample is nine numbers")?;
        Ok(Self {
            position: position(key as u64),
            target: target as i32,
            costs: costs.map(|cost| cost as i32),
        })
    }
}
