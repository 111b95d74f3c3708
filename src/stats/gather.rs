//! Adding games up, one at a time and oldest first.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use parlor_rules::Kind;
use parlor_rules::rps::Throw;

use super::results::Outcome;
use super::{HeadToHead, MemoryBest, PlayerStats, PoolPoint, Results, Stats, Throws};
use crate::coach::habits;
use crate::record::{self, Part, Tally};

/// How many points are kept of a figure over time.
const POINTS: usize = 200;

#[derive(Default)]
pub(super) struct Gatherer {
    stats: Stats,
    players: Vec<Running>,
    /// Where each is in `players`, by whether they are a computer and their name in lower case.
    places: HashMap<(bool, String), usize>,
}

/// One player's figures so far.
#[derive(Default)]
struct Running {
    stats: PlayerStats,
    /// By the opponent's place and the game: how many were lost, tied and won.
    meetings: BTreeMap<(usize, Kind), [u64; 3]>,
    /// By pairs and deal: the guesses of each game.
    memory: BTreeMap<(Reverse<usize>, String), Vec<u64>>,
    throws: Option<Box<record::Throws>>,
}

impl Gatherer {
    pub fn add(&mut self, game: Option<(Kind, Tally)>) {
        let Some((kind, tally)) = game else {
            self.stats.damaged += 1;
            return;
        };
        self.stats.games += 1;
        self.stats.finished += u64::from(tally.winners.is_some());
        let mut finishers = Vec::new();
        let took_part = |part: &&Part| part.moved || !part.replaced;
        for part in tally.parts.iter().filter(took_part) {
            let place = self.place_of(part);
            let outcome = Outcome::of(kind, &tally, part.seat).filter(|_| !part.replaced);
            self.players[place].add(kind, &tally, part, outcome);
            finishers.extend(outcome.map(|outcome| (place, outcome)));
        }
        for &(place, own) in &finishers {
            for &(opponent, theirs) in finishers.iter().filter(|(other, _)| *other != place) {
                let between_them = match (own, theirs) {
                    // Two who lost to someone else have settled nothing between them.
                    (Outcome::Lost, Outcome::Lost) => continue,
                    _ if own == theirs => Outcome::Tied,
                    _ if own > theirs => Outcome::Won,
                    _ => Outcome::Lost,
                };
                let meetings = self.players[place].meetings.entry((opponent, kind));
                meetings.or_default()[between_them as usize] += 1;
            }
        }
    }

    fn place_of(&mut self, part: &Part) -> usize {
        let key = (part.computer, part.name.to_lowercase());
        let place = *self.places.entry(key).or_insert(self.players.len());
        if place == self.players.len() {
            self.players.push(Running::default());
        }
        // The latest spelling is the one shown.
        self.players[place].stats.name = part.title();
        self.players[place].stats.computer = part.computer;
        place
    }

    pub fn finish(self) -> Stats {
        let name = |player: &Running| player.stats.name.clone();
        let names: Vec<String> = self.players.iter().map(name).collect();
        let finish = |player: Running| player.finish(&names);
        let mut players: Vec<PlayerStats> = self.players.into_iter().map(finish).collect();
        players.sort_by_cached_key(|player| {
            let played = player.total(|results| results.played);
            (player.computer, Reverse(played), player.name.to_lowercase())
        });
        Stats {
            players,
            ..self.stats
        }
    }
}

impl Running {
    fn add(&mut self, kind: Kind, tally: &Tally, part: &Part, outcome: Option<Outcome>) {
        let assisted = match part.replaced {
            true => part.helped,
            false => tally.had_help(part),
        };
        let results = &mut self.stats.results;
        let place = results.partition_point(|results| results.game < kind);
        if results.get(place).is_none_or(|known| known.game != kind) {
            results.insert(place, Results::new(kind));
        }
        results[place].add(outcome, assisted);
        if let Some(outcome) = outcome {
            self.note_form(outcome);
        }

        if let (Some((pairs, deal)), [_alone]) = (&tally.cards, tally.scores.as_slice())
            && outcome.is_some()
            && !assisted
        {
            let table = (Reverse(*pairs), deal.clone());
            self.memory.entry(table).or_default().push(tally.rounds);
        }
        if let Some(game) = &part.pool {
            let pool = self.stats.pool.get_or_insert_default();
            let point = |(bets, dollars)| PoolPoint {
                bet: pool.bets + bets,
                dollars,
            };
            pool.over_time.extend(game.points().map(point));
            let excess = pool.over_time.len().saturating_sub(POINTS);
            pool.over_time.drain(..excess);
            pool.bets += game.bets;
            pool.profit = pool.profit.saturating_add(game.profit);
            pool.highest = pool.highest.max(game.highest);
        }
        if let Some(throws) = &part.throws {
            self.throws.get_or_insert_default().add(throws);
        }
        if kind == Kind::Odds {
            let dares = self.stats.dares.get_or_insert_default();
            dares.taken += part.dares_taken;
            dares.passed += part.dares_passed;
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

    fn finish(self, names: &[String]) -> PlayerStats {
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
        let best = |((Reverse(pairs), deal), guesses): (_, Vec<u64>)| MemoryBest {
            pairs,
            deal,
            games: guesses.len() as u64,
            best_guesses: guesses.iter().copied().min().unwrap_or(0),
            mean_guesses: guesses.iter().sum::<u64>() as f64 / guesses.len() as f64,
            latest: guesses[guesses.len().saturating_sub(POINTS)..].into(),
        };
        let is_person = !self.stats.computer;
        PlayerStats {
            head_to_head,
            memory: self.memory.into_iter().map(best).collect(),
            throws: self.throws.map(|counts| throws(&counts, is_person)),
            ..self.stats
        }
    }
}

fn throws(counts: &record::Throws, is_person: bool) -> Throws {
    let [rock, paper, scissors] = Throw::ALL.map(|throw| counts.count(throw));
    Throws {
        rock,
        paper,
        scissors,
        won: counts.won,
        tied: (rock + paper + scissors).saturating_sub(counts.won + counts.lost),
        lost: counts.lost,
        habits: match is_person {
            true => habits::of_counts(counts.by_round_before()),
            false => Vec::new(),
        },
    }
}
