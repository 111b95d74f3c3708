//! `parlor simulate`: the odds lab in a terminal.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use parlor_rules::over_under::{BANK, Call};

use super::globals::Globals;
use super::number::AnyDigits;
use super::output::write_json;
use crate::games::over_under::lab::{
    self, Experiment, LabReport, MAX_SEVEN_PAYS, Strategy, percent,
};
use crate::words::grouped;

const MAX_ROUNDS: u64 = 1_000_000_000;
/// Each player takes 16 bytes.
const MAX_PLAYERS: u64 = 10_000_000;
/// Limits the exact calculation to a couple of seconds.
const EXACT_STEPS: u64 = 250_000_000;

const EXAMPLES: &str = "\
Examples:
  parlor simulate over-under --call H --strategy martingale --bet 5 --rounds 200 --players 100000
  parlor simulate over-under --call S --seven-pays 5 --json
  parlor simulate over-under --seed 1 --csv > money.csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SimulateArgs {
    /// The game to simulate
    #[arg(value_parser = ["over-under"])]
    game: String,
    /// What everyone bets on: H (high), L (low) or S (seven)
    #[arg(long, default_value = "H")]
    call: Call,
    /// How players choose each bet; a player who cannot afford it bets all they have left
    #[arg(long, value_enum, ignore_case = true, default_value = "flat")]
    strategy: Strategy,
    /// The first bet, in dollars; everyone starts with $100
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = AnyDigits(value_parser!(u64).range(1..=BANK)))]
    bet: u64,
    /// How many rounds to play, up to a billion; a player who runs out of money stops early
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = AnyDigits(value_parser!(u64).range(1..=MAX_ROUNDS)))]
    rounds: u64,
    /// How many players to simulate, up to ten million
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = AnyDigits(value_parser!(u64).range(1..=MAX_PLAYERS)))]
    players: u64,
    /// How much a correct call of Seven wins, as a multiple of the bet
    #[arg(long, value_name = "N", default_value_t = Call::Seven.payout(), value_parser = AnyDigits(value_parser!(u64).range(1..=MAX_SEVEN_PAYS)))]
    seven_pays: u64,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Print the results of each round as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(args: SimulateArgs, globals: &Globals) -> anyhow::Result<ExitCode> {
    let experiment = Experiment {
        call: args.call,
        strategy: args.strategy,
        bet: args.bet,
        rounds: args.rounds,
        players: args.players,
        seven_pays: args.seven_pays,
        // A 32-bit seed is easy to retype, and stays exact in JSON readers that have only floats.
        seed: globals.seed.unwrap_or_else(|| rand::random::<u32>().into()),
    };

    let mut progress = RollingProgress::new()?;
    let report = lab::run(experiment, EXACT_STEPS, |done| progress.show(done));
    progress.bar.finish_and_clear();

    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        write_json(&mut out, &report)?;
    } else if args.csv {
        report.write_csv(&mut out)?;
    } else {
        write_summary(&report, &mut out)?;
        write_table(&report, &mut out)?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Shows a progress bar in a terminal, and otherwise prints a line every 10%. A short run shows
/// neither.
struct RollingProgress {
    bar: ProgressBar,
    tenths_printed: u64,
}

impl RollingProgress {
    fn new() -> anyhow::Result<Self> {
        let style = ProgressStyle::with_template("Rolling {wide_bar} {percent}%")?;
        let bar = ProgressBar::with_draw_target(Some(100), ProgressDrawTarget::stderr());
        Ok(Self {
            bar: bar.with_style(style),
            tenths_printed: 0,
        })
    }

    fn show(&mut self, done: f64) {
        if self.bar.elapsed() < Duration::from_secs(1) {
            return;
        }
        let percent = (done * 100.0) as u64;
        self.bar.set_position(percent);
        if self.bar.is_hidden() && percent / 10 >= self.tenths_printed {
            self.tenths_printed = percent / 10 + 1;
            let _ = writeln!(io::stderr(), "Rolling: {percent}%");
        }
    }
}

fn write_summary(report: &LabReport, out: &mut impl Write) -> io::Result<()> {
    let LabReport {
        experiment, end, ..
    } = report;
    let exact = |value: Option<String>| value.unwrap_or_else(|| "too long to work out".to_owned());
    writeln!(
        out,
        "{} (Seed {}.)",
        experiment.description(),
        experiment.seed
    )?;
    writeln!(out, "{}\n", report.verdict())?;
    writeln!(
        out,
        "Ruined:        {} (exact chance: {})",
        percent(end.ruin_simulated),
        exact(end.ruin_exact.map(percent))
    )?;
    writeln!(
        out,
        "Average pool:  {:.2} dollars (exact: {})",
        end.mean_simulated,
        exact(end.mean_exact.map(|mean| format!("{mean:.2}")))
    )?;
    writeln!(out, "Still ahead:   {}", percent(end.ahead))?;
    writeln!(out, "Richest:       {} dollars", grouped(end.richest))?;
    if end.broke_the_bank > 0.0 {
        writeln!(out, "Broke the bank: {}", percent(end.broke_the_bank))?;
    }
    writeln!(out)
}

fn write_table(report: &LabReport, out: &mut impl Write) -> io::Result<()> {
    let header = [
        "Round", "Ruined", "Exact", "Pool: 5%", "25%", "Median", "75%", "95%",
    ];
    let rows = report.summary_rows().map(|row| {
        let [round, p5, p25, median, p75, p95] =
            [row.round, row.p5, row.p25, row.median, row.p75, row.p95]
                .map(|number| grouped(number).to_string());
        let exact = row.ruin_exact.map_or_else(|| "-".to_owned(), percent);
        [
            round,
            percent(row.ruin_simulated),
            exact,
            p5,
            p25,
            median,
            p75,
            p95,
        ]
    });
    let table: Vec<[String; 8]> = std::iter::once(header.map(String::from))
        .chain(rows)
        .collect();
    let width = |column: usize| table.iter().map(|row| row[column].len()).max().unwrap_or(0);
    for row in &table {
        let cells = row
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("{cell:>0$}", width(column)));
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("   "))?;
    }
    Ok(())
}
