//! Boards other than 7x6.

use super::*;

fn check_against_minimax(solver: &Solver, naive: &mut Naive, position: Position) {
    let score = naive.score(position);
    let columns = naive.columns(position);
    assert_eq!(solver.weak_score(position), score.signum(), "{position:?}");
    assert_eq!(solver.score(position), score, "{position:?}");
    let reaches = [i8::MIN, score, score + 1, i8::MAX]
        .map(|least| solver.reaches(position, least, Limits::default()));
    assert_eq!(
        reaches,
        [true, true, false, false].map(Some),
        "{position:?}"
    );
    let bounds = solver.bounds_by_column(position, Precision::Exact, Limits::default());
    let scores: Vec<_> = bounds
        .iter()
        .map(|bounds| bounds.and_then(Bounds::exact))
        .collect();
    assert_eq!(scores, columns, "{position:?}");
    let best = position
        .playable_columns()
        .filter(|column| columns[column.index()] == Some(score));
    assert_eq!(
        solver.best_columns(position),
        best.collect::<Vec<_>>(),
        "{position:?}"
    );
}

#[test]
fn every_position_of_the_smallest_board_agrees_with_minimax() {
    let solver = Solver::default();
    let mut naive = Naive::default();
    assert_eq!(naive.score(Position::empty(Size::new(4, 4).unwrap())), 0);
    assert!(naive.0.len() > 100_000);
    for (&position, &score) in &naive.0 {
        assert_eq!(solver.score(position), score, "{position:?}");
    }
}

/// One solver handles every size in turn, twice, so that tables are both kept and dropped.
#[test]
fn the_last_moves_on_every_board_agree_with_minimax() {
    let solver = Solver::new(Options::default().table_mb(1)).unwrap();
    assert_eq!(every_size().count(), 23);
    for empty_cells in [2..9, 9..15] {
        for size in every_size() {
            let mut naive = Naive::default();
            for empty in empty_cells.clone() {
                for position in quiet_positions_on(size, cells(size) - empty, 3) {
                    check_against_minimax(&solver, &mut naive, position);
                }
            }
        }
    }
}

#[test]
fn small_empty_boards_have_their_published_results() {
    let solver = without_book(Options::default());
    for (size, outlook) in [
        ("5x4", Outlook::Draw),
        ("4x6", Outlook::Draw),
        ("5x5", Outlook::Draw),
        ("6x5", Outlook::Draw),
        ("7x4", Outlook::Draw),
        ("6x4", Outlook::LosesIn(12)),
        ("8x4", Outlook::LosesIn(16)),
    ] {
        let empty = Position::empty(size.parse().unwrap());
        assert_eq!(empty.outlook(solver.score(empty)), outlook, "{size}");
    }
}

#[test]
fn an_outlook_counts_the_same_moves_on_every_board() {
    let solver = Solver::default();
    for size in every_size().filter(|size| size.width() >= 6) {
        for (moves, outlook) in [
            ("121212", Outlook::WinsIn(1)),
            ("3344", Outlook::WinsIn(2)),
            ("33445", Outlook::LosesIn(1)),
        ] {
            let position = Position::parse(size, moves).unwrap();
            assert_eq!(position.outlook(solver.score(position)), outlook, "{size}");
        }
    }
}

#[test]
fn sizes_and_moves_out_of_range_are_refused() {
    for text in [
        "9x7", "3x6", "10x4", "7x3", "7x8", "7", "x", "", "7x6x1", "263x6",
    ] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
    assert!(every_size().all(|size| size.to_string().parse() == Ok(size)));

    let refusal = |moves| {
        Position::parse(Size::new(5, 4).unwrap(), moves)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(refusal("56"), "move 2 is '6', but the columns are 1 to 5");
    assert_eq!(refusal("11111"), "move 5 is in column 1, which is full");
    let ninth = Size::new(9, 6).unwrap().columns().next_back().unwrap();
    for size in ["7x6", "8x7"] {
        assert_eq!(
            Position::empty(size.parse().unwrap()).play(ninth),
            Err(MoveError::Full)
        );
    }
}
