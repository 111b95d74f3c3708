//! `parlor play` and `parlor resume`: from flags to a game in the terminal.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, bail};
use clap::error::ErrorKind;
use parlor_rules::{Config, Kind};

use super::Globals;
use crate::dares::{self, ReadError};
use crate::opponents::Level;
use crate::record::{Name, Player, Setup, USUAL_FIRST_TO};
use crate::store::{LAST_NAME, Store};
use crate::table::{Seeds, Table};
use crate::terminal::{NewGame, Terminal};

const LONGEST_PAUSE: f32 = 60.0;

const EXAMPLES: &str = "\
Examples:
  parlor play                                   choose from a menu
  parlor play connect4 --vs hard                against the computer
  parlor play memory --pairs 8 --vs sharp       a small table, with an opponent
  parlor play rps --name Ada --name Ben         two people at this terminal
  parlor play odds --players 4 --dares my.csv   four people, and your own dares

Opponents:
  connect4   beginner, easy, medium (usual), hard, expert, perfect
  memory     forgetful, average (usual), sharp, perfect
  rps        random (usual), casual, expert";

const RESUME_EXAMPLES: &str = "\
Examples:
  parlor resume          the game that was played last and is unfinished
  parlor resume 7k2q     the game whose ID starts so, from `parlor history`";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// connect4, memory, over-under, rps or odds [default: a menu]
    game: Option<Kind>,
    /// Whose game it is; repeat it for several people [default: the last one given]
    #[arg(long)]
    name: Vec<Name>,
    /// A computer opponent: a level, or `computer` for the usual one; Memory takes up to three
    #[arg(long, value_name = "LEVEL")]
    vs: Vec<String>,
    /// How many people play at this terminal
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    players: Option<u8>,

    /// How a typed cell is judged: cell, strict or column [default: cell]
    #[arg(long, value_name = "RULE", help_heading = "Connect 4")]
    placement: Option<String>,
    /// Start after these columns have been played, like 4453
    #[arg(long, value_name = "COLUMNS", help_heading = "Connect 4")]
    moves: Option<String>,

    /// halves (each face once in the top half, once in the bottom) or mixed [default: halves]
    #[arg(long, help_heading = "Memory")]
    deal: Option<String>,
    /// How many pairs, from 2 to 26 [default: 26]
    #[arg(long, value_name = "N", help_heading = "Memory")]
    pairs: Option<String>,
    #[command(flatten)]
    display: DisplayArgs,

    /// How many rolls a game for several lasts [default: 10]
    #[arg(long, value_name = "N", help_heading = "Over/Under Seven")]
    rolls: Option<String>,

    /// End the game at N points [default: 3 for two people, else none]
    #[arg(long, value_name = "N", help_heading = "Rock Paper Scissors")]
    first_to: Option<String>,

    /// Allow no longer odds than 1 in N
    #[arg(long, value_name = "N", help_heading = "What Are the Odds")]
    cap: Option<String>,
    /// A miss at 1 in 2 sends the dare to the challenger
    #[arg(long, help_heading = "What Are the Odds")]
    rebound: bool,
    /// Draw from this file of dares; repeatable
    #[arg(long, value_name = "FILE", help_heading = "What Are the Odds")]
    dares: Vec<PathBuf>,
    /// Where the dares are in those files: a heading, a JSON key or a number from 1
    #[arg(long, requires = "dares", help_heading = "What Are the Odds")]
    column: Option<String>,
    /// Draw from this pack, as `parlor dares list` names it; repeatable
    #[arg(long, value_name = "NAME", help_heading = "What Are the Odds")]
    pack: Vec<String>,
}

#[derive(clap::Args)]
#[command(after_help = RESUME_EXAMPLES)]
pub struct ResumeArgs {
    /// The game's ID, or the start of it [default: the latest unfinished game]
    id: Option<String>,
    #[command(flatten)]
    display: DisplayArgs,
}

#[derive(clap::Args)]
struct DisplayArgs {
    /// Sentences only, with no drawings
    #[arg(long)]
    plain: bool,
    /// Turn a miss back after this long [default: 0, which waits for the next pick]
    #[arg(long, value_name = "SECONDS", value_parser = read_pause, help_heading = "Memory")]
    pause: Option<Duration>,
}

pub fn run(args: Args, globals: &Globals) -> anyhow::Result<ExitCode> {
    let mut terminal = args.display.open()?;
    let Some(kind) = args
        .game
        .map_or_else(|| terminal.menu(), |kind| Ok(Some(kind)))?
    else {
        return Ok(ExitCode::SUCCESS);
    };
    let store = globals.store()?;
    let game = NewGame {
        setup: args.setup(kind, store.recall(LAST_NAME))?,
        seed: Seeds::new(globals.seed).fresh(),
        dares: args.deck(kind, &store)?,
    };
    if let Some(name) = args.name.first() {
        // A store that cannot keep a name will say so at the first move.
        let _ = store.remember(LAST_NAME, name);
    }
    terminal.play(&store, game)?;
    Ok(ExitCode::SUCCESS)
}

pub fn resume(args: ResumeArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    let store = globals.store()?;
    let id = match &args.id {
        Some(prefix) => store.resolve_id(prefix)?,
        None => {
            let latest = store.unfinished(1)?.pop();
            latest
                .context("There is no unfinished game. `parlor play` starts a new one.")?
                .id
        }
    };
    let table = Table::open(&store, &id)?;
    if table.status().is_over() {
        bail!(
            "That game is over. `parlor play {}` starts a new one.",
            table.kind()
        );
    }
    if table.is_endless() {
        bail!("Computers hold both seats in that game, and would throw for ever.");
    }
    args.display.open()?.resume(&store, table)?;
    Ok(ExitCode::SUCCESS)
}

