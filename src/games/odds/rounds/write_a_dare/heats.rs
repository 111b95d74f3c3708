//! The first votes in a large room. Each phone gets its own pairs to judge, so that every dare is
//! judged about equally often, against different rivals, and never by someone who wrote for its
//! prompt.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::contest::{Contest, share};
use crate::token::GuestId;

/// Everyone is waited for until they have judged this many pairs.
pub const PAIRS_EACH: usize = 5;
/// Quick voters get extra pairs while they wait, up to this many in all.
const MOST_PAIRS_EACH: usize = 15;

/// A contest, and two of its entries.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Pair(pub usize, pub [usize; 2]);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Judge {
    /// `None` once they have no more to judge.
    open: Option<Pair>,
    /// The pairs they have judged, each with the side they chose.
    judged: Vec<(Pair, usize)>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Heats(BTreeMap<GuestId, Judge>);

impl Judge {
    fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.judged.iter().map(|(pair, _)| *pair).chain(self.open)
    }
}

impl Heats {
    /// Gives a first pair to each of these players who has not had one.
    pub fn deal_in(&mut self, players: &[GuestId], contests: &[Contest]) {
        for &id in players {
            if !self.0.contains_key(&id) {
                let open = self.next_pair(id, contests);
                self.0.entry(id).or_default().open = open;
            }
        }
    }

    /// The pair on their phone, and how many they have judged.
    pub fn open_pair(&self, id: GuestId) -> Option<(Pair, usize)> {
        let judge = self.0.get(&id)?;
        Some((judge.open?, judge.judged.len()))
    }

    pub fn is_awaited(&self, id: GuestId) -> bool {
        self.open_pair(id)
            .is_some_and(|(_, judged)| judged < PAIRS_EACH)
    }

    pub fn vote(&mut self, id: GuestId, side: usize, contests: &[Contest]) {
        let judge = self.0.entry(id).or_default();
        judge
            .judged
            .extend(judge.open.take().map(|pair| (pair, side)));
        if judge.judged.len() < MOST_PAIRS_EACH {
            let open = self.next_pair(id, contests);
            self.0.entry(id).or_default().open = open;
        }
    }

    pub fn stop_dealing_to(&mut self, id: GuestId) {
        self.0.entry(id).or_default().open = None;
    }

    pub fn votes(&self) -> usize {
        self.0.values().map(|judge| judge.judged.len()).sum()
    }

    /// The percentage of its pairs that each entry of a contest won.
    pub fn shares(&self, contest: usize, entries: usize) -> Vec<u32> {
        let mut tallies = vec![(0, 0); entries];
        let judged = self.0.values().flat_map(|judge| &judge.judged);
        for (Pair(_, pair), side) in judged.filter(|(pair, _)| pair.0 == contest) {
            tallies[pair[*side]].0 += 1;
            pair.iter().for_each(|&entry| tallies[entry].1 += 1);
        }
        tallies
            .into_iter()
            .map(|(won, votes)| share(won, votes))
            .collect()
    }

    fn next_pair(&self, id: GuestId, contests: &[Contest]) -> Option<Pair> {
        let own: Vec<Pair> = self.0.get(&id).into_iter().flat_map(Judge::pairs).collect();
        let dealt: Vec<Pair> = self.0.values().flat_map(Judge::pairs).collect();
        let mut candidates = Vec::new();
        for (index, contest) in contests.iter().enumerate() {
            if contest.entry_of(Some(id)).is_some() {
                continue;
            }
            let size = contest.entries.len();
            let [met, seen] = [&dealt, &own].map(|pairs| meetings(pairs, index, size));
            let totals = |table: &[Vec<usize>]| table.iter().map(|row| row.iter().sum()).collect();
            let [shown, shown_here]: [Vec<usize>; 2] = [totals(&met), totals(&seen)];
            for a in 0..size {
                for b in (0..a).filter(|&b| seen[a][b] == 0) {
                    let times_shown = (
                        shown[a] + shown[b] + met[a][b],
                        shown_here[a] + shown_here[b],
                    );
                    candidates.push((times_shown, index, [a, b]));
                }
            }
        }
        let (_, contest, mut pair) = candidates.into_iter().min()?;
        // People favor the upper button, so no entry always has it.
        pair.rotate_left(dealt.len() % 2);
        Some(Pair(contest, pair))
    }
}

/// How often each entry of a contest has met each other among these pairs.
fn meetings(pairs: &[Pair], contest: usize, size: usize) -> Vec<Vec<usize>> {
    let mut table = vec![vec![0; size]; size];
    for &Pair(_, [a, b]) in pairs.iter().filter(|pair| pair.0 == contest) {
        table[a][b] += 1;
        table[b][a] += 1;
    }
    table
}
