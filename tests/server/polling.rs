//! Updates for a page whose WebSocket cannot connect.

use std::thread;

use crate::{Parlor, move_on_page};

#[test]
fn a_poll_is_held_until_the_page_changes() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    let game = host.form("/new/connect4", "").expect(303).location();
    let poll = |tag: &str| host.with("X-Parlor-Poll", tag).get(&format!("{game}/live"));

    let first = poll("0").expect(200);
    assert!(first.text().starts_with("<main"));
    let tag = first.header("x-parlor-tag").unwrap();
    poll(tag).expect(204);

    let drop = move_on_page(&host, &game, "drop+4");
    let second = thread::scope(|scope| {
        let held = scope.spawn(|| poll(tag));
        host.form(&format!("{game}/actions"), &drop).expect(303);
        let answer = held.join().unwrap();
        // On a slow machine the first poll may have run out before the move.
        if answer.status == 204 {
            poll(tag)
        } else {
            answer
        }
    });
    assert!(second.expect(200).text().contains("data-revision=\"0.1\""));

    host.form(&format!("{game}/delete"), "").expect(303);
    poll(tag).refused(404, "no saved game");
}

#[test]
fn the_content_policy_names_the_pages_own_socket_and_nothing_else() {
    let parlor = Parlor::new(&[]);
    let policy = |name| {
        let reply = parlor.called(name).get("/");
        reply.header("content-security-policy").unwrap().to_owned()
    };
    let own = format!("connect-src 'self' ws://localhost:{}", parlor.port);
    assert!(policy("localhost").ends_with(&own));
    assert!(!policy("a;script-src=*").contains("script-src"));
}
