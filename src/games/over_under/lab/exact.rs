//! The exact chance of ruin and the exact average money, by dynamic programming. A state is a
//! player's money and next bet. The chance of each state is carried forward one round at a time.

use std::collections::HashMap;

use super::experiment::{Experiment, PlayerState};
use super::odds;

/// A state is dropped when its chance times its money is below this share of the ruin so far. Even
/// a billion such states change only the ninth digit of the chance of ruin.
const NEGLIGIBLE: f64 = 1e-18;
/// Creating a state takes about as long as this many steps. Charging for it also limits memory.
const STEPS_A_STATE: u64 = 200;

/// The exact values at one checkpoint.
#[derive(Clone, Copy)]
pub struct ExactValues {
    pub ruin: f64,
    pub mean: f64,
}

/// The values at each checkpoint, stopping early after `budget` steps. A step advances one state by
/// one round.
pub fn calculate(experiment: &Experiment, checkpoints: &[u64], budget: u64) -> Vec<ExactValues> {
    let mut chain = StateChain::new(experiment);
    let mut results = Vec::new();
    let mut round = 0;
    let mut steps = 0;
    for &checkpoint in checkpoints {
        while round < checkpoint && !chain.live.is_empty() {
            steps += chain.live.len() as u64;
            if steps + STEPS_A_STATE * chain.states.len() as u64 > budget {
                return results;
            }
            chain.advance();
            round += 1;
        }
        results.push(chain.summary());
    }
    results
}

struct ChainState {
    player: PlayerState,
    /// The states after a win and after a loss, once they have been needed.
    successors: Option<[u32; 2]>,
    /// The chance of arriving here in the round being worked out.
    arriving: f64,
}

struct StateChain<'a> {
    experiment: &'a Experiment,
    chance_to_win: f64,
    states: Vec<ChainState>,
    numbers: HashMap<PlayerState, u32>,
    /// The states that are still playing, each with its chance.
    live: Vec<(u32, f64)>,
    reached: Vec<u32>,
    ruin: f64,
    /// What the players who broke the bank add to the average money.
    banked: f64,
}

impl<'a> StateChain<'a> {
    fn new(experiment: &'a Experiment) -> Self {
        let mut chain = Self {
            experiment,
            chance_to_win: odds::chance(experiment.call),
            states: Vec::new(),
            numbers: HashMap::new(),
            live: Vec::new(),
            reached: Vec::new(),
            ruin: 0.0,
            banked: 0.0,
        };
        let start = chain.number(experiment.starting_player());
        chain.live.push((start, 1.0));
        chain
    }

    fn number(&mut self, player: PlayerState) -> u32 {
        *self.numbers.entry(player).or_insert_with(|| {
            self.states.push(ChainState {
                player,
                successors: None,
                arriving: 0.0,
            });
            self.states.len() as u32 - 1
        })
    }

    fn successors(&mut self, from: u32) -> [u32; 2] {
        let ChainState {
            player, successors, ..
        } = self.states[from as usize];
        successors.unwrap_or_else(|| {
            let found =
                [true, false].map(|won| self.number(self.experiment.after_round(player, won)));
            self.states[from as usize].successors = Some(found);
            found
        })
    }

    fn advance(&mut self) {
        while let Some((from, chance)) = self.live.pop() {
            let [after_win, after_loss] = self.successors(from);
            self.arrive(after_win, chance * self.chance_to_win);
            self.arrive(after_loss, chance * (1.0 - self.chance_to_win));
        }
        for number in self.reached.drain(..) {
            let state = &mut self.states[number as usize];
            let chance = std::mem::take(&mut state.arriving);
            if state.player.money == 0 {
                self.ruin += chance;
            } else if !state.player.is_playing() {
                self.banked += chance * state.player.money as f64;
            } else if chance * state.player.money as f64 > NEGLIGIBLE * self.ruin {
                self.live.push((number, chance));
            }
        }
    }

    fn arrive(&mut self, number: u32, chance: f64) {
        let state = &mut self.states[number as usize];
        if state.arriving == 0.0 {
            self.reached.push(number);
        }
        state.arriving += chance;
    }

    fn summary(&self) -> ExactValues {
        let share = |&(number, chance): &(u32, f64)| {
            chance * self.states[number as usize].player.money as f64
        };
        ExactValues {
            ruin: self.ruin.min(1.0),
            mean: self.banked + self.live.iter().map(share).sum::<f64>(),
        }
    }
}
