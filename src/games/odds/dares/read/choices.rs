//! The options for reading a dare file, and the values that were used in the end.

use std::str::FromStr;

use encoding_rs::Encoding;

/// A special column name that reads the file as plain lines.
pub const WHOLE_LINES: &str = "lines";
/// A special column name that reads every column that could be a list of dares.
pub const ALL_LISTS: &str = "all";

/// The user's options for reading a file. Each `None` gets a default.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub encoding: Option<&'static Encoding>,
    pub separator: Option<Separator>,
    pub header: Option<Header>,
    /// A heading, a key, a number from 1, [`ALL_LISTS`] or [`WHOLE_LINES`].
    pub column: Option<String>,
    /// Whether to take off bullets, numbering, `Dare:`, quotes, a chat's senders and YAML's comments.
    pub cuts_markers: Option<bool>,
    /// Whether to take off a number after a last comma.
    pub cuts_numbers: Option<bool>,
}

/// The character that separates the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    None,
    Bar,
    Comma,
    Semicolon,
    Tab,
}

impl Separator {
    pub const ALL: [Self; 5] = [
        Self::None,
        Self::Bar,
        Self::Comma,
        Self::Semicolon,
        Self::Tab,
    ];

    pub fn mark(self) -> Option<char> {
        [None, Some('|'), Some(','), Some(';'), Some('\t')][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["none", "bar", "comma", "semicolon", "tab"][self as usize]
    }
}

impl FromStr for Separator {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_it = |it: &Self| text == it.name() || text.chars().eq(it.mark());
        let found = Self::ALL.into_iter().find(is_it);
        found.ok_or("use comma, semicolon, tab, bar or none")
    }
}

/// Which row of each sheet names its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    None,
    Row(usize),
}

impl FromStr for Header {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(row) => Ok(Self::Row(row)),
            Err(_) if text == "none" => Ok(Self::None),
            Err(_) => Err("use a row's number, or none"),
        }
    }
}

/// A column or key that could hold the dares.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Column {
    /// The name used to select it: its heading, or else its number, counting from 1.
    pub name: String,
    pub example: String,
}

/// The file can be read in several equally likely ways, so the user must choose one of these
/// columns.
#[derive(Debug)]
pub enum Ambiguity {
    Column(Vec<Column>),
    /// The first option is [`WHOLE_LINES`].
    LinesOrColumns(Vec<Column>),
}

/// The choices that were used, with defaults filled in. `None` means that a choice does not apply
/// to the file.
#[derive(Debug, Default)]
pub struct ResolvedChoices {
    /// Set only if the user chose it, or if a legacy code page was guessed.
    pub encoding: Option<&'static Encoding>,
    pub separator: Option<Separator>,
    /// The separators that occur in the text.
    pub separators: Vec<Separator>,
    pub header: Option<Header>,
    /// The rows that could be the header: each one's number, and how it begins.
    pub top_rows: Vec<(usize, String)>,
    pub column: Option<String>,
    /// Every column or key that holds text.
    pub columns: Vec<Column>,
    /// How many of those could be a list of dares.
    pub lists: usize,
    /// How many of those lists were not read because the default picked another.
    pub unread_lists: usize,
    /// The other columns, which hold numbers, levels and the like.
    pub details: Vec<Column>,
    pub cuts_markers: Option<bool>,
    pub cuts_numbers: Option<bool>,
    pub ambiguity: Option<Ambiguity>,
}
