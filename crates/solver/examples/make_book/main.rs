//! Makes `data/book.bin`. See `docs/solver.md`.
//!
//! `grow` scores every column of ever less likely openings, and notes each costly result met on
//! the way. It runs until it is stopped, and goes on from its journal. `pack` writes the entries
//! that are worth most, and may be run at any time.

mod journal;
mod openings;
mod pack;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use parlor_solver::internals::{MOST_CHIPS, Search, Table, and, evident, key, narrow};
use parlor_solver::{Limits, Position, Precision, Size};

use journal::{Entry, Journal};
use openings::Layer;

const USAGE: &str = "usage: make_book grow JOURNAL TABLE_MB
       make_book pack JOURNAL BOOK";

/// Results met on the way are noted from this many nodes.
const NOTABLE_WORK: u64 = 10_000;
/// Rounds end when a position is less likely than this.
const LEAST_CHANCE: f64 = 1e-8;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["grow", journal, table_mb] => grow(Path::new(journal), table_mb.parse()?),
        ["pack", journal, book] => pack::pack(Path::new(journal), Path::new(book)),
        _ => bail!(USAGE),
    }
}

fn grow(journal: &Path, table_mb: u16) -> Result<()> {
    let mut journal = Journal::open(journal)?;
    let (table, scratch) = (
        Table::new(usize::from(table_mb) << 20)?,
        Table::new(1 << 19)?,
    );
    for (&key, entry) in &journal.entries {
        let (lower, upper) = (entry.bounds.lower.into(), entry.bounds.upper.into());
        // The table holds one bound unless they meet, and the one nearer a draw cost more.
        let mut answers = [(lower, lower), (upper, upper + 1)];
        answers.sort_by_key(|&(answer, _)| -i32::abs(answer));
        for (answer, target) in answers {
            table.put(key, answer, target, entry.worth);
        }
    }
    let mut search = Search::new(Size::STANDARD, &table, &scratch, Limits::default());
    search.notable_work = NOTABLE_WORK;

    score(Position::default(), 1.0, &mut search, &mut journal)?;

    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left")?;
    let mut least = 0.01;
    while least > LEAST_CHANCE {
        let mut layer = Layer::first();
        let mut covered = Vec::new();
        for chips in 0..MOST_CHIPS {
            let likely = layer.likely(least);
            covered.push(format!(
                "{:.0}",
                100.0 * likely.iter().fold(0.0, |sum, (_, chance)| sum + chance)
            ));
            let bar = ProgressBar::new(likely.len() as u64).with_style(style.clone());
            bar.set_message(format!("chance {least:.1e}, {chips} chips"));
            layer = Layer::empty();
            for (parent, chance) in bar.wrap_iter(likely.into_iter()) {
                let mut scores = [None; 7];
                for column in parent.playable_columns() {
                    scores[column.index()] = Some(match parent.play(column) {
                        Ok(child) => -score(child, chance, &mut search, &mut journal)?,
                        Err(_) => evident(parent).lower,
                    });
                }
                layer.spread(parent, chance, scores);
            }
            bar.finish_and_clear();
        }
        writeln!(
            io::stderr(),
            "chance {least:.1e} done: {} entries, {} nodes; percent of games covered, by chips: {}",
            journal.entries.len(),
            search.nodes,
            covered.join(" ")
        )?;
        least /= 1.5;
    }
    Ok(())
}

/// Scores a position that a game has that `chance` of asking about, and notes what is learnt.
fn score(
    position: Position,
    chance: f64,
    search: &mut Search<'_>,
    journal: &mut Journal,
) -> Result<i8> {
    let known = journal
        .entries
        .get(&key(position))
        .map_or(evident(position), |entry| entry.bounds);
    let start = search.nodes;
    let bounds = narrow(and(evident(position), known), Precision::Exact, |target| {
        search.probe(position, target)
    });
    for finding in search.findings.drain(..) {
        if finding.position.chips() <= MOST_CHIPS {
            journal.add(
                key(finding.position),
                Entry {
                    bounds: finding.bounds,
                    worth: finding.work,
                },
            )?;
        }
    }
    if bounds != known || search.nodes > start {
        // An answer that is asked for outright saves more than one that a search may meet, and
        // the large table hides much of what it would cost afresh.
        let worth = (search.nodes - start + 100) as f64 * (10.0 + 1e6 * chance);
        journal.add(
            key(position),
            Entry {
                bounds,
                worth: worth as u64,
            },
        )?;
    }
    Ok(bounds.lower)
}
