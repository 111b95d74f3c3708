//! What an operator relies on: health, the log, stopping, expiry and backups.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use parlor_test_client::{Server, parlor};
use serde_json::json;

use super::{PUBLIC, UNHURRIED, URL, open_room};
use crate::Parlor;
use crate::visitors::{begin, device_link, everything, furnish, invite, play};

impl Parlor {
    /// With its log on a pipe.
    fn logging(folder: tempfile::TempDir, flags: &[&str]) -> Self {
        let mut serve = parlor(folder.path());
        serve
            .args(["serve", "--port", "0"])
            .args(PUBLIC)
            .args(flags);
        let server = Server::spawn(serve.stderr(Stdio::piped()));
        Self { server, folder }
    }

    fn log(&mut self) -> impl Iterator<Item = String> + use<> {
        let log = BufReader::new(self.server.process.stderr.take().unwrap());
        log.lines().map(Result::unwrap)
    }

    #[cfg(unix)]
    fn terminate(&self) {
        let process = nix::unistd::Pid::from_raw(self.process.id() as i32);
        nix::sys::signal::kill(process, nix::sys::signal::Signal::SIGTERM).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn health_is_told_at_either_address_until_nothing_is_saved() {
    let parlor = Parlor::public(&[]);
    for client in [parlor.visitor(), parlor.host()] {
        let reply = client.get("/healthz").expect(200);
        assert_eq!(
            (reply.text(), reply.header("set-cookie")),
            ("ok\n".into(), None)
        );
    }
    let file = parlor.folder.path().join("parlor.db");
    std::fs::remove_file(&file).unwrap();
    std::fs::write(&file, "Something else.").unwrap();
    parlor.newcomer().form("/new/rps", "");
    parlor.host().get("/healthz").expect(503);
}

#[test]
fn it_does_not_start_where_it_cannot_save() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("parlor.db"), "Something else.").unwrap();
    let mut serve = parlor(folder.path());
    let ended = serve.args(["serve", "--port", "0"]).args(PUBLIC).output();
    assert_eq!(ended.unwrap().status.code(), Some(1));
}

#[cfg(unix)]
#[test]
fn the_fullest_log_holds_no_token_link_name_or_dare() {
    let mut parlor = Parlor::logging(tempfile::tempdir().unwrap(), &["--log", "debug"]);
    let ada = parlor.newcomer();
    let mut secrets = furnish(&ada, "Zanzibar");
    let table = ada.table(json!({ "game": "rps" }));
    table.play(&ada, 1, "throw rock");
    secrets.extend([invite(&ada, "rps", "name1=Ada"), open_room(&ada)]);
    let link = device_link(&ada);
    secrets.push(link.trim_end_matches("/back").into());
    ada.get(&link).expect(200);
    secrets.iter().for_each(|path| drop(ada.get(path)));
    ada.send("Zanzibar", "/Zanzibar?dare=Zanzibar", "");
    secrets.extend([ada.cookie.clone(), table.id, "Zanzibar".into()]);
    secrets.extend(table.tokens);

    parlor.terminate();
    let printed: Vec<_> = (&mut parlor.server.output)
        .lines()
        .map(Result::unwrap)
        .collect();
    let said = parlor.log().chain(printed).collect::<Vec<_>>().join("\n");
    assert!(
        said.contains("method=\"GET\" section=\"invite\" status=200"),
        "{said}"
    );
    for secret in secrets {
        let token = secret.rsplit(['/', '=']).next().unwrap();
        assert!(!said.contains(token), "{token} in {said}");
    }
}

#[cfg(unix)]
#[test]
fn a_proxy_that_is_set_up_wrongly_is_named_once_in_the_log() {
    let folder = tempfile::tempdir().unwrap();
    let mut serve = parlor(folder.path());
    serve.args(["serve", "--port", "0", "--public", URL, "--proxy", "none"]);
    let server = Server::spawn(serve.stderr(Stdio::piped()));
    let mut parlor = Parlor { server, folder };
    for _ in 0..3 {
        let forwarded = parlor.host().with("X-Forwarded-For", "192.0.2.1");
        forwarded.get("/").expect(200);
        parlor.with_host("other.test").get("/").expect(403);
    }
    parlor.terminate();
    let said = parlor.log().collect::<String>();
    for variable in ["PARLOR_PROXY", "PARLOR_PUBLIC"] {
        assert_eq!(said.matches(variable).count(), 1, "{said}");
    }
}

