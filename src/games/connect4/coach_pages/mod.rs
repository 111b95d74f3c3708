//! The Connect 4 coach's pages: the analysis board, the review of a game, puzzles and lessons.
//!
//! A page's whole state is in its URL. The server sends the page at once with what the solver knows
//! so far. The page's script then asks again, with `more`, until nothing is missing.

mod analysis;
mod board;
mod graph;
mod learn;
mod lesson;
mod parts;
mod puzzle;
mod puzzle_list;
mod query;
mod review;
mod review_address;
mod review_comment;
mod review_experts;
mod review_highlight;
mod rush;
mod showing;
mod solving;

use axum::Router;
use axum::routing::get;

use super::addresses;

/// The routes that anyone may open. A review shows only what is in its URL, so it is safe to share.
pub fn open_routes() -> Router {
    Router::new().route(addresses::REVIEW, get(review::show))
}

pub fn routes() -> Router {
    Router::new()
        .route(addresses::ANALYSIS, get(analysis::show))
        .route(addresses::PUZZLES, get(puzzle_list::show))
        .route(
            addresses::NEXT_PUZZLE,
            get(puzzle::upcoming).post(puzzle::next),
        )
        .route(addresses::DAILY_PUZZLE, get(puzzle::daily))
        .route(addresses::RUSH, get(rush::show).post(rush::answer))
        .route(addresses::LEARN, get(learn::show))
        .route("/connect4/lessons/{lesson}", get(lesson::resume))
        .route(
            "/connect4/lessons/{lesson}/{position}",
            get(lesson::show).post(lesson::answer),
        )
        .route(
            "/connect4/puzzles/{start}",
            get(puzzle::show).post(puzzle::answer),
        )
}
