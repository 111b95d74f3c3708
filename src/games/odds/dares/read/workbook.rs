//! Parses the sheets of an `.xlsx` or `.ods` workbook, which is a zip archive of XML files.

use std::io::{self, Cursor, Read, Seek, Write};
use std::sync::atomic::AtomicBool;

use calamine::{DataRef, DataType, Reader as _, SheetType, Xlsx};
use quick_xml::events::{BytesStart, Event};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::error::DareFileError;
use super::limits::{Budget, MAX_BYTES, MAX_COLUMNS};
use super::table::{Entry, Role};
use crate::platform::{Reader, read_with};

const MAX_UNPACKED_BYTES: usize = 24 * 1024 * 1024;
/// The parsers keep several copies of each text.
const MAX_BYTES_BETWEEN_TAGS: usize = 2 * 1024 * 1024;
/// Bytes alone do not bound the work, as every tag costs an allocation.
const MAX_TAGS: usize = 2_000_000;
/// The most files in the archive, and the most sheets.
const MAX_PARTS: usize = 1000;
const UNREADABLE: DareFileError = DareFileError::Document("archive");

type WorkbookZip<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// A file that fails after a given number of bytes have been read from it.
struct MeteredFile(Cursor<Vec<u8>>, usize);

impl Read for MeteredFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1 = self
            .1
            .checked_sub(count)
            .ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(count)
    }
}

impl Seek for MeteredFile {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

/// The cells read so far.
struct Worksheets<'a> {
    entries: Vec<Entry>,
    sheets: usize,
    row: Vec<String>,
    line: usize,
    bytes: usize,
    budget: &'a Budget<'a>,
}

impl Worksheets<'_> {
    fn start(&mut self, name: String) -> Result<(), DareFileError> {
        self.entries.push(Entry::new(0, name, Role::Name(0)));
        self.sheets += 1;
        if self.sheets > MAX_PARTS {
            return Err(DareFileError::TooFull);
        }
        Ok(())
    }

    fn put(&mut self, line: usize, column: usize, text: &str) -> Result<(), DareFileError> {
        if line != self.line {
            self.end_row()?;
            self.line = line;
        }
        // One long text can be shared by any number of cells.
        self.bytes += text.len();
        if self.bytes > 2 * MAX_BYTES {
            return Err(DareFileError::TooFull);
        }
        if column < MAX_COLUMNS && !text.trim().is_empty() {
            self.row
                .resize(self.row.len().max(column + 1), String::new());
            self.row[column] = text.into();
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), DareFileError> {
        let cells = std::mem::take(&mut self.row);
        if !cells.is_empty() {
            self.budget.spend_on_row(&cells)?;
            self.entries.push(Entry::of_cells(self.line, &cells));
        }
        Ok(())
    }
}

/// Returns each sheet's name, followed by its rows.
pub fn parse(
    bytes: &[u8],
    budget: &Budget,
    cancel: &AtomicBool,
) -> Result<Vec<Entry>, DareFileError> {
    let cancel = Some(cancel);
    match read_with(&Workbook { cancel }, bytes) {
        Parsed::Sheets { entries, spent } => budget.spend(spent).map(|()| entries),
        Parsed::TooFull => Err(DareFileError::TooFull),
        Parsed::CalledOff => Err(DareFileError::CalledOff),
        Parsed::Unreadable => Err(UNREADABLE),
    }
}

#[derive(Serialize, Deserialize)]
pub struct Workbook<'a> {
    /// Not sent to a browser's reader: nothing else runs there meanwhile, so nothing could set it.
    #[serde(skip)]
    cancel: Option<&'a AtomicBool>,
}

#[derive(Serialize, Deserialize)]
pub enum Parsed {
    Sheets { entries: Vec<Entry>, spent: usize },
    TooFull,
    CalledOff,
    Unreadable,
}

impl Reader for Workbook<'_> {
    const NAME: &'static str = "workbook";
    type Output = Parsed;

    fn read(&self, bytes: &[u8]) -> Parsed {
        let never = AtomicBool::default();
        let budget = Budget::new(self.cancel.unwrap_or(&never));
        match sheets(bytes, &budget) {
            Ok(entries) => Parsed::Sheets {
                entries,
                spent: budget.spent(),
            },
            Err(DareFileError::TooFull) => Parsed::TooFull,
            Err(DareFileError::CalledOff) => Parsed::CalledOff,
            Err(_) => Parsed::Unreadable,
        }
    }

    fn crashed() -> Parsed {
        Parsed::Unreadable
    }
}

fn sheets(bytes: &[u8], budget: &Budget) -> Result<Vec<Entry>, DareFileError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))
        .ok()
        .filter(|archive| archive.len() <= MAX_PARTS)
        .ok_or(UNREADABLE)?;
    let mut book = Worksheets {
        entries: Vec::new(),
        sheets: 0,
        row: Vec::new(),
        line: 0,
        bytes: 0,
        budget,
    };
    match archive.index_for_name("content.xml") {
        Some(index) => ods(&unpack(&mut archive, index, &mut (0, 0))?, &mut book)?,
        None => xlsx(without_extras(&mut archive)?, &mut book)?,
    }
    // If there is only one sheet, read it whatever its name is.
    if let Some(name) = book.entries.first_mut().filter(|_| book.sheets == 1) {
        name.text.clear();
    }
    Ok(book.entries)
}

