//! A game as one screen has it.

use maud::{Markup, html};
use parlor_rules::{Action, Seat, Viewer};

use super::{Audience, Mention};
use crate::html::widgets::piece;
use crate::record::Progress;
use crate::table::{Access, GivenHint, Look, Series, Table};
use crate::words::Text;

/// What one screen can do at a table.
pub struct Controls {
    /// The game's address, under which its forms post.
    pub base: String,
    pub access: Access,
    pub away: Vec<Seat>,
    pub hint: Option<GivenHint>,
    /// The buttons to offer once the game is over.
    pub after: Markup,
}

pub struct Scene<'a> {
    pub progress: &'a Progress,
    /// `None` for a game that can be looked at and not played.
    pub(super) play: Option<(&'a Table, &'a Controls)>,
    pub(super) look: Option<&'a Look>,
}

/// One game's share of the table.
#[derive(Default)]
pub struct Drawing {
    /// What each seat's plaque shows beside the name.
    pub plaques: Vec<Markup>,
    /// Whether no plaque should be marked as having the turn.
    pub hides_turn: bool,
    pub board: Markup,
    /// What the game is about, in a sentence that is shown until someone has moved.
    pub goal: Text,
    /// What the player whose turn it is should do, said to [`Scene::addressee`].
    pub prompt: Text,
    pub tools: Markup,
}

impl Scene<'_> {
    pub(super) fn controls(&self) -> Option<&Controls> {
        self.play.map(|(_, controls)| controls)
    }

    /// The seats played from this screen.
    pub fn seats(&self) -> &[Seat] {
        self.controls()
            .map_or(&[], |controls| &controls.access.seats)
    }

    /// The seat that this screen belongs to, if it plays only one.
    pub fn you(&self) -> Option<Seat> {
        self.seats()
            .first()
            .copied()
            .filter(|_| self.seats().len() == 1)
    }

    pub fn audience(&self) -> Audience<'_> {
        Audience {
            progress: self.progress,
            you: self.you(),
            look: self.look,
        }
    }

    pub fn name(&self, seat: Seat) -> Text {
        self.audience().name(seat)
    }

    /// Who the prompt is for. A screen that others can see calls them by name.
    pub fn addressee(&self) -> Mention {
        Mention {
            is_you: self.you().is_some() && !self.is_shared(),
            name: self
                .acting()
                .map(|seat| self.name(seat))
                .unwrap_or_default(),
        }
    }

    pub fn is_host(&self) -> bool {
        self.controls()
            .is_some_and(|controls| controls.access.is_host)
    }

    pub fn is_in_room(&self) -> bool {
        self.play
            .is_some_and(|(table, _)| table.notes().night.is_some())
    }

    pub fn allows_hints(&self) -> bool {
        self.play.is_some_and(|(table, _)| table.allows_hints())
    }

    pub fn has_timer(&self) -> bool {
        self.play.is_some_and(|(table, _)| table.timer().is_some())
    }

    pub fn is_for_children(&self) -> bool {
        self.play
            .is_some_and(|(table, _)| table.notes().for_children)
    }

    pub fn has_grown_up(&self) -> bool {
        self.play
            .is_some_and(|(table, _)| table.notes().has_grown_up(self.progress.players()))
    }

    /// A finger that points at where to press, to go in that `.tipped` part of the board. It is there
    /// until someone at this screen has moved, and `tips.js` shows it to those who have never played
    /// the game.
    pub fn tip(&self) -> Markup {
        let is_before_first_move = self.play.is_some_and(|(table, _)| {
            let holders = table.tally().sheet.seated();
            let has_moved = |seat: &Seat| holders.get(seat.index()).is_some_and(|it| it.moved);
            self.acting().is_some() && !self.seats().iter().any(has_moved)
        });
        html! { @if is_before_first_move { span.tip #tip { (piece("finger", "finger")) } } }
    }

    /// Whether other players can see this screen, so that it must show nobody's secret.
    pub fn is_shared(&self) -> bool {
        self.is_host() && self.progress.lone_person().is_none()
    }

    pub(super) fn viewer(&self) -> Viewer {
        self.you()
            .filter(|_| !self.is_shared())
            .map_or(Viewer::Spectator, Viewer::Seat)
    }

    /// The first of this screen's seats that must move.
    pub fn acting(&self) -> Option<Seat> {
        self.progress
            .status()
            .waiting()
            .iter()
            .copied()
            .find(|seat| self.seats().contains(seat))
    }

    /// The seat that this screen's next action is for, in turn or out of it.
    pub fn seat(&self) -> Option<Seat> {
        self.acting()
            .or(self.seats().first().copied())
            .filter(|_| !self.progress.status().is_over())
    }

    /// Whether the table would take `action` for `seat` from this screen now.
    pub fn offers(&self, seat: Seat, action: Action) -> bool {
        self.play
            .is_some_and(|(table, controls)| controls.access.offers(table, seat, action))
    }

    /// The hint for this screen's open question, and how many times it has been asked for.
    pub fn hint<T: 'static>(&self) -> Option<(&T, usize)> {
        let hint = self.given_hint()?;
        Some((hint.advice.downcast_ref()?, hint.times))
    }

    pub(super) fn given_hint(&self) -> Option<&GivenHint> {
        let hint = self.controls()?.hint.as_ref()?;
        (self.progress.question(self.acting()?) == Some(hint.question)).then_some(hint)
    }

    /// The running score, from the first rematch on.
    pub fn series(&self) -> Option<Series> {
        let (table, _) = self
            .play
            .filter(|(table, _)| table.notes().series.is_some())?;
        Some(table.series())
    }
}
