//! Exact Connect Four search.
