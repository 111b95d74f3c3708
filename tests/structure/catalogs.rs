//! Every translation has English's messages, and uses them as the code does.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message does with its variables.
#[derive(Default)]
struct Uses {
    shown: BTreeSet<String>,
    selected: BTreeSet<String>,
    /// A variable, and a word other than a plural's that it is compared with.
    cases: BTreeSet<(String, String)>,
    references: BTreeSet<String>,
}

type Catalog = BTreeMap<String, Uses>;

impl Uses {
    fn note(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => self.note_expression(expression),
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn note_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.shown.insert(id.name.into());
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                self.references.insert(id.name.into());
            }
            Expression::Inline(_) => {}
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|it| self.note(&it.value));
                let InlineExpression::VariableReference { id } = selector else {
                    return;
                };
                self.selected.insert(id.name.into());
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURALS.contains(&name)
                    {
                        self.cases.insert((id.name.into(), name.into()));
                    }
                }
            }
        }
    }

    fn variables(&self) -> BTreeSet<&String> {
        self.shown.union(&self.selected).collect()
    }
}

fn parsed(text: &str) -> Catalog {
    let mut catalog = Catalog::new();
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
        let start = errors[0].pos.start;
        panic!("{} near {:?}", errors[0], text[..start].lines().last())
    });
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            let mut uses = Uses::default();
            message.value.iter().for_each(|value| uses.note(value));
            assert!(catalog.insert(id.into(), uses).is_none(), "{id} twice");
        }
    }
    catalog
}

fn read(folder: &Path) -> Catalog {
    let files = fs::read_dir(folder).unwrap();
    let texts = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    parsed(&texts.collect::<Vec<_>>().join("\n"))
}

fn faults(english: &Catalog, translation: &Catalog) -> Vec<String> {
    let unused = translation.keys().filter(|id| !english.contains_key(*id));
    let mut faults: Vec<String> = unused.map(|id| format!("{id} is unused")).collect();
    for (id, ours) in english {
        let Some(theirs) = translation.get(id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        let given = ours.variables();
        let used = theirs.variables();
        let unknown = used.difference(&given);
        faults.extend(unknown.map(|name| format!("{id} is given no ${name}")));
        let dropped = ours.shown.iter().filter(|name| !used.contains(name));
        faults.extend(dropped.map(|name| format!("{id} leaves out ${name}")));
        let never = theirs.cases.difference(&ours.cases);
        faults.extend(never.map(|(name, case)| format!("{id}: ${name} is never [{case}]")));
        let broken = theirs
            .references
            .iter()
            .filter(|it| !translation.contains_key(*it));
        faults.extend(broken.map(|other| format!("{id} refers to no {other}")));
    }
    faults
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let english = read(Path::new("locales/en"));
    let mut found = Vec::new();
    for folder in fs::read_dir("locales").unwrap() {
        let folder = folder.unwrap().path();
        let faults = faults(&english, &read(&folder)).into_iter();
        found.extend(faults.map(|fault| format!("{}: {fault}", folder.display())));
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn each_kind_of_slip_in_a_translation_is_found() {
    let english = parsed("a = { $name }\nb = b\nc = { $you ->\n [yes] y\n *[no] n\n}\n");
    let slips = parsed("a = { $nom } { e }\nc = { $you ->\n [oui] o\n *[no] n\n}\nd = d\n");
    assert_eq!(
        faults(&english, &slips),
        [
            "d is unused",
            "a is given no $nom",
            "a leaves out $name",
            "a refers to no e",
            "b is missing",
            "c: $you is never [oui]"
        ]
    );
}
