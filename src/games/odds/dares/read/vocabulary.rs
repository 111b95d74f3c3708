//! What the words in headers, keys and headings mean. The words are listed in `vocabulary.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::games::odds::dares::wording::{has_end_punctuation, word_count};

/// No label is longer than this, so longer texts are not even split into words.
pub const LONGEST_LABEL: usize = 60;

/// What a word says about the entries under it. The first three mean that they are an entry's text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Dare,
    Text,
    Description,
    Truth,
    List,
    Detail,
}

/// The lists that a word is in.
fn lists(word: &str) -> &'static [&'static str] {
    static LISTS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let mut lists = HashMap::<_, Vec<_>>::new();
        let lines = include_str!("vocabulary.txt").lines();
        for (list, words) in lines.filter_map(|line| line.split_once(": ")) {
            words
                .split(' ')
                .for_each(|word| lists.entry(word).or_default().push(list));
        }
        lists
    });
    LISTS.get(word).map_or(&[], Vec::as_slice)
}

pub fn is_in(list: &str, word: &str) -> bool {
    lists(word).contains(&list)
}

fn of_word(word: &str) -> Option<Meaning> {
    Some(match *lists(word).first()? {
        "dare" => Meaning::Dare,
        "text" => Meaning::Text,
        "description" => Meaning::Description,
        "truth" => Meaning::Truth,
        "list" => Meaning::List,
        "detail" => Meaning::Detail,
        _ => return None,
    })
}

pub fn is_kind(meaning: Meaning) -> bool {
    matches!(meaning, Meaning::Dare | Meaning::Truth)
}

/// A word that only qualifies `dare` or `truth`, as in `easy truth questions`.
fn qualifies(word: &str) -> bool {
    is_in("level", word) || matches!(of_word(word), Some(Meaning::Text | Meaning::List))
}

/// Splits a label such as `Dare text`, `dare_text` or `dareText` into lower-case words.
pub fn words(label: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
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

/// The meaning of a label that is one known word, such as `Dares:`.
pub fn exactly(label: &str) -> Option<Meaning> {
    let word = (label.len() <= LONGEST_LABEL)
        .then(|| label.trim_matches(|edge: char| !edge.is_alphanumeric()));
    of_word(&word.filter(|word| !word.contains(' '))?.to_lowercase())
}

/// The meaning of a column's heading: `Dare (English)` is a dare, `dare_id` a detail.
pub fn meaning(label: &str) -> Option<Meaning> {
    let known: Vec<Meaning> = words(label)
        .iter()
        .filter_map(|word| of_word(word))
        .collect();
    match (
        known.contains(&Meaning::Truth),
        known.contains(&Meaning::Dare),
    ) {
        (true, false) => Some(Meaning::Truth),
        (true, true) => Some(Meaning::Text),
        _ if known.last() == Some(&Meaning::Detail) => Some(Meaning::Detail),
        _ => known.into_iter().min(),
    }
}

pub fn names_text(meaning: Option<Meaning>) -> bool {
    meaning.is_some_and(|meaning| meaning <= Meaning::Description)
}

/// What a heading says is under it: dares, truths, or details about the list. `Truths for kids`
/// says so, and `Truth serum` and `Truth or dare` do not.
pub fn topic(heading: &str) -> Option<Meaning> {
    let words = words(heading);
    let kind_at = |at: usize| of_word(&words[at]).filter(|&it| is_kind(it));
    let mut kinds = (0..words.len()).filter_map(|at| Some((at, kind_at(at)?)));
    let Some((at, kind)) = kinds.next() else {
        return words
            .first()
            .filter(|first| is_in("notes", first) || words.concat() == "readme")
            .map(|_| Meaning::Detail);
    };
    let is_subject = words
        .get(at + 1)
        .is_none_or(|next| qualifies(next) || is_in("link", next));
    let names_the_game = at > 0 && is_in("or", &words[at - 1]);
    (is_subject && !names_the_game && kinds.all(|(_, other)| other == kind)).then_some(kind)
}

/// Truth or Dare, if that is all that a label says: `Truth`, `truth_easy`, `Dare prompts`, `isDare`.
pub fn kind(label: &str) -> Option<Meaning> {
    let mut words = words(label);
    words.retain(|word| !qualifies(word) && word != "is");
    match &words[..] {
        [only] if !has_end_punctuation(label) => of_word(only).filter(|&it| is_kind(it)),
        _ => None,
    }
}

/// Whether one field says that its entry is a truth, as `type: truth` and `isDare: false` do.
pub fn marks_truth(key: &str, value: &str) -> bool {
    match value {
        "true" | "TRUE" | "yes" | "Yes" | "x" | "1" => kind(key) == Some(Meaning::Truth),
        "false" | "FALSE" | "no" | "No" => kind(key) == Some(Meaning::Dare),
        _ => value == "T" || kind(value) == Some(Meaning::Truth),
    }
}

/// Splits `Dare 1: Sing`, `Truth - Why?` or `[Dare] Sing` into its kind and its text.
pub fn labeled(text: &str) -> Option<(Meaning, &str)> {
    let mut start = text.char_indices().take(16);
    let (at, mark) =
        start.find(|(_, mark)| matches!(mark, ':' | '：' | ']' | ')' | '-' | '–' | '—'))?;
    let rest = text[at + mark.len_utf8()..].trim_start_matches('*');
    let rest = rest.strip_prefix(' ').or((mark == '：').then_some(rest))?;
    Some((
        exactly(text[..at].trim_end_matches(char::is_numeric)).filter(|&it| is_kind(it))?,
        rest,
    ))
    .filter(|_| !rest.is_empty())
}

/// Whether a row is a credit or a total, such as `Total`, `Total: 12 dares`, `Author: Sam` or
/// `Made by Sam`.
pub fn is_credit(text: &str) -> bool {
    let label = text.split(|it: char| it.is_numeric() || ":：©".contains(it));
    let label = label.take(1).flat_map(str::split_whitespace);
    let mut last = String::new();
    for word in label {
        let lower = word.trim_matches(['*', '_', '(', ')']).to_lowercase();
        if !is_in("credit", &lower) && !is_in("by", &lower) {
            let is_name = word.starts_with(|it: char| it.is_uppercase() || it == '@');
            return is_in("by", &last) && is_name && word_count(text) <= 5;
        }
        last = lower;
    }
    text.starts_with('©') || !last.is_empty() && word_count(text) <= 5
}

/// Whether the text starts by telling someone what to do.
pub fn opens_with_verb(text: &str) -> bool {
    let first = text.split(|mark: char| !mark.is_alphabetic()).next();
    first.is_some_and(|word| is_in("verb", &word.to_ascii_lowercase()))
}

/// `Easy`, `VERY HARD` or `Level 2`.
pub fn is_level(text: &str) -> bool {
    let words = words(text);
    !words.is_empty() && !has_end_punctuation(text) && words.iter().all(|word| is_in("level", word))
}

/// Numbers, dates and times: digits, and no letters.
pub fn is_number(text: &str) -> bool {
    text.len() <= LONGEST_LABEL
        && !text.contains(char::is_alphabetic)
        && text.contains(char::is_numeric)
}

/// Whether a cell is a detail of an entry rather than a dare: a number, flag, level or kind.
pub fn is_detail(text: &str) -> bool {
    let is_flag = ["true", "false", "yes", "no"]
        .iter()
        .any(|flag| text.eq_ignore_ascii_case(flag));
    text.len() == 1
        || is_flag
        || !text.contains(char::is_alphabetic)
        || is_level(text)
        || kind(text).is_some()
}
