//! The book against search, and against itself.

use super::*;

#[test]
fn the_book_is_sorted_small_and_agrees_with_search() {
    let entries: Vec<_> = Book::compiled_in().entries().collect();
    assert!(entries.is_sorted_by(|one, next| one.0 < next.0));
    assert!((1..=500_000).contains(&entries.len()));
    assert!(
        entries
            .iter()
            .all(|&(key, bounds)| bounds.lower <= bounds.upper
                && key::position(Size::STANDARD, key).chips() <= MOST_CHIPS)
    );

    let solver = without_book(Options::default());
    let deep: Vec<_> = entries
        .iter()
        .filter(|&&(key, _)| key::position(Size::STANDARD, key).chips() >= 12)
        .collect();
    for &&(key, bounds) in deep.iter().step_by(deep.len() / 12) {
        assert!(
            (bounds.lower..=bounds.upper)
                .contains(&solver.score(key::position(Size::STANDARD, key))),
            "{key}"
        );
    }
}

/// The shallow entries are too costly to search afresh, but must fit their children's.
#[test]
fn book_entries_agree_with_their_children() {
    let book = Book::compiled_in();
    for (key, bounds) in book.entries().step_by(7) {
        let position = key::position(Size::STANDARD, key);
        let columns = position
            .playable_columns()
            .map(|column| match position.play(column) {
                Ok(child) => -evident(child).and(book.get(key::key(child))),
                Err(_) => evident(position),
            });
        let (lower, upper) = columns.fold((i8::MIN, i8::MIN), |best, column| {
            (best.0.max(column.lower), best.1.max(column.upper))
        });
        assert!(lower <= bounds.upper && bounds.lower <= upper, "{key}");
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
fn a_book_can_be_loaded_later_unless_it_is_damaged() {
    let bytes = include_bytes!("../../data/book.bin");
    let solver = without_book(Options::default());
    let first_move = || {
        let no_search = Limits::default().nodes(0);
        solver
            .bounds(Position::default(), Precision::Exact, no_search)
            .exact()
    };
    let mut flipped = bytes.to_vec();
    flipped[1000] ^= 1;
    for damaged in [Vec::new(), bytes[..8000].to_vec(), flipped] {
        assert!(solver.load_book(damaged).is_err());
    }
    assert_eq!(first_move(), None);
    assert_eq!(solver.load_book(bytes.to_vec()), Ok(()));
    assert_eq!(first_move(), Some(1));
}
