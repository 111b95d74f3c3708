//! Turns the English catalogue into one struct a message, whose fields are its variables. So the
//! compiler checks every name and argument, and warns of a message that nothing uses.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    // Nothing else notices a new style sheet, script or picture.
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-check-cfg=cfg(native)");
    if env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32" {
        println!("cargo::rustc-cfg=native");
    }

    let files = fs::read_dir("locales/en")?.map(|entry| Ok(entry?.path()));
    let (mut catalogue, mut code) = (String::new(), String::new());
    for file in files.collect::<std::io::Result<BTreeSet<_>>>()? {
        let text = fs::read_to_string(&file)?;
        let resource = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            format!("{}:{line}: {}", file.display(), errors[0])
        })?;
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let mut variables = BTreeSet::new();
                message
                    .value
                    .iter()
                    .for_each(|value| in_pattern(value, &mut variables));
                let variables: Vec<&str> = variables.into_iter().collect();
                writeln!(
                    code,
                    "message!({} {});",
                    message.id.name,
                    variables.join(" ")
                )?;
            }
        }
        writeln!(catalogue, "{text}")?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("en.ftl"), catalogue)?;
    Ok(fs::write(out.join("messages.rs"), code)?)
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>, variables: &mut BTreeSet<&'a str>) {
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
                    .for_each(|variant| in_pattern(&variant.value, variables));
            }
        }
    }
}
