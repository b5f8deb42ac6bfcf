//! The lock by which only one window writes in a data folder. It holds on one computer: on a network
//! share, another computer doesn't see it.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::Path;

use same_file::Handle;

use super::NotSaved;

/// Held until it is dropped, or the process ends.
#[derive(Debug)]
pub struct Lock {
    /// None once another window has taken over.
    held: Option<Handle>,
}

impl Lock {
    /// Makes the folder if need be, and locks it.
    pub fn take(folder: &Path) -> Result<Self, NotSaved> {
        let held = Some(locked(open(folder)?)?);
        Ok(Self { held })
    }

    /// Checks that the lock is still on the folder. A folder that was deleted took its lock with it,
    /// so then both are made again.
    pub fn renew(&mut self, folder: &Path) -> Result<(), NotSaved> {
        let held = self.held.as_ref().ok_or(NotSaved::OtherWindow)?;
        let there = open(folder)?;
        if there != *held {
            // A lock belongs to an open handle. Some shares give the same folder a new number, and
            // there the new handle would meet this window's own lock.
            self.release();
            self.held = Some(locked(there)?);
        }
        Ok(())
    }

    fn release(&mut self) {
        // Closing is not enough while a child process that is just starting shares the handle.
        if let Some(held) = self.held.take() {
            let _ = held.as_file().unlock();
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.release();
    }
}

/// Opens what carries the lock. The save itself can't, because each write replaces it.
fn open(folder: &Path) -> io::Result<Handle> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;

    let file = if cfg!(unix) {
        File::open(folder)?
    } else {
        let path = folder.join("save.lock");
        File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?
    };
    Handle::from_file(file)
}

fn locked(handle: Handle) -> Result<Handle, NotSaved> {
    match handle.as_file().try_lock() {
        Err(TryLockError::WouldBlock) => Err(NotSaved::OtherWindow),
        // Some network file systems have no locks, and there saving matters more.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(handle),
    }
}
