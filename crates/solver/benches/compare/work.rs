//! The positions to score.

use std::fs;

use anyhow::{Context, Result};
use parlor_solver::{Column, Position, Size};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

pub struct Work {
    pub size: Size,
    pub name: String,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub moves: String,
    pub score: Option<i32>,
}

impl Work {
    /// Reads `empty`, `FILE`, or `FILE:N` for a file's first lines.
    pub fn read(name: &str, size: Size) -> Result<Self> {
        let counted = name
            .rsplit_once(':')
            .and_then(|(path, count)| Some((path, count.parse().ok()?)));
        let text = match counted.map_or(name, |(path, _)| path) {
            "empty" if size == Size::STANDARD => " 1".to_owned(),
            "empty" => "\n".to_owned(),
            path => fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?,
        };
        let lines = text
            .lines()
            .take(counted.map_or(usize::MAX, |(_, count)| count))
            .map(|line| {
                let (moves, score) = line.split_once(' ').unwrap_or((line, ""));
                Line {
                    moves: moves.to_owned(),
                    score: score.parse().ok(),
                }
            });
        Ok(Self {
            size,
            name: name.to_owned(),
            lines: lines.collect(),
        })
    }

    /// New games between two casual players, whose first `wandering` chips are placed at random.
    pub fn fresh_games(size: Size, count: usize, wandering: u32, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let lines = (0..count).map(|_| Line {
            moves: casual_game(size, wandering, &mut rng),
            score: None,
        });
        Self {
            size,
            name: format!("{count} fresh games, seed {seed}"),
            lines: lines.collect(),
        }
    }

    /// Treats each line as a game, and returns the position before each of its moves.
    pub fn every_position(self) -> Self {
        let games = self.lines.iter().map(|game| &game.moves);
        let lines = games.flat_map(|moves| {
            moves.char_indices().map(|(end, _)| Line {
                moves: moves[..end].to_owned(),
                score: None,
            })
        });
        Self {
            lines: lines.collect(),
            ..self
        }
    }
}

/// Each player takes a win, avoids allowing one, and otherwise favors the middle.
fn casual_game(size: Size, wandering: u32, rng: &mut ChaCha8Rng) -> String {
    let mut position = Position::empty(size);
    let mut moves = String::new();
    loop {
        let weight = |&column: &Column| match position.play(column) {
            _ if position.chips() < wandering => 1.0,
            Err(_) => 1e12,
            Ok(next) if next.playable_columns().any(|reply| next.wins_now(reply)) => 1e-12,
            Ok(_) => (column.index() + 1).min(usize::from(size.width()) - column.index()) as f64,
        };
        let columns: Vec<_> = position.playable_columns().collect();
        let Ok(&column) = columns.choose_weighted(rng, weight) else {
            return moves;
        };
        moves += &column.to_string();
        match position.play(column) {
            Ok(next) => position = next,
            Err(_) => return moves,
        }
    }
}
