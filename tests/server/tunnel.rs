//! `parlor serve --url`. The tests stand in the tunnel's place, with the headers that it sends.

use parlor_test_client::{Client, between};
use serde_json::json;

use crate::Parlor;
use crate::visitors::{Device, begin, invite, play};

const URL: &str = "https://far.test";
const TUNNEL: [&str; 4] = ["--url", URL, "--address", "parlor.test"];

/// Each connects from loopback, for someone at the address that it is given.
type StandIn = fn(&Parlor, &str) -> Client;
const STAND_INS: [StandIn; 3] = [funnel, cloudflared, cloudflared_with_its_own_host];

/// Tailscale keeps the Host, and replaces any `X-Forwarded-For` that the client sent.
fn funnel(parlor: &Parlor, address: &str) -> Client {
    parlor
        .with_host("far.test")
        .with("X-Forwarded-Host", "far.test")
        .with("X-Forwarded-Proto", "https")
        .with("X-Forwarded-For", address)
        .with("Tailscale-Funnel-Request", "?1")
}

fn cloudflared(parlor: &Parlor, address: &str) -> Client {
    through_cloudflare(parlor.with_host("far.test"), address)
}

/// With its setting `httpHostHeader`.
fn cloudflared_with_its_own_host(parlor: &Parlor, address: &str) -> Client {
    through_cloudflare(parlor.called("localhost"), address)
}

/// Cloudflare adds the address to whatever the client wrote, which here is a lie.
fn through_cloudflare(client: Client, address: &str) -> Client {
    client
        .with("Cf-Connecting-Ip", address)
        .with("X-Forwarded-Proto", "https")
        .with("X-Forwarded-For", &format!("127.0.0.1,{address}"))
}

#[test]
fn the_host_keeps_their_games_and_plays_a_distant_friend() {
    for tunnel in STAND_INS {
        let parlor = Parlor::at_home();
        let saved = begin(&parlor.host(), "rps", "name1=Ada", "throw+rock");
        let parlor = parlor.killed_and_restarted(&TUNNEL);
        let host = parlor.host();
        let stranger = tunnel(&parlor, "192.0.2.1");
        host.get(&saved).expect(200);
        stranger.get("/join").refused(403, "has not allowed");

        let link = invite(&host, "connect4", "name1=Ada");
        let page = host.get(&link).text();
        assert!(page.contains(&format!("\"{URL}{link}\"")) && !page.contains("--url"));
        let door = stranger.get(&link).expect(200);
        assert!(door.header("set-cookie").unwrap().ends_with("; Secure"));
        assert!(
            door.header("content-security-policy")
                .unwrap()
                .ends_with("wss://far.test")
        );
        assert!(
            !host
                .get("/")
                .header("set-cookie")
                .unwrap()
                .contains("Secure")
        );

        let friend = Device::given(&door, &stranger.with("Origin", URL));
        friend.form(&format!("{link}/sit"), "name=Bo").expect(303);
        let mut socket = friend.watch(&format!("{link}/live"));
        play(&host, &link, "drop+4");
        while !socket.next().unwrap().contains("Your turn!") {}
        let home = friend.get("/").expect(200).text();
        assert!(home.contains(&link) && !home.contains(&saved));
        play(&friend, &link, "drop+3");
        friend.get("/connect4/review").expect(303);

        let elsewhere = Device::given(&door, &stranger.with("Origin", "http://far.test"));
        elsewhere
            .form(&format!("{link}/hints"), "agree=true")
            .expect(403);
        host.form("/you/close", "").expect(303);
        friend.get(&link).refused(403, "has not allowed");
    }
}

#[test]
fn without_a_link_or_the_key_there_is_nothing_to_get() {
    for tunnel in STAND_INS {
        let parlor = Parlor::new(&TUNNEL);
        let stranger = tunnel(&parlor, "192.0.2.1");
        let key = format!("parlor-host={}", parlor.key.as_ref().unwrap());
        let traveling_host = stranger.with("Cookie", &key);
        let saved = begin(&traveling_host, "rps", "name1=Ada", "throw+rock");
        parlor.host().get(&saved).expect(200);
        invite(&traveling_host, "rps", "name1=Ada");
        for path in [
            "/",
            "/history",
            "/you",
            "/new/rps",
            "/connect4/review",
            &saved,
        ] {
            stranger.get(path).expect(403);
        }
        stranger
            .post("/api/tables", json!({ "game": "rps" }))
            .expect(403);
    }
}

#[test]
fn a_room_is_reached_through_it_and_one_guesser_locks_nobody_else_out() {
    for tunnel in STAND_INS {
        let parlor = Parlor::new(&[&TUNNEL[..], &["--lan"]].concat());
        let room = parlor.room();
        let page = parlor.host().get(&room).text();
        assert!(page.contains(&format!("{URL}{room}")) && page.contains("far.test/join"));
        let code = between(between(&page, "id=\"short-code\"", "/b>"), ">", "<");
        let guess = |address, code| tunnel(&parlor, address).form("/join", &format!("code={code}"));
        let refusal = (0..100)
            .map(|_| guess("192.0.2.1", "0"))
            .find(|it| it.status != 422);
        refusal.unwrap().refused(429, "Too many wrong codes");
        assert_eq!(guess("192.0.2.2", code).expect(303).location(), room);
        // The home network is as it was.
        parlor.join("Cy");
    }
}

#[test]
fn a_visitors_limits_hold_through_the_tunnel_and_not_at_home() {
    let parlor = Parlor::new(&[&TUNNEL[..], &["--visitor-tables", "1"]].concat());
    let statuses = |client: &Client| {
        [(); 2].map(|()| client.post("/api/tables", json!({ "game": "rps" })).status)
    };
    let [near, far] = ["Ada", "Bo"].map(|name| parlor.let_in(name));
    assert_eq!(statuses(&parlor.host()), [201, 201]);
    assert_eq!(statuses(&near), [201, 201]);
    let far = funnel(&parlor, "192.0.2.1").with("Cookie", &far.cookie);
    assert_eq!(statuses(&far), [201, 429]);
}

#[test]
fn a_host_with_no_tunnel_is_told_how_to_reach_farther() {
    let parlor = Parlor::at_home();
    let link = invite(&parlor.host(), "rps", "name1=Ada");
    assert!(
        parlor
            .host()
            .get(&link)
            .text()
            .contains("parlor serve --url")
    );
}
