//! A guest who answers in two to eight seconds, from what their own phone shows.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlor::games;
use parlor::games::connect4::rounds::{find_the_win, swiss, teams};
use parlor::games::memory::rounds::race::{self, look::LookView};
use parlor::games::rps::rounds::machine;
use parlor::night::{OpenRoom, PhoneStep, Question, Reply};
use parlor::record::Level;
use parlor::token::{GuestId, OwnerId};
use parlor_rules::memory::{self, Card, Face};
use parlor_rules::{Action, Cell, Kind, Seat, View, connect4};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::simulated_dares::{CHANCE_TO_BE_STUCK, dared_reply, is_blank, longer_delay};
use crate::simulated_throws::next_throw;

/// With no more time than this, they answer twice as fast.
const SHORT_TIMER: Duration = Duration::from_secs(5);
const CHANCE_TO_REMEMBER_A_CARD: f64 = 0.8;
const CHANCE_TO_REMEMBER_A_GLIMPSE: f64 = 0.3;

pub struct SimulatedGuest {
    pub id: GuestId,
    pub device: OwnerId,
    pub asleep_until: Duration,
    /// Far better than the others at the rounds of skill.
    pub is_expert: bool,
    /// They send their own words themselves, so those are no decision.
    pub dares_written: usize,
    /// The key of the question on their phone, and when they will answer it.
    thinking: Option<(String, Duration)>,
    cards_seen: BTreeMap<Cell, Card>,
    /// What they remember of a first look, until their first flip.
    cards_glimpsed: Option<BTreeMap<Cell, Card>>,
    idle_since: Option<Duration>,
    pub longest_idle: Duration,
}

impl SimulatedGuest {
    pub fn new(id: GuestId, device: OwnerId) -> Self {
        Self {
            id,
            device,
            asleep_until: Duration::ZERO,
            is_expert: false,
            dares_written: 0,
            thinking: None,
            cards_seen: BTreeMap::new(),
            cards_glimpsed: None,
            idle_since: None,
            longest_idle: Duration::ZERO,
        }
    }

    pub fn decide(
        &mut self,
        room: &OpenRoom,
        now: Duration,
        rng: &mut ChaCha8Rng,
    ) -> Option<(Question, Reply)> {
        let state = room.state().unwrap();
        if let Some(since) = self.idle_since {
            self.longest_idle = self.longest_idle.max(now - since);
        }
        let Some(question) = state.question(self.id).filter(|_| now >= self.asleep_until) else {
            self.idle_since.get_or_insert(now);
            self.thinking = None;
            return None;
        };
        if question.key.ends_with("look") {
            self.cards_glimpsed = None;
        } else if question.key.ends_with("looking")
            && self.cards_glimpsed.is_none()
            && let PhoneStep::Round(view) = state.phone_view(self.id).unwrap().step
        {
            self.cards_glimpsed = self.glimpse(&*view, rng);
        }
        // They could change the dare that they have sent, or send in more, and leave it as it is.
        if is_blank(&question) && !question.is_awaited {
            (self.thinking, self.idle_since) = (None, None);
            return None;
        }
        // A question that came with their own last answer has been there since then.
        let asked_at = self
            .idle_since
            .take()
            .filter(|_| self.thinking.is_some())
            .unwrap_or(now);
        if self
            .thinking
            .as_ref()
            .is_none_or(|(key, _)| *key != question.key)
        {
            let delay = Duration::from_millis(500 * rng.random_range(4..=16));
            let delay = longer_delay(&question, rng).unwrap_or(delay);
            let is_rushed = question.countdown.is_some_and(|it| it.total <= SHORT_TIMER);
            let delay = if is_rushed { delay / 2 } else { delay };
            self.thinking = Some((question.key.clone(), asked_at + delay));
        }
        if self.thinking.as_ref().is_some_and(|(_, due)| now < *due) {
            return None;
        }
        (self.thinking, self.idle_since) = (Some((String::new(), now)), Some(now));
        if is_blank(&question) && !rng.random_bool(CHANCE_TO_BE_STUCK) {
            drop(state);
            self.dares_written += 1;
            let words = format!("idea {} of guest {}", self.dares_written, self.id);
            room.write(self.id, &question.key, &words).unwrap();
            return None;
        }
        if let Some(reply) = dared_reply(&question, rng) {
            return Some((question, reply));
        }
        let reply = match question.choices[0] {
            Reply::Move(Action::Drop(_) | Action::Flip(_)) if question.is_turn() => {
                let PhoneStep::Round(view) = state.phone_view(self.id).unwrap().step else {
                    panic!("a move is asked for outside a round");
                };
                self.move_on_a_board(&*view, rng)
            }
            Reply::Move(Action::Throw(_)) if question.is_turn() => {
                let step = state.phone_view(self.id).unwrap().step;
                let throw = self.against_the_machine(step, rng);
                throw.unwrap_or_else(|| *question.choices.choose(rng).unwrap())
            }
            Reply::Yes if question.is_turn() && rng.random_bool(0.7) => Reply::Yes,
            _ => *question.choices.choose(rng).unwrap(),
        };
        Some((question, reply))
    }

