//! A game drawn on its felt table. Everything here is built from views, never from secrets.

pub mod connect4;
mod ending;
mod memory;
mod odds;
mod over_under;
mod rps;
mod words;

use maud::{Markup, html};
use parlor_rules::{Action, Config, Seat, Status, View, Viewer};

use super::server::guard::Caller;
use super::widgets::{dialog, icon};
use crate::coach::connect4::Hint;
use crate::record::{Ask, Progress};
use crate::table::{Series, Table};

/// What one screen may do at a table.
pub struct Controls {
    /// The page's address, under which its forms post.
    pub base: String,
    /// In a room, the game's ID, so that a move meant for the last game is not made in this one.
    pub table: Option<String>,
    /// The seats played from this screen.
    pub seats: Vec<Seat>,
    pub caller: Caller,
    pub away: Vec<Seat>,
    pub hint: Option<(Ask, Hint)>,
    /// The buttons to offer once the game is over.
    pub after: Markup,
}

struct Scene<'a> {
    progress: &'a Progress,
    controls: Option<&'a Controls>,
    /// The running score, from the first rematch on.
    series: Option<Series>,
}

/// One game's share of the table.
struct Drawing {
    /// What each seat's plaque shows beside the name.
    plaques: Vec<Markup>,
    board: Markup,
    /// What the player whose turn it is should do.
    prompt: &'static str,
    tools: Markup,
}

/// A game that can be looked at and not played, as in a replay.
pub fn still(progress: &Progress) -> Markup {
    let scene = Scene {
        progress,
        controls: None,
        series: None,
    };
    let drawing = scene.draw();
    html! {
        section.felt.table aria-label="The table" {
            (scene.plaques(&drawing))
            (drawing.board)
        }
    }
}

/// A game in play, with its messages, tools and message boxes.
pub fn in_play(table: &Table, controls: &Controls) -> Markup {
    let scene = Scene {
        progress: table.progress(),
        controls: Some(controls),
        series: (table.notes().series.is_some())
            .then(|| table.notes().series_after(&table.status())),
    };
    let drawing = scene.draw();
    let is_over = table.status().is_over();
    html! {
        section.felt.table id={ "table-" (table.id()) } aria-label="The table"
            data-moment=(table.events().len()) data-cue=[words::cue(table.news())] data-shared[scene.is_shared()] {
            (scene.plaques(&drawing))
            (drawing.board)
            p.say #say { (words::news(table, &scene)) " " strong { (words::prompt(&scene, &drawing)) } }
            div.tools {
                @if is_over {
                    button.button.primary type="button" data-open="ending" data-focus { "See the result" }
                } @else {
                    (drawing.tools)
                }
            }
        }
        @if is_over { (ending::dialog(table, &scene, controls)) }
        (rules_dialog("rules", table.config()))
    }
}

pub fn rules_button() -> Markup {
    html! { button.button.quiet.tool type="button" data-open="rules" { (icon("rules")) span { "Rules" } } }
}

pub fn rules(config: &Config) -> Markup {
    html! { div.rules { @for paragraph in config.rules() { p { (paragraph) } } } }
}

pub fn rules_dialog(id: &str, config: &Config) -> Markup {
    dialog(
        id,
        &format!("How to play {}", config.kind().title()),
        rules(config),
    )
}

