//! Tallies of what each side threw in situations like the present one.
//!
//! Tallies of the opponent's throws reveal their habits. Tallies of the computer's own throws show
//! what an opponent who keeps count would expect, so that it can beat that player too.

use super::history::{History, Round, step};
use super::lean::Lean;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Mine,
    Theirs,
}

impl Side {
    fn of(self, round: Round) -> u8 {
        match self {
            Self::Mine => round.mine,
            Self::Theirs => round.theirs,
        }
    }
}

/// What a context notices of each earlier round. "Own" is the side being tallied.
#[derive(Clone, Copy)]
enum Feature {
    OwnThrow,
    OtherThrow,
    BothThrows,
    OwnStep,
    Outcome,
    OutcomeAndStep,
}

impl Feature {
    /// Each feature, and over how many rounds at most it is followed.
    const DEPTHS: [(Self, usize); 6] = [
        (Self::OwnThrow, 5),
        (Self::OtherThrow, 3),
        (Self::BothThrows, 3),
        (Self::OwnStep, 3),
        (Self::Outcome, 2),
        (Self::OutcomeAndStep, 2),
    ];

    fn values(self) -> usize {
        match self {
            Self::BothThrows | Self::OutcomeAndStep => 9,
            _ => 3,
        }
    }

    fn value(self, side: Side, round: Round, before: Round) -> u8 {
        let own_step = || step(side.of(before), side.of(round));
        match self {
            Self::OwnThrow => side.of(round),
            Self::OtherThrow => round.mine + round.theirs - side.of(round),
            Self::BothThrows => 3 * round.theirs + round.mine,
            Self::OwnStep => own_step(),
            Self::Outcome => round.outcome(),
            Self::OutcomeAndStep => 3 * round.outcome() + own_step(),
        }
    }

    /// A feature that does not mention a specific throw counts steps from the last throw instead.
    /// Those tallies fill three times as fast.
    fn origin(self, side: Side) -> Origin {
        match (self, side) {
            (Self::OwnThrow | Self::OtherThrow | Self::BothThrows, _) => Origin(0, 0),
            (_, Side::Mine) => Origin(1, 0),
            (_, Side::Theirs) => Origin(0, 1),
        }
    }
}

/// The throw that steps are counted from: `.0` times my last throw, plus `.1` times theirs.
#[derive(Clone, Copy)]
struct Origin(u8, u8);

/// The throws made in one situation.
#[derive(Clone, Copy, Default)]
struct FollowCounts {
    count: f32,
    all: Lean,
    recent: Lean,
    last: Lean,
}

/// What a throw's weight in `FollowCounts::recent` is multiplied by as each later one arrives.
const RECENCY: f32 = 0.9;

#[derive(Clone)]
struct Context {
    side: Side,
    feature: Feature,
    depth: usize,
    origin: Origin,
    tallies: Vec<FollowCounts>,
}

impl Context {
    /// The present situation's place among the tallies, and the throw that it counts from.
    fn locate(&self, latest: &Latest) -> (usize, Lean) {
        let place = latest.windows(2).take(self.depth).fold(0, |place, pair| {
            let value = self.feature.value(self.side, pair[0], pair[1]);
            place * self.feature.values() + usize::from(value)
        });
        let Origin(mine, theirs) = self.origin;
        let origin = mine * latest[0].mine + theirs * latest[0].theirs;
        (place, Lean::toward(origin))
    }
}

/// Enough rounds for the deepest context, newest first. Rounds before the game count as rock
/// against rock.
type Latest = [Round; 6];

fn latest(history: &History) -> Latest {
    std::array::from_fn(|ago| history.get(ago).unwrap_or_default())
}

#[derive(Clone)]
pub struct Contexts(Vec<Context>);

impl Contexts {
    pub fn new() -> Self {
        let mut contexts = Vec::new();
        for side in [Side::Theirs, Side::Mine] {
            let mut add = |feature: Feature, depth: usize, origin| {
                contexts.push(Context {
                    side,
                    feature,
                    depth,
                    origin,
                    tallies: vec![FollowCounts::default(); feature.values().pow(depth as u32)],
                });
            };
            for (mine, theirs) in (0..9).map(|n| (n / 3, n % 3)) {
                if side == Side::Theirs || mine + theirs <= 1 {
                    add(Feature::OwnThrow, 0, Origin(mine, theirs));
                }
            }
            for (feature, deepest) in Feature::DEPTHS {
                for depth in 1..=deepest {
                    add(feature, depth, feature.origin(side));
                }
            }
        }
        Self(contexts)
    }

    /// Counts `round`, which is not yet in `history`.
    pub fn learn(&mut self, history: &History, round: Round) {
        let latest = latest(history);
        for context in &mut self.0 {
            let (place, origin) = context.locate(&latest);
            let throw = Lean::toward(context.side.of(round)) * origin.conjugate();
            let tally = &mut context.tallies[place];
            tally.count += 1.0;
            tally.all += throw;
            tally.recent = tally.recent * RECENCY + throw;
            tally.last = throw;
        }
    }

    /// Adds each context's predictions, from its tally for the current situation.
    pub fn predictions(&self, history: &History, predictions: &mut Vec<Lean>) {
        let latest = latest(history);
        for context in &self.0 {
            let (place, origin) = context.locate(&latest);
            let tally = context.tallies[place];
            let all = tally.all * origin;
            // Near full length only when the imbalance is well beyond chance.
            let significance = (all.energy() + 2.0 * tally.count + 1.0).sqrt().recip();
            predictions.extend([
                all * significance,
                all.likeliest(),
                (tally.recent * origin).likeliest(),
                tally.last * origin,
            ]);
            if context.side == Side::Mine {
                predictions.push(all.payoffs().likeliest());
            }
        }
    }
}
