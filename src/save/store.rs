//! One window's save. Whatever goes wrong, a file that can't be used is never overwritten.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::Saved;
use super::folder::{self, Folder};
use super::format::{self, Damage, Unusable};
use super::writer::Writer;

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

/// A file that was in the save's place, and where it is now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptFile {
    /// What is wrong with the file. A file without damage is one that replaced the save while the
    /// window was open.
    pub damage: Option<Damage>,
    pub path: PathBuf,
}

/// The save as one window uses it. The default has no folder, and writes nothing.
#[derive(Debug, Default)]
pub struct Store {
    saved: Saved,
    /// Where changes go, or why this window may not write.
    writer: Option<Result<Writer, NotSaved>>,
    kept_file: Option<KeptFile>,
}

impl Store {
    /// Takes the folder's lock, and loads the save.
    /// `notify` is called from another thread when there is news about the save.
    pub fn open(path: Option<&Path>, notify: impl Fn() + Send + 'static) -> Self {
        let mut store = Self::default();
        let folder = store.load(path);
        store.writer = Some(folder.and_then(|folder| Writer::start(folder, notify)));
        store
    }

    fn load(&mut self, path: Option<&Path>) -> Result<Folder, NotSaved> {
        let path = path.ok_or(NotSaved::NoFolder)?;
        let file = path.join(folder::FILE);
        let mut folder = match Folder::claim(path) {
            Ok(folder) => folder,
            Err(cause) => {
                // A window without the lock still shows the save, but touches nothing.
                match folder::read(&file).map(|bytes| format::decode(&bytes?)) {
                    Ok(Ok(saved)) => self.saved = saved,
                    Ok(Err(Unusable::Newer)) => return Err(NotSaved::NewerVersion),
                    Ok(Err(Unusable::Damaged(_))) | Err(_) => {}
                }
                return Err(cause);
            }
        };
        if !self.load_file(&file, &mut folder)? {
            match folder.restore_leftover() {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    return Err(NotSaved::Unreadable(error.to_string()));
                }
                _ => self.load_file(&file, &mut folder)?,
            };
        }
        Ok(folder)
    }

    /// Loads the file, and returns whether there was a save in it. A damaged file is set aside.
    fn load_file(&mut self, file: &Path, folder: &mut Folder) -> Result<bool, NotSaved> {
        let contents = match folder::read(file) {
            Ok(contents) => contents,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
            Err(error) => return Err(NotSaved::Unreadable(error.to_string())),
        };
        let decoded = match &contents {
            Ok(bytes) => format::decode(bytes),
            Err(damage) => Err(damage.clone().into()),
        };
        match decoded {
            Ok(saved) => {
                self.saved = saved;
                folder.known = Some(contents);
                folder.remove_leftovers();
                Ok(true)
            }
            Err(Unusable::Newer) => Err(NotSaved::NewerVersion),
            Err(Unusable::Damaged(damage)) => {
                let path = folder::move_aside(file).map_err(|_| NotSaved::Stuck(damage.clone()))?;
                let damage = Some(damage);
                self.kept_file = Some(KeptFile { damage, path });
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

    pub fn take_kept_file(&mut self) -> Option<KeptFile> {
        let writer = self.writer.as_ref().and_then(|it| it.as_ref().ok());
        let copy = || {
            writer?
                .take_copy()
                .map(|path| KeptFile { damage: None, path })
        };
        self.kept_file.take().or_else(copy)
    }

    /// Writes a change in the background. If the last write failed, it is tried again.
    pub fn keep(&mut self, saved: Saved) {
        if let Some(Ok(writer)) = &self.writer {
            writer.write((saved != self.saved).then(|| saved.clone()));
        }
        self.saved = saved;
    }

    /// Waits until everything is on the disk, and gives up the folder.
    pub fn close(&mut self) {
        if let Some(Ok(writer)) = self.writer.take() {
            writer.close(self.saved.clone());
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
        self.close();
    }
}
