//! `parlor play` and `parlor resume`: from flags to a game in the terminal.

use std::process::ExitCode;

use anyhow::{Context, bail};
use parlor_rules::Kind;

use super::game_flags::GameFlags;
use super::globals::Globals;
use super::number::AnyDigits;
use super::output::{game_ids, usage_error};
use crate::games;
use crate::record::{Level, Name};
use crate::store::{LastName, Store};
use crate::table::{GameRequest, RequestError, Requester, Seeds, Table};
use crate::terminal::{Dialogue, MenuItem, Terminal};

const EXAMPLES: &str = "\
Examples:
  parlor play                                   choose a game from a menu
  parlor play connect4 --vs hard                play against the computer
  parlor play memory --pairs 8 --vs sharp       play a short game against the computer
  parlor play rps --name Ada --name Ben         play with a friend at this terminal
  parlor play odds --players 4 --dares my.csv   play with four people and your own dares";

const RESUME_EXAMPLES: &str = "\
Examples:
  parlor resume          continue your last unfinished game
  parlor resume 7k2q     continue the game whose ID starts with 7k2q (`parlor history` lists IDs)";

#[derive(clap::Args)]
#[command(after_help = format!("{EXAMPLES}\n\nComputer levels for --vs:{}", opponents()))]
pub struct PlayArgs {
    #[arg(help = format!("The game to play: {} [default: choose from a menu]", game_ids()))]
    game: Option<Kind>,
    /// Your name; repeat the flag to name more players [default: the last name you used]
    #[arg(long)]
    name: Vec<Name>,
    /// Play the computer at a level listed below; `computer` picks the level marked "usual". In Memory, repeat the flag for up to three opponents
    #[arg(long, value_name = "LEVEL")]
    vs: Vec<String>,
    /// How many people play at this terminal
    #[arg(long, value_name = "N", value_parser = AnyDigits(clap::value_parser!(u8).range(1..)))]
    players: Option<u8>,
    /// Describe the game in text only, with no drawings
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    flags: GameFlags<true>,
}

#[derive(clap::Args)]
#[command(after_help = RESUME_EXAMPLES)]
pub struct ResumeArgs {
    /// The game's ID, or its first few characters [default: your last unfinished game]
    id: Option<String>,
    /// Describe the game in text only, with no drawings
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    flags: GameFlags<false>,
}

pub fn run(args: PlayArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    let mut terminal = Terminal::open(dialogue, &args.flags.0, args.plain)?;
    // Open the store first, so that a warning about it is not printed over the menu's window.
    let early_store = terminal
        .shows_picture()
        .then(|| globals.store())
        .transpose()?;
    let choice = match args.game {
        Some(kind) => Some((kind, None)),
        None => terminal.menu(&menu_items())?,
    };
    let Some((kind, opponent)) = choice else {
        return Ok(ExitCode::SUCCESS);
    };
    let store = early_store.map_or_else(|| globals.store(), Ok)?;
    // Reading a file named by a flag may also print a warning.
    if args.flags.has_any_for(dialogue(kind)) {
        terminal.hide_window()?;
    }
    let request = args.request(kind, opponent, &store)?;
    if let Some(name) = args.name.first() {
        // Ignore a failure here: if the store cannot save, the first move reports it.
        let _ = store.save(&LastName(name.clone()));
    }
    terminal.play(&store, request, Seeds::new(globals.seed).fresh())?;
    Ok(ExitCode::SUCCESS)
}

pub fn resume(args: ResumeArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    let store = globals.store()?;
    let id = match &args.id {
        Some(prefix) => store.resolve_id(prefix)?,
        None => {
            let latest = games::saved::unfinished(&store, 1)?.pop();
            latest
                .context("There is no unfinished game. `parlor play` starts a new one.")?
                .id
        }
    };
    let table = Table::open(&store, &id, games::for_table)?;
    if table.status().is_over() {
        bail!(
            "That game is over. `parlor play {}` starts a new one.",
            table.kind()
        );
    }
    // The terminal asks for every person's move, so every person's seat must be the owner's.
    if Requester::owner().access(&table).seats != table.progress().people() {
        bail!("People play that game on their own devices. Go on with it in the browser.");
    }
    if table.is_endless() {
        bail!("Computers hold both seats in that game, and would throw for ever.");
    }
    Terminal::open(dialogue, &args.flags.0, args.plain)?.resume(&store, table)?;
    Ok(ExitCode::SUCCESS)
}

impl PlayArgs {
    /// Builds the request from the flags, and checks it before anything is printed. An `opponent`
    /// chosen in the menu replaces `--vs`.
    fn request(
        &self,
        kind: Kind,
        opponent: Option<Level>,
        store: &Store,
    ) -> anyhow::Result<GameRequest> {
        let levels = match opponent {
            Some(level) => vec![level],
            None => self
                .vs
                .iter()
                .map(|id| level(kind, id))
                .collect::<Result<_, _>>()?,
        };
        let people = self.players.map(usize::from);
        let named = self.name.len();
        if let Some(people) = people.filter(|&people| named > people) {
            return Err(usage_error(format!(
                "There are {named} names for --players {people}."
            )));
        }
        let names = match named {
            0 => vec![store.load()?.map(|LastName(name)| name)],
            _ => self.name.iter().cloned().map(Some).collect(),
        };

        let mut request = GameRequest::new(games::for_table(kind));
        request.seat(people, names, &levels);
        self.flags.apply(&mut request)?;
        dialogue(kind).prepare(&mut request, &self.flags.0)?;
        match request.clone().check(store) {
            Ok(_) => Ok(request),
            Err(RequestError::Dares(error)) => Err(error.into()),
            Err(error) => Err(usage_error(error)),
        }
    }
}

fn dialogue(kind: Kind) -> &'static dyn Dialogue {
    games::of(kind).dialogue()
}

fn menu_items() -> Vec<MenuItem> {
    let item = |game: &dyn games::Game| MenuItem {
        dialogue: game.dialogue(),
        ladder: game.ladder(),
    };
    games::all().map(item).collect()
}

fn level(kind: Kind, id: &str) -> anyhow::Result<Level> {
    let game = games::of(kind);
    match game.usual_level() {
        Some(usual) if id.eq_ignore_ascii_case("computer") => Ok(usual),
        _ => game
            .ladder()
            .named(id)
            .map_err(|error| usage_error(format!("--vs: {error}"))),
    }
}

/// Each game's levels, one game per line, for the help.
fn opponents() -> String {
    let mut lines = String::new();
    for game in games::all().filter(|game| !game.levels().is_empty()) {
        let marked = |&level: &Level| {
            if game.usual_level() == Some(level) {
                format!("{level} (usual)")
            } else {
                level.to_string()
            }
        };
        let levels: Vec<String> = game.levels().iter().map(marked).collect();
        lines += &format!("\n  {:<10} {}", game.kind(), levels.join(", "));
    }
    lines
}
