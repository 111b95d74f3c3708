//! Tells a label, such as `Hard` or `Good dares for kids`, from a dare that is just as short.
//! These words are English. In other languages a label is known by its layout alone.

use super::vocabulary::{self, Meaning, TruthOrDare};
use crate::dares::wording;

const LEVELS: &str = "easy medium hard mild spicy extreme beginner intermediate advanced expert \
    normal moderate difficult tame bold wild kids teens adults level round tier stage very extra \
    funny silly clean bonus classic mode";
/// A line that opens with one of these tells someone what to do.
const VERBS: &str = "accept act answer ask balance bark bow call choose clap come complete confess \
    count crawl dance describe do draw drink eat give go guess hold hop hug hum imitate invent jump \
    keep let make mime name pass perform pick play pose pretend put read recite reveal run say send \
    share shout show sing sit skip speak spell spin stand swap take talk tell think touch trade try \
    walk wave wear whisper write";
/// What can follow `dares` in a heading.
const LINKS: &str = "for to over about with at on in by from that you";
const DENIALS: &str = "no not without removed deleted omitted excluded skipped moved elsewhere";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn is_command(text: &str) -> bool {
    let first = text.split(|mark: char| !mark.is_alphabetic()).next();
    first.is_some_and(|word| is_among(VERBS, &word.to_ascii_lowercase()))
}

/// `Easy`, `VERY HARD` or `Level 2`.
pub fn is_level(text: &str) -> bool {
    let words = vocabulary::words(text);
    !wording::has_stop(text) && !words.is_empty() && words.iter().all(|word| is_among(LEVELS, word))
}

/// The kind in a category's name: `Truth`, `truth_easy` or `Truth questions`.
pub fn category(text: &str) -> Option<TruthOrDare> {
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) || wording::has_stop(text) {
        return vocabulary::kind(text);
    }
    let words = vocabulary::words(text);
    let mut telling = words.iter().filter(|word| {
        !is_among(LEVELS, word)
            && !matches!(
                vocabulary::exactly(word),
                Some(Meaning::Text | Meaning::List)
            )
    });
    vocabulary::kind(telling.next()?).filter(|_| telling.next().is_none())
}

/// Whether a phrase announces a list, as `50 truth questions to ask a friend` does and
/// `Two truths and a lie` and `Do two dares` do not.
pub fn announces_list(text: &str) -> bool {
    let words = vocabulary::words(text);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let rest = (0..words.len().min(5)).find_map(|at| match &words[at..] {
        [
            "truth" | "dare",
            "questions" | "list" | "ideas" | "prompts",
            rest @ ..,
        ]
        | ["truths" | "dares", rest @ ..] => Some(rest),
        _ => None,
    });
    let suits_a_heading = |word: &&str| is_among(LINKS, word) || is_among(LEVELS, word);
    rest.is_some_and(|rest| rest.first().is_none_or(suits_a_heading)) && !is_command(text)
}

/// Whether the lines under this heading are truths.
pub fn heads_truths(heading: &str) -> bool {
    let words = vocabulary::words(heading);
    vocabulary::meaning(heading) == Some(Meaning::Truth)
        && (words.len() <= 4 || announces_list(heading))
        && !words.iter().any(|word| is_among(DENIALS, word))
}

/// Whether one field of an entry, such as `type: truth` or `isDare: false`, says it is a truth.
pub fn marks_truth(key: &str, value: &str) -> bool {
    let value = value.trim();
    let is_any = |choices: &[&str]| {
        choices
            .iter()
            .any(|choice| value.eq_ignore_ascii_case(choice))
    };
    let key_is = |wanted| {
        let words = vocabulary::words(key);
        let mut named = words.iter().filter(|word| *word != "is");
        named
            .next()
            .is_some_and(|word| vocabulary::kind(word) == Some(wanted))
            && named.next().is_none()
    };
    if is_any(&["true", "yes", "y", "x", "1"]) {
        key_is(TruthOrDare::Truth)
    } else if is_any(&["false", "no", "n"]) {
        key_is(TruthOrDare::Dare)
    } else if is_any(&["t"]) {
        vocabulary::words(key)
            .iter()
            .any(|word| matches!(word.as_str(), "type" | "kind" | "truth" | "t"))
    } else {
        category(value) == Some(TruthOrDare::Truth)
    }
}
