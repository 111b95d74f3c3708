//! Reads the sheets of an `.xlsx` or `.ods` workbook.

use calamine::{DataRef, DataType, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::archive::{MAX_PARTS, Unpacking, WorkbookZip};
use super::collector::Collector;
use super::error::{DareFileError, MAX_BYTES};
use super::grid::{GridRow, MAX_COLUMNS};
use super::left_out::LeftOutReason;
use super::{columns, sheet, vocabulary as known};
use crate::dares::wording::is_sentence;

/// Each sheet's name and rows, as far as they have been read.
struct Worksheets<'a, 'b> {
    sheets: Vec<(String, Vec<GridRow>)>,
    bytes: usize,
    found: &'a mut Collector<'b>,
}

pub fn read(
    bytes: &[u8],
    wanted: Option<&str>,
    found: &mut Collector,
) -> Result<(), DareFileError> {
    let mut book = Worksheets {
        sheets: Vec::new(),
        bytes: 0,
        found,
    };
    book.parse(bytes).map_err(|error| match error.downcast() {
        Ok(refusal) => *refusal,
        Err(_) => DareFileError::Document("archive"),
    })?;
    let mut sheets = book.sheets;
    sheets.retain(|(_, rows)| !rows.is_empty());
    let has_sentence = |rows: &[GridRow]| rows.iter().any(|row| is_sentence(row.longest()));
    let (is_alone, any_sentence) = (
        sheets.len() == 1,
        sheets.iter().any(|(_, rows)| has_sentence(rows)),
    );
    let mut missing_column = Ok(());
    for (name, rows) in sheets {
        let mut skip = |reason| {
            rows.iter()
                .for_each(|row| found.skip(reason, row.longest()))
        };
        if !is_alone && known::heads_truths(&name) {
            skip(LeftOutReason::Truth);
        } else if !is_alone && known::is_in("aside", &name) || any_sentence && !has_sentence(&rows)
        {
            skip(LeftOutReason::Note);
        } else {
            found.section = None;
            match columns::pick(&sheet::lay_out(rows), wanted, found) {
                missing @ Err(DareFileError::NoSuchColumn(..) | DareFileError::NoColumns) => {
                    missing_column = missing
                }
                picked => picked?,
            }
        }
    }
    // The column that was asked for need not be in every sheet.
    if found.list.dares.is_empty() {
        missing_column
    } else {
        Ok(())
    }
}

impl Worksheets<'_, '_> {
    fn parse(&mut self, bytes: &[u8]) -> Unpacking<()> {
        let mut archive = WorkbookZip::open(bytes)?;
        match archive.unpack("content.xml")? {
            Some(content) => self.ods(&content),
            None => self.xlsx(archive),
        }
    }

    /// Adds a row to the last sheet, and leaves `cells` empty for the next.
    fn end_row(&mut self, line: usize, cells: &mut Vec<String>) -> Result<(), DareFileError> {
        let row = GridRow::new(line, cells);
        // One long text can be shared by any number of cells.
        self.bytes += cells.drain(..).map(|cell| cell.len()).sum::<usize>();
        if self.bytes > 2 * MAX_BYTES {
            return Err(DareFileError::TooFull);
        }
        if let Some((_, rows)) = self.sheets.last_mut().filter(|_| !row.longest().is_empty()) {
            rows.push(row.admitted(self.found)?);
        }
        Ok(())
    }

    fn xlsx(&mut self, archive: WorkbookZip) -> Unpacking<()> {
        let mut workbook = Xlsx::new(archive.sheets_only()?)?;
        let mut sheets = workbook.sheets_metadata().to_vec();
        sheets.retain(|sheet| {
            sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
        });
        for sheet in sheets {
            let mut reader = workbook.worksheet_cells_reader(&sheet.name)?;
            self.sheets.push((sheet.name, Vec::new()));
            let (mut line, mut cells) = (0, Vec::new());
            while let Some(cell) = reader.next_cell()? {
                let (row, column) = cell.get_position();
                if row as usize + 1 != line || (column as usize) < cells.len() {
                    self.end_row(line, &mut cells)?;
                    line = row as usize + 1;
                }
                let text = match cell.get_value() {
                    DataRef::Bool(flag) => flag.to_string(),
                    _ if column as usize >= MAX_COLUMNS => continue,
                    value => value.as_string().unwrap_or_default(),
                };
                cells.resize((column as usize).min(MAX_COLUMNS), String::new());
                cells.push(clipped(&text));
            }
            self.end_row(line, &mut cells)?;
        }
        Ok(())
    }

    /// calamine writes out every repeated row and cell of an `.ods` before any can be looked at, so a
    /// file of a few hundred bytes could fill the memory. Here a repeated row is read once.
    fn ods(&mut self, xml: &str) -> Unpacking<()> {
        let attribute = |tag: &BytesStart, name: &str| {
            let value = tag.try_get_attribute(name).ok()??.value;
            Some(unescape(&value).ok()?.into_owned())
        };
        let count = |tag: &BytesStart, name| {
            attribute(tag, name)
                .and_then(|count| count.parse::<u16>().ok())
                .map_or(1, usize::from)
        };
        let mut reader = quick_xml::Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        let (mut line, mut height, mut width, mut cells, mut text) =
            (1, 0, 0, Vec::new(), String::new());
        loop {
            match reader.read_event()? {
                Event::Start(tag) => match tag.local_name().as_ref() {
                    "table" if self.sheets.len() == MAX_PARTS => Err(DareFileError::TooFull)?,
                    "table" => {
                        self.sheets.push((
                            attribute(&tag, "table:name").unwrap_or_default(),
                            Vec::new(),
                        ));
                        (line, height) = (1, 0);
                    }
                    "table-row" => {
                        (line, height) = (line + height, count(&tag, "table:number-rows-repeated"))
                    }
                    "table-cell" | "covered-table-cell" => {
                        (width, text) =
                            (count(&tag, "table:number-columns-repeated"), String::new())
                    }
                    "annotation" => _ = reader.read_to_end(tag.name())?,
                    "p" | "s" | "tab" | "line-break" => text.push(' '),
                    _ => {}
                },
                Event::Text(part) => text += &part.xml10_content(),
                Event::GeneralRef(name) => {
                    text += &unescape(&format!("&{};", name.xml10_content()))?
                }
                Event::End(tag) => match tag.local_name().as_ref() {
                    "table-cell" | "covered-table-cell" => {
                        cells.resize(MAX_COLUMNS.min(cells.len() + width), clipped(&text))
                    }
                    "table-row" => self.end_row(line, &mut cells)?,
                    _ => {}
                },
                Event::Eof if self.sheets.is_empty() => Err("no sheets")?,
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}

/// A text that is cut here is still refused as too long, if it is a dare.
fn clipped(text: &str) -> String {
    text[..text.floor_char_boundary(MAX_BYTES / 1000)].into()
}
