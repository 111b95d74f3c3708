//! Reads a crate into its modules: what each defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// Text by file name.
pub type Sources = BTreeMap<String, String>;
/// The parts of a path such as `a::b::C`.
pub type Segments = Vec<String>;
/// By their paths from the crate's root.
pub type Modules = BTreeMap<Segments, Module>;

const ITEM_KEYWORDS: [&str; 7] = ["struct", "enum", "trait", "type", "fn", "const", "static"];

#[derive(Default)]
pub struct Module {
    pub file: String,
    pub items: BTreeSet<String>,
    pub imports: Vec<Import>,
    /// Every path outside a `use`, single names included.
    pub mentions: BTreeSet<Segments>,
}

pub struct Import {
    /// What it is called here, or `*`.
    pub name: String,
    pub path: Segments,
    pub is_public: bool,
}

/// Follows `mod` lines from the `lib.rs` in `folder`.
pub fn read(sources: &Sources, folder: &str) -> Modules {
    let mut reader = Reader {
        sources,
        folder,
        modules: Modules::new(),
    };
    reader.file(&[], &format!("{folder}/lib.rs"));
    reader.modules
}

pub fn tokens(file: &str, text: &str) -> Vec<TokenTree> {
    let stream: TokenStream = text.parse().unwrap_or_else(|why| panic!("{file}: {why}"));
    stream.into_iter().collect()
}

pub fn inside(token: Option<&TokenTree>, delimiter: Delimiter) -> Option<Vec<TokenTree>> {
    match token? {
        TokenTree::Group(group) if group.delimiter() == delimiter => {
            Some(group.stream().into_iter().collect())
        }
        _ => None,
    }
}

pub fn word(token: Option<&TokenTree>) -> Option<String> {
    match token? {
        TokenTree::Ident(name) => Some(name.to_string()),
        _ => None,
    }
}

pub fn is_mark(token: Option<&TokenTree>, mark: char) -> bool {
    matches!(token, Some(TokenTree::Punct(found)) if found.as_char() == mark)
}

struct Reader<'a> {
    sources: &'a Sources,
    folder: &'a str,
    modules: Modules,
}

impl Reader<'_> {
    fn file(&mut self, module: &[String], file: &str) {
        self.modules.entry(module.into()).or_default().file = file.into();
        self.scan(module, &tokens(file, &self.sources[file]), true);
    }

    fn child(&mut self, parent: &[String], declaration: &[TokenTree]) {
        let child = [parent, &[word(declaration.get(1)).unwrap()]].concat();
        if let Some(body) = inside(declaration.get(2), Delimiter::Brace) {
            let file = self.modules[parent].file.clone();
            self.modules.entry(child.clone()).or_default().file = file;
            return self.scan(&child, &body, true);
        }
        let stem = format!("{}/{}", self.folder, child.join("/"));
        let mut files = [format!("{stem}.rs"), format!("{stem}/mod.rs")].into_iter();
        // The compiler reports a missing file.
        if let Some(file) = files.find(|file| self.sources.contains_key(file)) {
            self.file(&child, &file);
        }
    }

    /// Takes `tokens` an item at a time, so that a `cfg` holds for its item alone.
    fn scan(&mut self, module: &[String], mut tokens: &[TokenTree], top: bool) {
        while !tokens.is_empty() {
            let mut conditions = Vec::new();
            while let Some(attribute) = inside(tokens.get(1), Delimiter::Bracket)
                && is_mark(tokens.first(), '#')
            {
                match word(attribute.first()).as_deref() {
                    Some("cfg") => conditions.extend(required(&attribute[1])),
                    _ => self.scan(module, &attribute, false),
                }
                tokens = &tokens[2..];
            }
            let (item, rest) = tokens.split_at(item_length(tokens));
            if !conditions.iter().any(|condition| condition == "test") {
                self.item(module, item, top);
            }
            tokens = rest;
        }
    }

    fn item(&mut self, module: &[String], tokens: &[TokenTree], top: bool) {
        let mut at = 0;
        while at < tokens.len() {
            let here = self.modules.get_mut(module).unwrap();
            let first = word(tokens.get(at));
            let name = word(tokens.get(at + 1));
            let before = at.checked_sub(1).map(|before| &tokens[before]);
            match (first.as_deref(), name) {
                (Some("mod"), Some(_)) => return self.child(module, &tokens[at..]),
                (Some("use"), _) if !is_mark(tokens.get(at + 1), '<') => {
                    let is_public = tokens[..at].iter().any(|token| token.to_string() == "pub");
                    return read_use(&tokens[at + 1..], &[], is_public, &mut here.imports);
                }
                (Some("macro_rules"), _) => here.items.extend(word(tokens.get(at + 2))),
                (Some(keyword), Some(name)) if ITEM_KEYWORDS.contains(&keyword) => {
                    if top && !is_mark(before, '\'') {
                        here.items.insert(name);
                    }
                }
                (Some(first), _) => {
                    let mut path = vec![first.to_owned()];
                    while let Some(next) = next_segment(&tokens[at + 1..]) {
                        path.push(next);
                        at += 3;
                    }
                    if path.len() > 1 || !is_mark(before, '.') {
                        here.mentions.insert(path);
                    }
                }
                (None, _) => {
                    if let TokenTree::Group(group) = &tokens[at] {
                        let body: Vec<_> = group.stream().into_iter().collect();
                        self.scan(module, &body, false);
                    }
                }
            }
            at += 1;
        }
    }
}

