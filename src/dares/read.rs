//! Reads a list of dares from a file's bytes.

use std::path::Path;

use crate::text;

/// What a file held.
#[derive(Debug)]
pub struct Reading {
    /// The dares as they would be played, in file order, each once.
    pub dares: Vec<String>,
}

/// Why a file gave no dares. The message does not name the file: the caller adds that.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    NotText(#[from] text::DecodeError),
}

pub fn read(bytes: &[u8], _column: Option<&str>) -> Result<Reading, ReadError> {
    let text = text::decode(bytes)?;
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let dares = lines.map(str::to_owned).collect();
    Ok(Reading { dares })
}

pub fn read_file(path: &Path, column: Option<&str>) -> Result<Reading, ReadError> {
    read(&std::fs::read(path)?, column)
}
