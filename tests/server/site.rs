//! The Routers that the site runs in a browser, here on loopback. In the site a script carries each
//! request to them.

use std::path::Path;
use std::sync::Arc;

use axum::{Extension, Router};
use parlor::app::site::{JoinedBy, Site, guest_router};
use parlor::app::{self, Caller, ParlorOptions};
use parlor::store::Store;
use parlor::table::Seeds;
use parlor_test_client::{Client, between};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::access::GUESS;

pub struct InBrowser {
    parlor: app::Parlor,
    runtime: Runtime,
}

impl InBrowser {
    pub fn with_data(folder: &Path) -> Self {
        let site = Site {
            link_start: "https://site.test/join/?key#".into(),
            code_page: "site.test/join".into(),
            services: Vec::new(),
        };
        let options = ParlorOptions {
            network: Some(Arc::new(site)),
            address: None,
            public: None,
            most_tables: 100,
        };
        let store = Store::open(Some(folder)).unwrap();
        Self {
            parlor: app::Parlor::new(store, Seeds::new(None), options),
            runtime: Runtime::new().unwrap(),
        }
    }

    fn serve(&self, router: Router) -> Client {
        let listener = TcpListener::bind("127.0.0.1:0");
        let listener = self.runtime.block_on(listener).unwrap();
        let client = Client::at(listener.local_addr().unwrap().port());
        self.runtime
            .spawn(axum::serve(listener, router).into_future());
        client
    }

    pub fn host(&self) -> Client {
        self.serve(app::router(self.parlor.clone()).layer(Extension(Caller::Host)))
    }

    /// A device that has connected by `link`.
    pub fn guest(&self, link: &str) -> Client {
        let guest = JoinedBy {
            link: link.into(),
            device: GUESS.into(),
        };
        self.serve(guest_router(self.parlor.clone()).layer(Extension(guest)))
    }

    /// The paths of the links that lead to one of the host's pages.
    pub fn links_of(&self, page: &str) -> Vec<String> {
        let links = self.parlor.links_of(page).unwrap();
        links.into_iter().map(|link| link.path).collect()
    }
}

#[test]
fn whoever_types_the_code_learns_the_link_only_once_the_host_says_yes() {
    let folder = tempfile::tempdir().unwrap();
    let site = InBrowser::with_data(folder.path());
    let host = site.host();
    assert!(site.links_of("/room").is_empty());
    let room = host.form("/room/open", "").expect(303).location();
    let link = format!("https://site.test/join/?key#{room}");
    assert!(host.get(&room).text().contains(&link));
    let code = site.links_of("/room").pop().unwrap();
    let guest = site.guest(&code);
    let ask = format!("{code}/back");
    let typed = format!("code={}", code.rsplit('/').next().unwrap());
    guest.form("/join", &typed).expect(403);

    for allow in [false, true] {
        let wait = guest.form(&ask, "name=Ada").expect(303).location();
        assert!(!guest.get(&wait).expect(200).text().contains(&room));
        let page = host.get(&room).text();
        assert!(page.contains("typed the code and wants to join"));
        let request = between(&page, "name=\"request\" value=\"", "\"");
        let answer = |client: &Client, allow| {
            client.form(
                &format!("{ask}/answer"),
                &format!("request={request}&allow={allow}"),
            )
        };
        answer(&guest, true).expect(403);
        answer(&host, allow).expect(204);
        let outcome = guest.get(&wait);
        assert_eq!(outcome.header("location"), allow.then_some(room.as_str()));
        assert!(!outcome.text().contains(&room));
    }
    assert!(site.guest(&room).get(&room).text().contains("Ada"));
    host.form("/room/end", "").expect(303);
    assert!(site.links_of("/room").is_empty());
}
