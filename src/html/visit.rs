//! What a handler in a game's folder is given.

use axum::Extension;
use axum::extract::FromRequestParts;
use axum::extract::rejection::ExtensionRejection;
use axum::http::request::Parts;

use crate::platform::SearchPool;
use crate::store::Store;
use crate::table::Seeds;

/// The Router puts one in each request's extensions.
#[derive(Clone)]
pub struct Visit {
    pub store: Store,
    pub searches: SearchPool,
    pub seeds: Seeds,
    /// False for a guest on a page that is open to all. They cannot follow links to an owner's pages.
    pub is_let_in: bool,
}

impl<S: Send + Sync> FromRequestParts<S> for Visit {
    type Rejection = ExtensionRejection;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ExtensionRejection> {
        Extension::from_request_parts(parts, state)
            .await
            .map(|Extension(visit)| visit)
    }
}
