//! Marked words and pictures in all that an owner can store, looked for from outside: in what the
//! people they play with can fetch, and on the disk once they have deleted everything.

use std::collections::BTreeSet;
use std::fs;

use parlor::token::OwnerSecret;
use parlor_test_client::{Client, Server, between};
use serde_json::json;

use crate::Parlor;
use crate::access::known_routes;
use crate::photos::{add_stripes, deck_with_a_photo};
use crate::public::UNHURRIED;
use crate::visitors::{
    AT_HOME, begin, everything, furnish, hold_a_night, invite, load, play, table_of, upload,
};

/// In what is never shown to anyone else.
const PRIVATE: &str = "Zanzibar";
/// With a number, in each dare of the pack that is played with others.
const DARE: &str = "Quokka";

struct Planted {
    /// The middle of a photo.
    picture: Vec<u8>,
    invitation: String,
    invited_game: String,
}

/// Stores something of every sort, and plays the friend by invitation with a private pack.
fn plant(owner: &Client, friend: &Client) -> Planted {
    furnish(owner, PRIVATE);
    let (_, photo) = deck_with_a_photo(owner, PRIVATE, 7);
    let dares: String = (100..140)
        .map(|number| format!("Wave at {DARE}{number} twice.\n"))
        .collect();
    let pack = format!("{PRIVATE}-party");
    upload(owner, "/dares/add", &[("name", &pack), ("text", &dares)]).expect(303);
    let invitation = invite(owner, "odds", &format!("name1=Ada&pack={pack}"));
    friend
        .form(&format!("{invitation}/sit"), "name=Bo")
        .expect(303);
    play(owner, &invitation, "pass");
    Planted {
        picture: photo[photo.len() / 2..][..64].into(),
        invited_game: table_of(owner, &invitation),
        invitation,
    }
}

/// The numbers of the marked dares in `text`.
fn dares_in(text: &str) -> BTreeSet<String> {
    text.split(DARE)
        .skip(1)
        .map(|rest| rest.chars().take(3).collect())
        .collect()
}

/// Every page and download that `client` can get with these links.
fn fetch_all(client: &Client, links: &[&str]) -> String {
    let mut seen = String::new();
    for route in known_routes() {
        for link in links {
            let key = link.rsplit('/').next().unwrap();
            let path = route
                .replace("{id}", key)
                .replace("{token}", key)
                .replace("{game}", "odds");
            seen += &String::from_utf8_lossy(&client.get(&path.replace(['{', '}'], "")).body);
        }
    }
    seen
}

fn folder_bytes(parlor: &Parlor) -> Vec<u8> {
    let files = fs::read_dir(parlor.folder.path()).unwrap();
    files
        .flat_map(|file| fs::read(file.unwrap().path()).unwrap())
        .collect()
}

fn has(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|it| it == part)
}

/// Deletes everything, and finds nothing of it in any file or with the friend.
fn delete_and_search(
    parlor: &Parlor,
    owner: &Client,
    friend: &Client,
    planted: &Planted,
    more: &[&[u8]],
) {
    let record = friend
        .get(&format!("{}/record", planted.invited_game))
        .text();
    let marks = [&[PRIVATE.as_bytes(), &planted.picture], more].concat();
    let before = folder_bytes(parlor);
    assert!(marks.iter().all(|mark| has(&before, mark)));

    owner.form("/you/delete", "").expect(303);
    let after = folder_bytes(parlor);
    for mark in marks {
        assert!(!has(&after, mark), "{}", String::from_utf8_lossy(mark));
    }
    let friends = fetch_all(friend, &[&planted.invitation, &planted.invited_game]);
    assert!(friends.contains("has left this game"));
    assert_eq!(dares_in(&friends), dares_in(&record));
    assert_eq!(
        dares_in(&String::from_utf8_lossy(&after)),
        dares_in(&record)
    );
}

