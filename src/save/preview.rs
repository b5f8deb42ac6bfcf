//! A look at the save before the window opens, which touches neither the folder nor the file.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use etcetera::BaseStrategy;

use super::format::{self, Unusable};
use super::{Placement, Saved, folder};

/// Has the window's size at once. The rest, which is slow for a large class, is decoded meanwhile.
pub struct Preview {
    pub window: Placement,
    pub(super) folder: Option<PathBuf>,
    bytes: Vec<u8>,
    decoding: Option<JoinHandle<Result<Saved, Unusable>>>,
}

impl Preview {
    /// The folder is the platform's own unless one is given.
    pub fn of(folder: Option<PathBuf>) -> Self {
        let folder = folder.or_else(usual_folder);
        let read = |folder: &PathBuf| folder::read(&folder.join(folder::FILE)).ok()?.ok();
        let bytes = folder.as_ref().and_then(read).unwrap_or_default();
        let copy = bytes.clone();
        let decoding = thread::Builder::new().spawn(move || format::decode(&copy));
        Self {
            window: format::decode_window(&bytes),
            folder,
            bytes,
            decoding: decoding.ok(),
        }
    }

    /// Decodes what the file holds now, as another window may have written it since.
    pub(super) fn decode(self, bytes: &[u8]) -> Result<Saved, Unusable> {
        let decoding = self.decoding.filter(|_| bytes == self.bytes);
        let decoded = decoding.and_then(|thread| thread.join().ok());
        decoded.unwrap_or_else(|| format::decode(bytes))
    }
}

fn usual_folder() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join("tictactoe"))
}
