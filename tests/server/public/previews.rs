//! What chat apps and home screens fetch.

use parlor_rules::Kind;
use parlor_test_client::{Client, between};

use super::{URL, open_room};
use crate::Parlor;
use crate::visitors::invite;

fn size_of(client: &Client, path: &str) -> (u32, u32) {
    let picture = image::load_from_memory(&client.get(path).expect(200).body).unwrap();
    (picture.width(), picture.height())
}

#[test]
fn a_link_has_a_title_and_a_picture_and_gives_away_no_name_or_secret() {
    let parlor = Parlor::public(&[]);
    let ada = parlor.newcomer();
    let chat_app = parlor.visitor();
    let room = open_room(&ada);
    parlor.guest_at(&room, "Zanzibar");
    let invitations = Kind::ALL
        .iter()
        .map(|kind| invite(&ada, kind.id(), "name1=Zanzibar"));
    let mut previews = std::collections::HashSet::new();
    for link in invitations.chain([room]) {
        let page = chat_app.get(&link).expect(200).text();
        let head = between(&page, "<head>", "</head>");
        let token = link.rsplit('/').next().unwrap();
        assert!(
            !head.contains("Zanzibar") && !head.contains(token),
            "{head}"
        );
        let tag = |name| between(head, &format!("og:{name}\" content=\""), "\"").to_owned();
        assert_eq!(
            size_of(&chat_app, tag("image").strip_prefix(URL).unwrap()),
            (1200, 630)
        );
        assert!(previews.insert(tag("image")) && previews.insert(tag("title")));
    }
}

#[test]
fn the_pages_have_a_manifest_whose_icons_are_as_it_says() {
    let parlor = Parlor::at_home();
    let host = parlor.host();
    let page = host.get("/history").text();
    let link = |name| between(&page, &format!("rel=\"{name}\" href=\""), "\"");
    assert_eq!(size_of(&host, link("apple-touch-icon")), (180, 180));
    let manifest = parlor.local().get(link("manifest")).expect(200).json();
    assert_eq!(manifest["display"], "standalone");
    for icon in manifest["icons"].as_array().unwrap() {
        let (width, height) = size_of(&host, icon["src"].as_str().unwrap());
        assert_eq!(icon["sizes"], format!("{width}x{height}"));
    }
}
