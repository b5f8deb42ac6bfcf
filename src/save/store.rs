//! The save on disk. Whatever goes wrong, a file that can't be used is never overwritten.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

use super::Saved;
use super::format::{self, Damage, Unusable};

const FILE: &str = "save.json";
const LIMIT: usize = 1 << 20;

/// Why changes don't reach the disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotSaved {
    NoFolder,
    OtherWindow,
    NewerVersion,
    DiskFull,
    /// The file is there, but the system refuses to read it, with this message.
    Unreadable(String),
    /// The file is damaged, and can't be moved out of the way.
    Stuck(Damage),
    /// The system refuses to write in the folder, with this message.
    Unwritable(String),
}

impl From<io::Error> for NotSaved {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Unwritable(error.to_string()),
        }
    }
}

/// A damaged file, and where it went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    pub damage: Damage,
    pub path: PathBuf,
}

/// One window's hold on a data folder. The default has no folder, and keeps nothing.
#[derive(Debug, Default)]
pub struct Store {
    /// The folder and its lock, if this window may write there.
    claim: Option<(PathBuf, Lock)>,
    saved: Saved,
    trouble: Option<NotSaved>,
    set_aside: Option<SetAside>,
}

impl Store {
    /// Loads the save in a folder, which is the platform's own unless one is given.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let mut store = Self::default();
        let usual = || {
            Some(
                etcetera::base_strategy::choose_native_strategy()
                    .ok()?
                    .data_dir()
                    .join("tictactoe"),
            )
        };
        let folder = folder.or_else(usual).ok_or(NotSaved::NoFolder);
        store.trouble = folder.and_then(|folder| store.load(folder)).err();
        store
    }

    fn load(&mut self, folder: PathBuf) -> Result<(), NotSaved> {
        // A window without the lock still shows the save, but touches nothing.
        let lock = lock(&folder);
        let path = folder.join(FILE);
        match read(&path) {
            Ok(Ok(saved)) => self.saved = saved,
            Ok(Err(Unusable::Newer)) => return Err(NotSaved::NewerVersion),
            Ok(Err(Unusable::Damaged(damage))) if lock.is_ok() => {
                let path = move_aside(&path).map_err(|_| NotSaved::Stuck(damage))?;
                self.set_aside = Some(SetAside { damage, path });
            }
            Err(error) if lock.is_ok() && error.kind() != ErrorKind::NotFound => {
                return Err(NotSaved::Unreadable(error.to_string()));
            }
            Ok(Err(_)) | Err(_) => {}
        }
        self.claim = Some((folder, lock?));
        // A trial, so that a folder that can't be written is known before the first move.
        Ok(AtomicWriteFile::open(path)?.discard()?)
    }

    /// What the file holds.
    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    pub fn trouble(&self) -> Option<&NotSaved> {
        self.trouble.as_ref()
    }

    pub fn take_set_aside(&mut self) -> Option<SetAside> {
        self.set_aside.take()
    }

    /// Writes a change, whole or not at all. After a failure the next call tries again.
    pub fn keep(&mut self, saved: Saved) {
        let Some((folder, _)) = self.claim.as_ref().filter(|_| saved != self.saved) else {
            return;
        };
        self.trouble = write(folder, &saved).err().map(NotSaved::from);
        if self.trouble.is_none() {
            self.saved = saved;
        }
    }
}

/// Keeps other windows out until it is dropped or the process ends.
#[derive(Debug)]
struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is just starting shares the handle.
        let _ = self.0.unlock();
    }
}

/// The save itself can't carry the lock, because each write replaces it.
fn lock(folder: &Path) -> Result<Lock, NotSaved> {
    fs::create_dir_all(folder)?;
    let file = if cfg!(unix) {
        File::open(folder)
    } else {
        File::create(folder.join("save.lock"))
    }?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(NotSaved::OtherWindow),
        // Some network file systems have no locks, and saving matters more.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Lock(file)),
    }
}

fn read(path: &Path) -> io::Result<Result<Saved, Unusable>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Ok(Err(Damage::NotAFile.into()));
    }
    let mut bytes = Vec::new();
    File::open(path)?
        .take(LIMIT as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(if bytes.len() > LIMIT {
        Err(Damage::TooLarge.into())
    } else {
        format::decode(&bytes)
    })
}

fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|n| path.with_file_name(format!("save-unreadable-{n}.json")));
    let free = names
        .find(|name| name.symlink_metadata().is_err())
        .ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

fn write(folder: &Path, saved: &Saved) -> io::Result<()> {
    // The folder may have been deleted since the launch.
    fs::create_dir_all(folder)?;
    let mut file = AtomicWriteFile::open(folder.join(FILE))?;
    file.write_all(&format::encode(saved)?)?;
    file.commit()
}
