//! Measures the bytes that a player's page receives for their Connect 4 move, before compression.

use std::io::{self, Write};
use std::path::Path;

use parlor_test_client::{Client, Server, Socket, between};

use crate::measure::{folder, percentile};

/// A game that fills the board.
const TIE: &str = "643426421252361677317153414534371522655677";

pub fn connect4(out: &mut impl Write, program: &Path) -> io::Result<()> {
    let folder = folder()?;
    let server = Server::of(program, folder.path(), 0, &[]);
    let host = server.host();
    let game = host.form("/new/connect4", "vs=friend").location();
    let mut socket = host.watch(&format!("{game}/live"));
    let mut page = socket.next().unwrap();
    let mut sizes = Vec::from_iter(TIE.chars().map(|column| {
        let size;
        (page, size) = drop_chip(&host, &game, &mut socket, &page, column);
        size
    }));
    let [median, most] = [50, 100].map(|share| percentile(&mut sizes, share));
    writeln!(
        out,
        "{}: bytes to the mover's page for a move of Connect 4, headers included (target: median 4,000)\n  \
         median {median}, most {most}",
        program.display()
    )
}

/// Makes a move as the page's script does. Returns the new page and the number of bytes received.
fn drop_chip(
    host: &Client,
    game: &str,
    socket: &mut Socket,
    page: &str,
    column: char,
) -> (String, usize) {
    let value = |name| between(page, &format!("name=\"{name}\" value=\""), "\"");
    let fields = format!(
        "seat={}&ask={}&action=drop+{column}",
        value("seat"),
        value("ask")
    );
    let before = socket.1.bytes;
    let following = host.with("X-Parlor-Following", game);
    let answer = following.form(&format!("{game}/actions"), &fields);
    let page = socket.next().unwrap();
    let mut size = answer.size();
    if answer.status == 204 {
        socket.check();
        socket.next();
    } else {
        size += host.get(&answer.location()).expect(200).size();
    }
    (page, size + socket.1.bytes - before)
}
