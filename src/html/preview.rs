//! Metadata in a server's pages: link previews for chat apps, and install details for phones.

use maud::{Markup, html};

use crate::words::Text;

/// Where a server has its pictures, which unlike the pages' art are not SVG.
pub const PICTURES: &str = "/pictures";
pub const MANIFEST: &str = "/manifest.webmanifest";

/// Chat services keep a copy, so it must contain no name and no secret.
pub struct Preview {
    pub title: Text,
    pub description: Text,
    /// An absolute URL, which chat apps require.
    pub picture: String,
}

/// The site has a head of its own.
pub(super) fn head(preview: Option<&Preview>) -> Markup {
    html! { @if cfg!(native) {
        link rel="manifest" href=(MANIFEST);
        link rel="apple-touch-icon" href={ (PICTURES) "/icon-180.png" };
        @if let Some(preview) = preview {
            meta property="og:site_name" content="Parlor";
            meta property="og:title" content=(preview.title);
            meta property="og:description" content=(preview.description);
            meta property="og:image" content=(preview.picture);
            meta name="twitter:card" content="summary_large_image";
        }
    } }
}
