//! Everyone's points, for the lobby and for beside a single game.

use maud::{Markup, html};

use crate::html::night::avatar;
use crate::html::widgets::icon;
use crate::night::{OpenRoom, Room, RoomState};
use crate::words::t;

/// It is the same on every screen.
pub fn scoreboard(open: &OpenRoom, state: &RoomState) -> Markup {
    open.draw_cached(state, "scoreboard", 0, || draw(&state.room))
}

fn draw(room: &Room) -> Markup {
    let standings = room.standings();
    html! {
        section.paper.scoreboard #scoreboard aria-labelledby="tonight" {
            h2 #tonight { (t!(room_tonight)) }
            @if standings.is_empty() { p.soft { (t!(room_nobody_yet)) } }
            ol.standings { @for line in standings {
                @let guest = &line.guest;
                @let name = &guest.name;
                li id={ "standing-" (guest.id) } data-name=(name) data-away[guest.is_away]
                    data-arrived=(t!(room_has_arrived, name)) data-gone=(t!(room_has_gone, name))
                    data-presence=(t!(room_presence, name, is_away = guest.is_away)) {
                    (avatar(guest.avatar))
                    span {
                        @if line.place == 1 && line.points > 0 { (icon("crown")) " " }
                        (name.text().markup())
                        @if room.guests.guest(guest.id).is_ok_and(|it| it.device.is_none()) { " " small { (t!(room_on_hosts_screen)) } }
                        @if guest.is_away { " " small.away { (icon("away")) (t!(room_away)) } }
                    }
                    " " b { (t!(room_points, points = line.points)) }
                }
            } }
        }
    }
}
