//! The big screen shows the board between the two teams, with the votes revealed above it.

use maud::{Markup, html};
use parlor_rules::{Seat, connect4};

use crate::games::connect4::cells::mover;
use crate::games::connect4::rounds::drawing::{chip, leader_list};
use crate::games::connect4::rounds::piles::{Piles, board_under};
use crate::html::night::{fitted, name_tag, side_tag};
use crate::night::{GuestView, RoundScreen, ScreenFacts, ScreenScene, Side};
use crate::words::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// Red, then black.
    pub teams: [Vec<GuestView>; 2],
    /// Against the computer: how often each has voted with the majority, the leaders first.
    pub stars: Option<Vec<(GuestView, u64)>>,
    pub board: connect4::View,
    /// How many of the team to move have voted.
    pub voted: usize,
    /// The number of chips before the latest revealed vote, and the piles of that vote.
    pub votes: Option<(usize, Piles)>,
    pub is_over: bool,
    pub winner: Option<Seat>,
}

pub(super) fn team_name(seat: Seat, is_against_computer: bool) -> Text {
    match seat {
        _ if !is_against_computer => t!(night_team, color = connect4::color(seat)),
        Seat::FIRST => t!(teams_the_room),
        _ => t!(night_computer),
    }
}

impl Screen {
    fn name(&self, seat: Seat) -> Text {
        team_name(seat, self.stars.is_some())
    }

    fn turn(&self) -> Option<Seat> {
        self.board.turn.filter(|_| !self.is_over)
    }

    fn is_computer(&self, seat: Seat) -> bool {
        self.stars.is_some() && seat == Seat::SECOND
    }

    fn is_counting(&self) -> bool {
        (self.votes.as_ref()).is_some_and(|(chips, _)| *chips == self.board.moves.len())
    }

    /// The column that won the vote above the board, if that vote was `seat`'s.
    fn column_chosen_by(&self, seat: Seat) -> Option<u8> {
        let &(before, _) = self.votes.as_ref()?;
        (self.board.moves.get(before).copied()).filter(|_| mover(before) == seat)
    }

    fn team(&self, seat: Seat) -> Markup {
        let members = &self.teams[seat.index()];
        let has_turn = self.turn() == Some(seat);
        let roll = match &self.stars {
            _ if self.is_computer(seat) => {
                html! { div.team-computer aria-hidden="true" { (side_tag(&Side::Computer)) } }
            }
            Some(stars) => leader_list(
                stars
                    .iter()
                    .map(|(guest, count)| (guest, html! { (count) " ★" })),
            ),
            None => html! { ul.team-roll { @for guest in members { li { (name_tag(guest)) } } } },
        };
        html! {
            section.team.has-turn[has_turn].has-won[self.winner == Some(seat)] {
                h2 { (chip(seat)) (self.name(seat)) }
                (fitted("", roll))
                p {
                    @if has_turn && !self.is_computer(seat) { (t!(night_voted, count = self.voted, of = members.len())) }
                    @else if let Some(column) = self.column_chosen_by(seat) { (t!(teams_chose, column)) }
                }
            }
        }
    }

    fn news(&self) -> Text {
        match (self.winner, self.turn()) {
            (Some(seat), _) => t!(night_wins, name = self.name(seat)),
            (None, Some(_)) if self.is_counting() => t!(teams_votes_are_in),
            (None, Some(seat)) if self.is_computer(seat) => t!(teams_computer_thinks),
            (None, Some(_)) if self.stars.is_some() => t!(teams_room_votes),
            (None, Some(seat)) => t!(night_team_votes, team = self.name(seat)),
            (None, None) => t!(night_tie),
        }
    }
}

impl RoundScreen for Screen {
    fn draw(&self, _facts: &ScreenFacts) -> ScreenScene {
        let chips = self.board.moves.len();
        let piles = self.votes.as_ref().map(|(before, piles)| {
            piles.draw(
                &format!("votes-{before}"),
                self.board.moves.get(*before).copied(),
            )
        });
        ScreenScene {
            name: "teams",
            body: html! {
                (self.team(Seat::FIRST))
                (board_under(piles.unwrap_or_default(), &self.board, t!(night_chips_played, count = chips)))
                (self.team(Seat::SECOND))
            },
            news: self.news(),
            sound: Some(match self.winner {
                Some(_) => ("fanfare", 1),
                None if self.is_counting() => ("arrival", chips + 1),
                None => ("chip", chips),
            }),
            is_triumph: self.winner.is_some_and(|seat| !self.is_computer(seat)),
            ..ScreenScene::default()
        }
    }
}
