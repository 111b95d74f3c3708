//! `--seed` and `--data-dir`.

use std::path::PathBuf;

use anyhow::anyhow;

use super::number::AnyDigits;
use super::output::warn;
use crate::store::Store;

/// The options that every command takes.
#[derive(clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct Globals {
    /// Random seed: the same number gives the same deals, dice rolls and computer moves
    #[arg(long, global = true, value_name = "N", env = "PARLOR_SEED", value_parser = AnyDigits(clap::value_parser!(u64)))]
    pub seed: Option<u64>,
    /// The folder for saved games and dare packs [default: your system's data folder]
    #[arg(long, global = true, value_name = "DIR", env = "PARLOR_DATA_DIR")]
    pub data_dir: Option<PathBuf>,
}

impl Globals {
    /// Opens the store, and warns on standard error if it cannot save.
    pub fn store(&self) -> anyhow::Result<Store> {
        let store = Store::open(self.data_dir.as_deref())?;
        if let Some(warning) = store.warning() {
            warn(warning);
        }
        Ok(store)
    }

    /// Opens the store, and fails if it cannot save: a change made only in memory would look
    /// successful.
    pub fn writable_store(&self) -> anyhow::Result<Store> {
        let store = Store::open(self.data_dir.as_deref())?;
        match store.warning() {
            Some(warning) => Err(anyhow!("{warning}")),
            None => Ok(store),
        }
    }

    /// Opens the store. If that fails, recovers whatever can still be read from its file.
    pub fn readable_store(&self) -> anyhow::Result<Store> {
        self.writable_store().or_else(|warning| {
            let Some(store) = Store::salvage(self.data_dir.as_deref()) else {
                return Err(warning);
            };
            warn(warning);
            Ok(store)
        })
    }
}
