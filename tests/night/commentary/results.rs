//! A second reading of the rounds' results. It adds up its own totals and places.

use std::collections::BTreeMap;

use parlor::night::{Fact, Honor, Podium, RoundScore};
use parlor::token::GuestId;

#[derive(Clone, Default)]
pub struct Scores {
    /// Each round's ID, and what it gave everyone.
    pub rounds: Vec<(String, BTreeMap<GuestId, RoundScore>)>,
}

impl Scores {
    pub fn add(&mut self, podium: &Podium) {
        let lines = podium.standings.iter();
        let scores = lines.map(|it| (it.guest.id, it.last_round.unwrap_or_default()));
        let (kind, _) = podium.rounds.last().unwrap();
        self.rounds.push((kind.clone(), scores.collect()));
    }

    fn after(&self, rounds: usize) -> Self {
        let rounds = self.rounds[..rounds].to_vec();
        Self { rounds }
    }

    fn guests(&self) -> Vec<GuestId> {
        let last = self.rounds.last().into_iter();
        last.flat_map(|(_, it)| it.keys().copied()).collect()
    }

    fn total(&self, id: GuestId) -> u64 {
        let own = self.rounds.iter().map(|(_, it)| it[&id]);
        own.map(|it| u64::from(it.for_place + it.for_predictions))
            .sum()
    }

    fn place(&self, id: GuestId) -> usize {
        let guests = self.guests().into_iter();
        1 + guests.filter(|it| self.total(*it) > self.total(id)).count()
    }

    fn at(&self, place: usize) -> Vec<GuestId> {
        let guests = self.guests().into_iter();
        guests.filter(|it| self.place(*it) == place).collect()
    }

    pub fn leader(&self) -> Option<GuestId> {
        Some(self.at(1)).filter(|it| it.len() == 1).map(|it| it[0])
    }

    /// By round from the last, who took this place in it.
    fn taking(&self, place: usize) -> Vec<Vec<GuestId>> {
        let takers = |scores: &BTreeMap<GuestId, RoundScore>| {
            let there = scores.iter().filter(|(_, it)| it.place == Some(place));
            there.map(|(id, _)| *id).collect()
        };
        self.rounds.iter().rev().map(|(_, it)| takers(it)).collect()
    }

    /// `None` for a fact that only the logs can show.
    pub fn shows(&self, fact: &Fact, is_finale: bool, is_over: bool) -> Option<bool> {
        let nobody = GuestId(0);
        let name = fact.guest.unwrap_or(nobody);
        let other = fact.other.unwrap_or(nobody);
        let figure = fact.figure as usize;
        let before = self.after(self.rounds.len().saturating_sub(1));
        let firsts = self.taking(1);
        let seconds = self.taking(2);
        let has_won = firsts.first() == Some(&vec![name]);
        let has_won_a = |kind: &str| has_won && self.rounds.last().unwrap().0 == kind;
        let leads = self.leader() == Some(name);
        let leads_by = |id| leads && self.total(name) - self.total(id) == fact.figure;
        let is_chased = || self.at(2) == [other] && leads_by(other) && (2..=20).contains(&figure);
        Some(match fact.topic.as_str() {
            "welcome" => self.rounds.is_empty(),
            "two_winners" => firsts[0] == [name, other],
            "round_shared" => figure > 2 && firsts[0].len() == figure,
            "round_won" => has_won,
            "puzzles_won" => has_won_a("find-the-win"),
            "writing_won" => has_won_a("write-a-dare"),
            "machine_round_won" => has_won_a("machine"),
            "streak" => {
                figure > 1 && firsts.iter().take_while(|it| **it == [name]).count() == figure
            }
            "upset" => has_won && 2 * before.place(name) > self.guests().len(),
            "rivalry" => {
                let pairs = firsts
                    .iter()
                    .zip(&seconds)
                    .map(|(a, b)| [&a[..], b].concat());
                let met =
                    Vec::from_iter(pairs.map(|it| it == [name, other] || it == [other, name]));
                met[0] && met.iter().filter(|it| **it).count() == figure
            }
            "seer" => (self.rounds.last())
                .is_some_and(|(_, it)| it[&name].for_predictions as usize == figure),
            "new_leader" => leads && before.leader() == Some(other),
            "climb" => figure > 1 && before.place(name) == self.place(name) + figure,
            "close" => is_chased(),
            "level" => self.at(1) == [name.min(other), name.max(other)],
            "runaway" => leads && figure >= 70 && leads_by(self.at(2)[0]),
            "finale" => is_finale && leads,
            "champion" => is_over && leads,
            "photo_finish" => is_over && is_chased(),
            "late_win" => is_over && leads && before.place(name) > 1,
            "shared_win" => is_over && self.at(1).len() > 1,
            _ => return None,
        })
    }

    /// The same, after any round.
    pub fn ever_showed(&self, fact: &Fact) -> Option<bool> {
        let last = self.rounds.len();
        let each = (1..=last).map(|rounds| self.after(rounds).shows(fact, false, rounds == last));
        Some(each.collect::<Option<Vec<_>>>()?.contains(&true))
    }

    pub fn gave(&self, id: GuestId, kind: &str, points: u32) -> bool {
        let mut rounds = self.rounds.iter();
        rounds.any(|(round, it)| round == kind && it[&id].total() == points)
    }

    pub fn has_earned(&self, id: GuestId, honor: &Honor) -> bool {
        let own = || self.rounds.iter().map(|(_, it)| it[&id]);
        let places = Vec::from_iter(own().filter_map(|it| it.place));
        let best = places.iter().min().copied();
        match honor {
            Honor::RoundWinner(kind) => {
                (self.rounds.iter()).any(|(round, it)| round == kind && it[&id].place == Some(1))
            }
            Honor::StrongFinish => own().next_back().unwrap().place == best,
            Honor::FastStart => own().next().unwrap().place == best,
            Honor::Forecaster(points) => own().map(|it| it.for_predictions).sum::<u32>() == *points,
            Honor::EverPresent(rounds) => [places.len(), self.rounds.len()] == [*rounds; 2],
            Honor::GoodCompany => true,
        }
    }
}
