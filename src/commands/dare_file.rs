//! The flags that say how to read a dare file, and the report of what was left out or cut.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{anyhow, bail};
use encoding_rs::Encoding;

use crate::games::odds::dares::{
    self, Checks, Choices, DareFileError, Header, Reading, Reason, Row, Section, Separator, counted,
};
use crate::typed::{escape_controls, file_name};

/// How many different cut pieces the report quotes.
const CUTS_SHOWN: usize = 5;
const SECTIONS_SHOWN: usize = 50;

#[derive(clap::Args)]
pub struct DareFileArgs {
    /// A file of dares: plain text (one dare per line), CSV, TSV, JSON, YAML, .xlsx or .ods
    pub file: PathBuf,
    /// Which column holds the dares: a heading, a JSON key or a number (1 is the first). Use `all` to read every list, `keys` to read the JSON keys, or `lines` to read whole lines
    #[arg(long)]
    column: Option<String>,
    /// The file's text encoding, such as utf-8 or windows-1252 [default: guessed from the file]
    #[arg(long, value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// The character between columns: comma, semicolon, tab, bar or none
    #[arg(long)]
    separator: Option<Separator>,
    /// Which row holds the column headings: a row number, or none
    #[arg(long, value_name = "ROW")]
    header: Option<Header>,
    /// What to do with bullets, numbering, "Dare:", quotes, chat times and names, and YAML comments: cut or keep [default: cut]
    #[arg(long, value_name = "WHAT")]
    markers: Option<CutOrKeep>,
    /// What to do with a number at the end of a dare, as in "Sing, 10": cut or keep [default: cut if every line has one]
    #[arg(long, value_name = "WHAT")]
    trailing_number: Option<CutOrKeep>,
    /// Rows to keep even if Parlor would leave them out, such as 3,7-9
    #[arg(long, value_name = "ROWS", value_parser = rows, value_delimiter = ',')]
    keep: Vec<RangeInclusive<usize>>,
    /// Rows to leave out, such as 3,7-9
    #[arg(long, value_name = "ROWS", value_parser = rows, value_delimiter = ',')]
    drop: Vec<RangeInclusive<usize>>,
    /// Keep the section with this heading, JSON key or sheet name; can be repeated
    #[arg(long, value_name = "NAME")]
    keep_section: Vec<String>,
    /// Leave out the section with this heading, JSON key or sheet name; can be repeated
    #[arg(long, value_name = "NAME")]
    drop_section: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum CutOrKeep {
    Cut,
    Keep,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("use a name such as utf-8, utf-16le, windows-1252 or gbk")
}

fn rows(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("use rows' numbers, such as 3,7-9"),
    }
}

/// The text for standard error. It ends with the summary.
pub struct Report(String);

impl Report {
    pub fn print(&self) {
        // There is nowhere to report that standard error is closed.
        let _ = io::stderr().write_all(self.0.as_bytes());
    }
}

impl DareFileArgs {
    pub fn read(&self) -> anyhow::Result<(Vec<String>, Report)> {
        let unreadable = |error| dares::unreadable(&self.file, &error);
        let choices = Choices {
            encoding: self.encoding,
            separator: self.separator,
            header: self.header,
            column: self.column.clone(),
            cuts_markers: self.markers.map(|what| what == CutOrKeep::Cut),
            cuts_numbers: self.trailing_number.map(|what| what == CutOrKeep::Cut),
        };
        let mut reading = dares::read_file(&self.file, &choices).map_err(unreadable)?;
        let checks = self
            .checks(&reading)
            .map_err(|error| anyhow!("{}: {error}", file_name(&self.file)))?;
        reading.apply(&checks);
        if let Err(error) = reading.refuse_too_long() {
            bail!(
                "{}; shorten it, or leave its row out with --drop",
                unreadable(error)
            );
        }
        let details =
            self.guesses(&reading) + &left_out(&reading) + &cuts(&reading) + &odd_rows(&reading);
        match reading.dares() {
            Ok(dares) => Ok((dares, Report(details + &summary(&reading)))),
            Err(error) => {
                if matches!(error, DareFileError::NoDares(_)) {
                    Report(details).print();
                }
                Err(unreadable(error))
            }
        }
    }

    fn checks(&self, reading: &Reading) -> anyhow::Result<Checks> {
        let mut checks = Checks::default();
        for (wanted, is_kept) in [(&self.keep_section, true), (&self.drop_section, false)] {
            for name in wanted {
                let sections = reading.sections.iter().enumerate();
                let called: Vec<_> = sections
                    .filter(|(_, section)| has_name(section, name))
                    .collect();
                if called.is_empty() {
                    bail!(
                        "there is no section \"{}\"; the sections are: {}",
                        escape_controls(name),
                        names(reading.sections.iter())
                    );
                }
                checks
                    .sections
                    .extend(called.into_iter().map(|(index, _)| (index, is_kept)));
            }
        }
        for (ranges, is_kept) in [(&self.keep, true), (&self.drop, false)] {
            for range in ranges {
                let numbers = reading.rows.iter().map(|row| row.number);
                let numbers: Vec<_> = numbers.filter(|number| range.contains(number)).collect();
                if numbers.is_empty() {
                    return Err(DareFileError::NoSuchRow(*range.start()).into());
                }
                checks
                    .rows
                    .extend(numbers.into_iter().map(|number| (number, is_kept)));
            }
        }
        Ok(checks)
    }

