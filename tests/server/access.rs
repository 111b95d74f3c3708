//! Every route, against the host, a guest, a spectator and a stranger.
//!
//! The guest has seat 1 in the room and at a table of the JSON routes. The spectator has the links
//! to both and no seat. The stranger has only guesses.

use std::collections::BTreeSet;

use parlor::app::{self, ParlorOptions};
use parlor::store::Store;
use parlor::table::Seeds;
use serde_json::json;

use crate::visitors::table_of;
use crate::{Parlor, move_on_page};
use parlor_test_client::{Client, Reply};

/// Whatever the method, these refuse a device that has not been let in. The one that ends the room is last.
const FOR_THE_HOST: &[&str] = &[
    "/api/tables",
    "/children",
    "/children/{game}",
    "/connect4/analysis",
    "/connect4/learn",
    "/connect4/lessons/{lesson}",
    "/connect4/lessons/{lesson}/{position}",
    "/connect4/puzzles",
    "/connect4/puzzles/daily",
    "/connect4/puzzles/next",
    "/connect4/puzzles/{start}",
    "/connect4/replay",
    "/connect4/rush",
    "/dares",
    "/dares/add",
    "/dares/copy",
    "/dares/edit",
    "/dares/export",
    "/dares/hide",
    "/dares/pack",
    "/dares/preview",
    "/dares/remove",
    "/dares/restore",
    "/decks",
    "/decks/{deck}",
    "/decks/{deck}/delete",
    "/decks/{deck}/photos",
    "/games/{id}",
    "/games/{id}/delete",
    "/games/{id}/live",
    "/games/{id}/record",
    "/games/{id}/replay",
    "/evenings",
    "/evenings/{id}",
    "/evenings/{id}/scores.csv",
    "/history",
    "/history/upload",
    "/new/{game}",
    "/stats",
    "/unfinished",
    "/you",
    "/you/live",
    "/you/delete",
    "/you/download",
    "/you/family/remove",
    "/you/load",
    "/you/open",
    "/you/close",
    "/room",
    "/room/address",
    "/room/new/{game}",
    "/room/open",
    "/room/screen",
    "/room/screen/live",
    "/room/end",
];

/// The status that each gets: host, guest, spectator, stranger.
const FOR_OTHERS_TOO: &[(&str, [u16; 4])] = &[
    ("/", [200, 303, 403, 403]),
    ("/assets/{version}/{*path}", [200, 200, 200, 200]),
    ("/api/tables/{id}", [200, 200, 200, 404]),
    ("/api/tables/{id}/live", [101, 101, 101, 404]),
    ("/api/tables/{id}/actions", [401, 200, 401, 404]),
    ("/room/{token}", [200, 200, 200, 404]),
    ("/room/{token}/live", [101, 101, 101, 404]),
    // No line-up is running, so no question is open.
    ("/room/{token}/answer", [403, 409, 403, 404]),
    ("/room/{token}/dare", [403, 303, 403, 404]),
    ("/room/{token}/react", [403, 204, 403, 404]),
    // Nobody has reached a podium.
    ("/room/{token}/card", [403, 404, 403, 404]),
    ("/room/{token}/remote", [303, 403, 403, 404]),
    // It names no game.
    ("/room/{token}/game", [404, 403, 403, 404]),
    ("/room/{token}/rename", [403, 303, 403, 404]),
    ("/room/{token}/join", [303, 303, 303, 404]),
    ("/room/{token}/leave", [303, 303, 303, 404]),
    // With no moves it leads to the analysis board.
    ("/connect4/review", [303, 303, 303, 303]),
    ("/lab", [200, 200, 200, 200]),
    ("/lab/results.csv", [200, 200, 200, 200]),
    ("/join", [200, 200, 200, 200]),
    ("/language", [303, 303, 303, 303]),
    // A room's own token is not the one that watches it.
    ("/watch/{token}", [404, 404, 404, 404]),
    ("/watch/{token}/live", [404, 404, 404, 404]),
];

