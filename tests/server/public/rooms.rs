//! Many game nights at once.

use parlor_test_client::{Client, between};

use super::{PUBLIC, open_room};
use crate::visitors::{Device, play, table_of};
use crate::{Parlor, move_on_page};

struct Night {
    host: Device,
    room: String,
    lobby: String,
    guests: [Device; 2],
}

impl Night {
    /// In the middle of Rock Paper Scissors.
    fn open(parlor: &Parlor, names: [&str; 2]) -> Self {
        let host = parlor.newcomer();
        let room = open_room(&host);
        let guests = names.map(|name| parlor.guest_at(&room, name));
        let lobby = host.get(&room).text();
        host.form("/room/new/rps", "guest=1&guest=2").expect(303);
        Self {
            host,
            room,
            lobby,
            guests,
        }
    }
}

fn throw(guest: &Client, room: &str) {
    play(guest, room, "throw+rock");
}

#[test]
fn rooms_run_side_by_side_and_none_sees_another() {
    let parlor = Parlor::public(&[]);
    let ours = Night::open(&parlor, ["Adaeze", "Bolade"]);
    let theirs = Night::open(&parlor, ["Cyrille", "Dimitra"]);
    for (night, here, elsewhere) in [(&ours, "Adaeze", "Cyrille"), (&theirs, "Cyrille", "Adaeze")] {
        let page = night.host.get("/room/screen").text();
        assert!(page.contains(here) && !page.contains(elsewhere));
        let code = between(between(&night.lobby, "id=\"short-code\"", "/b>"), ">", "<");
        let found = parlor.visitor().form("/join", &format!("code={code}"));
        assert_eq!(found.expect(303).location(), night.room);
        let television = format!("/watch/{}", between(&night.lobby, "/watch/", "\""));
        let shown = parlor.visitor().get(&television).expect(200).text();
        assert!(shown.contains(here) && !shown.contains(elsewhere));
    }

    // With the link, another room's host and guests are newcomers here.
    let form = move_on_page(&ours.guests[0], &ours.room, "throw+rock") + "&command=finish";
    for outsider in [&theirs.host, &theirs.guests[0]] {
        outsider
            .form(&format!("{}/remote", ours.room), &form)
            .expect(403);
        outsider
            .form(&(table_of(&ours.guests[0], &ours.room) + "/actions"), &form)
            .expect(404);
    }
    theirs.host.form("/room/end", "").expect(303);
    theirs.guests[0].get(&theirs.room).expect(404);
    throw(&ours.guests[0], &ours.room);
}

#[test]
fn a_room_goes_on_after_a_kill_before_its_host_is_back() {
    let parlor = Parlor::public(&[]);
    let night = Night::open(&parlor, ["Ada", "Bo"]);
    throw(&night.guests[0], &night.room);
    let parlor = parlor.killed_and_restarted(&PUBLIC);
    throw(&night.guests[1].at(&parlor), &night.room);
    let host = night.host.at(&parlor);
    assert_eq!(open_room(&host), night.room);
    let record = crate::visitors::everything(&host)["games"][0]["record"].to_string();
    assert!(record.contains("1 throw rock\\n2 throw rock"), "{record}");
}
