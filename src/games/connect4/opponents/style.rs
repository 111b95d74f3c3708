//! What each level short of `perfect` notices, values and foresees. After a change here, run
//! `cargo bench --bench ladder`.

use super::noticed_lines::Blindness;
use super::weights::PositionWeights;

/// How many chips are down when a player settles to the game.
const OPENING_CHIPS: u32 = 8;

pub struct PlayingStyle {
    pub blindness: Blindness,
    pub weights: PositionWeights,
    /// How many chips ahead it looks, its own next one included.
    pub depth: u32,
    /// The most positions that it looks at in a turn.
    pub nodes: u32,
    /// Whether it reads a run of threats and blocks to the end, beyond its depth.
    pub follows_threats: bool,
    /// The most points by which a column can take its fancy.
    pub whim: i32,
}

impl PlayingStyle {
    /// The same, but never overlooking a four that could be made on this turn or the next.
    pub fn seeing_fours(&self) -> Self {
        let blindness = Blindness {
            to_fours: false,
            ..self.blindness
        };
        Self { blindness, ..*self }
    }

    /// Whims are stronger in the opening, so that no one line of play can be learned by heart.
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

/// Plays near its own chips, often misses the other side's lines, and never asks what a move allows.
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

/// Thinks of the reply, but walks into double threats and misses some diagonals.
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

/// A sound tactician with no sense of odd and even rows.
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

/// Never plays. It says who is ahead, quickly enough to do so for every chip.
pub const JUDGE: PlayingStyle = PlayingStyle {
    depth: 6,
    nodes: 4_000,
    whim: 0,
    ..EXPERT
};
