//! Choosing what to say and when, and remembering what has been said.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::fact::Fact;
use super::lines::{self, Remark};
use crate::night::audience::Audience;
use crate::night::guests::GuestList;
use crate::night::timer::PlayTime;
use crate::token::{GameId, GuestId};

/// How long a remark stays on the screen. The next never starts sooner.
const REMARK_TIME: Duration = Duration::from_secs(7);
/// How long the commentator must have been quiet before mentioning the least important fact. Each
/// point of a fact's weight shortens the wait.
const LONGEST_QUIET: Duration = Duration::from_secs(24);
const QUIET_PER_WEIGHT: Duration = Duration::from_secs(3);
/// Each use of a topic adds this to the wait, so that its lines last the whole game night.
const QUIET_PER_USE: Duration = Duration::from_secs(3);
/// A fact older than this is no longer interesting, and is dropped.
const FRESH_FOR: Duration = Duration::from_secs(4);
/// A topic is not repeated within this time, unless it is about the results.
const TOPIC_COOLDOWN: Duration = Duration::from_secs(25);
/// After this much silence, the commentator makes small talk.
const QUIET_FOR_SMALL_TALK: Duration = Duration::from_secs(40);

/// The current part of the game night, with its round number.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Cue {
    #[default]
    Silence,
    Rules(usize),
    Playing(usize),
    Standings(usize),
    Podium,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Commentator {
    pub(super) cue: Cue,
    /// The lines said tonight, in order, each with its fact's topic and guest.
    said: Vec<(String, String, Option<GuestId>)>,
    /// The lines said in this room's previous game night. They are used only when the others run
    /// out.
    said_before: BTreeSet<String>,
    saying: Option<(String, Fact)>,
    spoke_at: Option<PlayTime>,
    /// The winner and loser of each two-player game, kept until the loser gets revenge.
    pub(super) defeats: BTreeSet<(GuestId, GuestId)>,
    /// Each guest's best moment.
    pub(super) moments: BTreeMap<GuestId, Fact>,
    #[serde(skip)]
    pub(super) notes: Notes,
}

/// State that is not worth saving. After a restart, the commentator continues from the next event.
#[derive(Clone, Default)]
pub(super) struct Notes {
    /// How many events of each game have been read. `None` until the logs are first read.
    pub read: Option<BTreeMap<GameId, usize>>,
    /// The number of moves at the tables, and the number of guests, at the last check.
    pub moves: u64,
    pub guests: usize,
    pub waiting: Vec<Waiting>,
    /// When the big screen was last checked, and the facts it showed then.
    pub screen_read_at: Option<PlayTime>,
    pub on_screen: Vec<Fact>,
    /// Small talk that would suit the current screen.
    pub small_talk: Vec<Fact>,
    /// When each topic last came up.
    last_mentioned: BTreeMap<String, PlayTime>,
}

#[derive(Clone)]
pub(super) struct Waiting {
    pub fact: Fact,
    pub due: PlayTime,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// A round has been announced or scored. This always gets a remark, without the usual silence
    /// first.
    Cue,
    Log,
    /// A fact from the big screen. It does not expire while it is shown.
    Screen,
}

impl PartialEq for Notes {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl Commentator {
    pub fn remark(&self, guests: &GuestList) -> Option<Remark> {
        let (line, fact) = self.saying.as_ref()?;
        Remark::new(line, fact, guests)
    }

    pub(super) fn begin_night(&mut self) {
        *self = Self {
            said_before: self.said.drain(..).map(|(line, ..)| line).collect(),
            ..Self::default()
        };
    }

    pub(super) fn clear_remarks(&mut self) {
        self.saying = None;
        self.spoke_at = None;
        self.notes.waiting.clear();
        self.notes.last_mentioned.clear();
    }

