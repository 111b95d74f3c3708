//! Chooses the entries that fit in the books.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use parlor_solver::internals::{Grid, Search, Table, and, checksum, evident, key, narrow, part};
use parlor_solver::{Bounds, Limits, Position, Precision, Size};

use crate::journal::{Entry, Proven};
use crate::openings;

/// Positions with more chips go in the second part.
const FIRST_PART_CHIPS: u32 = 8;
/// An entry is left out if a search of this many nodes finds it, since that takes only
/// microseconds.
const TRIVIAL_NODES: u64 = 64;
/// A search of this many nodes is a noticeable wait on a phone, so it counts double. Longer ones
/// count even more.
const NOTICEABLE_NODES: f32 = 100_000.0;
/// How many games are assumed to be played on another board, for each game on 7x6.
const OTHER_BOARD_SHARE: f32 = 0.04;
/// Games are followed down to this chance. Below it, `least_chance` gives an estimate.
const FOLLOWED_CHANCE: f32 = 2e-7;
/// The number of steps in the search for how many entries fit.
const STEPS: usize = 1000;

struct Candidate {
    position: Position,
    bounds: Bounds,
    worth: f32,
}

pub fn pack(journal: &Path, folder: &Path, most_bytes: usize) -> Result<()> {
    let mut all = Vec::new();
    for size in (4..=9).flat_map(|width| (4..=7).flat_map(move |height| Size::new(width, height))) {
        let proven = Proven::read(journal, size)?;
        if proven.entries().len() > 0 {
            all.extend(candidates(&proven)?);
        }
    }
    let offered = all.len();
    let chosen = most_valuable(&mut all, most_bytes)?;
    let parts = parts(chosen);
    let checksums = parts.each_ref().map(|part| checksum(part)).concat();
    let names = ["book.bin", "deep-book.bin", "book-checksums.bin"];
    for (name, bytes) in names.into_iter().zip([&parts[0], &parts[1], &checksums]) {
        let path = folder.join(name);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let exact = chosen.iter().filter(|one| one.bounds.exact().is_some());
    Ok(writeln!(
        io::stderr(),
        "{} of {} entries, {} of them exact, in {} and {} bytes",
        chosen.len(),
        offered,
        exact.count(),
        parts[0].len(),
        parts[1].len(),
    )?)
}

/// As many of the most valuable entries as fit in `most_bytes`.
fn most_valuable(all: &mut [Candidate], most_bytes: usize) -> Result<&[Candidate]> {
    // The sort is stable, so the same journal always gives the same books.
    all.sort_by(|one, other| other.worth.total_cmp(&one.worth));

    let counts: Vec<usize> = (0..=STEPS).map(|step| all.len() * step / STEPS).collect();
    let fits = |&count: &usize| parts(&all[..count]).concat().len() <= most_bytes;
    let most = counts[..counts.partition_point(fits)].last();
    Ok(&all[..*most.context("even empty books take more bytes than that")?])
}

fn parts(chosen: &[Candidate]) -> [Vec<u8>; 2] {
    let is_deep = |position: Position| position.chips() > FIRST_PART_CHIPS;
    [false, true].map(|deep| {
        let members = chosen.iter().filter(|one| is_deep(one.position) == deep);
        part(members.map(|one| (one.position, one.bounds)))
    })
}

/// The entries that are worth anything, in the order of their keys.
fn candidates(proven: &Proven) -> Result<Vec<Candidate>> {
    let games = if proven.size == Size::STANDARD {
        1.0
    } else {
        OTHER_BOARD_SHARE
    };
    let layers = openings::layers(proven, FOLLOWED_CHANCE / games);
    let mut entries: Vec<_> = proven.entries().collect();
    entries.sort_by_cached_key(|&(position, _)| key(position));
    let mut table = Table::new(1 << 19)?;
    let mut candidates = Vec::new();
    for (position, entry) in entries {
        if is_trivial(position, entry, &mut table) {
            continue;
        }
        let layer = &layers[position.chips() as usize];
        let found = layer.binary_search_by_key(&key(position), |&(key, _)| key);
        let chance = found.map_or(0.0, |index| layer[index].1) + least_chance(position);
        let nodes = nodes(position, entry);
        // A single bound answers only some of the questions that an exact score does.
        let share = if entry.bounds.exact().is_some() {
            1.0
        } else {
            0.25
        };
        candidates.push(Candidate {
            position,
            bounds: entry.bounds,
            worth: games * share * chance * nodes * (1.0 + nodes / NOTICEABLE_NODES),
        });
    }
    Ok(candidates)
}

fn is_trivial(position: Position, entry: Entry, table: &mut Table) -> bool {
    if u64::from(entry.work) > TRIVIAL_NODES {
        return false;
    }
    let limits = Limits::default().nodes(TRIVIAL_NODES);
    let mut search = Search::new(position.size(), table, table, limits);
    let found = narrow(
        position.size(),
        evident(position),
        Precision::Exact,
        |target| search.probe(position, target),
    );
    and(found, entry.bounds) == found
}

/// About how often a game's searches meet a position that was costly once.
fn least_chance(position: Position) -> f32 {
    2e-5 * 0.42_f32.powi(position.chips() as i32 - 8)
}

/// Estimates how many nodes it takes to find the entry from scratch. The measured work is often far
/// less, since the table held most of the proof.
fn nodes(position: Position, entry: Entry) -> f32 {
    let Bounds { lower, upper } = entry.bounds;
    let target = std::cmp::min_by_key(lower, upper, |bound| bound.abs());
    let moves = Grid::of(position.size()).moves_to_horizon(position.chips(), target.into());
    let usual = 1.45_f32.powi(moves);
    if entry.work == 0 {
        usual
    } else {
        entry.work as f32 + usual / 3.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_valuable_entries_fill_the_space_and_no_more() -> Result<()> {
        let journal = tempfile::NamedTempFile::new()?;
        let mut all = candidates(&Proven::read(journal.path(), "6x6".parse()?)?)?;
        let room = parts(&all).concat().len() / 4;
        let count = most_valuable(&mut all, room)?.len();
        let (chosen, rest) = all.split_at(count);
        assert!((room * 98 / 100..=room).contains(&parts(chosen).concat().len()));
        assert!(rest.iter().all(|one| one.worth <= chosen[count - 1].worth));
        assert!(most_valuable(&mut all, 1).is_err());
        Ok(())
    }
}
