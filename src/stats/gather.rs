//! Adding games up, one at a time and oldest first.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use parlor_rules::Kind;

use super::{
    Figures, HeadToHead, Outcome, POINTS, PlayerStats, Results, SeatHolder, Statistics, Tally,
};
use crate::typed::name_key;
use crate::words::Text;

pub struct StatisticsBuilder {
    /// Returns empty figures for a game, if it has any of its own.
    figures: fn(Kind) -> Option<Box<dyn Figures>>,
    statistics: Statistics,
    players: Vec<RunningTotals>,
    /// Each player's index in `players`, by whether they are a computer and by their name's key.
    places: HashMap<(bool, String), usize>,
}

/// One player's figures so far.
#[derive(Default)]
struct RunningTotals {
    stats: PlayerStats,
    /// The player as of their last game, under the name that the statistics use.
    latest: SeatHolder,
    /// Losses, ties and wins, by the opponent's index and the game.
    meetings: BTreeMap<(usize, Kind), [u64; 3]>,
}

impl StatisticsBuilder {
    pub fn new(figures: fn(Kind) -> Option<Box<dyn Figures>>) -> Self {
        Self {
            figures,
            statistics: Statistics::default(),
            players: Vec::new(),
            places: HashMap::new(),
        }
    }

    /// `None` is a game that could not be read.
    pub fn add(&mut self, tally: Option<&Tally>) {
        let Some(tally) = tally else {
            self.statistics.damaged += 1;
            return;
        };
        self.statistics.games += 1;
        self.statistics.finished += u64::from(tally.is_over());

        // A game counts once for a player, by their best result, however many seats they held.
        let mut results: BTreeMap<usize, (Option<Outcome>, bool)> = BTreeMap::new();
        for (index, holder) in tally.sheet.holders.iter().enumerate() {
            if holder.moved || !holder.replaced {
                let place = self.place_of(holder, &tally.sheet.counted_name(holder));
                let best = results.entry(place).or_default();
                *best = (tally.outcome(holder), tally.sheet.had_help(holder)).max(*best);
                if let Some(figures) = self.players[place].stats.figures.get_mut(&tally.kind) {
                    figures.add(tally, index);
                }
            }
        }
        for (&place, &(own, assisted)) in &results {
            self.players[place].add(tally.kind, own, assisted);
            for (&opponent, &(theirs, _)) in results.iter().filter(|(other, _)| **other != place) {
                let between_them = match (own, theirs) {
                    // If both lost to a third player, the game says nothing about the two of them.
                    (None, _) | (_, None) | (Some(Outcome::Lost), Some(Outcome::Lost)) => continue,
                    _ if own == theirs => Outcome::Tied,
                    _ if own > theirs => Outcome::Won,
                    _ => Outcome::Lost,
                };
                let meetings = self.players[place].meetings.entry((opponent, tally.kind));
                meetings.or_default()[between_them as usize] += 1;
            }
        }
    }

    fn place_of(&mut self, holder: &SeatHolder, name: &str) -> usize {
        let key = (holder.computer, name_key(name));
        let place = *self.places.entry(key).or_insert(self.players.len());
        if place == self.players.len() {
            let figures = Kind::ALL
                .iter()
                .filter_map(|&kind| Some((kind, (self.figures)(kind)?)));
            let stats = PlayerStats {
                computer: holder.computer,
                figures: figures.collect(),
                ..PlayerStats::default()
            };
            self.players.push(RunningTotals {
                stats,
                ..RunningTotals::default()
            });
        }
        let latest = &mut self.players[place].latest;
        name.clone_into(&mut latest.name);
        latest.typed = holder.typed;
        latest.computer = holder.computer;
        place
    }

    pub fn finish(self) -> Statistics {
        let names: Vec<Text> = self.players.iter().map(|it| it.latest.title()).collect();
        let finish = |(player, name): (RunningTotals, &Text)| player.finish(name.clone(), &names);
        let mut players: Vec<PlayerStats> =
            self.players.into_iter().zip(&names).map(finish).collect();
        players.sort_by_cached_key(|player| {
            let played = player.total(|results| results.played);
            (
                player.computer,
                Reverse(played),
                player.name.to_string().to_lowercase(),
            )
        });
        Statistics {
            players,
            ..self.statistics
        }
    }
}

impl RunningTotals {
    fn add(&mut self, kind: Kind, outcome: Option<Outcome>, assisted: bool) {
        let results = &mut self.stats.results;
        let place = results.partition_point(|results| results.game < kind);
        if results.get(place).is_none_or(|known| known.game != kind) {
            results.insert(place, Results::new(kind));
        }
        results[place].add(outcome, assisted);
        if let Some(outcome) = outcome {
            self.note_form(outcome);
        }
    }

    fn note_form(&mut self, outcome: Outcome) {
        let form = &mut self.stats.form;
        let (games, lead) = form.back().copied().unwrap_or_default();
        let change = match outcome {
            Outcome::Won => 1,
            Outcome::Tied => 0,
            Outcome::Lost => -1,
        };
        if form.len() == POINTS {
            form.pop_front();
        }
        form.push_back((games + 1, lead + change));
    }

    fn finish(self, name: Text, names: &[Text]) -> PlayerStats {
        let meeting =
            |((opponent, game), [lost, tied, won]): ((usize, Kind), [u64; 3])| HeadToHead {
                opponent: names[opponent].clone(),
                game,
                won,
                tied,
                lost,
            };
        let mut head_to_head: Vec<HeadToHead> = self.meetings.into_iter().map(meeting).collect();
        head_to_head.sort_by_key(|met| Reverse(met.won + met.tied + met.lost));
        PlayerStats {
            name,
            head_to_head,
            ..self.stats
        }
    }
}
