//! The available languages, and the current reader's language.

use std::sync::OnceLock;

/// Each folder of `locales/`: its tag, its own name for its language, and its messages if they are
/// compiled in. English is first.
const CATALOGS: &[(&str, &str, Option<&str>)] = include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));
/// The messages that were not compiled in, once the site has fetched them.
static FETCHED: [OnceLock<String>; CATALOGS.len()] = [const { OnceLock::new() }; _];
/// A pseudo-language for testing: English with accented letters and longer words. No menu lists it.
const PSEUDO: &str = "en-XA";

tokio::task_local! {
    static READER: Language;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub(super) const PSEUDO: Self = Self(CATALOGS.len());

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGS.len()).map(Self)
    }

    /// The one with this tag, or else with the same language and script: `es` for `es-MX`.
    pub fn nearest(tag: &str) -> Option<Self> {
        let is_exact = |known: &Self| known.tag().eq_ignore_ascii_case(tag);
        let is_same_language = |known: &Self| {
            base(known.tag()).eq_ignore_ascii_case(base(tag))
                && is_traditional_chinese(known.tag()) == is_traditional_chinese(tag)
        };
        let exact = Self::all().chain([Self::PSEUDO]).find(is_exact);
        exact.or_else(|| Self::all().find(is_same_language))
    }

    /// The best for an `Accept-Language` header.
    pub fn accepted(header: &str) -> Option<Self> {
        let wishes = accept_language::parse_with_quality(header).into_iter();
        wishes
            .filter(|(_, quality)| *quality > 0.0)
            .find_map(|(tag, _)| Self::nearest(&tag))
    }

    /// English, except for work that is done within [`Language::scope`] or [`Language::speak`].
    pub fn current() -> Self {
        READER.try_with(|reader| *reader).unwrap_or(Self::ENGLISH)
    }

    /// Runs `task` with this as the current language.
    pub async fn scope<T>(self, task: impl Future<Output = T>) -> T {
        READER.scope(self, task).await
    }

    /// The same, for synchronous work.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        READER.sync_scope(self, work)
    }

    pub fn tag(self) -> &'static str {
        CATALOGS.get(self.0).map_or(PSEUDO, |(tag, ..)| tag)
    }

    /// The language's own name for itself. It is compiled in, so listing languages loads no catalog.
    pub fn name(self) -> &'static str {
        CATALOGS.get(self.0).map_or(PSEUDO, |(_, name, _)| name)
    }

    /// Its messages. `None` in the site until they are [loaded](Self::load).
    pub fn source(self) -> Option<&'static str> {
        let compiled_in = CATALOGS.get(self.0).unwrap_or(&CATALOGS[0]).2;
        compiled_in.or_else(|| Some(FETCHED.get(self.0)?.get()?))
    }

    /// Sets the language's messages, if it has none yet.
    pub fn load(self, source: String) {
        if let Some(place) = FETCHED.get(self.0) {
            place.get_or_init(|| source);
        }
    }
}

fn is_traditional_chinese(tag: &str) -> bool {
    let tag = tag.to_ascii_lowercase();
    let mut parts = tag.split('-');
    parts.next() == Some("zh") && matches!(parts.next(), Some("hant" | "tw" | "hk" | "mo"))
}

fn base(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}
