//! Times the dare reader, and takes its peak memory, on files at the size limit: 100,000 dares in
//! each format, and then shapes that are built to be hard. Each is read in a process of its own.

use std::io::{self, Cursor, Write};
use std::process::Command;
use std::time::Instant;

use anyhow::Context;
use parlor::games::odds::dares::{self, Choices};
use zip::write::{SimpleFileOptions, ZipWriter};

const DARES: usize = 100_000;
const BYTES: usize = 10_000_000;
const RUNS: usize = 3;

/// `DARES` entries, each padded so that together they fill `bytes`.
fn entries(bytes: usize, entry: impl Fn(usize, &str) -> String) -> String {
    const FILLER: &str = "to the door, turn around, and hop back while singing the alphabet like a very tired opera star";
    let padded = |n| {
        let room = bytes / DARES - entry(n, &format!("Hop {n} times .")).len();
        entry(
            n,
            &format!("Hop {n} times {}.", &FILLER[..room.min(FILLER.len())]),
        )
    };
    (0..DARES).map(padded).collect()
}

/// `unit` after `start`, as often as fits.
fn filled(start: &str, unit: &str) -> Vec<u8> {
    (start.to_owned() + &unit.repeat((BYTES - start.len()) / unit.len())).into()
}

fn archive(files: &[(&str, &str)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::DEFAULT)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn xlsx(rows: &str, shared: &str) -> io::Result<Vec<u8>> {
    let link = |kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kinds}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    archive(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="a" r:id="a"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &link("worksheet", "worksheets/a.xml"),
        ),
        (
            "xl/worksheets/a.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
        ("xl/sharedStrings.xml", &format!("<sst>{shared}</sst>")),
    ])
}

