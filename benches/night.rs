//! Sixty guests and a big screen on real sockets: how long from the last answer until every phone
//! has the result, and how many bytes the phones are sent for one vote.

#![allow(clippy::unwrap_used, reason = "a failed request ends the benchmark")]

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use parlor_test_client::{Client, PATIENCE, Server, Socket, between};

const GUESTS: usize = 60;
/// Every guest has the same address here, so the limits for one device are raised to cover them
/// all.
const FLAGS: &str = "--lan --address parlor.test --max-connections 2000 --max-rate 10000";
/// Answers come this close together, so the last one finds the server busy with the others.
const BETWEEN_ANSWERS: Duration = Duration::from_millis(20);
/// What the teams play. Nobody wins.
const COLUMNS: [u8; 20] = [1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, 5, 6, 7, 2, 1, 4, 3, 6, 5];

/// A round in which one answer changes every phone.
struct Trial {
    round: &'static str,
    results: usize,
    /// How long the round shows the bets or the votes before its result. That is not counted.
    suspense: Duration,
    /// How many guests must answer for each result.
    asked: usize,
    /// Builds an answer's form fields from the phone's page, the result's number and the answer's
    /// number.
    answer: fn(page: &str, result: usize, answer: usize) -> String,
    /// The part of a phone's page that the result changes, and that nothing else does.
    shown: fn(page: &str) -> String,
}

const TRIALS: [Trial; 2] = [
    Trial {
        round: "dice",
        results: 8,
        suspense: Duration::from_millis(1500),
        asked: GUESTS,
        answer: |page, _, answer| {
            let least = between(page, "name=\"start\" value=\"bet ", "\"");
            let call = ["low", "seven", "high"][answer % 3];
            format!("start=bet+{least}&end={call}")
        },
        shown: |page| between(page, "data-moment=\"", "\"").into(),
    },
    Trial {
        round: "teams",
        results: COLUMNS.len(),
        suspense: Duration::from_millis(2700),
        asked: GUESTS / 2,
        answer: |_, result, _| format!("action=drop+{}", COLUMNS[result]),
        shown: |page| page.matches("c4-chip").count().to_string(),
    },
];

struct Crowd {
    room: String,
    phones: Vec<Client>,
    /// What each phone was last sent.
    pages: Vec<String>,
    arrivals: Receiver<(usize, Instant, String)>,
}

impl Crowd {
    fn gather(server: &Server) -> Self {
        let room = server.host().get("/room").location();
        let visitor = server.called("parlor.test");
        let (arrived, arrivals) = mpsc::channel();
        let join = |index| {
            let join_page = visitor.get(&room);
            let phone = visitor.with(
                "Cookie",
                between(join_page.header("set-cookie").unwrap(), "", ";"),
            );
            phone
                .form(&format!("{room}/join"), &format!("name=Guest+{index}"))
                .expect(303);
            let mut socket = phone.watch(&format!("{room}/live"));
            let arrived = arrived.clone();
            thread::spawn(move || {
                while let Some(page) = socket.next() {
                    let _ = arrived.send((index, Instant::now(), page));
                }
            });
            phone
        };
        let phones = (0..GUESTS).map(join).collect();
        let mut big_screen = server.host().watch("/room/screen/live");
        thread::spawn(move || while big_screen.next().is_some() {});
        Self {
            room,
            phones,
            pages: vec![String::new(); GUESTS],
            arrivals,
        }
    }

    /// Waits for the next page that any phone is sent. Returns which phone got it, and when.
    fn receive(&mut self) -> (usize, Instant) {
        let (index, at, page) = self.arrivals.recv_timeout(PATIENCE).unwrap();
        self.pages[index] = page;
        (index, at)
    }

    fn awaited(&self) -> Vec<usize> {
        let has_turn = |&index: &usize| self.pages[index].contains("data-turn=");
        (0..GUESTS).filter(has_turn).collect()
    }

