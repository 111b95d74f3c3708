//! Measures what the review of a lost game shows first, and how quickly it appears.
//!
//! `cargo bench --bench coach -- [--seed N] [--against PROGRAM] [--games FILE] [--list]` plays 100
//! games that the beginner level loses to easy and medium, or reads a file with one game a line.
//! `--against` times another build's review page in the same run, and `--list` prints the games.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use clap::Parser;
use parlor::games::connect4::coach::{Highlight, highlights, moments};
use parlor::games::connect4::move_list::MoveList;
use parlor::games::connect4::opponents::reply;
use parlor::record::Level;
use parlor_rules::Seat;
use parlor_test_client::{Client, Server, between};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const LOSSES: usize = 100;
const LAST_MOVES: usize = 8;

#[derive(Parser)]
struct Flags {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long)]
    against: Option<PathBuf>,
    #[arg(long)]
    games: Option<PathBuf>,
    #[arg(long)]
    list: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

struct Loss {
    game: MoveList,
    loser: Seat,
}

impl Loss {
    fn of(game: MoveList) -> Option<Self> {
        let loser = game.winner()?.other();
        Some(Self { game, loser })
    }
}

/// The beginner's color and its opponent both alternate.
fn beginners_losses(seed: u64) -> Vec<Loss> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let never = AtomicBool::new(false);
    let play = |number: usize| {
        let mut levels = [[Level::Easy, Level::Medium][number / 2 % 2]; 2];
        levels[number % 2] = Level::Beginner;
        let mut game = MoveList::default();
        while let Some(position) = game.open() {
            let column = reply(levels[game.len() % 2], position, &mut rng, &never)?;
            game = game.then(column).ok()?;
        }
        Loss::of(game).filter(|loss| loss.loser.index() == number % 2)
    };
    (0..).filter_map(play).take(LOSSES).collect()
}

fn report_openings(losses: &[Loss]) {
    let mut openings: BTreeMap<&str, usize> = BTreeMap::new();
    let mut on_target = 0;
    for Loss { game, loser } in losses {
        let (name, is_on_target) = match highlights(game, Some(*loser)).first() {
            Some(Highlight::Moment(moment)) => (moment.reason.id(), moment.seat() == *loser),
            Some(Highlight::Finish(plan)) => ("the last moves", plan.moves().len() <= LAST_MOVES),
            _ => ("neither", false),
        };
        *openings.entry(name).or_default() += 1;
        on_target += usize::from(is_on_target);
    }
    let has_one = |loss: &&Loss| !moments(&loss.game, Some(loss.loser)).is_empty();
    println!(
        "{} lost games; {} have a moment for the loser",
        losses.len(),
        losses.iter().filter(has_one).count()
    );
    println!("{on_target} open on one, or on the last {LAST_MOVES} moves (target: all)");
    for (name, count) in openings {
        println!("{count:>5}  {name}");
    }
}

/// Asks for more as the page's script does, until the page explains a move or has no more to give.
fn time_to_explanation(host: &Client, game: &MoveList) -> Duration {
    let start = Instant::now();
    let mut page = host
        .get(&format!("/connect4/review?moves={game}"))
        .expect(200)
        .text();
    while !page.contains(r#"id="why""#) && page.contains(r#"id="more""#) {
        let more = between(&page, r#"id="more" href=""#, "\"").replace("&amp;", "&");
        page = host.get(&more).expect(200).text();
    }
    start.elapsed()
}

/// The programs take turns on each game, so that both run under the same load.
fn report_times(programs: &[&Path], losses: &[Loss]) -> anyhow::Result<()> {
    let mut servers = Vec::new();
    for program in programs {
        let folder = tempfile::tempdir()?;
        servers.push((
            Server::of(program, folder.path(), 0, &[]),
            folder,
            Vec::new(),
        ));
    }
    for loss in losses {
        for (server, _, times) in &mut servers {
            times.push(time_to_explanation(&server.host(), &loss.game));
        }
    }
    println!("time to the first explanation (target: no longer than the other build's)");
    for (program, (.., times)) in programs.iter().zip(&mut servers) {
        let first = times[0];
        times.sort();
        let [median, ninth_decile, slowest] =
            [50, 90, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!(
            "  first {first:.1?}, median {median:.1?}, 90% {ninth_decile:.1?}, slowest {slowest:.1?}: {}",
            program.display()
        );
    }
    Ok(())
}

fn main() -> anyhow::Result<()> {
    let flags = Flags::parse();
    let losses = match &flags.games {
        Some(path) => {
            let games: Result<Vec<MoveList>, _> =
                fs::read_to_string(path)?.lines().map(str::parse).collect();
            games?.into_iter().filter_map(Loss::of).collect()
        }
        None => beginners_losses(flags.seed),
    };
    anyhow::ensure!(!losses.is_empty(), "no game has a loser");
    if flags.list {
        losses.iter().for_each(|loss| println!("{}", loss.game));
        return Ok(());
    }
    report_openings(&losses);
    let programs = [
        Some(Path::new(env!("CARGO_BIN_EXE_parlor"))),
        flags.against.as_deref(),
    ];
    report_times(&Vec::from_iter(programs.into_iter().flatten()), &losses)
}
