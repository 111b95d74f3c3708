//! A night's results as a file for a spreadsheet.

use parlor_test_client::{Client, between};

use crate::Parlor;

/// Each as it is typed, and as the file has it.
const NAMES: [(&str, &str); 8] = [
    ("=1+1", "'=1+1"),
    ("@SUM(A1)", "'@SUM(A1)"),
    ("＝1+1", "'＝1+1"),
    ("007", "'007"),
    ("True", "'True"),
    ("a\",=1;=2", "a\",=1;=2"),
    ("李明", "李明"),
    ("ليلى", "ليلى"),
];

fn command(parlor: &Parlor, fields: &str) {
    let path = format!("{}/remote", parlor.room());
    parlor
        .host()
        .form(&path, &format!("command={fields}"))
        .expect(303);
}

fn next(parlor: &Parlor) {
    let page = parlor.host().get("/room/screen").text();
    command(
        parlor,
        &format!(
            "next&from={}",
            between(&page, "name=\"from\" value=\"", "\"")
        ),
    );
}

/// Plays the first step of a lesson, in which everyone predicts this option, and ends there.
fn teach(parlor: &Parlor, pupils: &[Client], option: usize) {
    let room = parlor.room();
    command(parlor, "start");
    next(parlor);
    for pupil in pupils {
        let page = pupil.get(&room).text();
        let ask = between(&page, "name=\"ask\" value=\"", "\"");
        let fields = format!("ask={ask}&action=choice+{option}");
        pupil.form(&format!("{room}/answer"), &fields).expect(303);
    }
    (0..3).for_each(|_| next(parlor));
    command(parlor, "finish");
}

fn rows(client: &Client, path: &str, separator: u8) -> Vec<Vec<String>> {
    let reply = client.get(path).expect(200);
    assert!(
        reply
            .header("content-disposition")
            .unwrap()
            .starts_with("attachment")
    );
    let text = reply.text();
    let sheet = text.strip_prefix('\u{FEFF}').unwrap().as_bytes();
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .from_reader(sheet);
    reader.into_deserialize().map(Result::unwrap).collect()
}

#[test]
fn the_host_downloads_each_podium_with_every_name_as_text() {
    let parlor = Parlor::on_lan(&[]);
    let encoded = |name: &str| String::from_iter(name.bytes().map(|byte| format!("%{byte:02X}")));
    let pupils = NAMES.map(|(name, _)| parlor.guest(&encoded(name)));
    command(&parlor, "audience&audience=class");
    teach(&parlor, &pupils, 5);
    teach(&parlor, &pupils, 0);
    command(&parlor, "hand&guest=1");

    let page = parlor.host().get("/room/screen").text();
    let path = format!("/evenings/{}", between(&page, "href=\"/evenings/", "\""));
    assert!(!pupils[0].get(&parlor.room()).text().contains("scores.csv"));
    pupils[0].get(&path).expect(403);

    let latest = rows(&parlor.host(), &path, b',');
    assert_eq!(
        latest[0][..4],
        [
            "name",
            "place",
            "points",
            "round 1 (likeliest-sum): prediction"
        ]
    );
    let earlier = rows(&parlor.host(), &format!("{path}?earlier=0"), b',');
    for (row, (_, name)) in (1..).zip(NAMES) {
        assert_eq!(latest[row], [name, "1", "20", "2", "7", "0", "20"]);
        assert_eq!(earlier[row], [name, "1", "100", "7", "7", "1", "100"]);
    }
    parlor.host().get(&format!("{path}?earlier=1")).expect(404);
    let german = parlor.host().with("Accept-Language", "de");
    assert_eq!(rows(&german, &path, b';'), latest);
}
