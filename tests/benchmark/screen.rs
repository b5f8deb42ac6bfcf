//! Presses keys on an X server, and watches the middle of its screen, where windows open.

use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{
    ConnectionExt as _, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use crate::desktop::eventually;

// X key codes.
pub const ENTER: u8 = 36;
pub const FIVE: u8 = 14;
pub const CTRL: u8 = 37;
pub const N: u8 = 57;
pub const ESCAPE: u8 = 9;
pub const TAB: u8 = 23;

/// Long enough for an animation to end.
pub const SETTLE: Duration = Duration::from_millis(300);

pub struct Screen {
    x: RustConnection,
    root: u32,
}

impl Screen {
    pub fn connect(display: &str) -> Self {
        let (x, _) = x11rb::connect(Some(display)).unwrap();
        let root = x.setup().roots[0].root;
        x.damage_query_version(1, 1).unwrap().reply().unwrap();
        let damage = x.generate_id().unwrap();
        x.damage_create(damage, root, ReportLevel::RAW_RECTANGLES)
            .unwrap();
        Self { x, root }
    }

    /// The pixels around square 5.
    pub fn middle(&self) -> Vec<u8> {
        let image = self.x.get_image(
            ImageFormat::Z_PIXMAP,
            self.root,
            580,
            370,
            120,
            120,
            u32::MAX,
        );
        image.unwrap().reply().unwrap().data
    }

    /// Sleeps until something is drawn that passes the test, as polling would slow the program.
    pub fn wait_for(&self, test: impl Fn(&[u8]) -> bool) {
        loop {
            while self.x.poll_for_event().unwrap().is_some() {}
            if test(&self.middle()) {
                return;
            }
            self.x.wait_for_event().unwrap();
        }
    }

    pub fn wait_until_empty(&self) {
        eventually(|| {
            (!is_painted(&self.middle()))
                .then_some(())
                .ok_or("a window is left".into())
        });
    }

    /// Presses keys together, by key code, and releases them.
    pub fn press(&self, codes: &[u8]) {
        for kind in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            for &code in codes {
                self.x
                    .xtest_fake_input(kind, code, 0, self.root, 0, 0, 0)
                    .unwrap();
            }
        }
        self.x.flush().unwrap();
    }
}

/// Whether pixels are of more than one colour.
pub fn is_painted(pixels: &[u8]) -> bool {
    pixels.chunks(4).any(|pixel| pixel[..3] != pixels[..3])
}
