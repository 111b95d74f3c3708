//! Times keys and clicks in a real pseudo-terminal, and counts the processor time of an idle game.
//!
//! Each time runs from writing the input until a whole frame that shows its effect has been read
//! and emulated. A move's time includes saving it to disk.
#![allow(
    clippy::unwrap_used,
    reason = "a benchmark that cannot run should stop"
)]

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    unix::run();
}

#[cfg(unix)]
mod unix {
    use std::time::{Duration, Instant};

    use parlor_test_client::terminal::{LEFT, Place, RIGHT, Screen, Terminal, text_of};
    use tempfile::TempDir;

    const SAMPLES: usize = 60;
    const IDLE: Duration = Duration::from_secs(3);

    pub fn run() {
        println!("Milliseconds until it shows, of {SAMPLES} (target: under 20)");
        println!("{:<44}{:>8}{:>8}", "", "median", "worst");
        for size in [(80, 24), (200, 50)] {
            let report = |what: &str, mut times: Vec<Duration>| {
                times.sort();
                let [median, worst] =
                    [SAMPLES / 2, SAMPLES - 1].map(|at| times[at].as_secs_f64() * 1e3);
                println!(
                    "{:<44}{median:>8.1}{worst:>8.1}",
                    format!("{}x{}, {what}", size.0, size.1)
                );
            };
            report("a typed key", typing(size));
            report("an arrow key in Connect 4", arrows(size, "connect4"));
            report("an arrow key in Memory", arrows(size, "memory"));
            report("a click, until the chip falls", drops(size));
            report("a click, until the card turns", flips(size));
        }
        idle();
    }

    /// Starts `game`, and waits until it asks for the first move.
    fn start(game: &str, size: Place) -> (TempDir, Terminal) {
        let folder = TempDir::new().unwrap();
        let mut command = parlor_test_client::parlor(folder.path());
        command.args(["--seed", "1", "play", game]);
        let mut terminal = Terminal::open(&command, size);
        match game {
            "connect4" => terminal.see("?").send("1\r1\r\r\r").see("which column?"),
            _ => terminal.see("?").send("1\r").see("first card?"),
        };
        (folder, terminal)
    }

    /// How long the cells at `places` take to change after `input`.
    fn time(
        terminal: &mut Terminal,
        places: &[Place],
        input: impl FnOnce(&mut Terminal),
    ) -> Duration {
        let cells = |screen: &Screen| {
            Vec::from_iter(places.iter().map(|&(x, y)| screen.cell(y, x).cloned()))
        };
        let before = cells(terminal.screen());
        let start = Instant::now();
        input(terminal);
        terminal.until("a change", |screen| cells(screen) != before);
        start.elapsed()
    }

    fn last_row((columns, rows): Place) -> Vec<Place> {
        (0..columns).map(|x| (x, rows - 1)).collect()
    }

    fn typing(size: Place) -> Vec<Duration> {
        let (_folder, mut terminal) = start("connect4", size);
        let keys = ["4", "\x7f"].into_iter().cycle().take(SAMPLES);
        keys.map(|key| time(&mut terminal, &last_row(size), |it| _ = it.send(key)))
            .collect()
    }

    /// The last row names the cursor's answer, in the same frame that moves the cursor.
    fn arrows(size: Place, game: &str) -> Vec<Duration> {
        let (_folder, mut terminal) = start(game, size);
        terminal.send(RIGHT).see("◂");
        let keys = [RIGHT, LEFT].into_iter().cycle().take(SAMPLES);
        keys.map(|key| time(&mut terminal, &last_row(size), |it| _ = it.send(key)))
            .collect()
    }

    fn drops(size: Place) -> Vec<Duration> {
        let (_folder, mut terminal) = start("connect4", size);
        let (x, y) = terminal.find("  4 ").unwrap();
        let column: Vec<Place> = (y + 1..y + 4).map(|y| (x + 2, y)).collect();
        let one = |_| {
            terminal.get_ready_to_click((x + 2, y + 1));
            let taken = time(&mut terminal, &column, |it| _ = it.click((x + 2, y + 1)));
            terminal
                .see("Black, which")
                .send("undo\r1\r")
                .see("Red, which");
            taken
        };
        (0..SAMPLES).map(one).collect()
    }

    /// The first row of cards, from left to right. No two of them are a pair.
    fn flips(size: Place) -> Vec<Duration> {
        let (_folder, mut terminal) = start("memory", size);
        let cards = [1, 2, 3, 4].map(|column| {
            let (x, y) = terminal.find(&format!(" {column} ")).unwrap();
            (x + 1, y + 3)
        });
        let one = |(index, card): (usize, Place)| {
            let taken = time(&mut terminal, &[card], |it| _ = it.click(card));
            let said = format!("column {}:", index % 4 + 1);
            terminal.until(&said, |screen| text_of(screen).contains(&said));
            taken
        };
        cards
            .into_iter()
            .cycle()
            .take(SAMPLES)
            .enumerate()
            .map(one)
            .collect()
    }

    fn idle() {
        let (_folder, mut terminal) = start("connect4", (200, 50));
        // Wait until the program is idle.
        terminal.read(Duration::from_millis(300));
        let (Some(before), written) = (nanoseconds(terminal.pid()), terminal.output.len()) else {
            return println!("The idle time is read from /proc, which is not here.");
        };
        terminal.read(IDLE);
        let used = nanoseconds(terminal.pid()).unwrap() - before;
        let bytes = terminal.output.len() - written;
        println!(
            "Idle for {IDLE:?}: {used} ns of processor time, {bytes} bytes written (target: none)"
        );
    }

    /// The processor time of all the threads of a process.
    fn nanoseconds(pid: u32) -> Option<u64> {
        let threads = std::fs::read_dir(format!("/proc/{pid}/task")).ok()?;
        let time = |thread: std::io::Result<std::fs::DirEntry>| {
            let text = std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
            text.split(' ').next()?.parse::<u64>().ok()
        };
        threads.map(time).sum()
    }
}
