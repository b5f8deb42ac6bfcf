//! Plays through the protocol of `pulseaudio`, which `pipewire` speaks too. It needs no C library.

use std::error::Error;

use futures_lite::future::block_on;
use futures_lite::io::Cursor;
use pulseaudio::Client;
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};

use super::tone::RATE;

/// In bytes, of which a sample has four.
const TENTH_OF_A_SECOND: u32 = 4 * RATE as u32 / 10;

/// Returns once the samples have been heard.
pub fn play(samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
    let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    let mut format = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE.into(),
        },
        channel_map: ChannelMap::mono(),
        ..PlaybackStreamParams::default()
    };
    // Left to itself the server works up to two seconds ahead, which suits music only.
    format.flags.adjust_latency = true;
    format.buffer_attr.target_length = TENTH_OF_A_SECOND;
    let client = Client::from_env(c"Tic-Tac-Toe")?;
    let stream = block_on(client.create_playback_stream(format, Cursor::new(bytes)))?;
    Ok(block_on(stream.play_all())?)
}
