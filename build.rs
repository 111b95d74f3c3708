//! Joins each language's catalog into one file, and generates a struct for each English message,
//! with the message's variables as fields. That lets the compiler check every message name and
//! argument, and warn about unused messages.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The messages in these files are looked up by number, so they get no structs.
const NUMBERED: [&str; 3] = ["built-in-dares.ftl", "commentary.ftl", "dare-prompts.ftl"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    // Without this, Cargo would not notice a new style sheet, script or picture.
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-check-cfg=cfg(native)");
    let is_native = env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32";
    if is_native {
        println!("cargo::rustc-cfg=native");
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut folders = sorted_entries(Path::new("locales"))?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    let mut catalogs = String::new();
    let mut structs = String::new();
    for folder in folders {
        let tag = folder.strip_prefix("locales")?.display().to_string();
        let mut catalog = String::new();
        for file in sorted_entries(&folder)? {
            let text = fs::read_to_string(&file)?;
            let declared = declarations(&file, &text)?;
            if tag == "en" && !NUMBERED.iter().any(|name| file.ends_with(name)) {
                structs += &declared;
            }
            for line in text.lines().filter(|line| !line.starts_with('#')) {
                writeln!(catalog, "{line}")?;
            }
        }
        let name = catalog
            .lines()
            .find_map(|line| line.strip_prefix("language_name = "))
            .ok_or(format!("locales/{tag} has no language_name"))?
            .to_owned();
        let joined = out.join(format!("{tag}.ftl"));
        fs::write(&joined, catalog)?;
        // The site leaves the other languages out, and fetches each when it is first needed.
        let source = if is_native || tag == "en" {
            format!("Some(include_str!({joined:?}))")
        } else {
            "None".into()
        };
        writeln!(catalogs, "({tag:?}, {name:?}, {source}),")?;
    }
    fs::write(out.join("catalogs.rs"), format!("&[{catalogs}]"))?;
    Ok(fs::write(out.join("messages.rs"), structs)?)
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.is_dir() || path.extension().is_some_and(|it| it == "ftl"));
    paths.sort();
    Ok(paths)
}

fn declarations(file: &Path, text: &str) -> Result<String, Box<dyn Error>> {
    let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        format!("{}:{line}: {}", file.display(), errors[0])
    })?;
    let mut code = String::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let mut variables = BTreeSet::new();
            if let Some(value) = &message.value {
                collect_variables(value, &mut variables);
            }
            let variables = Vec::from_iter(variables).join(" ");
            writeln!(code, "message!({} {variables});", message.id.name)?;
        }
    }
    Ok(code)
}

fn collect_variables<'a>(pattern: &Pattern<&'a str>, variables: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            let (Expression::Inline(inline)
            | Expression::Select {
                selector: inline, ..
            }) = expression;
            if let InlineExpression::VariableReference { id } = inline {
                variables.insert(id.name);
            }
            if let Expression::Select { variants, .. } = expression {
                variants
                    .iter()
                    .for_each(|variant| collect_variables(&variant.value, variables));
            }
        }
    }
}
