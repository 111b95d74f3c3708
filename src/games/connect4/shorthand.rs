//! Reads a game written as a list of columns: `4453`, `4 4 5 3` or `4,4,5,3`. For a board other
//! than 7x6, the size comes first: `8x7 4453`.

use axum::Router;
use axum::extract::Query;
use axum::routing::get;
use maud::{Markup, html};
use parlor_rules::Action;
use parlor_solver::Size;
use serde::Deserialize;

use super::cells::mover;
use super::{addresses, sizes};
use crate::html::replay::{self, ReplayAddress};
use crate::html::widgets::{dialog, icon, tool};
use crate::html::{Page, PageError, PageGame, PageResult};
use crate::platform::blocking;
use crate::record::{CheckedRecord, Entry, Name, Player, Setup};
use crate::typed::ascii_digits;
use crate::words::{Text, t};

/// The names that are saved for players who gave none.
pub const SIDES: [&str; 2] = ["Red", "Black"];

pub fn read(line: &str) -> Result<CheckedRecord, Text> {
    let line = line.trim();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_size = |(columns, rows): (&str, &str)| {
        columns.parse::<u32>().is_ok() && rows.parse::<u32>().is_ok() && !rest.is_empty()
    };
    if first.split_once('x').is_some_and(is_size) {
        read_on(first.parse().map_err(|_| t!(connect4_no_such_size))?, rest)
    } else {
        read_on(Size::STANDARD, line)
    }
}

fn read_on(size: Size, moves: &str) -> Result<CheckedRecord, Text> {
    let players = SIDES.map(|side| Player::person(Name::given(side)));
    let setup = Setup::new(sizes::config(size), players.into());
    let mut checked = CheckedRecord::new(setup.map_err(Text::plain)?, None);
    for (chips, column) in columns(moves).enumerate() {
        checked
            .add(Entry::Act(mover(chips), Action::Drop(column)))
            .map_err(|reason| t!(connect4_moves_refused, number = chips + 1, reason))?;
    }
    Ok(checked)
}

/// Any character that is not a digit becomes 0, which the rules refuse.
fn columns(moves: &str) -> impl Iterator<Item = u8> {
    let marks = moves.chars().filter(|&c| !c.is_whitespace() && c != ',');
    marks.map(|mark| mark.to_digit(10).map_or(0, |column| column as u8))
}

#[derive(Deserialize)]
struct TypedMoves {
    step: Option<usize>,
    size: Option<String>,
    #[serde(default)]
    moves: String,
}

pub fn routes(game: &'static dyn PageGame) -> Router {
    let show = move |Query(typed): Query<TypedMoves>| async move {
        blocking(|| replay_page(game, &typed))
    };
    Router::new().route(addresses::REPLAY, get(show))
}

/// The replay of the typed moves. By default it opens at the final position.
fn replay_page(game: &dyn PageGame, typed: &TypedMoves) -> PageResult<Page> {
    let size = sizes::asked(typed.size.as_deref())?;
    let digits = ascii_digits(&typed.moves);
    let CheckedRecord { record, end, .. } = read_on(size, &digits).map_err(PageError::refused)?;
    let moves: String = columns(&digits).map(|column| column.to_string()).collect();
    let tools = html! {
        @if !end.status().is_over() { (tool(&format!("/new/connect4?opening={moves}{}", sizes::in_address(size)), "next", t!(connect4_play_on))) }
        @if !moves.is_empty() { (tool(&addresses::review(size, &moves, [None; 2], None), "search", t!(connect4_review))) }
    };
    let mut fields = vec![("moves", moves)];
    fields.extend(sizes::unusual(size).map(|size| ("size", size)));
    let address = ReplayAddress {
        path: addresses::REPLAY.into(),
        fields,
    };
    replay::page(
        game,
        &record,
        None,
        typed.step.unwrap_or(usize::MAX),
        &address,
        tools,
    )
}

/// The history page's button, and the dialog that it opens.
pub fn history_tool() -> (Markup, Markup) {
    let button = html! {
        button.button type="button" data-open="moves" { (icon("search")) (t!(connect4_open_moves)) }
    };
    let form = html! {
        form.stack method="get" action=(addresses::REPLAY) {
            p { (t!(connect4_open_moves_about)) }
            label.field {
                span { (t!(connect4_open_moves_label)) }
                input type="text" name="moves" dir="ltr" inputmode="numeric" autocomplete="off" required
                    pattern=r"(?:(?!0)[\p{Nd}\s,，、،])+" title=(t!(connect4_open_moves_pattern));
            }
            (sizes::field(t!(connect4_setting, setting = "size"), Size::STANDARD))
            button.button.primary { (t!(connect4_open)) }
        }
    };
    (button, dialog("moves", t!(connect4_open_moves_title), form))
}