#[test]
fn others_get_only_what_was_played_with_them() {
    let parlor = Parlor::at_home();
    let host = parlor.host();
    let friend = parlor.let_in("Bo");
    let planted = plant(&host, &friend);
    let room = host.form("/room/open", "").expect(303).location();
    let television = format!(
        "/watch/{}",
        between(&host.get(&room).text(), "/watch/", "\"")
    );
    let guests = ["Cy", "Di"].map(|name| parlor.guest_at(&room, name));
    host.form(
        "/room/new/odds",
        &format!("guest=1&guest=2&pack={PRIVATE}-party"),
    )
    .expect(303);
    play(&guests[0], &room, "pass");
    let night_game = table_of(&guests[0], &room);
    let table = parlor.table("odds");
    let records =
        [&planted.invited_game, &night_game].map(|game| host.get(&format!("{game}/record")).text());
    let drawn = dares_in(&records.concat());
    assert!((2..=4).contains(&drawn.len()), "{drawn:?}");

    let links = [
        &*planted.invitation,
        &planted.invited_game,
        &room,
        &television,
        &night_game,
        &table.id,
    ];
    for other in [&friend, &guests[0], &table.seat(&parlor.visitor(), 1)] {
        let seen = fetch_all(other, &links);
        assert!(!seen.contains(PRIVATE));
        assert!(!dares_in(&seen).is_empty() && dares_in(&seen).is_subset(&drawn));
    }
    assert_eq!(dares_in(&fetch_all(&host, &links[..1])).len(), 40);

    let file = everything(&host).to_string();
    for secret in [&*planted.invitation, &room, &television, &table.tokens[0]] {
        assert!(!file.contains(secret.rsplit('/').next().unwrap()));
    }
}

/// The IDs of the photos that `text` names.
fn photos_in(text: &str) -> BTreeSet<String> {
    let named = text.split("src=\"/photos/").skip(1);
    named
        .map(|rest| rest.split('"').next().unwrap().into())
        .collect()
}

#[test]
fn a_race_shows_guests_only_six_photos_of_a_deck_that_the_host_has_offered() {
    let parlor = Parlor::at_home();
    let host = parlor.host();
    let (deck, _) = deck_with_a_photo(&host, PRIVATE, 7);
    (8..16).for_each(|width| drop(add_stripes(&host, &deck, width)));
    let room = host.form("/room/open", "").expect(303).location();
    let guests = ["Cy", "Di", "Ed"].map(|name| parlor.guest_at(&room, name));
    let remote = format!("{room}/remote");
    let race = || {
        host.form(&remote, "command=start&round=race/photos");
        host.form(&remote, "command=hurry");
        let mut seen = String::new();
        for guest in &guests {
            for index in 0..12 {
                let page = guest.get(&room).text();
                if page.contains("name=\"ask\"") {
                    let ask = between(&page, "name=\"ask\" value=\"", "\"");
                    let flip = format!("flip+{}+{}", index / 6 + 1, index % 6 + 1);
                    guest
                        .form(
                            &format!("{room}/answer"),
                            &format!("ask={ask}&action={flip}"),
                        )
                        .expect(303);
                }
                seen += &guest.get(&room).text();
            }
        }
        seen += &fetch_all(&guests[0], &[&room, &deck]);
        host.form(&remote, "command=finish");
        assert!(!seen.contains(PRIVATE));
        photos_in(&seen)
    };
    assert_eq!(race().len(), 0);
    host.form(&deck, "game-night=on").expect(303);
    let shown = race();
    let all = photos_in(&host.get(&deck).text());
    assert_eq!((shown.len(), all.len()), (6, 9));
    assert!(shown.is_subset(&all));
    host.form(&deck, "name=Us").expect(303);
    assert_eq!(race().len(), 0);
}

