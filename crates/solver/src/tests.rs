//! The search against a naive one, and against itself in ways that must agree.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::book::{Book, MOST_CHIPS};
use crate::children::{Children, Node};
use crate::cpu::Routine;
use crate::narrow::{evident, narrow};
use crate::search::Search;
use crate::table::Table;
use crate::{
    Bounds, Column, Limits, Options, OptionsError, Outlook, Position, Precision, Solver, key,
};

/// Positions of `chips` chips, from random games in which nobody has had a win to take.
fn quiet_positions(chips: u32, count: usize) -> Vec<Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(chips.into());
    let mut attempt = || {
        (0..chips).try_fold(Position::default(), |position, _| {
            let children = Column::ALL
                .into_iter()
                .filter_map(|column| position.play(column).ok());
            let quiet: Vec<_> = children
                .filter(|child| !Column::ALL.iter().any(|&column| child.wins_now(column)))
                .collect();
            quiet.choose(&mut rng).copied()
        })
    };
    std::iter::repeat_with(&mut attempt)
        .flatten()
        .take(count)
        .collect()
}

fn without_book(options: Options) -> Solver {
    Solver::new(options.book(false)).unwrap()
}

/// Minimax over every move, with no pruning.
#[derive(Default)]
struct Naive(HashMap<Position, i8>);

impl Naive {
    fn columns(&mut self, position: Position) -> [Option<i8>; 7] {
        Column::ALL.map(|column| {
            let after_move = position.chips() as i8 / 2 + 1;
            position.can_play(column).then(|| {
                position
                    .play(column)
                    .map_or(22 - after_move, |child| -self.score(child))
            })
        })
    }

    fn score(&mut self, position: Position) -> i8 {
        if let Some(&score) = self.0.get(&position) {
            return score;
        }
        let score = self
            .columns(position)
            .into_iter()
            .flatten()
            .max()
            .unwrap_or(0);
        self.0.insert(position, score);
        score
    }
}

#[test]
fn a_win_is_four_in_a_row_on_the_grid() {
    for position in quiet_positions(25, 200) {
        for (chips, threats) in position.bitboards().into_iter().zip(position.threats()) {
            let holds = |x: i32, y: i32| {
                (0..7).contains(&x) && (0..6).contains(&y) && chips >> (7 * x + y) & 1 == 1
            };
            for (x, y) in (0..7).flat_map(|x| (0..6).map(move |y| (x, y))) {
                let run = |dx: i32, dy: i32| {
                    (1..4)
                        .take_while(|step| holds(x + dx * step, y + dy * step))
                        .count()
                };
                let is_four = [(0, 1), (1, 0), (1, 1), (1, -1)]
                    .iter()
                    .any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3);
                let cell = 1 << (7 * x + y);
                assert_eq!(
                    threats & cell != 0,
                    is_four && position.occupied & cell == 0
                );
            }
        }
    }
}

#[test]
fn every_question_agrees_with_minimax() {
    let (solver, mut naive) = (Solver::default(), Naive::default());
    for position in (29..=42).flat_map(|chips| quiet_positions(chips, 20)) {
        let (score, columns) = (naive.score(position), naive.columns(position));
        let best: Vec<_> = Column::ALL
            .into_iter()
            .filter(|column| columns[column.index()] == Some(score))
            .collect();
        let weak = solver.column_bounds(position, Precision::Weak, Limits::default());
        assert_eq!(
            weak.map(|bounds| bounds?.weak()),
            columns.map(|score| Some(score?.signum()))
        );
        assert_eq!(solver.weak_score(position), score.signum(), "{position:?}");
        assert_eq!(solver.best_columns(position), best, "{position:?}");
        assert_eq!(solver.score(position), score, "{position:?}");
        assert_eq!(solver.column_scores(position), columns, "{position:?}");
    }
    // Those met on the way include the ones with a win to take.
    for (&position, &score) in &naive.0 {
        assert_eq!(solver.score(position), score, "{position:?}");
    }
}

#[test]
fn static_bounds_hold_the_true_score() {
    let mut naive = Naive::default();
    for position in (28..32).flat_map(|chips| quiet_positions(chips, 15)) {
        naive.score(position);
    }
    let mut by_follow_up = [0; 2];
    let positions: Vec<_> = naive.0.keys().copied().collect();
    for position in positions
        .into_iter()
        .filter(|&position| position.chips() < 40 && evident(position).exact().is_none())
    {
        let children = Children::of(&Node::new(position));
        for (lane, score) in naive
            .columns(position)
            .into_iter()
            .enumerate()
            .filter(|&(lane, _)| children.cell[lane] != 0)
        {
            let score = i32::from(score.unwrap());
            assert!(children.lower[lane] <= score.into(), "{position:?}");
            assert!(
                score <= children.upper || children.replies[lane] == 0,
                "{position:?}"
            );
            by_follow_up[position.chips() as usize % 2] +=
                u32::from(children.lower[lane] > 0 && children.replies[lane] != 0);
        }
    }
    assert!(
        by_follow_up.iter().all(|&wins| wins > 100),
        "{by_follow_up:?}"
    );
}

