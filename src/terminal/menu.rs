//! The menu that `parlor play` shows when no game is named.

use parlor_rules::{Config, Kind};

use super::answers::read_number;
use super::console::Console;
use super::flow::{Flow, Halt};
use super::menu_picture::{Menu, MenuItem};
use super::question::Question;
use crate::record::{Ladder, Level};

/// A game, and the computer level typed after it. The level has no question of its own, because
/// that would consume the answer that a script meant for the next question.
pub type MenuChoice = (Kind, Option<Level>);

pub fn choose(console: &mut Console, items: &[MenuItem]) -> Flow<MenuChoice> {
    console.announce("Welcome to Parlor!");
    let mut list = String::new();
    for (number, MenuItem { dialogue, ladder }) in (1..).zip(items) {
        let title = ladder.kind.title();
        let pitch = dialogue.pitch();
        list += &if console.plain {
            format!("{number}. {title}. {pitch}\n")
        } else {
            format!("  {number}  {title:<21}{pitch}\n")
        };
    }
    let more = "For computer opponents and more players, see `parlor play --help`.";
    if console.shows_picture() {
        console.say_wrapped(more);
    } else {
        console.screen.gap();
        console.screen.write(&list);
        console.explain(&opponents(items));
        console.explain(&[more.into()]);
    }
    console.set_picture(Menu(items.to_vec()));
    console.set_scrollback_drawing(list);

    let help: Vec<String> = items
        .iter()
        .flat_map(|item| rules(item.ladder.kind))
        .collect();
    let question = format!("Which game? (1 to {}, or 0 to leave)", items.len());
    let question = Question::new(question).on_picture("game");
    let choice = console.ask(&question, &help, |answer| read_choice(answer, items));
    console.set_scrollback_drawing(String::new());
    let choice = choice?;
    if let Some(window) = console.window() {
        window.replace_sentences(&[]);
    }
    console.screen.gap();
    choice.ok_or(Halt::Left)
}

fn opponents(items: &[MenuItem]) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, MenuItem { ladder, .. }) in (1..).zip(items) {
        let levels: Vec<&str> = ladder.levels.iter().map(|level| level.id()).collect();
        let Some(example) = levels.get(levels.len() / 2) else {
            continue;
        };
        if lines.is_empty() {
            lines.push(format!(
                "To play the computer, put a level after the game, like: {number} {example}"
            ));
        }
        lines.push(format!("{}: {}.", ladder.kind.title(), levels.join(", ")));
    }
    lines
}

/// `None` means that the player wants to leave.
fn read_choice(answer: &str, items: &[MenuItem]) -> Result<Option<MenuChoice>, String> {
    if read_number(answer) == Some(0) {
        return Ok(None);
    }
    if let Some(ladder) = game_named(answer, items) {
        return Ok(Some((ladder.kind, None)));
    }
    let (game, level) = answer.rsplit_once(char::is_whitespace).unwrap_or_default();
    let last = items.len();
    let ladder = game_named(game.trim(), items).ok_or_else(|| {
        format!("Choose a number from 1 to {last} or a game's name, or 0 to leave.")
    })?;
    let level = ladder.named(level).map_err(|error| error.to_string())?;
    Ok(Some((ladder.kind, Some(level))))
}

fn game_named(answer: &str, items: &[MenuItem]) -> Option<Ladder> {
    let mut ladders = items.iter().map(|item| item.ladder);
    match read_number(answer) {
        Some(number) => ladders.nth(usize::from(number).checked_sub(1)?),
        None => ladders.find(|Ladder { kind, .. }| {
            answer.eq_ignore_ascii_case(kind.id()) || answer.eq_ignore_ascii_case(kind.title())
        }),
    }
}

fn rules(kind: Kind) -> [String; 2] {
    let rules = Config::new(kind).rules().join(" ");
    [format!("{}: {rules}", kind.title()), String::new()]
}
