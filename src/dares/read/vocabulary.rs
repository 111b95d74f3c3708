//! What the words over a list mean: in headers, keys and headings. They are in `vocabulary.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::dares::wording::has_stop;

/// No label is longer than this, so longer texts are not even split into words.
const LONGEST_LABEL: usize = 60;

/// What a word says about the things under it. The first three name an entry's text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Dare,
    Text,
    Description,
    Truth,
    List,
    Grade,
    Detail,
}

/// The lists that a word is in.
fn lists(word: &str) -> &'static [&'static str] {
    static LISTS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let mut lists = HashMap::<_, Vec<_>>::new();
        let lines = include_str!("vocabulary.txt").lines();
        for (list, words) in lines.filter_map(|line| line.split_once(": ")) {
            for word in words.split(' ') {
                lists.entry(word).or_default().push(list);
            }
        }
        lists
    });
    LISTS.get(word).map_or(&[], Vec::as_slice)
}

pub fn is_in(list: &str, word: &str) -> bool {
    word.len() <= LONGEST_LABEL && lists(&word.to_lowercase()).contains(&list)
}

fn of_word(word: &str) -> Option<Meaning> {
    Some(match *lists(word).first()? {
        "dare" => Meaning::Dare,
        "text" => Meaning::Text,
        "description" => Meaning::Description,
        "truth" => Meaning::Truth,
        "list" => Meaning::List,
        "grade" => Meaning::Grade,
        "detail" => Meaning::Detail,
        _ => return None,
    })
}

/// The lower-case words of a label, be it `Dare text`, `dare_text` or `dareText`.
pub fn words(label: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for letter in label.chars().take_while(|_| label.len() <= LONGEST_LABEL) {
        let goes_on = last.is_alphabetic() && !(last.is_lowercase() && letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphabetic() => {}
            Some(word) if goes_on => word.extend(letter.to_lowercase()),
            _ => words.push(letter.to_lowercase().collect()),
        }
        last = letter;
    }
    words
}

/// The meaning of a label that is one known word, such as `Dares:` or `Dare #2`.
pub fn exactly(label: &str) -> Option<Meaning> {
    let word = label.trim_matches(|edge: char| !edge.is_alphabetic());
    let is_word = word.len() <= LONGEST_LABEL && !word.contains(' ');
    is_word.then(|| of_word(&word.to_lowercase()))?
}

/// The meaning of a label of several words: `Dare (English)` is a dare, `dare_id` a detail.
pub fn meaning(label: &str) -> Option<Meaning> {
    let known = Vec::from_iter(words(label).iter().filter_map(|word| of_word(word)));
    let has = |meaning| known.contains(&meaning);
    match known.last()? {
        _ if has(Meaning::Truth) && has(Meaning::Dare) => Some(Meaning::Text),
        _ if has(Meaning::Truth) => Some(Meaning::Truth),
        &last if last >= Meaning::Grade => Some(last),
        _ => known.into_iter().min(),
    }
}

pub fn names_text(meaning: Option<Meaning>) -> bool {
    meaning.is_some_and(|meaning| meaning <= Meaning::Description)
}

/// Truth or Dare, if that is all that a label says: `Truth`, `truth_easy`, `Dare prompts`, `isDare`.
pub fn kind(label: &str) -> Option<Meaning> {
    let adds_nothing = |word: &&String| {
        *word == "is"
            || lists(word)
                .iter()
                .any(|list| ["level", "text", "list"].contains(list))
    };
    let words = (!has_stop(label)).then(|| words(label))?;
    let mut telling = words.iter().filter(|word| !adds_nothing(word));
    let only = of_word(telling.next()?).filter(|_| telling.next().is_none());
    only.filter(|only| matches!(only, Meaning::Dare | Meaning::Truth))
}

/// The kind that one field gives its entry, as `type: truth`, `type: D` and `isDare: false` do.
pub fn kind_in_field(key: &str, value: &str) -> Option<Meaning> {
    match value {
        "T" | "t" if key.is_empty() || meaning(key).is_some() => Some(Meaning::Truth),
        "D" | "d" => Some(Meaning::Dare),
        _ if is_in("yes", value) || value == "1" => kind(key),
        _ if is_in("no", value) => (kind(key)? == Meaning::Dare).then_some(Meaning::Truth),
        _ => kind(value),
    }
}

/// Splits `Dare 1: Sing`, `Truth - Why?` or `[Dare] Sing` into its kind and its text.
pub fn labelled(text: &str) -> Option<(Meaning, &str)> {
    let mut start = text.char_indices().take(16);
    let (at, mark) = start.find(|&(_, mark)| ":])-–—".contains(mark))?;
    let rest = text[at + mark.len_utf8()..].trim_start_matches('*');
    let kind = exactly(&text[..at]).filter(|kind| matches!(kind, Meaning::Dare | Meaning::Truth));
    kind.zip(rest.strip_prefix(' '))
}

/// Whether the text tells someone what to do, as far as English verbs show it.
pub fn is_command(text: &str) -> bool {
    let first = text.split(|mark: char| !mark.is_alphabetic()).next();
    first.is_some_and(|word| is_in("verb", word))
}

/// `Easy`, `VERY HARD` or `Level 2`.
pub fn is_level(text: &str) -> bool {
    let is_level = |word: &String| lists(word).contains(&"level");
    !has_stop(text) && matches!(&words(text)[..], all @ [_, ..] if all.iter().all(is_level))
}

/// Whether a cell says something about an entry, and cannot be one: a number, flag, level or kind.
pub fn is_detail(text: &str) -> bool {
    let is_flag = text.len() == 1 || is_in("yes", text) || is_in("no", text);
    is_flag || !text.contains(char::is_alphabetic) || is_level(text) || kind(text).is_some()
}

/// Whether a phrase announces a list, as `50 truth questions to ask a friend` does and
/// `Two truths and a lie` and `Do two dares` do not.
pub fn announces_list(text: &str) -> bool {
    let words = words(text);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let opens_at = |at: usize| match &words[at..] {
        ["truth", "or", "dare", ..] | ["truths" | "dares", ..] if at == 0 && words.len() <= 6 => {
            true
        }
        [
            "truth" | "dare",
            "questions" | "list" | "ideas" | "prompts",
            rest @ ..,
        ]
        | ["truths" | "dares", rest @ ..] => rest
            .first()
            .is_none_or(|next| is_in("link", next) || is_in("level", next)),
        _ => false,
    };
    (0..words.len().min(5)).any(opens_at) && !is_command(text)
}

/// Whether the lines under this heading are truths.
pub fn heads_truths(heading: &str) -> bool {
    meaning(heading) == Some(Meaning::Truth)
        && (words(heading).len() <= 4 || announces_list(heading))
        && !words(heading).iter().any(|word| is_in("denial", word))
}
