//! The felt table: plaques, the board, the line under it and the tools.

use std::time::Duration;

use maud::{Markup, html};
use parlor_rules::{Config, Seat, Status};

use super::{Controls, Drawing, Scene, ending};
use crate::html::children::{face, toy};
use crate::html::night;
use crate::html::widgets::{dialog, icon};
use crate::html::{PageGame, assets};
use crate::night::{Countdown, PlayTime};
use crate::record::Progress;
use crate::table::{Look, Table};
use crate::words::{Text, comma_list, t};

/// A game that can be looked at and not played, as in a replay.
pub fn still(game: &dyn PageGame, progress: &Progress, look: Option<&Look>) -> Markup {
    let scene = Scene {
        progress,
        play: None,
        look,
    };
    let drawing = game.draw(progress.view(scene.viewer()), &scene);
    html! {
        section.felt.table aria-label=(t!(table_name)) {
            (plaques(&scene, &drawing))
            (drawing.board)
        }
    }
}

/// A game in play, with its messages, tools and message boxes, and what stands under it.
pub fn in_play(game: &dyn PageGame, table: &Table, controls: &Controls) -> Markup {
    let look = table.look();
    let scene = Scene {
        look: look.as_ref(),
        progress: table.progress(),
        play: Some((table, controls)),
    };
    let drawing = game.draw(table.view(scene.viewer()), &scene);
    let news = table.news();
    let is_over = table.status().is_over();
    let seats = drawing.plaques.len();
    let pictures = news
        .iter()
        .flat_map(|event| game.picture_names(event, scene.audience()));
    html! {
        section.felt.table.crowd[seats >= 3].large-crowd[seats >= 5] id={ "table-" (table.id()) } aria-label=(t!(table_name))
            data-game=(game.kind()) data-script=[game.script().map(assets::url)] data-watched[scene.is_host() && scene.is_in_room()]
            data-moment=(table.events().len()) data-cue=[news.iter().find_map(|event| game.cue(event))] data-shared[scene.is_shared()]
            data-pictures=[scene.is_for_children().then(|| comma_list(pictures))] {
            (plaques(&scene, &drawing))
            (drawing.board)
            p.say[!scene.is_for_children()].unseen[scene.is_for_children()] #say {
                // A hint needs the room of the news, which has been read by then.
                @if scene.given_hint().is_none() {
                    @if scene.series().is_some() && table.events().is_empty() { (t!(table_swapped)) " " }
                    @for sentence in news.iter().flat_map(|event| game.news(event, news, scene.audience())) { (sentence) }
                    @if !table.progress().is_begun() { " " (drawing.goal) }
                }
                " " strong { (prompt(&scene, &drawing).markup()) }
            }
            div.tools {
                @if is_over { button.button.primary type="button" data-open="ending" data-focus { (t!(table_see_result)) } }
                @else if !scene.is_for_children() { (drawing.tools) }
            }
        }
        @if is_over { (ending::dialog(game, table, &scene, controls)) }
        (dialog("rules", t!(table_how_to_play, game = game.title()), rules(game, table.config())))
        (game.beside(table, scene.seats()))
    }
}

pub fn rules_button() -> Markup {
    html! { button.button.quiet.tool.rules-button type="button" data-open="rules" { (icon("rules")) span { (t!(table_rules)) } } }
}

pub fn rules(game: &dyn PageGame, config: &Config) -> Markup {
    html! { div.rules { @for paragraph in game.rules(config) { p { (paragraph) } } } }
}

/// Whose turn it is, and what they should do.
fn prompt(scene: &Scene, drawing: &Drawing) -> Text {
    let is_person = |seat: &Seat| scene.progress.players()[seat.index()].is_person();
    match scene.progress.status().waiting() {
        _ if scene.acting().is_some() => drawing.prompt.clone(),
        [] => Text::default(),
        [computer] if !is_person(computer) => t!(table_thinking, name = scene.name(*computer)),
        waiting => t!(
            table_waiting_for,
            names = comma_list(waiting.iter().map(|&seat| scene.name(seat)))
        ),
    }
}

fn plaques(scene: &Scene, drawing: &Drawing) -> Markup {
    let status = scene.progress.status();
    let several = drawing.plaques.len() > 1;
    html! {
        ul.plaques aria-label=(t!(table_players)) {
            @for ((seat, player), figures) in scene.progress.seats().zip(&drawing.plaques) {
                // Those who share this screen take it one at a time.
                @let is_queuing = scene.seats().contains(&seat) && scene.acting() != Some(seat);
                @let has_turn = several && status.waiting().contains(&seat) && !drawing.hides_turn && !is_queuing;
                @let has_won = several && matches!(&status, Status::Over { winners } if winners.contains(&seat));
                li.plaque.turn[has_turn].won[has_won].yours[scene.you() == Some(seat)].robot[!player.is_person()] {
                    @if scene.is_for_children() { (toy("face", face(scene, seat))) }
                    span.who.unseen[scene.is_for_children()] {
                        @if has_won { (icon("crown")) }
                        (scene.name(seat).markup())
                        @if let Some(level) = player.level { " " small.bracketed { (level.label()) } }
                        @if several && scene.you() == Some(seat) && !scene.is_shared() { " " small.bracketed { (t!(table_you)) } }
                        @if scene.controls().is_some_and(|controls| controls.away.contains(&seat)) { " " small { (t!(table_away)) } }
                        @if has_turn { span.unseen { (t!(table_to_play)) } }
                        @if has_won { span.unseen { (t!(table_the_winner)) } }
                    }
                    " " div.tally {
                        (figures)
                        @if let Some((table, _)) = scene.play { (time_left(table, seat, scene.you() == Some(seat))) }
                    }
                }
            }
        }
    }
}

/// A chess clock is always shown, and the time for a move only while it runs.
fn time_left(table: &Table, seat: Seat, is_yours: bool) -> Markup {
    let Some(timer) = table.timer() else {
        return Markup::default();
    };
    let is_running = table.timed_seats().contains(&seat);
    let used = timer.used(seat);
    // Counted from when it would have begun had it never stopped, so it keeps its key as it runs.
    let began = if is_running {
        timer.elapsed().saturating_sub(used)
    } else {
        Duration::ZERO
    };
    let began = PlayTime::default() + began;
    let countdown = Countdown::new(began, timer.limit.total(), began + used);
    html! {
        div.seat-timer.is-clock[timer.limit.is_chess_clock()] data-urges[is_yours && is_running]
            data-script=(assets::url("html/night/assets/timers.js")) {
            @if is_running || timer.limit.is_chess_clock() { (night::timer(countdown, !is_running)) }
        }
    }
}
