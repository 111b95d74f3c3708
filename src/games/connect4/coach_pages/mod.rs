//! The Connect 4 coach's pages: the analysis board, the review of a game, and puzzles.
//!
//! A page's whole state is in its address. It is sent at once with what the solver knows, and its
//! script asks again, with `more`, until nothing is missing.

mod analysis;
mod board;
mod graph;
mod parts;
mod puzzle;
mod puzzle_list;
mod query;
mod review;

use axum::Router;
use axum::routing::get;

use super::addresses;

pub fn routes() -> Router {
    Router::new()
        .route(addresses::ANALYSIS, get(analysis::show))
        .route(addresses::REVIEW, get(review::show))
        .route(addresses::PUZZLES, get(puzzle_list::show))
        .route(
            "/connect4/puzzles/{start}",
            get(puzzle::show).post(puzzle::answer),
        )
}
