//! What people who run services expect: `--bind`, the environment, a health check and metrics.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use parlor_test_client::{Client, Server, between, parlor};
use serde_json::json;

use crate::Parlor;
use crate::public::PUBLIC;

/// Its status, and all that it said.
fn run(command: &mut Command) -> (Option<i32>, String) {
    let ended = command.output().unwrap();
    let said = [ended.stdout, ended.stderr].concat();
    (ended.status.code(), String::from_utf8(said).unwrap())
}

#[test]
fn every_flag_of_serve_has_its_variable() {
    let folder = tempfile::tempdir().unwrap();
    let (_, help) = run(parlor(folder.path()).args(["serve", "--help"]));
    let options = help.split("Examples:").next().unwrap();
    let flags: Vec<_> = options.split("\n      --").skip(1).collect();
    assert!(flags.len() > 15, "{help}");
    for flag in flags {
        let name = flag.split_whitespace().next().unwrap();
        let variable = format!("[env: PARLOR_{}=", name.to_uppercase().replace('-', "_"));
        assert!(flag.contains(&variable), "{flag}");
    }
}

#[test]
fn the_environment_alone_starts_a_public_server() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::spawn(parlor(folder.path()).envs([
        ("PARLOR_PORT", "0"),
        ("PARLOR_LAN", "false"),
        ("PARLOR_NO_OPEN", "1"),
        ("PARLOR_PUBLIC", "https://parlor.test"),
        ("PARLOR_KEEP_DAYS", "12"),
        ("PARLOR_LOG", "INFO"),
        ("PARLOR_METRICS", ""),
        ("PARLOR_PROXY", ""),
    ]));
    let page = server.proxy().unwrap().get("/you").expect(200);
    assert!(page.text().contains("12 days"));
}

#[test]
fn a_bad_variable_stops_the_start_and_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (variable, value) in [
        ("PARLOR_PORT", "many"),
        ("PARLOR_BIND", "everywhere"),
        ("PARLOR_LAN", "perhaps"),
        ("PARLOR_PUBLIC", "http://parlor.test"),
        ("PARLOR_PROXY", "192.0.2.0/40"),
        ("PARLOR_METRICS", "9447"),
        // It is good, but needs --public.
        ("PARLOR_KEEP_DAYS", "30"),
    ] {
        let (status, said) = run(parlor(folder.path()).arg("serve").env(variable, value));
        assert_eq!(status, Some(2), "{variable}");
        assert!(said.contains(variable), "{said}");
    }
    let mut typed = parlor(folder.path());
    let (_, said) = run(typed
        .args(["serve", "--port", "many"])
        .env("PARLOR_PORT", "0"));
    assert!(!said.contains("PARLOR_PORT"), "{said}");
}

#[test]
fn health_is_asked_of_the_address_that_is_bound() {
    let folder = tempfile::tempdir().unwrap();
    let has_ipv6 = std::net::TcpListener::bind("[::1]:0").is_ok();
    let binds = [
        ("127.0.0.1", true),
        ("127.0.0.2", cfg!(target_os = "linux")),
        ("[::1]", has_ipv6),
    ];
    for (bind, _) in binds.into_iter().filter(|(_, exists)| *exists) {
        let mut serve = parlor(folder.path());
        serve.args(["serve", "--no-open", "--port", "0", "--bind", bind]);
        let mut process = serve.spawn().unwrap();
        let first = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next();
        let first = first.unwrap().unwrap();
        let port = between(&first, &format!("http://{bind}:"), "/");
        let health = || run(parlor(folder.path()).args(["health", "--port", port, "--bind", bind]));
        let running = health();
        process.kill().unwrap();
        process.wait().unwrap();
        assert_eq!(running, (Some(0), "ok\n".into()));
        let (status, said) = health();
        assert!(
            status == Some(1) && said.contains("nothing answers"),
            "{said}"
        );
    }
}

#[test]
fn beyond_loopback_with_no_proxy_named_it_says_what_that_means() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, warning) in [
        (
            "--bind 0.0.0.0 --public https://parlor.test",
            Some("share the limits of one address"),
        ),
        ("--bind 0.0.0.0", Some("trusted network")),
        (
            "--bind 0.0.0.0 --public https://parlor.test --proxy 192.0.2.0/24",
            None,
        ),
        ("--bind 127.0.0.1", None),
    ] {
        let mut serve = parlor(folder.path());
        serve
            .args(["serve", "--no-open", "--port", "0"])
            .args(flags.split(' '));
        let mut server = Server::spawn(serve.stderr(Stdio::piped()));
        let mut errors = server.process.stderr.take().unwrap();
        drop(server);
        let mut said = String::new();
        errors.read_to_string(&mut said).unwrap();
        assert_eq!(said.contains("no proxy named"), warning.is_some(), "{said}");
        assert!(said.contains(warning.unwrap_or_default()), "{said}");
    }
}

#[test]
fn bound_at_home_it_lets_in_only_the_key_until_the_host_opens_it() {
    let parlor = Parlor::new(&["--bind", "0.0.0.0", "--address", "parlor.test"]);
    let key = parlor.key.as_ref().unwrap();
    parlor.visitor().get("/history").expect(403);
    parlor.visitor().get("/join").expect(403);
    parlor
        .visitor()
        .get("/join?key=wrong")
        .refused(403, "link is wrong");
    parlor
        .visitor()
        .form("/join?key=wrong", "code=BCDFHJ")
        .expect(403);
    let traded = parlor.visitor().get(&format!("/?key={key}")).expect(303);
    let cookie = between(traded.header("set-cookie").unwrap(), "", ";");
    parlor
        .visitor()
        .with("Cookie", cookie)
        .get("/history")
        .expect(200);
    parlor
        .called("other.test")
        .with("Cookie", cookie)
        .get("/history")
        .expect(403);
}

#[test]
fn metrics_count_what_happens_and_are_only_on_their_own_port() {
    let flags = ["--metrics", "127.0.0.1:0", "--visitor-tables", "1"];
    let mut parlor = Parlor::new(&[&PUBLIC[..], &flags].concat());
    let mut line = String::new();
    parlor.server.output.read_line(&mut line).unwrap();
    let scraper = Client::at(between(&line, "127.0.0.1:", "/metrics").parse().unwrap());
    let figure = |name: &str| -> f64 {
        let text = scraper.get("/metrics").expect(200).text();
        between(&text, &format!("\nparlor_{name} "), "\n")
            .parse()
            .unwrap()
    };
    let names = [
        "games",
        "rooms",
        "sockets",
        "refusals_total",
        "move_duration_seconds_count",
    ];
    assert_eq!(names.map(figure), [0.0; 5]);
    let stored = figure("stored_bytes");

    let ada = parlor.newcomer();
    let table = ada.table(json!({ "game": "connect4" }));
    let mut socket = ada.watch(&table.path("/live"));
    socket.next().unwrap();
    table.play(&ada, 1, "drop 4");
    ada.post("/api/tables", json!({ "game": "rps" }))
        .expect(429);
    crate::public::open_room(&ada);
    let dares: String = (0..2000)
        .map(|it| format!("Count to {it} aloud.\n"))
        .collect();
    crate::visitors::upload(&ada, "/dares/add", &[("name", "many"), ("text", &dares)]).expect(303);
    assert_eq!(names.map(figure), [1.0; 5]);
    assert!(figure("stored_bytes") > stored + 30_000.0);
    ada.get("/metrics").expect(404);
}
