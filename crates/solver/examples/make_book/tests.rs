//! A run can be stopped at any moment, and its journal can be lost.

use std::collections::HashSet;
use std::fs;

use anyhow::Result;
use parlor_solver::{Options, Position, Size, Solver};
use tempfile::NamedTempFile;

use crate::grow::grow;
use crate::journal::Proven;

#[test]
fn a_run_goes_on_from_a_journal_that_was_cut_anywhere() -> Result<()> {
    let size: Size = "5x4".parse()?;
    let journal = NamedTempFile::new()?.into_temp_path();
    grow(&journal, size, 0.01, 1)?;
    let whole = fs::read(&journal)?;
    let kept = whole.len() / 32 * 16;
    fs::write(&journal, &whole[..kept + 5])?;
    grow(&journal, size, 0.01, 1)?;
    let resumed = fs::read(&journal)?;
    assert!(resumed.len() > kept + 5 && resumed.starts_with(&whole[..kept]));
    let records = resumed.as_chunks::<16>().0;
    let keys: HashSet<_> = records.iter().map(|record| &record[..8]).collect();
    // A costly result that is found along the way may be recorded again.
    assert!(10 * keys.len() > 9 * records.len(), "work was done twice");
    let judge = Solver::new(Options::default().book(false))?;
    for (position, entry) in Proven::read(&journal, size)?.entries() {
        let score = judge.score(position);
        assert!((entry.bounds.lower..=entry.bounds.upper).contains(&score));
    }
    Ok(())
}

#[test]
fn a_new_journal_starts_from_the_books() -> Result<()> {
    let size: Size = "6x6".parse()?;
    let journal = NamedTempFile::new()?.into_temp_path();
    grow(&journal, size, 0.1, 1)?;
    assert_eq!(fs::read(&journal)?, []);
    let first_move = Proven::read(&journal, size)?.bounds(Position::empty(size));
    assert_eq!(first_move.exact(), Some(-1));
    Ok(())
}
