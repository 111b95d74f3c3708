//! A Parlor over one copy of the database.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderName, Request, header};
use parlor::app::site::{JoinedBy, Site, guest_router};
use parlor::app::{self, Caller, Network, Parlor, ParlorOptions};
use parlor::html::FOLLOWING;
use parlor::table::Seeds;
use tower_service::Service;
use wasm_bindgen::prelude::*;

use crate::answer::Answer;
use crate::image::{self, Block, Changes, Image};
use crate::stop::unless;

/// The headers whose values `ask` receives, in this order.
const HEADERS: [HeaderName; 4] = [
    header::ACCEPT,
    header::ACCEPT_LANGUAGE,
    header::CONTENT_TYPE,
    FOLLOWING,
];
const MOST_TABLES: usize = 500;

thread_local! {
    static NETWORK: RefCell<Option<Arc<dyn Network>>> = const { RefCell::new(None) };
}

/// Lets every later [`Instance`] have guests.
#[wasm_bindgen]
pub fn allow_hosting(link_start: String, code_page: String, services: Vec<String>) {
    NETWORK.set(Some(Arc::new(Site {
        link_start,
        code_page,
        services,
    })));
}

#[wasm_bindgen]
pub struct Instance {
    parlor: Parlor,
    router: Router,
    /// Most instances never have a guest.
    guest_router: OnceCell<Router>,
    image: Image,
    /// The database as the browser's storage has it.
    stored: Vec<Block>,
    /// Changes that were handed out to be saved, and are not yet confirmed.
    unsaved: Changes,
}

impl Instance {
    fn open(stored: Vec<Block>) -> Result<Self, JsError> {
        let (image, store) = Image::open(stored.clone())?;
        let options = ParlorOptions {
            network: NETWORK.with_borrow(Clone::clone),
            address: None,
            public: None,
            most_tables: MOST_TABLES,
        };
        let parlor = Parlor::new(store, Seeds::new(None), options);
        Ok(Self {
            router: app::router(parlor.clone()),
            guest_router: OnceCell::new(),
            parlor,
            image,
            stored,
            unsaved: Changes::new(),
        })
    }
}

#[wasm_bindgen]
impl Instance {
    /// With a new database.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        Self::open(Vec::new())
    }

    /// A new instance with `changes` from the storage applied. It drops this one's unsaved changes.
    /// Fails if the database is damaged, or is from a newer version.
    pub fn updated(&self, changes: &js_sys::Map) -> Result<Self, JsError> {
        let damaged = || JsError::new("A stored block is damaged.");
        let mut incoming = Changes::new();
        for number in changes.keys().into_iter().flatten() {
            let bytes = changes.get(&number).dyn_into::<js_sys::Uint8Array>().ok();
            let block = bytes.map(|bytes| bytes.to_vec().into_boxed_slice().try_into());
            let block: Option<Box<_>> = block.transpose().map_err(|_| damaged())?;
            let number = number.as_f64().ok_or_else(damaged)?;
            incoming.insert(number as usize, block.map(Block::from));
        }
        let mut stored = self.stored.clone();
        image::apply(incoming, &mut stored);
        let updated = Self::open(stored)?;
        updated.parlor.take_hints_from(&self.parlor);
        Ok(updated)
    }

    /// Returns a promise of an [`Answer`], or of nothing if `stop` settles first. The request is
    /// the host's, unless `guest` holds a link's path and a device's secret.
    pub fn ask(
        &self,
        method: &str,
        address: &str,
        headers: Vec<String>,
        body: Vec<u8>,
        stop: js_sys::Promise,
        guest: Option<Vec<String>>,
    ) -> Result<js_sys::Promise, JsError> {
        let request = Request::builder().method(method).uri(address);
        let (router, request) = match guest.map(<[String; 2]>::try_from) {
            None => (&self.router, request.extension(Caller::Host)),
            Some(Ok([link, device])) => (
                self.guest_router
                    .get_or_init(|| guest_router(self.parlor.clone())),
                request.extension(JoinedBy { link, device }),
            ),
            Some(Err(_)) => return Err(JsError::new("A guest is a link and a device.")),
        };
        let headers = HEADERS.into_iter().zip(headers);
        let request = headers.fold(request, |request, (name, value)| {
            request.header(name, value)
        });
        let response = router.clone().call(request.body(Body::from(body))?);
        Ok(wasm_bindgen_futures::future_to_promise(async move {
            match unless(stop, response).await {
                Some(Ok(response)) => Ok(Answer::of(response).await?.into()),
                None => Ok(JsValue::UNDEFINED),
            }
        }))
    }

    /// As JSON, the links that lead to one of the host's pages.
    pub fn links_of(&self, page: &str) -> Result<String, JsError> {
        let links = self.parlor.links_of(page);
        let links = links.map_err(|error| JsError::new(&error.sentence.to_string()))?;
        Ok(serde_json::to_string(&links)?)
    }

    /// The blocks that the storage lacks, by number; `null` for one that is gone.
    pub fn changes(&mut self) -> js_sys::Map {
        self.unsaved.extend(self.image.take_changes());
        let changes = js_sys::Map::new();
        for (&number, block) in &self.unsaved {
            let bytes = block.as_ref().map(|it| js_sys::Uint8Array::from(&it[..]));
            changes.set(&number.into(), &bytes.map_or(JsValue::NULL, JsValue::from));
        }
        changes
    }

    /// Records that the last result of `changes` has been saved.
    pub fn saved(&mut self) {
        image::apply(std::mem::take(&mut self.unsaved), &mut self.stored);
    }
}
