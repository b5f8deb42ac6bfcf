//! Reads the save while the window opens, as a school's takes about as long. Nothing is locked or
//! changed.

use std::path::Path;
use std::thread::{self, JoinHandle};

use super::format::{self, Unusable};
use super::{Placement, Saved, contents, folder};

type Decoded = Result<Saved, Unusable>;

/// The default has read nothing.
#[derive(Debug, Default)]
pub struct ReadAhead {
    /// The window's size, which is needed before it opens.
    pub placement: Placement,
    /// It gives the file's bytes back, with what they hold.
    thread: Option<JoinHandle<(Vec<u8>, Decoded)>>,
}

impl ReadAhead {
    pub fn start(folder: &Path) -> Self {
        let Ok(Ok(bytes)) = contents::read(&folder.join(folder::FILE)) else {
            return Self::default();
        };
        let placement = format::decode_window(&bytes);
        let decode = move || {
            let decoded = format::decode(&bytes);
            (bytes, decoded)
        };
        let thread = thread::Builder::new().spawn(decode).ok();
        Self { placement, thread }
    }

    /// What the file holds now. It may have changed, as when another window has closed meanwhile.
    pub(super) fn decode(&mut self, bytes: &[u8]) -> Decoded {
        match self.thread.take().map(JoinHandle::join) {
            Some(Ok((earlier, decoded))) if earlier == bytes => decoded,
            _ => format::decode(bytes),
        }
    }
}
