//! The pieces of the search, one by one.

use super::*;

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

/// No score would show weights that have fallen out of step with the features.
#[test]
fn the_trained_ordering_saves_most_of_the_work() {
    let nodes = |network| {
        let table = Table::new(1 << 20).unwrap();
        let mut search = Search::new(&table, &table, Limits::default());
        search.network = network;
        for position in quiet_positions(18, 30) {
            narrow(evident(position), Precision::Exact, |target| {
                search.probe(position, target)
            });
        }
        search.nodes
    };
    static UNTRAINED: Network = Network::from_bytes(&[]);
    let (trained, untrained) = (nodes(&NETWORK), nodes(&UNTRAINED));
    assert!(4 * trained < untrained, "{trained} against {untrained}");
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