    /// Describes what Parlor guessed about the file, and the flags that override each guess.
    fn guesses(&self, reading: &Reading) -> String {
        let resolved = &reading.resolved;
        let mut lines = String::new();
        if let Some(encoding) = resolved.encoding.filter(|_| self.encoding.is_none()) {
            lines += &format!(
                "The encoding is a guess: {}. If letters look wrong, give --encoding.\n",
                encoding.name()
            );
        }
        let others = resolved
            .columns
            .iter()
            .chain(&resolved.details)
            .filter(|column| Some(&column.name) != resolved.column.as_ref());
        let others: Vec<_> = others
            .map(|column| format!("{} (\"{}\")", column.name, column.example))
            .collect();
        if !others.is_empty() && self.column.is_none() {
            let or_all = if resolved.unread_lists > 0 {
                ", or every list with --column all"
            } else {
                ""
            };
            lines += &format!(
                "Columns not read: {}. Choose another with --column{or_all}.\n",
                others.join(", ")
            );
        }
        let sections = reading
            .sections
            .iter()
            .filter(|it| it.size > 0 && it.left_out.is_none());
        if sections.clone().count() > 1 {
            lines += &format!(
                "Sections read: {}. Leave one out with --drop-section.\n",
                names(sections)
            );
        }
        lines
    }
}

/// Whether `wanted` is the section's whole name, or one of the two headings in it.
fn has_name(section: &Section, wanted: &str) -> bool {
    let name = section.name.to_lowercase();
    let wanted = wanted.trim().trim_end_matches(':').to_lowercase();
    name == wanted || name.split(" › ").any(|heading| heading == wanted)
}

fn names<'a>(sections: impl Iterator<Item = &'a Section>) -> String {
    let named = sections.filter(|section| section.size > 0 && !section.name.is_empty());
    let mut names = named.map(|section| format!("\"{}\"", section.name));
    let shown = Vec::from_iter(names.by_ref().take(SECTIONS_SHOWN)).join(", ");
    match names.count() {
        0 if shown.is_empty() => "none".into(),
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

fn left_out(reading: &Reading) -> String {
    let mut lines = String::new();
    let mut last_section = None;
    for row in &reading.rows {
        let Some(reason) = row.left_out else {
            continue;
        };
        let section = &reading.sections[row.section];
        let in_section = (section.left_out.is_some() && section.size > 0).then_some(row.section);
        if in_section.is_some() && in_section != last_section {
            let _ = writeln!(lines, "  section \"{}\":", section.name);
        }
        last_section = in_section;
        let indent = if in_section.is_some() { "    " } else { "  " };
        let label = if reason == Reason::Chosen {
            "dropped".into()
        } else {
            reason.label().to_string()
        };
        let _ = writeln!(lines, "{indent}row {} ({label}): {}", row.number, row.text);
    }
    if lines.is_empty() {
        return lines;
    }
    let has_sections = reading
        .sections
        .iter()
        .any(|section| section.usual.is_some());
    let or_section = if has_sections {
        " or --keep-section NAME"
    } else {
        ""
    };
    format!("Left out (put back with --keep ROWS{or_section}):\n{lines}")
}

fn cuts(reading: &Reading) -> String {
    let has_comment = |row: &&Row| row.cut[1].trim_start().starts_with('#');
    let has_number = |row: &&Row| row.cut[1].ends_with(char::is_numeric) && !has_comment(row);
    let markers = reading
        .kept()
        .filter(|row| !row.cut[0].is_empty())
        .map(|row| row.cut[0].trim());
    let comments = reading
        .kept()
        .filter(has_comment)
        .map(|row| row.cut[1].trim());
    let numbers = reading
        .kept()
        .filter(has_number)
        .map(|row| row.cut[1].trim());
    cut(markers.collect(), "markers", "--markers keep")
        + &cut(comments.collect(), "a comment", "--markers keep")
        + &cut(
            numbers.collect(),
            "a trailing number",
            "--trailing-number keep",
        )
}

fn cut(parts: Vec<&str>, what: &str, flag: &str) -> String {
    let mut shown: Vec<String> = Vec::new();
    for part in parts.iter().map(|part| format!("`{part}`")) {
        if shown.contains(&part) {
            continue;
        } else if shown.len() == CUTS_SHOWN {
            shown.push("…".into());
            break;
        }
        shown.push(part);
    }
    if shown.is_empty() {
        return String::new();
    }
    format!(
        "Cut {what} from {}: {} (undo with {flag}).\n",
        counted(parts.len()),
        shown.join(" ")
    )
}

fn odd_rows(reading: &Reading) -> String {
    let rows = reading.odd_rows();
    if rows.is_empty() {
        return String::new();
    }
    let line = |row: &&Row| format!("  row {}: {}\n", row.number, row.text);
    let lines = String::from_iter(rows.iter().map(line));
    format!("Kept, but unlike the rest (leave out with --drop ROWS):\n{lines}")
}

fn summary(reading: &Reading) -> String {
    let mut summary = format!("Read {}", counted(reading.kept().count()));
    match reading.resolved.column.as_deref() {
        Some(dares::ALL_LISTS) => summary += " from all lists",
        Some(column) => summary += &format!(" from column \"{column}\""),
        None => {}
    }
    let left_out = reading.left_out();
    if !left_out.is_empty() {
        summary += &format!(". Left out: {left_out}");
    }
    summary + ".\n"
}
