//! The temporary files through which a file is replaced whole or not at all: each is written beside
//! its target, flushed, and then renamed to it.
//!
//! Network shares often can't set a mode or can't flush. Those steps are then left out.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

const RANDOM_LETTERS: usize = 6;

/// The system's codes for "this disk can't do that" which have no `ErrorKind` of their own.
#[cfg(unix)]
const UNSUPPORTED: [i32; 2] = [libc::ENOTSUP, libc::ENOTTY];
/// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
#[cfg(not(unix))]
const UNSUPPORTED: [i32; 2] = [1, 50];

/// An empty temporary file beside a target. It is removed when it is dropped.
pub fn create(target: &Path) -> io::Result<NamedTempFile> {
    // `tempfile_in` would make the file private, and put its random name into every error.
    Builder::new()
        .prefix(&prefix(target))
        .rand_bytes(RANDOM_LETTERS)
        .make_in(folder_of(target), |path: &Path| File::create_new(path))
}

/// A temporary file whose contents have reached the disk. It has the target's mode.
pub fn write(target: &Path, mut contents: impl Read) -> io::Result<NamedTempFile> {
    let mut temporary = create(target)?;
    let file = temporary.as_file_mut();
    if cfg!(unix)
        && let Ok(old) = fs::metadata(target)
    {
        where_supported(file.set_permissions(old.permissions()))?;
    }
    io::copy(&mut contents, file)?;
    where_supported(file.sync_all())?;
    Ok(temporary)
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
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match step {
        Err(error) if matches!(error.kind(), Unsupported | InvalidInput | PermissionDenied) => {
            Ok(())
        }
        Err(error)
            if error
                .raw_os_error()
                .is_some_and(|it| UNSUPPORTED.contains(&it)) =>
        {
            Ok(())
        }
        other => other,
    }
}

/// `.save.json.`
fn prefix(target: &Path) -> String {
    format!(".{}.", target.file_name().unwrap_or_default().display())
}

fn folder_of(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}
