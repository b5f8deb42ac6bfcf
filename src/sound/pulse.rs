//! Plays through the protocol of `pulseaudio`, which `pipewire` speaks too. It needs no C library.
//!
//! The crate's own `Client` leaves a thread and a connection behind, and a server has only 64 of
//! those for all programs. Here a tone owns its socket, which closes however the tone ends.

use std::error::Error;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::{env, fs};

use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::PATIENCE;
use super::tone::RATE;

/// A tenth of a second of sound in bytes, at four bytes a sample.
const TENTH_OF_A_SECOND: u32 = 4 * RATE as u32 / 10;

const COOKIE_LENGTH: usize = 256;

/// Returns once the samples have been heard.
pub fn play(samples: Vec<f32>) -> Result<(), Box<dyn Error>> {
    let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    let mut server = Server::connect()?;
    let stream: CreatePlaybackStreamReply = server.ask(&Command::CreatePlaybackStream(format()))?;
    protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
    server.send(&Command::DrainPlaybackStream(stream.channel))?;
    loop {
        let (_, message) = protocol::read_command_message(&mut server.socket, server.version)?;
        if let Command::Reply | Command::Error(_) | Command::PlaybackStreamKilled(_) = message {
            return Ok(());
        }
    }
}

fn format() -> PlaybackStreamParams {
    let mut format = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE.into(),
        },
        channel_map: ChannelMap::mono(),
        ..PlaybackStreamParams::default()
    };
    // By default the server buffers up to two seconds, which would make a move's tone late.
    format.flags.adjust_latency = true;
    format.buffer_attr.target_length = TENTH_OF_A_SECOND;
    format
}

struct Server {
    socket: BufReader<UnixStream>,
    /// The newest version of the protocol that both sides speak.
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, Box<dyn Error>> {
        let socket = sockets().find_map(|path| UnixStream::connect(path).ok());
        let socket = socket.ok_or("no sound server")?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
        };
        let welcome: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie(),
        }))?;
        server.version = server.version.min(welcome.version);

        let mut properties = Props::new();
        properties.set(Prop::ApplicationName, c"Tic-Tac-Toe");
        server.ask::<SetClientNameReply>(&Command::SetClientName(properties))?;
        Ok(server)
    }

    /// Only one request is ever open, so all can have the same sequence number.
    fn send(&mut self, command: &Command) -> Result<(), ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        self.send(command)?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }
}

/// Where a server may listen. The crate's own search stops at the first stale setting.
fn sockets() -> impl Iterator<Item = PathBuf> {
    let named = env::var("PULSE_SERVER").ok();
    let paths = [
        named.map(|server| server.trim_start_matches("unix:").into()),
        below("PULSE_RUNTIME_PATH", "native"),
        below("XDG_RUNTIME_DIR", "pulse/native"),
    ];
    paths.into_iter().flatten()
}

/// The server's password. `pipewire` makes none, and takes any of the right length.
fn cookie() -> Vec<u8> {
    let paths = [
        env::var_os("PULSE_COOKIE").map(PathBuf::from),
        below("XDG_CONFIG_HOME", "pulse/cookie"),
        below("HOME", ".config/pulse/cookie"),
        below("HOME", ".pulse-cookie"),
    ];
    let mut files = paths.into_iter().filter_map(|path| fs::read(path?).ok());
    let found = files.find(|bytes| bytes.len() == COOKIE_LENGTH);
    found.unwrap_or_else(|| vec![0; COOKIE_LENGTH])
}

/// A path in the folder that an environment variable names.
fn below(variable: &str, path: &str) -> Option<PathBuf> {
    Some(PathBuf::from(env::var_os(variable)?).join(path))
}
