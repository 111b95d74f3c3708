//! The one check that every request passes: where it is addressed, who sent it, and their limits.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::announce::print;
use super::connection::Peer;
use super::host_key::HostKey;
use super::limits::{
    AccountKey, Accounts, ClientAddress, ConnectionPermit, Ledger, is_bulk, upload_bytes,
};
use super::listener::Listener;
use super::public_url::{PublicUrl, is_loopback_name};
use super::{metrics, proxy_warnings};
use crate::app::identity::Identity;
use crate::app::{Caller, Parlor};
use crate::html::{PageError, PageResult, cookies};
use crate::night::Address;
use crate::platform::{blocking, spawn_blocking};
use crate::words::{Text, t, wait_in_words};

const FORWARDING_HEADERS: [&str; 6] = [
    "forwarded",
    "via",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
];
const OPENS_A_ROOM: &str = "/room/open";
/// A refused POST to one of these paths counts as a wrong code.
const CODE_PATHS: [&str; 2] = ["/join", "/device"];
const SHORT_WAIT: Duration = Duration::from_secs(5);
/// How long an upload waits for those before it.
const UPLOAD_QUEUE_TIME: Duration = Duration::from_secs(60);

pub enum Mode {
    Home {
        key: HostKey,
        /// The public address of a tunnel to this machine.
        tunnel: Option<PublicUrl>,
    },
    /// Behind a proxy, with no host.
    Public(PublicUrl),
}

pub struct Guard {
    pub mode: Mode,
    pub parlor: Parlor,
    pub listener: Listener,
    pub ledger: Arc<Ledger>,
    /// How many requests a limit has refused since that was last logged.
    pub refusals: AtomicU64,
}

pub async fn admit(
    State(guard): State<Arc<Guard>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let started = metrics::is_a_move(&request).then(Instant::now);
    let response = guard.serve(peer, request, next).await.into_response();
    if let Some(started) = started.filter(|_| response.status().as_u16() < 400) {
        metrics::note_move(started.elapsed());
    }
    if response.headers().contains_key(header::RETRY_AFTER) {
        guard.refusals.fetch_add(1, Ordering::Relaxed);
        metrics::note_refusal();
    }
    response
}

/// The request's one Host header, if it holds nothing but a name and a port.
pub fn host_of(headers: &HeaderMap) -> Option<Authority> {
    let mut hosts = headers.get_all(header::HOST).iter();
    let host = hosts.next().filter(|_| hosts.next().is_none())?;
    let host: Authority = host.as_bytes().try_into().ok()?;
    (!host.as_str().contains('@')).then_some(host)
}

fn is_forwarded(headers: &HeaderMap) -> bool {
    FORWARDING_HEADERS
        .iter()
        .any(|it| headers.contains_key(*it))
}

/// Refuses if there is a `wait`. `sentence` makes the message from that time in words.
fn check_wait(wait: Option<Duration>, sentence: fn(Text) -> Text) -> PageResult<()> {
    wait.map_or(Ok(()), |wait| Err(limited(wait, sentence)))
}

fn limited(wait: Duration, sentence: fn(Text) -> Text) -> PageError {
    PageError::limited(wait, sentence(wait_in_words(wait)))
}

impl Guard {
    /// The proxy's or the tunnel's address, if the request came through it.
    pub fn outside_url(&self, headers: &HeaderMap) -> Option<&PublicUrl> {
        let url = match &self.mode {
            Mode::Public(url) => return Some(url),
            Mode::Home { tunnel, .. } => tunnel.as_ref()?,
        };
        let host = host_of(headers)?;
        // A tunnel can be configured to rewrite the Host header to its target's name.
        let is_renamed = is_loopback_name(host.host()) && is_forwarded(headers);
        (url.is_called(&host) || is_renamed).then_some(url)
    }