    fn move_on_a_board(&mut self, view: &dyn Any, rng: &mut ChaCha8Rng) -> Reply {
        if let Some(board) = connect4_board(view) {
            let level = if self.is_expert {
                Level::Hard
            } else {
                Level::Easy
            };
            return column_of(level, board.clone(), rng);
        }
        let race: &race::phone::Phone = view.downcast_ref().unwrap();
        self.flip(&race.racer.as_ref().unwrap().cards, rng)
    }

    fn against_the_machine(&self, step: PhoneStep, rng: &mut ChaCha8Rng) -> Option<Reply> {
        let PhoneStep::Round(view) = step else {
            return None;
        };
        let phone: &machine::phone::Phone = (&*view as &dyn Any).downcast_ref()?;
        let throw = next_throw(&phone.challenger.throws, self.is_expert, rng);
        Some(Reply::Move(Action::Throw(throw)))
    }

    fn glimpse(&self, view: &dyn Any, rng: &mut ChaCha8Rng) -> Option<BTreeMap<Cell, Card>> {
        let phone: &race::phone::Phone = view.downcast_ref()?;
        let Some(LookView::Open { deal, .. }) = &phone.look else {
            return None;
        };
        let cells = phone
            .racer
            .as_ref()?
            .cards
            .cards
            .iter()
            .map(|slot| slot.cell);
        let stays = |_: &_| self.is_expert || rng.random_bool(CHANCE_TO_REMEMBER_A_GLIMPSE);
        Some(cells.zip(deal.iter().copied()).filter(stays).collect())
    }

    fn flip(&mut self, view: &memory::View, rng: &mut ChaCha8Rng) -> Reply {
        if view.cards.iter().all(|slot| slot.face == Face::Down) {
            self.cards_seen = self.cards_glimpsed.take().unwrap_or_default();
        }
        let mut face_down = Vec::new();
        let mut first = None;
        for slot in &view.cards {
            match slot.face {
                Face::Down => face_down.push(slot.cell),
                Face::Missed(card) => {
                    face_down.push(slot.cell);
                    if self.is_expert || rng.random_bool(CHANCE_TO_REMEMBER_A_CARD) {
                        self.cards_seen.insert(slot.cell, card);
                    }
                }
                Face::Up(card) => first = Some(card),
                Face::Matched(_) => {}
            }
        }
        let seen = |cell: &Cell| self.cards_seen.get(cell).copied();
        let copies = |card| {
            face_down
                .iter()
                .filter(|cell| seen(cell) == Some(card))
                .count()
        };
        let is_wanted = |cell: &&Cell| {
            seen(cell).is_some_and(|card| first.map_or(copies(card) == 2, |first| first == card))
        };
        let unseen: Vec<Cell> = face_down
            .iter()
            .copied()
            .filter(|cell| seen(cell).is_none())
            .collect();
        let cell = face_down
            .iter()
            .find(is_wanted)
            .or(unseen.choose(rng))
            .or(face_down.choose(rng));
        Reply::Move(Action::Flip(*cell.unwrap()))
    }
}

fn connect4_board(view: &dyn Any) -> Option<&connect4::View> {
    if let Some(swiss::phone::Phone { duel, .. }) = view.downcast_ref() {
        return Some(&duel.board);
    }
    if let Some(teams::phone::Phone { board, .. }) = view.downcast_ref() {
        return Some(board);
    }
    let puzzle: &find_the_win::phone::Phone = view.downcast_ref()?;
    Some(&puzzle.shown.board)
}

fn column_of(level: Level, board: connect4::View, rng: &mut ChaCha8Rng) -> Reply {
    let player = games::of(Kind::Connect4)
        .opponent(level, Seat::FIRST)
        .unwrap();
    Reply::Move(
        player
            .choose(View::Connect4(board), rng, &AtomicBool::new(false))
            .unwrap(),
    )
}
