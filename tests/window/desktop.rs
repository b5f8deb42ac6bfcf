//! A desktop of one test's own: an X server, a window manager and a session bus.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// A child process that ends with its owner.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let child = command.spawn();
        Self(child.unwrap_or_else(|error| panic!("{}: {error}", command.get_program().display())))
    }

    /// Starts a server, and waits for the line in which it says where it listens.
    fn serve(command: &mut Command) -> (Self, String) {
        let mut server = Self::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut line = String::new();
        let stdout = server.0.stdout.as_mut().unwrap();
        BufReader::new(stdout).read_line(&mut line).unwrap();
        (server, line.trim().into())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Polls until `probe` has an answer. Its last complaint is the failure's message.
#[track_caller]
pub fn eventually<T>(mut probe: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        match probe() {
            Ok(answer) => return answer,
            Err(complaint) => assert!(Instant::now() < deadline, "{complaint}"),
        }
        sleep(Duration::from_millis(25));
    }
}

pub struct Desktop {
    pub display: String,
    pub bus: String,
    servers: Vec<Process>,
    pub home: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        let mut desktop = Self {
            display: String::new(),
            bus: String::new(),
            servers: Vec::new(),
            home: TempDir::new().unwrap(),
        };
        let screen = ["-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"];
        let (x, number) = Process::serve(desktop.command("Xvfb").args(screen));
        desktop.display = format!(":{number}");
        let session = ["--session", "--nofork", "--print-address"];
        let (bus, address) = Process::serve(desktop.command("dbus-daemon").args(session));
        desktop.bus = address;
        let ready = ["--startup", "echo ready"];
        let (manager, _) = Process::serve(desktop.command("openbox").args(ready));
        desktop.servers = vec![manager, bus, x];
        desktop
    }

    /// Starts a sound server that plays into nothing, and waits until it listens.
    pub fn sound_server(&self) -> Process {
        let modules = "-n --exit-idle-time=-1 -L module-null-sink -L module-native-protocol-unix";
        let mut command = self.command("pulseaudio");
        let server = Process::start(command.args(modules.split(' ')).stderr(Stdio::null()));
        let socket = self.home.path().join("pulse/native");
        eventually(|| {
            socket
                .exists()
                .then_some(())
                .ok_or("no sound server".into())
        });
        server
    }

    /// A command that sees this desktop and nothing of the real one.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap_or_default())
            .env("LANG", "C.UTF-8")
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("GSETTINGS_BACKEND", "memory")
            .env("DISPLAY", &self.display)
            .env("DBUS_SESSION_BUS_ADDRESS", &self.bus)
            .stdin(Stdio::null());
        command
    }

    /// Runs a command line, split at its spaces, and gives its output, or else its complaint.
    pub fn ask(&self, line: &str) -> Result<String, String> {
        let mut words = line.split(' ');
        let output = self
            .command(words.next().unwrap())
            .args(words)
            .output()
            .unwrap();
        if output.status.success() {
            Ok(String::from_utf8_lossy(&output.stdout).into())
        } else {
            Err(format!(
                "{line}: {}",
                String::from_utf8_lossy(&output.stderr)
            ))
        }
    }

    #[track_caller]
    pub fn run(&self, line: &str) {
        self.ask(line).unwrap();
    }
}