    async fn serve(&self, peer: Peer, mut request: Request, next: Next) -> PageResult<Response> {
        let caller = self.identify_caller(&peer, &request);
        if self.parlor.is_public() {
            if caller.is_err() {
                proxy_warnings::name_is_foreign();
            } else if is_forwarded(request.headers()) && !self.ledger.proxies.contains(peer.address)
            {
                proxy_warnings::header_is_ignored(peer.address);
            }
        }
        let caller = caller?;
        let mut you = Identity::of(caller, request.headers());
        let accounts = self
            .count_request(caller, &mut you, &peer, &mut request)
            .await?;
        let place = accounts
            .take(|it| &it.connections)
            .map(ConnectionPermit::new);
        let place =
            place.ok_or_else(|| limited(SHORT_WAIT, |wait| t!(server_limit_connections, wait)))?;
        if let Mode::Home { key, .. } = &self.mode
            && let Some(answer) = key.redeem_link(&request)
        {
            if answer.is_ok()
                && caller == Caller::Local
                && let Err(error) = blocking(|| self.parlor.copy_to_host(you.owner))
            {
                print(&format!(
                    "This browser's games were not added to the host's. {}",
                    error.sentence
                ));
            }
            return answer;
        }
        // Going back to a room that is open costs nothing.
        if posts_to(&request, &[OPENS_A_ROOM])
            && !blocking(|| self.parlor.app_of(you.owner).has_game_night())
        {
            check_wait(accounts.wait(|it| &it.rooms), |wait| {
                t!(server_limit_rooms, wait)
            })?;
            accounts.spend(|it| &it.rooms, 1.0);
        }
        let extensions = request.extensions_mut();
        extensions.insert(place.clone());
        extensions.insert(caller);
        extensions.insert(you);

        let response = if posts_to(&request, &CODE_PATHS) {
            count_wrong_code(&accounts, self.run_in_turn(&accounts, request, next)).await?
        } else {
            self.run_in_turn(&accounts, request, next).await?
        };
        match &self.mode {
            Mode::Home { key, .. } if caller == Caller::Host && cookies::renews(&response) => {
                Ok((key.cookie(), response).into_response())
            }
            _ => Ok(response),
        }
    }

    /// Identifies the caller. Refuses foreign Host and Origin headers and, at home, other devices
    /// until they are let in.
    fn identify_caller(&self, peer: &Peer, request: &Request) -> PageResult<Caller> {
        let headers = request.headers();
        let foreign = || PageError::forbidden(t!(server_foreign_host));
        let host = host_of(headers).ok_or_else(foreign)?;
        let outside_url = self.outside_url(headers);
        let own = outside_url.map_or_else(|| format!("http://{host}"), PublicUrl::to_string);
        let is_own = |origin: &HeaderValue| origin.as_bytes().eq_ignore_ascii_case(own.as_bytes());
        if !headers.get_all(header::ORIGIN).iter().all(is_own) {
            return Err(PageError::forbidden(t!(server_foreign_origin)));
        }

        let name = host.host().to_ascii_lowercase();
        let by_loopback_name = is_loopback_name(&name);
        let key = match &self.mode {
            Mode::Home { key, .. } => key,
            // Some proxies put their target's name in the Host header.
            Mode::Public(url) if by_loopback_name || url.is_called(&host) => {
                return Ok(Caller::Visitor);
            }
            Mode::Public(_) => return Err(foreign()),
        };
        let is_own_name = by_loopback_name
            || outside_url.is_some()
            || name == Address::from(peer.reached).to_string()
            || self.parlor.is_called(&name);
        let is_direct = outside_url.is_none() && !is_forwarded(headers);
        let caller = match self.listener.allowed_names() {
            _ if by_loopback_name && peer.address.is_loopback() && is_direct => Caller::Local,
            Some(names) if is_own_name || names.contains(&name) => Caller::Visitor,
            // In a container or through a tunnel, even the host does not connect from loopback.
            None if is_own_name
                && self.listener.is_reachable_remotely()
                && key.is_offered(request) =>
            {
                Caller::Visitor
            }
            None if by_loopback_name || outside_url.is_some() || !peer.address.is_loopback() => {
                return Err(PageError::forbidden(t!(server_not_open)));
            }
            _ => return Err(foreign()),
        };
        Ok(if key.is_in(headers) {
            Caller::Host
        } else {
            caller
        })
    }