#[cfg(unix)]
#[test]
fn sigterm_finishes_a_move_that_is_half_sent_and_leaves_one_file() {
    let mut parlor = Parlor::logging(tempfile::tempdir().unwrap(), &[]);
    let bot = parlor.visitor();
    let table = bot.table(json!({ "game": "connect4" }));
    let _socket = bot.watch(&table.path("/live"));
    let body = json!({ "ask": table.state(&bot, 1)["ask"], "action": "drop 4" }).to_string();
    let seat = table.seat(&bot, 1).with("Expect", "100-continue");
    let request = seat.request("POST", &table.path("/actions"), &body);
    let mut connection = bot.connect();
    let head = request.strip_suffix(&body).unwrap();
    connection.exchange(head).expect(100);

    parlor.terminate();
    let mut log = parlor.log();
    assert!(log.any(|line| line.contains("stopping")));
    while bot.try_connect().is_ok() {}
    connection.exchange(&body).expect(200);
    assert!(log.any(|line| line.contains("in_time=true")));
    assert_eq!(parlor.server.process.wait().unwrap().code(), Some(0));
    assert_eq!(parlor.folder.path().read_dir().unwrap().count(), 1);

    let parlor = parlor.killed_and_restarted(&PUBLIC);
    assert_eq!(
        table.state(&parlor.visitor(), 2)["view"]["moves"],
        json!([4])
    );
}

#[test]
fn abandoned_data_goes_and_a_visit_or_another_player_keeps_it() {
    let parlor = Parlor::public(&[]);
    let gone = parlor.newcomer();
    let staying = parlor.newcomer();
    furnish(&gone, "Gone");
    let link = invite(&gone, "connect4", "name1=Gone");
    let room = open_room(&gone);
    staying.form(&format!("{link}/sit"), "name=Bo").expect(303);
    play(&gone, &link, "drop+4");
    let age = "UPDATE owners SET seen = seen - 31 * 86400";
    assert_eq!(parlor.database().execute(age, []).unwrap(), 2);

    let parlor = parlor.killed_and_restarted(&PUBLIC);
    assert!(staying.at(&parlor).get("/you").text().contains("180 days"));
    let Parlor { server, folder } = parlor;
    drop(server);
    let mut parlor = Parlor::logging(folder, &["--keep-days", "30"]);
    assert!(
        parlor
            .log()
            .any(|it| it.ends_with("removed abandoned data visitors=1"))
    );
    assert_eq!(
        everything(&gone.at(&parlor)),
        everything(&parlor.newcomer())
    );
    parlor.visitor().get(&room).expect(404);
    play(&staying.at(&parlor), &link, "drop+4");
}

#[test]
fn only_days_on_which_the_server_ran_count_toward_expiry() {
    // The second is a folder from an earlier release.
    for last_running in [
        "UPDATE settings SET value = value - 200 * 86400 WHERE name = 'running'",
        "DELETE FROM settings WHERE name = 'running'",
    ] {
        let parlor = Parlor::public(&[]);
        let [ada, gone] = [(); 2].map(|()| parlor.newcomer());
        begin(&gone, "rps", "", "throw+rock");
        let database = parlor.database();
        let age =
            |days: u32| database.execute("UPDATE owners SET seen = seen - ?1 * 86400", [days]);
        age(181).unwrap();
        let game = begin(&ada, "rps", "", "throw+rock");
        // As if the clock were now 200 days ahead.
        age(200).unwrap();
        assert_eq!(database.execute(last_running, []).unwrap(), 1);
        let Parlor { server, folder } = parlor;
        drop(server);
        let mut parlor = Parlor::logging(folder, &[]);
        let removed = parlor
            .log()
            .find(|it| it.contains("removed abandoned data"));
        assert!(removed.unwrap().ends_with("visitors=1"));
        ada.at(&parlor).get(&game).expect(200);
    }
}

#[test]
fn a_backup_made_during_play_is_restored_whole_and_never_overwritten() {
    let running = Parlor::public(&UNHURRIED);
    let restored = tempfile::tempdir().unwrap();
    let ada = running.newcomer();
    let busy = running.newcomer();
    let games = furnish(&ada, "Ada");
    let room = open_room(&ada);
    let copy = restored.path().join("parlor.db");
    let back_up = |folder| parlor(folder).arg("backup").arg(&copy).output().unwrap();

    let empty = tempfile::tempdir().unwrap();
    assert!(!back_up(empty.path()).status.success() && !copy.exists());
    let game = begin(&busy, "rps", "vs=friend", "throw+rock");
    let is_copied = AtomicBool::new(false);
    let copied = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_copied.load(Ordering::SeqCst) {
                play(&busy, &game, "throw+paper");
            }
        });
        let copied = back_up(running.folder.path());
        is_copied.store(true, Ordering::SeqCst);
        copied
    });
    assert!(copied.status.success());
    let bytes = std::fs::read(&copy).unwrap();
    let again = back_up(running.folder.path());
    assert_eq!(again.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&again.stderr).contains("already exists"));
    assert_eq!(std::fs::read(&copy).unwrap(), bytes);
    assert_eq!(restored.path().read_dir().unwrap().count(), 1);

    let restored = Parlor::logging(restored, &[]);
    let check = "PRAGMA integrity_check";
    let verdict: String = restored
        .database()
        .query_row(check, [], |it| it.get(0))
        .unwrap();
    assert_eq!(verdict, "ok");
    assert_eq!(everything(&ada.at(&restored)), everything(&ada));
    restored.visitor().get(&room).expect(200);
    play(&ada.at(&restored), &games[1], "flip+2+1");
    play(&busy.at(&restored), &game, "throw+rock");
}
