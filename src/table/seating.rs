//! Who may play each seat. This is the only record of that, and it is saved with the game.

use parlor_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::token::{GuestId, OwnerId, SeatToken};

/// Who plays a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Holder {
    /// The game's owner, and anyone who shares their screen.
    #[default]
    Owner,
    /// A program, through the JSON routes. The game's owner may play its seat too.
    Token(SeatToken),
    /// Someone on their own device, by invitation.
    Device(OwnerId),
    /// A guest at game night. The room knows their device.
    Guest(GuestId),
    /// The room itself, for example for a team that votes.
    Room,
}

/// A seat's holder, and what they have agreed to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    pub holder: Holder,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub allows_hints: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub wants_rematch: bool,
}

/// By seat. Seats past the end of the list are the owner's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seating(Vec<Place>);

impl From<Holder> for Place {
    fn from(holder: Holder) -> Self {
        Self {
            holder,
            ..Self::default()
        }
    }
}

impl<P: Into<Place>> FromIterator<P> for Seating {
    fn from_iter<I: IntoIterator<Item = P>>(places: I) -> Self {
        Self(places.into_iter().map(P::into).collect())
    }
}

impl Seating {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn place(&self, seat: Seat) -> &Place {
        static OWNERS: Place = Place {
            holder: Holder::Owner,
            allows_hints: false,
            wants_rematch: false,
        };
        self.0.get(seat.index()).unwrap_or(&OWNERS)
    }

    pub fn place_mut(&mut self, seat: Seat) -> &mut Place {
        if self.0.len() <= seat.index() {
            self.0.resize_with(seat.index() + 1, Place::default);
        }
        &mut self.0[seat.index()]
    }

    /// For a game for two.
    pub fn swap_sides(&mut self) {
        if !self.is_empty() {
            self.0.resize_with(2, Place::default);
            self.0.reverse();
        }
    }

    pub fn seat_of(&self, holder: &Holder) -> Option<Seat> {
        Seat::at(self.0.iter().position(|place| place.holder == *holder)?)
    }

    pub fn guest(&self, seat: Seat) -> Option<GuestId> {
        match self.place(seat).holder {
            Holder::Guest(id) => Some(id),
            _ => None,
        }
    }

    pub fn guests(&self) -> impl Iterator<Item = (Seat, GuestId)> {
        let seats = Seat::all().take(self.0.len());
        seats.filter_map(|seat| Some((seat, self.guest(seat)?)))
    }

    /// The seats that are played from devices of their own.
    pub fn devices(&self) -> impl Iterator<Item = (Seat, OwnerId)> {
        let places = Seat::all().zip(&self.0);
        places.filter_map(|(seat, place)| match place.holder {
            Holder::Device(device) => Some((seat, device)),
            _ => None,
        })
    }

    /// Whether the table was made for programs.
    pub fn has_tokens(&self) -> bool {
        let mut holders = self.0.iter().map(|place| &place.holder);
        holders.any(|holder| matches!(holder, Holder::Token(_)))
    }
}