    /// Charges the request to its accounts, and then looks up which owner the device belongs to.
    /// The lookup comes second because it reads the disk.
    async fn count_request(
        &self,
        caller: Caller,
        you: &mut Identity,
        peer: &Peer,
        request: &mut Request,
    ) -> PageResult<Accounts> {
        let (visitor, address) = match caller {
            Caller::Host => (AccountKey::Host, None),
            Caller::Local => (AccountKey::Local, None),
            Caller::Visitor if self.outside_url(request.headers()).is_none() => {
                (AccountKey::Nearby(peer.address), None)
            }
            Caller::Visitor => {
                let address =
                    ClientAddress::of(peer.address, request.headers(), &self.ledger.proxies);
                let visitor = if you.is_new {
                    AccountKey::Cookieless(address)
                } else {
                    AccountKey::Visitor(you.device)
                };
                (visitor, Some(address))
            }
        };
        let accounts = self.ledger.count_request(visitor, address);
        let accounts =
            accounts.map_err(|wait| limited(wait, |wait| t!(server_limit_requests, wait)))?;
        if caller != Caller::Host && !you.is_new && !request.uri().path().starts_with("/assets/") {
            let database = self.parlor.database.clone();
            let device = you.device;
            you.owner = spawn_blocking(move || database.owner_of_device(device)).await?;
        }
        if let Some(address) = address
            && self.ledger.note_request(you.owner, visitor, address)
            && !you.is_new
            && self.parlor.is_public()
        {
            let store = self.parlor.database.store_of(you.owner);
            if let Err(error) = spawn_blocking(move || store.note_visit()).await {
                tracing::warn!(%error, "cannot note a visit");
            }
        }
        Ok(accounts)
    }

    /// Runs the request. Expensive ones first wait for their turn, and uploads wait for memory.
    async fn run_in_turn(
        &self,
        accounts: &Accounts,
        request: Request,
        next: Next,
    ) -> PageResult<Response> {
        let mut _turn = None;
        // At home one account covers a whole machine, whose tabs need not wait for each other.
        if accounts.address.is_some() && is_bulk(&request) {
            _turn = accounts.visitor.bulk_turn.acquire().await.ok();
        }
        let mut _memory = None;
        if let Some(bytes) = upload_bytes(&request) {
            let reserve = async {
                let own = accounts
                    .address_or_visitor()
                    .upload_bytes
                    .acquire_many(bytes)
                    .await;
                (own, self.ledger.upload_bytes.acquire_many(bytes).await)
            };
            let reserved = tokio::time::timeout(UPLOAD_QUEUE_TIME, reserve).await;
            _memory = Some(
                reserved.map_err(|_| limited(SHORT_WAIT, |wait| t!(server_limit_uploads, wait)))?,
            );
        }
        Ok(next.run(request).await)
    }
}

fn posts_to(request: &Request, paths: &[&str]) -> bool {
    request.method() == Method::POST && paths.contains(&request.uri().path())
}

/// Counts wrong codes. An address that has guessed too often is refused even if its code is right.
async fn count_wrong_code(
    accounts: &Accounts,
    answer: impl Future<Output = PageResult<Response>>,
) -> PageResult<Response> {
    let wrong_codes = &accounts.address_or_visitor().wrong_codes;
    let check = || check_wait(wrong_codes.wait(), |wait| t!(server_limit_codes, wait));
    check()?;
    let response = answer.await?;
    // Check again, since guesses sent at the same time all pass the first check.
    check()?;
    if response.status().is_client_error() {
        wrong_codes.spend(1.0);
    }
    Ok(response)
}
