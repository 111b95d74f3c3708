//! The big screen before a round: its rules, its twist, and who has read them.

use maud::html;

use super::parts::rules;
use crate::games;
use crate::html::night::{avatar, fitted};
use crate::html::widgets::picture;
use crate::night::{GuestView, ScreenScene, ScreenView};
use crate::words::{Text, t};

pub fn scene(view: &ScreenView, ready: &[GuestView]) -> ScreenScene {
    let Some(round) = view.round else {
        return ScreenScene::default();
    };
    let present = || view.guests.iter().filter(|guest| !guest.is_away);
    let readers = html! {
        ul.readers aria-hidden="true" { @for guest in present() {
            li.is-ready[ready.iter().any(|it| it.id == guest.id)] id={ "reader-" (guest.id) } { (avatar(guest.avatar)) }
        } }
    };
    let finale = round
        .finale_factor
        .map(|factor| t!(lobby_finale_points, factor));
    let twist = round
        .twist
        .map(|it| [t!(lobby_twist, twist = (it.title)()), (it.rule)()]);
    let lines = finale
        .into_iter()
        .chain([(round.kind.title)()])
        .chain((round.kind.rules)())
        .chain(twist.into_iter().flatten());
    ScreenScene {
        name: "rules",
        body: html! {
            div.round-example aria-hidden="true" {
                ((round.kind.example)().unwrap_or_else(|| picture(games::of(round.kind.game).picture())))
            }
            (fitted("", rules(round)))
            (fitted("ready-room", readers))
            span.unseen data-spoken=(Text::paragraph(lines)) {}
        },
        progress: t!(
            night_ready_count,
            ready = ready.len(),
            of = present().count()
        ),
        news: match present().count() {
            ..2 => t!(night_too_few),
            _ => t!(night_press_ready),
        },
        sound: Some(("start", round.number)),
        ..ScreenScene::default()
    }
}
