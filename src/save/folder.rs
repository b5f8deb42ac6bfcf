//! The data folder on disk: its lock, and reading and replacing the file in it.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use same_file::Handle;

use super::format::{self, Damage, Unusable};
use super::{NotSaved, Placement, Saved};

pub const FILE: &str = "save.json";
/// More than the largest save that the game can write.
const SIZE_LIMIT: usize = 8 << 20;

/// A data folder that no other window may write in, until this is dropped or the process ends.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// None once another window has taken over.
    lock: Option<Handle>,
    /// What the file held when this window last read or wrote it.
    pub known: Option<Contents>,
    /// The copy of a file that something else had put in its place.
    pub copy: Option<PathBuf>,
}

/// A file's bytes, or why they are not worth reading.
pub type Contents = Result<Vec<u8>, Damage>;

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
            known: None,
            copy: None,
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
        self.replace(saved)
            .inspect_err(|_| self.remove_temporary_files())
    }

    fn replace(&mut self, saved: &Saved) -> Result<(), NotSaved> {
        let bytes = format::encode(saved).map_err(io::Error::from)?;
        let mut file = AtomicWriteFile::open(self.target())?;
        file.write_all(&bytes)?;
        self.keep_unread_file()?;
        file.commit()?;
        self.known = Some(Ok(bytes));
        Ok(())
    }

    /// Copies the save if something else, such as a synced folder, has changed it.
    fn keep_unread_file(&mut self) -> Result<(), NotSaved> {
        let path = self.path.join(FILE);
        let found = match read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            Err(error) => return Err(NotSaved::Unreadable(error.to_string())),
            Ok(found) if self.known.as_ref() == Some(&found) => return Ok(()),
            Ok(Err(Damage::NotAFile)) => return Err(NotSaved::Stuck(Damage::NotAFile)),
            Ok(found) => found,
        };
        if found
            .as_ref()
            .is_ok_and(|bytes| format::decode(bytes) == Err(Unusable::Newer))
        {
            return Err(NotSaved::NewerVersion);
        }
        let copy = free_name(&path, "replaced")?;
        let mut file = AtomicWriteFile::open(&copy)?;
        io::copy(&mut File::open(&path)?, &mut file)?;
        file.commit()?;
        self.known = Some(found);
        self.copy = Some(copy);
        Ok(())
    }

    /// A folder that was deleted took its lock with it, so both are made again.
    fn renew_lock(&mut self) -> Result<(), NotSaved> {
        let held = self.lock.as_ref().ok_or(NotSaved::OtherWindow)?;
        if !Handle::from_path(lock_path(&self.path)).is_ok_and(|there| there == *held) {
            match Self::claim(&self.path) {
                Ok(mut again) => self.lock = again.lock.take(),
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

/// The platform's place for the save.
pub fn usual_folder() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join("tictactoe"))
}

/// The window's size, which is needed before it opens. Nothing is locked or changed.
pub fn last_placement(folder: &Path) -> Placement {
    match read(&folder.join(FILE)) {
        Ok(Ok(bytes)) => format::decode_window(&bytes),
        _ => Placement::FIRST,
    }
}

pub fn read(path: &Path) -> io::Result<Contents> {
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
    let free = free_name(path, "unreadable")?;
    fs::rename(path, &free)?;
    Ok(free)
}

/// The first `save-<why>-N.json` beside the save that isn't there yet.
fn free_name(path: &Path, why: &str) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|n| path.with_file_name(format!("save-{why}-{n}.json")));
    let free = names.find(|name| name.symlink_metadata().is_err());
    free.ok_or(ErrorKind::AlreadyExists.into())
}
