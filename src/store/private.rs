//! Files that only their user can read. On Windows, a user's own folders are already private.

use std::fs::{DirBuilder, File};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)
}

/// Creates an empty file, replacing any that exists.
pub fn create(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true).create(true).truncate(true).open(path)
}

/// Makes a file private, if it exists and its file system has permissions.
pub fn restrict(path: &Path) {
    #[cfg(unix)]
    let _ = std::fs::set_permissions(path, PermissionsExt::from_mode(0o600));
    #[cfg(not(unix))]
    let _ = path;
}
