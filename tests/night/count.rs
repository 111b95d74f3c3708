//! A second count of a round's points, from its saved logs and from what the guests were seen to
//! do. It shares no code with the room.

use std::collections::{BTreeMap, BTreeSet};

use parlor::games::rps::rounds::knockout;
use parlor::night::{Reply, Subject};
use parlor::store::Store;
use parlor::token::{GameId, GuestId};
use parlor_rules::{Action, Event, Seat, Status};

use crate::{count_connect4, count_dares};

/// A prediction, and how long the log of its game was when it was made.
pub struct NotedPrediction {
    pub by: GuestId,
    pub subject: Subject,
    pub reply: Reply,
    pub entries: usize,
}

/// What a round's logs do not hold.
#[derive(Default)]
pub struct RoundNotes {
    pub answered: BTreeSet<GuestId>,
    pub predictions: Vec<NotedPrediction>,
    /// Who made each flip of the race, in order.
    pub flips: Vec<GuestId>,
    pub teams: [Vec<GuestId>; 2],
    pub knockout: Option<knockout::screen::Screen>,
    /// Whether a race began with a look at the cards.
    pub had_a_look: bool,
    /// A round that keeps more than its logs hold, as it was last saved.
    pub saved_round: serde_json::Value,
    /// Who was in the room at its end.
    pub present: BTreeSet<GuestId>,
}

struct GameLog {
    /// By seat; `None` for a computer or a team.
    players: Vec<Option<GuestId>>,
    /// Each with the number of entries before the one that caused it.
    events: Vec<(usize, Event)>,
    status: Status,
}

impl GameLog {
    fn read(store: &Store, id: &GameId) -> Self {
        let record = store.game(id).unwrap().record;
        let mut progress = parlor::record::Progress::new(&record.setup);
        let mut events = Vec::new();
        for (index, entry) in record.entries.iter().enumerate() {
            events.extend(
                progress
                    .apply(entry)
                    .unwrap()
                    .into_iter()
                    .map(|event| (index, event)),
            );
        }
        let number = |name: &str| {
            name.strip_prefix("Guest ")
                .map(|number| GuestId(number.parse().unwrap()))
        };
        Self {
            players: progress
                .players()
                .iter()
                .map(|player| number(player.name.as_str()))
                .collect(),
            events,
            status: progress.status(),
        }
    }

    fn winner(&self) -> Option<Seat> {
        match &self.status {
            Status::Over { winners } => winners.first().copied(),
            _ => None,
        }
    }

    fn count(&self, is_it: impl Fn(&Event) -> bool) -> i64 {
        self.events.iter().filter(|(_, event)| is_it(event)).count() as i64
    }
}

/// When a racer made their last flip, if it finished their deal.
fn finish_of(id: GuestId, logs: &BTreeMap<GameId, GameLog>, notes: &RoundNotes) -> Option<usize> {
    logs.values()
        .find(|log| log.players == [Some(id)] && log.status.is_over())?;
    notes.flips.iter().rposition(|flipper| *flipper == id)
}

/// How well each did. Greater is better.
fn results(
    kind: &str,
    logs: &BTreeMap<GameId, GameLog>,
    notes: &RoundNotes,
) -> BTreeMap<GuestId, (i64, i64, i64)> {
    let mut results = BTreeMap::<GuestId, (i64, i64, i64)>::new();
    for log in logs.values() {
        for (seat, player) in Seat::all().zip(&log.players) {
            let has_won = i64::from(log.winner() == Some(seat));
            if kind == "teams" {
                results.extend(
                    notes.teams[seat.index()]
                        .iter()
                        .map(|&id| (id, (has_won, 0, 0))),
                );
            }
            let Some(id) = *player else { continue };
            let result = results.entry(id).or_default();
            result.0 += match kind {
                "swiss" => 2 * has_won + log.count(|event| *event == Event::BoardFull),
                "teams" => has_won,
                "machine" => {
                    let wins = |side: usize| {
                        log.count(|event| matches!(event, Event::Thrown { throws, .. } if throws[side].beats(throws[1 - side])))
                    };
                    result.1 = -wins(1);
                    wins(0)
                }
                "race" => log.count(|event| matches!(event, Event::Matched(_))),
                "dice" => log
                    .events
                    .iter()
                    .rev()
                    .find_map(|(_, event)| match *event {
                        Event::Settled {
                            seat: whose, pool, ..
                        } if whose == seat => Some(pool as i64),
                        _ => None,
                    })
                    .unwrap_or(0),
                other => panic!("the round {other} has no second count"),
            };
            if let Some(finish) = finish_of(id, logs, notes).filter(|_| kind == "race") {
                (result.1, result.2) = (
                    -log.count(|event| matches!(event, Event::Missed(_))),
                    if notes.had_a_look {
                        0
                    } else {
                        -(finish as i64)
                    },
                );
            }
        }
    }
    if kind == "find-the-win" {
        let scores = count_connect4::find_the_win(&notes.saved_round).into_iter();
        results.extend(scores.map(|(id, score)| (id, (score, 0, 0))));
    }
    for (id, stars) in count_connect4::stars(&notes.saved_round).unwrap_or_default() {
        results.entry(id).or_default().1 = stars;
    }
    results
}

