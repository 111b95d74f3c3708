//! A record cut into the steps that a person would want to see one at a time.

use std::slice;

use parlor_rules::{Event, Refusal, Status};

use super::{Entry, Progress, Record};
use crate::words::{Text, t};

/// Steps through a record. A step is a move and any chance outcomes that follow it. Two secret
/// throws or picks make one step. Step 0 is the table before anyone has moved.
pub struct Replay<'a> {
    entries: slice::Iter<'a, Entry>,
    progress: Progress,
    step: usize,
    /// The entries of this step, each with its events.
    news: Vec<(&'a Entry, Vec<Event>)>,
}

impl<'a> Replay<'a> {
    /// Starts at step 0.
    pub fn new(record: &'a Record) -> Result<Self, Refusal> {
        let mut replay = Self {
            entries: record.entries.iter(),
            progress: Progress::new(&record.setup),
            step: 0,
            news: Vec::new(),
        };
        while replay.progress.status() == Status::Chance && replay.take_entry()? {}
        Ok(replay)
    }

    /// The number of the record's last step.
    pub fn last_step(record: &'a Record) -> Result<usize, Refusal> {
        let mut replay = Self::new(record)?;
        while replay.forward()? {}
        Ok(replay.step)
    }

    /// Goes to the next step. Returns whether there was one.
    pub fn forward(&mut self) -> Result<bool, Refusal> {
        if self.entries.len() == 0 {
            return Ok(false);
        }
        self.step += 1;
        self.news.clear();
        while self.take_entry()? && self.step_continues() {}
        Ok(true)
    }

    fn take_entry(&mut self) -> Result<bool, Refusal> {
        let Some(entry) = self.entries.next() else {
            return Ok(false);
        };
        self.news.push((entry, self.progress.apply(entry)?));
        Ok(true)
    }

    fn step_continues(&self) -> bool {
        let latest = self.news.last().map(|(_, events)| events.as_slice());
        matches!(latest, Some([Event::Committed(_)])) || self.progress.status() == Status::Chance
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What happened in this step, in words. `tell` returns the sentences for one event.
    pub fn sentences(&self, tell: impl Fn(&Event) -> Vec<Text>) -> Vec<Text> {
        let mut sentences = Vec::new();
        for (place, (entry, events)) in (1..).zip(&self.news) {
            match (entry, events.as_slice()) {
                (Entry::Hint(seat), _) => {
                    let name = &self.progress.players()[seat.index()].name;
                    sentences.push(t!(replay_took_hint, name));
                }
                (Entry::Sit(seat, player), []) => {
                    sentences.push(t!(replay_took_over, name = player.name, seat));
                }
                (_, [Event::Committed(_)]) if place < self.news.len() => {}
                _ => sentences.extend(events.iter().flat_map(&tell)),
            }
        }
        sentences
    }
}
