//! Follows a path through imports and re-exports to what it names.

use crate::modules::{Modules, Segments};

#[derive(Clone, PartialEq)]
pub enum Target {
    Module(Segments),
    /// Something that this module defines.
    ItemOf(Segments),
    /// The whole path of something in another crate, or a name that is no import.
    Outside(Segments),
}

pub struct Resolver<'a> {
    modules: &'a Modules,
    /// The names being looked up, since imports may refer to each other.
    open: Vec<(Segments, String)>,
    /// Every module that the path led through.
    pub route: Vec<Segments>,
}

impl<'a> Resolver<'a> {
    pub fn new(modules: &'a Modules) -> Self {
        Self {
            modules,
            open: Vec::new(),
            route: Vec::new(),
        }
    }

    pub fn resolve(&mut self, from: &[String], path: &[String]) -> Target {
        self.follow(from, path, false)
    }

    /// A module and a function may share a name. The module is meant where the path `goes_on`.
    fn follow(&mut self, from: &[String], path: &[String], goes_on: bool) -> Target {
        let mut module = from.to_vec();
        for (at, name) in path.iter().enumerate() {
            let rest = &path[at + 1..];
            let found = match name.as_str() {
                "crate" => Some(Target::Module(Vec::new())),
                "self" => Some(Target::Module(module.clone())),
                "super" => Some(Target::Module(module[..module.len().max(1) - 1].into())),
                _ => self.look_up(&module, name, goes_on || !rest.is_empty()),
            };
            match found {
                Some(Target::Module(next)) => module = next,
                Some(Target::Outside(start)) => return Target::Outside([&start, rest].concat()),
                Some(item) => return item,
                None if at == 0 => return Target::Outside(path.into()),
                // A macro made it there.
                None => return Target::ItemOf(module),
            }
            self.route.push(module.clone());
        }
        Target::Module(module)
    }

    fn look_up(&mut self, module: &[String], name: &str, goes_on: bool) -> Option<Target> {
        let child = [module, &[name.into()]].concat();
        let child = (self.modules.contains_key(&child)).then_some(Target::Module(child));
        if goes_on && child.is_some() {
            return child;
        }
        let is_lower_case = name.starts_with(char::is_lowercase);
        if self.modules[module].items.contains(name) && !(goes_on && is_lower_case) {
            return Some(Target::ItemOf(module.into()));
        }
        let question = (module.to_vec(), name.to_owned());
        if self.open.contains(&question) {
            return None;
        }
        self.open.push(question);
        let found = self.imported(module, name, goes_on);
        self.open.pop();
        found.or(child)
    }

    fn imported(&mut self, module: &[String], name: &str, goes_on: bool) -> Option<Target> {
        let imports = &self.modules[module].imports;
        if let Some(import) = imports.iter().find(|import| import.name == name) {
            return Some(self.follow(module, &import.path, goes_on));
        }
        let mut globs = imports.iter().filter(|import| import.name == "*");
        globs.find_map(|glob| {
            let known = self.route.len();
            let found = match self.follow(module, &glob.path, true) {
                Target::Module(source) => self.look_up(&source, name, goes_on),
                _ => None,
            };
            if found.is_none() {
                self.route.truncate(known);
            }
            found
        })
    }
}
