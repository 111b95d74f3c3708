//! What each level below `perfect` notices, what it values and how far it looks ahead. After a
//! change here, run `cargo bench --bench ladder`.

use super::noticed_lines::Blindness;
use super::weights::PositionWeights;

/// How many chips are played before the opening is over.
const OPENING_CHIPS: u32 = 8;

pub struct PlayingStyle {
    pub blindness: Blindness,
    pub weights: PositionWeights,
    /// How many chips ahead it looks, its own next one included.
    pub depth: u32,
    /// The most positions that it looks at in a turn.
    pub nodes: u32,
    /// Whether it follows a sequence of threats and blocks to the end, even beyond its depth.
    pub follows_threats: bool,
    /// The most random points that can be added to a column's value.
    pub whim: i32,
}

impl PlayingStyle {
    /// This style, changed never to overlook a four that could be made on this turn or the next.
    pub fn seeing_fours(&self) -> Self {
        let blindness = Blindness {
            to_fours: false,
            ..self.blindness
        };
        Self { blindness, ..*self }
    }

    /// There is more noise in the opening, so that a person cannot win by memorizing one line of
    /// play.
    pub fn whim_at(&self, chips: u32) -> i32 {
        match chips < OPENING_CHIPS {
            true => self.whim.max(14),
            false => self.whim,
        }
    }
}

const PLAIN_WEIGHTS: PositionWeights = PositionWeights {
    middle: 2,
    pair: 3,
    threat: 10,
    timely_threat: 0,
};

/// Plays near its own chips, often misses the opponent's lines, and never considers the reply to a
/// move.
pub const BEGINNER: PlayingStyle = PlayingStyle {
    blindness: Blindness {
        upright: 0.5,
        across: 0.7,
        diagonal: 0.9,
        to_fours: true,
    },
    weights: PositionWeights {
        middle: 0,
        pair: 1,
        threat: 0,
        timely_threat: 0,
    },
    depth: 1,
    nodes: u32::MAX,
    follows_threats: false,
    whim: 24,
};

/// Considers the reply, but walks into double threats and misses some diagonals.
pub const EASY: PlayingStyle = PlayingStyle {
    blindness: Blindness {
        upright: 0.05,
        across: 0.15,
        diagonal: 0.45,
        to_fours: true,
    },
    weights: PLAIN_WEIGHTS,
    depth: 2,
    nodes: u32::MAX,
    follows_threats: false,
    whim: 28,
};

/// Never misses a four, and sees a double threat coming unless it lies on a diagonal.
pub const MEDIUM: PlayingStyle = PlayingStyle {
    blindness: Blindness {
        diagonal: 0.25,
        ..Blindness::NONE
    },
    weights: PLAIN_WEIGHTS,
    depth: 4,
    nodes: u32::MAX,
    follows_threats: false,
    whim: 14,
};

/// Good at tactics, but knows nothing about odd and even rows.
pub const HARD: PlayingStyle = PlayingStyle {
    blindness: Blindness::NONE,
    weights: PLAIN_WEIGHTS,
    depth: 5,
    nodes: u32::MAX,
    follows_threats: true,
    whim: 8,
};

/// Plays for the threats that will count when the board fills up.
pub const EXPERT: PlayingStyle = PlayingStyle {
    blindness: Blindness::NONE,
    weights: PositionWeights {
        timely_threat: 20,
        threat: 6,
        ..PLAIN_WEIGHTS
    },
    depth: 42,
    nodes: 60_000,
    follows_threats: true,
    whim: 3,
};

/// Used only to estimate who is ahead, never to play. It is fast enough to run after every chip.
pub const JUDGE: PlayingStyle = PlayingStyle {
    depth: 6,
    nodes: 4_000,
    whim: 0,
    ..EXPERT
};
