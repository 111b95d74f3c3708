//! An owner's invitations, for the home page.

use jiff::Timestamp;

use super::invitation::Invitation;
use crate::app::state::App;
use crate::games::Game;
use crate::html::PageResult;
use crate::table::{GameNotes, Holder};
use crate::words::{Text, comma_list};

/// For each kind of invitation. Games beyond this limit can still be found in the history.
const MAX_LISTED: u32 = 100;

pub struct InvitedGame {
    pub game: &'static dyn Game,
    pub path: String,
    pub names: Text,
    pub updated: Timestamp,
    pub news: InvitationNews,
}

#[derive(Clone, Copy, PartialEq)]
pub enum InvitationNews {
    NotStarted,
    TheirTurn,
    YourTurn,
    TheyHaveLeft,
    RematchAsked,
}

impl InvitedGame {
    pub fn waits_for_you(&self) -> bool {
        !matches!(
            self.news,
            InvitationNews::NotStarted | InvitationNews::TheirTurn
        )
    }
}

/// Games that are waiting for this owner come first, and then the most recent.
pub fn invited_games(app: &App) -> PageResult<Vec<InvitedGame>> {
    let mut saved = app.store.running_invitations(MAX_LISTED)?;
    saved.extend(app.store.open_invitations(MAX_LISTED)?);
    saved.extend(app.store.invitations_with_a_rematch_asked(MAX_LISTED)?);
    let mut cards = Vec::new();
    for saved in saved.into_iter().filter(|saved| app.serves(saved.owner)) {
        cards.push(card(app, Invitation::read(app, saved)?)?);
    }
    cards.sort_by_key(|card| std::cmp::Reverse((card.waits_for_you(), card.updated)));
    Ok(cards)
}

/// Reads the saved log, so that showing the home page loads no table into memory.
fn card(app: &App, invitation: Invitation) -> PageResult<InvitedGame> {
    let mut card = InvitedGame {
        game: invitation.game,
        path: invitation.path(),
        names: comma_list(invitation.terms.players.iter().map(|it| &it.name)),
        updated: invitation.saved.updated,
        news: InvitationNews::NotStarted,
    };
    if let Some(id) = &invitation.saved.game {
        let game = app.store.game(id)?;
        let progress = game.record.progress()?;
        let seating = GameNotes::read(&game.notes)?.seating;
        let status = progress.status();
        let seat = seating.seat_of(&Holder::Device(app.owner()));
        let people = progress.players().iter().filter(|it| it.is_person());
        card.names = comma_list(people.map(|it| &it.name));
        let is_gone =
            |(seat, device)| status.waiting().contains(&seat) && invitation.has_left(device);
        card.news = match seat {
            Some(seat) if status.is_over() && !seating.place(seat).wants_rematch => {
                InvitationNews::RematchAsked
            }
            Some(seat) if status.waiting().contains(&seat) => InvitationNews::YourTurn,
            _ if seating.devices().any(is_gone) => InvitationNews::TheyHaveLeft,
            _ => InvitationNews::TheirTurn,
        };
    }
    Ok(card)
}
