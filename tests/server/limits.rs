//! Each limit is refused with a reason, and the server serves on.

use std::time::{Duration, Instant};
use std::{iter, thread};

use serde_json::json;
use tungstenite::Message;

use crate::Parlor;
use parlor_test_client::{Socket, between};

#[test]
fn a_large_body_is_refused_before_it_has_all_arrived() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let json = r#"{"game": "rps"}"#;
    let padded = |length: usize| " ".repeat(length - json.len()) + json;
    let post = |length| host.request("POST", "/api/tables", &padded(length));
    host.connect().exchange(post(16 * 1024)).expect(201);
    let reply = host.connect().exchange(post(16 * 1024 + 1));
    reply.refused(413, "too large");
    let reply = host.connect().exchange(&post(1 << 20)[..20_000]);
    reply.refused(413, "too large");
}

#[test]
fn large_headers() {
    let parlor = Parlor::new(&[]);
    let request = parlor.host().with("Cookie", &"x".repeat(1 << 20));
    let request = request.request("GET", "/", "");
    let reply = parlor.host().connect().exchange(&request[..32 * 1024]);
    reply.expect(431);
}

#[test]
fn stalled_requests_are_cut_off_and_a_slow_body_arrives() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let request = host.request("POST", "/api/tables", r#"{"game": "rps"}"#);
    let [mut idle, mut in_headers, mut in_body] = [0, 30, request.len() - 1].map(|sent| {
        let mut connection = host.connect();
        connection.write(&request[..sent]);
        connection
    });
    let mut slow = host.connect();
    let rest = request.len() - 3;
    slow.write(&request[..rest]);
    let uploader = host.with("Content-Type", "multipart/form-data; boundary=cut");
    let mut in_upload = uploader.connect();
    in_upload.write(&uploader.request("POST", "/you/load", &"-".repeat(9000))[..5000]);
    host.connect().exchange(&request).expect(201);
    for byte in request[rest..].bytes() {
        // The slow line that is being tested.
        thread::sleep(Duration::from_millis(3500));
        slow.write([byte]);
    }
    slow.reply().unwrap().expect(201);
    for stalled in [&mut in_headers, &mut in_body, &mut in_upload] {
        stalled.reply().unwrap().refused(408, "too long");
    }
    let closed = idle.reply().err().unwrap();
    assert_eq!(closed.kind(), std::io::ErrorKind::UnexpectedEof);
}

fn reason_for_closing(mut socket: Socket) -> String {
    loop {
        if let Message::Close(frame) = socket.0.read().unwrap() {
            return frame.unwrap().reason.as_str().into();
        }
    }
}

#[test]
fn large_messages_and_floods_of_them() {
    let parlor = Parlor::new(&[]);
    let path = parlor.table("rps").path("/live");
    for (count, length, reason) in [(1, 1025, "1024 bytes"), (51, 1, "Too many")] {
        let mut socket = parlor.host().watch(&path);
        for _ in 0..count {
            socket.0.write("x".repeat(length).into()).unwrap();
        }
        socket.0.flush().unwrap();
        assert!(reason_for_closing(socket).contains(reason));
    }
}

#[test]
fn connections_with_sockets_among_them() {
    let parlor = Parlor::new(&["--max-connections", "3"]);
    let host = parlor.host();
    let mut first = host.connect();
    let made = first.exchange(host.request("POST", "/api/tables", r#"{"game": "rps"}"#));
    let path = format!("/api/tables/{}/live", between(&made.text(), ":\"", "\""));
    let sockets = [host.watch(&path), host.watch(&path)];
    host.get("/").refused(503, "too many connections");
    first.exchange(host.request("GET", "/", "")).expect(200);
    drop(sockets);
    assert!((0..1000).any(|_| host.get("/").status == 200));
}

#[test]
fn a_guests_flood_does_not_use_up_the_hosts_rate() {
    let parlor = Parlor::on_lan(&["--max-rate", "1"]);
    let room = parlor.room();
    let mut replies = iter::repeat_with(|| parlor.visitor().get(&room)).take(100);
    let refused = replies.find(|reply| reply.status != 200).unwrap();
    refused.refused(429, "Too many requests");
    parlor.host().get(&room).expect(200);
}

#[test]
fn tables_until_one_is_finished() {
    let parlor = Parlor::new(&["--max-tables", "2"]);
    let host = parlor.host();
    let tables = [parlor.table("connect4"), parlor.table("connect4")];
    let third = host.post("/api/tables", json!({ "game": "rps" }));
    third.refused(503, "All 2 tables");
    host.form("/new/rps", "").refused(503, "All 2 tables");
    tables[0].play(&host, 1, "resign");
    parlor.table("rps");
    tables[1].play(&host, 1, "drop 4");
}

#[test]
fn a_client_that_stops_reading_delays_nobody() {
    /// More than the system's buffers hold for one connection.
    const FLOOD: usize = 5 << 20;
    const PLAYERS: usize = 60;
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    // A program is sent each state whole, and this is the largest.
    let wanted = json!({ "game": "over-under", "players": PLAYERS, "settings": { "rolls": 50 } });
    let table = host.table(wanted);
    let path = table.path("/live");
    let mut asleep = host.watch(&path);
    let mut awake = host.watch(&path);
    let mut latest = awake.next().unwrap();
    let mut moves = 0;
    while awake.1.bytes < FLOOD {
        table.play(&host, 1 + moves % PLAYERS, "bet 1 low");
        latest = awake.next().unwrap();
        moves += 1;
    }
    let backlog = iter::from_fn(|| asleep.next()).take_while(|page| *page != latest);
    assert!(backlog.count() < moves, "it never fell behind");
}

#[test]
fn a_client_that_asks_and_never_reads_loses_its_connection() {
    let parlor = Parlor::new(&["--max-connections", "1"]);
    let host = parlor.host();
    let mut deaf = host.connect();
    // Far more than the system's buffers hold.
    let styles = host.request("GET", "/assets/any/html/css/parlor.css", "");
    deaf.write(styles.repeat(300));
    host.get("/").refused(503, "too many connections");
    let start = Instant::now();
    while host.get("/").status != 200 {
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "it is still held"
        );
        thread::sleep(Duration::from_millis(250));
    }
}
