//! Who is asking: the device's cookie and the host's key.

use std::fs;

use parlor_test_client::{Server, between};
use serde_json::json;

use crate::Parlor;
use crate::access::GUESS;
use crate::visitors::{AT_HOME, Device, begin, everything, furnish};

const HOW_TO_BE_HOST: &str = "open the host’s link";

#[test]
fn the_hosts_link_trades_its_key_for_a_cookie_that_outlives_a_restart() {
    let parlor = Parlor::new(&[]);
    let game = begin(&parlor.host(), "rps", "", "throw+rock");
    let key = parlor.key.clone().unwrap();
    for (link, lands_at) in [
        (format!("/?key={key}"), "/"),
        (format!("/?key={key})."), "/"),
        (format!("/history?key={key}&game=rps"), "/history?game=rps"),
        (format!("//other.test/?key={key}"), "/other.test/"),
    ] {
        assert_eq!(parlor.local().get(&link).expect(303).location(), lands_at);
    }
    let wrong = parlor.local().get(&format!("/?key={GUESS}"));
    assert_eq!(wrong.refused(403, "is wrong").header("set-cookie"), None);

    let traded = parlor.local().get(&format!("/?key={key}"));
    assert!(traded.header("set-cookie").unwrap().contains("HttpOnly"));
    let cookie = Device::given(&traded, &parlor.local()).cookie;
    let parlor = parlor.killed_and_restarted(&[]);
    assert_eq!(parlor.key, Some(key.clone()));
    let page = parlor.local().with("Cookie", &cookie).get(&game);
    let page = page.expect(200);
    assert!(page.header("set-cookie").unwrap().contains(&key));
    assert!(!page.text().contains(&key));
    assert!(!everything(&parlor.host()).to_string().contains(&key));
}

#[cfg(unix)]
#[test]
fn the_key_is_its_owners_alone_and_deleting_it_makes_a_new_one() {
    use std::os::unix::fs::PermissionsExt;

    let parlor = Parlor::new(&[]);
    let file = parlor.folder.path().join("host.key");
    let mode = || fs::metadata(&file).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(), 0o600);
    fs::set_permissions(&file, PermissionsExt::from_mode(0o644)).unwrap();
    let parlor = parlor.killed_and_restarted(&[]);
    assert_eq!(mode(), 0o600);

    let game = begin(&parlor.host(), "rps", "", "throw+rock");
    let old = format!("parlor-host={}", parlor.key.as_ref().unwrap());
    fs::remove_file(&file).unwrap();
    let parlor = parlor.killed_and_restarted(&[]);
    parlor.local().with("Cookie", &old).get(&game).expect(404);
    parlor.host().get(&game).expect(200);
}

#[cfg(target_os = "linux")]
#[test]
fn the_opened_browser_becomes_the_host_by_a_link_that_works_once() {
    use std::io::BufRead;

    let folder = tempfile::tempdir().unwrap();
    let mut command = parlor_test_client::parlor(folder.path());
    // Named like a text browser, it is given the server's own output.
    let browser = folder.path().join("lynx");
    std::os::unix::fs::symlink("/bin/echo", &browser).unwrap();
    command
        .env("BROWSER", browser)
        .args(["serve", "--port", "0"]);
    let mut server = Server::spawn(&mut command);
    let mut lines = (&mut server.output).lines().map(Result::unwrap);
    let opened = lines.find(|line| line.starts_with("http")).unwrap();
    assert!(!opened.contains(server.key.as_ref().unwrap()));

    let link = &opened[opened.rfind('/').unwrap()..];
    let browser = Device::given(&server.local().get(link).expect(303), &server.local());
    assert!(browser.get("/").text().contains("/room/open"));
    browser.get(link).expect(303);
    server.local().get(link).refused(403, "already been used");
}

#[test]
fn a_browser_with_no_key_plays_at_once_and_is_told_how_to_be_the_host() {
    let parlor = Parlor::new(&[]);
    let home = parlor.local().get("/").expect(200);
    assert!(home.text().contains(HOW_TO_BE_HOST));
    assert!(!parlor.host().get("/").text().contains(HOW_TO_BE_HOST));
    let browser = Device::given(&home, &parlor.local());
    let game = begin(&browser, "rps", "", "throw+rock");
    assert!(browser.watch(&format!("{game}/live")).next().is_some());
    parlor.host().get(&game).expect(404);
    browser.form("/room/open", "").expect(403);
    browser.form("/you/open", "").refused(403, HOW_TO_BE_HOST);

    browser.get(&format!("/?key={GUESS}")).expect(403);
    assert_eq!(everything(&parlor.host())["games"], json!([]));
    browser
        .get(&format!("/?key={}", parlor.key.as_ref().unwrap()))
        .expect(303);
    assert!(
        everything(&parlor.host())["games"][0]
            .to_string()
            .contains("1 throw rock")
    );
}

#[test]
fn a_program_with_no_key_plays_into_the_hosts_history_and_reads_nothing_there() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let program = parlor.local();
    let private = furnish(&host, "Zanzibar");
    for game in private {
        program
            .get(&game.replace("/games/", "/api/tables/"))
            .expect(404);
    }
    let made = program.post("/api/tables", json!({ "game": "rps" }));
    assert_eq!(made.expect(201).header("set-cookie"), None);

    let table = program.table(json!({ "game": "odds", "players": 3 }));
    assert!(program.watch(&table.path("/live")).next().is_some());
    for round in 0..30 {
        let state = table.play(&program, 1 + round % 3, "pass");
        assert!(!state.to_string().contains("Zanzibar"));
    }
    let stopped = table.answer(&program, 2, &json!(null), "stop");
    assert_eq!(stopped.expect(200).json()["over"], true);
    assert!(host.get("/history").text().contains(&table.id));
    assert_eq!(everything(&program)["games"], json!([]));
}

#[test]
fn a_neighbors_cookie_has_no_effect_and_every_page_renews_the_devices() {
    let home = Parlor::new(&AT_HOME);
    let public = Parlor::public(&[]);
    for client in [home.local(), public.visitor()] {
        let device = Device::given(&client.get("/connect4/puzzles"), &client);
        let game = begin(&device, "rps", "", "throw+rock");
        let line = format!(
            "city=Zürich; parlor-owner=; {}; parlor-language=de; x",
            device.cookie
        );
        for page in [&game, "/connect4/puzzles", "/lab"] {
            let page = client.with("Cookie", &line).get(page).expect(200);
            assert!(page.text().contains("<html lang=\"de\""));
            let renewed = page.header("set-cookie").unwrap();
            assert_eq!(between(renewed, "", ";"), device.cookie);
            assert!(renewed.contains("Max-Age=34560000"));
        }
    }
}

#[test]
fn a_guests_cookie_from_an_earlier_release_becomes_the_devices() {
    let parlor = Parlor::public(&[]);
    let guest = parlor
        .visitor()
        .with("Cookie", &format!("parlor-guest={GUESS}"));
    let game = begin(&guest, "rps", "", "throw+rock");
    let device = Device::given(&guest.get("/"), &parlor.visitor());
    assert_eq!(device.cookie, format!("parlor-owner={GUESS}"));
    device.get(&game).expect(200);
}
