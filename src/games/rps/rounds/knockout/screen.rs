//! A wall of matches while there are many, then the bracket, and the final alone.

use std::collections::BTreeMap;

use maud::{Markup, html};
use parlor_rules::{Seat, rps};

use super::parts::lamps;
use crate::games::rps::page::{SCRIPT, hands};
use crate::html::assets;
use crate::html::night::{SEATS, avatar, fitted, name_tag, side_tag};
use crate::html::widgets::{icon, piece};
use crate::night::{DuelView, GuestView, RoundScreen, ScreenFacts, ScreenScene, Side};
use crate::token::GuestId;
use crate::words::t;

/// The bracket shows only stages with at most this many matches and byes.
const MOST_BRANCHES: usize = 4;

type Match = DuelView<rps::View>;

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// Each stage's matches so far. The last stage is being played.
    pub stages: Vec<Vec<Match>>,
    /// By stage, who went through without a match.
    pub byes: Vec<Option<GuestView>>,
    pub champion: Option<GuestView>,
    /// Each player's fans, if the round has the fans twist.
    pub fans: Option<BTreeMap<GuestId, Vec<GuestView>>>,
}

impl RoundScreen for Screen {
    fn draw(&self, _facts: &ScreenFacts) -> ScreenScene {
        let Some((stage, matches)) = self.stages.iter().enumerate().next_back() else {
            return ScreenScene::default();
        };
        let left = 2 * matches.len() + usize::from(self.bye(stage).is_some());
        let body = match (&self.champion, &matches[..]) {
            (Some(champion), _) => self.crowning(champion, matches),
            (None, [only]) if left == 2 => html! { div.final { (self.live_match(only, 0)) } },
            _ if self.branches(stage) > MOST_BRANCHES => self.wall(stage),
            _ => self.bracket(stage),
        };
        let throws: usize = matches.iter().map(|duel| duel.board.rounds as usize).sum();
        let running = matches.iter().filter(|duel| !duel.is_over).count();
        // In a showdown, the script delays everything but the hands until they open, and plays its
        // own sound.
        let is_showdown = matches.len() == 1;
        let body = html! {
            div.showdown[is_showdown] id={ "stage-" (stage) } data-moment=[is_showdown.then_some(throws)] data-cue="showdown" data-script=(assets::url(SCRIPT)) { (body) }
        };
        ScreenScene {
            name: "knockout",
            body: fitted("walls", body),
            progress: t!(knockout_stage, left),
            news: match &self.champion {
                Some(guest) => t!(knockout_champion, name = &guest.name),
                None => t!(knockout_matches_running, count = running),
            },
            sound: match self.champion {
                Some(_) => Some(("fanfare", 1)),
                None => (!is_showdown).then_some(("throw", throws)),
            },
            is_triumph: self.champion.is_some(),
            ..ScreenScene::default()
        }
    }
}

impl Screen {
    fn bye(&self, stage: usize) -> Option<&GuestView> {
        self.byes.get(stage)?.as_ref()
    }

    fn branches(&self, stage: usize) -> usize {
        self.stages.get(stage).map_or(0, Vec::len) + usize::from(self.bye(stage).is_some())
    }

    fn wall(&self, stage: usize) -> Markup {
        html! {
            ul.wall.matches {
                @for (index, duel) in self.stages[stage].iter().enumerate() { li { (self.live_match(duel, index)) } }
                @if let Some(guest) = self.bye(stage) { li { (bye_card(guest)) } }
            }
        }
    }

    fn bracket(&self, stage: usize) -> Markup {
        let waits = self
            .bye(stage)
            .map(|guest| fork(self.branch_of(stage, guest), bye_card(guest)));
        let played = self.stages[stage].iter().enumerate();
        let played = played.map(|(index, duel)| {
            fork(
                self.branches_into(stage, duel),
                self.live_match(duel, index),
            )
        });
        html! {
            div class={ "bracket bracket-of-" (self.branches(stage)) } { (future_stages(waits.into_iter().chain(played).collect())) }
        }
    }

    fn branches_into(&self, stage: usize, duel: &Match) -> Vec<Markup> {
        let branch = |side: &Side| match side {
            Side::Guest(guest) => self.branch_of(stage, guest),
            Side::Computer => None,
        };
        duel.sides.iter().filter_map(branch).collect()
    }

