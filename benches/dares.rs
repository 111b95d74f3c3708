//! Holds the dare reader to one second, 100 MB and linear time, on files at its limits: 100,000
//! dares in each format, and then shapes that are built to be hard. Each is read in a process of
//! its own, whole and at a quarter of its size. Arguments choose shapes by a part of their name.

use std::io::{self, Cursor, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, ensure};
use zip::write::{SimpleFileOptions, ZipWriter};

const MOST_MILLISECONDS: u64 = 1000;
const MOST_MEGABYTES: u64 = 100;
/// Four times the size takes four times as long if time is linear, and sixteen if it is square.
const MOST_GROWTH: f64 = 8.0;
/// Shorter times than this are too coarse to divide by.
const LEAST_MILLISECONDS: u64 = 10;
const RUNS: usize = if cfg!(debug_assertions) { 1 } else { 3 };

/// As many as fit in the file.
const FULL: usize = usize::MAX;

/// A name, a text and a count. In the text, what is between `«` and `»` is repeated that often, with
/// its number for `№`. `‹ab×3›` stands for `ababab`, and `§` for a sentence of 60 letters.
type Shape = (&'static str, &'static str, usize);

const SENTENCE: &str = "to the door, turn around, and hop back singing like a walrus";

#[rustfmt::skip]
const TEXTS: &[Shape] = &[
    ("numbered lines", "«№. Hop № times § or an opera star.\r\n»", 100_000),
    ("CSV", "id,type,text\r\n«№,Dare,\"Hop № times § or a star.\"\r\n»", 100_000),
    ("Markdown table", "| no | Dare |\n|-|-|\n«| № | Hop № times § or a star. |\n»", 100_000),
    ("JSON objects", r#"[«{"id":№,"type":"dare","text":"§ №"},»{}]"#, 100_000),
    ("JSON 32 levels deep", r#"‹{"mild":×31›[«"Hop № times § or a tired opera star.",»""]‹}×31›"#, 100_000),
    ("YAML", "«- id: №\n  text: Hop № times § now.\n»", 100_000),
    ("a program's list", "dares = [\n«    'Hop № times § or an opera star.',\n»]", 100_000),
    ("x=['", "«x=['»", FULL),
    ("a line of literals", "x=[«'a',»]", FULL),
    ("a line of quotes", "«\" »", FULL),
    ("line ends", "a«\n»", FULL),
    ("short lines", "«a\n»", FULL),
    ("lines with no stop", "«wave at one of them and at all the rest\n»", 249_000),
    ("headings", "«Truth questions for the kids at Party:\n»", 249_000),
    ("open quotes", "«\"wave at one of them and at all the rest\n\n\n»", 240_000),
    ("bullets in bullets", "«- - - - - \"“'wave at one of them'”\"\n»", 249_000),
    ("one wrapped item", "- a\n« and then\n»", 999_000),
    ("escape codes", "«\u{1B}[1mwave\u{202E} at one of them and the rest\n»", 249_000),
    ("commas", "id,dare\n«,»", 3_999_000),
    ("empty rows", "id,dare\n«,,,\n»", 999_000),
    ("one tall cell", "id,dare\n1,\"«wave at them\n»\"", FULL),
    ("rows of seven", "«Sing a song.,ab,cd,ef,gh,ij,kl\n»", 249_000),
    ("wide rows", "«Sing.‹,ab×60›\n»", 16_000),
    ("rows to mend", "id,dare\n«1,Sing‹,ab×250›\n»", FULL),
    ("rows with no dare", "id,dare\n«№,\n»", 249_000),
    ("a flat JSON list", "[«\"a\",»1]", FULL),
    ("one JSON text", "[\"«a\\n»\"]", FULL),
    ("JSON brackets", "«[»", FULL),
    ("nested JSON lists", "[«‹[×30›\"a\"‹]×30›,»1]", FULL),
    ("nested JSON objects", r#"[«‹{"k":×30›"a b c"‹}×30›,»1]"#, 21_000),
    ("JSON rows", r#"[«[1,"dare","Sing a song to them."],»[]]"#, 249_000),
    ("JSON keys", r#"{«"Wave at № of them and the rest":1,»"":1}"#, 249_000),
    ("JSON keys with lists", r#"{«"the list № of all of them":["a"],»"":1}"#, 249_000),
    ("JSON keys at each level", r#"«{‹"a":"b",×30000›"k":»1«}»"#, 30),
    ("small JSON objects", r#"[«{"ab":"cd","ef":"gh","ij":"kl"},»{}]"#, 249_000),
    ("JSON objects of new keys", r#"[«{"key №":"ab","other №":"cd"},»{}]"#, 249_000),
    ("a YAML flow list", "- text: a\n- [«a,»]", FULL),
    ("YAML flow lists", "- text: a\n«- [‹a,×90000›]\n»", FULL),
    ("YAML aliases", "- text: &a a\n«- [*a,*a,*a,*a]\n»", FULL),
    ("YAML anchors", "«- text: &a№ a\n»", FULL),
    ("small YAML objects", "«- text: ab\n  cd: ef\n  gh: ij\n»", 249_000),
];

/// Texts that grow or shrink when they are decoded.
#[rustfmt::skip]
const ENCODED: &[(Shape, fn(&str) -> Vec<u8>)] = &[
    (("lines in UTF-16", "«№. Hop № times to the door and back.\r\n»", 100_000), utf16),
    (("lines in a code page", "«Hop № times § or a tired opera star.\n»", 100_000), thai),
    (("CSV in a code page", "«№,Dare,\"Hop № times § or a star.\"\n»", 100_000), thai),
    (("JSON in a code page", "[«\"Hop № times § or a tired opera star.\",»1]", 100_000), thai),
];

/// A sheet's rows, then `¶` and the texts that its cells share.
#[rustfmt::skip]
const XLSX: &[Shape] = &[
    ("xlsx", r#"«<row><c><v>№</v></c><c t="s"><v>№</v></c></row>»¶«<si><t>Hop № times § or a tired opera star.</t></si>»"#, 100_000),
    ("xlsx, a zip bomb", "«‹ ×1000›»¶", 50_000),
    ("xlsx, small texts", "¶«<si><t>‹a×34›</t></si>»", 490_000),
    ("xlsx, many cells", r#"«<row>‹<c t="s"><v>0</v></c>×60›</row>»¶<si><t>wave at them</t></si>"#, 8000),
    ("xlsx, empty cells", "«<row>‹<c/>×1000›</row>»¶", 1990),
    ("xlsx, far cells", r#"«<row r="1№"><c r="BL1№"><v>1</v></c></row>»¶"#, 249_000),
    ("xlsx, one text in every cell", r#"«<row><c t="s"><v>0</v></c></row>»¶<si><t>‹ab×500000›</t></si>"#, 249_000),
];

/// What is in a table.
#[rustfmt::skip]
const ODS: &[Shape] = &[
    ("ods", "«<t:table-row><t:table-cell><p>Hop № times § or a tired opera star.</p></t:table-cell></t:table-row>»", 100_000),
    ("ods, repeated cells", r#"«<t:table-row><t:table-cell table:number-columns-repeated="16000">ab</t:table-cell></t:table-row>»"#, 240_000),
    ("ods, repeated blanks", r#"«<t:table-row table:number-rows-repeated="60000"><t:table-cell table:number-columns-repeated="16000"/></t:table-row>»"#, 200_000),
    ("ods, one long cell", "<t:table-row><t:table-cell>«<p>‹ab×500›</p>»</t:table-cell></t:table-row>", 24_000),
    ("ods, long cells with no row", "«<t:table-cell>‹ab×500›</t:table-cell>»", 24_000),
    ("ods, nested tags", "«<a>»«</a>»", 990_000),
    ("ods, entities", "<t:table-row><t:table-cell>«<p>‹&amp;×200›</p>»</t:table-cell></t:table-row>", 24_000),
    ("ods, attributes", r#"«<t:table-cell‹ a="b"×100000›/>»"#, 40),
];

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Each letter becomes a byte that decodes to three.
fn thai(text: &str) -> Vec<u8> {
    let shifted = |byte: u8| byte + if byte.is_ascii_lowercase() { 0x40 } else { 0 };
    text.bytes().map(shifted).collect()
}

/// Replaces everything from `open` to `close` by what `rewrite` makes of its inside.
fn expand(text: &str, [open, close]: [char; 2], rewrite: impl Fn(&str) -> String) -> String {
    let part = |part: &str| match part.split_once(close) {
        Some((inside, after)) => rewrite(inside) + after,
        None => part.to_owned(),
    };
    text.split(open).map(part).collect()
}

fn written((_, text, count): Shape, divisor: usize) -> String {
    let text = expand(&text.replace('§', SENTENCE), ['‹', '›'], |inside| {
        let (unit, times) = inside.split_once('×').unwrap_or((inside, ""));
        unit.repeat(times.parse().unwrap_or(1))
    });
    expand(&text, ['«', '»'], |unit| {
        let fitting = || 10_000_000 / unit.replace('№', "1000000").len();
        let count = if count == FULL { fitting() } else { count } / divisor;
        match unit.contains('№') {
            true => String::from_iter((0..count).map(|n| unit.replace('№', &n.to_string()))),
            false => unit.repeat(count),
        }
    })
}

fn archive(files: &[(&str, &str)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::DEFAULT.compression_level(Some(1)))?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn ods(rows: &str) -> io::Result<Vec<u8>> {
    archive(&[("content.xml", &format!("<t:table>{rows}</t:table>"))])
}

fn xlsx(text: &str) -> io::Result<Vec<u8>> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        let link = format!(r#"<Relationship Id="a" Type="{KINDS}/{kind}" Target="{target}"/>"#);
        format!("<Relationships>{link}</Relationships>")
    };
    let (rows, shared) = text.split_once('¶').unwrap_or((text, ""));
    let index = r#"<workbook><sheets><sheet name="a" r:id="a"/></sheets></workbook>"#;
    let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let links = link("worksheet", "worksheets/a.xml");
    archive(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", index),
        ("xl/_rels/workbook.xml.rels", &links),
        ("xl/worksheets/a.xml", &sheet),
        ("xl/sharedStrings.xml", &format!("<sst>{shared}</sst>")),
    ])
}

/// The first number after `label` in one of the files in which Linux describes this process.
fn own_figure(file: &str, label: &str) -> Option<u64> {
    let text = std::fs::read_to_string(Path::new("/proc/self").join(file)).ok()?;
    let (_, rest) = text.split_once(label)?;
    rest.split_whitespace().next()?.parse().ok()
}

/// The child's part. On Linux its time is the processor's, which other programs do not lengthen.
/// Elsewhere it is the clock's, and its memory is given as 0.
fn read(file: &str) -> io::Result<()> {
    let start = Instant::now();
    let outcome = match parlor::dares::read_file(file.as_ref(), None) {
        Ok(list) => format!("{} read", list.dares.len()),
        Err(error) => format!("{:.40}", error.to_string()),
    };
    let nanoseconds = own_figure("schedstat", "").filter(|&time| time > 0);
    let time = nanoseconds.unwrap_or(start.elapsed().as_nanos() as u64) / 1_000_000;
    let megabytes = own_figure("status", "VmHWM:").unwrap_or(0) * 1024 / 1_000_000;
    write!(io::stdout(), "{time} {megabytes} {outcome}")
}

/// The fastest run's milliseconds, megabytes and outcome.
fn measure(file: &[u8]) -> anyhow::Result<(u64, u64, String)> {
    ensure!(
        file.len() <= parlor::dares::MAX_BYTES,
        "past the size limit"
    );
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("dares");
    std::fs::write(&path, file)?;
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        let mut child = Command::new(std::env::current_exe()?);
        let said = String::from_utf8(child.env("DARE_FILE", &path).output()?.stdout)?;
        let mut words = said.splitn(3, ' ');
        let mut word = || words.next().context("the reader crashed");
        runs.push((word()?.parse()?, word()?.parse()?, word()?.to_owned()));
    }
    runs.into_iter().min().context("no runs")
}

fn main() -> anyhow::Result<()> {
    if let Ok(file) = std::env::var("DARE_FILE") {
        return Ok(read(&file)?);
    }
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let (mut out, mut missed) = (io::stdout(), Vec::new());
    writeln!(out, "Best of {RUNS}. Growth is from a quarter of the size.")?;
    let mut try_shape = |shape: Shape, save: &dyn Fn(&str) -> io::Result<Vec<u8>>| {
        let name = shape.0;
        if !wanted.is_empty() && !wanted.iter().any(|part| name.contains(part)) {
            return anyhow::Ok(());
        }
        let (time, megabytes, outcome) = measure(&save(&written(shape, 1))?).context(name)?;
        let (quarter, ..) = measure(&save(&written(shape, 4))?).context(name)?;
        let growth = time as f64 / quarter.max(LEAST_MILLISECONDS) as f64;
        let figures = format!("{time:>5} ms {megabytes:>4} MB  ×{growth:.1}");
        writeln!(out, "{name:<28} {figures}  {outcome}")?;
        let is_slow = time >= MOST_MILLISECONDS && !cfg!(debug_assertions);
        if is_slow || megabytes >= MOST_MEGABYTES || growth > MOST_GROWTH {
            missed.push(name);
        }
        Ok(())
    };
    for &shape in TEXTS {
        try_shape(shape, &|text| Ok(text.into()))?;
    }
    for &(shape, encode) in ENCODED {
        try_shape(shape, &|text| Ok(encode(text)))?;
    }
    XLSX.iter().try_for_each(|&shape| try_shape(shape, &xlsx))?;
    ODS.iter().try_for_each(|&shape| try_shape(shape, &ods))?;
    ensure!(missed.is_empty(), "past a target: {}", missed.join("; "));
    Ok(())
}
