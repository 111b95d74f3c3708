//! YAML, workbooks, documents and programs, and files built to take time or memory.

use std::io::{Cursor, Write};
use std::sync::atomic::AtomicBool;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Choices, DareFileError, HOP, SING, dares, each_holds_both, left_out, read, refusal};

pub fn archive(files: &[(&str, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::DEFAULT.compression_level(Some(1)))
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods(tables: &str) -> Vec<u8> {
    let tables = tables
        .replace("<cell", "<table:table-cell")
        .replace("</cell", "</table:table-cell");
    let tables = tables
        .replace("<row", "<table:table-row")
        .replace("</row", "</table:table-row");
    archive(&[(
        "content.xml",
        format!("<office:body>{tables}</office:body>"),
    )])
}

/// Each sheet is its name and its rows, whose cells may name one of `shared` by its number.
fn xlsx(sheets: &[(&str, &str)], shared: &[&str]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut index = String::new();
    let mut links = String::new();
    let mut parts = Vec::new();
    for ((name, rows), file) in sheets.iter().zip([
        "xl/worksheets/a.xml",
        "xl/worksheets/b.xml",
        "xl/worksheets/c.xml",
    ]) {
        index += &format!(r#"<sheet name="{name}" r:id="{name}"/>"#);
        links +=
            &format!(r#"<Relationship Id="{name}" Type="{KINDS}/worksheet" Target="/{file}"/>"#);
        parts.push((
            file,
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let shared: String = shared
        .iter()
        .map(|text| format!("<si><t>{text}</t></si>"))
        .collect();
    parts.extend([
        ("_rels/.rels", format!(r#"<Relationships><Relationship Id="a" Type="{KINDS}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#)),
        ("xl/workbook.xml", format!("<workbook><sheets>{index}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        ("xl/sharedStrings.xml", format!("<sst>{shared}</sst>")),
    ]);
    archive(&parts)
}

fn row(shared: usize) -> String {
    format!(r#"<row><c t="s"><v>{shared}</v></c></row>"#)
}

#[test]
fn yaml_is_read_whatever_its_shape() {
    each_holds_both(&[
        "- text: $S\n- text: $H",
        "---\nname: Our party\ndares:\n  - $S\n  - \"$H\" # hard\ntruths:\n  - Why?",
        "cards:\n- type: dare\n  text: $S\n- type: truth\n  text: Why?\n- type: dare\n  text: $H",
        "dares:\n  - $S\n  - >\n    Hop to the door,\n    turn around, and hop back.",
        "- text: &first $S\n  level: 1\n- text: *first\n- text: $H",
        "dares:\n  1: $S\n  2: $H",
    ]);
    assert_eq!(
        dares("title: Ours\ndares:\n- Simon says: hop."),
        ["Simon says: hop."]
    );
    assert_eq!(
        dares("dares:\n- Sing a #1 hit: loudly."),
        ["Sing a #1 hit: loudly."]
    );
    assert!(refusal("- text: Sing.\n- text: 'Hop.").contains("broken YAML at line 2"));
}

#[test]
fn every_sheet_of_a_workbook_is_read_for_what_it_is() {
    let sheets = [
        ("Truths", &*row(2)),
        ("Ours", &(row(0) + &row(1))),
        ("Scores", &row(3)),
    ];
    let file = xlsx(&sheets, &[SING, HOP, "Why?", "Ada"]);
    assert_eq!(read(&file, None).unwrap(), [SING, HOP]);
    assert_eq!(left_out(file), "1 truth, 1 note");

    let file = xlsx(&[("Read me", &row(1)), ("Ours", &row(0))], &[SING, HOP]);
    assert_eq!(read(&file, None).unwrap(), [SING]);

    let file = ods(r#"<table:table table:name="One">
        <row><cell table:number-columns-repeated="2"/><cell><text:p>Dare</text:p></cell></row>
        <row table:number-rows-repeated="1000000"><cell table:number-columns-repeated="16000"/></row>
        <row><cell><text:p>Some note on this.</text:p></cell><cell/><cell><office:annotation><text:p>Good one</text:p></office:annotation><text:p>Bow<text:s/>&amp;</text:p><text:p>wave.</text:p></cell></row>
        </table:table>"#);
    assert_eq!(read(&file, None).unwrap(), ["Bow & wave."]);
    assert!(refusal(archive(&[("word/document.xml", "<w/>".into())])).contains("save it as CSV"));
}

#[test]
fn commas_that_may_be_columns_are_asked_about() {
    let lines = [
        "Yodel loudly,bow deeply",
        "Hop,spin",
        "Clap slowly for the person on your left,sit",
    ];
    let file = lines.join("\n");
    assert!(refusal("Sing a song,then bow\nHop,skip and jump").contains("whole lines or columns"));
    assert!(
        refusal(&file).contains("whole lines or columns: lines (\"Yodel loudly,bow deeply\"), 1")
    );
    assert_eq!(read(file.as_bytes(), Some("lines")).unwrap(), lines);
    assert_eq!(
        read(file.as_bytes(), Some("2")).unwrap(),
        ["bow deeply", "spin", "sit"]
    );
}

#[test]
fn typed_cells_and_pasted_texts_stay_whole() {
    assert_eq!(
        dares("\"[1] sings to [2].\",\n\"Hop.\","),
        ["[1] sings to [2].", "Hop."]
    );
    assert_eq!(
        dares("id,dare\n1,\"Moo\" like a cow.\n2,Hop,skip and jump"),
        ["\"Moo\" like a cow.", "Hop,skip and jump"]
    );
    assert_eq!(
        dares("id,dare\n1,\"Say \\\"hi\\\", then bow.\""),
        ["Say \"hi\", then bow."]
    );
}

#[test]
fn a_plain_list_is_not_taken_for_a_document_yaml_or_a_program() {
    each_holds_both(&["# Mine\n$S\n- $H", "# Mine\n\n$S\n\n- $H"]);
    assert_eq!(dares("Dares:\n- say: hi: twice"), ["say: hi: twice"]);
    assert_eq!(dares("Wink ;);\nSmile :);\nSing.").len(), 3);
    assert!(refusal("Sing a song,music\nHum a tune,music").contains("whole lines or columns"));
    assert!(refusal("dares:\n\t- dare: Sing.\n\t\tpoints: 1").contains("broken YAML"));
}

#[test]
fn a_program_gives_its_list_or_is_refused() {
    each_holds_both(&[
        "import random\nDARES = [\n    '$S',\n    '$H',\n]\nprint(random.choice(DARES))",
    ]);
    for program in [
        "const cards = [\n  { id: 1, text: 'Sing.' },\n];",
        "dares.add(\"Sing.\");\ndares.add(\"Hop.\");",
    ] {
        assert!(refusal(program).contains("program code"), "{program}");
    }
}

#[test]
fn a_small_file_cannot_ask_for_much_work() {
    let level = |at: usize| format!("  k{}: &a{0} [{}]\n", at + 1, format!("*a{at},").repeat(9));
    let aliases = format!(
        "dares:\n  k0: &a0 [Sing a song.]\n{}",
        String::from_iter((0..30).map(level))
    );
    assert_eq!(dares(&aliases), ["Sing a song."]);

    let repeated = r#"<table:table><row table:number-rows-repeated="1000000"><cell table:number-columns-repeated="16000"><text:p>Sing.</text:p></cell></row></table:table>"#;
    assert_eq!(read(&ods(repeated), Some("1")).unwrap(), ["Sing."]);

    for file in [
        ods(&" ".repeat(25 << 20)),
        xlsx(&[("One", &row(0).repeat(100))], &[&"a".repeat(1 << 20)]),
        format!("- text: a\n- [{}]", "a,".repeat(101_000)).into(),
        format!("[{}1]", "1,".repeat(250_001)).into(),
        format!("x=[{}", "'a',".repeat(250_001)).into(),
    ] {
        assert!(matches!(read(&file, None), Err(DareFileError::TooFull)));
    }
    assert!(read("x=['".repeat(50_000).as_bytes(), None).is_err());
}

#[test]
fn a_program_s_list_on_one_line_is_not_cut_at_its_commas() {
    let list = read(b"dares=['Sing','Hop','Bow'];", None).unwrap();
    assert_eq!(list, ["Sing", "Hop", "Bow"]);
}

#[test]
fn reading_stops_when_it_is_called_off() {
    for file in [
        &b"Sing."[..],
        b"id,dare\n1,Sing.",
        b"[\"Sing.\"]",
        &xlsx(&[("One", &row(0))], &[SING]),
    ] {
        let list =
            crate::games::odds::dares::read(file, &Choices::default(), &AtomicBool::new(true));
        assert!(matches!(list, Err(DareFileError::CalledOff)));
    }
}
