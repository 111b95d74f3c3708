//! Tests the books' format, and checks their entries against search and against each other.

use std::collections::BTreeMap;

use super::*;
use crate::book::{COMPILED_IN, write};

fn compiled_in() -> impl Iterator<Item = Book<'static>> {
    every_size().map(|size| Book::new(size, COMPILED_IN))
}

#[test]
fn a_written_part_gives_back_its_entries_and_no_others() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut written = Vec::new();
    let mut left_out = Vec::new();
    for size in every_size() {
        // Few chips make a dense layer, and many make one with long skips.
        for chips in [0, 1, 4, 11, MOST_CHIPS.min(cells(size) - 1)] {
            let positions = quiet_positions_on(size, chips, 300).into_iter();
            let distinct: BTreeMap<_, _> = positions.map(|one| (key::key(one), one)).collect();
            for position in distinct.into_values() {
                let lower = rng.random_range(-31..=31);
                let upper = rng.random_range(lower..=31);
                if rng.random_ratio(3, 4) {
                    written.push((position, Bounds { lower, upper }));
                } else {
                    left_out.push(position);
                }
            }
        }
    }
    let part = write::part(written.iter().copied());
    let book = |size| Book::new(size, [&[], &part]);
    for &(position, bounds) in &written {
        assert_eq!(book(position.size()).get(position), bounds);
        assert_eq!(book(position.size()).get(position.mirrored()), bounds);
    }
    for position in left_out {
        assert_eq!(book(position.size()).get(position), Bounds::ANY);
    }
    let named = |(position, bounds): (Position, _)| ((position.size(), key::key(position)), bounds);
    let listed = every_size().flat_map(|size| book(size).entries().collect::<Vec<_>>());
    assert_eq!(
        listed.map(named).collect::<HashMap<_, _>>(),
        written.into_iter().map(named).collect()
    );
}

#[test]
fn the_books_are_small_and_agree_with_search() {
    assert!(COMPILED_IN.concat().len() <= 5_000_000);
    let solver = without_book(Options::default());
    for book in compiled_in() {
        let is_deep =
            |(position, _): &(Position, _)| position.chips() + 30 >= cells(position.size()).max(39);
        let deep: Vec<_> = book.entries().filter(is_deep).collect();
        for &(position, bounds) in deep.iter().step_by(deep.len() / 12 + 1) {
            let score = solver.score(position);
            assert!(
                (bounds.lower..=bounds.upper).contains(&score),
                "{position:?}"
            );
        }
    }
}

/// The shallow entries are too costly to search again, but must agree with their children's.
#[test]
fn book_entries_agree_with_their_children() {
    for book in compiled_in() {
        for (position, bounds) in book.entries().step_by(23) {
            let columns = position
                .playable_columns()
                .map(|column| match position.play(column) {
                    Ok(child) => -evident(child).and(book.get(child)),
                    Err(_) => evident(position),
                });
            let (lower, upper) = columns.fold((i8::MIN, i8::MIN), |best, column| {
                (best.0.max(column.lower), best.1.max(column.upper))
            });
            assert!(
                lower <= bounds.upper && bounds.lower <= upper,
                "{position:?}"
            );
        }
    }
}

#[test]
fn the_books_give_the_published_results_of_empty_boards() {
    for (size, outlook) in [
        ("5x6", Outlook::Draw),
        ("6x5", Outlook::Draw),
        ("7x5", Outlook::Draw),
        ("8x4", Outlook::LosesIn(16)),
        ("6x6", Outlook::LosesIn(18)),
    ] {
        let empty = Position::empty(size.parse().unwrap());
        let score = Book::new(empty.size(), COMPILED_IN).get(empty).exact();
        assert_eq!(score.map(|score| empty.outlook(score)), Some(outlook));
    }
}

#[test]
fn the_first_move_needs_no_search() {
    let solver = Solver::default();
    assert_eq!(
        solver.column_scores(Position::default()),
        [-2, -1, 0, 1, 0, -1, -2].map(Some)
    );
    assert_eq!(solver.best_columns(Position::default()), [Column::ALL[3]]);
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn each_part_can_be_loaded_later_unless_it_is_damaged() {
    let solver = without_book(Options::default());
    let no_search = Limits::default().nodes(0);
    for (bytes, moves) in COMPILED_IN.into_iter().zip(["", "444441566"]) {
        let position = moves.parse().unwrap();
        let known = || solver.bounds(position, Precision::Exact, no_search).exact();
        let flipped = |index: usize| {
            let mut flipped = bytes.to_vec();
            flipped[index] ^= 1;
            flipped
        };
        let first = flipped(0);
        let last = flipped(bytes.len() - 1);
        for damaged in [Vec::new(), bytes[..8000].to_vec(), first, last] {
            assert!(solver.load_book(damaged).is_err());
        }
        assert_eq!(known(), None);
        assert_eq!(solver.load_book(bytes.to_vec()), Ok(()));
        assert_eq!(known(), Some(Solver::default().score(position)));
    }
}

/// Just past the book's edge, a position's own score settles some of its columns without a search.
#[test]
fn the_columns_of_a_book_position_are_those_found_without_it() {
    let book = Book::new(Size::STANDARD, COMPILED_IN);
    let is_scored = |(position, bounds): &(Position, Bounds)| {
        position.chips() >= 14 && bounds.exact().is_some()
    };
    let scored: Vec<_> = book.entries().filter(is_scored).collect();
    let judge = without_book(Options::default());
    for &(position, bounds) in scored.iter().step_by(scored.len() / 30) {
        let scores = judge.column_scores(position);
        let mut best = Column::ALL.to_vec();
        best.retain(|column| scores[column.index()] == bounds.exact());
        let fresh = || Solver::new(Options::default().table_mb(4)).unwrap();
        assert_eq!(fresh().column_scores(position), scores, "{position:?}");
        assert_eq!(fresh().best_columns(position), best, "{position:?}");
    }
}

#[test]
fn the_first_moves_on_a_board_of_up_to_36_cells_need_little_search() {
    for size in every_size().filter(|&size| cells(size) <= 36) {
        let solver = Solver::default();
        for position in (0..3).flat_map(|chips| quiet_positions_on(size, chips, 5)) {
            let best = solver.best_columns_within(position, Limits::default().nodes(100_000));
            assert!(best.is_some(), "{position:?}");
        }
    }
}
