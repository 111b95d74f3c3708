//! Turns the game so far into signals: a few learned forecasts, and the cues that people tend to
//! react to.

use super::contexts::Contexts;
use super::history::{History, Round, step};
use super::lean::Lean;
use super::mixers::{LogisticMixer, Selector};

/// One selector for each span of memory, from about 7 rounds to 2,000.
const MEMORIES: [f32; 4] = [0.85, 0.95, 0.99, 0.9995];
/// How many of the signals are forecasts: the selectors', then the logistic mixer's. The cues follow.
pub const FORECASTS: usize = MEMORIES.len() + 1;
/// How many recent rounds are used directly as predictions and cues.
const RECENT_ROUNDS: usize = 5;
/// Cues fade to nothing over this many rounds. By then, this player's own history says more than
/// data about people in general.
const CUE_ROUNDS: usize = 300;

#[derive(Clone)]
pub struct HabitReader {
    history: History,
    contexts: Contexts,
    predictions: Vec<Lean>,
    selectors: [Selector; MEMORIES.len()],
    logistic: LogisticMixer,
    cue_rounds_left: usize,
    signals: Vec<Lean>,
}

impl Default for HabitReader {
    fn default() -> Self {
        let history = History::default();
        let contexts = Contexts::new();
        let mut predictions = Vec::new();
        collect_predictions(&history, &contexts, &mut predictions);
        let mut reader = Self {
            selectors: MEMORIES.map(|memory| Selector::new(predictions.len(), memory)),
            logistic: LogisticMixer::new(predictions.len()),
            cue_rounds_left: CUE_ROUNDS,
            signals: Vec::new(),
            history,
            contexts,
            predictions,
        };
        reader.read();
        reader
    }
}

impl HabitReader {
    /// The signals that predict their next throw. Their number and order never change.
    pub fn signals(&self) -> &[Lean] {
        &self.signals
    }

    pub fn learn(&mut self, round: Round) {
        let theirs = Lean::toward(round.theirs);
        for selector in &mut self.selectors {
            selector.learn(&self.predictions, theirs);
        }
        let logistic_forecast = self.signals[FORECASTS - 1];
        self.logistic
            .learn(&self.predictions, theirs - logistic_forecast);
        self.contexts.learn(&self.history, round);
        self.history.push(round);
        self.cue_rounds_left = self.cue_rounds_left.saturating_sub(1);
        collect_predictions(&self.history, &self.contexts, &mut self.predictions);
        self.read();
    }

    fn read(&mut self) {
        self.signals.clear();
        for selector in &self.selectors {
            self.signals.push(selector.forecast(&self.predictions));
        }
        self.signals.push(self.logistic.forecast(&self.predictions));
        cues(&self.history, &mut self.signals);
        let left = self.cue_rounds_left as f32 / CUE_ROUNDS as f32;
        for cue in &mut self.signals[FORECASTS..] {
            *cue = *cue * (left * left);
        }
    }
}

/// Adds the latest throws of both sides, and a constant rock, which a weight can rotate into any
/// favorite throw.
fn add_recent_throws(history: &History, leans: &mut Vec<Lean>) {
    leans.push(Lean::toward(0));
    leans.extend((0..RECENT_ROUNDS).flat_map(|ago| history.leans(ago)));
}

fn collect_predictions(history: &History, contexts: &Contexts, predictions: &mut Vec<Lean>) {
    predictions.clear();
    contexts.predictions(history, predictions);
    history.add_continuations(predictions);
    add_recent_throws(history, predictions);
}

/// Adds the cues. Most equal their last throw in one situation and zero in all others, so the cue's
/// weight is the step that people tend to take in that situation.
fn cues(history: &History, signals: &mut Vec<Lean>) {
    add_recent_throws(history, signals);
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
