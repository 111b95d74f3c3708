//! Nights in which guests come, go, sleep and time out at random, and the server is killed.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use parlor::games::connect4::rounds::{find_the_win, teams};
use parlor::games::odds::rounds::dares::screen::{DareStep, DareView};
use parlor::games::odds::rounds::write_a_dare;
use parlor::games::rps::rounds::knockout;
use parlor::night::{Audience, Command, Podium, Question, QuestionKind, Reply, ScreenStep};
use parlor::token::GuestId;
use parlor_rules::Action;
use rand::RngExt;

use crate::count::{self, NotedPrediction, RoundNotes};
use crate::simulated_dares::read_as_the_host;
use crate::simulation::{Night, RoomJson, STEP, seed_count};

const MINUTES: u64 = 15;

struct Chaos {
    night: Night,
    /// Of the round being played.
    notes: RoundNotes,
    /// How many times its places count.
    factor: u32,
    rounds_counted: usize,
    expected: BTreeMap<GuestId, u32>,
    kills: usize,
}

impl Chaos {
    fn present(&self) -> BTreeSet<GuestId> {
        self.night
            .room
            .room()
            .unwrap()
            .guests
            .here
            .iter()
            .map(|member| member.id)
            .collect()
    }

    /// Notes what the shared screen shows, and counts a round that has just ended.
    fn look(&mut self) {
        let screen = self.night.screen();
        if let Some(round) = screen.round {
            self.factor = round.finale_factor.unwrap_or(1);
            self.notes.had_a_look = round.twist.is_some_and(|twist| twist.id == "look");
        }
        match screen.step {
            ScreenStep::Round(view) => self.note_round(&*view),
            ScreenStep::Standings(lines)
            | ScreenStep::Podium(Podium {
                standings: lines, ..
            }) => {
                let rounds = self
                    .night
                    .room
                    .room()
                    .unwrap()
                    .podium(parlor::games::catalog())
                    .rounds;
                let Some((kind, games)) = rounds.get(self.rounds_counted) else {
                    return;
                };
                let notes = RoundNotes {
                    present: self.present(),
                    ..std::mem::take(&mut self.notes)
                };
                for (id, points) in
                    count::points(kind, games, &notes, self.factor, &self.night.store)
                {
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

    fn note_round(&mut self, view: &dyn Any) {
        if let Some(teams::screen::Screen { teams, .. }) = view.downcast_ref() {
            self.notes.teams = teams
                .each_ref()
                .map(|team| team.iter().map(|guest| guest.id).collect());
        }
        if let Some(screen) = view.downcast_ref::<knockout::screen::Screen>() {
            self.notes.knockout = Some(screen.clone());
        }
        let may_end = match (view.downcast_ref(), view.downcast_ref()) {
            (Some(DareView { step, .. }), _) => {
                !matches!(step, DareStep::Naming { .. } | DareStep::Picking { .. })
            }
            (_, Some(write_a_dare::screen::Screen::Duel(duel))) => duel.number == duel.of,
            _ => false,
        };
        let ends_a_game = match (view.downcast_ref(), view.downcast_ref()) {
            (Some(teams::screen::Screen { is_over, .. }), _) => *is_over,
            (_, Some(find_the_win::screen::Screen { shown, .. })) => shown.answer.is_some(),
            _ => false,
        };
        if may_end || ends_a_game {
            let RoomJson::<2>(mut saved) = self.night.store.load().unwrap().unwrap();
            self.notes.saved_round = saved["play"][0].take();
        }
    }

    fn answer(&mut self, by: GuestId, question: Question, reply: Reply) {
        let round = self.night.screen().round.unwrap().kind.id;
        let is_vote = ["teams", "find-the-win"].contains(&round);
        let is_a_saved_move = question.is_turn()
            && !is_vote
            && matches!(reply, Reply::Move(action) if action != Action::Pass);
        let dies_between_saves = is_a_saved_move
            && self.notes.answered.contains(&by)
            && self.night.rng.random_bool(0.02);
        let Question { key, kind, .. } = question;
        if !matches!(kind, QuestionKind::Ready | QuestionKind::ComeBack) {
            self.notes.answered.insert(by);
        }
        match kind {
            QuestionKind::Turn if matches!(reply, Reply::Move(Action::Flip(_))) => {
                self.notes.flips.push(by)
            }
            QuestionKind::Prediction(subject) => {
                let length = |game| self.night.store.length_and_notes(game).unwrap().0;
                let entries = subject.game().map_or(0, length);
                self.notes.predictions.push(NotedPrediction {
                    by,
                    subject,
                    reply,
                    entries,
                });
            }
            _ => {}
        }
        let room_before =
            dies_between_saves.then(|| self.night.store.load::<RoomJson<2>>().unwrap().unwrap());
        self.night.room.answer(by, &key, reply).unwrap();
        if let Some(saved) = room_before {
            self.night.store.save(&saved).unwrap();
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
            3..6 => night.command(Command::Leave(id)),
            6..12 => night.command(Command::BringBack(id)),
            12..36 => {
                night.guests[index].asleep_until =
                    night.now + Duration::from_secs(night.rng.random_range(10..120))
            }
            36..44 => self.kill(),
            44 => {
                night.command(Command::Pause);
                night.wait(Duration::from_secs(20));
                night.command(Command::Resume);
            }
            45..100 => read_as_the_host(&night.room),
            100..110 => {
                let dare = night
                    .room
                    .room()
                    .unwrap()
                    .dares
                    .waiting
                    .get(index)
                    .map(|it| it.id);
                dare.into_iter()
                    .for_each(|id| night.command(Command::DiscardDare(id)));
            }
            _ => return,
        }
        self.look();
    }
}

/// Gives how many rounds were counted, and how often the server was killed.
fn play_in_chaos(night: Night, seed: u64) -> (usize, usize) {
    let mut chaos = Chaos {
        night,
        notes: RoundNotes::default(),
        factor: 1,
        rounds_counted: 0,
        expected: BTreeMap::new(),
        kills: 0,
    };
    while chaos.night.is_running() {
        assert!(
            chaos.night.now.as_secs() < 2 * 60 * MINUTES,
            "seed {seed} has stalled: {:?}",
            chaos.night.screen()
        );
        chaos.meddle();
        chaos.night.wait(STEP);
        chaos.look();
        for index in 0..chaos.night.guests.len() {
            let written = chaos.night.guests[index].dares_written;
            if let Some((question, reply)) = chaos.night.decision(index) {
                chaos.answer(chaos.night.guests[index].id, question, reply);
            } else if chaos.night.guests[index].dares_written > written {
                chaos.notes.answered.insert(chaos.night.guests[index].id);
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
    (podium.rounds.len(), chaos.kills)
}

fn chaotic_nights(seeds: u64, most_guests: u64) {
    let mut rounds = 0;
    let mut kills = 0;
    for seed in 1..=seeds {
        let night = Night::gather((2 + 3 * seed % (most_guests - 1)) as usize, seed);
        night.command(Command::ChooseAudience(Audience::ALL[seed as usize % 3]));
        night.start_line_up(MINUTES);
        let (counted, killed) = play_in_chaos(night, seed);
        rounds += counted;
        kills += killed;
    }
    println!("{seeds} nights, {rounds} rounds, {kills} kills");
}

#[test]
fn no_night_stalls_and_the_points_agree_with_the_logs() {
    chaotic_nights(2, 9);
}

#[test]
fn nor_does_any_round_with_any_twist() {
    for (seed, round) in (1..).zip(parlor::games::catalog().variants()) {
        println!("{round}");
        let night = Night::gather(4 + seed as usize % 3, seed);
        night.command(Command::PlayOneRound(round));
        assert_eq!(play_in_chaos(night, seed).0, 1);
    }
}

#[test]
#[ignore = "slow"]
fn many_more_nights() {
    chaotic_nights(seed_count(100), 20);
}
