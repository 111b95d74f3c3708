//! Reads CSV, TSV and Markdown tables.

mod header;
mod recognise;
mod table;

pub use recognise::recognise;