/// What must hold for a `cfg(…)`, given its brackets.
fn required(brackets: &TokenTree) -> Vec<String> {
    let text = brackets.to_string().replace(' ', "");
    let condition = &text[1..text.len() - 1];
    match condition.strip_prefix("all(") {
        Some(all) => all[..all.len() - 1].split(',').map(String::from).collect(),
        None => vec![condition.into()],
    }
}

/// An item ends with `;` or its body, and a field or a match arm may end with a comma.
fn item_length(tokens: &[TokenTree]) -> usize {
    let mut is_use = false;
    let mut is_item = false;
    let end = tokens.iter().enumerate().position(|(at, token)| {
        let keyword = word(Some(token)).unwrap_or_default();
        is_use |= keyword == "use" && !is_mark(tokens.get(at + 1), '<');
        is_item |= keyword == "impl" || ITEM_KEYWORDS.contains(&keyword.as_str());
        is_mark(Some(token), ';')
            || !is_item && is_mark(Some(token), ',')
            || !is_use && inside(Some(token), Delimiter::Brace).is_some()
    });
    end.map_or(tokens.len(), |end| end + 1)
}

/// The name after `::`, if `tokens` starts so.
fn next_segment(tokens: &[TokenTree]) -> Option<String> {
    let is_joint =
        matches!(tokens.first()?, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint);
    let has_colons = is_joint && is_mark(tokens.first(), ':') && is_mark(tokens.get(1), ':');
    word(tokens.get(2)).filter(|_| has_colons)
}

fn read_use(tokens: &[TokenTree], prefix: &[String], is_public: bool, into: &mut Vec<Import>) {
    let branches = tokens.split(|token| is_mark(Some(token), ',') || is_mark(Some(token), ';'));
    for branch in branches.filter(|branch| !branch.is_empty()) {
        let mut words = branch.iter().filter_map(|token| word(Some(token)));
        let mut path = prefix.to_vec();
        path.extend(words.by_ref().take_while(|word| word != "as"));
        if let Some(group) = inside(branch.last(), Delimiter::Brace) {
            read_use(&group, &path, is_public, into);
            continue;
        }
        if path.len() > 1 {
            path.pop_if(|last| last == "self");
        }
        let name = if is_mark(branch.last(), '*') {
            "*".into()
        } else {
            words.next().or(path.last().cloned()).unwrap()
        };
        into.push(Import {
            name,
            path,
            is_public,
        });
    }
}