#[test]
fn a_score_is_the_best_of_its_columns() {
    let (whole, parts) = (
        without_book(Options::default()),
        without_book(Options::default()),
    );
    for position in (14..24).flat_map(|chips| quiet_positions(chips, 6)) {
        assert_eq!(
            Some(whole.score(position)),
            parts.column_scores(position).into_iter().flatten().max()
        );
    }
}

#[test]
fn mirror_images_have_mirrored_scores() {
    let (left, right) = (
        without_book(Options::default()),
        without_book(Options::default()),
    );
    for position in quiet_positions(19, 40) {
        let mut mirrored = right.column_scores(position.mirrored());
        mirrored.reverse();
        assert_eq!(left.column_scores(position), mirrored);
    }
}

#[test]
fn keys_name_their_positions() {
    for position in (0..42).flat_map(|chips| quiet_positions(chips, 10)) {
        assert_eq!(position.key(), position.mirrored().key());
        assert!([position, position.mirrored()].contains(&key::position(position.key())));
        let node = Node::new(position);
        for column in Column::ALL {
            let cell = position.landing(column) & node.moves;
            assert_eq!(node.lanes() >> column.index() & 1 == 1, cell != 0);
            assert_eq!(
                node.child_keys()[column.index()],
                if cell == 0 {
                    0
                } else {
                    position.with(cell).key()
                }
            );
        }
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
fn every_instruction_set_searches_the_same_tree_in_the_smallest_table() {
    let positions = quiet_positions(16, 20);
    let run = |routine| {
        let table = Table::new(0).unwrap();
        let mut search = Search::new(&table, &table, Limits::default());
        search.routine = routine;
        let mut score = |&position: &Position| {
            narrow(evident(position), Precision::Exact, |target| {
                search.probe(position, target)
            })
            .lower
        };
        let scores: Vec<_> = positions.iter().map(&mut score).collect();
        (scores, search.nodes)
    };
    let runs: Vec<_> = Routine::available().map(run).collect();
    assert!(runs.iter().all(|run| *run == runs[0]));
    let solver = Solver::default();
    assert_eq!(
        runs[0].0,
        positions
            .iter()
            .map(|&position| solver.score(position))
            .collect::<Vec<_>>()
    );
}

#[test]
fn the_table_never_confuses_keys_that_share_a_tag() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for bytes in [0, 20_000, 1 << 20] {
        let mut table = Table::new(bytes).unwrap();
        for _ in 0..100 {
            let key = rng.random_range(1..1 << key::KEY_BITS);
            table.clear();
            table.put(
                key,
                Bounds {
                    lower: -3,
                    upper: 9,
                },
                1,
            );
            table.put(
                key,
                Bounds {
                    lower: -5,
                    upper: 2,
                },
                1,
            );
            assert_eq!(
                table.get(key),
                Bounds {
                    lower: -3,
                    upper: 2
                }
            );
            assert!((1..512).all(|high| table.get(key ^ high << 40) == Bounds::ANY));
        }
    }
}

#[test]
fn the_book_is_sorted_small_and_agrees_with_search() {
    let entries: Vec<_> = Book::compiled_in().entries().collect();
    assert!(entries.is_sorted_by(|one, next| one.0 < next.0));
    assert!((1..=500_000).contains(&entries.len()));
    assert!(
        entries
            .iter()
            .all(|&(key, bounds)| bounds.lower <= bounds.upper
                && key::position(key).chips() <= MOST_CHIPS)
    );

    let solver = without_book(Options::default());
    let deep: Vec<_> = entries
        .iter()
        .filter(|&&(key, _)| key::position(key).chips() >= 12)
        .collect();
    for &&(key, bounds) in deep.iter().step_by(deep.len() / 12) {
        assert!(
            (bounds.lower..=bounds.upper).contains(&solver.score(key::position(key))),
            "{key}"
        );
    }
}

/// The shallow entries are too costly to search afresh, but must fit their children's.
#[test]
fn book_entries_agree_with_their_children() {
    let book = Book::compiled_in();
    for (key, bounds) in book.entries().step_by(7) {
        let position = key::position(key);
        let columns = position
            .playable_columns()
            .map(|column| match position.play(column) {
                Ok(child) => -evident(child).and(book.get(child.key())),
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
fn a_search_cut_short_is_right_as_far_as_it_goes() {
    for threads in [1, 2] {
        let (solver, judge) = (
            without_book(Options::default().threads(threads)),
            Solver::default(),
        );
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