/// Unpacks one file of the archive, without trusting its stated size. `used` counts the bytes and
/// tags so far.
fn unpack(
    archive: &mut WorkbookZip,
    index: usize,
    used: &mut (usize, usize),
) -> Result<Vec<u8>, DareFileError> {
    let file = archive.by_index(index).or(Err(UNREADABLE))?;
    let mut xml = Vec::new();
    file.take((MAX_UNPACKED_BYTES + 1 - used.0) as u64)
        .read_to_end(&mut xml)
        .or(Err(UNREADABLE))?;
    let runs = xml.split(|&byte| byte == b'<').map(<[u8]>::len);
    let (tags, longest) = runs.fold((0, 0), |(tags, longest), run| (tags + 1, run.max(longest)));
    *used = (used.0 + xml.len(), used.1 + tags);
    let fits =
        used.0 <= MAX_UNPACKED_BYTES && used.1 <= MAX_TAGS && longest <= MAX_BYTES_BETWEEN_TAGS;
    fits.then_some(xml).ok_or(DareFileError::TooFull)
}

/// calamine sets no limit on what it unpacks, and loads every style. So it is given a copy that
/// has been measured, and that holds only the sheets, their texts and their index.
fn without_extras(archive: &mut WorkbookZip) -> Result<Vec<u8>, DareFileError> {
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    let mut used = (0, 0);
    let stored = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
    for index in 0..archive.len() {
        let name = archive
            .by_index_raw(index)
            .or(Err(UNREADABLE))?
            .name()
            .or(Err(UNREADABLE))?
            .into_owned();
        let is = |part| name.to_lowercase().contains(part);
        let is_index = is("workbook") || is(".rels");
        if (is_index || is("worksheets") || is("sharedstrings")) && !is("styles") && !is("theme") {
            let xml = unpack(archive, index, &mut used)?;
            if is_index && xml.len() > MAX_BYTES / 10 {
                return Err(DareFileError::TooFull);
            }
            copy.start_file(name, stored).or(Err(UNREADABLE))?;
            copy.write_all(&xml)?;
        }
    }
    Ok(copy.finish().or(Err(UNREADABLE))?.into_inner())
}

fn xlsx(archive: Vec<u8>, book: &mut Worksheets) -> Result<(), DareFileError> {
    // Many sheets can point to the same file, so limit the bytes read rather than the file size.
    let left = archive.len() + MAX_BYTES / 2;
    let mut workbook = Xlsx::new(MeteredFile(Cursor::new(archive), left)).or(Err(UNREADABLE))?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    for sheet in sheets {
        let mut cells = workbook
            .worksheet_cells_reader(&sheet.name)
            .or(Err(UNREADABLE))?;
        book.start(sheet.name)?;
        while let Some(cell) = cells.next_cell().or(Err(UNREADABLE))? {
            let (row, column) = cell.get_position();
            let text = match cell.get_value() {
                DataRef::Bool(flag) => flag.to_string(),
                value => value.as_string().unwrap_or_default(),
            };
            book.put(row as usize + 1, column as usize, &text)?;
        }
        book.end_row()?;
    }
    Ok(())
}

/// calamine writes out every repeated row and cell of an `.ods` before any can be looked at, so a
/// file of a few hundred bytes could fill the memory. Here a repeated row is read once.
fn ods(xml: &[u8], book: &mut Worksheets) -> Result<(), DareFileError> {
    let attribute = |tag: &BytesStart, name: &str| {
        let value = tag.try_get_attribute(name).ok()??.value;
        Some(quick_xml::escape::unescape(&value).ok()?.into_owned())
    };
    let count = |tag: &BytesStart, name| {
        attribute(tag, name)
            .and_then(|count| count.parse::<u32>().ok())
            .unwrap_or(1) as usize
    };
    let mut reader = quick_xml::Reader::from_str(str::from_utf8(xml).or(Err(UNREADABLE))?);
    reader.config_mut().expand_empty_elements = true;
    let mut line = 1_usize;
    let mut rows = 0;
    let mut columns = 0..0_usize;
    let mut text = String::new();
    loop {
        match reader.read_event().or(Err(UNREADABLE))? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "table" => {
                    book.start(attribute(&tag, "table:name").unwrap_or_default())?;
                    (line, rows) = (1, 0);
                }
                "table-row" => {
                    (line, rows, columns) = (
                        line.saturating_add(rows),
                        count(&tag, "table:number-rows-repeated"),
                        0..0,
                    )
                }
                "table-cell" | "covered-table-cell" => {
                    columns = columns.end
                        ..columns
                            .end
                            .saturating_add(count(&tag, "table:number-columns-repeated"))
                            .min(MAX_COLUMNS);
                    text.clear();
                }
                "annotation" => _ = reader.read_to_end(tag.name()).or(Err(UNREADABLE))?,
                "p" | "s" | "tab" | "line-break" => text.push(' '),
                _ => {}
            },
            Event::Text(part) => text.push_str(&part.xml10_content()),
            Event::GeneralRef(name) => text.push_str(
                &quick_xml::escape::unescape(&format!("&{};", name.xml10_content()))
                    .or(Err(UNREADABLE))?,
            ),
            Event::End(tag) if tag.local_name().as_ref() == "table-cell" && !text.is_empty() => {
                columns
                    .clone()
                    .try_for_each(|column| book.put(line, column, &text))?;
            }
            Event::End(tag) if tag.local_name().as_ref() == "table-row" => book.end_row()?,
            Event::Eof if book.sheets == 0 => return Err(UNREADABLE),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
