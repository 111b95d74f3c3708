//! The pieces of the search, one by one.

use super::*;

#[test]
fn a_win_is_four_in_a_row_on_the_grid() {
    for position in every_size().flat_map(|size| quiet_positions_on(size, cells(size) * 3 / 5, 40))
    {
        let size = position.size();
        let columns = 0..i32::from(size.width());
        let rows = 0..i32::from(size.height());
        let bit = |x: i32, y: i32| 1 << (size.stride() as i32 * x + y);
        for (chips, threats) in position.bitboards().into_iter().zip(position.threats()) {
            let holds = |x: i32, y: i32| {
                columns.contains(&x) && rows.contains(&y) && chips & bit(x, y) != 0
            };
            let mut expected = 0;
            for (x, y) in columns
                .clone()
                .flat_map(|x| rows.clone().map(move |y| (x, y)))
            {
                let run = |dx: i32, dy: i32| {
                    (1..4)
                        .take_while(|step| holds(x + dx * step, y + dy * step))
                        .count()
                };
                let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
                if directions
                    .iter()
                    .any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
                {
                    expected |= bit(x, y);
                }
            }
            assert_eq!(threats, expected & !position.occupied, "{position:?}");
        }
    }
}

#[test]
fn static_bounds_hold_the_true_score() {
    for size in every_size() {
        let mut naive = Naive::default();
        for position in (11..15).flat_map(|empty| quiet_positions_on(size, cells(size) - empty, 4))
        {
            naive.score(position);
        }
        let mut by_follow_up = [0; 2];
        for (&position, &score) in &naive.0 {
            let grid = position.grid();
            let node = Node::new(position);
            let mut children = AnyChildren::of(&node);
            if evident(position).exact().is_some()
                || node.moves == 0
                || children.find_threats(&grid, &node)
            {
                continue;
            }
            let assured = children.assured(&grid, &node);
            assert!(assured <= Some(score.into()), "{position:?}");
            assert!(
                score <= 0 || crate::children::has_line(&grid, &node),
                "{position:?}"
            );
            by_follow_up[position.chips() as usize % 2] += u32::from(assured > Some(0));
        }
        let is_roomy = size.width() >= 6 && size.height() >= 6;
        assert!(
            !is_roomy || by_follow_up.iter().all(|&wins| wins > 0),
            "{size}: {by_follow_up:?}"
        );
    }
}

#[test]
fn keys_name_their_positions() {
    for size in every_size() {
        for position in (0..cells(size) - 2).flat_map(|chips| quiet_positions_on(size, chips, 2)) {
            let key = key::key(position);
            assert_eq!(key, key::key(position.mirrored()));
            assert!([position, position.mirrored()].contains(&key::position(size, key)));
            let node = Node::new(position);
            let mut children = AnyChildren::of(&node);
            children.find_keys(&position.grid(), &node, drop);
            for lane in 0..children.count() {
                assert_eq!(
                    children.key(lane),
                    key::key(position.with(children.cell(lane)))
                );
            }
        }
    }
}

#[test]
fn every_instruction_set_searches_the_same_tree_in_the_smallest_table() {
    for (size, chips) in [("7x6", 16), ("8x7", 30), ("9x6", 28)] {
        let size = size.parse().unwrap();
        let positions = quiet_positions_on(size, chips, 20);
        let run = |routine| {
            let table = Table::at_most(0);
            let mut search = Search::new(size, &table, &table, Limits::default());
            search.routine = routine;
            let mut score = |&position: &Position| {
                narrow(
                    position.size(),
                    evident(position),
                    Precision::Exact,
                    |target| search.probe(position, target),
                )
                .lower
            };
            let scores: Vec<_> = positions.iter().map(&mut score).collect();
            (scores, search.nodes)
        };
        let runs: Vec<_> = Routine::available(size).map(run).collect();
        assert!(runs.iter().all(|run| *run == runs[0]));
        let solver = Solver::default();
        let scores: Vec<_> = positions
            .iter()
            .map(|&position| solver.score(position))
            .collect();
        assert_eq!(runs[0].0, scores);
    }
}

/// Weights that no longer match the features would still give correct scores, so only this test
/// catches them.
#[test]
fn the_trained_ordering_saves_a_third_of_the_work() {
    static UNTRAINED: Network = Network::from_bytes(&[]);
    for (size, chips) in [("7x6", 16), ("8x7", 28), ("9x6", 26)] {
        let size = size.parse().unwrap();
        let nodes = |network, most| {
            let table = Table::new(1 << 20).unwrap();
            let mut search = Search::new(size, &table, &table, Limits::default().nodes(most));
            search.rater = Rater::new(network);
            for position in quiet_positions_on(size, chips, 30) {
                narrow(
                    position.size(),
                    evident(position),
                    Precision::Exact,
                    |target| search.probe(position, target),
                );
            }
            search.nodes
        };
        let trained = nodes(Network::for_size(size), u64::MAX);
        let untrained = nodes(&UNTRAINED, 2 * trained);
        assert!(
            3 * trained < 2 * untrained,
            "{size}: {trained} against {untrained}"
        );
    }
}

#[test]
fn the_table_never_confuses_keys_that_share_a_tag() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for bytes in [FEWEST_BYTES, FEWEST_BYTES + 20_000, 3 << 20] {
        let mut table = Table::at_most(bytes);
        for _ in 0..20 {
            let key = rng.random::<u64>() | 1;
            table.clear();
            table.put(key, -28, -28, 1);
            assert_eq!(
                table.get(key),
                Bounds {
                    lower: -28,
                    ..Bounds::ANY
                }
            );
            table.put(key, 28, 29, 1);
            assert_eq!(
                table.get(key),
                Bounds {
                    upper: 28,
                    ..Bounds::ANY
                }
            );
            table.put(key, 28, 3, 1);
            assert_eq!(table.get(key), Bounds::exactly(28));
            assert!((1..1 << 14).all(|high| table.get(key ^ high << 50) == Bounds::ANY));
        }
    }
}
