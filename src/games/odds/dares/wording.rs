//! The text of one dare: when two are the same, and whether it reads as a sentence.

/// A key for comparing dares. It ignores case, the style of quotes, and a final `.` or `!`.
pub fn identity(dare: &str) -> String {
    let lower = dare.trim_end_matches(['.', '!']).to_lowercase();
    if lower.is_ascii() {
        lower
    } else {
        lower.replace(['‘', '’'], "'").replace(['“', '”'], "\"")
    }
}

/// Whether the text ends with sentence punctuation.
pub fn has_end_punctuation(text: &str) -> bool {
    let bare = text.trim_end_matches([' ', '"', '\'', '”', '’', ')', '*']);
    bare.ends_with(['.', '!', '?', '…', '。', '！', '？'])
}

/// The number of words, up to twenty. Two letters of a script without spaces count as one.
pub fn word_count(text: &str) -> usize {
    const ENOUGH: usize = 20;
    let text = &text[..text.floor_char_boundary(20 * ENOUGH)];
    let is_unspaced =
        |letter: &char| matches!(letter, '\u{E00}'..='\u{EFF}' | '\u{3040}'..='\u{9FFF}');
    let unspaced = text.chars().take(2 * ENOUGH).filter(is_unspaced).count();
    text.split_whitespace()
        .take(ENOUGH)
        .count()
        .max(unspaced / 2)
}

/// Whether the text reads as a sentence, and not as a name, a date or a label.
pub fn is_sentence(text: &str) -> bool {
    let letters = text
        .chars()
        .take(80)
        .filter(|letter| letter.is_alphabetic())
        .count();
    letters >= 3 && (has_end_punctuation(text) || word_count(text) >= 3 && letters >= 6)
}
