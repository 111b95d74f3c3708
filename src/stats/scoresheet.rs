//! What is counted in the same way in every game: who held the seats, their scores, and who won.

use parlor_rules::{Action, Seat};
use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::record::{Entry, Name, Player};
use crate::words::{Text, and_list, t};

/// Beyond this many holders, a newcomer overwrites the entry of the seat's previous holder.
const MOST_HOLDERS: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoresheet {
    /// Everyone who has held a seat. A seat that changed hands has several.
    #[serde(rename = "parts")]
    pub holders: Vec<SeatHolder>,
    /// By seat, in the game's own unit.
    pub scores: Vec<u64>,
    pub rounds: u64,
    /// The indexes of the winning seats, once the game is over.
    pub winners: Option<Vec<usize>>,
    /// Whether anyone had help.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assisted: bool,
    /// What someone who joins late starts with.
    #[serde(skip)]
    pub opening_score: u64,
}

/// One player in one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatHolder {
    /// The seat's index.
    pub seat: usize,
    /// A person's name, or a computer's level.
    pub name: String,
    /// Whether they typed one of Parlor's default names, which must then not be translated.
    #[serde(skip_serializing_if = "is_default")]
    pub typed: bool,
    /// The name that the statistics know them by, if they went by another in this game.
    #[serde(skip_serializing_if = "is_default")]
    pub counted_as: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub computer: bool,
    /// Whether someone else holds the seat now.
    #[serde(skip_serializing_if = "is_default")]
    pub replaced: bool,
    pub moved: bool,
    /// Whether they had a hint, a take-back or a ready-made opening.
    #[serde(skip_serializing_if = "is_default")]
    pub helped: bool,
}

/// For leaving default values out of the saved JSON.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Scoresheet {
    pub(super) fn note(&mut self, entry: &Entry) {
        match entry {
            Entry::Sit(seat, player) => self.sit(SeatHolder::new(seat.index(), player)),
            Entry::Hint(seat) => self.help(*seat),
            Entry::Act(_, Action::Stop | Action::Leave) | Entry::Chance(_) => {}
            Entry::Act(seat, _) => self.change(*seat, |holder| holder.moved = true),
        }
    }

    /// Marks the game as assisted, for whoever holds `seat`.
    pub fn help(&mut self, seat: Seat) {
        self.assisted = true;
        self.change(seat, |holder| holder.helped = true);
    }

    /// The item of `by_holder` for whoever holds `seat` now. `by_holder` is a game's own list,
    /// parallel to [`holders`](Self::holders).
    pub fn own<'a, T: Default>(&self, by_holder: &'a mut Vec<T>, seat: Seat) -> &'a mut T {
        by_holder.resize_with(self.holders.len(), T::default);
        &mut by_holder[self.place_of(seat.index()).unwrap_or_default()]
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut SeatHolder)) {
        if let Some(place) = self.place_of(seat.index()) {
            change(&mut self.holders[place]);
        }
    }

    fn place_of(&self, seat: usize) -> Option<usize> {
        self.holders
            .iter()
            .position(|holder| holder.seat == seat && !holder.replaced)
    }

    fn sit(&mut self, newcomer: SeatHolder) {
        let Some(place) = self.place_of(newcomer.seat) else {
            self.scores.push(self.opening_score);
            return self.holders.push(newcomer);
        };
        self.holders[place].replaced = true;
        let is_newcomer = |holder: &SeatHolder| {
            holder.seat == newcomer.seat
                && holder.name == newcomer.name
                && holder.computer == newcomer.computer
        };
        match self.holders.iter().position(is_newcomer) {
            Some(back) => self.holders[back].replaced = false,
            None if self.holders.len() < MOST_HOLDERS => self.holders.push(newcomer),
            None => {
                self.holders[place] = SeatHolder {
                    helped: true,
                    ..newcomer
                }
            }
        }
    }

    /// Those who hold the seats now, in the seats' order.
    pub fn seated(&self) -> Vec<&SeatHolder> {
        let mut seated: Vec<_> = self
            .holders
            .iter()
            .filter(|holder| !holder.replaced)
            .collect();
        seated.sort_by_key(|holder| holder.seat);
        seated
    }

    /// The name that the statistics list `holder` under. Someone who plays the computer without a
    /// name is the same person in every game, even in one that calls them by their side.
    pub(super) fn counted_name(&self, holder: &SeatHolder) -> String {
        let people = self.holders.iter().filter(|it| !it.computer).count();
        match &holder.counted_as {
            Some(_) if people == 1 => Name::lone_player().to_string(),
            Some(name) => name.to_string(),
            None => holder.name.clone(),
        }
    }

    /// Who is playing: `Ada, Ben and Cy`.
    pub fn names(&self) -> Text {
        and_list(self.seated().into_iter().map(SeatHolder::title))
    }

    /// Whether the player had help, or took over from someone who had made moves.
    pub fn had_help(&self, holder: &SeatHolder) -> bool {
        let stood_in =
            |other: &SeatHolder| other.seat == holder.seat && other.replaced && other.moved;
        holder.helped || !holder.replaced && self.holders.iter().any(stood_in)
    }

    /// The default outcome of a finished game for a seat. A shared win is a tie.
    pub fn outcome(&self, seat: usize) -> Option<Outcome> {
        Some(match self.winners.as_deref()? {
            [winner] if *winner == seat => Outcome::Won,
            winners if winners.is_empty() || winners.contains(&seat) => Outcome::Tied,
            _ => Outcome::Lost,
        })
    }

    /// The default line for the history. `progress` says how far the game got: `after 21 moves`.
    pub fn standing(&self, progress: Text) -> Text {
        let Some(winners) = &self.winners else {
            return t!(standing_unfinished, progress);
        };
        let won = self
            .seated()
            .into_iter()
            .filter(|holder| winners.contains(&holder.seat));
        let names: Vec<Text> = won.map(SeatHolder::title).collect();
        t!(
            standing_finished,
            winners = names.len(),
            names = and_list(&names),
            progress
        )
    }
}

impl SeatHolder {
    pub(super) fn new(seat: usize, player: &Player) -> Self {
        Self {
            seat,
            name: player
                .level
                .map_or_else(|| player.name.to_string(), |level| level.id().into()),
            typed: player.name.is_typed_stock_name(),
            computer: !player.is_person(),
            ..Self::default()
        }
    }

    /// `Ada`, or `Computer (hard)`.
    pub fn title(&self) -> Text {
        if self.computer {
            t!(
                standing_computer,
                level = t!(level_label, level = self.name)
            )
        } else if self.typed {
            Text::verbatim(&self.name)
        } else {
            Name::given(&self.name).text()
        }
    }
}
