//! Plays through the sound system of Windows or macOS.

use std::error::Error;
use std::num::NonZero;
use std::thread;
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, Player};

use super::PATIENCE;
use super::tone::RATE;
use super::waiting::wait_until;

/// rodio is done when its mixer has read the last sample, which the device has yet to play.
const DRAIN: Duration = Duration::from_millis(150);

/// Returns once the samples have been heard.
pub fn play(samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
    let mut device = DeviceSinkBuilder::open_default_sink()?;
    device.log_on_drop(false);
    let rate = NonZero::try_from(u32::from(RATE))?;
    let player = Player::connect_new(device.mixer());
    player.append(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
    // rodio's own wait has no limit, and macOS pauses a device that is unplugged.
    wait_until(|| player.empty(), PATIENCE);
    thread::sleep(DRAIN);
    Ok(())
}
