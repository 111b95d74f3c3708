//! Reads a game so far into signals: a few learned forecasts, and the cues that people act on.

use super::contexts::Contexts;
use super::history::{History, Round, step};
use super::lean::Lean;
use super::mixers::{HunchPool, Selector};

/// One selector for each span of memory, from about 7 rounds to 2,000.
const MEMORIES: [f32; 4] = [0.85, 0.95, 0.99, 0.9995];
/// How many of the signals are forecasts: the selectors', then the pool's. The cues follow.
pub const FORECASTS: usize = MEMORIES.len() + 1;
/// How many earlier rounds are hunches and cues as they stand.
const ECHOES: usize = 5;
/// Rounds after which cues count for nothing: by then this player is better known than people.
const CUE_ROUNDS: usize = 300;

#[derive(Clone)]
pub struct HabitReader {
    history: History,
    contexts: Contexts,
    hunches: Vec<Lean>,
    selectors: [Selector; MEMORIES.len()],
    pool: HunchPool,
    cue_rounds_left: usize,
    signals: Vec<Lean>,
}

impl Default for HabitReader {
    fn default() -> Self {
        let (history, contexts) = (History::default(), Contexts::new());
        let mut hunches = Vec::new();
        gather(&history, &contexts, &mut hunches);
        let mut reader = Self {
            selectors: MEMORIES.map(|memory| Selector::new(hunches.len(), memory)),
            pool: HunchPool::new(hunches.len()),
            cue_rounds_left: CUE_ROUNDS,
            signals: Vec::new(),
            history,
            contexts,
            hunches,
        };
        reader.read();
        reader
    }
}

impl HabitReader {
    /// What points to their next throw. There are always as many, in the same order.
    pub fn signals(&self) -> &[Lean] {
        &self.signals
    }

    pub fn learn(&mut self, round: Round) {
        let theirs = Lean::toward(round.theirs);
        for selector in &mut self.selectors {
            selector.learn(&self.hunches, theirs);
        }
        let pooled = self.signals[FORECASTS - 1];
        self.pool.learn(&self.hunches, theirs - pooled);
        self.contexts.learn(&self.history, round);
        self.history.push(round);
        self.cue_rounds_left = self.cue_rounds_left.saturating_sub(1);
        gather(&self.history, &self.contexts, &mut self.hunches);
        self.read();
    }

    fn read(&mut self) {
        self.signals.clear();
        for selector in &self.selectors {
            self.signals.push(selector.forecast(&self.hunches));
        }
        self.signals.push(self.pool.forecast(&self.hunches));
        cues(&self.history, &mut self.signals);
        let left = self.cue_rounds_left as f32 / CUE_ROUNDS as f32;
        for cue in &mut self.signals[FORECASTS..] {
            *cue = *cue * (left * left);
        }
    }
}

/// Adds rock, which a weight turns into any favorite, and the latest throws of both sides.
fn echoes(history: &History, leans: &mut Vec<Lean>) {
    leans.push(Lean::toward(0));
    leans.extend((0..ECHOES).flat_map(|ago| history.leans(ago)));
}

fn gather(history: &History, contexts: &Contexts, hunches: &mut Vec<Lean>) {
    hunches.clear();
    contexts.hunches(history, hunches);
    history.sequels(hunches);
    echoes(history, hunches);
}

/// Adds the cues. Most are their last throw in one situation and nothing in the others, so that
/// the cue's weight is the step that people take from there.
fn cues(history: &History, signals: &mut Vec<Lean>) {
    echoes(history, signals);
    let outcome = history.get(0).map(Round::outcome);
    signals.push(Lean::toward(0) * f32::from(outcome.is_none()));

    let their_step = |ago| Some(step(history.get(ago + 1)?.theirs, history.get(ago)?.theirs));
    let both = |first: Option<u8>, second: Option<u8>| Some(3 * first? + second?);
    let [last, _] = history.leans(0);
    for (situations, present) in [
        (3, outcome),
        (9, both(outcome, their_step(0))),
        (9, both(their_step(0), their_step(1))),
    ] {
        signals.extend((0..situations).map(|n| last * f32::from(present == Some(n))));
    }
}
