//! The tensest board is shown large, with a bar showing who is ahead, beside the other boards.

use maud::{Markup, html};
use parlor_rules::{Seat, connect4};

use super::twists::faded;
use crate::games::connect4::opponents::chances_for_red;
use crate::games::connect4::rounds::drawing::{chip, leaders};
use crate::games::connect4::{cells, miniature, sizes};
use crate::html::night::{SEATS, fitted, side_name, side_tag};
use crate::night::{DuelView, GuestView, RoundScreen, ScreenFacts, ScreenScene};
use crate::words::{Text, t};

/// With more boards than this on the wall, chips are plain discs.
const MOST_IN_DETAIL: usize = 6;
/// With more boards than this, players are shown only by their avatars.
const MOST_NAMED: usize = 12;
const MOST_BESIDE_SCORES: usize = 4;
/// Red's winning chances, in percent, at which the game is called even.
const EVEN_CHANCES: std::ops::RangeInclusive<u32> = 42..=58;

type Match = DuelView<connect4::View>;

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// From 1.
    pub pairing: usize,
    pub pairings: usize,
    pub boards: Vec<Match>,
    /// The index of the board that is shown large.
    pub featured: usize,
    pub colors_fade: bool,
    /// Two for a win and one for a tie, the leaders first.
    pub scores: Vec<(GuestView, u32)>,
}

impl RoundScreen for Screen {
    fn draw(&self, _facts: &ScreenFacts) -> ScreenScene {
        let running = self.boards.iter().filter(|duel| !duel.is_over).count();
        let scores = self
            .scores
            .iter()
            .map(|(guest, it)| (guest, html! { (it) }));
        ScreenScene {
            name: "swiss",
            body: html! {
                @if let Some(duel) = self.boards.get(self.featured) {
                    (miniature::shared_frame(duel.board.board.size()))
                    (self.feature(duel))
                }
                @if self.boards.len() > 1 { (fitted("walls", self.wall())) }
                @if self.boards.len() <= MOST_BESIDE_SCORES { (leaders(scores)) }
            },
            progress: t!(night_pairing, number = self.pairing, of = self.pairings),
            news: t!(night_boards_running, count = running),
            sound: Some((
                "chip",
                self.boards.iter().map(|duel| duel.board.moves.len()).sum(),
            )),
            ..ScreenScene::default()
        }
    }
}

impl Screen {
    fn feature(&self, duel: &Match) -> Markup {
        let red = chances(duel);
        let verdict = match result(duel) {
            Some(result) => result,
            None if EVEN_CHANCES.contains(&red) => t!(swiss_level),
            None => {
                let ahead = &duel.sides[usize::from(red < 50)];
                t!(swiss_ahead, name = side_name(ahead))
            }
        };
        let shape = sizes::classes(sizes::for_solver(duel.board.board.size()));
        html! {
            section.featured.is-over[duel.is_over].is-alone[self.boards.len() == 1] id={ "featured-" (self.pairing) "-" (self.featured) } {
                div.featured-sides { (sides(duel)) }
                svg.lead-bar viewBox="0 0 100 4" preserveAspectRatio="none" aria-hidden="true" {
                    rect width=(red) height="4" {}
                    path d="M50 0v4" {}
                }
                h2 { (verdict.markup()) }
                div class={ "c4-sized" (shape) } { (self.board(duel, true)) }
            }
        }
    }

    /// With few boards, the featured one is left out of the wall. With many, all keep their places
    /// and the featured one is marked.
    fn wall(&self) -> Markup {
        let is_few = self.boards.len() <= MOST_BESIDE_SCORES;
        let boards = self.boards.iter().enumerate();
        let shown = boards.filter(|(index, _)| !is_few || *index != self.featured);
        let is_detailed = self.boards.len() <= MOST_IN_DETAIL;
        html! {
            ul.wall.dense[!is_detailed].nameless[self.boards.len() > MOST_NAMED] { @for (index, duel) in shown {
                li.bout.is-over[duel.is_over].is-featured[index == self.featured] id={ "bout-" (self.pairing) "-" (index) } {
                    (self.board(duel, is_detailed))
                    div.bout-sides { (sides(duel)) }
                }
            } }
        }
    }

    fn board(&self, duel: &Match, is_detailed: bool) -> Markup {
        let chips = || t!(night_chips_played, count = duel.board.moves.len());
        let faded = faded(&duel.board, self.colors_fade);
        miniature::draw(
            &duel.board,
            is_detailed,
            &faded,
            result(duel).unwrap_or_else(chips),
        )
    }
}

/// Red's winning chances, in percent. This takes a short search, so it runs after the room is
/// unlocked.
fn chances(duel: &Match) -> u32 {
    match duel.winner {
        Some(Seat::FIRST) => 100,
        Some(_) => 0,
        None => cells::position_of(&duel.board).map_or(50, chances_for_red),
    }
}

fn result(duel: &Match) -> Option<Text> {
    match duel.winner {
        Some(seat) => Some(t!(night_wins, name = side_name(&duel.sides[seat.index()]))),
        None => duel.is_over.then(|| t!(night_tie)),
    }
}

fn sides(duel: &Match) -> Markup {
    html! { @for seat in SEATS {
        @let has_turn = !duel.is_over && duel.board.turn == Some(seat);
        p.bout-side.has-turn[has_turn].has-won[duel.winner == Some(seat)] { (side_tag(&duel.sides[seat.index()])) (chip(seat)) }
    } }
}
