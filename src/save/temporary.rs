//! The temporary files through which a file is replaced whole or not at all: each is written beside
//! its target, flushed, and then renamed to it.
//!
//! Network shares often can't set a mode or can't flush. Those steps are then left out.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[cfg(unix)]
use rustix::io::Errno;
use tempfile::{Builder, NamedTempFile, TempPath};

const RANDOM_LETTERS: usize = 6;

/// The system's codes for "this disk can't do that" which have no `ErrorKind` of their own.
#[cfg(unix)]
const UNSUPPORTED: [i32; 2] = [Errno::NOTSUP.raw_os_error(), Errno::NOTTY.raw_os_error()];
/// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
#[cfg(not(unix))]
const UNSUPPORTED: [i32; 2] = [1, 50];

/// An empty temporary file beside a target. It is removed when it is dropped.
pub fn create(target: &Path) -> io::Result<NamedTempFile> {
    // `tempfile_in` would put the random name into every error.
    Builder::new()
        .prefix(&prefix(target))
        .rand_bytes(RANDOM_LETTERS)
        .make_in(folder_of(target), create_private)
}

/// A new file that only its owner may read, as a save holds children's names.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Writes a file that replaces none, and so needs no rename.
pub fn write_new(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let mut file = create_private(path)?;
    let written = fill(&mut file).and_then(|()| flush(&file));
    if written.is_err() {
        // Half a file would pass for a whole one.
        let _ = fs::remove_file(path);
    }
    written
}

fn flush(file: &File) -> io::Result<()> {
    let flushed = file.sync_all();
    // On macOS that is only F_FULLFSYNC. A share that refuses it may still have an error to tell.
    #[cfg(unix)]
    if flushed.as_ref().is_err_and(is_unsupported) {
        return where_supported(rustix::fs::fsync(file).map_err(io::Error::from));
    }
    where_supported(flushed)
}

/// A temporary file whose contents have reached the disk. It has the target's mode.
pub fn write(
    target: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<TempPath> {
    let mut temporary = create(target)?;
    let file = temporary.as_file_mut();
    if cfg!(unix)
        && let Ok(old) = fs::metadata(target)
    {
        where_supported(file.set_permissions(old.permissions()))?;
    }
    fill(file)?;
    flush(file)?;
    Ok(temporary.into_temp_path())
}

/// Makes the rename to a target outlast a power cut. Windows has no such call.
pub fn flush_rename(target: &Path) -> io::Result<()> {
    if cfg!(unix) {
        where_supported(File::open(folder_of(target)).and_then(|folder| folder.sync_all()))?;
    }
    Ok(())
}

/// The temporary files that interrupted writes have left beside a target, the newest first.
pub fn leftovers(target: &Path) -> io::Result<Vec<PathBuf>> {
    let prefix = prefix(target);
    let is_random = |end: &str| {
        end.len() == RANDOM_LETTERS
            && end.bytes().all(|b| b.is_ascii_alphanumeric())
            && end != "backup"
    };
    let mut found = Vec::<PathBuf>::new();
    for entry in folder_of(target).read_dir()? {
        let entry = entry?;
        let name = entry.file_name();
        let end = name.to_str().and_then(|name| name.strip_prefix(&prefix));
        if end.is_some_and(is_random) {
            found.push(entry.path());
        }
    }
    found.sort_by_cached_key(|path| path.metadata().and_then(|it| it.modified()).ok());
    found.reverse();
    Ok(found)
}

/// Lets a step pass that the disk can't do. A real error, such as a full disk, stays one.
fn where_supported(step: io::Result<()>) -> io::Result<()> {
    match step {
        Err(error) if is_unsupported(&error) => Ok(()),
        other => other,
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    matches!(error.kind(), Unsupported | InvalidInput | PermissionDenied)
        || error
            .raw_os_error()
            .is_some_and(|it| UNSUPPORTED.contains(&it))
}

/// `.save.json.`
fn prefix(target: &Path) -> String {
    format!(".{}.", target.file_name().unwrap_or_default().display())
}

fn folder_of(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}
