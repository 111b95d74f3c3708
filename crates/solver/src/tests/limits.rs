//! Searches that are cut short, and options that are refused.

use super::*;

#[test]
fn a_search_cut_short_is_right_as_far_as_it_goes() {
    for threads in [1, 2] {
        let solver = without_book(Options::default().threads(threads));
        let judge = Solver::default();
        for position in quiet_positions(15, 6) {
            let scores = judge.column_scores(position);
            for nodes in [0, 1, 100, 10_000] {
                let before = solver.nodes();
                let columns = solver.column_bounds(
                    position,
                    Precision::Exact,
                    Limits::default().nodes(nodes),
                );
                assert!(solver.nodes() - before <= nodes + threads as u64);
                for (bounds, score) in columns
                    .into_iter()
                    .flatten()
                    .zip(scores.into_iter().flatten())
                {
                    assert!((bounds.lower..=bounds.upper).contains(&score));
                }
            }
            assert_eq!(solver.column_scores(position), scores);
        }
    }
}

#[test]
fn a_flag_or_a_deadline_stops_a_search() {
    let solver = without_book(Options::default().threads(2));
    let late = Limits::default().deadline(Instant::now());
    assert_eq!(solver.best_columns_within(Position::default(), late), None);
    assert_eq!(solver.nodes(), 0);

    let flag = AtomicBool::new(false);
    let bounds = thread::scope(|scope| {
        let search = scope.spawn(|| {
            solver.bounds(
                Position::default(),
                Precision::Exact,
                Limits::default().cancel(&flag),
            )
        });
        while solver.nodes() < 100_000 {
            thread::yield_now();
        }
        flag.store(true, Ordering::Relaxed);
        search.join().unwrap()
    });
    assert!(bounds.lower < 1 && 1 < bounds.upper);
}

#[test]
fn absurd_options_are_refused() {
    let refusal = |options| Solver::new(options).err();
    assert_eq!(
        refusal(Options::default().table_mb(0)),
        Some(OptionsError::TableSize(0))
    );
    assert_eq!(
        refusal(Options::default().table_mb(usize::MAX)),
        Some(OptionsError::TableSize(usize::MAX))
    );
    assert_eq!(
        refusal(Options::default().threads(0)),
        Some(OptionsError::Threads(0))
    );
}

/// This is how a browser, which has no second thread to set a flag, stays responsive.
#[test]
fn a_search_in_slices_goes_on_from_where_it_stopped() {
    let whole = without_book(Options::default());
    let sliced = without_book(Options::default());
    for position in quiet_positions(12, 8) {
        let score = whole.score(position);
        let slice = |_| {
            sliced
                .bounds(position, Precision::Exact, Limits::default().nodes(2_000))
                .exact()
        };
        assert_eq!((0..10_000).find_map(slice), Some(score));
    }
    assert!(
        whole.nodes() > 100_000 && sliced.nodes() < 2 * whole.nodes(),
        "{whole:?} {sliced:?}"
    );
}
