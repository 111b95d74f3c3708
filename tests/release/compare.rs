//! What may differ from the release. A JSON object may have more keys. A step marked `grows` may
//! have more words between the old ones, and other spacing. Help may be reworded around what a
//! program can depend on. All else must be the same.

use serde_json::Value;

pub fn answers(then: &[String], now: &[String], may_grow: bool) -> Result<(), String> {
    if may_grow && !then.iter().any(|line| json(line).is_some()) {
        same(then.first(), now.first())?;
        return keeps_words(&then.join("\n"), &now.join("\n"));
    }
    for index in 0..then.len().max(now.len()) {
        let then = then.get(index);
        let now = now.get(index);
        let both = then.and_then(|line| json(line));
        match both.zip(now.and_then(|line| json(line))) {
            Some((then, now)) => keeps_json(&then, &now, may_grow),
            None => same(then, now),
        }
        .map_err(|difference| format!("line {} of the answer, {difference}", index + 1))?;
    }
    Ok(())
}

/// Help must keep its usage line, and each command and flag with its default, values and variable.
pub fn help(then: &[String], now: &[String]) -> Result<(), String> {
    same(then.first(), now.first())?;
    keeps_words(&interface(then), &interface(now))
}

fn interface(help: &[String]) -> String {
    let mut kept = Vec::new();
    let lines = help.iter().filter_map(|line| line.strip_prefix("| "));
    for line in lines.take_while(|line| !line.starts_with("Example")) {
        let entry = line.trim_start();
        let is_description = line.starts_with("        ") && !entry.starts_with("- ");
        if line.starts_with("Usage: ") {
            kept.push(line);
        } else if line.starts_with("  ") && !is_description {
            kept.extend(
                entry
                    .split("  ")
                    .next()
                    .and_then(|name| name.split(':').next()),
            );
        }
        for (note, _) in line.split('[').filter_map(|rest| rest.split_once(']')) {
            if let Some(default) = note.strip_prefix("default: ") {
                // Several words are a description, and not a value.
                kept.extend(
                    default
                        .split(',')
                        .next()
                        .filter(|value| !value.contains(' ')),
                );
            } else if note.contains(": ") {
                kept.push(note);
            }
        }
    }
    kept.join("\n")
}

fn json(line: &str) -> Option<Value> {
    serde_json::from_str(line.strip_prefix("json ")?).ok()
}

fn same<T: PartialEq + ToString>(then: Option<&T>, now: Option<&T>) -> Result<(), String> {
    let shown = |value: Option<&T>| value.map_or("(nothing)".into(), T::to_string);
    if then == now {
        Ok(())
    } else {
        Err(format!("\n  was: {}\n  now: {}", shown(then), shown(now)))
    }
}

fn keeps_json(then: &Value, now: &Value, may_grow: bool) -> Result<(), String> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().try_for_each(|(key, then)| {
            let now = now.get(key).ok_or(format!(".{key} is gone"))?;
            keeps_json(then, now, may_grow).map_err(|rest| format!(".{key}{rest}"))
        }),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => (0..then.len())
            .try_for_each(|at| {
                keeps_json(&then[at], &now[at], may_grow).map_err(|rest| format!("[{at}]{rest}"))
            }),
        (Value::String(then), Value::String(now)) if may_grow => keeps_words(then, now),
        _ => same(Some(then), Some(now)),
    }
}

/// Without what moves when a list gets longer: its commas, its last "or" and its closing mark.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace()
        .map(|word| word.trim_end_matches([',', '.', ']', '?']))
        .filter(|word| !matches!(*word, "|" | "or" | "and"))
}

fn keeps_words(then: &str, now: &str) -> Result<(), String> {
    let mut rest = words(now);
    for line in then.lines() {
        if let Some(lost) = words(line).find(|word| !rest.any(|other| other == *word)) {
            return Err(format!(" {lost:?} is gone from\n  {line}\nnow:\n{now}"));
        }
    }
    Ok(())
}

#[test]
fn help_may_be_reworded_around_its_flags_and_defaults() {
    let passes = |flag: &str| {
        let lines = |flag: &str| ["exit 0", "| Usage: parlor", flag].map(String::from);
        help(
            &lines("|   --rolls <N>  How many [default: 10]"),
            &lines(flag),
        )
        .is_ok()
    };
    assert!(passes(
        "|   --rolls <N>   The number of rolls [default: 10]"
    ));
    assert!(!passes(
        "|   --throws <N>  How many --rolls <N> [default: 10]"
    ));
    assert!(!passes("|   --rolls <N>  How many [default: 12]"));
}

#[test]
fn only_additions_pass() {
    let passes = |then: &str, now: &str, may_grow| {
        let lines = |text: &str| text.lines().map(String::from).collect::<Vec<_>>();
        answers(&lines(then), &lines(now), may_grow).is_ok()
    };
    let state = r#"json {"seats":[{"seat":1}],"ask":null}"#;
    let with_more = r#"json {"ask":null,"seats":[{"seat":1,"name":"Ada"}]}"#;
    assert!(passes(state, with_more, false));
    for changed in [
        r#"json {"seats":[{"seat":1}]}"#,
        r#"json {"seats":[{"seat":"1"}],"ask":null}"#,
        r#"json {"seats":[{"seat":1},{"seat":2}],"ask":null}"#,
        "| not JSON",
    ] {
        assert!(!passes(state, changed, false) && !passes(state, changed, true));
    }
    let levels = "exit 2\n! easy or hard.";
    assert!(passes(levels, "exit 2\n! easy, hard or best.", true));
    assert!(!passes(levels, "exit 2\n! easy, hard or best.", false));
    assert!(!passes(levels, "exit 2\n! easy or best.", true));
    assert!(!passes(levels, "exit 1\n! 2 ! easy or hard.", true));
    assert!(!passes("| 4", "| 4\n| 5", false));
    assert!(!passes("| 4\n| 5", "| 4", false));
}
