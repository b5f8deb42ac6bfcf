//! The data folder on disk: its lock, and reading and replacing the file in it.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use super::format::{self, Damage};
use super::{NotSaved, Saved};

pub const FILE: &str = "save.json";
/// More than the largest save that the game can write.
const SIZE_LIMIT: usize = 8 << 20;

/// A data folder that no other window may write in, until this is dropped or the process ends.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// None once another window has taken over.
    lock: Option<Handle>,
}

impl Folder {
    /// Makes the folder if need be, and locks it.
    pub fn claim(path: &Path) -> Result<Self, NotSaved> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path)?;

        let file = if cfg!(unix) {
            File::open(lock_path(path))
        } else {
            File::create(lock_path(path))
        }?;
        // Some network file systems have no locks, and there saving matters more.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(NotSaved::OtherWindow);
        }
        let folder = Self {
            path: path.into(),
            lock: Some(Handle::from_file(file)?),
        };
        folder.remove_temporary_files();
        Ok(folder)
    }

    /// Finds out whether a write could begin, and changes nothing.
    pub fn try_writing(&self) -> Result<(), NotSaved> {
        Ok(AtomicWriteFile::open(self.target())?.discard()?)
    }

    /// Replaces the save, whole or not at all.
    pub fn write(&mut self, saved: &Saved) -> Result<(), NotSaved> {
        self.renew_lock()?;
        let written = AtomicWriteFile::open(self.target()).and_then(|mut file| {
            file.write_all(&format::encode(saved)?)?;
            file.commit()
        });
        Ok(written.inspect_err(|_| self.remove_temporary_files())?)
    }

    /// A folder that was deleted took its lock with it, so both are made again.
    fn renew_lock(&mut self) -> Result<(), NotSaved> {
        let held = self.lock.as_ref().ok_or(NotSaved::OtherWindow)?;
        if !Handle::from_path(lock_path(&self.path)).is_ok_and(|there| there == *held) {
            match Self::claim(&self.path) {
                Ok(again) => *self = again,
                Err(cause) => {
                    self.lock.take_if(|_| cause == NotSaved::OtherWindow);
                    return Err(cause);
                }
            }
        }
        Ok(())
    }

    /// The file that the save's name leads to, even if it isn't there yet.
    fn target(&self) -> PathBuf {
        const MOST_LINKS: usize = 40;
        let mut path = self.path.join(FILE);
        for _ in 0..MOST_LINKS {
            let Ok(next) = path.read_link() else { break };
            path.pop();
            path.push(next);
        }
        path
    }

    /// Removes what interrupted writes left: `.save.json.` and six random letters or digits.
    fn remove_temporary_files(&self) {
        let target = self.target();
        let prefix = format!(".{}.", target.file_name().unwrap_or_default().display());
        let is_random = |end: &str| {
            end.len() == 6 && end.bytes().all(|b| b.is_ascii_alphanumeric()) && end != "backup"
        };
        let entries = target.parent().and_then(|parent| parent.read_dir().ok());
        for entry in entries.into_iter().flatten().flatten() {
            let name = entry.file_name();
            let end = name.to_str().and_then(|name| name.strip_prefix(&prefix));
            if end.is_some_and(is_random) {
                // One that can't be removed is in nobody's way.
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is just starting shares the handle.
        if let Some(lock) = &self.lock {
            let _ = lock.as_file().unlock();
        }
    }
}

/// The save itself can't carry the lock, because each write replaces it.
fn lock_path(folder: &Path) -> PathBuf {
    if cfg!(unix) {
        folder.into()
    } else {
        folder.join("save.lock")
    }
}

pub fn read(path: &Path) -> io::Result<Result<Vec<u8>, Damage>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Ok(Err(Damage::NotAFile));
    }
    let mut bytes = Vec::new();
    File::open(path)?
        .take(SIZE_LIMIT as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(if bytes.len() > SIZE_LIMIT {
        Err(Damage::TooLarge)
    } else {
        Ok(bytes)
    })
}

pub fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|n| path.with_file_name(format!("save-unreadable-{n}.json")));
    let free = names
        .find(|name| name.symlink_metadata().is_err())
        .ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
