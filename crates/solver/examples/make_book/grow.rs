//! Scores openings from the most likely to the least, and records each costly result found along
//! the way.
//!
//! Scoring a position costs as much as the book then saves on every lookup of it. So the likeliest
//! positions are the most worth scoring, however hard they are.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use parlor_solver::internals::{Book, MOST_CHIPS, Search, Table, narrow, part, position};
use parlor_solver::{Limits, Position, Precision, Size};

use crate::journal::Journal;
use crate::openings;

/// A result found along the way is recorded if it took at least this many nodes.
const NOTABLE_WORK: u64 = 4_000;
/// Each round takes openings this many times less likely than the last.
const STEP: f32 = 1.3;
/// Games are followed through positions this many times less likely than those that are scored.
const MARGIN: f32 = 24.0;

pub fn grow(journal: &Path, size: Size, last_chance: f32, table_mb: u16) -> Result<()> {
    let mut journal = Journal::open(journal, size)?;
    let table = Table::new(usize::from(table_mb) << 20)?;
    let scratch = Table::new(1 << 19)?;
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left")?;
    let mut least = f32::INFINITY;
    let mut layers = Vec::new();
    let mut followed_to = f32::INFINITY;
    while least > last_chance {
        least = (least / STEP).min(0.1).max(last_chance);
        if least / MARGIN < followed_to {
            followed_to = least / MARGIN / 2.0;
            layers = openings::layers(&journal.proven, followed_to);
        }
        // The deepest come first, since they make the others cheap.
        let likely = layers.iter().rev().flatten();
        let open: Vec<_> = likely
            .filter(|&&(_, chance)| chance >= least)
            .map(|&(key, _)| position(size, key))
            .filter(|&position| journal.proven.bounds(position).exact().is_none())
            .collect();
        if open.is_empty() {
            continue;
        }

        let entries = journal.proven.entries();
        let so_far = part(entries.map(|(position, entry)| (position, entry.bounds)));
        let book = Book::new(size, [&so_far, &[]]);
        let mut search = Search::new(size, &table, &scratch, Limits::default());
        search.book = Some(&book);
        search.notable_work = NOTABLE_WORK;
        let bar = ProgressBar::new(open.len() as u64).with_style(style.clone());
        bar.set_message(format!("chance {least:.1e}"));
        for &position in bar.wrap_iter(open.iter()) {
            score(position, &mut search, &mut journal)?;
        }
        bar.finish_and_clear();
        writeln!(
            io::stderr(),
            "{size} is done to a chance of {least:.1e}: {} more positions, {} million nodes, {} entries in all",
            open.len(),
            search.nodes / 1_000_000,
            journal.proven.entries().len(),
        )?;
    }
    Ok(())
}

fn score(position: Position, search: &mut Search<'_>, journal: &mut Journal) -> Result<()> {
    let start = search.nodes;
    let known = journal.proven.bounds(position);
    let bounds = narrow(position.size(), known, Precision::Exact, |target| {
        search.probe(position, target)
    });
    let own = (position, bounds, search.nodes - start);
    let findings = search.findings.drain(..);
    let met = findings
        .filter(|finding| finding.position != position && finding.position.chips() <= MOST_CHIPS)
        .map(|finding| (finding.position, finding.bounds, finding.work));
    journal.add(met.chain([own]))
}
