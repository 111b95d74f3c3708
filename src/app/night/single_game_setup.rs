//! The host's page before a single game: which of the guests play it.

use maud::{Markup, html};

use super::links::path;
use super::remote::seat_options;
use crate::app::state::App;
use crate::games::Game;
use crate::html::widgets::select;
use crate::html::{Page, PageResult, SettingsForm, fields, setup};
use crate::night::{GuestList, RoomState};
use crate::record::Level;
use crate::words::t;

pub fn page(app: &App, state: &RoomState, game: &'static dyn Game) -> PageResult<Page> {
    let room = &state.room;
    // The rules beside the form are those for several people.
    let form = SettingsForm::recall(&app.store, game)?
        .with("people", "2")
        .without("with");
    let is_for_two = game.is_for_two();
    let players = html! {
        @if let Some(running) = room.single_game().filter(|_| room.is_mid_game(&state.context)) {
            p.warning { (t!(room_would_end_game)) input type="hidden" name="replacing" value=(running); }
        }
        @if is_for_two { (two_player_fields(&room.guests, game)) }
        @else { (many_player_fields(&room.guests, *game.kind().players().end())) (fields::computer_count(game, &form)) (fields::computers_level(game, &form)) }
    };
    let page = setup::page(
        game,
        &form,
        &app.store,
        Some(("/room", t!(room_title))),
        players.into(),
    )?;
    // Update the page as guests arrive, unless that could change a pair that the host has already
    // chosen.
    let feed = if is_for_two && room.guests.here.len() >= 2 {
        String::new()
    } else {
        format!("{}/live?settings={}", path(&room.token), game.kind())
    };
    Ok(page.live(feed, [app.room().revision(), 0]))
}

fn two_player_fields(guests: &GuestList, game: &dyn Game) -> Markup {
    let queue = guests.queue();
    let computer = game.usual_level().map_or("", Level::id);
    html! {
        div.fields { @for (index, label) in game.seat_labels().into_iter().enumerate() {
            @let chosen = queue.get(index).map_or(computer.into(), |guest| guest.id.to_string());
            (select(label, "guest", &chosen, seat_options(guests.here.iter(), game)))
        } }
    }
}

fn many_player_fields(guests: &GuestList, most: usize) -> Markup {
    let queue = guests.queue();
    // Guests who are away would stall the game, so they are chosen only to reach two players.
    let chosen = queue
        .iter()
        .filter(|guest| !guest.is_away())
        .count()
        .clamp(2, most);
    let legend = html! { (t!(room_who_plays)) " " small { (t!(room_up_to, most)) } };
    guest_boxes(guests, chosen, legend)
}

/// A checkbox for each guest. The first `checked` guests in the queue for a game start out checked.
pub fn guest_boxes(guests: &GuestList, checked: usize, legend: Markup) -> Markup {
    let queue = guests.queue();
    html! {
        fieldset.choice {
            legend { (legend) }
            @if guests.here.is_empty() { p.soft { (t!(room_nobody_yet)) } }
            @for guest in &guests.here {
                @let is_next = queue.iter().take(checked).any(|next| next.id == guest.id);
                label id={ "player-" (guest.id) } {
                    input type="checkbox" name="guest" value=(guest.id) checked[is_next];
                    span { (guest.name.text().markup()) @if guest.is_away() { " " small { (t!(room_away)) } } }
                }
            }
        }
    }
}