impl DisplayArgs {
    fn open(&self) -> anyhow::Result<Terminal> {
        Terminal::open(self.plain, self.pause.filter(|pause| !pause.is_zero()))
    }
}

impl Args {
    fn setup(&self, kind: Kind, last_name: Option<Name>) -> anyhow::Result<Setup> {
        let players = self.seat_players(kind, last_name)?;
        let mut config = Config::new(kind);
        if kind == Kind::Rps && players.iter().all(Player::is_person) {
            config.set("first-to", USUAL_FIRST_TO)?;
        }
        self.apply_options(&mut config)?;
        if players.len() == 1 && (self.rolls.is_some() || self.rebound) {
            let flag = if self.rebound { "--rebound" } else { "--rolls" };
            return Err(wrong_call(format!(
                "{flag} is for several people. Add --players N."
            )));
        }
        Setup::new(config, players).map_err(wrong_call)
    }

    fn apply_options(&self, config: &mut Config) -> anyhow::Result<()> {
        let on = |given: bool| given.then_some("on");
        // Each flag with its game, its value if given, and the setting that it is, if it is one.
        #[rustfmt::skip]
        let options = [
            ("placement", Kind::Connect4,  self.placement.as_deref(),        Some("placement")),
            ("moves",     Kind::Connect4,  self.moves.as_deref(),            Some("opening")),
            ("deal",      Kind::Memory,    self.deal.as_deref(),             Some("deal")),
            ("pairs",     Kind::Memory,    self.pairs.as_deref(),            Some("pairs")),
            ("pause",     Kind::Memory,    on(self.display.pause.is_some()), None),
            ("rolls",     Kind::OverUnder, self.rolls.as_deref(),            Some("rolls")),
            ("first-to",  Kind::Rps,       self.first_to.as_deref(),         Some("first-to")),
            ("cap",       Kind::Odds,      self.cap.as_deref(),              Some("cap")),
            ("rebound",   Kind::Odds,      on(self.rebound),                 Some("rebound")),
            ("dares",     Kind::Odds,      on(!self.dares.is_empty()),       None),
            ("pack",      Kind::Odds,      on(!self.pack.is_empty()),        None),
        ];
        for (flag, kind, value, setting) in options {
            let Some(value) = value else { continue };
            if kind != config.kind() {
                let (home, chosen) = (kind.title(), config.kind().title());
                return Err(wrong_call(format!("--{flag} is for {home}, not {chosen}.")));
            }
            if let Some(setting) = setting {
                let set = config.set(setting, value);
                set.map_err(|error| wrong_call(format!("--{flag}: {error}")))?;
            }
        }
        Ok(())
    }

    /// The people, then the computers.
    fn seat_players(&self, kind: Kind, last_name: Option<Name>) -> anyhow::Result<Vec<Player>> {
        let level = |id: &String| match Level::usual(kind) {
            Some(usual) if id.eq_ignore_ascii_case("computer") => Ok(usual),
            _ => Level::named(kind, id).map_err(|error| wrong_call(format!("--vs: {error}"))),
        };
        let mut levels = self.vs.iter().map(level).collect::<Result<Vec<_>, _>>()?;

        let fewest = match kind {
            Kind::Connect4 if levels.is_empty() => 2,
            _ => 1,
        };
        let named = self.name.len();
        let people = self.players.map_or(named.max(fewest), usize::from);
        if named > people {
            return Err(wrong_call(format!(
                "There are {named} names for --players {people}."
            )));
        }
        if people + levels.len() < *kind.players().start() {
            levels.extend(Level::usual(kind));
        }

        let mut names = self.name.clone();
        names.extend(last_name.filter(|_| named == 0));
        for number in names.len() + 1..=people {
            names.push(match people {
                1 => "Player".parse()?,
                _ => format!("Player {number}").parse()?,
            });
        }
        let people = names.into_iter().map(Player::person);
        Ok(people.chain(Player::computers(&levels)).collect())
    }

    fn deck(&self, kind: Kind, store: &Store) -> anyhow::Result<Vec<String>> {
        if kind != Kind::Odds {
            return Ok(Vec::new());
        }
        let mut own = Vec::new();
        for file in &self.dares {
            own.extend(self.read_dares(file)?);
        }
        Ok(dares::gather(store, &self.pack, own)?)
    }

    fn read_dares(&self, file: &Path) -> anyhow::Result<Vec<String>> {
        let reading = match dares::read_file(file, self.column.as_deref()) {
            // The column was meant for another of the files.
            Err(ReadError::NoColumns) if self.dares.len() > 1 => dares::read_file(file, None),
            reading => reading,
        };
        let reading = reading.map_err(|error| super::dares::unreadable(file, &error))?;
        Ok(reading.dares)
    }
}

fn read_pause(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok();
    seconds
        .filter(|seconds| (0.0..=LONGEST_PAUSE).contains(seconds))
        .and_then(|seconds| Duration::try_from_secs_f32(seconds).ok())
        .ok_or_else(|| format!("A pause is from 0 to {LONGEST_PAUSE} seconds, like 2 or 1.5."))
}

fn wrong_call(message: impl Display) -> anyhow::Error {
    clap::Error::raw(ErrorKind::InvalidValue, message).into()
}
