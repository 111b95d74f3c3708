//! The knockout: a wall of matches while there are many, and then the bracket.

use maud::{Markup, html};
use parlor_rules::{Seat, rps};

use super::act::Act;
use crate::app::room::screens::parts::{SIDES, contender_tag, fitted, lamps, name_tag};
use crate::games;
use crate::html::widgets::piece;
use crate::room::view::{Contender, DuelView, Guest, KnockoutView};
use crate::words::t;

/// The bracket reaches back only to a stage with no more matches and byes than this.
const MOST_BRANCHES: usize = 4;

type Match = DuelView<rps::View>;

fn bye(view: &KnockoutView, stage: usize) -> Option<&Guest> {
    view.byes.get(stage)?.as_ref()
}

fn branches(view: &KnockoutView, stage: usize) -> usize {
    view.stages.get(stage).map_or(0, Vec::len) + usize::from(bye(view, stage).is_some())
}

pub fn knockout(view: &KnockoutView) -> Act {
    let Some((stage, matches)) = view.stages.iter().enumerate().next_back() else {
        return Act::default();
    };
    let left = 2 * matches.len() + usize::from(bye(view, stage).is_some());
    let live = |(index, duel)| live_match(duel, &format!("match-{stage}-{index}"));
    let body = if branches(view, stage) > MOST_BRANCHES {
        html! { ul.wall.matches {
            @for card in matches.iter().enumerate().map(live) { li { (card) } }
            @if let Some(guest) = bye(view, stage) { li { (passed(guest)) } }
        } }
    } else {
        let waits = bye(view, stage).map(|guest| fork(way_of(view, stage, guest), passed(guest)));
        let played = matches.iter().enumerate();
        let played = played.map(|it| fork(ways_into(view, stage, it.1), live(it)));
        let tree = onward(
            waits.into_iter().chain(played).collect(),
            view.champion.as_ref(),
        );
        html! { div id={ "bracket-" (stage) } class={ "bracket bracket-of-" (branches(view, stage)) } { (tree) } }
    };
    let throws = matches.iter().map(|duel| duel.board.rounds as usize).sum();
    Act {
        name: "knockout",
        body: fitted("walls", body),
        progress: t!(show_knockout_stage, left),
        news: match &view.champion {
            Some(guest) => t!(show_champion, name = &guest.name),
            None => t!(
                show_matches_running,
                count = matches.iter().filter(|duel| !duel.is_over).count()
            ),
        },
        sound: Some(match view.champion {
            Some(_) => ("fanfare", 1),
            None => ("throw", throws),
        }),
        is_triumph: view.champion.is_some(),
        ..Act::default()
    }
}

/// A place in the bracket, after the places that lead to it.
fn fork(feeders: impl IntoIterator<Item = Markup>, place: Markup) -> Markup {
    let feeders: Vec<Markup> = feeders.into_iter().collect();
    html! {
        div.fork {
            @if !feeders.is_empty() { div.feeders { @for feeder in feeders { (feeder) } } }
            (place)
        }
    }
}

fn ways_into(view: &KnockoutView, stage: usize, duel: &Match) -> Vec<Markup> {
    let way = |side: &Contender| match side {
        Contender::Guest(guest) => way_of(view, stage, guest),
        Contender::Computer => None,
    };
    duel.sides.iter().filter_map(way).collect()
}

/// How `guest` came to `stage`.
fn way_of(view: &KnockoutView, stage: usize, guest: &Guest) -> Option<Markup> {
    let before = stage
        .checked_sub(1)
        .filter(|&it| branches(view, it) <= MOST_BRANCHES)?;
    let is_them = |side: &Contender| matches!(side, Contender::Guest(it) if it.id == guest.id);
    Some(
        match view.stages[before]
            .iter()
            .find(|duel| duel.sides.iter().any(is_them))
        {
            Some(duel) => fork(ways_into(view, before, duel), past_match(duel)),
            None => fork(way_of(view, before, guest), passed(guest)),
        },
    )
}

/// Neighbours meet. Of an odd number, nobody knows yet who will, so all lead to one place.
fn onward(mut places: Vec<Markup>, champion: Option<&Guest>) -> Markup {
    while places.len() > 1 {
        let together = if places.len().is_multiple_of(2) {
            2
        } else {
            places.len()
        };
        let to_come = html! { p.to-come { (t!(show_knockout_stage, left = places.len())) } };
        let meet = |feeders: &[Markup]| fork(feeders.to_vec(), to_come.clone());
        places = places.chunks(together).map(meet).collect();
    }
    let prize = html! { div.prize { (piece("cup", "trophy")) @if let Some(guest) = champion { (name_tag(guest)) } } };
    fork(places, prize)
}

fn passed(guest: &Guest) -> Markup {
    html! { div.past-match { p { (name_tag(guest)) } p.bye { (t!(show_bye)) } } }
}

fn has_lost(duel: &Match, seat: Seat) -> bool {
    duel.is_over && duel.winner != Some(seat)
}

fn past_match(duel: &Match) -> Markup {
    html! {
        div.past-match { @for seat in SIDES {
            p.has-lost[has_lost(duel, seat)] { (contender_tag(&duel.sides[seat.index()])) " " b { (duel.board.scores[seat.index()]) } }
        } }
    }
}

fn live_match(duel: &Match, id: &str) -> Markup {
    html! {
        div.live-match.is-over[duel.is_over] id=(id) {
            (games::rps::hands(&duel.board, &format!("{id}-")))
            @for seat in SIDES {
                p.has-lost[has_lost(duel, seat)].has-won[duel.winner == Some(seat)] {
                    (contender_tag(&duel.sides[seat.index()])) (lamps(&duel.board, seat))
                }
            }
        }
    }
}
