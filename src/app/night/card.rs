//! A guest's card, which sums up their game night. A script paints it as a picture to save or
//! share.

use axum::Router;
use axum::routing::get;
use maud::{Markup, html};

use super::links::path;
use super::parts::script;
use super::role::RoomRequest;
use crate::app::parlor::Parlor;
use crate::games;
use crate::html::night::{avatar, place};
use crate::html::widgets::icon;
use crate::html::{Page, PageError, PageResult};
use crate::night::{Honor, Moment, PastNight, Podium};
use crate::platform::blocking;
use crate::token::GuestId;
use crate::words::{Text, t};

pub fn routes() -> Router<Parlor> {
    Router::new().route("/room/{token}/card", get(last_card))
}

/// Shows a guest their last card after the room has left the podium.
async fn last_card(request: RoomRequest) -> PageResult<Page> {
    blocking(|| {
        let id = request.guest()?;
        let token = request.room_token();
        let night = PastNight::find(&request.app.store, &token.night())?;
        let podium = night.as_ref().and_then(|night| night.podium_with(id));
        let podium = podium.ok_or_else(|| PageError::not_found(t!(card_none)))?;
        let content = html! {
            section.card-page.stack {
                h1 { (t!(card_last)) }
                (card_with_buttons(podium, id))
                a.button href=(path(&token)) { (icon("back")) (t!(card_back)) }
            }
        };
        Ok(Page::new(t!(card_last), content).for_guest())
    })
}

/// The card with its buttons, for a page that scrolls.
pub fn card_with_buttons(podium: &Podium, id: GuestId) -> Markup {
    html! { div.card-to-keep.stack { (card(podium, id)) div.card-buttons { (buttons()) } } }
}

/// Empty for a guest who is not in the standings.
pub fn card(podium: &Podium, id: GuestId) -> Markup {
    let Some(line) = podium.standings.iter().find(|line| line.guest.id == id) else {
        return Markup::default();
    };
    let own = podium.cards.iter().find(|card| card.guest == id);
    let moment = moment(own.map_or(&Moment::BeingThere, |card| &card.moment));
    let (title, reason) = award(podium, id)
        .unwrap_or_else(|| honor(own.map_or(&Honor::GoodCompany, |card| &card.honor)));
    let name = &line.guest.name;
    let points = t!(room_points, points = line.points);
    let rank = place(line.place);
    let summary = t!(
        card_summary,
        name,
        place = &rank,
        points = &points,
        moment = &moment,
        title = &title,
        reason = &reason
    );
    let guests = podium.standings.len();
    html! {
        div.night-card #card role="img" aria-label=(summary) data-script=(script("card")) data-place=(line.place) {
            p.card-title { (t!(room_title)) }
            (avatar(line.guest.avatar))
            p.card-name { (name.text().markup()) }
            p { b.card-place { (rank) } " · " span.card-points { (points) } }
            p.card-panel { small { (t!(card_best_moment)) } b { (moment.markup()) } }
            p.card-panel { b { (t!(card_award, title)) } small { (reason) } }
            p.card-foot { bdi translate="no" { "Parlor" } " · " (t!(night_size, guests, rounds = podium.rounds.len())) }
        }
    }
}

/// The script shows each button once the picture is ready and the browser supports that action.
pub fn buttons() -> Markup {
    html! {
        button.button.primary #share-card type="button" hidden { (icon("upload")) (t!(card_share)) }
        button.button.primary #save-card type="button" hidden { (icon("download")) (t!(card_save)) }
    }
}

fn round_title(id: &str) -> Text {
    let round = games::catalog().round(id);
    round.map_or_else(|| t!(room_single_game), |round| (round.title)())
}

fn moment(moment: &Moment) -> Text {
    match moment {
        Moment::BestRound(id, points) => t!(card_best_round, points, round = round_title(id)),
        other => other.text().unwrap_or_else(|| t!(card_being_there)),
    }
}

fn award(podium: &Podium, id: GuestId) -> Option<(Text, Text)> {
    let mut won = podium.awards.iter().filter(|award| award.guest.id == id);
    won.find_map(|award| {
        let kind = games::catalog().award(&award.kind)?;
        Some(((kind.title)(), (kind.reason)(award.figure)))
    })
}

fn honor(honor: &Honor) -> (Text, Text) {
    match honor {
        Honor::RoundWinner(id) => (
            t!(honor_round),
            t!(honor_round_for, round = round_title(id)),
        ),
        Honor::StrongFinish => (t!(honor_finish), t!(honor_finish_for)),
        Honor::FastStart => (t!(honor_start), t!(honor_start_for)),
        Honor::Forecaster(points) => (t!(honor_forecaster), t!(honor_forecaster_for, points)),
        Honor::EverPresent(rounds) => (t!(honor_present), t!(honor_present_for, rounds)),
        Honor::GoodCompany => (t!(honor_company), t!(honor_company_for)),
    }
}
