//! The menu that `parlor play` shows when no game is named.

use parlor_rules::{Config, Kind};

use super::answers::read_number;
use super::console::Console;
use super::flow::{Flow, Halt};

const LAST: usize = Kind::ALL.len();

pub fn choose(console: &mut Console, pitch: impl Fn(Kind) -> &'static str) -> Flow<Kind> {
    console.announce("Welcome to Parlor!");
    console.screen.gap();
    for (number, &kind) in (1..).zip(Kind::ALL) {
        let (title, pitch) = (kind.title(), pitch(kind));
        console.screen.write(&match console.plain {
            true => format!("{number}. {title}. {pitch}\n"),
            false => format!("  {number}  {title:<21}{pitch}\n"),
        });
    }
    console.explain(&["For computer opponents and more players, see `parlor play --help`.".into()]);

    let help: Vec<String> = Kind::ALL.iter().flat_map(|&kind| rules(kind)).collect();
    let question = format!("Which game? (1 to {LAST}, or 0 to leave)");
    let choice = console.ask(&question, &help, read_choice)?;
    console.screen.gap();
    choice.ok_or(Halt::Left)
}

fn read_choice(answer: &str) -> Result<Option<Kind>, String> {
    let kind = match read_number(answer) {
        Some(0) => return Ok(None),
        Some(number) => Kind::ALL.get(usize::from(number) - 1),
        None => Kind::ALL.iter().find(|kind| {
            answer.eq_ignore_ascii_case(kind.id()) || answer.eq_ignore_ascii_case(kind.title())
        }),
    };
    let kind = kind.ok_or(format!(
        "Choose a number from 1 to {LAST} or a game's name, or 0 to leave."
    ))?;
    Ok(Some(*kind))
}

fn rules(kind: Kind) -> [String; 2] {
    let rules = Config::new(kind).rules().join(" ");
    [format!("{}: {rules}", kind.title()), String::new()]
}