impl Scene<'_> {
    fn draw(&self) -> Drawing {
        match self.progress.view(self.viewer()) {
            View::Connect4(view) => connect4::draw(&view, self),
            View::Memory(view) => memory::draw(&view, self),
            View::OverUnder(view) => over_under::draw(&view, self),
            View::Rps(view) => rps::draw(&view, self),
            View::Odds(view) => odds::draw(&view, self),
        }
    }

    fn seats(&self) -> &[Seat] {
        self.controls.map_or(&[], |controls| &controls.seats)
    }

    /// The seat that this screen belongs to, if it plays only one.
    fn you(&self) -> Option<Seat> {
        self.seats()
            .first()
            .copied()
            .filter(|_| self.seats().len() == 1)
    }

    fn is_host(&self) -> bool {
        self.controls
            .is_some_and(|controls| controls.caller == Caller::Host)
    }

    fn is_in_room(&self) -> bool {
        self.controls
            .is_some_and(|controls| controls.table.is_some())
    }

    /// Whether other players can see this screen, so that it must show nobody's secret.
    fn is_shared(&self) -> bool {
        self.is_host() && self.progress.lone_person().is_none()
    }

    fn viewer(&self) -> Viewer {
        self.you()
            .filter(|_| !self.is_shared())
            .map_or(Viewer::Spectator, Viewer::Seat)
    }

    /// The first of this screen's seats that must move.
    fn acting(&self) -> Option<Seat> {
        self.progress
            .status()
            .waiting()
            .iter()
            .copied()
            .find(|seat| self.seats().contains(seat))
    }

    /// The seat that this screen's next action is for, in turn or out of it.
    fn seat(&self) -> Option<Seat> {
        self.acting()
            .or(self.seats().first().copied())
            .filter(|_| !self.progress.status().is_over())
    }

    fn name(&self, seat: Seat) -> &str {
        self.progress
            .players()
            .get(seat.index())
            .map_or("", |player| player.name.as_str())
    }

    /// A form that answers the open question of `seat`, posted to `route` under the page.
    fn form(&self, id: &str, route: &str, seat: Seat, body: Markup) -> Markup {
        let Some(controls) = self.controls else {
            return body;
        };
        html! {
            form id=(id) method="post" action={ (controls.base) "/" (route) } novalidate data-move {
                @if let Some(table) = &controls.table { input type="hidden" name="table" value=(table); }
                input type="hidden" name="seat" value=(seat);
                input type="hidden" name="ask" value=[self.progress.ask(seat)];
                (body)
            }
        }
    }

    /// The form of the game's main move. Buttons anywhere on the table can name it.
    fn move_form(&self, body: Markup) -> Markup {
        self.seat().map_or_else(Markup::default, |seat| {
            self.form("move", "actions", seat, body)
        })
    }

    fn button(&self, seat: Seat, action: Action, picture: &str, label: &str) -> Markup {
        let button =
            html! { button.button name="action" value=(action) { (icon(picture)) (label) } };
        self.form(&format!("do-{action}"), "actions", seat, button)
    }

    /// A button that asks before it ends a game.
    fn final_button(&self, seat: Seat, action: Action, label: &str, question: &str) -> Markup {
        let id = format!("confirm-{action}");
        let answers = html! {
            div.actions {
                form method="dialog" { button.button autofocus { "Keep playing" } }
                (self.button(seat, action, "flag", label))
            }
        };
        html! {
            button.button type="button" data-open=(id) { (icon("flag")) (label) }
            (dialog(&id, question, answers))
        }
    }

    /// The ways out of, and back into, a game with open seating.
    fn open_seating_tools(&self) -> Markup {
        let gone = self
            .seats()
            .iter()
            .filter(|&&seat| !self.progress.is_present(seat));
        html! {
            @if let Some(seat) = self.acting() { (self.button(seat, Action::Skip, "away", "Sit this one out")) }
            @if let Some(seat) = self.seat() {
                (self.final_button(seat, Action::Leave, "Leave the game", &format!("Leave the game for {}?", self.name(seat))))
            }
            @for &seat in gone {
                (self.form(&format!("rejoin-{seat}"), "actions", seat, html! {
                    button.button name="action" value=(Action::Join) { (icon("plus")) span { "Deal in " bdi { (self.name(seat)) } } }
                }))
            }
            @if let Some(controls) = self.controls.filter(|_| !self.is_in_room()) { (self.newcomer_button(controls)) }
            @if let (true, Some(&seat)) = (self.is_host(), self.progress.status().waiting().first()) {
                (self.final_button(seat, Action::Stop, "End the game", "End the game for everyone?"))
            }
        }
    }

    /// At one shared screen, where there is no code to scan.
    fn newcomer_button(&self, controls: &Controls) -> Markup {
        let form = html! {
            form.typed #add-player method="post" action={ (controls.base) "/join" } data-move {
                label.field {
                    span { "Their name" }
                    input name="name" required autofocus autocomplete="off" dir="auto" data-fresh=(self.progress.entries());
                }
                button.button.primary { "Deal them in" }
            }
        };
        html! {
            button.button type="button" data-open="newcomer" { (icon("people")) "Add a player" }
            (dialog("newcomer", "Add a player", form))
        }
    }

    fn plaques(&self, drawing: &Drawing) -> Markup {
        let status = self.progress.status();
        let several = drawing.plaques.len() > 1;
        let races_computer = matches!(self.progress.view(Viewer::Spectator), View::Rps(_))
            && self.progress.lone_person().is_some();
        html! {
            ul.plaques aria-label="Players" {
                @for ((seat, player), figures) in self.progress.seats().zip(&drawing.plaques) {
                    // Those who share this screen take it one at a time.
                    @let is_queuing = self.seats().contains(&seat) && self.acting() != Some(seat);
                    @let has_turn = several && status.waiting().contains(&seat) && !races_computer && !is_queuing;
                    @let has_won = several && matches!(&status, Status::Over { winners } if winners.contains(&seat));
                    li.plaque.turn[has_turn].won[has_won].yours[self.you() == Some(seat)] {
                        span.who {
                            @if has_won { (icon("crown")) }
                            bdi { (player.name) }
                            @if let Some(level) = player.level { " " small { (level) } }
                            @if self.controls.is_some_and(|controls| controls.away.contains(&seat)) { " " small { "away" } }
                            @if has_turn { span.unseen { ", to play" } }
                            @if has_won { span.unseen { ", the winner" } }
                        }
                        " " span.tally { (figures) }
                    }
                }
            }
        }
    }
}
