//! Plays both seats of one Connect 4 game, and reconnects after the server restarts.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use parlor_test_client::{Client, Connection, Socket, Table, between};

/// The moves that every game plays. Nobody wins.
pub const COLUMNS: [u8; 20] = [1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, 5, 6, 7, 2, 1, 4, 3, 6, 5];
const RETRIES: usize = 60;

/// The format of the updates sent over the sockets.
#[derive(Clone, Copy, Debug)]
pub enum Updates {
    Json,
    Pages,
}

pub struct Pair<'a> {
    pub owner: &'a Client,
    pub table: &'a Table,
    pub updates: Updates,
}

struct Connections {
    sockets: [Socket; 2],
    requests: Connection,
}

pub fn sleep_until(moment: Instant) {
    thread::sleep(moment.saturating_duration_since(Instant::now()));
}

impl Pair<'_> {
    /// Makes a move at each of `moments`, and times how long it takes to reach the other player.
    pub fn play(&self, moments: impl Iterator<Item = Instant>) -> Vec<Duration> {
        let (mut connections, _, mut ask) = self.connect(0).unwrap();
        let mut times = Vec::new();
        for (played, due) in moments.enumerate() {
            let body = format!(r#"{{"ask": {ask}, "action": "drop {}"}}"#, COLUMNS[played]);
            let mover = self.table.seat(self.owner, 1 + played % 2);
            let request = mover.request("POST", &self.table.path("/actions"), &body);
            sleep_until(due);
            let mut made = self.make_move(&mut connections, &request, played);
            for _ in 0..RETRIES {
                if made.is_ok() {
                    break;
                }
                thread::sleep(Duration::from_secs(1));
                made = self.retry_move(&mut connections, &request, played);
            }
            let arrived;
            (arrived, ask) = made.unwrap();
            times.push(arrived - due);
        }
        times
    }

    /// Makes a move. Returns when the other player received it, and their next `ask` value.
    fn make_move(
        &self,
        connections: &mut Connections,
        request: &str,
        played: usize,
    ) -> io::Result<(Instant, String)> {
        connections.requests.try_write(request)?;
        let (theirs, ask) = self.read_past(&mut connections.sockets[1 - played % 2], played)?;
        let arrived = Instant::now();
        // A retry gets 409 if the first request succeeded just before it.
        let status = connections.requests.reply()?.status;
        assert!([200, 409].contains(&status), "answered with {status}");
        let (own, _) = self.read_past(&mut connections.sockets[played % 2], played)?;
        assert_eq!([theirs, own], [played + 1; 2], "lost or doubled");
        Ok((arrived, ask))
    }

    /// Reconnects and sends the same request again, whether or not the first one succeeded.
    fn retry_move(
        &self,
        connections: &mut Connections,
        request: &str,
        played: usize,
    ) -> io::Result<(Instant, String)> {
        let (moves, ask);
        (*connections, moves, ask) = self.connect(1 - played % 2)?;
        if moves == played {
            return self.make_move(connections, request, played);
        }
        assert_eq!(moves, played + 1, "lost or doubled");
        connections.requests.try_write(request)?;
        connections.requests.reply()?.expect(409);
        Ok((Instant::now(), ask))
    }

    /// Opens the connections. Also returns the move count and the `ask` value of seat `index`.
    fn connect(&self, index: usize) -> io::Result<(Connections, usize, String)> {
        let path = match self.updates {
            Updates::Json => self.table.path("/live"),
            Updates::Pages => format!("/games/{}/live", self.table.id),
        };
        let watch = |seat| self.table.seat(self.owner, seat).try_watch(&path);
        let mut sockets = [watch(1)?, watch(2)?];
        self.read(&mut sockets[1 - index])?;
        let (moves, ask) = self.read(&mut sockets[index])?;
        let requests = self.owner.try_connect()?;
        Ok((Connections { sockets, requests }, moves, ask))
    }

    /// Skips repeated states: a socket that opens during a move may receive the same state twice.
    fn read_past(&self, socket: &mut Socket, played: usize) -> io::Result<(usize, String)> {
        loop {
            let (moves, ask) = self.read(socket)?;
            if moves != played {
                return Ok((moves, ask));
            }
        }
    }

    fn read(&self, socket: &mut Socket) -> io::Result<(usize, String)> {
        let update = socket.next().ok_or(io::ErrorKind::ConnectionReset)?;
        let (moves, ask) = match self.updates {
            Updates::Json => {
                let moves = between(&update, "\"moves\":[", "]").split_terminator(',');
                (moves.count(), between(&update, "\"ask\":", ","))
            }
            Updates::Pages => {
                let moves = between(&update, "data-revision=\"0.", "\"").parse();
                (moves.unwrap(), between(&update, "name=\"ask\" value=", ">"))
            }
        };
        Ok((moves, ask.to_owned()))
    }
}
