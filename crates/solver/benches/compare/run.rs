//! One solver's run through one set of positions, timed as a whole process.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::work::Work;

pub struct Run {
    /// From the start of the process, or its first answer, to its end.
    pub time: Duration,
    /// The processor time of its threads, which other work on the machine disturbs less. Linux only.
    pub cpu: Option<Duration>,
    /// The node count, if the solver's standard error ended with `nodes N`.
    pub nodes: Option<u64>,
    pub answers: Vec<Vec<i32>>,
    /// The time that each answer took, shortest first: processor time on Linux, and elapsed time
    /// elsewhere.
    waits: Vec<Duration>,
}

impl Run {
    /// Sends each line once the previous one is answered, and checks any listed score. With
    /// `skip_start`, timing begins at the first answer.
    pub fn of(mut command: Command, work: &Work, skip_start: bool) -> Result<Self> {
        let mut start = Instant::now();
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command
            .spawn()
            .with_context(|| format!("cannot start {command:?}"))?;
        let mut input = child.stdin.take().context("no pipe")?;
        let mut output = BufReader::new(child.stdout.take().context("no pipe")?).lines();
        let mut errors = child.stderr.take().context("no pipe")?;
        let error_text = thread::spawn(move || {
            let mut text = String::new();
            errors.read_to_string(&mut text).map(|_| text)
        });

        let mut answers = Vec::new();
        let mut waits = Vec::new();
        let mut cpu = Some(Duration::ZERO);
        let mut cpu_at_start = Duration::ZERO;
        for line in &work.lines {
            // A solver may answer a bad line on standard error alone, and leave us waiting.
            parlor_solver::Position::parse(work.size, &line.moves)
                .with_context(|| format!("{:?} is not a position", line.moves))?;
            let asked = Instant::now();
            input.write_all(format!("{}\n", line.moves).as_bytes())?;
            let answer = output
                .next()
                .with_context(|| format!("{command:?} stopped early"))??;
            let wait = asked.elapsed();
            let before = std::mem::replace(&mut cpu, cpu_time(child.id()));
            if skip_start && answers.is_empty() {
                (start, cpu_at_start) = (Instant::now(), cpu.unwrap_or_default());
            } else {
                let spent = cpu
                    .zip(before)
                    .map(|(cpu, before)| cpu.saturating_sub(before));
                waits.push(spent.unwrap_or(wait));
            }
            let scores = answer
                .split(' ')
                .skip(1)
                .map(str::parse)
                .collect::<Result<Vec<i32>, _>>();
            let scores = scores.with_context(|| format!("{command:?} answered {answer:?}"))?;
            let is_right = line
                .score
                .is_none_or(|listed| scores.iter().max() == Some(&listed));
            ensure!(
                is_right,
                "{command:?} answered {answer:?}, against the listed score"
            );
            answers.push(scores);
        }
        let cpu = cpu.map(|cpu| cpu.saturating_sub(cpu_at_start));
        drop(input);
        child.wait()?;
        let time = start.elapsed();

        waits.sort();
        let error_text = error_text
            .join()
            .ok()
            .and_then(Result::ok)
            .unwrap_or_default();
        let nodes = error_text
            .rsplit_once("nodes ")
            .and_then(|(_, count)| count.trim().parse().ok());
        Ok(Self {
            time,
            cpu,
            nodes,
            answers,
            waits,
        })
    }

    /// The wait that `percent` of the lines did not exceed.
    pub fn percentile(&self, percent: usize) -> Duration {
        let rank = (self.waits.len() * percent).div_ceil(100);
        self.waits
            .get(rank.saturating_sub(1))
            .copied()
            .unwrap_or_default()
    }
}

/// Takes the larger of two counts, since each can only be too low. The scheduler counts
/// nanoseconds, but only for live threads. The process counts hundredths of a second, but includes
/// threads that have ended.
fn cpu_time(process: u32) -> Option<Duration> {
    let mut nanoseconds = 0;
    for thread in fs::read_dir(format!("/proc/{process}/task")).ok()? {
        let counts = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        nanoseconds += counts.split(' ').next()?.parse::<u64>().ok()?;
    }
    let status = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let user_and_system = status.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    let all: Option<u64> = user_and_system.map(|ticks| ticks.parse::<u64>().ok()).sum();
    Some(Duration::from_nanos(nanoseconds).max(Duration::from_millis(10 * all?)))
}
