//! Connect 4 on the stage: every board at once, or the one that two teams share.

use maud::{Markup, html};
use parlor_rules::{Seat, connect4};

use super::act::Act;
use crate::app::room::screens::parts::{
    SIDES, chip, contender_name, contender_tag, fitted, name_tag, team_name,
};
use crate::games::connect4::{miniature, sizes};
use crate::room::view::{DuelView, SwissView, TeamsView};
use crate::words::t;

/// With more boards than this, chips are plain discs.
const MOST_IN_DETAIL: usize = 6;
const MOST_BESIDE_SCORES: usize = 3;
const MOST_LEADERS: usize = 8;

pub fn swiss(view: &SwissView) -> Act {
    let numbered = || view.boards.iter().enumerate();
    let running = view.boards.iter().filter(|duel| !duel.is_over).count();
    let closes_in = (1..=view.boards.len() / 2).contains(&running);
    let (main, aside): (Vec<_>, Vec<_>) =
        numbered().partition(|(_, duel)| !(closes_in && duel.is_over));
    let wall = |duels: &[(usize, &DuelView<connect4::View>)], is_detailed: bool| {
        html! { ul.wall.dense[!is_detailed] { @for &(index, duel) in duels {
            li.bout.is-over[duel.is_over] id={ "bout-" (view.pairing) "-" (index) } { (bout(duel, is_detailed)) }
        } } }
    };
    let leaders = html! {
        ol.side-list { @for (guest, score) in view.scores.iter().take(MOST_LEADERS) {
            li { (name_tag(guest)) " " b { (score) } }
        } }
    };
    Act {
        name: "swiss",
        body: html! {
            @if let Some(duel) = view.boards.first() { (miniature::shared_frame(duel.board.board.size())) }
            (fitted("walls", wall(&main, main.len() <= MOST_IN_DETAIL)))
            @if closes_in {
                div.aside #decided { h2 { (t!(show_decided)) } (fitted("", wall(&aside, false))) }
            } @else if view.boards.len() <= MOST_BESIDE_SCORES {
                div.aside #leaders { h2 { (t!(show_round_scores)) } (fitted("", leaders)) }
            }
        },
        progress: t!(show_pairing, number = view.pairing, of = view.pairings),
        news: t!(show_boards_running, count = running),
        sound: Some((
            "chip",
            view.boards.iter().map(|duel| duel.board.moves.len()).sum(),
        )),
        ..Act::default()
    }
}

fn bout(duel: &DuelView<connect4::View>, is_detailed: bool) -> Markup {
    let side = |seat: Seat| {
        let has_turn = !duel.is_over && duel.board.turn == Some(seat);
        html! {
            p.bout-side.has-turn[has_turn].has-won[duel.winner == Some(seat)] { (contender_tag(&duel.sides[seat.index()])) (chip(seat)) }
        }
    };
    let state = match duel.winner {
        Some(seat) => t!(show_wins, name = contender_name(&duel.sides[seat.index()])),
        None if duel.is_over => t!(show_tie),
        None => t!(show_chips_played, count = duel.board.moves.len()),
    };
    html! {
        (miniature::draw(&duel.board, is_detailed, state))
        div.bout-sides { @for seat in SIDES { (side(seat)) } }
    }
}

pub fn teams(view: &TeamsView) -> Act {
    let turn = view.board.turn.filter(|_| !view.is_over);
    let team = |seat: Seat| {
        let members = &view.teams[seat.index()];
        let roll = html! { ul.team-roll { @for guest in members { li { (name_tag(guest)) } } } };
        html! {
            section.team.has-turn[turn == Some(seat)].has-won[view.winner == Some(seat)] {
                h2 { (chip(seat)) (team_name(seat)) }
                (fitted("", roll))
                p { @if turn == Some(seat) { (t!(show_voted, count = view.voted, of = members.len())) } }
            }
        }
    };
    let news = match (view.winner, turn) {
        (Some(seat), _) => t!(show_wins, name = team_name(seat)),
        (None, Some(seat)) => t!(show_team_votes, team = team_name(seat)),
        (None, None) => t!(show_tie),
    };
    let most = view.last_votes.iter().max().filter(|&&most| most > 0);
    let chosen = view.board.last.map(|cell| usize::from(cell.column));
    let chips = view.board.moves.len();
    Act {
        name: "teams",
        body: html! {
            (miniature::shared_frame(view.board.board.size()))
            (team(Seat::FIRST))
            div class={ "team-board c4-sized" (sizes::classes(sizes::for_solver(view.board.board.size()))) } {
                ol.ballots id={ "ballots-" (chips) } aria-label=(t!(show_last_votes)) { @if most.is_some() {
                    @for (column, &votes) in (1..).zip(&view.last_votes) {
                        li.carried[chosen == Some(column)].none[votes == 0] { (votes) }
                    }
                } }
                (miniature::draw(&view.board, true, t!(show_chips_played, count = chips)))
                p.column-numbers aria-hidden="true" { @for column in 1..=view.board.board.size().columns() { span { (column) } } }
            }
            (team(Seat::SECOND))
        },
        news,
        sound: Some(match view.winner {
            Some(_) => ("fanfare", 1),
            None => ("chip", chips),
        }),
        is_triumph: view.winner.is_some(),
        ..Act::default()
    }
}
