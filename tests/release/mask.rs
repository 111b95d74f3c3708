//! Hides what differs from run to run: new IDs and tokens, and the present time.

use jiff::{SignedDuration, Timestamp};

const TOKEN_LENGTH: usize = 20;
/// How much of an ID the history prints.
const SHORT_ID_LENGTH: usize = 8;

pub struct Mask {
    since: Timestamp,
    /// What the release stored. An ID or token in there must stay as it is.
    stored: String,
    new_tokens: Vec<String>,
}

impl Mask {
    pub fn new(stored: &[u8]) -> Self {
        Self {
            since: Timestamp::now(),
            stored: String::from_utf8_lossy(stored).into(),
            new_tokens: Vec::new(),
        }
    }

    pub fn apply(&mut self, text: &str) -> String {
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let is_new = |word: &&str| is_token(word) && !self.stored.contains(word);
        self.new_tokens
            .extend(words.filter(is_new).map(String::from));
        let mut text = text.to_owned();
        for token in &self.new_tokens {
            text = text.replace(token, "<token>");
            text = text.replace(&token[..SHORT_ID_LENGTH], "<short>");
        }
        let mut minute = self.since;
        let step = SignedDuration::from_mins(1);
        while minute <= Timestamp::now() + step {
            text = text.replace(&minute.strftime("%F %R").to_string(), "<minute>");
            let start = minute.strftime("%FT%R:").to_string();
            while let Some(at) = text.find(&start) {
                text.replace_range(at..=at + text[at..].find('Z').unwrap(), "<now>");
            }
            minute += step;
        }
        text
    }
}

fn is_token(word: &str) -> bool {
    let is_in_alphabet = |letter| "0123456789abcdefghjkmnpqrstvwxyz".contains(letter);
    word.len() == TOKEN_LENGTH
        && word.chars().all(is_in_alphabet)
        && word.contains(char::is_alphabetic)
}
