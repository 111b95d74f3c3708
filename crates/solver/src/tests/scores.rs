//! Scores against a naive search, and against one another in ways that must agree.

use super::*;

#[test]
fn every_question_agrees_with_minimax() {
    let solver = Solver::default();
    let mut naive = Naive::default();
    for position in (29..=42).flat_map(|chips| quiet_positions(chips, 20)) {
        let score = naive.score(position);
        let columns = naive.columns(position);
        let best: Vec<_> = Column::ALL
            .into_iter()
            .filter(|column| columns[column.index()] == Some(score))
            .collect();
        let weak = solver.column_bounds(position, Precision::Weak, Limits::default());
        assert_eq!(
            weak.map(|bounds| bounds?.weak()),
            *columns
                .iter()
                .map(|score| score.map(i8::signum))
                .collect::<Vec<_>>()
        );
        assert_eq!(solver.weak_score(position), score.signum(), "{position:?}");
        assert_eq!(solver.best_columns(position), best, "{position:?}");
        assert_eq!(solver.score(position), score, "{position:?}");
        assert_eq!(solver.column_scores(position), *columns, "{position:?}");
    }
    // The positions that minimax visited include those with an immediate win.
    for (&position, &score) in &naive.0 {
        assert_eq!(solver.score(position), score, "{position:?}");
    }
}

#[test]
fn a_score_is_the_best_of_its_columns() {
    let whole = without_book(Options::default());
    let parts = without_book(Options::default());
    for position in (14..24).flat_map(|chips| quiet_positions(chips, 6)) {
        assert_eq!(
            Some(whole.score(position)),
            parts.column_scores(position).into_iter().flatten().max()
        );
    }
}

#[test]
fn mirror_images_have_mirrored_scores() {
    let left = without_book(Options::default());
    let right = without_book(Options::default());
    for position in quiet_positions(19, 40) {
        let mut mirrored = right.column_scores(position.mirrored());
        mirrored.reverse();
        assert_eq!(left.column_scores(position), mirrored);
    }
}

#[test]
fn threads_callers_and_table_size_change_no_score() {
    let positions = quiet_positions(13, 24);
    let plain = without_book(Options::default());
    let expected: Vec<_> = positions
        .iter()
        .map(|&position| plain.score(position))
        .collect();
    let crowded = without_book(Options::default().table_mb(1).threads(3));
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let scores: Vec<_> = positions
                    .iter()
                    .map(|&position| crowded.score(position))
                    .collect();
                assert_eq!(scores, expected);
            });
        }
    });
}

#[test]
fn an_outlook_counts_the_winners_moves() {
    let solver = Solver::default();
    for (moves, outlook) in [
        ("121212", Outlook::WinsIn(1)),
        ("1212123", Outlook::WinsIn(1)),
        ("4455", Outlook::WinsIn(2)),
        ("44553", Outlook::LosesIn(1)),
        ("141512", Outlook::WinsIn(1)),
        ("741573", Outlook::LosesIn(1)),
        ("", Outlook::WinsIn(21)),
        ("4", Outlook::LosesIn(20)),
        ("3", Outlook::Draw),
    ] {
        let position: Position = moves.parse().unwrap();
        assert_eq!(position.outlook(solver.score(position)), outlook, "{moves}");
    }
}
