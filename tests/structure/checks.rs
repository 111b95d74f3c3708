//! What counts as a fault.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use proc_macro2::{Delimiter, TokenTree};

use crate::modules::{self, Modules, Segments, Sources, inside, is_mark, word};
use crate::resolve::{Resolver, Target};

/// From the bottom up. A module may import from its own layer and those before it.
const LAYERS: [&[&str]; 11] = [
    &[
        "words",
        "platform",
        "spreadsheet",
        "text",
        "token",
        "typed",
        "mutations",
    ],
    &["record"],
    &["store"],
    &["stats"],
    &["table"],
    &["night"],
    &["html", "terminal"],
    &["games"],
    &["app"],
    &["server"],
    &["commands"],
];

fn layer(name: &str) -> Option<usize> {
    LAYERS.iter().position(|names| names.contains(&name))
}

/// A path in the source, and where it leads.
struct Reference {
    from: Segments,
    written: String,
    target: Target,
    route: Vec<Segments>,
}

pub struct Program {
    modules: Modules,
    references: Vec<Reference>,
    /// The folders in `games/` that are named after a module of the rules.
    games: BTreeSet<String>,
    files_with_path_attributes: Vec<String>,
}

impl Program {
    pub fn read(sources: &Sources) -> Self {
        let modules = modules::read(sources, "src");
        let rules = modules::read(sources, "crates/rules/src");
        let is_game = |name: &&String| {
            let folder = format!("src/games/{name}/");
            sources.keys().any(|file| file.starts_with(&folder))
        };
        let rules = rules.keys().filter_map(|module| module.first());
        let with_attribute = sources
            .iter()
            .filter(|(file, text)| has_path_attribute(&modules::tokens(file, text)));
        Self {
            games: rules.filter(is_game).cloned().collect(),
            references: references(&modules),
            files_with_path_attributes: with_attribute.map(|(file, _)| file.clone()).collect(),
            modules,
        }
    }

    pub fn faults(&self) -> Vec<String> {
        let mut faults = BTreeSet::new();
        for file in &self.files_with_path_attributes {
            faults.insert(format!("#[path]: {file}"));
        }
        for name in self.modules.keys().filter_map(|module| module.first()) {
            faults.extend(
                layer(name)
                    .is_none()
                    .then(|| format!("in no layer: {name}")),
            );
        }
        for reference in &self.references {
            let file = &self.modules[&reference.from].file;
            let path = &reference.written;
            let fault = self.fault_of(reference);
            faults.extend(fault.map(|fault| format!("{fault}: {file} names {path}")));
        }
        faults.extend(self.circles());
        faults.into_iter().collect()
    }

    fn fault_of(&self, reference: &Reference) -> Option<&'static str> {
        let Reference { from, route, .. } = reference;
        let own_layer = layer(from.first()?)?;
        let mut tops = route.iter().filter_map(|module| module.first());
        if tops.any(|top| layer(top) > Some(own_layer)) {
            return Some("points up");
        }
        let mut games = route.iter().filter_map(|module| self.game_of(module));
        if let Some(own) = self.game_of(from)
            && games.any(|game| game != own)
        {
            return Some("another game");
        }
        let Target::Outside(path) = &reference.target else {
            return None;
        };
        let is_low = Some(own_layer) < layer("games");
        match path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["axum", ..] if from[0] == "night" => Some("HTTP in game night's engine"),
            ["parlor_rules", "Kind", name, ..] if is_low && is_variant(name) => {
                Some("a game below games/")
            }
            ["parlor_rules", name, ..] if is_low && (self.games.contains(name) || name == "*") => {
                Some("a game below games/")
            }
            _ => None,
        }
    }

    fn game_of<'a>(&self, module: &'a [String]) -> Option<&'a String> {
        let is_game = |name: &&String| module[0] == "games" && self.games.contains(*name);
        module.get(1).filter(is_game)
    }

    /// The shortest circle through each file that is on one.
    fn circles(&self) -> Vec<String> {
        let mut edges: BTreeMap<&str, BTreeMap<&str, &str>> = BTreeMap::new();
        for reference in &self.references {
            if let Target::ItemOf(owner) = &reference.target {
                let [from, to] = [&reference.from, owner].map(|it| self.modules[it].file.as_str());
                if from != to {
                    edges
                        .entry(from)
                        .or_default()
                        .insert(to, &reference.written);
                }
            }
        }
        let mut circles = BTreeMap::new();
        for &start in edges.keys() {
            let mut seen = BTreeSet::new();
            let mut ways = VecDeque::from([vec![start]]);
            while let Some(way) = ways.pop_front() {
                let Some(onward) = edges.get(way.last().unwrap()) else {
                    continue;
                };
                if onward.contains_key(start) {
                    let pairs = way.iter().zip(way.iter().skip(1).chain([&start]));
                    let steps = pairs.map(|(from, to)| format!("{from} ({})", edges[from][to]));
                    let steps = steps.collect::<Vec<_>>().join(" > ");
                    circles.insert(BTreeSet::from_iter(way), format!("circle: {steps}"));
                    break;
                }
                let unseen = onward.keys().filter(|file| seen.insert(**file));
                ways.extend(unseen.map(|file| [&way[..], &[*file]].concat()));
            }
        }
        circles.into_values().collect()
    }
}

/// Not a function or a constant.
fn is_variant(name: &str) -> bool {
    name == "*" || name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}

/// Every path of every module, but for the re-exports of its own children.
fn references(modules: &Modules) -> Vec<Reference> {
    let mut references = Vec::new();
    for (from, module) in modules {
        let is_in_child = |path: &[String]| {
            let first = path.iter().find(|name| *name != "self");
            first.is_some_and(|name| modules.contains_key(&[&from[..], &[name.into()]].concat()))
        };
        let imports = (module.imports.iter())
            .filter(|import| !(import.is_public && is_in_child(&import.path)))
            .map(|import| {
                let glob = (import.name == "*").then(|| import.name.clone());
                import.path.iter().cloned().chain(glob).collect()
            });
        for path in imports.chain(module.mentions.iter().cloned()) {
            let mut resolver = Resolver::new(modules);
            references.push(Reference {
                from: from.clone(),
                written: path.join("::"),
                target: resolver.resolve(from, &path),
                route: resolver.route,
            });
        }
    }
    references
}

fn has_path_attribute(tokens: &[TokenTree]) -> bool {
    let sets_path = |tokens: &[TokenTree]| {
        let mut pairs = tokens.windows(2);
        pairs.any(|it| word(it.first()).as_deref() == Some("path") && is_mark(it.get(1), '='))
    };
    tokens.iter().enumerate().any(|(at, token)| {
        let attribute = inside(tokens.get(at + 1), Delimiter::Bracket);
        match (token, attribute.filter(|_| is_mark(Some(token), '#'))) {
            (_, Some(attribute)) => match word(attribute.first()).as_deref() {
                Some("cfg_attr") => inside(attribute.get(1), Delimiter::Parenthesis)
                    .is_some_and(|arguments| sets_path(&arguments)),
                _ => sets_path(&attribute),
            },
            (TokenTree::Group(group), _) => has_path_attribute(&Vec::from_iter(group.stream())),
            _ => false,
        }
    })
}
