//! Which positions people are likely to ask about.
//!
//! The model follows four kinds of game at once, and assumes that every column is scored before
//! every move. A *casual* player takes a win, avoids allowing one, and otherwise favors the middle.

use parlor_solver::internals::{MOST_CHIPS, can_win_now, key, position};
use parlor_solver::{Column, Position};

use crate::journal::Proven;

/// One number for each kind of game: a random opening, two casual players, a perfect red against a
/// casual black, and the reverse.
type ByKind = [f32; 4];

const SHARES: ByKind = [0.5, 0.34, 0.08, 0.08];
/// How many chips a random opening has, before its players become casual.
const RANDOM_CHIPS: u32 = 10;
/// The longest waits are for positions that the model thinks unlikely. So it also assumes that a
/// game asks about this many positions with each number of chips, chosen uniformly.
const UNFORESEEN: f32 = 1.0;

/// For each position with a given number of chips, the chance that a game asks about it. Sorted by
/// key.
pub type Layer = Vec<(u64, f32)>;

#[derive(Clone, Copy)]
struct Opening {
    key: u64,
    /// The chance that a game passes through it.
    reached: ByKind,
    asked: f32,
}

/// The layers from no chips up. Games are not followed past a position less likely than `least`.
pub fn layers(proven: &Proven, least: f32) -> Vec<Layer> {
    let mut openings = vec![Opening {
        key: key(Position::empty(proven.size)),
        reached: SHARES,
        asked: 1.0,
    }];
    let mut layers = Vec::new();
    let mut has_every_position = true;
    for chips in 0..=MOST_CHIPS {
        let unforeseen = if has_every_position {
            UNFORESEEN / openings.len() as f32
        } else {
            0.0
        };
        let chances = openings.iter().map(|one| (one.key, one.asked + unforeseen));
        layers.push(chances.collect());
        has_every_position = unforeseen >= 4.0 * least;
        if !has_every_position {
            openings.retain(|opening| opening.reached.iter().sum::<f32>() >= least);
        }
        if chips < MOST_CHIPS {
            openings = children(&openings, proven);
        }
    }
    layers
}

fn children(parents: &[Opening], proven: &Proven) -> Vec<Opening> {
    let mut children = Vec::new();
    for opening in parents {
        let parent = position(proven.size, opening.key);
        let casual = casual_chances(parent);
        let anywhere = if parent.chips() < RANDOM_CHIPS {
            chances(parent, |_| 1.0)
        } else {
            casual
        };
        let mut by_kind = [anywhere, casual, casual, casual];
        let perfect = 2 + parent.chips() as usize % 2;
        if opening.reached[perfect] > 0.0 {
            by_kind[perfect] = perfect_chances(parent, proven).unwrap_or(casual);
        }
        for column in parent.playable_columns() {
            if let Ok(child) = parent.play(column) {
                children.push(Opening {
                    key: key(child),
                    reached: std::array::from_fn(|kind| {
                        opening.reached[kind] * by_kind[kind][column.index()]
                    }),
                    asked: opening.reached.iter().sum(),
                });
            }
        }
    }
    children.sort_unstable_by_key(|child| child.key);
    children.dedup_by(|again, first| {
        if again.key != first.key {
            return false;
        }
        first.asked += again.asked;
        first.reached = std::array::from_fn(|kind| first.reached[kind] + again.reached[kind]);
        true
    });
    children
}

/// The chance of each column, in proportion to `weight`.
fn chances(position: Position, weight: impl Fn(Column) -> f32) -> [f32; 9] {
    let mut weights = [0.0; 9];
    for column in position.playable_columns() {
        weights[column.index()] = weight(column);
    }
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

fn casual_chances(position: Position) -> [f32; 9] {
    let width = usize::from(position.size().width());
    chances(position, |column| match position.play(column) {
        Err(_) => 100.0,
        Ok(next) if can_win_now(next) => 0.03,
        Ok(_) => (column.index() + 1).min(width - column.index()) as f32,
    })
}

/// `None` if the best columns are not yet known.
fn perfect_chances(position: Position, proven: &Proven) -> Option<[f32; 9]> {
    let mut scores = [None; 9];
    for column in position.playable_columns() {
        scores[column.index()] = Some(match position.play(column) {
            Ok(next) => -proven.bounds(next).exact()?,
            Err(_) => i8::MAX,
        });
    }
    let best = scores.into_iter().max().flatten();
    Some(chances(position, |column| {
        f32::from(scores[column.index()] == best)
    }))
}
