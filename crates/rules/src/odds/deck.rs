//! The dares that a game draws from.

use std::collections::HashMap;
use std::sync::Arc;

use rand::{Rng, RngExt};

/// A list of dares that tracks which are still to be drawn. No dare repeats until all have been
/// drawn, and none comes twice in a row unless it is the only one.
///
/// A deck learns what was drawn from [`note`](Self::note), so it can be rebuilt from a log.
#[derive(Clone, Debug, Default)]
pub struct Deck {
    /// The dares still to be drawn, followed by those drawn in this pass, newest first.
    dares: Vec<Arc<str>>,
    places: HashMap<Arc<str>, usize>,
    remaining: usize,
}

impl Deck {
    /// A fresh deck, holding each dare once.
    pub fn new(dares: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut deck = Self::default();
        for dare in dares {
            let dare: Arc<str> = dare.as_ref().trim().into();
            if super::is_dare(&dare) && !deck.places.contains_key(&dare) {
                deck.places.insert(dare.clone(), deck.dares.len());
                deck.dares.push(dare);
            }
        }
        deck.remaining = deck.dares.len();
        deck
    }

    /// Records that `dare` was drawn.
    pub fn note(&mut self, dare: &str) {
        let Some(&place) = self.places.get(dare) else {
            return;
        };
        if self.remaining == 0 {
            self.remaining = self.dares.len();
        }
        if place < self.remaining {
            self.remaining -= 1;
            self.swap(place, self.remaining);
        }
    }

    /// Whether it holds any dare besides this one.
    pub fn has_other_than(&self, dare: &str) -> bool {
        self.dares.iter().any(|other| **other != *dare)
    }

    /// Takes `dare` out for good, unless it is the only one.
    pub fn remove(&mut self, dare: &str) {
        if self.dares.len() > 1
            && let Some(place) = self.places.remove(dare)
        {
            self.dares.remove(place);
            self.remaining -= usize::from(place < self.remaining);
            self.places
                .values_mut()
                .filter(|later| **later > place)
                .for_each(|later| *later -= 1);
        }
    }

    pub(super) fn draw(&self, rng: &mut dyn Rng) -> Option<&str> {
        let choices = match (self.remaining, self.dares.len()) {
            (_, 0) => return None,
            (_, 1) => 0..1,
            // A new pass begins, without the dare that ended the last one.
            (0, all) => 1..all,
            (remaining, _) => 0..remaining,
        };
        Some(&self.dares[rng.random_range(choices)])
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.dares.swap(a, b);
        for place in [a, b] {
            self.places.insert(self.dares[place].clone(), place);
        }
    }
}