/// A link or a code is the right to these. The tests of invitations and owners try them.
const BY_LINK: &[&str] = &[
    "/device",
    "/device/{token}/back",
    "/device/{token}/back/answer",
    "/device/{token}/back/live",
    "/device/{token}/back/wait",
    "/invite/{token}",
    "/invite/{token}/back",
    "/invite/{token}/back/answer",
    "/invite/{token}/back/live",
    "/invite/{token}/back/wait",
    "/room/{token}/back",
    "/room/{token}/back/answer",
    "/room/{token}/back/live",
    "/room/{token}/back/wait",
    "/invite/{token}/hints",
    "/invite/{token}/live",
    "/invite/{token}/react",
    "/invite/{token}/sit",
    "/invite/{token}/start",
    "/invite/{token}/timer",
    "/invite/{token}/withdraw",
    "/invite/{token}/{id}/go-on",
    "/photos/{photo}",
    // Only a public server has these.
    "/invite/{token}/report",
    "/room/{token}/report",
    "/privacy",
];

/// A seat at the game is the right to these.
const BY_SEAT: &[&str] = &[
    "/games/{id}/actions",
    "/games/{id}/hide-dare",
    "/games/{id}/hint",
    "/games/{id}/join",
    "/games/{id}/rematch",
];

pub const GUESS: &str = "0123456789abcdefghjk";

/// The Router shows its paths only in its debugging form.
fn routes_in_the_router() -> BTreeSet<String> {
    let store = Store::in_memory().unwrap();
    let options = ParlorOptions {
        network: None,
        address: None,
        public: None,
        most_tables: 1,
    };
    let router = app::router(app::Parlor::new(store, Seeds::new(None), options));
    let shown = format!("{router:?}");
    let quoted = shown.split('"').skip(1).step_by(2);
    let paths = quoted.filter(|path| path.starts_with('/') && !path.contains("__private__"));
    paths.map(String::from).collect()
}

/// Every route of the Router. One that is not listed here fails whichever test asks.
pub fn known_routes() -> BTreeSet<String> {
    let in_router = routes_in_the_router();
    let open = FOR_OTHERS_TOO.iter().map(|(route, _)| route);
    let listed = open
        .chain(FOR_THE_HOST)
        .chain(BY_LINK)
        .chain(BY_SEAT)
        .map(|route| route.to_string());
    let listed: BTreeSet<String> = listed.collect();
    let odd: Vec<_> = in_router.symmetric_difference(&listed).collect();
    assert!(odd.is_empty(), "in only one of the two: {odd:?}");
    in_router
}

fn fill(route: &str, id: &str, room: &str) -> String {
    route
        .replace("{id}", id)
        .replace("/room/{token}", room)
        .replace("{token}", room.trim_start_matches("/room/"))
        .replace("{game}", "rps")
        .replace("{version}/{*path}", "any/app/assets/main.js")
}

/// A room in the middle of Rock Paper Scissors, and the guest in seat 1.
fn game_night() -> (Parlor, Client) {
    // Every route is tried many ways, faster than a guest may ask.
    let parlor = Parlor::on_lan(&["--max-rate", "100000"]);
    let guest = parlor.guest("Ada");
    parlor.join("Bo");
    parlor.start_in_room("rps");
    (parlor, guest)
}

fn stranger(parlor: &Parlor) -> Client {
    let cookie = format!("parlor-guest={GUESS}");
    parlor.visitor().with("Cookie", &cookie).bearing(GUESS)
}

#[test]
fn the_hosts_routes_refuse_everyone_else() {
    let (parlor, guest) = game_night();
    let room = parlor.room();
    let each_way = |client: &Client, path: &str| -> [Reply; 3] {
        let socket = client.upgrade(path).0;
        [client.get(path), client.form(path, ""), socket]
    };
    for route in FOR_THE_HOST {
        let table = parlor.table("connect4");
        let path = fill(route, &table.id, &room);
        for other in [table.seat(&guest, 1), parlor.visitor(), stranger(&parlor)] {
            let replies = each_way(&other, &path).into_iter();
            for reply in replies.filter(|reply| reply.status != 405) {
                assert_eq!(reply.status, 403, "{route}");
                reply.refused(403, "Only the host");
            }
        }
        let replies = each_way(&parlor.host(), &path);
        let is_fair = |reply: &Reply| reply.status != 403 && reply.status < 500;
        assert!(replies.iter().all(is_fair), "{route}");
        assert!(replies.iter().any(|reply| reply.status != 405), "{route}");
    }
}

