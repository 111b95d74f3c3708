//! The plain dialogue on a terminal too small for the window: color, hidden typing, erasing, Ctrl-C and Ctrl-Z.

use std::fs::File;
use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::Child;
use std::time::{Duration, Instant};

use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, tcgetattr};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

use crate::support::{Listener, Parlor, assert_says};

const OPEN_PAGE: &str = "\x1b[?1049h";
const CLOSE_PAGE: &str = "\x1b[?1049l";
const HOME: &str = "\x1b[1;1H";

struct Terminal {
    child: Child,
    keys: File,
    screen: Listener,
    device: OwnedFd,
}

impl Terminal {
    fn open(parlor: &Parlor, args: &str, no_color: &str) -> Self {
        let size = Winsize {
            ws_row: 23,
            ws_col: 80,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        let pty = openpty(&size, None).unwrap();
        let device = || pty.slave.try_clone().unwrap();
        let mut command = parlor.command(args);
        command
            .env("TERM", "xterm")
            .env("NO_COLOR", no_color)
            .env_remove("CLICOLOR")
            .process_group(0);
        let keys = File::from(pty.master);
        Self {
            child: command.stdin(device()).stdout(device()).spawn().unwrap(),
            screen: Listener::new(keys.try_clone().unwrap()),
            keys,
            device: pty.slave,
        }
    }

    fn see(&self, text: &str) -> String {
        self.screen.until(|shown| shown.contains(text))
    }

    fn enter(&mut self, answer: &str, then: &str) -> String {
        self.keys
            .write_all(format!("{answer}\n").as_bytes())
            .unwrap();
        self.see(then)
    }

    fn echoes(&self) -> bool {
        let modes = tcgetattr(&self.device).unwrap();
        modes.local_flags.contains(LocalFlags::ECHO)
    }

    fn interrupt(&mut self) -> String {
        self.leave_on(Signal::SIGINT)
    }

    fn suspend(&self) {
        let pid = send(&self.child, Signal::SIGTSTP);
        let status = waitpid(pid, Some(WaitPidFlag::WUNTRACED)).unwrap();
        assert_eq!(status, WaitStatus::Stopped(pid, Signal::SIGTSTP));
    }

    fn leave_on(&mut self, signal: Signal) -> String {
        send(&self.child, signal);
        let shown = self.see("Goodbye!");
        assert!(self.child.wait().unwrap().success());
        shown
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn send(child: &Child, signal: Signal) -> Pid {
    let pid = Pid::from_raw(child.id().try_into().unwrap());
    kill(pid, signal).unwrap();
    pid
}

fn faces(shown: &str) -> usize {
    shown.matches(['♥', '♠']).count() + shown.matches(", column ").count()
}

#[test]
fn a_secret_throw_is_not_echoed_and_ctrl_c_brings_the_echo_back() {
    let parlor = Parlor::new();
    let mut terminal = Terminal::open(&parlor, "play rps --players 2", "");
    terminal.see("0 to stop) ");
    assert!(!terminal.enter("ROCK", "Player 2, your").contains("ROCK"));
    assert!(!terminal.echoes());
    assert_says(
        &terminal.interrupt(),
        "Final score: Player 1 has 0, Player 2 has 0",
    );
    assert!(terminal.echoes());
    assert!(!parlor.history()[0].1);
}

#[test]
fn odds_are_typed_openly_and_numbers_in_secret() {
    let parlor = Parlor::new();
    let mut terminal = Terminal::open(&parlor, "play odds --players 2", "");
    terminal.see("you will do it?");
    assert_says(&terminal.enter("1/9000", "Player 1, your secret"), "1/9000");
    assert!(
        !terminal
            .enter("4321", "Player 2, your secret")
            .contains("4321")
    );
    assert!(!terminal.enter("1,234", "Another dare?").contains("1,234"));
    assert!(terminal.echoes());
}

#[test]
fn a_miss_is_painted_over_and_never_reaches_the_scrollback() {
    for args in ["play memory", "play memory --plain"] {
        let parlor = Parlor::new();
        let mut terminal = Terminal::open(&parlor, args, "");
        terminal.see("0 for no) ");
        assert_says(&terminal.enter("1", "first card?"), OPEN_PAGE);
        let one = faces(&terminal.enter("1 1", "second card?"));
        assert!(one > 0);
        assert_eq!(faces(&terminal.enter("1 2", "first card?")), 2 * one);

        let next = terminal.enter("1 3", "second card?");
        assert_eq!(faces(next.split_once(HOME).unwrap().1), one);
        let goodbye = terminal.interrupt();
        assert_eq!(faces(goodbye.split_once(CLOSE_PAGE).unwrap().1), 0);
    }
}

#[test]
fn the_finished_table_stays_after_the_page_closes() {
    let parlor = Parlor::new();
    let mut terminal = Terminal::open(&parlor, "play memory --pairs 2", "");
    let shown = terminal.enter("1\n1 1\n2 2\n1 2\n2 1", "2 guesses");
    let (_, kept) = shown.split_once(CLOSE_PAGE).unwrap();
    assert_eq!(kept.matches(['♥', '♠']).count(), 4);
    assert_says(kept, "You won the game, congrats");
}

#[test]
fn after_the_pause_a_miss_turns_back_by_itself_and_stays_back() {
    let parlor = Parlor::new();
    let mut terminal = Terminal::open(&parlor, "play memory --pause 0.2", "");
    terminal.see("0 for no) ");
    terminal.enter("1", "first card?");
    terminal.enter("1 1", "second card?");
    // The repaint ends by putting the cursor back.
    let shown = terminal.enter("1 2", "\x1b8");
    let pages: Vec<usize> = shown.split(HOME).skip(1).map(faces).collect();
    assert_eq!(pages, [4, 0]);
    assert_eq!(faces(&terminal.enter("x", "first card?")), 0);
}

#[test]
fn a_terminal_gets_color_unless_no_color_is_set() {
    for (no_color, colored) in [("", true), ("1", false)] {
        let parlor = Parlor::new();
        let mut terminal = Terminal::open(&parlor, "play memory", no_color);
        let mut shown = terminal.see("0 for no) ");
        shown += &terminal.enter("1", "first card?");
        shown += &terminal.interrupt();
        assert_eq!(shown.contains("\x1b[48;5;"), colored);
        assert_eq!(shown.contains('\x1b'), colored);
    }
}

#[test]
fn ctrl_c_during_a_computers_turn_leaves_the_game_to_be_resumed() {
    let parlor = Parlor::new();
    let mut terminal = Terminal::open(&parlor, "play memory --vs sharp --pause 60", "");
    terminal.see("0 for no) ");
    terminal.enter("1", "first card?");
    terminal.enter("1 1", "second card?");
    terminal.enter("1 2", "is picking");
    assert_says(&terminal.interrupt(), CLOSE_PAGE);
    assert_says(&parlor.pipe("resume", ""), "The computer is picking.");
}

#[test]
fn ctrl_c_ends_a_wait_on_a_pipe() {
    let parlor = Parlor::new();
    let mut game = parlor.start("play rps");
    game.answer("1");
    send(&game.child, Signal::SIGINT);
    assert_says(&game.listen(), "Final score: you ");
    game.finish();
}

#[test]
fn ctrl_z_lends_the_echo_to_the_shell_and_a_kill_gives_it_back() {
    let parlor = Parlor::new();
    let mut terminal = Terminal::open(&parlor, "play rps --players 2", "");
    terminal.see("0 to stop) ");
    for _ in 0..2 {
        terminal.suspend();
        assert!(terminal.echoes());
        send(&terminal.child, Signal::SIGCONT);
        let deadline = Instant::now() + Duration::from_secs(20);
        while terminal.echoes() {
            assert!(Instant::now() < deadline, "typing is still shown");
            std::thread::yield_now();
        }
    }
    assert_says(&terminal.leave_on(Signal::SIGTERM), "Final score");
    assert!(terminal.echoes());
}

#[test]
fn ctrl_z_puts_the_page_away_until_the_game_goes_on() {
    let parlor = Parlor::new();
    let mut terminal = Terminal::open(&parlor, "play memory", "");
    terminal.see("0 for no) ");
    terminal.enter("1", "first card?");
    let one = faces(&terminal.enter("1 1", "second card?"));
    terminal.suspend();
    terminal.see(CLOSE_PAGE);
    send(&terminal.child, Signal::SIGCONT);
    let again = terminal.see("second card?");
    assert_eq!(faces(again.split_once(OPEN_PAGE).unwrap().1), one);
}