    /// Sends an answer for every guest who is asked, and measures from the last answer to the last
    /// phone's result.
    fn time(&mut self, trial: &Trial, result: usize) -> Duration {
        let scene = format!("phone-{}", trial.round);
        let are_in_sync = |pages: &[String]| {
            let is_like = |page: &String| (trial.shown)(page) == (trial.shown)(&pages[0]);
            pages.iter().all(|page| page.contains(&scene)) && pages.iter().all(is_like)
        };
        while self.awaited().len() < trial.asked || !are_in_sync(&self.pages) {
            self.receive();
        }
        let before = (trial.shown)(&self.pages[0]);
        let last_answer = thread::scope(|scope| {
            let answers = self.awaited().into_iter().enumerate();
            let answers = answers.map(|(number, index)| {
                let page = &self.pages[index];
                let ask = between(page, "name=\"ask\" value=\"", "\"");
                let fields = format!("ask={ask}&{}", (trial.answer)(page, result, number));
                let phone = &self.phones[index];
                let room = &self.room;
                thread::sleep(BETWEEN_ANSWERS);
                let sent = Instant::now();
                scope.spawn(move || {
                    phone.form(&format!("{room}/answer"), &fields).expect(303);
                });
                sent
            });
            answers.max().unwrap()
        });
        let mut told = [None; GUESTS];
        while told.contains(&None) {
            let (index, at) = self.receive();
            if (trial.shown)(&self.pages[index]) != before {
                told[index].get_or_insert(at);
            }
        }
        told.into_iter().flatten().max().unwrap() - (last_answer + trial.suspense)
    }

    /// Sends a team's votes one at a time, and returns the bytes that all the phones receive for
    /// each vote.
    fn bytes_per_vote(&self) -> Vec<usize> {
        let live = format!("{}/live", self.room);
        let mut screens = Vec::from_iter(self.phones.iter().map(|phone| Screen {
            socket: phone.watch(&live),
            page: String::new(),
        }));
        for screen in &mut screens {
            screen.catch_up(false);
        }
        let voters = (0..GUESTS).filter(|&index| screens[index].page.contains("data-turn="));
        let voters = Vec::from_iter(voters);
        assert_eq!(voters.len(), GUESTS / 2);
        let sizes = voters.into_iter().enumerate().map(|(number, voter)| {
            let ask = between(&screens[voter].page, "name=\"ask\" value=\"", "\"");
            let fields = format!("ask={ask}&action=drop+{}", 1 + number % 7);
            let phone = self.phones[voter].with("X-Parlor-Following", &self.room);
            let answer = phone.form(&format!("{}/answer", self.room), &fields);
            let updates = screens.iter_mut().enumerate();
            let updates = updates.map(|(index, screen)| screen.catch_up(index == voter));
            answer.expect(204).size() + updates.sum::<usize>()
        });
        sizes.collect()
    }
}

struct Screen {
    socket: Socket,
    page: String,
}

impl Screen {
    /// Returns the bytes received. The check that ends this is counted only for a voter, since no
    /// other page would ask for it.
    fn catch_up(&mut self, is_voter: bool) -> usize {
        self.socket.check();
        let mut bytes = 0;
        loop {
            let before = self.socket.1.bytes;
            let page = self.socket.next().unwrap();
            let (_, content) = page.split_once('>').unwrap();
            if is_voter || content != self.page {
                bytes += self.socket.1.bytes - before;
            }
            self.page = content.into();
            if self.socket.1.is_checked {
                return bytes;
            }
        }
    }
}

fn main() -> io::Result<()> {
    let out = &mut io::stdout();
    // On the disk that the project is on, since the temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server = Server::start(folder.path(), &FLAGS.split(' ').collect::<Vec<_>>());
    let mut crowd = Crowd::gather(&server);
    let remote = format!("{}/remote", crowd.room);
    let command = |fields: &str| drop(server.host().form(&remote, fields).expect(303));
    writeln!(
        out,
        "{GUESTS} guests: from the last answer to the result on every phone, less the suspense (target: under 200 ms)"
    )?;
    command("command=timer&seconds=0");
    for trial in &TRIALS {
        command(&format!("command=start&round={}", trial.round));
        command("command=hurry");
        let times = (0..trial.results).map(|result| crowd.time(trial, result));
        let mut times: Vec<Duration> = times.collect();
        command("command=finish");
        times.sort_unstable();
        let round = trial.round;
        let results = times.len();
        let median = times[results / 2];
        let worst = times[results - 1];
        writeln!(
            out,
            "  {round}, {results} results: median {median:.1?}, worst {worst:.1?}"
        )?;
    }
    command("command=start&round=teams");
    command("command=hurry");
    let mut sizes = crowd.bytes_per_vote();
    let last = sizes.pop().unwrap();
    sizes.sort_unstable();
    let median = sizes[sizes.len() / 2];
    let most = sizes[sizes.len() - 1];
    writeln!(
        out,
        "bytes to all phones for one team vote (target: 30,000)\n  \
         median {median}, most {most}; {last} for the last vote, with the move and the next turn"
    )
}
