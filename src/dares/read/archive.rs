//! Unpacks a workbook's zip archive within limits, whatever sizes it claims.

use std::error::Error;
use std::io::{self, Cursor, Read, Seek, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::error::{DareFileError, MAX_BYTES};

const MAX_UNPACKED_BYTES: usize = 24 * 1024 * 1024;
/// The parsers keep several copies of each text, and of a workbook's index.
const MAX_PIECE_BYTES: usize = 1024 * 1024;
/// Bytes alone do not bound the work, as every tag costs an allocation.
const MAX_TAGS: usize = 2_000_000;
/// The most files in the archive, and the most sheets.
pub const MAX_PARTS: usize = 1000;

/// The error is a [`DareFileError`], or else says that the workbook is damaged.
pub type Unpacking<T> = Result<T, Box<dyn Error>>;

pub struct WorkbookZip<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    bytes: usize,
    tags: usize,
}

impl<'a> WorkbookZip<'a> {
    pub fn open(bytes: &'a [u8]) -> Unpacking<Self> {
        let zip = ZipArchive::new(Cursor::new(bytes))?;
        if zip.len() > MAX_PARTS {
            Err(DareFileError::TooFull)?;
        }
        Ok(Self {
            zip,
            bytes: 0,
            tags: 0,
        })
    }

    pub fn unpack(&mut self, name: &str) -> Unpacking<Option<String>> {
        let Ok(file) = self.zip.by_name(name) else {
            return Ok(None);
        };
        let mut xml = Vec::new();
        self.bytes += file
            .take(MAX_UNPACKED_BYTES as u64 + 1 - self.bytes as u64)
            .read_to_end(&mut xml)?;
        for piece in xml.split(|&byte| byte == b'<') {
            self.tags += 1;
            if self.bytes > MAX_UNPACKED_BYTES
                || self.tags > MAX_TAGS
                || piece.len() > MAX_PIECE_BYTES
            {
                Err(DareFileError::TooFull)?;
            }
        }
        Ok(Some(String::from_utf8(xml)?))
    }

    /// calamine sets no limit on what it unpacks, and loads every style. So it is given a copy that
    /// has been measured, and that holds only the sheets, their texts and their index.
    pub fn sheets_only(mut self) -> Unpacking<impl Read + Seek> {
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        let stored = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        for index in 0..self.zip.len() {
            let name = self.zip.by_index_raw(index)?.name()?.into_owned();
            let is = |part| name.to_lowercase().contains(part);
            let is_index = is("workbook") || is(".rels");
            if (is_index || is("worksheets") || is("sharedstrings"))
                && !is("styles")
                && !is("theme")
                && !is(".bin")
            {
                let xml = self.unpack(&name)?.unwrap_or_default();
                if is_index && xml.len() > MAX_PIECE_BYTES {
                    Err(DareFileError::TooFull)?;
                }
                copy.start_file(name, stored)?;
                copy.write_all(xml.as_bytes())?;
            }
        }
        // Any number of sheets can name one file, so the reading is counted too.
        let left = self.bytes + MAX_BYTES / 2;
        Ok(MeteredFile {
            file: copy.finish()?,
            left,
        })
    }
}

/// A file that fails once so many bytes have been read from it.
struct MeteredFile {
    file: Cursor<Vec<u8>>,
    left: usize,
}

impl Read for MeteredFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.left = self
            .left
            .checked_sub(count)
            .ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(count)
    }
}

impl Seek for MeteredFile {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
