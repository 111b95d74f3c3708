//! A record cut into the steps that a person would want to see one at a time.

use std::slice;

use parlor_rules::{Event, Refusal, Status};

use super::{Entry, Progress, Record};

/// Walks through a record. A step is a move and whatever luck decided after it; two secret throws
/// or picks are one step. Step 0 is the table before anyone has moved.
pub struct Replay<'a> {
    entries: slice::Iter<'a, Entry>,
    progress: Progress,
    step: usize,
    /// The entries of this step, each with what came of it.
    news: Vec<(&'a Entry, Vec<Event>)>,
}

impl<'a> Replay<'a> {
    /// Stands at step 0.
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

    /// Goes to the next step. Says whether there was one.
    pub fn forward(&mut self) -> Result<bool, Refusal> {
        if self.entries.len() == 0 {
            return Ok(false);
        }
        self.step += 1;
        self.news.clear();
        while self.take_entry()? && self.is_in_suspense() {}
        Ok(true)
    }

    fn take_entry(&mut self) -> Result<bool, Refusal> {
        let Some(entry) = self.entries.next() else {
            return Ok(false);
        };
        self.news.push((entry, self.progress.apply(entry)?));
        Ok(true)
    }

    fn is_in_suspense(&self) -> bool {
        let latest = self.news.last().map(|(_, events)| events.as_slice());
        matches!(latest, Some([Event::Committed(_)])) || self.progress.status() == Status::Chance
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What happened in this step, in words.
    pub fn sentences(&self) -> Vec<String> {
        let voice = self.progress.voice(None);
        let mut sentences = Vec::new();
        for (place, (entry, events)) in (1..).zip(&self.news) {
            match (entry, events.as_slice()) {
                (Entry::Hint(seat), _) => {
                    let name = &self.progress.players()[seat.index()].name;
                    sentences.push(format!("{name} took a hint."));
                }
                (Entry::Sit(seat, player), []) => {
                    sentences.push(format!("{} took over seat {seat}.", player.name));
                }
                (_, [Event::Committed(_)]) if place < self.news.len() => {}
                _ => sentences.extend(events.iter().map(|event| voice.say(event))),
            }
        }
        sentences
    }
}

#[cfg(test)]
mod tests {
    use super::super::playout::record;
    use super::*;

    fn steps(text: &str) -> Vec<String> {
        let record = record(text);
        let mut replay = Replay::new(&record).unwrap();
        let mut steps = vec![replay.sentences().join(" ")];
        while replay.forward().unwrap() {
            steps.push(replay.sentences().join(" "));
        }
        assert_eq!(replay.step() + 1, steps.len());
        steps
    }

    #[test]
    fn a_move_and_its_luck_are_one_step() {
        let steps = steps(
            "game odds\nseat 1 person Ada\n* dare Bow.\n1 odds 2\n1 pick 1\n* number 1\n1 next\n* dare Hum.",
        );
        assert_eq!(steps.len(), 4);
        assert_eq!(steps[0], "Dare: Bow.");
        assert!(steps[2].starts_with("Ada picked 1. The computer picked 1."));
        assert_eq!(steps[3], "Dare: Hum.");
    }

    #[test]
    fn two_throws_are_one_step_and_a_change_of_hands_is_told() {
        let steps = steps(
            "game rps\nseat 1 person Ada\nseat 2 person Ben\n2 throw rock\n1 throw paper\n2 person Cy\n1 throw rock",
        );
        assert!(steps[1].starts_with("Ada threw paper. Ben threw rock."));
        assert_eq!(steps[2..], ["Cy took over seat 2.", "Ada is ready."]);
    }
}
