//! Writes the save on a thread of its own, so that nothing waits for the disk.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::folder::Folder;
use super::{NotSaved, Saved};

/// Lets the frame that shows a change be painted first. A large save would compete with it.
/// The unit tests paint nothing.
const HEAD_START: Duration = Duration::from_millis(if cfg!(test) { 0 } else { 50 });

/// The pauses before a failed write is tried again. On Windows a virus scanner or a backup can hold
/// the file for a moment.
const RETRY_MILLISECONDS: [u64; 3] = [50, 200, 600];

/// What the window and the thread tell each other.
#[derive(Debug, Default)]
struct Desk {
    /// The newest state, until it is on the disk. An older one is never worth writing.
    unwritten: Option<Saved>,
    /// Whether the thread has yet to try that state, or is trying it.
    is_due: bool,
    is_closing: bool,
    trouble: Option<NotSaved>,
    /// See [`Folder::copy`].
    copy: Option<PathBuf>,
}

#[derive(Debug, Default)]
struct Shared {
    desk: Mutex<Desk>,
    changed: Condvar,
}

impl Shared {
    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Desk)) {
        change(&mut self.desk());
        self.changed.notify_all();
    }

    fn wait_until(&self, ready: impl Fn(&Desk) -> bool) -> MutexGuard<'_, Desk> {
        let desk = self.changed.wait_while(self.desk(), |desk| !ready(desk));
        desk.unwrap_or_else(PoisonError::into_inner)
    }
}

/// The thread. Dropping this waits for the last write, and tries a failed one again.
#[derive(Debug)]
pub struct Writer {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `notify` is called, on the thread, whenever a file is copied, or the trouble begins, changes or ends.
    pub fn start(folder: Folder, notify: impl Fn() + Send + 'static) -> Result<Self, NotSaved> {
        let shared = Arc::<Shared>::default();
        // Known now, a folder that can't be written is reported before the first move.
        shared.desk().trouble = folder.try_writing().err();
        let theirs = Arc::clone(&shared);
        let thread = thread::Builder::new().spawn(move || work(folder, &theirs, notify))?;
        Ok(Self {
            shared,
            thread: Some(thread),
        })
    }

    /// Has a state written. Without a new one, a write that failed is tried again.
    pub fn write(&self, newer: Option<Saved>) {
        self.shared.change(|desk| {
            desk.unwritten = newer.or(desk.unwritten.take());
            desk.is_due = desk.unwritten.is_some();
        });
    }

    /// Why the last write failed, if it did.
    pub fn trouble(&self) -> Option<NotSaved> {
        self.shared.desk().trouble.clone()
    }

    pub fn take_copy(&self) -> Option<PathBuf> {
        self.shared.desk().copy.take()
    }

    #[cfg(test)]
    pub fn wait(&self) {
        drop(self.shared.wait_until(|desk| !desk.is_due));
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.shared.change(|desk| desk.is_closing = true);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn work(mut folder: Folder, shared: &Shared, notify: impl Fn()) {
    loop {
        drop(shared.wait_until(|desk| desk.is_due || desk.is_closing));
        thread::sleep(HEAD_START);
        let desk = shared.desk();
        let (Some(saved), is_last) = (desk.unwritten.clone(), desk.is_closing) else {
            return;
        };
        let known = desk.trouble.clone();
        drop(desk);

        let trouble = with_retries(|| folder.write(&saved)).err();
        let has_changed = trouble != known || folder.copy.is_some();
        shared.change(|desk| {
            if desk.unwritten.as_ref() == Some(&saved) {
                desk.is_due = false;
                desk.unwritten.take_if(|_| trouble.is_none());
            }
            desk.trouble = trouble;
            desk.copy = folder.copy.take().or(desk.copy.take());
        });
        if is_last {
            return;
        } else if has_changed {
            notify();
        }
    }
}

fn with_retries(mut write: impl FnMut() -> Result<(), NotSaved>) -> Result<(), NotSaved> {
    for pause in RETRY_MILLISECONDS {
        match write() {
            Err(NotSaved::Unwritable(_) | NotSaved::Unreadable(_)) => {
                thread::sleep(Duration::from_millis(pause));
            }
            lasting => return lasting,
        }
    }
    write()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_is_tried_again_a_few_times() {
        for (failures, expected) in [(2, (true, 3)), (9, (false, 4))] {
            let mut tries = 0;
            let written = with_retries(|| {
                tries += 1;
                (tries > failures)
                    .then_some(())
                    .ok_or(NotSaved::Unwritable("held".into()))
            });
            assert_eq!((written.is_ok(), tries), expected);
        }
    }
}
