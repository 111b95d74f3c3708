//! Evenings in which guests come, go, sleep and time out at random, and the server is killed.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use parlor::room::view::{DareStep, GuestQuestion, ShowScene, Topic};
use parlor::room::{MemberId, Order, Reply, RoundKind};
use parlor::token::GameId;
use rand::RngExt;

use crate::count::{self, NotedPrediction, RoundNotes};
use crate::night::{Night, STEP};

const MINUTES: u64 = 25;

struct Chaos {
    night: Night,
    /// Of the round being played.
    notes: RoundNotes,
    rounds_counted: usize,
    expected: BTreeMap<MemberId, u32>,
    kills: usize,
}

impl Chaos {
    fn present(&self) -> BTreeSet<MemberId> {
        self.night
            .room
            .party()
            .unwrap()
            .roster
            .members
            .iter()
            .map(|member| member.id)
            .collect()
    }

    /// Notes what the shared screen shows, and counts a round that has just ended.
    fn look(&mut self) {
        match self.night.show().scene {
            ShowScene::Teams(view) => {
                self.notes.teams = view
                    .teams
                    .map(|team| team.iter().map(|guest| guest.id).collect())
            }
            ShowScene::Knockout(view) => {
                self.notes.byes = view.byes.iter().flatten().map(|guest| guest.id).collect()
            }
            ShowScene::Dare(view) if matches!(view.step, DareStep::Done { .. }) => {
                self.notes.dares_done.insert(view.number, view.dared.id);
            }
            ShowScene::Standings(lines) => {
                let rounds = self.night.room.party().unwrap().podium().rounds;
                let Some((kind, games)) = rounds.get(self.rounds_counted) else {
                    return;
                };
                let notes = RoundNotes {
                    present: self.present(),
                    ..std::mem::take(&mut self.notes)
                };
                for (id, points) in count::points(*kind, games, &notes, &self.night.store) {
                    *self.expected.entry(id).or_default() += points;
                }
                self.rounds_counted += 1;
                for line in lines {
                    assert_eq!(
                        line.points, self.expected[&line.guest.id],
                        "{kind:?}: {line:?}"
                    );
                }
            }
            _ => {}
        }
    }

    fn answer(&mut self, by: MemberId, question: GuestQuestion, reply: Reply) {
        let GuestQuestion { key, topic, .. } = question;
        let is_a_saved_move = matches!(
            topic,
            Topic::Drop | Topic::Flip | Topic::Bet | Topic::Throw | Topic::NameOdds | Topic::Pick
        );
        let dies_between_saves = is_a_saved_move
            && self.notes.answered.contains(&by)
            && self.night.rng.random_bool(0.02);
        match topic {
            Topic::Ready | Topic::ComeBack => {}
            _ => drop(self.notes.answered.insert(by)),
        }
        match topic {
            Topic::Flip => self.notes.flips.push(by),
            Topic::PredictWinner
            | Topic::PredictColumn(_)
            | Topic::PredictThrow(_)
            | Topic::PredictFinisher(_)
            | Topic::PredictPair
            | Topic::PredictRoll
            | Topic::PredictMatch => {
                // A prediction's key begins with the ID of its game.
                let game = GameId::from(&key[..GameId::fresh().as_str().len()]);
                let entries = self.night.store.log_length(&game).unwrap();
                self.notes.predictions.push(NotedPrediction {
                    by,
                    topic,
                    reply,
                    game,
                    entries,
                });
            }
            _ => {}
        }
        let room_before = dies_between_saves.then(|| {
            self.night
                .store
                .recall::<serde_json::Value>("room")
                .unwrap()
        });
        self.night.room.answer(by, &key, reply).unwrap();
        if let Some(saved) = room_before {
            self.night.store.remember("room", &saved).unwrap();
            self.kill();
        }
        self.look();
    }

    fn kill(&mut self) {
        self.night.kill_and_restart();
        self.night.room.tick(Duration::ZERO).unwrap();
        self.kills += 1;
    }

    fn meddle(&mut self) {
        let night = &mut self.night;
        let index = night.rng.random_range(0..night.guests.len());
        let id = night.guests[index].id;
        match night.rng.random_range(0..1200) {
            0..3 => drop(night.arrive()),
            3..6 => night.order(Order::Leave(id)),
            6..12 => night.order(Order::BringBack(id)),
            12..36 => {
                night.guests[index].asleep_until =
                    night.now + Duration::from_secs(night.rng.random_range(10..120))
            }
            36..44 => self.kill(),
            44 => {
                night.order(Order::Pause);
                night.wait(Duration::from_secs(20));
                night.order(Order::Resume);
            }
            _ => return,
        }
        self.look();
    }
}

/// The kinds of round that were played and counted, and how often the server was killed.
fn chaotic_evening(guests: usize, seed: u64) -> (Vec<RoundKind>, usize) {
    let night = Night::gather(guests, seed);
    night.order(Order::Start { minutes: MINUTES });
    let mut chaos = Chaos {
        night,
        notes: RoundNotes::default(),
        rounds_counted: 0,
        expected: BTreeMap::new(),
        kills: 0,
    };
    while chaos.night.is_running() {
        assert!(
            chaos.night.now.as_secs() < 2 * 60 * MINUTES,
            "seed {seed} has stalled: {:?}",
            chaos.night.show()
        );
        chaos.meddle();
        chaos.night.wait(STEP);
        chaos.look();
        for index in 0..chaos.night.guests.len() {
            if let Some((question, reply)) = chaos.night.decision(index) {
                chaos.answer(chaos.night.guests[index].id, question, reply);
            }
        }
    }
    let podium = chaos.night.podium();
    assert_eq!(podium.rounds.len(), chaos.rounds_counted);
    for line in &podium.standings {
        assert_eq!(
            Some(line.points),
            chaos.expected.get(&line.guest.id).copied().or(Some(0))
        );
    }
    (
        podium.rounds.iter().map(|(kind, _)| *kind).collect(),
        chaos.kills,
    )
}

fn chaotic_evenings(seeds: u64, most_guests: u64) {
    let (mut played, mut kills) = (Vec::new(), 0);
    for seed in 1..=seeds {
        let (rounds, killed) = chaotic_evening((2 + 3 * seed % (most_guests - 1)) as usize, seed);
        played.extend(rounds);
        kills += killed;
    }
    assert!(RoundKind::ALL.iter().all(|kind| played.contains(kind)));
    println!("{seeds} evenings, {} rounds, {kills} kills", played.len());
}

#[test]
fn no_evening_stalls_and_the_points_agree_with_the_logs() {
    chaotic_evenings(4, 9);
}

#[test]
#[ignore = "slow"]
fn many_more_evenings() {
    chaotic_evenings(
        std::env::var("SEEDS").map_or(100, |seeds| seeds.parse().unwrap()),
        20,
    );
}
