//! Helpers for owners other than the host.

use std::ops::Deref;

use parlor_test_client::{Client, Reply, between};
use serde_json::Value;

use crate::{Parlor, move_on_page};

/// A device that keeps its cookie, also when the server starts again on another port.
pub struct Device {
    pub cookie: String,
    client: Client,
}

impl Device {
    pub fn given(reply: &Reply, client: &Client) -> Self {
        let cookie = between(reply.header("set-cookie").unwrap(), "", ";").to_owned();
        let client = client.with("Cookie", &cookie);
        Self { cookie, client }
    }

    pub fn at(&self, parlor: &Parlor) -> Client {
        parlor.visitor().with("Cookie", &self.cookie)
    }
}

impl Deref for Device {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Parlor {
    /// At home, where other devices would call it `parlor.test`.
    pub fn at_home() -> Self {
        Self::new(&AT_HOME)
    }

    /// A family phone.
    pub fn let_in(&self, name: &str) -> Device {
        let host = self.host();
        host.form("/you/open", "").expect(303);
        let link = device_link(&host);
        let phone = self.device_at(&link);
        phone.form(&link, &format!("name={name}")).expect(303);
        answer(&host, "/you", true).expect(204);
        phone
    }

    /// A new device that has opened this page.
    pub fn device_at(&self, page: &str) -> Device {
        Device::given(&self.visitor().get(page).expect(200), &self.visitor())
    }

    /// A new device that opens an invitation and sits down.
    pub fn friend(&self, invitation: &str, name: &str) -> Device {
        let friend = Device::given(&self.visitor().get(invitation), &self.visitor());
        friend
            .form(&format!("{invitation}/sit"), &format!("name={name}"))
            .expect(303);
        friend
    }
}

pub const AT_HOME: [&str; 4] = ["--address", "parlor.test", "--max-rate", "100000"];

/// The path at which another device asks this owner for their data.
pub fn device_link(owner: &Client) -> String {
    format!(
        "/device/{}",
        between(&owner.get("/you").text(), "/device/", "\"")
    )
}

/// The address and the field that answer the first request on a page.
pub fn request_on(client: &Client, page: &str) -> (String, String) {
    let page = client.get(page).text();
    let form = between(&page, "id=\"request-", "</form>");
    let address = between(form, "action=\"", "\"");
    (
        address.into(),
        format!("request={}", between(form, "", "\"")),
    )
}

pub fn answer(client: &Client, page: &str, allow: bool) -> Reply {
    let (address, request) = request_on(client, page);
    client.form(&address, &format!("{request}&allow={allow}"))
}

/// Asks for the place with this name, and gives the page that waits for the answer.
pub fn ask_for(asker: &Client, link: &str, name: &str) -> String {
    let page = asker.get(link).expect(200).text();
    let mut buttons = page.split("name=\"place\" value=\"").skip(1);
    let button = buttons.find(|it| between(it, "", "</button>").contains(name));
    let place = format!("place={}", between(button.expect(name), "", "\""));
    asker.form(link, &place).expect(303).location()
}

pub fn invite(sender: &Client, game: &str, fields: &str) -> String {
    let invited = sender.form(&format!("/new/{game}"), &format!("with=link&{fields}"));
    invited.expect(303).location()
}

/// The address under which the page's forms post.
pub fn table_of(client: &Client, page: &str) -> String {
    format!(
        "/games/{}",
        between(&client.get(page).text(), "id=\"table-", "\"")
    )
}

/// Makes a move as the page would.
#[track_caller]
pub fn play(client: &Client, page: &str, action: &str) {
    let form = move_on_page(client, page, action);
    client
        .form(&format!("{}/actions", table_of(client, page)), &form)
        .expect(303);
}

/// Starts a game at one screen and makes its first move.
#[track_caller]
pub fn begin(client: &Client, game: &str, fields: &str, action: &str) -> String {
    let page = client
        .form(&format!("/new/{game}"), fields)
        .expect(303)
        .location();
    play(client, &page, action);
    page
}

/// Posts a form of files or long texts.
pub fn upload(client: &Client, path: &str, fields: &[(&str, &str)]) -> Reply {
    let part = |(name, value): &(&str, &str)| {
        format!("--cut\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n")
    };
    let body = fields.iter().map(part).collect::<String>() + "--cut--\r\n";
    client
        .with("Content-Type", "multipart/form-data; boundary=cut")
        .send("POST", path, &body)
}

pub fn load(client: &Client, everything: &Value) -> Reply {
    upload(
        client,
        "/you/load",
        &[("everything", &everything.to_string())],
    )
}

pub fn everything(client: &Client) -> Value {
    client.get("/you/download").expect(200).json()
}

/// Gives the owner something of every sort, each with `mark` in it. Gives their games' pages.
pub fn furnish(client: &Client, mark: &str) -> Vec<String> {
    let dares = format!("Bow to {mark} three times.\nSing for {mark} very loudly.");
    let pack = format!("{mark}-pack");
    upload(client, "/dares/add", &[("name", &pack), ("text", &dares)]).expect(303);
    let named = format!("name1={mark}");
    let games = [
        begin(client, "connect4", &named, "drop+4"),
        begin(client, "memory", &named, "flip+1+1"),
        begin(client, "odds", &format!("{named}&pack={pack}"), "pass"),
        begin(client, "rps", &named, "throw+rock"),
    ];
    play(client, &games[3], "stop");
    client
        .form("/dares/hide", &format!("dare=Wave+at+{mark}."))
        .expect(303);
    games.into()
}

/// Holds a night with one game of Connect 4, which the first of the `guests` wins, and ends it.
/// Gives the night's page, and the guests' phones.
pub fn hold_a_night(parlor: &Parlor, host: &Client, guests: [&str; 2]) -> (String, [Device; 2]) {
    let room = host.form("/room/open", "").expect(303).location();
    let phones = guests.map(|name| parlor.guest_at(&room, name));
    host.form("/room/new/connect4", "guest=1&guest=2")
        .expect(303);
    play(&phones[0], &room, "drop+4");
    play(&phones[1], &room, "resign");
    (host.form("/room/end", "").expect(303).location(), phones)
}
