//! The database file, held in memory as blocks. SQLite writes to it through our own virtual file
//! system, which records the changed blocks so that saving need not compare the others.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use parlor::store::Store;
use sqlite_plugin::flags::{AccessFlags, LockLevel, OpenOpts};
use sqlite_plugin::vfs::{RegisterOpts, Vfs, VfsHandle, VfsResult, register_static};
use wasm_bindgen::JsError;

/// The size of SQLite's pages in a browser, so a page that changes is one block to save.
const BLOCK_BYTES: usize = 8192;
const FILE_SYSTEM: &std::ffi::CStr = c"parlor-blocks";

/// Copies of a file share each block until one of them writes to it.
pub type Block = Arc<[u8; BLOCK_BYTES]>;
/// By number. `None` means that the file now ends before that block.
pub type Changes = BTreeMap<usize, Option<Block>>;

/// The file that SQLite is about to open.
static OPENING: Mutex<Option<Image>> = Mutex::new(None);
static REGISTERED: LazyLock<VfsResult<()>> = LazyLock::new(|| {
    let options = RegisterOpts {
        make_default: false,
    };
    register_static(FILE_SYSTEM.into(), FileSystem, options).map(drop)
});

/// Clones share the file.
#[derive(Clone, Default)]
pub struct Image(Arc<Mutex<File>>);

#[derive(Default)]
struct File {
    blocks: Vec<Block>,
    changed: BTreeSet<usize>,
}

impl Image {
    /// Opens `blocks` as a database, and brings it up to date. With none, it is a new database.
    pub fn open(blocks: Vec<Block>) -> Result<(Self, Store), JsError> {
        REGISTERED.map_err(|code| JsError::new(&format!("SQLite error {code}")))?;
        let changed = BTreeSet::new();
        let image = Self(Arc::new(Mutex::new(File { blocks, changed })));
        *OPENING.lock() = Some(image.clone());
        Ok((image, Store::in_file_system(FILE_SYSTEM)?))
    }

    /// The blocks that SQLite has changed since the last call. No transaction outlasts a call into
    /// the store, so applying them always leaves a consistent database.
    pub fn take_changes(&self) -> Changes {
        let mut file = self.0.lock();
        let changed = std::mem::take(&mut file.changed).into_iter();
        changed
            .map(|number| (number, file.blocks.get(number).cloned()))
            .collect()
    }
}

pub fn apply(changes: Changes, blocks: &mut Vec<Block>) {
    for (number, block) in changes {
        let Some(block) = block else {
            return blocks.truncate(number);
        };
        match blocks.get_mut(number) {
            Some(place) => *place = block,
            None => blocks.push(block),
        }
    }
}

impl File {
    fn resize(&mut self, count: usize) {
        let before = self.blocks.len();
        self.changed.extend(before.min(count)..before.max(count));
        self.blocks
            .resize_with(count, || Arc::new([0; BLOCK_BYTES]));
    }
}

impl VfsHandle for Image {
    fn readonly(&self) -> bool {
        false
    }

    fn in_memory(&self) -> bool {
        false
    }
}

/// Each file has one connection and no name, so there is nothing to lock, find or delete.
struct FileSystem;

impl Vfs for FileSystem {
    type Handle = Image;

    fn open(&self, _: Option<&str>, _: OpenOpts) -> VfsResult<Image> {
        // Any later file is a temporary one.
        Ok(OPENING.lock().take().unwrap_or_default())
    }

    fn file_size(&self, image: &mut Image) -> VfsResult<usize> {
        Ok(image.0.lock().blocks.len() * BLOCK_BYTES)
    }

    fn truncate(&self, image: &mut Image, size: usize) -> VfsResult<()> {
        image.0.lock().resize(size.div_ceil(BLOCK_BYTES));
        Ok(())
    }

    fn read(&self, image: &mut Image, offset: usize, into: &mut [u8]) -> VfsResult<usize> {
        let file = image.0.lock();
        let mut done = 0;
        while done < into.len()
            && let Some(block) = file.blocks.get((offset + done) / BLOCK_BYTES)
        {
            let rest = &block[(offset + done) % BLOCK_BYTES..];
            let length = rest.len().min(into.len() - done);
            into[done..][..length].copy_from_slice(&rest[..length]);
            done += length;
        }
        Ok(done)
    }

    fn write(&self, image: &mut Image, offset: usize, bytes: &[u8]) -> VfsResult<usize> {
        let mut file = image.0.lock();
        let needed = (offset + bytes.len()).div_ceil(BLOCK_BYTES);
        if needed > file.blocks.len() {
            file.resize(needed);
        }
        let mut done = 0;
        while done < bytes.len() {
            let number = (offset + done) / BLOCK_BYTES;
            let block = Arc::make_mut(&mut file.blocks[number]);
            let rest = &mut block[(offset + done) % BLOCK_BYTES..];
            let length = rest.len().min(bytes.len() - done);
            rest[..length].copy_from_slice(&bytes[done..][..length]);
            file.changed.insert(number);
            done += length;
        }
        Ok(done)
    }

    fn delete(&self, _: &str) -> VfsResult<()> {
        Ok(())
    }

    fn access(&self, _: &str, _: AccessFlags) -> VfsResult<bool> {
        Ok(false)
    }

    fn lock(&self, _: &mut Image, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn unlock(&self, _: &mut Image, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn check_reserved_lock(&self, _: &mut Image) -> VfsResult<bool> {
        Ok(false)
    }

    fn close(&self, _: Image) -> VfsResult<()> {
        Ok(())
    }
}
