//! The data folder on disk, and the save in it. No file that may hold someone's only copy is ever
//! overwritten or deleted.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::mem;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tempfile::TempPath;

use super::contents::{Contents, Fingerprint, fingerprint, read, read_fingerprint};
use super::format::{self, Damage, Unusable};
use super::lock::Lock;
use super::{NotSaved, Saved, temporary};

pub const FILE: &str = "save.json";

/// A data folder that no other window may write in, until this is dropped or the process ends.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    lock: Lock,
    /// What the file held when this window last read or wrote it.
    pub known: Option<Fingerprint>,
    /// The copy of a file that something else had put in its place.
    pub copy: Option<PathBuf>,
    /// A temporary file that is kept, because its rename failed and left no save at all.
    only_copy: Option<PathBuf>,
}

impl Folder {
    /// Makes the folder if need be, and locks it.
    pub fn claim(path: &Path) -> Result<Self, NotSaved> {
        Ok(Self {
            path: path.into(),
            lock: Lock::take(path)?,
            known: None,
            copy: None,
            only_copy: None,
        })
    }

    /// Finds out whether a write could begin, and changes nothing.
    pub fn try_writing(&self) -> Result<(), NotSaved> {
        temporary::create(&self.target())?;
        Ok(())
    }

    /// Replaces the save, whole or not at all.
    pub fn write(&mut self, saved: &Saved) -> Result<(), NotSaved> {
        self.lock.renew(&self.path)?;
        let target = self.target();
        let flushed = temporary::write(&target, |file| format::write(saved, file))?;
        let written = read_fingerprint(&flushed)?;
        if written.is_err() {
            // The next launch would set it aside as damaged.
            return Err(io::Error::from(ErrorKind::FileTooLarge).into());
        }
        // A flush takes long enough for a synced folder to replace the save. So the look for that
        // comes after every flush, also after the flush of a copy.
        while let Some(found) = self.unknown_contents()? {
            self.keep_copy(&found)?;
        }
        self.rename(flushed, &target)?;
        // The save is this window's own from here on, even if the last step fails.
        self.known = Some(written);
        Ok(temporary::flush_rename(&target)?)
    }

    /// Writes a save under a name of its own, as a last resort when it can't replace the file.
    pub fn write_beside(&self, saved: &Saved) -> io::Result<PathBuf> {
        self.write_new_file("unsaved", |file| format::write(saved, file))
    }

    /// The newest file of [`Folder::write_beside`], if the save hasn't been written since.
    pub fn unsaved(&self) -> Option<PathBuf> {
        let time = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
        let file = self.file();
        let all = numbered(&file, "unsaved").take_while(|it| it.exists());
        all.last().filter(|it| time(it) >= time(&file))
    }

    /// Whether the save has been deleted or replaced since this window last read or wrote it.
    pub fn has_lost_the_save(&self) -> bool {
        self.known.is_some() && read_fingerprint(&self.file()).ok() != self.known
    }

    /// Whether something else has put a file of its own in the save's place.
    pub fn has_another_save(&self) -> bool {
        matches!(self.unknown_contents(), Ok(Some(_)))
    }

    /// Where there is no save, makes one of the newest temporary file that is whole. Some shares
    /// remove the old file before they rename the new one, and can be cut off between the two.
    pub fn restore_leftover(&self) -> io::Result<()> {
        let target = self.target();
        for leftover in temporary::leftovers(&target)? {
            if let Ok(bytes) = read(&leftover)?
                && !matches!(format::decode(&bytes), Err(Unusable::Damaged(_)))
            {
                return fs::rename(leftover, target);
            }
        }
        Ok(())
    }

    /// Removes the temporary files of interrupted writes. Call it only once a save has opened whole.
    pub fn remove_leftovers(&self) {
        for leftover in temporary::leftovers(&self.target()).unwrap_or_default() {
            // One that can't be removed is in nobody's way.
            let _ = fs::remove_file(leftover);
        }
    }

    /// On Windows, tempfile's own `persist` fails while an indexer reads the save, and `fs::rename` doesn't.
    fn rename(&mut self, mut flushed: TempPath, target: &Path) -> io::Result<()> {
        let renamed = fs::rename(&flushed, target);
        let only_copy = (renamed.is_err() && !target.exists()).then(|| flushed.to_path_buf());
        flushed.disable_cleanup(renamed.is_ok() || only_copy.is_some());
        if let Some(outdated) = mem::replace(&mut self.only_copy, only_copy) {
            let _ = fs::remove_file(outdated);
        }
        renamed
    }

    /// What the save holds, if something else, such as a synced folder, has changed it.
    fn unknown_contents(&self) -> Result<Option<Contents>, NotSaved> {
        let contents = match read_fingerprint(&self.file()) {
            Ok(found) if self.known.as_ref() == Some(&found) => return Ok(None),
            Ok(_) => read(&self.file()),
            Err(error) => Err(error),
        };
        match contents {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(NotSaved::Unreadable(error.to_string())),
            Ok(found) => Ok(Some(found)),
        }
    }

    fn keep_copy(&mut self, found: &Contents) -> Result<(), NotSaved> {
        self.copy = Some(match found {
            Err(Damage::NotAFile) => return Err(NotSaved::Stuck(Damage::NotAFile)),
            Ok(bytes) if format::decode(bytes) == Err(Unusable::Newer) => {
                return Err(NotSaved::NewerVersion);
            }
            Ok(bytes) => self.write_new_file("replaced", |file| file.write_all(bytes))?,
            // The file was too large to be read into memory.
            Err(_) => self.write_new_file("replaced", |file| {
                io::copy(&mut File::open(self.file())?, file).map(drop)
            })?,
        });
        self.known = Some(fingerprint(found));
        Ok(())
    }

    fn write_new_file(
        &self,
        why: &str,
        fill: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> io::Result<PathBuf> {
        let path = free_name(&self.file(), why)?;
        temporary::write_new(&path, fill)?;
        Ok(path)
    }

    fn file(&self) -> PathBuf {
        self.path.join(FILE)
    }

    /// The file that the save's name leads to, even if it isn't there yet.
    fn target(&self) -> PathBuf {
        const MOST_LINKS: usize = 40;
        let mut path = self.file();
        for _ in 0..MOST_LINKS {
            let Ok(next) = path.read_link() else { break };
            path.pop();
            path.push(next);
        }
        path
    }
}

/// The platform's place for the save.
pub fn usual_folder() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join("tictactoe"))
}

/// Whether a folder has a file that was put beside the save.
pub fn has_files_aside(folder: &Path) -> bool {
    let is_aside = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        ["save-replaced-", "save-unsaved-", "save-unreadable-"]
            .iter()
            .any(|it| name.starts_with(it))
    };
    folder
        .read_dir()
        .is_ok_and(|all| all.flatten().any(is_aside))
}

pub fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let free = free_name(path, "unreadable")?;
    fs::rename(path, &free)?;
    Ok(free)
}

/// `save-<why>-1.json`, `save-<why>-2.json` and so on, beside the save.
fn numbered(path: &Path, why: &str) -> impl Iterator<Item = PathBuf> {
    (1..u32::MAX).map(move |n| path.with_file_name(format!("save-{why}-{n}.json")))
}

fn free_name(path: &Path, why: &str) -> io::Result<PathBuf> {
    let free = numbered(path, why).find(|name| name.symlink_metadata().is_err());
    free.ok_or(ErrorKind::AlreadyExists.into())
}