#[test]
fn at_home_nothing_deleted_stays_in_the_folder_or_a_migrations_copy() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("parlor.db"),
        include_bytes!("../fixtures/saves/v1-evening.db"),
    )
    .unwrap();
    let server = Server::start(folder.path(), &AT_HOME);
    let parlor = Parlor { server, folder };
    let host = parlor.host();
    let friend = parlor.let_in("Bo");
    let planted = plant(&host, &friend);
    host.form("/room/end", "").expect(303);
    hold_a_night(&parlor, &host, [PRIVATE, "Di"]);
    let saved_by_version_1 = b"664533354244";
    delete_and_search(&parlor, &host, &friend, &planted, &[saved_by_version_1]);
}

#[test]
fn on_a_public_server_not_even_the_owners_id_stays() {
    let parlor = Parlor::public(&UNHURRIED);
    let owner = parlor.newcomer();
    let friend = parlor.newcomer();
    let planted = plant(&owner, &friend);
    hold_a_night(&parlor, &owner, [PRIVATE, "Di"]);
    let waiting = invite(&parlor.newcomer(), "odds", "people=3&name1=Eve");
    let sit = format!("name={PRIVATE}");
    owner.form(&format!("{waiting}/sit"), &sit).expect(303);
    let id = OwnerSecret::offered(between(&format!("{};", owner.cookie), "=", ";"))
        .unwrap()
        .owner();
    let as_json = json!(id).to_string();
    let as_bytes: Vec<u8> = serde_json::from_str(&as_json).unwrap();
    delete_and_search(
        &parlor,
        &owner,
        &friend,
        &planted,
        &[as_json.as_bytes(), &as_bytes],
    );
    assert!(friend.get(&waiting).expect(200).text().contains("Eve"));
}

#[test]
fn a_download_has_no_hidden_card_and_the_page_says_what_waits() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    assert!(!host.get("/you").text().contains("hidden cards"));
    begin(&host, "memory", "", "flip+1+1");
    assert_eq!(everything(&host)["games"], json!([]));
    assert!(
        host.get("/you")
            .text()
            .contains("your unfinished Memory game")
    );
}

#[test]
fn a_damaged_game_is_downloaded_as_it_is_and_a_restore_says_so() {
    let parlor = Parlor::new(&[]);
    for column in [3, 4] {
        begin(
            &parlor.host(),
            "connect4",
            "vs=friend",
            &format!("drop+{column}"),
        );
    }
    let damage = "UPDATE entries SET line = '1 drop 44' WHERE line = '1 drop 4'";
    assert_eq!(parlor.database().execute(damage, []), Ok(1));
    let file = everything(&parlor.host());
    assert!(
        file["damaged_games"][0]
            .as_str()
            .unwrap()
            .ends_with("1 drop 44")
    );

    let elsewhere = Parlor::new(&[]);
    let summary = load(&elsewhere.host(), &file).expect(303).location();
    let summary = elsewhere.host().get(&summary).text();
    assert!(summary.contains("with one new") && summary.contains("not be restored: 1."));
}

#[cfg(unix)]
#[test]
fn only_their_user_can_read_the_database_and_its_copies() {
    use std::os::unix::fs::PermissionsExt;

    for is_migrated in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        if is_migrated {
            fs::write(
                folder.path().join("parlor.db"),
                include_bytes!("../fixtures/saves/v1-evening.db"),
            )
            .unwrap();
        }
        let server = Server::start(folder.path(), &[]);
        begin(&server.host(), "connect4", "", "drop+4");
        let mut backup = parlor_test_client::parlor(folder.path());
        let said = backup
            .arg("backup")
            .arg(folder.path().join("copy.db"))
            .output()
            .unwrap()
            .stdout;
        assert!(String::from_utf8(said).unwrap().starts_with(&format!(
            "Copied the database in {}",
            folder.path().display()
        )));
        for file in fs::read_dir(folder.path()).unwrap().map(Result::unwrap) {
            let found = file.metadata().unwrap();
            assert!(
                found.len() == 0 || found.permissions().mode() & 0o077 == 0,
                "{file:?}"
            );
        }
    }
}
