//! A page as regions, so that a screen is sent only those that changed.
//!
//! A region runs from one start tag to a later one. Regions are identified by position, so pages
//! need no special code for this. An element with `data-same-while="KEY"` is a single region, which
//! counts as unchanged while its key is unchanged.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, LazyLock};

use serde::Serialize;

/// Randomly keyed, so that nobody can confirm a guess at a page's content from its tag.
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);

/// The minimum size of a region in bytes, since each region costs a stored hash.
const MIN_REGION_BYTES: usize = 40;
const SAME_WHILE: &str = " data-same-while=\"";

/// What a client has been sent: the hash of each region, in order.
#[derive(Clone, Default, PartialEq)]
pub struct Seen(Arc<[u64]>);

impl Seen {
    /// For text that is always sent whole.
    pub(super) fn whole(text: &str) -> Self {
        Self([HASHER.hash_one(text)].into())
    }

    /// One hash of all the regions.
    pub fn tag(&self) -> u64 {
        HASHER.hash_one(&self.0)
    }

    pub fn regions(&self) -> usize {
        self.0.len()
    }
}

impl FromIterator<u64> for Seen {
    fn from_iter<T: IntoIterator<Item = u64>>(hashes: T) -> Self {
        Self(hashes.into_iter().collect())
    }
}

/// One part of an update, for a client that has an earlier version of the page.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Part<'a> {
    /// The earlier page's regions from the first number up to, but not including, the second.
    Kept(usize, usize),
    New(&'a str),
}

pub struct Regions<'a> {
    texts: Vec<&'a str>,
    pub hashes: Seen,
}

impl<'a> Regions<'a> {
    /// Reads maud's output, in which `<`, `>` and `"` are never part of a text or a value.
    pub fn of(mut html: &'a str) -> Self {
        let mut texts = Vec::new();
        let mut hashes = Vec::new();
        while !html.is_empty() {
            let (plain, key, element) = next_keyed_element(html).unwrap_or((html, "", ""));
            for text in split(plain) {
                texts.push(text);
                hashes.push(HASHER.hash_one(text));
            }
            if !element.is_empty() {
                texts.push(element);
                hashes.push(HASHER.hash_one((SAME_WHILE, key)));
            }
            html = &html[plain.len() + element.len()..];
        }
        let hashes = Seen::from_iter(hashes);
        Self { texts, hashes }
    }

    /// The whole page, in which only the regions that are not in `seen` are written out.
    pub fn after(&self, Seen(seen): &Seen) -> Vec<Part<'a>> {
        let places: HashMap<_, _> = seen.iter().zip(0..).collect();
        let mut parts = Vec::new();
        // Many regions are identical. Prefer the next in order, which is likeliest to start a long run.
        let mut next = 0;
        for (text, hash) in self.texts.iter().zip(self.hashes.0.iter()) {
            let place = if seen.get(next) == Some(hash) {
                Some(next)
            } else {
                places.get(hash).copied()
            };
            match (place, parts.last_mut()) {
                (Some(place), Some(Part::Kept(_, end))) if *end == place => *end += 1,
                (Some(place), _) => parts.push(Part::Kept(place, place + 1)),
                (None, _) => parts.push(Part::New(text)),
            }
            next = place.unwrap_or(next) + 1;
        }
        parts
    }
}

fn split(mut html: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut pairs = html.as_bytes().windows(2).skip(MIN_REGION_BYTES);
        let start_tag = pairs.position(|pair| pair[0] == b'<' && pair[1] != b'/');
        let region;
        (region, html) = html.split_at(start_tag.map_or(html.len(), |at| MIN_REGION_BYTES + at));
        (!region.is_empty()).then_some(region)
    })
}

/// What comes before the first element with `data-same-while`, its key, and the element.
fn next_keyed_element(html: &str) -> Option<(&str, &str, &str)> {
    let (before, after) = html.split_once(SAME_WHILE)?;
    let (key, _) = after.split_once('"')?;
    let (plain, rest) = html.split_at(before.rfind('<')?);
    Some((plain, key, first_element(rest)?))
}

/// The element that `html` starts with. For one with no end tag, such as `input`, just its start tag.
fn first_element(html: &str) -> Option<&str> {
    let name_of = |tag: &'_ str| tag.split([' ', '>']).next().map(str::len);
    let name = &html[1..=name_of(&html[1..])?];
    let is_ours = |tag: &str| tag.starts_with(name) && name_of(tag) == Some(name.len());
    let mut depth = 0;
    let end_tag = html.match_indices('<').find(|&(at, _)| {
        let tag = &html[at + 1..];
        depth += i32::from(is_ours(tag)) - i32::from(tag.strip_prefix('/').is_some_and(is_ours));
        depth == 0
    });
    let last_tag = end_tag.map_or(0, |(at, _)| at);
    Some(&html[..=last_tag + html[last_tag..].find('>')?])
}

#[cfg(test)]
mod tests {
    use maud::html;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// The page that a client rebuilds when updated from `before` to `now`, and the text sent to it.
    fn updated(before: &str, now: &str) -> (String, String) {
        let before = Regions::of(before);
        let mut page = String::new();
        let mut sent = String::new();
        for part in Regions::of(now).after(&before.hashes) {
            match part {
                Part::Kept(from, to) => page += &before.texts[from..to].concat(),
                Part::New(text) => {
                    page += text;
                    sent += text;
                }
            }
        }
        (page, sent)
    }

    fn list(lines: &[String]) -> String {
        html! { ul { @for line in lines { li.a-line-of-the-list title=(line) { b { (line) } } } } }
            .into_string()
    }

    fn timer(key: &str, left: u32, words: &str) -> String {
        let page = html! {
            div.timers {
                div data-left=(left) data-same-while=(key) { div { (left) } dialog { (left) } }
                input value=(left) data-same-while={ "field " (key) };
                p { (words) }
            }
        };
        page.into_string()
    }

    #[test]
    fn a_line_added_to_a_long_list_is_sent_with_little_else() {
        let mut lines = Vec::from_iter((0..100).map(|line| format!("line {line}")));
        let before = list(&lines);
        lines.insert(50, "the newcomer".into());
        let now = list(&lines);
        let (_, sent) = updated(&before, &now);
        assert!(sent.contains("newcomer") && sent.len() < 200, "{sent}");
        let parts = Regions::of(&now).after(&Regions::of(&before).hashes);
        let kept = parts.iter().filter(|part| matches!(part, Part::Kept(..)));
        assert_eq!(kept.count(), 2, "{parts:?}");
    }

    #[test]
    fn a_keyed_element_changes_only_with_its_key() {
        let before = timer("first", 9, "Wait");
        let (page, _) = updated(&before, &timer("first", 8, "Go"));
        assert_eq!(page, timer("first", 9, "Go"));
        let (page, _) = updated(&before, &timer("second", 8, "Wait"));
        assert_eq!(page, timer("second", 8, "Wait"));
    }

    #[test]
    fn typed_text_cannot_hold_a_region_still() {
        let typed = |end| list(&[format!("<p data-same-while=\"key\">{end}</p>")]);
        assert_eq!(updated(&typed(1), &typed(2)).0, typed(2));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_page_is_rebuilt_exactly_from_any_other(
            before in prop::collection::vec("[a<\"é🎲]{0,2}", 0..30),
            now in prop::collection::vec("[a<\"é🎲]{0,2}", 0..30),
        ) {
            prop_assert_eq!(updated(&list(&before), &list(&now)).0, list(&now));
        }
    }
}