    /// The part of the bracket that shows how `guest` reached `stage`.
    fn branch_of(&self, stage: usize, guest: &GuestView) -> Option<Markup> {
        let before = stage
            .checked_sub(1)
            .filter(|&it| self.branches(it) <= MOST_BRANCHES)?;
        let is_them = |side: &Side| matches!(side, Side::Guest(it) if it.id == guest.id);
        let mut matches = self.stages[before].iter();
        Some(match matches.find(|duel| duel.sides.iter().any(is_them)) {
            Some(duel) => fork(self.branches_into(before, duel), past_match(duel)),
            None => fork(self.branch_of(before, guest), bye_card(guest)),
        })
    }

    fn match_id(&self, index: usize) -> String {
        format!("match-{}-{index}", self.stages.len())
    }

    fn live_match(&self, duel: &Match, index: usize) -> Markup {
        let id = self.match_id(index);
        let board = &duel.board;
        let is_match_point =
            !duel.is_over && (board.scores.iter()).any(|score| Some(score + 1) == board.first_to);
        html! {
            div.live-match.is-over[duel.is_over] id=(id) {
                (hands(board, &format!("{id}-")))
                @for seat in SEATS {
                    @let side = &duel.sides[seat.index()];
                    p.has-lost[has_lost(duel, seat)].has-won[duel.winner == Some(seat)].has-thrown[board.thrown[seat.index()]] {
                        (side_tag(side)) (lamps(board, seat))
                        @if let Side::Guest(guest) = side { (self.fans_of(guest)) }
                    }
                }
                div.match-call aria-hidden="true" {
                    span.standing-by { @if is_match_point { (t!(knockout_match_point)) } }
                    @for beat in 1..=3 { span.beat { (t!(knockout_chant, beat)) } }
                }
            }
        }
    }

    /// A player's fans: their avatars in a showdown, and otherwise just a count.
    fn fans_of(&self, guest: &GuestView) -> Markup {
        let Some(all) = &self.fans else {
            return Markup::default();
        };
        let fans = all.get(&guest.id).map_or(&[][..], Vec::as_slice);
        let is_large = self.champion.is_some() || self.branches(self.stages.len() - 1) <= 2;
        html! {
            span.fans role="img" aria-label=(t!(knockout_fans, count = fans.len())) {
                @if is_large { @for fan in fans { (avatar(fan.avatar)) } }
                @else if !fans.is_empty() { (icon("people")) (fans.len()) }
            }
        }
    }

    /// The hands have the same ID as in the final, so that the last throw is animated before the
    /// champion appears.
    fn crowning(&self, champion: &GuestView, matches: &[Match]) -> Markup {
        html! {
            div.crowning #crowning {
                div.champion { (piece("cup", "trophy")) (name_tag(champion)) (self.fans_of(champion)) }
                @if let [last] = matches { div.last-throw { (hands(&last.board, &format!("{}-", self.match_id(0)))) (past_match(last)) } }
            }
        }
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

/// Draws the stages still to come, pairing neighbors. With an odd number the pairs are not known
/// yet, so all lead to one place.
fn future_stages(mut places: Vec<Markup>) -> Markup {
    while places.len() > 1 {
        let together = if places.len().is_multiple_of(2) {
            2
        } else {
            places.len()
        };
        let to_come = html! { p.to-come { (t!(knockout_stage, left = places.len())) } };
        let meet = |feeders: &[Markup]| fork(feeders.to_vec(), to_come.clone());
        places = places.chunks(together).map(meet).collect();
    }
    fork(places, html! { div.prize { (piece("cup", "trophy")) } })
}

fn bye_card(guest: &GuestView) -> Markup {
    html! { div.past-match { p { (name_tag(guest)) } p.bye { (t!(knockout_bye)) } } }
}

fn has_lost(duel: &Match, seat: Seat) -> bool {
    duel.is_over && duel.winner != Some(seat)
}

fn past_match(duel: &Match) -> Markup {
    html! {
        div.past-match { @for seat in SEATS {
            p.has-lost[has_lost(duel, seat)] { (side_tag(&duel.sides[seat.index()])) " " b { (duel.board.scores[seat.index()]) } }
        } }
    }
}
