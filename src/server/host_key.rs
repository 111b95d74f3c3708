//! The host's key. It is kept in the data folder, and a link trades it for a cookie.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::net::SocketAddr;
use std::path::Path;

use axum::extract::Request;
use axum::http::{HeaderMap, Method, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use parking_lot::Mutex;

use crate::html::cookies::{self, SetCookie};
use crate::html::{PageError, PageResult};
use crate::token::OwnerSecret;
use crate::words::t;

const FILE_NAME: &str = "host.key";
/// The prefix of the cookie's name. Browsers share cookies between ports, so the port is appended.
/// That keeps two Parlors on one machine from overwriting each other's cookie.
const COOKIE: &str = "parlor-host";
const QUERY_PREFIX: &str = "key=";

pub struct HostKey {
    key: OwnerSecret,
    /// A one-time key for the browser that Parlor opens, since other users can read a program's
    /// arguments.
    single_use: Mutex<Option<OwnerSecret>>,
    /// Where the host reaches Parlor.
    address: SocketAddr,
}

impl HostKey {
    /// With no `folder`, nothing is being saved, and the key lasts until Parlor stops.
    pub fn load(folder: Option<&Path>, address: SocketAddr) -> Self {
        let file = folder.map(|folder| folder.join(FILE_NAME));
        let kept = file.and_then(|file| {
            let warn = |error: &io::Error| {
                let _ = writeln!(
                    io::stderr(),
                    "parlor: cannot use {}: {error}. The host's link will change at the next start.",
                    file.display()
                );
            };
            read_or_create(&file).inspect_err(warn).ok()
        });
        Self {
            key: kept.unwrap_or_else(OwnerSecret::fresh),
            single_use: Mutex::default(),
            address,
        }
    }

    pub fn link(&self) -> String {
        self.link_with("/", &self.key)
    }

    pub fn single_use_link(&self, path: &str) -> String {
        self.link_with(path, self.single_use.lock().insert(OwnerSecret::fresh()))
    }

    fn link_with(&self, path: &str, key: &OwnerSecret) -> String {
        format!("http://{}{path}?{QUERY_PREFIX}{key}", self.address)
    }

    pub fn is_in(&self, headers: &HeaderMap) -> bool {
        cookies::all(headers)
            .any(|it| it.name().starts_with(COOKIE) && self.key == it.value().into())
    }

    pub fn cookie(&self) -> SetCookie {
        cookies::set(
            &format!("{COOKIE}-{}", self.address.port()),
            self.key.as_str(),
        )
    }

    /// Whether the request has the key in its cookie, or has a key in its link for [`Self::redeem_link`]
    /// to check.
    pub fn is_offered(&self, request: &Request) -> bool {
        self.is_in(request.headers()) || key_in_link(request).is_some()
    }

    /// Answers a link that has a key: sets the cookie, and redirects to the same address without the key.
    pub fn redeem_link(&self, request: &Request) -> Option<PageResult<Response>> {
        let (offered, rest) = key_in_link(request)?;
        let is_right = offered == self.key
            || self
                .single_use
                .lock()
                .take_if(|it| *it == offered)
                .is_some()
            || self.is_in(request.headers());
        if !is_right {
            return Some(Err(PageError::forbidden(t!(server_wrong_key))));
        }
        Some(Ok((self.cookie(), Redirect::to(&rest)).into_response()))
    }
}

fn key_in_link(request: &Request) -> Option<(OwnerSecret, String)> {
    split_key(request.uri()).filter(|_| request.method() == Method::GET)
}

/// The key in an address, and the address without it.
fn split_key(uri: &Uri) -> Option<(OwnerSecret, String)> {
    let (keys, others): (Vec<_>, Vec<_>) = uri
        .query()?
        .split('&')
        .partition(|it| it.starts_with(QUERY_PREFIX));
    // A link that is copied from a sentence often brings its punctuation along.
    let key = keys.first()?[QUERY_PREFIX.len()..].trim_end_matches(['.', ')']);
    // A browser would read two leading slashes as the start of another site's address.
    let mut rest = format!("/{}", uri.path().trim_start_matches(['/', '\\']));
    if !others.is_empty() {
        rest = format!("{rest}?{}", others.join("&"));
    }
    Some((key.into(), rest))
}

fn read_or_create(path: &Path) -> io::Result<OwnerSecret> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.open(path)?;
    // A folder that was copied from elsewhere may have lost its permissions.
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    // Two servers may start on one folder at once.
    file.lock()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    if let Some(key) = OwnerSecret::offered(String::from_utf8_lossy(&bytes).trim()) {
        return Ok(key);
    }
    let key = OwnerSecret::fresh();
    file.set_len(0)?;
    file.rewind()?;
    writeln!(file, "{key}")?;
    file.sync_all()?;
    Ok(key)
}