#[test]
fn the_other_routes_give_each_caller_their_due() {
    let (parlor, guest) = game_night();
    let room = parlor.room();
    let table = parlor.table("rps");
    let wrong_room = format!("/room/{GUESS}");
    let callers = [
        ("host", parlor.host(), table.id.as_str(), &room),
        ("guest", table.seat(&guest, 1), &table.id, &room),
        (
            "spectator",
            parlor.device_at(&room).clone(),
            &table.id,
            &room,
        ),
        ("stranger", stranger(&parlor), GUESS, &wrong_room),
    ];
    let throw = json!({ "ask": table.state(&guest, 1)["ask"], "action": "throw rock" });
    for (route, statuses) in FOR_OTHERS_TOO {
        for ((who, client, id, room), status) in callers.iter().zip(statuses) {
            let path = fill(route, id, room);
            let reply = match route.rsplit('/').next().unwrap() {
                "live" => client.upgrade(&path).0,
                "actions" if route.starts_with("/api/") => client.post(&path, throw.clone()),
                "join" if *route == "/join" => client.get(&path),
                "language" => client.form(&path, "language=en"),
                "react" => client.form(&path, "reaction=wow"),
                "join" | "rename" => client.form(&path, &format!("name={who}")),
                "answer" | "dare" | "remote" | "game" | "leave" => client.form(
                    &path,
                    "ask=a&action=yes&dare=Bow.&command=timer&seconds=20&guest=2",
                ),
                _ => client.get(&path),
            };
            assert_eq!(reply.status, *status, "{who} at {route}: {}", reply.text());
        }
    }
}

#[test]
fn a_game_is_unknown_to_whoever_has_no_place_at_it() {
    let (parlor, guest) = game_night();
    let room = parlor.room();
    let form = move_on_page(&guest, &room, "throw+rock") + "&name=Eve";
    let private = parlor.host().form("/new/rps", "").location();
    for route in BY_SEAT {
        let at = |table: &str| route.replace("/games/{id}", table);
        let unknown = guest
            .form(&at(&format!("/games/{GUESS}")), &form)
            .expect(404)
            .text();
        assert_eq!(guest.form(&at(&private), &form).expect(404).text(), unknown);
        for other in [parlor.device_at(&room).clone(), stranger(&parlor)] {
            assert_eq!(
                other
                    .form(&at(&table_of(&guest, &room)), &form)
                    .expect(404)
                    .text(),
                unknown
            );
        }
    }
}

#[test]
fn a_guest_acts_only_in_their_seat_and_sees_only_their_room() {
    let (parlor, guest) = game_night();
    let room = parlor.room();
    let actions = table_of(&guest, &room) + "/actions";
    let form = move_on_page(&guest, &room, "throw+rock");
    let for_bo = form.replace("seat=1", "seat=2").replace("ask=s1", "ask=s2");
    guest.form(&actions, &for_bo).refused(403, "not your seat");
    let watcher = parlor.guest("Cy");
    watcher.form(&actions, &form).refused(403, "not your seat");

    let private = parlor.host().form("/new/connect4", "").location();
    let path = private.replace("/games/", "/api/tables/");
    parlor.host().get(&path).expect(200);
    let unknown = guest.get(&format!("/api/tables/{GUESS}")).expect(404);
    assert_eq!(guest.get(&path).expect(404).text(), unknown.text());

    let party = parlor.host().table(json!({ "game": "odds", "players": 3 }));
    let ask = &party.state(&guest, 1)["ask"];
    let stop = party.answer(&guest, 1, ask, "stop");
    stop.refused(403, "Only the host");
}

#[test]
fn ending_the_room_shuts_its_guests_out() {
    let (parlor, guest) = game_night();
    let room = parlor.room();
    let table = parlor.table("connect4");
    let mut sockets = [format!("{room}/live"), table.path("/live")].map(|path| guest.watch(&path));
    sockets.iter_mut().for_each(|socket| drop(socket.next()));
    parlor.host().form("/room/end", "").expect(303);
    table.play(&parlor.host(), 1, "drop 4");
    assert_eq!(sockets[1].next(), None);
    let last_words = std::iter::from_fn(|| sockets[0].next()).last();
    assert!(last_words.unwrap().contains("Game night is over"));
    guest.get(&room).expect(403);

    parlor.host().form("/room/open", "").expect(303);
    guest.get(&room).expect(404);
    assert_ne!(parlor.room(), room);
}
