//! `parlor health`: a health check for containers, which have no other program to do it.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{IpAddr, SocketAddr, TcpStream};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, bail};

use super::number::AnyDigits;
use super::serve::ip_address;
use crate::server::{USUAL_PORTS, local_address};

const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
#[command(after_help = "Example:
  parlor health --port 8000    exit with status 0 if that server is saving games, or 1 if not")]
pub struct HealthArgs {
    /// The port that the server listens on
    #[arg(long, value_name = "N", env = "PARLOR_PORT", default_value_t = USUAL_PORTS.start, value_parser = AnyDigits(clap::value_parser!(u16)))]
    port: u16,
    /// The IP address that the server listens on [default: 127.0.0.1]
    #[arg(long, value_name = "ADDRESS", env = "PARLOR_BIND", value_parser = ip_address)]
    bind: Option<IpAddr>,
}

pub fn run(args: HealthArgs) -> anyhow::Result<ExitCode> {
    let address = local_address(args.bind, args.port);
    let answer = status_line(address).with_context(|| format!("nothing answers at {address}"))?;
    match answer.split(' ').nth(1) {
        Some("200") => writeln!(io::stdout(), "ok")?,
        Some("503") => bail!("the server at {address} is not saving games, or is full."),
        _ => bail!("what answers at {address} is not Parlor."),
    }
    Ok(ExitCode::SUCCESS)
}

fn status_line(address: SocketAddr) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    let request = format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes())?;
    let mut line = String::new();
    BufReader::new(stream).read_line(&mut line)?;
    Ok(line)
}
