//! A Parlor over one copy of the database.

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderName, Request, header};
use parlor::app::{self, Caller, Parlor, ParlorOptions};
use parlor::html::{assets, front};
use parlor::room::OpenRoom;
use parlor::store::Store;
use parlor::table::Seeds;
use tower_service::Service;
use wasm_bindgen::prelude::*;

use crate::answer::Answer;
use crate::stop::unless;

/// The database is saved in blocks of this many bytes, and a move changes only a few.
const BLOCK: usize = 8192;
/// Those whose values come with a request, in this order.
const HEADERS: [HeaderName; 3] = [
    header::ACCEPT,
    header::ACCEPT_LANGUAGE,
    header::CONTENT_TYPE,
];
const MOST_TABLES: usize = 500;

#[wasm_bindgen]
pub struct Instance {
    store: Store,
    router: Router,
    /// The database as the browser's storage has it, or has been asked to.
    saved: Vec<u8>,
}

#[wasm_bindgen]
impl Instance {
    /// Fails if `image` is damaged, or is from a newer version.
    #[wasm_bindgen(constructor)]
    pub fn new(image: Vec<u8>) -> Result<Self, JsError> {
        let store = Store::from_image(&image)?;
        let room = OpenRoom::load(&store, &Seeds::new(None), None);
        let options = ParlorOptions {
            network: None,
            address: None,
            public: None,
            most_tables: MOST_TABLES,
        };
        let app = Parlor::new(store.clone(), Seeds::new(None), room, options);
        Ok(Self {
            store,
            router: app::router(app),
            saved: image,
        })
    }

    /// Gives a promise of an [`Answer`], or of nothing once `stop` settles.
    pub fn ask(
        &self,
        method: &str,
        address: &str,
        headers: Vec<String>,
        body: Vec<u8>,
        stop: js_sys::Promise,
    ) -> Result<js_sys::Promise, JsError> {
        let request = Request::builder()
            .method(method)
            .uri(address)
            .extension(Caller::Host);
        let headers = HEADERS.into_iter().zip(headers);
        let request = headers.fold(request, |request, (name, value)| {
            request.header(name, value)
        });
        let response = self.router.clone().call(request.body(Body::from(body))?);
        Ok(wasm_bindgen_futures::future_to_promise(async move {
            match unless(stop, response).await {
                Some(Ok(response)) => Ok(Answer::of(response).await?.into()),
                None => Ok(JsValue::UNDEFINED),
            }
        }))
    }

    /// The blocks that have changed since the last call, by number; `null` for one that is gone.
    pub fn changes(&mut self) -> Result<js_sys::Map, JsError> {
        let (changes, saved) = (js_sys::Map::new(), &mut self.saved);
        self.store.with_image(|image| {
            for number in image.len().div_ceil(BLOCK)..saved.len().div_ceil(BLOCK) {
                changes.set(&number.into(), &JsValue::NULL);
            }
            let known = saved.len();
            saved.resize(image.len(), 0);
            for (number, (now, before)) in
                image.chunks(BLOCK).zip(saved.chunks_mut(BLOCK)).enumerate()
            {
                if now != before || number * BLOCK + now.len() > known {
                    before.copy_from_slice(now);
                    changes.set(&number.into(), &js_sys::Uint8Array::from(now));
                }
            }
        })?;
        Ok(changes)
    }
}

/// The address of every style sheet, script and picture.
#[wasm_bindgen]
pub fn asset_addresses() -> Vec<String> {
    assets::paths().map(|path| assets::url(&path)).collect()
}

#[wasm_bindgen]
pub fn front_page(shell: &str) -> String {
    front::page(shell)
}

#[wasm_bindgen]
pub fn manifest(shell: &str) -> String {
    front::manifest(shell)
}
