//! Plays through the protocol of `pulseaudio`, which `pipewire` speaks too. It needs no C library.

use std::error::Error;

use futures_lite::future::block_on;
use futures_lite::io::Cursor;
use pulseaudio::Client;
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};

use super::tone::RATE;

/// Returns once the samples have been heard.
pub fn play(samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
    let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    let format = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE.into(),
        },
        channel_map: ChannelMap::mono(),
        ..PlaybackStreamParams::default()
    };
    let client = Client::from_env(c"Tic-Tac-Toe")?;
    let stream = block_on(client.create_playback_stream(format, Cursor::new(bytes)))?;
    Ok(block_on(stream.play_all())?)
}
