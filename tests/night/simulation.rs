//! A room with simulated guests in it.

use std::any::Any;
use std::time::Duration;

use parlor::games;
use parlor::night::{
    Command, OpenRoom, PhoneView, Podium, Question, Reply, RoomResult, ScreenStep, ScreenView,
    Variant,
};
use parlor::platform::SearchPool;
use parlor::store::{Store, Stored};
use parlor::table::{Seeds, Tables};
use parlor::token::{GuestId, OwnerId, OwnerSecret};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::simulated_dares::{HOST_READS_EVERY, read_as_the_host};
use crate::simulated_guest::SimulatedGuest;

pub const STEP: Duration = Duration::from_millis(500);

/// The saved room as it is in the store, in version `V` of its shape.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct RoomJson<const V: u32>(pub serde_json::Value);

impl<const V: u32> Stored for RoomJson<V> {
    const NAME: &'static str = "room";
    const VERSION: u32 = V;
}

/// A round by its ID, or with a twist as in `dice/all-in`.
pub fn round(name: &str) -> Variant {
    games::catalog().variant(name).unwrap()
}

/// Those that a line-up can draw.
pub fn round_ids() -> Vec<&'static str> {
    let plain = games::catalog().variants().filter(|it| it.twist.is_none());
    plain.map(|round| round.kind.id).collect()
}

pub fn new_device() -> OwnerId {
    OwnerSecret::fresh().owner()
}

fn start_server(store: &Store, seeds: &Seeds) -> OpenRoom {
    let tables = Tables::new(
        store.clone(),
        SearchPool::default(),
        seeds.clone(),
        games::for_table,
        500,
    );
    OpenRoom::new(tables, games::catalog())
}

pub struct Night {
    pub room: OpenRoom,
    pub store: Store,
    seeds: Seeds,
    pub guests: Vec<SimulatedGuest>,
    pub rng: ChaCha8Rng,
    pub now: Duration,
}

impl Night {
    pub fn gather(guests: usize, seed: u64) -> Self {
        let store = Store::in_memory().unwrap();
        let seeds = Seeds::new(Some(seed));
        let mut night = Self {
            room: start_server(&store, &seeds),
            store,
            seeds,
            guests: Vec::new(),
            rng: ChaCha8Rng::seed_from_u64(!seed),
            now: Duration::ZERO,
        };
        night.room.open(7447, &[]).unwrap();
        for _ in 0..guests {
            night.arrive();
        }
        night
    }

    /// Guests who have read the rules of one round, and been dealt in.
    pub fn playing(kind: &str, guests: usize, seed: u64) -> Self {
        let night = Self::gather(guests, seed);
        night.command(Command::PlayOneRound(round(kind)));
        night.command(Command::Hurry);
        night
    }

    /// Guests are named for their numbers, from 1.
    pub fn arrive(&mut self) -> GuestId {
        let id = GuestId(self.guests.len() as u32 + 1);
        let device = new_device();
        self.room
            .let_in(format!("Guest {id}").parse().unwrap(), None, device)
            .unwrap();
        self.guests.push(SimulatedGuest::new(id, device));
        id
    }

    pub fn start_line_up(&self, minutes: u64) {
        self.command(Command::ChooseMinutes(minutes));
        self.command(Command::Start);
    }

    /// Ends the night, and gathers as many guests for the same host's next.
    pub fn open_another_room(&mut self) {
        self.room.close().unwrap();
        self.room.open(7447, &[]).unwrap();
        for _ in std::mem::take(&mut self.guests) {
            self.arrive();
        }
    }

    /// Forgets all that is not saved.
    pub fn kill_and_restart(&mut self) {
        self.room = start_server(&self.store, &self.seeds);
    }

    pub fn try_command(&self, command: Command) -> RoomResult<()> {
        self.room.run_command(command)
    }

    pub fn command(&self, command: Command) {
        self.try_command(command).unwrap();
    }

    pub fn screen(&self) -> ScreenView {
        self.room.state().unwrap().screen_view()
    }

    /// What a round has on the big screen, if it is of this type.
    pub fn round_screen<T: Any>(&self) -> Option<T> {
        let ScreenStep::Round(view) = self.screen().step else {
            return None;
        };
        (view as Box<dyn Any>).downcast().ok().map(|view| *view)
    }

    pub fn phone(&self, id: GuestId) -> PhoneView {
        self.room.state().unwrap().phone_view(id).unwrap()
    }

    pub fn question(&self, id: GuestId) -> Option<Question> {
        self.room.state().unwrap().question(id)
    }

    /// Answers the guest's open question with what a form would send.
    pub fn say(&self, id: GuestId, reply: &str) {
        self.room
            .answer(id, &self.question(id).unwrap().key, reply.parse().unwrap())
            .unwrap();
    }

    pub fn longest_idle(&self) -> Duration {
        let each = self.guests.iter().map(|guest| guest.longest_idle);
        each.max().unwrap()
    }

    pub fn is_running(&self) -> bool {
        self.room.room().unwrap().is_running()
    }

    pub fn podium(&self) -> Podium {
        match self.screen().step {
            ScreenStep::Podium(podium) => podium,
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
    pub fn decision(&mut self, index: usize) -> Option<(Question, Reply)> {
        self.guests[index].decide(&self.room, self.now, &mut self.rng)
    }

    /// Lets half a second pass, and every guest answer who is ready to.
    pub fn step(&mut self) {
        self.wait(STEP);
        if self
            .now
            .as_millis()
            .is_multiple_of(HOST_READS_EVERY.as_millis())
        {
            read_as_the_host(&self.room);
        }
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
                "the night has stalled"
            );
            self.step();
        }
    }

    pub fn play_to_the_podium(&mut self) -> Podium {
        self.play_until(|night| !night.is_running());
        self.podium()
    }
}

/// How many nights a slow test plays: `$SEEDS`, or else the `usual` number.
pub fn seed_count(usual: u64) -> u64 {
    std::env::var("SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}