    /// Keeps a fact for its guest's card, if it is their best moment so far.
    pub(super) fn remember(&mut self, fact: &Fact) {
        let is_best = |guest: &GuestId| {
            let best = self.moments.get(guest);
            best.is_none_or(|best| best.weight < fact.weight)
                && lines::moment(&fact.topic).is_some()
        };
        if let Some(guest) = fact.guest.filter(is_best) {
            self.moments.insert(guest, fact.clone());
        }
    }

    /// Ends the current remark when its time is up, then says the most interesting fact that is
    /// due.
    pub(super) fn speak(
        &mut self,
        time: PlayTime,
        audience: Audience,
        guests: &GuestList,
        seed: u64,
    ) {
        let quiet = self.spoke_at.map_or(Duration::MAX, |then| time - then);
        let is_fresh = |it: &Waiting| it.source == Source::Screen || time - it.due <= FRESH_FOR;
        self.notes.waiting.retain(is_fresh);
        if quiet < REMARK_TIME {
            return;
        }
        self.saying = None;
        let is_due = |it: &Waiting| {
            it.due <= time && (it.source == Source::Cue || self.may_mention(&it.fact, quiet, time))
        };
        let (due, later): (Vec<_>, _) = self.notes.waiting.iter().cloned().partition(is_due);
        self.notes.waiting = later;
        let mut due = Vec::from_iter(due.into_iter().map(|it| it.fact));
        due.retain(|fact| lines::names(fact, guests).is_some());
        due.sort_by_cached_key(|fact| Reverse(self.interest(fact)));
        if self.notes.waiting.iter().all(|it| it.due <= time) {
            let is_due = |it: &&Fact| quiet >= QUIET_FOR_SMALL_TALK + self.repeat_penalty(it);
            due.extend(self.notes.small_talk.iter().filter(is_due).cloned());
        }
        for fact in due {
            let unsaid = self.unsaid(&fact.topic, audience);
            let mut rng = ChaCha8Rng::seed_from_u64(seed ^ self.said.len() as u64);
            if let Some(line) = unsaid.choose(&mut rng) {
                self.said
                    .push((line.clone(), fact.topic.clone(), fact.guest));
                self.notes.last_mentioned.insert(fact.topic.clone(), time);
                self.saying = Some((line.clone(), fact));
                self.spoke_at = Some(time);
                return;
            }
        }
    }

    fn may_mention(&self, fact: &Fact, quiet: Duration, time: PlayTime) -> bool {
        let needed = LONGEST_QUIET + self.repeat_penalty(fact);
        let last_mentioned = self.notes.last_mentioned.get(&fact.topic);
        quiet + QUIET_PER_WEIGHT * fact.weight.into() >= needed
            && last_mentioned.is_none_or(|then| time - *then >= TOPIC_COOLDOWN)
    }

    fn repeat_penalty(&self, fact: &Fact) -> Duration {
        let uses = self.said.iter().filter(|(_, it, _)| *it == fact.topic);
        QUIET_PER_USE * uses.count() as u32
    }

    /// A fact scores lower if its topic or its guest has already been mentioned.
    fn interest(&self, fact: &Fact) -> isize {
        let repeat_penalty = self.said.iter().map(|(_, topic, guest)| {
            3 * isize::from(*topic == fact.topic)
                + isize::from(guest.is_some() && *guest == fact.guest)
        });
        3 * isize::from(fact.weight) - repeat_penalty.sum::<isize>()
    }

    /// The lines to choose from. Those written for this audience are listed twice, to be picked
    /// more often.
    fn unsaid(&self, topic: &str, audience: Audience) -> Vec<String> {
        let [own, general] = lines::lines(topic, audience);
        let mut unsaid = [own.clone(), own, general].concat();
        unsaid.retain(|line| self.said.iter().all(|(said, ..)| said != line));
        if !unsaid.iter().all(|line| self.said_before.contains(line)) {
            unsaid.retain(|line| !self.said_before.contains(line));
        }
        unsaid
    }
}
