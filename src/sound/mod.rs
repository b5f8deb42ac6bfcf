//! Short tones, and a thread that plays them. Nothing waits for it, and its failures are
//! ignored: without a device that works, the game is silent.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;
mod tone;
#[cfg(any(test, not(target_os = "linux")))]
mod waiting;

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

pub use tone::Tone;

/// How long a device may take before it is given up. A sleeping one takes a while to wake.
const PATIENCE: Duration = Duration::from_secs(3);

/// Where to send tones. The device is opened for each, and closed after it.
pub fn speaker() -> Sender<Tone> {
    let (speaker, tones) = mpsc::channel::<Tone>();
    let play = move || {
        while let Ok(first) = tones.recv() {
            // Of the tones that came while the last one played, only the newest is still wanted.
            let newest = tones.try_iter().last().unwrap_or(first);
            let _ = device::play(newest.samples());
        }
    };
    let _ = thread::Builder::new().spawn(play);
    speaker
}
