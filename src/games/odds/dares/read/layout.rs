//! Cleanup before a text's format is detected: front matter, and columns aligned with spaces.

use super::reading::Reason;
use super::table::{Entry, Role, SAMPLE};

const GAP: &str = "   ";

/// Blanks out front matter (the fields between two lines of `---` or `+++` at the top), and returns
/// its fields as notes. In YAML those lines separate documents, so it counts as front matter only
/// if a different kind of text follows.
pub fn take_front_matter(text: &mut String) -> Vec<Entry> {
    let mut lines = text.split_inclusive('\n').take(SAMPLE);
    let fence = lines.next().unwrap_or_default().trim_end();
    let key = |line: &str| {
        let key = line.split_once([':', '='])?.0.trim_end();
        (!key.contains(' ')).then(|| key.to_owned())
    };
    let first_key = lines.clone().next().and_then(key);
    let height = lines.position(|line| line.trim_end() == fence);
    let Some(height) = height.filter(|_| matches!(fence, "---" | "+++") && first_key.is_some())
    else {
        return Vec::new();
    };
    let block = text.split_inclusive('\n').take(height + 2);
    let end = block.map(str::len).sum();
    let below = text[end..].trim_start().lines().next();
    if below.is_none_or(|line| key(line) == first_key) {
        return Vec::new();
    }
    let fields = text.lines().zip(1..).skip(1).take(height);
    let notes = fields.map(|(field, line)| Entry::new(line, field, Role::LeftOut(Reason::Note)));
    let notes = notes.collect();
    text.replace_range(..end, &"\n".repeat(height + 2));
    notes
}

/// Replaces each wide gap with a tab, if most lines have such a gap and no other separator.
pub fn with_tabs_for_gaps(text: &str) -> Option<String> {
    let has_gap = |line: &&str| {
        // A bullet, a number or a label may be padded too.
        let is_column = |cell: &&str| cell.contains(char::is_alphabetic) && !cell.ends_with(':');
        let mut columns = line.split(GAP).filter(is_column);
        let is_parted = columns.next().is_some_and(|it| !it.ends_with([',', ';']));
        is_parted && columns.next().is_some() && !line.contains(['|', '\t'])
    };
    let lines = text.lines().filter(|line| !line.is_empty()).take(SAMPLE);
    if lines.clone().filter(has_gap).count() <= (lines.count() / 2).max(1) {
        return None;
    }
    let mut tabbed = String::with_capacity(text.len());
    for line in text.lines() {
        let cells = line.split(GAP).filter(|cell| !cell.trim().is_empty());
        tabbed.extend(cells.flat_map(|cell| [cell, "\t"]));
        tabbed.push('\n');
    }
    Some(tabbed)
}
