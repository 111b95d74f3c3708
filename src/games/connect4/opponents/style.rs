//! What each level below `perfect` notices, what it values and how far it looks ahead. After a
//! change here, run `cargo bench --bench ladder`.

use super::noticed_lines::MissChances;
use super::weights::PositionWeights;

/// How many chips are played before the opening is over.
const OPENING_CHIPS: u32 = 8;

pub struct PlayingStyle {
    pub miss_chances: MissChances,
    pub weights: PositionWeights,
    /// How many chips ahead it looks, its own next one included.
    pub depth: u32,
    /// The most positions that it looks at in a turn.
    pub nodes: u32,
    /// Whether it follows a sequence of threats and blocks to the end, even beyond its depth.
    pub follows_threats: bool,
    /// The most random points that can be added to a column's value.
    pub noise: i32,
}

impl PlayingStyle {
    /// This style, changed never to overlook a four that could be made on this turn or the next.
    pub fn never_missing_fours(&self) -> Self {
        let miss_chances = MissChances {
            can_miss_fours: false,
            ..self.miss_chances
        };
        Self {
            miss_chances,
            ..*self
        }
    }

    /// There is more noise in the opening, so that a person cannot win by memorizing one line of
    /// play.
    pub fn noise_at(&self, chips: u32) -> i32 {
        if chips < OPENING_CHIPS {
            self.noise.max(14)
        } else {
            self.noise
        }
    }
}

const BASIC_WEIGHTS: PositionWeights = PositionWeights {
    middle: 2,
    pair: 3,
    threat: 10,
    parity_threat: 0,
};

/// Plays near its own chips, often misses the opponent's lines, and never considers the reply to a
/// move.
pub const BEGINNER: PlayingStyle = PlayingStyle {
    miss_chances: MissChances {
        upright: 0.5,
        across: 0.7,
        diagonal: 0.9,
        can_miss_fours: true,
    },
    weights: PositionWeights {
        middle: 0,
        pair: 1,
        threat: 0,
        parity_threat: 0,
    },
    depth: 1,
    nodes: u32::MAX,
    follows_threats: false,
    noise: 24,
};

/// Considers the reply, but walks into double threats and misses some diagonals.
pub const EASY: PlayingStyle = PlayingStyle {
    miss_chances: MissChances {
        upright: 0.05,
        across: 0.15,
        diagonal: 0.45,
        can_miss_fours: true,
    },
    weights: BASIC_WEIGHTS,
    depth: 2,
    nodes: u32::MAX,
    follows_threats: false,
    noise: 28,
};

/// Never misses a four, and sees a double threat coming unless it lies on a diagonal.
pub const MEDIUM: PlayingStyle = PlayingStyle {
    miss_chances: MissChances {
        diagonal: 0.25,
        ..MissChances::NONE
    },
    weights: BASIC_WEIGHTS,
    depth: 4,
    nodes: u32::MAX,
    follows_threats: false,
    noise: 14,
};

/// Good at tactics, but knows nothing about odd and even rows.
pub const HARD: PlayingStyle = PlayingStyle {
    miss_chances: MissChances::NONE,
    weights: BASIC_WEIGHTS,
    depth: 5,
    nodes: u32::MAX,
    follows_threats: true,
    noise: 8,
};

/// Plays for the threats that will count when the board fills up.
pub const EXPERT: PlayingStyle = PlayingStyle {
    miss_chances: MissChances::NONE,
    weights: PositionWeights {
        parity_threat: 20,
        threat: 6,
        ..BASIC_WEIGHTS
    },
    depth: 42,
    nodes: 60_000,
    follows_threats: true,
    noise: 3,
};

/// Used only to estimate who is ahead, never to play. It is fast enough to run after every chip.
pub const JUDGE: PlayingStyle = PlayingStyle {
    depth: 6,
    nodes: 4_000,
    noise: 0,
    ..EXPERT
};
