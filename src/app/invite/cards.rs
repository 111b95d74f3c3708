//! An owner's invitations, for the home page.

use jiff::Timestamp;

use super::invitation::Invitation;
use crate::app::state::App;
use crate::games::Game;
use crate::html::PageResult;
use crate::words::{Text, comma_list};

/// Of each sort. Any more that have begun are in the history.
const MOST: u32 = 100;

pub struct InvitedGame {
    pub game: &'static dyn Game,
    pub path: String,
    pub names: Text,
    pub updated: Timestamp,
    pub has_started: bool,
    pub is_your_turn: bool,
}

/// Those that wait for this owner come first, and then the latest.
pub fn invited_games(app: &App) -> PageResult<Vec<InvitedGame>> {
    let mut saved = app.store.running_invitations(MOST)?;
    saved.extend(app.store.open_invitations(MOST)?);
    let invitations = saved.into_iter().filter_map(|it| Invitation::read(app, it));
    let card = |invitation: Invitation| InvitedGame {
        game: invitation.game,
        path: invitation.path(),
        names: comma_list(invitation.terms.players.iter().map(|it| &it.name)),
        updated: invitation.saved.updated,
        has_started: invitation.saved.game.is_some(),
        is_your_turn: is_turn_of(app, &invitation).unwrap_or(false),
    };
    let mut cards: Vec<_> = invitations.map(card).collect();
    cards.sort_by_key(|card| std::cmp::Reverse((card.is_your_turn, card.updated)));
    Ok(cards)
}

/// From the log, so that looking at the home page takes up no table.
fn is_turn_of(app: &App, invitation: &Invitation) -> Option<bool> {
    let game = app.store.game(invitation.saved.game.as_ref()?).ok()?;
    let progress = game.record.progress().ok()?;
    let seat = invitation.player(app.owner())?.seat(&progress)?;
    Some(progress.status().waiting().contains(&seat))
}
