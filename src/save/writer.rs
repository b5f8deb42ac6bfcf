//! Writes the save on a thread of its own, so that nothing waits for the disk.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::folder::Folder;
use super::{NotSaved, Saved};

/// The frame that shows a change gets this long to itself. On two cores without a graphics card,
/// writing a school's save would make it half a frame late.
const HEAD_START: Duration = Duration::from_millis(20);

/// The pauses before a failed write is tried again. On Windows a virus scanner or a backup can hold
/// the file for a moment.
const RETRY_MILLISECONDS: [u64; 3] = [50, 200, 600];

/// What the window and the thread tell each other.
#[derive(Debug, Default)]
struct State {
    /// The newest save, until it is on the disk. An older one is never worth writing.
    unwritten: Option<Saved>,
    /// Whether the thread has yet to try writing `unwritten`, or is trying now.
    is_due: bool,
    /// The save to leave on the disk, once the window closes.
    last: Option<Saved>,
    trouble: Option<NotSaved>,
    /// See [`Folder::copy`].
    copy: Option<PathBuf>,
}

#[derive(Debug, Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state());
        self.changed.notify_all();
    }

    fn wait_until(&self, ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let state = self.changed.wait_while(self.state(), |state| !ready(state));
        state.unwrap_or_else(PoisonError::into_inner)
    }
}

/// The window's end of the thread.
#[derive(Debug)]
pub struct Writer {
    shared: Arc<Shared>,
    thread: JoinHandle<Result<(), NotSaved>>,
}

impl Writer {
    /// `notify` is called, on the thread, whenever a file is copied, or the trouble begins, changes or ends.
    pub fn start(folder: Folder, notify: impl Fn() + Send + 'static) -> Result<Self, NotSaved> {
        let shared = Arc::<Shared>::default();
        // A write is tried out now, so that a folder that can't be written is reported before the
        // first move.
        shared.state().trouble = folder.try_writing().err();
        let theirs = Arc::clone(&shared);
        let thread = thread::Builder::new().spawn(move || work(folder, &theirs, notify))?;
        Ok(Self { shared, thread })
    }

    /// Asks the thread to write a save. Without a new one, a write that failed is tried again.
    pub fn write(&self, newer: Option<Saved>) {
        self.shared.change(|state| {
            state.unwritten = newer.or(state.unwritten.take());
            state.is_due = state.unwritten.is_some();
        });
    }

    /// Why the last write failed, if it did.
    pub fn trouble(&self) -> Option<NotSaved> {
        self.shared.state().trouble.clone()
    }

    pub fn take_copy(&self) -> Option<PathBuf> {
        self.shared.state().copy.take()
    }

    /// Waits until this save is on the disk, or can't be brought there.
    pub fn close(self, last: Saved) -> Result<(), NotSaved> {
        self.shared.change(|state| state.last = Some(last));
        let has_crashed = |_| Err(NotSaved::Unwritable(String::new()));
        self.thread.join().unwrap_or_else(has_crashed)
    }

    #[cfg(test)]
    pub fn wait(&self) {
        drop(self.shared.wait_until(|state| !state.is_due));
    }
}

fn work(mut folder: Folder, shared: &Shared, notify: impl Fn()) -> Result<(), NotSaved> {
    loop {
        let mut state = shared.wait_until(|state| state.is_due || state.last.is_some());
        if let Some(last) = state.last.take() {
            if state.unwritten.is_some() || folder.has_lost_the_save() {
                write_last(&mut folder, &last)?;
            }
            return Ok(());
        }
        // A write is due only while a save is unwritten.
        let saved = state.unwritten.clone().unwrap_or_default();
        let known = state.trouble.clone();
        drop(state);

        thread::sleep(HEAD_START);
        if shared.state().last.is_some() {
            continue;
        }
        let trouble = with_retries(|| folder.write(&saved)).err();
        let has_changed = trouble != known || folder.copy.is_some();
        shared.change(|state| {
            if state.unwritten.as_ref() == Some(&saved) {
                state.is_due = false;
                state.unwritten.take_if(|_| trouble.is_none());
            }
            state.trouble = trouble;
            state.copy = folder.copy.take().or(state.copy.take());
        });
        if has_changed {
            notify();
        }
    }
}

/// The write as the window closes. The state is put beside the save if that can't be replaced, or if
/// someone has put another file there. That may be a backup, and no notice could say where it went.
fn write_last(folder: &mut Folder, last: &Saved) -> Result<(), NotSaved> {
    if folder.has_another_save() || with_retries(|| folder.write(last)).is_err() {
        folder.write_beside(last)?;
    }
    Ok(())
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
