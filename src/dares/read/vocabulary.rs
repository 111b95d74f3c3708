//! The words that people put over their lists, in headers, JSON keys and headings: English, and
//! the usual ones of German, French, Spanish, Portuguese, Italian, Dutch, Polish, Swedish, Turkish,
//! Russian and Chinese.

use std::collections::HashMap;
use std::sync::LazyLock;

/// What a word says about the things under it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Dare,
    /// The text of an entry.
    Text,
    /// The text of an entry, or else the description of a whole pack.
    Description,
    Truth,
    /// A list of entries.
    List,
    /// A fact about an entry or a pack.
    Detail,
}

const WORDS: [(Meaning, &str); 6] = [
    (
        Meaning::Dare,
        "dare dares challenge challenges forfeit forfeits pflicht pflichten mutprobe mutproben défi \
         défis defi defis gage gages reto retos desafío desafíos desafio desafios atrevimiento \
         consequência obbligo obblighi sfida sfide doen uitdaging uitdagingen wyzwanie wyzwania \
         konka utmaning utmaningar cesaret действие действия задание задания 大冒险",
    ),
    (
        Meaning::Text,
        "text txt prompt question task action actions content sentence statement instruction \
         activity body message phrase aufgabe aufgaben frage inhalt texte texto tarea pregunta \
         pergunta tarefa testo domanda tekst opdracht vraag treść zadanie uppgift metin görev текст \
         内容",
    ),
    (
        Meaning::Description,
        "description desc summary value item entry card beschreibung descripción descripcion \
         descrição descrizione omschrijving opis описание",
    ),
    (
        Meaning::Truth,
        "truth truths wyr nhie wahrheit wahrheiten vérité vérités verite verites verdad verdades \
         verdade verità verita waarheid waarheden prawda prawdy sanning doğruluk правда 真心话",
    ),
    (
        Meaning::List,
        "items entries cards list data questions prompts tasks texts results rows records",
    ),
    (
        Meaning::Detail,
        "id no nr num number index key type kind category level difficulty rating odds points \
         score time timestamp date duration age name title author authors by note notes comment \
         comments tag tags hint hints props translations language lang version meta metadata info \
         settings license licence source url players rules instructions answer nummer typ art \
         kategorie stufe catégorie niveau numéro tipo categoría categoria nivel nível livello soort",
    ),
];

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    let entries = WORDS
        .iter()
        .flat_map(|&(meaning, words)| words.split(' ').map(move |word| (word, meaning)));
    entries.collect()
});

/// No label is longer than this, so longer texts are not even split into words.
const LONGEST_LABEL: usize = 60;

/// The lower-case words of a label, be it `Dare text`, `dare_text` or `dareText`.
pub fn words(label: &str) -> Vec<String> {
    let label = label.trim();
    if label.len() > LONGEST_LABEL {
        return Vec::new();
    }
    let mut spaced = String::new();
    let mut after_lower = false;
    for letter in label.chars() {
        if after_lower && letter.is_uppercase() {
            spaced.push(' ');
        }
        after_lower = letter.is_lowercase();
        spaced.push(letter);
    }
    let words = spaced.split(|letter: char| !letter.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// The meaning of a label that is one known word, such as `Dares:`.
pub fn exactly(label: &str) -> Option<Meaning> {
    let word = label.trim_matches(|edge: char| !edge.is_alphanumeric());
    if word.len() > LONGEST_LABEL || word.contains(' ') {
        return None;
    }
    MEANINGS.get(word.to_lowercase().as_str()).copied()
}

/// The meaning of a header or key of several words: `Dare (English)` is a dare, `dare_id` a detail.
pub fn meaning(label: &str) -> Option<Meaning> {
    let known: Vec<Meaning> = words(label)
        .iter()
        .filter_map(|word| exactly(word))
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

/// Whether a label names the place where an entry's text is kept.
pub fn names_text(label: &str) -> bool {
    meaning(label).is_some_and(|meaning| meaning <= Meaning::Description)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TruthOrDare {
    Truth,
    Dare,
}

/// The kind that a label is the name of.
pub fn kind(label: &str) -> Option<TruthOrDare> {
    match exactly(label)? {
        Meaning::Truth => Some(TruthOrDare::Truth),
        Meaning::Dare => Some(TruthOrDare::Dare),
        _ => None,
    }
}

/// Splits `Dare 1: Sing`, `Truth - Why?` or `[Dare] Sing` into its kind and its text.
pub fn labelled(text: &str) -> Option<(TruthOrDare, &str)> {
    let mut start = text.char_indices().take(16);
    let (at, mark) = start.find(|(_, mark)| matches!(mark, ':' | ']' | ')' | '-' | '–' | '—'))?;
    let rest = text[at + mark.len_utf8()..]
        .trim_start_matches('*')
        .strip_prefix(' ')?;
    let name = text[..at].trim_end_matches(|last: char| last.is_ascii_digit());
    Some((kind(name)?, rest))
}
