//! Other sites, other names for this machine, and proxies.

use serde_json::json;

use crate::Parlor;

#[test]
fn a_foreign_host_is_refused_whether_or_not_the_room_is_open() {
    for parlor in [Parlor::new(&[]), Parlor::on_lan(&[])] {
        let table = parlor.table("connect4");
        let names = [
            "evil.test",
            "localhost.evil.test",
            "127.0.0.1.evil.test",
            "evil.test@localhost",
            "localhost@evil.test",
            "",
        ];
        let twice = parlor.host().with("Host", "evil.test");
        let clients = names.map(|name| parlor.called(name));
        for client in clients.iter().chain([&twice]) {
            client.get("/").refused(403, "host name");
            client.get(&table.path("")).refused(403, "host name");
            let (reply, _) = client.upgrade(&table.path("/live"));
            reply.refused(403, "host name");
        }
        let nameless = parlor.host().connect().exchange("GET / HTTP/1.0\r\n\r\n");
        nameless.refused(403, "host name");
        parlor.called("LocalHost").get("/").expect(200);
    }
}

#[test]
fn a_foreign_origin_is_refused_on_sockets_too() {
    let parlor = Parlor::on_lan(&[]);
    let table = parlor.table("connect4");
    let port = parlor.port;
    let sockets = [table.path("/live"), format!("{}/live", parlor.room())];
    for name in ["127.0.0.1", "parlor.test"] {
        let from = |origin: &str| parlor.called(name).with("Origin", origin);
        for origin in [
            "null".into(),
            "http://evil.test".into(),
            format!("http://{name}"),
            format!("https://{name}:{port}"),
            format!("http://{name}:{}", port - 1),
            format!("http://{name}:{port}.evil.test"),
        ] {
            let made = from(&origin).post("/api/tables", json!({ "game": "rps" }));
            made.refused(403, "other sites");
            for path in &sockets {
                from(&origin).upgrade(path).0.refused(403, "other sites");
            }
        }
        for path in &sockets {
            let own = from(&format!("http://{name}:{port}"));
            assert!(own.watch(path).next().is_some());
        }
    }
}

#[test]
fn a_proxy_that_says_so_counts_as_another_device() {
    for parlor in [Parlor::new(&[]), Parlor::on_lan(&[])] {
        for (name, value) in [
            ("Forwarded", "for=127.0.0.1"),
            ("Via", "1.1 proxy"),
            ("X-Forwarded-For", "127.0.0.1"),
            ("X-Forwarded-Host", "localhost"),
            ("X-Forwarded-Proto", "http"),
            ("X-Real-IP", "127.0.0.1"),
        ] {
            let proxied = parlor.local().with(name, value);
            proxied.get("/history").refused(403, "host");
            parlor.visitor().with(name, value).get("/stats").expect(403);
        }
    }
}

#[test]
fn pages_and_refusals_alike_carry_the_safety_headers() {
    let parlor = Parlor::new(&[]);
    let host = parlor.host();
    for reply in [host.get("/"), host.get("/no"), parlor.visitor().get("/")] {
        let policy = reply.header("content-security-policy").unwrap();
        assert!(policy.contains("default-src 'self'") && !policy.contains("unsafe"));
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(reply.header("cache-control"), Some("no-store"));
    }
}