/// `None` for any other round.
fn dare_results(
    kind: &str,
    logs: &BTreeMap<GameId, GameLog>,
    notes: &RoundNotes,
) -> Option<count_dares::Scores> {
    let first_pick = |game: &str| {
        let pick = |(_, event): &(usize, Event)| match event {
            Event::Revealed(reveal) => Some(reveal.picks[0]),
            _ => None,
        };
        logs[&GameId::from(game)]
            .events
            .iter()
            .find_map(pick)
            .unwrap()
    };
    match kind {
        "dares" => Some(count_dares::dares(&notes.saved_round, first_pick)),
        "write-a-dare" => Some(count_dares::write_a_dare(&notes.saved_round)),
        _ => None,
    }
}

fn is_right(
    prediction: &NotedPrediction,
    logs: &BTreeMap<GameId, GameLog>,
    notes: &RoundNotes,
) -> bool {
    let next = |game: &GameId, verdict: &dyn Fn(&Event) -> Option<Option<Reply>>| {
        let later = logs[game]
            .events
            .iter()
            .filter(|(entry, _)| *entry >= prediction.entries);
        later.map(|(_, event)| event).find_map(verdict).flatten()
    };
    let truth = match &prediction.subject {
        Subject::Winner(game) => logs[game].winner().map(Reply::Side),
        Subject::FirstToFinish(racers) => {
            let finishes = racers
                .iter()
                .filter_map(|&(id, _)| Some((finish_of(id, logs, notes)?, id)));
            finishes.min().map(|(_, id)| Reply::Guest(id))
        }
        Subject::NextMove(game, side) => next(game, &|event| match event {
            Event::Dropped { seat, cell } if seat.index() == *side => {
                Some(Some(Reply::Move(Action::Drop(cell.column))))
            }
            Event::Thrown { throws, .. } => Some(Some(Reply::Move(Action::Throw(throws[*side])))),
            _ => None,
        }),
        Subject::NextResult(game) => next(game, &|event| match event {
            Event::Matched(_) => Some(Some(Reply::Yes)),
            Event::Missed(_) => Some(Some(Reply::No)),
            Event::Rolled([first, second]) => Some(Some(Reply::Choice(match first + second {
                ..7 => 0,
                7 => 1,
                _ => 2,
            }))),
            _ => None,
        }),
    };
    truth == Some(prediction.reply)
}

/// What the round gave each guest, by the rules in docs/reference/game-night.md.
pub fn points(
    kind: &str,
    games: &[GameId],
    notes: &RoundNotes,
    factor: u32,
    store: &Store,
) -> BTreeMap<GuestId, u32> {
    let logs: BTreeMap<_, _> = games
        .iter()
        .map(|id| (id.clone(), GameLog::read(store, id)))
        .collect();
    let mut dares = dare_results(kind, &logs, notes);
    let computer = dares
        .as_mut()
        .and_then(|it| it.remove(&None))
        .map(|score| (score, 0, 0))
        .or_else(|| {
            count_connect4::stars(&notes.saved_round)?;
            let winner = logs.values().next()?.winner()?;
            Some((i64::from(winner == Seat::SECOND), 0, 0))
        });
    let mut results = match dares {
        Some(scores) => scores
            .into_iter()
            .map(|(id, score)| (id.unwrap(), (score, 0, 0)))
            .collect(),
        None if kind == "knockout" => {
            let pair = |id| logs[id].players.iter().flatten().copied().collect();
            let pairs: Vec<_> = games.iter().map(pair).collect();
            let scores = crate::count_knockout::scores(&pairs, notes.knockout.as_ref().unwrap());
            scores
                .into_iter()
                .map(|(id, score)| (id, (score, 0, 0)))
                .collect()
        }
        None => results(kind, &logs, notes),
    };
    results.retain(|id, _| notes.present.contains(id));
    let worst = results.values().copied().min().unwrap_or_default();
    results
        .iter_mut()
        .filter(|(id, _)| !notes.answered.contains(id))
        .for_each(|(_, result)| *result = worst);
    let ladder: BTreeSet<_> = results.values().chain(&computer).collect();

    let count = |&id: &GuestId| {
        let for_place = results.get(&id).map_or(0, |own| match ladder.len() {
            1 => 60,
            rungs => 20 + 80 * ladder.iter().filter(|other| **other < own).count() / (rungs - 1),
        });
        let right = notes
            .predictions
            .iter()
            .filter(|it| it.by == id && is_right(it, &logs, notes))
            .count();
        (id, for_place as u32 * factor + 24.min(2 * right) as u32)
    };
    notes.present.iter().map(count).collect()
}