fn full_files() -> io::Result<Vec<(&'static str, Vec<u8>)>> {
    let numbered = |n, dare: &str| format!("{n}. {dare}\r\n");
    let rows = entries(BYTES, |n, dare| format!("{n},Dare,\"{dare}\"\r\n"));
    let objects = entries(BYTES, |n, dare| {
        format!("{{\"id\":{n},\"type\":\"dare\",\"text\":\"{dare}\"}},")
    });
    let strings = entries(BYTES, |_, dare| format!("\"{dare}\","));
    let utf16 = entries(BYTES / 2 - 1, numbered);
    let cells = |n| format!(r#"<row><c><v>{n}</v></c><c t="s"><v>{n}</v></c></row>"#);
    let ods_row = |_, dare: &str| {
        format!("<t:table-row><t:table-cell><p>{dare}</p></t:table-cell></t:table-row>")
    };
    let thai = |byte| {
        if u8::is_ascii_lowercase(&byte) {
            byte + 0x40
        } else {
            byte
        }
    };
    Ok(vec![
        ("numbered lines", entries(BYTES, numbered).into()),
        (
            "lines in UTF-16",
            format!("\u{FEFF}{utf16}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
        ),
        ("CSV", format!("id,type,text\r\n{rows}").into()),
        ("CSV in a code page", rows.bytes().map(thai).collect()),
        ("JSON objects", format!("[{objects}{{}}]").into()),
        (
            "JSON 32 levels deep",
            format!(
                "{}[{strings}\"\"]{}",
                "{\"mild\":".repeat(31),
                "}".repeat(31)
            )
            .into(),
        ),
        (
            "YAML",
            entries(BYTES, |n, dare| format!("- id: {n}\n  text: {dare}\n")).into(),
        ),
        (
            "xlsx",
            xlsx(
                &String::from_iter((0..DARES).map(cells)),
                &entries(BYTES, |_, dare| format!("<si><t>{dare}</t></si>")),
            )?,
        ),
        (
            "ods",
            archive(&[(
                "content.xml",
                &format!("<t:table>{}</t:table>", entries(BYTES * 16 / 10, ods_row)),
            )])?,
        ),
    ])
}

fn hard_files() -> io::Result<Vec<(&'static str, Vec<u8>)>> {
    let nested = format!("{}\"a\"{},", "[".repeat(30), "]".repeat(30));
    let keyed = format!("{}\"a b c\"{},", "{\"k\":".repeat(30), "}".repeat(30));
    let wide = format!("Sing.{}\n", ",ab".repeat(60));
    let repeated = r#"<t:table-row><t:table-cell table:number-columns-repeated="16000">ab</t:table-cell></t:table-row>"#;
    Ok(vec![
        ("x=['", filled("", "x=['")),
        ("a line of literals", filled("x=[", "'a',")),
        ("line ends", filled("a", "\n")),
        ("short lines", filled("", "a\n")),
        (
            "lines with no stop",
            filled("", "wave at one of them and at all of the rest\n"),
        ),
        (
            "open quotes",
            filled("", "\"wave at one of them and at all of the rest\n\n\n"),
        ),
        (
            "wrapped bullets",
            filled("", "- - - - - - - - \"“'wave at one of them'”\"\n"),
        ),
        ("commas", filled("id,dare\n", ",")),
        ("empty rows", filled("id,dare\n", ",,,\n")),
        ("wide rows", filled("", &wide)),
        (
            "rows to mend",
            filled("id,dare\n", &wide.replace(",", ", ")),
        ),
        ("a flat JSON list", filled("[", "\"a\",")),
        ("nested JSON lists", filled("[", &nested)),
        ("nested JSON objects", filled("[", &keyed)),
        (
            "small JSON objects",
            filled(
                "[",
                r#"{"ab":"cd","ef":"gh","ij":"kl","mn":"op","qr":"st","uv":"wx"},"#,
            ),
        ),
        ("a YAML flow list", filled("- text: a\n- [", "a,")),
        (
            "YAML aliases",
            filled("- text: &a a\n", "- [*a,*a,*a,*a]\n"),
        ),
        (
            "small YAML objects",
            filled("", "- ab: cd\n  ef: gh\n  ij: kl\n  mn: op\n  qr: st\n"),
        ),
        ("a zip bomb", xlsx(&" ".repeat(20 * BYTES), "")?),
        (
            "xlsx, small texts",
            xlsx(
                "",
                &"<si><t>aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa</t></si>".repeat(410_000),
            )?,
        ),
        (
            "xlsx, many cells",
            xlsx(
                &format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(60)).repeat(8000),
                "<si><t>wave at them</t></si>",
            )?,
        ),
        (
            "ods, repeated cells",
            archive(&[(
                "content.xml",
                &format!("<t:table>{}</t:table>", repeated.repeat(240_000)),
            )])?,
        ),
    ])
}

/// Runs in the child process. Prints the milliseconds taken and, on Linux, the peak memory.
fn read(file: &str) -> io::Result<()> {
    let start = Instant::now();
    let reading = dares::read_file(file.as_ref(), &Choices::default());
    let outcome = match reading.and_then(|reading| reading.dares()) {
        Ok(dares) => format!("{} read", dares.len()),
        Err(error) => format!("{:.40}", error.to_string()),
    };
    let time = start.elapsed().as_millis();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .split("VmHWM:")
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next()?.parse::<u64>().ok());
    let megabytes = peak.map_or("?".into(), |kibibytes| {
        (kibibytes * 1024 / 1_000_000).to_string()
    });
    write!(io::stdout(), "{time:>5} ms {megabytes:>4} MB  {outcome}")
}

fn main() -> anyhow::Result<()> {
    if let Ok(file) = std::env::var("DARE_FILE") {
        return Ok(read(&file)?);
    }
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("dares");
    let mut out = io::stdout();
    writeln!(out, "Best of {RUNS} (targets: under 1,000 ms and 100 MB)")?;
    for (name, bytes) in full_files()?.into_iter().chain(hard_files()?) {
        std::fs::write(&path, &bytes)?;
        let mut child = Command::new(std::env::current_exe()?);
        child.env("DARE_FILE", &path);
        let runs = (0..RUNS).map(|_| Ok(String::from_utf8(child.output()?.stdout)?));
        // The time comes first and is padded, so the line that sorts first is the fastest run.
        let best = runs.collect::<anyhow::Result<Vec<_>>>()?.into_iter().min();
        let best = best.filter(|line| !line.is_empty()).context(name)?;
        writeln!(out, "{name:<20} {best}")?;
    }
    Ok(())
}
