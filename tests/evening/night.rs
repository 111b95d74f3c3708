//! A room with simulated guests in it.

use std::time::Duration;

use parlor::games;
use parlor::platform::SearchPool;
use parlor::room::view::{GuestQuestion, PhoneView, PodiumView, ShowScene, ShowView};
use parlor::room::{MemberId, OpenRoom, Order, Reply, RoomResult, RoundKind, Seating};
use parlor::store::Store;
use parlor::table::{Seeds, Tables};
use parlor::token::GuestToken;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::guest::SimulatedGuest;

pub const STEP: Duration = Duration::from_millis(500);

pub struct Night {
    pub room: OpenRoom,
    pub store: Store,
    seeds: Seeds,
    tables: Tables,
    pub guests: Vec<SimulatedGuest>,
    pub rng: ChaCha8Rng,
    pub now: Duration,
}

impl Night {
    pub fn gather(guests: usize, seed: u64) -> Self {
        let (store, seeds) = (Store::in_memory().unwrap(), Seeds::new(Some(seed)));
        let mut night = Self {
            room: OpenRoom::load(&store, &seeds, None),
            tables: Tables::new(
                store.clone(),
                SearchPool::default(),
                seeds.clone(),
                games::for_table,
                9,
            ),
            store,
            seeds,
            guests: Vec::new(),
            rng: ChaCha8Rng::seed_from_u64(!seed),
            now: Duration::ZERO,
        };
        night.room.gather(7447, &[]).unwrap();
        for _ in 0..guests {
            night.arrive();
        }
        night
    }

    /// A party that has read the rules of one round, and been dealt in.
    pub fn playing(kind: RoundKind, guests: usize, seed: u64) -> Self {
        let night = Self::gather(guests, seed);
        night.order(Order::PlayOneRound(kind));
        night.order(Order::Hurry);
        night
    }

    /// Guests are named for their numbers, from 1.
    pub fn arrive(&mut self) -> MemberId {
        let (id, token) = (MemberId(self.guests.len() as u32 + 1), GuestToken::fresh());
        self.room
            .let_in(format!("Guest {id}").parse().unwrap(), None, token.clone())
            .unwrap();
        self.guests.push(SimulatedGuest::new(id, token));
        id
    }

    /// Forgets all that is not saved.
    pub fn kill_and_restart(&mut self) {
        self.room = OpenRoom::load(&self.store, &self.seeds, None);
    }

    pub fn seating(&self) -> Seating<'_> {
        Seating {
            tables: &self.tables,
            store: &self.store,
        }
    }

    pub fn try_order(&self, order: Order) -> RoomResult<()> {
        self.room.obey(order, self.seating())
    }

    pub fn order(&self, order: Order) {
        self.try_order(order).unwrap();
    }

    pub fn show(&self) -> ShowView {
        self.room.state().unwrap().show_view()
    }

    pub fn phone(&self, id: MemberId) -> PhoneView {
        self.room.state().unwrap().phone_view(id).unwrap()
    }

    pub fn question(&self, id: MemberId) -> Option<GuestQuestion> {
        self.room.state().unwrap().question(id)
    }

    /// Answers the guest's open question with what a form would send.
    pub fn say(&self, id: MemberId, reply: &str) {
        self.room
            .answer(id, &self.question(id).unwrap().key, reply.parse().unwrap())
            .unwrap();
    }

    pub fn is_running(&self) -> bool {
        self.room.party().unwrap().evening.is_running()
    }

    pub fn podium(&self) -> PodiumView {
        match self.show().scene {
            ShowScene::Podium(podium) => podium,
            other => panic!("not at the podium: {other:?}"),
        }
    }

    /// Lets time pass with nobody answering.
    pub fn wait(&mut self, time: Duration) {
        for _ in 0..time.as_millis() / STEP.as_millis() {
            self.now += STEP;
            self.room.tick(STEP).unwrap();
        }
    }

    /// What the guest at `index` answers at this moment, if anything.
    pub fn decision(&mut self, index: usize) -> Option<(GuestQuestion, Reply)> {
        self.guests[index].decide(&self.room, self.now, &mut self.rng)
    }

    /// Lets half a second pass, and every guest answer who is ready to.
    pub fn step(&mut self) {
        self.wait(STEP);
        for index in 0..self.guests.len() {
            if let Some((question, reply)) = self.decision(index) {
                self.room
                    .answer(self.guests[index].id, &question.key, reply)
                    .unwrap();
            }
        }
    }

    pub fn play_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        while !is_there(self) {
            assert!(
                self.now < Duration::from_secs(3 * 3600),
                "the evening has stalled"
            );
            self.step();
        }
    }

    pub fn play_to_the_podium(&mut self) -> PodiumView {
        self.play_until(|night| !night.is_running());
        self.podium()
    }
}
