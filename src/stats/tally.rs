//! A summary of a game, so that the history and the statistics need not replay its log.
//!
//! A tally follows the log an entry at a time and stays small however long that grows. It is made
//! from public events only, so it holds no secret.

use std::any::Any;
use std::marker::PhantomData;

use dyn_clone::DynClone;
use parlor_rules::{Config, Event, Kind, Refusal, Status};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Outcome, Scoresheet, SeatHolder};
use crate::record::{Entry, Name, Progress, Record, Setup};
use crate::store::{SavedGame, Tallies};
use crate::words::Text;

/// What one game counts beyond the scoresheet. Its JSON is merged into the scoresheet's, so the
/// items of a list named `parts` are stored with the matching holders.
pub trait Counts: Any + DynClone + AsJson + Send + Sync {
    fn begin(&mut self, _config: &Config, _sheet: &mut Scoresheet) {}

    fn see(&mut self, event: &Event, sheet: &mut Scoresheet);

    /// How the game ended, or how far it has got: `Ada won after 21 moves`.
    fn standing(&self, sheet: &Scoresheet) -> Text;

    /// A finished game's outcome for a seat, if it has one.
    fn outcome(&self, sheet: &Scoresheet, seat: usize) -> Option<Outcome> {
        sheet.outcome(seat)
    }

    /// The address of a page that goes over the game, if there is one.
    fn review_url(&self, _sheet: &Scoresheet) -> Option<String> {
        None
    }
}
dyn_clone::clone_trait_object!(Counts);

/// Serde, for a trait object.
pub trait AsJson {
    fn to_json(&self) -> Value;
    fn read_json(&mut self, json: &str) -> serde_json::Result<()>;
}

impl<T: Serialize + DeserializeOwned> AsJson for T {
    fn to_json(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    fn read_json(&mut self, json: &str) -> serde_json::Result<()> {
        serde_json::from_str(json).map(|read| *self = read)
    }
}

#[derive(Clone)]
pub struct Tally {
    pub kind: Kind,
    pub sheet: Scoresheet,
    counts: Box<dyn Counts>,
}

/// For a list of one game's tallies, whose counts are `C`. A damaged one is left out, and is mended
/// only by the history.
pub struct TalliesOf<C>(PhantomData<C>);

impl<C: Counts + Default> Tallies for TalliesOf<C> {
    type Tally = Tally;

    fn read(kind: Kind, json: &str) -> Option<Tally> {
        Tally::read(kind, json, Box::<C>::default())
    }

    fn recount(_: &SavedGame) -> Option<Tally> {
        None
    }
}

impl Tally {
    /// The tally before the first entry. `counted_as` has, for each seat, any other name to use in
    /// the statistics.
    pub fn new(setup: &Setup, counted_as: &[Option<Name>], mut counts: Box<dyn Counts>) -> Self {
        let holder = |(seat, player)| SeatHolder {
            counted_as: counted_as.get::<usize>(seat).cloned().flatten(),
            ..SeatHolder::new(seat, player)
        };
        let mut sheet = Scoresheet {
            holders: setup.players().iter().enumerate().map(holder).collect(),
            ..Scoresheet::default()
        };
        counts.begin(setup.config(), &mut sheet);
        sheet.scores = vec![sheet.opening_score; setup.players().len()];
        Self {
            kind: setup.kind(),
            sheet,
            counts,
        }
    }

    /// After the last entry of `record`.
    pub fn of(
        record: &Record,
        counted_as: &[Option<Name>],
        counts: Box<dyn Counts>,
    ) -> Result<Self, Refusal> {
        let mut progress = Progress::new(&record.setup);
        let mut tally = Self::new(&record.setup, counted_as, counts);
        for entry in &record.entries {
            let events = progress.apply(entry)?;
            tally.note(entry, &events, &progress.status());
        }
        Ok(tally)
    }

    /// Reads what [`json`](Self::json) wrote, into a game's empty `counts`.
    pub fn read(kind: Kind, json: &str, mut counts: Box<dyn Counts>) -> Option<Self> {
        counts.read_json(json).ok()?;
        let sheet = serde_json::from_str(json).ok()?;
        Some(Self {
            kind,
            sheet,
            counts,
        })
    }

    pub fn json(&self) -> String {
        let mut json = self.sheet.to_json();
        merge(&mut json, self.counts.to_json());
        json.to_string()
    }

    /// Adds an accepted entry, with its events and the game's status after it.
    pub fn note(&mut self, entry: &Entry, events: &[Event], status: &Status) {
        self.sheet.note(entry);
        for event in events {
            self.counts.see(event, &mut self.sheet);
        }
        if let Status::Over { winners } = status {
            self.sheet.winners = Some(winners.iter().map(|seat| seat.index()).collect());
        }
    }

    /// The game's own counts, if it is the game that keeps a `T`.
    pub fn counts<T: Counts>(&self) -> Option<&T> {
        (&*self.counts as &dyn Any).downcast_ref()
    }

    pub fn is_over(&self) -> bool {
        self.sheet.winners.is_some()
    }

    pub fn standing(&self) -> Text {
        self.counts.standing(&self.sheet)
    }

    /// A result goes to whoever held the seat at the end.
    pub fn outcome(&self, holder: &SeatHolder) -> Option<Outcome> {
        self.counts
            .outcome(&self.sheet, holder.seat)
            .filter(|_| !holder.replaced)
    }

    pub fn review_url(&self) -> Option<String> {
        self.counts.review_url(&self.sheet)
    }
}

fn merge(into: &mut Value, from: Value) {
    match (into, from) {
        (Value::Object(into), Value::Object(from)) => {
            for (key, value) in from {
                merge(into.entry(key).or_insert(Value::Null), value);
            }
        }
        (Value::Array(into), Value::Array(from)) => {
            into.iter_mut()
                .zip(from)
                .for_each(|(into, from)| merge(into, from));
        }
        (into, from) => *into = from,
    }
}
