//! Someone at a desktop, who plays with `xdotool` and reads over AT-SPI.

use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::desktop::{Desktop, Process, eventually};
use crate::reader::Reader;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");
const SAVE: &str = ".local/share/tictactoe/save.json";

/// Waits for the window, and gives it the keyboard.
pub const ACTIVATE: &str =
    "xdotool search --sync --onlyvisible --class tictactoe windowactivate --sync";

pub struct Player {
    pub desktop: Desktop,
    reader: Reader,
}

impl Player {
    pub fn new() -> Self {
        let desktop = Desktop::start();
        let reader = Reader::start(&desktop.bus).unwrap();
        Self { desktop, reader }
    }

    pub fn launch(&self, flags: &[&str]) -> Process {
        self.start(self.desktop.command(PROGRAM).args(flags))
    }

    pub fn start(&self, command: &mut Command) -> Process {
        let game = Process::start(command);
        self.hears("Press Enter");
        self.desktop.run(ACTIVATE);
        game
    }

    pub fn xdotool(&self, line: &str) -> &Self {
        self.desktop.run(&format!("xdotool {line}"));
        self
    }

    pub fn keys(&self, keys: &str) -> &Self {
        self.xdotool(&format!("key {keys}"))
    }

    /// Waits for a node whose name contains `phrase`, and gives its middle.
    #[track_caller]
    pub fn find(&self, phrase: &str) -> (i32, i32) {
        eventually(|| {
            let nodes = self.reader.nodes().map_err(|error| error.to_string())?;
            let names: Vec<_> = nodes.iter().map(|(name, _)| name).collect();
            let found = nodes.iter().find(|(name, _)| name.contains(phrase));
            let (_, node) = found.ok_or(format!("{phrase:?} is not among {names:?}"))?;
            self.reader.centre(node).map_err(|error| error.to_string())
        })
    }

    #[track_caller]
    pub fn hears(&self, phrase: &str) -> &Self {
        self.find(phrase);
        self
    }

    /// Waits until the focus is on a node whose name begins like this.
    #[track_caller]
    pub fn has_focus_on(&self, part: &str) -> &Self {
        eventually(|| {
            let nodes = self.reader.nodes().map_err(|error| error.to_string())?;
            let focused = nodes
                .iter()
                .filter(|(_, node)| self.reader.is_focused(node).unwrap_or(false));
            let names: Vec<&String> = focused.map(|(name, _)| name).collect();
            let is_there = names.iter().any(|it| it.contains(part));
            is_there
                .then_some(())
                .ok_or(format!("the focus is on {names:?}, not on {part:?}"))
        });
        self
    }

    /// Whether some node's name contains a phrase right now.
    pub fn can_hear(&self, phrase: &str) -> bool {
        let nodes = eventually(|| self.reader.nodes().map_err(|error| error.to_string()));
        nodes.iter().any(|(name, _)| name.contains(phrase))
    }

    /// Waits for a colour in the top left corner of the window that has the focus.
    pub fn sees_background(&self, [red, green, blue]: [u8; 3]) {
        let (x, _) = x11rb::connect(Some(&self.desktop.display)).unwrap();
        let window = x.get_input_focus().unwrap().reply().unwrap().focus;
        eventually(|| {
            let image = x.get_image(ImageFormat::Z_PIXMAP, window, 2, 2, 1, 1, u32::MAX);
            let pixel = image.unwrap().reply().unwrap().data;
            pixel
                .starts_with(&[blue, green, red])
                .then_some(())
                .ok_or(format!("{pixel:x?}"))
        });
    }

    pub fn click(&self, name: &str) -> &Self {
        self.xdotool(&format!("{} click 1", self.way_to(name, 0)))
    }

    /// The `xdotool` command that moves the mouse to a control, so many pixels below its middle.
    pub fn way_to(&self, name: &str, below: i32) -> String {
        let (x, y) = self.find(name);
        format!("getactivewindow mousemove --window %1 {x} {}", y + below)
    }

    pub fn save(&self) -> PathBuf {
        self.desktop.home.path().join(SAVE)
    }

    /// The moves in the save, such as `[1,5]`.
    pub fn saved_moves(&self) -> String {
        saved(&self.desktop)["game"]["moves"].to_string()
    }

    #[track_caller]
    pub fn waits_for_saved(&self, moves: &str) -> &Self {
        eventually(|| {
            let saved = self.saved_moves();
            (saved == moves).then_some(()).ok_or(saved)
        });
        self
    }
}

pub fn saved(desktop: &Desktop) -> serde_json::Value {
    let bytes = std::fs::read(desktop.home.path().join(SAVE)).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

#[track_caller]
pub fn ended(game: &mut Process) -> ExitStatus {
    eventually(|| game.0.try_wait().unwrap().ok_or("still open".into()))
}
