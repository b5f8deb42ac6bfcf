//! One window's save. Whatever goes wrong, a file that can't be used is never overwritten.

use std::io::{self, ErrorKind};
use std::mem;
use std::path::{Path, PathBuf};

use super::contents::{fingerprint, read};
use super::folder::{self, Folder};
use super::format::{Damage, Unusable};
use super::writer::Writer;
use super::{ReadAhead, Saved};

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

/// A file that the player should know of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptFile {
    pub why: Kept,
    pub path: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kept {
    /// It was in the save's place, and can't be read.
    Damaged(Damage),
    /// It took the save's place while the window was open.
    Replaced,
    /// The last window could write its changes only there.
    Unsaved,
    /// It was left by a write that was cut off, and is the save now.
    Leftover,
}

/// The save as one window uses it. The default has no folder, and writes nothing.
#[derive(Debug, Default)]
pub struct Store {
    saved: Saved,
    /// Whether `saved` has changed since it was loaded.
    has_changed: bool,
    folder: Option<PathBuf>,
    /// Where changes go, or why this window may not write.
    writer: Option<Result<Writer, NotSaved>>,
    kept_files: Vec<KeptFile>,
}

impl Store {
    /// Takes the folder's lock, and loads the save.
    /// `notify` is called from another thread when there is news about the save.
    pub fn open(
        path: Option<&Path>,
        mut ahead: ReadAhead,
        notify: impl Fn() + Send + 'static,
    ) -> Self {
        let mut store = Self::default();
        store.folder = path.map(PathBuf::from);
        let folder = store.load(path, &mut ahead);
        store.writer = Some(folder.and_then(|folder| Writer::start(folder, notify)));
        store
    }

    fn load(&mut self, path: Option<&Path>, ahead: &mut ReadAhead) -> Result<Folder, NotSaved> {
        let path = path.ok_or(NotSaved::NoFolder)?;
        let file = path.join(folder::FILE);
        let mut folder = match Folder::claim(path) {
            Ok(folder) => folder,
            Err(cause) => {
                // A window without the lock still shows the save, but touches nothing.
                match read(&file).map(|bytes| ahead.decode(&bytes?)) {
                    Ok(Ok(saved)) => self.saved = saved,
                    Ok(Err(Unusable::Newer)) => return Err(NotSaved::NewerVersion),
                    Ok(Err(Unusable::Damaged(_))) | Err(_) => {}
                }
                return Err(cause);
            }
        };
        if let Some(path) = folder.unsaved() {
            self.note(Kept::Unsaved, path);
        }
        if !self.load_file(&file, &mut folder, ahead)? {
            if let Err(error) = folder.restore_leftover()
                && error.kind() != ErrorKind::NotFound
            {
                return Err(NotSaved::Unreadable(error.to_string()));
            }
            if self.load_file(&file, &mut folder, ahead)? {
                self.note(Kept::Leftover, file);
            }
        }
        Ok(folder)
    }

    /// Loads the file, and returns whether there was a save in it. A damaged file is set aside.
    fn load_file(
        &mut self,
        file: &Path,
        folder: &mut Folder,
        ahead: &mut ReadAhead,
    ) -> Result<bool, NotSaved> {
        let contents = match read(file) {
            Ok(contents) => contents,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
            Err(error) => return Err(NotSaved::Unreadable(error.to_string())),
        };
        let decoded = match &contents {
            Ok(bytes) => ahead.decode(bytes),
            Err(damage) => Err(damage.clone().into()),
        };
        match decoded {
            Ok(saved) => {
                self.saved = saved;
                folder.known = Some(fingerprint(&contents));
                folder.remove_leftovers();
                Ok(true)
            }
            Err(Unusable::Newer) => Err(NotSaved::NewerVersion),
            Err(Unusable::Damaged(damage)) => {
                let path = folder::move_aside(file).map_err(|_| NotSaved::Stuck(damage.clone()))?;
                self.note(Kept::Damaged(damage), path);
                Ok(false)
            }
        }
    }

    /// What was loaded, or last given to [`Store::keep`].
    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    pub fn trouble(&self) -> Option<NotSaved> {
        match self.writer.as_ref()? {
            Ok(writer) => writer.trouble(),
            Err(cause) => Some(cause.clone()),
        }
    }

    /// Whether there are files beside the save, which may hold names that were deleted from it.
    pub fn has_files_aside(&self) -> bool {
        self.folder.as_deref().is_some_and(folder::has_files_aside)
    }

    fn note(&mut self, why: Kept, path: PathBuf) {
        self.kept_files.push(KeptFile { why, path });
    }

    /// The files that have not been taken before.
    pub fn take_kept_files(&mut self) -> Vec<KeptFile> {
        if let Some(Ok(writer)) = &self.writer
            && let Some(path) = writer.take_copy()
        {
            self.note(Kept::Replaced, path);
        }
        mem::take(&mut self.kept_files)
    }

    /// Writes a change in the background. If the last write failed, it is tried again.
    pub fn keep(&mut self, saved: Saved) {
        let is_new = saved != self.saved;
        if let Some(Ok(writer)) = &self.writer {
            writer.write(is_new.then(|| saved.clone()));
        }
        self.has_changed |= is_new;
        self.saved = saved;
    }

    /// Waits until everything is on the disk, and gives up the folder. It fails if changes are lost.
    pub fn close(&mut self) -> Result<(), NotSaved> {
        match self.writer.take() {
            Some(Ok(writer)) => writer.close(self.saved.clone()),
            // A second window has asked first, and its player chose `Play without saving`.
            Some(Err(cause)) if self.has_changed && cause != NotSaved::OtherWindow => Err(cause),
            _ => Ok(()),
        }
    }

    /// Waits until the writer has nothing to do, and says whether there is one.
    #[cfg(test)]
    pub fn wait(&self) -> bool {
        let Some(Ok(writer)) = &self.writer else {
            return false;
        };
        writer.wait();
        true
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        // Whoever wants to know has called `close` before.
        let _ = self.close();
    }
}
