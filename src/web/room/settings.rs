//! The host's page before a game: which of the party play it.

use maud::{Markup, html};
use parlor_rules::Kind;

use super::party::Party;
use super::{panel, seating};
use crate::opponents::Level;
use crate::web::App;
use crate::web::error::WebResult;
use crate::web::layout::Page;
use crate::web::setup::{self, Choices, fields};
use crate::web::widgets::select;

pub fn draw(app: &App, party: &Party, kind: Kind) -> WebResult<Page> {
    // The rules beside the form are those for several people.
    let choices = Choices::recall(&app.store, kind).with("players", "2");
    let is_for_two = *kind.players().start() == 2;
    let players = match is_for_two {
        true => pair(app, party, kind),
        false => html! { (crowd(app, party, kind)) (fields::computers(kind, &choices)) },
    };
    // Arrivals appear by themselves, but must not change a pair that the host may have chosen.
    let socket = match is_for_two && party.members.len() >= 2 {
        true => String::new(),
        false => format!("{}/live?settings={kind}", party.path()),
    };
    let page = setup::page(app, kind, &choices, ("/room", "Game night"), players)?;
    Ok(page.live(socket, [app.hall.revision(), 0]))
}

fn pair(app: &App, party: &Party, kind: Kind) -> Markup {
    let labels = match kind {
        Kind::Connect4 => ["Red, moves first", "Black"],
        _ => ["First player", "Second player"],
    };
    let queue = seating::queue(app, party);
    let computer = Level::usual(kind).map_or("", Level::id);
    html! {
        div.fields { @for (index, label) in labels.into_iter().enumerate() {
            @let chosen = queue.get(index).map_or(computer.into(), |member| member.id.0.to_string());
            (select(label, "member", &chosen, panel::sitters(party.members.iter(), kind)))
        } }
    }
}

fn crowd(app: &App, party: &Party, kind: Kind) -> Markup {
    let most = *kind.players().end();
    let queue = seating::queue(app, party);
    // Those who are away would stall the game, and are chosen only to make up two.
    let here = queue.iter().filter(|member| !app.hall.is_away(member));
    let chosen = here.count().clamp(2, most);
    html! {
        fieldset.choice {
            legend { "Who plays " small { "up to " (most) } }
            @if party.members.is_empty() { p.soft { "Nobody is here yet." } }
            @for member in &party.members {
                @let is_next = queue.iter().take(chosen).any(|next| next.id == member.id);
                label id={ "member-" (member.id.0) } {
                    input type="checkbox" name="member" value=(member.id.0) checked[is_next];
                    span { bdi { (member.name) } @if app.hall.is_away(member) { " " small { "away" } } }
                }
            }
        }
    }
}
