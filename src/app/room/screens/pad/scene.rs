//! What a phone shows above its question.

use maud::{Markup, html};
use parlor_rules::{Action, Kind, Seat, connect4, rps};

use crate::app::room::screens::parts::{
    SIDES, chip, contender_name, contender_tag, dare_card, dare_picks, dollars, fitted,
    game_script, lamps, name_tag, pawn, place, roll_news, round_count, rules, team_name,
};
use crate::app::room::screens::podium::{awards, steps};
use crate::games::connect4::{BoardButtons, BoardMarks, board};
use crate::games::{self, memory, over_under};
use crate::room::view::{
    Contender, DareStep, DareView, DiceView, DuelView, GuestQuestion, PhoneScene, PhoneView, Racer,
    ScoreLine, Topic,
};
use crate::words::{Text, t};

pub fn scene(view: &PhoneView, scoreboard: Markup) -> Markup {
    let topic = view.question.as_ref().map(|question| &question.topic);
    let (you, chooses) = (&view.you, matches!(topic, Some(Topic::Drop | Topic::Vote)));
    let own_pawn = html! { div.own-pawn { (pawn(you.guest.piece)) } };
    let (name, body) = match &view.scene {
        PhoneScene::Lobby => (
            "lobby",
            html! { div #lobby tabindex="0" role="group" aria-label=(t!(show_guests)) { (own_pawn) (scoreboard) } },
        ),
        PhoneScene::Rules => (
            "rules",
            html! { @if let Some(round) = view.round {
                (fitted("", html! { p.round-count { (round_count(round)) } (rules(round.kind)) }))
            } },
        ),
        PhoneScene::LookUp => ("look-up", own_pawn),
        PhoneScene::Connect4 { duel, seat } => {
            let sides = duel.sides.each_ref();
            let sides = sides.map(|side| (contender_tag(side), contender_name(side)));
            ("connect4", connect4(&duel.board, sides, *seat, chooses))
        }
        PhoneScene::Teams { game, seat, .. } => {
            let sides = SIDES.map(team_name);
            let sides = sides.map(|name| (html! { span.name-tag { span { (name) } } }, name));
            ("teams", connect4(&game.board, sides, *seat, chooses))
        }
        PhoneScene::Race { racer, .. } => (
            "race",
            race(
                racer,
                view.question.as_ref().filter(|it| it.topic == Topic::Flip),
            ),
        ),
        PhoneScene::Dice(view) => ("dice", dice(view)),
        PhoneScene::Rps { duel, seat } => ("rps", hands(duel, *seat)),
        PhoneScene::Dare(view) => ("dare", dare(view)),
        PhoneScene::Standings => ("standings", fitted("", own_score(you))),
        PhoneScene::Podium(podium) => {
            let won = podium
                .awards
                .iter()
                .filter(|award| award.guest.id == you.guest.id);
            let body = html! {
                (steps(podium))
                p.own-finish { (t!(show_you_finished, place = place(you.place), of = podium.standings.len())) }
                (awards(won))
            };
            ("podium", fitted("", body))
        }
    };
    html! { div class={ "pad-scene pad-" (name) } id={ "pad-" (name) } { (body) } }
}

fn you_mark(seat: Seat, you: Option<Seat>) -> Markup {
    html! { @if you == Some(seat) { small.you-mark { (t!(room_you)) } } }
}

/// Each of the `sides` is a tag and a name.
fn connect4(
    view: &connect4::View,
    sides: [(Markup, Text); 2],
    you: Option<Seat>,
    chooses: bool,
) -> Markup {
    let last_chip = view.last.and_then(|cell| {
        let seat = view.board.chip(cell)?;
        Some(t!(
            connect4_dropped,
            name = sides[seat.index()].1,
            colour = connect4::colour(seat),
            column = cell.column,
            row = cell.row
        ))
    });
    let buttons = chooses.then_some(BoardButtons {
        form: "move",
        name: "action",
        cell: &|cell| Action::Drop(cell.column).to_string(),
        column: &|column| Action::Drop(column).to_string(),
        is_turn: true,
    });
    html! {
        div.pad-sides { @for (seat, (side, _)) in SIDES.into_iter().zip(sides) {
            p.bout-side.has-turn[view.turn == Some(seat)] { (side) (you_mark(seat, you)) (chip(seat)) }
        } }
        (fitted("", html! { div data-quiet { (board(view, &BoardMarks::default(), buttons)) } }))
        p.unseen role="status" { (last_chip.unwrap_or_default()) }
    }
}

fn race(racer: &Racer, flip: Option<&GuestQuestion>) -> Markup {
    let cards = &racer.cards;
    let found: u32 = cards.pairs.iter().sum();
    // The game's own script turns a miss back, and knows one moment from the next by this.
    let shown = cards.cards.iter().filter(|slot| slot.face.card().is_some());
    let moment = flip.map_or_else(
        || format!("{}-{}", cards.guesses, shown.count()),
        |it| it.key.clone(),
    );
    html! {
        p.pad-tally {
            (name_tag(&racer.guest)) " "
            span { (t!(show_pairs_found, found, of = cards.cards.len() / 2)) " · " (t!(memory_guesses, guesses = cards.guesses)) }
        }
        div.own-cards id={ "deal-" (racer.guest.id) } data-moment=(moment) data-cue="flip" data-script=[game_script(Kind::Memory)] {
            (fitted("", memory::spread(cards, flip.is_some())))
        }
        p.unseen role="status" { (memory::turned_up(cards)) }
    }
}

fn dice(view: &DiceView) -> Markup {
    let roll = (view.rolls + u32::from(!view.is_showing_roll)).min(view.roll_limit);
    let body = html! {
        p.round-count { (t!(dice_roll_of, roll, limit = view.roll_limit)) }
        (over_under::dice(view.rolls, &view.recent))
        @for bettor in &view.bettors { p.own-figure { small { (t!(show_your_pool)) } " " b { (dollars(bettor.purse.pool)) } } }
    };
    html! {
        div.own-dice #own-dice data-moment=(view.rolls) data-cue="roll" data-script=[game_script(Kind::OverUnder)] { (fitted("", body)) }
        p.unseen role="status" { (roll_news(view).unwrap_or_default()) }
    }
}

fn hands(duel: &DuelView<rps::View>, you: Option<Seat>) -> Markup {
    let names = duel.sides.each_ref().map(contender_name);
    let last = duel.board.recent.first();
    let id = match &duel.sides {
        [Contender::Guest(one), Contender::Guest(other)] => {
            format!("match-{}-{}", one.id, other.id)
        }
        _ => "match".into(),
    };
    html! {
        (fitted("", html! { div.live-match id=(id) data-moment=(duel.board.rounds) data-cue="shake" data-script=[game_script(Kind::Rps)] {
            (games::rps::hands(&duel.board, ""))
            @for seat in SIDES {
                p.has-won[duel.winner == Some(seat)] { (contender_tag(&duel.sides[seat.index()])) (lamps(&duel.board, seat)) (you_mark(seat, you)) }
            }
        } }))
        p.unseen role="status" { @for (name, throw) in names.iter().zip(last.into_iter().flatten()) {
            (t!(rps_threw, you = false, name, throw = throw.to_string())) " "
        } }
    }
}

fn dare(view: &DareView) -> Markup {
    html! {
        p.pad-tally { (name_tag(&view.dared)) " " span { (t!(show_dare_of, number = view.number, of = view.of)) } }
        (dare_card(view))
        @match view.step {
            DareStep::Revealed(_) => (dare_picks(view)),
            DareStep::Picking { odds } => p.round-count { (t!(show_dare_picking, odds)) },
            DareStep::Performing { claps, .. } | DareStep::Done { claps } => p.round-count { (t!(show_claps, claps)) },
            _ => {},
        }
    }
}

fn own_score(you: &ScoreLine) -> Markup {
    html! {
        div.own-pawn { (pawn(you.guest.piece)) }
        p.own-figure { b { (you.points) } " " small { (t!(show_points_in_all, points = you.points)) } }
        @if let Some(score) = you.last_round {
            ul.own-gains {
                @if let Some(rank) = score.place { li { (t!(show_for_place, place = place(rank))) " " b { (t!(show_gained, points = score.for_place)) } } }
                @if score.for_predictions > 0 { li { (t!(show_for_predictions)) " " b { (t!(show_gained, points = score.for_predictions)) } } }
            }
        }
    }
}
